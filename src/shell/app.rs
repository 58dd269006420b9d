//! The whole interface: which page is shown, and where keys and time go.

use std::time::Duration;

use egui::{Context, Event, Vec2};
use web_time::Instant;

use super::action::{Action, Closer, Page};
use super::dialogs::Dialog;
use super::dialogs::slide_form::SlideDraft;
use super::keys::{Keyboard, Setting};
use super::opening::{HostRequest, Intent, Notice};
use super::presenter::Presenter;
use crate::documents::{Document, Spot, link};
use crate::formats::{Preferences, Theme};
use crate::kit::layout::{largest_zoom, zoom_to_fill, zoom_to_present};
use crate::kit::theme;
use crate::kit::touch::{Gesture, Hand, Touches};
use crate::kit::widgets::Qr;
use crate::kit::zoom::Zoom;
use crate::labs::panels::phone;
use crate::labs::{LABS, LabSession, Revision};
use crate::lessons::Lessons;
use crate::replay::{Command, Mode, Unit};

/// How much of each pass may go to simulating, and how much to long work.
const TIME_SLICE: Duration = Duration::from_millis(8);

/// A window that would have to shrink further gets the narrow layout.
const SMALLEST_READABLE_ZOOM: f32 = 0.75;

pub(crate) struct App {
    pub preferences: Preferences,
    /// One for each lab, set up when it is first shown.
    pub(super) sessions: [Option<LabSession>; LABS.len()],
    pub(super) lessons: Lessons,
    pub(super) page: Page,
    pub(super) presenter: Presenter,
    /// Whether the controls are out, where a presentation or a slide would fold them away.
    pub(super) is_unfolded: bool,
    pub(super) keyboard: Keyboard,
    pub(super) touches: Touches,
    /// How many edits by hand there were when the first finger landed.
    edits_before_touch: Option<u64>,
    /// A phone or a tablet, whatever its size.
    is_handheld: bool,
    /// Whether the narrow layout is in use.
    pub(super) is_phone: bool,
    pub(super) dialog: Option<Dialog>,
    pub(super) slide_draft: Option<SlideDraft>,
    pub(super) notice: Option<Notice>,
    pub(super) requests: Vec<HostRequest>,
}

impl App {
    pub fn new(document: Document, preferences: Preferences) -> Self {
        let mut app = Self {
            preferences,
            sessions: Default::default(),
            lessons: Lessons::default(),
            page: Page::Lab(0),
            presenter: Presenter::new(false),
            is_unfolded: false,
            keyboard: Keyboard::default(),
            touches: Touches::default(),
            edits_before_touch: None,
            is_handheld: false,
            is_phone: false,
            dialog: None,
            slide_draft: None,
            notice: None,
            requests: Vec::new(),
        };
        app.replace(document);
        app
    }

    /// The lab or the slide on show, if there is one.
    pub(super) fn session(&mut self) -> Option<&mut LabSession> {
        let (page, may_play) = (self.page, self.preferences.motion);
        let Some(slot) = self.sessions.get_mut(page.index()) else {
            return self.lessons.session();
        };
        let first_preset = || page.presets().next().expect("every lab has a preset");
        Some(slot.get_or_insert_with(|| LabSession::new(first_preset(), may_play)))
    }

    pub fn is_presenting(&self) -> bool {
        self.presenter.is_on
    }

    /// Changes the layout alone, and leaves the window as it is.
    pub fn set_presenting(&mut self, is_on: bool) {
        self.presenter = Presenter::new(is_on);
    }

    /// Takes the keys and lets time pass. Call it once before each frame's passes.
    pub fn update(&mut self, context: &Context) {
        if !self.presenter.is_on {
            self.lessons.notice_preparation();
        }
        let is_playing = self
            .session()
            .is_some_and(|session| session.playback.mode == Mode::Playing);
        let setting = match (self.presenter.is_on, self.page) {
            (false, _) => Setting::Window,
            (true, Page::Lessons) => Setting::PresentedLesson,
            (true, _) => Setting::PresentedLab,
        };
        for action in self.keyboard.read(context, is_playing, setting) {
            if matches!(action, Action::Turn(_) | Action::Present(_)) {
                forget_a_resting_pointer(context);
            }
            match (&self.dialog, action) {
                (None, _) | (Some(Dialog::Help), Action::ToggleHelp) => self.act(action, context),
                (Some(_), _) => {}
            }
        }
        for gesture in self.touches.read(context) {
            self.follow_gesture(gesture, context);
        }
        if self.dialog.is_none() && !context.text_edit_focused() {
            for event in context.input(|input| input.events.clone()) {
                if let Event::Paste(text) = event {
                    self.take_pasted(&text);
                }
            }
        }
        theme::apply(context, self.preferences.theme, self.preferences.motion);
        self.lessons.has_motion = self.preferences.motion;
        self.fit_zoom(context);
        let stands_still = self.presenter.covers_the_screen() || self.dialog.is_some();
        // An export plays frames too, and no key may steer those.
        let held = self.keyboard.steering().filter(|_| !stands_still);
        let Some(session) = self.session() else {
            return;
        };
        let finger = session
            .panels
            .finger_steers
            .take()
            .filter(|_| !stands_still);
        session.lab.model_mut().steer(finger.or(held));
        if stands_still {
            return;
        }
        if !context.input(|input| input.pointer.any_down()) {
            session.lab.model_mut().revise(Revision::EndGesture);
        }
        let began = Instant::now();
        let seconds = f64::from(context.input(|input| input.stable_dt));
        session.panels.pace.pass(seconds);
        let has_time = || began.elapsed() < TIME_SLICE;
        session
            .playback
            .pass(seconds, session.lab.model_mut(), has_time);
    }

