//! A*, and with it the whole best-first family.
//!
//! For each node, `g` is the cost of the best route found to it so far, and `h` is the estimate
//! of the rest of the way. A* always expands the open node with the lowest `f = g + h`. The other
//! searches differ only in how a [`Strategy`] works out `h` and `f`, and in which moves
//! they try. Depth-first search and tree search have files of their own.

use super::depth_first::Visit;
use super::endless::Endless;
use super::jump_points::Scans;
use super::open_list::{OpenList, Queued};
use super::paths::Paths;
use super::records::{Records, Status};
use super::ties::TieBreaker;
use super::tree_search::Round;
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

impl Search {
    /// One turn of the main loop. Returns false once the search is over.
    fn expand_the_best(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        let Some(node) = self.close_the_best_open_node() else {
            return self.finish(Step::NoPath, tracer);
        };
        tracer.record(Step::Expand { node }, self);

        if self.is_goal(graph, node) {
            return self.finish_at(graph, node, tracer);
        }

        let (g_so_far, may_reopen) = (self.g(node), self.strategy.reopen);
        self.for_each_move(
            graph,
            node,
            tracer,
            #[inline(always)]
            |search, neighbour, move_cost, tracer| {
                let (g, old_g) = (g_so_far + move_cost, search.g(neighbour));
                let status = search.status(neighbour);
                let mut open = |verdict| {
                    search.open_node(graph, neighbour, g, node);
                    verdict
                };
                let verdict = match status {
                    Status::Closed if may_reopen && g < old_g => open(Verdict::Reopened { old_g }),
                    Status::Closed => Verdict::AlreadyClosed,
                    Status::Unseen => open(Verdict::Added),
                    Status::Open if g < old_g => open(Verdict::Improved { old_g }),
                    Status::Open => Verdict::NoCheaper,
                };
                tracer.record(
                    Step::Neighbour {
                        node,
                        neighbour,
                        move_cost,
                        verdict,
                    },
                    search,
                );
            },
        );
        true
    }

    #[inline(always)]
    pub(super) fn close_the_best_open_node(&mut self) -> Option<Node> {
        // Only the latest expansion's jumps are drawn.
        self.scans.rays.clear();
        // A node whose g was improved has left an older entry behind, which is passed over.
        let node = self.open.pop(|entry| {
            self.records.status(entry.node) == Status::Open
                && self.ties.is_latest(entry.node, entry.tie)
        })?;
        self.ties.forget(node);
        self.expanded += 1;
        self.records.close(node, self.expanded);
        Some(node)
    }

    /// Out of line, since the code that calls it is repeated for each of a grid's eight moves.
    #[inline(never)]
    pub(super) fn open_node(&mut self, graph: &impl Graph, node: Node, g: Cost, parent: Node) {
        match self.records.open(node, g, parent) {
            Status::Unseen => self.reached.push(node),
            Status::Closed => self.reopened += 1,
            Status::Open => {}
        }
        let h = self.strategy.h(graph, node, self.goal);
        let f = self.strategy.f(g, h);
        let tie = self.ties.number(self.strategy, node, h);
        self.open.push(Queued { f, tie, node });
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, graph: &impl Graph, node: Node) -> bool {
        node == self.goal || graph.other_goals().contains(&node)
    }

    pub(super) fn finish_at(
        &mut self,
        graph: &impl Graph,
        goal: Node,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        self.goal_reached = Some(goal);
        match self.keeps_paths {
            true => self.walk_back_along_the_path(graph, goal, tracer),
            false => self.walk_back(graph, goal, tracer),
        }
        self.finish(Step::Found, tracer)
    }

    fn walk_back(
        &mut self,
        graph: &impl Graph,
        mut node: Node,
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        self.cost = Some(self.cost_to(graph, node));
        tracer.record(Step::GoalTaken, self);
        self.path.push(node);
        while let Some(parent) = self.parent(node) {
            if let Some(grid) = graph.as_grid() {
                self.path.extend(grid.cells_between(node, parent));
            }
            self.path.push(parent);
            tracer.record(Step::WalkBack { node, parent }, self);
            node = parent;
        }
        self.path.reverse();
    }

    pub(super) fn finish(&mut self, outcome: Step, tracer: &mut impl Tracer<Step, Self>) -> bool {
        self.finished = true;
        tracer.record(outcome, self);
        false
    }
}

