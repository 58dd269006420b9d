//! These drive the real interface by its keys, its widgets' names and the mouse.

mod chase;
mod chase_lab;
mod collision_lab;
mod every_lab;
mod meteors;
mod monkey;
mod search;
mod search_lab;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::lab::Readout;
use super::theme::DARK;
use super::{App, Part, Theme, install};
use crate::files::{Scene, presets};
use crate::replay::Mode;

struct Window(Harness<'static, App>);

impl Window {
    fn on(preset: &str) -> Self {
        Self::sized(presets::find(preset).unwrap(), vec2(1280.0, 720.0))
    }

    fn sized(scene: &Scene, size: egui::Vec2) -> Self {
        let builder = Harness::builder().with_size(size).with_step_dt(1.0 / 60.0);
        let builder = builder.with_context_setup(|context| install(context, Theme::Dark));
        let show = |ui: &mut egui::Ui, app: &mut App| {
            app.update(ui.ctx());
            let whole = ui.ctx().content_rect();
            app.show(&mut super::layout::child(ui, "window", whole), Part::Window);
        };
        Self(builder.build_ui_state(show, App::new(scene, Theme::Dark)))
    }

    fn wait(&mut self, passes: usize) {
        self.0.run_steps(passes);
    }

    fn press(&mut self, key: Key, times: usize) {
        (0..times).for_each(|_| self.0.key_press(key));
        self.wait(2);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.wait(2);
    }

    fn click(&mut self, name: &str) {
        self.0.get_by_label(name).click();
        self.wait(2);
    }

    fn slide(&mut self, name: &str, value: f64) {
        let slider = self
            .0
            .get_by_role_and_label(egui::accesskit::Role::Slider, name);
        slider.set_value_accesskit(value);
        self.wait(2);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        self.wait(1);
        self.0.hover_at(to);
        self.wait(2);
        self.0.drop_at(to);
        self.wait(2);
    }

    /// Clicks an entry of an open menu, whose name a radio button may share.
    fn choose(&mut self, name: &str) {
        self.0.get_all_by_label(name).last().unwrap().click();
        self.wait(2);
    }

    fn click_at(&mut self, at: Pos2) {
        self.0.hover_at(at);
        self.0.drag_at(at);
        self.0.drop_at(at);
        self.wait(1);
    }

    fn right_click(&mut self, pos: Pos2) {
        self.0.hover_at(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
            self.0.event(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
        }
        self.wait(2);
    }

    fn wait_for_work(&mut self) {
        self.wait(1);
        self.0.state_mut().finish_work();
        self.wait(2);
    }

    fn area(&self, name: &str) -> Rect {
        self.0.get_by_label(name).rect()
    }

    #[track_caller]
    fn assert_says(&mut self, words: &str) {
        let is_shown = self.0.query_all_by_label_contains(words).next().is_some();
        let Readout {
            narration,
            counters,
            ..
        } = self.readout();
        assert!(
            is_shown,
            "{words:?} is not on screen: {narration:?} {counters:?}"
        );
    }

    /// The frame and the step.
    fn position(&mut self) -> (usize, u64) {
        let (frame, step, _) = self.0.state_mut().position();
        (frame, step)
    }

    fn mode(&mut self) -> Mode {
        self.0.state_mut().station().playback.mode
    }

    fn readout(&mut self) -> Readout {
        self.0.state_mut().station().readout(&DARK)
    }

    fn counter(&mut self, label: &str) -> String {
        let mut counters = self.readout().counters.into_iter();
        counters
            .find(|counter| counter.label == label)
            .unwrap()
            .value
    }
}
