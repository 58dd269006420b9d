//! Questions about one node: its numbers, its history, and why it is not next.

use egui::{Align2, Pos2, Rect, Ui, vec2};

use crate::kit::layout::cut_top;
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::widgets::{self, Button};
use crate::kit::words::grouped;
use crate::labs::search::map::Map;
use crate::labs::search::narration::{number, why_it_wins_the_tie};
use crate::search::{Cost, Node, OpenNode, Search, Status, Step, Ties, Verdict};

fn values(map: &Map, search: &Search, node: Node) -> String {
    let OpenNode { f, h, .. } = search.entry(map, node);
    match search.status(node) {
        _ if map.is_wall(node) => "a wall".into(),
        Status::Unseen if !search.strategy().algorithm.is_best_first() => "not visited".into(),
        _ if !search.strategy().algorithm.is_best_first() => {
            format!("its route costs {}", number(search.g(node)))
        }
        Status::Unseen => format!("h = {}, not reached", number(h)),
        _ => format!(
            "g = {}, h = {}, f = {}",
            number(search.g(node)),
            number(h),
            number(f)
        ),
    }
}

pub(super) fn tooltip(pen: &Pen, pointer: Pos2, map: &Map, search: &Search, node: Node) {
    let parent = search.parent(node).map_or(String::new(), |parent| {
        format!(", from {}", map.name(parent))
    });
    let text = format!("{}{parent}\n{}", map.name(node), values(map, search, node));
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
            Some(order) if strategy.reopen => format!(
                "It was closed by expansion {}. Only a cheaper route would reopen it.",
                grouped(order as u64)
            ),
            None if !strategy.algorithm.is_best_first() => {
                "It is visited as soon as it is the next new neighbour of the node in hand.".into()
            }
            Some(order) => format!(
                "It was closed by expansion {}, and is never opened again.",
                grouped(order as u64)
            ),
            None => "It cannot be next, since it is not on the open list.".into(),
        };
    };
    let (own, rival, place) = (list[rank], map.name(best.node), grouped(rank as u64 + 1));
    if search.cost().is_some() {
        "The goal was taken first, so it stays open and is never expanded.".into()
    } else if rank == 0 {
        "It is first on the open list.".into()
    } else if best.f < own.f {
        format!(
            "It is number {place} in line: {rival} has a lower f, {}.",
            number(best.f)
        )
    } else if strategy.ties != Ties::H {
        format!(
            "It ties with {rival} {}",
            why_it_wins_the_tie(map, strategy.ties, *best, own)
        )
    } else if best.h < own.h {
        format!(
            "It ties with {rival} on f, and loses on h: {} against {}.",
            number(own.h),
            number(best.h)
        )
    } else {
        format!("It ties with {rival} on both f and h, and loses by its higher index.")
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
        let what = match step {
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
        let label = format!(
            "Step {}: {what}, with g = {}",
            grouped(number_of_step),
            number(g)
        );
        let row = cut_top(&mut rest, pitch).shrink2(vec2(0.0, 1.5));
        clicked = clicked.or(Button::new(&label)
            .show(ui, row)
            .clicked()
            .then_some(number_of_step));
    }
    clicked
}
