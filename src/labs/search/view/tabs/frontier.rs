//! The table that students write: a row for each expansion, with the whole frontier after it.

use egui::text::LayoutJob;
use egui::{Align2, Rect, Stroke, TextFormat, Ui, vec2};

use crate::formats::{Sheet, row};
use crate::kit::layout::{cut_left, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets;
use crate::lab::{Audience, PanelContext, Tab, TabLabel};
use crate::labs::search::frontier::Frontier;
use crate::labs::search::map::Map;
use crate::labs::search::runner::Runner;
use crate::labs::search::view::SearchView;
use crate::language::{phrase, t};
use crate::search::{Algorithm, Rank, Ties};

const MOST_ROWS_IN_A_SHEET: usize = 1000;

fn expansions_by(runner: &Runner, step: u64) -> usize {
    runner
        .recording
        .outline()
        .events
        .partition_point(|&at| at <= step)
}

pub(super) struct FrontierTable;

impl Tab<SearchView<'_>> for FrontierTable {
    fn label(&self) -> TabLabel {
        TabLabel::new("frontier", phrase!("search-frontier-by-expansion"))
    }

    fn show(&mut self, view: &mut SearchView, ui: &mut Ui, area: Rect) {
        draw(
            ui,
            area,
            &view.model.query().map,
            view.panes.race.lead(),
            &view.context,
        );
    }

    fn sheet(&mut self, view: &mut SearchView) -> Option<Sheet> {
        Some(rows(
            &view.model.query().map,
            view.panes.race.lead(),
            view.context.playback.step,
        ))
    }
}

fn rows(map: &Map, runner: &mut Runner, step: u64) -> Sheet {
    let count = expansions_by(runner, step);
    let line = |expansion: usize| {
        let (node, frontier) = runner.row(map, expansion, step)?;
        let entries: Vec<String> = frontier
            .entries(map)
            .into_iter()
            .map(|(_, words)| words)
            .collect();
        Some(row![
            expansion as u64 + 1,
            map.name(node),
            entries.join("; ")
        ])
    };
    let rows = (count.saturating_sub(MOST_ROWS_IN_A_SHEET)..count).filter_map(line);
    Sheet::new(&["expansion"], &["node", "frontier"], rows)
}

/// A path that is longer than a line would be broken anywhere, so it loses nodes from its middle.
fn shortened(path: &str, fits: impl Fn(&str) -> bool) -> String {
    let nodes = Vec::from_iter(path.split('→'));
    let mut words = path.to_owned();
    for kept in 2..nodes.len() {
        if !fits(&words) {
            words = format!("{}→…→{}", nodes[0], nodes[kept..].join("→"));
        }
    }
    words
}

