//! Colouring the reached nodes by one of their numbers.

use egui::{Align2, Color32, Rect, pos2, vec2};

use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, plain};
use crate::kit::words::short;
use crate::labs::search::map::Map;
use crate::language::{Phrase, phrase};
use crate::search::{Node, Search, Status};

/// On a larger search, the ends of the scale come from a sample of its nodes.
const MOST_NODES_SAMPLED: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shade {
    State,
    G,
    H,
    F,
    Order,
}

pub(super) struct Shading<'a> {
    shade: Shade,
    map: &'a Map,
    search: &'a Search,
    low: f64,
    high: f64,
}

impl Shade {
    pub const ALL: [(Self, Phrase); 5] = [
        (Self::State, phrase!("search-state")),
        (Self::G, phrase!("search-g")),
        (Self::H, phrase!("search-h")),
        (Self::F, phrase!("search-f")),
        (Self::Order, phrase!("search-order-of-expansion")),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1.text()
    }
}

impl<'a> Shading<'a> {
    pub fn new(shade: Shade, map: &'a Map, search: &'a Search) -> Option<Self> {
        let mut shading = Self {
            shade,
            map,
            search,
            low: 0.0,
            high: 0.0,
        };
        let sample = search
            .reached()
            .iter()
            .step_by(search.reached().len() / MOST_NODES_SAMPLED + 1);
        let values: Vec<f64> = sample.filter_map(|&node| shading.value(node)).collect();
        shading.low = values.iter().copied().reduce(f64::min)?;
        shading.high = values.iter().copied().reduce(f64::max)?;
        Some(shading)
    }

    fn value(&self, node: Node) -> Option<f64> {
        match self.shade {
            _ if self.search.status(node) == Status::Unseen => None,
            Shade::State => None,
            Shade::G => Some(self.search.g(node).into()),
            Shade::H => Some(self.search.entry(self.map, node).h.into()),
            Shade::F => Some(self.search.entry(self.map, node).f.into()),
            Shade::Order => self.search.order(node).map(|order| order as f64),
        }
    }

    pub fn colour(&self, node: Node, colours: &Palette) -> Option<Color32> {
        let share = (self.value(node)? - self.low) / (self.high - self.low).max(1e-9);
        Some(ramp(share.clamp(0.0, 1.0) as f32, colours))
    }

    pub fn legend(&self, pen: &Pen, area: Rect) {
        const STEPS: u8 = 32;
        let bar = Rect::from_center_size(area.center() + vec2(60.0, -2.0), vec2(192.0, 14.0));
        for step in 0..STEPS {
            let left = bar.left() + bar.width() * f32::from(step) / f32::from(STEPS);
            pen.rect_filled(
                bar.with_min_x(left),
                0.0,
                ramp(f32::from(step) / f32::from(STEPS - 1), pen.colours),
            );
        }
        let write = |x: f32, anchor: Align2, text: String| {
            pen.text(
                pos2(x, bar.center().y),
                anchor,
                text,
                plain(15.0),
                pen.colours.dim,
            )
        };
        write(
            bar.left() - 6.0,
            Align2::RIGHT_CENTER,
            format!("{}: {}", self.shade.name(), short(self.low)),
        );
        write(bar.right() + 6.0, Align2::LEFT_CENTER, short(self.high));
    }
}

/// It changes in lightness too, and stays faint enough to write on.
fn ramp(share: f32, colours: &Palette) -> Color32 {
    colours.stage.lerp_to_gamma(
        colours.other_variant.lerp_to_gamma(colours.trouble, share),
        0.32 + 0.26 * share,
    )
}
