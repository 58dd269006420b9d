//! One sentence for each step of a frame.

use super::{brute_force, narrow_test};
use crate::TICKS_PER_SECOND;
use crate::collision::{self, BroadPhase, Contact, Counts, NarrowPhase};
use crate::geometry::Rect;
use crate::meteors::{Bounce, Game, Step};
use crate::replay::{FrameSummary, MeteorMoment};
use crate::ui::lab::{Narration, say};
use crate::ui::words::{counted, grouped, letters, rounded};

pub(super) fn during_play(frames: &[FrameSummary], game: &Game) -> Narration {
    let last_second = &frames[frames.len().saturating_sub(TICKS_PER_SECOND as usize)..];
    let checks: u64 = last_second.iter().map(|frame| frame.counts.checks).sum();
    let mean = (checks as f64 / last_second.len() as f64).round() as u64;
    let (name, sprites) = (game.method().broad.title(), game.bodies().len());
    say(
        format!("{name} makes about {} a frame.", counted(mean, "check")),
        format!(
            "{} Pause to step inside a frame.",
            against_brute_force(game.method().broad, sprites)
        ),
    )
}

pub(super) fn of_frame(frame: usize, counts: Counts, game: &Game) -> Narration {
    total(&format!("Frame {}", grouped(frame as u64)), counts, game)
}

fn total(subject: &str, counts: Counts, game: &Game) -> Narration {
    let method = game.method();
    let (checks, tests) = (
        counted(counts.checks, "check"),
        counted(counts.narrow_tests, narrow_test(method.narrow)),
    );
    let mut detail = format!("It found {}. ", counted(counts.hits, "hit"));
    detail += &against_brute_force(method.broad, game.bodies().len());
    if method.broad.sorts() {
        detail += &format!(
            " The price is the sort: {}.",
            counted(counts.sort_comparisons, "comparison")
        );
    }
    say(format!("{subject} took {checks} and {tests}."), detail)
}

fn against_brute_force(broad: BroadPhase, sprites: usize) -> String {
    let (n, others) = (
        grouped(sprites as u64),
        grouped(sprites.saturating_sub(1) as u64),
    );
    let sum = format!("{n} × {others} = {}", grouped(brute_force(sprites)));
    match broad {
        BroadPhase::OrderedPairs => format!("That is {sum} tests, which grows with the square."),
        BroadPhase::AllPairs => {
            format!("That is half of {sum} tests, and still grows with the square.")
        }
        BroadPhase::Sweep => format!("Testing every ordered pair takes {sum}."),
    }
}

pub(super) fn of_step(moment: &MeteorMoment, game: &Game) -> Narration {
    let teller = Teller { moment, game };
    let step = match moment.step {
        Step::Detect(step) => step,
        Step::Bounce(bounce) => return bounced(bounce),
        Step::Draw => return total("This frame", moment.counts, game),
    };
    match step {
        collision::Step::Gather => say(
            format!(
                "The list starts with {}, in no useful order.",
                counted(game.bodies().len() as u64, "sprite")
            ),
            "Everything has moved, and nothing moves again until this frame is done.",
        ),
        collision::Step::Compare { a, b } => teller.compared(a, b),
        collision::Step::Move { sprite, place } => teller.moved(sprite, place),
        collision::Step::Take { a } => teller.taken(a),
        collision::Step::Skip { a } => teller.skipped(a),
        collision::Step::Check { a, b, apart } => teller.checked(a, b, apart),
        collision::Step::Prune { a, b } => teller.pruned(a, b),
        collision::Step::NarrowTest { a, b, contact } => teller.tested(a, b, contact),
        collision::Step::TestPair { a, b, contact } if a > b => Narration {
            detail: format!(
                "This pair was already tested the other way round, as {} and {}. The work is wasted.",
                letters(b),
                letters(a)
            ),
            ..teller.tested(a, b, contact)
        },
        collision::Step::TestPair { a, b, contact } => teller.tested(a, b, contact),
        collision::Step::Hit { a, b } => say(
            format!("{} and {} are noted as a hit.", letters(a), letters(b)),
            "They will bounce once every pair has been dealt with. Nothing moves until then.",
        ),
    }
}

