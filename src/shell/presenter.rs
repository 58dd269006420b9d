//! Presentation mode: large text, a spotlight, a blank screen and a magnifier.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Context, Id, LayerId, Mesh, Order, Rect, Sense, Ui, Vec2, ViewportCommand,
    vec2,
};

use crate::action::{Action, Closer};
use crate::kit::layout::{columns, cut_bottom, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, plain};
use crate::kit::touch::{self, Hand, TARGET};
use crate::kit::widgets::{Button, Qr, announce};
use crate::language::t;
use crate::replay::Direction;

const TOOLBAR_HEIGHT: f32 = TARGET + 8.0;
/// How long the toolbar stays once the pointer has left it.
const TOOLBAR_SECONDS: f64 = 2.5;
const SPOTLIGHT_RADIUS: f32 = 80.0;
const MOST_MAGNIFICATION: f32 = 4.0;

pub(super) struct Presenter {
    pub is_on: bool,
    pub is_blank: bool,
    pub has_spotlight: bool,
    /// For the room to scan, with its link.
    pub code: Option<(Qr, String)>,
    magnification: f32,
    /// The pointer's last place, as a share of the screen.
    gaze: Vec2,
    toolbar_until: f64,
    /// Whether the toolbar was out before this press began.
    is_armed: bool,
    /// A finger cannot hover, so for one the toolbar has a strip of its own.
    is_docked: bool,
}

impl Presenter {
    pub fn new(is_on: bool) -> Self {
        Self {
            is_on,
            is_blank: false,
            has_spotlight: false,
            code: None,
            magnification: 1.0,
            gaze: Vec2::splat(0.5),
            toolbar_until: f64::MIN,
            is_armed: false,
            is_docked: false,
        }
    }

    pub fn switch(&mut self, is_on: bool, context: &Context) {
        *self = Self::new(is_on);
        context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
    }

    pub fn covers_the_screen(&self) -> bool {
        self.is_blank || self.code.is_some()
    }

    /// Returns whether there was a cover.
    pub fn uncover(&mut self) -> bool {
        std::mem::take(&mut self.is_blank) | self.code.take().is_some()
    }

    pub fn magnification(&self) -> f32 {
        self.magnification
    }

    pub fn magnify(&mut self, closer: Closer) {
        let wanted = closer
            .factor(1.25)
            .map_or(1.0, |factor| self.magnification * factor);
        self.magnification = wanted.clamp(1.0, MOST_MAGNIFICATION);
    }

    /// Where the interface lies. When magnified it is larger than `screen`, and follows the pointer.
    pub fn canvas(&mut self, context: &Context, mut screen: Rect, is_phone: bool) -> Rect {
        self.is_docked = self.is_on && !is_phone && touch::hand(context) != Hand::Mouse;
        if self.is_docked {
            cut_top(&mut screen, TOOLBAR_HEIGHT);
        }
        if let Some(pointer) = context
            .pointer_latest_pos()
            .filter(|_| screen.is_positive())
        {
            self.gaze =
                ((pointer - screen.min) / screen.size()).clamp(Vec2::ZERO, Vec2::splat(1.0));
        }
        let size = screen.size() * self.magnification;
        Rect::from_min_size(screen.min - (size - screen.size()) * self.gaze, size)
    }

