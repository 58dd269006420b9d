//! The chase lab's stage: a pane for each policy, a close-up, or the search that is being stepped.

use egui::{
    Align2, CursorIcon, Key, PointerButton, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo,
    vec2,
};
use unicode_width::UnicodeWidthStr;

use super::close_up::{CloseUp, Parts};
use super::level_editor::Tool;
use super::pane::CLOSEST;
use super::{ChaseView, figures, header, terrain};
use crate::chase::{Policy, Tuning};
use crate::kit::camera::Camera;
use crate::kit::layout::{columns, cut_bottom, cut_right, cut_top, rows};
use crate::kit::paint::Pen;
use crate::kit::theme::bold;
use crate::kit::touch::{self, Hand};
use crate::kit::zoom::Framing;
use crate::lab::{Audience, Term};
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::edge::Edge;
use crate::labs::chase::edit::Edit;
use crate::labs::chase::panes;
use crate::labs::chase::snapshot::Pane;
use crate::labs::chase::steps::ChaseMoment;
use crate::labs::search::{Look, SearchMoment, view};
use crate::language::{sentences, t};

const GRAB_RADIUS: f32 = 26.0;

fn sense(ui: &Ui, part: &str, area: Rect, policy: Policy) -> Response {
    let response = ui.interact(
        area,
        ui.scope_id().with((part, policy.slot())),
        Sense::click_and_drag(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Canvas,
            true,
            t!("chase-stage-of-policy", policy = policy.title()),
        )
    });
    response
}