struct Teller<'a> {
    moment: &'a MeteorMoment,
    game: &'a Game,
}

fn px(value: f64) -> String {
    rounded(value, 2)
}

impl Teller<'_> {
    fn sprite(&self, index: usize) -> (String, Rect) {
        (letters(index), self.game.bodies()[index].bounds())
    }

    /// A sprite's place in the list from 1, and how many sprites come after it.
    fn rank(&self, sprite: usize) -> (usize, u64) {
        let entry = self
            .moment
            .detection
            .places()
            .find(|entry| entry.sprite == sprite);
        let number = entry.map_or(0, |entry| entry.place + 1);
        (number, (self.game.bodies().len() - number) as u64)
    }

    fn compared(&self, a: usize, b: usize) -> Narration {
        let ((a, a_box), (b, b_box)) = (self.sprite(a), self.sprite(b));
        let (a_left, b_left) = (px(a_box.left), px(b_box.left));
        let detail = if a_box.left == b_box.left {
            format!("Both start at x = {a_left}. A tie keeps the order, so {a} goes first.")
        } else {
            let first = if a_box.left < b_box.left { &a } else { &b };
            format!(
                "Each is at the front of its half. {a} starts at x = {a_left} and {b} at x = {b_left}, so {first} goes first."
            )
        };
        say(format!("Which starts further left, {a} or {b}?"), detail)
    }

    fn moved(&self, sprite: usize, place: usize) -> Narration {
        let merge = self.moment.detection.merge();
        let mut detail = match merge.rival_of(sprite) {
            Some(rival) => format!(
                "It won against {}, so nothing in either half starts further left.",
                letters(rival)
            ),
            None => "The other half is used up, so no comparison is needed.".into(),
        };
        if place + 1 == merge.places.end {
            detail += &format!(
                " Places {} to {} are now in order.",
                merge.places.start + 1,
                merge.places.end
            );
        }
        say(
            format!("{} moves to place {}.", letters(sprite), place + 1),
            detail,
        )
    }

    fn taken(&self, a: usize) -> Narration {
        let ((number, later), (a, bounds)) = (self.rank(a), self.sprite(a));
        let others = counted(self.game.bodies().len() as u64 - 1, "other sprite");
        let broad = self.game.method().broad;
        let detail = match broad {
            BroadPhase::OrderedPairs => {
                format!("It will be tested against {others}, however far away.")
            }
            _ if later == 0 => "It is the last in the list, so no pair is left for it.".into(),
            BroadPhase::AllPairs => format!(
                "It will be tested against {}, however far away.",
                counted(later, "later sprite")
            ),
            BroadPhase::Sweep => format!(
                "{a} spans x = {} to {1}. A later sprite can touch it only if it starts by x = {1}.",
                px(bounds.left),
                px(bounds.right)
            ),
        };
        if broad.sorts() {
            say(
                format!("The sweep reaches {a}, number {number} from the left."),
                detail,
            )
        } else {
            say(format!("It is {a}'s turn."), detail)
        }
    }

    fn skipped(&self, a: usize) -> Narration {
        let ((a, bounds), screen) = (self.sprite(a), self.game.screen());
        let reason = if bounds.right < screen.left {
            format!(
                "It ends at x = {}, before the screen starts at 0.",
                px(bounds.right)
            )
        } else {
            format!(
                "It starts at x = {}, after the screen ends at {}.",
                px(bounds.left),
                px(screen.right)
            )
        };
        say(
            format!("{a} is off screen, so its turn is skipped."),
            format!("{reason} If it touches a later sprite, that hit is missed."),
        )
    }

    fn checked(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box)) = (self.sprite(a), self.sprite(b));
        let (right, left) = (px(a_box.right), px(b_box.left));
        if apart {
            return say(
                format!("{b} starts after {a} ends, so they cannot touch."),
                format!("{a} ends at x = {right}, and {b} does not start until x = {left}."),
            );
        }
        let verb = if a_box.right == b_box.left {
            "meet"
        } else {
            "overlap"
        };
        say(
            format!(
                "{a} and {b} {verb} on x, so they need a {}.",
                narrow_test(self.game.method().narrow)
            ),
            format!(
                "{b} starts at x = {left}, and {a} reaches to x = {right}. The sweep does not look at y."
            ),
        )
    }

    fn pruned(&self, a: usize, b: usize) -> Narration {
        let ((_, later), (a, a_box), (b, b_box)) = (self.rank(b), self.sprite(a), self.sprite(b));
        if later == 0 {
            return say(
                format!("Prune: the scan for {a} stops here."),
                format!("{b} is the last in the list, so this prune saves nothing."),
            );
        }
        say(
            format!(
                "Prune: {a} needs no check with the {} after {b}.",
                counted(later, "sprite")
            ),
            format!(
                "The list is sorted, so whatever follows {b} starts at x = {} or later. {a} has ended by x = {}.",
                px(b_box.left),
                px(a_box.right)
            ),
        )
    }

    fn tested(&self, a: usize, b: usize, contact: Contact) -> Narration {
        let ((a, a_box), (b, b_box)) = (self.sprite(a), self.sprite(b));
        let size = a_box.intersection(b_box).unwrap_or_default().size();
        let overlap = format!("Their boxes overlap by {} × {} px", px(size.x), px(size.y));
        match (contact, self.game.method().narrow) {
            (Contact::BoxesApart, narrow) => {
                let gap_x = a_box.left.max(b_box.left) - a_box.right.min(b_box.right);
                let gap_y = a_box.top.max(b_box.top) - a_box.bottom.min(b_box.bottom);
                let (gap, axis) = if gap_x > gap_y {
                    (gap_x, "x")
                } else {
                    (gap_y, "y")
                };
                let pixels = if narrow == NarrowPhase::Mask {
                    ", so no pixel needs to be read"
                } else {
                    ""
                };
                let detail = if gap > 0.0 {
                    format!("Their boxes are {} px apart on {axis}{pixels}.", px(gap))
                } else {
                    format!("Their boxes meet but share no area{pixels}.")
                };
                say(format!("{a} and {b} do not hit."), detail)
            }
            (Contact::PixelsMiss, _) => say(
                format!("The boxes of {a} and {b} hit, but their pixels miss."),
                format!(
                    "{overlap}, yet no pixel there is solid in both. Boxes alone would call this a hit."
                ),
            ),
            (Contact::Hit, NarrowPhase::Mask) => say(
                format!("{a} and {b} share a solid pixel: a hit."),
                format!("{overlap}, and inside that, their masks overlap too."),
            ),
            (Contact::Hit, NarrowPhase::Box) => say(
                format!("The boxes of {a} and {b} overlap, which counts as a hit."),
                format!("{overlap}. Nobody asks whether that part of either picture is empty."),
            ),
        }
    }
}

fn bounced(bounce: Bounce) -> Narration {
    let [a, b] = bounce.sprites.map(letters);
    if !bounce.had_impulse() {
        return say(
            format!("{a} and {b} are not closing in, so they get no push."),
            "A pair that is already parting would be pulled back together, and would stick.",
        );
    }
    let change = |side: usize, name: &str| {
        let [before, after] = [bounce.before, bounce.after].map(|velocity| velocity[side].length());
        format!(
            "{name} (mass {:.1}) goes from {before:.0} to {after:.0} px/s",
            bounce.masses[side]
        )
    };
    say(
        format!("{a} and {b} bounce."),
        format!(
            "{}, and {}. Their total momentum stays the same.",
            change(0, &a),
            change(1, &b)
        ),
    )
}
