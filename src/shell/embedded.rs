//! The interface as a guest in another page: one figure, or one lesson, with no top bar.

use egui::{Context, OpenUrl, Rect, Ui, Vec2, vec2};

use super::app::App;
use super::workspace::Workspace;
use crate::action::{Action, Page};
use crate::documents::{Document, link};
use crate::formats::{Problem, Theme};
use crate::kit::layout::{cut_bottom, cut_left, cut_right};
use crate::kit::theme::Palette;
use crate::kit::touch;
use crate::kit::widgets::{self, Button, Icon};
use crate::kit::words::with_quotes;
use crate::lab::{Audience, Figure, Room};
use crate::language::t;
use crate::lessons::Setting;
use crate::replay::Direction;

/// In pixels. A narrower figure has a phone's larger controls and smaller words.
const NARROWEST_WIDE: f32 = 620.0;

pub(crate) struct Embedded {
    figure: Figure,
    /// As its link has it, for Reset.
    original: Result<Document, Problem>,
}

impl Embedded {
    /// Also returns whether it takes the narrow layout.
    pub(super) fn zoom(&self, size: Vec2) -> (f32, bool) {
        let is_narrow = size.x < NARROWEST_WIDE;
        let least = match (is_narrow, self.is_a_whole_lesson()) {
            (true, _) => vec2(360.0, 440.0 + self.figure.stacked_height()),
            (false, true) => vec2(960.0, 580.0),
            (false, false) => vec2(760.0, 600.0),
        };
        (
            (size / least)
                .min_elem()
                .clamp(0.5, if is_narrow { 1.0 } else { 2.0 }),
            is_narrow,
        )
    }

    /// A link to a slide shows that slide alone.
    fn is_a_whole_lesson(&self) -> bool {
        matches!(&self.original, Ok(Document::Lesson(lesson, spot)) if !(1..=lesson.slides.len()).contains(&spot.page))
            || matches!(&self.original, Ok(Document::Scene(scene)) if scene.view.by_hand)
    }

    /// Whatever would leave the figure, or touch a file or a setting, does nothing.
    pub(super) fn allows(&self, action: Action) -> bool {
        match action {
            Action::Turn(_) | Action::ToggleControls => self.is_a_whole_lesson(),
            _ => matches!(
                action,
                Action::Time(_)
                    | Action::NextMark
                    | Action::Restart
                    | Action::BackToSlide
                    | Action::Revise(_)
                    | Action::Zoom(_)
                    | Action::Pan(_)
                    | Action::ResetFigure
                    | Action::OpenInTheLab
            ),
        }
    }

    pub(super) fn theme(&self, context: &Context) -> Theme {
        let prefers_dark = context.system_theme() == Some(egui::Theme::Dark);
        self.figure.theme.unwrap_or(if prefers_dark {
            Theme::Dark
        } else {
            Theme::Light
        })
    }

    pub(super) fn draw(
        &self,
        ui: &mut Ui,
        area: Rect,
        workspace: &mut Workspace,
        is_unfolded: bool,
    ) -> Option<Action> {
        if let Err(problem) = &self.original {
            let words = with_quotes(&problem.to_string());
            widgets::notice(ui, area, &words);
            widgets::proclaim(ui, area, words);
            return None;
        }
        if self.is_a_whole_lesson() {
            return draw_lesson(ui, area, workspace, is_unfolded);
        }
        let width = if touch::is_phone(ui) { 112.0 } else { 196.0 };
        let buttons = match workspace.page {
            Page::Lessons => workspace
                .lessons
                .show_as_a_figure(ui, area, &self.figure, width)?,
            Page::Lab(_) => {
                let session = workspace.session()?;
                session.panels.audience = Audience::Room;
                let places = session.show_as_a_figure(ui, area, &self.figure, width);
                let narration = session.readout(Palette::of(ui)).narration;
                session.narrate_in(ui, places.sentence, narration);
                places.buttons
            }
        };
        show_buttons(ui, buttons)
    }
}

