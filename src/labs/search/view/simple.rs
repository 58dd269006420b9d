//! The search lab's controls in the simple view.

use egui::Ui;

use super::SearchView;
use super::controls::{HEURISTICS, weight, worded};
use super::rule_controls;
use crate::kit::widgets;
use crate::labs::search::edit::Edit;
use crate::labs::search::options::{Choice, Quantity, Simple};
use crate::labs::search::rules::{REVISITS, TIES};
use crate::language::t;
use crate::search::{Algorithm, Strategy};

impl SearchView<'_> {
    pub(super) fn show_simple_controls(&mut self, ui: &mut Ui) {
        let simple = self.tools.simple.clone().unwrap_or(Simple {
            choice: Choice::Algorithm,
            algorithms: Vec::new(),
            sliders: vec![Quantity::Weight],
        });
        let mut strategy = self.model.strategy();
        let named = self.context.named_controls;
        for choice in simple.choices(named) {
            choose(ui, choice, &simple, &mut strategy);
        }
        if !simple.sliders_among([Quantity::Weight], named).is_empty() {
            weight(ui, &mut strategy);
        }
        self.edits
            .extend((strategy != self.model.strategy()).then_some(Edit::Strategy(strategy)));
        self.published(ui);
        self.tools.editor.put_graph_tools_away();
    }
}

fn choose(ui: &mut Ui, choice: Choice, simple: &Simple, strategy: &mut Strategy) {
    match choice {
        Choice::Algorithm => {
            let offered = simple.offer(&Algorithm::ALL, &Algorithm::ALL[..4], strategy.algorithm);
            let titled = Vec::from_iter(offered.into_iter().map(|search| (search, search.title())));
            let mut algorithm = strategy.algorithm;
            widgets::one_of(ui, t!("search-heading-search"), &mut algorithm, &titled);
            *strategy = strategy.with_algorithm(algorithm);
        }
        Choice::Heuristic => {
            widgets::one_of(
                ui,
                t!("search-heading-heuristic"),
                &mut strategy.heuristic,
                &worded(HEURISTICS)[1..],
            );
        }
        Choice::Ties => {
            let mut rule = strategy.tie_rule();
            if widgets::one_of(ui, t!("search-heading-ties"), &mut rule, &worded(TIES)) {
                strategy.ties = rule;
            }
        }
        Choice::Revisits => {
            let mut rule = strategy.revisit_rule();
            if widgets::one_of(ui, t!("search-revisits"), &mut rule, &worded(REVISITS)) {
                strategy.revisits = rule;
            }
        }
        Choice::GoalTest => rule_controls::goal_test(ui, strategy),
        Choice::Rules => rule_controls::book(ui, strategy),
        Choice::Reopen => {
            widgets::switch(ui, t!("search-reopen-closed-nodes"), &mut strategy.reopen);
        }
    }
}
