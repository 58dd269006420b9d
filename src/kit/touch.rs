//! What is pointing, and the gestures that fingers make.

use egui::style::ScrollStyle;
use egui::{Context, Event, Id, Pos2, Rect, TouchId, TouchPhase, Ui, Vec2};

use crate::replay::Direction;

/// In points: the least that a finger can hit.
pub(crate) const TARGET: f32 = 44.0;
const SHORTEST_SWIPE: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hand {
    #[default]
    Mouse,
    Finger,
    /// From the second finger's landing until the next gesture.
    Fingers,
}

#[derive(Default)]
pub(crate) struct Touches {
    pub hand: Hand,
    down: Vec<TouchId>,
    origin: Pos2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gesture {
    Began,
    /// What the first finger did was the start of a pinch.
    BecamePinch,
    Swiped(Direction),
}

fn hand_id() -> Id {
    Id::unique("hand")
}

fn claim_id() -> Id {
    Id::unique("the drag is claimed")
}

pub(crate) fn hand(context: &Context) -> Hand {
    context
        .data(|data| data.get_temp(hand_id()))
        .unwrap_or_default()
}

/// Says that this drag is doing something, and so is no swipe.
pub(crate) fn claim_drag(context: &Context) {
    context.data_mut(|data| data.insert_temp(claim_id(), true));
}

impl Touches {
    pub fn read(&mut self, context: &Context) -> Vec<Gesture> {
        let (events, mut gestures) = (context.input(|input| input.events.clone()), Vec::new());
        let is_touched = !self.down.is_empty()
            || events
                .iter()
                .any(|event| matches!(event, Event::Touch { .. }));
        for event in events {
            match event {
                Event::Touch { id, phase, pos, .. } => {
                    gestures.extend(self.follow(context, id, phase, pos))
                }
                Event::PointerMoved(_) if !is_touched => self.hand = Hand::Mouse,
                Event::WindowFocused(false) => self.down.clear(),
                _ => {}
            }
        }
        context.data_mut(|data| data.insert_temp(hand_id(), self.hand));
        gestures
    }

    fn follow(
        &mut self,
        context: &Context,
        id: TouchId,
        phase: TouchPhase,
        at: Pos2,
    ) -> Option<Gesture> {
        self.down.retain(|&other| other != id);
        let is_alone = self.down.is_empty();
        self.down
            .extend(matches!(phase, TouchPhase::Start | TouchPhase::Move).then_some(id));
        match phase {
            TouchPhase::Start if is_alone => {
                (self.hand, self.origin) = (Hand::Finger, at);
                context.data_mut(|data| data.remove::<bool>(claim_id()));
                Some(Gesture::Began)
            }
            TouchPhase::Start => (std::mem::replace(&mut self.hand, Hand::Fingers) == Hand::Finger)
                .then_some(Gesture::BecamePinch),
            TouchPhase::End if self.hand == Hand::Finger => {
                let is_claimed = context
                    .data(|data| data.get_temp(claim_id()))
                    .unwrap_or(false);
                let way = at - self.origin;
                let is_swipe = !is_claimed && way.x.abs() > SHORTEST_SWIPE.max(2.0 * way.y.abs());
                is_swipe.then_some(Gesture::Swiped(if way.x < 0.0 {
                    Direction::Forward
                } else {
                    Direction::Back
                }))
            }
            _ => None,
        }
    }
}

/// Makes every control large enough for a finger, or as small as usual.
pub(crate) fn size_controls(ui: &mut Ui, is_phone: bool) {
    let size = if is_phone {
        Vec2::splat(TARGET)
    } else {
        egui::Spacing::default().interact_size
    };
    // A finger cannot hover, so a list shows its scroll bar all the time.
    let scroll = if is_phone {
        ScrollStyle {
            dormant_handle_opacity: 0.6,
            ..ScrollStyle::floating()
        }
    } else {
        ScrollStyle::default()
    };
    let apply = |style: &mut egui::Style| {
        (style.spacing.interact_size, style.spacing.scroll) = (size, scroll)
    };
    apply(ui.style_mut());
    ui.ctx().all_styles_mut(apply);
}

pub(crate) fn is_phone(ui: &Ui) -> bool {
    ui.spacing().interact_size.y >= TARGET
}

/// A control's `usual` width or height, or on a phone what a finger needs.
pub(crate) fn reach(ui: &Ui, usual: f32) -> f32 {
    if is_phone(ui) {
        usual.max(TARGET)
    } else {
        usual
    }
}

/// For a control that floats over something else.
pub(crate) fn grown(ui: &Ui, area: Rect) -> Rect {
    Rect::from_center_size(
        area.center(),
        Vec2::new(reach(ui, area.width()), reach(ui, area.height())),
    )
}