fn show_buttons(ui: &mut Ui, mut row: Rect) -> Option<Action> {
    let reset = Button::new(t!("figure-reset"))
        .link()
        .show(ui, cut_left(&mut row, 56.0));
    cut_left(&mut row, 4.0);
    show_way_to_the_lab(ui, row).or(reset.clicked().then_some(Action::ResetFigure))
}

fn show_way_to_the_lab(ui: &mut Ui, area: Rect) -> Option<Action> {
    let name = t!("figure-open-in-the-lab");
    let label = if area.width() < 120.0 {
        t!("figure-lab")
    } else {
        name
    };
    let button = Button::new(name).labelled(label).link().show(ui, area);
    button.clicked().then_some(Action::OpenInTheLab)
}

fn draw_lesson(
    ui: &mut Ui,
    mut area: Rect,
    workspace: &mut Workspace,
    is_unfolded: bool,
) -> Option<Action> {
    if touch::is_phone(ui) {
        let link = show_way_to_the_lab(ui, cut_bottom(&mut area, 32.0));
        return link.or(workspace
            .lessons
            .show_on_a_phone(ui, Room::upright(area), is_unfolded));
    }
    let mut row = cut_bottom(&mut area, 44.0).shrink2(vec2(8.0, 4.0));
    let back = Button::new(t!("lesson-back"))
        .icon(Icon::Back)
        .show(ui, cut_left(&mut row, 96.0));
    cut_left(&mut row, 6.0);
    let next = Button::new(workspace.lessons.onward())
        .primary()
        .show(ui, cut_left(&mut row, 96.0));
    let turn = [(back, Direction::Back), (next, Direction::Forward)]
        .into_iter()
        .find(|(button, _)| button.clicked());
    let action = show_way_to_the_lab(ui, cut_right(&mut row, 140.0))
        .or(turn.map(|(_, way)| Action::Turn(way)));
    let setting = Setting {
        is_presenting: true,
        is_unfolded,
        is_editing: false,
    };
    action.or(workspace.lessons.show(ui, area, setting))
}

impl App {
    /// Returns false if the link opens the whole program.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn follow_a_figure(&mut self, address: &str) -> bool {
        let Some(figure) = crate::documents::embedding::read(address) else {
            return false;
        };
        self.take_language_of(address);
        match figure {
            Ok(figure) => self.embed(figure, link::read(address)),
            Err(problem) => self.embed(Figure::default(), Err(problem)),
        }
        true
    }

    pub fn embed(&mut self, figure: Figure, document: Result<Document, Problem>) {
        let original =
            document.and_then(|document| document.check_figure(&figure).map(|()| document));
        self.frame.embedded = Some(Embedded { figure, original });
        self.reset_the_figure();
    }

    pub fn is_embedded(&self) -> bool {
        self.frame.embedded.is_some()
    }

    pub(super) fn reset_the_figure(&mut self) {
        if let Some(Embedded {
            original: Ok(document),
            ..
        }) = &self.frame.embedded
        {
            self.workspace.allow_motion(self.preferences.motion);
            self.workspace.replace(document.clone());
            if self.workspace.page != Page::Lessons
                && let Some(session) = self.workspace.session()
            {
                session.tab = session.simple_tab();
            }
        }
    }

    /// As the reader has left it, in a tab of its own.
    pub(super) fn open_in_the_lab(&mut self, context: &Context) {
        let Some(document) = self.workspace.document_on_show() else {
            return;
        };
        match link::write(&self.preferences.site, &document) {
            Ok(link) => context.open_url(OpenUrl::new_tab(self.to_share(link))),
            Err(problem) => self.notices.report(problem),
        }
    }

    /// Whether a clicker's key has a page to turn here, back and forward. If not, it is the page's around this one.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn turns_pages(&self) -> [bool; 2] {
        let is_one_figure = self
            .frame
            .embedded
            .as_ref()
            .is_some_and(|embedded| !embedded.is_a_whole_lesson());
        match self.workspace.lessons.pages() {
            _ if is_one_figure || self.workspace.page != Page::Lessons => [false; 2],
            Some((page, last)) => [page > 0, page < last],
            None => [true; 2],
        }
    }
}
