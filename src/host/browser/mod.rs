//! The web build. `web/page.js` starts it, and does whatever needs the browser's own interfaces.

mod host;
mod korean;
mod python;

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, Event, Ui};
use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::HostedApp;
use super::interface::{Arrival, Host, Kept};
use crate::documents::{Document, embedding, link};
use crate::kit::fonts;
use crate::kit::theme::install;
use crate::kit::widgets::proclaimed;
use crate::labs::meteors::do_without_mipmaps;
use crate::language::{Language, t};
use crate::shell::{AddressBar, App};
use host::{Browser, WebPage};
use korean::KoreanWatch;

const PYTHON_SLICE: Duration = Duration::from_millis(8);

/// What the page can ask of the running program.
#[wasm_bindgen]
pub struct Sweepstar {
    runner: eframe::WebRunner,
    tab: Rc<RefCell<Tab>>,
    messages: Sender<Message>,
}

enum Message {
    Files(Vec<(String, Vec<u8>)>),
    Link(String),
    LeftFullScreen,
    Copied(bool),
    Fonts,
}

#[wasm_bindgen]
impl Sweepstar {
    #[wasm_bindgen(constructor)]
    pub fn new(page: WebPage) -> Self {
        let (messages, inbox) = channel();
        Self {
            runner: eframe::WebRunner::new(),
            tab: Rc::new(RefCell::new(Tab::new(page, inbox))),
            messages,
        }
    }

    /// Draws on this canvas from now on.
    pub async fn show(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let mut options = eframe::WebOptions::default();
        if self.tab.borrow().hosted.host.page.is_guest() {
            // The page decides which touches scroll.
            options.should_prevent_default = Box::new(|event| {
                !matches!(
                    event,
                    Event::PointerButton { .. } | Event::PointerMoved(_) | Event::PointerGone
                )
            });
        }
        let tab = self.tab.clone();
        let create: eframe::AppCreator = Box::new(|creation| {
            tab.borrow_mut().move_to(&creation.egui_ctx);
            Ok(Box::new(Shown(tab)))
        });
        self.runner.start(canvas, options, create).await
    }

    /// Gives up the canvas, and does nothing more until it is shown again. All its state stays.
    pub fn hide(&self) {
        self.runner.destroy();
    }

    /// `files` maps each name to its bytes.
    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&self, files: &Map) {
        let entries = Array::from(files)
            .iter()
            .map(|entry| Array::from(&entry))
            .collect::<Vec<Array>>();
        let file = |entry: &Array| {
            (
                entry.get(0).as_string().unwrap_or_default(),
                Uint8Array::new(&entry.get(1)).to_vec(),
            )
        };
        self.send(Message::Files(entries.iter().map(file).collect()));
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, link: String) {
        self.send(Message::Link(link));
    }

    #[wasm_bindgen(js_name = leftFullScreen)]
    pub fn left_full_screen(&self) {
        self.send(Message::LeftFullScreen);
    }

    #[wasm_bindgen(js_name = speaksKorean)]
    pub fn speaks_korean(&self) -> bool {
        speaks_korean()
    }

    #[wasm_bindgen(js_name = addFonts)]
    pub fn add_fonts(&self, regular: Vec<u8>, bold: Vec<u8>) {
        fonts::FETCHED.get_or_init(|| [regular, bold]);
        self.send(Message::Fonts);
    }

    pub fn copied(&self, is_copied: bool) {
        self.send(Message::Copied(is_copied));
    }

    /// A check asks thousands of questions, which cannot each wait for a frame.
    #[wasm_bindgen(js_name = hearPython)]
    pub fn hear_python(&self) {
        let began = Instant::now();
        if let Some(mut tab) = self.living_tab() {
            while began.elapsed() < PYTHON_SLICE && tab.hosted.app.workspace.work_on_code() {}
            tab.context.request_repaint();
        }
    }

    /// As `sweepstar link --json` gives it.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> Option<String> {
        self.living_tab()?.hosted.app.driver().state_hash()
    }

    fn send(&self, message: Message) {
        // After a crash, nobody is listening.
        let _ = self.messages.send(message);
        if let Some(tab) = self.living_tab() {
            tab.context.request_repaint();
        }
    }

    /// A crash leaves it borrowed.
    fn living_tab(&self) -> Option<RefMut<'_, Tab>> {
        self.tab.try_borrow_mut().ok()
    }
}

