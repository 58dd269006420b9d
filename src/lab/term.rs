//! The things that the screen names, which a slide can hide until they have been taught.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Term {
    Comparisons,
    Checks,
    Tests,
    Hits,
    BruteForce,
    /// The row of tiles under the field.
    List,
    /// In the growth plot, the broad phases that improve on the plain sweep.
    Variants,
    G,
    H,
    F,
    Open,
    Closed,
    Parent,
    Expanded,
    Scanned,
    Cost,
    /// The marks on a graph where h is too high or falls too fast.
    Consistency,
    /// The name over a monster's pane.
    Policy,
    Timer,
    /// The ring round the node that a search started from.
    Start,
    Halfway,
    /// The close-up's regions, which say which node is nearest.
    Nearest,
    /// The dashes that show where the target will go.
    Route,
    /// The tints that show how far the monster sees, and how near it runs straight.
    Ranges,
    /// The arrow of the last line of sight that smoothing tried.
    SightLine,
    Reversals,
    Searches,
    Forced,
    /// The calls that a student's code has made, and those that ours needs.
    Yours,
    Ours,
    LookUps,
    /// Contacts that fell between two tests.
    Missed,
    Walked,
    /// The BVH and the pair cache, in the table of broad phases.
    Trees,
    /// That table's column of measured times.
    Time,
}
