//! A browser's address bar, which names what is on show so that a reload comes back to it.
//!
//! An address may be seen and copied, so it is a link like any other. The rest is kept with the
//! tab's history: what is open behind, and a lesson with its speaker notes.

use std::rc::Rc;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::app::App;
use crate::action::Page;
use crate::documents::{Document, Lesson, PracticePlace, Spot, link};
use crate::formats::{Problem, no_files};
use crate::language::Language;
use crate::lessons::Place;
use crate::replay::{Mode, Moment};

/// Browsers refuse a quick run of addresses, as from a held key, and would lose the last one.
const SECONDS_BETWEEN_STEPS: f64 = 0.5;

#[derive(Default)]
pub(crate) struct AddressBar {
    kept: Kept,
    /// What the address was last written for.
    written: Option<(Outline, Detail)>,
    written_at: f64,
    /// A lesson and its fragment, which takes too long to write at each turn of a page.
    packed: Option<(Rc<Lesson>, Option<String>)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Kept {
    /// The link to a scene that was last in the address.
    scene: Option<String>,
    /// The link to the lesson or the practice that is under way.
    place: Option<String>,
    /// The user's own lesson as a whole file, if that is the one.
    lesson: Option<String>,
}

/// The address follows a change of this at once.
#[derive(PartialEq)]
struct Outline {
    page: Option<Spot>,
    practice: Option<PracticePlace>,
    shows_the_place: bool,
    is_presenting: bool,
    language: Option<Language>,
}

/// A change of this can wait. It is the lesson as last edited, and the moment at rest in its slide.
type Detail = (Option<*const Lesson>, Option<Moment>);

impl AddressBar {
    /// Opens what `address` names. `kept` is what [`Self::follow`] gave with it, before a reload.
    pub fn open(app: &mut App, address: &str, kept: &str) -> Self {
        let kept: Kept = serde_json::from_str(kept).unwrap_or_default();
        let first_page = app.workspace.page;
        for behind in [&kept.scene, &kept.place].into_iter().flatten() {
            if behind != address && !app.workspace.resume_practice(behind) {
                kept.read(behind)
                    .into_iter()
                    .for_each(|document| app.open(document));
            }
        }
        app.workspace.page = first_page;
        let has_fragment = address
            .split_once('#')
            .is_some_and(|(_, keys)| !keys.is_empty());
        if has_fragment && app.begin_to_follow(address) {
            match kept.read(address) {
                Ok(document) => app.open(document),
                Err(problem) => app.notices.report(problem),
            }
        }
        Self {
            kept,
            ..Self::default()
        }
    }

    /// Call it when the user has put another link into the address.
    pub fn notice_a_new_address(&mut self) {
        self.written = None;
    }

    /// Call it after each pass. Returns a new address, and what to keep with it.
    pub fn follow(
        &mut self,
        app: &mut App,
        context: &Context,
        address: impl FnOnce() -> String,
    ) -> Option<(String, String)> {
        let place = app.workspace.lessons.place();
        let (outline, detail) = describe(app, place.as_ref());
        let now = context.input(|input| input.time);
        let wait = self.written_at + SECONDS_BETWEEN_STEPS - now;
        let showed_the_place = match &self.written {
            Some(old) if old.0 == outline && old.1 == detail => return None,
            Some(old) if old.0 == outline && wait > 0.0 => {
                context.request_repaint_after_secs(wait as f32);
                return None;
            }
            old => old.as_ref().is_some_and(|(old, _)| old.shows_the_place),
        };
        let address = address();
        let site = address.split('#').next().unwrap_or_default();
        if !showed_the_place && opens_a_lab(&address) {
            self.kept.scene = Some(address.clone());
        }
        let place = place.and_then(|place| self.link_to(place, site, app));
        let as_now =
            |link: &str| app.to_share(link::with_presentation(link, outline.is_presenting));
        self.kept.place = place.as_deref().map(as_now);
        let link = as_now(match (outline.shows_the_place, showed_the_place) {
            (true, _) => place.as_deref().unwrap_or(site),
            (false, true) => self.kept.scene.as_deref().unwrap_or(site),
            (false, false) => &address,
        });
        (self.written, self.written_at) = (Some((outline, detail)), now);
        Some((link, serde_json::to_string(&self.kept).unwrap_or_default()))
    }

    /// `None` if it is too large for a link.
    fn link_to(&mut self, place: Place, site: &str, app: &mut App) -> Option<String> {
        let (lesson, page) = match place {
            Place::Lesson(lesson, page) => (lesson, page),
            Place::Practice(practice) => return practice.write(site),
        };
        self.packed.take_if(|(old, _)| !Rc::ptr_eq(old, &lesson));
        let (_, fragment) = self.packed.get_or_insert_with(|| {
            let fragment = link::write_fragment(&Lesson::clone(&lesson).into()).ok();
            let is_own = lesson.name.is_none() && fragment.is_some();
            self.kept.lesson = is_own.then(|| lesson.to_text());
            (lesson.clone(), fragment)
        });
        let spot = app.workspace.lessons.spot().unwrap_or(page);
        Some(site.to_owned() + &link::at_spot(fragment.as_ref()?, &lesson, spot))
    }
}

impl Kept {
    /// A link to the lesson that was kept opens the whole of it.
    fn read(&self, link: &str) -> Result<Document, Problem> {
        let mut document = link::read(link)?;
        if let Document::Lesson(lesson, _) = &mut document
            && let Some((place, text)) = self.place.as_ref().zip(self.lesson.as_ref())
            && link::data(link).is_some_and(|data| Some(data) == link::data(place))
            && let Ok(Document::Lesson(whole, _)) =
                Document::read("link.toml", text.as_bytes(), &no_files)
        {
            *lesson = whole;
        }
        Ok(document)
    }
}

fn describe(app: &mut App, place: Option<&Place>) -> (Outline, Detail) {
    let (lesson, page, practice) = match place {
        Some(Place::Lesson(lesson, page)) => (Some(Rc::as_ptr(lesson)), Some(*page), None),
        Some(Place::Practice(practice)) => (None, None, Some(practice.clone())),
        None => (None, None, None),
    };
    let at_rest = (app.workspace.lessons.session())
        .filter(|session| session.playback.mode == Mode::Paused && session.job().is_none());
    let moment = at_rest.map(|session| session.moment());
    let outline = Outline {
        page,
        practice,
        shows_the_place: place.is_some() && app.workspace.page == Page::Lessons,
        is_presenting: app.frame.is_presenting(),
        language: app.links_carry_language.then(Language::current),
    };
    (outline, (lesson, moment))
}

fn opens_a_lab(address: &str) -> bool {
    !link::names_only_a_language(address)
        && matches!(link::read(address), Ok(Document::Scene(scene)) if !scene.view.by_hand)
}
