//! A lab is a model, and what looks at it. Views ask for edits, and only the model makes them.

use egui::{Rect, Ui};

use super::panel_io::{PanelContext, PanelOutput};
use super::readout::{Readout, TimeUnit, Track};
use super::run::Run;
use super::tab::{OpenTab, Tab, TabLabel};
use crate::formats::Problem;
use crate::kit::theme::Palette;
use crate::replay::Playback;

/// A lab's setup, and the run that follows from it.
pub(crate) trait Model: 'static {
    type Edit;

    /// It owns undo and the unsaved flag.
    fn apply(&mut self, edit: Self::Edit) -> Result<(), Problem>;
}

pub(crate) struct LabParts<M: Model, Panes, Tools> {
    pub model: M,
    /// Which algorithms are looked at, and their steps. None of that changes the run.
    pub panes: Panes,
    /// What its controls and the pointer remember.
    pub tools: Tools,
    tabs: Tabs<M, Panes, Tools>,
    edits: Vec<M::Edit>,
}

type Tabs<M, Panes, Tools> = Vec<Box<dyn for<'a> Tab<ViewParts<'a, M, Panes, Tools>>>>;

/// All that a lab's panels are drawn with.
pub(crate) struct ViewParts<'a, M: Model, Panes, Tools> {
    pub model: &'a M,
    pub panes: &'a mut Panes,
    pub tools: &'a mut Tools,
    /// They are applied once the panel is drawn.
    pub edits: &'a mut Vec<M::Edit>,
}

/// The panels that every lab has.
pub(crate) trait LabView {
    /// The words and numbers for the instant that `playback` points at.
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout;

    /// What the upper scrubber runs over.
    fn track(&mut self, playback: &Playback, colours: &Palette) -> Track;

    /// What the buttons call the steps worth stopping at.
    fn event_unit(&self) -> TimeUnit;

    fn controls(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput);

    /// It comes before [`Self::stage`], so that the picture never lags behind a drag.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        area: Rect,
        context: &PanelContext,
        output: &mut PanelOutput,
    );

    fn stage(&mut self, ui: &mut Ui, area: Rect, context: &PanelContext, output: &mut PanelOutput);
}

/// [`LabParts`], whichever lab they belong to.
pub(crate) trait Lab: Run {
    fn view(&mut self) -> Box<dyn LabView + '_>;

    /// The views that share the slot under the counters.
    fn tabs(&self) -> Vec<TabLabel>;

    fn tab(&mut self, index: usize) -> Box<dyn OpenTab + '_>;

    /// Carries out what the views have asked for.
    fn apply_edits(&mut self) -> Result<(), Problem>;
}

impl<M: Model, Panes, Tools> LabParts<M, Panes, Tools> {
    pub fn of(model: M, panes: Panes, tools: Tools, tabs: Tabs<M, Panes, Tools>) -> Self {
        Self {
            model,
            panes,
            tools,
            tabs,
            edits: Vec::new(),
        }
    }
}

impl<M: Model, Panes, Tools> Lab for LabParts<M, Panes, Tools>
where
    Self: Run,
    for<'a> ViewParts<'a, M, Panes, Tools>: LabView,
{
    fn view(&mut self) -> Box<dyn LabView + '_> {
        let Self {
            model,
            panes,
            tools,
            edits,
            ..
        } = self;
        Box::new(ViewParts {
            model,
            panes,
            tools,
            edits,
        })
    }

    fn tabs(&self) -> Vec<TabLabel> {
        self.tabs.iter().map(|tab| tab.label()).collect()
    }

    fn tab(&mut self, index: usize) -> Box<dyn OpenTab + '_> {
        let Self {
            model,
            panes,
            tools,
            edits,
            tabs,
        } = self;
        Box::new((
            &mut *tabs[index],
            ViewParts {
                model,
                panes,
                tools,
                edits,
            },
        ))
    }

    fn apply_edits(&mut self) -> Result<(), Problem> {
        self.edits
            .drain(..)
            .try_for_each(|edit| self.model.apply(edit))
    }
}
