//! Every change that a user can make to a search.

use std::sync::Arc;

use super::map::Map;
use super::model::SearchModel;
use super::steps::Query;
use crate::formats::Problem;
use crate::lab::Model;
use crate::replay::EditKind;
use crate::search::{Graph, Grid, Moves, Node, Strategy};

const UNDO_BUDGET_CELLS: usize = 64 << 20;

pub(crate) enum Edit {
    /// The map and its ends, as a tool has left them.
    Query(Query),
    /// Those of a scenario file's query.
    Ends([Node; 2]),
    Moves(Moves),
    Strategy(Strategy),
}

impl Model for SearchModel {
    type Edit = Edit;

    fn apply(&mut self, edit: Edit) -> Result<(), Problem> {
        let mut setup = self.setup.value.clone();
        let (query, mut kind) = (&mut setup.query, EditKind::Setting);
        match edit {
            Edit::Query(changed) => (*query, kind) = (changed, EditKind::ByHand),
            Edit::Ends(ends) => {
                if ends
                    .iter()
                    .all(|&end| end < query.map.node_count() && !query.map.is_wall(end))
                {
                    [query.start, query.goal] = ends;
                }
            }
            Edit::Moves(moves) => {
                if let Map::Grid(grid) = &mut query.map {
                    *grid = Arc::new(Grid::clone(grid).with_moves(moves));
                }
            }
            Edit::Strategy(strategy) => setup.strategy = strategy,
        }
        if setup != self.setup.value {
            let edited = self.setup.edited(setup, kind, self.others.fresh_stamp());
            let most = (UNDO_BUDGET_CELLS / self.query().map.node_count()).clamp(1, 200);
            let old = std::mem::replace(&mut self.setup, edited);
            self.others.keep(old, most, |_, _| true);
            self.others.forget_redo();
        }
        Ok(())
    }
}
