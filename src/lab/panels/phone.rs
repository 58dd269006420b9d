//! The same panels on a narrow screen: the stage, its sentence and the step buttons, with one
//! other panel at a time.

use egui::{Rect, Ui, Vec2, vec2};

use super::arrangement::Layout;
use super::transport;
use crate::kit::layout::{cut_bottom, cut_right, cut_top};
use crate::kit::touch::TARGET;
use crate::kit::widgets::{self, Button};
use crate::lab::Detail;
use crate::lab::panel::Panel;
use crate::lab::session::LabSession;
use crate::language::{Phrase, phrase, t};

pub(crate) const SPACE: f32 = 4.0;
const COLUMN_WIDTH: f32 = 284.0;
/// A lower stage shows too little to be worth its room.
pub(crate) const LOWEST_STAGE: f32 = 250.0;
const SHEET_HEIGHT: f32 = 310.0;
const LOWEST_CONTROLS: f32 = 200.0;
const NARRATION_HEIGHT: f32 = 116.0;

/// The zoom at which a phone or a tablet of this size is drawn.
pub(crate) fn zoom(size: Vec2) -> f32 {
    let least = if size.x < size.y {
        vec2(340.0, 520.0)
    } else {
        vec2(560.0, 290.0)
    };
    let roomy = (size.min_elem() / 540.0).min(size.max_elem() / 760.0);
    (size / least).min_elem().min(roomy.max(1.0)).max(0.05)
}

/// A panel that is a tap away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpenPanel {
    Code,
    Plot,
    Controls,
    Time,
}

impl OpenPanel {
    pub const ALL: [(Self, Phrase); 4] = [
        (Self::Code, phrase!("panel-code")),
        (Self::Plot, phrase!("panel-plot")),
        (Self::Controls, phrase!("panel-controls")),
        (Self::Time, phrase!("panel-time")),
    ];
}

/// What is left of the screen. Sideways, words and buttons take a column beside the stage.
pub(crate) struct Room {
    pub main: Rect,
    pub aside: Option<Rect>,
}

impl Room {
    pub fn new(screen: Rect) -> Self {
        let mut main = screen.shrink(SPACE);
        let aside = (screen.width() > screen.height()).then(|| {
            let column = cut_right(&mut main, COLUMN_WIDTH);
            cut_right(&mut main, SPACE);
            column
        });
        Self { main, aside }
    }

    pub fn upright(screen: Rect) -> Self {
        Self {
            main: screen.shrink(SPACE),
            aside: None,
        }
    }

    pub fn column(&mut self) -> &mut Rect {
        self.aside.as_mut().unwrap_or(&mut self.main)
    }

    pub fn top_row(&mut self, height: f32) -> Rect {
        let row = cut_top(self.column(), height);
        cut_top(self.column(), SPACE);
        row
    }

    pub fn bottom_row(&mut self, height: f32) -> Rect {
        let row = cut_bottom(self.column(), height);
        cut_bottom(self.column(), SPACE);
        row
    }

    /// Upright, this much. Sideways, all that is left of the column.
    pub fn for_words(&mut self, height: f32) -> Rect {
        match self.aside {
            Some(column) => column,
            None => self.bottom_row(height),
        }
    }

    /// Controls and timelines act on the stage, so it stays in view beside them. Code and plots
    /// take its place where there is no room for both.
    pub(super) fn into_layout(mut self, open_panel: Option<OpenPanel>) -> Layout<'static> {
        let has_room = self.aside.is_none()
            && self.main.height() >= LOWEST_STAGE + NARRATION_HEIGHT + SHEET_HEIGHT - 20.0;
        let mut layout = Layout::empty(if open_panel == Some(OpenPanel::Code) {
            &[Panel::Code, Panel::Counters]
        } else {
            &[Panel::Plot]
        });
        layout.has_tab_bar = true;
        let acts_on_the_stage = matches!(open_panel, Some(OpenPanel::Controls | OpenPanel::Time));
        let area = match open_panel {
            None => None,
            // As with the keyboard up.
            Some(OpenPanel::Controls)
                if self.aside.is_none() && self.main.height() < 2.0 * LOWEST_CONTROLS =>
            {
                None
            }
            Some(OpenPanel::Time) => Some(self.for_words(transport::SHEET_HEIGHT)),
            Some(OpenPanel::Controls) => Some(self.for_words(
                (self.main.height() - LOWEST_STAGE - 30.0).clamp(LOWEST_CONTROLS, 420.0),
            )),
            Some(_) => has_room.then(|| self.bottom_row(SHEET_HEIGHT)),
        };
        layout.narration = (has_room && open_panel == Some(OpenPanel::Time) || !acts_on_the_stage)
            .then(|| self.for_words(NARRATION_HEIGHT));
        layout.stage = (open_panel.is_none() || area.is_some()).then_some(self.main);
        match open_panel {
            Some(OpenPanel::Controls) => layout.controls = area.or(Some(self.main)),
            Some(OpenPanel::Time) => layout.transport = area,
            Some(_) => layout.side = area.or(Some(self.main)),
            None => {}
        }
        layout
    }
}

impl LabSession {
    pub fn show_on_a_phone(&mut self, ui: &mut Ui, mut room: Room, detail: Detail) {
        let steps = room.bottom_row(if room.aside.is_some() { TARGET } else { 52.0 });
        let unit = self.lab_view().event_unit();
        transport::step_bar(ui, steps, self.playback.mode, unit)
            .into_iter()
            .for_each(|command| self.apply(command));

        if self.kind.has_editor {
            return self.show_code_on_a_phone(ui, room);
        }
        // These words are never shown: they only set the widths.
        let slots = widgets::share_out(
            ui,
            room.bottom_row(TARGET),
            &["Code", "Plots", "Controls", "Time", "Edits"],
        );
        for (&(open_panel, name), &slot) in OpenPanel::ALL.iter().zip(&slots) {
            let is_open = self.panels.open_panel == Some(open_panel);
            if Button::new(&t!("panel-panel", name))
                .labelled(name.text())
                .toggle(is_open)
                .show(ui, slot)
                .clicked()
            {
                self.panels.open_panel = (!is_open).then_some(open_panel);
                self.is_welcoming = false;
                ui.ctx().request_repaint();
            }
        }
        self.show_edit_switch(ui, slots[OpenPanel::ALL.len()]);
        let layout = Layout {
            detail,
            ..room.into_layout(self.panels.open_panel)
        };
        self.show(ui, &layout);
    }
}
