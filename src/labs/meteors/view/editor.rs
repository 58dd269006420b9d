//! Picking a sprite on the paused stage, and changing it with the mouse or with sliders.

use egui::{Align2, CursorIcon, Key, PointerButton, Pos2, Response, Stroke, Ui, vec2};

use super::controls::{in_pixels, in_pixels_a_second};
use crate::geometry::{Rect, Vec2};
use crate::kit::camera::{Camera, on_screen};
use crate::kit::layout::nearest_in;
use crate::kit::paint::Pen;
use crate::kit::widgets::{self, Slider};
use crate::kit::words::rounded;
use crate::labs::meteors::edit::Edit;
use crate::language::t;
use crate::letters::letters;
use crate::meteors::{Body, Game, Kind, SHAPES, SizeClass};

/// In points.
const HANDLE_RADIUS: f32 = 9.0;
/// The arrow grows by this many points each time that the speed is multiplied by e, and so stays on
/// the stage. Well below the knee, in pixels per second, it grows evenly.
const ARROW_POINTS: f64 = 48.0;
const ARROW_KNEE: f64 = 50.0;

/// In pixels per second, and in pixels.
const FASTEST: f64 = 5000.0;
const SMALLEST: f64 = 4.0;

#[derive(Default)]
pub(crate) struct Editor {
    selected: Option<usize>,
    drag: Option<Drag>,
    /// Where the direction slider stands while the sprite has no speed to show it.
    degrees: f64,
}

#[derive(Clone, Copy)]
struct Drag {
    grip: Grip,
    /// It stays as it was when the drag began, or the sprite would run from the pointer.
    camera: Camera,
}

#[derive(Clone, Copy)]
enum Grip {
    /// The pointer's offset from the sprite's top left.
    Body(Vec2),
    Corner,
    Arrow,
}

impl Editor {
    pub fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    pub fn deselect(&mut self) {
        (self.selected, self.drag) = (None, None);
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn held_camera(&self) -> Option<Camera> {
        self.drag.map(|drag| drag.camera)
    }

    fn selection<'a>(&mut self, game: &'a Game) -> Option<(usize, &'a Body)> {
        self.selected = self.selected.filter(|&index| index < game.bodies().len());
        self.selected.map(|index| (index, &game.bodies()[index]))
    }

    /// Selects the new sprite too.
    pub fn add(&mut self, mut body: Body, centre: Vec2, game: &Game) -> Edit {
        body.position = whole(centre - body.size * 0.5);
        self.selected = Some(game.bodies().len());
        Edit::Add(body)
    }

    fn remove(&mut self, game: &Game) -> Option<Edit> {
        let (index, _) = self
            .selection(game)
            .filter(|(_, body)| may_remove(body, game))?;
        self.deselect();
        Some(Edit::Remove(index))
    }

    pub fn controls(&mut self, ui: &mut Ui, game: &Game) -> Option<Edit> {
        let (index, old) = self.selection(game)?;
        let mut body = old.clone();
        widgets::heading(ui, &t!("meteors-heading-sprite", name = letters(index)));

        let mut speed = body.velocity.length();
        if speed > 0.0 {
            // Anticlockwise from the right, as in mathematics, although y grows downwards.
            self.degrees = libm::atan2(-body.velocity.y, body.velocity.x)
                .to_degrees()
                .rem_euclid(360.0)
                .round()
                .abs()
                % 360.0;
        }
        let speeds = Slider::logarithmic(
            t!("meteors-its-speed"),
            0.0..=FASTEST,
            1.0,
            in_pixels_a_second,
        );
        let directions = Slider::linear(t!("meteors-its-direction"), 0.0..=355.0, 5.0, |degrees| {
            format!("{degrees:.0}°")
        });
        if speeds.show(ui, &mut speed) | directions.show(ui, &mut self.degrees) {
            body.velocity = Vec2::from_angle(-self.degrees.to_radians()) * speed;
        }
        Slider::logarithmic(t!("meteors-its-mass"), 0.1..=1000.0, 0.1, |mass| {
            rounded(mass, 1)
        })
        .show(ui, &mut body.mass);
        let longer_side = body.size.x.max(body.size.y);
        let mut size = longer_side;
        let sizes = Slider::logarithmic(t!("meteors-its-size"), SMALLEST..=512.0, 1.0, in_pixels);
        if sizes.show(ui, &mut size) {
            body = body.resized(limited(body.size * (size / longer_side.max(1.0)), 512.0));
        }

        if may_remove(old, game) && widgets::wide_button(ui, t!("meteors-delete")) {
            return self.remove(game);
        }
        if widgets::wide_button(ui, t!("meteors-done")) {
            self.deselect();
            ui.ctx().request_repaint();
        }
        (body != *old).then_some(Edit::Replace(index, body))
    }

