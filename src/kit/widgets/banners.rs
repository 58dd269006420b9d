//! Strips that report on long work, and on what went wrong.

use super::announcements::{announce, proclaim};
use super::button::Button;
use crate::kit::layout::{child, cut_left, cut_right};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, plain};
use crate::kit::touch;
use crate::kit::words::with_quotes;
use crate::language::t;
use egui::{Align2, Rect, Ui, vec2};

/// A named progress bar with one button. Returns whether that was clicked.
pub(crate) fn progress(ui: &mut Ui, area: Rect, name: &str, share: f32, button: &str) -> bool {
    let pen = Pen::new(ui);
    let mut rest = area.shrink2(vec2(6.0, 3.0));
    let button_area = cut_right(&mut rest, 72.0);
    let name_width = pen.measure(name, plain(15.0)).x + 6.0;
    pen.line_in(
        cut_left(&mut rest, name_width),
        Align2::RIGHT_CENTER,
        name,
        plain(15.0),
        pen.colours.text,
    );
    announce(ui, rest, ("progress", name), || {
        format!("{name}: {:.0}%", share * 100.0)
    });

    let bar = Rect::from_center_size(rest.center(), vec2((rest.width() - 20.0).max(0.0), 8.0));
    pen.rect_filled(bar, 4.0, pen.colours.rule);
    pen.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share),
        4.0,
        pen.colours.sought,
    );
    Button::new(button)
        .show(ui, touch::grown(ui, button_area))
        .clicked()
}

/// A message across the top of `area`. Returns whether it was dismissed.
pub(crate) fn alert(ui: &mut Ui, area: Rect, message: &str, is_bad: bool) -> bool {
    let message = &with_quotes(message);
    let pen = Pen::new(ui);
    let words = pen.fitted(
        message,
        plain(17.0),
        14.0,
        vec2(area.width() - 124.0, 160.0),
        pen.colours.text,
    );
    let card = Rect::from_min_size(area.min, vec2(area.width(), words.size().y + 44.0)).shrink(8.0);
    pen.rect_filled(card, CORNER, pen.colours.card);
    pen.outline(
        card,
        CORNER,
        2.0,
        if is_bad {
            pen.colours.trouble
        } else {
            pen.colours.good
        },
    );
    pen.galley(card.min + vec2(14.0, 14.0), words, pen.colours.text);
    proclaim(&child(ui, "alert", card), card, message.to_owned());
    let button = Rect::from_center_size(card.right_center() - vec2(44.0, 0.0), vec2(64.0, 32.0));
    Button::new(t!("widget-ok"))
        .primary()
        .show(ui, touch::grown(ui, button))
        .clicked()
}

/// One line along the bottom of `area`.
pub(crate) fn warning(ui: &Ui, area: Rect, message: &str) {
    let (pen, strip) = (Pen::new(ui), area.with_min_y(area.bottom() - 32.0));
    pen.rect_filled(strip, CORNER, pen.colours.card);
    pen.words_in(
        strip.shrink2(vec2(4.0, 0.0)),
        message,
        16.0,
        pen.colours.focus,
    );
    announce(ui, strip, "warning", || message.to_owned());
}
