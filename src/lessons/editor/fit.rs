//! Whether a slide's words will fit, and can be read, when it is presented.

use egui::{FontId, Pos2, Rect, Vec2, vec2};

use crate::documents::Slide;
use crate::kit::layout::{GAP, PRESENTED_WINDOW};
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::words::unbroken;
use crate::language::t;
use crate::lessons::prepared::PreparedSlide;
use crate::lessons::slide_page::{
    CAPTION_HEIGHT, CHOICES_HEIGHT, CHOICES_WIDTH, COUNTER_WIDTH, words_page,
};
use crate::lessons::words_page::WordsPage;

/// Words may shrink further before they are cut off, but the back row loses them first.
const SMALLEST_READ: f32 = 15.0;

pub(super) fn of_words(pen: &Pen, page: &WordsPage, has_choices: bool) -> Option<String> {
    let area = Rect::from_min_size(
        Pos2::ZERO,
        PRESENTED_WINDOW - vec2(0.0, f32::from(has_choices) * (CHOICES_HEIGHT + GAP)),
    );
    let (places, _) = page.places(area, false);
    match page.text_size(pen, places.words.size(), false) {
        _ if page.title_galley(pen, places.title.size(), false).elided => {
            Some(t!("editor-long-heading").into())
        }
        Some(size) if size >= SMALLEST_READ => None,
        _ => Some(t!("editor-long-text").into()),
    }
}

pub(super) fn of_slide(pen: &Pen, slide: &Slide, prepared: &PreparedSlide) -> Option<String> {
    let is_cut = |text: &str, font: FontId, smallest: f32, room: Vec2| {
        pen.fitted(&unbroken(text), font, smallest, room, pen.colours.text)
            .elided
    };
    let (width, question) = (PRESENTED_WINDOW.x, prepared.question.as_ref());
    // A choice stands in a row or in a column, and loses room to its die and its tick.
    let is_choice_cut = question
        .filter(|_| slide.question.is_some())
        .is_some_and(|question| {
            let chip = ((width - GAP) / question.choices.len() as f32 - GAP).min(
                if slide.show.len() == 1 {
                    CHOICES_WIDTH
                } else {
                    width
                },
            );
            let room = vec2(
                chip - if chip < 150.0 { 42.0 } else { 80.0 },
                CHOICES_HEIGHT,
            );
            question
                .choices
                .iter()
                .any(|choice| is_cut(&choice.text, plain(20.0), 12.0, room))
        });
    let has_a_blank = slide
        .question
        .iter()
        .flat_map(|own| own.choices.iter().chain([&own.prompt]))
        .any(|text| text.trim().is_empty());
    if has_a_blank {
        return Some(t!("editor-blank-question").into());
    }
    if is_choice_cut {
        return Some(t!("editor-long-choice").into());
    }
    if slide.is_only_words() {
        return [false, true].into_iter().find_map(|is_revealed| {
            of_words(pen, &words_page(prepared, is_revealed), question.is_some())
        });
    }
    let heading = |text: &str| {
        is_cut(
            text,
            bold(24.0),
            SMALLEST_READ,
            vec2(width - 24.0 - COUNTER_WIDTH, 0.0),
        )
    };
    let caption = |text: &str| {
        is_cut(
            text,
            plain(21.0),
            SMALLEST_READ,
            vec2(width - 2.0 * GAP - 32.0, CAPTION_HEIGHT - 8.0),
        )
    };
    [
        (t!("editor-long-title"), heading(&prepared.title)),
        (t!("editor-long-text"), caption(&prepared.say)),
        (
            t!("editor-long-question"),
            question.is_some_and(|question| slide.question.is_some() && heading(&question.prompt)),
        ),
        (
            t!("editor-long-reason"),
            question.is_some_and(|question| !slide.then.is_empty() && caption(&question.reason)),
        ),
    ]
    .into_iter()
    .find_map(|(complaint, is_cut)| is_cut.then(|| complaint.into()))
}
