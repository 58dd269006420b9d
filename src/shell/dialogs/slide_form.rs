//! Turns the moment on show into a slide.

use egui::{TextEdit, Ui};

use super::{complain, field, title};
use crate::documents::{Slide, as_a_slides};
use crate::formats::{MOST_CHARACTERS, Problem};
use crate::kit::widgets;
use crate::kit::words::shortened;
use crate::lab::{Panel, Scene, Topic, preset_files};
use crate::language::{Phrase, phrase, t};

/// Each brace is written twice.
const LONGEST_TEXT: usize = MOST_CHARACTERS / 2;

pub(crate) struct SlideForm {
    /// The title of the user's own lesson, if there is one.
    own_title: Option<String>,
    starts_a_lesson: bool,
    pub new_title: String,
    pub problem: Option<Problem>,
    slide: Slide,
    /// The lab's own, which may answer a question and so gives way to one.
    sentence: String,
    panels: [(Panel, Phrase, bool); 3],
}

/// What was typed into a form that was then closed.
#[derive(Clone)]
pub(crate) struct SlideDraft {
    title: String,
    say: String,
    notes: String,
}

impl SlideForm {
    pub fn new(
        scene: Scene,
        sentence: String,
        lesson: Option<String>,
        draft: Option<SlideDraft>,
    ) -> Self {
        let scene = as_a_slides(scene);
        let has_plot = scene.view.tab.is_some();
        let SlideDraft { title, say, notes } = draft.unwrap_or(SlideDraft {
            title: preset_files::in_current_language(&scene.title).into(),
            say: sentence.clone(),
            notes: String::new(),
        });
        Self {
            starts_a_lesson: lesson.is_none(),
            own_title: lesson,
            new_title: t!("dialog-slide-new-lesson").into(),
            problem: None,
            sentence,
            slide: Slide {
                title,
                say,
                notes,
                ..Slide::of(scene)
            },
            panels: [
                (Panel::Code, phrase!("editor-pseudocode"), !has_plot),
                (Panel::Counters, phrase!("editor-counters"), true),
                (Panel::Plot, phrase!("search-plot"), has_plot),
            ],
        }
    }

    pub(super) fn replaces_a_lesson(&self) -> bool {
        self.starts_a_lesson && self.own_title.is_some()
    }

    /// `None` if nothing was typed.
    pub(super) fn into_draft(self) -> Option<SlideDraft> {
        let Slide {
            title,
            say,
            notes,
            scene,
            ..
        } = self.slide;
        let is_typed = title != preset_files::in_current_language(&scene.title)
            || !(say.is_empty() || say == self.sentence)
            || !notes.is_empty();
        is_typed.then_some(SlideDraft { title, say, notes })
    }

    pub(super) fn slide(&self) -> Slide {
        let ticked = self
            .panels
            .iter()
            .filter(|panel| panel.2)
            .map(|panel| panel.0);
        // What is typed here is plain text, where a file's braces would ask for a fact.
        let plain = |text: &str| text.trim().replace('{', "{{").replace('}', "}}");
        Slide {
            title: plain(&self.slide.title),
            say: plain(&self.slide.say),
            notes: plain(&self.slide.notes),
            show: [Panel::Stage].into_iter().chain(ticked).collect(),
            ..self.slide.clone()
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        title(ui, t!("dialog-slide-title"));
        let slide = &mut self.slide;
        if let Some(own) = &self.own_title {
            let join = t!("dialog-slide-to-own", title = shortened(own, 18));
            widgets::segments(
                ui,
                &mut self.starts_a_lesson,
                &[(false, &join), (true, t!("dialog-slide-to-new"))],
            );
        }
        ui.columns(1 + usize::from(self.starts_a_lesson), |columns| {
            if let [left, _] = columns {
                field(
                    left,
                    t!("dialog-slide-lesson"),
                    TextEdit::singleline(&mut self.new_title).char_limit(LONGEST_TEXT),
                );
            }
            if let Some(right) = columns.last_mut() {
                field(
                    right,
                    t!("editor-title"),
                    TextEdit::singleline(&mut slide.title).char_limit(LONGEST_TEXT),
                );
            }
        });
        field(
            ui,
            t!("dialog-slide-words"),
            TextEdit::multiline(&mut slide.say)
                .desired_rows(2)
                .char_limit(LONGEST_TEXT),
        );
        field(
            ui,
            t!("editor-speaker-notes"),
            TextEdit::multiline(&mut slide.notes)
                .desired_rows(2)
                .char_limit(LONGEST_TEXT),
        );
        ui.add_space(8.0);
        let count = if crate::kit::touch::is_phone(ui) {
            2
        } else {
            self.panels.len()
        };
        for row in self.panels.chunks_mut(count) {
            ui.columns(count, |columns| {
                for (ui, (_, name, is_on)) in columns.iter_mut().zip(row) {
                    widgets::switch(ui, name.text(), is_on);
                }
            });
        }
        let topics = slide
            .scene
            .content
            .kind()
            .topics
            .iter()
            .map(|&(topic, name)| (Some(topic), name.text()));
        let topics: Vec<(Option<Topic>, &str)> = [(None, t!("editor-no-question"))]
            .into_iter()
            .chain(topics)
            .collect();
        let chosen = topics
            .iter()
            .find(|(topic, _)| *topic == slide.ask)
            .map_or("", |(_, name)| name);
        let area = widgets::control_row(ui, 42.0, 5.0);
        widgets::menu(
            ui,
            area,
            t!("editor-question"),
            chosen,
            &mut slide.ask,
            &topics,
        );
        if slide.ask.is_some() && slide.say == self.sentence {
            slide.say.clear();
        }
        complain(ui, self.problem.as_ref());
    }
}
