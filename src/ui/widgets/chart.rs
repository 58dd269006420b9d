//! A line plot with titled axes, labelled lines and a mark at the current moment.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use egui_plot::{HLine, Line, LineStyle, Plot, PlotBounds, PlotPoint, PlotTransform, VLine};

use crate::ui::layout::{child, cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::paint::Pen;
use crate::ui::theme::plain;
use crate::ui::words::short;

const LABEL_MARGIN: f32 = 88.0;
const TEXT: f32 = 14.0;

pub(crate) struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// The x of the current moment.
    pub now: Option<f64>,
}

pub(crate) struct Series {
    pub name: String,
    pub colour: Color32,
    /// Dashes mean a formula, or a second line that would hide the first.
    pub dashed: bool,
    pub points: Vec<[f64; 2]>,
}

pub(crate) struct Axis {
    pub title: String,
    pub from: f64,
    /// `None` follows the data.
    pub to: Option<f64>,
    pub logarithmic: bool,
}

impl Series {
    pub fn new(name: impl Into<String>, colour: Color32, points: Vec<[f64; 2]>) -> Self {
        Self {
            name: name.into(),
            colour,
            dashed: false,
            points,
        }
    }

    pub fn dashed(self, dashed: bool) -> Self {
        Self { dashed, ..self }
    }

    fn value_at(&self, x: f64) -> Option<f64> {
        let after = self.points.partition_point(|point| point[0] < x);
        let [x1, y1] = *self.points.get(after)?;
        match after.checked_sub(1).map(|before| self.points[before]) {
            Some([x0, y0]) => Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0)),
            None => (x1 == x).then_some(y1),
        }
    }
}

impl Axis {
    pub fn from_zero(title: impl Into<String>) -> Self {
        Self {
            to: None,
            ..Self::between(title, 0.0, 0.0)
        }
    }

    pub fn between(title: impl Into<String>, from: f64, to: f64) -> Self {
        Self {
            title: title.into(),
            from,
            to: Some(to),
            logarithmic: false,
        }
    }

    /// egui_plot has no log axis, so values are plotted by their logarithms.
    fn plotted(&self, value: f64) -> f64 {
        if self.logarithmic {
            value.max(self.from).log10()
        } else {
            value
        }
    }

    /// The end of the axis, and about `wanted` round values along it.
    fn ticks(&self, largest: f64, wanted: f64) -> (f64, Vec<f64>) {
        let (start, end) = (
            self.plotted(self.from),
            self.plotted(self.to.unwrap_or(largest)),
        );
        let span = if end > start { end - start } else { 1.0 };
        let rough = span / wanted.max(1.0);
        let power = 10_f64.powf(rough.log10().floor());
        let step = match [1.0, 2.0, 5.0].into_iter().find(|n| n * power >= rough) {
            _ if self.logarithmic => rough.ceil(),
            factor => factor.unwrap_or(10.0) * power,
        };
        let end = match self.to {
            Some(_) => start + span,
            None => ((start + span) / step).ceil() * step,
        };
        let multiples = (start / step - 1e-9).ceil() as i64..=(end / step + 1e-9).floor() as i64;
        (end, multiples.map(|n| n as f64 * step).collect())
    }

    fn tick_text(&self, tick: f64) -> String {
        short(if self.logarithmic {
            10_f64.powf(tick)
        } else {
            tick
        })
    }
}

