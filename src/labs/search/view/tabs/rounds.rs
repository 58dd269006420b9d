//! The work and the memory of iterative deepening and of breadth-first search, by depth.

use egui::{Rect, Ui};

use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series};
use crate::lab::{Tab, TabLabel};
use crate::labs::search::rounds::{Totals, by_depth};
use crate::labs::search::setup::Setup;
use crate::labs::search::view::SearchView;
use crate::language::{phrase, t};

#[derive(Default)]
pub(super) struct Rounds(Option<(Setup, [Vec<Totals>; 2])>);

impl Rounds {
    fn chart(&mut self, view: &mut SearchView, colours: &Palette) -> Chart {
        let setup = &view.model.setup.value;
        self.0.take_if(|(own, _)| own != setup);
        let (_, [rounds, levels]) = self
            .0
            .get_or_insert_with(|| (setup.clone(), by_depth(&setup.query, setup.strategy)));
        let line = |totals: &[Totals], value: fn(&Totals) -> usize| {
            (0..)
                .zip(totals)
                .map(|(depth, own)| [f64::from(depth), value(own) as f64])
                .collect()
        };
        let moment = view
            .panes
            .race
            .lead()
            .recording
            .moment(view.context.playback.step);
        let deepest = (rounds.len() - 1).max(1) as f64;
        let now = moment
            .search
            .depth_limit()
            .map_or(deepest, |limit| limit as f64);
        Chart::new(
            Axis::between(t!("search-axis-depth"), 0.0, deepest),
            Axis::from_zero(t!("search-axis-nodes-by-depth")),
            now,
        )
        .with([
            Series::new(
                t!("search-rounds-deepening-work"),
                colours.trouble,
                line(rounds, |own| own.expanded),
            ),
            Series::new(
                t!("search-rounds-breadth-work"),
                colours.text,
                line(levels, |own| own.expanded),
            ),
            Series::new(
                t!("search-rounds-breadth-memory"),
                colours.sought,
                line(levels, |own| own.most_waiting),
            ),
            Series::new(
                t!("search-rounds-deepening-memory"),
                colours.good,
                line(rounds, |own| own.most_waiting),
            ),
        ])
    }
}

impl Tab<SearchView<'_>> for Rounds {
    fn label(&self) -> TabLabel {
        TabLabel::new("rounds", phrase!("search-rounds"))
            .looking_ahead()
            .rare("deepening")
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        self.chart(view, Palette::of(ui))
            .show(ui, area, view.output.plot(&view.context));
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        Some(self.chart(view, &DARK).sheet())
    }

    fn is_called_for(&self, view: &SearchView) -> bool {
        view.panes
            .race
            .runners
            .iter()
            .any(|runner| runner.strategy.algorithm.deepens())
    }
}
