//! Two choices, each with its price: the remedy for tunnelling, and the margin of the fat boxes.

use egui::{Align2, Rect, Response, Sense, Ui, vec2};

use crate::collision::BroadPhase;
use crate::formats::{Sheet, row};
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, bold, plain};
use crate::kit::touch;
use crate::kit::widgets::{self, Axis, Chart, Columns, Series, StoppableProgress};
use crate::kit::words::{compact, grouped, rounded, short};
use crate::labs::meteors::model::MeteorModel;
use crate::labs::meteors::replays::{Replays, SECONDS, Totals, per_frame};
use crate::language::t;
use crate::meteors::{Remedy, Settings};

const MARGINS: [f64; 10] = [0.0, 1.0, 2.0, 4.0, 8.0, 12.0, 16.0, 24.0, 40.0, 64.0];

/// Replays that start again when the scene or a control that they depend on changes.
#[derive(Default)]
pub(super) struct Trade {
    current: Option<((Settings, u64, u64), Replays)>,
    progress_bar: StoppableProgress,
}

impl Trade {
    /// `vary` changes the one setting that the replays are about.
    fn ask<T: Copy>(
        &mut self,
        model: &MeteorModel,
        values: &[T],
        vary: fn(Settings, T) -> Settings,
        prepare: fn(Replays) -> Replays,
    ) -> &[Totals] {
        let mut key = model.beginning_key();
        key.0 = vary(key.0, values[0]);
        if self.current.take_if(|(asked, _)| *asked != key).is_some() {
            self.progress_bar = StoppableProgress::default();
        }
        let variants = |settings| values.iter().map(|&value| vary(settings, value)).collect();
        let fresh = || (key, prepare(Replays::of(model, variants)));
        self.current.get_or_insert_with(fresh).1.totals()
    }

    pub fn work(&mut self) -> bool {
        !self.progress_bar.is_stopped()
            && self
                .current
                .as_mut()
                .is_some_and(|(_, replays)| replays.work())
    }

    /// While more is to come, a progress bar takes some of `area`. Returns whether it did.
    pub fn show_progress(&mut self, ui: &mut Ui, area: &mut Rect) -> bool {
        let share = self
            .current
            .as_ref()
            .and_then(|(_, replays)| replays.progress());
        share
            .map(|share| {
                self.progress_bar
                    .show(ui, area, t!("meteors-trade-playing"), share)
            })
            .is_some()
    }

    pub fn margin_chart(&mut self, model: &MeteorModel, colours: &Palette) -> Chart {
        let vary = |settings, margin| Settings {
            margin,
            broad: BroadPhase::KeptPairs,
            ..settings
        };
        let totals = self.ask(model, &MARGINS, vary, |replays| replays);
        let points = |count: fn(&Totals) -> u64| {
            let point =
                |(&margin, totals): (&f64, &Totals)| [margin, per_frame(count(totals) as f64)];
            MARGINS.iter().zip(totals).map(point).collect()
        };
        Chart::new(
            Axis::between(t!("meteors-trade-margin"), 0.0, MARGINS[MARGINS.len() - 1]),
            Axis::from_zero(t!("meteors-trade-margin-title", seconds = SECONDS)),
            model.settings().margin,
        )
        .with([
            Series::new(
                t!("meteors-trade-work"),
                colours.sought,
                points(|totals| totals.checks + totals.tests),
            ),
            Series::new(
                t!("meteors-trade-kept-pairs"),
                colours.good,
                points(|totals| totals.tests),
            ),
            Series::new(
                t!("meteors-counter-look-ups"),
                colours.other_variant,
                points(|totals| totals.look_ups),
            ),
        ])
    }

    fn remedies(&mut self, model: &MeteorModel) -> Vec<Totals> {
        let vary = |settings, remedy| Settings { remedy, ..settings };
        self.ask(model, &Remedy::ALL, vary, Replays::watching_for_misses)
            .to_vec()
    }

    pub fn remedy_sheet(&mut self, model: &MeteorModel) -> Sheet {
        let row = |(remedy, totals): (Remedy, Totals)| {
            let [checks, tests] =
                [totals.checks, totals.tests].map(|total| per_frame(total as f64));
            row![
                remedy.title(),
                totals.missed,
                checks,
                tests,
                per_frame(totals.speed)
            ]
        };
        Sheet::new(
            &["remedy"],
            &[
                "contacts missed",
                "checks per frame",
                "narrow tests per frame",
                "top speed",
            ],
            Remedy::ALL.into_iter().zip(self.remedies(model)).map(row),
        )
    }

