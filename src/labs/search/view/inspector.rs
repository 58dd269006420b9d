//! The fields for the node or the edge that was picked: its name and h, or its cost and direction.

use egui::Ui;

use crate::formats::graph_table::{COST, node_name};
use crate::formats::{Problem, quoted};
use crate::kit::widgets::{self, TextField, typed_number};
use crate::labs::search::steps::Query;
use crate::language::t;
use crate::search::{Cost, GivenH, Graph, Node, Sketch, Waypoints};

/// All edges together may cost no more than a file takes.
const MOST_TYPED: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picked {
    Node(Node),
    Edge([Node; 2]),
    /// One way of an edge, whose cost is typed alone.
    Way([Node; 2]),
}

#[derive(Default)]
pub(super) struct Inspector {
    pub picked: Option<Picked>,
    takes_focus: bool,
    /// Whether the picked edge's two ways share one cost. It holds still while that is typed.
    shares_its_cost: bool,
}

fn read_cost(text: &str) -> Result<f64, Problem> {
    let value = typed_number(text).filter(|value| COST.contains(value) && *value <= MOST_TYPED);
    value.ok_or(Problem::new(t!("search-type-a-cost")))
}

fn in_full(cost: Cost) -> String {
    ((f64::from(cost) * 1e6).round() / 1e6).to_string()
}

impl Inspector {
    pub fn pick(&mut self, picked: Option<Picked>, takes_focus: bool) {
        (self.picked, self.takes_focus) = (picked, takes_focus);
    }

    /// Returns the graph without what was picked, if the user has asked for that.
    pub fn show(&mut self, ui: &mut Ui, graph: &Waypoints, query: &mut Query) -> Option<Sketch> {
        let takes_focus = std::mem::take(&mut self.takes_focus);
        let exists = |node: Node| node < graph.node_count();
        self.picked = match self.picked {
            Some(Picked::Node(node)) if exists(node) => Some(Picked::Node(node_fields(
                ui,
                graph,
                node,
                query,
                takes_focus,
            ))),
            Some(picked @ (Picked::Edge(ends) | Picked::Way(ends)))
                if ends.into_iter().all(exists) =>
            {
                if takes_focus || !ui.ctx().text_edit_focused() {
                    self.shares_its_cost =
                        picked == Picked::Edge(ends) && !graph.is_one_way(ends[0], ends[1]);
                }
                edge_fields(ui, graph, ends, query, [takes_focus, self.shares_its_cost]).map(
                    |now| {
                        if now == ends {
                            picked
                        } else {
                            Picked::Edge(now)
                        }
                    },
                )
            }
            _ => None,
        };
        let picked = self
            .picked
            .take_if(|_| widgets::wide_button(ui, t!("search-delete-it")))?;
        let mut sketch = Sketch::of(query.map.as_graph()?);
        match picked {
            Picked::Node(node) => sketch.remove_node(node),
            Picked::Edge(ends) | Picked::Way(ends) => sketch.set_ways(ends, [None; 2]),
        }
        Some(sketch)
    }
}

/// Returns the node's number, which a new name may change.
fn node_fields(
    ui: &mut Ui,
    graph: &Waypoints,
    node: Node,
    query: &mut Query,
    takes_focus: bool,
) -> Node {
    let goal = query.goal;
    widgets::heading(ui, t!("search-this-node"));
    let name = TextField {
        name: t!("search-name"),
        value: graph.name(node),
        takes_focus,
    }
    .show(ui, |text| {
        let name = node_name(text)?;
        match (0..graph.node_count()).any(|other| other != node && graph.name(other) == name) {
            true => Err(Problem::new(t!("search-name-taken", name = quoted(&name)))),
            false => Ok(name),
        }
    });
    if let Some(other) = graph
        .labels()
        .given_h
        .as_ref()
        .map(|given| given.goal)
        .filter(|&other| other != goal)
    {
        widgets::hint(ui, &t!("search-h-given-for", goal = graph.name(other)));
        if widgets::wide_button(ui, t!("search-use-it-for-this-goal")) {
            query.edit_graph(|sketch| {
                sketch
                    .labels
                    .given_h
                    .iter_mut()
                    .for_each(|given| given.goal = goal)
            });
        }
    } else if let Some(h) = (TextField {
        name: t!("search-its-h"),
        value: in_full(graph.estimate(node, goal)),
        takes_focus: false,
    })
    .show(ui, |text| {
        if ["inf", "∞"].contains(&text.trim()) {
            Ok(f64::INFINITY)
        } else {
            read_cost(text)
        }
    }) {
        // The other nodes keep the h that they show now.
        let mut by_node: Vec<f64> = match graph.labels().h_for(goal) {
            Some(given) => given.to_vec(),
            None => (0..graph.node_count())
                .map(|node| f64::from(graph.estimate(node, goal)).floor())
                .collect(),
        };
        by_node[node] = h;
        query.edit_graph(|sketch| sketch.labels.given_h = Some(GivenH { goal, by_node }));
    }
    let mut is_a_goal = graph.other_goals().contains(&node);
    if node != goal {
        widgets::switch(ui, t!("search-also-a-goal"), &mut is_a_goal);
        let mut goals = Vec::from_iter(
            graph
                .other_goals()
                .iter()
                .copied()
                .filter(|&other| other != node || is_a_goal),
        );
        goals.extend((is_a_goal && !goals.contains(&node)).then_some(node));
        query.map.set_other_goals(goals);
    }
    name.map_or(node, |name| query.rename(node, name))
}

/// Returns the edge's ends in the way that it now runs, or `None` if it is gone.
fn edge_fields(
    ui: &mut Ui,
    graph: &Waypoints,
    [a, b]: [Node; 2],
    query: &mut Query,
    [takes_focus, shares_its_cost]: [bool; 2],
) -> Option<[Node; 2]> {
    let [from, to] = if graph.edge_cost(a, b).is_some() {
        [a, b]
    } else {
        [b, a]
    };
    let (cost, back) = (graph.edge_cost(from, to)?, graph.edge_cost(to, from));
    widgets::heading(ui, t!("search-this-edge"));
    widgets::hint(
        ui,
        &t!(
            "search-edge-ends",
            from = graph.name(from),
            to = graph.name(to)
        ),
    );
    let typed = TextField {
        name: t!("search-cost"),
        value: in_full(cost),
        takes_focus,
    }
    .show(ui, read_cost);
    let mut costs = [Some(cost), back].map(|cost| cost.map(f64::from));
    if typed.is_some() {
        costs = [typed, if shares_its_cost { typed } else { costs[1] }];
    }
    if let Some(back) = back {
        let field = TextField {
            name: t!("search-cost-back"),
            value: in_full(back),
            takes_focus: false,
        };
        costs[1] = field.show(ui, read_cost).or(costs[1]);
    }
    let mut runs_back = back.is_some();
    if widgets::switch(ui, t!("search-both-ways"), &mut runs_back) {
        costs[1] = costs[0].filter(|_| runs_back);
    }
    let is_turned = back.is_none() && widgets::wide_button(ui, t!("search-turn-it-round"));
    if is_turned {
        costs.reverse();
    }
    if costs != [Some(cost), back].map(|cost| cost.map(f64::from)) {
        query.edit_graph(|sketch| sketch.set_ways([from, to], costs));
    }
    Some(if is_turned { [to, from] } else { [from, to] })
}
