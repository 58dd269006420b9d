//! The facts that a slide can quote from a frame, and the questions that it can ask.

use super::model::MeteorModel;
use super::narration::{self, brute_force, narrow_test};
use crate::TICKS_PER_SECOND;
use crate::collision::{Contact, Counts, Detection, Method};
use crate::formats::{Aim, Problem, from_key, key_of};
use crate::geometry::{Rect, Vec2};
use crate::kit::words::{counted, grouped, rounded};
use crate::labs::{Question, Quiz, Topic, YES_OR_NO, among, least};
use crate::letters::{index_of, letters};
use crate::meteors::{Game, Step};
use crate::replay::{Moment, Steps};

impl Quiz for MeteorModel {
    fn fact(&mut self, name: &str, step: u64) -> Option<String> {
        if let Some((variant, name)) = name.split_once('.') {
            let method = varied(self.moved().method(), variant)?;
            return count_named(self.whole_frame(method), name).map(grouped);
        }
        let frame = self.timeline.frame();
        let false_hits = self.timeline.summaries()[..=frame].iter();
        let false_hits = false_hits.map(|frame| u64::from(frame.false_hits)).sum();
        let lives = self
            .timeline
            .after()
            .round()
            .map(|round| round.lives.into());
        let inside = self.panes.focused(&self.timeline);
        let (moment, game) = (inside.recording.moment(step), &inside.moved);
        let (a, b) = moment.step.subjects();
        let span = |sprite: usize| game.method().oriented(game.bodies()[sprite].bounds());
        let sprites = game.bodies().len();
        let rounds = sprites.next_power_of_two().ilog2().into();
        let count = match name {
            "a" => return a.map(letters),
            "b" => return b.map(letters),
            "a_starts" => return Some(rounded(span(a?).left, 2)),
            "a_ends" => return Some(rounded(span(a?).right, 2)),
            "b_starts" => return Some(rounded(span(b?).left, 2)),
            "seconds" => return Some(rounded(frame as f64 / TICKS_PER_SECOND, 1)),
            "sprites" => sprites as u64,
            "others" => sprites.saturating_sub(1) as u64,
            "brute_force" => brute_force(sprites),
            "pairs" => brute_force(sprites) / 2,
            "rounds" => rounds,
            "sort_limit" => rounds * sprites as u64,
            "false_hits" => false_hits,
            "lives" => lives?,
            _ => count_named(moment.tally.counts, name)?,
        };
        Some(grouped(count))
    }

    fn place_of(&mut self, name: &str) -> Option<Rect> {
        let bodies = self.moved().bodies();
        let bounds = name
            .split_whitespace()
            .map(|name| Some(bodies.get(index_of(name)?)?.bounds()));
        bounds
            .collect::<Option<Vec<Rect>>>()?
            .into_iter()
            .reduce(Rect::union)
    }

    fn name_at(&mut self, at: Vec2) -> Option<String> {
        let distances = self
            .moved()
            .bodies()
            .iter()
            .map(|body| body.centre().distance(at))
            .enumerate();
        Some(letters(distances.min_by(|a, b| a.1.total_cmp(&b.1))?.0))
    }

    fn facts(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("sprites", "Sprites"),
            ("checks", "Checks so far"),
            ("tests", "Tests so far"),
            ("comparisons", "Sort comparisons so far"),
            ("hits", "Hits so far"),
            ("all.checks", "Checks in the whole frame"),
            ("all.tests", "Tests in the whole frame"),
            ("all.hits", "Hits in the whole frame"),
            ("brute_force", "Checks by brute force"),
            ("pairs", "Pairs of sprites"),
            ("a", "This step's sprite"),
            ("a_ends", "Where it ends"),
            ("b", "The sprite that it looks at"),
            ("b_starts", "Where that starts"),
            ("seconds", "Seconds played"),
        ]
    }

    fn ask(&mut self, topic: Topic, step: u64) -> Result<Question, Problem> {
        match topic {
            Topic::Prune => self.ask_of_next("check", step),
            Topic::Hit => self.ask_of_next("test", step),
            Topic::FewerTests => self.ask_which_pane(),
            _ => Ok(self.ask_how_many(topic, step)),
        }
    }
}

/// `variant` is the name of a broad phase, a narrow phase, an axis or a sort, or `all` for no change.
fn varied(mut method: Method, variant: &str) -> Option<Method> {
    let is_known = variant == "all"
        || from_key(variant)
            .map(|broad| method.broad = broad)
            .is_some()
        || from_key(variant)
            .map(|narrow| method.narrow = narrow)
            .is_some()
        || from_key(variant).map(|axis| method.axis = axis).is_some()
        || from_key(variant).map(|sort| method.sort = sort).is_some();
    is_known.then_some(method)
}

/// It gives the numbers where the gap is too small to see.
fn prune_prompt(game: &Game, a: usize, b: usize) -> String {
    let span = |sprite: usize| game.method().oriented(game.bodies()[sprite].bounds());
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
    let span = |sprite: usize| game.method().oriented(game.bodies()[sprite].bounds());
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

fn count_named(counts: Counts, name: &str) -> Option<u64> {
    match name {
        "checks" => Some(counts.checks),
        "tests" => Some(counts.narrow_tests),
        "comparisons" => Some(counts.sort_comparisons),
        "hits" => Some(counts.hits),
        _ => None,
    }
}

impl MeteorModel {
    fn whole_frame(&mut self, method: Method) -> Counts {
        let game = self.moved();
        let (sprites, mut counts) = (game.sprites(), Counts::default());
        let mut detection = Detection::after(method, game.last_order().to_vec());
        while detection.advance(&sprites, &mut counts) {}
        counts
    }

    fn moments(&self, steps: [u64; 2]) -> [Moment; 2] {
        steps.map(|step| Moment {
            frame: self.timeline.frame(),
            step,
        })
    }

    fn ask_of_next(&mut self, name: &'static str, after: u64) -> Result<Question, Problem> {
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
                    narrow_test(game.method().narrow)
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

    fn ask_how_many(&mut self, topic: Topic, step: u64) -> Question {
        let inside = self.panes.focused(&self.timeline);
        let (last, sprites) = (
            inside.recording.outline().steps,
            inside.moved.bodies().len(),
        );
        let (moment, method) = (inside.recording.moment(last), inside.moved.method());
        let counts = moment.tally.counts;
        let (what, count) = match topic {
            Topic::Comparisons => ("sort comparison", counts.sort_comparisons),
            Topic::Tests => (narrow_test(method.narrow), counts.narrow_tests),
            _ => ("check", counts.checks),
        };
        let (n, every_pair) = (sprites as f64, brute_force(sprites) as f64);
        let guesses = [
            every_pair / 2.0,
            n,
            every_pair,
            (n * n.max(1.0).log2()).round(),
            1.0,
            0.0,
        ];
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

    fn ask_which_pane(&mut self) -> Result<Question, Problem> {
        let needs_two = || Problem::new("this compares two broad phases, and only one is on show");
        let method = self.moved().method();
        let rivals = [method.broad, self.panes.beside.ok_or_else(needs_two)?];
        let tests = rivals.map(|broad| self.whole_frame(Method { broad, ..method }).narrow_tests);
        let (test, titles) = (
            narrow_test(method.narrow),
            rivals.map(|broad| broad.title()),
        );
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
