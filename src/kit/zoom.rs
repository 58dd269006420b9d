//! How close every stage is seen, and the wheel, pinch and keys that change it.

use egui::{PointerButton, Response, Ui};

use super::camera::Camera;
use crate::formats::Aim;
use crate::geometry::Vec2;

/// Any stage can be magnified this much, however large its parts already are.
const LEAST_RANGE: f64 = 4.0;
/// One key press pans by this share of the stage.
const PAN_SHARE: f64 = 0.2;

/// What a pane would show with no zoom.
#[derive(Clone, Copy)]
pub(crate) struct Framing {
    pub fitted: Camera,
    /// What this moment is about. The camera stays on it until it is aimed elsewhere.
    pub subject: Option<Vec2>,
    /// The most points worth giving to one unit of the world.
    pub closest: f32,
}

#[derive(Clone, Default)]
pub(crate) struct Zoom {
    pub aim: Aim,
    /// Where the thing that the aim names is now.
    pub named: Option<Vec2>,
}

impl Zoom {
    pub fn is_fitted(&self) -> bool {
        self.aim.zoom <= 1.0
    }

    pub fn camera(&mut self, framing: Framing) -> Camera {
        let most = f64::from(framing.closest / framing.fitted.length(1.0));
        self.aim.zoom = self.aim.zoom.min(most.clamp(LEAST_RANGE, Aim::MOST_ZOOM));
        let centre = self.aim.centre.map(|[x, y]| Vec2::new(x, y));
        framing
            .fitted
            .zoomed(self.aim.zoom, centre.or(self.named).or(framing.subject))
    }

    pub fn magnify(&mut self, factor: f64) {
        self.aim.zoom = (self.aim.zoom * factor).min(Aim::MOST_ZOOM);
        // Rounding must not leave it a hair from fitting.
        if self.aim.zoom < 1.001 {
            *self = Self::default();
        }
    }

    /// `camera` is how the stage was last shown.
    pub fn pan(&mut self, way: Vec2, camera: Camera) {
        let size = camera.reach() * 2.0;
        self.look_at(camera.centre() + Vec2::new(way.x * size.x, way.y * size.y) * PAN_SHARE);
    }

    fn look_at(&mut self, centre: Vec2) {
        if !self.is_fitted() {
            (self.aim.centre, self.aim.on) = (Some([centre.x, centre.y]), None);
        }
    }

    /// The wheel and a pinch zoom about the pointer. Two fingers, or the right or middle button, pan.
    pub fn follow_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        framing: Framing,
        finger_pans: bool,
    ) {
        let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else {
            return;
        };
        let touch = ui.input(|input| input.multi_touch());
        let pointer = touch.map_or(pointer, |touch| touch.center_pos);
        let is_dragged = [PointerButton::Secondary, PointerButton::Middle]
            .into_iter()
            .any(|button| response.dragged_by(button))
            || finger_pans && response.dragged();
        let shift = match touch {
            Some(touch) => touch.translation_delta,
            None if is_dragged => response.drag_delta(),
            None => egui::Vec2::ZERO,
        };
        let factor = pinch_or_wheel(ui);
        if factor != 1.0 || shift != egui::Vec2::ZERO {
            let held = self.camera(framing).world(pointer - shift);
            self.magnify(factor.into());
            let camera = self.camera(framing);
            self.look_at(camera.centre() + held - camera.world(pointer));
        }
    }
}

/// By how much this pass's input asks to magnify.
pub(crate) fn pinch_or_wheel(ui: &Ui) -> f32 {
    ui.input(|input| (input.smooth_scroll_delta.y / 200.0).exp() * input.zoom_delta())
}
