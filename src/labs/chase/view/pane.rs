//! One policy's monster on the level, with its timer, its path and what it just decided.

use egui::{Color32, Pos2, Rect, Stroke, vec2};

use super::{figures, terrain};
use crate::chase::{Chase, Facing, Footing, Line, Policy, State, Step};
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::layout::cut_top;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::plain;
use crate::kit::words::rounded;
use crate::kit::zoom::Framing;
use crate::lab::Term;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::snapshot::{LETTERED_RADIUS, Nodes, Pane, disc};
use crate::language::{Phrase, phrase, t, values};
use crate::search::Node;

/// In points for one pixel of the level.
pub(super) const CLOSEST: f32 = 8.0;
/// How long a decision stays written beside the monster.
const NEWS_FRAMES: u32 = 40;
/// In points.
const SHORTEST_LEG_WITH_AN_ARROW: f32 = 130.0;
/// More rings would hide the monsters among them.
const MOST_NODES_WITH_RIMS: usize = 400;
const MOST_EXTRAS_DRAWN_LARGE: usize = 30;

impl Pane<'_> {
    pub fn framing(mut area: Rect, chase: &Chase, policy: Policy, hidden: &[Term]) -> Framing {
        cut_top(&mut area, header_height(hidden) + 8.0);
        Framing {
            fitted: Camera::fitting(
                chase.level().field,
                area.shrink(if area.width() < 200.0 { 15.0 } else { 28.0 }),
            ),
            subject: Some(chase.monsters()[policy.slot()].position),
            closest: CLOSEST,
        }
    }

    pub fn draw(&self, pen: &Pen, area: Rect, camera: Camera) {
        let ink = colour(self.monster.policy, pen.colours);
        self.header(pen, area.shrink2(vec2(14.0, 8.0)));
        let pen = &pen.within(area.with_min_y(area.top() + header_height(self.hidden) - 6.0));

        let mut painter = GraphPainter::new(pen, camera, self.chase.level().graph.positions());
        let shortest = terrain::draw(pen, camera, self.chase.level(), &painter);
        if !self.hidden.contains(&Term::Ranges) {
            terrain::senses(pen, camera, self.chase.level(), self.monster, self.tuning);
        }
        let radius = if shortest >= 44.0 {
            (shortest * 0.13)
                .clamp(LETTERED_RADIUS, 19.0)
                .floor()
                .max(LETTERED_RADIUS)
        } else {
            (shortest / 7.0).clamp(1.0, 5.0)
        };
        painter.sizes.fill(egui::Vec2::splat(2.0 * radius));
        let nodes = Nodes {
            centres: &painter.centres,
            radius,
        };
        let mut tags = Tags::default();

        self.trail(pen, camera);
        let is_walled_in = self.chase.level().walls.cover(self.chase.target());
        if !self.hidden.contains(&Term::Route)
            && let Some(at) = terrain::route(pen, camera, self.chase).filter(|_| !is_walled_in)
        {
            tags.add(
                disc(at, 6.0),
                t!("chase-tag-route-through-wall"),
                15.0,
                pen.colours.trouble,
            );
        }
        let algorithm = self.monster.policy.algorithm();
        if !algorithm.hides_its_path(self) {
            self.path(pen, camera, ink, &mut tags);
        }
        algorithm.draw_under_the_nodes(self, pen, camera, &nodes, &mut tags);
        self.fresh_path(pen, camera, &nodes, &mut tags);
        self.reversals(pen, camera, &nodes);
        self.staleness(pen, camera, &nodes, &mut tags);
        self.nodes(pen, &painter, &nodes, &mut tags);
        algorithm.draw_over_the_nodes(self, pen, &mut tags);
        if let Some(lights) = self.lights {
            let area = |node: Node| nodes.area(node, 0.0);
            lights.mark(pen, &area, &|node| self.chase.node_name(node), &mut tags);
        }
        for extra in self
            .chase
            .extras()
            .iter()
            .filter(|extra| extra.policy == self.monster.policy)
        {
            let at = camera.point(extra.position);
            match self.chase.extras().len() <= MOST_EXTRAS_DRAWN_LARGE && nodes.have_letters() {
                true => figures::monster(pen, at, 10.5, extra.heading, ink),
                // Small discs are ready made, where a rim would take a hundred corners.
                false => {
                    pen.circle_filled(at, 4.4, pen.colours.stage);
                    pen.circle_filled(at, 3.4, ink);
                }
            }
        }
        let size = (shortest * 0.3).clamp(10.0, 15.0);
        self.target(pen, camera, size, &nodes, &mut tags);
        self.monster(pen, camera, size, &nodes, &mut tags);
        tags.draw(pen);
    }

    pub(super) fn is_repathing(&self) -> bool {
        use Line::{
            DropNode, Field, GiveArrow, KeepNode, Nearest, ReadArrows, Search, Smooth, Starts,
        };
        let line = self.step.map(Step::line);
        matches!(self.step, Some(Step::SameNode { .. }))
            || matches!(
                line,
                Some(
                    Nearest
                        | Starts
                        | Search
                        | GiveArrow
                        | Field
                        | ReadArrows
                        | DropNode
                        | KeepNode
                        | Smooth
                )
            )
    }

    fn path(&self, pen: &Pen, camera: Camera, ink: Color32, tags: &mut Tags) {
        let ahead = self.monster.path.iter().map(|waypoint| waypoint.position);
        let points: Vec<Pos2> = [self.monster.position]
            .into_iter()
            .chain(ahead)
            .map(|at| camera.point(at))
            .collect();
        // Leg by leg, since a path that doubles back has no sensible joint.
        for leg in points.windows(2) {
            pen.line_segment([leg[0], leg[1]], Stroke::new(4.0, ink));
            let way = leg[1] - leg[0];
            if way.length() > SHORTEST_LEG_WITH_AN_ARROW {
                pen.arrowhead(leg[0] + way * 0.7, way, 16.0, ink);
            }
        }
        // Labels gather round the monster and the target.
        let legs = points.windows(2);
        (legs.clone().take(3).chain(legs.skip(3).rev().take(2)))
            .for_each(|leg| tags.keep_line_clear([leg[0], leg[1]]));
    }

    /// The path that A* returned, while the monster has yet to take it or has just dropped it.
    fn fresh_path(&self, pen: &Pen, camera: Camera, nodes: &Nodes, tags: &mut Tags) {
        let name = match (self.step, self.notes.news) {
            (Some(Step::Searched { .. }), _) => t!("chase-tag-fresh-path"),
            (_, Some((Step::Lock { .. }, ..NEWS_FRAMES))) => t!("chase-tag-dropped-path"),
            _ => return,
        };
        let here = camera.point(self.monster.position);
        let stops = self.notes.found.iter().map(|&node| nodes.centres[node]);
        let stops: Vec<Pos2> = [here].into_iter().chain(stops).collect();
        let legs = stops.windows(2).filter(|leg| leg[0].distance(leg[1]) > 8.0);
        // The monster's own label needs the room beside a short first leg.
        let is_long = |leg: &[Pos2]| leg[0].distance(leg[1]) > 50.0;
        let named = legs.clone().take(2).position(is_long).unwrap_or(0);
        for (index, leg) in legs.enumerate() {
            // Each way has its own side of the edge, and the old path keeps the middle.
            let way = (leg[1] - leg[0]).normalized();
            let ends = [leg[0], leg[1]].map(|end| end - way.rot90() * 7.0);
            pen.dashed(ends, 2.5, pen.colours.focus);
            pen.arrowhead(ends[1] - way * nodes.radius, way, 12.0, pen.colours.focus);
            if index == named {
                let middle = disc(ends[0].lerp(ends[1], 0.5), 8.0);
                tags.add_towards(middle, -way.rot90(), name, 15.0, pen.colours.focus);
            }
        }
    }

    fn nodes(&self, pen: &Pen, painter: &GraphPainter, nodes: &Nodes, tags: &mut Tags) {
        let colours = pen.colours;
        for (node, &centre) in nodes.centres.iter().enumerate() {
            let level = self.chase.level();
            if nodes.radius < 2.0 || level.walls.cover(level.graph.positions()[node]) {
                continue;
            }
            if nodes.centres.len() > MOST_NODES_WITH_RIMS && !nodes.have_letters() {
                pen.circle_filled(centre, nodes.radius * 0.6, colours.dim.gamma_multiply(0.7));
                continue;
            }
            painter.disc(node, Stroke::new(1.2, colours.dim));
            if nodes.have_letters() {
                let name = self.chase.node_name(node);
                let font = plain((nodes.radius * if node < 26 { 1.25 } else { 1.05 }).round());
                if name.chars().count() > 2 {
                    let plate = Rect::from_center_size(
                        centre,
                        vec2(
                            pen.measure(&name, font.clone()).x + 10.0,
                            2.0 * nodes.radius + 2.0,
                        ),
                    );
                    pen.rect_filled(plate, nodes.radius, colours.stage);
                    pen.outline(plate, nodes.radius, 1.2, colours.dim);
                    tags.keep_clear(plate);
                }
                painter.name(node, name, font, colours.dim);
                tags.keep_clear(nodes.area(node, 0.0));
            }
        }
        let mut ring = |node: Node, words: Phrase, colour: Color32| {
            pen.circle_stroke(
                nodes.centres[node],
                nodes.radius + 6.0,
                Stroke::new(3.0, colour),
            );
            tags.add(
                nodes.area(node, 8.0),
                &words.with(values!(node = self.chase.node_name(node))),
                15.0,
                colour,
            );
        };
        match (self.notes.starts, self.notes.nearest) {
            _ if self.monster.caught
                || self.hidden.contains(&Term::Start)
                || self.monster.policy.algorithm().hides_its_path(self) => {}
            _ if self
                .lights
                .is_some_and(|lights| !lights.variables.is_empty()) => {}
            (_, Some((_, goal))) if self.monster.state == State::Patrol && self.step.is_none() => {
                ring(goal, phrase!("chase-tag-goal"), colours.dim)
            }
            (Some(starts), _) => starts
                .nodes()
                .iter()
                .for_each(|&node| ring(node, phrase!("chase-tag-start"), colours.focus)),
            (None, Some((own, goal))) if self.is_repathing() => {
                ring(own, phrase!("chase-tag-nearest"), colours.focus);
                if goal != own && self.chase.level().graph.positions()[goal] != self.chase.target()
                {
                    ring(goal, phrase!("chase-tag-goal"), colours.sought);
                }
            }
            _ => {}
        }
    }

    /// The gap between where the path ends and where the target is now.
    fn staleness(&self, pen: &Pen, camera: Camera, nodes: &Nodes, tags: &mut Tags) {
        let end = self
            .monster
            .path
            .back()
            .filter(|end| end.node.is_none() && self.monster.state == State::Stalking);
        let Some(end) = end.map(|end| end.position) else {
            return;
        };
        let ends = [end, self.chase.target()].map(|at| camera.point(at));
        if ends[0].distance(ends[1]) > 20.0 {
            pen.dashed(ends, 2.0, pen.colours.variant);
            tags.keep_line_clear(ends);
            pen.circle_stroke(
                ends[0],
                nodes.radius + 4.0,
                Stroke::new(3.0, pen.colours.variant),
            );
            let distance = rounded(end.distance(self.chase.target()), 0);
            let words = t!("chase-tag-stale", distance);
            tags.add(
                disc(ends[0], nodes.radius + 6.0),
                &words,
                15.0,
                pen.colours.variant,
            );
        }
    }

    fn reversals(&self, pen: &Pen, camera: Camera, nodes: &Nodes) {
        if self.hidden.contains(&Term::Reversals) {
            return;
        }
        for spot in self.notes.reversals.iter().map(|&spot| camera.point(spot)) {
            // One on a node sticks out from behind it.
            let is_on_a_node = nodes.have_letters()
                && nodes
                    .centres
                    .iter()
                    .any(|node| node.distance(spot) < nodes.radius / 2.0);
            let radius = if is_on_a_node {
                nodes.radius + 2.0
            } else {
                5.0
            };
            pen.cross(spot, radius + 0.5, 5.5, pen.colours.stage);
            pen.cross(spot, radius, 2.5, pen.colours.trouble);
        }
    }

    fn target(&self, pen: &Pen, camera: Camera, size: f32, nodes: &Nodes, tags: &mut Tags) {
        let centre = camera.point(self.chase.target());
        figures::target(pen, centre, size);
        let name = match nodes
            .centres
            .iter()
            .position(|node| nodes.have_letters() && node.distance(centre) < 2.0)
        {
            _ if self.chase.level().walls.cover(self.chase.target()) => {
                t!("chase-tag-target-in-wall").into()
            }
            Some(node) => t!(
                "chase-tag-target-on-node",
                node = self.chase.node_name(node)
            ),
            None => t!("chase-tag-target").into(),
        };
        tags.add(disc(centre, size + 2.0), &name, 15.0, pen.colours.sought);
    }

    fn monster(&self, pen: &Pen, camera: Camera, size: f32, nodes: &Nodes, tags: &mut Tags) {
        let here = camera.point(self.monster.position);
        let ink = colour(self.monster.policy, pen.colours);
        if let Footing::Edge([a, b]) = self.monster.footing
            && !self.monster.caught
            && self.monster.policy.algorithm().is_about_the_bug()
            && !self.hidden.contains(&Term::Halfway)
        {
            let (a, b) = (nodes.centres[a], nodes.centres[b]);
            let across = (b - a).normalized().rot90();
            let side = if (across.y, across.x) > (0.0, 0.0) {
                across
            } else {
                -across
            };
            let middle = a.lerp(b, 0.5);
            let reach = (a.distance(b) / 100.0).min(1.0);
            pen.dashed(
                [middle - side * 20.0 * reach, middle + side * 26.0 * reach],
                2.0,
                pen.colours.text,
            );
            if a.distance(b) > 90.0 {
                tags.add_towards(
                    disc(middle + side * 22.0, 4.0),
                    side,
                    t!("chase-tag-halfway"),
                    15.0,
                    pen.colours.text,
                );
            }
        }
        let facing = self.monster.facing(self.facing);
        if let Some(way) = facing.filter(|_| self.facing == Facing::Flags) {
            figures::gaze(pen, here, size, way, ink);
        }
        figures::monster(pen, here, size, facing, ink);
        match self.news() {
            Some(news) => tags.add_foremost(disc(here, size + 5.0), news, 17.0, ink),
            None => tags.keep_clear(disc(here, size + 3.0)),
        }
    }

    fn news(&self) -> Option<&str> {
        if let Some(finding) = self.lights.and_then(|lights| lights.findings.first()) {
            return Some(&finding.words);
        }
        if self.monster.faces_backwards(self.facing) {
            return Some(t!("chase-tag-runs-backwards"));
        }
        match self.notes.news? {
            _ if self.monster.locked_until.is_some() => Some(t!("chase-tag-forced-on")),
            (Step::Stand, _) => Some(t!("chase-tag-no-path")),
            (Step::Follow { points_back: true }, ..NEWS_FRAMES) => Some(t!("chase-tag-turns-back")),
            _ => None,
        }
    }
}

fn header_height(hidden: &[Term]) -> f32 {
    let rows = [Term::Policy, Term::Timer]
        .into_iter()
        .filter(|row| !hidden.contains(row));
    12.0 + 27.0 * rows.count() as f32
}
