//! Asks what a figure shows, and gives a preview and the code to copy into a page.

use clap::ValueEnum;
use egui::{Color32, Rect, TextEdit, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use web_time::{Duration, Instant};

use super::{complain, field, title};
use crate::documents::{Document, LinkContents, embedding, link};
use crate::formats::{Preferences, Problem, Theme, key_of};
use crate::kit::offscreen::Offscreen;
use crate::kit::widgets;
use crate::kit::words::shortened;
use crate::lab::{Figure, FigurePart};
use crate::language::t;
use crate::shell::{App, Part};

/// In points, as in a column of text.
const PREVIEW: Vec2 = vec2(800.0, 600.0);
/// A moment that takes longer to reach is shown on its way there.
const PATIENCE: Duration = Duration::from_millis(300);

pub(crate) struct EmbedForm {
    pub site: String,
    /// Whether the clipboard has refused it.
    pub has_failed: bool,
    figure: Figure,
    document: Document,
    /// A lesson takes too long to write at each key that is typed into the address.
    fragment: Result<String, Problem>,
    contents: Vec<String>,
    /// With the figure that it shows.
    preview: Option<(Figure, TextureHandle)>,
    was_asked_for: bool,
}

impl EmbedForm {
    pub fn new(document: Document, site: &str, is_changed_slide: bool) -> Self {
        let mut contents = LinkContents::of(&document);
        contents
            .leaves_out
            .extend(is_changed_slide.then(|| t!("link-leaves-out-lesson").into()));
        Self {
            site: site.into(),
            has_failed: false,
            figure: Figure::default(),
            fragment: link::write_fragment(&document),
            contents: contents.lines(),
            document,
            preview: None,
            was_asked_for: !site.is_empty(),
        }
    }

    /// The page around it has one language, so the figure keeps the current one.
    fn make(&self) -> Result<String, Problem> {
        let plain = link::checked_site(&self.site)?.to_owned() + &self.fragment.clone()?;
        let link = embedding::with_figure(&link::with_language(&plain), &self.figure);
        Ok(embedding::iframe(
            &link,
            self.document.title(),
            &self.figure,
        ))
    }

    /// If there is none, the form says why.
    pub(super) fn code(&mut self) -> Option<String> {
        self.was_asked_for = true;
        self.make().ok()
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        title(ui, t!("figure-dialog-title"));
        if ui.available_width() < 700.0 {
            self.show_preview(ui);
            self.show_choices(ui);
        } else {
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| self.show_choices(ui));
                right.vertical(|ui| self.show_preview(ui));
            });
        }
        let address = TextEdit::singleline(&mut self.site)
            .hint_text(t!("dialog-link-site-hint"))
            .char_limit(500);
        field(ui, t!("dialog-link-site"), address);
        match self.make() {
            Ok(code) => drop(field(
                ui,
                t!("figure-code"),
                TextEdit::multiline(&mut code.as_str()).desired_rows(2),
            )),
            Err(problem) => complain(ui, self.was_asked_for.then_some(&problem)),
        }
        complain(
            ui,
            self.has_failed
                .then(|| Problem::new(t!("figure-not-copied")))
                .as_ref(),
        );
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        // A whole lesson shows what its slides say.
        if let Some(kind) = self.document.kind_on_show() {
            ui.columns_const(|[left, right]| {
                self.choose_parts(left);
                widgets::heading(right, t!("figure-controls"));
                let mut is_usual = self.figure.controls.is_none();
                if widgets::switch(right, t!("figure-usual-controls"), &mut is_usual) {
                    self.figure.controls = (!is_usual).then(Vec::new);
                }
                if let Some(keys) = &mut self.figure.controls {
                    for &(key, name) in kind.controls {
                        tick(right, name.text(), keys, key.to_owned());
                    }
                }
            });
        }
        let themes = [
            (None, t!("figure-theme-readers")),
            (Some(Theme::Light), t!("figure-theme-light")),
            (Some(Theme::Dark), t!("figure-theme-dark")),
        ];
        widgets::heading(ui, t!("figure-theme"));
        widgets::segments(ui, &mut self.figure.theme, &themes);
    }

    fn choose_parts(&mut self, ui: &mut Ui) {
        widgets::heading(ui, t!("figure-parts"));
        let mut parts = self.figure.parts.clone();
        for &part in FigurePart::value_variants() {
            tick(
                ui,
                &t!("figure-part", part = key_of(part)),
                &mut parts,
                part,
            );
        }
        if !parts.is_empty() {
            self.figure.parts = parts;
        }
    }

    fn show_preview(&mut self, ui: &mut Ui) {
        self.preview.take_if(|(figure, _)| *figure != self.figure);
        let (_, texture) = self.preview.get_or_insert_with(|| {
            let image = picture_of(&self.document, &self.figure);
            (
                self.figure.clone(),
                ui.ctx()
                    .load_texture("preview", image, TextureOptions::LINEAR),
            )
        });
        let area = widgets::row(ui, (ui.available_width() - 12.0) * PREVIEW.y / PREVIEW.x);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter()
            .image(texture.id(), area, whole, Color32::WHITE);
        widgets::announce(ui, area, "preview", || t!("figure-preview").into());
        let lines = Vec::from_iter(self.contents.iter().map(|line| shortened(line, 160)));
        widgets::hint(ui, &lines.join("\n"));
    }
}

fn tick<T: PartialEq>(ui: &mut Ui, name: &str, chosen: &mut Vec<T>, own: T) {
    let mut is_on = chosen.contains(&own);
    if widgets::switch(ui, name, &mut is_on) {
        chosen.retain(|other| *other != own);
        chosen.extend(is_on.then_some(own));
    }
}

fn picture_of(document: &Document, figure: &Figure) -> egui::ColorImage {
    let theme = figure.theme.unwrap_or(Theme::Light);
    let mut app = App::new(
        Document::first(),
        Preferences {
            theme,
            motion: false,
            ..Preferences::default()
        },
    );
    app.embed(figure.clone(), Ok(document.clone()));
    let (zoom, began) = (app.frame.fit_to(PREVIEW, false), Instant::now());
    let (mut screen, mut shapes) = (Offscreen::new(theme), Vec::new());
    // Drawing is what tells a view which measurements it needs.
    for _ in 0..3 {
        while began.elapsed() < PATIENCE && app.workspace.work() {}
        shapes = screen.run(PREVIEW / zoom, zoom, |ui| app.draw(ui, Part::Window));
    }
    screen.image(shapes, [PREVIEW.x as usize, PREVIEW.y as usize])
}
