//! A step described by where it lies in its run, so that it can be found in a run with other settings.

use super::recording::{Outline, Phase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    End,
    InPhase(InPhase),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InPhase {
    name: &'static str,
    nth: usize,
    phases_after: usize,
    /// How much of the phase is done, from 0 at its first step to 1 at its last.
    share: f64,
    /// The phase's events so far, and the steps since the last of those or since it began.
    events: usize,
    since: u64,
}

fn events_in<'a>(outline: &'a Outline, phase: &Phase) -> &'a [u64] {
    let [from, to] = [*phase.steps.start(), phase.steps.end() + 1]
        .map(|bound| outline.events.partition_point(|&event| event < bound));
    &outline.events[from..to]
}

impl Place {
    /// `step` counts from 1.
    pub fn of(step: u64, outline: &Outline) -> Self {
        let index = outline
            .phases
            .partition_point(|phase| *phase.steps.end() < step);
        let Some(phase) = outline.phases.get(index).filter(|_| step < outline.steps) else {
            return Self::End;
        };
        let (first, last) = phase.steps.clone().into_inner();
        let events = events_in(outline, phase);
        let passed = &events[..events.partition_point(|&event| event <= step)];
        Self::InPhase(InPhase {
            name: phase.name,
            nth: phase.nth,
            phases_after: outline.phases.len() - 1 - index,
            share: if step == last {
                1.0
            } else {
                (step - first) as f64 / (last - first) as f64
            },
            events: passed.len(),
            since: step - passed.last().unwrap_or(&first),
        })
    }

    pub fn step_in(self, outline: &Outline) -> u64 {
        let Self::InPhase(place) = self else {
            return outline.steps;
        };
        let is_alike = |phase: &&Phase| phase.name == place.name && phase.nth <= place.nth;
        let Some(phase) = outline.phases.iter().rfind(is_alike) else {
            // Runs differ in how they prepare, and end alike. So the phase in its place is counted from the end.
            let phase =
                &outline.phases[(outline.phases.len() - 1).saturating_sub(place.phases_after)];
            let (first, last) = phase.steps.clone().into_inner();
            return first + ((last - first) as f64 * place.share).round() as u64;
        };
        let ((first, last), events) = (phase.steps.clone().into_inner(), events_in(outline, phase));
        if place.share == 1.0 || place.events > events.len() {
            return last;
        }
        let from = events[..place.events].last().unwrap_or(&first);
        let before_next = events.get(place.events).map_or(last, |next| next - 1);
        (from + place.since).min(before_next).max(first)
    }
}
