//! The sweep in bands: one sort, and then a small sweep in each level band.

use super::sweep::sweep_from;
use crate::collision::cells::{CrowdedCells, Shape, belongs_here};
use crate::collision::frame_context::{FrameContext, Turn, paused};
use crate::collision::sorting::Sorting;
use crate::collision::{Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct Bands {
    sorting: Sorting,
    bands: Option<CrowdedCells>,
}

impl Bands {
    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        self.sorting.sort_by_left_edge(frame)?;
        // Dealing a sorted list gives sorted bands.
        let Some(bands) = &mut self.bands else {
            self.bands = Some(CrowdedCells::deal(frame, Shape::Bands));
            return paused(0.0);
        };
        bands.for_each_member(
            frame,
            #[inline(always)]
            |frame, first, later| sweep_from(first, later, frame, belongs_here),
        )
    }
}
