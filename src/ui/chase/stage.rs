//! The chase lab's stage: a pane for each policy, or the search that is being stepped.

use egui::{Align2, CursorIcon, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::pane::Pane;
use super::{ChaseLab, colour, figures};
use crate::chase::{Policy, TargetMove};
use crate::replay::{ChaseMoment, SearchMoment};
use crate::ui::camera::Camera;
use crate::ui::lab::Cue;
use crate::ui::layout::{columns, cut_bottom, cut_top};
use crate::ui::paint::Pen;
use crate::ui::search::{self, Look};
use crate::ui::theme::{bold, plain};

const GRAB_RADIUS: f32 = 26.0;

impl ChaseLab {
    pub(super) fn show_stage(&mut self, ui: &mut Ui, mut area: Rect, cue: &mut Cue) {
        let pen = Pen::new(ui).within(area);
        if let Some(moment) = self.moment(self.focus, &cue.playback)
            && let Some(search) = &moment.search
        {
            return self.show_search(&pen, area, &moment, search);
        }

        let footer = cut_bottom(&mut area, 28.0);
        let panes: Vec<(Policy, Rect)> = self
            .shown
            .iter()
            .copied()
            .zip(columns(area, self.shown.len(), 0.0))
            .collect();
        for &(policy, pane) in &panes {
            let response = ui.interact(
                pane,
                ui.scope_id().with(policy.title()),
                Sense::click_and_drag(),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Canvas, true, format!("Stage: {}", policy.title()))
            });
            self.drag_target(
                ui,
                &response,
                Pane::camera(pane, &self.timeline.after().chase),
            );
            if response.clicked() {
                self.move_focus(policy, cue);
                cue.wants_to_steer = cue.is_playing();
            }
        }

        for &(policy, area) in &panes {
            let moment = self.moment(policy, &cue.playback);
            let pursuit = self.timeline.after();
            let whole = (
                &pursuit.chase.monsters()[policy as usize],
                &pursuit.notes[policy as usize],
            );
            let (monster, notes) = moment
                .as_ref()
                .map_or(whole, |moment| (&moment.monster, &moment.notes));
            let pane = Pane {
                chase: &pursuit.chase,
                monster,
                notes,
                step: moment.as_ref().map(|moment| moment.step),
                timer: monster.timer(self.timeline.frame() as u64, self.timeline.input().tuning),
                period_ticks: self.timeline.input().tuning.period_ticks(),
                has_focus: policy == self.focus && panes.len() > 1,
            };
            pane.draw(&pen.within(area), area);
            if area.left() > footer.left() {
                pen.vline(
                    area.left(),
                    area.y_range().shrink(10.0),
                    Stroke::new(1.0, pen.colours.rule),
                );
            }
        }

        let advice = match (cue.is_playing(), self.held.is_some(), panes.len()) {
            (true, true, _) => "Steer the target with the arrows or WASD.",
            (true, false, _) => "Drag the target, or click here and steer it.",
            (false, _, 1) => "× marks a reversal. PageDown goes to the next repath.",
            (false, ..) => "× marks a reversal. Click a pane to follow its steps.",
        };
        pen.line_in(
            footer.shrink(2.0),
            Align2::CENTER_TOP,
            advice,
            plain(15.0),
            pen.colours.dim,
        );
    }

    fn drag_target(&mut self, ui: &Ui, response: &Response, camera: Camera) {
        let target = camera.point(self.timeline.after().chase.target());
        if response
            .hover_pos()
            .is_some_and(|pointer| pointer.distance(target) < GRAB_RADIUS)
        {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        // A moving target is hard to catch with the mouse, so a drag anywhere takes it along.
        if let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| response.dragged())
        {
            self.timeline
                .edit(|input| input.target = Some(TargetMove::Place(camera.world(pointer))));
        }
    }

    fn show_search(&self, pen: &Pen, mut area: Rect, moment: &ChaseMoment, search: &SearchMoment) {
        let (graph, ink) = (
            self.timeline.after().chase.graph(),
            colour(self.focus, pen.colours),
        );
        let header = cut_top(&mut area, 26.0).shrink2(vec2(12.0, 0.0));
        pen.line_in(
            header,
            Align2::LEFT_BOTTOM,
            self.focus.title(),
            bold(17.0),
            ink,
        );
        search::legend(pen, cut_bottom(&mut area, search::LEGEND_HEIGHT));

        let camera = search::fit_graph(graph, area);
        // Under the nodes, whose values matter more here.
        let monster = &moment.monster;
        figures::monster(
            pen,
            camera.point(monster.position),
            11.0,
            monster.heading,
            ink,
        );
        search::draw_graph(pen, camera, graph, &Look::new(search));
    }
}
