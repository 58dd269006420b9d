//! A lab's own part of a scene, whichever lab that is.

use std::any::Any;
use std::fmt::Debug;

use super::by_hand::ByHand;
use super::kind::LabKind;
use super::parts::Lab;
use super::view_table::View;
use crate::formats::Problem;
use crate::language::t;
use toml::Table;

#[derive(Debug)]
pub(crate) struct Content(Box<dyn LabScene>);

/// A lab's own part of a scene.
pub(crate) trait LabScene: Value {
    fn kind(&self) -> &'static LabKind;

    /// The scene of another lab that it is about.
    fn subject(&self) -> Option<&Content> {
        None
    }

    fn own_keys(&self) -> Table;

    /// Roughly how much memory it takes.
    fn bytes(&self) -> usize;

    /// The frame that it was saved at.
    fn frame(&self) -> u64 {
        0
    }

    /// Whether the frames before a saved one can be played again.
    fn has_history(&self) -> bool {
        true
    }

    /// Refuses a scene that the window could only show in part.
    fn check_showable(&self) -> Result<(), Problem> {
        Ok(())
    }

    /// For a scene made from a file that is not ours.
    fn how_it_was_read(&self) -> Option<String> {
        None
    }

    /// The lesson that explains it, unless its view names one.
    fn lesson(&self) -> &'static str {
        self.kind().lesson
    }

    /// Unless its view says otherwise.
    fn opens_playing(&self) -> bool;

    /// As panes side by side do.
    fn wants_a_wide_stage(&self, view: &View) -> bool;

    /// The same scene with no saved frame.
    fn at_its_start(&self) -> Option<Content> {
        None
    }

    /// Refuses one that is too large.
    fn by_hand(&self) -> Result<Box<dyn ByHand>, Problem>;

    fn open(&self, view: &View) -> Box<dyn Lab>;
}

impl dyn LabScene {
    /// The frame that it was saved at, unless that is the first.
    pub fn saved_frame(&self) -> Option<u64> {
        Some(self.frame()).filter(|&frame| frame > 0)
    }

    /// Says so if it will open as frame 0, although it was saved at a later one.
    pub fn lost_past(&self) -> Option<String> {
        let frame = self.saved_frame().filter(|_| !self.has_history())?;
        Some(t!("problem-lost-past", frame = frame.to_string()))
    }
}

impl Content {
    /// `None` if it belongs to another lab.
    pub fn get<T: LabScene>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn get_mut<T: LabScene>(&mut self) -> Option<&mut T> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }

    /// Gives it back if it belongs to another lab.
    pub fn take<T: LabScene>(self) -> Result<T, Self> {
        if !self.is::<T>() {
            return Err(self);
        }
        let own = (self.0 as Box<dyn Any>).downcast();
        Ok(*own.expect("its type has just been checked"))
    }

    pub fn is<T: LabScene>(&self) -> bool {
        self.get::<T>().is_some()
    }

    /// Without any code that came with it.
    pub fn subject(&self) -> &Self {
        self.0.subject().unwrap_or(self)
    }
}

impl<T: LabScene> From<T> for Content {
    fn from(scene: T) -> Self {
        Self(Box::new(scene))
    }
}

impl std::ops::Deref for Content {
    type Target = dyn LabScene;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// `Clone` and `PartialEq`, in a form that a trait object can have.
pub(crate) trait Value: Any + Debug + Send + Sync {
    fn to_content(&self) -> Content;

    fn equals(&self, other: &Content) -> bool;
}

impl<T: LabScene + Clone + PartialEq> Value for T {
    fn to_content(&self) -> Content {
        self.clone().into()
    }

    fn equals(&self, other: &Content) -> bool {
        other.get() == Some(self)
    }
}

impl Clone for Content {
    fn clone(&self) -> Self {
        self.0.to_content()
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}
