//! The search lab's control panel, in pages.

use egui::Ui;

use super::shading::Shade;
use super::{SearchView, rule_controls};
use crate::kit::theme::Palette;
use crate::kit::touch::Hand;
use crate::kit::widgets::{self, Slider};
use crate::kit::words::{grouped, rounded};
use crate::lab::Audience;
use crate::labs::search::edit::Edit;
use crate::labs::search::map::Map;
use crate::labs::search::narration::{number, verdict_on_h};
use crate::labs::search::steps::Query;
use crate::language::{Phrase, phrase, sentences, t};
use crate::replay::Command;
use crate::search::{Algorithm, Heuristic, Moves, Step, Strategy};

pub(super) const HEURISTICS: [(Heuristic, Phrase); 6] = [
    (Heuristic::Auto, phrase!("search-heuristic-auto")),
    (Heuristic::Octile, phrase!("search-heuristic-octile")),
    (Heuristic::Euclidean, phrase!("search-heuristic-euclidean")),
    (Heuristic::Manhattan, phrase!("search-heuristic-manhattan")),
    (Heuristic::Chebyshev, phrase!("search-heuristic-chebyshev")),
    (Heuristic::Zero, phrase!("search-heuristic-zero")),
];

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Page {
    Search,
    Ask,
    Edit,
    /// Only for a map that came from a file of another kind than ours.
    File,
}

impl Page {
    pub const ALL: [(Self, Phrase); 3] = [
        (Self::Search, phrase!("search-page-search")),
        (Self::Ask, phrase!("search-ask")),
        (Self::Edit, phrase!("search-edit")),
    ];
}