    /// Draws what lies over the interface.
    pub fn show(&mut self, ui: &mut Ui, screen: Rect) -> Option<Action> {
        let painter = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Tooltip, Id::unique("presenter")));
        if self.covers_the_screen() {
            painter.rect_filled(screen.expand(2.0), 0.0, Color32::BLACK);
            if let Some((code, link)) = self.code.as_ref().filter(|_| !self.is_blank) {
                let mut area = screen.shrink(12.0);
                let words = if code.fits(&painter, area.size().min_elem() - 36.0) {
                    link
                } else {
                    t!("window-code-too-long")
                };
                let row = cut_bottom(&mut area, 36.0);
                Pen::new(ui).on(painter.clone()).line_in(
                    row,
                    Align2::CENTER_BOTTOM,
                    words,
                    plain(20.0),
                    Color32::WHITE,
                );
                code.draw(&painter, area);
                announce(ui, area, "code", || t!("dialog-link-qr-code").into());
            }
            let cover = ui.interact(
                screen,
                ui.scope_id().with("cover"),
                Sense::CLICK | Sense::DRAG,
            );
            if cover.clicked() {
                self.uncover();
                ui.ctx().request_repaint();
            }
            return None;
        }
        if self.has_spotlight {
            let radius = SPOTLIGHT_RADIUS / self.magnification.sqrt();
            painter.add(shade_around(
                screen.lerp_inside(self.gaze),
                radius,
                screen.size().length(),
            ));
        }
        if touch::is_phone(ui) {
            return None;
        }
        self.toolbar(ui, screen.with_max_y(screen.top() + TOOLBAR_HEIGHT))
    }

    /// It comes out when the pointer goes to the top of the screen.
    fn toolbar(&mut self, ui: &mut Ui, area: Rect) -> Option<Action> {
        let (now, is_moving) = ui.input(|input| {
            (
                input.time,
                input.pointer.is_moving()
                    || input.pointer.any_down()
                    || input.pointer.any_released(),
            )
        });
        let is_pointed_at = ui
            .ctx()
            .pointer_interact_pos()
            .is_some_and(|at| area.contains(at));

        if is_pointed_at && (is_moving || now < self.toolbar_until) {
            self.toolbar_until = now + TOOLBAR_SECONDS;
        }
        if now >= self.toolbar_until && !self.is_docked {
            self.is_armed = false;
            return None;
        }
        if !self.is_docked {
            ui.ctx()
                .request_repaint_after_secs((self.toolbar_until - now) as f32);
        }
        let was_armed = self.is_armed;
        self.is_armed |= !ui.input(|input| input.pointer.any_down());
        ui.painter().rect_filled(area, 0.0, Palette::of(ui).page);
        let buttons = [
            (t!("lesson-back"), "PageUp", Action::Turn(Direction::Back)),
            (
                t!("lesson-next"),
                "PageDown",
                Action::Turn(Direction::Forward),
            ),
            (t!("lesson-controls"), "C", Action::ToggleControls),
            (t!("window-spotlight"), "L", Action::ToggleSpotlight),
            (t!("window-blank"), "B", Action::ToggleBlank),
            (t!("window-qr-code"), "Q", Action::ToggleQrCode),
            (t!("window-zoom-out"), "minus", Action::Zoom(Closer::Out)),
            (t!("window-zoom-in"), "plus", Action::Zoom(Closer::In)),
            (t!("window-leave"), "Esc", Action::Present(false)),
        ];
        press_one_of(ui, area.shrink2(vec2(8.0, 4.0)), &buttons).filter(|_| was_armed)
    }
}

/// On a phone, the way on is at the bottom of the screen.
pub(super) fn narrow_toolbar(ui: &mut Ui, area: Rect) -> Option<Action> {
    press_one_of(
        ui,
        area,
        &[
            (t!("window-qr-code"), "Q", Action::ToggleQrCode),
            (t!("window-leave"), "Esc", Action::Present(false)),
        ],
    )
}

fn press_one_of(ui: &mut Ui, area: Rect, buttons: &[(&str, &str, Action)]) -> Option<Action> {
    let mut ui = crate::kit::layout::child(ui, "toolbar", area);
    let clicked = |(&(name, key, action), slot)| {
        Button::new(name)
            .key(key)
            .show(&mut ui, slot)
            .clicked()
            .then_some(action)
    };
    buttons
        .iter()
        .zip(columns(area, buttons.len(), 6.0))
        .filter_map(clicked)
        .collect::<Vec<Action>>()
        .pop()
}

/// Darkness from just outside `radius` to `reach`.
fn shade_around(centre: egui::Pos2, radius: f32, reach: f32) -> Mesh {
    const SIDES: u32 = 48;
    let dark = Color32::from_black_alpha(170);
    let rings = [
        (radius, Color32::TRANSPARENT),
        (radius + 8.0, dark),
        (reach * 1.1 + radius, dark),
    ];
    let mut mesh = Mesh::default();
    for side in 0..SIDES {
        for (distance, colour) in rings {
            mesh.colored_vertex(
                centre + Vec2::angled(TAU * side as f32 / SIDES as f32) * distance,
                colour,
            );
        }
        for ring in 0..2 {
            let [own, next] = [side, (side + 1) % SIDES].map(|side| 3 * side + ring);
            mesh.add_triangle(own, own + 1, next);
            mesh.add_triangle(own + 1, next, next + 1);
        }
    }
    mesh
}
