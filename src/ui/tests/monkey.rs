//! Random keys, clicks, drags and resizes through the real interface, which must not panic.

use egui::{Event, Key, Modifiers, pos2, vec2};
use rand::RngExt;

use super::Window;
use crate::files::presets;
use crate::random::{self, Random};

const KEYS: [Key; 16] = [
    Key::Space,
    Key::ArrowRight,
    Key::ArrowRight,
    Key::ArrowRight,
    Key::ArrowLeft,
    Key::PageDown,
    Key::PageUp,
    Key::CloseBracket,
    Key::OpenBracket,
    Key::Home,
    Key::End,
    Key::Delete,
    Key::Escape,
    Key::Tab,
    Key::E,
    Key::R,
];

/// `MONKEY_EVENTS=2000 cargo test monkey` makes a long run: that many for each preset.
#[test]
fn the_monkey_breaks_nothing() {
    let events = std::env::var("MONKEY_EVENTS").map_or(15, |count| count.parse().unwrap());
    for (seed, preset) in (0..).zip(presets::all()) {
        println!("{}", preset.name);
        let (mut window, random) = (Window::on(preset.name), &mut random::stream(seed, events));
        (0..events).for_each(|_| act(&mut window, random));

        window.press(Key::Escape, 2);
        assert!(!window.readout().narration.headline.is_empty());
    }
}

fn act(window: &mut Window, random: &mut Random) {
    let size = window.0.ctx.content_rect().size();
    // The control panel is small, and gets more than its share.
    let width = if random.random_bool(0.4) {
        210.0
    } else {
        size.x
    };
    let mut point = || {
        pos2(
            random.random_range(0.0..width),
            random.random_range(50.0..size.y),
        )
    };
    let (from, to) = (point(), point());
    match random.random_range(0..20) {
        0..6 => window.0.key_press(KEYS[random.random_range(0..KEYS.len())]),
        6 => window.0.key_press_modifiers(
            Modifiers::COMMAND,
            [Key::Z, Key::Y][random.random_range(0..2)],
        ),
        7..13 => window.click_at(from),
        13..17 => window.drag(from, to),
        17 => window.right_click(from),
        18 => {
            window.0.hover_at(from);
            window.0.event(Event::Zoom(random.random_range(0.3..3.0)));
        }
        _ => {
            window.0.set_size(vec2(
                random.random_range(520.0..2000.0),
                random.random_range(340.0..1100.0),
            ));
        }
    }
    window.wait(1);
}
