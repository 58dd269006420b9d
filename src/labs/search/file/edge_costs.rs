//! The costs in a graph file, whose points and commas depend on the country.

use super::cells::number;
use super::rows::Row;
use crate::formats::graph_table::COST;
use crate::formats::{Problem, quoted, within};
use crate::language::t;

/// `None` if the field is empty.
pub(super) fn cost(row: &Row, column: usize) -> Result<Option<f64>, Problem> {
    let field = row.get(column);
    let fail = |message: String| Problem::on_line(row.line, message);
    let value = match field.split_once(',') {
        None if field.is_empty() => return Ok(None),
        None => number(field),
        Some((whole, part)) if part.len() == 3 && whole != "0" => {
            return Err(fail(t!("map-file-cost-with-comma", cost = quoted(field))));
        }
        Some(_) => number(&field.replace(',', ".")),
    };
    let value =
        value.ok_or_else(|| fail(t!("map-file-cost-not-a-number", cost = quoted(field))))?;
    within(t!("map-file-the-cost"), value, COST)
        .map(Some)
        .map_err(|problem| Problem::on_line(row.line, problem))
}

/// `1.200` is twelve hundred where decimals have a comma. `costs` come with their lines.
pub(super) fn refuse_doubtful_points<'a>(
    costs: impl Iterator<Item = (usize, &'a str)> + Clone,
    separator: Option<char>,
) -> Result<(), Problem> {
    let with = |mark: char| costs.clone().filter(move |(_, cost)| cost.contains(mark));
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
            t!("map-file-cost-with-point", cost = quoted(point)),
        )),
        false => Ok(()),
    }
}
