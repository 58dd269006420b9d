//! Where each part of the window goes. All labs share it.

use egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

/// In points. A smaller window is zoomed out until it counts as this large.
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(1024.0, 680.0);
const USUAL_WINDOW: Vec2 = vec2(1280.0, 720.0);
pub(crate) const GAP: f32 = 8.0;

/// With text of at least 12 points, this makes every letter 24 pixels or more at 1920×1080.
pub(crate) const PRESENTED_WINDOW: Vec2 = vec2(960.0, 540.0);

pub(crate) fn zoom_to_present(size: Vec2) -> f32 {
    (size / PRESENTED_WINDOW).min_elem().max(0.05)
}

/// The zoom at which a window of this size looks like the usual one, so that text grows with
/// the projector.
pub(crate) fn zoom_to_fill(size: Vec2) -> f32 {
    (size / USUAL_WINDOW)
        .min_elem()
        .max(1.0)
        .min(largest_zoom(size))
}

/// Beyond this zoom, the parts would no longer fit.
pub(crate) fn largest_zoom(size: Vec2) -> f32 {
    (size / SMALLEST_WINDOW).min_elem().max(0.05)
}

pub(crate) fn child(ui: &mut Ui, name: &str, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(area))
}

pub(crate) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (part, *rest) = rest.split_top_bottom_at_y((rest.top() + height).min(rest.bottom()));
    part
}

pub(crate) fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (*rest, part) = rest.split_top_bottom_at_y((rest.bottom() - height).max(rest.top()));
    part
}

pub(crate) fn cut_left(rest: &mut Rect, width: f32) -> Rect {
    let part;
    (part, *rest) = rest.split_left_right_at_x((rest.left() + width).min(rest.right()));
    part
}

pub(crate) fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let part;
    (*rest, part) = rest.split_left_right_at_x((rest.right() - width).max(rest.left()));
    part
}

/// The point of `area` nearest to `point`. Unlike `Rect::clamp`, it does not panic on an area
/// that has been squeezed to less than nothing.
pub(crate) fn nearest_in(area: Rect, point: Pos2) -> Pos2 {
    point.min(area.max).max(area.min)
}

/// Equal columns with gaps between them.
pub(crate) fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    let first = Rect::from_min_size(area.min, vec2((pitch - gap).max(0.0), area.height()));
    (0..count).map(move |index| first.translate(vec2(pitch * index as f32, 0.0)))
}

pub(crate) fn rows(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let turned = |rect: Rect| Rect::from_x_y_ranges(rect.y_range(), rect.x_range());
    columns(turned(area), count, gap).map(turned)
}

/// Side by side, or on a tall screen one above the other.
pub(crate) fn halves(area: Rect, count: usize) -> Vec<Rect> {
    if area.width() < 480.0 && area.aspect_ratio() < 1.0 {
        rows(area, count, 0.0).collect()
    } else {
        columns(area, count, 0.0).collect()
    }
}
