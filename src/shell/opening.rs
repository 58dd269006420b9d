//! Opening and saving, without ever dropping an edit unasked. The host does the reading and writing.

use egui::{Rect, Ui, vec2};

use super::action::Page;
use super::app::App;
use super::dialogs::Dialog;
use super::dialogs::export_form::ExportForm;
use super::dialogs::link_form::LinkForm;
use super::dialogs::slide_form::SlideForm;
use super::export_options::ExportOptions;
use crate::documents::{Document, PracticePlace, Spot, link};
use crate::formats::Problem;
use crate::kit::theme::DARK;
use crate::kit::widgets;
use crate::labs::{LabSession, Revision};
use crate::meteors::Picture;
use crate::replay::Command;

/// The least, and what each character adds.
const GOOD_NEWS_SECONDS: [f64; 2] = [3.0, 0.05];

/// What the interface asks of whatever it runs in.
#[derive(Debug)]
pub(crate) enum HostRequest {
    Open,
    Save(Page),
    Export(ExportOptions),
    Copy(String),
    /// Give up the reading or the export that is under way.
    Cancel,
    /// The user has decided about rescued work, so its copy can go.
    ForgetRescued,
    Quit,
}

/// What has to wait until unsaved edits are dealt with.
pub(super) enum Intent {
    Open(Document),
    BackToSlide,
    /// With the pages whose edits may go. They stay unsaved, since the user may yet cancel.
    Quit(Vec<Page>),
}

pub(super) enum Notice {
    Problem(Problem),
    /// With the time at which it went up.
    Done(String, Option<f64>),
}

impl App {
    /// Asks first if that would drop unsaved edits.
    pub fn open(&mut self, document: Document) {
        self.carry_out(Intent::Open(document));
    }

    /// Asks about each page that has unsaved edits, and then sends [`HostRequest::Quit`].
    pub fn quit(&mut self) {
        self.carry_out(Intent::Quit(Vec::new()));
    }

    pub(super) fn carry_out(&mut self, intent: Intent) {
        if matches!(self.dialog, Some(Dialog::Slide(_))) {
            return self.report(Problem::new("first add the new slide, or cancel it"));
        }
        let at_risk = match &intent {
            Intent::Quit(discarded) => Page::all()
                .into_iter()
                .filter(|page| !discarded.contains(page))
                .collect(),
            Intent::BackToSlide => {
                let asks = match self.presenter.is_on {
                    true => self.lessons.has_prepared_edits_on_show(),
                    false => self.lessons.has_edits_on_show(),
                };
                Vec::from_iter(asks.then_some(Page::Lessons))
            }
            Intent::Open(Document::Scene(scene)) => vec![Page::of(scene)],
            Intent::Open(Document::Lesson(lesson, _)) => {
                Vec::from_iter(lesson.name.is_none().then_some(Page::Lessons))
            }
        };
        match (
            at_risk.into_iter().find(|&page| self.is_unsaved(page)),
            intent,
        ) {
            (Some(page), intent) => {
                if page == Page::Lessons && !self.lessons.shows_own() {
                    self.lessons.give(None, Spot::default());
                }
                self.page = page;
                self.dialog = Some(Dialog::Unsaved {
                    page,
                    intent,
                    is_saving: false,
                });
            }
            (None, intent) => self.go_ahead(intent),
        }
    }

    pub(super) fn go_ahead(&mut self, intent: Intent) {
        match intent {
            Intent::Open(document) => self.replace(document),
            Intent::BackToSlide => {
                self.is_unfolded = false;
                self.lessons.back_to_slide();
            }
            Intent::Quit(_) => self.requests.push(HostRequest::Quit),
        }
    }

    pub(super) fn replace(&mut self, document: Document) {
        self.warn(document.warnings());
        match document {
            Document::Scene(scene) => {
                self.page = Page::of(&scene);

                let session = LabSession::new(&scene, self.preferences.motion);
                if let Some(frame) = scene.content.saved_frame()
                    && session.moment().frame < frame as usize
                    && scene.warnings.is_empty()
                {
                    self.tell(format!("This was saved at frame {frame}. It counts from 0 here, without the frames before."));
                }
                self.sessions[self.page.index()] = Some(session);
            }
            Document::Lesson(lesson, spot) => {
                self.page = Page::Lessons;
                self.lessons.has_motion = self.preferences.motion;
                self.lessons.open(*lesson, spot);
            }
        }
    }

