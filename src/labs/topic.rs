//! The questions that a slide can put to a lab.

use serde::{Deserialize, Serialize};

use super::scene::Content;

/// What a slide can ask. The run supplies the wording, the choices, the answer and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Prune,
    Hit,
    Checks,
    Tests,
    Comparisons,
    FewerTests,
    Next,
    F,
    Improve,
    Cheapest,
    FewerExpansions,
    Start,
    Turn,
    Arrive,
    Budget,
}

impl Topic {
    /// Those that suit a scene, each in a few words.
    pub fn for_scene(content: &Content) -> &'static [(Self, &'static str)] {
        match content {
            Content::Meteors(_) => &[
                (Self::Prune, "Will the next check prune?"),
                (Self::Hit, "Will the next test hit?"),
                (Self::Checks, "How many checks?"),
                (Self::Tests, "How many narrow tests?"),
                (Self::Comparisons, "How many comparisons?"),
                (Self::FewerTests, "Which pane tests fewer?"),
            ],
            Content::Search(_) => &[
                (Self::Next, "Which node is next?"),
                (Self::F, "What f will it get?"),
                (Self::Improve, "Will it be improved?"),
                (Self::Cheapest, "Will the path be cheapest?"),
                (Self::FewerExpansions, "Which expands fewest?"),
            ],
            Content::Chase(_) => &[
                (Self::Start, "Where will the search start?"),
                (Self::Turn, "Will it turn back?"),
                (Self::Arrive, "Will it arrive?"),
                (Self::Budget, "Will it keep the budget?"),
            ],
        }
    }
}
