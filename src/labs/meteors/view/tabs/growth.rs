//! The growth plot: each broad phase's work against the number of sprites.

use egui::{Rect, Ui, vec2};

use super::{MEASURES, clock};
use crate::collision::BroadPhase;
use crate::formats::Sheet;
use crate::kit::layout::cut_top;
use crate::kit::theme::{DARK, Palette};
use crate::kit::touch;
use crate::kit::widgets::{self, Axis, Chart, Series};
use crate::lab::{Audience, Measurement, Tab, TabLabel, Term};
use crate::labs::meteors::options::GrowthChoices;
use crate::labs::meteors::view::MeteorView;
use crate::language::{Phrase, phrase, t};
use crate::meteors::{Game, Growth, Measure, Plan, World, exponent, means};

const WORLDS: [(World, Phrase); 2] = [
    (
        World::ConstantDensity,
        phrase!("meteors-growth-same-density"),
    ),
    (World::FixedScreen, phrase!("meteors-growth-fixed-screen")),
];
const SIZES: [(usize, Phrase); 4] = [
    (20, phrase!("meteors-growth-to-20")),
    (200, phrase!("meteors-growth-to-200")),
    (2000, phrase!("meteors-growth-to-2k")),
    (10_000, phrase!("meteors-growth-to-10k")),
];
const SCALES: [(bool, Phrase); 2] = [
    (false, phrase!("meteors-growth-linear")),
    (true, phrase!("meteors-growth-log")),
];

/// On fewer sprites, the slower-growing terms would bend the exponent.
const FEWEST_FOR_A_FIT: f64 = 200.0;

/// A student's work on the plot's layouts, as the mean for each number of sprites.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnCounts {
    tests: Vec<[f64; 2]>,
    /// A loop that looks at every pair and tests few shows only here.
    lines: Vec<[f64; 2]>,
}

impl OwnCounts {
    pub(crate) const MOST_SPRITES: usize = 200;

    pub fn plan(size: f64) -> Plan {
        Plan {
            most_sprites: Self::MOST_SPRITES,
            world: World::ConstantDensity,
            size,
            is_timed: false,
        }
    }

    /// Each is the number of sprites and the count of one layout.
    pub fn of(tests: &[(usize, f64)], lines: &[(usize, f64)]) -> Self {
        Self {
            tests: means(tests),
            lines: means(lines),
        }
    }

    /// The k of nᵏ, for the tests and for the lines.
    pub fn exponents(&self) -> [Option<f64>; 2] {
        [&self.tests, &self.lines].map(|points| exponent(points, Self::MOST_SPRITES))
    }

    fn series(&self, colours: &Palette, least: f64) -> [Series; 2] {
        [
            (t!("meteors-growth-your-tests"), colours.focus, &self.tests),
            (t!("meteors-growth-your-lines"), colours.text, &self.lines),
        ]
        .map(|(name, colour, points)| {
            let fit = exponent(points, Self::MOST_SPRITES);
            let label = fit.map_or(name.into(), |exponent| with_exponent(name, exponent));
            Series::new(
                label,
                colour,
                points
                    .iter()
                    .copied()
                    .filter(|point| point[1] >= least)
                    .collect(),
            )
        })
    }
}

impl GrowthChoices {
    fn plan(self, game: &Game) -> Plan {
        Plan {
            most_sprites: self.sprites,
            world: self.world,
            size: game.settings().size,
            is_timed: self.measure == Measure::Seconds,
        }
    }

    /// By how much the sweep's checks multiply on this plot when the sprites double.
    pub(crate) fn doubling(self, game: &Game) -> Option<f64> {
        let plan = Self {
            measure: Measure::Checks,
            ..self
        }
        .plan(game);
        Growth::doubling(plan, BroadPhase::default(), clock())
    }
}

#[derive(Default)]
pub(crate) struct GrowthPlot {
    growth: Measurement<Plan, Growth>,
}

impl Tab<MeteorView<'_>> for GrowthPlot {
    fn label(&self) -> TabLabel {
        TabLabel::new("growth", phrase!("meteors-growth")).looking_ahead()
    }

    fn show(&mut self, view: &mut MeteorView, ui: &mut Ui, mut area: Rect) {
        if view.context.audience == Audience::User && !view.context.is_simple {
            let row = cut_top(&mut area, touch::reach(ui, 28.0) + 4.0).shrink2(vec2(4.0, 0.0));
            Self::menus(ui, row.with_min_y(row.top() + 4.0), &mut view.tools.growth);
        }
        let shown = (view.tools.growth, view.tools.own_counts.as_ref());
        let game = view.model.timeline.after();
        let mut chart = self.chart(
            shown,
            game,
            Palette::of(ui),
            area.width() > 600.0,
            view.context.hidden,
        );
        self.growth.show_progress(
            ui,
            &mut area,
            t!("meteors-growth-measuring"),
            Growth::progress,
        );
        chart.marks_now = view.context.audience == Audience::User;
        chart.show(ui, area, view.output.plot(&view.context));
    }

    fn sheet(&mut self, view: &mut MeteorView) -> Option<Sheet> {
        let shown = (view.tools.growth, view.tools.own_counts.as_ref());
        Some(
            self.chart(
                shown,
                view.model.timeline.after(),
                &DARK,
                false,
                view.context.hidden,
            )
            .sheet(),
        )
    }

    fn work(&mut self, _view: &mut MeteorView) -> bool {
        self.measure()
    }
}

