//! What a student's code is doing, for a lab to draw on its own stage.

use std::sync::Arc;

use egui::{Color32, Rect};

use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::Palette;

/// A thing is a sprite or a node, by its index.
#[derive(Clone, Default)]
pub(crate) struct Lights {
    /// Each variable that holds a thing, with that thing.
    pub variables: Vec<(String, usize)>,
    /// The things in the variable that is pointed at.
    pub members: Vec<usize>,
    /// The sprites of each `collide`, or twice the node of each `neighbours`.
    pub calls: Arc<[[usize; 2]]>,
    /// Those before this range are done, and those in it are this step's.
    pub fresh: std::ops::Range<usize>,
    pub findings: Vec<Finding>,
}

/// A pair or a path that the verdict is about. In a chase, it is about the monster.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub things: Vec<usize>,
    pub words: String,
    pub is_wrong: bool,
}

impl Finding {
    pub const MOST_MARKED: usize = 6;

    pub fn right(things: Vec<usize>, words: impl Into<String>) -> Self {
        Self {
            things,
            words: words.into(),
            is_wrong: false,
        }
    }

    pub fn wrong(things: Vec<usize>, words: impl Into<String>) -> Self {
        Self {
            is_wrong: true,
            ..Self::right(things, words)
        }
    }

    pub fn colour(&self, colours: &Palette) -> Color32 {
        if self.is_wrong {
            colours.trouble
        } else {
            colours.good
        }
    }
}

impl Lights {
    pub fn calls_so_far(&self) -> &[[usize; 2]] {
        &self.calls[..self.fresh.end.min(self.calls.len())]
    }

    pub fn fresh_calls(&self) -> &[[usize; 2]] {
        self.calls_so_far()
            .get(self.fresh.start..)
            .unwrap_or_default()
    }

    /// Variables that hold the same thing share the colour of the first.
    pub fn colour_of(&self, thing: usize, colours: &Palette) -> Option<Color32> {
        let inks = [
            colours.focus,
            colours.sought,
            colours.other_variant,
            colours.variant,
        ];
        let place = self.variables.iter().position(|&(_, held)| held == thing)?;
        Some(inks[place % inks.len()])
    }

    /// Rings each thing that a variable holds, and names both beside it.
    pub fn mark(
        &self,
        pen: &Pen,
        area: &dyn Fn(usize) -> Rect,
        name: &dyn Fn(usize) -> String,
        tags: &mut Tags,
    ) {
        for &thing in &self.members {
            pen.outline(area(thing).expand(8.0), 9.0, 2.0, pen.colours.text);
        }
        for (place, &(_, thing)) in self.variables.iter().enumerate() {
            let holders = || {
                self.variables
                    .iter()
                    .enumerate()
                    .filter(|(_, (_, held))| *held == thing)
            };
            if let Some(ink) = self
                .colour_of(thing, pen.colours)
                .filter(|_| holders().all(|(other, _)| other >= place))
            {
                let names: Vec<&str> = holders().map(|(_, (name, _))| &**name).collect();
                let ring = area(thing).expand(4.0);
                pen.outline(ring, 6.0, 3.5, ink);
                tags.add(
                    ring,
                    &format!("{} = {}", names.join(" = "), name(thing)),
                    18.0,
                    ink,
                );
            }
        }
    }
}
