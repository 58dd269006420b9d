//! What the window asks of a lab's view, which shows its [`Model`] and has the tools that change it.

use egui::{Rect, Ui};
use serde::Serialize;

use super::model::Model;
use super::panel_io::{PanelContext, PanelOutput};
use super::readout::{Readout, TimeUnit, Track};
use super::view_table::View;
use crate::formats::{Problem, Sheet, key_of};
use crate::kit::theme::Palette;
use crate::labs::code::CodeLab;
use crate::labs::meteors::OwnCounts;
use crate::language::{Phrase, phrase, t};
use crate::meteors::Picture;
use crate::replay::Playback;

pub(crate) trait Lab {
    fn model(&self) -> &dyn Model;

    fn model_mut(&mut self) -> &mut dyn Model;

    /// Takes its own part of a scene's view.
    fn set_view(&mut self, view: &View) -> Result<(), Problem>;

    /// Its own part of the view, as it is now.
    fn view(&self) -> View;

    /// The words and numbers for the instant that `playback` points at.
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout;

    /// What the upper scrubber runs over.
    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track;

    fn controls(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput);

    fn stage(&mut self, ui: &mut Ui, area: Rect, context: &PanelContext, output: &mut PanelOutput);

    /// The views that share the slot under the counters.
    fn tabs(&self) -> &'static [Tab];

    fn tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    );

    /// The numbers that `tab` shows, if it shows any. It asks for the same measurements.
    fn tab_sheet(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet>;

    /// Does a short piece of what `tab` has to measure. Returns whether there was any.
    fn work_on_tab(&mut self, tab: usize) -> bool;

    /// What the buttons call the steps worth stopping at.
    fn event_unit(&self) -> TimeUnit {
        if self.model().frame().is_some() {
            TimeUnit::Event
        } else {
            TimeUnit::Expansion
        }
    }

    /// The one lab that has an editor, and needs the host's Python.
    fn as_code(&mut self) -> Option<&mut CodeLab> {
        None
    }

    /// Adds a student's counts to its plot of growth.
    fn show_own_counts(&mut self, _counts: Option<OwnCounts>) {}

    fn restart(&mut self) {
        self.model_mut().restart();
    }

    /// Returns any warnings.
    fn add_queries(&mut self, _scen: &[u8]) -> Result<Vec<String>, Problem> {
        Err(Problem::new(t!("problem-queries-need-a-map")))
    }

    fn add_picture(&mut self, _picture: Picture) -> Result<(), Problem> {
        Err(Problem::new(t!("problem-pictures-only-in-meteors")))
    }
}

/// The value that a key of a view names, if the key is there.
pub(crate) fn pick<T: Copy + Serialize, Label>(
    key: &str,
    name: &Option<String>,
    known: &[(T, Label)],
) -> Result<Option<T>, Problem> {
    let values = || known.iter().map(|(value, _)| *value);
    let find = |name: &String| {
        let names = values().map(key_of).filter(|name| !name.is_empty());
        values()
            .find(|value| key_of(value).eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                Problem::not_one_of(name, phrase!("problem-not-a-choice"), names).at(key)
            })
    };
    name.as_ref().map(find).transpose()
}

/// How a view spells `value`. The first choice is the default, and is left out.
pub(crate) fn spell<T: PartialEq + Serialize, Label>(
    value: T,
    known: &[(T, Label)],
) -> Option<String> {
    (value != known[0].0).then(|| key_of(value))
}

pub(crate) struct Tab {
    /// Its name in a scene file.
    pub key: &'static str,
    pub title: Phrase,
    /// Whether it can show what has yet to happen, which would spoil a question.
    pub looks_ahead: bool,
}

impl Tab {
    pub const fn new(key: &'static str, title: Phrase) -> Self {
        Self {
            key,
            title,
            looks_ahead: false,
        }
    }

    pub const fn looking_ahead(key: &'static str, title: Phrase) -> Self {
        Self {
            key,
            title,
            looks_ahead: true,
        }
    }
}
