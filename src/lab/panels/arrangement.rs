//! Where each of a lab's panels goes. All labs share it.

use egui::Rect;

use crate::kit::layout::{GAP, cut_bottom, cut_left, cut_right};
use crate::lab::panel::Panel;

pub(crate) const EVERY_PANEL: [Panel; 7] = [
    Panel::Controls,
    Panel::Stage,
    Panel::Narration,
    Panel::Code,
    Panel::Counters,
    Panel::Plot,
    Panel::Timelines,
];

/// A presentation has no room for the pseudocode as well as the controls.
pub(crate) const UNFOLDED_PANELS: [Panel; 6] = [
    Panel::Controls,
    Panel::Stage,
    Panel::Narration,
    Panel::Counters,
    Panel::Plot,
    Panel::Timelines,
];

/// A panel that is not shown has no area.
pub(crate) struct Layout<'a> {
    pub controls: Option<Rect>,
    pub stage: Option<Rect>,
    pub narration: Option<Rect>,
    /// Pseudocode, counters and the tabbed slot.
    pub side: Option<Rect>,
    pub transport: Option<Rect>,
    pub panels: &'a [Panel],
    pub has_tab_bar: bool,
    pub detail: Detail,
}

/// How many controls a lab shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The scene's own few, and one row for time.
    Simple,
    /// All of them, with a button that leads to the simple view.
    Full,
    /// All of them, as a slide or a presentation has them.
    Fixed,
}

impl<'a> Layout<'a> {
    pub fn new(mut rest: Rect, panels: &'a [Panel], plot_is_enlarged: bool) -> Self {
        let has = |panel: Panel| panels.contains(&panel);
        let is_narrow = rest.width() < 1200.0;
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
        let narration =
            (has(Panel::Narration) && has(Panel::Stage)).then(|| cut_narration(&mut rest));
        Self {
            controls,
            stage: has(Panel::Stage).then_some(rest),
            narration,
            side,
            transport,
            panels,
            has_tab_bar: controls.is_some(),
            detail: Detail::Fixed,
        }
    }

    /// The scene's controls and one plot share the `side`.
    pub fn simple(mut rest: Rect, plot_is_enlarged: bool) -> Self {
        let usual_width = (rest.width() * 0.26).clamp(266.0, 400.0);
        let width = if plot_is_enlarged {
            rest.width() * 0.5
        } else {
            usual_width
        };
        let transport = cut_bottom(&mut rest, 48.0);
        rest = rest.shrink(GAP);
        let side = cut_right(&mut rest, width.round());
        cut_right(&mut rest, GAP);
        Self {
            narration: Some(cut_narration(&mut rest)),
            stage: Some(rest),
            side: Some(side),
            transport: Some(transport),
            detail: Detail::Simple,
            ..Self::empty(&[Panel::Code, Panel::Counters])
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
            detail: Detail::Fixed,
        }
    }

    pub fn has(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }
}

fn cut_narration(rest: &mut Rect) -> Rect {
    let height = match rest.width() < 620.0 {
        true if rest.height() > 500.0 => 124.0,
        true => 104.0,
        false => 84.0,
    };
    let narration = cut_bottom(rest, height);
    cut_bottom(rest, GAP);
    narration
}
