//! A search as a student traces it: a row for each expansion.

mod picture;
mod rules;
mod variants;

use std::collections::BTreeSet;
use std::f64::consts::SQRT_2;
use std::ops::RangeInclusive;

use super::frontier::Frontier;
use super::narration::{number, why_not_next};
use super::{Map, Query, SearchScene};
use crate::formats::{Problem, Sheet, Trace, quoted};
use crate::kit::paint::Pen;
use crate::lab::by_hand::{
    ByHand, Entry, Instructions, MOST_ROWS, Names, Pick, Twist, Working, Written, at_most, is_not,
    too_many, written,
};
use crate::lab::{Content, Topic};
use crate::language::{sentences, t};
use crate::random::Random;
use crate::replay::StepRef;
use crate::search::{Audit, Cost, Graph, Node, OpenNode, Rank, Search, Step, Strategy, Verdict};
use crate::trace::NoTrace;

const MOST_NODES: usize = 10_000;

pub(super) struct SearchByHand {
    scene: SearchScene,
    query: Query,
    working: Working,
    trace: Sheet,
    expansions: Vec<Expansion>,
    finished: Search,
}

struct Expansion {
    entry: OpenNode,
    parent: Option<Node>,
    /// From the start to the node.
    route: Vec<Node>,
    /// As the window numbers it.
    step: u64,
    /// Whether another node was open too.
    had_rivals: bool,
}

impl SearchByHand {
    pub fn new(scene: &SearchScene) -> Result<Self, Problem> {
        let (query, strategy) = (scene.query(), scene.strategy);
        at_most(MOST_NODES, query.map.node_count(), "node")?;
        let (mut expansions, mut twists, mut step) = (Vec::new(), BTreeSet::new(), 1);
        let mut search = started(&query, strategy);
        let mut note = |seen: Step, search: &Search| {
            step += 1;
            twists.extend(twist_of(seen, search, &query.map));
            if let Step::Expand { node } = seen {
                expansions.push(Expansion {
                    entry: search.entry(&query.map, node),
                    parent: search.parent(node),
                    route: search.route_back_from(node).into_iter().rev().collect(),
                    step,
                    had_rivals: search
                        .open_list(&query.map)
                        .iter()
                        .any(|rival| rival.node != node),
                });
            }
        };
        while search.expand_next(&query.map, &mut note) {
            if search.expanded() >= MOST_ROWS {
                return Err(too_many("expansion"));
            }
        }
        twists.extend(twists_of_the_end(&query, &search));
        let columns = columns(&query, strategy);
        let mut trace = Trace::of_search(&query, strategy);
        while trace.advance() {}
        let row = |row: usize| trace.sheet.cells(row, &columns);
        Ok(Self {
            working: Working::new(
                &columns,
                (0..expansions.len()).map(row).collect(),
                "expansion",
                twists,
            ),
            scene: SearchScene {
                start: Some(query.start),
                goal: Some(query.goal),
                ..scene.clone()
            },
            query,
            trace: trace.sheet,
            expansions,
            finished: search,
        })
    }

    fn after(&self, expansions: usize) -> Search {
        let mut search = started(&self.query, self.scene.strategy);
        while search.expanded() < expansions && search.expand_next(&self.query.map, &mut NoTrace) {}
        search
    }

    fn node_written_as(&self, given: &str) -> Option<Node> {
        let all = self.names();
        let names = Names::of(&all);
        all.iter().position(|name| names.are_the_same(name, given))
    }

    /// A tree search may name its node, and that node's parent, by their paths.
    fn whole_path(&self, row: usize, column: &str) -> Option<String> {
        let route = &self.expansions.get(row)?.route[..];
        let path = match column {
            "node" => route,
            "parent" => route.split_last()?.1,
            _ => return None,
        };
        let words = self.query.map.path_in_words(path, usize::MAX);
        // Signs are not compared, so S→B would pass for a node called SB.
        let is_unmistakable = self.node_written_as(&words).is_none();
        (self.scene.strategy.keeps_paths() && is_unmistakable).then_some(words)
    }

