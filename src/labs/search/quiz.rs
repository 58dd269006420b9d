//! The facts that a slide can quote from a search, and the questions that it can ask.

use super::lab::SearchLab;
use super::map::Map;
use super::narration::{self, number, title};
use super::steps::check_limit;
use crate::formats::{Problem, from_key, key_of};
use crate::geometry::{Rect, Vec2};
use crate::kit::words::{grouped, rounded};
use crate::lab::{Question, Quiz, Topic, YES_OR_NO, among, least};
use crate::language::{Phrase, phrase, sentences, t};
use crate::replay::{Moment, Steps};
use crate::search::{
    Algorithm, Cost, Graph, Node, OpenNode, Search, Status, Step, Strategy, Verdict,
};
use crate::trace::NoTrace;

const MOST_NODES_PICKED_FROM: usize = 10_000;

fn moments(steps: [u64; 2]) -> [Moment; 2] {
    steps.map(|step| Moment { frame: 0, step })
}

fn place(map: &Map, node: Node) -> Rect {
    let dot = Rect::new(map.position(node), Vec2::ZERO);
    dot.grown(if matches!(map, Map::Grid(_)) {
        0.5
    } else {
        36.0
    })
}

fn as_a_slide_names(map: &Map, node: Node) -> String {
    match map {
        Map::Grid(grid) => format!("{},{}", grid.cell(node).0, grid.cell(node).1),
        Map::Waypoints(graph) => graph.name(node),
    }
}

/// A node that has its name on it needs no ring.
fn subject(map: &Map, node: Node) -> Option<Rect> {
    map.as_graph()
        .is_none_or(|graph| !graph.is_labelled())
        .then(|| place(map, node))
}

impl Quiz for SearchLab {
    fn fact(&mut self, name: &str, step: u64) -> Option<String> {
        let map = self.panes.race.query.map.clone();
        let (whose, name) = name
            .split_once('.')
            .map_or((None, name), |(a, b)| (Some(a), b));
        if let Some(strategy) = whose.and_then(|whose| self.strategy_named(whose)) {
            return total(&self.whole_search(strategy).ok()?, name);
        }
        let moment = self.panes.race.lead().recording.moment(step);
        let (search, subject) = match moment.step {
            Step::Start { node } | Step::Expand { node } => (&moment.search, Some(node)),
            Step::Neighbour { neighbour, .. } => (&moment.search, Some(neighbour)),
            _ => (&moment.search, None),
        };
        let node = whose.map_or(subject, |name| map.node_named(name));
        if let Some((from, to)) = whose
            .filter(|_| node.is_none())
            .and_then(|ends| ends.split_once('-'))
        {
            let (from, to) = map.node_named(from).zip(map.node_named(to))?;
            let cost = map.cost_of_move(from, to)?;
            return match name {
                "move" => Some(number(cost)),
                "drop" => {
                    let [before, after] =
                        [from, to].map(|end| f64::from(search.entry(&map, end).h));
                    Some(rounded(before - after, 2))
                }
                "g" if search.status(from) != Status::Unseen => Some(number(search.g(from) + cost)),
                _ => None,
            };
        }
        let reached = node.filter(|&node| search.status(node) != Status::Unseen);
        match (name, moment.step) {
            ("node", _) => Some(map.name(node?)),
            ("parent", _) => Some(map.name(search.parent(node?)?)),
            ("g", _) => Some(number(search.g(reached?))),
            ("h", _) => Some(number(search.entry(&map, node?).h)),
            ("f", _) => Some(number(search.entry(&map, reached?).f)),
            (
                "old_g",
                Step::Neighbour {
                    verdict: Verdict::Improved { old_g } | Verdict::Reopened { old_g },
                    ..
                },
            ) => Some(number(old_g)),
            _ => total(search, name).filter(|_| whose.is_none()),
        }
    }

    fn place_of(&mut self, name: &str) -> Option<Rect> {
        let query = &self.panes.race.query;
        let node = match name {
            "start" => query.start,
            "goal" => query.goal,
            _ => query.map.node_named(name)?,
        };
        Some(place(&query.map, node))
    }

    fn name_at(&mut self, at: Vec2) -> Option<String> {
        let map = &self.panes.race.query.map;
        let node = match map {
            Map::Grid(_) => map.node_named(&format!("{},{}", at.x.floor(), at.y.floor()))?,
            Map::Waypoints(graph) => graph.nearest(at)?,
        };
        Some(as_a_slide_names(map, node))
    }

