//! The bug map: speed against period, with each cell simulated on the current level.

use std::sync::Arc;

use egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::study::Study;
use crate::chase::{Batch, Level, Outcome, Policy, Run, Tuning};
use crate::replay::{Sheet, row};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top, nearest_in};
use crate::ui::paint::Pen;
use crate::ui::theme::{bold, plain};
use crate::ui::widgets;

/// Cell centres lie on multiples of these, which the sliders can hold exactly.
const PERIOD_STEP: f64 = 0.1;
const SPEED_STEP: f64 = 10.0;
const COLUMNS: usize = 30;
const ROWS: usize = 25;

#[derive(Default)]
pub(super) struct BugMap {
    pub study: Study<(Arc<Level>, Policy)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Arrives,
    Stutters,
    Stuck,
}

impl Fate {
    const ALL: [(Self, &str); 3] = [
        (Self::Arrives, "arrives"),
        (Self::Stutters, "stutters"),
        (Self::Stuck, "stuck"),
    ];

    fn of(outcome: &Outcome) -> Self {
        match outcome.totals.reversals {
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
        };
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(cell, fill);
        pen.add(mesh);
        if self == Self::Stutters {
            pen.circle_filled(cell.center(), (cell.height() / 6.0).max(1.0), colours.focus);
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

/// The area that the cells take.
struct Frame(Rect);

impl Frame {
    fn point(&self, period: f64, speed: f64) -> Pos2 {
        let share =
            |value: f64, step: f64, count: usize| ((value / step - 0.5) / count as f64) as f32;
        self.0.lerp_inside(vec2(
            share(period, PERIOD_STEP, COLUMNS),
            1.0 - share(speed, SPEED_STEP, ROWS),
        ))
    }

    fn cell(&self, cell: usize) -> Rect {
        let (period, speed) = setting(cell);
        Rect::from_center_size(
            self.point(period, speed),
            self.0.size() / vec2(COLUMNS as f32, ROWS as f32),
        )
    }
}

impl BugMap {
    /// Returns the tuning of a cell that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        level: &Arc<Level>,
        policy: Policy,
        tuning: Tuning,
    ) -> Option<Tuning> {
        let shared = level.clone();
        let run = move |cell: usize| {
            let (period, speed) = setting(cell);
            // Time to cross the field five times over, so that slow is not taken for stuck.
            let limit = (20.0 + 5.0 * shared.field.size().length() / speed).min(1800.0);
            Run::new(&shared, policy, Tuning::stalking(speed, period), limit)
        };
        let outcomes = self.study.ask(ui, &mut area, (level.clone(), policy), || {
            Batch::new(COLUMNS * ROWS, run)
        });

        widgets::tabulate(ui, || {
            let line = |(cell, outcome): (usize, &Outcome)| {
                let ((period, speed), fate) =
                    (setting(cell), Fate::ALL[Fate::of(outcome) as usize].1);
                row![
                    period,
                    speed,
                    fate,
                    outcome.arrived.then_some(outcome.seconds),
                    outcome.totals.reversals
                ]
            };
            Sheet::new(
                &["period", "speed"],
                &["fate", "seconds", "reversals"],
                outcomes.iter().enumerate().map(line),
            )
        });
        let pen = Pen::new(ui).within(area);
        let mut rest = area.shrink2(vec2(8.0, 5.0));
        let size = if area.width() > 440.0 { 16.0 } else { 14.0 };
        legend(ui, cut_top(&mut rest, size + 10.0), size, outcomes);
        let footer = cut_bottom(&mut rest, size + 6.0);
        let margin = cut_right(&mut rest, size * 6.6);
        cut_left(&mut rest, size * 2.3);
        let frame = Frame(rest);
        for (cell, outcome) in outcomes.iter().enumerate() {
            Fate::of(outcome).paint(&pen, frame.cell(cell));
        }
        axes(&pen, &frame, footer, size);
        theory(&pen, &frame, margin, size, level);
        let here = nearest_in(frame.0, frame.point(tuning.period, tuning.speed));
        pen.circle(
            here,
            6.0,
            pen.colours.text,
            Stroke::new(2.5, pen.colours.stage),
        );

        let response = ui.interact(
            frame.0,
            ui.scope_id().with("bug map"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Canvas,
                true,
                format!("Bug map for {}", policy.title()),
            )
        });
        let pointer = nearest_in(
            frame.0.shrink(1.0),
            response
                .on_hover_cursor(CursorIcon::Crosshair)
                .interact_pointer_pos()?,
        );
        let (period, speed) = setting(
            (0..COLUMNS * ROWS).find(|&cell| frame.cell(cell).expand(0.1).contains(pointer))?,
        );
        Some(Tuning {
            period,
            speed,
            ..tuning
        })
        .filter(|picked| *picked != tuning)
    }
}

fn legend(ui: &Ui, row: Rect, size: f32, outcomes: &[Outcome]) {
    let pen = Pen::new(ui);
    let y = row.top() + size * 0.6;
    let mut x = pen
        .text(
            pos2(row.left(), y),
            Align2::LEFT_CENTER,
            "px/s",
            plain(size),
            pen.colours.dim,
        )
        .right()
        + 18.0;
    for (fate, name) in Fate::ALL {
        let swatch = Rect::from_center_size(pos2(x + 7.0, y), vec2(14.0, 14.0));
        fate.paint(&pen, swatch);
        x = pen
            .text(
                pos2(x + 19.0, y),
                Align2::LEFT_CENTER,
                name,
                plain(size),
                pen.colours.text,
            )
            .right()
            + 14.0;
        let count = || {
            outcomes
                .iter()
                .filter(|outcome| Fate::of(outcome) == fate)
                .count()
        };
        widgets::announce(ui, swatch, ("fate", name), || {
            format!("{name} in {} settings", count())
        });
    }
}

fn axes(pen: &Pen, frame: &Frame, footer: Rect, size: f32) {
    let write = |at: Pos2, anchor: Align2, text: String| {
        pen.text(at, anchor, text, plain(size), pen.colours.dim)
    };
    for period in [1.0, 2.0, 3.0] {
        write(
            pos2(frame.point(period, 0.0).x, footer.bottom()),
            Align2::CENTER_BOTTOM,
            period.to_string(),
        );
    }
    write(
        footer.right_bottom(),
        Align2::RIGHT_BOTTOM,
        "period, s".into(),
    );
    for speed in [50.0, 100.0, 150.0, 200.0, 250.0] {
        write(
            pos2(frame.0.left() - 5.0, frame.point(0.0, speed).y),
            Align2::RIGHT_CENTER,
            speed.to_string(),
        );
    }
}

/// The curves on which one period's walk, d, is half of an edge or all of it.
fn theory(pen: &Pen, frame: &Frame, margin: Rect, size: f32, level: &Level) {
    let Some((shortest, longest)) = level.edge_lengths() else {
        return;
    };
    let is_lattice = level.layout.is_some_and(|layout| layout.scatter.is_none());
    let names = if is_lattice {
        ["straight", "diagonal"]
    } else {
        ["shortest", "longest"]
    };
    let inks: [Color32; 2] = [pen.colours.text, pen.colours.sought];
    let mut curves = vec![(shortest / 2.0, "d = L/2", 0), (shortest, "d = L", 0)];
    if longest - shortest >= 0.5 {
        curves.extend([(longest / 2.0, "d = L/2", 1), (longest, "d = L", 1)]);
        for (row, (name, ink)) in names.into_iter().zip(inks).enumerate() {
            pen.text(
                margin.left_top() + vec2(8.0, row as f32 * (size + 2.0)),
                Align2::LEFT_TOP,
                format!("L {name}"),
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
            margin.left() + 12.0,
            (end.y + size / 2.0)
                .max(margin.top() + 7.0 * size)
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