    /// What the sheet's rounded numbers can add up to, in place of `answer`.
    fn worked(&self, answer: f64) -> RangeInclusive<f64> {
        if self.query.map.as_graph().is_some() {
            let edges = self
                .expansions
                .iter()
                .map(|own| own.route.len())
                .max()
                .unwrap_or(0);
            let drift = 0.005 * (edges as f64 + self.scene.strategy.weight);
            return answer - drift..=answer + drift;
        }
        // Each diagonal may have been taken as 1.4.
        let most = answer / SQRT_2;
        let is_all_of_them = |diagonals: &f64| {
            let straight = answer - diagonals * SQRT_2;
            (straight - straight.round()).abs() < 1e-5
        };
        let diagonals = (1..=most as u32 + 1).map(f64::from).find(is_all_of_them);
        answer - diagonals.unwrap_or(most) * (SQRT_2 - 1.4)..=answer
    }

    /// How the node that is taken next came by its g.
    fn route_to(&self, expansion: &Expansion) -> String {
        let (name, g) = (self.query.map.name(expansion.entry.node), expansion.entry.g);
        match expansion.parent {
            None => t!("mark-is-the-start", name),
            Some(parent) => t!(
                "mark-g-by-parent",
                name,
                g = number(g),
                parent = self.query.map.name(parent)
            ),
        }
    }
}

fn started(Query { map, start, goal }: &Query, strategy: Strategy) -> Search {
    let mut search = Search::with_strategy(map, *goal, strategy);
    search.add_start(map, *start, Cost::ZERO, &mut NoTrace);
    search
}

/// A grid's frontier is too long to copy out in each row, and can be kept on its picture.
fn columns(query: &Query, strategy: Strategy) -> Vec<&'static str> {
    let has_h = query.map.has_h(strategy, query.goal);
    let wanted = [
        ("node", true),
        ("g", true),
        ("h", has_h),
        ("f", has_h || strategy.algorithm.rank() == Rank::H),
        ("parent", true),
        ("frontier", query.map.as_graph().is_some()),
    ];
    wanted
        .into_iter()
        .filter_map(|(column, is_wanted)| is_wanted.then_some(column))
        .collect()
}

fn twist_of(step: Step, search: &Search, map: &Map) -> Option<Twist> {
    match step {
        Step::Expand { node } => {
            let (own, next) = (search.entry(map, node).f, search.open_list(map).first()?.f);
            (f64::from(next) - f64::from(own) < 0.02).then_some(if own == next {
                Twist::Tie
            } else {
                Twist::CloseCall
            })
        }
        Step::Neighbour {
            verdict: Verdict::Improved { .. },
            ..
        } => Some(Twist::Improved),
        Step::Neighbour {
            verdict: Verdict::Reopened { .. },
            ..
        } => Some(Twist::Reopened),
        Step::GoBack { .. } => Some(Twist::GoesBack),
        _ => None,
    }
}

fn twists_of_the_end(query: &Query, search: &Search) -> impl Iterator<Item = Twist> {
    let mut best = Search::with_strategy(
        &query.map,
        query.goal,
        query.map.surest_strategy(query.goal),
    );
    best.run_from(&query.map, query.start, &mut NoTrace);
    let audit = query
        .map
        .as_graph()
        .map(|graph| Audit::of(graph, query.goal, search.strategy()));
    [
        (Twist::Succeeds, search.cost().is_some()),
        (
            Twist::NotCheapest,
            search
                .cost()
                .zip(best.cost())
                .is_some_and(|(own, best)| own.is_clearly_above(best)),
        ),
        (
            Twist::Inadmissible,
            audit.as_ref().is_some_and(|audit| !audit.is_admissible()),
        ),
        (
            Twist::Inconsistent,
            audit.as_ref().is_some_and(|audit| !audit.is_consistent()),
        ),
    ]
    .into_iter()
    .filter_map(|(twist, is_so)| is_so.then_some(twist))
}

impl ByHand for SearchByHand {
    fn working(&self) -> &Working {
        &self.working
    }

    fn widest_table(&self) -> &Sheet {
        &self.trace
    }

    fn content(&self) -> Content {
        Content::from(self.scene.clone())
    }

    fn instructions(&self) -> Instructions {
        rules::instructions(self)
    }

    fn check_picture(&self) -> Result<(), Problem> {
        picture::check(&self.query.map)
    }

    fn picture_shape(&self) -> f32 {
        picture::shape(&self.query.map)
    }

    fn draw(&self, pen: &Pen, area: egui::Rect, is_key: bool) {
        picture::draw(pen, area, self, is_key);
    }

    fn names(&self) -> Vec<String> {
        let map = &self.query.map;
        (0..map.node_count()).map(|node| map.name(node)).collect()
    }

