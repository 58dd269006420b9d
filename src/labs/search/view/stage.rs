//! The search lab's stage: a pane for each search, all panned and zoomed together.

use egui::{Align2, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::editor::node_under;
use super::inspector::Picked;
use super::marks::{LEGEND_HEIGHT, Look, legend};
use super::shading::Shading;
use super::{SearchView, graph_view, grid_view, labelled_view, node_card, search_tree};
use crate::kit::layout::{columns, cut_bottom, cut_top, halves};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::touch::Hand;
use crate::kit::words::compact;
use crate::kit::zoom::Framing;
use crate::lab::{Audience, Term};
use crate::labs::search::map::Map;
use crate::labs::search::narration::{number, title};
use crate::labs::search::rules;
use crate::language::t;
use crate::replay::Command;
use crate::search::{Graph, Line, Node, Step};

/// In points for one cell, or one pixel of a graph.
pub(super) const CLOSEST: f32 = 140.0;

fn panes(area: Rect, count: usize) -> Vec<Rect> {
    // Three fit side by side on a wide stage.
    if count == 3 && area.aspect_ratio() > 2.0 {
        return columns(area, count, 0.0).collect();
    }
    if count == 2 || count == 3 && area.width() < 480.0 && area.aspect_ratio() < 0.8 {
        return halves(area, count);
    }
    let rows = if count > 2 {
        <[Rect; 2]>::from(area.split_top_bottom_at_fraction(0.5)).to_vec()
    } else {
        vec![area]
    };
    rows.into_iter()
        .flat_map(|row| columns(row, count.min(2), 0.0))
        .take(count)
        .collect()
}

/// Each with its header.
fn headed_panes(area: Rect, count: usize) -> impl Iterator<Item = (Rect, Rect)> {
    let height = if count > 1 { 28.0 } else { 0.0 };
    panes(area, count)
        .into_iter()
        .map(move |pane| pane.split_top_bottom_at_y(pane.top() + height))
}

/// The parts of the stage, other than the legend.
struct Parts {
    rules: Option<(Rect, String)>,
    tree: Option<Rect>,
    maps: Rect,
}

impl SearchView<'_> {
    fn parts(&self, mut maps: Rect) -> Parts {
        let (race, strategy) = (&self.panes.race, self.panes.race.runners[0].strategy);
        let words = rules::unusual(&race.query.map, strategy).join("  ·  ");
        let rows = (words.chars().count() as f32 * 7.5 / maps.width()).ceil();
        let rules = (!words.is_empty()).then(|| (cut_top(&mut maps, 4.0 + 18.0 * rows), words));
        let is_about_the_tree = strategy.keeps_paths()
            && race.runners.len() == 1
            && race.query.map.as_graph().is_some();
        let tree = is_about_the_tree.then(|| {
            // A large graph needs room for its costs, and its tree is a narrow outline anyway.
            let share = match race.query.map.node_count() {
                ..=12 => 0.42,
                _ => 0.64,
            };
            let tree;
            (maps, tree) = match maps.aspect_ratio() > 1.1 {
                true => maps.split_left_right_at_fraction(share),
                false => maps.split_top_bottom_at_fraction(share),
            };
            tree
        });
        Parts { rules, tree, maps }
    }

    /// All panes look at what the followed one is doing, so that they can be compared.
    fn framing(&mut self, area: Rect) -> Framing {
        let is_alone = self.panes.race.runners.len() == 1;
        let moment = self
            .panes
            .race
            .lead()
            .recording
            .moment(self.context.playback.step);
        let (map, current) = (&self.model.query().map, Look::new(moment).current);
        let is_about_values =
            is_alone && self.context.wants_detail && !self.context.hidden.contains(&Term::G);
        let current = current.filter(|&node| node < map.node_count());
        let fitted = match map {
            Map::Grid(grid) if is_about_values && area.width() < 480.0 => {
                grid_view::fit_for_values(
                    grid,
                    area,
                    &self
                        .panes
                        .race
                        .lead()
                        .recording
                        .moment(self.context.playback.step)
                        .search,
                )
            }
            Map::Grid(grid) => grid_view::fit(grid, area),
            Map::Waypoints(graph) if graph.is_labelled() => {
                labelled_view::fit(self.tools.editor.graph_field(), area, graph)
            }
            Map::Waypoints(_) => graph_view::fit(self.tools.editor.graph_field(), area),
        };
        Framing {
            fitted,
            subject: Some(map.position(current.unwrap_or(self.model.query().start))),
            closest: CLOSEST,
        }
    }

    pub(super) fn use_pointer(&mut self, ui: &Ui, mut area: Rect) {
        cut_bottom(&mut area, LEGEND_HEIGHT);
        let area = self.parts(area).maps;
        let count = self.panes.race.runners.len();
        let (was_pointed, mut pointed_pane) = (self.tools.pointed.take(), None);
        for (index, (header, pane)) in headed_panes(area, count).enumerate() {
            let name = if index == 0 {
                t!("search-stage").into()
            } else {
                t!("search-stage-numbered", number = index + 1)
            };
            let id = ui.scope_id().with(("stage", index));
            let response = ui.interact(pane, id, Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
            let lead = self.panes.race.lead_index();
            let is_header_clicked = ui
                .interact(header, response.id.with("header"), Sense::CLICK)
                .clicked();
            if (is_header_clicked || response.clicked()) && index != lead {
                let step = self.panes.race.follow(index, self.context.playback.step);
                self.output.commands.push(Command::SeekStep(step));
            }
            self.keep_up();
            // A click that follows a pane does nothing else.
            if !response.clicked() || index == lead {
                self.use_pointer_in_a_pane(ui, &response);
            }
            pointed_pane = pointed_pane.or(response.hover_pos().map(|pointer| (index, pointer)));
        }
        self.tools.pointed_pane = pointed_pane;
        if self.tools.pointed != was_pointed {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn show_stage(&mut self, ui: &mut Ui, mut area: Rect) {
        let pen = Pen::new(ui).within(area);
        let footer = cut_bottom(&mut area, LEGEND_HEIGHT);
        let Parts { rules, tree, maps } = self.parts(area);
        if let Some((row, words)) = rules {
            let row = row.shrink2(vec2(10.0, 0.0));
            let galley = pen.fitted(&words, plain(15.0), 12.0, row.size(), pen.colours.focus);
            pen.galley_in(row, Align2::LEFT_CENTER, galley, pen.colours.focus);
        }
        if let Some(tree) = tree {
            search_tree::draw(
                ui,
                tree,
                &self.model.query().map,
                self.panes.race.lead(),
                &self.context,
            );
        }

        let count = self.panes.race.runners.len();
        for (index, (header, pane)) in headed_panes(maps, count).enumerate() {
            self.draw_pane(&pen, index, [header, pane, footer]);
        }
        if let Some(((index, pointer), node)) = self
            .tools
            .pointed_pane
            .filter(|&(index, _)| index < count)
            .zip(self.tools.pointed)
        {
            let step = self.panes.race.step_of(index, self.context.playback.step);
            let moment = self.panes.race.runners[index].recording.moment(step);
            node_card::tooltip(
                &pen,
                pointer,
                &self.panes.race.query.map,
                &moment.search,
                node,
            );
        }
    }

    fn use_pointer_in_a_pane(&mut self, ui: &Ui, response: &Response) {
        let may_edit = self
            .context
            .may_edit(self.tools.editor.is_changing_the_graph());
        let framing = self.framing(response.rect);
        self.output
            .follow_pointer(&self.context, may_edit, ui, response, framing);
        let camera = self.output.zoom(&self.context).camera(framing);
        let mut query = self.model.query().clone();
        if !may_edit {
            self.tools.editor.let_go();
        } else if let Err(problem) = self
            .tools
            .editor
            .point_and_drag(ui, response, camera, &mut query)
        {
            self.output.problem = Some(problem);
        }
        self.ask_for(query);
        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        let node = pointer.and_then(|pointer| node_under(&self.model.query().map, pointer, camera));
        // A finger that misses a question's choices must not put them away.
        let may_point = match self.context.hand {
            Hand::Mouse => true,
            Hand::Finger => self.context.audience != Audience::Guessing,
            Hand::Fingers => false,
        };
        if node.is_some()
            && may_point
            && !response.dragged()
            && !self.tools.editor.is_changing_the_graph()
        {
            self.tools.pointed = node;
            if response.clicked() {
                self.panes.chosen = node;
                self.output.wanted_tab = Some("node");
            }
        }
    }

    fn draw_pane(&mut self, pen: &Pen, index: usize, [header, area, footer]: [Rect; 3]) {
        let framing = self.framing(area);
        let (camera, colours) = (self.output.zoom(&self.context).camera(framing), pen.colours);
        let step = self.panes.race.step_of(index, self.context.playback.step);
        let is_lead = index == self.panes.race.lead_index();
        self.output.camera = self.output.camera.or(is_lead.then_some(camera));
        let best = self
            .panes
            .race
            .best()
            .and_then(|best| Some((best.cost?, best.path.clone())));
        let map = &self.panes.race.query.map;
        let runner = &mut self.panes.race.runners[index];
        let moment = runner.recording.moment(step);
        let mut look = Look::new(moment);
        // Its rim would make a closed node look like a candidate.
        look.neighbour
            .take_if(|_| self.context.audience == Audience::Guessing);
        look.hidden = self.context.hidden;
        look.shading = Shading::new(self.tools.shade, map, &moment.search);

        let shows_faults = self.context.audience != Audience::Guessing
            && ![Term::H, Term::Consistency]
                .iter()
                .any(|term| self.context.hidden.contains(term));
        look.audit = self
            .panes
            .race
            .audit
            .as_ref()
            .filter(|_| shows_faults && runner.strategy.algorithm.takes_weight() && index == 0);
        let found = moment
            .search
            .cost()
            .filter(|_| moment.step.line() == Line::Report);
        let best =
            best.filter(|(best, _)| found.is_some_and(|found| found.is_clearly_above(*best)));

        let best_path = best.as_ref().map_or(&[][..], |(_, path)| path);
        let (inside, mut shapes) = (pen.within(area), Vec::new());
        match map {
            Map::Grid(grid) => {
                let slot = grid_view::draw(&inside, camera, grid, &look, best_path, index);
                self.output.ring_slot = self.output.ring_slot.or(slot.filter(|_| is_lead));
            }
            Map::Waypoints(graph)
                if graph.is_labelled() && graph.node_count() <= labelled_view::MOST_NODES =>
            {
                shapes = labelled_view::draw(&inside, camera, (map, graph), &look, best_path);
            }
            Map::Waypoints(graph) => graph_view::draw(&inside, camera, graph, &look),
        }
        let query = &self.panes.race.query;
        let names = (0..shapes.len()).map(|node| (map.name(node), node));
        let ends = [("start".into(), query.start), ("goal".into(), query.goal)];
        self.output.landmarks.extend(
            names
                .chain(ends)
                .filter_map(|(name, node)| Some((name, *shapes.get(node)?))),
        );
        self.tools.editor.draw(&inside);
        let point = |node: Node| camera.point(map.position(node));
        if let Some((cost, path)) = best {
            if map.as_graph().is_some() && shapes.is_empty() {
                for leg in path.windows(2) {
                    let ends = [0.35, 0.65].map(|share| point(leg[0]).lerp(point(leg[1]), share));
                    inside.line_segment(ends, Stroke::new(6.0, colours.variant));
                }
            }
            // In a small pane it would cover a node.
            if shapes.is_empty() || header.height() == 0.0 {
                inside.tag(
                    area.right_bottom(),
                    Align2::RIGHT_BOTTOM,
                    &t!("search-tag-best", cost = number(cost)),
                    15.0,
                    colours.variant,
                );
            }
        }

        for node in moment
            .search
            .last_loop()
            .filter(|_| moment.step == Step::Endless)
            .unwrap_or_default()
        {
            let dot = Rect::from_center_size(
                point(node),
                egui::Vec2::splat(camera.length(0.8).clamp(8.0, 40.0)),
            );
            pen.within(area.expand(6.0)).outline(
                shapes.get(node).unwrap_or(&dot).expand(4.0),
                10.0,
                3.5,
                colours.trouble,
            );
        }

        let pointed = self
            .tools
            .pointed
            .or(self.tools.pointed_in_table)
            .filter(|&node| node < map.node_count());
        if let Some(node) = pointed.filter(|_| shapes.is_empty()) {
            let route = moment.search.route_back_from(node).into_iter();
            inside.line(route.map(point).collect(), Stroke::new(2.5, colours.text));
        }
        let ring = if matches!(map, Map::Grid(_)) {
            camera.length(0.62).max(8.0)
        } else {
            46.0
        };
        let picked = match self.tools.editor.inspector.picked {
            Some(Picked::Node(node)) => [Some(node), None],
            Some(Picked::Edge(ends) | Picked::Way(ends)) => ends.map(Some),
            None => [None; 2],
        };
        for (node, width) in [
            (pointed, 2.0),
            (self.panes.chosen, 3.5),
            (picked[0], 2.0),
            (picked[1], 2.0),
        ] {
            match node
                .filter(|&node| node < map.node_count())
                .map(|node| (node, shapes.get(node)))
            {
                Some((_, Some(shape))) => {
                    inside.outline(shape.expand(3.0 + width), 10.0, width, colours.text)
                }
                Some((node, None)) => {
                    inside.circle_stroke(point(node), ring, Stroke::new(width, colours.text));
                }
                None => {}
            }
        }

        if header.height() > 0.0 {
            let mut room = header.shrink2(vec2(12.0, 0.0));
            let row = cut_top(&mut room, 26.0);
            let name = pen.line_in(
                row,
                Align2::LEFT_BOTTOM,
                &title(runner.strategy),
                bold(18.0),
                colours.text,
            );
            // The lead is the one that expands the most, which a question may be about.
            if is_lead && self.context.audience == Audience::User {
                pen.mark_as_followed(name, colours.focus);
            }
            let expanded = compact(moment.search.expanded() as u64);
            let second_row = row.translate(vec2(0.0, 20.0));
            let is_above_the_grid = matches!(map, Map::Grid(_))
                && second_row.bottom() + 22.0 <= camera.point(Default::default()).y;
            if found.is_some() && row.width() < 300.0 && is_above_the_grid {
                let count = t!("search-pane-expanded", expanded);
                pen.line_in(
                    second_row,
                    Align2::RIGHT_BOTTOM,
                    &count,
                    plain(15.0),
                    colours.dim,
                );
            }
            let state = match found {
                Some(cost) if row.right() - name.right() < 64.0 => number(cost),
                None if row.right() - name.right() < 100.0 => expanded,
                Some(cost) if row.width() < 300.0 => t!("search-pane-cost", cost = number(cost)),
                Some(cost) => t!("search-pane-result", expanded, cost = number(cost)),
                None => t!("search-pane-expanded", expanded),
            };
            pen.line_in(
                row.with_min_x(name.right() + 6.0),
                Align2::RIGHT_BOTTOM,
                &state,
                plain(15.0),
                colours.dim,
            );
        }
        match &look.shading {
            Some(shading) if is_lead => shading.legend(pen, footer),
            None if is_lead => legend(
                pen,
                footer,
                self.context.hidden,
                &look,
                map.as_graph().is_some_and(|graph| graph.is_directed()),
            ),
            _ => {}
        }
    }
}
