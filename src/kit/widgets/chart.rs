//! A line plot with titled axes, labelled lines and a mark at the current moment.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use egui_plot::{Line, LineStyle, PlotBounds, PlotPoint, PlotTransform, PlotUi, VLine};

use super::announce;
use super::axes::{Axes, PlotView, ShownAxes, fit_button};
use super::axis::Axis;
use crate::formats::{Cell, Sheet};
use crate::kit::layout::{cut_bottom, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::{Palette, plain};
use crate::kit::words::exact;
use crate::language::t;

pub(crate) struct Chart {
    x: Axis,
    y: Axis,
    /// The x of the current moment.
    now: f64,
    /// A slide leaves the mark out where its words are about the whole plot.
    pub marks_now: bool,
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

    /// Its name, with its value if it was measured at `x`.
    fn label_at(&self, x: Option<f64>) -> String {
        match self.points.iter().find(|point| Some(point[0]) == x) {
            Some(point) => format!("{}: {}", self.name, exact(point[1])),
            None => self.name.clone(),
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
            marks_now: true,
            series: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn with(mut self, series: impl IntoIterator<Item = Series>) -> Self {
        self.series.extend(series);
        self
    }

    /// Returns the x that was clicked.
    pub fn show(&self, ui: &mut Ui, area: Rect, view: &mut PlotView) -> Option<f64> {
        let pen = Pen::new(ui).within(area);
        let size = if area.width() > 440.0 { 16.0 } else { 14.0 };
        let (font, dim) = (plain(size), pen.colours.dim);

        let mut frame = area.shrink2(vec2(6.0, 5.0));
        let top_row = cut_top(&mut frame, size + 12.0);
        let widths = self
            .series
            .iter()
            .map(|series| pen.measure(&series.name, font.clone()).x + 12.0);
        let narrowest = size * if self.series.len() > 3 { 8.4 } else { 6.4 };
        let mut margin = cut_right(
            &mut frame,
            widths
                .fold(0.0, f32::max)
                .min(area.width() * 0.26)
                .max(narrowest),
        );
        let footer = cut_bottom(&mut margin, size + 6.0);
        pen.line_in(
            footer.with_min_x(footer.left() + 18.0),
            Align2::RIGHT_TOP,
            &self.x.title,
            font,
            dim,
        );

        let largest = |axis: usize| {
            let points = self.series.iter().flat_map(|series| &series.points);
            points.map(|point| point[axis]).fold(0.0, f64::max)
        };
        let ([left, right], [bottom, top]) = (self.x.ends(largest(0)), self.y.ends(largest(1)));
        let names: Vec<&str> = self.series.iter().map(|series| &*series.name).collect();
        let axes = Axes {
            name: t!(
                "widget-plot",
                y = self.y.title,
                x = self.x.title,
                lines = names.join(", ")
            ),
            x: &self.x,
            y: &self.y,
            bounds: PlotBounds::from_min_max([left, bottom], [right, top]),
            text_size: size,
            zooms_both_axes: false,
        };
        let ShownAxes {
            transform,
            pointed,
            clicked,
        } = axes.show(ui, frame, view, |plot| self.draw(plot, pen.colours));
        let pointed = pointed.and_then(|[x, _]| self.nearest_measured(x));
        let heading = pointed.map_or_else(
            || self.heading(&pen, top_row.width()),
            |x| format!("{}: {}", self.x.title, exact(x)),
        );
        pen.line_in(top_row, Align2::LEFT_TOP, &heading, plain(size), dim);
        if let Some(x) = pointed {
            announce(ui, top_row, "values", || {
                let values = self.series.iter().map(|series| series.label_at(Some(x)));
                [heading.clone()]
                    .into_iter()
                    .chain(values)
                    .collect::<Vec<String>>()
                    .join("\n")
            });
        }

        if self.marks_now {
            self.dot_the_present(&pen, &transform);
        }
        let frame = *transform.frame();
        let mut tags = Tags::default();
        for leg in self
            .series
            .iter()
            .filter(|_| !self.remarks.is_empty())
            .flat_map(|series| series.points.windows(2))
        {
            tags.keep_line_clear(
                [leg[0], leg[1]].map(|point| {
                    transform.position_from_point(&PlotPoint::from(self.plotted(point)))
                }),
            );
        }
        for (point, words) in &self.remarks {
            let at = transform.position_from_point(&PlotPoint::from(self.plotted(*point)));
            if !frame.expand(2.0).contains(at) {
                continue;
            }
            pen.circle_filled(at, 3.5, pen.colours.text);
            tags.add(
                Rect::from_center_size(at, vec2(10.0, 10.0)),
                words,
                size - 1.0,
                pen.colours.text,
            );
        }
        tags.draw(&pen.within(frame.expand2(vec2(4.0, 8.0))));
        self.label_lines(
            &pen,
            margin.with_min_y(frame.top() - 8.0),
            size,
            &transform,
            pointed,
        );
        fit_button(ui, area, view);
        clicked.map(|[x, _]| x)
    }

    /// The x axis has no room to say that it is logarithmic, so the heading does, if that fits.
    fn heading(&self, pen: &Pen, width: f32) -> String {
        let (x, y) = (&self.x.title, &self.y.title);
        let noted = match (self.x.logarithmic, self.y.logarithmic) {
            (true, true) => Some(t!("widget-both-logarithmic", y)),
            (true, false) => Some(t!("widget-x-logarithmic", x, y)),
            (false, _) => None,
        };
        let noted = noted.filter(|words| pen.measure(words, plain(12.0)).x <= width);
        noted.unwrap_or_else(|| y.clone())
    }

    fn nearest_measured(&self, x: f64) -> Option<f64> {
        let distance = |point: &&[f64; 2]| (self.x.plotted(point[0]) - self.x.plotted(x)).abs();
        let points = self.series.iter().flat_map(|series| &series.points);
        Some(points.min_by(|a, b| distance(a).total_cmp(&distance(b)))?[0])
    }

    /// A row for each x, and a column for each line.
    pub fn sheet(&self) -> Sheet {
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

    /// Where a line crosses `x`.
    fn point_at(&self, series: &Series, x: f64) -> Option<PlotPoint> {
        let after = series.points.partition_point(|point| point[0] < x);
        let (x, [x1, y1]) = (self.x.plotted(x), self.plotted(*series.points.get(after)?));
        match after
            .checked_sub(1)
            .map(|before| self.plotted(series.points[before]))
        {
            Some([x0, y0]) => Some(PlotPoint::new(x, y0 + (y1 - y0) * (x - x0) / (x1 - x0))),
            None => (x1 == x).then(|| PlotPoint::new(x, y1)),
        }
    }

    fn draw<'a>(&'a self, plot: &mut PlotUi<'a>, colours: &Palette) {
        let now = VLine::new("now", self.x.plotted(self.now))
            .width(1.0)
            .color(colours.dim);
        if self.marks_now {
            plot.vline(now.style(LineStyle::dashed_dense()));
        }
        for series in &self.series {
            let points: Vec<[f64; 2]> = series.points.iter().map(|&at| self.plotted(at)).collect();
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
    }

    /// Over the plot and not in it, which would halve a dot at the end of a line.
    fn dot_the_present(&self, pen: &Pen, transform: &PlotTransform) {
        for series in &self.series {
            let point = self.point_at(series, self.now);
            let at = point.map(|point| transform.position_from_point(&point));
            if let Some(at) = at.filter(|&at| transform.frame().expand(2.0).contains(at)) {
                pen.circle_filled(at, 3.0 + series.width / 2.0, series.colour);
            }
        }
    }

    /// Puts each name beside the end of its line, and moves names apart where they would meet.
    fn label_lines(
        &self,
        pen: &Pen,
        margin: Rect,
        size: f32,
        transform: &PlotTransform,
        pointed: Option<f64>,
    ) {
        let room = vec2(
            margin.width() - 4.0,
            margin.height() / self.series.len() as f32,
        );
        let size = size.min((room.y / 1.2).floor()).max(12.0);
        let label = |series: &Series| {
            let right = self.x.value(transform.bounds().max()[0]);
            let end = self
                .point_at(series, right)
                .map_or(self.plotted(*series.points.last()?), |at| [at.x, at.y]);
            let galley = pen.fitted(
                &series.label_at(pointed),
                plain(size),
                12.0,
                room,
                series.colour,
            );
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
