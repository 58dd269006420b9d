//! Asks where the web build is served, and shows a link to it, what it holds, and its QR code.

use egui::{Key, RichText, TextEdit, Ui};

use super::{Reply, complain, field, title};
use crate::documents::{Document, LinkContents, link};
use crate::formats::Problem;
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Qr};
use crate::kit::words::shortened;
use crate::language::t;

/// In points.
const CODE_SIDE: f32 = 190.0;
/// On a lower screen, the code goes beside the words.
const HEIGHT_FOR_A_COLUMN: f32 = 640.0;
/// In characters. A title may be far longer.
const LONGEST_LINE: usize = 160;

pub(crate) struct LinkForm {
    pub site: String,
    pub carries_language: bool,
    /// Whether the clipboard has refused it.
    pub has_failed: bool,
    presents: bool,
    document: Document,
    /// A lesson takes too long to write at each key that is typed into the address.
    fragment: Result<String, Problem>,
    contents: LinkContents,
    made: Result<Link, Problem>,
    was_asked_for: bool,
}

struct Link {
    text: String,
    code: Option<Qr>,
    warnings: Vec<String>,
}

impl LinkForm {
    pub fn new(
        document: Document,
        site: &str,
        carries_language: bool,
        is_changed_slide: bool,
    ) -> Self {
        let mut contents = LinkContents::of(&document);
        let lesson = is_changed_slide.then(|| t!("link-leaves-out-lesson").into());
        contents.leaves_out.extend(lesson);
        let mut form = Self {
            site: site.into(),
            carries_language,
            has_failed: false,
            presents: false,
            fragment: link::write_fragment(&document),
            document,
            contents,
            made: Err(Problem::new("")),
            was_asked_for: !site.is_empty(),
        };
        form.made = form.make();
        form
    }

    fn make(&self) -> Result<Link, Problem> {
        let plain = link::checked_site(&self.site)?.to_owned() + &self.fragment.clone()?;
        let mut text = link::with_presentation(&plain, self.presents);
        if self.carries_language {
            text = link::with_language(&text);
        }
        Ok(Link {
            code: Qr::of(&text),
            warnings: link::warnings(&text, &self.document),
            text,
        })
    }

    /// If there is none, the form says why.
    pub(super) fn link(&mut self) -> Option<String> {
        self.was_asked_for = true;
        self.made.as_ref().ok().map(|link| link.text.clone())
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Reply> {
        let screen = ui.ctx().content_rect();
        if screen.height() < HEIGHT_FOR_A_COLUMN.min(screen.width()) {
            ui.columns_const(|[left, right]| {
                // A column would stretch the spaces in each line that wraps.
                left.vertical(|ui| self.show_words(ui));
                self.made.iter().for_each(|link| link.show_code(right));
            });
        } else {
            self.show_words(ui);
            self.made.iter().for_each(|link| link.show_code(ui));
        }
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none());
        is_entered.then_some(Reply::Yes)
    }

    fn show_words(&mut self, ui: &mut Ui) {
        title(ui, t!("dialog-link-title"));
        for line in self.contents.lines() {
            ui.label(shortened(&line, LONGEST_LINE));
        }
        let address = TextEdit::singleline(&mut self.site)
            .hint_text(t!("dialog-link-site-hint"))
            .char_limit(500);
        let is_typed = field(ui, t!("dialog-link-site"), address).changed();
        let name = t!("dialog-link-language");
        let is_switched = widgets::switch(ui, name, &mut self.carries_language)
            | widgets::switch(ui, t!("dialog-link-present"), &mut self.presents);
        if is_typed || is_switched {
            self.made = self.make();
        }
        match &self.made {
            Ok(link) => link.show(ui),
            Err(problem) => complain(ui, self.was_asked_for.then_some(problem)),
        }
        let failure = Problem::new(t!("dialog-link-not-copied"));
        complain(ui, self.has_failed.then_some(&failure));
        if self.has_failed {
            widgets::proclaim(ui, ui.min_rect(), failure.to_string());
        }
    }
}

impl Link {
    fn show(&self, ui: &mut Ui) {
        field(
            ui,
            t!("dialog-link-field"),
            TextEdit::singleline(&mut self.text.as_str()),
        );
        for warning in &self.warnings {
            ui.label(RichText::new(warning).color(Palette::of(ui).focus));
        }
    }

    fn show_code(&self, ui: &mut Ui) {
        ui.add_space(8.0);
        match self
            .code
            .as_ref()
            .filter(|code| code.fits(ui.painter(), CODE_SIDE))
        {
            Some(code) => {
                let area = widgets::row(ui, CODE_SIDE);
                code.draw(ui.painter(), area);
                widgets::announce(ui, area, "code", || t!("dialog-link-qr-code").into());
            }
            None => widgets::hint(ui, t!("dialog-link-too-long")),
        }
    }
}
