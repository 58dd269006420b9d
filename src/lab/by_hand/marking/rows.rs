//! Tells a table's answers from its remarks, its rules and its second line of headings.

use super::Comparison;
use crate::lab::by_hand::are_alike;

/// With so few columns, a misspelt name looks like a remark.
const FEW_COLUMNS: usize = 2;

impl Comparison<'_> {
    /// For each of its cells that is filled, whether that holds the right kind of thing.
    fn fits(&self, row: usize) -> impl Iterator<Item = Option<bool>> {
        self.columns.iter().map(move |column| {
            let given = self.table.cell(row, column.in_table);
            (!self.key.says_nothing(given)).then(|| self.key.fits(column.in_key, given))
        })
    }

    pub(super) fn is_blank(&self, row: usize) -> bool {
        self.fits(row).all(|fits| fits.is_none())
    }

    /// How many of its cells hold the right kind of thing, and how many something else. `None` if it
    /// begins as an answer does, or has nothing else.
    fn fit_of_a_stranger(&self, row: usize) -> Option<(usize, usize)> {
        let fits: Vec<Option<bool>> = self.fits(row).collect();
        let count = |wanted: bool| fits.iter().filter(|&&fits| fits == Some(wanted)).count();
        (fits.first() != Some(&Some(true)) && count(false) > 0).then(|| (count(true), count(false)))
    }

    /// The rows that are meant as the key's `count` answers, and how many lines before them belong
    /// to the headings. Blank rows of the `given_events` are passed over.
    pub(super) fn attempts(&self, given_events: &[String], count: usize) -> (Vec<usize>, usize) {
        let (table, event) = (self.table, self.table.place_of("event"));
        let is_a_rule = |row: usize| table.text_of(row).chars().all(|c| "-:=+_ ".contains(c));
        let is_given = |row: usize| {
            given_events
                .iter()
                .any(|own| are_alike(own, table.cell(row, event)))
                && self.is_blank(row)
        };
        let is_filled =
            |&row: &usize| !is_a_rule(row) && !is_given(row) && !table.repeats_its_headings(row);
        let mut rows: Vec<usize> = (0..table.rows.len()).filter(is_filled).collect();
        let has_few_columns = self.columns.len() <= FEW_COLUMNS;
        let has_spare =
            |rows: &[usize]| rows.iter().filter(|&&row| !self.is_blank(row)).count() > count;
        // Between the answers, a row is a remark only if nothing in it looks like one of them.
        rows.retain(|&row| has_few_columns || !matches!(self.fit_of_a_stranger(row), Some((0, _))));
        let is_a_remark = |row: usize, rows: &[usize]| {
            self.fit_of_a_stranger(row).is_some_and(|(fitting, other)| {
                other >= fitting && (!has_few_columns || has_spare(rows))
            })
        };
        let is_a_closing_remark = |row: usize, rows: &[usize]| {
            is_a_remark(row, rows) || self.fit_of_a_stranger(row).is_some() && has_spare(rows)
        };
        while rows
            .last()
            .is_some_and(|&row| self.is_blank(row) || is_a_closing_remark(row, &rows))
        {
            rows.pop();
        }
        while rows.first().is_some_and(|&row| is_a_remark(row, &rows)) {
            rows.remove(0);
        }
        let is_a_heading = |row: &usize| {
            !rows.contains(row) && !is_given(*row) && !table.rows[*row].concat().is_empty()
        };
        let heading_lines = (0..rows.first().copied().unwrap_or(0))
            .take_while(is_a_heading)
            .count();
        (rows, heading_lines)
    }
}
