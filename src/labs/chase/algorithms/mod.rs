//! Each policy as the lab shows it, and the one list of them.

mod edge;
mod flow_field;
mod forced;
pub(super) mod narration;
mod nearest;
mod pseudocode;
mod smoothing;
mod students;

use egui::Color32;

use super::snapshot::{Nodes, Pane};
use crate::chase::{Line, Policy, Totals};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::Palette;
use crate::lab::Term;
use crate::language::{Phrase, t};

impl Policy {
    pub(in crate::labs::chase) fn algorithm(self) -> &'static dyn Algorithm {
        match self {
            Policy::Nearest => &nearest::NearestNode,
            Policy::Forced => &forced::ForcedAdvance,
            Policy::Edge => &edge::ReplanFromEdge,
            Policy::Flow => &flow_field::FollowTheField,
            Policy::Smoothed => &smoothing::Smoothed,
            Policy::Own => &students::Students,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.algorithm().title()
    }
}

pub(super) fn colour(policy: Policy, colours: &Palette) -> Color32 {
    policy.algorithm().colour(colours)
}

pub(super) trait Algorithm {
    fn title(&self) -> &'static str;

    /// The same, with its part in the story of the bug.
    fn title_with_its_role(&self) -> &'static str {
        self.title()
    }

    /// The case by which phrases such as `chase-monster-of-policy` name it.
    fn case(&self) -> &'static str;

    fn colour(&self, colours: &Palette) -> Color32;

    /// What explains its standing while it stalks.
    fn why(&self) -> &'static str;

    /// The line of pseudocode that picks the starts.
    fn line_of_starts(&self) -> &'static str;

    /// The lines that not every policy has.
    fn own_lines(&self) -> &'static [Line] {
        &[Line::Search]
    }

    /// Whether every search of its starts there, so that a question can ask which node that is.
    fn starts_at_the_nearest_node(&self) -> bool {
        false
    }

    /// Whether it walks back along its edge because of where its search starts.
    fn has_the_bug(&self) -> bool {
        false
    }

    /// Whether it makes no search of its own, but reads what another has found.
    fn reads_a_field(&self) -> bool {
        false
    }

    /// Otherwise it has no edge to show in a close-up.
    fn keeps_to_the_edges(&self) -> bool {
        true
    }

    /// Whether it belongs to the story of the bug, in which the middle of an edge matters.
    fn is_about_the_bug(&self) -> bool {
        self.keeps_to_the_edges() && !self.reads_a_field()
    }

    /// The middle one of its three counters.
    fn counter(&self, totals: Totals) -> (Term, &'static str, u64) {
        (
            Term::Searches,
            t!("chase-counter-searches"),
            totals.searches,
        )
    }

    /// In place of its old path, while it works on a fresh one.
    fn hides_its_path(&self, _pane: &Pane) -> bool {
        false
    }

    fn draw_under_the_nodes(
        &self,
        _pane: &Pane,
        _pen: &Pen,
        _camera: Camera,
        _nodes: &Nodes,
        _tags: &mut Tags,
    ) {
    }

    fn draw_over_the_nodes(&self, _pane: &Pane, _pen: &Pen, _tags: &mut Tags) {}

    /// With `None`, it has no worksheet.
    fn on_paper(&self) -> Option<Paper> {
        None
    }
}

/// What a worksheet says of a policy.
pub(super) struct Paper {
    pub starts: &'static str,
    /// What may be written in the last column.
    pub results: String,
    /// For the student who picks each step in the window.
    pub hint: Phrase,
}
