//! The web build. `web/page.js` starts it, and does whatever needs the browser's own interfaces.

mod host;
mod python;

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, Ui};
use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::HostedApp;
use super::interface::{Arrival, Host, Kept};
use crate::documents::{Document, link};
use crate::kit::theme::install;
use crate::kit::widgets::proclaimed;
use crate::labs::meteors::do_without_mipmaps;
use crate::language::Language;
use crate::shell::{AddressBar, App};
use host::{Browser, WebPage};

const PYTHON_SLICE: Duration = Duration::from_millis(8);

/// What the page can ask of the running program.
#[wasm_bindgen]
pub struct Sweepstar {
    runner: eframe::WebRunner,
    context: Context,
    messages: Sender<Message>,
}

enum Message {
    Files(Vec<(String, Vec<u8>)>),
    Link(String),
    LeftFullScreen,
    Copied(bool),
}

#[wasm_bindgen]
impl Sweepstar {
    pub async fn start(
        canvas: web_sys::HtmlCanvasElement,
        page: WebPage,
    ) -> Result<Sweepstar, JsValue> {
        let (runner, (messages, inbox)) = (eframe::WebRunner::new(), channel());
        let create: eframe::AppCreator =
            Box::new(|creation| Ok(Box::new(Tab::new(&creation.egui_ctx, page, inbox))));
        runner
            .start(canvas, eframe::WebOptions::default(), create)
            .await?;
        let context = runner
            .app_mut::<Tab>()
            .ok_or("it did not start")?
            .context
            .clone();
        Ok(Self {
            runner,
            context,
            messages,
        })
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

    pub fn copied(&self, is_copied: bool) {
        self.send(Message::Copied(is_copied));
    }

    /// A check asks thousands of questions, which cannot each wait for a frame.
    #[wasm_bindgen(js_name = hearPython)]
    pub fn hear_python(&self) {
        let began = Instant::now();
        if let Some(mut tab) = self.runner.app_mut::<Tab>() {
            while began.elapsed() < PYTHON_SLICE && tab.hosted.app.workspace.work_on_code() {}
        }
        self.context.request_repaint();
    }

    /// As `sweepstar link --json` gives it.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> Option<String> {
        self.runner
            .app_mut::<Tab>()?
            .hosted
            .app
            .driver()
            .state_hash()
    }

    fn send(&self, message: Message) {
        // After a crash, nobody is listening.
        let _ = self.messages.send(message);
        self.context.request_repaint();
    }
}

struct Tab {
    hosted: HostedApp<Browser>,
    context: Context,
    inbox: Receiver<Message>,
    address_bar: AddressBar,
}

impl Tab {
    fn new(context: &Context, page: WebPage, inbox: Receiver<Message>) -> Self {
        let (address, wants_stillness) = (page.address(), page.wants_stillness());
        if !page.has_mipmaps() {
            do_without_mipmaps(context);
        }
        let is_handheld = page.is_handheld();
        let host = Browser::new(page);
        let mut preferences = super::preferences(&host);
        preferences.motion &= !wants_stillness || host.load(Kept::Preferences).is_some();
        preferences.site = address.split('#').next().unwrap_or_default().into();
        link::language(&address)
            .unwrap_or_else(|| preferences.language_among(host.page.languages()))
            .make_current();
        install(context, preferences.theme, preferences.motion);

        let mut app = App::new(Document::first(), preferences);
        if is_handheld {
            app.frame.expect_fingers();
        }
        let address_bar = AddressBar::open(&mut app, &address, &host.page.kept_with_address());
        Self {
            hosted: HostedApp::new(app, host),
            context: context.clone(),
            inbox,
            address_bar,
        }
    }
}

impl eframe::App for Tab {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        let HostedApp { app, host, .. } = &mut self.hosted;
        for message in self.inbox.try_iter() {
            match message {
                Message::Files(files) => host.read(&files, app.workspace.takes_pictures()),
                Message::Link(link) => {
                    if app.begin_to_follow(&link) {
                        host.read_link(&link);
                    }
                    self.address_bar.notice_a_new_address();
                }
                Message::LeftFullScreen => app.frame.set_presenting(false),
                Message::Copied(is_copied) => host.arrivals.push_back(Arrival::Copied(is_copied)),
            }
        }
        self.hosted.update(context);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.hosted.show(ui);
        let HostedApp { app, host, .. } = &mut self.hosted;
        host.page.follow(
            &proclaimed(ui.ctx()),
            Language::current().tag(),
            app.frame.is_presenting(),
        );
        let address = || host.page.address();
        if let Some((address, kept)) = self.address_bar.follow(app, ui.ctx(), address) {
            host.page.show_address(&address, &kept);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
