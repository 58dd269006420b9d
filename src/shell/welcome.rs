//! The opening screen: the game, its few main controls, and the way into the first lesson.

use egui::{Align2, Rect, Ui, vec2};

use crate::action::Action;
use crate::documents::Lesson;
use crate::kit::layout::{GAP, cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::widgets::{self, Button};
use crate::lab::panels::transport;
use crate::lab::{Audience, LabSession, Layout, Panel, Term};
use crate::language::t;
use crate::replay::Unit;

pub(super) fn show(ui: &mut Ui, mut area: Rect, session: &mut LabSession) -> Option<Action> {
    let is_stepping = session.playback.step > 0;
    let mut bar = cut_bottom(&mut area, 40.0 + GAP).shrink2(vec2(GAP, 0.0));
    cut_bottom(&mut bar, GAP);
    let mut layout = Layout::new(
        area,
        &[Panel::Stage, Panel::Narration, Panel::Code, Panel::Counters],
        false,
    );
    let mut side = layout.side.unwrap_or(area);
    let card = cut_top(&mut side, if is_stepping { 46.0 } else { 250.0 });
    cut_top(&mut side, GAP);
    let panels: &[Panel] = if is_stepping {
        &[Panel::Code, Panel::Counters]
    } else {
        &[Panel::Counters]
    };
    layout.controls = Some(cut_bottom(&mut side, 130.0));
    layout.side = Some(if is_stepping {
        side.with_max_y(side.bottom() - GAP)
    } else {
        cut_top(&mut side, 96.0)
    });
    layout.panels = panels;

    let mut action = invite(ui, card, is_stepping);
    let play = transport::play_button(ui, cut_left(&mut bar, 120.0), session.playback.mode);
    cut_left(&mut bar, GAP);
    let step = transport::stepper(
        ui,
        cut_left(&mut bar, 150.0),
        t!("panel-step"),
        Unit::Step,
        ["←", "→"],
    );
    play.or(step)
        .into_iter()
        .for_each(|command| session.apply(command));
    if Button::new(t!("window-all-controls"))
        .key("C")
        .show(ui, cut_right(&mut bar, 150.0))
        .clicked()
    {
        action = Some(Action::ToggleControls);
    }

    session.panels.audience = Audience::User;
    session.panels.hidden = if is_stepping {
        Vec::new()
    } else {
        vec![Term::Comparisons, Term::Tests]
    };
    session.panels.has_few_controls = true;
    session.show(ui, &layout);
    action
}

fn invite(ui: &mut Ui, mut area: Rect, is_brief: bool) -> Option<Action> {
    let (pen, lesson) = (Pen::new(ui), Lesson::built_in().first()?);
    if !is_brief {
        pen.rect_filled(area, CORNER, pen.colours.card);
        area = area.shrink(16.0);
        pen.line_in(
            cut_top(&mut area, 36.0),
            Align2::LEFT_TOP,
            t!("window-new-here"),
            bold(26.0),
            pen.colours.text,
        );
        let words = cut_top(&mut area, 100.0);
        pen.galley(
            words.min,
            pen.fitted(
                t!("window-invitation"),
                plain(18.0),
                14.0,
                words.size(),
                pen.colours.text,
            ),
            pen.colours.text,
        );
        widgets::announce(ui, words, "invitation", || t!("window-invitation").into());
        pen.line_in(
            cut_top(&mut area, 30.0),
            Align2::LEFT_TOP,
            &t!("window-first-lesson", title = lesson.title),
            bold(18.0),
            pen.colours.focus,
        );
    }
    start_button(ui, area)
}

pub(super) fn start_button(ui: &mut Ui, area: Rect) -> Option<Action> {
    let is_clicked = Button::new(t!("window-start-lesson-1"))
        .primary()
        .show(ui, area)
        .clicked();
    is_clicked.then(|| Action::OpenLesson(Lesson::built_in().first()))
}
