//! One scene's whole trace as questions, for a student who picks each step.

use super::prepared::PreparedSlide;
use crate::documents::{Slide, Until, as_a_slides};
use crate::formats::Problem;
use crate::lab::by_hand::{ByHand, Pick};
use crate::lab::{Panel, Scene, Topic, View};
use crate::language::t;

/// Quick, since the student has only to see what the last pick brought.
const STEPS_PER_SECOND: f64 = 12.0;

pub(super) struct TraceByHand {
    /// As a link to this exercise holds it.
    pub source: Scene,
    scene: Box<dyn ByHand>,
    picks: Vec<Pick>,
}

impl TraceByHand {
    pub fn new(source: &Scene) -> Result<Self, Problem> {
        let scene = source.content.by_hand()?;
        let mut trace = Self {
            source: Scene {
                view: View {
                    by_hand: true,
                    ..View::default()
                },
                note: String::new(),
                // A student's code would travel unseen in the link.
                content: source.content.subject().clone(),
                ..source.clone()
            },
            picks: scene.picks(),
            scene,
        };
        // Only the run can tell whether depth-first search or a monster has a choice.
        let is_sure =
            |pick: &Pick| pick.until.is_some() || matches!(pick.topic, Topic::Prune | Topic::Hit);
        let picks = trace
            .picks
            .iter()
            .filter(|pick| is_sure(pick) || PreparedSlide::of(&trace.question(pick)).is_ok());
        trace.picks = picks.copied().collect();
        match trace.picks.is_empty() {
            true => Err(Problem::new(t!("sheet-nothing-to-pick"))),
            false => Ok(trace),
        }
    }

    pub fn len(&self) -> usize {
        self.picks.len()
    }

    /// From 1. The one after the last question has the result, with so many `right` first picks.
    pub fn slide(&self, number: usize, right: usize) -> Slide {
        match self.picks.get(number - 1) {
            Some(pick) => self.question(pick),
            None => {
                let score = t!("sheet-score", right, count = self.len());
                let result = self.scene.instructions().result;
                let say = format!("{}\n{score}", result.replace('{', "{{").replace('}', "}}"));
                Slide {
                    say,
                    ..Slide::of_words(t!("sheet-whole-trace"))
                }
            }
        }
    }

    fn question(&self, pick: &Pick) -> Slide {
        let view = View {
            frame: pick.frame,
            step: pick.from,
            steps_per_second: Some(STEPS_PER_SECOND),
            ..View::default()
        };
        let mut scene = as_a_slides(Scene::titled(&self.source.title, self.scene.content()));
        scene.view = View {
            frame: scene.view.frame + view.frame,
            paused: Some(true),
            ..view
        };
        Slide {
            ask: Some(pick.topic),
            say: self.scene.hint(pick),
            until: pick.until.map(Until::Step),
            show: vec![Panel::Stage],
            ..Slide::of(scene)
        }
    }
}
