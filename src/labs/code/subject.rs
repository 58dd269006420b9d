//! The scene that a student's code runs on, told apart by its lab.

use crate::lab::Content;
use crate::labs::chase::ChaseScene;
use crate::labs::meteors::MeteorScene;
use crate::labs::search::SearchScene;

pub(super) enum Subject<'a> {
    Meteors(&'a MeteorScene),
    Search(&'a SearchScene),
    Chase(&'a ChaseScene),
}

impl<'a> Subject<'a> {
    pub fn of(content: &'a Content) -> Self {
        let scene = content.subject();
        (scene.get().map(Self::Meteors))
            .or(scene.get().map(Self::Search))
            .or(scene.get().map(Self::Chase))
            .expect("each lab has an exercise")
    }
}
