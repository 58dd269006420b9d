//! One frame's broad phase as a student works it: a row for each check.

mod picture;
mod rules;

use std::collections::BTreeSet;

use rand::RngExt;

use super::MeteorScene;
use super::algorithms::Paper;
use super::outcomes::{HIT, LEFT_TO_ANOTHER_CELL, PRUNE};
use super::setup::Setup;
use super::trace::events_of;
use crate::collision::{Detection, Method, NarrowPhase, Sprite, Step, detect};
use crate::formats::{Cell, Problem, Sheet};
use crate::geometry::{Rect, Vec2};
use crate::kit::paint::Pen;
use crate::lab::by_hand::{
    ByHand, Instructions, MOST_ROWS, Pick, Twist, Working, are_alike, at_most, is_not, too_many,
    written,
};
use crate::lab::{Content, Topic};
use crate::language::{phrase, sentences, t};
use crate::letters::{index_of, letters};
use crate::meteors::{Body, Cast, Remedy};
use crate::random::{Random, below};
use crate::replay::StepRef;
use crate::trace::{NoTrace, as_dyn_tracer};

const MOST_SPRITES: usize = 500;
const MOST_SPRITES_DRAWN: usize = 20;
/// The longer side of a variant's screen, at most.
const SMALL: f64 = 100.0;

pub(super) struct SweepByHand {
    /// With boxes for its narrow phase.
    scene: MeteorScene,
    had_masks: bool,
    screen: Vec2,
    method: Method,
    boxes: Vec<Rect>,
    working: Working,
}

impl SweepByHand {
    pub fn new(source: &MeteorScene) -> Result<Self, Problem> {
        match source.setup.settings.broad {
            broad
                if broad
                    .algorithm()
                    .rules_on_paper(&Paper::default())
                    .is_none() =>
            {
                let title = broad.title();
                return Err(Problem::new(t!("sheet-not-this-broad-phase", title)));
            }
            _ if source.setup.settings.remedy == Remedy::Swept => {
                return Err(Problem::new(t!("sheet-not-the-swept-test")));
            }
            _ => {}
        }
        let mut scene = source.clone();
        scene.setup.settings.narrow = NarrowPhase::Box;
        // Setting a game up draws its pictures, which variants cannot wait for.
        let (bodies, screen) = match &scene.setup.cast {
            Cast::Given(bodies)
                if scene.state.is_none()
                    && scene.setup.is_plain()
                    && bodies.iter().all(|body| body.picture.is_none()) =>
            {
                (bodies.clone(), scene.setup.screen)
            }
            _ => {
                let game = scene.game();
                (game.bodies().to_vec(), game.screen().size())
            }
        };
        at_most(MOST_SPRITES, bodies.len(), "sprite")?;
        let method = scene.setup.settings.method(Rect::new(Vec2::ZERO, screen));
        let boxes = bodies.iter().map(Body::bounds).collect::<Vec<Rect>>();
        let mut has_giants = false;
        _ = detect(
            &solids(&boxes),
            method,
            &mut as_dyn_tracer(&mut |step, _: &Detection| {
                has_giants |= matches!(step, Step::SetAside { .. })
            }),
        );
        if has_giants {
            return Err(Problem::new(t!("sheet-not-a-giant")));
        }
        let sheet = &events_of(&solids(&boxes), method, MOST_ROWS + MOST_SPRITES);
        let rows_of = |event: &'static str| {
            (0..sheet.rows.len())
                .filter(move |&row| sheet.cell(row, "event") == Some(&event.into()))
        };
        if rows_of("check").count() > MOST_ROWS {
            return Err(too_many("check"));
        }
        let columns: &[&str] = if method.broad.sweeps() {
            &["a", "b", "a_edge", "b_edge", "result"]
        } else {
            &["a", "b", "result"]
        };
        let row = |row: usize| sheet.cells(row, columns);

