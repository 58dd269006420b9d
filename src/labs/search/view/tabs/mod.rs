//! The views that share the search lab's tabbed slot.

mod frontier;
mod node;
mod open_list;
mod progress;
mod rounds;
mod table;
mod tree;
mod weight;

use super::SearchView;
use crate::lab::Tab;
use crate::labs::search::map::Map;

pub(crate) fn all(map: &Map) -> Vec<Box<dyn for<'a> Tab<SearchView<'a>>>> {
    let mut tabs: Vec<Box<dyn for<'a> Tab<SearchView<'a>>>> = vec![
        Box::new(open_list::OpenList),
        Box::new(node::ChosenNode),
        Box::new(progress::Progress),
        Box::new(table::Comparison),
        Box::new(weight::Weights::default()),
    ];
    // A grid's frontier and tree are too large to read.
    if map.as_graph().is_some() {
        tabs.push(Box::new(frontier::FrontierTable));
        tabs.push(Box::new(tree::SearchTree));
    }
    tabs.push(Box::new(rounds::Rounds::default()));
    tabs
}