    /// Returns the remedy that was clicked.
    pub fn show_remedies(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        model: &MeteorModel,
    ) -> Option<Remedy> {
        let mut clicked = None;
        let (totals, settings) = (self.remedies(model), model.settings());
        let (pen, mut rest) = (Pen::new(ui).within(area), area.shrink2(vec2(8.0, 4.0)));
        let (colours, is_roomy) = (pen.colours, rest.width() > 420.0);
        if !self.show_progress(ui, &mut rest) {
            let words = t!("meteors-trade-footer", seconds = SECONDS);
            let font = plain(if is_roomy { 16.0 } else { 14.0 });
            pen.line_in(
                cut_bottom(&mut rest, 24.0),
                Align2::LEFT_CENTER,
                &words,
                font,
                colours.dim,
            );
        }
        let has_room_for_prices = rest.height() > 190.0;
        let height = (rest.height() / if has_room_for_prices { 8.2 } else { 5.0 }).min(40.0);
        let size = (height * 0.72)
            .clamp(13.0, if is_roomy { 19.0 } else { 15.0 })
            .floor();
        let headings = [
            t!("meteors-counter-missed"),
            t!("meteors-measure-checks"),
            t!("meteors-measure-tests"),
            if is_roomy {
                t!("meteors-trade-top-speed")
            } else {
                "px/s"
            },
        ];
        // These are never shown: they only set the widths.
        let widest = [
            "missed",
            "checks",
            "1,000",
            if is_roomy { "10,000 px/s" } else { "1,000" },
        ];
        let mut table = widgets::Table {
            rest,
            inset: 0.0,
            name_width: if is_roomy { 150.0 } else { 96.0 },
            columns: Columns::Fitting(&widest),
        };
        table
            .row(ui, height)
            .headings(&pen, &headings, plain(size - 1.0));
        for (index, remedy) in Remedy::ALL.into_iter().enumerate() {
            let row = table.row(ui, height);
            let below = has_room_for_prices.then(|| table.row(ui, height * 0.8).area);
            let both = row.area.union(below.unwrap_or(row.area));
            // A finger has the control, which is large enough for it.
            let response = (!touch::is_phone(ui))
                .then(|| ui.interact(both, ui.scope_id().with(("choose", index)), Sense::CLICK));
            clicked = clicked.or(response
                .as_ref()
                .is_some_and(Response::clicked)
                .then_some(remedy));
            if remedy == settings.remedy || response.is_some_and(|response| response.hovered()) {
                pen.rect_filled(both.expand2(vec2(4.0, 0.0)), 5.0, colours.card);
            }
            row.name(&pen, remedy.title(), bold(size));
            if let Some(below) = below {
                pen.line_in(
                    below,
                    Align2::LEFT_TOP,
                    &price(remedy, settings),
                    plain(size - 2.0),
                    colours.dim,
                );
            }
            let Some(own) = totals.get(index) else {
                continue;
            };
            let mean = |total: f64| match per_frame(total) {
                mean @ 10_000.0.. => short(mean),
                mean @ 10.0.. => grouped(mean.round() as u64),
                mean => rounded(mean, if mean < 1.0 { 2 } else { 1 }),
            };
            let texts = [
                compact(own.missed),
                mean(own.checks as f64),
                mean(own.tests as f64),
                mean(own.speed) + if is_roomy { " px/s" } else { "" },
            ];
            widgets::announce(ui, row.area, ("remedy", index), || {
                format!("{}: {}", remedy.title(), texts.join(", "))
            });
            let verdict = if own.missed == 0 {
                colours.good
            } else {
                colours.trouble
            };
            let looks = [(bold(size), verdict)]
                .into_iter()
                .chain(std::iter::repeat((plain(size), colours.text)));
            row.values(
                &pen,
                texts
                    .into_iter()
                    .zip(looks)
                    .map(|(text, (font, ink))| (text, font, ink)),
            );
        }
        clicked
    }
}

fn price(remedy: Remedy, settings: Settings) -> String {
    match remedy {
        Remedy::None => t!("meteors-price-none").into(),
        Remedy::SpeedLimit => t!("meteors-price-speed-limit").into(),
        Remedy::SmallerSteps => t!("meteors-price-smaller-steps", steps = settings.steps),
        Remedy::Swept => t!("meteors-price-swept").into(),
    }
}