        let mut twists: BTreeSet<Twist> = rows_of("check")
            .flat_map(|row| twists_of(sheet, row))
            .flatten()
            .collect();
        let lefts: BTreeSet<u64> = boxes
            .iter()
            .map(|&own| method.oriented(own).left.to_bits())
            .collect();
        twists.extend((lefts.len() < boxes.len() && method.broad.sweeps()).then_some(Twist::Tie));
        twists.extend(rows_of("skip").map(|_| Twist::Skip));
        Ok(Self {
            had_masks: source.setup.settings.narrow == NarrowPhase::Mask
                && bodies.iter().any(|body| body.picture.is_some()),
            working: Working::new(
                columns,
                rows_of("check").map(row).collect(),
                "check",
                twists,
            ),
            scene,
            screen,
            method,
            boxes,
        })
    }

    /// The side of a cell or a band.
    fn cell_side(&self) -> Option<f64> {
        let (sprites, mut detection) = (solids(&self.boxes), Detection::new(self.method));
        while detection.advance(&sprites, &mut NoTrace) {}
        Some(detection.cells()?.tiling.side)
    }

    /// Of a row that is a check.
    fn reason(&self, sheet: &Sheet, row: usize) -> Option<String> {
        let [a, b] =
            ["a", "b"].map(|column| sheet.cell(row, column).map(written).unwrap_or_default());
        let boxes = [
            *self.boxes.get(index_of(&a)?)?,
            *self.boxes.get(index_of(&b)?)?,
        ];
        rules::reason(self.method, [&a, &b], boxes, sheet.outcome(row)?)
    }

    fn with_boxes(&self, boxes: impl IntoIterator<Item = Rect>, screen: Vec2) -> Content {
        let body = |own: Rect| Body {
            position: own.top_left(),
            ..Body::solid(own.size())
        };
        let Setup { settings, seed, .. } = self.scene.setup;
        let cast = Cast::Given(boxes.into_iter().map(body).collect());
        MeteorScene::from(Setup::new(settings, seed, screen, cast)).into()
    }

    fn scale(&self) -> f64 {
        (SMALL / self.screen.x.max(self.screen.y)).min(1.0)
    }

    fn small_box(&self, sprite: usize) -> Rect {
        let whole = |at: Vec2, least: f64| {
            Vec2::new(
                (at.x * self.scale()).round().max(least),
                (at.y * self.scale()).round().max(least),
            )
        };
        Rect::new(
            whole(self.boxes[sprite].top_left(), f64::MIN),
            whole(self.boxes[sprite].size(), 1.0),
        )
    }
}

fn solids(boxes: &[Rect]) -> Vec<Sprite> {
    boxes
        .iter()
        .map(|own| Sprite::solid(own.top_left(), own.size()))
        .collect()
}

fn twists_of(sheet: &Sheet, row: usize) -> [Option<Twist>; 2] {
    let edges = ["a_edge", "b_edge"].map(|column| sheet.cell(row, column));
    let result = match sheet.outcome(row) {
        Some(HIT) => Twist::Hit,
        Some(PRUNE) => Twist::Prune,
        _ => Twist::Miss,
    };
    [
        Some(result),
        (edges[0] == edges[1] && edges[0] != Some(&Cell::Empty)).then_some(Twist::Touch),
    ]
}

impl ByHand for SweepByHand {
    fn working(&self) -> &Working {
        &self.working
    }

    fn content(&self) -> Content {
        Content::from(self.scene.clone())
    }

    fn instructions(&self) -> Instructions {
        rules::instructions(self)
    }

    fn check_picture(&self) -> Result<(), Problem> {
        at_most(MOST_SPRITES_DRAWN, self.boxes.len(), "sprite")
    }

    fn picture_shape(&self) -> f32 {
        let size = picture::extent(self).size();
        ((size.x / size.y) as f32).clamp(2.2, 4.0)
    }

