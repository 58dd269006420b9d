//! Things that once drew the eye to the wrong place, or said the wrong thing.

use egui::{Color32, Key, vec2};

use super::Window;
use crate::documents::Document;
use crate::formats::{Problem, no_files};
use crate::host::pretend::PretendHost;
use crate::lab::Marks;

#[test]
fn j_goes_to_the_latest_mark_before_it_starts_again() {
    let marks = Marks {
        name: "",
        colour: Color32::RED,
        positions: vec![10, 20, 30],
    };
    assert_eq!(
        [45, 30, 10, 0].map(|frame| marks.next_after(frame)),
        [30, 10, 20, 10].map(Some)
    );
}

#[test]
fn a_notice_has_no_backticks_and_stays_on_its_page() {
    let mut window = Window::on("eight-sprites");
    window
        .app()
        .notices
        .report(Problem::new("`x` is wrong, and so is `"));
    window.wait(2);
    window.assert_says("“x” is wrong, and so is `");
    window.press(Key::Num2, 1);
    assert!(!window.says("is wrong"));
}

#[test]
fn a_message_in_the_window_names_a_control_and_no_flag() {
    let mut window = Window::on("around-the-wall");
    window.drop_bytes(
        "square.csv",
        b"0,1,0,1\n1,0,1,0\n0,1,0,0\n1,0,0,0\n".to_vec(),
    );
    window.assert_says("choose “As a graph” in All controls, under File");
    assert!(!window.says("--as"));
}

#[test]
fn the_stage_keeps_its_scale_from_step_to_step() {
    for keys in ["", "axis = \"y\"\n"] {
        let mut window = Window::of(&format!("kind = \"sweep\"\n{keys}[game]\nseed = 1\n"));
        window.app().preferences.motion = false;
        window.go_to_frame(90);
        window.press(Key::I, 1);
        let mut scales = Vec::from_iter((0..150).map(|_| {
            window.press(Key::ArrowRight, 1);
            assert_eq!(window.position().0, 90);
            window.session().panels.camera.unwrap().length(1.0)
        }));
        scales.dedup();
        assert_eq!(scales.len(), 1, "{keys}: {scales:?}");
    }
}

#[test]
fn a_click_that_follows_a_pane_picks_no_sprite() {
    let mut window = Window::on("pile");
    let place = window.session().lab.place_of("A").unwrap().centre();
    let sprite = window.session().panels.camera.unwrap().point(place);
    window.click("Second stage");
    window.wait(60);
    window.click_at(sprite);
    window.wait(60);
    assert!(window.session().view().follow.is_none() && !window.says("Its mass"));
    window.click_at(sprite);
    window.wait(2);
    window.assert_says("Its mass");
}

#[test]
fn a_teachers_long_choices_are_whole_on_a_phone() {
    let choice = "It is the node that the monster has just left behind";
    let text = format!(
        "version = 2\nkind = \"lesson\"\n[[slides]]\nscene = \"around-the-wall\"\nquestion = \"Which?\"\nchoices = [\"{choice}\", \"No\", \"Both\"]\nright_choice = 1\n"
    );
    let lesson = Document::read("a.toml", text.as_bytes(), &no_files).unwrap();
    let mut window = Window::open(lesson, vec2(390.0, 844.0), PretendHost::default());
    window.press(Key::PageDown, 1);
    window.wait_for_work();
    assert!(
        window
            .texts()
            .iter()
            .any(|(text, _, is_cut)| text == choice && !is_cut)
    );
}

#[test]
fn the_answers_stand_in_the_order_of_their_nodes() {
    let window = Window::at_slide("indecisive-monster", "short-of-halfway");
    assert!(window.area("G: node G").left() < window.area("D: node D").left());
}
