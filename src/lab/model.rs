//! What the window asks of a lab's run. A model draws nothing.

use super::Content;
use super::question::Question;
use super::topic::Topic;
use crate::formats::{Problem, Trace};
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::language::Phrase;
use crate::replay::{Playable, Simulation, Timeline};

pub(crate) trait Model: Playable + Quiz {
    /// A scene that opens at the current frame.
    fn content(&mut self) -> Content;

    /// The same with whatever was made by hand in later frames, if anything was.
    fn content_with_later_edits(&mut self) -> Option<Content> {
        None
    }

    /// The same with the algorithm of the pane that is followed as its own.
    fn followed_content(&mut self) -> Content {
        self.content()
    }

    fn trace(&mut self) -> Trace;

    /// Refuses a run that gave up, whose table would look whole.
    fn check_it_has_an_answer(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn changes(&self) -> Changes;

    /// Sets the direction that the user holds, or `None` if they are not steering.
    fn steer(&mut self, _held: Option<Vec2>) {}

    /// Back to the first frame, with the controls as they are now and all that was made by hand.
    fn restart(&mut self);

    /// Drops the frames that a question played in order to find its answer.
    fn forget_future(&mut self) {}

    /// Returns whether anything changed.
    fn revise(&mut self, revision: Revision) -> bool;

    /// Whether the scene is still as it was opened, so that its note holds.
    fn is_as_opened(&self) -> bool;

    /// Does a short piece of whatever long work the stage needs. Returns whether there was any.
    fn work(&mut self) -> bool;

    /// The long work that the stage is waiting for.
    fn job(&self) -> Option<Job>;

    fn cancel(&mut self);
}

/// What lessons ask of a lab. Each call is about the current frame, and may play later ones.
pub(crate) trait Quiz {
    /// A number or a name at `step`, as it is written on screen.
    fn fact(&mut self, name: &str, step: u64) -> Option<String>;

    /// The same as a file spells it, where that is not as it is written on screen.
    fn lasting_fact(&mut self, name: &str, step: u64) -> Option<String> {
        self.fact(name, step)
    }

    /// Where something that a slide points at is, in the world.
    fn place_of(&mut self, name: &str) -> Option<WorldRect>;

    /// What a slide would call the thing that is nearest to a point of the world.
    fn name_at(&mut self, _at: Vec2) -> Option<String> {
        None
    }

    /// The facts that a teacher is offered, each with what it is.
    fn facts(&self) -> &'static [(&'static str, Phrase)] {
        &[]
    }

    /// A question about what follows `step`.
    fn ask(&mut self, topic: Topic, step: u64) -> Result<Question, Problem>;
}

/// Counts that rise as the user changes things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    /// Anything that makes a different run.
    pub all: u64,
    /// Sprites, maps and levels made by hand, which would be a pity to lose.
    pub by_hand: u64,
}

pub(crate) struct Job {
    pub name: &'static str,
    /// From 0 to 1.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    Undo,
    Redo,
    /// The mouse is up, so the next edit is a new one to undo.
    EndGesture,
}

impl Revision {
    /// Returns whether the timeline changed.
    pub fn apply_to(self, timeline: &mut Timeline<impl Simulation>) -> bool {
        match self {
            Self::Undo => timeline.undo(),
            Self::Redo => timeline.redo(),
            Self::EndGesture => {
                timeline.end_gesture();
                false
            }
        }
    }
}