struct Tab {
    hosted: HostedApp<Browser>,
    context: Context,
    inbox: Receiver<Message>,
    /// A figure leaves its address as it is.
    address_bar: Option<AddressBar>,
    /// English stands in for it until its fonts come.
    put_off: Option<Language>,
}

fn speaks_korean() -> bool {
    Language::current().tag() == "ko"
}

/// A tab, for as long as it has a canvas.
struct Shown(Rc<RefCell<Tab>>);

impl Tab {
    fn new(page: WebPage, inbox: Receiver<Message>) -> Self {
        let (address, wants_stillness) = (page.address(), page.wants_stillness());
        let is_handheld = page.is_handheld();
        let host = Browser::new(page);
        let mut preferences = super::preferences(&host);
        preferences.motion &= !wants_stillness || host.load(Kept::Preferences).is_some();
        preferences.site = address.split('#').next().unwrap_or_default().into();
        preferences.theme = embedding::theme(&address).unwrap_or(preferences.theme);
        link::language(&address)
            .unwrap_or_else(|| preferences.language_among(host.page.languages()))
            .make_current();

        let mut app = App::new(Document::first(), preferences);
        if is_handheld {
            app.frame.expect_fingers();
        }
        let address_bar = (!app.follow_a_figure(&address))
            .then(|| AddressBar::open(&mut app, &address, &host.page.kept_with_address()));
        Self {
            hosted: HostedApp::new(app, host),
            context: Context::default(),
            inbox,
            address_bar,
            put_off: None,
        }
    }

    fn move_to(&mut self, context: &Context) {
        let HostedApp { app, host, .. } = &mut self.hosted;
        if !host.page.has_mipmaps() {
            do_without_mipmaps(context);
        }
        install(context, app.preferences.theme, app.preferences.motion);
        context.add_plugin(KoreanWatch::default());
        app.frame.wake();
        self.context = context.clone();
    }
}

impl eframe::App for Shown {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        let tab = &mut *self.0.borrow_mut();
        let HostedApp { app, host, .. } = &mut tab.hosted;
        for message in tab.inbox.try_iter() {
            match message {
                Message::Files(files) => host.read(&files, app.workspace.takes_pictures()),
                Message::Link(link) => {
                    if app.begin_to_follow(&link) {
                        host.read_link(&link);
                    }
                    tab.address_bar
                        .iter_mut()
                        .for_each(AddressBar::notice_a_new_address);
                }
                Message::Fonts => {
                    context.set_fonts(fonts::definitions());
                    tab.put_off
                        .take()
                        .into_iter()
                        .for_each(|language| app.speak(language));
                    app.redraw_previews();
                }
                Message::LeftFullScreen => app.frame.set_presenting(false),
                Message::Copied(is_copied) => host.arrivals.push_back(Arrival::Copied(is_copied)),
            }
        }
        if context.with_plugin(|watch: &mut KoreanWatch| watch.has_seen_it) == Some(true) {
            host.page.fetch_fonts();
        }
        if speaks_korean() && !fonts::has_korean() && !host.page.fetch_fonts() {
            tab.put_off = Some(Language::current());
            app.speak(Language::ENGLISH);
            app.notices.tell(t!("window-no-korean-fonts").into());
        }
        tab.hosted.update(context);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let tab = &mut *self.0.borrow_mut();
        tab.hosted.show(ui);
        let HostedApp { app, host, .. } = &mut tab.hosted;
        host.page.follow(
            &proclaimed(ui.ctx()),
            Language::current().tag(),
            app.frame.is_presenting(),
        );
        let [back, forward] = app.turns_pages();
        let holds_touches = app
            .workspace
            .session()
            .is_some_and(|session| session.panels.finger_edits);
        host.page.share_input(back, forward, holds_touches);
        let address = || host.page.address();
        if let Some(bar) = &mut tab.address_bar
            && let Some((address, kept)) = bar.follow(app, ui.ctx(), address)
        {
            host.page.show_address(&address, &kept);
        }
    }
}