    /// `response` is the stage's, and sprites stay inside `room`, which is in points.
    pub fn point_and_drag(
        &mut self,
        ui: &Ui,
        response: &Response,
        camera: Camera,
        room: egui::Rect,
        game: &Game,
    ) -> Option<Edit> {
        let pressed =
            |key: Key| ui.input(|input| input.key_pressed(key)) && !ui.ctx().text_edit_focused();
        if pressed(Key::Delete) || pressed(Key::Backspace) {
            return self.remove(game);
        }
        if pressed(Key::Escape) {
            self.deselect();
        }
        match response
            .hover_pos()
            .and_then(|pointer| self.grip_at(pointer, camera, game))
        {
            Some((_, Grip::Corner)) => ui.ctx().set_cursor_icon(CursorIcon::ResizeNwSe),
            Some(_) => ui.ctx().set_cursor_icon(CursorIcon::Grab),
            None => {}
        }

        let Some(pointer) = response.interact_pointer_pos() else {
            self.drag = None;
            return None;
        };
        if response.clicked() || response.drag_started_by(PointerButton::Primary) {
            let pressed_at = ui
                .input(|input| input.pointer.press_origin())
                .unwrap_or(pointer);
            let grip = self.grip_at(pressed_at, camera, game);
            self.selected = grip.map(|(index, _)| index);
            self.drag = grip
                .filter(|_| response.drag_started_by(PointerButton::Primary))
                .map(|(_, grip)| Drag { grip, camera });
            ui.ctx().request_repaint();
            if response.double_clicked() && grip.is_none() {
                let meteor = Body::meteor(
                    game.gallery(),
                    SizeClass::Medium,
                    game.bodies().len() % SHAPES,
                );
                return Some(self.add(meteor, camera.world(pointer), game));
            }
        }
        let dragged = self.drag.zip(self.selection(game));
        let (drag, (index, old)) = dragged?;
        let body = drag.moved(old, nearest_in(room, pointer));
        (body != *old).then_some(Edit::Replace(index, body))
    }

    fn grip_at(&mut self, pointer: Pos2, camera: Camera, game: &Game) -> Option<(usize, Grip)> {
        if let Some((index, body)) = self.selection(game) {
            let (corner, tip) = handles(body, camera);
            if corner.distance(pointer) < HANDLE_RADIUS {
                return Some((index, Grip::Corner));
            }
            if tip.is_some_and(|tip| tip.distance(pointer) < HANDLE_RADIUS) {
                return Some((index, Grip::Arrow));
            }
        }
        let is_under =
            |(_, body): &(usize, &Body)| camera.rect(body.bounds()).expand(3.0).contains(pointer);
        let area = |(_, body): &(usize, &Body)| body.size.x * body.size.y;
        let smallest = game
            .bodies()
            .iter()
            .enumerate()
            .filter(is_under)
            .min_by(|a, b| area(a).total_cmp(&area(b)));
        smallest.map(|(index, body)| (index, Grip::Body(camera.world(pointer) - body.position)))
    }

    pub fn draw(&mut self, pen: &Pen, camera: Camera, game: &Game, needs_letter: bool) {
        let Some((index, body)) = self.selection(game) else {
            return;
        };
        let (rect, ink) = (camera.rect(body.bounds()), pen.colours.text);
        pen.outline(rect.expand(2.0), 0.0, 2.0, ink);
        let (corner, tip) = handles(body, camera);
        pen.rect_filled(
            egui::Rect::from_center_size(corner, vec2(11.0, 11.0)),
            2.0,
            ink,
        );
        if let Some(tip) = tip {
            pen.arrow(rect.center(), tip, 2.5, ink);
            pen.circle_stroke(tip, HANDLE_RADIUS, Stroke::new(1.5, ink));
        }
        if needs_letter {
            pen.tag(
                rect.center_top() - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
                &letters(index),
                19.0,
                ink,
            );
        }
    }
}

impl Drag {
    fn moved(self, body: &Body, pointer: Pos2) -> Body {
        let (at, mut moved) = (self.camera.world(pointer), body.clone());
        match self.grip {
            Grip::Body(offset) => moved.position = whole(at - offset),
            Grip::Corner => {
                let size = limited(
                    at - body.position,
                    if body.picture.is_some() { 512.0 } else { 1e12 },
                );
                if body.picture.is_none() || size.x.max(size.y) != body.size.x.max(body.size.y) {
                    moved = body.resized(size);
                }
            }
            Grip::Arrow => {
                let way = pointer - self.camera.point(body.bounds().centre());
                let way = Vec2::new(way.x.into(), way.y.into());
                let speed = ((way.length() / ARROW_POINTS).exp_m1() * ARROW_KNEE).min(FASTEST);
                moved.velocity = way.direction().unwrap_or_default() * speed;
            }
        }
        moved
    }
}

/// The ship stays, and so does the last of the sprites that the slider counts.
fn may_remove(body: &Body, game: &Game) -> bool {
    body.kind != Kind::Ship && game.meteor_count() != Some(1)
}

/// The corner that resizes, and the tip of the velocity arrow if it is long enough to grip.
fn handles(body: &Body, camera: Camera) -> (Pos2, Option<Pos2>) {
    let rect = camera.rect(body.bounds());
    let length = (body.velocity.length() / ARROW_KNEE).ln_1p() * ARROW_POINTS;
    let arrow = on_screen(body.velocity.direction().unwrap_or_default() * length);
    let corner = rect.right_bottom().max(rect.center() + vec2(12.0, 12.0));
    (
        corner,
        (arrow.length() > 2.0 * HANDLE_RADIUS).then(|| rect.center() + arrow),
    )
}

fn whole(point: Vec2) -> Vec2 {
    Vec2::new(point.x.round(), point.y.round())
}

fn limited(size: Vec2, most: f64) -> Vec2 {
    let least = SMALLEST;
    Rect::new(
        Vec2::new(least, least),
        Vec2::new(most - least, most - least),
    )
    .clamp(whole(size))
}
