//! The questions that a slide can ask about a frame.

use super::algorithms::narration::{self, brute_force, named, test_key};
use super::algorithms::sentence_of;
use super::lab::MeteorLab;
use crate::collision::Contact;
use crate::formats::{Aim, Problem, key_of};
use crate::kit::words::{grouped, rounded};
use crate::lab::{Question, Topic, YES_OR_NO, among, least};
use crate::language::{sentences, t};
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
        true => t!(
            "sweep-ask-prune-closely",
            a,
            b,
            end = rounded(end, 2),
            start = rounded(start, 2)
        ),
        false => t!("sweep-ask-prune", a, b),
    }
}

fn why_not_the_other_way(game: &Game, [a, b]: [usize; 2], prunes: bool) -> String {
    let span = |sprite: usize| game.method().oriented(game.box_of(sprite));
    let [end, start] = [span(a).right, span(b).left].map(|edge| rounded(edge, 2));
    let [first, second] = [a, b].map(letters);
    match prunes {
        true => t!("sweep-why-it-prunes", first, end, second, start),
        false if span(a).right == span(b).left => {
            t!("sweep-why-equal-edges-go-on", first, end, second)
        }
        false => t!("sweep-why-it-goes-on", second, start, first, end),
    }
}

impl MeteorLab {
    fn moments(&self, steps: [u64; 2]) -> [Moment; 2] {
        steps.map(|step| Moment {
            frame: self.model.timeline.frame(),
            step,
        })
    }

    pub(super) fn ask_of_next(
        &mut self,
        name: &'static str,
        after: u64,
    ) -> Result<Question, Problem> {
        use crate::collision::Step::{Check, NarrowTest, TestPair};
        let inside = self.panes.focused(&self.model.timeline);
        let step = inside.recording.next(name, after)?;
        let (moment, game) = (inside.recording.moment(step), &inside.moved);
        let reason = sentence_of(moment, game);
        let (prompt, choices, answer, subject, shown_at) = match moment.step {
            Step::Detect(Check { a, b, apart }) => (
                prune_prompt(game, a, b),
                [t!("sweep-choice-prunes"), t!("sweep-choice-may-touch")],
                usize::from(!apart),
                game.bodies()[b].bounds(),
                step + u64::from(apart),
            ),
            Step::Detect(NarrowTest { a, b, contact } | TestPair { a, b, contact }) => (
                t!(
                    "sweep-ask-hit",
                    a = letters(a),
                    b = letters(b),
                    test = test_key(game.settings())
                ),
                [t!("sweep-choice-hit"), t!("sweep-choice-miss")],
                usize::from(contact != Contact::Hit),
                game.bodies()[a].bounds().union(game.bodies()[b].bounds()),
                step,
            ),
            _ => {
                let broad = key_of(game.method().broad);
                return Err(Problem::new(t!("sweep-never-prunes", broad)));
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
        let inside = self.panes.focused(&self.model.timeline);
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
                t!("sweep-why-it-skips", a, sprites)
            }
            false => t!("sweep-why-it-goes-inside", a, sprites),
        };
        Ok(Question::new(
            t!("sweep-ask-skip", a, sprites),
            [t!("sweep-choice-skips"), t!("sweep-choice-goes-inside")],
            usize::from(!apart),
            reason,
            self.moments([step - 1, step + u64::from(apart)]),
        )
        .named(YES_OR_NO)
        .about(bounds))
    }

    pub(super) fn ask_if_it_is_seen(&mut self, step: u64) -> Result<Question, Problem> {
        let now = Moment {
            frame: self.model.timeline.frame(),
            step,
        };
        let (frame, is_missed) = loop {
            self.next_frame();
            while self.model.timeline.work() {}
            let frame = self.model.timeline.frame();
            let summary = self.model.timeline.summaries()[frame];
            if summary.missed > 0 || summary.counts.hits > 0 {
                break (frame, summary.missed > 0);
            } else if frame >= now.frame + FRAMES_TO_A_CONTACT {
                return Err(Problem::new(t!("sweep-none-meet")));
            }
        };
        let game = self.model.timeline.after();
        let number = frame.to_string();
        let reason = match narration::of_misses(game) {
            Some(told) => told.into(),
            None if game.is_swept() => t!("sweep-why-swept-sees", frame = number),
            None => t!("sweep-why-a-test-sees", frame = number),
        };
        Ok(Question::new(
            t!("sweep-ask-seen"),
            [t!("sweep-choice-seen"), t!("sweep-choice-missed")],
            usize::from(is_missed),
            reason,
            [now, Moment { frame, step: 0 }],
        )
        .named(YES_OR_NO))
    }

    pub(super) fn ask_how_many(&mut self, topic: Topic, step: u64) -> Question {
        let inside = self.panes.focused(&self.model.timeline);
        let last = inside.recording.outline().steps;
        let sprites = inside.moved.bodies().len();
        let (moment, settings) = (inside.recording.moment(last), inside.moved.settings());
        let counts = moment.tally.counts;
        let (work, count) = match topic {
            Topic::Comparisons => ("comparison", counts.sort_comparisons),
            Topic::Tests => ("test", counts.narrow_tests),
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
        let test = test_key(settings);
        let reason = t!("sweep-why-so-many", sprites, count, work, test);
        let why_not = |choice: usize| {
            let number = numbers[choice] as u64;
            let slip = match numbers[choice] {
                guess if guess == every_pair / 2.0 => t!("sweep-one-for-each-pair", number),
                guess if guess == every_pair => t!("sweep-one-for-each-ordered-pair", number),
                guess if guess == n => t!("sweep-one-for-each-sprite", number),
                _ => return None,
            };
            Some(sentences([&slip, &reason]))
        };
        Question::new(
            t!("sweep-ask-how-many", work, test),
            numbers.iter().map(|&number| grouped(number as u64)),
            answer,
            &reason,
            self.moments([if step == 0 || step == last { 1 } else { step }, last]),
        )
        .explaining(why_not)
    }

    pub(super) fn ask_which_pane(&mut self) -> Result<Question, Problem> {
        let needs_two = || Problem::new(t!("sweep-needs-two-panes"));
        let settings = self.model.timeline.input().settings;
        let rivals = [settings.broad, self.panes.beside.ok_or_else(needs_two)?];
        let tests = rivals.map(|broad| {
            self.whole_frame(Settings { broad, ..settings })
                .narrow_tests
        });
        let (test, [first, second]) = (test_key(settings), rivals.map(|broad| broad.title()));
        let reason = t!(
            "sweep-why-fewer",
            first,
            second,
            test,
            tests = tests[0],
            other_tests = tests[1]
        );
        let last = self
            .panes
            .focused(&self.model.timeline)
            .recording
            .outline()
            .steps;
        Ok(Question::new(
            t!("sweep-ask-fewer", test),
            [first, second, t!("sweep-choice-neither")],
            least(&tests),
            reason,
            self.moments([1, last]),
        )
        .named(rivals.map(key_of).into_iter().chain(["tie".into()])))
    }
}
