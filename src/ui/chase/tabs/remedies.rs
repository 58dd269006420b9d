//! Each remedy on the same chase. A click on a row tries it.

use std::sync::Arc;

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::study::Study;
use crate::chase::{Batch, Input, Level, Outcome, Remedy, Run, Tuning};
use crate::replay::{Sheet, row};
use crate::ui::layout::{cut_bottom, cut_left, cut_top};
use crate::ui::paint::Pen;
use crate::ui::theme::{bold, plain};
use crate::ui::widgets;
use crate::ui::words::{rounded, short};

const LIMIT_SECONDS: f64 = 60.0;
const HEADINGS: [&str; 5] = ["time", "walked", "turns", "searches", "nodes"];

type Setting = (Arc<Level>, Tuning);

#[derive(Default)]
pub(super) struct Remedies {
    pub study: Study<Setting>,
    /// The remedy being tried, the chase that it was applied to, and what it made of it.
    tried: Option<(Remedy, Setting, Setting)>,
}

fn name(remedy: Remedy, is_roomy: bool) -> &'static str {
    let names = match remedy {
        Remedy::None => ["none", "No remedy"],
        Remedy::DenserNodes => ["denser", "Denser nodes"],
        Remedy::FasterMonster => ["faster", "Faster monster"],
        Remedy::ForcedAdvance => ["forced", "Forced advance"],
        Remedy::ReplanFromEdge => ["edge", "From the edge"],
    };
    names[usize::from(is_roomy)]
}

impl Remedies {
    /// Returns a remedy that was clicked, with the tuning and the level that it needs.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        level: &Arc<Level>,
        tuning: Tuning,
    ) -> Option<(Remedy, Input)> {
        // While a remedy is on, the table stays on the chase that had the bug.
        let now = (level.clone(), tuning);
        self.tried.take_if(|(.., made)| *made != now);
        let (chosen, base) = self
            .tried
            .as_ref()
            .map_or((Remedy::None, now), |(remedy, base, _)| {
                (*remedy, base.clone())
            });
        let (base_level, base_tuning) = base.clone();
        let run = move |index: usize| {
            let (level, tuning) = Remedy::ALL[index].apply(&base_level, base_tuning);
            Run::new(&level, Remedy::ALL[index].policy(), tuning, LIMIT_SECONDS)
        };
        let outcomes = self.study.ask(ui, &mut area, base.clone(), || {
            Batch::new(Remedy::ALL.len(), run)
        });

        widgets::tabulate(ui, || {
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
                Remedy::ALL.into_iter().zip(outcomes).map(line),
            )
        });
        let pen = Pen::new(ui).within(area);
        let mut rest = area.shrink2(vec2(6.0, 4.0));
        let is_roomy = rest.width() > 440.0;
        let advice = format!("Click a row to try it. Each gets {LIMIT_SECONDS} s.");
        pen.line_in(
            cut_bottom(&mut rest, 22.0),
            Align2::CENTER_CENTER,
            &advice,
            plain(14.0),
            pen.colours.dim,
        );
        let (height, size) = (
            (rest.height() / 6.0).min(54.0),
            if is_roomy { 17.0 } else { 15.0 },
        );
        let cells = |mut row: Rect| {
            (
                cut_left(&mut row, if is_roomy { 138.0 } else { 62.0 }),
                widgets::share_out(ui, row, &["stuck.", "walked", "turns", "searches", "nodes"]),
            )
        };
        let rows: Vec<(Rect, (Rect, Vec<Rect>))> = (0..6)
            .map(|_| cut_top(&mut rest, height))
            .map(|row| {
                (
                    row,
                    cells(row.shrink2(vec2(if is_roomy { 12.0 } else { 6.0 }, 0.0))),
                )
            })
            .collect();
        for (slot, heading) in rows[0].1.1.iter().zip(HEADINGS) {
            pen.line_in(
                *slot,
                Align2::RIGHT_CENTER,
                heading,
                plain(size - 2.0),
                pen.colours.dim,
            );
        }

        let mut clicked = None;
        for (index, (remedy, (row, (label, slots)))) in
            Remedy::ALL.into_iter().zip(&rows[1..]).enumerate()
        {
            let values = outcomes.get(index).map(values).unwrap_or_default();
            let response = ui.interact(*row, ui.scope_id().with(("remedy", index)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    format!("Try {}: {}", name(remedy, false), values.join(", ")),
                )
            });
            pen.rect_filled(
                row.shrink(1.5),
                6.0,
                if response.hovered() {
                    pen.colours.rule
                } else {
                    pen.colours.card
                },
            );
            if remedy == chosen {
                pen.outline(row.shrink(1.5), 6.0, 1.5, pen.colours.sought);
            }
            widgets::focus_ring(ui, &response);
            pen.line_in(
                *label,
                Align2::LEFT_CENTER,
                name(remedy, is_roomy),
                bold(size),
                pen.colours.text,
            );
            for (slot, value) in slots.iter().zip(&values) {
                let ink = if value == "stuck" {
                    pen.colours.trouble
                } else {
                    pen.colours.text
                };
                pen.line_in(*slot, Align2::RIGHT_CENTER, value, plain(size), ink);
            }
            clicked = clicked.or(response.clicked().then_some(remedy));
        }

        let remedy = clicked?;
        let (level, tuning) = remedy.apply(&base.0, base.1);
        self.tried = Some((remedy, base, (level.clone(), tuning)));
        Some((
            remedy,
            Input {
                tuning,
                level: Some(level),
                ..Input::default()
            },
        ))
    }
}

fn values(outcome: &Outcome) -> [String; 5] {
    let (totals, time) = (outcome.totals, format!("{} s", rounded(outcome.seconds, 1)));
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
            "stuck".into()
        },
        walked,
        turns,
        searches,
        nodes,
    ]
}