impl ChaseView<'_> {
    pub(super) fn show_stage(&mut self, ui: &mut Ui, mut area: Rect) {
        let pen = Pen::new(ui).within(area);
        if let Some(moment) = self.panes.moment(
            self.panes.focus,
            &self.model.timeline,
            &self.context.playback,
        ) && let Some(search) = &moment.search
        {
            return self.show_search(ui, area, &moment, search);
        }

        let (footer, edge) = (self.cut_the_footer(ui, &mut area), self.edge_in_close_up());
        let advice = self.advice(edge.is_some());
        match edge {
            Some(edge) => self.show_close_up(ui, area, edge),
            None => self.show_panes(ui, area),
        }
        if let Some(footer) = footer {
            pen.words_in(
                footer.shrink2(vec2(6.0, 2.0)),
                &advice,
                15.0,
                pen.colours.dim,
            );
        }
    }

    pub(super) fn use_pointer(&mut self, ui: &Ui, mut area: Rect) {
        let moment = self.panes.moment(
            self.panes.focus,
            &self.model.timeline,
            &self.context.playback,
        );
        if moment.is_some_and(|moment| moment.search.is_some()) {
            return;
        }
        if ui.input(|input| input.key_pressed(Key::V) && !input.modifiers.command)
            && !ui.ctx().text_edit_focused()
        {
            self.toggle_close_up();
        }
        self.cut_the_footer(ui, &mut area);
        if self.edge_in_close_up().is_none() {
            for (policy, pane) in self.panes.shown.clone().into_iter().zip(self.split(area)) {
                self.use_pointer_in_a_pane(ui, &sense(ui, "pane", pane, policy), policy);
            }
        }
    }

    pub(super) fn toggle_close_up(&mut self) {
        self.panes
            .set_close_up(!self.panes.is_close_up(&self.model.timeline));
        self.tools.editor.tool = Tool::Target;
    }

    /// The room for advice, if there is to be any.
    fn cut_the_footer(&self, ui: &Ui, area: &mut Rect) -> Option<Rect> {
        let has_advice = self.context.audience == Audience::User
            && !self.panes.is_fixed()
            && (area.height() > 300.0 || self.tools.editor.tool != Tool::Target);
        has_advice.then(|| cut_bottom(area, if touch::is_phone(ui) { 34.0 } else { 28.0 }))
    }

    /// `None` shows the whole level.
    fn edge_in_close_up(&mut self) -> Option<Edge> {
        let (focus, timeline) = (self.panes.focus, &self.model.timeline);
        if !self.panes.is_close_up(&self.model.timeline) || !focus.algorithm().keeps_to_the_edges()
        {
            return None;
        }
        let moment = self.panes.moment(focus, timeline, &self.context.playback);
        let (monster, notes) = panes::subject(timeline.after(), focus, moment.as_ref());
        Edge::of(monster, notes, timeline.after().chase.level())
    }

    fn show_panes(&mut self, ui: &mut Ui, area: Rect) {
        let (pen, shown) = (Pen::new(ui).within(area), self.panes.shown.clone());
        for (policy, pane) in shown.into_iter().zip(self.split(area)) {
            let camera = self.output.zoom(&self.context).camera(Pane::framing(
                pane,
                &self.model.timeline.after().chase,
                policy,
                self.context.hidden,
            ));
            let moment = self
                .panes
                .moment(policy, &self.model.timeline, &self.context.playback);
            self.pane(policy, moment.as_ref(), self.context.hidden)
                .draw(&pen.within(pane), pane, camera);
            self.output.camera = self
                .output
                .camera
                .or((policy == self.panes.focus).then_some(camera));
            let rule = Stroke::new(1.0, pen.colours.rule);
            if pane.left() > area.left() {
                pen.vline(pane.left(), pane.y_range().shrink(10.0), rule);
            } else if pane.top() > area.top() {
                pen.hline(pane.x_range().shrink(10.0), pane.top(), rule);
            }
        }
        self.tools.editor.draw(&pen);
    }

    /// Side by side, or one above the other if that shows the level clearly larger.
    fn split(&self, area: Rect) -> Vec<Rect> {
        let count = self.panes.shown.len();
        let (beside, stacked): (Vec<Rect>, Vec<Rect>) = (
            columns(area, count, 0.0).collect(),
            rows(area, count, 0.0).collect(),
        );
        let scale = |panes: &[Rect]| {
            Pane::framing(
                panes[0],
                &self.model.timeline.after().chase,
                self.panes.focus,
                self.context.hidden,
            )
            .fitted
            .length(1.0)
        };
        if scale(&stacked) > 1.2 * scale(&beside) {
            stacked
        } else {
            beside
        }
    }

    fn show_close_up(&mut self, ui: &mut Ui, area: Rect, edge: Edge) {
        let (pen, parts) = (Pen::new(ui).within(area), Parts::new(area));
        let (focus, shown) = (self.panes.focus, self.panes.shown.clone());
        let moment = self
            .panes
            .moment(focus, &self.model.timeline, &self.context.playback);
        let pane = self.pane(focus, moment.as_ref(), self.context.hidden);

        let mut rivals = shown.clone();
        rivals.retain(|&policy| policy != focus);
        let view = CloseUp { pane, edge, rivals };
        let landmarks = view.draw(&pen, &parts);

        let response = sense(ui, "pane", area, focus);
        let mut clicked = response.clicked().then_some(focus);
        let mut row = parts.header.with_min_x(parts.header.left() + 6.0);
        let names: f32 = shown
            .iter()
            .map(|policy| pen.measure(policy.title(), bold(18.0)).x + 14.0)
            .sum();
        let roomy = row.width() - 160.0 * shown.len() as f32;
        let timer_width = if roomy < 170.0 {
            (row.width() - names).min(170.0)
        } else {
            roomy.min(320.0)
        };
        let timer = if timer_width < 170.0 {
            parts.footer
        } else {
            let timer = cut_right(&mut row, timer_width);
            cut_right(&mut row, 14.0);
            timer
        };
        if view.pane.monster.locked_until.is_none() {
            view.pane.show_timer(&pen, timer);
        }
        for (index, &policy) in shown
            .iter()
            .enumerate()
            .filter(|_| !self.context.hidden.contains(&Term::Policy))
        {
            let letters_left: usize = shown[index..]
                .iter()
                .map(|policy| policy.title().width() + 2)
                .sum();
            let slot = row.with_max_x(
                row.left()
                    + row.width() * policy.title().width() as f32 / (letters_left - 2) as f32,
            );
            let is_followed = policy == focus && shown.len() > 1;
            let is_marked = is_followed && self.context.audience == Audience::User;
            let title = header::title(&pen, slot, policy, is_marked);
            row.min.x = title.right() + 20.0;
            if policy != focus && sense(ui, "title", touch::grown(ui, title), policy).clicked() {
                clicked = Some(policy);
            }
        }

        let mut is_dragged = false;
        if parts.inset.is_positive()
            && !self.panes.is_fixed()
            && (self.context.hand == Hand::Mouse || self.context.finger_edits)
        {
            let camera = view.inset_camera(&parts);
            let inset = ui.interact(parts.inset, ui.scope_id().with("inset"), Sense::DRAG);
            inset.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("chase-inset")));
            if self.context.may_edit(false) {
                self.drag_target(ui, &inset, camera);
            }
            is_dragged = inset.dragged();
        }
        clicked.into_iter().for_each(|policy| self.follow(policy));
        // The close-up was drawn before the pointer was looked at.
        if clicked.is_some() || is_dragged {
            ui.ctx().request_repaint();
        }
        // The target is out of the picture, so the finger works as a joystick.
        if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
            self.output
                .steer_by_finger(&self.context, &response, origin);
        }
        self.output.landmarks = landmarks;
    }

    fn follow(&mut self, policy: Policy) {
        if self.panes.is_fixed() {
            return;
        }
        self.output.commands.extend(self.panes.move_focus(
            policy,
            &self.model.timeline,
            &self.context.playback,
        ));
        self.output.wants_to_steer = self.context.is_playing();
    }

    fn advice(&self, is_close_up: bool) -> String {
        let Tuning { sight, charge, .. } = self.model.timeline.input().tuning;
        let advice = match (self.context.is_playing(), sight.is_some(), charge.is_some()) {
            (true, ..) if self.context.hand != Hand::Mouse && !self.context.finger_edits => {
                t!("chase-advice-hold-to-steer")
            }
            _ if self.context.hand != Hand::Mouse && self.context.finger_edits => {
                t!("chase-advice-drag")
            }
            _ if self.context.hand != Hand::Mouse && is_close_up => {
                t!("chase-advice-untick-close-up")
            }
            (false, false, false) if self.context.hand != Hand::Mouse => t!("chase-advice-pinch"),
            (true, ..) if self.model.held.is_some() => t!("chase-advice-keys"),
            _ if self.panes.is_close_up(&self.model.timeline)
                && !self.panes.focus.algorithm().keeps_to_the_edges() =>
            {
                t!("chase-advice-no-close-up")
            }
            _ if is_close_up => t!("chase-advice-small-map"),
            (_, true, true) => t!("chase-advice-sight-and-charge"),
            (_, true, false) => t!("chase-advice-sight"),
            (_, false, true) => t!("chase-advice-charge"),
            (true, ..) => t!("chase-advice-drag-or-steer"),
            _ if self.panes.shown.len() == 1 => t!("chase-advice-close-up"),
            _ => t!("chase-advice-follow"),
        };
        match self.tools.editor.tool.advice(self.context.hand) {
            Some(of_tool) if self.context.is_playing() => {
                sentences([of_tool, t!("chase-advice-tool-stops-steering")])
            }
            of_tool => of_tool.unwrap_or(advice).into(),
        }
    }

    fn pane<'a>(
        &'a self,
        policy: Policy,
        moment: Option<&'a ChaseMoment>,
        hidden: &'a [Term],
    ) -> Pane<'a> {
        let observed = self.model.timeline.after();
        let tuning = self.model.timeline.input().tuning;
        let (monster, notes) = panes::subject(observed, policy, moment);
        Pane {
            frames: &self.model.timeline.summaries()[..=self.model.timeline.frame()],
            hidden,
            chase: &observed.chase,
            lights: (policy == Policy::Own).then_some(&self.tools.lights),
            monster,
            notes,
            step: moment.map(|moment| moment.step),
            timer: monster.timer(self.model.timeline.before().chase.ticks(), tuning),
            tuning,
            facing: self.model.timeline.setup().facing,
            has_focus: policy == self.panes.focus
                && self.panes.shown.len() > 1
                && self.context.audience == Audience::User,
        }
    }

    fn use_pointer_in_a_pane(&mut self, ui: &Ui, response: &Response, policy: Policy) {
        let framing = Pane::framing(
            response.rect,
            &self.model.timeline.after().chase,
            policy,
            self.context.hidden,
        );
        let may_edit = self
            .context
            .may_edit(self.tools.editor.tool != Tool::Target)
            && !self.panes.is_fixed();
        self.output
            .follow_pointer(&self.context, may_edit, ui, response, framing);
        let camera = self.output.zoom(&self.context).camera(framing);
        if !may_edit {
            self.tools.editor.let_go();
            self.output.steer_by_finger(
                &self.context,
                response,
                camera.point(self.model.timeline.after().chase.target()),
            );
        } else if self.tools.editor.tool != Tool::Target {
            let level = self.model.level();
            match self
                .tools
                .editor
                .point_and_drag(ui, response, camera, level)
            {
                Ok(level) => self.edits.extend(level.map(Edit::DrawLevel)),
                Err(problem) => self.output.problem = Some(problem),
            }
            return;
        } else {
            self.drag_target(ui, response, camera);
        }
        if response.clicked() {
            self.follow(policy);
        }
    }

    fn drag_target(&mut self, ui: &Ui, response: &Response, camera: Camera) {
        let target = camera.point(self.model.timeline.after().chase.target());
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
            self.edits.push(Edit::PlaceTarget(camera.world(pointer)));
        }
    }

    fn show_search(
        &mut self,
        ui: &Ui,
        mut area: Rect,
        moment: &ChaseMoment,
        search: &SearchMoment,
    ) {
        let pen = &Pen::new(ui).within(area);
        let (level, monster) = (self.model.timeline.after().chase.level(), &moment.monster);
        let ink = colour(monster.policy, pen.colours);
        let header = cut_top(&mut area, 26.0).shrink2(vec2(12.0, 0.0));
        pen.line_in(
            header,
            Align2::LEFT_BOTTOM,
            monster.policy.title(),
            bold(17.0),
            ink,
        );
        let mut look = Look::new(search);
        view::legend(
            pen,
            cut_bottom(&mut area, view::LEGEND_HEIGHT),
            self.context.hidden,
            &look,
            false,
        );

        // A lattice's edges are too many and too alike to label.
        look.has_all_costs = level.layout.is_none();
        let subject = look.current.map(|node| level.graph.positions()[node]);
        let framing = Framing {
            fitted: view::fit_graph(level.field, area),
            subject: subject.or(Some(monster.position)),
            closest: CLOSEST,
        };
        self.output.follow_pointer(
            &self.context,
            false,
            ui,
            &ui.interact(area, ui.scope_id().with("search"), Sense::DRAG),
            framing,
        );
        let pen = &pen.within(area);
        let camera = self.output.zoom(&self.context).camera(framing);
        self.output.camera = Some(camera);
        // Under the nodes, whose values matter more here.
        figures::monster(
            pen,
            camera.point(monster.position),
            11.0,
            monster.heading,
            ink,
        );
        view::draw_graph(pen, camera, &level.graph, &look);
        // On top, since the nodes inside them take no part.
        terrain::walls(pen, camera, level);
    }
}
