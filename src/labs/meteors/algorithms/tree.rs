//! The tree of boxes: its sentences, and its boxes on the field.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind};

use super::narration::{Narrator, named};
use super::{Algorithm, Listing};
use crate::collision::{self, Axis, Detection, Line, Method, Subtree};
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::theme::Palette;
use crate::lab::{Narration, narration, say};
use crate::labs::meteors::snapshot::Snapshot;
use crate::language::t;
use crate::letters::letters;
use crate::meteors::Step;

/// Deeper boxes would only grey the field.
const MOST_LEVELS_DRAWN: usize = 7;
/// In points. Each box is drawn this much outside its halves, which it would otherwise touch.
const GAP: f32 = 3.0;

pub(super) struct Tree;

impl Algorithm for Tree {
    fn title(&self) -> &'static str {
        t!("meteors-tree-of-boxes")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-tree"), colours.dim)
    }

    fn pseudocode(&self, _method: Method, test: &'static str) -> Listing {
        vec![
            (Line::Gather, t!("sweep-line-gather")),
            (Line::Split, t!("sweep-line-split")),
            (Line::EachA, t!("sweep-line-each-sprite")),
            (Line::EachBox, t!("sweep-line-each-box")),
            (Line::Visit, t!("sweep-line-box-misses")),
            (Line::SkipSubtree, t!("sweep-line-skip-inside")),
            (Line::Uncounted, t!("sweep-line-box-is-sprite")),
            (Line::NarrowTest, test),
            (Line::Hit, t!("sweep-line-hit")),
        ]
    }

    fn turn_of(&self, _narrator: &Narrator, _a: usize, later: u64) -> String {
        t!("sweep-down-the-tree", later)
    }

    fn tab(&self) -> Option<&'static str> {
        Some("tree")
    }

    fn draw(
        &self,
        pen: &Pen,
        [field, _]: [Rect; 2],
        camera: Camera,
        snapshot: &Snapshot,
    ) -> Vec<Rect> {
        draw_the_boxes(&pen.within(field), camera, snapshot)
    }

    fn ruled_out(&self, snapshot: &Snapshot) -> Vec<bool> {
        let places = 0..snapshot.game.bodies().len();
        Descent::of(snapshot).map_or(Vec::new(), |descent| {
            places.map(|place| descent.has_ruled_out(place)).collect()
        })
    }
}

/// What has become of a box in the current sprite's way down the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::labs::meteors) enum Fate {
    /// This step is about it.
    Current,
    Entered,
    Skipped,
    InsideASkipped,
    /// All its sprites have had their turns.
    Passed,
    Waiting,
}

/// The tree at one step.
pub(in crate::labs::meteors) struct Descent<'a> {
    pub detection: &'a Detection,
    pub root: Subtree,
    /// That of the sprite whose turn it is.
    pub place: Option<usize>,
    current: Option<Subtree>,
    entered: Vec<usize>,
    skipped: Vec<Subtree>,
}

impl<'a> Descent<'a> {
    pub fn of(snapshot: &Snapshot<'a>) -> Option<Self> {
        let moment = snapshot.moment?;
        let root = moment.detection.tree()?;
        let part = |node: usize| moment.detection.subtree(node);
        let place = snapshot
            .a
            .filter(|_| snapshot.is_scanning())
            .and_then(|a| snapshot.place(a));
        let visited = moment.tally.visited.iter().filter(|_| place.is_some());
        let current = match moment.step {
            Step::Detect(
                collision::Step::Split { node, .. } | collision::Step::Visit { node, .. },
            ) => part(node),
            _ => None,
        };
        let is_over = |node: usize| current.is_none_or(|current| current.node != node);
        Some(Self {
            detection: &moment.detection,
            root,
            place,
            current,
            entered: visited
                .clone()
                .filter(|(_, apart)| !apart)
                .map(|&(node, _)| node)
                .collect(),
            skipped: visited
                .filter(|&&(node, apart)| apart && is_over(node))
                .filter_map(|&(node, _)| part(node))
                .collect(),
        })
    }

    pub fn is_built(&self, part: Subtree) -> bool {
        self.detection.box_of(part).is_some()
    }

    /// Whether this step's work lies in or below `part`.
    pub fn goes_through(&self, part: Subtree) -> bool {
        let leads_to_a_split =
            self.place.is_none() && self.current.is_some_and(|current| part.holds(current));
        leads_to_a_split || self.entered.contains(&part.node)
    }

    pub fn fate(&self, part: Subtree) -> Fate {
        match self.skipped.iter().find(|skipped| skipped.holds(part)) {
            _ if self.current == Some(part) => Fate::Current,
            Some(&skipped) if skipped == part => Fate::Skipped,
            Some(_) => Fate::InsideASkipped,
            None if self.entered.contains(&part.node) => Fate::Entered,
            None if self.place.is_some_and(|place| !part.reaches_past(place)) => Fate::Passed,
            None => Fate::Waiting,
        }
    }

    /// By place in the list.
    pub fn has_ruled_out(&self, place: usize) -> bool {
        self.skipped
            .iter()
            .any(|part| part.places().contains(&place))
    }
}

