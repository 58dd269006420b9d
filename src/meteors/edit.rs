//! Changes that the user makes to the sprites of one frame, after everything has moved.

use super::Body;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Add(Body),
    Replace(usize, Body),
    Remove(usize),
}

impl Edit {
    /// Adds this to a frame's edits. A drag leaves only its last position.
    pub fn append_to(self, edits: &mut Vec<Self>) {
        if let Self::Replace(index, _) = self {
            edits.pop_if(|last| matches!(last, Self::Replace(earlier, _) if *earlier == index));
        }
        edits.push(self);
    }

    /// An edit to a sprite that a slider has since taken away does nothing.
    /// `order` is last frame's sorted list, which must go on naming the same sprites.
    pub(super) fn apply(&self, bodies: &mut Vec<Body>, order: &mut Vec<usize>) {
        match *self {
            Self::Add(ref body) => bodies.push(body.clone()),
            Self::Replace(index, ref body) if index < bodies.len() => bodies[index] = body.clone(),
            Self::Remove(index) if index < bodies.len() => {
                bodies.remove(index);
                order.retain(|&sprite| sprite != index);
                order
                    .iter_mut()
                    .for_each(|sprite| *sprite -= usize::from(*sprite > index));
            }
            Self::Replace(..) | Self::Remove(_) => {}
        }
    }
}
