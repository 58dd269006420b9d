//! The web build. `web/page.js` starts it, and does whatever needs the browser's own interfaces.

mod host;

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, OutputCommand, Ui};
use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::desk::{self, Desk, Host, Kept};
use crate::files::{Document, link};
use crate::ui::{self, App};
use host::{Browser, WebPage};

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

    /// As `sweepstar link --json` gives it.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self) -> Option<String> {
        self.runner.app_mut::<Tab>()?.desk.app.state_hash()
    }

    fn send(&self, message: Message) {
        // After a crash, nobody is listening.
        let _ = self.messages.send(message);
        self.context.request_repaint();
    }
}

struct Tab {
    desk: Desk<Browser>,
    context: Context,
    inbox: Receiver<Message>,
}

impl Tab {
    fn new(context: &Context, page: WebPage, inbox: Receiver<Message>) -> Self {
        let (address, wants_stillness) = (page.address(), page.wants_stillness());
        let host = Browser::new(page);
        let mut preferences = desk::preferences(&host);
        preferences.motion &= !wants_stillness || host.load(Kept::Preferences).is_some();
        let (site, fragment) = address.split_once('#').unwrap_or((&address, ""));
        preferences.site = site.into();
        ui::install(context, preferences.theme, preferences.motion);

        let linked = (!fragment.is_empty()).then(|| link::read(&address));
        let document = linked
            .clone()
            .and_then(Result::ok)
            .unwrap_or_else(Document::first);
        let mut app = App::new(document, preferences);
        linked
            .and_then(Result::err)
            .into_iter()
            .for_each(|problem| app.report(problem));
        Self {
            desk: Desk::new(app, host),
            context: context.clone(),
            inbox,
        }
    }
}

impl eframe::App for Tab {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        let Desk { app, host, .. } = &mut self.desk;
        for message in self.inbox.try_iter() {
            match message {
                Message::Files(files) => host.read(&files, app.takes_pictures()),
                Message::Link(link) => host.read_link(&link),
                Message::LeftFullScreen => app.set_presenting(false),
            }
        }
        self.desk.update(context);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.desk.show(ui);
        let Desk { app, host, .. } = &self.desk;
        host.page
            .follow(&ui::proclaimed(ui.ctx()), app.is_presenting());
        // A page that is not served securely has no clipboard, but it has an address bar.
        for command in ui.output(|output| output.commands.clone()) {
            if let OutputCommand::CopyText(text) = command {
                host.page.show_link(&text);
            }
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