    fn facts(&self) -> &'static [(&'static str, Phrase)] {
        &[
            ("node", phrase!("fact-search-node")),
            ("g", phrase!("fact-search-g")),
            ("h", phrase!("fact-search-h")),
            ("f", phrase!("fact-search-f")),
            ("parent", phrase!("fact-search-parent")),
            ("old_g", phrase!("fact-search-old-g")),
            ("expanded", phrase!("fact-search-expanded")),
            ("open", phrase!("fact-search-open")),
            ("all.expanded", phrase!("fact-search-all-expanded")),
            ("all.cost", phrase!("fact-search-all-cost")),
            ("greedy.cost", phrase!("fact-search-greedy-cost")),
            ("best.cost", phrase!("fact-search-best-cost")),
            ("astar.expanded", phrase!("fact-search-astar-expanded")),
            (
                "dijkstra.expanded",
                phrase!("fact-search-dijkstra-expanded"),
            ),
            ("greedy.expanded", phrase!("fact-search-greedy-expanded")),
        ]
    }

    fn ask(&mut self, topic: Topic, step: u64) -> Result<Question, Problem> {
        let is_best_first = self.panes.race.lead().strategy.algorithm.is_best_first();
        match topic {
            Topic::Next if !is_best_first => self.ask_which_is_visited_next(step),
            Topic::F | Topic::Improve if !is_best_first => {
                Err(Problem::new(t!("search-unasked-depth-first")))
            }
            Topic::Next => self.ask_which_is_next(step),
            Topic::F => self.ask_for_f(step),
            Topic::Improve => self.ask_if_improved(step),
            Topic::Cheapest => self.ask_if_cheapest(),
            Topic::Consistent => self.ask_if_consistent(step),
            _ => self.ask_which_expands_fewest(),
        }
    }
}

fn total(search: &Search, name: &str) -> Option<String> {
    match name {
        "expanded" => Some(grouped(search.expanded() as u64)),
        "open" => Some(grouped(search.open_count() as u64)),
        "cost" => search.cost().map(number),
        _ => None,
    }
}

impl SearchLab {
    /// `all` is the chosen search, `best` finds a cheapest path, and the rest are the names of searches.
    fn strategy_named(&self, name: &str) -> Option<Strategy> {
        match name {
            "all" => Some(self.model.strategy()),
            "best" => Some(
                self.panes
                    .race
                    .query
                    .map
                    .surest_strategy(self.panes.race.query.goal),
            ),
            _ => Some(Strategy {
                weight: 1.0,
                ..self.model.strategy().with_algorithm(from_key(name)?)
            }),
        }
    }

    fn whole_search(&self, strategy: Strategy) -> Result<Search, Problem> {
        let query = &self.panes.race.query;
        let mut search = Search::with_strategy(&query.map, query.goal, strategy);
        search.run_from(&query.map, query.start, &mut NoTrace);
        check_limit(&search).map(|()| search)
    }

    fn ask_which_is_next(&mut self, after: u64) -> Result<Question, Problem> {
        let map = self.panes.race.query.map.clone();
        let recording = &mut self.panes.race.lead().recording;
        let step = recording.next("expand", after)?;
        let mut open = recording.moment(step - 1).search.open_list(&map);
        // In a tree search, several paths may end at one node.
        let mut seen = std::collections::BTreeSet::new();
        open.retain(|entry| seen.insert(entry.node));
        if open.len() < 2 {
            return Err(Problem::new(t!("search-unasked-one-open")));
        }
        // The node that looks nearest to the goal is the tempting wrong answer.
        let nearest = (1..open.len())
            .min_by_key(|&rank| open[rank].h)
            .unwrap_or(1);
        open[1..=nearest].rotate_right(1);
        let nodes = open.iter().take(4).map(|entry| entry.node).collect();
        self.ask_among(nodes, [step - 1, step])
    }

