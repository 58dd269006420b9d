//! One menu that follows a book's rules, and the single rules.

use egui::Ui;

use super::controls::worded;
use crate::kit::widgets;
use crate::labs::search::rules::{REVISITS, TIES};
use crate::language::t;
use crate::search::{Book, GoalTest, Neighbours, Strategy, Ties};

pub(super) fn book(ui: &mut Ui, strategy: &mut Strategy) {
    let Strategy {
        algorithm,
        heuristic,
        weight,
        ..
    } = *strategy;
    let usual = Strategy {
        algorithm,
        heuristic,
        weight,
        ..Strategy::default()
    };
    let books = Book::ALL.map(|book| (book.apply(usual), book.title()));
    let label = Book::followed_by(*strategy).map_or(t!("search-follow-the-rules-of"), Book::title);
    let choices = Vec::from_iter([(usual, t!("search-book-none"))].into_iter().chain(books));
    let area = widgets::control_row(ui, 32.0, 2.0);
    widgets::menu(
        ui,
        area,
        t!("search-follow-the-rules-of"),
        label,
        strategy,
        &choices,
    );
}

pub(super) fn single_rules(ui: &mut Ui, strategy: &mut Strategy, is_a_graph: bool) {
    if !strategy.algorithm.jumps() {
        let (mut rule, area) = (strategy.revisit_rule(), widgets::control_row(ui, 32.0, 2.0));
        let label = REVISITS[rule as usize].1.text();
        widgets::menu(
            ui,
            area,
            t!("search-revisits"),
            label,
            &mut rule,
            &worded(REVISITS),
        );
        if rule != strategy.revisit_rule() {
            strategy.revisits = rule;
        }
    }
    if strategy.algorithm.is_best_first() {
        let (mut rule, area) = (strategy.tie_rule(), widgets::control_row(ui, 32.0, 2.0));
        let label = t!("search-ties", rule = TIES[rule as usize].1);
        widgets::menu(
            ui,
            area,
            t!("search-tie-rule"),
            &label,
            &mut rule,
            &worded(TIES),
        );
        if rule != strategy.tie_rule() {
            strategy.ties = rule;
        }
        if strategy.algorithm.is_breadth_first() && rule != Ties::FirstIn {
            widgets::hint(ui, t!("search-ties-for-a-queue"));
        }
    }
    if strategy.algorithm.can_reopen() {
        if !strategy.keeps_paths() {
            widgets::switch(ui, t!("search-reopen-closed-nodes"), &mut strategy.reopen);
        }
        goal_test(ui, strategy);
    }
    if is_a_graph {
        either(
            ui,
            t!("search-rule-listed"),
            &mut strategy.neighbours,
            [Neighbours::Index, Neighbours::Listed],
        );
    }
}

pub(super) fn goal_test(ui: &mut Ui, strategy: &mut Strategy) {
    either(
        ui,
        t!("search-rule-generate"),
        &mut strategy.goal_test,
        [GoalTest::Expand, GoalTest::Generate],
    );
}

fn either<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, [off, on]: [T; 2]) {
    let mut is_on = *value == on;
    widgets::switch(ui, name, &mut is_on);
    *value = if is_on { on } else { off };
}
