//! Jumping to a step, as the window does it.

use std::sync::Arc;

use crate::collision::Counts;
use crate::labs::meteors::MeteorFrame;
use crate::labs::search::{Map, Query, SearchRun};
use crate::meteors::{Game, Input};
use crate::replay::{Recording, Timeline};
use crate::search::{Grid, Node, Strategy};

pub struct Stepper<T> {
    pub steps: u64,
    /// Goes to a step, and returns something of the state there.
    pub jump: Box<dyn FnMut(u64) -> T>,
}

impl Stepper<Counts> {
    pub fn of_frame(before: &Game, input: &Input) -> Self {
        let mut recording = Recording::new(MeteorFrame::new(before, input));
        Self {
            steps: recording.outline().steps,
            jump: Box::new(move |step| recording.moment(step).tally.counts),
        }
    }
}

impl Stepper<usize> {
    /// A jump returns the number of nodes expanded.
    pub fn of_search(grid: &Arc<Grid>, [start, goal]: [Node; 2]) -> Self {
        let query = Query {
            map: Map::Grid(grid.clone()),
            start,
            goal,
        };
        let mut recording = Recording::new(SearchRun::new(&query, Strategy::default()));
        Self {
            steps: recording.outline().steps,
            jump: Box::new(move |step| recording.moment(step).search.expanded()),
        }
    }
}

pub struct History(Timeline<Game>);

impl History {
    pub fn new(game: &Game, input: &Input, frames: usize) -> Self {
        let mut timeline = Timeline::new((), game.clone(), input.clone());
        for _ in 1..frames {
            timeline.append(input.clone());
            while timeline.work() {}
        }
        Self(timeline)
    }

    /// Returns the game as that frame left it.
    pub fn seek(&mut self, frame: usize) -> &Game {
        self.0.seek(frame);
        while self.0.work() {}
        self.0.after()
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
