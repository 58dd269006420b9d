//! The narration, the pseudocode and the counters.

use egui::accesskit::Live;
use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::focus_ring;
use crate::ui::lab::{Code, Counter, Narration};
use crate::ui::layout::{columns, cut_bottom, cut_left, cut_right, cut_top, rows};
use crate::ui::paint::Pen;
use crate::ui::theme::{CORNER, bold, monospace, plain};
use crate::ui::words::{short, unbroken};
use crate::ui::{help, touch};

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

/// The sentence of the moment, which screen readers speak whenever it changes.
pub(crate) fn proclaim(ui: &Ui, area: Rect, text: String) {
    announce(ui, area, "narration", || text.clone());
    let id = ui.scope_id().with("narration");
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_live(Live::Polite));
    ui.data_mut(|data| data.insert_temp(Id::unique("proclaimed"), text));
}

/// For a host that has to tell screen readers by itself, as a browser does.
#[cfg(target_arch = "wasm32")]
pub(crate) fn proclaimed(context: &egui::Context) -> String {
    let text = context.data(|data| data.get_temp(Id::unique("proclaimed")));
    text.unwrap_or_default()
}

pub(crate) fn narration(ui: &Ui, area: Rect, narration: &Narration) {
    let Narration { headline, detail } = narration;
    proclaim(ui, area, format!("{headline} {detail}"));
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
    let top = pen.fitted(
        headline,
        bold(large),
        small - 2.0,
        top_room,
        pen.colours.text,
    );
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
            lit = Some(row);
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
        help::explain(&response, help::of_counter(counter.term), None);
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

/// A few words in place of a view that has nothing to show.
pub(crate) fn notice(ui: &Ui, area: Rect, text: &str) {
    let pen = Pen::new(ui);
    let room = area.shrink(18.0).size();
    let galley = pen.fitted(text, plain(16.0), 14.0, room, pen.colours.dim);
    pen.galley(area.center() - galley.size() / 2.0, galley, pen.colours.dim);
}
