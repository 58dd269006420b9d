//! Play, pause and moving through time, as a plain value that needs no window.

use super::recording::{Outline, Phase, Steps};
use super::seek_job::Moment;
use crate::TICKS_PER_SECOND;

/// A longer gap, as after a sleep or on a machine that cannot keep up, is not made up for.
const LONGEST_GAP_SECONDS: f64 = 0.1;
/// How far past the newest frame to play in search of the next event.
const EVENT_LOOKAHEAD_FRAMES: usize = 600;

/// What playback moves over. Each lab is one.
pub(crate) trait Playable {
    /// The current frame, or `None` for a lone run with no frames around it.
    fn frame(&self) -> Option<usize>;

    /// Goes to a recorded frame, or to the newest if there is no such frame.
    fn seek(&mut self, _frame: usize) {}

    /// Goes to the next frame, and plays it if it is new.
    fn next_frame(&mut self) {}

    /// Where its frames end, if they do.
    fn last_frame(&self) -> Option<usize> {
        None
    }

    fn is_at_last_frame(&self) -> bool {
        self.last_frame()
            .is_some_and(|last| self.frame() >= Some(last))
    }

    /// Whether a recorded frame may hold an event. It saves opening those that cannot.
    fn may_have_event(&self, _frame: usize) -> bool {
        true
    }

    /// Whether it is certain that no later frame has an event.
    fn has_no_more_events(&self) -> bool {
        false
    }

    /// The step of the current frame at which play should stop, if any.
    fn breakpoint(&mut self) -> Option<u64> {
        None
    }

    /// Whether a frame that was asked for is still being played.
    fn is_busy(&self) -> bool {
        false
    }

    /// The current frame's steps.
    fn steps(&mut self) -> &mut dyn Steps;

