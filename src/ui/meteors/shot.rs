//! One instant of a frame, and the part that each sprite plays in it.

use egui::Color32;

use crate::collision::{self, Line};
use crate::meteors::{Game, Step};
use crate::replay::MeteorMoment;
use crate::ui::theme::Palette;

pub(super) struct Shot<'a> {
    pub game: &'a Game,
    /// `None` shows the frame as a whole.
    pub moment: Option<&'a MeteorMoment>,
    /// The sprite that the step is about, and the one that it looks at.
    pub a: Option<usize>,
    pub b: Option<usize>,
    /// By sprite. Empty for a whole frame.
    places: Vec<usize>,
    in_a_hit: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Focus,
    Sought,
    /// Ruled out for the focus by this step.
    Pruned,
    /// The outer loop has passed it.
    Done,
    Waiting,
}

impl<'a> Shot<'a> {
    pub fn whole(game: &'a Game) -> Self {
        Self {
            game,
            moment: None,
            a: None,
            b: None,
            places: Vec::new(),
            in_a_hit: Vec::new(),
        }
    }

    pub fn at(moment: &'a MeteorMoment, moved: &'a Game, finished: &'a Game) -> Self {
        let mut places = vec![0; moved.bodies().len()];
        for entry in moment.detection.places() {
            places[entry.sprite] = entry.place;
        }
        let mut in_a_hit = vec![false; places.len()];
        for &(a, b) in moment.detection.hits() {
            (in_a_hit[a], in_a_hit[b]) = (true, true);
        }
        let (a, b) = subjects(moment.step);
        Self {
            game: if moment.step == Step::Draw {
                finished
            } else {
                moved
            },
            moment: Some(moment),
            a,
            b,
            places,
            in_a_hit,
        }
    }

    pub fn line(&self) -> Option<Line> {
        self.moment.map(|moment| moment.step.line())
    }

    pub fn is_sorting(&self) -> bool {
        matches!(self.line(), Some(Line::Compare | Line::Move))
    }

    /// Whether the outer loop is at work on `a`.
    pub fn is_scanning(&self) -> bool {
        !self.is_sorting() && self.a.is_some() && self.line() != Some(Line::Bounce)
    }

    pub fn place(&self, sprite: usize) -> usize {
        self.places[sprite]
    }

    pub fn is_in_a_hit(&self, sprite: usize) -> bool {
        self.in_a_hit.get(sprite) == Some(&true)
    }

    pub fn role(&self, sprite: usize) -> Role {
        let is_after = |other: Option<usize>| {
            other.is_some_and(|other| self.place(sprite) > self.place(other))
        };
        if Some(sprite) == self.a {
            Role::Focus
        } else if Some(sprite) == self.b {
            Role::Sought
        } else if self.line() == Some(Line::Prune) && is_after(self.b) {
            Role::Pruned
        } else if self.is_scanning() && !is_after(self.a) {
            Role::Done
        } else {
            Role::Waiting
        }
    }
}

impl Role {
    pub fn colour(self, colours: &Palette) -> Color32 {
        match self {
            Self::Focus => colours.focus,
            Self::Sought => colours.sought,
            Self::Pruned | Self::Done | Self::Waiting => colours.dim,
        }
    }

    pub fn is_lit(self) -> bool {
        matches!(self, Self::Focus | Self::Sought)
    }

    pub fn is_faded(self) -> bool {
        matches!(self, Self::Pruned | Self::Done)
    }
}

fn subjects(step: Step) -> (Option<usize>, Option<usize>) {
    use collision::Step::{
        Check, Compare, Gather, Hit, Move, NarrowTest, Prune, Skip, Take, TestPair,
    };
    match step {
        Step::Detect(Gather) | Step::Draw => (None, None),
        Step::Detect(Move { sprite: a, .. } | Take { a } | Skip { a }) => (Some(a), None),
        Step::Detect(
            Compare { a, b }
            | Check { a, b, .. }
            | Prune { a, b }
            | NarrowTest { a, b, .. }
            | TestPair { a, b, .. }
            | Hit { a, b },
        ) => (Some(a), Some(b)),
        Step::Bounce(bounce) => (Some(bounce.sprites[0]), Some(bounce.sprites[1])),
    }
}
