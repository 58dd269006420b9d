//! Each whole search on show, whatever step it is at.

use egui::{Align2, Rect, Ui, vec2};

use crate::formats::{Sheet, row};
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::{self, Columns, Table};
use crate::kit::words::compact;
use crate::lab::{Tab, TabLabel};
use crate::labs::search::narration::{number, title};
use crate::labs::search::race::Race;
use crate::labs::search::view::SearchView;
use crate::language::{phrase, t};

pub(super) struct Comparison;

impl Tab<SearchView<'_>> for Comparison {
    fn label(&self) -> TabLabel {
        TabLabel::new("table", phrase!("meteors-table")).looking_ahead()
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        draw(ui, area, &view.panes.race);
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        Some(rows(&view.panes.race))
    }
}

fn headings() -> [&'static str; 3] {
    [
        t!("search-count-cost"),
        t!("search-count-expanded"),
        t!("search-count-most-open"),
    ]
}

fn rows(race: &Race) -> Sheet {
    let rows = race.runners.iter().filter_map(|runner| {
        let found = runner.findings.finished()?;
        if found.has_given_up {
            let limit = t!("meteors-table-cut-short");
            return Some(row![title(runner.strategy), limit, limit, limit]);
        }
        if found.is_endless {
            let endless = t!("search-count-endless");
            return Some(row![title(runner.strategy), endless, endless, endless]);
        }
        Some(row![
            title(runner.strategy),
            found.cost.map(f64::from),
            found.expanded as u64,
            found.largest_open as u64
        ])
    });
    Sheet::new(&["search"], &headings(), rows)
}

fn draw(ui: &Ui, area: Rect, race: &Race) {
    let pen = Pen::new(ui).within(area);
    let (mut rest, colours) = (area.shrink2(vec2(10.0, 6.0)), pen.colours);
    let size = if rest.width() > 420.0 { 19.0 } else { 15.0 };
    let scans = race
        .runners
        .iter()
        .filter_map(|runner| runner.findings.finished())
        .find(|found| found.scanned > 0);
    let remark = scans.map_or(t!("search-table-orange").into(), |found| {
        t!("search-table-scanned", cells = compact(found.scanned))
    });
    pen.line_in(
        cut_bottom(&mut rest, 20.0),
        Align2::LEFT_CENTER,
        &remark,
        plain(14.0),
        colours.dim,
    );

    let (height, headings) = ((rest.height() / 5.0).min(48.0), headings());
    let widest = ["100.00", headings[1], headings[2]];
    let count = if rest.width() < 270.0 { 2 } else { 3 };
    let mut table = Table {
        rest,
        inset: 0.0,
        name_width: size * 7.0,
        columns: Columns::Fitting(&widest[..count]),
    };
    let row = table.row(ui, height);
    widgets::announce(ui, row.area, "headings", || headings.join(", "));
    row.headings(&pen, &headings, plain(size - 2.0));
    for (index, runner) in race.runners.iter().enumerate() {
        let found = runner.findings.finished();
        let cells = found.map_or(["…"; 3].map(String::from), |found| {
            [
                match found.cost {
                    Some(cost) => number(cost),
                    None if found.has_given_up => t!("meteors-table-cut-short").into(),
                    None if found.is_endless => t!("search-count-endless").into(),
                    None => t!("search-count-no-cost").into(),
                },
                compact(found.expanded as u64),
                compact(found.largest_open as u64),
            ]
        });
        let costs = found
            .and_then(|found| found.cost)
            .zip(race.best().and_then(|best| best.cost));
        let ink = if costs.is_some_and(|(own, best)| own.is_clearly_above(best)) {
            colours.trouble
        } else {
            colours.text
        };
        let (row, name) = (table.row(ui, height), title(runner.strategy));
        widgets::announce(ui, row.area, ("table", index), || {
            format!("{name}: {}", cells.join(", "))
        });
        row.name(&pen, &name, bold(size));
        let inked = cells.into_iter().zip([ink, colours.text, colours.text]);
        row.values(&pen, inked.map(|(text, ink)| (text, plain(size), ink)));
    }
}
