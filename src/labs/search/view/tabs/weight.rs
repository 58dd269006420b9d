//! What a weight on h saves, and what it costs.

use egui::{Rect, Ui};

use crate::formats::Sheet;
use crate::kit::theme::{DARK, Palette};
use crate::kit::widgets::{Axis, Chart, Series};
use crate::lab::{Measurement, Tab, TabLabel};
use crate::labs::search::findings::{Findings, SearchJob};
use crate::labs::search::model::SearchModel;
use crate::labs::search::steps::Query;
use crate::labs::search::view::SearchView;
use crate::language::{phrase, t};
use crate::search::{Algorithm, Strategy};

const WEIGHTS: [f64; 10] = [1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0];

#[derive(Default)]
pub(super) struct Weights {
    /// For the first so many of [`WEIGHTS`].
    searches: Measurement<(Query, Strategy), Vec<SearchJob>>,
}

impl Tab<SearchView<'_>> for Weights {
    fn label(&self) -> TabLabel {
        TabLabel::new("weight", phrase!("search-weight")).looking_ahead()
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        self.chart(view.model, Palette::of(ui))
            .show(ui, area, view.output.plot(&view.context));
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        Some(self.chart(view.model, &DARK).sheet())
    }

    fn work(&mut self, view: &mut SearchView) -> bool {
        let Some(((query, strategy), _)) = self.searches.current() else {
            return false;
        };
        let (query, strategy) = (query.clone(), *strategy);
        !view.panes.race.is_cancelled
            && self.searches.work(|searches| {
                let next = WEIGHTS.get(searches.len());
                searches.last_mut().is_some_and(SearchJob::work)
                    || next.is_some_and(|&weight| {
                        searches.push(SearchJob::new(
                            &query,
                            Strategy { weight, ..strategy },
                            None,
                        ));
                        true
                    })
            })
    }
}

impl Weights {
    fn chart(&mut self, model: &SearchModel, colours: &Palette) -> Chart {
        let weight = model.strategy().weight;
        let unweighted = Strategy {
            algorithm: Algorithm::Astar,
            weight: 1.0,
            ..model.strategy()
        };
        let searches = &*self
            .searches
            .ask((model.query().clone(), unweighted), Vec::new);
        let line = |value: fn(&Findings) -> Option<f64>| {
            let runs = WEIGHTS.iter().zip(searches);
            let values: Vec<[f64; 2]> = runs
                .filter_map(|(&weight, job)| {
                    let found = job.finished().filter(|found| !found.has_given_up)?;
                    Some([weight, value(found)?])
                })
                .collect();
            let unweighted = values.first().map_or(0.0, |first| first[1]);
            let shares = values
                .iter()
                .filter(|_| unweighted > 0.0)
                .map(|&[weight, value]| [weight, 100.0 * value / unweighted]);
            shares.collect()
        };
        Chart::new(
            Axis::between(t!("search-axis-weight"), 1.0, 5.0),
            Axis::from_zero(t!("search-axis-percentage")),
            weight,
        )
        .with([
            Series::new(
                t!("search-count-nodes-expanded"),
                colours.sought,
                line(|run| Some(run.expanded as f64)),
            ),
            Series::new(
                t!("search-count-path-cost"),
                colours.good,
                line(|run| run.cost.map(f64::from)),
            ),
        ])
    }
}
