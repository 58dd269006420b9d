//! One sentence for each step of a student's code. Each says what the run did, and reads no source.

use super::exercise::Exercise;
use super::model::CodeModel;
use super::reply::{Reply, Step, StepKind, with_names};
use super::tasks::Task;
use super::workbench::Workbench;
use crate::kit::words::{counted, grouped, shortened};
use crate::labs::meteors::OwnCounts;
use crate::labs::{Narration, say};
use crate::search::Graph;

const LONGEST_VALUE: usize = 40;

/// Where there is no step to tell of.
pub(super) fn of_standing(model: &CodeModel) -> Narration {
    let (bench, exercise) = (model.bench(), model.exercise());
    let function = exercise.function();
    match (&bench.refusal, &bench.attempt, &bench.report) {
        (Some(fault), ..) => fault.narration(exercise, &|thing| bench.task.name(thing)),
        (_, Some(attempt), _) if attempt.replies.is_empty() => say(
            &attempt.verdict.narration.headline,
            "This answer was saved with the code. Press Run to step through its lines.",
        ),
        (_, Some(attempt), _) => attempt.verdict.narration.clone(),
        (_, _, Some(report)) if report.failed == 0 && model.is_as_tried() => {
            say(format!("{}.", report.tally()), report.work())
        }
        _ => say(
            match exercise {
                _ if model.shows_solution => {
                    format!("This is one way to write {function}. Press Run to step through it.")
                }
                _ if model.source() != exercise.starter() => {
                    format!("What does this {function} do? Press Run.")
                }
                Exercise::Sweep => format!("Write {function}: which of these boxes overlap?"),
                Exercise::Path => {
                    format!("Write {function}: what is the cheapest way to the goal?")
                }
                Exercise::Repath => {
                    format!("Write {function}: which nodes should the monster walk?")
                }
            },
            "Run tries it on this scene. Check tries it on hundreds, and finds the smallest that breaks it.",
        ),
    }
}

pub(super) fn of_growth(counts: &OwnCounts, is_wrong: bool) -> Narration {
    let [tests, lines] = counts
        .exponents()
        .map(|exponent| exponent.map(|k| format!("n^{k:.1}")));
    let headline = match (tests, lines) {
        (Some(tests), Some(lines)) => {
            format!("Tests grow as {tests}, and lines as {lines}.")
        }
        (None, Some(lines)) => {
            format!("The lines that you run grow as {lines}.")
        }
        (_, None) => "It runs too little to plot.".into(),
    };
    let detail = match is_wrong {
        true => "It gives wrong answers, so it may only be quick by leaving work out.",
        false => "Near n^2, a loop still visits every pair, however few of them it tests.",
    };
    say(headline, detail)
}

/// The end of one repath, in a chase that goes on.
pub(super) fn of_answer(bench: &Workbench, reply: &Reply) -> Narration {
    let nodes: Option<Vec<usize>> =
        serde_json::from_value(reply.answer.clone()).unwrap_or_default();
    match nodes.as_deref() {
        None => say(
            "repath returned None.",
            "The monster keeps the path that it has.",
        ),
        Some([]) => say(
            "repath returned an empty list.",
            "The monster stands still until its next repath.",
        ),
        Some(nodes) => say(
            format!("repath returned {}.", bench.task.route(nodes)),
            "The monster walks that until its next repath.",
        ),
    }
}

/// `index` is the step's place in the reply.
pub(super) fn of_step(task: &Task, reply: &Reply, index: usize) -> Narration {
    let (step, before) = (
        &reply.steps[index],
        index.checked_sub(1).map(|before| &reply.steps[before]),
    );
    let value = |text: &str| shortened(&with_names(text, &|thing| task.name(thing)), LONGEST_VALUE);
    let (line, function) = (
        step.line,
        with_names(&step.function, &|thing| thing.to_string()),
    );
    let printed = &reply.printed_by(step)[before
        .map_or(0, |before| reply.printed_by(before).len())
        .min(reply.printed_by(step).len())..];

    let mut deeds = Vec::from_iter(calls(
        task,
        reply,
        before.map_or(0, |before| before.count),
        step.count,
    ));
    let changed: Vec<String> = changes(reply, index)
        .take(2)
        .map(|(name, text)| format!("{} = {}", value(name), value(text)))
        .collect();
    match step.kind {
        StepKind::Call => {}
        StepKind::Return => deeds.push(format!("returns {}", value(&step.returned))),
        StepKind::Line if !changed.is_empty() => {
            deeds.push(format!("makes {}", changed.join(", ")))
        }
        StepKind::Line => {}
    }
    if let Some(first) = printed
        .lines()
        .next()
        .filter(|_| step.kind != StepKind::Call)
    {
        deeds.push(format!("prints “{}”", value(first)));
    }
    let headline = match (step.kind, deeds.first()) {
        (StepKind::Call, _) => format!("{function} begins."),
        (_, Some(deed)) => format!("Line {line} {deed}."),
        (_, None) => format!("Line {line} has run."),
    };
    let also = deeds.iter().skip(1).map(|deed| format!("It {deed}. "));
    let next = match reply.steps.get(index + 1) {
        Some(Step {
            kind: StepKind::Call,
            function,
            ..
        }) => format!("Next, {} is called.", value(function)),
        Some(next) if step.kind == StepKind::Return => {
            format!("That goes back to line {}.", next.line)
        }
        Some(next) => format!("Next comes line {}.", next.line),
        None if reply.is_cut_short => format!(
            "It ran on, but only the first {} steps are kept.",
            grouped(reply.steps.len() as u64)
        ),
        None => "That was its last step.".into(),
    };
    say(headline, also.chain([next]).collect::<String>())
}

/// The variables that differ from the last step of the same call.
pub(super) fn changes(reply: &Reply, index: usize) -> impl Iterator<Item = &(String, String)> {
    let step = &reply.steps[index];
    let mut depth = 0;
    let is_of_this_call = |other: &&Step| {
        depth += i64::from(other.kind == StepKind::Return);
        let is_own = depth <= 0 && other.function == step.function;
        depth -= i64::from(other.kind == StepKind::Call);
        is_own
    };
    let before = reply.steps[..index]
        .iter()
        .rev()
        .find(is_of_this_call)
        .filter(|_| step.kind != StepKind::Call);
    let is_new =
        move |index: &&usize| before.is_some_and(|before| !before.variables.contains(index));
    step.variables
        .iter()
        .filter(is_new)
        .filter_map(|&index| reply.values.get(index))
}

fn calls(task: &Task, reply: &Reply, from: usize, to: usize) -> Option<String> {
    let count = to.checked_sub(from).filter(|&count| count > 0)? as u64;
    let only = reply.calls.get(from).filter(|_| count == 1);
    Some(match (task, only) {
        (Task::Pairs(boxes), Some(&[a, b])) => {
            let outcome = if boxes[a].overlaps(boxes[b]) {
                "they overlap"
            } else {
                "they do not overlap"
            };
            format!("tests {} and {}: {outcome}", task.name(a), task.name(b))
        }
        (Task::Pairs(_), None) => format!("tests {}", counted(count, "pair")),
        (Task::Path(query), Some(&[node, _])) => {
            let mut neighbours = 0;
            query.map.for_each_neighbour(node, |_, _| neighbours += 1);
            format!(
                "expands {}, which has {}",
                task.name(node),
                counted(neighbours, "neighbour")
            )
        }
        (Task::Path(_) | Task::Repath(_), _) => format!("expands {}", counted(count, "node")),
    })
}