    /// The wrong choices are the other unvisited neighbours of the nodes on the stack.
    fn ask_which_is_visited_next(&mut self, after: u64) -> Result<Question, Problem> {
        let map = self.panes.race.query.map.clone();
        let recording = &mut self.panes.race.lead().recording;
        let (chosen, asked_at) = (recording.next("add", after)?, after.max(1));
        let Step::Neighbour { neighbour, .. } = recording.moment(chosen).step else {
            return Err(Problem::new(t!("search-unasked-no-visit")));
        };
        let ends_the_round = recording
            .next("round", after)
            .is_ok_and(|round| round < chosen);
        let (search, mut nodes) = (&recording.moment(asked_at).search, vec![neighbour]);
        for node in search.stack().rev().take(20) {
            map.for_each_neighbour(node, |other, _| {
                if nodes.len() < 4 && !nodes.contains(&other) && search.why_not_to(other).is_none()
                {
                    nodes.push(other);
                }
            });
        }
        if nodes.len() < 2 || search.open_count() > 0 || ends_the_round {
            return Err(Problem::new(t!("search-unasked-one-way")));
        }
        let mut question = self.ask_among(nodes, [asked_at, chosen + 1])?;
        question.reason =
            narration::of_step(&map, self.panes.race.lead().recording.moment(chosen)).into();
        Ok(question)
    }

    fn ask_if_consistent(&mut self, step: u64) -> Result<Question, Problem> {
        let audit =
            (self.panes.race.audit.as_ref()).ok_or(Problem::new(t!("search-unasked-no-h")))?;
        let (verdict, proof) = narration::verdict_on_h(&self.panes.race.query.map, audit);
        let choices = [t!("search-choice-yes"), t!("search-choice-inconsistent")];
        let question = Question::new(
            t!("search-ask-consistent"),
            choices,
            usize::from(!audit.is_consistent()),
            t!("search-h-verdict", verdict, proof),
            moments([step; 2]),
        );
        Ok(question.named(YES_OR_NO))
    }

    /// Which of `nodes` is expanded at the second of the two steps?
    fn ask_among(
        &mut self,
        mut nodes: Vec<Node>,
        [asked_at, step]: [u64; 2],
    ) -> Result<Question, Problem> {
        let map = self.panes.race.query.map.clone();
        let recording = &mut self.panes.race.lead().recording;
        nodes.sort_unstable();
        let moment = recording.moment(step);
        let answer = nodes
            .iter()
            .position(|&node| moment.step == Step::Expand { node });
        let mut question = Question::new(
            t!("search-ask-next"),
            nodes.iter().map(|&node| map.name(node)),
            answer.ok_or(Problem::new(t!("search-unasked-next-not-open")))?,
            narration::of_step(&map, moment),
            moments([asked_at, step]),
        );
        let (before, next) = (&recording.moment(step - 1).search, nodes[question.answer]);
        let why_not = |other: Node| {
            (other != next).then(|| narration::why_not_next(&map, before, next, other))
        };
        question = question.explaining(|choice| why_not(nodes[choice]));
        let picked_from =
            (0..map.node_count()).filter(|_| map.node_count() <= MOST_NODES_PICKED_FROM);
        question.on_stage = picked_from
            .map(|node| (as_a_slide_names(&map, node), why_not(node)))
            .collect();
        let are_short = nodes
            .iter()
            .all(|&node| map.name(node).chars().count() <= 2);
        for (choice, &node) in question.choices.iter_mut().zip(&nodes) {
            match map {
                Map::Grid(_) => {
                    (choice.place, choice.is_on_stage) = (Some(place(&map, node)), true)
                }
                Map::Waypoints(_) if are_short => {
                    choice.name_after(map.name(node));
                    choice.text = t!("search-choice-node", node = map.name(node));
                }
                Map::Waypoints(_) => {}
            }
        }
        Ok(question)
    }

