//! The top of a pane: the policy's name, and its timer running down.

use egui::{Align2, Rect, vec2};

use super::figures;
use crate::TICKS_PER_SECOND;
use crate::chase::{Policy, State, Timer};
use crate::kit::layout::{cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::lab::Term;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::snapshot::Pane;
use crate::language::t;

/// A policy's name, marked if it is the one followed. Returns the room taken.
pub(super) fn title(pen: &Pen, area: Rect, policy: Policy, is_followed: bool) -> Rect {
    let ink = colour(policy, pen.colours);
    let title = pen.line_in(area, Align2::LEFT_CENTER, policy.title(), bold(20.0), ink);
    if is_followed {
        pen.mark_as_followed(title, ink);
    }
    title
}

impl Pane<'_> {
    pub(super) fn header(&self, pen: &Pen, mut area: Rect) {
        if !self.hidden.contains(&Term::Policy) {
            title(
                pen,
                cut_top(&mut area, 26.0),
                self.monster.policy,
                self.has_focus,
            );
        }
        self.show_timer(pen, cut_top(&mut area, 28.0));
    }

    pub(super) fn show_timer(&self, pen: &Pen, mut row: Rect) {
        if self.hidden.contains(&Term::Timer) {
            return;
        }
        let (colours, ink) = (pen.colours, colour(self.monster.policy, pen.colours));
        let (words, share) = match self.timer {
            _ if self.monster.caught => {
                let words = match self.hidden.contains(&Term::Reversals) {
                    true => t!("chase-header-arrived").into(),
                    false => t!(
                        "chase-header-arrived-after",
                        reversals = self.monster.totals.reversals
                    ),
                };
                pen.line_in(row, Align2::LEFT_CENTER, &words, plain(15.0), colours.text);
                return;
            }
            Timer::Locked { node } => {
                figures::padlock(
                    pen,
                    cut_left(&mut row, 22.0).left_center() + vec2(7.0, 0.0),
                    ink,
                );
                let words = t!("chase-header-locked", node = self.chase.node_name(node));
                pen.line_in(row, Align2::LEFT_CENTER, &words, bold(15.0), ink);
                return;
            }
            _ if self.monster.state != State::Stalking => {
                let words = match self.monster.state {
                    State::Direct => t!("chase-header-direct"),
                    State::Patrol | State::Stalking => t!("chase-header-patrol"),
                };
                pen.line_in(
                    row,
                    Align2::LEFT_CENTER,
                    words,
                    bold(15.0),
                    super::state_colour(self.monster.state, colours),
                );
                return;
            }
            _ if self.tuning.period_ticks() == 1 => (t!("chase-every-frame").into(), 0.0),
            Timer::Waiting { ticks_left } if !self.is_repathing() => {
                let tenths = (ticks_left as f64 / TICKS_PER_SECOND * 10.0).ceil();
                (
                    t!(
                        "chase-header-repath-in",
                        seconds = format!("{:.1}", tenths / 10.0)
                    ),
                    ticks_left as f32 / self.tuning.period_ticks() as f32,
                )
            }
            Timer::Due | Timer::Patrolling | Timer::Waiting { .. } => {
                (t!("chase-header-repath-now").into(), 0.0)
            }
        };
        pen.line_in(
            cut_left(&mut row, 110.0),
            Align2::LEFT_CENTER,
            &words,
            plain(15.0),
            colours.text,
        );
        let excess = (row.width() - 200.0).max(0.0);
        cut_right(&mut row, excess);
        let bar = Rect::from_center_size(row.center(), vec2(row.width(), 8.0));
        pen.rect_filled(bar, 4.0, colours.rule);
        pen.rect_filled(
            bar.with_max_x(bar.left() + bar.width() * share),
            4.0,
            colours.focus,
        );
    }
}