/// Returns the room that its words take.
fn draw_the_boxes(pen: &Pen, camera: Camera, snapshot: &Snapshot) -> Vec<Rect> {
    let Some(descent) = Descent::of(snapshot) else {
        return Vec::new();
    };
    let (colours, mut taken) = (pen.colours, Vec::new());
    let in_window = |part: Subtree| {
        let sprites = descent.detection.sprites_of(part);
        let around = || {
            sprites
                .map(|sprite| snapshot.game.box_of(sprite))
                .reduce(|a, b| a.union(b))
        };
        let levels = part.count.next_power_of_two().ilog2().min(4);
        let bounds = descent
            .detection
            .box_of(part)
            .or_else(around)
            .unwrap_or_default();
        camera.rect(bounds).expand(GAP * levels as f32)
    };
    let mut level = vec![descent.root];
    for _ in 0..MOST_LEVELS_DRAWN {
        level.retain(|&part| part.count > 1 && descent.is_built(part));
        for &part in &level {
            let stroke = match descent.fate(part) {
                Fate::Entered => Stroke::new(1.5, colours.sought.gamma_multiply(0.6)),
                Fate::Waiting if descent.place.is_none() => {
                    Stroke::new(1.5, colours.other_variant.gamma_multiply(0.6))
                }
                _ => continue,
            };
            pen.rect_stroke(in_window(part), 3.0, stroke, StrokeKind::Middle);
        }
        level = level
            .iter()
            .filter_map(|part| part.halves())
            .flatten()
            .collect();
    }
    for &part in descent.skipped.iter().filter(|part| part.count > 1) {
        let rect = in_window(part);
        pen.within(rect).hatch(colours.trouble.gamma_multiply(0.45));
        pen.outline(rect, 3.0, 2.0, colours.trouble);
        // The words go where they hide no sprite.
        let is_clear = |at: &Pos2| {
            let words = pen.tag_area(*at, Align2::CENTER_CENTER, t!("meteors-tag-skipped"), 18.0);
            let mut sprites = descent.detection.sprites_of(part);
            rect.contains_rect(words)
                && !sprites.any(|sprite| {
                    camera
                        .rect(snapshot.game.box_of(sprite))
                        .expand(12.0)
                        .intersects(words)
                })
        };
        let spots = [(0.5, 0.5), (0.25, 0.5), (0.75, 0.5), (0.5, 0.2), (0.5, 0.8)]
            .map(|share| rect.lerp_inside(egui::Vec2::from(share)));
        taken.extend(spots.into_iter().find(is_clear).map(|at| {
            pen.tag(
                at,
                Align2::CENTER_CENTER,
                t!("meteors-tag-skipped"),
                18.0,
                colours.trouble,
            )
        }));
    }
    if let Some(part) = descent.current.filter(|part| part.count > 1) {
        let is_split = descent.place.is_none();
        let rect = in_window(part);
        let ink = if is_split {
            colours.focus
        } else {
            colours.sought
        };
        pen.rect_filled(rect, 3.0, ink.gamma_multiply(0.1));
        pen.outline(rect.expand(1.5), 3.0, 3.0, ink);
        for half in part.halves().into_iter().flatten().filter(|_| is_split) {
            pen.dashed_outline(in_window(half), 2.0, colours.sought);
        }
    }
    taken
}

impl Narrator<'_> {
    fn subtree(&self, node: usize) -> Option<Subtree> {
        self.moment.detection.subtree(node)
    }

    fn contents(&self, part: Option<Subtree>) -> String {
        let mut sprites: Vec<usize> = part
            .into_iter()
            .flat_map(|part| self.moment.detection.sprites_of(part))
            .collect();
        sprites.sort_unstable();
        named(&sprites)
    }

    pub(super) fn split(&self, node: usize, axis: Axis) -> Narration {
        let part = self.subtree(node);
        let halves = part.and_then(Subtree::halves);
        let [one, other] = [0, 1].map(|half| self.contents(halves.map(|halves| halves[half])));
        let detail = match axis {
            Axis::X => t!("sweep-halved-on-x", one, other),
            Axis::Y => t!("sweep-halved-on-y", one, other),
        };
        say(t!("sweep-boxed", sprites = self.contents(part)), detail)
    }

    pub(super) fn visited(
        &self,
        a: usize,
        node: usize,
        b: Option<usize>,
        apart: bool,
    ) -> Narration {
        let (a, part) = (letters(a), self.subtree(node));
        let sprites = self.contents(part);
        let is_inside = part.is_some_and(|part| part.places().contains(&self.place_of_a()));
        match (b.map(letters), apart) {
            (None, true) if is_inside => narration!("sweep-has-no-area", a),
            (Some(b), true) => narration!("sweep-misses-leaf", a, b),
            (Some(b), false) => narration!("sweep-overlaps-leaf", a, b, test = self.test()),
            (None, true) => narration!("sweep-misses-branch", a, sprites),
            (None, false) if is_inside => narration!("sweep-inside-branch", a, sprites),
            (None, false) => narration!("sweep-overlaps-branch", a, sprites),
        }
    }

    fn place_of_a(&self) -> usize {
        let (a, _) = self.moment.step.subjects();
        a.map_or(0, |a| self.rank(a).0 - 1)
    }

    pub(super) fn skipped_subtree(&self, a: usize, node: usize) -> Narration {
        let part = self.subtree(node);
        let (sprites, count) = (self.contents(part), part.map_or(0, |part| part.count));
        narration!("sweep-skips-branch", a = letters(a), sprites, count)
    }
}
