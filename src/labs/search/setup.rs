//! What a search is asked, and the ways in which its map can be changed.

use std::sync::Arc;

use super::map::Map;
use super::steps::Query;
use crate::search::{Graph, Grid, Node, Sketch, Strategy, Terrain};

#[derive(Clone, PartialEq)]
pub(crate) struct Setup {
    pub query: Query,
    pub strategy: Strategy,
}

impl Query {
    pub fn goals(&self) -> impl Iterator<Item = Node> {
        let others = self.map.other_goals().iter().copied();
        [self.goal]
            .into_iter()
            .chain(others.filter(|&other| other != self.goal))
    }

    /// Gives each cell the terrain that `wanted` has for it, if any. An end that is walled in moves.
    pub fn repaint(&mut self, wanted: impl Fn(Node) -> Option<Terrain>) {
        let Some(old) = self.map.as_grid() else {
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
        (self.start, self.goal) = (kept(self.start, first), kept(self.goal, last));
        self.map = Map::Grid(Arc::new(
            Grid::from_cells(old.width(), cells).with_moves(old.moves()),
        ));
    }

    /// For a change that keeps every node's number.
    pub fn edit_graph(&mut self, change: impl FnOnce(&mut Sketch)) {
        let Some(mut sketch) = self.map.as_graph().map(Sketch::of) else {
            return;
        };
        change(&mut sketch);
        self.map = Map::Waypoints(Arc::new(sketch.graph()));
    }

    /// Names that were in order stay so, since that order breaks ties. Returns the node's new number.
    pub fn rename(&mut self, node: Node, name: String) -> Node {
        let Some(mut sketch) = self.map.as_graph().map(Sketch::of) else {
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
        *self = Query {
            map: Map::Waypoints(Arc::new(sketch.graph())),
            start: now(self.start),
            goal: now(self.goal),
        };
        now(node)
    }

    /// No wall goes on the start or the goal.
    pub fn set_terrain(&mut self, cells: impl IntoIterator<Item = Node>, terrain: Terrain) {
        let Map::Grid(grid) = &mut self.map else {
            return;
        };
        let would_change = |&node: &Node| {
            let would_block = terrain == Terrain::Wall
                && ([self.start, self.goal].contains(&node) || grid.other_goals.contains(&node));
            !would_block && grid.terrain(node) != terrain
        };
        let changed: Vec<Node> = cells.into_iter().filter(would_change).collect();
        if !changed.is_empty() {
            Arc::make_mut(grid).set_all(&changed, terrain);
        }
    }
}
