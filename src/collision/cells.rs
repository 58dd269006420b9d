//! Dealing sprites into cells, and going through the cells that hold a pair. A band is a cell as
//! wide as the world.

use std::ops::Range;

use super::cell_lists::CellLists;
use super::frame_context::{FrameContext, SpriteBox, Turn, paused};
use super::giants::Giants;
pub(super) use super::tiling::Shape;
use super::tiling::{StartsHere, Tiling};
use super::workings::Held;
use super::{Detection, Step};
use crate::trace::Tracer;

/// Fetching many boxes in one loop lets the waits for memory overlap.
const BOXES_PER_FETCH: usize = 512;

/// Places count through all the cells' members, one cell after another.
#[derive(Clone, Debug, Default)]
pub(super) struct CrowdedCells {
    /// Those that are still to come, the next one last.
    waiting: Vec<u32>,
    /// The places that are left in the current cell, and how many it has in all.
    left: Range<usize>,
    size: usize,
    /// The members from the place `first_fetched` on.
    fetched: Vec<SpriteBox>,
    first_fetched: usize,
    giants: Giants,
}

impl CrowdedCells {
    /// Lists each sprite in each cell that its box covers, in the list's order.
    pub fn deal(frame: &mut FrameContext<impl Tracer<Step, Detection>>, shape: Shape) -> Self {
        let method = *frame.method();
        let boxes = frame
            .sprites
            .iter()
            .map(move |sprite| method.oriented(sprite.bounds()));
        let (tiling, spans, giants) = Tiling::to_suit(boxes, shape);
        frame.own::<CellLists>().begin(tiling);
        for place in 0..frame.sprites.len() {
            let sprite = frame.shown.list.sprite_at(place);
            if giants.include(sprite) {
                frame.record(Step::SetAside { sprite });
                continue;
            }
            let counts = &mut frame.own::<CellLists>().counts;
            tiling.for_each_cell(spans[sprite], |cell, _| counts[cell] += 1);
            frame.record(Step::Deal { sprite });
        }
        let cells = CellLists::within_mut(&mut frame.shown.workings);
        let list = &frame.shown.list;
        cells.make_room();
        for sprite in list.sprites().filter(|&sprite| !giants.include(sprite)) {
            tiling.for_each_cell(spans[sprite], |cell, starts| {
                cells.add(cell, sprite, starts)
            });
        }
        Self {
            waiting: cells.crowded_from_last_to_first(),
            giants,
            ..Self::default()
        }
    }

    /// For one turn, calls `visit` with each member of each crowded cell, and the later ones in it.
    /// The giants have their turns after the last cell.
    #[inline(always)]
    pub fn for_each_member<T: Tracer<Step, Detection>>(
        &mut self,
        frame: &mut FrameContext<T>,
        visit: impl Fn(&mut FrameContext<T>, &SpriteBox, &[SpriteBox]),
    ) -> Turn {
        while frame.take_time_for(self.size) {
            if self.left.is_empty() {
                let Some(cell) = self.waiting.pop() else {
                    return self.giants.take_turn(frame);
                };
                self.enter(cell as usize, frame);
            }
            let members = &self.fetched
                [self.left.start - self.first_fetched..self.left.end - self.first_fetched];
            visit(frame, &members[0], &members[1..]);
            self.left.start += 1;
        }
        paused(self.left.start as f32 / frame.own::<CellLists>().places().max(1) as f32)
    }

    #[inline(always)]
    fn enter(&mut self, cell: usize, frame: &mut FrameContext<impl Tracer<Step, Detection>>) {
        let (method, sprites) = (*frame.method(), frame.sprites);
        let cells: &mut CellLists = frame.own();
        self.left = cells.places_of(cell);
        self.size = self.left.len();
        if self.left.end > self.first_fetched + self.fetched.len() {
            let places = self.left.start
                ..(self.left.start + BOXES_PER_FETCH).clamp(self.left.end, cells.places());
            self.first_fetched = places.start;
            self.fetched.clear();
            self.fetched
                .extend(cells.members(places).map(|(sprite, starts)| SpriteBox {
                    sprite,
                    bounds: method.oriented(sprites[sprite].bounds()),
                    starts,
                }));
        }
        cells.current = Some(cell);
        frame.record(Step::Enter { cell });
    }
}

/// A pair can share several cells, but must be tested once. It belongs to the first of them,
/// which is the one that holds the larger left edge and the larger top edge.
#[inline(always)]
pub(super) fn belongs_here(
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    first: &SpriteBox,
    second: &SpriteBox,
) -> bool {
    let starts = if frame.own::<CellLists>().tiling.wraps {
        // A cell then stands for many squares, and the earlier box may start in another of them.
        let across = if first.bounds.left > second.bounds.left {
            first
        } else {
            second
        };
        let down = if first.bounds.top > second.bounds.top {
            first
        } else {
            second
        };
        StartsHere {
            in_column: across.starts.in_column,
            in_row: down.starts.in_row,
        }
    } else {
        StartsHere {
            in_column: first.starts.in_column | second.starts.in_column,
            in_row: first.starts.in_row | second.starts.in_row,
        }
    };
    let belongs = starts.in_column & starts.in_row;
    if !belongs {
        frame.record(Step::Repeat {
            a: first.sprite,
            b: second.sprite,
        });
    }
    belongs
}