    fn warn(&mut self, warnings: &[String]) {
        if !warnings.is_empty() {
            self.report(Problem::new(warnings.join("\n")));
        }
    }

    fn is_unsaved(&self, page: Page) -> bool {
        self.unsaved_edits()[page.index()].is_some()
    }

    /// For each page with unsaved edits, a number that changes as they do.
    pub fn unsaved_edits(&self) -> [Option<u64>; Page::COUNT] {
        Page::all().map(|page| match self.sessions.get(page.index()) {
            Some(session) => (session
                .as_ref()
                .filter(|session| session.has_unsaved_edits()))
            .map(|session| session.lab.model().changes().by_hand),
            None => self.lessons.unsaved_edits(),
        })
    }

    pub fn unsaved_documents(&mut self) -> Vec<Document> {
        let edited = self
            .sessions
            .iter_mut()
            .flatten()
            .filter(|session| session.has_unsaved_edits());
        edited
            .map(|session| session.scene_to_save().into())
            .chain(self.lessons.unsaved())
            .collect()
    }

    /// It holds all that was made by hand. Also returns what the user should be told about it.
    pub fn document_to_save(&mut self, page: Page) -> Result<(Document, String), Problem> {
        let Some(session) = self.sessions.get_mut(page.index()) else {
            return self.lessons.document_to_save();
        };
        let session = session.as_mut().ok_or_else(no_scene)?;
        let has_later_edits = session.lab.model_mut().content_with_later_edits().is_some();
        let remark = if has_later_edits {
            " It has your edits from later frames too."
        } else {
            ""
        };
        Ok((session.scene_to_save().into(), remark.into()))
    }

    /// What a link should open.
    pub fn document_on_show(&mut self) -> Option<Document> {
        let lesson = (self.page == Page::Lessons)
            .then(|| self.lessons.document())
            .flatten();
        lesson.or_else(|| Some(self.session()?.scene().into()))
    }

    fn mark_as_saved(&mut self, page: Page) {
        match self.sessions.get_mut(page.index()) {
            Some(Some(session)) => session.saved_at = Some(session.lab.model().changes().by_hand),
            Some(None) => {}
            None => self.lessons.mark_as_saved(),
        }
    }

    /// The end of an [`HostRequest::Save`]. `outcome` is the good news, or `None` if it was called off.
    pub fn finish_saving(&mut self, page: Page, outcome: Result<Option<String>, Problem>) {
        let waiting = self.dialog.take_if(|dialog| {
            matches!(
                dialog,
                Dialog::Unsaved {
                    is_saving: true,
                    ..
                }
            )
        });
        match outcome {
            Ok(Some(news)) => {
                self.mark_as_saved(page);
                self.tell(news);
                if let Some(Dialog::Unsaved { intent, .. }) = waiting {
                    self.carry_out(intent);
                }
            }
            Ok(None) => {}
            Err(problem) => self.report(problem),
        }
    }

