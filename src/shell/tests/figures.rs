use egui::{Key, OutputCommand, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::action::Action;
use crate::documents::{Document, embedding, link};
use crate::formats::{Theme, from_key};
use crate::host::pretend::PretendHost;
use crate::host::{HostedApp, Kept};
use crate::labs::{LABS, presets};
use crate::shell::App;

const COLUMN: Vec2 = vec2(800.0, 600.0);

fn figure_with(keys: &str, size: Vec2, host: PretendHost) -> Window {
    let mut window = Window::open(Document::first(), size, PretendHost::default());
    let mut app = App::new(Document::first(), Default::default());
    (app.preferences.motion, app.preferences.site) = (false, "https://example.org/".into());
    assert!(app.follow_a_figure(&format!("#v=1&{keys}")));
    *window.0.state_mut() = HostedApp::new(app, host);
    window.wait(3);
    window.wait_for_work();
    window
}

fn figure(keys: &str) -> Window {
    figure_with(keys, COLUMN, PretendHost::default())
}

#[test]
fn a_figure_has_only_the_parts_and_the_controls_that_its_link_names() {
    let usual = figure("figure&open=back-and-forth");
    usual.assert_shows(&["Play", "Step", "Monster speed", "Open in the lab"]);
    assert!(!usual.says("Menu") && !usual.says("reversals: 0"));

    let chosen = figure("figure=stage,counters&sliders=spacing&open=back-and-forth");
    chosen.assert_shows(&["Node spacing", "reversals"]);
    assert!(!chosen.shows("Play") && !chosen.shows("Monster speed"));
}

#[test]
fn every_scene_fits_a_figure_at_every_width() {
    let mut faults = Vec::new();
    for preset in presets::all().iter().step_by(3) {
        for size in [vec2(320.0, 500.0), vec2(640.0, 500.0), vec2(1600.0, 900.0)] {
            let window = figure_with(
                &format!("figure&open={}", preset.name),
                size,
                PretendHost::default(),
            );
            let screen = window.0.ctx.content_rect().expand(1.0);
            let controls = window
                .0
                .query_all_by(|node| super::CONTROLS.contains(&node.role()));
            let scale = window.0.ctx.pixels_per_point();
            let is_outside = controls
                .into_iter()
                .any(|control| !(screen * scale.max(1.0)).contains_rect(control.rect()));
            let cut = window
                .texts()
                .into_iter()
                .filter(|(.., is_cut)| *is_cut)
                .map(|(text, ..)| text);
            let all = cut.chain(is_outside.then(|| "a control is outside".into()));
            faults.extend(all.map(|fault| format!("{} at {}: {fault}", preset.name, size.x)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn each_control_that_a_lab_offers_is_one_of_its_choices_or_sliders() {
    for lab in LABS {
        for &(key, _) in lab.controls {
            let file = |simple: String| {
                format!(
                    "version = 2\nkind = '{}'\n[view]\nsimple = {simple}",
                    lab.key
                )
            };
            let is_known = |simple: String| {
                let read =
                    Document::read("a.toml", file(simple).as_bytes(), &crate::formats::no_files);
                !read.is_err_and(|problem| problem.to_string().contains(key))
            };
            assert!(
                is_known(format!("{{ choice = '{key}' }}"))
                    ^ is_known(format!("{{ sliders = ['{key}'] }}")),
                "{key}"
            );
        }
    }
}

#[test]
fn a_figure_steps_both_ways_and_reset_undoes_a_slider() {
    let mut window = figure("figure&sliders=weight&open=around-the-wall");
    let first = window.app().driver().state_hash();
    window.press(Key::ArrowRight, 3);
    window.click("Previous step");
    assert_eq!(window.position(), (0, 3));
    window.slide("Weight on h", 3.0);
    assert_ne!(window.app().driver().state_hash(), first);
    window.click("Reset");
    window.wait_for_work();
    assert_eq!(
        (window.position(), window.app().driver().state_hash()),
        ((0, 1), first)
    );
}

#[test]
fn a_figure_opens_in_the_lab_as_the_reader_has_left_it() {
    let mut window = figure("figure&open=around-the-wall");
    window.slide("Weight on h", 3.0);
    window.0.get_by_label("Open in the lab").click();
    let opened = (0..4).find_map(|_| {
        window.0.step();
        window
            .0
            .output()
            .platform_output
            .commands
            .iter()
            .find_map(|command| match command {
                OutputCommand::OpenUrl(open) => Some(open.url.clone()),
                _ => None,
            })
    });
    let opened = opened.unwrap();
    assert!(embedding::read(&opened).is_none());
    let mut lab = Window::open(link::read(&opened).unwrap(), COLUMN, PretendHost::default());
    assert_eq!(
        lab.app().driver().state_hash(),
        window.app().driver().state_hash()
    );
}

#[test]
fn a_figure_neither_asks_about_kept_work_nor_touches_it() {
    let mut host = PretendHost::default();
    let work = serde_json::to_vec(&[Document::first().to_text()]).unwrap();
    host.kept.insert(Kept::OrphanedWork, work);
    let kept = host.kept.clone();
    let mut window = figure_with("figure&open=around-the-wall", COLUMN, host);
    window.slide("Weight on h", 3.0);
    for key in [
        Key::T,
        Key::Num1,
        Key::F5,
        Key::M,
        Key::K,
        Key::Questionmark,
        Key::PageDown,
    ] {
        window.press(key, 1);
    }
    window.wait(90);
    assert!(window.app().dialog.is_none() && !window.app().frame.is_presenting());
    assert_eq!((window.position(), &window.host().kept), ((0, 1), &kept));
}

#[test]
fn a_slide_is_a_figure_of_its_own_and_a_whole_lesson_turns_to_its_end() {
    let mut slide = figure("figure&slide=first-prune&open=from-56-to-8");
    slide.assert_says("The next sprite in the list is circled.");
    slide.press(Key::PageDown, 2);
    assert_eq!(
        (
            slide.app().driver().lesson_pages().unwrap().0,
            slide.app().turns_pages()
        ),
        (16, [false; 2])
    );

    let mut lesson = figure("figure&open=indecisive-monster");
    assert_eq!(lesson.app().turns_pages(), [false, true]);
    let presses = lesson.app().driver().lesson_presses();
    lesson.press(Key::PageDown, presses as usize - 1);
    lesson.wait_for_work();
    assert_eq!(lesson.app().turns_pages(), [true, true]);
    lesson.press(Key::PageDown, 1);
    assert_eq!(lesson.app().turns_pages(), [true, false]);
}

#[test]
fn a_bad_link_says_why_and_shows_no_other_scene() {
    for (keys, words) in [
        ("figure=stag&open=maze", "stag"),
        ("figure&sliders=period&open=maze", "weight"),
        ("figure&open=mace", "mace"),
    ] {
        let window = figure(keys);
        assert!(window.says(words) && !window.shows("Play"), "{keys}");
    }
}

#[test]
fn embed_copies_the_code_of_the_figure_that_was_chosen() {
    let mut window = Window::on("back-and-forth");
    window.app().preferences.site = "https://example.org/".into();
    window.host().clipboard = Some(String::new());
    window.act(Action::Embed);
    window.assert_says("Preview of the figure");
    for name in ["The plot", "As in the simple view", "Dark"] {
        window.click(name);
    }
    window.choose("Node spacing");
    window.click("Copy");
    let code = window.host().clipboard.clone().unwrap();
    let address = code.split('"').nth(1).unwrap().replace("&amp;", "&");
    let made = embedding::read(&address).unwrap().unwrap();
    assert!(made.has(from_key("plot").unwrap()) && link::read(&address).is_ok());
    assert_eq!(
        (made.controls, made.theme),
        (Some(vec!["spacing".into()]), Some(Theme::Dark))
    );
}