impl SearchView<'_> {
    pub(super) fn show_controls(&mut self, ui: &mut Ui) {
        let file = self
            .tools
            .file_page
            .as_ref()
            .map(|_| (Page::File, t!("search-file")));
        widgets::segments(
            ui,
            &mut self.tools.page,
            &Vec::from_iter(worded(Page::ALL).into_iter().chain(file)),
        );
        let mut query = self.model.query().clone();
        match self.tools.page {
            Page::File => self
                .tools
                .file_page
                .iter_mut()
                .for_each(|page| page.show(ui, &mut query, self.output)),
            Page::Search => self.strategy_controls(ui),
            Page::Ask => self.questions(ui),
            Page::Edit => self
                .tools
                .editor
                .controls(ui, &mut query, &self.context, self.output),
        }
        if !query.map.is_as_large_as(&self.model.query().map) {
            self.tools.published.clear();
        }
        self.ask_for(query);
        if self.tools.page != Page::Edit {
            self.tools.editor.put_graph_tools_away();
        }
    }

    fn strategy_controls(&mut self, ui: &mut Ui) {
        let map = self.model.query().map.clone();
        let goal = self.model.query().goal;
        let strategy = &mut self.model.strategy();
        ui.add_space(4.0);
        let mut algorithm = strategy.algorithm;
        widgets::radios(
            ui,
            &mut algorithm,
            &Algorithm::ALL.map(|algorithm| (algorithm, algorithm.title())),
        );
        *strategy = strategy.with_algorithm(algorithm);
        if strategy.algorithm.uses_heuristic() {
            let name = match (strategy.heuristic, &map) {
                (Heuristic::Auto, Map::Grid(grid)) if grid.moves() == Moves::Eight => {
                    t!("search-heuristic-octile").into()
                }
                (Heuristic::Auto, Map::Grid(_)) => t!("search-heuristic-manhattan").into(),
                (Heuristic::Auto, Map::Waypoints(graph)) if graph.given_h_is(goal).is_some() => {
                    t!("search-heuristic-given").into()
                }
                (Heuristic::Auto, Map::Waypoints(graph)) if graph.labels().is_schematic => {
                    t!("search-heuristic-zero").into()
                }
                (Heuristic::Auto, Map::Waypoints(graph)) if graph.cost_per_pixel() < 1.0 => {
                    t!(
                        "search-heuristic-scaled-line",
                        factor = rounded(graph.cost_per_pixel(), 3)
                    )
                }
                (Heuristic::Auto, Map::Waypoints(_)) => t!("search-heuristic-line").into(),
                (heuristic, _) => HEURISTICS[heuristic as usize].1.text().to_owned(),
            };
            let area = widgets::control_row(ui, 32.0, 2.0);
            widgets::menu(
                ui,
                area,
                t!("search-heuristic"),
                &format!("h: {name}"),
                &mut strategy.heuristic,
                &worded(HEURISTICS),
            );
        }
        weight(ui, strategy);
        if let Map::Grid(grid) = &map {
            let mut moves = grid.moves();
            widgets::segments(
                ui,
                &mut moves,
                &[
                    (Moves::Eight, t!("search-8-moves")),
                    (Moves::Four, t!("search-4-moves")),
                ],
            );
            if moves != grid.moves() {
                self.edit_the_query(Edit::Moves(moves));
            }
        }

        // A course's graph comes with the course's rules. Elsewhere, few need them.
        let is_a_course = map.as_graph().is_some_and(|graph| graph.is_labelled());
        if is_a_course {
            rule_controls::book(ui, strategy);
            widgets::more(ui, |ui| rule_controls::single_rules(ui, strategy, true));
            self.verdict(ui);
        }

        widgets::heading(ui, t!("search-rivals"));
        let is_ticked = |&algorithm: &Algorithm| {
            let mut is_on = self.panes.rivals.contains(&algorithm);
            widgets::switch(
                ui,
                &t!("search-add-rival", name = algorithm.title()),
                &mut is_on,
            );
            is_on
        };
        let ticked: Vec<Algorithm> = Algorithm::ALL.into_iter().filter(is_ticked).collect();
        let is_changed = ticked.len() != self.panes.rivals.len();
        if is_changed && ticked.len() <= 3 {
            self.panes.rivals = ticked;
        }

        if !is_a_course {
            widgets::more(ui, |ui| {
                rule_controls::single_rules(ui, strategy, map.as_graph().is_some())
            });
        }
        if *strategy != self.model.strategy() {
            self.edits.push(Edit::Strategy(*strategy));
        }
        if !is_a_course {
            self.verdict(ui);
        }
    }

    fn verdict(&self, ui: &mut Ui) {
        let Query { map, goal, .. } = &self.panes.race.query;
        let strategy = self.model.strategy();
        let colours = Palette::of(ui);
        let wants_jumps =
            strategy.algorithm.jumps() || self.panes.rivals.iter().any(|rival| rival.jumps());
        let doubt = map.why_not_cheapest(strategy, *goal);
        // Greedy search misses the best path whatever its h is.
        let audit = self
            .panes
            .race
            .audit
            .as_ref()
            .filter(|_| strategy.algorithm.takes_weight());
        let audit = audit.filter(|audit| {
            !audit.is_consistent() || map.as_graph().is_some_and(|graph| graph.is_labelled())
        });
        ui.add_space(4.0);
        if let Some(lack) = map.why_no_jumps().filter(|_| wants_jumps) {
            widgets::card(
                ui,
                t!("search-card-no-jumps"),
                &t!("search-card-jumps-need", lack),
                colours.trouble,
            );
        } else if let Some(reason) = map.why_no_h(strategy, *goal) {
            widgets::card(
                ui,
                t!("search-card-no-h"),
                &t!("search-card-note", reason),
                colours.focus,
            );
        } else if self.context.audience == Audience::Guessing {
        } else if let Some(audit) = audit.filter(|_| !strategy.tests_on_generation()) {
            let (verdict, proof) = verdict_on_h(map, audit);
            let is_sound = audit.is_admissible() && audit.is_consistent();
            let advice = if audit.is_admissible() && doubt.is_some() {
                t!("search-card-reopening")
            } else {
                ""
            };
            widgets::card(
                ui,
                verdict,
                &sentences([&proof, advice]),
                if is_sound {
                    colours.good
                } else {
                    colours.trouble
                },
            );
        } else if let Some(reason) = doubt {
            widgets::card(ui, t!("search-card-may-miss"), reason, colours.focus);
        }
    }

    fn questions(&mut self, ui: &mut Ui) {
        widgets::heading(ui, t!("search-colour-by"));
        widgets::radios(ui, &mut self.tools.shade, &worded(Shade::ALL));

        widgets::heading(ui, t!("search-run-to"));
        if let Some(node) = self.panes.chosen {
            self.panes.race.watch(node);
        }
        let (lead, now) = (self.panes.race.lead(), self.context.playback.step);
        let findings = &lead.findings;
        let expansion = lead
            .history()
            .iter()
            .rfind(|(_, step, _)| matches!(step, Step::Expand { .. }));
        let chosen = expansion.or(lead.history().last()).map(|&(step, ..)| step);
        let improvement = findings
            .improvements
            .iter()
            .map(|&(step, _)| step)
            .find(|&step| step > now);
        for (name, stop, excuse) in [
            (
                t!("search-the-chosen-node"),
                chosen,
                t!("search-run-to-no-node"),
            ),
            (
                t!("search-next-improvement"),
                improvement,
                t!("search-run-to-no-improvement"),
            ),
            (
                t!("search-the-goal"),
                findings.goal_taken_at,
                t!("search-run-to-no-goal"),
            ),
        ] {
            match stop.ok_or(excuse) {
                _ if !widgets::wide_button(ui, name) => {}
                Ok(step) => self.output.commands.push(Command::SeekStep(step)),
                Err(excuse) => self.output.problem = Some(crate::formats::Problem::new(excuse)),
            }
        }
        if self.tools.published.is_empty() {
            widgets::hint(
                ui,
                if self.context.hand == Hand::Mouse {
                    t!("search-zoom-by-mouse")
                } else {
                    t!("search-zoom-by-touch")
                },
            );
        }
        self.published(ui);
    }

    /// The queries of a scenario file, if one has been opened.
    pub(super) fn published(&mut self, ui: &mut Ui) {
        let count = self.tools.published.len();
        if count == 0 {
            return;
        }
        let found = self.panes.race.runners[0]
            .findings
            .finished()
            .filter(|found| !found.has_given_up);
        let ours = found.map_or("…".into(), |found| {
            found.cost.map_or(t!("search-cost-no-path").into(), number)
        });
        widgets::heading(ui, t!("search-scenario"));
        let mut number = self.tools.picked as f64 + 1.0;
        let slider = Slider::linear(
            t!("search-query"),
            1.0..=(count as f64).max(2.0),
            1.0,
            |number| grouped(number as u64),
        );
        if slider.show(ui, &mut number) {
            self.tools.picked = (number as usize).min(count) - 1;
            let picked = self.tools.published[self.tools.picked];
            self.edit_the_query(Edit::Ends([picked.start, picked.goal]));
        }
        let picked = self.tools.published[self.tools.picked];
        let query = self.model.query();
        let (title, body) = match (query.start, query.goal) == (picked.start, picked.goal) {
            true => (
                t!(
                    "search-scenario-published",
                    cost = rounded(picked.published, 2)
                ),
                t!("search-scenario-ours", ours),
            ),
            false => (
                t!("search-scenario-other").into(),
                t!("search-scenario-moved").into(),
            ),
        };
        widgets::card(ui, &title, &body, Palette::of(ui).good);
    }
}

pub(super) fn worded<T, const N: usize>(choices: [(T, Phrase); N]) -> [(T, &'static str); N] {
    choices.map(|(choice, name)| (choice, name.text()))
}

pub(super) fn weight(ui: &mut Ui, strategy: &mut Strategy) {
    if strategy.algorithm.takes_weight() {
        let times = |weight| format!("× {}", rounded(weight, 2));
        Slider::linear(t!("search-weight-on-h"), 1.0..=5.0, 0.25, times)
            .show(ui, &mut strategy.weight);
    }
}
