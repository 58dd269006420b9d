//! The sweep in bands: one sort, and then a small sweep in each level band.

use super::cells::{CrowdedCells, Shape, belongs_here};
use super::frame::{Frame, Turn};
use super::sorting::Sorting;
use super::sweep::sweep_from;
use super::{Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(super) struct Bands {
    sorting: Sorting,
    bands: Option<CrowdedCells>,
}

impl Bands {
    pub fn take_turn(&mut self, frame: &mut Frame<impl Tracer<Step, Detection>>) -> Turn {
        if let Turn::Paused(share) = self.sorting.sort_by_left_edge(frame) {
            return Turn::Paused(share);
        }
        // Dealing a sorted list gives sorted bands.
        let Some(bands) = &mut self.bands else {
            self.bands = Some(CrowdedCells::deal(frame, Shape::Bands));
            return Turn::Paused(0.0);
        };
        bands.for_each_member(
            frame,
            #[inline(always)]
            |frame, first, later| sweep_from(first, later, frame, belongs_here),
        )
    }
}
