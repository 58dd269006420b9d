//! One policy's monster at one instant, and where its level's nodes are in the window.

use egui::{Pos2, Rect, Vec2};

use super::notes::Notes;
use super::steps::ChaseSummary;
use crate::chase::{Chase, Facing, Monster, Step, Timer, Tuning};
use crate::lab::{Lights, Term};
use crate::search::Node;

pub(super) const LETTERED_RADIUS: f32 = 11.5;

pub(super) struct Pane<'a> {
    pub chase: &'a Chase,
    pub monster: &'a Monster,
    pub notes: &'a Notes,
    /// `None` shows the frame as a whole.
    pub step: Option<Step>,
    pub timer: Timer,
    pub tuning: Tuning,
    pub facing: Facing,
    pub has_focus: bool,
    /// As far as the current one.
    pub frames: &'a [ChaseSummary],
    pub hidden: &'a [Term],
    pub lights: Option<&'a Lights>,
}

/// The nodes in the window.
pub(super) struct Nodes<'a> {
    pub centres: &'a [Pos2],
    pub radius: f32,
}

impl Nodes<'_> {
    pub fn have_letters(&self) -> bool {
        self.radius >= LETTERED_RADIUS
    }

    pub fn area(&self, node: Node, margin: f32) -> Rect {
        disc(self.centres[node], self.radius + margin)
    }
}

pub(super) fn disc(centre: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(2.0 * radius))
}
