//! The open list, in the order in which its nodes would be taken.

use egui::{Align2, Rect, Ui};

use super::marks::Look;
use crate::formats::{Sheet, row};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets::{Columns, Table};
use crate::kit::words::{grouped, short};
use crate::lab::Audience;
use crate::labs::search::map::Map;
use crate::labs::search::narration::{number, paths};
use crate::labs::search::steps::SearchMoment;
use crate::language::t;
use crate::search::{Cost, Node, OpenNode};

const ROW_HEIGHT: f32 = 21.0;
/// The right edge of each column, as a share of the width.
const COLUMNS: [f32; 5] = [0.11, 0.42, 0.61, 0.8, 0.99];
const COLUMNS_WITH_NAMES: [f32; 5] = [0.11, 0.51, 0.67, 0.83, 0.99];

/// Lights the row of the node that is `pointed` at, and returns that of the row under the pointer.
pub(crate) fn draw(
    ui: &Ui,
    area: Rect,
    map: &Map,
    moment: &SearchMoment,
    pointed: Option<Node>,
    audience: Audience,
) -> Option<Node> {
    if !moment.search.strategy().algorithm.is_best_first() {
        draw_stack(ui, area, map, moment);
        return None;
    }
    let pen = Pen::new(ui).within(area);
    let colours = pen.colours;
    let mut list = moment.search.open_list(map);
    let hides_order = audience == Audience::Guessing;
    let room = (((area.height() - 8.0) / ROW_HEIGHT) as usize).saturating_sub(1);
    let rows = if list.len() > room {
        room.saturating_sub(1)
    } else {
        list.len()
    };
    if hides_order {
        list[..rows].sort_by_key(|entry| entry.node);
    }
    let mut table = Table {
        rest: area.shrink(4.0),
        inset: 0.0,
        name_width: 0.0,
        columns: Columns::EndingAt(
            if map
                .as_graph()
                .is_some_and(|graph| !graph.labels().names.is_empty())
            {
                &COLUMNS_WITH_NAMES
            } else {
                &COLUMNS
            },
        ),
    };
    table.row(ui, ROW_HEIGHT).headings(
        &pen,
        &["", t!("search-open-node"), "g", "h", "f"],
        bold(15.0),
    );
    if list.is_empty() {
        pen.line_in(
            table.rest,
            Align2::CENTER_CENTER,
            t!("search-open-empty"),
            plain(16.0),
            colours.dim,
        );
    }

    let mut ranks: Vec<usize> = (0..rows).collect();
    // The node that the step is about takes the last row if it would not be shown.
    let neighbour = pointed.or(Look::new(moment).neighbour.filter(|_| !hides_order));
    let path = neighbour.and_then(|node| moment.search.path_to(node));
    let lit = list
        .iter()
        .position(|entry| Some(entry.node) == neighbour && entry.path == path);
    if let Some((lit, last)) = lit.zip(ranks.last_mut()) {
        *last = lit.max(*last);
    }

    let is_whole = |entry: &OpenNode| {
        [entry.g, entry.h]
            .iter()
            .all(|&cost| f64::from(cost) == f64::from(cost).round())
    };
    let are_whole = list.iter().take(rows).all(is_whole);
    let fixed = |cost: Cost| {
        if are_whole && f64::from(cost) < 1e5 {
            number(cost)
        } else {
            fixed(cost)
        }
    };
    let mut hovered = None;
    for rank in ranks {
        let row = table.row(ui, ROW_HEIGHT);
        let is_hovered = ui.rect_contains_pointer(row.area);
        hovered = hovered.or(is_hovered.then_some(list[rank].node));
        if Some(rank) == lit || is_hovered {
            pen.rect_filled(row.area, 4.0, colours.wash(colours.sought));
            pen.outline(row.area, 4.0, 1.5, colours.sought);
        }
        let entry @ OpenNode { f, g, h, .. } = list[rank];
        let name = match entry.path {
            Some(_) => map.path_in_words(
                &moment.search.nodes_of(entry.path),
                (area.width() / 70.0) as usize + 1,
            ),
            None => map.name(entry.node),
        };
        let order = match rank {
            _ if hides_order => "?".into(),
            0 => t!("search-open-best").into(),
            _ => (rank + 1).to_string(),
        };
        row.values(
            &pen,
            [
                (order, plain(14.0), colours.dim),
                (name, plain(16.0), colours.text),
                (fixed(g), plain(16.0), colours.text),
                (fixed(h), plain(16.0), colours.text),
                (fixed(f), bold(16.0), colours.text),
            ],
        );
    }
    if list.len() > rows && room > 0 {
        let more = t!("search-open-more", count = list.len() - rows);
        pen.line_in(
            table.rest,
            Align2::CENTER_CENTER,
            &more,
            plain(14.0),
            colours.dim,
        );
    }
    hovered
}

/// Depth-first search has no open list. The deepest visit is on top.
fn draw_stack(ui: &Ui, area: Rect, map: &Map, moment: &SearchMoment) {
    let (pen, search) = (Pen::new(ui).within(area), &moment.search);
    let mut table = Table {
        rest: area.shrink(4.0),
        inset: 0.0,
        name_width: 0.0,
        columns: Columns::EndingAt(&[0.2, 0.7, 0.99]),
    };
    let headings = [
        t!("search-open-depth"),
        t!("search-count-stack"),
        t!("search-count-cost"),
    ];
    table
        .row(ui, ROW_HEIGHT)
        .headings(&pen, &headings, bold(15.0));
    let size = if area.height() > 340.0 { 21.0 } else { 16.0 };
    let height = size * ROW_HEIGHT / 16.0;
    let room = (table.rest.height() / height) as usize;
    for (depth, node) in search.stack().enumerate().rev().take(room) {
        let texts = [
            grouped(depth as u64),
            map.name(node),
            number(search.g_at_depth(depth)),
        ];
        table.row(ui, height).values(
            &pen,
            texts.map(|text| (text, plain(size), pen.colours.text)),
        );
    }
}

pub(crate) fn sheet(map: &Map, moment: &SearchMoment, audience: Audience) -> Sheet {
    if !moment.search.strategy().algorithm.is_best_first() {
        let line = |(depth, node): (usize, Node)| {
            row![
                depth as u64,
                map.name(node),
                f64::from(moment.search.g_at_depth(depth))
            ]
        };
        return Sheet::new(
            &["depth"],
            &["node", "cost"],
            moment.search.stack().enumerate().map(line),
        );
    }
    let mut list = moment.search.open_list(map);
    if audience == Audience::Guessing {
        list.sort_by_key(|entry| entry.node);
    }
    let values = |&entry @ OpenNode { f, g, h, .. }: &OpenNode| {
        row![
            paths::name_of(map, &moment.search, entry),
            f64::from(g),
            f64::from(h),
            f64::from(f)
        ]
    };
    Sheet::new(&["node"], &["g", "h", "f"], list.iter().map(values))
}

/// With the same number of decimals down a column, as far as the width allows.
fn fixed(cost: Cost) -> String {
    match f64::from(cost) {
        cost @ ..100.0 => format!("{cost:.2}"),
        cost @ ..10_000.0 => format!("{cost:.1}"),
        cost => short(cost),
    }
}