    fn other_names(&self, row: usize, column: &str, name: &str) -> Vec<String> {
        let Query { map, start, goal } = &self.query;
        let letters = [(*start, "S"), (*goal, "G")]
            .into_iter()
            .filter(|&(end, _)| map.as_graph().is_none() && map.name(end) == name)
            .map(|(_, letter)| letter.into());
        letters.chain(self.whole_path(row, column)).collect()
    }

    fn accepts(&self, _column: &str, answer: f64, given: Written) -> bool {
        given.stands_for(answer, || self.worked(answer))
    }

    fn frontier(&self, row: usize) -> Option<Vec<Vec<Entry>>> {
        let (map, search) = (&self.query.map, self.after(row + 1));
        let entry = |nodes: &[Node], f: Option<Cost>| {
            (map.path_in_words(nodes, usize::MAX), f.map(f64::from))
        };
        let entries = |frontier: Frontier| {
            Some(match frontier {
                Frontier::Open(open) => open
                    .iter()
                    .map(|&(node, f)| entry(&[node], Some(f)))
                    .collect(),
                Frontier::Paths(paths) => paths
                    .iter()
                    .map(|(nodes, f)| entry(nodes, Some(*f)))
                    .collect(),
                Frontier::Stack(stack) => stack.iter().map(|&node| entry(&[node], None)).collect(),
                Frontier::TooLong(_) => return None,
            })
        };
        let mut ways = vec![
            Frontier::of(map, &search),
            Frontier::with_whole_paths(map, &search),
        ];
        ways.dedup();
        ways.into_iter().map(entries).collect()
    }

    fn why_not(&self, key: &Sheet, row: usize, column: &str, given: &str) -> Option<String> {
        let map = &self.query.map;
        let own @ &Expansion { entry, .. } = self.expansions.get(row)?;
        let node = entry.node;
        let (search, name) = (self.after(row), map.name(node));
        let instead = is_not(column, given);
        Some(match column {
            "node" => match self.node_written_as(given) {
                Some(other) => sentences([
                    t!("mark-next-node", name),
                    why_not_next(map, &search, node, other),
                ]),
                None if given.is_empty() => sentences([t!("mark-next-node", name), instead]),
                None if let Some(name) = self.whole_path(row, column) => {
                    sentences([t!("mark-next-node", name), instead])
                }
                None => t!("mark-no-such-node", given = quoted(given), name),
            },
            "g" | "parent" => sentences([self.route_to(own), instead]),
            "h" | "f" => {
                let [g, h, f] = [entry.g, entry.h, entry.f].map(number);
                sentences([t!("mark-f-from-g-and-h", name, g, h, f), instead])
            }
            "frontier" => {
                let is_a_stack =
                    matches!(Frontier::of(map, &self.after(row + 1)), Frontier::Stack(_));
                let list = written(key.cell(row, column)?);
                let right = match list.is_empty() {
                    true => t!("mark-frontier-empty", name, is_a_stack),
                    false => t!("mark-frontier", name, is_a_stack, list),
                };
                sentences([right, instead])
            }
            _ => return None,
        })
    }

    fn picks(&self) -> Vec<Pick> {
        let is_best_first = self.scene.strategy.algorithm.is_best_first();
        let pick = |[last, next]: &[Expansion; 2]| {
            (next.had_rivals || !is_best_first && next.parent.is_some()).then_some(Pick {
                frame: 0,
                from: StepRef::Number(last.step),
                until: is_best_first.then_some(StepRef::Number(next.step - 1)),
                topic: Topic::Next,
                hint: rules::hint(&self.query.map, self.scene.strategy),
            })
        };
        self.expansions.array_windows().filter_map(pick).collect()
    }

    fn hint(&self, pick: &Pick) -> String {
        if self.scene.strategy.algorithm.is_best_first() {
            return pick.hint.text().into();
        }
        let is_before = |own: &&Expansion| StepRef::Number(own.step) != pick.from;
        let search = self.after(self.expansions.iter().take_while(is_before).count());
        let last = self
            .expansions
            .get(search.expanded())
            .map(|own| own.entry.node);
        let on_the_way = search.stack().chain(last);
        let order = rules::order_to_try(
            &self.query.map,
            self.scene.strategy,
            BTreeSet::from_iter(on_the_way),
        );
        sentences([pick.hint.text().into()].into_iter().chain(order))
    }

    fn first_variant(&self) -> Content {
        Content::from(variants::first(self))
    }

    fn vary(&self, variant: &Content, random: &mut Random) -> Content {
        match variant.get() {
            Some(scene) => variants::vary(self, scene, random).into(),
            None => variant.clone(),
        }
    }
}