/// A search that can stop and go on between expansions.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) strategy: Strategy,
    pub(super) goal: Node,
    /// It is known before the walk back if goals are tested on generation.
    pub(super) goal_reached: Option<Node>,
    pub(super) records: Records,
    pub(super) open: OpenList,
    pub(super) ties: TieBreaker,
    /// Depth-first search's stack.
    pub(super) visits: Vec<Visit>,
    /// These are for tree search and iterative deepening.
    pub(super) keeps_paths: bool,
    pub(super) paths: Box<Paths>,
    pub(super) round: Round,
    pub(super) endless: Endless,
    may_fit_a_ring: bool,
    /// Every node that has been opened, in order.
    pub(super) reached: Vec<Node>,
    pub(super) expanded: usize,
    pub(super) reopened: usize,
    pub(super) scans: Scans,
    pub(super) path: Vec<Node>,
    pub(super) cost: Option<Cost>,
    finished: bool,
    most_expansions: usize,
}

/// Setting a search up.
impl Search {
    /// The limit of a tree search, and of iterative deepening.
    pub const MOST_PATHS_EXPANDED: usize = 10_000;

    /// A plain A* search with nothing open yet. Give it a start with [`Self::add_start`].
    pub fn new(graph: &impl Graph, goal: Node) -> Self {
        Self::with_strategy(graph, goal, Strategy::default())
    }

    /// Where [`Grid::allows_jumps`](super::Grid::allows_jumps) says no, jump point search is A*.
    /// Neither it, nor depth-first search, nor a tree search reopens.
    pub fn with_strategy(graph: &impl Graph, goal: Node, mut strategy: Strategy) -> Self {
        if strategy.algorithm.jumps() && !graph.as_grid().is_some_and(|grid| grid.allows_jumps()) {
            strategy.algorithm = Algorithm::default();
        }
        strategy.reopen = strategy.reopens();
        let may_fit_a_ring = graph.as_grid().is_some() && !strategy.algorithm.jumps();
        Self {
            goal_reached: None,
            keeps_paths: strategy.keeps_paths(),
            paths: Box::default(),
            round: Round::default(),
            endless: Endless::default(),
            strategy,
            ties: TieBreaker::default(),
            visits: Vec::new(),
            reopened: 0,
            goal,
            records: Records::new(graph.node_count()),
            open: OpenList::new(may_fit_a_ring),
            may_fit_a_ring,
            reached: Vec::new(),
            expanded: 0,
            scans: Scans::default(),
            path: Vec::new(),
            cost: None,
            finished: false,
            most_expansions: match strategy.keeps_paths() {
                true => Self::MOST_PATHS_EXPANDED,
                false => graph.node_count().saturating_mul(100).max(100_000),
            },
        }
    }

    /// Whether it stopped with nodes still open and the goal not found. Reopening can take 2ⁿ
    /// expansions for n nodes, so a search may make 100 for each node, or 100,000 if that is more.
    #[inline]
    pub fn has_given_up(&self) -> bool {
        self.expanded >= self.most_expansions
            && self.goal_reached.is_none()
            && self.open_count() > 0
            && !self.is_endless()
    }

    /// Expands one node. Returns false once the search is over.
    pub fn expand_next(
        &mut self,
        graph: &impl Graph,
        tracer: &mut impl Tracer<Step, Self>,
    ) -> bool {
        match self.strategy.algorithm.is_best_first() {
            _ if self.finished => false,
            _ if let Some(goal) = self.goal_reached => self.finish_at(graph, goal, tracer),
            _ if self.keeps_paths && self.prove_it_endless(graph) => {
                self.finish(Step::Endless, tracer)
            }
            _ if self.has_given_up() => self.finish(Step::GaveUp, tracer),
            true if self.keeps_paths => self.extend_the_best_path(graph, tracer),
            false if self.keeps_paths => self.extend_the_deepest_path(graph, tracer),
            true => self.expand_the_best(graph, tracer),
            false => self.go_deeper(graph, tracer),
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
        self.note_generated(graph, node);
        if self.keeps_paths {
            self.add_path(graph, node, g);
        } else if self.status(node) != Status::Closed && g < self.g(node) {
            // Being its own parent marks it as a start.
            self.open_node(graph, node, g, node);
        }
        tracer.record(Step::Start { node }, self);
    }

    /// Forgets everything, in time that grows with the last search and not with the map.
    pub fn reset(&mut self, goal: Node) {
        self.records.forget(self.reached.drain(..));
        self.open.clear(self.may_fit_a_ring);
        self.path.clear();
        self.visits.clear();
        self.ties = TieBreaker::default();
        (*self.paths, self.round, self.endless, self.goal_reached) = Default::default();
        (self.expanded, self.reopened, self.scans.cells) = (0, 0, 0);
        (self.goal, self.cost, self.finished) = (goal, None, false);
    }
}