    fn draw(&self, pen: &Pen, area: egui::Rect, is_key: bool) {
        picture::draw(pen, area, self, is_key);
    }

    fn names(&self) -> Vec<String> {
        (0..self.boxes.len()).map(letters).collect()
    }

    fn why_not(&self, key: &Sheet, row: usize, column: &str, given: &str) -> Option<String> {
        let [a, b, event] = ["a", "b", "event"].map(|column| key.cell(row, column).map(written));
        let (a, b) = (a?, b?);
        if event.is_some_and(|event| !are_alike(&event, "check")) {
            return None;
        }
        let follows_a_prune = row.checked_sub(1).and_then(|row| key.outcome(row)) == Some(PRUNE);
        let reason = match column {
            "a" | "b" if follows_a_prune => t!("mark-next-check-after-prune", a, b),
            "a" | "b" => t!("mark-next-check", a, b),
            _ => self.reason(key, row)?,
        };
        Some(sentences([reason, is_not(column, given)]))
    }

    fn picks(&self) -> Vec<Pick> {
        let (name, topic, hint) = match self.method.broad.sweeps() {
            true => ("check", Topic::Prune, phrase!("sheet-hint-prune")),
            false => ("test", Topic::Hit, phrase!("sheet-hint-hit")),
        };
        let table = &self.working.table;
        let is_asked = |&row: &usize| {
            topic == Topic::Prune || table.outcome(row) != Some(LEFT_TO_ANOTHER_CELL)
        };
        let pick = |nth: u64| Pick {
            frame: 0,
            from: if nth == 0 {
                StepRef::Number(1)
            } else {
                StepRef::Named { name, nth }
            },
            until: None,
            topic,
            hint,
        };
        (0..(0..table.rows.len()).filter(is_asked).count() as u64)
            .map(pick)
            .collect()
    }

    fn first_variant(&self) -> Content {
        let screen = self.screen * self.scale();
        self.with_boxes(
            (0..self.boxes.len()).map(|sprite| self.small_box(sprite)),
            Vec2::new(screen.x.ceil(), screen.y.ceil()),
        )
    }

    fn vary(&self, variant: &Content, random: &mut Random) -> Content {
        let Some(Setup {
            cast: Cast::Given(bodies),
            screen,
            ..
        }) = variant.get::<MeteorScene>().map(|scene| &scene.setup)
        else {
            return variant.clone();
        };
        let mut boxes: Vec<Rect> = bodies.iter().map(Body::bounds).collect();
        let [a, b] = [(); 2].map(|()| below(boxes.len().max(1), random));
        let (Some(&own), Some(&other)) = (boxes.get(a), boxes.get(b)) else {
            return variant.clone();
        };
        let field = (0..boxes.len())
            .map(|sprite| self.small_box(sprite))
            .fold(Rect::new(Vec2::ZERO, *screen), Rect::union);
        let mut whole =
            |from: f64, to: f64| random.random_range(from as i64..=to.max(from) as i64) as f64;
        let size = self.small_box(b).size() + Vec2::new(whole(0.0, 3.0), whole(0.0, 3.0));
        let anywhere = Vec2::new(
            whole(field.left, field.right - size.x),
            whole(field.top, field.bottom - size.y),
        );
        let near = Vec2::new(
            whole(other.left - size.x, other.right),
            whole(other.top - size.y, other.bottom),
        );
        boxes[a] = match below(6, random) {
            0 => {
                boxes[b] = own;
                other
            }
            1 => Rect::new(
                Vec2::new(own.left, anywhere.y),
                Vec2::new(own.size().x, size.y),
            ),
            2 => Rect::new(
                Vec2::new(anywhere.x, own.top),
                Vec2::new(size.x, own.size().y),
            ),
            3 if field.union(Rect::new(near, size)) == field => Rect::new(near, size),
            _ => Rect::new(anywhere, size),
        };
        self.with_boxes(boxes, *screen)
    }
}
