//! A*, and with it the whole best-first family.
//!
//! For each node, `g` is the cost of the best route found to it so far, and `h` is the estimate
//! of the rest of the way. A* always expands the open node with the lowest `f = g + h`. The other
//! searches differ only in how a [`Strategy`] works out `h` and `f`.

use super::jump_points::Scans;
use super::open_list::OpenList;
use super::records::{Record, Records, Status};
use super::{Algorithm, Cost, Graph, Node, Step, Strategy, Verdict};
use crate::trace::Tracer;

/// Searches from `start` to `goal` with plain A*, and returns the finished search.
///
/// # Panics
/// If either node is not in the graph.
pub fn find_path(
    graph: &impl Graph,
    start: Node,
    goal: Node,
    tracer: &mut impl Tracer<Step, Search>,
) -> Search {
    let mut search = Search::new(graph, goal);
    search.run_from(graph, start, tracer);
    search
}

/// A search that can stop and go on between expansions.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) strategy: Strategy,
    pub(super) goal: Node,
    pub(super) records: Records,
    pub(super) open: OpenList,
    is_on_a_grid: bool,
    /// Every node that has been opened, in order.
    pub(super) reached: Vec<Node>,
    pub(super) expanded: usize,
    pub(super) scans: Scans,
    pub(super) path: Vec<Node>,
    pub(super) cost: Option<Cost>,
    finished: bool,
}

impl Search {
    /// A plain A* search with nothing open yet. Give it a start with [`Self::add_start`].
    pub fn new(graph: &impl Graph, goal: Node) -> Self {
        Self::with_strategy(graph, goal, Strategy::default())
    }

    /// Where [`Grid::allows_jumps`](super::Grid::allows_jumps) says no, jump point search is A*.
    pub fn with_strategy(graph: &impl Graph, goal: Node, mut strategy: Strategy) -> Self {
        if strategy.algorithm == Algorithm::Jps
            && !graph.as_grid().is_some_and(|grid| grid.allows_jumps())
        {
            strategy.algorithm = Algorithm::Astar;
        }
        Self {
            strategy,
            goal,
            records: Records::new(graph.node_count()),
            open: OpenList::new(graph.as_grid().is_some()),
            is_on_a_grid: graph.as_grid().is_some(),
            reached: Vec::new(),
            expanded: 0,
            scans: Scans::default(),
            path: Vec::new(),
            cost: None,
            finished: false,
        }
    }

    /// The whole search, from one start.
    pub fn run_from(
        &mut self,
        graph: &impl Graph,
        start: Node,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.add_start(graph, start, Cost::ZERO, tracer);
        while self.expand_next(graph, tracer) {}
    }

    /// Opens `node` as a start that costs `g` to get to. A search may have several starts.
    pub fn add_start(
        &mut self,
        graph: &impl Graph,
        node: Node,
        g: Cost,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.offer_route(graph, node, g, node);
        tracer.record(Step::Start { node }, self);
    }

    /// One turn of the main loop. Returns false once the search is over.
    pub fn expand_next(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        if self.finished {
            return false;
        }
        let Some(node) = self.take_best() else {
            self.finished = true;
            tracer.record(Step::NoPath, self);
            return false;
        };
        tracer.record(Step::Expand { node }, self);

        if node == self.goal {
            self.cost = Some(self.cost_to(graph, node));
            tracer.record(Step::GoalTaken, self);
            self.walk_back(graph, tracer);
            self.finished = true;
            tracer.record(Step::Found, self);
            return false;
        }

        let g = self.g(node);
        match (self.strategy.algorithm, graph.as_grid()) {
            (Algorithm::Jps, Some(grid)) => self.jump_from(grid, node, tracer),
            (algorithm, _) => graph.for_each_neighbour(
                node,
                #[inline(always)]
                |neighbour, cost| {
                    let move_cost = if algorithm == Algorithm::Bfs {
                        Cost::ONE
                    } else {
                        cost
                    };
                    self.visit(graph, (node, g), neighbour, move_cost, tracer);
                },
            ),
        }
        true
    }

    /// Closes the best open node.
    #[inline]
    fn take_best(&mut self) -> Option<Node> {
        self.scans.rays.clear();
        let node = self.open.pop(|node| self.records.get(node).is_open())?;
        self.expanded += 1;
        self.records.get_mut(node).stage = self.expanded as u32 + 1;
        Some(node)
    }

    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        graph: &impl Graph,
        (node, g): (Node, Cost),
        neighbour: Node,
        move_cost: Cost,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let verdict = self.offer_route(graph, neighbour, g + move_cost, node);
        tracer.record(
            Step::Neighbour {
                node,
                neighbour,
                move_cost,
                verdict,
            },
            self,
        );
    }

    /// Takes the route to `node` through `parent` if it is the first, or strictly cheaper.
    #[inline(always)]
    fn offer_route(&mut self, graph: &impl Graph, node: Node, g: Cost, parent: Node) -> Verdict {
        let known = *self.records.get(node);
        // An unseen node's g is as high as can be, so one comparison turns most offers down.
        if g >= known.g || known.status() == Status::Closed {
            return if known.status() == Status::Closed {
                Verdict::AlreadyClosed
            } else {
                Verdict::NoCheaper
            };
        }
        self.open_through(graph, node, g, parent);
        if known.status() == Status::Unseen {
            Verdict::Added
        } else {
            Verdict::Improved { old_g: known.g }
        }
    }

    /// Out of line, since the code that calls it is repeated for each of a grid's eight moves.
    #[inline(never)]
    fn open_through(&mut self, graph: &impl Graph, node: Node, g: Cost, parent: Node) {
        let record = self.records.get_mut(node);
        if record.status() == Status::Unseen {
            self.reached.push(node);
        }
        *record = Record {
            g,
            parent: parent as u32,
            stage: 1,
        };
        self.open
            .push(self.strategy.rank(graph, node, g, self.goal));
    }

    fn walk_back(&mut self, graph: &impl Graph, tracer: &mut impl Tracer<Step, Self>) {
        let mut node = self.goal;
        self.path.push(node);
        while let Some(parent) = self.parent(node) {
            // A jump passes over cells, and they belong to the path too.
            let passed = graph
                .as_grid()
                .into_iter()
                .flat_map(|grid| grid.cells_between(node, parent));
            self.path.extend(passed.chain([parent]));
            tracer.record(Step::WalkBack { node, parent }, self);
            node = parent;
        }
        self.path.reverse();
    }

    /// Breadth-first's g counts moves, so its real cost has to be added up afresh.
    fn cost_to(&self, graph: &impl Graph, goal: Node) -> Cost {
        if self.strategy.algorithm != Algorithm::Bfs {
            return self.g(goal);
        }
        let (mut cost, mut node) = (Cost::ZERO, goal);
        while let Some(parent) = self.parent(node) {
            graph.for_each_neighbour(parent, |next, step| {
                cost = cost + step * usize::from(next == node)
            });
            node = parent;
        }
        cost
    }

    /// Forgets everything, in time that grows with the last search and not with the map.
    pub fn reset(&mut self, goal: Node) {
        for node in self.reached.drain(..) {
            *self.records.get_mut(node) = Record::UNSEEN;
        }
        self.open.clear(self.is_on_a_grid);
        self.path.clear();
        (
            self.goal,
            self.expanded,
            self.scans.cells,
            self.cost,
            self.finished,
        ) = (goal, 0, 0, None, false);
    }
}
