//! Each remedy on the same chase. A click on a row tries it.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::origin::Origin;
use crate::chase::{Batch, Chase, Input, Outcome, Remedy, Run, Tuning};
use crate::formats::{Sheet, row};
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::{self, Columns, Table};
use crate::kit::words::{rounded, short};
use crate::kit::{help, touch};
use crate::lab::{Measurement, Tab, TabLabel};
use crate::labs::chase::edit::Edit;
use crate::labs::chase::model::ChaseTimeline;
use crate::labs::chase::view::ChaseView;
use crate::language::{phrase, t};
use crate::replay::Command;

const LIMIT_SECONDS: f64 = 60.0;
const ROWS: f32 = Remedy::ALL.len() as f32;

#[derive(Default)]
pub(super) struct Remedies {
    chases: Measurement<Origin, Batch>,
    /// The `nearest` monster's chase that the table is about, and its tuning.
    base: Option<Base>,
    /// The last one, also while it is undone.
    tried: Option<Tried>,
    chosen: Option<Remedy>,
}

type Base = (Origin, Chase, Tuning);

/// A remedy, the chase that it was tried on, and the frame and the input that it began with.
struct Tried {
    remedy: Remedy,
    base: Base,
    frame: usize,
    input: Input,
}

fn name(remedy: Remedy, is_roomy: bool) -> &'static str {
    let names = match remedy {
        Remedy::None => [t!("chase-remedy-none.short"), t!("chase-remedy-none")],
        Remedy::DenserNodes => [t!("chase-remedy-denser.short"), t!("chase-remedy-denser")],
        Remedy::FasterMonster => [t!("chase-remedy-faster.short"), t!("chase-remedy-faster")],
        Remedy::ForcedAdvance => [t!("chase-remedy-forced.short"), t!("chase-remedy-forced")],
        Remedy::ReplanFromEdge => [t!("chase-remedy-edge.short"), t!("chase-remedy-edge")],
    };
    names[usize::from(is_roomy)]
}

impl Tab<ChaseView<'_>> for Remedies {
    fn label(&self) -> TabLabel {
        TabLabel::new("remedies", phrase!("chase-tab-remedies")).looking_ahead()
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        let timeline = &view.model.timeline;
        let Some((remedy, tried_on @ (_, base, tuning))) =
            self.draw(ui, area, timeline).zip(self.base.as_ref())
        else {
            return;
        };
        // What was drawn in later frames stays.
        let later = view.model.level_in_place_of(timeline.after().chase.level());
        let (level, tuning) = remedy.apply(later.as_ref().unwrap_or(base.level()), *tuning);
        self.tried = Some(Tried {
            remedy,
            base: tried_on.clone(),
            frame: timeline.frame(),
            input: Input {
                tuning,
                level: Some(level.clone()),
                ..Input::default()
            },
        });
        self.chosen = Some(remedy);
        let policy = remedy.policy();
        view.edits.push(Edit::Remedy {
            policy,
            level,
            tuning,
        });
        view.panes.show(policy, &[Remedy::None.policy()]);
        if !view.context.is_playing() {
            view.output
                .commands
                .extend([Command::SeekStep(0), Command::TogglePlay]);
        }
    }

    fn sheet(&mut self, view: &mut ChaseView) -> Option<Sheet> {
        Some(self.rows(&view.model.timeline))
    }

    fn work(&mut self, _view: &mut ChaseView) -> bool {
        self.chases.work(Batch::work)
    }
}

impl Remedies {
    /// Those measured so far, in the order of [`Remedy::ALL`].
    fn outcomes(&mut self, timeline: &ChaseTimeline) -> &[Outcome] {
        // While a remedy is on, the table stays on the chase that had the bug.
        let now = Origin::of_any_edit(timeline);
        let tried = self.tried.as_ref().filter(|Tried { frame, input, .. }| {
            let played = &timeline.inputs()[now.frame];
            let is_on = now.frame == *frame
                && (played.tuning, &played.level) == (input.tuning, &input.level);
            is_on || self.chosen.is_some() && timeline.progress().is_some()
        });
        self.chosen = tried.map(|tried| tried.remedy);
        let wanted = tried.map_or(now, |tried| tried.base.0);
        if self.base.as_ref().is_none_or(|base| base.0 != wanted) {
            self.base = tried.map(|tried| tried.base.clone());
        }

        let (origin, base, tuning) = &*self.base.get_or_insert_with(|| {
            (
                now,
                now.chase(timeline, Remedy::None.policy()),
                timeline.inputs()[now.frame].tuning,
            )
        });
        self.chases
            .ask(*origin, || {
                let (base, tuning) = (base.clone(), *tuning);
                Batch::new(Remedy::ALL.len(), move |index| {
                    let (level, tuning) = Remedy::ALL[index].apply(base.level(), tuning);
                    let mut run =
                        Run::resume(&base, Remedy::ALL[index].policy(), tuning, LIMIT_SECONDS);
                    run.input.level = Some(level);
                    run
                })
            })
            .outcomes()
    }

