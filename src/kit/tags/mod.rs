//! Labels that each take the clearest spot beside the thing that they name.

mod along_edges;

use egui::{Align, Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::paint::Pen;
pub(crate) use along_edges::EdgeLabel;

/// In order of preference.
const SIDES: [Vec2; 8] = [
    vec2(0.0, -1.0),
    vec2(0.0, 1.0),
    vec2(-1.0, 0.0),
    vec2(1.0, 0.0),
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, 1.0),
    vec2(1.0, 1.0),
];

/// In order of preference.
const CORNERS: [Align2; 4] = [
    Align2::LEFT_TOP,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_TOP,
    Align2::RIGHT_BOTTOM,
];

/// In a crowd, a corner is as near to a neighbour, so the last resort is the thing itself.
const CLOSE_SIDES: [Vec2; 5] = [SIDES[0], SIDES[1], SIDES[2], SIDES[3], Vec2::ZERO];

/// In points. A short step back from its thing often clears a line or a neighbour's rim.
const GAPS: [f32; 3] = [0.0, 5.0, 10.0];
/// In points. A label that comes this near another thing in a crowd might be that one's.
const AMBIGUOUS_GAP: f32 = 12.0;

#[derive(Default)]
pub(crate) struct Tags {
    /// Whether the things are so alike that only its place says which one a label names.
    pub stay_close: bool,
    pictures: Vec<Rect>,
    words: Vec<Rect>,
    waiting: Vec<Tag>,
}

struct Tag {
    thing: Rect,
    favoured_side: Vec2,
    text: String,
    size: f32,
    colour: Color32,
}

impl Tags {
    pub fn keep_clear(&mut self, area: Rect) {
        self.pictures.push(area);
    }

    pub fn keep_line_clear(&mut self, ends: [Pos2; 2]) {
        self.pictures.extend(dots_along(ends));
    }

    pub fn keep_words_clear(&mut self, area: Rect) {
        self.words.push(area);
    }

    /// With the nodes of a graph kept clear, since they have words in them.
    pub fn around(nodes: impl IntoIterator<Item = Rect>) -> Self {
        Self {
            words: nodes.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Tags that are added earlier choose first.
    pub fn add(&mut self, thing: Rect, text: &str, size: f32, colour: Color32) {
        self.add_towards(thing, Vec2::ZERO, text, size, colour);
    }

    /// For the one that matters most, which chooses before all others.
    pub fn add_foremost(&mut self, thing: Rect, text: &str, size: f32, colour: Color32) {
        self.add(thing, text, size, colour);
        self.waiting.rotate_right(1);
    }

    pub fn add_towards(
        &mut self,
        thing: Rect,
        favoured_side: Vec2,
        text: &str,
        size: f32,
        colour: Color32,
    ) {
        self.keep_clear(thing);
        self.waiting.push(Tag {
            thing,
            favoured_side,
            text: text.into(),
            size,
            colour,
        });
    }

    pub fn draw(mut self, pen: &Pen) {
        // A label nudged in from outside the view would seem to name something else.
        self.waiting
            .retain(|tag| pen.clip_rect().intersects(tag.thing));
        let (sides, gaps): (&[Vec2], &[f32]) = match self.stay_close {
            true => (&CLOSE_SIDES, &[0.0]),
            false => (&SIDES, &GAPS),
        };
        for index in 0..self.waiting.len() {
            let tag = &self.waiting[index];
            let spots = gaps
                .iter()
                .flat_map(|&gap| sides.iter().map(move |&side| (side, gap)));
            let rated = spots.map(|(side, gap)| {
                let (at, anchor) = tag.spot(side, gap);
                let patch = pen.tag_area(at, anchor, &tag.text, tag.size).shrink(1.0);
                (self.badness(tag, side, patch) + 7.0 * gap, at, anchor)
            });
            if let Some((_, at, anchor)) = rated.min_by(|a, b| a.0.total_cmp(&b.0)) {
                let patch = pen.tag(at, anchor, &tag.text, tag.size, tag.colour);
                self.keep_words_clear(patch.shrink(1.0));
            }
        }
    }

    /// In square points, roughly.
    fn badness(&self, tag: &Tag, side: Vec2, patch: Rect) -> f32 {
        let is_on_itself = side == Vec2::ZERO;
        let hidden = |areas: &[Rect]| {
            let others = areas.iter().copied();
            covered(
                patch,
                others.filter(|&other| !is_on_itself || other != tag.thing),
            )
        };
        let confusion = if is_on_itself {
            // A small thing would vanish under its label.
            let share = covered(patch, [tag.thing]) / tag.thing.area().max(1.0);
            40.0 + 900.0 * share * share
        } else if self.stay_close {
            let things = self.waiting.iter().map(|other| other.thing);
            let neighbours = things.filter(|&other| other != tag.thing);
            0.3 * covered(patch.expand(AMBIGUOUS_GAP), neighbours)
        } else {
            0.0
        };
        // Covering words is far worse than covering a picture.
        hidden(&self.pictures) + 5.0 * hidden(&self.words) + confusion
            - 30.0 * side.normalized().dot(tag.favoured_side)
    }
}

impl Tag {
    fn spot(&self, side: Vec2, gap: f32) -> (Pos2, Align2) {
        let align = |part: f32| [Align::Max, Align::Center, Align::Min][(part + 1.0) as usize];
        let reach = self.thing.size() / 2.0 * if side.length() > 1.0 { 0.8 } else { 1.0 };
        (
            self.thing.center() + side * reach + side.normalized() * gap,
            Align2([align(side.x), align(side.y)]),
        )
    }
}

/// Writes in the corner of `cell` where it hides the least of `things`. Returns the room taken.
pub(crate) fn tag_in_a_corner(
    pen: &Pen,
    cell: Rect,
    things: &[Rect],
    text: &str,
    size: f32,
    ink: Color32,
) -> Rect {
    let near = Vec::from_iter(things.iter().filter(|thing| thing.intersects(cell)));
    let hidden = |corner: &Align2| {
        let patch = pen.tag_area(corner.pos_in_rect(&cell), *corner, text, size);
        covered(patch.shrink(2.0), near.iter().copied().copied()) as u32
    };
    let corner = CORNERS.into_iter().min_by_key(hidden).unwrap_or(CORNERS[0]);
    pen.tag(corner.pos_in_rect(&cell), corner, text, size, ink)
}

/// How much of `things` lies under `patch`.
fn covered(patch: Rect, things: impl IntoIterator<Item = Rect>) -> f32 {
    let parts = things.into_iter().map(|thing| thing.intersect(patch));
    parts
        .filter(Rect::is_positive)
        .map(|part| part.area())
        .sum()
}

/// A line as areas, so close together that no label fits between them.
pub(crate) fn dots_along([from, to]: [Pos2; 2]) -> impl Iterator<Item = Rect> {
    let steps = (from.distance(to) / 12.0).clamp(1.0, 40.0) as u8;
    (0..=steps).map(move |step| {
        let centre = from.lerp(to, f32::from(step) / f32::from(steps));
        Rect::from_center_size(centre, Vec2::splat(6.0))
    })
}