    fn follow_gesture(&mut self, gesture: Gesture, context: &Context) {
        let edits = self
            .session()
            .map(|session| session.lab.model().changes().by_hand);
        match gesture {
            Gesture::Began => self.edits_before_touch = edits,
            Gesture::BecamePinch if edits != self.edits_before_touch => {
                self.act(Action::Revise(Revision::Undo), context)
            }
            Gesture::Swiped(direction)
                if self.page == Page::Lessons
                    && self.lessons.is_under_way()
                    && !self.is_unfolded
                    && self.dialog.is_none() =>
            {
                self.act(Action::Turn(direction), context)
            }
            _ => {}
        }
    }

    /// For a host that knows that it is on a phone or a tablet.
    pub fn expect_fingers(&mut self) {
        (self.is_handheld, self.touches.hand) = (true, Hand::Finger);
    }

    /// Does a short piece of whatever long work is waiting. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        self.session().is_some_and(LabSession::work)
            || self.page == Page::Lessons && (self.lessons.prepare() || self.lessons.check())
    }

    /// Gives long work its share of a pass. Returns whether there was any.
    pub(super) fn work_for_a_while(&mut self, context: &Context) -> bool {
        let (began, mut worked) = (Instant::now(), false);
        // Where drawing is slow anyway, long work gets a fair share of the time.
        let last_pass =
            Duration::from_secs_f32(context.input(|input| input.stable_dt).clamp(0.0, 0.06));
        while began.elapsed() < TIME_SLICE.max(last_pass / 2) && self.work() {
            worked = true;
        }
        worked
    }

    /// The window has been out of sight, and any key may have been let go meanwhile.
    pub fn wake(&mut self) {
        self.keyboard.forget_held_keys();
    }

    pub(super) fn act(&mut self, action: Action, context: &Context) {
        context.request_repaint();
        let (is_lesson, preferences) = (self.page == Page::Lessons, &mut self.preferences);
        match action {
            Action::ToggleBlank => self.presenter.is_blank ^= self.presenter.is_on,
            Action::Present(false) if self.presenter.code.take().is_some() => {}
            Action::Present(is_on) => {
                self.is_unfolded = false;
                self.presenter.switch(is_on, context);
            }
            // As in a slide show, the first press only brings the picture back.
            _ if self.presenter.uncover() => {}
            Action::ToggleQrCode => self.show_qr_code(),
            Action::Turn(direction) if is_lesson => {
                self.keyboard.stop_steering();
                self.lessons.turn(direction);
            }
            Action::Turn(direction) => self.apply(Command::Move(Unit::Event, direction)),
            Action::Time(command) => self.apply(command),
            Action::Show(page) => {
                self.keyboard.stop_steering();
                self.page = page;
            }
            Action::OpenPreset(scene) => {
                self.keyboard.stop_steering();
                self.open(scene.clone().into());
            }
            Action::OpenLesson(lesson) => {
                self.page = Page::Lessons;
                self.lessons.give(lesson, Spot::default());
            }
            Action::Practise(drill) => {
                let seed = context.input(|input| input.time * 1000.0) as u64 % 100_000;
                self.lessons.practise(drill, seed);
            }
            Action::ListLessons => self.lessons.close(),
            Action::Restart | Action::BackToSlide if is_lesson => {
                self.carry_out(Intent::BackToSlide)
            }
            Action::BackToSlide => {}
            Action::Restart => self.session().into_iter().for_each(LabSession::restart),
            Action::Revise(revision) => self
                .session()
                .into_iter()
                .for_each(|session| session.revise(revision)),
            Action::OpenFile => self.requests.push(HostRequest::Open),
            Action::Save => self.requests.push(HostRequest::Save(self.page)),
            Action::Export => self.begin_export(),
            Action::CopyLink => self.begin_link(),
            Action::AddSlide => self.begin_slide(),
            Action::ToggleSpotlight => self.presenter.has_spotlight ^= self.presenter.is_on,
            Action::ToggleControls if is_lesson || self.presenter.is_on => self.is_unfolded ^= true,
            Action::ToggleControls => self
                .session()
                .into_iter()
                .for_each(|session| session.is_welcoming = false),
            Action::NextMark => self.session().into_iter().for_each(|session| {
                let track = session.lab.track(&session.playback, &theme::DARK);
                let next = track
                    .marks
                    .iter()
                    .rev()
                    .find_map(|marks| marks.next_after(track.position));
                next.into_iter()
                    .for_each(|frame| session.apply(Command::SeekFrame(frame)));
            }),
            Action::ToggleNotes => self.lessons.shows_notes ^= is_lesson,
            Action::ToggleEnlarged => self
                .session()
                .into_iter()
                .for_each(|session| session.is_enlarged ^= true),
            Action::ToggleMotion => preferences.motion ^= true,
            Action::SwitchTheme => {
                preferences.theme = if preferences.theme == Theme::Dark {
                    Theme::Light
                } else {
                    Theme::Dark
                };
            }
            Action::Zoom(closer) => self.zoom(closer, context),
            Action::Pan(way) => {
                if let Some(LabSession { panels, .. }) = self.session()
                    && let Some(camera) = panels.camera
                {
                    panels.zoom.pan(way, camera);
                }
            }
            Action::Resize(closer) if self.presenter.is_on => self.presenter.magnify(closer),
            Action::Resize(closer) => {
                let zoom = closer
                    .factor(1.1)
                    .map(|factor| (context.zoom_factor() * factor).max(0.5));
                preferences.zoom = zoom.map(|zoom| (f64::from(zoom) * 100.0).round() / 100.0);
            }
            Action::ToggleHelp => self.dialog = self.dialog.is_none().then_some(Dialog::Help),
        }
    }

    /// Where there can be none, the link's own dialog says why.
    fn show_qr_code(&mut self) {
        let link = self
            .document_on_show()
            .and_then(|document| link::write(&self.preferences.site, &document).ok());
        self.presenter.code = link.and_then(|link| Some((Qr::of(&link)?, link)));
        if self.presenter.code.is_none() {
            self.begin_link();
        }
    }

    fn zoom(&mut self, closer: Closer, context: &Context) {
        let is_magnified = self.presenter.magnification() > 1.0;
        let session = self
            .session()
            .filter(|session| session.panels.camera.is_some() && !is_magnified);
        match (session, closer.factor(1.5)) {
            (Some(session), Some(factor)) => session.panels.zoom.magnify(factor.into()),
            (Some(session), None) => session.panels.zoom = Zoom::default(),
            (None, _) => self.act(Action::Resize(closer), context),
        }
    }

    pub fn apply(&mut self, command: Command) {
        self.session()
            .into_iter()
            .for_each(|session| session.apply(command));
    }

    /// Picks the layout for a screen of this size, and returns the zoom at which it fills it.
    /// A picture takes the narrow layout only if it is asked to.
    pub fn fit_to(&mut self, size: Vec2, may_be_phone: bool) -> f32 {
        let (is_presenting, is_handheld) = (self.presenter.is_on, self.is_handheld);
        let usual = if is_presenting {
            zoom_to_present(size)
        } else {
            zoom_to_fill(size)
        };
        // A tablet has room to present as a projector does.
        self.is_phone = may_be_phone
            && match (is_presenting, is_handheld) {
                (true, true) => usual < 1.0,
                (false, true) => true,
                (_, false) => {
                    usual < SMALLEST_READABLE_ZOOM
                        || !is_presenting && usual < 1.0 && size.x < size.y
                }
            };
        if self.is_phone {
            phone::zoom(size)
        } else {
            usual
        }
    }

    fn fit_zoom(&mut self, context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        let filling = self.fit_to(size, true);
        let wanted = match self.preferences.zoom {
            Some(zoom) if !self.presenter.is_on && !self.is_phone => {
                (zoom as f32).min(largest_zoom(size))
            }
            _ => filling * self.presenter.magnification(),
        };
        // The size comes back rounded, which must not start an endless chase.
        if (wanted - context.zoom_factor()).abs() > 0.005 {
            context.set_zoom_factor(wanted);
        }
    }
}

/// A mouse that was left lying over the stage would otherwise point at something on every slide.
fn forget_a_resting_pointer(context: &Context) {
    context.input_mut(|input| {
        if !input.pointer.any_down() {
            input.pointer = egui::PointerState::default();
        }
    });
}
