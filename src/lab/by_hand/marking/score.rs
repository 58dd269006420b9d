//! Partial credit. Rows are matched in order, so a row that is missing or added costs only itself.

use super::Comparison;

/// How far a row may stand from its place in the key, beyond the difference in the two lengths.
const MOST_SHIFT: usize = 10;
const MOST_DIFFERENCE: usize = 40;

/// The share of the key's cells that `rows` have right. Spare rows count as wrong ones, so that it
/// does not pay to list every guess.
pub(super) fn of(comparison: &Comparison, rows: &[usize], answers: &[usize]) -> f64 {
    let width = comparison.columns.len();
    // Rows that are completely right at either end match where they stand. Only the rest are searched.
    let is_right =
        |&(&row, &answer): &(&usize, &usize)| right_cells(comparison, row, answer) == width;
    let first = rows.iter().zip(answers).take_while(is_right).count();
    let from_the_end = rows[first..]
        .iter()
        .rev()
        .zip(answers[first..].iter().rev());
    let last = from_the_end.take_while(is_right).count();
    let [middle_rows, middle_answers] = [rows, answers].map(|all| &all[first..all.len() - last]);
    let right = (first + last) * width + most_right_cells(comparison, middle_rows, middle_answers);
    let cells = width * answers.len().max(rows.len());
    // Rounded down, so that only a right table gets 1.
    (10_000 * right / cells.max(1)) as f64 / 10_000.0
}

fn most_right_cells(comparison: &Comparison, rows: &[usize], answers: &[usize]) -> usize {
    let reach = MOST_SHIFT + rows.len().abs_diff(answers.len()).min(MOST_DIFFERENCE);
    // The most right cells of the rows so far, for each number of the key's first rows.
    let mut most = vec![0; answers.len() + 1];
    for (place, &row) in rows.iter().enumerate().take(answers.len() + reach) {
        let before = most.clone();
        for (index, &answer) in answers.iter().enumerate() {
            let is_near = place.abs_diff(index) <= reach;
            let right = if is_near {
                right_cells(comparison, row, answer)
            } else {
                0
            };
            most[index + 1] = (before[index] + right)
                .max(before[index + 1])
                .max(most[index]);
        }
    }
    most[answers.len()]
}

/// A cell that is rightly empty counts only beside one that is rightly filled.
fn right_cells(comparison: &Comparison, row: usize, answer: usize) -> usize {
    let right = comparison
        .columns
        .iter()
        .filter(|&&column| comparison.is_right(row, answer, column));
    let are_empty: Vec<bool> = right
        .map(|column| comparison.key.is_empty(answer, column.in_key))
        .collect();
    if are_empty.contains(&false) {
        are_empty.len()
    } else {
        0
    }
}
