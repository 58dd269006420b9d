//! The questions that a slide can ask about a frame.

use super::model::MeteorModel;
use super::narration::{self, brute_force, named, narrow_test};
use crate::collision::Contact;
use crate::formats::{Aim, Problem, key_of};
use crate::kit::words::{counted, grouped, rounded};
use crate::labs::{Question, Topic, YES_OR_NO, among, least};
use crate::letters::letters;
use crate::meteors::{Game, Settings, Step};
use crate::replay::{Moment, Playable, Steps};

/// How far ahead a question looks for the next contact.
const FRAMES_TO_A_CONTACT: usize = 600;

/// It gives the numbers where the gap is too small to see.
fn prune_prompt(game: &Game, a: usize, b: usize) -> String {
    let span = |sprite: usize| game.method().oriented(game.box_of(sprite));
    let (end, start, [a, b]) = (span(a).right, span(b).left, [a, b].map(letters));
    match (end - start).abs() < game.screen().size().x / 60.0 {
        true => format!(
            "{a} ends at {}, and {b} starts at {}. Will the sweep prune?",
            rounded(end, 2),
            rounded(start, 2)
        ),
        false => format!("The sweep checks {a} against {b} next. Will it prune?"),
    }
}

fn why_not_the_other_way(game: &Game, [a, b]: [usize; 2], prunes: bool) -> String {
    let span = |sprite: usize| game.method().oriented(game.box_of(sprite));
    let ([end, start], [first, second]) = (
        [span(a).right, span(b).left].map(|edge| rounded(edge, 2)),
        [a, b].map(letters),
    );
    match prunes {
        true => format!(
            "They cannot touch: {first} ends at {end}, before {second} starts at {start}. Every later sprite starts later still, so the scan stops."
        ),
        false if span(a).right == span(b).left => {
            format!("Equal edges do not prune: {first} ends at {end}, just where {second} starts.")
        }
        false => format!(
            "A prune could miss a hit: {second} starts at {start}, before {first} ends at {end}. The sweep looks at nothing else."
        ),
    }
}

impl MeteorModel {
    fn moments(&self, steps: [u64; 2]) -> [Moment; 2] {
        steps.map(|step| Moment {
            frame: self.timeline.frame(),
            step,
        })
    }

    pub(super) fn ask_of_next(
        &mut self,
        name: &'static str,
        after: u64,
    ) -> Result<Question, Problem> {
        use crate::collision::Step::{Check, NarrowTest, TestPair};
        let inside = self.panes.focused(&self.timeline);
        let step = inside.recording.next(name, after)?;
        let (moment, game) = (inside.recording.moment(step), &inside.moved);
        let reason = narration::of_step(moment, game);
        let (prompt, choices, answer, subject, shown_at) = match moment.step {
            Step::Detect(Check { a, b, apart }) => (
                prune_prompt(game, a, b),
                ["Yes: the scan stops", "No: they may touch"],
                usize::from(!apart),
                game.bodies()[b].bounds(),
                step + u64::from(apart),
            ),
            Step::Detect(NarrowTest { a, b, contact } | TestPair { a, b, contact }) => (
                format!(
                    "{} and {} get a {} next. What will it say?",
                    letters(a),
                    letters(b),
                    narrow_test(game.settings())
                ),
                ["They hit", "They miss"],
                usize::from(contact != Contact::Hit),
                game.bodies()[a].bounds().union(game.bodies()[b].bounds()),
                step,
            ),
            _ => {
                let broad = game.method().broad.title().to_lowercase();
                return Err(Problem::new(format!("{broad} never prunes")));
            }
        };
        let (room, size) = (game.screen().size(), subject.size());
        let zoom = (room.x / size.x).min(room.y / size.y) / 2.0;
        let aim = (name == "test" && zoom > 1.5).then(|| Aim {
            zoom: zoom.min(Aim::MOST_ZOOM),
            centre: Some([subject.centre().x, subject.centre().y]),
            on: None,
        });
        let why_not = match moment.step {
            Step::Detect(Check { a, b, apart }) => Some(why_not_the_other_way(game, [a, b], apart)),
            _ => None,
        };
        let moments = self.moments([step - 1, shown_at]);
        Ok(Question {
            aim,
            ..Question::new(prompt, choices, answer, reason, moments)
                .named(if name == "test" {
                    ["hit", "miss"]
                } else {
                    YES_OR_NO
                })
                .explaining(|_| why_not.clone())
                .about(Some(subject))
        })
    }

