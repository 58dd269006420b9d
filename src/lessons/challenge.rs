//! A slide with a goal: judging the scene as the student changes it, and showing how close it is.

use egui::{Align2, Rect, Ui, vec2};

use super::goal::Progress;
use super::prepared::SlidePreparation;
use super::shown_slide::{ShownSlide, setting};
use crate::documents::Slide;
use crate::kit::layout::{columns, cut_bottom, cut_left, cut_right, cut_top, rows};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::{touch, widgets};
use crate::lab::View;
use crate::language::t;
use crate::replay::{Mode, Moment};

const NARROWEST_CONDITION: f32 = 300.0;
const SPACE: f32 = 4.0;

/// The scene is played again from its start, in a lab of its own, so the student may look at any moment.
#[derive(Default)]
pub(super) struct Judge {
    /// The view and the last edit that have been judged, or are being judged.
    judged: Option<(View, u64)>,
    run: Option<Box<SlidePreparation>>,
    /// The stamp of the last edit that the run on show has had from its start.
    replayed: u64,
}

impl ShownSlide {
    /// Does a slice of the judging. Returns whether there was one.
    pub(super) fn judge(&mut self) -> bool {
        if !self.slide.is_a_challenge() {
            return false;
        }
        let now = Some(setting(&self.session));
        if self.judge.judged != now && self.session.job().is_none() {
            let Slide { until, goal, .. } = self.slide.clone();
            let changed = Slide {
                until,
                goal,
                ..Slide::of(self.changed_scene())
            };
            self.judge.judged = now;
            self.judge.run = Some(Box::new(SlidePreparation::of_an_attempt(changed)));
        }
        let Some(run) = &mut self.judge.run else {
            return false;
        };
        match run.work() {
            Ok(None) => return true,
            Ok(Some(judged)) => self.prepared.goal = judged.goal,
            Err(flaw) => {
                self.prepared
                    .goal
                    .iter_mut()
                    .for_each(|condition| condition.is_met = false);
                self.session.problem = Some(flaw.on_screen());
            }
        }
        self.judge.run = None;
        true
    }

    /// An edit in a later frame leaves the earlier ones as they were, so that run is not the one that is judged.
    pub(super) fn replay_after_an_edit(&mut self, ui: &Ui) {
        let session = &mut self.session;
        let is_new = session.lab.stamps().last_edit != self.judge.replayed;
        if !is_new || !self.slide.is_a_challenge() || ui.input(|input| input.pointer.any_down()) {
            return;
        }
        if session.moment().frame > 0 {
            session.restart();
            let View { frame, step, .. } = self.slide.scene.view;
            if session.playback.mode != Mode::Playing {
                session.head_for(Moment { frame, step: 0 }, step);
            }
            ui.ctx().request_repaint();
        }
        self.judge.replayed = session.lab.stamps().last_edit;
    }

    /// Never while the verdict is that of an earlier scene.
    pub(super) fn is_solved(&self) -> bool {
        let is_current =
            self.judge.run.is_none() && self.judge.judged == Some(setting(&self.session));
        is_current
            && !self.prepared.goal.is_empty()
            && self.prepared.goal.iter().all(|condition| condition.is_met)
    }

    /// They take the top of `area`.
    pub(super) fn show_conditions(&self, ui: &Ui, area: &mut Rect) {
        let conditions = &self.prepared.goal;
        if conditions.is_empty() {
            return;
        }
        let is_a_row = area.width() >= NARROWEST_CONDITION * conditions.len() as f32;
        let is_a_column = area.width() < NARROWEST_CONDITION + 40.0 && !touch::is_phone(ui);
        let height = match (is_a_row && !is_a_column, is_a_column) {
            (true, _) => 46.0,
            (false, true) => (60.0 * conditions.len() as f32).min(area.height() * 0.6),
            (false, false) => 38.0 * conditions.len() as f32,
        };
        let strip = cut_top(area, height + 6.0).shrink2(vec2(6.0, 0.0));
        let strip = strip.with_min_y(strip.top() + 6.0);
        let tiles: Vec<Rect> = match is_a_row {
            true => columns(strip, conditions.len(), SPACE).collect(),
            false => rows(strip, conditions.len(), SPACE).collect(),
        };
        for (index, (tile, condition)) in tiles.into_iter().zip(conditions).enumerate() {
            show_condition(ui, tile, condition);
            widgets::announce(ui, tile, ("condition", index), || {
                let Progress {
                    wanted,
                    actual,
                    is_met,
                    ..
                } = condition;
                t!("challenge-spoken", wanted, actual, is_met = *is_met)
            });
        }
    }
}

fn show_condition(ui: &Ui, tile: Rect, condition: &Progress) {
    let pen = Pen::new(ui);
    let ink = if condition.is_met {
        pen.colours.good
    } else {
        pen.colours.focus
    };
    pen.rect_filled(tile, CORNER, pen.colours.card);
    let mut inside = tile.shrink2(vec2(CORNER, 0.0));
    let rail = cut_bottom(&mut inside, 4.0);
    pen.rect_filled(rail, 2.0, pen.colours.rule);
    pen.rect_filled(
        rail.with_max_x(rail.left() + rail.width() * condition.closeness),
        2.0,
        ink,
    );
    let mark = cut_left(&mut inside, 22.0).left_center() + vec2(7.0, 0.0);
    if condition.is_met {
        pen.text(mark, Align2::CENTER_CENTER, "✓", bold(18.0), ink);
    } else {
        pen.circle_stroke(mark, 6.0, (2.0, ink));
    }
    let now = match touch::is_phone(ui) {
        true => condition.actual.clone(),
        false => t!("challenge-now", actual = condition.actual),
    };
    let width = pen.measure(&now, bold(16.0)).x + 8.0;
    pen.line_in(
        cut_right(&mut inside, width),
        Align2::RIGHT_CENTER,
        &now,
        bold(16.0),
        ink,
    );
    let words = pen.fitted(
        &condition.wanted,
        plain(16.0),
        12.0,
        inside.size(),
        pen.colours.text,
    );
    pen.galley_in(inside, Align2::LEFT_CENTER, words, pen.colours.text);
}
