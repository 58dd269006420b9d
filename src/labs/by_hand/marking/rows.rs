//! Tells a table's answers from its remarks, its rules and its second line of headings.

use super::Comparison;
use crate::labs::by_hand::are_alike;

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

    /// It does not begin as an answer does, and at least half of it is something else.
    fn is_a_remark(&self, row: usize) -> bool {
        let fits: Vec<Option<bool>> = self.fits(row).collect();
        let count = |wanted: bool| fits.iter().filter(|&&fits| fits == Some(wanted)).count();
        self.table.repeats_its_headings(row)
            || fits.first() != Some(&Some(true)) && count(false) >= count(true).max(1)
    }

    /// The rows that are meant as the key's `count` answers, and how many lines before them belong
    /// to the headings. Blank rows of the `given_events` are passed over.
    pub(super) fn attempts(&self, given_events: &[String], count: usize) -> (Vec<usize>, usize) {
        let (table, event) = (self.table, self.table.place_of("event"));
        let is_a_rule = |row: usize| {
            table.rows[row]
                .concat()
                .chars()
                .all(|c| "-:=+_ ".contains(c))
        };
        let is_given = |row: usize| {
            given_events
                .iter()
                .any(|own| are_alike(own, table.cell(row, event)))
                && self.is_blank(row)
        };
        let filled = (0..table.rows.len()).filter(|&row| !is_a_rule(row) && !is_given(row));
        let mut rows: Vec<usize> = filled.collect();
        let mut spare = match self.columns.len() {
            ..=FEW_COLUMNS => rows
                .iter()
                .filter(|&&row| !self.is_blank(row))
                .count()
                .saturating_sub(count),
            _ => usize::MAX,
        };
        rows.retain(|&row| {
            let is_dropped = spare > 0 && self.is_a_remark(row);
            spare -= usize::from(is_dropped);
            !is_dropped
        });
        while rows.pop_if(|row| self.is_blank(*row)).is_some() {}
        let is_a_heading = |row: &usize| {
            !rows.contains(row) && !is_given(*row) && !table.rows[*row].concat().is_empty()
        };
        let heading_lines = (0..rows.first().copied().unwrap_or(0))
            .take_while(is_a_heading)
            .count();
        (rows, heading_lines)
    }
}