impl GrowthPlot {
    pub fn measure(&mut self) -> bool {
        self.growth.work(|growth| growth.work(clock()))
    }

    fn menus(ui: &mut Ui, area: Rect, chosen: &mut GrowthChoices) {
        let widest = [
            t!("meteors-measure-checks"),
            t!("meteors-growth-same-density"),
            t!("meteors-growth-to-200"),
            t!("meteors-growth-linear"),
        ];
        let slots = widgets::share_out(ui, area, &widest);
        menu(
            ui,
            slots[0],
            t!("meteors-what-to-plot"),
            &mut chosen.measure,
            &MEASURES,
        );
        menu(
            ui,
            slots[1],
            t!("meteors-how-the-field-grows"),
            &mut chosen.world,
            &WORLDS,
        );
        menu(
            ui,
            slots[2],
            t!("meteors-most-sprites"),
            &mut chosen.sprites,
            &SIZES,
        );
        menu(
            ui,
            slots[3],
            t!("meteors-scale-of-the-axes"),
            &mut chosen.log,
            &SCALES,
        );
    }

    pub fn chart(
        &mut self,
        (choices, own): (GrowthChoices, Option<&OwnCounts>),
        game: &Game,
        colours: &Palette,
        is_roomy: bool,
        hidden: &[Term],
    ) -> Chart {
        let (measure, logarithmic, most) = (choices.measure, choices.log, choices.sprites as f64);
        let (key, unit, least) = match measure {
            Measure::SortComparisons => ("sort", 1.0, 1.0),
            Measure::Checks => ("checks", 1.0, 1.0),
            Measure::NarrowTests if own.is_some() => ("tests", 1.0, 1.0),
            Measure::NarrowTests => ("masks", 1.0, 1.0),
            Measure::Hits => ("hits", 1.0, 1.0),
            Measure::Seconds => ("time", 1000.0, 0.001),
        };
        let is_comparable = matches!(measure, Measure::Checks | Measure::NarrowTests)
            && choices.world == World::ConstantDensity;
        let own = own.filter(|_| is_comparable);
        let own = own.map(|own| own.series(colours, if logarithmic { least } else { 0.0 }));
        let plan = choices.plan(game);
        let job = self.growth.ask(plan, || Growth::new(plan));
        let series = |broad: BroadPhase| {
            let points = job
                .points(broad, measure)
                .into_iter()
                .map(|[count, value]| [count, value * unit]);
            let points = points
                .filter(|point| !logarithmic || point[1] >= least)
                .collect();
            let (name, colour) = broad.algorithm().badge(colours);
            let name = if is_roomy { broad.title() } else { name };
            let is_telling = job.progress().is_none() && most >= FEWEST_FOR_A_FIT;
            let fit = job.exponent(broad, measure).filter(|_| is_telling);
            let label = fit.map_or(name.into(), |exponent| with_exponent(name, exponent));
            let mut series = Series::new(label, colour, points);
            // The sweep on both axes often lies exactly on top of the plain one.
            series.width = if broad == BroadPhase::default() {
                5.0
            } else {
                2.0
            };
            series
        };
        let sorts_if_asked =
            |broad: &BroadPhase| measure != Measure::SortComparisons || broad.sweeps();

        let title = match own {
            Some(_) => t!("meteors-growth-title-with-lines", measure = key),
            None => t!("meteors-growth-title", measure = key),
        };
        let (x, y) = match logarithmic {
            true => (
                Axis::logarithmic(t!("meteors-growth-sprites"), (most / 1000.0).max(1.0)),
                Axis::logarithmic(title, least),
            ),
            false => (
                Axis::from_zero(t!("meteors-growth-sprites")),
                Axis::from_zero(title),
            ),
        };
        let now = game.bodies().len() as f64;
        Chart::new(
            Axis {
                to: Some(most),
                ..x
            },
            y,
            now,
        )
        .with(
            Growth::measured()
                .filter(sorts_if_asked)
                .filter(|&broad| {
                    !hidden.contains(&Term::Variants)
                        || broad.is_brute_force()
                        || broad == BroadPhase::default()
                })
                .map(series)
                .chain(own.into_iter().flatten()),
        )
    }
}

fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    chosen: &mut T,
    choices: &[(T, Phrase)],
) {
    let worded: Vec<_> = choices
        .iter()
        .map(|&(value, label)| (value, label.text()))
        .collect();
    widgets::choice(ui, area, name, chosen, &worded);
}

/// Such as "grid n^1.0". A square is written as textbooks write it.
fn with_exponent(name: &str, exponent: f64) -> String {
    format!("{name} n^{exponent:.1}").replace("^2.0", "²")
}
