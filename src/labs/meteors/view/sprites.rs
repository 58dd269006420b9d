//! Draws the sprites with the very pictures that their masks come from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Rect, Stroke, StrokeKind, TextureFilter, TextureHandle,
    TextureId, TextureOptions, vec2,
};

use crate::kit::camera::Camera;
use crate::kit::paint::{Pen, WHOLE_TEXTURE};
use crate::kit::tags::Tags;
use crate::labs::meteors::snapshot::Snapshot;
use crate::letters::letters;
use crate::meteors::{Picture, Step};

/// Square points of field. With less, only the step's own sprites get letters.
const POINTS_PER_LETTERED_SPRITE: f32 = 7000.0;
pub(super) const MOST_BOXED: usize = 600;
/// Beyond this many, textures that are no longer drawn are let go.
const MOST_TEXTURES_KEPT: usize = 200;

/// By each picture's fingerprint. They belong to one context, so they are kept in its memory.
#[derive(Clone, Default)]
struct Textures(BTreeMap<u64, TextureHandle>);

const NO_MIPMAPS: &str = "no mipmaps";

/// WebGL 1 draws a mipmapped texture black, unless its sides are powers of two.
#[cfg(target_arch = "wasm32")]
pub(crate) fn do_without_mipmaps(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::unique(NO_MIPMAPS), true));
}

impl Textures {
    fn id(&mut self, context: &Context, picture: &Picture) -> TextureId {
        let texture = self.0.entry(picture.fingerprint).or_insert_with(|| {
            let size = [picture.mask.width(), picture.mask.height()];
            let image = ColorImage::from_rgba_unmultiplied(size, picture.rgba.as_flattened());
            let lacks_mipmaps = context
                .data(|data| data.get_temp(Id::unique(NO_MIPMAPS)))
                .unwrap_or(false);
            let options = TextureOptions::LINEAR
                .with_mipmap_mode((!lacks_mipmaps).then_some(TextureFilter::Linear));
            context.load_texture("sprite", image, options)
        });
        texture.id()
    }
}

pub(super) fn draw(pen: &Pen, camera: Camera, snapshot: &Snapshot) {
    let shelf = Id::unique("sprite textures");
    let mut textures: Textures = pen
        .ctx()
        .data_mut(|data| data.remove_temp(shelf))
        .unwrap_or_default();
    // One mesh a picture keeps the number of draw calls small. Large sprites go underneath.
    let mut meshes: BTreeMap<(Reverse<u32>, TextureId), Mesh> = BTreeMap::new();
    // Pale pictures would be lost on a white stage.
    let faint = if pen.ctx().theme() == egui::Theme::Light {
        0.75
    } else {
        0.5
    };
    let faint_tint = Color32::WHITE.gamma_multiply(faint);
    for (index, body) in snapshot.game.bodies().iter().enumerate() {
        let rect = camera.rect(body.bounds());
        // Smaller, a sprite could fall between the window's pixels.
        let rect = Rect::from_center_size(rect.center(), rect.size().max(vec2(1.5, 1.5)));
        let is_wreck = index == 0 && snapshot.game.round().is_some_and(|round| round.is_over());
        let is_faded = snapshot.role(index).is_faded() || is_wreck;
        let (opacity, tint) = if is_faded {
            (faint, faint_tint)
        } else {
            (1.0, Color32::WHITE)
        };
        let texture = body
            .picture
            .as_ref()
            .map(|picture| textures.id(pen.ctx(), picture));
        let id = texture.unwrap_or_default();
        let mesh = meshes
            .entry((Reverse((body.size.x as u64).max(1).ilog2()), id))
            .or_insert_with(|| Mesh::with_texture(id));
        match texture {
            Some(_) => mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, tint),
            None => mesh.add_colored_rect(
                rect.expand(0.5),
                pen.colours.dim.gamma_multiply(0.5 * opacity),
            ),
        }
    }
    if textures.0.len() > MOST_TEXTURES_KEPT {
        textures
            .0
            .retain(|_, texture| meshes.keys().any(|key| key.1 == texture.id()));
    }
    pen.ctx().data_mut(|data| data.insert_temp(shelf, textures));
    pen.extend(meshes.into_values().map(egui::Shape::mesh));
    if snapshot.moment.is_some() {
        boxes(pen, camera, snapshot);
    }
}

pub(super) fn boxes(pen: &Pen, camera: Camera, snapshot: &Snapshot) {
    let (bodies, colours) = (snapshot.game.bodies(), pen.colours);
    for index in 0..bodies.len() {
        let colour = match snapshot.role(index) {
            role if role.is_lit() => continue,
            _ if snapshot.is_in_a_hit(index) => colours.trouble,
            _ if bodies.len() > MOST_BOXED => continue,
            role if role.is_faded() => colours.dim.gamma_multiply(0.45),
            _ => colours.dim.gamma_multiply(0.7),
        };
        pen.outline(camera.rect(snapshot.game.box_of(index)), 0.0, 1.0, colour);
    }
    for index in [snapshot.b, snapshot.a].into_iter().flatten() {
        let rect = camera.rect(snapshot.game.box_of(index));
        let stroke = Stroke::new(2.5, snapshot.role(index).colour(colours));
        pen.rect_stroke(rect, 0.0, stroke, StrokeKind::Middle);
    }
}

/// Letters for the sprites in `field`, clear of the areas `taken`. The step's own choose first.
pub(super) fn name(pen: &Pen, camera: Camera, snapshot: &Snapshot, field: Rect, taken: Vec<Rect>) {
    let bodies = snapshot.game.bodies();
    let area = |index: usize| {
        camera
            .rect(bodies[index].bounds())
            .expand(2.0)
            .intersect(field.expand(200.0))
    };
    let has_room = bodies.len() as f32 <= field.area() / POINTS_PER_LETTERED_SPRITE;
    let unlit = (0..bodies.len()).filter(|&index| has_room && !snapshot.role(index).is_lit());
    // The arrows of a bounce come with their own names.
    let step = snapshot.moment.map(|moment| moment.step);
    let is_named = |_: &usize| !matches!(step, Some(Step::InBounce(..) | Step::Bounce(_)));
    let lettered = [snapshot.a, snapshot.b]
        .into_iter()
        .flatten()
        .filter(is_named)
        .chain(unlit);

    let mut tags = Tags::default();
    tags.stay_close = true;
    taken
        .into_iter()
        .for_each(|area| tags.keep_words_clear(area));
    // A letter that lies on a neighbour would be taken for that one's.
    if bodies.len() <= MOST_BOXED {
        (0..bodies.len()).for_each(|index| tags.keep_clear(area(index)));
    }
    for index in lettered.filter(|&index| area(index).intersects(field)) {
        let role = snapshot.role(index);
        let size = match area(index).height() {
            _ if role.is_lit() => 22.0,
            ..26.0 => 14.0,
            _ => 17.0,
        };
        tags.add(area(index), &letters(index), size, role.colour(pen.colours));
    }
    tags.draw(pen);
}