    /// About the next box of several sprites that does not hold the sprite itself.
    pub(super) fn ask_if_it_skips(&mut self, after: u64) -> Result<Question, Problem> {
        let inside = self.panes.focused(&self.timeline);
        let mut step = after;
        let (a, apart, bounds, sprites) = loop {
            step = inside.recording.next("visit", step)?;
            let moment = inside.recording.moment(step);
            if let Step::Detect(crate::collision::Step::Visit {
                a,
                node,
                b: None,
                apart,
            }) = moment.step
                && let Some(part) = moment.detection.subtree(node)
                && let mut sprites = Vec::from_iter(moment.detection.sprites_of(part))
                && !sprites.contains(&a)
            {
                sprites.sort_unstable();
                break (
                    letters(a),
                    apart,
                    moment.detection.box_of(part),
                    named(&sprites),
                );
            }
        };
        let reason = match apart {
            true => {
                format!("{a} lies outside the box round {sprites}, so it can touch none of them.")
            }
            false => format!(
                "{a} overlaps the box round {sprites}. That is enough to go inside, even if it touches none of them."
            ),
        };
        Ok(Question::new(
            format!("{a} meets the box round {sprites} next. Will it skip them?"),
            ["Yes: it skips them", "No: it goes inside"],
            usize::from(!apart),
            reason,
            self.moments([step - 1, step + u64::from(apart)]),
        )
        .named(YES_OR_NO)
        .about(bounds))
    }

    pub(super) fn ask_if_it_is_seen(&mut self, step: u64) -> Result<Question, Problem> {
        let now = Moment {
            frame: self.timeline.frame(),
            step,
        };
        let (frame, is_missed) = loop {
            self.next_frame();
            while self.timeline.work() {}
            let frame = self.timeline.frame();
            let summary = self.timeline.summaries()[frame];
            if summary.missed > 0 || summary.counts.hits > 0 {
                break (frame, summary.missed > 0);
            } else if frame >= now.frame + FRAMES_TO_A_CONTACT {
                return Err(Problem::new("no two sprites meet in the next 10 s"));
            }
        };
        let game = self.timeline.after();
        let reason = match narration::of_misses(game) {
            Some(told) => told.into(),
            None if game.is_swept() => format!(
                "The swept test finds the contact in frame {frame}, wherever on the way it falls."
            ),
            None => format!("In frame {frame}, a test falls while they overlap."),
        };
        Ok(Question::new(
            "Two sprites are about to meet. Will the game notice?",
            ["Yes: it is a hit", "No: it is missed"],
            usize::from(is_missed),
            reason,
            [now, Moment { frame, step: 0 }],
        )
        .named(YES_OR_NO))
    }

    pub(super) fn ask_how_many(&mut self, topic: Topic, step: u64) -> Question {
        let inside = self.panes.focused(&self.timeline);
        let (last, sprites) = (
            inside.recording.outline().steps,
            inside.moved.bodies().len(),
        );
        let (moment, settings) = (inside.recording.moment(last), inside.moved.settings());
        let counts = moment.tally.counts;
        let (what, count) = match topic {
            Topic::Comparisons => ("sort comparison", counts.sort_comparisons),
            Topic::Tests => (narrow_test(settings), counts.narrow_tests),
            Topic::LookUps => ("look-up", counts.look_ups),
            _ => ("check", counts.checks),
        };
        let (n, every_pair) = (sprites as f64, brute_force(sprites) as f64);
        let guesses = match topic {
            Topic::LookUps => [n, 0.0, (n / 2.0).round(), every_pair / 2.0, 1.0, every_pair],
            _ => [
                every_pair / 2.0,
                n,
                every_pair,
                (n * n.max(1.0).log2()).round(),
                1.0,
                0.0,
            ],
        };
        let (numbers, answer) = among(count as f64, guesses, |a, b| a.max(b) <= 1.5 * a.min(b));
        let reason = format!(
            "For {}, this frame took {}.",
            counted(sprites as u64, "sprite"),
            counted(count, what)
        );
        let why_not = |choice: usize| {
            let slips = [
                (every_pair / 2.0, "one for each pair"),
                (every_pair, "one for each ordered pair"),
                (n, "one for each sprite"),
            ];
            let (number, slip) = slips
                .into_iter()
                .find(|&(number, _)| number == numbers[choice])?;
            Some(format!(
                "{} would be {slip}. {reason}",
                grouped(number as u64)
            ))
        };
        Question::new(
            format!("How many {what}s will this frame take?"),
            numbers.iter().map(|&number| grouped(number as u64)),
            answer,
            &reason,
            self.moments([if step == 0 || step == last { 1 } else { step }, last]),
        )
        .explaining(why_not)
    }

    pub(super) fn ask_which_pane(&mut self) -> Result<Question, Problem> {
        let needs_two = || Problem::new("this compares two broad phases, and only one is on show");
        let settings = self.timeline.input().settings;
        let rivals = [settings.broad, self.panes.beside.ok_or_else(needs_two)?];
        let tests = rivals.map(|broad| {
            self.whole_frame(Settings { broad, ..settings })
                .narrow_tests
        });
        let (test, titles) = (narrow_test(settings), rivals.map(|broad| broad.title()));
        let reason = format!(
            "{} makes {}. {} makes {}.",
            titles[0],
            counted(tests[0], test),
            titles[1],
            grouped(tests[1])
        );
        let last = self.panes.focused(&self.timeline).recording.outline().steps;
        Ok(Question::new(
            format!("Which will make fewer {test}s?"),
            titles.into_iter().chain(["Neither"]),
            least(&tests),
            reason,
            self.moments([1, last]),
        )
        .named(rivals.map(key_of).into_iter().chain(["tie".into()])))
    }
}