    fn rows(&mut self, timeline: &ChaseTimeline) -> Sheet {
        let line = |(
            remedy,
            &Outcome {
                arrived,
                seconds,
                totals,
            },
        ): (Remedy, &Outcome)| {
            row![
                name(remedy, true),
                arrived.then_some(seconds),
                totals.walked,
                totals.reversals,
                totals.searches,
                totals.expanded
            ]
        };
        let columns = ["seconds", "walked", "reversals", "searches", "expanded"];
        Sheet::new(
            &["remedy"],
            &columns,
            Remedy::ALL
                .into_iter()
                .zip(self.outcomes(timeline))
                .map(line),
        )
    }

    /// Returns a remedy that was clicked.
    fn draw(&mut self, ui: &mut Ui, mut area: Rect, timeline: &ChaseTimeline) -> Option<Remedy> {
        let outcomes = self.outcomes(timeline).to_vec();
        self.chases
            .show_progress(ui, &mut area, t!("chase-job-simulating"), Batch::progress);
        let chosen = self.chosen.unwrap_or(Remedy::None);
        let (origin, ..) = self.base.as_ref()?;
        let pen = Pen::new(ui).within(area);
        let mut rest = area.shrink2(vec2(6.0, 4.0));
        let is_roomy = rest.width() > 440.0;
        let limit = rounded(LIMIT_SECONDS, 0);
        let advice = match origin.edited_at() {
            None => t!("chase-remedies-from-start", limit),
            Some(seconds) => t!("chase-remedies-from-edit", limit, seconds),
        };
        pen.line_in(
            cut_bottom(&mut rest, if touch::is_phone(ui) { 16.0 } else { 22.0 }),
            Align2::CENTER_CENTER,
            &advice,
            plain(14.0),
            pen.colours.dim,
        );
        let height = (rest.height() / (ROWS + 1.0)).min(54.0);
        let size = if is_roomy { 17.0 } else { 15.0 };

        // On a phone, the headings give their room to the rows that are pressed.
        let headings = if touch::is_phone(ui) { 16.0 } else { height };
        let height = height.max((rest.height() - headings) / ROWS).min(54.0);
        let titles = [
            t!("chase-column-time"),
            t!("chase-column-walked"),
            t!("chase-column-turns"),
            t!("chase-column-searches"),
            t!("chase-column-nodes"),
        ];
        let stuck = t!("chase-stuck");
        let widest_time = format!("{stuck}.");
        let mut widest: [&str; 5] = titles;
        widest[0] = &widest_time;
        let count = if rest.width() < 270.0 { 3 } else { 5 };
        let mut table = Table {
            rest,
            inset: if is_roomy { 12.0 } else { 6.0 },
            name_width: if is_roomy { 138.0 } else { 62.0 },
            columns: Columns::Fitting(&widest[..count]),
        };
        table
            .row(ui, headings)
            .headings(&pen, &titles, plain(size - 2.0));

        let mut clicked = None;
        for (index, remedy) in Remedy::ALL.into_iter().enumerate() {
            let row = table.row(ui, height);
            let values = outcomes.get(index).map(values).unwrap_or_default();
            let response = ui.interact(
                row.area,
                ui.scope_id().with(("remedy", index)),
                Sense::click(),
            );
            let label = t!("chase-try", name = name(remedy, false));
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    format!("{label}: {}", values.join(", ")),
                )
            });
            pen.rect_filled(
                row.area.shrink(1.5),
                6.0,
                if response.hovered() {
                    pen.colours.rule
                } else {
                    pen.colours.card
                },
            );
            if remedy == chosen {
                pen.outline(row.area.shrink(1.5), 6.0, 1.5, pen.colours.sought);
            }
            widgets::focus_ring(ui, &response);
            help::explain_control(&response, &label);
            row.name(&pen, name(remedy, is_roomy), bold(size));
            row.values(
                &pen,
                values.map(|value| {
                    let ink = if value == stuck {
                        pen.colours.trouble
                    } else {
                        pen.colours.text
                    };
                    (value, plain(size), ink)
                }),
            );
            clicked = clicked.or(response.clicked().then_some(remedy));
        }

        clicked
    }
}

fn values(outcome: &Outcome) -> [String; 5] {
    let totals = outcome.totals;
    let time = t!("widget-seconds", seconds = rounded(outcome.seconds, 1));
    let [walked, turns, searches, nodes] = [
        totals.walked.round(),
        totals.reversals as f64,
        totals.searches as f64,
        totals.expanded as f64,
    ]
    .map(short);
    [
        if outcome.arrived {
            time
        } else {
            t!("chase-stuck").into()
        },
        walked,
        turns,
        searches,
        nodes,
    ]
}
