//! The narrow layout, and what fingers do.

use egui::accesskit::Role;
use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape, TouchDeviceId, TouchId, TouchPhase,
    Vec2, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{CONTROLS, Window};
use crate::documents::{Document, Lesson};
use crate::lab::panels::phone::OpenPanel;
use crate::labs::presets;
use crate::replay::Command;

const SCREENS: [Vec2; 3] = [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(390.0, 844.0)];

impl Window {
    pub(super) fn phone(name: &str, size: Vec2) -> Self {
        let mut window = Self::open(Document::built_in(name).unwrap(), size, Default::default());
        window.app().frame.expect_fingers();
        window.app().preferences.motion = false;
        window.wait(2);
        window
    }

    /// Finger 0 also stands in for the mouse, as it does on every platform.
    pub(super) fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let mut events = vec![Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        }];
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        events.extend(match phase {
            _ if finger > 0 => vec![],
            TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(false), Event::PointerGone],
        });
        self.0.input_mut().events.extend(events);
        self.wait(1);
    }

    pub(super) fn stroke(&mut self, from: Pos2, to: Pos2) {
        self.touch(0, TouchPhase::Start, from);
        (1..=3)
            .for_each(|third| self.touch(0, TouchPhase::Move, from.lerp(to, third as f32 / 3.0)));
        self.touch(0, TouchPhase::End, to);
        self.wait(2);
    }

    pub(super) fn tap(&mut self, name: &str) {
        let at = self.area(name).center();
        self.stroke(at, at);
    }

    /// The first finger has already set out when the second lands.
    pub(super) fn pinch(&mut self, from: Pos2) {
        self.touch(0, TouchPhase::Start, from);
        self.touch(0, TouchPhase::Move, from + vec2(0.0, 30.0));
        self.touch(1, TouchPhase::Start, from - vec2(0.0, 20.0));
        for reach in [50.0, 70.0] {
            self.touch(0, TouchPhase::Move, from + vec2(0.0, reach));
            self.touch(1, TouchPhase::Move, from - vec2(0.0, reach));
        }
        self.touch(1, TouchPhase::End, from);
        self.touch(0, TouchPhase::Move, from + vec2(80.0, 0.0));
        self.touch(0, TouchPhase::End, from + vec2(80.0, 0.0));
        self.wait(2);
    }

    /// Text that is tiny, cut short or off the screen, and controls too small for a finger.
    pub(super) fn phone_faults(&self) -> Vec<String> {
        assert_eq!(self.0.ctx.zoom_factor(), 1.0);
        let screen = self.0.ctx.content_rect().expand(1.0);
        let mut faults: Vec<String> = self
            .texts()
            .into_iter()
            .filter(|&(_, size, is_cut)| size < 12.0 || is_cut)
            .map(|text| format!("{text:?}"))
            .collect();
        for clipped in &self.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                let seen = text.visual_bounding_rect().intersect(clipped.clip_rect);
                let sticks_out = !text.galley.text().is_empty()
                    && seen.is_positive()
                    && clipped.clip_rect.width() >= screen.width() - 2.0
                    && !screen.contains_rect(
                        seen.with_min_x(text.visual_bounding_rect().left())
                            .with_max_x(text.visual_bounding_rect().right()),
                    );
                faults.extend(
                    sticks_out.then(|| format!("{:?} is off the screen", text.galley.text())),
                );
            }
        }
        let roles = [&CONTROLS[..], &[Role::SpinButton, Role::TextInput]].concat();
        for control in self.0.query_all_by(|node| roles.contains(&node.role())) {
            let area: Rect = control.rect();
            faults.extend((area.size().min_elem() < 43.9).then(|| {
                format!(
                    "{:?} is {:?}",
                    control.accesskit_node().label(),
                    area.size()
                )
            }));
        }
        faults
    }
}

