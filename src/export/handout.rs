//! A whole lesson on paper: each slide as it is presented, with its notes and answers if wanted.

use egui::{Vec2, vec2};

use super::pages::{Block, Pages};
use crate::documents::{Lesson, slide_name};
use crate::formats::{Preferences, Problem, Theme};
use crate::kit::offscreen::Offscreen;
use crate::language::t;
use crate::lessons::{Lessons, PreparedSlide};
use crate::shell::{App, HandoutOptions, Part};

const SLIDE: Vec2 = vec2(960.0, 540.0);

pub(crate) struct Handout {
    lesson: Lesson,
    options: HandoutOptions,
    /// Its own, so that the lesson on show stays as it is.
    app: App,
    pages: Pages,
    blocks: Vec<Block>,
    /// How many slides have been drawn.
    done: usize,
    /// Its user knows a slide by what the editor shows, and not by its file's keys.
    pub(super) is_for_the_window: bool,
}

impl Handout {
    pub fn new(lesson: Lesson, options: HandoutOptions) -> Self {
        let preferences = Preferences {
            theme: Theme::Light,
            motion: false,
            ..Preferences::default()
        };
        let mut app = App::new(lesson.clone().into(), preferences);
        app.frame.set_presenting(true);
        let mut blocks = vec![Block::Title(lesson.title.clone())];
        blocks.extend(points(t!("export-handout-aims"), &lesson.aims));
        blocks.extend(notes(&lesson.notes).filter(|_| options.notes));
        Self {
            pages: Pages::new(&lesson.title, options.paper),
            lesson,
            options,
            app,
            blocks,
            done: 0,
            is_for_the_window: false,
        }
    }

    pub fn progress(&self) -> f32 {
        self.done as f32 / self.lesson.slides.len() as f32
    }

    /// Draws a slide. Returns false once it has them all.
    pub fn work(&mut self) -> Result<bool, Problem> {
        let slide = &self.lesson.slides[self.done];
        let name = slide_name(self.done, &slide.title);
        if self.is_for_the_window {
            Lessons::check_new(slide)
                .map_err(|why| why.at(t!("export-no-handout", slide = name)))?;
        }
        let prepared = PreparedSlide::of(slide).map_err(|why| why.at(name))?;
        self.done += 1;
        self.app.driver().turn_to(self.done, 0);
        self.add_what_is_on_show()?;
        if self.options.answers && prepared.question_in_words().is_some() {
            self.app.driver().reveal();
            self.add_what_is_on_show()?;
        }
        self.blocks
            .extend(notes(&prepared.notes).filter(|_| self.options.notes));
        Ok(self.done < self.lesson.slides.len())
    }

    fn add_what_is_on_show(&mut self) -> Result<(), Problem> {
        let (mut screen, mut shapes) = (Offscreen::new(Theme::Light), Vec::new());
        // Drawing is what tells a view which measurements it needs.
        for _ in 0..3 {
            self.app.driver().finish_work()?;
            shapes = screen.run(SLIDE, 2.0, |ui| self.app.draw(ui, Part::Window));
        }
        self.pages
            .missing
            .extend(super::glyphs::missing_from(&shapes));
        self.blocks.push(Block::Screenful {
            shapes,
            size: SLIDE,
            textures: screen.textures.without_the_font(),
        });
        Ok(())
    }

    /// Returns the file, its number of pages, and any warning.
    pub fn finish(mut self) -> Result<(Vec<u8>, usize, Option<String>), Problem> {
        self.blocks
            .extend(points(t!("export-handout-summary"), &self.lesson.summary));
        self.pages.add(self.blocks, &self.lesson.title);
        let count = self.pages.count;
        let warning = super::glyphs::warning_of(&self.pages.missing);
        Ok((self.pages.finish()?, count, warning))
    }
}

fn points(heading: &str, points: &[String]) -> Vec<Block> {
    let heading = (!points.is_empty()).then(|| Block::Heading(heading.into()));
    heading
        .into_iter()
        .chain(
            points
                .iter()
                .map(|point| Block::Item("•".into(), point.clone())),
        )
        .collect()
}

fn notes(text: &str) -> Option<Block> {
    (!text.is_empty()).then(|| Block::Words(t!("export-handout-notes", text)))
}
