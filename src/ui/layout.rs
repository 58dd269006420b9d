//! Where each part of the window goes. All labs share it.

use egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

/// In points. A smaller window is zoomed out until it counts as this large.
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(1024.0, 680.0);
const USUAL_WINDOW: Vec2 = vec2(1280.0, 720.0);
pub(super) const GAP: f32 = 8.0;

pub(super) struct Layout {
    pub top_bar: Rect,
    pub controls: Rect,
    pub stage: Rect,
    pub narration: Rect,
    /// Pseudocode, counters and the tabbed slot.
    pub side: Rect,
    pub transport: Rect,
}

impl Layout {
    pub fn new(window: Rect, side_is_enlarged: bool) -> Self {
        let mut rest = window;
        let top_bar = cut_top(&mut rest, 48.0);
        let transport = cut_bottom(&mut rest, 88.0);
        rest = rest.shrink(GAP);

        let narrow = window.width() < 1200.0;
        let controls = cut_left(&mut rest, if narrow { 192.0 } else { 204.0 });
        let side_width = match (side_is_enlarged, narrow) {
            (true, _) => (rest.width() * 0.5).round(),
            (false, true) => 320.0,
            (false, false) => 344.0,
        };
        let side = cut_right(&mut rest, side_width);
        rest = rest.shrink2(vec2(GAP, 0.0));
        let stage_is_narrow = rest.width() < 620.0;
        let narration = cut_bottom(&mut rest, if stage_is_narrow { 124.0 } else { 84.0 });
        cut_bottom(&mut rest, GAP);
        Self {
            top_bar,
            controls,
            stage: rest,
            narration,
            side,
            transport,
        }
    }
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
pub(super) fn largest_zoom(size: Vec2) -> f32 {
    (size / SMALLEST_WINDOW).min_elem().max(0.05)
}

pub(super) fn child(ui: &mut Ui, name: &str, area: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(area))
}

pub(super) fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (part, *rest) = rest.split_top_bottom_at_y((rest.top() + height).min(rest.bottom()));
    part
}

pub(super) fn cut_bottom(rest: &mut Rect, height: f32) -> Rect {
    let part;
    (*rest, part) = rest.split_top_bottom_at_y((rest.bottom() - height).max(rest.top()));
    part
}

pub(super) fn cut_left(rest: &mut Rect, width: f32) -> Rect {
    let part;
    (part, *rest) = rest.split_left_right_at_x((rest.left() + width).min(rest.right()));
    part
}

pub(super) fn cut_right(rest: &mut Rect, width: f32) -> Rect {
    let part;
    (*rest, part) = rest.split_left_right_at_x((rest.right() - width).max(rest.left()));
    part
}

/// The point of `area` nearest to `point`. Unlike `Rect::clamp`, it does not panic on an area
/// that has been squeezed to less than nothing.
pub(super) fn nearest_in(area: Rect, point: Pos2) -> Pos2 {
    point.min(area.max).max(area.min)
}

/// Equal columns with gaps between them.
pub(super) fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    let first = Rect::from_min_size(area.min, vec2((pitch - gap).max(0.0), area.height()));
    (0..count).map(move |index| first.translate(vec2(pitch * index as f32, 0.0)))
}