#[test]
fn every_slide_can_be_read_and_pressed_on_a_phone() {
    let mut faults = Vec::new();
    for lesson in Lesson::built_in() {
        let mut window = Window::phone(lesson.name.unwrap(), SCREENS[0]);
        for _ in 0..=window.app().driver().lesson_presses() {
            for size in SCREENS {
                window.0.set_size(size);
                window.wait(1);
                let page = window.app().driver().lesson_pages().unwrap().0;
                faults.extend(
                    window
                        .phone_faults()
                        .into_iter()
                        .map(|fault| format!("{} {page} {size:?}: {fault}", lesson.title)),
                );
            }
            window.app().driver().press_on(1);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_preset_and_each_of_its_panels_can_be_read_and_pressed_on_a_phone() {
    let mut faults = std::collections::BTreeMap::new();
    for preset in presets::all() {
        let mut window = Window::phone(preset.name, SCREENS[0]);
        for steps in [0, 3] {
            window.press(Key::ArrowRight, steps);
            for size in SCREENS {
                window.0.set_size(size);
                for open_panel in OpenPanel::ALL
                    .map(|(open_panel, _)| Some(open_panel))
                    .into_iter()
                    .chain([None])
                {
                    window.session().panels.open_panel = open_panel;
                    window.wait(1);
                    faults.extend(
                        window.phone_faults().into_iter().map(|fault| {
                            (fault, format!("{} {size:?} {open_panel:?}", preset.name))
                        }),
                    );
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn menus_and_dialogs_can_be_read_and_pressed_on_a_phone() {
    for (entry, button) in [
        ("Export…", "Export"),
        ("Share a link…", "Copy"),
        ("Add this moment as a slide…", "Add"),
    ] {
        let mut window = Window::phone("eight-sprites", SCREENS[0]);
        window.app().preferences.site = "https://example.org/".into();
        for name in ["Menu", entry] {
            window.0.get_by_label(name).scroll_to_me();
            window.wait(30);
            window.tap(name);
            window.wait(3);
            assert_eq!(window.phone_faults(), [""; 0], "{name}");
        }
        window.0.set_size(SCREENS[1]);
        window.wait(5);
        let screen = window.0.ctx.content_rect();
        assert!(
            screen.contains_rect(window.0.get_by_role_and_label(Role::Button, button).rect()),
            "{entry}"
        );
        assert!(button != "Copy" || screen.contains_rect(window.area("The link as a QR code")));
    }
}

#[test]
fn a_value_that_is_being_typed_stays_in_view_above_the_keyboard() {
    let mut window = Window::phone("back-and-forth", SCREENS[2]);
    window.tap("Panel Controls");
    window
        .0
        .get_by_label("Type monster speed")
        .click_accesskit();
    window.wait(2);
    window.0.set_size(vec2(390.0, 420.0));
    window.wait(40);
    assert!(window.area("Type monster speed").bottom() <= window.area("Panel Controls").top());
}

#[test]
fn the_line_that_is_being_typed_stays_in_view_above_the_keyboard() {
    let mut window = Window::phone("find-the-bug", SCREENS[2]);
    window.session().panels.open_panel = Some(OpenPanel::Code);
    window.wait(2);
    window.0.get_by_label("Python code").focus();
    window.wait(2);
    window.press_with(Modifiers::COMMAND, Key::End);
    window.wait(40);
    window.assert_shows(&["11"]);
    window.0.set_size(vec2(390.0, 480.0));
    window.wait(40);
    window.assert_shows(&["11"]);
}

#[test]
fn a_screen_reader_has_the_sentence_while_the_controls_take_its_room() {
    let mut window = Window::phone("around-the-wall", SCREENS[0]);
    window.tap("Panel Controls");
    window.press(Key::ArrowRight, 1);
    let headline = window.readout().narration.headline;
    assert!(window.says(&headline) && !window.shows(&headline));
}

#[test]
fn an_upright_phone_names_every_scene() {
    for preset in presets::all() {
        Window::phone(preset.name, SCREENS[0]).assert_shows(&[&preset.scene.title]);
    }
}

#[test]
fn one_finger_edits_only_with_a_tool_and_two_never_do() {
    for (preset, ends) in [
        ("around-the-wall", [[2.5, 0.5], [2.5, 2.5]]),
        ("only-diagonals", [[150.0, 150.0], [50.0, 50.0]]),
        ("near-miss", [[0.0; 2]; 2]),
    ] {
        let mut window = Window::phone(preset, SCREENS[2]);
        window.app().driver().pause();
        window.wait(1);
        let ends = window
            .session()
            .lab
            .place_of("A")
            .filter(|_| preset == "near-miss")
            .map_or(ends, |ship| {
                [0.0, 90.0].map(|shift| [ship.centre().x + shift, ship.centre().y])
            });
        let [from, to] = ends.map(|at| window.on_stage(at));
        let before = window.app().driver().state_hash();
        window.stroke(from, to);
        assert_eq!(window.app().driver().state_hash(), before, "{preset}");
        window.tap("Edit by touch");
        window.pinch(from);
        assert!(
            window.app().driver().state_hash() == before
                && !window.session().panels.zoom.is_fitted(),
            "{preset}"
        );
        window.tap("Fit");
        window.stroke(from, to);
        assert_ne!(window.app().driver().state_hash(), before, "{preset}");
    }
}

#[test]
fn a_swipe_turns_a_slide_and_a_pinch_does_not() {
    let mut window = Window::phone("astar-by-hand", SCREENS[2]);
    let (left, right) = (pos2(80.0, 400.0), pos2(300.0, 410.0));
    (0..3).for_each(|_| window.stroke(right, left));
    window.stroke(left, right);
    window.pinch(left);
    assert_eq!(window.app().driver().lesson_pages().unwrap().0, 2);
    assert!(!window.session().has_unsaved_edits());
}

#[test]
fn a_finger_steers_the_ship_and_the_target() {
    for (preset, name) in [("meteor-game", "A"), ("only-diagonals", "target")] {
        let mut window = Window::phone(preset, SCREENS[2]);
        let x = |window: &mut Window| window.session().lab.place_of(name).unwrap().centre().x;
        let (before, finger) = (x(&mut window), window.on_stage([20.0, 200.0]));
        window.touch(0, TouchPhase::Start, finger);
        window.wait(50);
        assert!(x(&mut window) < before - 60.0, "{preset}");
    }
}

#[test]
fn scrolling_the_controls_moves_no_slider() {
    let mut window = Window::phone("meteor-game", SCREENS[2]);
    window.press(Key::Num3, 1);
    window.press(Key::Space, 1);
    window.tap("Panel Controls");
    let top = window.area("Close-up").center();
    window.stroke(top, top - vec2(0.0, 200.0));
    window.wait(60);
    let (slider, changes) = (window.area("Monster speed"), window.session().lab.stamps());
    window.stroke(slider.center(), slider.center() + vec2(2.0, 50.0));
    assert_eq!(window.session().lab.stamps(), changes);
    assert!(window.area("Monster speed").top() > slider.top() + 20.0);
    let slider = window.area("Monster speed");
    window.stroke(slider.center(), slider.left_center());
    assert_ne!(window.session().lab.stamps(), changes);
}

#[test]
fn presenting_by_touch_has_a_way_on_and_out_and_the_first_tap_presses_nothing() {
    let mut window = Window::on("astar-by-hand");
    window.press(Key::F5, 1);
    window.wait(2);
    let corner = window.0.ctx.content_rect().right_top() + vec2(-40.0, 25.0);
    window.stroke(corner, corner);
    window.wait(300);
    assert!(window.app().frame.is_presenting());
    let next = window.area("Next").center();
    let zoom = window.0.ctx.pixels_per_point();
    window.stroke(next, next);
    assert_eq!(
        window.app().driver().lesson_pages().unwrap().0,
        1,
        "{next:?} at {zoom}"
    );
    window.stroke(corner, corner);
    assert!(!window.app().frame.is_presenting());

    let mut window = Window::phone("astar-by-hand", SCREENS[2]);
    ["Menu", "Present", "Next", "Leave"]
        .into_iter()
        .for_each(|name| window.tap(name));
    assert_eq!(
        (
            window.app().frame.is_presenting(),
            window.app().driver().lesson_pages().unwrap().0
        ),
        (false, 1)
    );
}

#[test]
fn the_button_that_finishes_the_sort_covers_no_label() {
    let mut window = Window::phone("eight-sprites", SCREENS[0]);
    let mut labels = 0;
    for step in 2..35 {
        window.session().apply(Command::SeekStep(step));
        window.wait(2);
        let button = window.area("Finish the sort");
        for clipped in &window.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape
                && text.galley.text().get(1..11) == Some(" starts at")
                && text.galley.rows.len() == 1
            {
                labels += 1;
                assert!(
                    !text.visual_bounding_rect().intersects(button),
                    "step {step}"
                );
            }
        }
    }
    assert!(labels > 20);
}
