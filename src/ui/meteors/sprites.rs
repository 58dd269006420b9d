//! Draws the sprites with the very pictures that their masks come from.

use std::collections::BTreeMap;

use egui::{
    Align2, Color32, ColorImage, Context, Mesh, Rect, Stroke, StrokeKind, TextureFilter,
    TextureHandle, TextureId, TextureOptions, pos2, vec2,
};

use super::shot::Shot;
use crate::meteors::Picture;
use crate::ui::camera::Camera;
use crate::ui::paint::Pen;
use crate::ui::words::letters;

const MOST_LETTERED: usize = 30;
const MOST_BOXED: usize = 600;
/// Beyond this many, textures that are no longer drawn are let go.
const MOST_TEXTURES_KEPT: usize = 200;
const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// By each picture's fingerprint.
#[derive(Default)]
pub(super) struct Textures(BTreeMap<u64, TextureHandle>);

impl Textures {
    fn id(&mut self, context: &Context, picture: &Picture) -> TextureId {
        let texture = self.0.entry(picture.fingerprint).or_insert_with(|| {
            let size = [picture.mask.width(), picture.mask.height()];
            let image = ColorImage::from_rgba_unmultiplied(size, picture.rgba.as_flattened());
            let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            context.load_texture("sprite", image, options)
        });
        texture.id()
    }
}

pub(super) fn draw(pen: &Pen, camera: Camera, shot: &Shot, textures: &mut Textures) {
    // One mesh a picture keeps the number of draw calls small.
    let mut meshes: BTreeMap<TextureId, Mesh> = BTreeMap::new();
    for (index, body) in shot.game.bodies().iter().enumerate() {
        let rect = camera.rect(body.bounds());
        let is_wreck = index == 0 && shot.game.round().is_some_and(|round| round.is_over());
        let opacity = if shot.role(index).is_faded() || is_wreck {
            0.45
        } else {
            1.0
        };
        let texture = body
            .picture
            .as_ref()
            .map(|picture| textures.id(pen.ctx(), picture));
        let id = texture.unwrap_or_default();
        let mesh = meshes.entry(id).or_insert_with(|| Mesh::with_texture(id));
        match texture {
            Some(_) => {
                mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(opacity))
            }
            None => mesh.add_colored_rect(
                rect.expand(0.5),
                pen.colours.dim.gamma_multiply(0.5 * opacity),
            ),
        }
    }
    if textures.0.len() > MOST_TEXTURES_KEPT {
        textures
            .0
            .retain(|_, texture| meshes.contains_key(&texture.id()));
    }
    pen.extend(meshes.into_values().map(egui::Shape::mesh));
    if shot.moment.is_some() {
        boxes(pen, camera, shot);
    }
}

fn boxes(pen: &Pen, camera: Camera, shot: &Shot) {
    let (bodies, colours) = (shot.game.bodies(), pen.colours);
    for (index, body) in bodies.iter().enumerate() {
        let colour = match shot.role(index) {
            role if role.is_lit() => continue,
            _ if shot.is_in_a_hit(index) => colours.trouble,
            _ if bodies.len() > MOST_BOXED => continue,
            role if role.is_faded() => colours.rule,
            _ => colours.dim.gamma_multiply(0.7),
        };
        pen.outline(camera.rect(body.bounds()), 0.0, 1.0, colour);
    }
    for index in [shot.b, shot.a].into_iter().flatten() {
        let rect = camera.rect(bodies[index].bounds());
        let stroke = Stroke::new(2.5, shot.role(index).colour(colours));
        pen.rect_stroke(rect, 0.0, stroke, StrokeKind::Middle);
    }
}

/// Letters go at whichever side of a box is clear. The step's own sprites choose first.
pub(super) fn name(pen: &Pen, camera: Camera, shot: &Shot, field: Rect, mut taken: Vec<Rect>) {
    let bodies = shot.game.bodies();
    let lit = [shot.a, shot.b].into_iter().flatten();
    let everyone = 0..if bodies.len() <= MOST_LETTERED {
        bodies.len()
    } else {
        0
    };
    let lettered: Vec<usize> = lit
        .chain(everyone.filter(|&index| !shot.role(index).is_lit()))
        .collect();
    taken.extend(
        lettered
            .iter()
            .map(|&index| camera.rect(bodies[index].bounds())),
    );

    let is_in_view = |&index: &usize| camera.rect(bodies[index].bounds()).intersects(field);
    for index in lettered.into_iter().filter(is_in_view) {
        let (role, rect) = (
            shot.role(index),
            camera.rect(bodies[index].bounds()).expand(2.0),
        );
        let (text, size) = (letters(index), if role.is_lit() { 22.0 } else { 17.0 });
        let spots = [
            (rect.center_top(), Align2::CENTER_BOTTOM),
            (rect.center_bottom(), Align2::CENTER_TOP),
            (rect.left_center() - vec2(1.0, 0.0), Align2::RIGHT_CENTER),
            (rect.right_center() + vec2(1.0, 0.0), Align2::LEFT_CENTER),
        ];
        let clashes = |&(at, anchor): &(egui::Pos2, Align2)| {
            let patch = pen.tag_area(at, anchor, &text, size);
            taken.iter().filter(|other| other.intersects(patch)).count()
        };
        let (at, anchor) = spots.into_iter().min_by_key(clashes).unwrap_or(spots[0]);
        taken.push(pen.tag(at, anchor, &text, size, role.colour(pen.colours)));
    }
}
