//! The bug map: speed against period, with each cell simulated on the current level.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use egui_plot::{PlotBounds, PlotPoint, PlotTransform};

use super::origin::Origin;
use super::{can_be_studied, say_it_is_too_large};
use crate::chase::{Batch, Chase, Level, Outcome, Policy, Run, Tuning};
use crate::formats::{Sheet, row};
use crate::kit::layout::{cut_bottom, cut_right, cut_top, nearest_in};
use crate::kit::legend::Legend;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::{self, Axes, Axis};
use crate::kit::words::rounded;
use crate::lab::{Measurement, Tab, TabLabel, Term};
use crate::labs::chase::edit::Edit;
use crate::labs::chase::model::ChaseTimeline;
use crate::labs::chase::view::ChaseView;
use crate::language::{Phrase, phrase, t};

/// Cell centres lie on multiples of these, which the sliders can hold exactly.
const PERIOD_STEP: f64 = 0.1;
const SPEED_STEP: f64 = 10.0;
const COLUMNS: usize = 30;
const ROWS: usize = 25;
/// For one cell. On a huge level, the whole map would otherwise take hours.
const MOST_EFFORT: u64 = 400_000;

#[derive(Default)]
pub(super) struct BugMap {
    chases: Measurement<(Chase, Tuning), Batch>,
    /// Kept so that it is not played again on every pass.
    start: Option<(Origin, Policy, Chase)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Arrives,
    Stutters,
    Stuck,
    /// Its chase was too much work to play to the end.
    Unknown,
}

impl Fate {
    const ALL: [(Self, Phrase); 4] = [
        (Self::Arrives, phrase!("chase-map-arrives")),
        (Self::Stutters, phrase!("chase-map-stutters")),
        (Self::Stuck, phrase!("chase-stuck")),
        (Self::Unknown, phrase!("chase-map-cut-short")),
    ];

    fn of(outcome: &Outcome, limit_seconds: f64) -> Self {
        match outcome.totals.reversals {
            _ if !outcome.arrived && outcome.seconds < limit_seconds => Self::Unknown,
            _ if !outcome.arrived => Self::Stuck,
            0 => Self::Arrives,
            _ => Self::Stutters,
        }
    }

    /// They differ in lightness and in pattern, as well as in hue.
    fn paint(self, pen: &Pen, cell: Rect) {
        let colours = pen.colours;
        let fill = match self {
            Self::Arrives => colours.wash(colours.good),
            Self::Stutters => colours.wash(colours.focus),
            Self::Stuck => colours.stage.lerp_to_gamma(colours.trouble, 0.62),
            Self::Unknown => colours.rule,
        };
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(cell, fill);
        pen.add(mesh);
        if self == Self::Stutters {
            pen.circle_filled(
                cell.center(),
                (cell.size().min_elem() / 6.0).max(1.0),
                colours.focus,
            );
        }
    }
}

/// The period and the speed of a cell.
fn setting(cell: usize) -> (f64, f64) {
    (
        (cell / ROWS + 1) as f64 / PERIOD_STEP.recip(),
        (cell % ROWS + 1) as f64 * SPEED_STEP,
    )
}

/// Time to cross the field five times over, so that slow is not taken for stuck.
fn limit_seconds(cell: usize, level: &Level) -> f64 {
    (20.0 + 5.0 * level.field.size().length() / setting(cell).1).min(1800.0)
}

/// The cell that holds a period and a speed.
fn cell_at([period, speed]: [f64; 2]) -> Option<usize> {
    let index = |value: f64, step: f64, count: usize| {
        ((value / step).round() as usize)
            .checked_sub(1)
            .filter(|&index| index < count)
    };
    Some(index(period, PERIOD_STEP, COLUMNS)? * ROWS + index(speed, SPEED_STEP, ROWS)?)
}

/// The area that the cells take.
struct CellArea(Rect, PlotTransform);

impl CellArea {
    fn point(&self, period: f64, speed: f64) -> Pos2 {
        self.1.position_from_point(&PlotPoint::new(period, speed))
    }

    fn cell(&self, cell: usize) -> Rect {
        let (period, speed) = setting(cell);
        let [a, b] = [-0.5, 0.5]
            .map(|side| self.point(period + side * PERIOD_STEP, speed + side * SPEED_STEP));
        Rect::from_two_pos(a, b)
    }
}

fn describe(cell: usize, outcome: &Outcome, fate: Fate) -> String {
    let ((period, speed), seconds) = (setting(cell), rounded(outcome.seconds, 1));
    [
        t!(
            "chase-cell-setting",
            period = rounded(period, 1),
            speed = rounded(speed, 0)
        ),
        match fate {
            Fate::Arrives | Fate::Stutters => t!("chase-cell-arrives", seconds),
            Fate::Stuck => t!("chase-cell-stuck", seconds),
            Fate::Unknown => t!("chase-cell-cut-short", seconds),
        },
        t!("chase-cell-reversals", reversals = outcome.totals.reversals),
    ]
    .join(", ")
}

