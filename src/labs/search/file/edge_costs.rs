//! The costs and estimates in a graph's files, whose points and commas depend on the country.

use super::cells::{decimal, number};
use super::rows::Row;
use crate::formats::graph_table::COST;
use crate::formats::{Problem, quoted, within};
use crate::language::t;

/// `None` if the field is empty. Its column must have passed [`refuse_doubtful_marks`].
pub(super) fn cost(row: &Row, column: usize) -> Result<Option<f64>, Problem> {
    let field = row.get(column);
    if field.is_empty() {
        return Ok(None);
    }
    let value = decimal(field).ok_or_else(|| {
        let message = t!("map-file-cost-not-a-number", cost = quoted(field));
        Problem::on_line(row.line, message)
    })?;
    within(t!("map-file-the-cost"), value, COST)
        .map(Some)
        .map_err(|problem| Problem::on_line(row.line, problem))
}

/// `1,200` and `1.200` are each twelve hundred in some countries. `costs` come with their lines.
pub(super) fn refuse_doubtful_marks<'a>(
    costs: impl Iterator<Item = (usize, &'a str)> + Clone,
    separator: Option<char>,
) -> Result<(), Problem> {
    let with = |mark: char| costs.clone().filter(move |(_, cost)| cost.contains(mark));
    let is_doubtful = |cost: &str| {
        (cost.split_once(',')).is_some_and(|(whole, part)| part.len() == 3 && whole != "0")
    };
    if let Some((line, cost)) =
        with(',').find(|(_, cost)| is_doubtful(cost) && decimal(cost).is_some())
    {
        let message = t!("map-file-number-with-comma", number = quoted(cost));
        return Err(Problem::on_line(line, message));
    }
    let Some((line, point)) = with('.').next() else {
        return Ok(());
    };
    if let Some((_, comma)) = with(',').next() {
        let [point, comma] = [point, comma].map(quoted);
        return Err(Problem::on_line(
            line,
            t!("map-file-mixed-decimals", point, comma),
        ));
    }
    let may_be_thousands = |(_, cost): (usize, &str)| {
        cost.split_once('.').is_some_and(|(whole, part)| {
            (1..=3).contains(&whole.len()) && !whole.starts_with('0') && part.len() == 3
        })
    };
    let may_have_decimal_commas = match separator {
        Some(';') => true,
        // Cells that are pasted have tabs in any country. Beside `300`, 1.2 would not be `1.200`.
        Some('\t') => {
            with('.').any(|(_, cost)| cost.ends_with('0'))
                && costs
                    .clone()
                    .any(|(_, cost)| !cost.contains('.') && number(cost) > Some(0.0))
        }
        _ => false,
    };
    match may_have_decimal_commas && with('.').all(may_be_thousands) {
        true => Err(Problem::on_line(
            line,
            t!("map-file-number-with-point", number = quoted(point)),
        )),
        false => Ok(()),
    }
}
