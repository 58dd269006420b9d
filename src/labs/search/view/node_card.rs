//! Questions about one node: its numbers, its history, and why it is not next.

use egui::{Align2, Pos2, Rect, Ui, vec2};

use crate::kit::layout::cut_top;
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::widgets::{self, Button};
use crate::labs::search::map::Map;
use crate::labs::search::narration::{number, number_beside, of_tie};
use crate::language::{phrase, t};
use crate::search::{Cost, Node, OpenNode, Search, Status, Step, Ties, Verdict};

fn values(map: &Map, search: &Search, node: Node) -> String {
    let OpenNode { f, h, .. } = search.entry(map, node);
    match search.status(node) {
        _ if map.is_wall(node) => t!("search-node-wall").into(),
        Status::Unseen if !search.strategy().algorithm.is_best_first() => {
            t!("search-node-unvisited").into()
        }
        _ if !search.strategy().algorithm.is_best_first() => {
            t!("search-node-route", g = number(search.g(node)))
        }
        Status::Unseen => t!("search-node-unreached", h = number(h)),
        _ => format!(
            "g = {}, h = {}, f = {}",
            number(search.g(node)),
            number(h),
            number(f)
        ),
    }
}

pub(super) fn tooltip(pen: &Pen, pointer: Pos2, map: &Map, search: &Search, node: Node) {
    let name = match search.parent(node) {
        Some(parent) => t!(
            "search-node-from",
            node = map.name(node),
            parent = map.name(parent)
        ),
        None => map.name(node),
    };
    let text = format!("{name}\n{}", values(map, search, node));
    let galley = pen.layout_no_wrap(text, plain(17.0), pen.colours.text);
    let (size, room) = (galley.size() + vec2(20.0, 14.0), pen.clip_rect());
    let y = if pointer.y + 30.0 + size.y < room.bottom() {
        pointer.y + 30.0
    } else {
        pointer.y - 30.0 - size.y
    };
    let card = Rect::from_min_size(
        Pos2::new((pointer.x + 14.0).min(room.right() - size.x), y),
        size,
    );
    pen.rect_filled(card, CORNER, pen.colours.card);
    pen.outline(card, CORNER, 1.0, pen.colours.dim);
    pen.galley(card.min + vec2(10.0, 7.0), galley, pen.colours.text);
}

fn why_not_next(map: &Map, search: &Search, node: Node) -> String {
    let (list, strategy) = (search.open_list(map), search.strategy());
    let (Some(rank), Some(best)) = (
        list.iter().position(|entry| entry.node == node),
        list.first(),
    ) else {
        return match search.order(node) {
            Some(order) if strategy.reopen => t!("search-node-may-reopen", order),
            None if !strategy.algorithm.is_best_first() => t!("search-node-awaits-visit").into(),
            Some(order) => t!("search-node-closed", order),
            None => t!("search-node-not-open").into(),
        };
    };
    let (own, rival, place) = (list[rank], map.name(best.node), rank + 1);
    if search.cost().is_some() {
        t!("search-node-left-open").into()
    } else if rank == 0 {
        t!("search-node-first").into()
    } else if best.f < own.f {
        t!(
            "search-node-in-line",
            place,
            rival,
            f = number_beside(best.f, own.f)
        )
    } else if strategy.tie_rule() != Ties::H || best.h == own.h {
        of_tie(phrase!("search-tie-of-chosen"), map, search, [*best, own])
    } else {
        t!(
            "search-node-loses-on-h",
            rival,
            h = number_beside(own.h, best.h),
            rival_h = number_beside(best.h, own.h)
        )
    }
}

/// Returns the step of a history entry that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    map: &Map,
    search: &Search,
    history: &[(u64, Step, Cost)],
    node: Node,
) -> Option<u64> {
    let pen = Pen::new(ui).within(area);
    let mut rest = area.shrink2(vec2(10.0, 6.0));
    let heading = format!("{}: {}", map.name(node), values(map, search, node));
    pen.line_in(
        cut_top(&mut rest, 24.0),
        Align2::LEFT_CENTER,
        &heading,
        bold(16.0),
        pen.colours.text,
    );
    let (reason, slot) = (why_not_next(map, search, node), cut_top(&mut rest, 44.0));
    pen.galley(
        slot.min,
        pen.fitted(&reason, plain(16.0), 13.0, slot.size(), pen.colours.dim),
        pen.colours.dim,
    );
    widgets::announce(ui, slot, "why not next", || reason.clone());

    let pitch = crate::kit::touch::reach(ui, 25.0) + 3.0;
    let room = ((rest.height() / pitch) as usize).max(2);

    // If they do not all fit, the first and the last few are kept.
    let shown = history
        .iter()
        .enumerate()
        .filter(|&(index, _)| index == 0 || index + room > history.len());
    let mut clicked = None;
    for (_, &(number_of_step, step, g)) in shown {
        let event = match step {
            Step::Expand { .. } => "expanded",
            Step::Neighbour {
                verdict: Verdict::Improved { .. },
                ..
            } => "improved",
            Step::Neighbour {
                verdict: Verdict::Reopened { .. },
                ..
            } => "reopened",
            _ => "opened",
        };
        let label = t!(
            "search-go-to-step",
            step = number_of_step,
            event,
            g = number(g)
        );
        let row = cut_top(&mut rest, pitch).shrink2(vec2(0.0, 1.5));
        clicked = clicked.or(Button::new(&label)
            .show(ui, row)
            .clicked()
            .then_some(number_of_step));
    }
    clicked
}