impl Tab<ChaseView<'_>> for BugMap {
    fn label(&self) -> TabLabel {
        TabLabel::new("bug-map", phrase!("chase-tab-bug-map")).looking_ahead()
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        if !can_be_studied(view) {
            return say_it_is_too_large(ui, area);
        }
        if let Some(picked) = self.draw(ui, area, view) {
            view.edits.push(Edit::Tuning(picked));
            ui.ctx().request_repaint();
        }
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        can_be_studied(view).then(|| self.rows(&view.model.timeline, view.panes.focus))
    }

    fn work(&mut self, _view: &mut ChaseView) -> bool {
        self.chases.work(Batch::work)
    }
}

impl BugMap {
    /// The cells measured so far.
    fn cells(&mut self, timeline: &ChaseTimeline, policy: Policy) -> Vec<(Outcome, Fate)> {
        let origin = Origin::of_world(timeline);
        let tuning = timeline.wanted_input().tuning;
        self.start
            .take_if(|(known, of, _)| (*known, *of) != (origin, policy));
        let (.., start) = &*self
            .start
            .get_or_insert_with(|| (origin, policy, origin.chase(timeline, policy)));
        // The sliders that the map itself varies are no part of the question.
        let senses = Tuning {
            speed: 0.0,
            period: 0.0,
            ..tuning
        };
        let chases = self.chases.ask((start.clone(), senses), || {
            let start = start.clone();
            Batch::new(COLUMNS * ROWS, move |cell| {
                let (period, speed) = setting(cell);
                let mut run = Run::resume(
                    &start,
                    policy,
                    Tuning {
                        speed,
                        period,
                        ..senses
                    },
                    limit_seconds(cell, start.level()),
                );
                run.effort_left = MOST_EFFORT;
                run
            })
        });
        let with_fate = |(cell, outcome): (usize, &Outcome)| {
            (
                *outcome,
                Fate::of(outcome, limit_seconds(cell, start.level())),
            )
        };
        chases
            .outcomes()
            .iter()
            .enumerate()
            .map(with_fate)
            .collect()
    }

    fn rows(&mut self, timeline: &ChaseTimeline, policy: Policy) -> Sheet {
        let line = |(cell, (outcome, fate)): (usize, (Outcome, Fate))| {
            let ((period, speed), fate) = (setting(cell), Fate::ALL[fate as usize].1.text());
            row![
                period,
                speed,
                fate,
                outcome.arrived.then_some(outcome.seconds),
                outcome.totals.reversals
            ]
        };
        let rows = self
            .cells(timeline, policy)
            .into_iter()
            .enumerate()
            .map(line);
        Sheet::new(
            &["period", "speed"],
            &["fate", "seconds", "reversals"],
            rows,
        )
    }

    /// Returns the tuning of a cell that was clicked.
    fn draw(&mut self, ui: &mut Ui, mut area: Rect, view: &mut ChaseView) -> Option<Tuning> {
        let (timeline, policy) = (&view.model.timeline, view.panes.focus);
        let has_halves = !view.context.hidden.contains(&Term::Halfway);
        let view = view.output.plot(&view.context);
        let (outcomes, fates): (Vec<Outcome>, Vec<Fate>) =
            self.cells(timeline, policy).into_iter().unzip();
        self.chases
            .show_progress(ui, &mut area, t!("chase-job-simulating"), Batch::progress);
        let ((origin, _, start), tuning) = (self.start.as_ref()?, timeline.wanted_input().tuning);
        let pen = Pen::new(ui).within(area);
        let mut rest = area.shrink2(vec2(8.0, 5.0));
        let size = if area.width() > 440.0 { 16.0 } else { 14.0 };
        let title = match origin.edited_at() {
            Some(seconds) => t!("chase-map-from-edit", policy = policy.title(), seconds),
            None => t!("chase-map-from-start", policy = policy.title()),
        };
        let top_row = cut_top(&mut rest, size + 5.0);
        legend(ui, cut_top(&mut rest, size + 10.0), size, &fates);
        let mut margin = cut_right(&mut rest, size * 6.6);
        pen.line_in(
            cut_bottom(&mut margin, size + 6.0),
            Align2::RIGHT_TOP,
            t!("chase-map-period-in-seconds"),
            plain(size),
            pen.colours.dim,
        );
        let [least, most] = [(0.5, 0.5), (COLUMNS as f64 + 0.5, ROWS as f64 + 0.5)]
            .map(|(column, row)| [column * PERIOD_STEP, row * SPEED_STEP]);
        let axes = Axes {
            name: t!("chase-map-for-policy", policy = policy.title()),
            x: &Axis::from_zero(t!("chase-map-period")),
            y: &Axis::from_zero(t!("chase-map-speed")),
            bounds: PlotBounds::from_min_max(least, most),
            text_size: size,
            zooms_both_axes: true,
        };
        let shown = axes.show(ui, rest, view, |_| {});
        let transform = shown.transform;
        let pointed = shown
            .pointed
            .and_then(cell_at)
            .and_then(|cell| Some(describe(cell, outcomes.get(cell)?, fates[cell])));
        let title = pointed.unwrap_or(title);
        pen.line_in(
            top_row,
            Align2::LEFT_TOP,
            &title,
            plain(size),
            pen.colours.dim,
        );
        widgets::announce(ui, top_row, "title", || title.clone());
        let frame = CellArea(*transform.frame(), transform);
        for (cell, fate) in fates.iter().enumerate() {
            fate.paint(&pen.within(frame.0), frame.cell(cell));
        }
        theory(&pen, &frame, (margin, size), start.level(), has_halves);
        // A slide that leaves out the detail is about the whole map, and not about one monster.
        if has_halves {
            let here = nearest_in(frame.0, frame.point(tuning.period, tuning.speed));
            pen.circle(
                here,
                6.0,
                pen.colours.text,
                Stroke::new(2.5, pen.colours.stage),
            );
            if frame.0.width() > 400.0 {
                pen.tag(
                    here + vec2(-6.0, 6.0),
                    Align2::RIGHT_TOP,
                    t!("chase-map-this-monster"),
                    size,
                    pen.colours.text,
                );
            }
        }

        widgets::fit_button(ui, area, view);
        let (period, speed) = setting(cell_at(shown.clicked?)?);
        Some(Tuning {
            period,
            speed,
            ..tuning
        })
        .filter(|picked| *picked != tuning)
    }
}

