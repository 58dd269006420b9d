//! A setup, with the marks that tell one state of it from another.

#[derive(Clone)]
pub(crate) struct Stamped<T> {
    pub value: T,
    pub stamps: Stamps,
}

/// Each names an edit, and is 0 until there has been one. Undo brings earlier stamps back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamps {
    pub last_edit: u64,
    /// The last that would be a pity to lose.
    pub by_hand: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditKind {
    /// One click or one slider makes it again.
    Setting,
    ByHand,
}

impl<T> Stamped<T> {
    pub fn as_opened(value: T) -> Self {
        Self {
            value,
            stamps: Stamps::default(),
        }
    }

    /// `stamp` must never have been used.
    pub fn edited(&self, value: T, kind: EditKind, stamp: u64) -> Self {
        let by_hand = match kind {
            EditKind::Setting => self.stamps.by_hand,
            EditKind::ByHand => stamp,
        };
        Self {
            value,
            stamps: Stamps {
                last_edit: stamp,
                by_hand,
            },
        }
    }
}
