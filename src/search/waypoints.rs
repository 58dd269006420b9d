//! A map of nodes at any positions, joined by edges.

use std::borrow::Cow;

use super::{Audit, Cost, Graph, Node, Strategy};
use crate::geometry::Vec2;
use crate::letters::{index_of, letters};

/// Nodes at any positions, joined by edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Waypoints {
    positions: Vec<Vec2>,
    /// Each node's neighbours, in index order.
    links: Vec<Vec<(Node, Cost)>>,
    /// The same as they were listed, or nothing if that is index order too.
    listed_links: Vec<Vec<(Node, Cost)>>,
    /// The lowest cost per pixel of any edge, and at most 1. It keeps the estimate consistent.
    cost_per_pixel: f64,
    /// By node, the lowest node that a chain of edges leads to.
    islands: Vec<Node>,
    /// Whether some edge has no twin that runs back at the same cost.
    is_directed: bool,
    labels: Labels,
    /// Whether a given h is admissible, and whether it is consistent.
    given_h_is: [bool; 2],
}

/// What a textbook's graph has beside its edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Labels {
    /// One for each node. With none, nodes go by letters.
    pub names: Vec<String>,
    pub given_h: Option<GivenH>,
    /// Whether the positions only say where nodes are drawn, and so give neither costs nor h.
    pub is_schematic: bool,
    /// A given h allows for them too.
    pub other_goals: Vec<Node>,
    pub listing: Listing,
}

/// The ways along edges, from and to, in the order in which a file named them. Any others come after.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing(pub Vec<[Node; 2]>);

/// Only its effect on each node's neighbours counts, and the graph compares that.
impl PartialEq for Listing {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Listing {
    pub fn of(edges: &[Edge], is_directed: bool) -> Self {
        let ways = |&Edge { ends: [a, b], .. }: &Edge| {
            [[a, b], [b, a]]
                .into_iter()
                .take(2 - usize::from(is_directed))
        };
        Self(edges.iter().flat_map(ways).collect())
    }

    /// Nothing, if that is the order that they have.
    fn applied_to(&self, links: &[Vec<(Node, Cost)>]) -> Vec<Vec<(Node, Cost)>> {
        if self.0.is_empty() {
            return Vec::new();
        }
        let mut places: Vec<Vec<usize>> = links
            .iter()
            .map(|own| vec![usize::MAX; own.len()])
            .collect();
        for (place, &[from, to]) in self.0.iter().enumerate().rev() {
            if let Ok(nth) = links[from].binary_search_by_key(&to, |&(node, _)| node) {
                places[from][nth] = place;
            }
        }
        if places.iter().all(|own| own.is_sorted()) {
            return Vec::new();
        }
        let in_order = |(own, places): (&Vec<(Node, Cost)>, Vec<usize>)| {
            let mut placed = Vec::from_iter(places.into_iter().zip(own.iter().copied()));
            placed.sort_unstable();
            placed.into_iter().map(|(_, link)| link).collect()
        };
        links.iter().zip(places).map(in_order).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GivenH {
    /// It holds for no other.
    pub goal: Node,
    pub by_node: Vec<f64>,
}

/// A link between two waypoints, which runs both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub ends: [Node; 2],
    /// `None` means the edge's length.
    pub cost: Option<f64>,
}

impl Waypoints {
    /// Of two edges between the same nodes, the cheaper counts. An edge from a node to itself
    /// is dropped.
    ///
    /// # Panics
    /// If an edge ends at a node that does not exist.
    pub fn new(positions: Vec<Vec2>, edges: impl IntoIterator<Item = Edge>) -> Self {
        Self::labelled(positions, edges, false, Labels::default())
    }