/// The latest rows that fit.
fn draw(ui: &Ui, area: Rect, map: &Map, runner: &mut Runner, context: &PanelContext) {
    let (pen, step) = (Pen::new(ui).within(area), context.playback.step);
    let (colours, mut rest) = (pen.colours, area.shrink2(vec2(8.0, 4.0)));
    let is_short = runner.recording.outline().events.len() as f32 * 40.0 < rest.height();
    let size = match rest.width() {
        ..380.0 if is_short => 16.0,
        ..380.0 => 14.0,
        _ if is_short => 19.0,
        _ => 16.0,
    };
    let count = expansions_by(runner, step);
    let latest = (count.saturating_sub((rest.height() / size) as usize)..count).rev();
    let rows: Vec<_> = latest
        .filter_map(|index| Some((index, runner.row(map, index, step)?)))
        .collect();
    let label = |index: usize, node| format!("{}  {}", index + 1, map.name(node));
    let widths = rows
        .iter()
        .map(|(index, (node, _))| pen.measure(&label(*index, *node), bold(size)).x + 12.0);
    let name_width = widths.fold(size * 5.4, f32::max).min(rest.width() * 0.42);
    // Long names would leave the frontier a narrow column, so it runs on after them.
    let indent = if name_width > rest.width() * 0.3 {
        16.0
    } else {
        name_width
    };

    let is_guessing = context.audience == Audience::Guessing;
    let key = match runner.strategy.algorithm.rank() {
        Rank::GPlusH => Some("f"),
        Rank::G => Some("g"),
        Rank::H => Some("h"),
        Rank::Depth => None,
    };
    let is_a_queue =
        runner.strategy.algorithm == Algorithm::Bfs && runner.strategy.tie_rule() == Ties::FirstIn;
    let heading = match key {
        _ if is_a_queue && !is_guessing => t!("search-frontier-queue").into(),
        Some(key) if is_guessing => t!("search-frontier-with", key),
        Some(key) => t!("search-frontier-by", key),
        None => t!("search-frontier-stack").into(),
    };
    let mut headings = cut_top(&mut rest, size + 8.0);
    pen.line_in(
        cut_left(&mut headings, name_width),
        Align2::LEFT_CENTER,
        t!("search-frontier-expanded"),
        plain(size),
        colours.dim,
    );
    pen.line_in(
        headings,
        Align2::LEFT_CENTER,
        &heading,
        plain(size),
        colours.dim,
    );
    if count == 0 {
        return widgets::notice(ui, rest, t!("search-frontier-no-rows"));
    }

    let (mut shown, mut room) = (Vec::new(), rest.height());
    for (place, (index, (node, frontier))) in rows.iter().enumerate() {
        let mut entries = frontier.entries(map);
        if is_guessing && matches!(frontier, Frontier::Open(_) | Frontier::Paths(_)) {
            entries.sort();
        }
        let earlier = rows
            .get(place + 1)
            .map(|(_, (_, frontier))| frontier.entries(map));
        let mut job = LayoutJob::default();
        job.wrap.max_width = rest.width() - indent;
        let mut lead = name_width - indent;
        let width_of = |words: &str| pen.measure(&format!("{words}, "), bold(size)).x;
        let fitted = |(_, words): &(_, String)| {
            shortened(words, |words| width_of(words) <= rest.width() - indent)
        };
        // One that does not fit beside the name would be laid over it.
        if lead > 0.0
            && entries
                .first()
                .map_or(0.0, |first| width_of(&fitted(first)))
                > rest.width() - name_width
        {
            job.append("\n", 0.0, TextFormat::simple(plain(size), colours.text));
            lead = 0.0;
        }
        for (number, entry) in entries.iter().enumerate() {
            let is_new = earlier
                .as_ref()
                .map_or(*index == 0, |earlier| !earlier.contains(entry));
            let (font, ink) = if is_new {
                (bold(size), colours.sought)
            } else {
                (plain(size), colours.text)
            };
            let comma = if number + 1 < entries.len() { ", " } else { "" };
            job.append(
                &format!("{}{comma}", fitted(entry).replace(' ', "\u{a0}")),
                std::mem::take(&mut lead),
                TextFormat::simple(font, ink),
            );
        }
        if entries.is_empty() {
            job.append(
                t!("search-frontier-empty"),
                lead,
                TextFormat::simple(plain(size), colours.dim),
            );
        }
        let galley = pen.layout_job(job);
        room -= galley.size().y + 6.0;
        if room < 0.0 && !shown.is_empty() {
            break;
        }
        shown.push((*index, *node, galley));
    }
    for (index, node, galley) in shown.into_iter().rev() {
        let row = cut_top(&mut rest, galley.size().y + 6.0);
        pen.hline(row.x_range(), row.top(), Stroke::new(1.0, colours.rule));
        let ink = if index + 1 == count {
            colours.focus
        } else {
            colours.text
        };
        let slot = Rect::from_min_size(
            row.min + vec2(0.0, 3.0),
            vec2(name_width - 6.0, size * 1.25),
        );
        pen.line_in(slot, Align2::LEFT_TOP, &label(index, node), bold(size), ink);
        widgets::announce(ui, row, ("row", index), || {
            format!(
                "{}: {}",
                label(index, node),
                galley.text().replace('\u{a0}', " ")
            )
        });
        pen.galley(row.min + vec2(indent, 3.0), galley, colours.text);
    }
}
