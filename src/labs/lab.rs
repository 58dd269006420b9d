//! What the window asks of each lab.

use egui::{Color32, Pos2, Rect, Response, Ui};
use serde::Serialize;

use super::Content;
use super::question::Question;
use super::term::Term;
use super::topic::Topic;
use super::view_table::View;
use crate::formats::{Problem, Trace, key_of};
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::theme::Palette;
use crate::kit::touch::Hand;
use crate::kit::widgets::PlotView;
use crate::kit::zoom::Zoom;
use crate::meteors::Picture;
use crate::replay::{Command, Mode, Playable, Playback, Simulation, Timeline};
use crate::trace::{CodeLine, LineCounts};

/// What lessons ask of a lab. Each call is about the current frame, and may play later ones.
pub(crate) trait Quiz {
    /// A number or a name at `step`, as it is written on screen.
    fn fact(&mut self, name: &str, step: u64) -> Option<String>;

    /// The same as a file spells it, where that is not as it is written on screen.
    fn lasting_fact(&mut self, name: &str, step: u64) -> Option<String> {
        self.fact(name, step)
    }

    /// Where something that a slide points at is, in the world.
    fn place_of(&mut self, name: &str) -> Option<WorldRect>;

    /// A question about what follows `step`.
    fn ask(&mut self, topic: Topic, step: u64) -> Result<Question, Problem>;
}

pub(crate) trait Lab: Playable + Quiz {
    /// Takes its own part of a scene's view.
    fn set_view(&mut self, view: &View) -> Result<(), Problem>;

    /// Its own part of the view, as it is now.
    fn view(&self) -> View;

    /// A scene that opens at the current frame.
    fn content(&mut self) -> Content;

    /// The same with whatever was made by hand in later frames, if anything was.
    fn content_with_later_edits(&mut self) -> Option<Content> {
        None
    }

    fn trace(&mut self) -> Trace;

    fn changes(&self) -> Changes;

    /// The words and numbers for the instant that `playback` points at.
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout;

    /// What the upper scrubber runs over.
    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track;

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue);

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue);

    /// The views that share the slot under the counters.
    fn tabs(&self) -> &'static [Tab];

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue);

    /// Sets the direction that the user holds, or `None` if they are not steering.
    fn steer(&mut self, _held: Option<Vec2>) {}

    /// Back to the first frame, with the controls as they are now and all that was made by hand.
    fn restart(&mut self);

    /// Returns whether anything changed.
    fn revise(&mut self, revision: Revision) -> bool;

    /// Whether the scene is still as it was opened, so that its note holds.
    fn is_as_opened(&self) -> bool;

    /// Does a short piece of whatever long work the stage or `tab` needs. Returns whether any is left.
    fn work(&mut self, _tab: Option<usize>) -> bool {
        false
    }

    /// The long work that the stage is waiting for.
    fn job(&self) -> Option<Job> {
        None
    }

    fn cancel(&mut self) {}

    /// Returns any warnings.
    fn add_queries(&mut self, _scen: &[u8]) -> Result<Vec<String>, Problem> {
        Err(Problem::new("these are queries, so open their map first"))
    }

    fn add_picture(&mut self, _picture: Picture) -> Result<(), Problem> {
        Err(Problem::new(
            "pictures become sprites only in the Meteors lab",
        ))
    }
}

/// Counts that rise as the user changes things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    /// Anything that makes a different run.
    pub all: u64,
    /// Sprites, maps and levels made by hand, which would be a pity to lose.
    pub by_hand: u64,
}

/// The value that a key of a view names, if the key is there.
pub(crate) fn pick<T: Copy + Serialize>(
    key: &str,
    name: &Option<String>,
    known: &[(T, &str)],
) -> Result<Option<T>, Problem> {
    let values = || known.iter().map(|&(value, _)| value);
    let find = |name: &String| {
        let names = values().map(key_of).filter(|name| !name.is_empty());
        values()
            .find(|value| key_of(value).eq_ignore_ascii_case(name))
            .ok_or_else(|| Problem::not_one_of(name, "choice here", names).at(key))
    };
    name.as_ref().map(find).transpose()
}

/// How a view spells `value`. The first choice is the default, and is left out.
pub(crate) fn spell<T: PartialEq + Serialize>(value: T, known: &[(T, &str)]) -> Option<String> {
    (value != known[0].0).then(|| key_of(value))
}

pub(crate) struct Job {
    pub name: &'static str,
    /// From 0 to 1.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    Undo,
    Redo,
    /// The mouse is up, so the next edit is a new one to undo.
    EndGesture,
}

impl Revision {
    /// Returns whether the timeline changed.
    pub fn apply_to(self, timeline: &mut Timeline<impl Simulation>) -> bool {
        match self {
            Self::Undo => timeline.undo(),
            Self::Redo => timeline.redo(),
            Self::EndGesture => {
                timeline.end_gesture();
                false
            }
        }
    }
}

pub(crate) struct Tab {
    /// Its name in a scene file.
    pub key: &'static str,
    pub title: &'static str,
    /// Whether it can show what has yet to happen, which would spoil a question.
    pub looks_ahead: bool,
}

impl Tab {
    pub const fn new(key: &'static str, title: &'static str) -> Self {
        Self {
            key,
            title,
            looks_ahead: false,
        }
    }

