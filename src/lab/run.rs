//! What the window asks of a lab apart from its panels. None of it draws.

use std::any::Any;

use super::Content;
use super::question::Question;
use super::topic::Topic;
use super::view_table::View;
use crate::formats::{Problem, Trace};
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::language::Phrase;
use crate::replay::{Command, Direction, Playable, Stamps};

pub(crate) trait Run: Playable + Quiz + Any {
    /// Takes its own part of a scene's view.
    fn set_view(&mut self, view: &View) -> Result<(), Problem>;

    /// Its own part of the view, as it is now.
    fn own_view(&self) -> View;

    /// The setup, and the state of the current frame.
    fn content(&mut self) -> Content;

    /// The same with the algorithm of the pane that is followed as its own.
    fn followed_content(&mut self) -> Content {
        self.content()
    }

    fn trace(&mut self) -> Trace;

    /// Refuses a run that gave up, whose table would look whole.
    fn check_it_has_an_answer(&self) -> Result<(), Problem> {
        Ok(())
    }

    fn stamps(&self) -> Stamps;

    /// Brings the panes up to date with the model. Returns any moves through time that this calls for.
    fn catch_up(&mut self) -> Vec<Command> {
        Vec::new()
    }

    /// Sets the direction that the user holds, or `None` if they are not steering.
    fn steer(&mut self, _held: Option<Vec2>) {}

    /// Plays the setup, with the controls as they are now.
    fn restart(&mut self);

    /// Drops the frames that a question played in order to find its answer.
    fn forget_future(&mut self) {}

    /// Undoes or redoes an edit. Returns whether anything changed.
    fn revise(&mut self, direction: Direction) -> bool;

    /// The next edit is a new one to undo.
    fn end_gesture(&mut self);

    /// Whether the scene is still as it was opened, so that its note holds.
    fn is_as_opened(&self) -> bool {
        self.stamps() == Stamps::default()
    }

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

pub(crate) struct Job {
    pub name: &'static str,
    /// From 0 to 1.
    pub share: f32,
}
