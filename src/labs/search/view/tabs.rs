//! The views that share the search lab's tabbed slot.

use egui::{Align2, Rect, Ui, vec2};

use super::{SearchLab, frontier_table, node_card, open_table, tree};
use crate::formats::{Sheet, row};
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{DARK, Palette, bold, plain};
use crate::kit::widgets::{self, Axis, Chart, Columns, Series, Table};
use crate::kit::words::compact;
use crate::lab::{PanelContext, PanelOutput, Tab};
use crate::labs::search::findings::Findings;
use crate::labs::search::model::SearchModel;
use crate::labs::search::narration::{number, title};
use crate::labs::search::race::{Race, WEIGHTS};
use crate::labs::search::runner::Runner;
use crate::language::{phrase, t};
use crate::replay::Command;

/// A grid's frontier and tree are too large to read, so it has only the first few.
pub(super) const FOR_A_GRID: usize = 5;
pub(super) const ALL: [Tab; 7] = [
    Tab::new("open", phrase!("search-tab-open")),
    Tab::looking_ahead("node", phrase!("search-tab-node")),
    Tab::looking_ahead("progress", phrase!("search-plot")),
    Tab::looking_ahead("table", phrase!("meteors-table")),
    Tab::looking_ahead("weight", phrase!("search-weight")),
    Tab::new("frontier", phrase!("search-frontier-by-expansion")),
    Tab::new("tree", phrase!("search-search-tree")),
];

impl SearchLab {
    pub(super) fn show_tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let (step, map, colours) = (
            context.playback.step,
            self.model.race.query.map.clone(),
            Palette::of(ui),
        );
        let was_pointed = self.pointed_in_table.take();
        match (ALL[tab].key, self.model.chosen) {
            ("open", _) => {
                let moment = self.model.race.lead().recording.moment(step);
                self.pointed_in_table =
                    open_table::draw(ui, area, &map, moment, self.pointed, context.audience);
            }
            ("node", None) => widgets::notice(ui, area, t!("search-node-unchosen")),
            ("node", Some(node)) => {
                self.model.race.watch(node);
                let lead = self.model.race.lead();
                let history = lead.history().to_vec();
                let search = &lead.recording.moment(step).search;
                output.commands.extend(
                    node_card::show(ui, area, &map, search, &history, node).map(Command::SeekStep),
                );
            }
            ("progress", _) => {
                let clicked = progress(self.model.race.lead(), step, colours).show(
                    ui,
                    area,
                    output.plot(context),
                );
                output
                    .commands
                    .extend(clicked.map(|step| Command::SeekStep(step.round().max(1.0) as u64)));
            }
            ("frontier", _) => {
                frontier_table::show(ui, area, &map, self.model.race.lead(), context)
            }
            ("tree", _) => tree::show(ui, area, &map, self.model.race.lead(), context),
            ("table", _) => table(ui, area, &self.model.race),
            ("weight", _) => {
                by_weight(&self.model, colours).show(ui, area, output.plot(context));
            }
            (key, _) => unreachable!("the tab {key} has no view"),
        }
        if self.pointed_in_table != was_pointed {
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn sheet_of_tab(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        let (step, map) = (context.playback.step, self.model.race.query.map.clone());
        match ALL[tab].key {
            "open" => Some(open_table::sheet(
                &map,
                self.model.race.lead().recording.moment(step),
                context.audience,
            )),
            "progress" => Some(progress(self.model.race.lead(), step, &DARK).sheet()),
            "frontier" => Some(frontier_table::sheet(&map, self.model.race.lead(), step)),
            "table" => Some(table_sheet(&self.model.race)),
            "weight" => Some(by_weight(&self.model, &DARK).sheet()),
            _ => None,
        }
    }
}

fn progress(runner: &Runner, step: u64, colours: &Palette) -> Chart {
    let (findings, search) = (&runner.findings, title(runner.strategy));
    let line = |column: usize| {
        findings
            .samples
            .iter()
            .map(|sample| [sample[0], sample[column]])
            .collect()
    };
    let last_step = findings.samples.last().map_or(1.0, |sample| sample[0]);
    Chart::new(
        Axis::between(t!("search-axis-step"), 0.0, last_step),
        Axis::from_zero(t!("search-axis-nodes", search)),
        step as f64,
    )
    .with([
        Series::new(t!("search-count-expanded"), colours.text, line(1)),
        Series::new(t!("search-count-open"), colours.sought, line(2)),
    ])
}

fn by_weight(model: &SearchModel, colours: &Palette) -> Chart {
    let (race, weight) = (&model.race, model.strategy.weight);
    let line = |value: fn(&Findings) -> Option<f64>| {
        let runs = WEIGHTS.iter().zip(&race.by_weight);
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

fn headings() -> [&'static str; 3] {
    [
        t!("search-count-cost"),
        t!("search-count-expanded"),
        t!("search-count-most-open"),
    ]
}

fn table_sheet(race: &Race) -> Sheet {
    let rows = race.runners.iter().filter_map(|runner| {
        let found = runner.findings.finished()?;
        if found.has_given_up {
            let limit = t!("meteors-table-cut-short");
            return Some(row![title(runner.strategy), limit, limit, limit]);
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

/// Each whole search, whatever step is on show.
fn table(ui: &Ui, area: Rect, race: &Race) {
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
    let mut table = Table {
        rest,
        inset: 0.0,
        name_width: size * 7.0,
        columns: Columns::Fitting(&["100.00", headings[1], headings[2]]),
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
