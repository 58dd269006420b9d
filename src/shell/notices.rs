//! The message across the top of the window.

use egui::{Rect, Ui, vec2};
use unicode_width::UnicodeWidthStr;

use crate::action::Page;
use crate::formats::Problem;
use crate::kit::widgets;

/// The least, and what each character adds.
const GOOD_NEWS_SECONDS: [f64; 2] = [3.0, 0.05];

#[derive(Default)]
pub(crate) struct Notices {
    notice: Option<Notice>,
    /// Where the notice was first shown. It does not follow the user from there.
    place: Option<Place>,
}

/// A tab, and the pages of the lesson on show.
type Place = (Page, Option<(usize, usize)>);

enum Notice {
    Problem(Problem),
    /// With the time at which it went up.
    Done(String, Option<f64>),
}

impl Notices {
    /// Shows a message until the user goes on to something else.
    pub fn report(&mut self, problem: Problem) {
        (self.notice, self.place) = (Some(Notice::Problem(problem)), None);
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, news: String) {
        (self.notice, self.place) = (Some(Notice::Done(news, None)), None);
    }

    pub fn warn(&mut self, warnings: &[String]) {
        if !warnings.is_empty() {
            self.report(Problem::new(warnings.join("\n")));
        }
    }

    /// `problem` is one that has come up in this pass, which outlives the press that caused it.
    pub fn show(&mut self, ui: &mut Ui, screen: Rect, place: Place, problem: Option<Problem>) {
        let (now, goes_on) = ui.input(|input| {
            (
                input.time,
                input.pointer.any_pressed() || input.key_pressed(egui::Key::PageDown),
            )
        });
        self.notice
            .take_if(|_| goes_on || self.place.is_some_and(|shown_at| shown_at != place));
        problem.into_iter().for_each(|problem| self.report(problem));
        self.place = Some(place);
        let size = vec2(
            (screen.width() * 0.62)
                .clamp(480.0, 760.0)
                .min(screen.width()),
            200.0,
        );
        let area = Rect::from_min_size(screen.center_top() + vec2(-size.x / 2.0, 52.0), size);
        self.notice.take_if(|notice| match notice {
            Notice::Problem(problem) => widgets::alert(ui, area, &problem.to_string(), true),
            Notice::Done(news, since) => {
                let left = *since.get_or_insert(now)
                    + GOOD_NEWS_SECONDS[0]
                    + GOOD_NEWS_SECONDS[1] * news.width() as f64
                    - now;
                ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
                left <= 0.0 || widgets::alert(ui, area, news, false)
            }
        });
    }
}
