//! The narration, the pseudocode and the counters.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::ui::lab::{Code, Counter, Narration};
use crate::ui::layout::{columns, cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::paint::Pen;
use crate::ui::theme::{CORNER, bold, monospace, plain};
use crate::ui::words::{short, unbroken};

const TITLE_HEIGHT: f32 = 22.0;
const CODE_PADDING: f32 = 5.0;

/// Tells screen readers, and tests, what a painted area says.
pub(crate) fn announce(
    ui: &Ui,
    area: Rect,
    key: impl std::hash::Hash + std::fmt::Debug,
    text: impl Fn() -> String,
) {
    let response = ui.interact(area, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}

pub(crate) fn narration(ui: &Ui, area: Rect, narration: &Narration) {
    let Narration { headline, detail } = narration;
    announce(ui, area, "narration", || format!("{headline} {detail}"));
    let (headline, detail) = (&unbroken(headline), &unbroken(detail));
    let pen = Pen::new(ui);
    pen.rect_filled(area, CORNER, pen.colours.card);

    let inside = area.shrink2(vec2(16.0, 6.0));
    let top_room = vec2(inside.width(), inside.height() * 0.48);
    let top = pen.fitted(headline, bold(22.0), 16.0, top_room, pen.colours.text);
    let rest = inside.size() - vec2(0.0, top.size().y + 3.0);
    let bottom = pen.fitted(detail, plain(18.0), 14.0, rest, pen.colours.dim);
    // The headline stays put as the detail goes from one line to two.
    let origin = inside.min + vec2(0.0, ((rest.y - bottom.size().y) / 2.0).min(1.0));
    pen.galley(
        origin + vec2(0.0, top.size().y + 3.0),
        bottom,
        pen.colours.dim,
    );
    pen.galley(origin, top, pen.colours.text);
}

/// The height that leaves enough of `room` for the counters and the plot.
pub(crate) fn pseudocode_height(code: &Code, room: f32) -> f32 {
    let rows = code.rows.len() as f32;
    let row_height = ((room - 340.0) / rows).clamp(16.0, 24.0).floor();
    TITLE_HEIGHT + 2.0 * CODE_PADDING + rows * row_height
}

pub(crate) fn pseudocode(ui: &Ui, mut area: Rect, code: &Code) {
    let pen = Pen::new(ui);
    let colours = pen.colours;
    let title = cut_top(&mut area, TITLE_HEIGHT);
    pen.line_in(
        title,
        Align2::LEFT_TOP,
        &code.title.to_uppercase(),
        bold(13.0),
        colours.dim,
    );
    pen.rect_filled(area, CORNER, colours.stage);

    let mut rest = area.shrink2(vec2(0.0, CODE_PADDING));
    let row_height = rest.height() / code.rows.len() as f32;
    let font = monospace(
        (row_height - 2.0)
            .min(if area.width() < 330.0 { 15.0 } else { 16.0 })
            .round(),
    );
    for line in &code.rows {
        let mut row = cut_top(&mut rest, row_height);
        let ink = if line.lit { colours.text } else { colours.dim };
        if line.lit {
            announce(ui, row, "lit line", || {
                format!("Current line: {}", line.text.trim())
            });
            pen.rect_filled(row, 0.0, colours.wash(colours.focus));
            pen.rect_filled(row.with_max_x(row.left() + 4.0), 0.0, colours.focus);
        }
        cut_left(&mut row, 10.0);
        cut_right(&mut row, 8.0);
        pen.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            line.text,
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
}

pub(crate) fn counters(ui: &Ui, area: Rect, counters: &[Counter]) {
    let pen = Pen::new(ui);
    for (index, (tile, counter)) in columns(area, counters.len(), 6.0).zip(counters).enumerate() {
        announce(ui, tile, ("counter", index), || {
            format!("{}: {}", counter.label, counter.value)
        });
        pen.rect_filled(tile, CORNER, pen.colours.card);
        let mut number = tile.shrink2(vec2(3.0, 3.0));
        let label = cut_bottom(&mut number, 19.0);
        pen.line_in(
            number,
            Align2::CENTER_CENTER,
            &counter.value,
            bold(28.0),
            counter.colour,
        );
        pen.line_in(
            label,
            Align2::CENTER_CENTER,
            &counter.label,
            plain(14.0),
            pen.colours.dim,
        );
    }
}

/// A few words in place of a view that has nothing to show.
pub(crate) fn notice(ui: &Ui, area: Rect, text: &str) {
    let pen = Pen::new(ui);
    let room = area.shrink(18.0).size();
    let galley = pen.fitted(text, plain(16.0), 14.0, room, pen.colours.dim);
    pen.galley(area.center() - galley.size() / 2.0, galley, pen.colours.dim);
}