fn legend(ui: &Ui, row: Rect, size: f32, fates: &[Fate]) {
    let pen = Pen::new(ui);
    let y = row.top() + size * 0.6;
    let x = pen
        .text(
            pos2(row.left(), y),
            Align2::LEFT_CENTER,
            "px/s",
            plain(size),
            pen.colours.dim,
        )
        .right()
        + 18.0;
    let mut legend = Legend {
        pen: &pen,
        at: pos2(x, y),
        text_size: size,
        ink: pen.colours.text,
        gap: 14.0,
    };
    // With all four, there is room only for those that occur.
    let has_unknown = fates.contains(&Fate::Unknown);
    let is_listed =
        |(fate, _): &(Fate, Phrase)| fates.contains(fate) || !has_unknown && *fate != Fate::Unknown;
    for (fate, name) in Fate::ALL.into_iter().filter(is_listed) {
        let swatch = legend.add(14.0, name.text(), |square| fate.paint(&pen, square));
        let count = || fates.iter().filter(|&&other| other == fate).count();
        widgets::announce(ui, swatch, ("fate", fate as usize), || {
            t!("chase-map-count", fate = name, count = count())
        });
    }
}

/// The curves on which one period's walk, d, is half of an edge or all of it.
fn theory(
    pen: &Pen,
    frame: &CellArea,
    (margin, size): (Rect, f32),
    level: &Level,
    has_halves: bool,
) {
    let Some((shortest, longest)) = level.edge_lengths() else {
        return;
    };
    let is_lattice = level.layout.is_some_and(|layout| layout.scatter.is_none());
    let names = if is_lattice {
        [t!("chase-map-straight"), t!("chase-map-diagonal")]
    } else {
        [t!("chase-map-shortest"), t!("chase-map-longest")]
    };
    let inks: [Color32; 2] = [pen.colours.text, pen.colours.sought];
    let mut curves = vec![(shortest / 2.0, "d = L/2", 0), (shortest, "d = L", 0)];
    if !has_halves {
        curves = vec![(longest, t!("chase-map-safe-speed"), 1)];
    } else if longest - shortest >= 0.5 {
        curves.extend([(longest / 2.0, "d = L/2", 1), (longest, "d = L", 1)]);
        for (row, (name, ink)) in names.into_iter().zip(inks).enumerate() {
            pen.text(
                margin.left_top() + vec2(8.0, row as f32 * (size + 2.0)),
                Align2::LEFT_TOP,
                name,
                plain(size),
                ink,
            );
        }
    }
    curves.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut floor = margin.bottom() + 3.0;
    for (distance, name, kind) in curves {
        let periods = (1..=122).map(|step| f64::from(step) * 0.025);
        let points: Vec<Pos2> = periods
            .map(|period| frame.point(period, (distance / period).min(1000.0)))
            .collect();
        let end = points[points.len() - 1];
        pen.within(frame.0).extend(Shape::dashed_line(
            &points,
            Stroke::new(2.0, inks[kind]),
            7.0,
            3.0,
        ));
        let at = pos2(
            margin.left() + 10.0,
            (end.y + size / 2.0)
                .max(margin.top() + 6.0 * size)
                .min(floor),
        );
        let label = pen.text(at, Align2::LEFT_BOTTOM, name, bold(size), inks[kind]);
        pen.line_segment(
            [
                nearest_in(frame.0, end),
                label.left_center() - vec2(2.0, 0.0),
            ],
            Stroke::new(1.0, inks[kind]),
        );
        floor = label.top() + 1.0;
    }
}
