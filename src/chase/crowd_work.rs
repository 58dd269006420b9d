//! What it would cost if more and more monsters all repathed now.

use super::{Chase, Crowd, Policy};
use crate::trace::NoTrace;

/// A few milliseconds' worth, in nodes.
const EFFORT_PER_SLICE: u64 = 30_000;

pub(crate) struct CrowdWork {
    /// With A* for each monster, and with a flow field.
    chases: [Chase; 2],
    /// For each, the nodes that the first one, two, three… monsters expand together.
    pub expanded: [Vec<u64>; 2],
}

impl CrowdWork {
    pub const POLICIES: [Policy; 2] = [Policy::REFERENCE, Policy::Flow];

    /// The monster of `lead` comes first, then the crowd, and then more on random nodes.
    pub fn new(chase: &Chase, lead: Policy) -> Self {
        Self {
            chases: Self::POLICIES.map(|policy| chase.all_about_to_repath(lead, policy)),
            expanded: Default::default(),
        }
    }

    /// Does one slice. Returns false if there was nothing left to do.
    pub fn work(&mut self) -> bool {
        let (has_more, mut effort) = (self.progress().is_some(), 0);
        while effort < EFFORT_PER_SLICE && self.progress().is_some() {
            for (chase, sums) in self.chases.iter_mut().zip(&mut self.expanded) {
                chase.tick_monster(sums.len(), &mut NoTrace);
                let own = chase.monsters()[sums.len()].totals.expanded;
                sums.push(sums.last().unwrap_or(&0) + own);
                effort += own + chase.level().graph.positions().len() as u64 / 16;
            }
        }
        has_more
    }

    /// `None` once it is done.
    pub fn progress(&self) -> Option<f32> {
        let done = self.expanded[0].len();
        (done < Crowd::MOST_MONSTERS).then(|| done as f32 / Crowd::MOST_MONSTERS as f32)
    }

    /// The number of monsters from which on the field expands fewer nodes, among those measured.
    pub fn pays_from(&self) -> Option<usize> {
        let [searches, field] = &self.expanded;
        let loses = |&place: &usize| field[place] >= searches[place];
        let count = (0..field.len()).rfind(loses).map_or(1, |place| place + 2);
        (count <= field.len()).then_some(count)
    }
}
