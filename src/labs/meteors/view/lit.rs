//! One frame's field, lit by a student's code in place of our steps.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::backdrop::{backdrop, with_strays};
use super::stage::CLOSEST;
use super::tabs::growth::{GrowthPlot, OwnCounts};
use super::{intervals, sprites};
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::Palette;
use crate::kit::zoom::Framing;
use crate::lab::{Finding, Lights, PanelContext, PanelOutput, Term};
use crate::labs::meteors::MeteorScene;
use crate::labs::meteors::options::GrowthChoices;
use crate::labs::meteors::snapshot::Snapshot;
use crate::language::t;
use crate::letters::letters;
use crate::meteors::{Game, Measure};

/// More would be a blur.
const MOST_TESTS_JOINED: usize = 400;
const MOST_LETTERED: usize = 30;
/// So few plain boxes fill the stage, with no screen around them.
const MOST_IN_A_DIAGRAM: usize = 6;

pub(crate) struct LitField {
    game: Game,
    counts: Option<OwnCounts>,
    growth: GrowthPlot,
}

impl LitField {
    pub fn new(scene: &MeteorScene, counts: Option<OwnCounts>) -> Self {
        Self {
            game: scene.game(),
            counts,
            growth: GrowthPlot::default(),
        }
    }

    pub fn measure_growth(&mut self) -> bool {
        self.growth.measure()
    }

    pub fn show_growth(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let choices = GrowthChoices {
            measure: Measure::NarrowTests,
            sprites: OwnCounts::MOST_SPRITES,
            ..GrowthChoices::default()
        };
        let chart = self.growth.chart(
            (choices, self.counts.as_ref()),
            &self.game,
            Palette::of(ui),
            false,
            &[Term::Variants],
        );
        chart.show(ui, area, output.plot(context));
    }

    pub fn show(
        &self,
        ui: &Ui,
        mut area: Rect,
        lights: &Lights,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        let (pen, game) = (Pen::new(ui).within(area), &self.game);
        let snapshot = Snapshot::of_a_students_step(game, lights);
        let strip = (area.height() > 240.0).then(|| cut_bottom(&mut area, intervals::DEPTH + 6.0));
        let bounds = |sprite: usize| game.bodies()[sprite].bounds();
        let is_a_diagram = game.bodies().len() <= MOST_IN_A_DIAGRAM
            && game.bodies().iter().all(|body| body.picture.is_none());
        let extent = (0..game.bodies().len())
            .map(bounds)
            .reduce(WorldRect::union);
        let world = extent
            .filter(|_| is_a_diagram)
            .unwrap_or_else(|| with_strays(&snapshot));
        let fitted = match is_a_diagram {
            true => Camera::filling(world, area.shrink2(vec2(area.width() / 8.0, 30.0))),
            false => Camera::fitting(world, area.shrink2(vec2(8.0, 4.0))),
        };
        let framing = Framing {
            fitted,
            subject: snapshot.subject(),
            closest: CLOSEST,
        };
        let response = ui.interact(area, ui.scope_id().with("Stage"), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("meteors-first-stage")));
        output.follow_pointer(context, false, ui, &response, framing);
        let camera = output.zoom(context).camera(framing);
        output.camera = Some(camera);

        let field = pen.within(area);
        let rect = |sprite: usize| camera.rect(bounds(sprite));
        let mut tags = Tags::default();
        if is_a_diagram {
            for sprite in 0..game.bodies().len() {
                field.rect_filled(rect(sprite), 0.0, pen.colours.dim.gamma_multiply(0.14));
                field.outline(rect(sprite), 0.0, 2.0, pen.colours.dim);
            }
        } else {
            let shown = camera.rect(world).intersect(area);
            backdrop(&pen.within(shown.expand(3.0)), camera, game, shown);
            sprites::draw(&field, camera, &snapshot);
            sprites::boxes(&field, camera, &snapshot.clone().at_rest());
        }
        if game.bodies().len() <= MOST_LETTERED {
            (0..game.bodies().len()).for_each(|sprite| tags.keep_clear(rect(sprite)));
        }
        for finding in &lights.findings {
            mark(&field, camera, finding, &bounds, &mut tags);
        }
        let join = |pair: &[usize; 2], width: f32, ink: Color32| {
            let [from, to] = pair.map(|sprite| rect(sprite).center());
            // Bowed, since a straight line over a third sprite would seem to join that one.
            let bow = from.lerp(to, 0.5) + (to - from).rot90() * 0.25;
            field.add(QuadraticBezierShape::from_points_stroke(
                [from, bow, to],
                false,
                Color32::TRANSPARENT,
                Stroke::new(width, ink),
            ));
            for end in [from, to] {
                field.circle_filled(end, width + 1.5, ink);
            }
        };
        let tested = lights.calls_so_far();
        for pair in tested.iter().rev().take(MOST_TESTS_JOINED) {
            join(pair, 1.5, pen.colours.good.gamma_multiply(0.7));
        }
        if let [pair] = lights.fresh_calls() {
            join(pair, 4.0, pen.colours.good);
        }
        if !tested.is_empty() {
            let words = if tested.len() > MOST_TESTS_JOINED {
                t!("meteors-legend-latest-tests")
            } else {
                t!("meteors-legend-tested-pair")
            };
            tags.keep_words_clear(field.tag(
                area.left_top(),
                Align2::LEFT_TOP,
                &format!("— {words}"),
                15.0,
                pen.colours.good,
            ));
        }
        lights.mark(&field, &rect, &letters, &mut tags);
        let is_unlit = |&sprite: &usize| lights.colour_of(sprite, pen.colours).is_none();
        for sprite in (0..game.bodies().len())
            .filter(|_| game.bodies().len() <= MOST_LETTERED)
            .filter(is_unlit)
        {
            tags.add(
                rect(sprite),
                &letters(sprite),
                if is_a_diagram { 22.0 } else { 16.0 },
                pen.colours.dim,
            );
        }
        tags.draw(&field);
        if let Some(strip) = strip {
            intervals::draw(
                &pen,
                camera,
                &snapshot,
                strip.with_max_y(strip.bottom() - 6.0),
            );
        }
    }
}

/// Fills what a pair shares. One that shares nothing is ringed.
fn mark(
    pen: &Pen,
    camera: Camera,
    finding: &Finding,
    bounds: &dyn Fn(usize) -> WorldRect,
    tags: &mut Tags,
) {
    let &[a, b] = &finding.things[..] else { return };
    let ([a, b], ink) = ([a, b].map(bounds), finding.colour(pen.colours));
    let area = match a.grown(1e-9).intersection(b) {
        Some(shared) => {
            let shared = camera.rect(shared);
            let shared = Rect::from_center_size(shared.center(), shared.size().max(vec2(6.0, 6.0)));
            pen.rect_filled(shared, 0.0, ink.gamma_multiply(0.8));
            shared
        }
        None => {
            let both = camera.rect(a.union(b)).expand(6.0);
            pen.outline(both, 8.0, 3.0, ink);
            both
        }
    };
    if finding.is_wrong {
        tags.add_towards(
            area.expand(2.0),
            egui::Vec2::DOWN,
            &finding.words,
            19.0,
            ink,
        );
    }
}
