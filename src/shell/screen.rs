//! Puts the interface together on the screen.

use egui::{Align2, Rect, Ui, vec2};

use super::action::{Action, Page};
use super::app::App;
use super::{presenter, top_bar, welcome};
use crate::kit::layout::{GAP, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, bold, plain};
use crate::kit::touch::{self, TARGET};
use crate::kit::words::grouped;
use crate::labs::panels::transport;
use crate::labs::{Audience, EVERY_PANEL, LabSession, Layout, Panel, Room, UNFOLDED_PANELS};
use crate::lessons::{Reply, Setting};
use crate::replay::Mode;

/// How much of the interface to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Window,
    Stage,
    Plot,
}

impl App {
    /// One pass of the real window.
    pub fn show(&mut self, ui: &mut Ui) {
        let (screen, context) = (ui.max_rect(), ui.ctx().clone());
        let before = self.session().map(|session| session.playback);
        let canvas = self.presenter.canvas(&context, screen, self.is_phone);
        let mut action = self.draw_in(ui, Part::Window, canvas);
        if self.presenter.is_on {
            action = action.or(self.presenter.show(ui, screen));
        }
        action
            .into_iter()
            .for_each(|action| self.act(action, &context));
        self.show_notice(ui, screen);
        self.show_dialog(&context);
        let (worked, may_play) = (
            self.work_for_a_while(&context),
            self.dialog.is_none() && !self.presenter.covers_the_screen(),
        );
        let after = self.session().map(|session| session.playback);
        if worked
            || !self.requests.is_empty()
            || after != before
            || may_play && after.is_some_and(|after| after.mode != Mode::Paused)
        {
            context.request_repaint();
        }
    }

    /// For a picture, which has no messages or dialogs over it.
    pub fn draw(&mut self, ui: &mut Ui, part: Part) {
        self.draw_in(ui, part, ui.max_rect());
    }

    fn draw_in(&mut self, ui: &mut Ui, part: Part, mut area: Rect) -> Option<Action> {
        touch::size_controls(ui, self.is_phone);
        ui.painter()
            .rect_filled(area.expand(1.0), 0.0, Palette::of(ui).page);
        let hand = self.touches.hand;
        if let Some(LabSession { panels, .. }) = self.session() {
            panels.landmarks.clear();
            panels.hand = hand;
        }
        match (part, self.session()) {
            (Part::Stage, Some(session)) => {
                session.show_stage(ui, area);
                return None;
            }
            (Part::Plot, Some(session)) => {
                session.show_tab(ui, area);
                return None;
            }
            _ => {}
        }
        let is_welcoming = !self.presenter.is_on
            && self.page != Page::Lessons
            && self.session().is_some_and(|session| session.is_welcoming);
        let mut action = None;
        // A list has no use for a column beside it.
        let has_stage = self.page != Page::Lessons || self.lessons.session().is_some();
        let mut room = if has_stage {
            Room::new(area)
        } else {
            Room::upright(area)
        };
        if self.is_phone || !self.presenter.is_on {
            let title = match self.page {
                Page::Lessons => self.lessons.title_on_show().to_owned(),
                _ => self.title().to_owned(),
            };
            let bar = top_bar::Bar {
                is_brief: is_welcoming,
                page: self.page,
                title,
                preferences: &self.preferences,
                own_lesson: self.lessons.own_title(),
            };
            action = match (self.is_phone, self.presenter.is_on) {
                (false, _) => bar.show(ui, cut_top(&mut area, 48.0)),
                (true, false) => bar.show_narrow(ui, room.top_row(TARGET)),
                (true, true) => presenter::narrow_toolbar(ui, room.top_row(TARGET)),
            };
        }
        let wants_to_steer = if self.is_phone {
            let reply = self.draw_phone(ui, room, is_welcoming)?;
            action = action.or(reply.action);
            reply.wants_to_steer
        } else if self.page == Page::Lessons {
            let setting = Setting {
                is_presenting: self.presenter.is_on,
                is_unfolded: self.is_unfolded,
            };
            let reply = self.lessons.show(ui, area, setting);
            action = action.or(reply.action);
            reply.wants_to_steer
        } else if is_welcoming {
            let reply = welcome::show(ui, area, self.session()?);
            action = action.or(reply.action);
            reply.wants_to_steer
        } else {
            self.draw_lab(ui, area)?
        };
        if wants_to_steer {
            self.keyboard.start_steering();
        }
        action
    }

    fn draw_phone(&mut self, ui: &mut Ui, mut room: Room, is_welcoming: bool) -> Option<Reply> {
        if self.page == Page::Lessons {
            return Some(self.lessons.show_on_a_phone(ui, room, self.is_unfolded));
        }
        let action = is_welcoming
            .then(|| welcome::start_button(ui, room.top_row(TARGET)))
            .flatten();
        let session = self.session()?;
        (
            session.panels.hidden,
            session.panels.has_few_controls,
            session.panels.audience,
        ) = (Vec::new(), false, Audience::User);
        Some(Reply {
            action,
            wants_to_steer: session.show_on_a_phone(ui, room),
        })
    }

    /// Returns whether the user asked to steer.
    fn draw_lab(&mut self, ui: &mut Ui, mut area: Rect) -> Option<bool> {
        let (is_presenting, is_unfolded) = (self.presenter.is_on, self.is_unfolded);
        let session = self.session()?;
        let is_bare = is_presenting && !is_unfolded;
        (session.panels.hidden, session.panels.has_few_controls) = (Vec::new(), false);
        session.panels.audience = if is_bare {
            Audience::Room
        } else {
            Audience::User
        };
        let panels: &[Panel] = match (is_presenting, is_unfolded) {
            (false, _) => &EVERY_PANEL,
            (true, true) => &UNFOLDED_PANELS,
            (true, false) => &[
                Panel::Stage,
                Panel::Narration,
                Panel::Code,
                Panel::Counters,
                Panel::Plot,
            ],
        };
        let heading = is_bare.then(|| cut_top(&mut area, 36.0 - GAP));
        let wants_to_steer = session.show(ui, &Layout::new(area, panels, session.is_enlarged));
        if let Some(heading) = heading {
            let (pen, mut row) = (
                Pen::new(ui),
                heading.shrink2(vec2(12.0, 0.0)).translate(vec2(0.0, 5.0)),
            );
            let (playback, frame) = (session.playback, session.lab.model().frame());
            let frame = frame.map(|frame| format!("Frame {}", grouped(frame as u64)));
            let step = (playback.step > 0)
                .then(|| transport::step_caption(session.lab.model_mut().outline(), playback.step));
            let position = frame
                .into_iter()
                .chain(step)
                .collect::<Vec<String>>()
                .join("  ·  ");
            pen.line_in(
                cut_right(&mut row, 300.0),
                Align2::RIGHT_CENTER,
                &position,
                plain(16.0),
                pen.colours.dim,
            );
            pen.line_in(
                row,
                Align2::LEFT_CENTER,
                &session.title,
                bold(20.0),
                pen.colours.text,
            );
        }
        Some(wants_to_steer)
    }
}
