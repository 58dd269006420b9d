//! Tries a student's code on many seeded scenes, and shrinks one that it gets wrong.

mod boxes;
mod graphs;
mod levels;

use std::time::Duration;

use web_time::Instant;

use super::exercise::Exercise;
use super::file::CodeScene;
use super::reply::Fault;
use super::tasks::{Attempt, Task};
use super::wire::{Allowance, Wire};
use crate::labs::{Content, Scene};
use crate::language::{phrase, t};
use crate::random::{self, Random};

/// One may get no smaller where another does.
const MOST_SHRUNK: usize = 4;
const SMALL_ENOUGH: usize = 4;
const TIME_TO_SHRINK: Duration = Duration::from_secs(60);
const TIME_TO_SHRINK_A_RUNAWAY: Duration = Duration::from_secs(8);

/// A scene of the check, in a form that is easy to make smaller.
pub(super) trait Case: Clone {
    const COUNT: usize;

    /// The first are the smallest, and every few numbers bring each awkward kind again.
    fn generate(number: usize, random: &mut Random) -> Self;

    /// Each has less in it, or else plainer numbers. None leads back, so shrinking ends.
    fn simpler(&self) -> Vec<Self>;

    fn content(&self) -> Content;

    fn task(&self) -> Task {
        Task::of(&self.content())
    }
}

pub(crate) struct Report {
    pub exercise: Exercise,
    pub cases: usize,
    pub failed: usize,
    /// Whether scenes were left untried.
    pub gave_up: bool,
    /// Of `collide` or `neighbours`, over all the scenes.
    pub calls: u64,
    pub our_calls: u64,
    pub counterexample: Option<Counterexample>,
}

pub(crate) struct Counterexample {
    pub subject: Content,
    pub attempt: Attempt,
}

/// An error means that the code cannot be run at all.
pub(crate) async fn check(exercise: Exercise, wire: &mut Wire, seed: u64) -> Result<Report, Fault> {
    match exercise {
        Exercise::Sweep => check_on::<boxes::Boxes>(exercise, wire, seed).await,
        Exercise::Path => check_on::<graphs::SmallGraph>(exercise, wire, seed).await,
        Exercise::Repath => check_on::<levels::SmallLevel>(exercise, wire, seed).await,
    }
}

struct Failure<C> {
    case: C,
    size: usize,
    attempt: Attempt,
}

async fn check_on<C: Case>(
    exercise: Exercise,
    wire: &mut Wire,
    seed: u64,
) -> Result<Report, Fault> {
    let mut report = Report {
        exercise,
        cases: 0,
        failed: 0,
        gave_up: false,
        calls: 0,
        our_calls: 0,
        counterexample: None,
    };
    let (mut smallest, mut has_run_away) = (Vec::<Failure<C>>::new(), false);
    // Each further runaway would take as long as its limit.
    while report.cases < C::COUNT && !has_run_away {
        wire.report(
            phrase!("code-checking"),
            report.cases as f32 / C::COUNT as f32,
        );
        let case = C::generate(report.cases, &mut random::stream(seed, report.cases as u64));
        let task = case.task();
        let attempt = task.attempt(wire, Allowance::USUAL).await?;
        report.cases += 1;
        report.calls += attempt.calls();
        report.our_calls += attempt.our_calls;
        if attempt.verdict.is_wrong {
            report.failed += 1;
            has_run_away = attempt.fault.as_ref().is_some_and(Fault::is_runaway);
            smallest.push(Failure {
                case,
                size: task.size(),
                attempt,
            });
            smallest.sort_by_key(|failure| failure.size);
            smallest.truncate(MOST_SHRUNK);
        }
    }
    report.gave_up = report.cases < C::COUNT;
    if !smallest.is_empty() {
        report.counterexample = Some(smallest_of(smallest, wire).await?);
    }
    Ok(report)
}

