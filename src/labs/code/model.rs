//! The three exercises, the one on show, and whatever run or check is under way.

use super::check::{Plan, Report, check};
use super::exercise::Exercise;
use super::file::{Answer, CodeScene};
use super::lines::Lines;
use super::marks::with_names;
use super::reply::Fault;
use super::tasks::{Attempt, measure_growth};
use super::wire::{Launcher, Progress, Wire, Work};
use super::workbench::{Origin, Workbench};
use crate::chase::Chase;
use crate::formats::{Problem, Sheet, Trace, row};
use crate::geometry::Rect;
use crate::lab::{Changes, Content, Job, Model, Question, Quiz, Revision, Topic};
use crate::labs::meteors::{MeteorScene, OwnCounts};
use crate::language::{phrase, t};
use crate::meteors::Settings;
use crate::replay::{Command, Playable, Steps};

pub(crate) struct CodeModel {
    /// By exercise.
    benches: [Workbench; Exercise::ALL.len()],
    exercise: Exercise,
    pub shows_solution: bool,
    /// The host's way to start Python. Without it, nothing can run.
    pub launcher: Option<Launcher>,
    /// What waits until the user has heard that the code will have their rights.
    pub(super) unconfirmed: Option<Order>,
    is_trusted: bool,
    work: Option<(String, Work<Result<Finished, Fault>>)>,
    /// At most one for each exercise.
    followed: Vec<FollowedFile>,
    /// Whether it should be lent its lab's scene.
    pub wants_scene: Option<Wish>,
    /// For the session, which holds the playback.
    pub commands: Vec<Command>,
    /// For the editor, which holds the history of the text.
    pub(super) wanted_revision: Option<Revision>,
    lines: Lines,
    edits: u64,
    is_as_opened: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Run,
    Check,
    /// For the growth plot.
    Measure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    /// Only if the user has done something in that lab.
    IfOpened,
    Anyway,
}

pub(super) struct FollowedFile {
    pub name: String,
    pub exercise: Exercise,
    /// As it was last saved.
    text: String,
    /// Whether that has yet to be run.
    is_newer: bool,
}

impl FollowedFile {
    fn of(scene: &CodeScene) -> Option<Self> {
        let exercise = Exercise::on(&scene.subject);
        Some(Self {
            name: scene.file.clone()?,
            exercise,
            text: scene.drafts[exercise as usize].clone(),
            is_newer: false,
        })
    }
}

enum Finished {
    Run(Box<Attempt>),
    Check(Box<Report>),
    Measure(OwnCounts),
}

impl CodeModel {
    pub fn new(scene: &CodeScene) -> Self {
        let exercise = Exercise::on(&scene.subject);
        let bench = |each: Exercise| {
            let (draft, first) = (scene.drafts[each as usize].clone(), each.first_scene());
            match each == exercise && scene.brings_its_scene {
                true => Workbench::new(draft, Content::clone(&scene.subject), Origin::File),
                false => Workbench::new(
                    draft,
                    first.content.clone(),
                    Origin::Lab(first.title.clone(), None),
                ),
            }
        };
        let mut model = Self {
            benches: Exercise::ALL.map(bench),
            exercise,
            shows_solution: false,
            launcher: None,
            unconfirmed: None,
            is_trusted: false,
            work: None,
            followed: Vec::from_iter(FollowedFile::of(scene)),
            wants_scene: None,
            commands: Vec::new(),
            wanted_revision: None,
            lines: Lines::default(),
            edits: 0,
            is_as_opened: true,
        };
        model.look_at_the_lab();
        let saved = scene
            .answer
            .clone()
            .map(|answer| model.bench().task.judge_saved(answer));
        model.bench_mut().show(saved);
        model
    }

