//! The query as the user has changed it: its ends, its map and its moves, with undo.

use std::sync::Arc;

use super::file::moving_ai::ScenQuery;
use super::map::Map;
use super::steps::Query;
use crate::labs::Revision;
use crate::replay::{Direction, UndoStack};
use crate::search::{Graph, Grid, Moves, Node, Terrain};

const UNDO_BUDGET_CELLS: usize = 64 << 20;

pub(crate) struct EditedQuery {
    /// Those of a scenario file, and the one that was picked last.
    pub published: Vec<ScenQuery>,
    pub picked: usize,
    opened: Query,
    now: Query,
    earlier: UndoStack<Query>,
    edits: u64,
}

impl EditedQuery {
    pub fn new(query: Query) -> Self {
        Self {
            published: Vec::new(),
            picked: 0,
            opened: query.clone(),
            now: query,
            earlier: UndoStack::default(),
            edits: 0,
        }
    }

    pub fn now(&self) -> &Query {
        &self.now
    }

    pub fn is_as_opened(&self) -> bool {
        self.now == self.opened
    }

    /// Rises with each change to the map or its ends. It is 0 whenever they are as they opened.
    pub fn hand_edits(&self) -> u64 {
        if !self.earlier.can_undo() && self.is_as_opened() {
            0
        } else {
            self.edits
        }
    }

    pub fn revise(&mut self, revision: Revision) {
        self.earlier.end_gesture();
        let direction = match revision {
            Revision::Undo => Direction::Back,
            Revision::Redo => Direction::Forward,
            Revision::EndGesture => return,
        };
        if let Some(query) = self.earlier.take(direction) {
            self.edits += u64::from(self.edits > 0);
            self.earlier
                .left(direction, std::mem::replace(&mut self.now, query));
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Query)) {
        let mut changed = self.now.clone();
        change(&mut changed);
        if changed == self.now {
            return;
        }
        let old = std::mem::replace(&mut self.now, changed);
        let most = (UNDO_BUDGET_CELLS / old.map.node_count()).clamp(1, 200);
        self.earlier.keep(old, most, |_, _| true);
        self.earlier.forget_redo();
        self.edits += 1;
    }

    /// An edit that one click makes again, and so is not worth saving.
    fn choose(&mut self, change: impl FnOnce(&mut Query)) {
        let edits = self.edits;
        self.edit(change);
        self.edits = edits;
    }

    pub fn set_published(&mut self, queries: Vec<ScenQuery>) {
        self.published = queries;
        self.pick(0);
    }

    pub fn pick(&mut self, index: usize) {
        self.picked = index;
        let map = &self.now.map;
        let is_usable = |query: &&ScenQuery| {
            [query.start, query.goal]
                .iter()
                .all(|&end| end < map.node_count() && !map.is_wall(end))
        };
        if let Some(&ScenQuery { start, goal, .. }) = self.published.get(index).filter(is_usable) {
            self.choose(|query| (query.start, query.goal) = (start, goal));
        }
    }

    pub fn set_moves(&mut self, moves: Moves) {
        self.choose(|query| match &mut query.map {
            Map::Grid(grid) if grid.moves() != moves => {
                *grid = Arc::new(Grid::clone(grid).with_moves(moves))
            }
            _ => {}
        });
    }

    /// No wall goes on the start or the goal.
    pub fn set_terrain(&mut self, cells: impl IntoIterator<Item = Node>, terrain: Terrain) {
        self.edit(|query| {
            let Map::Grid(grid) = &mut query.map else {
                return;
            };
            for node in cells {
                let would_block =
                    terrain == Terrain::Wall && [query.start, query.goal].contains(&node);
                if !would_block && grid.terrain(node) != terrain {
                    Arc::make_mut(grid).set(node, terrain);
                }
            }
        });
    }
}
