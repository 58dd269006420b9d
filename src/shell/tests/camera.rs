use egui::{Event, Key, Modifiers, vec2};

use super::Window;
use crate::kit::camera::Camera;

fn camera(window: &mut Window) -> Camera {
    window.wait(30);
    window.session().panels.camera.unwrap()
}

#[test]
fn keys_and_a_pinch_move_the_camera_of_every_stage() {
    for (preset, stage) in [
        ("eight-sprites", "Stage"),
        ("maze", "Stage"),
        ("remedies", "Stage: Nearest node"),
    ] {
        let mut window = Window::on(preset);
        window.press(Key::Home, 1);
        let fitted = camera(&mut window);
        let zoom = |window: &mut Window| camera(window).length(1.0) / fitted.length(1.0);
        window.press(Key::Plus, 2);
        assert!((zoom(&mut window) - 2.25).abs() < 1e-3, "{preset}");
        window.press(Key::A, 9);
        let left = camera(&mut window).centre();
        window.press(Key::D, 1);
        assert!(camera(&mut window).centre().x > left.x, "{preset}");
        window.click("Fit");
        assert_eq!(zoom(&mut window), 1.0);

        let pointer = window.area(stage).center() + vec2(40.0, 20.0);
        window.0.hover_at(pointer);
        window.wait(1);
        window.0.event(Event::Zoom(2.0));
        assert!((zoom(&mut window) - 2.0).abs() < 1e-3, "{preset}");
        assert!(
            camera(&mut window)
                .point(fitted.world(pointer))
                .distance(pointer)
                < 0.5,
            "{preset}"
        );
    }
}

#[test]
fn a_slide_aims_the_camera_and_keeps_its_words_when_that_moves() {
    let mut window = Window::of(
        "kind = 'lesson'\n[[slides]]\nscene = 'eight-sprites'\nsay = 'Look.'\nview.camera = { zoom = 4, on = 'G' }",
    );
    window.press(Key::PageDown, 1);
    let sprite = window.session().lab.place_of("G").unwrap().centre();
    assert!(camera(&mut window).centre().distance(sprite) < 0.01);
    window.press(Key::Minus, 1);
    window.assert_says("Look.");
}

#[test]
fn presenting_magnifies_every_pane_by_either_key() {
    for modifiers in [Modifiers::NONE, Modifiers::COMMAND] {
        let mut window = Window::on("every-frame");
        window.press(Key::F5, 1);
        let pixels =
            |window: &mut Window| camera(window).length(1.0) * window.0.ctx.pixels_per_point();
        let before = pixels(&mut window);
        (0..3).for_each(|_| window.press_with(modifiers, Key::Plus));
        assert!(pixels(&mut window) > 1.9 * before, "{modifiers:?}");
    }
}
