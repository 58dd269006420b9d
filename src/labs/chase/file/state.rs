//! The `[state]` of a chase scene: one frame after the target has moved, and before any monster has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::released;
use crate::chase::{Footing, Input, Level, Line, Monster, Policy, State, Totals, Waypoint};
use crate::formats::{Problem, is_default, node, point, within};
use crate::geometry::Vec2;
use crate::labs::chase::notes::Notes;
use crate::labs::chase::steps::ObservedChase;
use crate::language::t;
use crate::search::Node;
use crate::trace::LineCounts;

type Pair = [f64; 2];

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChaseStateTable {
    /// The frames played before this one.
    frame: u64,
    target: Pair,
    /// The frame at which the target set out on its route, unless it has left it.
    route_began: Option<u64>,
    /// One for each policy, and then the crowd.
    monsters: Vec<MonsterTable>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MonsterTable {
    /// A monster of the crowd names none.
    policy: Option<Policy>,
    state: State,
    at: Pair,
    /// The node that it stands on, or the ends of its edge.
    on: Vec<Node>,
    heading: Option<Pair>,
    /// The nodes left to walk, and then the place where the path ends.
    path: Vec<Node>,
    path_end: Option<Pair>,
    repathed_at: Option<i64>,
    locked_until: Option<Node>,
    seen_at: Option<u64>,
    goals_picked: u64,
    turned: Vec<bool>,
    turned_to: Option<Pair>,
    #[serde(skip_serializing_if = "is_default")]
    caught: bool,
    totals: Totals,
    notes: Option<NotesTable>,
}

/// What the screen shows of a monster's past.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct NotesTable {
    lines: Option<LinesTable>,
    /// While patrolling, stalking and charging.
    searches: [u64; 3],
    reversals: Vec<Pair>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a table of counts by the names of lines")]
enum LinesTable {
    ByName(BTreeMap<Line, u64>),
    AsReleased([u64; released::LINE_COUNTS]),
}

impl LinesTable {
    fn of(counts: &LineCounts) -> Self {
        let lines = Line::ALL.into_iter();
        Self::ByName(
            lines
                .map(|line| (line, counts.of(line)))
                .filter(|&(_, count)| count > 0)
                .collect(),
        )
    }

    fn counts(self) -> LineCounts {
        let by_name = match self {
            Self::ByName(by_name) => by_name,
            Self::AsReleased(counts) => released::LINES.into_iter().zip(counts).collect(),
        };
        let mut counts = LineCounts::default();
        by_name
            .into_iter()
            .for_each(|(line, count)| counts.set(line, count));
        counts
    }
}

fn pair(Vec2 { x, y }: Vec2) -> Pair {
    [x, y]
}

fn count(key: &str, count: u64) -> Result<u64, Problem> {
    within(key, count as f64, 0.0..=1e15).map(|_| count)
}

impl ChaseStateTable {
    pub fn of(observed: &ObservedChase) -> Self {
        let (chase, notes) = (&observed.chase, observed.leads());
        let table = |(index, monster)| MonsterTable::of(monster, notes.get(index));
        Self {
            frame: chase.ticks(),
            target: pair(chase.target()),
            route_began: chase.route_began(),
            monsters: chase.monsters().iter().enumerate().map(table).collect(),
        }
    }

    /// A policy that is newer than the file only borrowed the first monster, so it has no say.
    pub fn agrees_with(&self, replayed: &Self) -> bool {
        let is_borrowed = |own: &MonsterTable| {
            own.policy
                .is_some_and(|policy| !released::POLICIES.contains(&policy))
                && (own.at, own.totals) == (self.monsters[0].at, self.monsters[0].totals)
        };
        let mut pairs = self.monsters.iter().zip(&replayed.monsters);
        (
            self.frame,
            self.target,
            self.route_began,
            self.monsters.len(),
        ) == (
            replayed.frame,
            replayed.target,
            replayed.route_began,
            replayed.monsters.len(),
        ) && pairs.all(|(own, other)| own == other || is_borrowed(own))
    }

    pub fn check(self, level: &Level, input: &Input) -> Result<ObservedChase, Problem> {
        let frame = count("frame", self.frame)?;
        let extras = input.crowd.extras;
        within(
            t!("scene-file-number-of-monsters"),
            self.monsters.len() as f64,
            (extras + 1) as f64..=(extras + Policy::ALL.len()) as f64,
        )?;
        let (leads, crowd) = self.monsters.split_at(self.monsters.len() - extras);
        // A policy that is newer than the file starts where the first monster is.
        let place_of = |policy: Policy| {
            let is_it = |&place: &usize| {
                leads[place]
                    .policy
                    .or(released::POLICIES.get(place).copied())
                    == Some(policy)
            };
            (0..leads.len()).find(is_it).unwrap_or(0)
        };
        let places = Policy::ALL
            .map(place_of)
            .into_iter()
            .chain(leads.len()..leads.len() + crowd.len());
        let began = self.route_began.unwrap_or(0) as f64;
        within("route_began", began, 0.0..=frame as f64)?;
        let mut observed = ObservedChase::new(level);
        let mut monsters = Vec::new();
        for (index, place) in places.enumerate() {
            let table = self.monsters[place].clone();
            let policy = *Policy::ALL.get(index).unwrap_or(&input.crowd.policy);
            let checked = table.check(
                policy,
                level,
                frame,
                observed.notes[..Policy::ALL.len()].get_mut(index),
            );
            monsters.push(checked.map_err(|problem| problem.at(format!("monsters[{place}]")))?);
        }
        let target = point("target", self.target[0], self.target[1])?;
        (observed.chase).resume(frame, (target, self.route_began), monsters, input);
        Ok(observed)
    }
}

impl MonsterTable {
    fn of(monster: &Monster, notes: Option<&Notes>) -> Self {
        let end = monster.path.back().filter(|end| end.node.is_none());
        Self {
            policy: notes.map(|_| monster.policy),
            state: monster.state,
            at: pair(monster.position),
            on: match monster.footing {
                Footing::Node(node) => vec![node],
                Footing::Edge(ends) => ends.to_vec(),
                Footing::OffGraph => Vec::new(),
            },
            heading: monster.heading.map(pair),
            path: monster.path.iter().filter_map(|stop| stop.node).collect(),
            path_end: end.map(|end| pair(end.position)),
            repathed_at: monster.repathed_at,
            locked_until: monster.locked_until,
            seen_at: monster.seen_at,
            goals_picked: monster.goals_picked,
            turned: monster.turned.iter().copied().collect(),
            turned_to: monster.turned_to.map(pair),
            caught: monster.caught,
            totals: monster.totals,
            notes: notes.map(|notes| NotesTable {
                lines: Some(LinesTable::of(&notes.lines)),
                searches: notes.searches,
                reversals: notes.reversals.iter().copied().map(pair).collect(),
            }),
        }
    }

    fn check(
        self,
        policy: Policy,
        level: &Level,
        frame: u64,
        notes: Option<&mut Notes>,
    ) -> Result<Monster, Problem> {
        let positions = level.graph.positions();
        for &index in self.on.iter().chain(&self.path).chain(&self.locked_until) {
            node(index as f64, positions.len())?;
        }
        let now = frame as f64;
        within(
            "repathed_at",
            self.repathed_at.unwrap_or(0) as f64,
            -1e12..=now,
        )?;
        within("seen_at", self.seen_at.unwrap_or(0) as f64, 0.0..=now)?;
        let totals = self.totals;
        within("totals.walked", totals.walked, 0.0..=1e15)?;
        for total in [
            totals.reversals,
            totals.forced_advances,
            totals.repaths,
            totals.searches,
            totals.expanded,
        ] {
            count(t!("scene-file-one-of-the-totals"), total)?;
        }
        let place = |key: &str, [x, y]: Pair| point(key, x, y);
        let maybe = |key: &str, pair: Option<Pair>| pair.map(|pair| place(key, pair)).transpose();
        let on_nodes = self.path.iter().map(|&node| Waypoint {
            position: positions[node],
            node: Some(node),
        });
        let end = maybe("path_end", self.path_end)?.map(|position| Waypoint {
            position,
            node: None,
        });
        let monster = Monster {
            policy,
            state: self.state,
            position: place("at", self.at)?,
            footing: match self.on[..] {
                [] => Footing::OffGraph,
                [node] => Footing::Node(node),
                [a, b] => Footing::Edge([a, b]),
                _ => return Err(Problem::new(t!("scene-file-on-too-many-nodes"))),
            },
            heading: maybe("heading", self.heading)?,
            path: on_nodes.chain(end).collect(),
            repathed_at: self.repathed_at,
            locked_until: self.locked_until,
            seen_at: self.seen_at,
            goals_picked: count("goals_picked", self.goals_picked)?,
            turned: self.turned.into(),
            turned_to: maybe("turned_to", self.turned_to)?,
            caught: self.caught,
            totals,
        };
        if let Some(notes) = notes {
            let kept = self.notes.unwrap_or_default();
            let reversals = kept.reversals.into_iter().map(|at| place("reversals", at));
            *notes = Notes::on(&monster);
            (notes.lines, notes.searches) = (
                kept.lines.map(LinesTable::counts).unwrap_or_default(),
                kept.searches,
            );
            notes.reversals = reversals.collect::<Result<_, Problem>>()?;
        }
        Ok(monster)
    }
}
