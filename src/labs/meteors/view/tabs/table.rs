//! Every broad phase on the current frame, counted and timed.

use egui::{Align2, Rect, Ui, vec2};

use super::{MEASURES, clock};
use crate::collision::{BroadPhase, Method};
use crate::formats::{Cell, Sheet};
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::{self, Columns};
use crate::kit::words::{duration, grouped, short};
use crate::lab::{Measurement, PanelContext, Tab, TabLabel, Term};
use crate::labs::meteors::model::MeteorTimeline;
use crate::labs::meteors::steps::MeteorFrame;
use crate::labs::meteors::view::MeteorView;
use crate::language::{phrase, sentences, t};
use crate::meteors::{Frame, Game, Input, MOST_IN_ANY_SMALLER_STEP, Measure, Outcome, Trial};

/// During play, the table changes no more often than this.
const FRAMES_BETWEEN_RUNS: usize = 60;
const FEWEST_WORTH_TIMING: usize = 200;

/// In the small slot, the columns are as wide as these, which are never shown.
const WIDEST: [&str; 5] = ["1,000", "checks", "1,000", "hits", "100 ms"];

#[derive(Default)]
pub(super) struct Comparison {
    /// For a revision of the timeline, and the broad phases in the table.
    runs: Measurement<(u64, Vec<BroadPhase>), Run>,
}

impl Tab<MeteorView<'_>> for Comparison {
    fn label(&self) -> TabLabel {
        TabLabel::new("table", phrase!("meteors-table")).looking_ahead()
    }

    fn show(&mut self, view: &mut MeteorView, ui: &mut Ui, area: Rect) {
        let timeline = &view.model.timeline;
        self.ask(timeline, &view.context);
        let count = MEASURES.len() - usize::from(view.context.hidden.contains(&Term::Time));
        self.draw(ui, area, view.panes.focused_broad(timeline), count);
    }

    fn sheet(&mut self, view: &mut MeteorView) -> Option<Sheet> {
        Some(self.ask(&view.model.timeline, &view.context).sheet())
    }

    fn work(&mut self, _view: &mut MeteorView) -> bool {
        self.runs.work(Run::work)
    }
}

/// Brute force goes last, so that the quick answers come first.
struct Run {
    frame: usize,
    before: Game,
    input: Input,
    moved: Game,
    rows: Vec<BroadPhase>,
    to_do: Vec<BroadPhase>,
    trial: Option<Trial>,
    outcomes: Vec<(BroadPhase, Outcome)>,
}

impl Comparison {
    fn ask(&mut self, timeline: &MeteorTimeline, context: &PanelContext) -> &mut Run {
        let mut rows = BroadPhase::ALL.to_vec();
        rows.retain(|broad| {
            !(context.hidden.contains(&Term::Trees) && broad.algorithm().tab().is_some())
        });
        let revision = match self.runs.current() {
            Some(((revision, _), run))
                if context.is_playing()
                    && (!run.to_do.is_empty()
                        || run.frame.abs_diff(timeline.frame()) < FRAMES_BETWEEN_RUNS) =>
            {
                *revision
            }
            _ => timeline.revision(),
        };
        self.runs.ask((revision, rows.clone()), || Run {
            frame: timeline.frame(),
            before: timeline.before().clone(),
            input: timeline.input().clone(),
            moved: MeteorFrame::new(timeline.before(), timeline.input())
                .game()
                .clone(),
            to_do: rows.clone(),
            rows,
            trial: None,
            outcomes: Vec::new(),
        })
    }

