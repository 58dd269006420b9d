//! The path beside its "turned yet" flags: two lists that are meant to stay in step.

use egui::{Align2, Rect, Ui, vec2};

use crate::chase::{Facing, Monster, State};
use crate::kit::layout::{columns, cut_bottom, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets;
use crate::lab::{Tab, TabLabel};
use crate::labs::chase::names::yes_or_no;
use crate::labs::chase::panes;
use crate::labs::chase::view::ChaseView;
use crate::language::{phrase, sentences, t};
use crate::letters::letters;

/// The text of a list's entry, if the list is that long.
type Entry<'a> = &'a dyn Fn(usize) -> Option<String>;

pub(super) struct Flags;

impl Tab<ChaseView<'_>> for Flags {
    fn label(&self) -> TabLabel {
        TabLabel::new("flags", phrase!("chase-tab-path-and-flags"))
    }

    fn show(&mut self, view: &mut ChaseView, ui: &mut Ui, area: Rect) {
        let (focus, timeline) = (view.panes.focus, &view.model.timeline);
        let moment = view.panes.moment(focus, timeline, &view.context.playback);
        let (monster, _) = panes::subject(timeline.after(), focus, moment.as_ref());
        draw(ui, area, monster, timeline.setup().facing);
    }
}

fn draw(ui: &Ui, area: Rect, monster: &Monster, facing: Facing) {
    let pen = Pen::new(ui).within(area);
    let colours = pen.colours;
    let mut rest = area.shrink(8.0);
    let (size, height) = if area.width() > 440.0 || area.height() > 340.0 {
        (20.0, 40.0)
    } else {
        (15.0, 23.0)
    };
    let (points, flags) = (monster.path.len(), monster.turned.len());
    let is_stale = monster.state == State::Direct && monster.faces_backwards(Facing::Flags);

    let (mut verdict, ink) = match points == flags {
        _ if is_stale => (t!("chase-flags-stale", points, flags), colours.trouble),
        true => (t!("chase-flags-in-step", points, flags), colours.good),
        false => (t!("chase-flags-apart", points, flags), colours.trouble),
    };
    if facing == Facing::Movement {
        verdict = sentences([&*verdict, t!("chase-flags-ignored")]);
    }
    let footer = cut_bottom(
        &mut rest,
        size * if area.width() < 440.0 && size > 15.0 {
            4.0
        } else {
            2.6
        },
    );
    pen.galley(
        footer.min,
        pen.fitted(&verdict, plain(size), 12.0, footer.size(), ink),
        ink,
    );
    widgets::announce(ui, footer, "flags", || verdict.clone());

    let point = |index: usize| {
        monster
            .path
            .get(index)
            .map(|point| point.node.map_or(t!("chase-flags-the-end").into(), letters))
    };
    let flag = |index: usize| {
        monster
            .turned
            .get(index)
            .map(|&turned| yes_or_no(turned).to_owned())
    };
    let lists: [(&str, Entry); 2] = [
        (t!("chase-flags-path"), &point),
        (t!("chase-flags-turned"), &flag),
    ];
    let room = ((rest.height() / height) as usize).saturating_sub(1);
    for (mut column, (title, entry)) in columns(rest, 2, 10.0).zip(lists) {
        pen.line_in(
            cut_top(&mut column, height),
            Align2::CENTER_CENTER,
            title,
            bold(size),
            colours.dim,
        );
        for (index, text) in (0..room).map_while(|index| Some((index, entry(index)?))) {
            let tile = cut_top(&mut column, height).shrink2(vec2(0.0, 1.5));
            let text = if index + 1 == room && entry(room).is_some() {
                "…".into()
            } else {
                text
            };
            pen.rect_filled(
                tile,
                5.0,
                if index == 0 {
                    colours.wash(colours.focus)
                } else {
                    colours.card
                },
            );
            if index >= points.min(flags) || index == 0 && is_stale {
                pen.outline(tile, 5.0, 2.0, colours.trouble);
            }
            pen.line_in(
                tile,
                Align2::CENTER_CENTER,
                &text,
                plain(size),
                colours.text,
            );
        }
    }
}
