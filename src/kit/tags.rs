//! Labels that each take the clearest spot beside the thing that they name.

use egui::{Align, Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::paint::Pen;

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

/// In a crowd, a corner is as near to a neighbour, so the last resort is the thing itself.
const CLOSE_SIDES: [Vec2; 5] = [SIDES[0], SIDES[1], SIDES[2], SIDES[3], Vec2::ZERO];

#[derive(Default)]
pub(crate) struct Tags {
    /// Whether the things are so alike that only its place says which one a label names.
    pub stay_close: bool,
    taken: Vec<Rect>,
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
        self.taken.push(area);
    }

    pub fn keep_line_clear(&mut self, [from, to]: [Pos2; 2]) {
        let steps = (from.distance(to) / 12.0).clamp(1.0, 40.0) as u8;
        let dot = |step: u8| {
            Rect::from_center_size(
                from.lerp(to, f32::from(step) / f32::from(steps)),
                Vec2::splat(6.0),
            )
        };
        self.taken.extend((0..=steps).map(dot));
    }

    /// Covering words is far worse than covering a picture.
    pub fn keep_words_clear(&mut self, area: Rect) {
        self.taken.extend([area; 5]);
    }

    /// Tags that are added earlier choose first.
    pub fn add(&mut self, thing: Rect, text: &str, size: f32, colour: Color32) {
        self.add_towards(thing, Vec2::ZERO, text, size, colour);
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
        for tag in self.waiting {
            let spot = |side: Vec2| {
                let align =
                    |part: f32| [Align::Max, Align::Center, Align::Min][(part + 1.0) as usize];
                let reach = tag.thing.size() / 2.0 * if side.length() > 1.0 { 0.8 } else { 1.0 };
                (
                    tag.thing.center() + side * reach,
                    Align2([align(side.x), align(side.y)]),
                )
            };
            let badness = |side: &Vec2| {
                let (at, anchor) = spot(*side);
                let patch = pen.tag_area(at, anchor, &tag.text, tag.size).shrink(1.0);
                let others = self
                    .taken
                    .iter()
                    .filter(|&&other| *side != Vec2::ZERO || other != tag.thing);
                let covered = others
                    .map(|other| other.intersect(patch))
                    .filter(Rect::is_positive);
                let on_itself = if *side == Vec2::ZERO { 40.0 } else { 0.0 };
                on_itself + covered.map(|part| part.area()).sum::<f32>()
                    - 30.0 * side.normalized().dot(tag.favoured_side)
            };
            let sides: &[Vec2] = if self.stay_close {
                &CLOSE_SIDES
            } else {
                &SIDES
            };
            let best = sides
                .iter()
                .copied()
                .min_by(|a, b| badness(a).total_cmp(&badness(b)));
            let (at, anchor) = spot(best.unwrap_or(SIDES[0]));
            self.taken
                .push(pen.tag(at, anchor, &tag.text, tag.size, tag.colour));
        }
    }
}
