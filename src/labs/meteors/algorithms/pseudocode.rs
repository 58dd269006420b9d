//! The pseudocode of a frame, around that of its broad phase.

use super::Listing;
use crate::collision::{Line, Method, NarrowPhase};
use crate::language::t;

impl Line {
    /// The pseudocode of a whole frame that is played with `method`.
    pub fn listing(method: Method, is_swept: bool, has_giants: bool) -> Listing {
        let test = match method.narrow {
            _ if is_swept => t!("sweep-line-meet-on-the-way"),
            NarrowPhase::Mask => t!("sweep-line-masks-overlap"),
            NarrowPhase::Box => t!("sweep-line-boxes-overlap"),
        };
        let mut lines = method.broad.algorithm().pseudocode(method, test);
        if let Some(deal) = lines
            .iter()
            .position(|line| has_giants && line.0 == Self::Deal)
        {
            lines.insert(deal + 1, (Self::SetAside, t!("sweep-line-set-aside")));
            lines.push((Self::CheckGiant, t!("sweep-line-check-giants")));
        }
        if is_swept {
            lines.insert(0, (Self::Uncounted, t!("sweep-line-stretch")));
        }
        lines.extend([
            (
                Self::Bounce,
                if is_swept {
                    t!("sweep-line-rewind")
                } else {
                    t!("sweep-line-bounce")
                },
            ),
            (Self::Draw, t!("sweep-line-draw")),
        ]);
        lines
    }
}
