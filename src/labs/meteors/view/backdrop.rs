//! How much of the world the stage shows, and the screen and stars behind the sprites.

use egui::{Align2, Rect, pos2, vec2};

use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, plain};
use crate::labs::meteors::snapshot::{Snapshot, is_a_backdrop};
use crate::language::t;
use crate::meteors::{Body, Game};

const STARS: u32 = 90;

/// The screen and the sprites outside it, in coarse steps so that the view does not tremble.
///
/// Height is scarce, so a game's meteors above and below count only while it is stepped.
pub(super) fn with_strays(snapshot: &Snapshot) -> WorldRect {
    let screen = snapshot.game.screen();
    let wanted = |(_, body): (usize, &Body)| match snapshot.game.round() {
        _ if is_a_backdrop(body, screen) => screen,
        Some(_) if snapshot.moment.is_none() => WorldRect {
            top: screen.top,
            bottom: screen.bottom,
            ..body.bounds()
        },
        _ => body.bounds(),
    };
    let bodies = snapshot.game.bodies().iter().enumerate();
    let near = neighbourhood(snapshot.game);
    let is_shown = |&(index, body): &(usize, &Body)| {
        snapshot.is_about(index) || near.union(body.bounds()) == near
    };
    let all = bodies
        .filter(is_shown)
        .map(wanted)
        .fold(screen, WorldRect::union);
    let step = screen.size().x / 40.0;
    let beyond = |distance: f64| (distance / step).ceil() * step;
    WorldRect {
        left: screen.left - beyond(screen.left - all.left),
        top: screen.top - beyond(screen.top - all.top),
        right: screen.right + beyond(all.right - screen.right),
        bottom: screen.bottom + beyond(all.bottom - screen.bottom),
    }
}

/// Where most sprites are. Showing a few that lie far beyond would shrink the rest to a dot.
fn neighbourhood(game: &Game) -> WorldRect {
    let screen = game.screen();
    let mut distances: Vec<f64> = game
        .bodies()
        .iter()
        .map(|body| body.centre().distance(screen.centre()))
        .collect();
    let middle = distances.len().saturating_sub(1) / 2;
    let median = if distances.is_empty() {
        0.0
    } else {
        *distances.select_nth_unstable_by(middle, f64::total_cmp).1
    };
    screen.grown(4.0 * median.max(screen.size().length()))
}

pub(super) fn backdrop(pen: &Pen, camera: Camera, game: &Game, shown: Rect) {
    let (colours, screen) = (pen.colours, camera.rect(game.screen()));
    if !screen.expand(1.0).contains_rect(shown) {
        pen.rect_filled(shown.expand(3.0), CORNER, colours.page);
        pen.rect_filled(screen, 0.0, colours.stage);
        let spot = |along: f32| {
            Rect::from_center_size(screen.lerp_inside(vec2(along, 1.0)), vec2(100.0, 80.0))
        };
        let is_clear = |spot: &Rect| {
            !game
                .bodies()
                .iter()
                .any(|body| camera.rect(body.bounds()).intersects(*spot))
        };
        if let Some(spot) = [0.1, 0.9, 0.3, 0.7, 0.5]
            .map(spot)
            .into_iter()
            .find(is_clear)
        {
            pen.text(
                spot.center() - vec2(0.0, 3.0),
                Align2::CENTER_BOTTOM,
                t!("meteors-tag-screen"),
                plain(14.0),
                colours.dim,
            );
        }
    }
    pen.outline(screen, 0.0, 1.0, colours.rule);
    for star in 1..=STARS {
        // Multiples of irrational numbers scatter evenly, and are the same on every pass.
        let spread = |factor: f32| ((star * star) as f32 * factor).fract();
        let at = screen.lerp_inside(pos2(spread(0.754_877), spread(0.569_84)).to_vec2());
        pen.circle_filled(
            at,
            0.6 + 0.7 * spread(0.414_21),
            colours.dim.gamma_multiply(0.25),
        );
    }
}
