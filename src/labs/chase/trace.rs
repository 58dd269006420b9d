//! A row for each node, and then for each repath, unlock, change of state and catch.

use super::model::ChaseTimeline;
use super::notes::Event;
use super::steps::ChaseFrame;
use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Policy, Step};
use crate::formats::{Cell, Outcome, Row, Sheet, Trace, row};
use crate::language::{Language, phrase};
use crate::replay::Recording;
use crate::search::Node;

const GIVENS: [&str; 8] = [
    "frame", "seconds", "policy", "event", "x", "y", "target_x", "target_y",
];
const ANSWERS: [&str; 4] = ["nearest", "path", "expanded", "result"];

impl Trace {
    pub fn of_chase(timeline: &ChaseTimeline, policies: &[Policy]) -> Self {
        let leads = &timeline.summaries()[timeline.frame()].leads;
        let has_event = |policy: &&Policy| {
            (Event::STOPS.iter()).any(|&event| leads[policy.slot()].events.has(event))
        };
        let rows = policies
            .iter()
            .filter(has_event)
            .flat_map(|&policy| rows(timeline, policy));
        let rows = node_rows(timeline).chain(rows);
        Self {
            // Programs compare these cells, so the titles in them never change.
            sheet: Language::ENGLISH.speak(|| Sheet::new(&GIVENS, &ANSWERS, rows)),
            turn: Box::new(|_| false),
        }
    }
}

/// Without these, a student could not work out which node is nearest.
fn node_rows(timeline: &ChaseTimeline) -> impl Iterator<Item = Row> {
    let nodes = timeline
        .after()
        .chase
        .level()
        .graph
        .positions()
        .iter()
        .enumerate();
    nodes.filter(|_| timeline.frame() == 0).map(|(node, at)| {
        let mut row = row![
            0_u64,
            0.0,
            Cell::Empty,
            format!("node {}", timeline.after().chase.node_name(node)),
            at.x,
            at.y
        ];
        row.resize(GIVENS.len() + ANSWERS.len(), Cell::Empty);
        row
    })
}

const TURNS_BACK: Outcome = Outcome::new("turns back", phrase!("sheet-answer-turns-back"))
    .or(phrase!("mark-words-turns-back"));
const TAKES_THE_PATH: Outcome =
    Outcome::new("takes the path", phrase!("sheet-answer-takes-the-path"))
        .or(phrase!("mark-words-takes-the-path"));
const FORCED: Outcome = Outcome::new("forced on to", phrase!("sheet-answer-forced"));
const NO_PATH: Outcome = Outcome::new("no path", phrase!("sheet-answer-no-path"));

/// `None` for a step that does not end a repath.
pub(super) fn outcome_of_repath(step: Step, chase: &Chase) -> Option<Cell> {
    Some(match step {
        Step::Follow { points_back: true } => TURNS_BACK.into(),
        Step::Follow { .. } => TAKES_THE_PATH.into(),
        Step::Lock { node } => Cell::Outcome(FORCED, Some(chase.node_name(node))),
        Step::Stand => NO_PATH.into(),
        _ => return None,
    })
}

pub(super) fn path_in_a_cell(path: &[Node], chase: &Chase) -> Cell {
    Cell::List(
        path.iter().map(|&node| chase.node_name(node)).collect(),
        " ",
    )
}

fn rows(timeline: &ChaseTimeline, policy: Policy) -> Vec<Row> {
    let mut recording =
        Recording::new(ChaseFrame::new(timeline.before(), timeline.input(), policy));
    let chase = &timeline.after().chase;
    let (frame, target) = (timeline.frame() as u64, chase.target());
    let at_node = |name, node| Cell::Outcome(Outcome::named(name), Some(chase.node_name(node)));
    let (mut rows, mut expanded) = (Vec::new(), 0);
    for step in ChaseFrame::own_steps(recording.outline()) {
        let moment = recording.moment(step);
        let (event, result) = match moment.step {
            Step::Searched {
                expanded: count, ..
            }
            | Step::MadeField { expanded: count } => {
                expanded = count as u64;
                continue;
            }
            step if let Some(result) = outcome_of_repath(step, chase) => ("repath", result),
            Step::LookPast {
                past,
                is_clear: true,
                ..
            } => ("sight line", at_node("drops", past)),
            Step::LookPast { past, .. } => ("sight line", at_node("keeps", past)),
            Step::Unlock { node } => ("unlock", at_node("reached", node)),
            Step::ChangeState { to, .. } => ("state", to.title().into()),
            Step::Catch => ("catch", "arrived".into()),
            _ => continue,
        };
        let (at, notes) = (moment.monster.position, &moment.notes);
        let mut row = row![
            frame,
            frame as f64 / TICKS_PER_SECOND,
            policy.title(),
            event
        ];
        row.extend(row![at.x, at.y, target.x, target.y]);
        if event == "repath" {
            row.extend(row![
                notes.nearest.map(|(own, _)| chase.node_name(own)),
                path_in_a_cell(&notes.found, chase),
                expanded
            ]);
        }
        row.resize(GIVENS.len() + ANSWERS.len() - 1, Cell::Empty);
        row.push(result);
        rows.push(row);
    }
    rows
}