    /// Takes a Python file's code. The other exercises keep their code, scenes and runs.
    pub fn open_file(&mut self, scene: &CodeScene) {
        let Some(file) = FollowedFile::of(scene) else {
            return;
        };
        self.cancel();
        (self.exercise, self.shows_solution) = (file.exercise, false);
        let first = file.exercise.first_scene();
        let origin = Origin::Lab(first.title.clone(), None);
        *self.bench_mut() = Workbench {
            revision: self.bench().revision + 1,
            ..Workbench::new(file.text.clone(), first.content.clone(), origin)
        };
        self.followed
            .retain(|other| other.exercise != file.exercise && other.name != file.name);
        self.followed.push(file);
        (self.edits, self.is_trusted, self.is_as_opened) = (self.edits + 1, false, false);
        self.commands.push(Command::SeekStep(0));
        self.look_at_the_lab();
    }

    /// Whether this exercise has code that the save at that count of edits lacks. `None` is no save.
    pub fn is_unsaved(&self, exercise: Exercise, saved_at: Option<u64>) -> bool {
        let bench = &self.benches[exercise as usize];
        let is_of_a_file = |file: &FollowedFile| file.text == bench.draft;
        Some(bench.edited_at) > saved_at
            && !exercise.is_starter(&bench.draft)
            && !self.followed.iter().any(is_of_a_file)
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    pub(super) fn bench(&self) -> &Workbench {
        &self.benches[self.exercise as usize]
    }

    pub(super) fn bench_mut(&mut self) -> &mut Workbench {
        &mut self.benches[self.exercise as usize]
    }

    /// A starter follows the language until it is edited.
    fn draft(&self, exercise: Exercise) -> &str {
        match &self.benches[exercise as usize].draft {
            draft if exercise.is_starter(draft) => exercise.starter(),
            draft => draft,
        }
    }

    /// The code on show.
    pub fn source(&self) -> &str {
        if self.shows_solution {
            self.exercise.solution()
        } else {
            self.draft(self.exercise)
        }
    }

    /// Whether the last run's line numbers still hold.
    pub fn is_as_tried(&self) -> bool {
        self.exercise
            .is_same_code(self.source(), &self.bench().tried)
    }

    pub fn own_counts(&self) -> Option<OwnCounts> {
        self.benches[Exercise::Sweep as usize].counts.clone()
    }

    pub fn set_draft(&mut self, text: String) {
        if !self.exercise.is_same_code(&text, &self.bench().draft) {
            (self.edits, self.is_as_opened) = (self.edits + 1, false);
            let bench = &mut self.benches[self.exercise as usize];
            (bench.draft, bench.edited_at) = (text, self.edits);
        }
    }

    pub fn switch_to(&mut self, exercise: Exercise) {
        if exercise != self.exercise {
            self.cancel();
            (self.exercise, self.shows_solution, self.is_as_opened) = (exercise, false, false);
            self.commands.push(Command::SeekStep(0));
            self.look_at_the_lab();
        }
    }

    /// A scene that came with the code, or that the check found, stays until the user asks.
    pub fn look_at_the_lab(&mut self) {
        if matches!(self.bench().origin, Origin::Lab(..)) && self.work.is_none() {
            self.wants_scene = Some(Wish::IfOpened);
        }
    }

    /// A new title alone keeps the run.
    pub fn take_scene(&mut self, title: &str, frame: Option<usize>, subject: Content) {
        let (origin, bench) = (Origin::Lab(title.into(), frame), self.bench_mut());
        if subject == bench.subject && matches!(bench.origin, Origin::Lab(..)) {
            bench.origin = origin;
        } else {
            self.cancel();
            self.bench_mut().set_scene(subject, origin);
            self.commands.push(Command::SeekStep(0));
            self.is_as_opened = false;
        }
    }

    /// Another editor has saved a file. What was typed here stays until the user says otherwise.
    pub fn notice_saved(&mut self, name: &str, text: String) {
        let Some(file) = self
            .followed
            .iter_mut()
            .find(|file| file.name == name && file.text != text)
        else {
            return;
        };
        let draft = &mut self.benches[file.exercise as usize].draft;
        if *draft == file.text {
            draft.clone_from(&text);
        }
        (file.text, file.is_newer, self.is_as_opened) = (text, true, false);
    }

    /// A followed file that has not been run since it was saved.
    pub(super) fn newer_file(&self) -> Option<&FollowedFile> {
        let newer = self.followed.iter().filter(|file| file.is_newer);
        newer.min_by_key(|file| file.exercise != self.exercise)
    }

    /// That file's text, if it differs from what was typed here.
    pub(super) fn rival_text(&self) -> Option<&str> {
        let file = self.newer_file()?;
        (file.text != self.benches[file.exercise as usize].draft).then_some(&file.text)
    }

    /// That of the exercise on show.
    pub(super) fn followed_file(&self) -> Option<&FollowedFile> {
        self.followed
            .iter()
            .find(|file| file.exercise == self.exercise)
    }

    /// The only way in which code ever runs.
    pub fn begin(&mut self, order: Order) {
        let Some(launcher) = self.launcher.clone() else {
            return;
        };
        if launcher.has_the_users_rights && !self.is_trusted && !self.shows_solution {
            self.unconfirmed = Some(order);
            return;
        }
        self.followed
            .iter_mut()
            .for_each(|file| file.is_newer &= file.exercise != self.exercise);
        let (exercise, task, source) = (
            self.exercise,
            self.bench().task.clone(),
            self.source().to_owned(),
        );
        let meteor_size = match self.bench().subject.get::<MeteorScene>() {
            Some(scene) => scene.settings.size,
            None => Settings::default().size,
        };
        let wire = Wire::new(launcher, exercise, Some(&source));
        let work = Work::new(wire, async move |wire: &mut Wire| match order {
            Order::Run => {
                wire.report(phrase!("code-running"), 0.0);
                let attempt = task.step_through(wire).await?;
                Ok(Finished::Run(Box::new(attempt)))
            }
            Order::Check => Ok(Finished::Check(Box::new(
                check(exercise, wire, &Plan::default()).await?,
            ))),
            Order::Measure => measure_growth(wire, meteor_size)
                .await
                .map(Finished::Measure),
        });
        (self.work, self.unconfirmed, self.is_as_opened) = (Some((source, work)), None, false);
    }

    /// A run belongs beside the code that made it.
    pub(super) fn switch_solution(&mut self) {
        self.shows_solution ^= true;
        if !self.is_as_tried() {
            self.bench_mut().show(None);
        }
    }

    pub(super) fn confirm(&mut self) {
        self.is_trusted = true;
        self.unconfirmed
            .take()
            .into_iter()
            .for_each(|order| self.begin(order));
    }

    pub fn progress(&self) -> Option<Progress> {
        self.work.as_ref().map(|(_, work)| work.progress())
    }

    fn finish(&mut self, source: String, finished: Result<Finished, Fault>) {
        let bench = self.bench_mut();
        let before = std::mem::replace(&mut bench.tried, source);
        if !bench.exercise().is_same_code(&before, &bench.tried) {
            (bench.report, bench.counts) = (None, None);
        }
        match finished {
            Ok(Finished::Run(attempt)) => bench.show(Some(*attempt)),
            Ok(Finished::Check(report)) => bench.take_report(*report),
            Ok(Finished::Measure(counts)) => return bench.counts = Some(counts),
            Err(fault) => {
                bench.show(None);
                bench.refusal = Some(fault);
            }
        }
        // A chase is watched from its start, unless it ends in what the student must see.
        let has_fault = bench
            .attempt
            .as_ref()
            .is_some_and(|attempt| attempt.fault.is_some());
        let commands = match bench.frame().map(|_| bench.last_frame()) {
            Some(last) if has_fault || bench.origin == Origin::Check && bench.is_wrong() => {
                vec![Command::SeekFrame(last), Command::SeekStep(u64::MAX)]
            }
            Some(0) => vec![Command::SeekFrame(0)],
            Some(_) => vec![Command::SeekFrame(0), Command::TogglePlay],
            None => vec![Command::SeekStep(0)],
        };
        self.commands.extend(commands);
    }
}

impl CodeModel {
    /// As the current frame leaves it.
    pub fn chase_on_show(&self) -> Option<&Chase> {
        Some(&self.bench().chase.as_ref()?.model.timeline.after().chase)
    }

