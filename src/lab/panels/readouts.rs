//! The narration, the pseudocode and the counters.

use crate::kit::layout::{columns, cut_bottom, cut_left, cut_right, cut_top, rows};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, monospace, plain};
use crate::kit::widgets::{announce, focus_ring, proclaim};
use crate::kit::words::{capitals, short, unbroken};
use crate::kit::{help, touch};
use crate::lab::readout::{Code, Counter, Narration};
use crate::lab::term::Term;
use crate::language::t;
use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

const TITLE_HEIGHT: f32 = 22.0;

const CODE_PADDING: f32 = 5.0;

pub(crate) fn narration(ui: &Ui, area: Rect, narration: &Narration) {
    speak(ui, area, narration);
    let Narration { headline, detail } = narration;
    let (headline, detail) = (&unbroken(headline), &unbroken(detail));
    let pen = Pen::new(ui);
    pen.rect_filled(area, CORNER, pen.colours.card);

    let (margin, [large, small]) = if touch::is_phone(ui) {
        (10.0, [18.0, 16.0])
    } else {
        (16.0, [22.0, 18.0])
    };
    let inside = area.shrink2(vec2(margin, 6.0));
    let top_room = vec2(inside.width(), inside.height() * 0.48);
    let fitted =
        |smallest: f32, room| pen.fitted(headline, bold(large), smallest, room, pen.colours.text);
    let top = Some(fitted(small - 2.0, top_room))
        .filter(|top| !top.elided)
        .unwrap_or_else(|| fitted(small - 4.0, vec2(inside.width(), inside.height() * 0.6)));
    let rest = inside.size() - vec2(0.0, top.size().y + 3.0);
    let bottom = pen.fitted(detail, plain(small), small - 4.0, rest, pen.colours.dim);
    // The headline stays put as the detail goes from one line to two.
    let origin = inside.min + vec2(0.0, ((rest.y - bottom.size().y) / 2.0).min(1.0));
    pen.galley(
        origin + vec2(0.0, top.size().y + 3.0),
        bottom,
        pen.colours.dim,
    );
    pen.galley(origin, top, pen.colours.text);
}

/// For screen readers alone.
pub(crate) fn speak(ui: &Ui, area: Rect, Narration { headline, detail }: &Narration) {
    proclaim(ui, area, format!("{headline} {detail}"));
}

/// The height that comes nearest to fitting in `room`.
pub(crate) fn pseudocode_height(code: &Code, room: f32) -> f32 {
    let rows = code.rows.len() as f32;
    let row_height = ((room - TITLE_HEIGHT - 2.0 * CODE_PADDING) / rows)
        .clamp(16.0, 24.0)
        .floor();
    TITLE_HEIGHT + 2.0 * CODE_PADDING + rows * row_height
}

/// Returns where the lit line is.
pub(crate) fn pseudocode(ui: &Ui, mut area: Rect, code: &Code) -> Option<Rect> {
    let mut lit = None;
    let pen = Pen::new(ui);
    let colours = pen.colours;
    let title = cut_top(&mut area, TITLE_HEIGHT);
    pen.line_in(
        title,
        Align2::LEFT_TOP,
        &capitals(&code.title),
        bold(13.0),
        colours.dim,
    );
    pen.rect_filled(area, CORNER, colours.stage);

    let mut rest = area.shrink2(vec2(0.0, CODE_PADDING));
    let row_height = rest.height() / code.rows.len() as f32;
    let font = monospace(
        (row_height - 2.0)
            .min(((area.width() - 62.0) / 17.0).clamp(12.0, 16.0).floor())
            .round(),
    );
    for line in &code.rows {
        let mut row = cut_top(&mut rest, row_height);
        let ink = if line.lit { colours.text } else { colours.dim };
        if line.lit {
            lit = Some(row);
            announce(ui, row, "lit line", || {
                t!("widget-current-line", line = line.text.trim())
            });
            pen.rect_filled(row, 0.0, colours.wash(colours.focus));
            pen.rect_filled(row.with_max_x(row.left() + 4.0), 0.0, colours.focus);
        }
        cut_left(&mut row, 10.0);
        cut_right(&mut row, 8.0);
        pen.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            &line.text,
            font.clone(),
            ink,
        );
        let count = match line.count {
            0 => continue,
            count @ ..10_000 => count.to_string(),
            count => short(count as f64),
        };
        pen.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            count + "×",
            plain(14.0),
            ink,
        );
    }
    lit
}

/// Side by side, or in a tall area, one above the other.
pub(crate) fn counter_tiles(area: Rect, count: usize) -> Vec<Rect> {
    if area.width() > area.height() {
        return columns(area, count, 6.0).collect();
    }
    rows(area, count, 6.0).collect()
}

pub(crate) fn counters(ui: &Ui, area: Rect, counters: &[Counter]) {
    let (pen, tiles) = (Pen::new(ui), counter_tiles(area, counters.len()));
    let scale = (area.height() / 64.0).clamp(1.0, 1.3);
    for (index, (tile, counter)) in tiles.into_iter().zip(counters).enumerate() {
        let response = ui.interact(
            tile,
            ui.scope_id().with(("counter", index)),
            Sense::focusable_noninteractive(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                format!("{}: {}", counter.label, counter.value),
            )
        });
        help::explain(&response, of_counter(counter.term), None);
        pen.rect_filled(tile, CORNER, pen.colours.card);
        focus_ring(ui, &response);
        let mut number =
            Rect::from_center_size(tile.center(), vec2(tile.width() - 6.0, 52.0 * scale));
        let label = cut_bottom(&mut number, 19.0 * scale);
        pen.line_in(
            number,
            Align2::CENTER_CENTER,
            &counter.value,
            bold((28.0_f32 * scale).round()),
            counter.colour,
        );
        pen.line_in(
            label,
            Align2::CENTER_CENTER,
            &counter.label,
            plain((14.0_f32 * scale).round()),
            pen.colours.dim,
        );
    }
}

pub(crate) fn of_counter(term: Term) -> Option<&'static str> {
    Some(match term {
        Term::Comparisons => t!("counter-comparisons"),
        Term::Checks => t!("counter-checks"),
        Term::Tests => t!("counter-tests"),
        Term::Yours => t!("counter-yours"),
        Term::Ours => t!("counter-ours"),
        Term::Hits => t!("counter-hits"),
        Term::BruteForce => t!("counter-brute-force"),
        Term::LookUps => t!("counter-look-ups"),
        Term::Missed => t!("counter-missed"),
        Term::Open => t!("counter-open"),
        Term::Expanded => t!("counter-expanded"),
        Term::Scanned => t!("counter-scanned"),
        Term::Cost => t!("counter-cost"),
        Term::Reversals => t!("counter-reversals"),
        Term::Searches => t!("counter-searches"),
        Term::Walked => t!("counter-walked"),
        Term::Forced => t!("counter-forced"),
        _ => return None,
    })
}
