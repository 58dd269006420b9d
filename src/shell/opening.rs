//! Opening and saving, without ever dropping an edit unasked. The host does the reading and writing.

use super::app::App;
use super::dialogs::Dialog;
use super::dialogs::print_form::Printing;
use super::export_options::ExportOptions;
use crate::action::Page;
use crate::documents::{Document, Lesson, Spot, link};
use crate::formats::{MapOptions, Problem, check_file_size, no_files};
use crate::labs::search::{HTable, SearchLab, has_a_dictionary};
use crate::language::t;

/// What the interface asks of whatever it runs in.
#[derive(Debug)]
pub(crate) enum HostRequest {
    Open,
    Save(Page),
    /// A student's code, as a file of its own.
    SaveText {
        name: String,
        text: String,
    },
    Export(ExportOptions),
    Print(Printing),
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
    /// Opens a new lesson in the editor. One that `has_work` in it counts as unsaved.
    Edit {
        lesson: Box<Lesson>,
        spot: Spot,
        has_work: bool,
    },
    BackToSlide,
    /// With the pages whose edits may go. They stay unsaved, since the user may yet cancel.
    Quit(Vec<Page>),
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
            return self
                .notices
                .report(Problem::new(t!("window-slide-form-is-open")));
        }
        let at_risk = match &intent {
            // Nothing that is tried in a figure is work to keep.
            _ if self.is_embedded() => Vec::new(),
            Intent::Quit(discarded) => Page::all()
                .into_iter()
                .filter(|page| !discarded.contains(page))
                .collect(),
            Intent::BackToSlide => {
                let asks = match self.frame.presenter.is_on {
                    true => self.workspace.lessons.has_prepared_edits_on_show(),
                    false => self.workspace.lessons.has_edits_on_show(),
                };
                Vec::from_iter(asks.then_some(Page::Lessons))
            }
            Intent::Edit { .. } => vec![Page::Lessons],
            Intent::Open(Document::Scene(scene)) if scene.view.by_hand => Vec::new(),
            Intent::Open(Document::Scene(scene)) => {
                Vec::from_iter(self.workspace.page_at_risk(scene))
            }
            Intent::Open(Document::Lesson(lesson, _)) => {
                Vec::from_iter(lesson.name.is_none().then_some(Page::Lessons))
            }
        };
        match (
            at_risk
                .into_iter()
                .find(|&page| self.workspace.is_unsaved(page)),
            intent,
        ) {
            (Some(page), intent) => {
                if page == Page::Lessons && !self.workspace.lessons.shows_own() {
                    self.workspace.lessons.give(None, Spot::default());
                }
                self.workspace.page = page;
                self.dialog = Some(Dialog::Unsaved {
                    page,
                    intent,
                    is_saving: false,
                });
            }
            (None, intent) => self.go_ahead(intent),
        }
    }

    pub(super) fn replace(&mut self, document: Document) {
        let warnings = document.warnings().to_vec();
        self.workspace.allow_motion(self.preferences.motion);
        // Elsewhere the controls are in sight, and say it.
        let summary = match &document {
            Document::Scene(scene) if self.frame.is_phone || !self.preferences.all_controls => {
                scene.content.how_it_was_read()
            }
            _ => None,
        };
        if let Some(news) = self.workspace.replace(document).or(summary) {
            self.notices.tell(news);
        }
        self.notices.warn(&warnings);
    }

    pub(super) fn go_ahead(&mut self, intent: Intent) {
        match intent {
            Intent::Open(document) => self.replace(document),
            Intent::Edit {
                lesson,
                spot,
                has_work,
            } => {
                self.replace(Document::Lesson(lesson, spot));
                self.workspace.lessons.start_editing();
                if has_work {
                    self.slide_draft = None;
                    self.workspace.mark_as_unsaved(Page::Lessons);
                }
            }
            Intent::BackToSlide => {
                self.frame.is_unfolded = false;
                self.workspace.lessons.back_to_slide();
            }
            Intent::Quit(_) => self.requests.push(HostRequest::Quit),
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
                self.workspace.mark_as_saved(page);
                self.notices.tell(news);
                if let Some(Dialog::Unsaved { intent, .. }) = waiting {
                    self.carry_out(intent);
                }
            }
            Ok(None) => {}
            Err(problem) => self.notices.report(problem),
        }
    }

    /// The end of an [`HostRequest::Copy`]. After a failure the dialog stays, since it shows the link.
    pub fn finish_copying(&mut self, is_copied: bool) {
        match &mut self.dialog {
            Some(Dialog::Link(form)) if !is_copied => form.has_failed = true,
            Some(Dialog::Embed(form)) if !is_copied => form.has_failed = true,
            Some(Dialog::Embed(_)) => {
                self.dialog = None;
                self.notices.tell(t!("figure-copied").into());
            }
            _ if !is_copied => self
                .notices
                .report(Problem::new(t!("window-link-not-copied"))),
            _ => {
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Link(_)));
                self.notices.tell(t!("window-link-copied").into());
            }
        }
    }

    pub fn offer_rescued(&mut self, documents: Vec<Document>) {
        self.dialog = Some(Dialog::Rescued(documents));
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

    /// Takes a link's language, layout and practice. Returns whether its document is yet to be read.
    pub fn begin_to_follow(&mut self, link: &str) -> bool {
        self.take_language_of(link);
        let is_practice = self.workspace.resume_practice(link);
        if link::presents(link) && (is_practice || link::read(link).is_ok()) {
            self.frame.set_presenting(true);
        }
        !is_practice && !link::names_only_a_language(link)
    }

    pub(super) fn take_pasted(&mut self, text: &str) {
        if link::looks_like_one(text) {
            if !self.begin_to_follow(text) {
                return;
            }
            match link::read(text) {
                Ok(document) => self.open(document),
                Err(problem) => self.notices.report(problem),
            }
        } else if let Some(taken) = HTable::read(text.as_bytes(), &mut Vec::new())
            .ok()
            .and_then(|table| self.take_h(&table))
        {
            if let Err(problem) = taken {
                self.notices
                    .report(problem.at(t!("window-what-was-pasted")));
            }
        } else if text.trim().contains(['\n', '\t']) || has_a_dictionary(text) {
            // Rows from a spreadsheet, or a maze from a page.
            let read = check_file_size(text.len() as u64).and_then(|()| {
                Document::read_with(
                    t!("window-pasted-title"),
                    text.as_bytes(),
                    &no_files,
                    &MapOptions::for_the_window(),
                )
            });
            match read.and_then(Document::showable) {
                Ok(document) => self.open(document),
                Err(problem) => self
                    .notices
                    .report(problem.at(t!("window-what-was-pasted"))),
            }
        }
    }

    /// `None` unless the table is about the graph on show.
    pub fn take_h(&mut self, table: &HTable) -> Option<Result<(), Problem>> {
        let session = self.workspace.session()?;
        let taken = session.lab_as::<SearchLab>()?.take_h(table)?;
        session.catch_up();
        session.lab.end_gesture();
        Some(taken)
    }

    /// Adds a Moving AI scenario's queries to the open map. Shows any warnings, and returns them.
    pub fn add_queries(&mut self, scen: &[u8]) -> Result<Vec<String>, Problem> {
        if matches!(self.dialog, Some(Dialog::Unsaved { .. })) {
            return Err(Problem::new(t!("window-queries-too-soon")));
        }
        let warnings = self.workspace.add_queries(scen)?;
        self.notices.warn(&warnings);
        Ok(warnings)
    }
}
