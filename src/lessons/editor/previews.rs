//! Runs each slide as it now is, for its thumbnail, its numbers and its flaws.

use egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};

use super::{Editor, EditorState, fit};
use crate::documents::{Slide, Spot};
use crate::formats::Theme;
use crate::kit::layout::PRESENTED_WINDOW;
use crate::kit::offscreen::Offscreen;
use crate::kit::paint::Pen;
use crate::lessons::prepared::{PreparedSlide, SlidePreparation};
use crate::lessons::shown_slide::ShownSlide;
use crate::lessons::slide_page::Surroundings;

const ZOOM: f32 = 0.3;
/// A plot that takes longer to measure is shown as far as it has got.
const MOST_WORK: usize = 20;

#[derive(Default)]
pub(super) struct Previews {
    made: Vec<Preview>,
    /// Those of slides that have changed since, each shown until its place has a new one.
    stale: Vec<Option<TextureHandle>>,
    making: Option<Box<SlidePreparation>>,
    screen: Option<(Theme, Offscreen)>,
    pub theme: Theme,
}

pub(super) struct Preview {
    slide: Slide,
    /// The first thing that is wrong with it.
    pub complaint: Option<String>,
    image: Option<ColorImage>,
    texture: Option<TextureHandle>,
}

impl Previews {
    pub fn of(&self, slide: &Slide) -> Option<&Preview> {
        self.made.iter().find(|preview| preview.slide == *slide)
    }

    pub fn texture(&mut self, context: &Context, index: usize, slide: &Slide) -> Option<TextureId> {
        self.stale.resize(self.stale.len().max(index + 1), None);
        if let Some(preview) = self.made.iter_mut().find(|preview| preview.slide == *slide) {
            let fresh = preview
                .image
                .take()
                .map(|image| context.load_texture("thumbnail", image, TextureOptions::LINEAR));
            preview.texture = fresh.or(preview.texture.take());
            self.stale[index].clone_from(&preview.texture);
        }
        self.stale[index].as_ref().map(TextureHandle::id)
    }

    fn draw(&mut self, preparation: SlidePreparation, prepared: PreparedSlide) {
        let (_, screen) = self
            .screen
            .get_or_insert_with(|| (self.theme, Offscreen::new(self.theme)));
        let mut shown = ShownSlide::new(preparation, prepared, Spot::default(), false);
        let mut misfit = None;
        let mut shapes = Vec::new();
        let mut around = Surroundings::default();
        around.setting.is_presenting = true;
        // Drawing is what tells a view which measurements it needs.
        for _ in 0..2 {
            while shown.session.job().is_some() && shown.session.work() {}
            (0..MOST_WORK)
                .take_while(|_| shown.session.work())
                .for_each(drop);
            shapes = screen.run(PRESENTED_WINDOW, ZOOM, |ui| {
                let pen = Pen::new(ui);
                pen.rect_filled(ui.max_rect().expand(4.0), 0.0, pen.colours.page);
                misfit = fit::of_slide(&pen, &shown.slide, &shown.prepared);
                shown.show(ui, ui.max_rect(), &around, &mut None);
            });
        }
        let size =
            [PRESENTED_WINDOW.x, PRESENTED_WINDOW.y].map(|side| (side * ZOOM).round() as usize);
        self.made.push(Preview {
            complaint: shown
                .prepared
                .flaws
                .first()
                .map(|flaw| flaw.on_screen().to_string())
                .or(misfit),
            image: Some(screen.image(shapes, size)),
            texture: None,
            slide: shown.slide,
        });
    }
}

impl EditorState {
    pub fn forget_previews(&mut self) {
        self.previews = Previews {
            theme: self.previews.theme,
            ..Previews::default()
        };
    }
}

impl Editor<'_> {
    /// Does a slice, of the slide on show first. Returns whether there was one.
    pub(in crate::lessons) fn work_on_previews(&mut self) -> bool {
        if !self.state.is_on_show {
            return false;
        }
        let on_show = self.slide().cloned();
        let (editor, lesson) = (&mut *self.state, &self.own.lesson);
        let (previews, is_typing) = (&mut editor.previews, editor.is_typing);
        if previews
            .screen
            .take_if(|(theme, _)| *theme != previews.theme)
            .is_some()
        {
            previews.made.clear();
        }
        // The slide on show takes its filled words from its preview, so that is never an old one.
        let (showing, is_behind) = (self.open.shown_mut(), editor.has_unprepared_words);
        let next = || {
            let lacking = || {
                on_show
                    .iter()
                    .chain(&lesson.slides)
                    .find(|slide| !is_typing && previews.of(slide).is_none())
            };
            on_show
                .as_ref()
                .filter(|_| is_behind)
                .or_else(lacking)
                .map(|slide| Box::new(SlidePreparation::new(slide.clone()).lenient(true)))
        };
        let fresh = if previews.making.is_none() {
            next()
        } else {
            None
        };
        let Some(mut preparation) = previews.making.take().or(fresh) else {
            return false;
        };
        let Ok(Some(prepared)) = preparation.work() else {
            previews.making = Some(preparation);
            return true;
        };
        if let Some(showing) = showing.filter(|showing| showing.slide == preparation.slide) {
            (showing.prepared, editor.has_unprepared_words) = (prepared.clone(), false);
        }
        previews.made.retain(|preview| {
            preview.slide != preparation.slide && lesson.slides.contains(&preview.slide)
        });
        if !is_typing && lesson.slides.contains(&preparation.slide) {
            previews.draw(*preparation, prepared);
        }
        true
    }
}