    fn chase(&mut self) -> Option<&mut dyn Model> {
        Some(&mut self.bench_mut().chase.as_mut()?.model)
    }
}

impl Playable for CodeModel {
    fn frame(&self) -> Option<usize> {
        self.bench().frame()
    }

    fn last_frame(&self) -> Option<usize> {
        self.frame().map(|_| self.bench().last_frame())
    }

    fn seek(&mut self, frame: usize) {
        self.chase().into_iter().for_each(|chase| chase.seek(frame));
    }

    fn next_frame(&mut self) {
        if !self.is_at_last_frame() {
            self.chase().into_iter().for_each(Playable::next_frame);
        }
    }

    fn may_have_event(&self, frame: usize) -> bool {
        self.bench()
            .chase
            .as_ref()
            .is_some_and(|chase| chase.model.may_have_event(frame))
    }

    fn is_busy(&self) -> bool {
        self.bench()
            .chase
            .as_ref()
            .is_some_and(|chase| chase.model.is_busy())
    }

    /// A frame of the chase in which the code is not called has the monster's own steps.
    fn steps(&mut self) -> &mut dyn Steps {
        let bench = &mut self.benches[self.exercise as usize];
        self.lines.follow(bench);
        match bench.reply().is_none().then_some(&mut bench.chase) {
            Some(Some(chase)) => chase.model.steps(),
            _ => &mut self.lines,
        }
    }
}

impl Quiz for CodeModel {
    fn fact(&mut self, _name: &str, _step: u64) -> Option<String> {
        None
    }

