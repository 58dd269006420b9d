//! The three states as a live diagram, with the reason for the last change.

use egui::{Align2, Rect, Ui, pos2, vec2};

use crate::chase::{Monster, Reason, State, Tuning};
use crate::kit::layout::{columns, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::widgets;
use crate::lab::{Tab, TabLabel, Term};
use crate::labs::chase::algorithms::narration::because;
use crate::labs::chase::notes::Notes;
use crate::labs::chase::panes;
use crate::labs::chase::view::{ChaseView, state_colour};
use crate::language::{phrase, t};

pub(super) struct States;

impl Tab<ChaseView<'_>> for States {
    fn label(&self) -> TabLabel {
        TabLabel::new("states", phrase!("chase-tab-states"))
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        let (focus, timeline) = (view.panes.focus, &view.model.timeline);
        let moment = view.panes.moment(focus, timeline, &view.context.playback);
        let (monster, notes) = panes::subject(timeline.after(), focus, moment.as_ref());
        let counts_searches = !view.context.hidden.contains(&Term::Searches);
        draw(
            ui,
            area,
            monster,
            notes,
            timeline.wanted_input().tuning,
            counts_searches,
        );
    }
}

fn draw(
    ui: &Ui,
    area: Rect,
    monster: &Monster,
    notes: &Notes,
    tuning: Tuning,
    counts_searches: bool,
) {
    let pen = Pen::new(ui).within(area);
    let colours = pen.colours;
    let mut rest = area.shrink(10.0);
    let size = if area.width() > 440.0 { 20.0 } else { 15.0 };
    let row = cut_top(&mut rest, size * 6.8);
    let boxes: Vec<Rect> = columns(row, State::ALL.len(), size * 1.2).collect();

    for (state, mut card) in State::ALL.into_iter().zip(boxes.iter().copied()) {
        let (ink, is_current) = (state_colour(state, colours), state == monster.state);
        pen.rect_filled(
            card,
            CORNER,
            if is_current {
                colours.wash(ink)
            } else {
                colours.page
            },
        );
        pen.outline(card, CORNER, if is_current { 4.0 } else { 1.0 }, ink);
        let rate = match state {
            State::Patrol => t!("chase-rate-patrol"),
            State::Stalking => t!("chase-rate-stalking"),
            State::Direct => t!("chase-rate-direct"),
        };
        card = card.shrink2(vec2(5.0, 8.0));
        let line = card.height() / 3.7;
        pen.line_in(
            cut_top(&mut card, line),
            Align2::CENTER_CENTER,
            state.title(),
            bold(size + 2.0),
            if is_current { colours.text } else { ink },
        );
        for words in rate.lines() {
            pen.line_in(
                cut_top(&mut card, line * 0.8),
                Align2::CENTER_CENTER,
                words,
                plain(size - 2.0),
                colours.dim,
            );
        }
        if !counts_searches {
            continue;
        }
        pen.line_in(
            card,
            Align2::CENTER_CENTER,
            &t!(
                "chase-searches-so-far",
                searches = notes.searches[state as usize]
            ),
            plain(size - 1.0),
            colours.text,
        );
    }
    let real_change = notes
        .last_change
        .filter(|&(_, reason)| reason != Reason::NotSeenYet);
    let last = real_change.map(|(from, _)| (from as usize, monster.state as usize));
    for (left, pair) in boxes.windows(2).enumerate() {
        let xs = [pair[0].right() + 2.0, pair[1].left() - 2.0];
        for (is_onward, y) in [
            (true, row.center().y - 12.0),
            (false, row.center().y + 12.0),
        ] {
            let was_taken = last.is_some_and(|(from, to)| {
                (from < to) == is_onward && (from.min(to)..from.max(to)).contains(&left)
            });
            let [from, to] = if is_onward { xs } else { [xs[1], xs[0]] }.map(|x| pos2(x, y));
            pen.arrow(
                from,
                to,
                if was_taken { 3.5 } else { 1.5 },
                if was_taken {
                    colours.focus
                } else {
                    colours.dim
                },
            );
        }
    }

    let words = match notes.last_change {
        Some((_, Reason::NotSeenYet)) => t!("chase-states-starts-on-patrol").into(),
        Some((from, reason)) => t!(
            "chase-states-changed",
            from = from.title(),
            to = monster.state.title(),
            reason = because(reason, tuning)
        ),
        None if tuning.has_senses() => t!("chase-states-unchanged").into(),
        None => t!("chase-states-only-stalks").into(),
    };
    cut_top(&mut rest, 8.0);
    pen.galley(
        rest.min,
        pen.fitted(&words, plain(size + 1.0), 13.0, rest.size(), colours.text),
        colours.text,
    );
    widgets::announce(ui, rest, "last change", || words.clone());
}
