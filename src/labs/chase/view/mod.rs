//! How the chase lab is shown and handled.

mod close_up;
mod controls;
mod figures;
mod header;
mod level_editor;
mod pane;
mod simple;
mod stage;
pub(super) mod tabs;
mod terrain;
mod trail;
mod verdict;

use egui::{Color32, Rect, Ui};

use super::algorithms::{colour, narration};
use super::model::ChaseModel;
use super::notes::Event;
use super::options::Simple;
use super::panes::{self, Panes};
use super::setup::Setup;
use super::standings;
use super::steps::first_frame_of;
use crate::chase::{Line, Route, State};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::lab::{
    Code, Counter, LabView, Lights, Marks, NextEvent, Readout, Term, TimeUnit, Track, ViewParts,
};
use crate::labs::search::view;
use crate::language::{phrase, t};
pub(super) use controls::{Page, breaks};
use level_editor::Editor;

pub(crate) type ChaseView<'a> = ViewParts<'a, ChaseModel, Panes, Tools>;

pub(crate) struct Tools {
    /// What a student's variables hold.
    pub lights: Lights,
    /// Of the target's wandering. At 0, it has the route that the scene opened with.
    seed: u64,
    first_route: Route,
    pub(super) page: Page,
    pub(super) simple: Option<Simple>,
    offers_all_policies: bool,
    editor: Editor,
}

impl Tools {
    pub fn new(setup: &Setup) -> Self {
        Self {
            lights: Lights::default(),
            seed: 0,
            first_route: setup.level.route.clone(),
            page: Page::Timing,
            simple: None,
            offers_all_policies: false,
            editor: Editor::default(),
        }
    }
}

fn state_colour(state: State, colours: &Palette) -> Color32 {
    match state {
        State::Patrol => colours.dim,
        State::Stalking => colours.sought,
        State::Direct => colours.variant,
    }
}

impl LabView for ChaseView<'_> {
    fn readout(&mut self, colours: &Palette) -> Readout {
        let policy = self.panes.focus;
        let moment = self
            .panes
            .moment(policy, &self.model.timeline, &self.context.playback);
        if let Some(search) = moment.as_ref().and_then(|moment| moment.search.as_ref()) {
            return view::readout(
                &self.model.map(),
                search,
                &t!("chase-code-inside-astar", policy = policy.title()),
                colours,
            );
        }
        let observed = self.model.timeline.after();
        let tuning = self.model.timeline.input().tuning;
        let (monster, notes) = panes::subject(observed, policy, moment.as_ref());
        let crowd = self.model.timeline.input().crowd;
        let narration = match &moment {
            Some(moment) => narration::of_step(moment, &observed.chase, tuning),
            None if crowd.extras > 0 && crowd.policy == policy => standings::of_crowd(
                &self.model.timeline.summaries()
                    [self.model.crowds_first_frame()..=self.model.timeline.frame()],
                crowd,
                tuning,
                self.panes.budget,
            ),
            None => standings::of_frame(
                observed,
                &self.panes.shown,
                policy,
                self.model.timeline.setup().facing,
            ),
        };
        let totals = monster.totals();
        let (term, name, count) = policy.algorithm().counter(totals);
        let middle = Counter::new(term, name, compact(count), colours.focus);
        let listing = Line::listing(policy, tuning.has_senses() || notes.last_change.is_some());
        let lit = moment.as_ref().map(|moment| moment.step.line());
        Readout {
            narration,
            code: Code::new(
                t!("chase-code-so-far", policy = policy.title()),
                &listing,
                &notes.lines,
                lit,
            ),
            counters: vec![
                Counter::new(
                    Term::Reversals,
                    t!("chase-counter-reversals"),
                    compact(totals.reversals),
                    colour(policy, colours),
                ),
                middle,
                Counter::new(
                    Term::Expanded,
                    t!("chase-counter-expanded"),
                    compact(totals.expanded + notes.arrows_given),
                    colours.text,
                ),
            ],
        }
    }

    fn track(&mut self, colours: &Palette) -> Track {
        let (frames, focus) = (self.model.timeline.summaries(), self.panes.focus.slot());
        let state = |frame: usize| frames[frame].leads[focus].state;
        let changes =
            (0..frames.len()).filter(|&frame| frame == 0 || state(frame) != state(frame - 1));
        let mut stretches: Vec<_> = changes
            .map(|frame| (frame, state_colour(state(frame), colours)))
            .collect();
        if stretches.len() == 1 && state(0) == State::Stalking {
            stretches.clear();
        }
        let mut repaths = Marks::at(t!("chase-event-repath"), colours.focus, frames, |frame| {
            frame.leads[focus].events.has(Event::Repath)
        });
        let first = first_frame_of(self.panes.focus, frames);
        repaths.positions.retain(|&frame| frame >= first);
        Track {
            unit: TimeUnit::Frame,
            position: self.model.timeline.frame(),
            last: frames.len() - 1,
            marks: vec![
                Marks::at(
                    t!("chase-event-reversal"),
                    colours.trouble,
                    frames,
                    |frame| self.panes.any_shown_has(frame, Event::Reversal),
                ),
                repaths,
            ],
            stretches,
        }
    }

    fn event_unit(&self) -> TimeUnit {
        TimeUnit::Event
    }

    fn next_event(&self) -> NextEvent {
        NextEvent {
            label: t!("chase-next-repath"),
            step: Some(("repath", phrase!("chase-no-more-repaths"))),
        }
    }

    fn simple_controls(&mut self, ui: &mut Ui) {
        self.show_simple_controls(ui);
    }

    fn follow_pointer(&mut self, ui: &Ui, area: Rect) {
        self.use_pointer(ui, area);
    }

    fn controls(&mut self, ui: &mut Ui) {
        self.show_controls(ui);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect) {
        self.show_stage(ui, area);
    }
}