    fn place_of(&mut self, _name: &str) -> Option<Rect> {
        None
    }

    fn ask(&mut self, _topic: Topic, _step: u64) -> Result<Question, Problem> {
        Err(Problem::new(t!("code-asks-no-questions")))
    }
}

impl Model for CodeModel {
    fn content(&mut self) -> Content {
        let bench = self.bench();
        let is_of_the_draft = self.exercise.is_same_code(&bench.tried, &bench.draft);
        let answer: Option<&Answer> = bench.answer().filter(|_| is_of_the_draft);
        Content::from(CodeScene {
            drafts: Exercise::ALL.map(|exercise| self.draft(exercise).to_owned()),
            subject: bench.subject.clone(),
            answer: answer.cloned(),
            file: None,
            brings_its_scene: true,
        })
    }

    fn trace(&mut self) -> Trace {
        let bench = self.bench();
        let rows = bench.reply().into_iter().flat_map(|reply| {
            (1_u64..).zip(&reply.steps).map(|(number, step)| {
                let variables: Vec<String> = reply
                    .variables(step)
                    .map(|(name, text)| format!("{name} = {text}"))
                    .collect();
                let variables = with_names(&variables.join("; "), &|thing| bench.task.name(thing));
                row![
                    number,
                    step.line as u64,
                    &*step.function,
                    step.count as u64,
                    variables
                ]
            })
        });
        Trace {
            sheet: Sheet::new(&["step", "line", "function"], &["calls", "variables"], rows),
            turn: Box::new(|_| false),
        }
    }

    fn changes(&self) -> Changes {
        Changes {
            all: self.edits + u64::from(!self.is_as_opened),
            by_hand: self.edits,
        }
    }

    fn restart(&mut self) {
        self.seek(0);
    }

    fn revise(&mut self, revision: Revision) -> bool {
        if revision != Revision::EndGesture {
            self.wanted_revision = Some(revision);
        }
        false
    }

    fn is_as_opened(&self) -> bool {
        self.is_as_opened && !self.shows_solution
    }

    fn work(&mut self) -> bool {
        let Some((source, mut work)) = self.work.take() else {
            return self.chase().is_some_and(Model::work);
        };
        let Some(finished) = work.advance() else {
            let is_waiting = work.is_waiting();
            self.work = Some((source, work));
            return self.chase().is_some_and(Model::work) || !is_waiting;
        };
        self.finish(source, finished);
        true
    }

    fn job(&self) -> Option<Job> {
        self.bench().chase.as_ref()?.model.job()
    }

    fn cancel(&mut self) {
        self.unconfirmed = None;
        if let Some((source, work)) = self.work.take() {
            self.finish(source, Err(work.stop()));
        }
        self.chase().into_iter().for_each(Model::cancel);
    }
}
