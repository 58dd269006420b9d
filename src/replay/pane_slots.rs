//! The current frame as each pane of a comparison has opened it, and the step that each is at.

use super::playback::{Command, Mode, Playback};

/// A `Key` says which frame a pane shows. When that changes, the pane starts again.
pub(crate) struct PaneSlots<Key, Opened> {
    slots: Vec<Option<Slot<Key, Opened>>>,
}

struct Slot<Key, Opened> {
    key: Key,
    opened: Option<Opened>,
    /// Where this pane was left when another took the focus.
    parked_at: u64,
}

impl<Key: PartialEq, Opened> PaneSlots<Key, Opened> {
    pub fn new(panes: usize) -> Self {
        Self {
            slots: (0..panes).map(|_| None).collect(),
        }
    }

    fn slot(&mut self, (pane, key): (usize, Key)) -> &mut Slot<Key, Opened> {
        self.slots[pane].take_if(|slot| slot.key != key);
        self.slots[pane].get_or_insert(Slot {
            key,
            opened: None,
            parked_at: 0,
        })
    }

    pub fn open(&mut self, pane: (usize, Key), open: impl FnOnce() -> Opened) -> &mut Opened {
        self.slot(pane).opened.get_or_insert_with(open)
    }

    pub fn if_open(&self, (pane, key): (usize, Key)) -> Option<&Opened> {
        let slot = self.slots[pane].as_ref().filter(|slot| slot.key == key)?;
        slot.opened.as_ref()
    }

    pub fn if_open_mut(&mut self, pane: (usize, Key)) -> Option<&mut Opened> {
        self.slot(pane).opened.as_mut()
    }

    pub fn all_opened(&mut self) -> impl Iterator<Item = &mut Opened> {
        self.slots
            .iter_mut()
            .flatten()
            .filter_map(|slot| slot.opened.as_mut())
    }

    pub fn parked_at(&mut self, pane: (usize, Key)) -> u64 {
        self.slot(pane).parked_at
    }

    /// Parks one pane at the step on show. Returns the command that takes up the other's step.
    pub fn hand_over(
        &mut self,
        from: (usize, Key),
        to: (usize, Key),
        playback: &Playback,
    ) -> Option<Command> {
        (from.0 != to.0 && playback.mode != Mode::Playing).then(|| {
            self.slot(from).parked_at = playback.step;
            Command::SeekStep(self.parked_at(to))
        })
    }
}