    /// The end of an [`HostRequest::Copy`]. After a failure the dialog stays, since it shows the link.
    pub fn finish_copying(&mut self, is_copied: bool) {
        match &mut self.dialog {
            Some(Dialog::Link(form)) if !is_copied => form.has_failed = true,
            _ if !is_copied => self.report(Problem::new("The link could not be copied.")),
            _ => {
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Link(_)));
                self.tell("The link is on the clipboard.".into());
            }
        }
    }

    pub fn offer_rescued(&mut self, documents: Vec<Document>) {
        self.dialog = Some(Dialog::Rescued(documents));
    }

    pub(super) fn restore(&mut self, document: Document) {
        self.replace(document);
        match self.sessions.get_mut(self.page.index()) {
            Some(session) => session
                .iter_mut()
                .for_each(|session| session.saved_at = None),
            None => self.lessons.mark_as_unsaved(),
        }
    }

    /// Shows the progress of the host's long work, or with `None` ends that.
    pub fn set_busy(&mut self, work: Option<(String, Option<f32>)>) {
        self.dialog
            .take_if(|dialog| matches!(dialog, Dialog::Busy(..)));
        if let Some((name, share)) = work.filter(|_| self.dialog.is_none()) {
            self.dialog = Some(Dialog::Busy(name, share));
        }
    }

    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Takes up practice where a link left it. Returns whether it was such a link.
    pub fn resume_practice(&mut self, link: &str) -> bool {
        let Some(place) = PracticePlace::read(link) else {
            return false;
        };
        self.page = Page::Lessons;
        self.lessons.resume_practice(place);
        true
    }

    pub(super) fn take_pasted(&mut self, text: &str) {
        if link::looks_like_one(text) && !self.resume_practice(text) {
            match link::read(text) {
                Ok(document) => self.open(document),
                Err(problem) => self.report(problem),
            }
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn practice_place(&self) -> Option<PracticePlace> {
        self.lessons
            .practice_place()
            .filter(|_| self.page == Page::Lessons)
    }

    /// The lesson on show, and the place in it.
    #[cfg(target_arch = "wasm32")]
    pub fn lesson_place(&self) -> Option<(std::rc::Rc<crate::documents::Lesson>, Spot)> {
        self.lessons.place().filter(|_| self.page == Page::Lessons)
    }

    pub fn takes_pictures(&self) -> bool {
        self.page.lab().is_some_and(|lab| lab.takes_pictures)
    }

    /// Adds a sprite to the scene.
    pub fn add_picture(&mut self, picture: Picture) -> Result<(), Problem> {
        self.session()
            .ok_or_else(no_scene)?
            .lab
            .add_picture(picture)?;
        self.apply(Command::SeekStep(0));
        Ok(())
    }

    /// Adds a Moving AI scenario's queries to the open map. Shows any warnings, and returns them.
    pub fn add_queries(&mut self, scen: &[u8]) -> Result<Vec<String>, Problem> {
        if matches!(self.dialog, Some(Dialog::Unsaved { .. })) {
            return Err(Problem::new(
                "open these queries again once their map is on show",
            ));
        }
        let session = self.session().ok_or_else(no_scene)?;
        let warnings = session.lab.add_queries(scen)?;
        session.lab.model_mut().revise(Revision::EndGesture);
        session.apply(Command::SeekStep(0));
        self.warn(&warnings);
        Ok(warnings)
    }

    pub(super) fn begin_export(&mut self) {
        self.pause();
        let (position, is_chase) = (self.position(), self.is_in_a_chase());
        self.dialog = Some(Dialog::Export(ExportForm::new(
            position,
            is_chase,
            self.preferences.theme,
        )));
    }

    pub(super) fn begin_link(&mut self) {
        match self.document_on_show() {
            Some(document) => {
                let is_changed_slide =
                    self.page == Page::Lessons && matches!(document, Document::Scene(_));
                self.dialog = Some(Dialog::Link(Box::new(LinkForm::new(
                    document,
                    &self.preferences.site,
                    is_changed_slide,
                ))));
            }
            None => self.report(no_scene()),
        }
    }

    pub(super) fn begin_slide(&mut self) {
        self.pause();
        let (lesson, draft) = (
            self.lessons.own_title().map(str::to_owned),
            self.slide_draft.clone(),
        );
        match self.session() {
            Some(session) => {
                let sentence = session.readout(&DARK).narration.into();
                self.dialog = Some(Dialog::Slide(Box::new(SlideForm::new(
                    session.scene(),
                    sentence,
                    lesson,
                    draft,
                ))));
            }
            None => self.report(no_scene()),
        }
    }

    /// Shows a message until the user goes on to something else.
    pub fn report(&mut self, problem: Problem) {
        self.notice = Some(Notice::Problem(problem));
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, news: String) {
        self.notice = Some(Notice::Done(news, None));
    }

    pub(super) fn take_problem(&mut self) -> Option<Problem> {
        let own = self.lessons.problem.take();
        own.or_else(|| self.session()?.problem.take())
    }

    pub(super) fn show_notice(&mut self, ui: &mut Ui, screen: Rect) {
        let (now, goes_on) = ui.input(|input| {
            (
                input.time,
                input.pointer.any_pressed() || input.key_pressed(egui::Key::PageDown),
            )
        });
        self.notice.take_if(|_| goes_on);
        self.take_problem()
            .into_iter()
            .for_each(|problem| self.report(problem));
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
                    + GOOD_NEWS_SECONDS[1] * news.len() as f64
                    - now;
                ui.ctx().request_repaint_after_secs(left.max(0.0) as f32);
                left <= 0.0 || widgets::alert(ui, area, news, false)
            }
        });
    }
}

fn no_scene() -> Problem {
    Problem::new("open a lab or a slide first")
}
