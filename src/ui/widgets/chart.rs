//! A line plot with titled axes, labelled lines and a mark at the current moment.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use egui_plot::{HLine, Line, LineStyle, Plot, PlotBounds, PlotPoint, PlotTransform, VLine};

use super::{Axis, announce, tabulate};
use crate::replay::{Cell, Sheet};
use crate::ui::layout::{child, cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::paint::Pen;
use crate::ui::tags::Tags;
use crate::ui::theme::plain;

pub(crate) struct Chart {
    x: Axis,
    y: Axis,
    /// The x of the current moment.
    now: f64,
    series: Vec<Series>,
    /// Words beside single points.
    pub remarks: Vec<([f64; 2], String)>,
}

pub(crate) struct Series {
    name: String,
    colour: Color32,
    /// Where lines may coincide, earlier ones are wider, so that all stay visible.
    pub width: f32,
    /// A formula is dashed, and a measurement is not.
    is_formula: bool,
    points: Vec<[f64; 2]>,
}

impl Series {
    pub fn new(name: impl Into<String>, colour: Color32, points: Vec<[f64; 2]>) -> Self {
        Self {
            name: name.into(),
            colour,
            width: 2.5,
            is_formula: false,
            points,
        }
    }

    /// For a formula of something that changes in jumps, such as the number of sprites.
    pub fn formula(name: &str, colour: Color32, points: Vec<[f64; 2]>) -> Self {
        Self {
            is_formula: true,
            ..Self::new(name, colour, points)
        }
    }
}

impl Chart {
    pub fn new(x: Axis, y: Axis, now: f64) -> Self {
        Self {
            x,
            y,
            now,
            series: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn with(mut self, series: impl IntoIterator<Item = Series>) -> Self {
        self.series.extend(series);
        self
    }

    pub fn show(&self, ui: &mut Ui, area: Rect) {
        let pen = Pen::new(ui).within(area);
        let size = if area.width() > 440.0 { 16.0 } else { 14.0 };
        let (font, dim) = (plain(size), pen.colours.dim);
        announce(ui, area, "plot", || {
            let names: Vec<&str> = self
                .series
                .iter()
                .map(|series| series.name.as_str())
                .collect();
            format!(
                "Plot of {} against {}: {}",
                self.y.title,
                self.x.title,
                names.join(", ")
            )
        });

        tabulate(ui, || self.sheet());
        let mut frame = area.shrink2(vec2(8.0, 5.0));
        pen.line_in(
            cut_top(&mut frame, size + 12.0),
            Align2::LEFT_TOP,
            &self.y.title,
            font.clone(),
            dim,
        );
        let mut footer = cut_bottom(&mut frame, size + 6.0);
        let margin = cut_right(
            &mut frame,
            size * if self.series.len() > 3 { 8.4 } else { 6.4 },
        );
        cut_left(&mut frame, size * 2.7);
        let x_title = cut_right(&mut footer, margin.width() - 18.0);
        pen.line_in(
            x_title,
            Align2::RIGHT_BOTTOM,
            &self.x.title,
            font.clone(),
            dim,
        );

        let largest = |axis: usize| {
            let points = self.series.iter().flat_map(|series| &series.points);
            points.map(|point| point[axis]).fold(0.0, f64::max)
        };
        let (x_end, x_ticks) = self
            .x
            .ticks(largest(0), f64::from(frame.width() / (size * 3.0)));
        let (y_end, y_ticks) = self
            .y
            .ticks(largest(1), f64::from(frame.height() / 26.0).min(8.0));
        let start = self.plotted([self.x.from, self.y.from]);
        // A little slack keeps a line along the top or the bottom from being half cut off.
        let slack = (y_end - start[1]) * f64::from(3.0 / frame.height().max(3.0));
        let bounds = PlotBounds::from_min_max([start[0], start[1] - slack], [x_end, y_end + slack]);
        let transform = self.plot(&mut child(ui, "chart", frame), frame, bounds, &y_ticks);

        for tick in x_ticks {
            let at = pos2(transform.position_from_point_x(tick), footer.bottom());
            pen.text(
                at,
                Align2::CENTER_BOTTOM,
                self.x.tick_text(tick),
                font.clone(),
                dim,
            );
        }
        for tick in y_ticks {
            let at = pos2(frame.left() - 5.0, transform.position_from_point_y(tick));
            pen.text(
                at,
                Align2::RIGHT_CENTER,
                self.y.tick_text(tick),
                font.clone(),
                dim,
            );
        }
        for series in &self.series {
            if let Some(point) = self.point_now(series) {
                let at = transform.position_from_point(&point);
                pen.circle(
                    at,
                    3.2 + series.width / 2.0,
                    series.colour,
                    Stroke::new(1.0, pen.colours.stage),
                );
            }
        }
        let mut tags = Tags::default();
        for (point, words) in &self.remarks {
            let at = transform.position_from_point(&PlotPoint::from(self.plotted(*point)));
            pen.circle_filled(at, 3.5, pen.colours.text);
            tags.add(
                Rect::from_center_size(at, vec2(10.0, 10.0)),
                words,
                size - 1.0,
                pen.colours.text,
            );
        }
        tags.draw(&pen.within(frame.expand2(vec2(4.0, 8.0))));
        self.label_lines(&pen, margin.with_min_y(frame.top() - 8.0), size, &transform);
    }

    /// A row for each x, and a column for each line.
    fn sheet(&self) -> Sheet {
        let mut xs: Vec<f64> = self
            .series
            .iter()
            .flat_map(|series| &series.points)
            .map(|point| point[0])
            .collect();
        xs.sort_by(f64::total_cmp);
        xs.dedup();
        let row = |x: f64| {
            let y = |series: &Series| {
                series
                    .points
                    .iter()
                    .find(|point| point[0] == x)
                    .map(|point| point[1])
                    .into()
            };
            [Cell::from(x)]
                .into_iter()
                .chain(self.series.iter().map(y))
                .collect()
        };
        let names: Vec<String> = self
            .series
            .iter()
            .map(|series| format!("{} ({})", series.name, self.y.title))
            .collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        Sheet::new(&[&self.x.title], &names, xs.into_iter().map(row))
    }

    fn plotted(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.x.plotted(x), self.y.plotted(y)]
    }

    /// Where a line crosses the current moment.
    fn point_now(&self, series: &Series) -> Option<PlotPoint> {
        let after = series.points.partition_point(|point| point[0] < self.now);
        let (x, [x1, y1]) = (
            self.x.plotted(self.now),
            self.plotted(*series.points.get(after)?),
        );
        match after
            .checked_sub(1)
            .map(|before| self.plotted(series.points[before]))
        {
            Some([x0, y0]) => Some(PlotPoint::new(x, y0 + (y1 - y0) * (x - x0) / (x1 - x0))),
            None => (x1 == x).then(|| PlotPoint::new(x, y1)),
        }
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
            let now = VLine::new("now", self.x.plotted(self.now))
                .width(1.0)
                .color(colours.dim);
            plot.vline(now.style(LineStyle::dashed_dense()));
            for series in &self.series {
                let points: Vec<[f64; 2]> =
                    series.points.iter().map(|&at| self.plotted(at)).collect();
                let line = |points: Vec<[f64; 2]>| {
                    Line::new(&series.name, points)
                        .width(series.width)
                        .color(series.colour)
                };
                if series.is_formula {
                    // Points inside a level stretch would break up the dashes.
                    let stretches = points.chunk_by(|a, b| a[1] == b[1]);
                    let mut ends: Vec<[f64; 2]> = stretches
                        .flat_map(|level| [level[0], level[level.len() - 1]])
                        .collect();
                    ends.dedup();
                    plot.line(line(ends).style(LineStyle::Dashed { length: 8.0 }));
                } else {
                    // egui's joints balloon at sharp corners, so each piece is a line of its own.
                    points
                        .windows(2)
                        .for_each(|piece| plot.line(line(piece.to_vec())));
                }
            }
        });
        shown.transform
    }

    /// Puts each name beside the end of its line, and moves names apart where they would meet.
    fn label_lines(&self, pen: &Pen, margin: Rect, size: f32, transform: &PlotTransform) {
        let room = vec2(
            margin.width() - 4.0,
            margin.height() / self.series.len() as f32,
        );
        let size = size.min((room.y / 1.2).floor()).max(12.0);
        let label = |series: &Series| {
            let end = self.plotted(*series.points.last()?);
            let galley = pen.fitted(&series.name, plain(size), 12.0, room, series.colour);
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