impl Chart {
    pub fn show(&self, ui: &mut Ui, area: Rect) {
        let pen = Pen::new(ui).within(area);
        let dim = pen.colours.dim;
        let mut frame = area.shrink2(vec2(8.0, 5.0));
        pen.line_in(
            cut_top(&mut frame, 26.0),
            Align2::LEFT_TOP,
            &self.y.title,
            plain(TEXT),
            dim,
        );
        let mut footer = cut_bottom(&mut frame, 20.0);
        let margin = cut_right(&mut frame, LABEL_MARGIN);
        cut_left(&mut frame, 36.0);
        let x_title = cut_right(&mut footer, LABEL_MARGIN - 18.0);
        pen.line_in(
            x_title,
            Align2::RIGHT_BOTTOM,
            &self.x.title,
            plain(TEXT),
            dim,
        );

        let largest = |axis: usize| {
            let points = self.series.iter().flat_map(|series| &series.points);
            points.map(|point| point[axis]).fold(0.0, f64::max)
        };
        let (x_end, x_ticks) = self.x.ticks(largest(0), f64::from(frame.width() / 46.0));
        let (y_end, y_ticks) = self
            .y
            .ticks(largest(1), f64::from(frame.height() / 26.0).min(6.0));
        let start = self.plotted([self.x.from, self.y.from]);
        // A little slack keeps a line along the top or the bottom from being half cut off.
        let slack = (y_end - start[1]) * 0.025;
        let bounds = PlotBounds::from_min_max([start[0], start[1] - slack], [x_end, y_end + slack]);
        let transform = self.plot(&mut child(ui, "chart", frame), frame, bounds, &y_ticks);

        for tick in x_ticks {
            let at = pos2(transform.position_from_point_x(tick), footer.bottom());
            pen.text(
                at,
                Align2::CENTER_BOTTOM,
                self.x.tick_text(tick),
                plain(TEXT),
                dim,
            );
        }
        for tick in y_ticks {
            let at = pos2(frame.left() - 5.0, transform.position_from_point_y(tick));
            pen.text(
                at,
                Align2::RIGHT_CENTER,
                self.y.tick_text(tick),
                plain(TEXT),
                dim,
            );
        }
        for series in &self.series {
            if let Some(point) = self.now.and_then(|now| Some([now, series.value_at(now)?])) {
                let at = transform.position_from_point(&PlotPoint::from(self.plotted(point)));
                pen.circle(at, 4.5, series.colour, Stroke::new(1.0, pen.colours.stage));
            }
        }
        self.label_lines(&pen, margin.with_min_y(frame.top() - 8.0), &transform);
    }

    fn plotted(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.x.plotted(x), self.y.plotted(y)]
    }

    fn plot(&self, ui: &mut Ui, frame: Rect, bounds: PlotBounds, y_ticks: &[f64]) -> PlotTransform {
        let colours = Pen::new(ui).colours;
        let plot = Plot::new("plot")
            .min_size(vec2(1.0, 1.0))
            .width(frame.width())
            .height(frame.height())
            .sense(Sense::hover())
            .allow_zoom(false)
            .allow_scroll(false)
            .show_x(false)
            .show_y(false)
            .show_axes(false)
            .show_grid(false)
            .show_background(false);
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(bounds);
            for &tick in y_ticks {
                plot.hline(HLine::new("", tick).width(1.0).color(colours.rule));
            }
            if let Some(now) = self.now {
                let line = VLine::new("now", self.x.plotted(now))
                    .width(1.0)
                    .color(colours.dim);
                plot.vline(line.style(LineStyle::dashed_dense()));
            }
            for series in &self.series {
                let points =
                    without_straight_runs(series.points.iter().map(|&at| self.plotted(at)));
                let style = if series.dashed {
                    LineStyle::Dashed { length: 8.0 }
                } else {
                    LineStyle::Solid
                };
                plot.line(
                    Line::new(&series.name, points)
                        .width(2.5)
                        .color(series.colour)
                        .style(style),
                );
            }
        });
        shown.transform
    }

    /// Puts each name beside the end of its line, and moves names apart where they would meet.
    fn label_lines(&self, pen: &Pen, margin: Rect, transform: &PlotTransform) {
        let room = vec2(
            margin.width() - 4.0,
            margin.height() / self.series.len() as f32,
        );
        let label = |series: &Series| {
            let end = self.plotted(*series.points.last()?);
            let galley = pen.fitted(&series.name, plain(TEXT), 12.0, room, series.colour);
            Some((
                transform.position_from_point_y(end[1]) - galley.size().y / 2.0,
                galley,
            ))
        };
        let mut labels: Vec<_> = self.series.iter().filter_map(label).collect();
        labels.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut ceiling = margin.top();
        for (top, galley) in &mut labels {
            *top = top.max(ceiling);
            ceiling = *top + galley.size().y;
        }
        let mut floor = margin.bottom() + 2.0;
        for (top, galley) in labels.into_iter().rev() {
            floor = top.min(floor - galley.size().y);
            pen.galley(pos2(margin.left() + 9.0, floor), galley, Color32::WHITE);
        }
    }
}

/// Drops the points inside straight stretches, where they would break up the dashes.
fn without_straight_runs(points: impl Iterator<Item = [f64; 2]>) -> Vec<[f64; 2]> {
    let slope = |from: [f64; 2], to: [f64; 2]| (to[1] - from[1]) / (to[0] - from[0]);
    let mut kept: Vec<[f64; 2]> = Vec::new();
    for point in points {
        if let [.., before, last] = kept[..]
            && (slope(before, last) - slope(last, point)).abs() <= 1e-3 * slope(before, last).abs()
        {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}