    pub const fn looking_ahead(key: &'static str, title: &'static str) -> Self {
        Self {
            key,
            title,
            looks_ahead: true,
        }
    }
}

/// Who is looking, which decides what is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Audience {
    #[default]
    User,
    /// They have no mouse or keys, so advice on those is left out.
    Room,
    /// The room has been asked a question, so whatever would answer it is left out too.
    Guessing,
}

/// What a panel is told about time, and what it asks for in return.
pub(crate) struct Cue {
    pub playback: Playback,
    pub commands: Vec<Command>,
    pub wants_to_steer: bool,
    pub hand: Hand,
    /// Whether the user has said that a finger edits.
    pub finger_edits: bool,
    /// The way that a finger on the stage asks the ship or the target to go.
    pub finger_steers: Option<Vec2>,
    pub problem: Option<Problem>,
    /// By its key.
    pub wanted_tab: Option<&'static str>,
    pub audience: Audience,
    /// What the slide has not taught yet.
    pub hidden: Vec<Term>,
    pub wants_few_controls: bool,
    pub zoom: Zoom,
    pub plot: PlotView,
    /// The stage's answer: how it showed the pane that is followed.
    pub camera: Option<Camera>,
    /// Where it drew things that the camera does not place, by the names that slides use.
    pub landmarks: Vec<(String, Rect)>,
}

impl Cue {
    pub fn new(playback: Playback, audience: Audience) -> Self {
        Self {
            playback,
            audience,
            hidden: Vec::new(),
            wants_few_controls: false,
            zoom: Zoom::default(),
            plot: PlotView::default(),
            landmarks: Vec::new(),
            camera: None,
            commands: Vec::new(),
            wants_to_steer: false,
            hand: Hand::Mouse,
            finger_edits: false,
            finger_steers: None,
            problem: None,
            wanted_tab: None,
        }
    }

    /// Whether the pointer may change the scene. `has_tool` is whether one of the lab's own is picked.
    pub fn may_edit(&mut self, has_tool: bool) -> bool {
        let may_edit = match self.hand {
            Hand::Mouse => true,
            Hand::Finger => self.finger_edits || has_tool,
            Hand::Fingers => false,
        };
        self.zoom.finger_pans &= !may_edit;
        may_edit
    }

    /// A finger that is held on the playing stage leads what is at `from` towards itself.
    pub fn steer_by_finger(&mut self, response: &Response, from: Pos2) {
        let may_steer =
            self.hand == Hand::Finger && self.audience == Audience::User && self.is_playing();
        if let Some(finger) = response.interact_pointer_pos().filter(|_| may_steer) {
            // Without this, it would tremble under the finger.
            let way = if finger.distance(from) < 8.0 {
                egui::Vec2::ZERO
            } else {
                finger - from
            };
            (self.finger_steers, self.wants_to_steer) =
                (Some(Vec2::new(way.x.into(), way.y.into())), true);
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.mode == Mode::Playing
    }
}

pub(crate) struct Readout {
    pub narration: Narration,
    pub code: Code,
    pub counters: Vec<Counter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Narration {
    /// What happens.
    pub headline: String,
    /// Why, with the numbers.
    pub detail: String,
}

pub(crate) fn say(headline: impl Into<String>, detail: impl Into<String>) -> Narration {
    Narration {
        headline: headline.into(),
        detail: detail.into(),
    }
}

pub(crate) struct Code {
    pub title: String,
    pub rows: Vec<CodeRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodeRow {
    pub text: &'static str,
    pub count: u64,
    pub lit: bool,
}

impl Code {
    pub fn new<L: CodeLine>(
        title: impl Into<String>,
        listing: &[(L, &'static str)],
        counts: &LineCounts,
        lit: Option<L>,
    ) -> Self {
        let row = |&(line, text): &(L, &'static str)| CodeRow {
            text,
            count: counts.of(line),
            lit: lit == Some(line),
        };
        Self {
            title: title.into(),
            rows: listing.iter().map(row).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Counter {
    pub term: Term,
    pub label: String,
    pub value: String,
    pub colour: Color32,
}

impl Counter {
    pub fn new(
        term: Term,
        label: impl Into<String>,
        value: impl Into<String>,
        colour: Color32,
    ) -> Self {
        Self {
            term,
            label: label.into(),
            value: value.into(),
            colour,
        }
    }
}

/// The frames of a simulation, or the events of a lone run.
pub(crate) struct Track {
    /// What one position is called.
    pub unit: &'static str,
    pub position: usize,
    pub last: usize,
    /// From the least to the most important.
    pub marks: Vec<Marks>,
    /// Colours for the rail, each from its position to the next one's. They may be left out.
    pub stretches: Vec<(usize, Color32)>,
}

pub(crate) struct Marks {
    pub name: &'static str,
    pub colour: Color32,
    pub positions: Vec<usize>,
}

impl Marks {
    /// After the last, it goes round to the first.
    pub fn next_after(&self, position: usize) -> Option<usize> {
        self.positions
            .iter()
            .find(|&&marked| marked > position)
            .or(self.positions.first())
            .copied()
    }

    /// Marks the items that pass `test`.
    pub fn at<T>(
        name: &'static str,
        colour: Color32,
        items: &[T],
        test: impl Fn(&T) -> bool,
    ) -> Self {
        Self {
            name,
            colour,
            positions: (0..items.len())
                .filter(|&index| test(&items[index]))
                .collect(),
        }
    }
}
