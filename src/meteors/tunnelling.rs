//! Fast sprites, which can pass through each other between two frames, and what is done about it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Body;
use crate::TICKS_PER_SECOND;
use crate::collision::{BroadPhase, Contact, Detection, Hit, Method, Mover, NarrowPhase, Sprite};
use crate::geometry::Rect;
use crate::trace::NoTrace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Remedy {
    /// Test only where the sprites are
    #[default]
    None,
    /// Let no sprite move further in a frame than it is wide
    SpeedLimit,
    /// Move and test several times in a frame
    SmallerSteps,
    /// Test the whole of each move
    Swept,
}

impl Remedy {
    pub const ALL: [Self; 4] = [
        Self::None,
        Self::SpeedLimit,
        Self::SmallerSteps,
        Self::Swept,
    ];
}

/// Two sprites that touched during a move, and neither at its start nor at its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Miss {
    pub pair: Hit,
    /// When they first touched, from 0 to 1, and where their boxes then were.
    pub time: f64,
    pub boxes: [Rect; 2],
    /// In frames.
    pub age: u32,
}

impl Body {
    /// Two sprites can pass right through each other only if one of them is faster than this.
    pub fn safe_speed(&self) -> f64 {
        self.size.x.min(self.size.y) * TICKS_PER_SECOND
    }

    pub fn is_fast(&self) -> bool {
        self.velocity.dot(self.velocity) > self.safe_speed() * self.safe_speed()
    }

    pub(super) fn obey_the_speed_limit(&mut self) {
        if self.is_fast() {
            self.velocity = self.velocity * (self.safe_speed() / self.velocity.length());
        }
    }
}

/// What a test of only the moves' ends does not see. It looks on, and changes nothing.
pub(super) fn misses_among(movers: &Arc<[Mover]>, narrow: NarrowPhase) -> Vec<Miss> {
    let method = Method {
        broad: BroadPhase::QUICKEST,
        narrow,
        ..Method::default()
    };
    let stretched: Vec<Sprite> = movers.iter().map(Mover::stretched).collect();
    let mut detection = Detection::new(method).sweeping_over(movers.clone());
    while detection.advance(&stretched, &mut NoTrace) {}

    let is_missed = |&&(time, (a, b)): &&(f64, Hit)| {
        let [a, b] = [a, b].map(|sprite| &movers[sprite]);
        // Edges that only meet at the start are no hit, although their contact's time is 0.
        let hit_before = || {
            narrow.test(
                &a.sprite.shifted(a.moved * -1.0),
                &b.sprite.shifted(b.moved * -1.0),
            ) == Contact::Hit
        };
        !(time == 0.0 && hit_before()) && narrow.test(&a.sprite, &b.sprite) != Contact::Hit
    };
    let miss = |&(time, (a, b)): &(f64, Hit)| Miss {
        pair: (a, b),
        time,
        boxes: [a, b].map(|sprite| movers[sprite].bounds_at(time)),
        age: 0,
    };
    let contacts = detection
        .swept()
        .into_iter()
        .flat_map(|swept| &swept.contacts);
    contacts.filter(is_missed).map(miss).collect()
}