async fn smallest_of<C: Case>(
    mut failures: Vec<Failure<C>>,
    wire: &mut Wire,
) -> Result<Counterexample, Fault> {
    let (began, mut best) = (Instant::now(), None::<(usize, C)>);
    for failure in &failures {
        let case = shrink(failure, wire, began).await?;
        let size = case.task().size();
        best = best
            .filter(|&(least, _)| least <= size)
            .or(Some((size, case)));
        if size <= SMALL_ENOUGH {
            break;
        }
    }
    // Code that is slow, or leaves things to chance, may get the shrunk scene right after all.
    let first = failures.swap_remove(0);
    for case in best.map(|(_, case)| case).iter().chain([&first.case]) {
        let subject = case.content();
        let attempt = Task::of(&subject).attempt(wire, Allowance::STEPPED).await?;
        if attempt.verdict.is_wrong {
            return Ok(Counterexample { subject, attempt });
        }
    }
    Ok(Counterexample {
        subject: first.case.content(),
        attempt: first.attempt,
    })
}

/// Takes any simpler scene that is still got wrong, until there is none.
async fn shrink<C: Case>(
    failure: &Failure<C>,
    wire: &mut Wire,
    began: Instant,
) -> Result<C, Fault> {
    let (allowance, time) = match failure
        .attempt
        .fault
        .as_ref()
        .is_some_and(Fault::is_runaway)
    {
        true => (
            Allowance {
                times: 0.1,
                ..Allowance::USUAL
            },
            TIME_TO_SHRINK_A_RUNAWAY,
        ),
        false => (Allowance::USUAL, TIME_TO_SHRINK),
    };
    let mut case = failure.case.clone();
    let (mut simpler, mut place, mut passed) = (case.simpler(), 0, 0);
    while passed < simpler.len() && began.elapsed() < time {
        wire.report(
            phrase!("code-shrinking"),
            passed as f32 / simpler.len() as f32,
        );
        // It goes on from the same place, since those before it have just passed.
        let candidate = &simpler[place % simpler.len()];
        if candidate
            .task()
            .attempt(wire, allowance)
            .await?
            .verdict
            .is_wrong
        {
            case = candidate.clone();
            (place, passed) = (place % simpler.len(), 0);
            simpler = case.simpler();
        } else {
            (place, passed) = (place + 1, passed + 1);
        }
    }
    Ok(case)
}

impl Report {
    pub fn tally(&self) -> String {
        let Self { cases, failed, .. } = *self;
        match (failed, self.gave_up) {
            (0, _) => t!("code-right-on-all", cases),
            (_, false) => t!("code-wrong-on-some", failed, cases),
            (_, true) if cases == 1 => t!("code-wrong-on-the-first").into(),
            (_, true) => t!("code-wrong-on-the-first-few", failed, cases),
        }
    }

    pub fn work(&self) -> String {
        let (yours, ours) = (self.calls, self.our_calls);
        match self.exercise {
            _ if yours == 0 => t!("code-work-uncounted", ours),
            Exercise::Sweep => t!("code-work-sweep", yours, ours),
            Exercise::Path => t!("code-work-path", yours, ours),
            Exercise::Repath => t!("code-work-repath", yours, ours),
        }
    }
}

impl Counterexample {
    pub fn task(&self) -> Task {
        Task::of(&self.subject)
    }

    /// With the code, unless that is in another language.
    pub fn scene(&self, source: Option<&str>) -> Scene {
        let content = match source {
            Some(source) => Content::Code(CodeScene {
                answer: self.attempt.answer.clone(),
                ..CodeScene::new(source, self.subject.clone())
            }),
            None => self.subject.clone(),
        };
        Scene {
            note: match source {
                Some(_) => t!("code-smallest-scene-note").into(),
                None => self.attempt.verdict.narration().headline.clone(),
            },
            ..Scene::titled(t!("code-smallest-scene"), content)
        }
    }
}

/// The list without its first half, without its second, and without each item in turn.
fn with_fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let (first, second) = items.split_at(items.len() / 2);
    let halves = [first, second]
        .into_iter()
        .filter(|_| items.len() > 3)
        .map(<[T]>::to_vec);
    halves.chain((0..items.len()).map(|gone| [&items[..gone], &items[gone + 1..]].concat()))
}
