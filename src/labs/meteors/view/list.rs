//! The list as a row of tiles. In a merge, the two halves wait above it and drop in one by one.

use std::collections::BTreeSet;

use egui::{Align2, Id, Rect, Stroke, pos2, vec2};

use crate::collision::Line;
use crate::kit::layout::cut_left;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, glide_seconds, plain};
use crate::kit::words::short;
use crate::labs::meteors::algorithms::Group;
use crate::labs::meteors::snapshot::{Role, Snapshot};
use crate::language::t;
use crate::letters::letters;

pub(super) const HEIGHT: f32 = 54.0;
const TILE_HEIGHT: f32 = 29.0;

/// Where the places that are shown go. A long list shows the places near the step's sprites.
struct Slots {
    /// `None` stands for places that are left out.
    places: Vec<Option<usize>>,
    left: f32,
    pitch: f32,
}

impl Slots {
    fn new(snapshot: &Snapshot, room: Rect) -> Self {
        let count = snapshot.place_count();
        let narrowest = 16.0 + 10.0 * letters(snapshot.game.bodies().len()).len() as f32;
        let fitting = ((room.width() / narrowest) as usize).max(5);

        let mut shown = BTreeSet::new();
        if count <= fitting {
            shown.extend(0..count);
        } else {
            let centres = [snapshot.a, snapshot.b].map(|sprite| {
                sprite
                    .or(snapshot.a)
                    .and_then(|sprite| snapshot.place(sprite))
                    .unwrap_or(0)
            });
            let around = |reach: usize| {
                centres.map(|centre| [centre.checked_sub(reach), Some(centre + reach)])
            };
            let nearest_first = (0..fitting).flat_map(around).flatten().flatten();
            for place in nearest_first.filter(|&place| place < count) {
                if shown.len() + 3 < fitting {
                    shown.insert(place);
                }
            }
        }

        let mut places = Vec::new();
        let mut expected = 0;
        for place in shown.into_iter().chain([count]) {
            places.extend((place > expected).then_some(None));
            places.extend((place < count).then_some(Some(place)));
            expected = place + 1;
        }
        let pitch = (room.width() / count.clamp(1, fitting) as f32).min(64.0);
        Self {
            left: room.left(),
            places,
            pitch,
        }
    }

    fn x(&self, slot: usize) -> f32 {
        self.left + self.pitch * (slot as f32 + 0.5)
    }

    fn x_of_place(&self, place: usize) -> Option<f32> {
        self.places
            .iter()
            .position(|&shown| shown == Some(place))
            .map(|slot| self.x(slot))
    }
}

/// `above` is where the halves of a merge wait.
pub(super) fn draw(pen: &Pen, id: Id, snapshot: &Snapshot, mut area: Rect, above: Rect) {
    let Some(moment) = snapshot.moment else {
        return;
    };
    let colours = pen.colours;
    let is_sorted = snapshot.method.broad.sweeps()
        && !snapshot.is_sorting()
        && snapshot.line() != Some(Line::Gather);
    let name = match moment.detection.cells().and_then(|cells| cells.current) {
        Some(_) if snapshot.method.broad.algorithm().group() == Group::Band => {
            t!("meteors-tiles-band")
        }
        Some(_) => t!("meteors-tiles-cell"),
        None if is_sorted => t!("meteors-tiles-sorted"),
        None => t!("meteors-tiles-list"),
    };
    // Where two panes share a phone, the tiles need all of the width.
    let has_captions = area.width() > 260.0;
    let margin = cut_left(&mut area, if has_captions { 76.0 } else { 4.0 });
    let row_y = area.top() + 4.0 + TILE_HEIGHT / 2.0;
    let waiting_y = above.bottom() - 8.0 - TILE_HEIGHT / 2.0;
    let caption = |y: f32, text: &str| {
        if has_captions {
            pen.text(
                pos2(margin.left() + 12.0, y),
                Align2::LEFT_CENTER,
                text,
                plain(15.0),
                colours.dim,
            );
        }
    };
    caption(row_y, name);

    let slots = Slots::new(snapshot, area.with_max_x(area.right() - 8.0));
    let tile_at =
        |x: f32, y: f32| Rect::from_center_size(pos2(x, y), vec2(slots.pitch - 4.0, TILE_HEIGHT));
    for (slot, place) in slots.places.iter().enumerate() {
        let x = slots.x(slot);
        let Some(place) = place else {
            pen.text(
                pos2(x, row_y),
                Align2::CENTER_CENTER,
                "…",
                plain(16.0),
                colours.dim,
            );
            continue;
        };
        pen.outline(tile_at(x, row_y), 5.0, 1.0, colours.rule);
        let number = if *place < 9999 {
            (place + 1).to_string()
        } else {
            short(*place as f64)
        };
        pen.text(
            pos2(x, area.bottom() - 2.0),
            Align2::CENTER_BOTTOM,
            number,
            plain(14.0),
            colours.dim,
        );
    }

    if snapshot.is_merging() {
        caption(waiting_y, t!("meteors-tiles-halves"));
        let merge = moment.detection.merge();
        for half in [
            merge.places.start..merge.middle,
            merge.middle..merge.places.end,
        ] {
            let shown = slots
                .places
                .iter()
                .flatten()
                .filter(|place| half.contains(place));
            let tiles =
                shown.filter_map(|&place| Some(tile_at(slots.x_of_place(place)?, waiting_y)));
            if let Some(run_of_tiles) = tiles.reduce(Rect::union) {
                let y = run_of_tiles.top() - 5.0;
                let corners = [
                    run_of_tiles.left_top(),
                    pos2(run_of_tiles.left(), y),
                    pos2(run_of_tiles.right(), y),
                    run_of_tiles.right_top(),
                ];
                pen.line(corners.to_vec(), Stroke::new(1.5, colours.dim));
            }
        }
    }

    for entry in moment.detection.places() {
        if let Some(x) = slots.x_of_place(entry.place) {
            let glide = |axis: u8, value: f32| {
                pen.ctx().animate_value_with_time(
                    id.with((entry.sprite, axis)),
                    value,
                    glide_seconds(pen.ctx()),
                )
            };
            let y = if entry.waiting { waiting_y } else { row_y };
            tile(
                pen,
                tile_at(glide(0, x), glide(1, y)),
                entry.sprite,
                snapshot.role(entry.sprite),
            );
        }
    }
}

fn tile(pen: &Pen, rect: Rect, sprite: usize, role: Role) {
    let colours = pen.colours;
    let (fill, ink) = match role {
        Role::Focus | Role::Sought => (role.colour(colours), colours.stage),
        Role::Done | Role::Pruned => (colours.page, colours.dim),
        Role::Waiting => (colours.rule, colours.text),
    };
    pen.rect_filled(rect, 5.0, fill);
    pen.line_in(
        rect,
        Align2::CENTER_CENTER,
        &letters(sprite),
        bold(17.0),
        ink,
    );
    if role == Role::Pruned {
        let inside = rect.shrink(3.0);
        pen.line_segment(
            [inside.left_bottom(), inside.right_top()],
            Stroke::new(1.5, colours.dim),
        );
    }
}
