//! A plot's frame: egui_plot's axes, values under the pointer, zoom and pan, in this theme.

use egui::{Rect, Role, Ui, Vec2, WidgetInfo, vec2};
use egui_plot::{
    AxisHints, GridInput, GridMark, Plot, PlotBounds, PlotTransform, PlotUi, uniform_grid_spacer,
};

use super::axis::Axis;
use super::button::Button;
use crate::kit::layout::child;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;
use crate::kit::touch::{self, Hand};
use crate::kit::zoom::pinch_or_wheel;
use crate::language::t;

/// Where the user has zoomed or panned a plot to, with the axes that it holds for.
#[derive(Clone, Default)]
pub(crate) struct PlotView(Option<([Scale; 2], PlotBounds)>);

/// An axis's title, and whether it is logarithmic.
type Scale = (String, bool);

impl PlotView {
    /// The stretch of x on show, if the user has chosen one.
    pub fn x_range(&self) -> Option<(f64, f64)> {
        self.0
            .as_ref()
            .map(|(_, bounds)| bounds.range_x().into_inner())
    }
}

pub(crate) struct Axes<'a> {
    /// For screen readers.
    pub name: String,
    pub x: &'a Axis,
    pub y: &'a Axis,
    /// What it shows until the user moves it, as plotted.
    pub bounds: PlotBounds,
    pub text_size: f32,
    /// Lines would slide out of view if the wheel stretched both axes.
    pub zooms_both_axes: bool,
}

/// Every 1, 2 or 5 times a power of ten, at least `factor` times egui_plot's least spacing apart.
fn round_marks(axis: &Axis, factor: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    uniform_grid_spacer(move |input| {
        let rough = input.base_step_size * factor;
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .find(|n| n * power >= rough)
            .unwrap_or(10.0)
            * power;
        // Whole powers of ten, for as long as two of them are in view.
        let spans_decades = axis.logarithmic && input.bounds.1 - input.bounds.0 >= 1.0;
        [if spans_decades { rough.ceil() } else { step }; 3]
    })
}

pub(crate) struct ShownAxes {
    pub transform: PlotTransform,
    /// The point under the pointer. Its values go beside the plot, where they hide nothing.
    pub pointed: Option<[f64; 2]>,
    pub clicked: Option<[f64; 2]>,
}

impl<'a> Axes<'a> {
    pub fn show(
        self,
        ui: &mut Ui,
        area: Rect,
        view: &mut PlotView,
        draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
    ) -> ShownAxes {
        let colours = Pen::new(ui).colours;
        let size = self.text_size;
        let scales = [self.x, self.y].map(|axis| (axis.title.clone(), axis.logarithmic));
        view.0.take_if(|(moved_on, _)| *moved_on != scales);
        let bounds = view.0.as_ref().map_or(self.bounds, |&(_, bounds)| bounds);
        let (x, y, zoom) = (self.x, self.y, pinch_or_wheel(ui));
        let zooms_both_axes = self.zooms_both_axes;
        // Until a plot is zoomed, a finger that crosses it is swiping.
        let may_drag = touch::hand(ui.ctx()) == Hand::Mouse || view.0.is_some();
        let hints = |hints: AxisHints<'a>, axis: &'a Axis, thickness: f32| {
            vec![
                hints
                    .formatter(|mark, _| axis.tick_text(mark))
                    .tick_label_font(plain(size))
                    .tick_label_color(colours.dim)
                    .label_spacing(0.0..=1.0)
                    .min_thickness(thickness),
            ]
        };
        let value = move |point: egui_plot::PlotPoint| [x.value(point.x), y.value(point.y)];
        let plot = Plot::new("plot")
            .min_size(Vec2::splat(1.0))
            .width(area.width())
            .height(area.height())
            .custom_x_axes(hints(AxisHints::new_x(), x, size + 6.0))
            .custom_y_axes(hints(AxisHints::new_y(), y, size * 3.0))
            .x_grid_spacer(round_marks(x, f64::from(size) * 0.4))
            .y_grid_spacer(round_marks(y, f64::from(area.height() / 60.0).max(3.2)))
            .grid_spacing(8.0..=9.0)
            .grid_color(colours.rule)
            .show_grid([false, true])
            .show_background(false)
            .cursor_color(colours.dim)
            // The wheel zooms, as it does on the stage.
            .allow_zoom(false)
            .allow_drag(may_drag)
            .allow_scroll(false)
            .label_formatter(|_| None);
        let shown = plot.show(&mut child(ui, "plot", area), move |plot| {
            plot.set_plot_bounds(bounds);
            // Past this, the numbers on the axes would run out of digits or overflow.
            let may_zoom = if zoom > 1.0 {
                bounds.width().min(bounds.height()) > 1e-3
            } else {
                bounds.width().max(bounds.height()) < 1e12
            };
            if zoom != 1.0 && may_zoom && plot.response().hovered() {
                plot.zoom_bounds_around_hovered(vec2(
                    zoom,
                    if zooms_both_axes { zoom } else { 1.0 },
                ));
            }
            draw(plot);
        });
        let (response, transform) = (shown.response, shown.transform);
        if may_drag && response.dragged() {
            touch::claim_drag(ui.ctx());
        }
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &self.name));
        if *transform.bounds() != bounds
            && ui.input(|input| {
                zoom != 1.0 || input.pointer.any_down() || input.pointer.any_released()
            })
        {
            view.0 = Some((scales, *transform.bounds()));
            ui.ctx().request_repaint();
        }
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked());
        let [pointed, clicked] = [response.hover_pos(), clicked]
            .map(|pointer| Some(value(transform.value_from_position(pointer?))));
        ShownAxes {
            transform,
            pointed,
            clicked,
        }
    }
}

/// Draw it last, so that it lies over the plot.
pub(crate) fn fit_button(ui: &mut Ui, area: Rect, view: &mut PlotView) {
    let corner = Rect::from_min_size(
        area.right_top() + vec2(-52.0, 3.0),
        vec2(48.0, touch::reach(ui, 26.0)),
    );
    if view.0.is_some()
        && Button::new(t!("widget-fit-the-plot"))
            .labelled(t!("widget-fit"))
            .show(ui, corner)
            .clicked()
    {
        view.0 = None;
        ui.ctx().request_repaint();
    }
}
