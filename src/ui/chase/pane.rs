//! One policy's monster on the level, with its timer, its path and what it just decided.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::{colour, figures};
use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Footing, Monster, Step, Timer};
use crate::replay::Notes;
use crate::search::Node;
use crate::ui::camera::Camera;
use crate::ui::layout::{cut_left, cut_right, cut_top};
use crate::ui::paint::Pen;
use crate::ui::theme::{bold, plain};
use crate::ui::words::{counted, letters};

const HEADER_HEIGHT: f32 = 66.0;
/// How long a decision stays written beside the monster.
const NEWS_FRAMES: u32 = 40;

pub(super) struct Pane<'a> {
    pub chase: &'a Chase,
    pub monster: &'a Monster,
    pub notes: &'a Notes,
    /// `None` shows the frame as a whole.
    pub step: Option<Step>,
    pub timer: Timer,
    pub period_ticks: u64,
    pub has_focus: bool,
}

impl Pane<'_> {
    pub fn camera(mut area: Rect, chase: &Chase) -> Camera {
        cut_top(&mut area, HEADER_HEIGHT + 8.0);
        Camera::fitting(chase.field(), area.shrink2(vec2(28.0, 28.0)))
    }

    pub fn draw(&self, pen: &Pen, area: Rect) {
        let (camera, ink) = (
            Self::camera(area, self.chase),
            colour(self.monster.policy, pen.colours),
        );
        self.header(pen, area.shrink2(vec2(14.0, 8.0)), ink);
        let pen = &pen.within(area.with_min_y(area.top() + HEADER_HEIGHT - 6.0));

        let graph = self.chase.graph();
        let nodes: Vec<Pos2> = graph
            .positions()
            .iter()
            .map(|&at| camera.point(at))
            .collect();
        let mut shortest = f32::MAX;
        for (a, b, _) in graph.edges() {
            shortest = shortest.min(nodes[a].distance(nodes[b]));
            pen.line_segment([nodes[a], nodes[b]], Stroke::new(1.0, pen.colours.rule));
        }
        let radius = if shortest >= 44.0 {
            11.5
        } else {
            (shortest / 7.0).clamp(1.0, 5.0)
        };
        self.route_and_path(pen, camera, ink);
        self.nodes(pen, &nodes, radius);

        let here = camera.point(self.monster.position);
        for &spot in &self.notes.reversals {
            pen.cross(camera.point(spot), 5.5, 5.5, pen.colours.stage);
            pen.cross(camera.point(spot), 5.0, 2.5, pen.colours.trouble);
        }
        let size = (shortest * 0.3).clamp(10.0, 15.0);
        self.target(pen, camera, size, radius > 10.0);
        let side = self.halfway_mark(pen, &nodes);
        figures::monster(pen, here, size, self.monster.heading, ink);
        if let Some(news) = self.news() {
            tag_beside(pen, here, -side, size + 9.0, &news, 17.0, ink);
        }
    }

    fn header(&self, pen: &Pen, mut area: Rect, ink: Color32) {
        let colours = pen.colours;
        let title = pen.line_in(
            cut_top(&mut area, 26.0),
            Align2::LEFT_CENTER,
            self.monster.policy.title(),
            bold(20.0),
            ink,
        );
        if self.has_focus {
            pen.hline(title.x_range(), title.bottom() + 1.0, Stroke::new(2.0, ink));
        }

        let mut row = cut_top(&mut area, 28.0);
        let (words, share) = match self.timer {
            _ if self.monster.caught => {
                let reversals = counted(self.monster.totals.reversals, "reversal");
                pen.line_in(
                    row,
                    Align2::LEFT_CENTER,
                    &format!("arrived, {reversals}"),
                    plain(15.0),
                    colours.text,
                );
                return;
            }
            Timer::Locked { node } => {
                figures::padlock(
                    pen,
                    cut_left(&mut row, 22.0).left_center() + vec2(7.0, 0.0),
                    ink,
                );
                let words = format!("no repath until {}", letters(node));
                pen.line_in(row, Align2::LEFT_CENTER, &words, bold(15.0), ink);
                return;
            }
            _ if self.period_ticks == 1 => ("every frame".into(), 0.0),
            Timer::Waiting { ticks_left } if !self.is_repathing() => (
                format!(
                    "repath in {:.1} s",
                    (ticks_left as f64 / TICKS_PER_SECOND * 10.0).ceil() / 10.0
                ),
                ticks_left as f32 / self.period_ticks as f32,
            ),
            Timer::Due | Timer::Waiting { .. } => ("repath now".into(), 0.0),
        };
        pen.line_in(
            cut_left(&mut row, 110.0),
            Align2::LEFT_CENTER,
            &words,
            plain(15.0),
            colours.text,
        );
        let excess = (row.width() - 200.0).max(0.0);
        cut_right(&mut row, excess);
        let bar = row.shrink2(vec2(0.0, 10.0));
        pen.rect_filled(bar, 4.0, colours.rule);
        pen.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * share),
            4.0,
            colours.focus,
        );
    }

    fn is_repathing(&self) -> bool {
        use Step::{ChooseStarts, FindNearest, SameNode, Searched};
        matches!(
            self.step,
            Some(FindNearest { .. } | SameNode { .. } | ChooseStarts(_) | Searched { .. })
        )
    }

    fn route_and_path(&self, pen: &Pen, camera: Camera, ink: Color32) {
        if self.chase.follows_route() {
            let ahead = self
                .chase
                .level()
                .route
                .points_after(self.chase.seconds())
                .take(4);
            let stops: Vec<Pos2> = [self.chase.target()]
                .into_iter()
                .chain(ahead)
                .map(|at| camera.point(at))
                .collect();
            for leg in stops.windows(2) {
                pen.dashed(
                    [leg[0], leg[1]],
                    1.5,
                    pen.colours.sought.gamma_multiply(0.7),
                );
            }
        }
        if !self.monster.caught {
            let ahead = self.monster.path.iter().map(|waypoint| waypoint.position);
            let points: Vec<Pos2> = [self.monster.position]
                .into_iter()
                .chain(ahead)
                .map(|at| camera.point(at))
                .collect();
            // Leg by leg, since a path that doubles back has no sensible joint.
            for leg in points.windows(2) {
                pen.line_segment([leg[0], leg[1]], Stroke::new(4.0, ink));
            }
        }
    }

    fn nodes(&self, pen: &Pen, nodes: &[Pos2], radius: f32) {
        let colours = pen.colours;
        for (node, &centre) in nodes.iter().enumerate() {
            pen.circle(centre, radius, colours.stage, Stroke::new(1.2, colours.dim));
            if radius > 10.0 {
                pen.text(
                    centre,
                    Align2::CENTER_CENTER,
                    letters(node),
                    plain(if node < 26 { 14.0 } else { 12.0 }),
                    colours.dim,
                );
            }
        }
        let ring = |node: Node, word: &str, colour: Color32| {
            pen.circle_stroke(nodes[node], radius + 6.0, Stroke::new(3.0, colour));
            let word = if radius > 10.0 {
                word.to_owned()
            } else {
                format!("{word} {}", letters(node))
            };
            let below = nodes[node] + vec2(0.0, radius + 9.0);
            let fits_below = below.y + 20.0 < pen.clip_rect().bottom();
            let (at, anchor) = if fits_below {
                (below, Align2::CENTER_TOP)
            } else {
                (nodes[node] + vec2(radius + 9.0, 0.0), Align2::LEFT_CENTER)
            };
            pen.tag(at, anchor, &word, 15.0, colour);
        };
        if self.monster.caught {
            return;
        }
        if let Some((_, goal)) = self.notes.nearest.filter(|_| self.is_repathing()) {
            ring(goal, "goal", colours.sought);
        }
        match (self.notes.starts, self.notes.nearest) {
            (Some(starts), _) => starts
                .nodes()
                .iter()
                .for_each(|&node| ring(node, "start", colours.focus)),
            (None, Some((own, goal))) if self.is_repathing() && own != goal => {
                ring(own, "nearest", colours.focus)
            }
            _ => {}
        }
    }

    fn target(&self, pen: &Pen, camera: Camera, size: f32, nodes_have_names: bool) {
        let (graph, position) = (self.chase.graph(), self.chase.target());
        let centre = camera.point(position);
        figures::target(pen, centre, size);
        let is_covered = |&node: &Node| {
            nodes_have_names && camera.point(graph.positions()[node]).distance(centre) < 2.0
        };
        let name = match graph.nearest(position).filter(is_covered) {
            Some(node) => format!("target, on {}", letters(node)),
            None => "target".into(),
        };
        tag_beside(
            pen,
            centre,
            Vec2::UP,
            size + 4.0,
            &name,
            15.0,
            pen.colours.sought,
        );
    }

    /// Returns the side of the edge that its label is on.
    fn halfway_mark(&self, pen: &Pen, nodes: &[Pos2]) -> Vec2 {
        let (Footing::Edge([a, b]), false) = (self.monster.footing, self.monster.caught) else {
            return Vec2::DOWN;
        };
        let across = (nodes[b] - nodes[a]).normalized().rot90();
        let side = if (across.y, across.x) > (0.0, 0.0) {
            across
        } else {
            -across
        };
        let middle = nodes[a].lerp(nodes[b], 0.5);
        pen.dashed(
            [middle - side * 24.0, middle + side * 26.0],
            2.0,
            pen.colours.text,
        );
        if nodes[a].distance(nodes[b]) > 60.0 {
            tag_beside(pen, middle, side, 27.0, "halfway", 15.0, pen.colours.text);
        }
        side
    }

    fn news(&self) -> Option<String> {
        if self.monster.caught {
            return None;
        }
        if self.monster.locked_until.is_some() {
            return Some("forced on".into());
        }
        match self.notes.news? {
            (Step::Stand, _) => Some("no path".into()),
            (Step::Follow { points_back: true }, ..NEWS_FRAMES) => Some("turns back".into()),
            _ => None,
        }
    }
}

/// A tag that starts `distance` from `point`, on the given side.
fn tag_beside(
    pen: &Pen,
    point: Pos2,
    side: Vec2,
    distance: f32,
    text: &str,
    size: f32,
    colour: Color32,
) {
    let align = |part: f32| match part {
        ..-0.3 => egui::Align::Max,
        0.3.. => egui::Align::Min,
        _ => egui::Align::Center,
    };
    pen.tag(
        point + side * distance,
        Align2([align(side.x), align(side.y)]),
        text,
        size,
        colour,
    );
}
