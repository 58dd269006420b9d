//! A slider with its name and its value above the rail.

use std::ops::RangeInclusive;

use egui::accesskit::{Action, ActionData};
use egui::{Align2, EventFilter, Key, Rect, Response, Sense, Ui, WidgetInfo, pos2, vec2};

use super::button::focus_ring;
use super::form::{control_width, is_in_a_row};
use super::typed_value;
use crate::kit::help;
use crate::kit::layout::{cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::plain;
use crate::kit::touch::{self, Hand};

pub(crate) struct Slider<'a> {
    pub name: &'a str,
    pub range: RangeInclusive<f64>,
    /// Values are multiples of this.
    pub step: f64,
    /// Gives small values more of the rail. The range must start above 0.
    pub logarithmic: bool,
    /// The value with its unit.
    pub text: fn(f64) -> String,
}

impl<'a> Slider<'a> {
    pub const fn linear(
        name: &'a str,
        range: RangeInclusive<f64>,
        step: f64,
        text: fn(f64) -> String,
    ) -> Self {
        Self {
            name,
            range,
            step,
            logarithmic: false,
            text,
        }
    }

    pub const fn logarithmic(
        name: &'a str,
        range: RangeInclusive<f64>,
        step: f64,
        text: fn(f64) -> String,
    ) -> Self {
        let mut slider = Self::linear(name, range, step, text);
        slider.logarithmic = true;
        slider
    }

    /// Returns whether the user changed `value`.
    pub fn show(&self, ui: &mut Ui, value: &mut f64) -> bool {
        let is_phone = touch::is_phone(ui);
        let (_, whole) =
            ui.allocate_space(vec2(control_width(ui), if is_phone { 52.0 } else { 46.0 }));
        let mut grip = whole.shrink2(vec2(6.0, 2.0));
        // On a phone the value stands beside the rail, so that each is high enough for a finger.
        let beside = (is_phone && !is_in_a_row(ui))
            .then(|| cut_right(&mut grip, 100.0))
            .map(|room| room.with_min_x(room.left() + 12.0));
        let handle = grip;
        let mut words = cut_top(&mut grip, 22.0);
        let rail = grip.shrink2(vec2(4.0, 0.0));
        let response = ui.interact(
            if is_phone {
                handle
            } else {
                grip.expand2(vec2(5.0, 2.0))
            },
            ui.scope_id().with(self.name),
            Sense::click_and_drag(),
        );
        let pointed = pointer_on_rail(ui, &response)
            .map(|pointer| self.value_at(f64::from((pointer.x - rail.left()) / rail.width())));
        let asked = pointed.or(requested_value(ui, &response, |nudges| {
            *value + nudges * self.step
        }));
        let old = *value;
        if let Some(asked) = asked.filter(|asked| asked.is_finite()) {
            // Dividing last keeps 0.1 from becoming 0.10000000000000002.
            let snapped = (asked / self.step).round() / self.step.recip();
            *value = snapped.clamp(*self.range.start(), *self.range.end());
        }
        let text = (self.text)(*value);
        let pen = Pen::new(ui);
        // A finger needs the whole of so small a control for the rail.
        let (shown, typed) = match is_phone && beside.is_none() {
            true => (
                pen.line_in(
                    words,
                    Align2::RIGHT_CENTER,
                    &text,
                    plain(16.0),
                    pen.colours.sought,
                ),
                None,
            ),
            false => typed_value::show(
                ui,
                beside.unwrap_or(words),
                self.name,
                (*value, &text),
                &self.range,
            ),
        };
        // What is typed need not be one of the rail's stops, but a count stays whole.
        *value = typed.map_or(*value, |typed| {
            if self.step >= 1.0 {
                typed.round()
            } else {
                typed
            }
        });
        response.widget_info(|| WidgetInfo::slider(true, *value, self.name));
        help::explain_control(&response, self.name);

        if beside.is_none() {
            cut_right(&mut words, shown.width() + 4.0);
        }
        pen.line_in(
            words,
            Align2::LEFT_CENTER,
            self.name,
            plain(16.0),
            pen.colours.text,
        );
        let knob = pos2(
            rail.left() + rail.width() * self.share_of(*value),
            rail.center().y,
        );
        let bar =
            |right: f32| Rect::from_x_y_ranges(grip.left()..=right, knob.y - 3.0..=knob.y + 3.0);
        pen.rect_filled(bar(grip.right()), 3.0, pen.colours.rule);
        pen.rect_filled(bar(knob.x), 3.0, pen.colours.sought);
        pen.circle_filled(
            knob,
            if response.hovered() { 9.0 } else { 8.0 },
            pen.colours.text,
        );
        focus_ring(ui, &response);
        *value != old
    }

    /// A logarithmic slider that starts at 0 is nearly linear below this value.
    fn knee(&self) -> f64 {
        if *self.range.start() == 0.0 {
            self.range.end() / 100.0
        } else {
            0.0
        }
    }

    fn warped(&self, value: f64) -> f64 {
        if self.logarithmic {
            (value + self.knee()).ln()
        } else {
            value
        }
    }

    fn ends(&self) -> RangeInclusive<f64> {
        self.warped(*self.range.start())..=self.warped(*self.range.end())
    }

    fn share_of(&self, value: f64) -> f32 {
        egui::remap_clamp(self.warped(value), self.ends(), 0.0..=1.0) as f32
    }

    fn value_at(&self, share: f64) -> f64 {
        let warped = egui::lerp(self.ends(), share.clamp(0.0, 1.0));
        if self.logarithmic {
            warped.exp() - self.knee()
        } else {
            warped
        }
    }
}

/// A finger that goes up or down is scrolling, and must not move the sliders that it crosses.
pub(crate) fn pointer_on_rail(ui: &Ui, response: &Response) -> Option<egui::Pos2> {
    let pointer = response.interact_pointer_pos()?;
    match touch::hand(ui.ctx()) {
        Hand::Mouse => return Some(pointer),
        Hand::Fingers => return None,
        Hand::Finger => touch::claim_drag(ui.ctx()),
    }
    let id = response.id.with("is sliding");
    if response.drag_started() {
        let way = pointer
            - ui.input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
        ui.data_mut(|data| data.insert_temp(id, way.x.abs() > way.y.abs()));
    }
    let is_sliding = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if response.dragged() && !is_sliding {
        ui.scroll_with_delta_animation(
            vec2(0.0, response.drag_delta().y),
            egui::style::ScrollAnimation::none(),
        );
    }
    (response.clicked() || response.dragged() && is_sliding).then_some(pointer)
}

/// The value that the arrow keys or assistive technology ask a slider for.
pub(crate) fn requested_value(
    ui: &Ui,
    response: &Response,
    nudged: impl FnOnce(f64) -> f64,
) -> Option<f64> {
    let (id, has_focus) = (response.id, response.has_focus());
    ui.ctx().accesskit_node_builder(id, |node| {
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });
    let keep_arrows = EventFilter {
        horizontal_arrows: true,
        ..EventFilter::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keep_arrows));

    ui.input(|input| {
        let count = |key, action| {
            let presses = if has_focus { input.num_presses(key) } else { 0 };
            (presses + input.num_accesskit_action_requests(id, action)) as f64
        };
        let nudges =
            count(Key::ArrowRight, Action::Increment) - count(Key::ArrowLeft, Action::Decrement);
        let set = input
            .accesskit_action_requests(id, Action::SetValue)
            .find_map(|request| match request.data {
                Some(ActionData::NumericValue(value)) => Some(value),
                _ => None,
            });
        set.or((nudges != 0.0).then(|| nudged(nudges)))
    })
}
