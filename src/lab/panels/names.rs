//! What the timelines and their buttons call the units and the phases.

use crate::lab::readout::TimeUnit;
use crate::language::t;
use crate::replay::Phase;

impl TimeUnit {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Frame => t!("panel-frame"),
            Self::Step => t!("panel-step"),
            Self::Event => t!("panel-event"),
            Self::Expansion => t!("panel-expansion"),
            Self::Test => t!("panel-test"),
        }
    }

    /// The buttons that go back and forward by one.
    pub fn moves(self) -> [&'static str; 2] {
        match self {
            Self::Frame => [t!("panel-previous-frame"), t!("panel-next-frame")],
            Self::Step => [t!("panel-previous-step"), t!("panel-next-step")],
            Self::Event => [t!("panel-previous-event"), t!("panel-next-event")],
            Self::Expansion => [t!("panel-previous-expansion"), t!("panel-next-expansion")],
            Self::Test => [t!("panel-previous-test"), t!("panel-next-test")],
        }
    }

    pub(super) fn timeline(self) -> &'static str {
        match self {
            Self::Frame => t!("panel-frame-timeline"),
            Self::Step => t!("panel-step-timeline"),
            Self::Event => t!("panel-event-timeline"),
            Self::Expansion => t!("panel-expansion-timeline"),
            Self::Test => t!("panel-test-timeline"),
        }
    }

    pub(super) fn caption(self, position: usize) -> String {
        match self {
            Self::Frame => t!("panel-at-frame", position),
            Self::Step => format!("{} {position}", self.title()),
            Self::Event => t!("panel-at-event", position),
            Self::Expansion => t!("panel-at-expansion", position),
            Self::Test => t!("panel-at-test", position),
        }
    }
}

impl Phase {
    /// Its name is a key, which stays the same in every language.
    pub(super) fn title(&self) -> String {
        let title = match self.name {
            "gather" => t!("panel-phase-gather"),
            Self::SORT => t!("panel-phase-sort"),
            "deal" => t!("panel-phase-deal"),
            "build" => t!("panel-phase-build"),
            "find strays" => t!("panel-phase-find-strays"),
            "look up" => t!("panel-phase-look-up"),
            "sweep" => t!("panel-phase-sweep"),
            "test pairs" => t!("panel-phase-test-pairs"),
            "bounce" => t!("panel-phase-bounce"),
            "draw" => t!("panel-phase-draw"),
            "start" => t!("panel-phase-start"),
            "expand nodes" => t!("panel-phase-expand-nodes"),
            "round" => return t!("panel-phase-round", limit = self.nth),
            "walk back" => t!("panel-phase-walk-back"),
            "result" => t!("panel-phase-result"),
            "look" => t!("panel-phase-look"),
            "timer" => t!("panel-phase-timer"),
            "nearest node" => t!("panel-phase-nearest-node"),
            "A* search" => t!("panel-phase-search"),
            "flow field" => t!("panel-phase-flow-field"),
            "smooth" => t!("panel-phase-smooth"),
            "decide" => t!("panel-phase-decide"),
            "walk" => t!("panel-phase-walk"),
            "your lines" => t!("panel-phase-your-lines"),
            "no run yet" => t!("panel-phase-no-run-yet"),
            name => name,
        };
        title.into()
    }
}