    /// With the first `count` of the measures.
    fn draw(&mut self, ui: &mut Ui, area: Rect, followed: BroadPhase, count: usize) {
        let (pen, mut rest) = (Pen::new(ui).within(area), area.shrink2(vec2(8.0, 4.0)));
        let is_roomy = rest.width() > 420.0;
        let next = self.runs.current().and_then(|(_, run)| run.to_do.last());
        let name = next.map_or("", |&broad| broad.algorithm().badge(pen.colours).0);
        let is_under_way = self.runs.show_progress(ui, &mut rest, name, |run| {
            Some(run.trial.as_ref()?.progress())
        });
        let Some((_, run)) = self.runs.current() else {
            return;
        };
        if !is_under_way {
            let footer = cut_bottom(&mut rest, 28.0);
            let remark = if run
                .outcomes
                .iter()
                .any(|&(broad, _)| run.misses_hits(broad))
            {
                t!("meteors-table-skip-misses")
            } else if run.moved.bodies().len() > MOST_IN_ANY_SMALLER_STEP
                && run.input.settings.steps_per_frame() > 1
            {
                t!("meteors-table-grid-plays-steps")
            } else if let Some(remark) = run
                .rows
                .iter()
                .find_map(|broad| broad.algorithm().remark(&run.moved))
            {
                remark
            } else if run.moved.bodies().len() < FEWEST_WORTH_TIMING {
                t!("meteors-table-too-few")
            } else if !is_roomy || count < MEASURES.len() {
                t!("meteors-table-green")
            } else {
                t!("meteors-table-green-and-time")
            };
            let words = sentences([&*t!("meteors-table-frame", frame = run.frame), remark]);
            pen.line_in(
                footer,
                Align2::LEFT_CENTER,
                &words,
                plain(if is_roomy { 16.0 } else { 14.0 }),
                pen.colours.dim,
            );
        }

        let row_height = (rest.height() / (run.rows.len() + 1) as f32).min(52.0);
        let size = (row_height * 0.72)
            .clamp(13.0, if is_roomy { 17.0 } else { 15.0 })
            .floor();
        let mut table = widgets::Table {
            rest,
            inset: 0.0,
            name_width: if is_roomy { 150.0 } else { 66.0 },
            columns: Columns::Fitting(if is_roomy {
                &["100,000"; 5][..count]
            } else {
                &WIDEST[..count]
            }),
        };
        table.row(ui, row_height).headings(
            &pen,
            &MEASURES.map(|(_, heading)| heading.text()),
            plain(size - 1.0),
        );
        for &broad in &run.rows {
            let row = table.row(ui, row_height);
            if broad == followed {
                pen.rect_filled(row.area.expand2(vec2(4.0, 0.0)), 5.0, pen.colours.card);
            }
            let name = if is_roomy {
                broad.title()
            } else {
                broad.algorithm().badge(pen.colours).0
            };
            row.name(&pen, name, plain(size.min(16.0)));
            let cells = MEASURES.map(|(measure, _)| match run.cell(broad, measure, is_roomy) {
                (text, true) => (text, bold(size), pen.colours.good),
                (text, _) if measure == Measure::Hits && run.misses_hits(broad) => {
                    (text, bold(size), pen.colours.trouble)
                }
                (text, _) => (text, plain(size), pen.colours.text),
            });
            widgets::announce(ui, row.area, ("table", broad as usize), || {
                format!(
                    "{}: {}",
                    broad.title(),
                    cells.clone().map(|cell| cell.0).join(", ")
                )
            });
            row.values(&pen, cells);
        }
    }
}

impl Run {
    fn work(&mut self) -> bool {
        let Some(&broad) = self.to_do.last() else {
            return false;
        };
        let mut trial = self.trial.take().unwrap_or_else(|| self.trial_of(broad));
        match trial.work(Some(clock())) {
            Some(outcome) => {
                self.outcomes.push((broad, outcome));
                self.to_do.pop();
            }
            None => self.trial = Some(trial),
        }
        true
    }

    /// Over all of the frame's steps.
    fn trial_of(&self, broad: BroadPhase) -> Trial {
        let mut input = self.input.clone();
        // Brute force keeps nothing from step to step, and the grid finds the same hits sooner.
        input.settings.broad = if broad.is_brute_force() {
            BroadPhase::QUICKEST
        } else {
            broad
        };
        let steps = self.before.at_each_step(&input);
        let set = |(from_the_end, game): (usize, &Game)| {
            let method = match from_the_end {
                0 => Method {
                    broad,
                    ..game.method()
                },
                _ => game.method_for_an_earlier_step(broad),
            };
            let frame = Frame::new(game, method);
            (frame.sprites, frame.detection)
        };
        Trial::new(steps.iter().rev().enumerate().map(set).collect())
    }

    fn sheet(&self) -> Sheet {
        let row = |&(broad, outcome): &(BroadPhase, Outcome)| {
            let values = MEASURES.map(|(measure, _)| {
                Cell::from((!outcome.was_cut_short()).then(|| measure.of(outcome)))
            });
            [broad.title().into()].into_iter().chain(values).collect()
        };
        Sheet::new(
            &["broad phase"],
            &[
                "sort comparisons",
                "checks",
                "narrow tests",
                "hits",
                "seconds",
            ],
            self.outcomes.iter().rev().map(row),
        )
    }

    fn misses_hits(&self, broad: BroadPhase) -> bool {
        let hits = |wanted: Option<BroadPhase>| {
            let rows = self.outcomes.iter().filter(|(own, outcome)| {
                wanted.is_none_or(|wanted| *own == wanted) && !outcome.was_cut_short()
            });
            rows.map(|(_, outcome)| outcome.counts.hits).max()
        };
        hits(Some(broad)).is_some_and(|own| Some(own) < hits(None))
    }

    /// The text of one cell, and whether it is the least in a column where that is a merit.
    fn cell(&self, broad: BroadPhase, measure: Measure, is_roomy: bool) -> (String, bool) {
        let Some(&(_, outcome)) = self.outcomes.iter().find(|(done, _)| *done == broad) else {
            return ("…".into(), false);
        };
        let value = measure.of(outcome);
        let text = match measure {
            _ if outcome.was_cut_short() => return (t!("meteors-table-cut-short").into(), false),
            Measure::SortComparisons if !broad.sweeps() => "–".into(),
            Measure::Seconds => duration(value),
            _ if value < if is_roomy { 1e7 } else { 1e4 } => grouped(value as u64),
            _ => short(value),
        };
        let is_contest = match measure {
            Measure::SortComparisons | Measure::Hits => false,
            Measure::Seconds => self.moved.bodies().len() >= FEWEST_WORTH_TIMING,
            Measure::Checks | Measure::NarrowTests => true,
        };
        (
            text,
            is_contest
                && self
                    .outcomes
                    .iter()
                    .all(|&(_, other)| measure.of(other) >= value),
        )
    }
}