    fn outline(&mut self) -> &Outline {
        self.steps().outline()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playback {
    pub mode: Mode,
    /// The step shown, counting from 1. At 0, the frame is shown as a whole.
    pub step: u64,
    /// Game seconds per real second.
    pub speed: f64,
    pub steps_per_second: f64,
    /// Where play will pause of its own accord, unless a command comes first.
    pub until: Option<Moment>,
    pub fold: Fold,
    /// The part of a frame or step that time has already paid for.
    progress: f64,
    last_looked_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Paused,
    /// Frames go by, or in a lone run, events.
    Playing,
    /// Steps go by, slowly.
    PlayingSteps,
}

/// How stepping treats a frame's sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    /// It will be one step.
    Closed,
    /// That one step is on show. It has the number of the sort's last.
    OnShow,
    /// The user has chosen to go inside.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    TogglePlay,
    /// Goes inside the sort, or makes it one step again.
    ToggleFold,
    TogglePlaySteps,
    Move(Unit, Direction),
    /// In a lone run, goes to the event with this number, counting from 1.
    SeekFrame(usize),
    SeekStep(u64),
    SetSpeed(f64),
    SetStepsPerSecond(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Step,
    Event,
    Phase,
    Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

impl Playback {
    pub const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
    pub const STEP_PACES: [f64; 7] = [0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0];

    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            step: 0,
            speed: 1.0,
            steps_per_second: 2.0,
            until: None,
            fold: Fold::Closed,
            progress: 0.0,
            last_looked_at: None,
        }
    }

    pub fn apply(&mut self, command: Command, playable: &mut dyn Playable) {
        let is_a_pace = matches!(
            command,
            Command::SetSpeed(_) | Command::SetStepsPerSecond(_)
        );
        self.until.take_if(|_| !is_a_pace);
        match command {
            Command::ToggleFold => self.toggle_fold(playable),
            Command::TogglePlay if self.mode == Mode::Paused => self.start(Mode::Playing, playable),
            Command::TogglePlaySteps if self.mode != Mode::PlayingSteps => {
                self.start(Mode::PlayingSteps, playable);
            }
            Command::TogglePlay | Command::TogglePlaySteps => self.mode = Mode::Paused,
            Command::Move(unit, direction) => {
                self.mode = Mode::Paused;
                self.go(unit, direction, playable);
            }
            Command::SeekFrame(frame) if playable.frame().is_some() => {
                playable.seek(frame);
                self.leave_folded_sort();
                (self.mode, self.step) = (Mode::Paused, 0);
            }
            Command::SeekFrame(event) => {
                let outline = playable.outline();
                let stop = event.checked_sub(1).map(|index| outline.events.get(index));
                self.step = stop.map_or(1, |stop| stop.copied().unwrap_or(outline.steps));
                self.mode = Mode::Paused;
            }
            Command::SeekStep(step) => {
                self.leave_folded_sort();
                // A lone run as a whole is its result.
                let wants_result = step == 0 && playable.frame().is_none();
                let step = if wants_result { u64::MAX } else { step };
                self.step = if step == 0 {
                    0
                } else {
                    step.min(playable.outline().steps)
                };
                self.mode = Mode::Paused;
            }
            Command::SetSpeed(speed) => self.speed = speed,
            Command::SetStepsPerSecond(pace) => self.steps_per_second = pace,
        }
    }

    /// Plays frames as far as a later frame, or else steps.
    pub fn play_until(&mut self, goal: Moment, playable: &mut dyn Playable) {
        let is_later_frame = playable.frame().is_some_and(|frame| frame < goal.frame);
        self.start(
            if is_later_frame {
                Mode::Playing
            } else {
                Mode::PlayingSteps
            },
            playable,
        );
        self.until = Some(goal);
    }

    fn leave_folded_sort(&mut self) {
        if self.fold == Fold::OnShow {
            self.fold = Fold::Closed;
        }
    }

    /// Whether the step on show stands for the whole sort.
    pub fn shows_whole_sort(&self, outline: &Outline) -> bool {
        self.fold == Fold::OnShow && sort_steps(outline).is_some_and(|(_, last)| last == self.step)
    }

    fn toggle_fold(&mut self, playable: &mut dyn Playable) {
        let Some((first, last)) = sort_steps(playable.outline()) else {
            return;
        };
        let is_inside = self.fold != Fold::OnShow && (first..=last).contains(&self.step);
        self.mode = Mode::Paused;
        (self.fold, self.step) = if is_inside {
            (Fold::OnShow, last)
        } else {
            (Fold::Open, first)
        };
    }

    /// Takes one step into or out of a closed sort. Returns whether it did.
    fn step_over_sort(&mut self, direction: Direction, outline: &Outline) -> bool {
        let is_closed = self.fold != Fold::Open && self.until.is_none();
        let Some((first, last)) = sort_steps(outline).filter(|_| is_closed) else {
            return false;
        };
        (self.fold, self.step) = match direction {
            Direction::Forward if self.step + 1 == first => (Fold::OnShow, last),
            Direction::Back if self.step == last + 1 => (Fold::OnShow, last),
            Direction::Back if self.shows_whole_sort(outline) => (Fold::Closed, first - 1),
            _ => return false,
        };
        true
    }

    fn start(&mut self, mode: Mode, playable: &mut dyn Playable) {
        if playable.frame().is_none() {
            if self.step == playable.outline().steps {
                self.step = 1;
            }
        } else if mode == Mode::Playing {
            if playable.is_at_last_frame() {
                playable.seek(0);
            }
            self.step = 0;
            self.leave_folded_sort();
        }
        (self.mode, self.progress, self.last_looked_at) = (mode, 0.0, playable.frame());
    }

    /// Lets real time pass. It stops early once `has_time` says no, and the rest is let go.
    pub fn pass(&mut self, seconds: f64, playable: &mut dyn Playable, has_time: impl Fn() -> bool) {
        let is_lone_run = playable.frame().is_none();
        let (unit, per_second) = match self.mode {
            _ if playable.is_busy() => return,
            Mode::Paused => return,
            Mode::PlayingSteps => (Unit::Step, self.steps_per_second),
            Mode::Playing if is_lone_run => (Unit::Frame, events_per_second(playable) * self.speed),
            Mode::Playing => (Unit::Frame, TICKS_PER_SECOND * self.speed),
        };
        if self.stops_at_breakpoint(playable) {
            return;
        }
        self.progress += seconds.min(LONGEST_GAP_SECONDS) * per_second;
        // The slack keeps a 60 Hz display from alternating between no frame and two.
        while self.progress >= 0.9 {
            self.progress -= 1.0;
            self.go(unit, Direction::Forward, playable);
            if self.stops_at_breakpoint(playable) {
                return;
            }
            let is_at_the_end = match unit {
                _ if !is_lone_run && !playable.is_at_last_frame() => false,
                Unit::Frame if !is_lone_run => true,
                _ => self.step == playable.outline().steps,
            };
            if is_at_the_end {
                self.mode = Mode::Paused;
                return;
            }
            if !has_time() || playable.is_busy() {
                self.progress = self.progress.min(0.0);
            }
        }
    }

    /// Each frame is looked at once, so that play can go on from a breakpoint.
    fn stops_at_breakpoint(&mut self, playable: &mut dyn Playable) -> bool {
        let is_reached = |goal: &mut Moment| match self.mode {
            Mode::Playing => playable.frame() >= Some(goal.frame),
            _ => self.step >= goal.step,
        };
        if let Some(goal) = self.until.take_if(is_reached) {
            (self.mode, self.step) = (Mode::Paused, goal.step);
            return true;
        }
        let is_new =
            std::mem::replace(&mut self.last_looked_at, playable.frame()) != playable.frame();
        let step = (is_new && self.mode == Mode::Playing)
            .then(|| playable.breakpoint())
            .flatten();
        step.inspect(|&step| (self.mode, self.step) = (Mode::Paused, step))
            .is_some()
    }

    fn go(&mut self, unit: Unit, direction: Direction, playable: &mut dyn Playable) {
        let Some(frame) = playable.frame() else {
            return self.go_in_lone_run(unit, direction, playable.outline());
        };
        if playable.is_busy() && direction == Direction::Forward {
            return;
        }
        if unit == Unit::Step && self.step_over_sort(direction, playable.outline()) {
            return;
        }
        self.leave_folded_sort();
        if unit != Unit::Frame
            && let Some(step) = stop_beside(self.step, unit, direction, playable.outline())
        {
            self.step = step;
            return;
        }
        // The stop may be among this frame's steps that are yet to be run.
        let may_still_come = unit != Unit::Frame && playable.steps().is_unfinished();
        match (unit, direction) {
            (_, Direction::Forward) if may_still_come || playable.is_at_last_frame() => {}
            (Unit::Event, Direction::Forward) => self.find_later_event(frame, playable),
            (Unit::Event, Direction::Back) => self.find_earlier_event(frame, playable),
            (_, Direction::Forward) => {
                playable.next_frame();
                self.step = 0;
            }
            (Unit::Frame, Direction::Back) => {
                playable.seek(frame.saturating_sub(1));
                self.step = 0;
            }
            (_, Direction::Back) if self.step > 0 || frame == 0 => self.step = 0,
            (_, Direction::Back) => {
                playable.seek(frame - 1);
                self.step = stop_beside(u64::MAX, unit, direction, playable.outline()).unwrap_or(0);
            }
        }
    }

    /// A lone run's events stand in for frames, and its ends are the ends of time.
    fn go_in_lone_run(&mut self, unit: Unit, direction: Direction, outline: &Outline) {
        let unit = if unit == Unit::Frame {
            Unit::Event
        } else {
            unit
        };
        self.step = stop_beside(self.step, unit, direction, outline).unwrap_or(match direction {
            Direction::Back => 1,
            Direction::Forward => outline.steps,
        });
    }

    /// With no event in sight, it stays where it was.
    fn find_later_event(&mut self, from_frame: usize, playable: &mut dyn Playable) {
        if playable.has_no_more_events() {
            return;
        }
        let from_step = std::mem::take(&mut self.step);
        for _ in 0..EVENT_LOOKAHEAD_FRAMES {
            playable.next_frame();
            if playable.is_busy() {
                return;
            }
            if playable
                .frame()
                .is_some_and(|frame| playable.may_have_event(frame))
                && let Some(first) = event_to_stop_at(playable.steps(), <[u64]>::first)
            {
                self.step = first;
                return;
            }
        }
        playable.seek(from_frame);
        self.step = from_step;
    }

    fn find_earlier_event(&mut self, from_frame: usize, playable: &mut dyn Playable) {
        for frame in (0..from_frame).rev() {
            if playable.may_have_event(frame) {
                playable.seek(frame);
                if playable.is_busy() {
                    self.step = 0;
                    return;
                }
                if let Some(last) = event_to_stop_at(playable.steps(), <[u64]>::last) {
                    self.step = last;
                    return;
                }
            }
        }
        playable.seek(0);
        self.step = 0;
    }
}

/// A frame that has shown no event yet, but has steps left to run, is stopped at as a whole.
fn event_to_stop_at(steps: &dyn Steps, pick: fn(&[u64]) -> Option<&u64>) -> Option<u64> {
    let event = pick(&steps.outline().events).copied();
    event.or(steps.is_unfinished().then_some(0))
}

/// The first and the last step of the sort, once all of them are known.
fn sort_steps(outline: &Outline) -> Option<(u64, u64)> {
    let sort = outline
        .phases
        .iter()
        .find(|phase| phase.name == Phase::SORT)?;
    (*sort.steps.end() < outline.steps).then(|| sort.steps.clone().into_inner())
}

/// Small runs play slowly enough to follow, and large ones still end in about 15 seconds.
fn events_per_second(playable: &mut dyn Playable) -> f64 {
    (playable.outline().events.len() as f64 / 15.0).max(3.0)
}

/// The next stop of the given kind inside this frame, if there is one.
fn stop_beside(step: u64, unit: Unit, direction: Direction, outline: &Outline) -> Option<u64> {
    let among = |stops: &[u64]| match direction {
        Direction::Forward => stops.get(stops.partition_point(|&at| at <= step)).copied(),
        Direction::Back => stops[..stops.partition_point(|&at| at < step)]
            .last()
            .copied(),
    };
    match (unit, direction) {
        (Unit::Step, Direction::Forward) => (step < outline.steps).then_some(step + 1),
        (Unit::Step, Direction::Back) => (step > 1).then(|| (step - 1).min(outline.steps)),
        (Unit::Event | Unit::Frame, _) => among(&outline.events),
        (Unit::Phase, _) => {
            let starts = outline.phases.iter().map(|phase| *phase.steps.start());
            among(&starts.collect::<Vec<u64>>())
        }
    }
}
