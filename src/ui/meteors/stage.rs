//! The meteors lab's stage: the field, and under it the x intervals and the list.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::hud::{self, Request};
use super::shot::Shot;
use super::sprites::{self, Textures};
use super::{intervals, list, overlay};
use crate::geometry::Rect as WorldRect;
use crate::meteors::Body;
use crate::ui::camera::Camera;
use crate::ui::lab::Cue;
use crate::ui::layout::{cut_bottom, cut_top};
use crate::ui::paint::Pen;
use crate::ui::theme::{CORNER, plain};

const STARS: u32 = 90;
const HEADER_HEIGHT: f32 = 34.0;

pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    shot: &Shot,
    textures: &mut Textures,
    is_steered: bool,
    cue: &mut Cue,
) -> Option<Request> {
    let response = ui.interact(area, ui.scope_id().with("field"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Stage"));
    cue.wants_to_steer =
        cue.is_playing() && response.is_pointer_button_down_on() | response.clicked();

    let mut field = area;
    let header = cut_top(&mut field, HEADER_HEIGHT);
    let (footer_height, world) = match shot.moment {
        Some(_) => (list::HEIGHT + intervals::HEIGHT, with_strays(shot)),
        None if shot.game.round().is_some() => (HEADER_HEIGHT, shot.game.screen()),
        None => (HEADER_HEIGHT, with_strays(shot)),
    };
    let mut footer = cut_bottom(&mut field, footer_height);
    let camera = Camera::fitting(world, field.shrink2(vec2(6.0, 0.0)));
    let camera = camera.eased(ui.ctx(), ui.scope_id().with("camera"));

    let pen = Pen::new(ui).within(area);
    let screen = camera.rect(shot.game.screen());
    backdrop(&pen, screen, camera.rect(world));
    let seen = pen.within(camera.rect(world));
    if shot.moment.is_none() {
        sprites::draw(&seen, camera, shot, textures);
        hud::flashes(&seen, camera, shot.game, cue.is_playing());
        return hud::show(ui, [header, screen, footer], shot.game, is_steered, cue);
    }

    let list_area = cut_bottom(&mut footer, list::HEIGHT);
    let reach = if shot.is_sorting() {
        field.bottom()
    } else {
        footer.bottom()
    };
    let guides = Rect::from_x_y_ranges(area.x_range(), header.top() + 6.0..=reach);
    overlay::beneath(&pen, camera, shot, guides);
    sprites::draw(
        &pen.within(field.expand2(vec2(0.0, 3.0))),
        camera,
        shot,
        textures,
    );
    overlay::above(&pen, camera, shot, field, guides);
    if !shot.is_sorting() {
        intervals::draw(&pen, camera, shot, footer);
    }
    list::draw(&pen, ui.scope_id().with("list"), shot, list_area, footer);
    None
}

/// The screen and the sprites outside it, in coarse steps so that the view does not tremble.
///
/// Height is scarce, so a game's meteors above and below count only when a step is about them.
fn with_strays(shot: &Shot) -> WorldRect {
    let screen = shot.game.screen();
    let wanted = |(index, body): (usize, &Body)| match shot.game.round() {
        Some(_) if !shot.role(index).is_lit() => WorldRect {
            top: screen.top,
            bottom: screen.bottom,
            ..body.bounds()
        },
        _ => body.bounds(),
    };
    let bodies = shot.game.bodies().iter().enumerate();
    let all = bodies.map(wanted).fold(screen, WorldRect::union);
    let step = screen.size().x / 40.0;
    let beyond = |distance: f64| (distance / step).ceil() * step;
    WorldRect {
        left: screen.left - beyond(screen.left - all.left),
        top: screen.top - beyond(screen.top - all.top),
        right: screen.right + beyond(all.right - screen.right),
        bottom: screen.bottom + beyond(all.bottom - screen.bottom),
    }
}

fn backdrop(pen: &Pen, screen: Rect, shown: Rect) {
    let colours = pen.colours;
    if !screen.expand(1.0).contains_rect(shown) {
        pen.rect_filled(shown.expand(3.0), CORNER, colours.page);
        pen.rect_filled(screen, 0.0, colours.stage);
        let name = screen.left_bottom() + vec2(6.0, -4.0);
        pen.text(
            name,
            Align2::LEFT_BOTTOM,
            "the screen",
            plain(14.0),
            colours.dim,
        );
    }
    pen.outline(screen, 0.0, 1.0, colours.rule);
    for star in 1..=STARS {
        // Multiples of irrational numbers scatter evenly, and are the same on every pass.
        let spread = |factor: f32| ((star * star) as f32 * factor).fract();
        let at = screen.lerp_inside(pos2(spread(0.754_877), spread(0.569_84)).to_vec2());
        pen.circle_filled(
            at,
            0.6 + 0.7 * spread(0.414_21),
            colours.dim.gamma_multiply(0.35),
        );
    }
}
