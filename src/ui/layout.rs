//! Where each part of the window goes. All labs share it.

use egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::files::Panel;

/// In points. A smaller window is zoomed out until it counts as this large.
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(1024.0, 680.0);
const USUAL_WINDOW: Vec2 = vec2(1280.0, 720.0);
pub(super) const GAP: f32 = 8.0;

/// With text of at least 12 points, this makes every letter 24 pixels or more at 1920×1080.
const PRESENTED_WINDOW: Vec2 = vec2(960.0, 540.0);

pub(super) const EVERY_PANEL: [Panel; 7] = [
    Panel::Controls,
    Panel::Stage,
    Panel::Narration,
    Panel::Code,
    Panel::Counters,
    Panel::Plot,
    Panel::Timelines,
];
/// A presentation has no room for the pseudocode as well as the controls.
pub(super) const UNFOLDED_PANELS: [Panel; 6] = [
    Panel::Controls,
    Panel::Stage,
    Panel::Narration,
    Panel::Counters,
    Panel::Plot,
    Panel::Timelines,
];

/// A panel that is not shown has no area.
pub(super) struct Layout<'a> {
    pub controls: Option<Rect>,
    pub stage: Option<Rect>,
    pub narration: Option<Rect>,
    /// Pseudocode, counters and the tabbed slot.
    pub side: Option<Rect>,
    pub transport: Option<Rect>,
    pub panels: &'a [Panel],
    pub has_tab_bar: bool,
}

impl<'a> Layout<'a> {
    pub fn new(mut rest: Rect, panels: &'a [Panel], plot_is_enlarged: bool) -> Self {
        let (has, is_narrow) = (
            |panel: Panel| panels.contains(&panel),
            rest.width() < 1200.0,
        );
        let transport = has(Panel::Timelines).then(|| cut_bottom(&mut rest, 88.0));
        rest = rest.shrink(GAP);
        let controls = has(Panel::Controls).then(|| {
            let controls = cut_left(&mut rest, if is_narrow { 192.0 } else { 204.0 });
            cut_left(&mut rest, GAP);
            controls
        });
        let side_width = match [Panel::Stage, Panel::Code, Panel::Plot, Panel::Counters].map(has) {
            [_, false, false, false] => None,
            [false, ..] => Some(rest.width()),
            [_, _, true, _] if plot_is_enlarged => Some((rest.width() * 0.5).round()),
            [_, false, false, true] => Some(150.0),
            _ => Some(if is_narrow { 320.0 } else { 344.0 }),
        };
        let side = side_width.map(|width| {
            let side = cut_right(&mut rest, width);
            cut_right(&mut rest, GAP);
            side
        });
        let narration = (has(Panel::Narration) && has(Panel::Stage)).then(|| {
            let height = if rest.width() < 620.0 && rest.height() > 500.0 {
                124.0
            } else if rest.width() < 620.0 {
                104.0
            } else {
                84.0
            };
            let narration = cut_bottom(&mut rest, height);
            cut_bottom(&mut rest, GAP);
            narration
        });
        Self {
            controls,
            stage: has(Panel::Stage).then_some(rest),
            narration,
            side,
            transport,
            panels,
            has_tab_bar: controls.is_some(),
        }
    }

    /// For a caller that places each part itself.
    pub fn empty(panels: &'a [Panel]) -> Self {
        Self {
            controls: None,
            stage: None,
            narration: None,
            side: None,
            transport: None,
            panels,
            has_tab_bar: false,
        }
    }

    pub fn has(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }
}

pub(super) fn zoom_to_present(size: Vec2) -> f32 {
    (size / PRESENTED_WINDOW).min_elem().max(0.05)
}

/// The zoom at which a window of this size looks like the usual one, so that text grows with
/// the projector.
pub(super) fn zoom_to_fill(size: Vec2) -> f32 {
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

pub(super) fn rows(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let turned = |rect: Rect| Rect::from_x_y_ranges(rect.y_range(), rect.x_range());
    columns(turned(area), count, gap).map(turned)
}

/// Side by side, or on a tall screen one above the other.
pub(super) fn halves(area: Rect, count: usize) -> Vec<Rect> {
    if area.width() < 480.0 && area.aspect_ratio() < 1.0 {
        rows(area, count, 0.0).collect()
    } else {
        columns(area, count, 0.0).collect()
    }
}