    /// Where `is_directed`, each edge runs only from its first end to its second.
    pub(crate) fn labelled(
        positions: Vec<Vec2>,
        edges: impl IntoIterator<Item = Edge>,
        is_directed: bool,
        labels: Labels,
    ) -> Self {
        let mut links = vec![Vec::new(); positions.len()];
        let mut cost_per_pixel: f64 = 1.0;
        for Edge { ends: [a, b], cost } in edges {
            let length = match labels.is_schematic {
                true => Cost::ONE,
                false => length_between(positions[a], positions[b]),
            };
            let cost = cost.map_or(length, Cost::new);
            if length > Cost::ZERO {
                cost_per_pixel = cost_per_pixel.min(f64::from(cost) / f64::from(length));
            }
            if a != b {
                links[a].push((b, cost));
                links[b].extend((!is_directed).then_some((a, cost)));
            }
        }
        for neighbours in &mut links {
            neighbours.sort_unstable();
            neighbours.dedup_by_key(|&mut (node, _)| node);
        }
        let mut graph = Self {
            positions,
            islands: islands(&links),
            listed_links: labels.listing.applied_to(&links),
            links,
            cost_per_pixel,
            is_directed: false,
            labels,
            given_h_is: [true; 2],
        };
        graph.is_directed = is_directed && graph.has_a_one_way_edge();
        if let Some(given) = &graph.labels.given_h {
            let audit = Audit::of(&graph, given.goal, Strategy::default());
            graph.given_h_is = [audit.is_admissible(), audit.is_consistent()];
        }
        graph
    }

    fn has_a_one_way_edge(&self) -> bool {
        self.arcs()
            .any(|(a, b, cost)| self.edge_cost(b, a) != Some(cost))
    }

    /// Multiplies each edge's cost by the toll, of 1 or more, at the node that it leads to.
    pub(crate) fn with_tolls(mut self, toll: impl Fn(Vec2) -> u8) -> Self {
        let tolls: Vec<u8> = self.positions.iter().map(|&at| toll(at)).collect();
        if tolls.iter().any(|&toll| toll > 1) {
            for (to, cost) in self
                .links
                .iter_mut()
                .chain(&mut self.listed_links)
                .flatten()
            {
                *cost = *cost * usize::from(tolls[*to]);
            }
            self.is_directed = self.has_a_one_way_edge();
        }
        self
    }

    /// With every edge turned round, for a search that goes back from a goal.
    pub(crate) fn reversed(&self) -> Cow<'_, Self> {
        if !self.is_directed {
            return Cow::Borrowed(self);
        }
        let mut links = vec![Vec::new(); self.links.len()];
        self.arcs()
            .for_each(|(a, b, cost)| links[b].push((a, cost)));
        Cow::Owned(Self {
            links,
            listed_links: Vec::new(),
            ..self.clone()
        })
    }

    pub(crate) fn with_one_goal(mut self) -> Self {
        self.labels.other_goals.clear();
        self
    }

    /// Whether some node's neighbours were listed in another order than by index.
    pub(crate) fn has_its_own_order(&self) -> bool {
        !self.listed_links.is_empty()
    }

    /// A square lattice with straight and diagonal edges, numbered row by row.
    pub fn lattice(top_left: Vec2, columns: usize, rows: usize, spacing: f64) -> Self {
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let mut positions = Vec::new();
        let mut pairs = Vec::new();
        for (node, (column, row)) in cells.enumerate() {
            positions.push(top_left + Vec2::new(column as f64, row as f64) * spacing);
            if column > 0 {
                pairs.push([node - 1, node]);
            }
            if row > 0 {
                pairs.push([node - columns, node]);
            }
            if column > 0 && row > 0 {
                pairs.extend([[node - columns - 1, node], [node - columns, node - 1]]);
            }
        }
        let edges = pairs.into_iter().map(|ends| Edge { ends, cost: None });
        Self::new(positions, edges)
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    /// The node nearest to `point`. Ties go to the lowest index.
    pub fn nearest(&self, point: Vec2) -> Option<Node> {
        self.nearest_where(point, 0..self.positions.len(), |_| true)
    }

    /// The same, among those of `nodes` that pass `test`.
    pub(crate) fn nearest_where(
        &self,
        point: Vec2,
        nodes: impl Iterator<Item = Node>,
        test: impl Fn(Node) -> bool,
    ) -> Option<Node> {
        let mut best: Option<(Node, f64)> = None;
        for node in nodes {
            let at = self.positions[node];
            if matches!(best, Some((_, least)) if (at.y - point.y).abs() > least) {
                continue;
            }
            let distance = at.distance(point);
            if best.is_none_or(|(_, least)| distance < least - Vec2::NEGLIGIBLE) && test(node) {
                best = Some((node, distance));
            }
        }
        best.map(|(node, _)| node)
    }

    pub fn edge_cost(&self, from: Node, to: Node) -> Option<Cost> {
        let place = self.links[from].binary_search_by_key(&to, |&(node, _)| node);
        place.ok().map(|place| self.links[from][place].1)
    }

    /// For a graph whose edges all run both ways.
    pub(crate) fn are_connected(&self, a: Node, b: Node) -> bool {
        self.islands[a] == self.islands[b]
    }

    pub(crate) fn cost_per_pixel(&self) -> f64 {
        self.cost_per_pixel
    }

    /// Each way that can be gone, from and to.
    pub(crate) fn arcs(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        let links = self.links.iter().enumerate();
        links.flat_map(|(a, neighbours)| neighbours.iter().map(move |&(b, cost)| (a, b, cost)))
    }

    /// The same, but a way that is as expensive back again comes once, with its lower node first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (Node, Node, Cost)> {
        self.arcs()
            .filter(|&(a, b, _)| a < b || self.is_one_way(a, b))
    }

