//! The views that share the chase lab's tabbed slot.

mod break_even;
mod bug_map;
mod flags;
mod open_list;
mod origin;
mod plots;
mod remedies;
mod states;
mod trade_off;

use egui::{Rect, Ui};

use super::ChaseView;
use crate::kit::widgets;
use crate::lab::Tab;
use crate::language::t;

const MOST_NODES_STUDIED: usize = 2500;

pub(crate) fn all() -> Vec<Box<dyn for<'a> Tab<ChaseView<'a>>>> {
    vec![
        Box::new(plots::OverTime::distance()),
        Box::new(plots::OverTime::expanded()),
        Box::new(open_list::OpenList),
        Box::new(bug_map::BugMap::default()),
        Box::new(remedies::Remedies::default()),
        Box::new(states::States),
        Box::new(flags::Flags),
        Box::new(plots::OverTime::budget()),
        Box::new(trade_off::TradeOff::default()),
        Box::new(break_even::BreakEven::default()),
    ]
}

/// Whether hundreds of chases on its level can be waited for.
fn can_be_studied(view: &ChaseView) -> bool {
    view.model
        .timeline
        .after()
        .chase
        .level()
        .graph
        .positions()
        .len()
        <= MOST_NODES_STUDIED
}

fn say_it_is_too_large(ui: &mut Ui, area: Rect) {
    widgets::notice(
        ui,
        area,
        &t!("chase-too-large-to-study", most = MOST_NODES_STUDIED),
    );
}
