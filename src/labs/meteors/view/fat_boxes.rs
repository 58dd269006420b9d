//! The fat boxes on the field, and a line for each kept pair.

use egui::Stroke;

use super::backdrop::middle_of;
use super::snapshot::Snapshot;
use crate::collision::BroadPhase;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;

/// In view. Of more, only the step's own are drawn.
const MOST_DRAWN: usize = 600;

/// Returns whether it drew the lines, which then want a legend.
pub(super) fn draw(pen: &Pen, camera: Camera, snapshot: &Snapshot) -> bool {
    if snapshot.method.broad != BroadPhase::KeptPairs {
        return false;
    }
    let (colours, game) = (pen.colours, snapshot.game);
    let kept = snapshot
        .moment
        .map_or(game.kept(), |moment| moment.detection.kept());
    let (boxes, view) = (kept.fat.boxes(), camera.world_rect(pen.clip_rect()));
    let in_view =
        || (0..boxes.len().min(game.bodies().len())).filter(|&sprite| boxes[sprite].overlaps(view));
    let has_room = in_view().count() <= MOST_DRAWN;
    for sprite in in_view() {
        let (role, rect) = (snapshot.role(sprite), camera.rect(boxes[sprite]));
        let is_new = snapshot
            .moment
            .is_some_and(|moment| has_room && moment.tally.strays.contains(&sprite));
        match role.is_lit() {
            true => {
                pen.rect_filled(rect, 0.0, role.colour(colours).gamma_multiply(0.14));
                pen.dashed_outline(rect, 2.5, role.colour(colours));
            }
            false if is_new => pen.dashed_outline(rect, 2.0, colours.variant),
            false if has_room => {
                pen.rect_filled(rect, 0.0, colours.other_variant.gamma_multiply(0.08));
                pen.outline(rect, 0.0, 1.0, colours.other_variant.gamma_multiply(0.7));
            }
            false => {}
        }
    }

    let joins = has_room && kept.pairs.len() <= MOST_DRAWN;
    for pair in kept.pairs.iter().filter(|_| joins) {
        // One may have been deleted in this frame.
        if pair[1] < game.bodies().len() {
            let ends = pair.map(|sprite| camera.point(middle_of(game, sprite)));
            pen.line_segment(ends, Stroke::new(3.0, colours.good));
        }
    }
    joins
}