    /// Whether the way back is missing, or costs something else.
    pub(crate) fn is_one_way(&self, a: Node, b: Node) -> bool {
        self.is_directed && self.edge_cost(a, b) != self.edge_cost(b, a)
    }

    pub(crate) fn is_directed(&self) -> bool {
        self.is_directed
    }

    pub(crate) fn labels(&self) -> &Labels {
        &self.labels
    }

    /// Whether it has anything that a game's plain waypoints lack.
    pub(crate) fn is_labelled(&self) -> bool {
        self.is_directed || self.labels != Labels::default()
    }

    /// Whether h for this goal is given and, if so, whether it is admissible and consistent.
    pub(crate) fn given_h_is(&self, goal: Node) -> Option<[bool; 2]> {
        self.labels.h_for(goal).map(|_| self.given_h_is)
    }

    pub(crate) fn name(&self, node: Node) -> String {
        self.labels.name(node)
    }

    /// A name that matches exactly wins over one in another case.
    pub(crate) fn node_named(&self, name: &str) -> Option<Node> {
        let names = &self.labels.names;
        if names.is_empty() {
            return index_of(name).filter(|&node| node < self.positions.len());
        }
        let lower = name.to_lowercase();
        let mut alike = (0..names.len()).filter(|&node| names[node].to_lowercase() == lower);
        let exact = names.iter().position(|own| own == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }
}

impl Labels {
    pub fn name(&self, node: Node) -> String {
        self.names
            .get(node)
            .cloned()
            .unwrap_or_else(|| letters(node))
    }

    pub fn h_for(&self, goal: Node) -> Option<&[f64]> {
        let given = self.given_h.as_ref().filter(|given| given.goal == goal)?;
        Some(&given.by_node)
    }
}

pub(super) fn length_between(a: Vec2, b: Vec2) -> Cost {
    Cost::of_line(b.x - a.x, b.y - a.y)
}

fn islands(links: &[Vec<(Node, Cost)>]) -> Vec<Node> {
    let mut islands = vec![Node::MAX; links.len()];
    let mut waiting = Vec::new();
    for lowest in 0..links.len() {
        waiting.push(lowest);
        while let Some(node) = waiting.pop() {
            if islands[node] == Node::MAX {
                islands[node] = lowest;
                waiting.extend(links[node].iter().map(|&(neighbour, _)| neighbour));
            }
        }
    }
    islands
}

impl Graph for Waypoints {
    fn node_count(&self) -> usize {
        self.positions.len()
    }

    fn for_each_neighbour(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        for &(neighbour, cost) in &self.links[node] {
            visit(neighbour, cost);
        }
    }

    fn neighbour(&self, node: Node, nth: usize) -> Option<(Node, Cost)> {
        self.links[node].get(nth).copied()
    }

    fn listed_neighbours(&self, node: Node) -> Option<&[(Node, Cost)]> {
        self.listed_links.get(node).map(Vec::as_slice)
    }

    fn other_goals(&self) -> &[Node] {
        &self.labels.other_goals
    }

    fn estimates_all_goals(&self, goal: Node) -> bool {
        self.labels.h_for(goal).is_some()
    }

    fn offset(&self, from: Node, to: Node) -> Option<(f64, f64)> {
        let way = self.positions[to] - self.positions[from];
        (!self.labels.is_schematic).then(|| (way.x.abs(), way.y.abs()))
    }

    /// Unless h is given, the straight line at the cost of the cheapest edge.
    fn estimate(&self, from: Node, to: Node) -> Cost {
        match self.labels.h_for(to) {
            Some(given) => Cost::new(given[from]),
            None if self.labels.is_schematic => Cost::ZERO,
            None => {
                length_between(self.positions[from], self.positions[to]).scaled(self.cost_per_pixel)
            }
        }
    }
}
