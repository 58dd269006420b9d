//! The chase lab's stage: a pane for each policy, or the search that is being stepped.

use egui::{
    Align2, CursorIcon, PointerButton, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2,
};

use super::pane::{CLOSEST, Pane};
use super::{ChaseLab, colour, figures, panes, terrain};
use crate::chase::{Policy, TargetMove, Tuning};
use crate::replay::{ChaseMoment, SearchMoment};
use crate::ui::camera::Camera;
use crate::ui::lab::{Audience, Cue};
use crate::ui::layout::{columns, cut_bottom, cut_top};
use crate::ui::level_editor::Tool;
use crate::ui::paint::Pen;
use crate::ui::search::{self, Look};
use crate::ui::theme::{bold, plain};
use crate::ui::zoom::Framing;

const GRAB_RADIUS: f32 = 26.0;

impl ChaseLab {
    pub(super) fn show_stage(&mut self, ui: &mut Ui, mut area: Rect, cue: &mut Cue) {
        let pen = Pen::new(ui).within(area);
        if let Some(moment) = self
            .panes
            .moment(self.panes.focus, &self.timeline, &cue.playback)
            && let Some(search) = &moment.search
        {
            return self.show_search(ui, area, &moment, search, cue);
        }

        let has_advice = cue.audience == Audience::User;
        let footer = cut_bottom(&mut area, if has_advice { 28.0 } else { 0.0 });
        let shown = self.panes.shown.clone();
        let places = || shown.iter().copied().zip(columns(area, shown.len(), 0.0));
        for (policy, pane) in places() {
            let response = ui.interact(
                pane,
                ui.scope_id().with(policy.title()),
                Sense::click_and_drag(),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Canvas, true, format!("Stage: {}", policy.title()))
            });
            self.use_pointer(ui, &response, policy, cue);
        }
        for (policy, pane) in places() {
            let camera = cue
                .zoom
                .camera(Pane::framing(pane, &self.timeline.after().chase, policy));
            self.draw_pane(&pen, pane, camera, policy, cue);
            cue.camera = cue
                .camera
                .or((policy == self.panes.focus).then_some(camera));
            if pane.left() > area.left() {
                pen.vline(
                    pane.left(),
                    pane.y_range().shrink(10.0),
                    Stroke::new(1.0, pen.colours.rule),
                );
            }
        }
        self.editor.draw(&pen);
        if !has_advice {
            return;
        }

        let Tuning { sight, charge, .. } = self.timeline.input().tuning;
        let advice = match (cue.is_playing(), sight.is_some(), charge.is_some()) {
            (true, ..) if self.held.is_some() => "Steer the target with the arrows or WASD.",
            (_, true, true) => "It sees as far as the blue shade, and charges within the pink.",
            (_, true, false) => "It sees as far as the blue shade.",
            (_, false, true) => "It charges at a target within the pink shade.",
            (true, ..) => "Drag the target, or click here and steer it.",
            _ if shown.len() == 1 => "× marks a reversal. PageDown goes to the next repath.",
            _ => "× marks a reversal. Click a pane to follow its steps.",
        };
        let advice = self.editor.tool.advice().unwrap_or(advice);
        pen.line_in(
            footer.shrink(2.0),
            Align2::CENTER_TOP,
            advice,
            plain(15.0),
            pen.colours.dim,
        );
    }

    fn draw_pane(&mut self, pen: &Pen, area: Rect, camera: Camera, policy: Policy, cue: &Cue) {
        let moment = self.panes.moment(policy, &self.timeline, &cue.playback);
        let (pursuit, tuning) = (self.timeline.after(), self.timeline.input().tuning);
        let (monster, notes) = panes::subject(pursuit, policy, moment.as_ref());
        let pane = Pane {
            chase: &pursuit.chase,
            monster,
            notes,
            step: moment.as_ref().map(|moment| moment.step),
            timer: monster.timer(self.timeline.before().chase.ticks(), tuning),
            tuning,
            facing: self.facing,
            has_focus: policy == self.panes.focus && self.panes.shown.len() > 1,
        };
        pane.draw(&pen.within(area), area, camera);
    }

    fn use_pointer(&mut self, ui: &Ui, response: &Response, policy: Policy, cue: &mut Cue) {
        let framing = Pane::framing(response.rect, &self.timeline.after().chase, policy);
        cue.zoom.follow_pointer(ui, response, framing);
        let camera = cue.zoom.camera(framing);
        if self.editor.tool != Tool::Target {
            let level = self.level().clone();
            match self.editor.point_and_drag(ui, response, camera, &level) {
                Ok(None) => {}
                Ok(Some(level)) => {
                    self.hand_edits += u64::from(level != **self.level());
                    self.set_level(level);
                }
                Err(problem) => cue.problem = Some(problem),
            }
            return;
        }
        self.drag_target(ui, response, camera);
        if response.clicked() {
            self.panes.move_focus(policy, &self.timeline, cue);
            cue.wants_to_steer = cue.is_playing();
        }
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
            .filter(|_| response.dragged_by(PointerButton::Primary))
        {
            self.timeline
                .edit(|input| input.target = Some(TargetMove::Place(camera.world(pointer))));
        }
    }

    fn show_search(
        &self,
        ui: &Ui,
        mut area: Rect,
        moment: &ChaseMoment,
        search: &SearchMoment,
        cue: &mut Cue,
    ) {
        let pen = &Pen::new(ui).within(area);
        let (level, monster) = (self.timeline.after().chase.level(), &moment.monster);
        let ink = colour(monster.policy, pen.colours);
        let header = cut_top(&mut area, 26.0).shrink2(vec2(12.0, 0.0));
        pen.line_in(
            header,
            Align2::LEFT_BOTTOM,
            monster.policy.title(),
            bold(17.0),
            ink,
        );
        search::legend(pen, cut_bottom(&mut area, search::LEGEND_HEIGHT));

        let look = Look::new(search);
        let subject = look.current.map(|node| level.graph.positions()[node]);
        let framing = Framing {
            fitted: search::fit_graph(level.field, area),
            subject: subject.or(Some(monster.position)),
            closest: CLOSEST,
        };
        cue.zoom.follow_pointer(
            ui,
            &ui.interact(area, ui.scope_id().with("search"), Sense::DRAG),
            framing,
        );
        let (pen, camera) = (&pen.within(area), cue.zoom.camera(framing));
        cue.camera = Some(camera);
        // Under the nodes, whose values matter more here.
        figures::monster(
            pen,
            camera.point(monster.position),
            11.0,
            monster.heading,
            ink,
        );
        search::draw_graph(pen, camera, &level.graph, &look);
        // On top, since the nodes inside them take no part.
        terrain::walls(pen, camera, level);
    }
}
