//! Small marks that several views share.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, ColorImage, FontId, Galley, Id, Painter, Pos2, Rect, Shape, Stroke,
    StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::theme::{Palette, bold};

pub(crate) const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// A painter that knows the theme.
#[derive(Clone)]
pub(crate) struct Pen {
    painter: Painter,
    pub colours: &'static Palette,
}

impl std::ops::Deref for Pen {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl Pen {
    pub fn new(ui: &Ui) -> Self {
        Self {
            painter: ui.painter().clone(),
            colours: Palette::of(ui),
        }
    }

    /// A pen for another layer.
    pub fn on(&self, painter: Painter) -> Self {
        Self {
            painter,
            colours: self.colours,
        }
    }

    /// A pen that draws only inside `area`.
    pub fn within(&self, area: Rect) -> Self {
        Self {
            painter: self.painter.with_clip_rect(area),
            colours: self.colours,
        }
    }

    pub fn outline(&self, rect: Rect, corner: f32, width: f32, colour: Color32) {
        self.rect_stroke(rect, corner, Stroke::new(width, colour), StrokeKind::Inside);
    }

    /// A line that ends where the drawing area does, since a far-off end would need endless dashes.
    pub fn dashed(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        let dash = (2.0 + 2.0 * width).max(ends[0].distance(ends[1]) / 1000.0);
        self.extend(Shape::dashed_line(
            &ends,
            Stroke::new(width, colour),
            dash,
            dash * 0.8,
        ));
    }

    pub fn dashed_outline(&self, rect: Rect, width: f32, colour: Color32) {
        // A side that lies beyond the drawing area stays beyond it.
        let rect = rect.intersect(self.clip_rect().expand(8.0));
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
        ];
        for side in (0..4).filter(|_| rect.is_positive()) {
            self.dashed([corners[side], corners[(side + 1) % 4]], width, colour);
        }
    }

    pub fn arrowhead(&self, tip: Pos2, direction: Vec2, length: f32, colour: Color32) {
        let back = -direction.normalized() * length;
        let side = back.rot90() * 0.55;
        let corners = vec![tip, tip + back + side, tip + back - side];
        self.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub fn arrow(&self, from: Pos2, to: Pos2, width: f32, colour: Color32) {
        let head = (4.0 + 2.4 * width).min(from.distance(to));
        if head >= 2.0 {
            let neck = to - (to - from).normalized() * head * 0.8;
            self.line_segment([from, neck], Stroke::new(width, colour));
            self.arrowhead(to, to - from, head, colour);
        }
    }

    /// Points at the title of the pane whose steps are followed.
    pub fn mark_as_followed(&self, title: Rect, colour: Color32) {
        self.arrowhead(
            title.left_center() - vec2(2.0, 0.0),
            Vec2::RIGHT,
            9.0,
            colour,
        );
    }

    pub fn cross(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        for arm in [vec2(radius, radius), vec2(radius, -radius)] {
            self.line_segment([centre - arm, centre + arm], Stroke::new(width, colour));
        }
    }

    /// Bold text on a patch of the stage's colour, nudged to stay inside the drawing area.
    pub fn tag(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        let patch = self.tag_area(at, anchor, text, size);
        self.rect_filled(patch, 4.0, self.colours.stage.gamma_multiply(0.88));
        self.text(
            patch.center(),
            Align2::CENTER_CENTER,
            text,
            bold(size),
            colour,
        );
        patch
    }

    /// Where [`Self::tag`] would draw.
    pub fn tag_area(&self, at: Pos2, anchor: Align2, text: &str, size: f32) -> Rect {
        let size = self.measure(text, bold(size)) + vec2(8.0, 2.0);
        let room = self.clip_rect().shrink(2.0);
        let wanted = anchor.anchor_size(at, size).min;
        Rect::from_min_size(wanted.min(room.max - size).max(room.min), size)
    }

    /// Draws an image that changes from pass to pass, through a texture that the context keeps.
    pub fn picture(
        &self,
        key: impl Hash + Debug,
        image: ColorImage,
        options: TextureOptions,
        area: Rect,
    ) {
        let (context, slot) = (self.ctx(), Id::unique(("picture", key)));
        let texture = match context.data(|data| data.get_temp::<TextureHandle>(slot)) {
            Some(mut texture) => {
                texture.set(image, options);
                texture
            }
            None => context.load_texture("picture", image, options),
        };
        self.image(texture.id(), area, WHOLE_TEXTURE, Color32::WHITE);
        context.data_mut(|data| data.insert_temp(slot, texture));
    }

    pub fn measure(&self, text: &str, font: FontId) -> Vec2 {
        self.layout_no_wrap(text.into(), font, Color32::WHITE)
            .size()
    }

    /// Lays text out in `room`, shrinking it as far as `smallest`, and only then cutting it short.
    pub fn fitted(
        &self,
        text: &str,
        font: FontId,
        smallest: f32,
        room: Vec2,
        colour: Color32,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.into(), font, colour, room.x);
        loop {
            let galley = self.layout_job(job.clone());
            if galley.size().y <= room.y || galley.rows.len() <= 1 {
                return galley;
            }
            let size = &mut job.sections[0].format.font_id.size;
            if *size - 1.0 < smallest {
                let row_height = galley.size().y / galley.rows.len() as f32;
                job.wrap = TextWrapping {
                    max_rows: ((room.y / row_height) as usize).max(1),
                    ..job.wrap
                };
                return self.layout_job(job);
            }
            *size -= 1.0;
        }
    }

    /// Centred in `area`, wrapped and shrunk as far as it takes.
    pub fn words_in(&self, area: Rect, text: &str, size: f32, colour: Color32) {
        let galley = self.fitted(text, super::theme::plain(size), 12.0, area.size(), colour);
        self.galley(area.center() - galley.size() / 2.0, galley, colour);
    }

    /// One line of text that shrinks to stay inside `area`.
    pub fn line_in(
        &self,
        area: Rect,
        anchor: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
    ) -> Rect {
        let smallest = (font.size * 0.6).max(12.0);
        let galley = self.fitted(text, font, smallest, vec2(area.width(), 0.0), colour);
        self.galley_in(area, anchor, galley, colour)
    }

    /// Returns where it went.
    pub fn galley_in(
        &self,
        area: Rect,
        anchor: Align2,
        galley: Arc<Galley>,
        colour: Color32,
    ) -> Rect {
        let placed = anchor.align_size_within_rect(galley.size(), area);
        self.galley(placed.min, galley, colour);
        placed
    }

    /// Over all that it may draw on.
    pub fn hatch(&self, colour: Color32) {
        let area = self.clip_rect();
        let stroke = Stroke::new(1.0, colour);
        for line in 0..((area.width() + area.height()) / 16.0) as u32 {
            let x = area.left() + 16.0 * line as f32;
            self.line_segment(
                [pos2(x, area.top()), pos2(x - area.height(), area.bottom())],
                stroke,
            );
        }
    }
}