    fn ask_for_f(&mut self, after: u64) -> Result<Question, Problem> {
        let map = self.panes.race.query.map.clone();
        let recording = &mut self.panes.race.lead().recording;
        let step = recording.next("add", after)?;
        let moment = recording.moment(step);
        let Step::Neighbour {
            node,
            neighbour,
            move_cost,
            ..
        } = moment.step
        else {
            return Err(Problem::new(t!("search-unasked-none-opened")));
        };
        let g = moment.search.g(node);
        let OpenNode { f, h, .. } = moment.search.entry(&map, neighbour);
        // Each forgets a part of the sum, adds one too many, or takes a diagonal for a straight move.
        let mut slips = [
            g + h,
            g + Cost::ONE + h,
            f + Cost::ONE,
            f + move_cost + Cost::ONE,
            h,
        ];
        // Otherwise the right answer would always stand in the same place.
        slips.rotate_left(neighbour % 3);
        let (numbers, answer) = among(f.into(), slips.map(f64::from), |a, b| (a - b).abs() < 0.02);
        let prompt = t!("search-ask-f", to = map.name(neighbour), h = number(h));
        let choices = numbers.iter().map(|&value| rounded(value, 2));
        let reason = narration::of_step(&map, moment).detail;
        let why_not = |choice: usize| {
            let is = |slip: Cost| (f64::from(slip) - numbers[choice]).abs() < 0.02;
            let (picked, cost) = (rounded(numbers[choice], 2), number(move_cost));
            let slip = match () {
                () if is(h) => t!("search-slip-h-alone", picked),
                () if is(g + h) => t!("search-slip-no-move", picked, cost),
                () if is(g + Cost::ONE + h) => t!("search-slip-move-as-one", picked, cost),
                () => {
                    let excess = rounded(numbers[choice] - f64::from(f), 2);
                    t!("search-slip-too-much", picked, excess)
                }
            };
            (moment.search.strategy().algorithm == Algorithm::Astar)
                .then(|| sentences([&slip, &reason]))
        };
        let question = Question::new(prompt, choices, answer, &reason, moments([step - 1, step]));
        Ok(question.explaining(why_not).about(subject(&map, neighbour)))
    }

    fn ask_if_improved(&mut self, after: u64) -> Result<Question, Problem> {
        let map = self.panes.race.query.map.clone();
        let recording = &mut self.panes.race.lead().recording;
        let offers = ["improve", "keep"]
            .into_iter()
            .filter_map(|name| recording.next(name, after).ok());
        let none = || Problem::new(t!("search-unasked-no-offer"));
        let step = offers.min().ok_or_else(none)?;
        let moment = recording.moment(step);
        let Step::Neighbour {
            node,
            neighbour,
            verdict,
            ..
        } = moment.step
        else {
            return Err(none());
        };
        let question = Question::new(
            t!(
                "search-ask-improve",
                from = map.name(node),
                to = map.name(neighbour)
            ),
            [t!("search-choice-cheaper"), t!("search-choice-stays")],
            usize::from(verdict == Verdict::NoCheaper),
            narration::of_step(&map, moment),
            moments([step - 1, step]),
        )
        .named(YES_OR_NO);
        Ok(question.about(subject(&map, neighbour)))
    }

    fn ask_if_cheapest(&mut self) -> Result<Question, Problem> {
        let own = self.whole_search(self.model.strategy())?;
        let costs = own.cost().zip(
            self.whole_search(
                self.panes
                    .race
                    .query
                    .map
                    .surest_strategy(self.panes.race.query.goal),
            )?
            .cost(),
        );
        let (found, best) = costs.ok_or(Problem::new(t!("search-unasked-no-path")))?;
        Ok(Question::new(
            t!("search-ask-cheapest", search = title(self.model.strategy())),
            [t!("search-choice-yes"), t!("search-choice-no")],
            usize::from(found.is_clearly_above(best)),
            narration::against_the_best(&own, found, best),
            moments([1, self.panes.race.lead().recording.outline().steps]),
        )
        .named(YES_OR_NO))
    }

    fn ask_which_expands_fewest(&mut self) -> Result<Question, Problem> {
        let strategies: Vec<Strategy> = self
            .panes
            .race
            .runners
            .iter()
            .map(|runner| runner.strategy)
            .collect();
        if strategies.len() < 2 {
            return Err(Problem::new(t!("search-unasked-one-search")));
        }
        let expanded = |&strategy: &Strategy| Ok(self.whole_search(strategy)?.expanded() as u64);
        let counts = strategies.iter().map(expanded);
        let counts: Vec<u64> = counts.collect::<Result<_, Problem>>()?;
        let told = |(&strategy, &count): (&Strategy, &u64)| {
            t!("search-expands", search = title(strategy), count)
        };
        let reason = sentences(strategies.iter().zip(&counts).map(told));
        let name = |strategy: &Strategy| {
            if strategy.is_weighted() {
                "weighted".into()
            } else {
                key_of(strategy.algorithm)
            }
        };
        let names: Vec<String> = strategies.iter().map(name).chain(["tie".into()]).collect();
        Ok(Question::new(
            t!("search-ask-fewest"),
            strategies
                .into_iter()
                .map(title)
                .chain([t!("search-choice-tie").into()]),
            least(&counts),
            reason,
            moments([1, self.panes.race.lead().recording.outline().steps]),
        )
        .named(names))
    }
}
