//! The query as the user has changed it: its ends, its map and its moves, with undo.

use std::sync::Arc;

use super::file::moving_ai::ScenQuery;
use super::map::Map;
use super::steps::Query;
use crate::lab::Revision;
use crate::replay::{Direction, UndoStack};
use crate::search::{Graph, Grid, Moves, Node, Sketch, Terrain};

const UNDO_BUDGET_CELLS: usize = 64 << 20;

pub(crate) struct EditedQuery {
    /// Those of a scenario file, and the one that was picked last.
    pub published: Vec<ScenQuery>,
    pub picked: usize,
    /// Set in each pass in which a field is being typed in, so that its keystrokes are undone together.
    pub is_being_typed: bool,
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
            is_being_typed: false,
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
        if !std::mem::take(&mut self.is_being_typed) || revision != Revision::EndGesture {
            self.earlier.end_gesture();
        }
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

    /// Gives each cell the terrain that `wanted` has for it, if any. An end that is walled in moves.
    pub fn repaint(&mut self, wanted: impl Fn(Node) -> Option<Terrain>) {
        self.edit(|query| {
            let Some(old) = query.map.as_grid() else {
                return;
            };
            let cells: Vec<Terrain> = (0..old.node_count())
                .map(|cell| wanted(cell).unwrap_or(old.terrain(cell)))
                .collect();
            let is_free = |cell: &Terrain| *cell != Terrain::Wall;
            let Some((first, last)) = cells
                .iter()
                .position(is_free)
                .zip(cells.iter().rposition(is_free))
            else {
                return;
            };
            let kept = |end: Node, other: Node| if is_free(&cells[end]) { end } else { other };
            (query.start, query.goal) = (kept(query.start, first), kept(query.goal, last));
            query.map = Map::Grid(Arc::new(
                Grid::from_cells(old.width(), cells).with_moves(old.moves()),
            ));
        });
    }

    /// For a change that keeps every node's number.
    pub fn edit_graph(&mut self, change: impl FnOnce(&mut Sketch)) {
        self.edit(|query| {
            let Some(mut sketch) = query.map.as_graph().map(Sketch::of) else {
                return;
            };
            change(&mut sketch);
            query.map = Map::Waypoints(Arc::new(sketch.graph()));
        });
    }

    /// Names that were in order stay so, since that order breaks ties. Returns the node's new number.
    pub fn rename(&mut self, node: Node, name: String) -> Node {
        let Some(mut sketch) = self.now.map.as_graph().map(Sketch::of) else {
            return node;
        };
        let mut order: Vec<Node> = (0..sketch.positions.len()).collect();
        let mut names: Vec<String> = order.iter().map(|&node| sketch.labels.name(node)).collect();
        let was_in_order = names.is_sorted();
        names[node] = name;
        if was_in_order {
            order.sort_by_key(|&node| &names[node]);
        }
        sketch.labels.names = names;
        self.renumbered(sketch, &order, node)
    }

    /// Takes on a graph whose last node is new, and files that among the others. Returns its number.
    pub fn add_node(&mut self, sketch: Sketch) -> Node {
        let (names, new) = (&sketch.labels.names, sketch.positions.len() - 1);
        let mut order: Vec<Node> = (0..=new).collect();
        if !names.is_empty() && names[..new].is_sorted() {
            order.sort_by_key(|&node| &names[node]);
        }
        self.renumbered(sketch, &order, new)
    }

    fn renumbered(&mut self, mut sketch: Sketch, order: &[Node], node: Node) -> Node {
        let now = |old: Node| order.iter().position(|&own| own == old).unwrap_or(0);
        sketch.renumber(order);
        self.edit(|query| {
            *query = Query {
                map: Map::Waypoints(Arc::new(sketch.graph())),
                start: now(query.start),
                goal: now(query.goal),
            }
        });
        now(node)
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
