//! The uniform grid. Sprites that touch must share a cell, so only pairs inside a cell need a look.

use crate::collision::cells::{CrowdedCells, Shape, belongs_here};
use crate::collision::frame_context::{FrameContext, Turn, paused};
use crate::collision::{Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct Grid {
    cells: Option<CrowdedCells>,
}

impl Grid {
    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        let Some(cells) = &mut self.cells else {
            self.cells = Some(CrowdedCells::deal(frame, Shape::Squares));
            return paused(0.0);
        };
        cells.for_each_member(
            frame,
            #[inline(always)]
            |frame, first, later| {
                for second in frame.worth_meeting(first, later) {
                    frame.record(Step::Meet {
                        a: first.sprite,
                        b: second.sprite,
                    });
                    let is_wanted = belongs_here(frame, first, second);
                    frame.test_if(is_wanted, first, second);
                }
            },
        )
    }
}
