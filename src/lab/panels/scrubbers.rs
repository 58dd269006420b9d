//! The two timelines.

use egui::{Align2, Rangef, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::kit::legend::Legend;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;
use crate::kit::widgets::{focus_ring, pointer_on_rail, requested_value};
use crate::kit::{help, touch};
use crate::lab::readout::Track;
use crate::language::t;
use crate::replay::{Outline, Phase};

/// Returns the position that the user asks for.
pub(crate) fn frames(ui: &mut Ui, area: Rect, track: &Track) -> Option<usize> {
    let pen = Pen::new(ui);
    let mut rail = area.shrink2(vec2(8.0, 0.0));
    let mut marked = None;
    if !touch::is_phone(ui) && !track.marks.is_empty() {
        let legend_left;
        (legend_left, marked) = legend(ui, area, track);
        rail.max.x = legend_left - 18.0;
    }
    let y = area.center().y + 6.0;
    let x_of =
        |position: usize| rail.left() + rail.width() * position as f32 / track.last.max(1) as f32;

    // The tall marks go first, so that they hide no short one.
    for (rank, marks) in track.marks.iter().enumerate().rev() {
        let mut last_x = f32::MIN;
        for x in marks.positions.iter().map(|&position| x_of(position)) {
            if x - last_x >= 2.0 {
                pen.vline(
                    x,
                    y - mark_height(rank) - 4.0..=y - 4.0,
                    Stroke::new(2.0, marks.colour),
                );
                last_x = x;
            }
        }
    }
    let bar = |right: f32| Rect::from_x_y_ranges(rail.left()..=right, y - 3.0..=y + 3.0);
    pen.rect_filled(bar(rail.right()), 3.0, pen.colours.rule);
    pen.rect_filled(bar(x_of(track.position)), 3.0, pen.colours.sought);
    let ends = track
        .stretches
        .iter()
        .skip(1)
        .map(|&(start, _)| start)
        .chain([track.last]);
    for (&(start, colour), end) in track.stretches.iter().zip(ends) {
        pen.rect_filled(
            bar(x_of(end))
                .with_min_x(x_of(start))
                .expand2(vec2(0.0, 1.0)),
            0.0,
            colour,
        );
    }
    pen.circle_filled(pos2(x_of(track.position), y), 8.0, pen.colours.text);

    let (response, requested) = grip(
        ui,
        rail.expand2(vec2(8.0, 0.0)),
        ("frame timeline", track.unit.timeline()),
        track.position as f64,
    );
    let pointed = pointer_on_rail(ui, &response)
        .map(|pointer| f64::from((pointer.x - rail.left()) / rail.width()) * track.last as f64);
    (pointed.or(requested))
        .map(|position| (position.round() as usize).min(track.last))
        .or(marked)
}

/// Marks differ in height as well as in colour.
fn mark_height(rank: usize) -> f32 {
    7.0 + 8.0 * rank as f32
}

/// Returns its left edge, and the next mark of a kind that was clicked.
fn legend(ui: &Ui, area: Rect, track: &Track) -> (f32, Option<usize>) {
    let (pen, mut clicked) = (Pen::new(ui), None);
    let left = area.right() - 84.0;
    let pitch = area.height() / track.marks.len().max(1) as f32;
    for (rank, marks) in track.marks.iter().enumerate() {
        let y = area.bottom() - pitch * (rank as f32 + 0.5);
        let row =
            Rect::from_x_y_ranges(left - 4.0..=area.right(), y - pitch / 2.0..=y + pitch / 2.0);
        let name = t!("panel-next-mark", name = marks.name);
        let response = ui.interact(row, ui.scope_id().with(("mark", rank)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        help::explain(
            &response,
            help::of_control(&name),
            (rank + 1 == track.marks.len()).then_some("J"),
        );
        if response.hovered() {
            pen.rect_filled(row, 4.0, pen.colours.card);
        }
        focus_ring(ui, &response);
        clicked = clicked.or(marks
            .next_after(track.position)
            .filter(|_| response.clicked()));
        let half = mark_height(rank) / 2.0;
        let mut legend = Legend {
            pen: &pen,
            at: pos2(left, y),
            text_size: 14.0,
            ink: pen.colours.dim,
            gap: 0.0,
        };
        legend.add(2.0, marks.name, |_| {
            pen.vline(left, y - half..=y + half, Stroke::new(2.0, marks.colour));
        });
    }
    (left, clicked)
}

/// Returns the step that the user asks for.
pub(crate) fn steps(ui: &mut Ui, area: Rect, outline: &Outline, step: u64) -> Option<u64> {
    let pen = Pen::new(ui);
    let spans = phase_spans(&pen, area.x_range(), outline);
    for (phase, span) in outline.phases.iter().zip(&spans) {
        let block = Rect::from_x_y_ranges(span.shrink(1.0), area.y_range().shrink(4.0));
        let (title, is_current) = (&phase.title(), phase.steps.contains(&step));
        let fill = if is_current {
            pen.colours.wash(pen.colours.focus)
        } else {
            pen.colours.card
        };
        pen.rect_filled(block, 5.0, fill);

        let mut label_room = block.shrink2(vec2(7.0, 0.0));
        if is_current {
            pen.outline(block, 5.0, 1.0, pen.colours.focus);
            let done = (step - phase.steps.start() + 1) as f32 / length(phase);
            let x = block.left() + (block.width() - 2.0) * done;
            // The cursor never strikes through the name: it shrinks to two notches there.
            let name_end = label_room.left() + pen.measure(title, plain(15.0)).x;
            let reach = if x > name_end + 3.0 {
                area.height() / 2.0
            } else {
                8.0
            };
            for ys in [
                area.top()..=area.top() + reach,
                area.bottom() - reach..=area.bottom(),
            ] {
                pen.vline(x, ys, Stroke::new(4.0, pen.colours.focus));
            }
        }
        label_room.max.x += 5.0;
        // A name that would be cut short says nothing.
        if pen.measure(title, plain(12.0)).x <= label_room.width() {
            pen.line_in(
                label_room,
                Align2::LEFT_CENTER,
                title,
                plain(15.0),
                pen.colours.text,
            );
        } else if title
            .split(' ')
            .all(|word| pen.measure(word, plain(12.0)).x <= label_room.width())
        {
            pen.words_in(label_room, title, 12.0, pen.colours.text);
        }
    }

    let (response, requested) = grip(
        ui,
        area,
        ("step timeline", t!("panel-step-timeline")),
        step as f64,
    );
    let pointed = pointer_on_rail(ui, &response).and_then(|pointer| {
        let index = spans
            .partition_point(|span| span.max < pointer.x)
            .min(spans.len() - 1);
        let (phase, span) = (outline.phases.get(index)?, spans[index]);
        let into = (((pointer.x - span.min) / span.span()).clamp(0.0, 1.0) * length(phase)) as u64;
        Some((phase.steps.start() + into).min(*phase.steps.end()))
    });
    pointed.or(requested.map(|step| step as u64))
}

fn length(phase: &Phase) -> f32 {
    (phase.steps.end() - phase.steps.start() + 1) as f32
}

/// Each phase gets room for its name, and a share of the rest by its number of steps.
fn phase_spans(pen: &Pen, room: Rangef, outline: &Outline) -> Vec<Rangef> {
    let least = |phase: &Phase| pen.measure(&phase.title(), plain(15.0)).x + 18.0;
    let names: f32 = outline.phases.iter().map(least).sum();
    let squeeze = (room.span() / names).min(1.0);
    let spare_per_step = (room.span() - names).max(0.0) / outline.steps as f32;
    let mut left = room.min;
    let span = |phase: &Phase| {
        let start = left;
        left += least(phase) * squeeze + spare_per_step * length(phase);
        Rangef::new(start, left)
    };
    outline.phases.iter().map(span).collect()
}

/// Also returns a value asked for by keyboard or by assistive technology.
fn grip(ui: &mut Ui, area: Rect, (key, name): (&str, &str), value: f64) -> (Response, Option<f64>) {
    let response = ui.interact(area, ui.scope_id().with(key), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, value, name));
    help::explain_control(&response, name);
    focus_ring(ui, &response);
    let requested = requested_value(ui, &response, |nudges| value + nudges);
    (response, requested)
}
