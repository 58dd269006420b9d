//! How the chase lab is shown and handled.

mod close_up;
mod controls;
mod figures;
mod flow;
mod header;
mod level_editor;
mod pane;
mod sight_lines;
mod stage;
mod tabs;
mod terrain;
mod trail;
mod verdict;

use egui::{Color32, Rect, Ui};

use super::model::{ChaseModel, USUAL_BUDGET};
use super::notes::Event;
use super::panes::{self, Panes};
use super::steps::first_frame_of;
use super::{ChaseOptions, narration, standings};
use crate::chase::{Line, Policy, State};
use crate::formats::{Problem, Sheet};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::lab::{
    Code, Counter, Lab, Lights, Marks, Model, PanelContext, PanelOutput, Readout, Tab, Term,
    TimeUnit, Track, View, pick, spell,
};
use crate::labs::search::view;
use crate::language::t;
use crate::replay::Playback;
use controls::{Page, breaks};
use level_editor::Editor;
use tabs::Tabs;

pub(crate) struct ChaseLab {
    pub model: ChaseModel,
    /// What a student's variables hold.
    pub lights: Lights,
    /// Of the target's wandering.
    seed: u64,
    page: Page,
    offers_all_policies: bool,
    editor: Editor,
    tabs: Tabs,
}

impl ChaseLab {
    pub fn new(model: ChaseModel) -> Self {
        Self {
            model,
            lights: Lights::default(),
            seed: 0,
            page: Page::Timing,
            offers_all_policies: false,
            editor: Editor::default(),
            tabs: Tabs::default(),
        }
    }
}

fn colour(policy: Policy, colours: &Palette) -> Color32 {
    match policy {
        Policy::Nearest => colours.trouble,
        Policy::Forced => colours.good,
        Policy::Edge => colours.other_variant,
        Policy::Smoothed => colours.good,
        Policy::Flow | Policy::Own => colours.variant,
    }
}

fn state_colour(state: State, colours: &Palette) -> Color32 {
    match state {
        State::Patrol => colours.dim,
        State::Stalking => colours.sought,
        State::Direct => colours.variant,
    }
}

impl Lab for ChaseLab {
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let options: ChaseOptions = view.options();
        let followed = view
            .follow
            .and_then(|pane| options.compare.get(pane).copied());
        self.model.panes = Panes::new(
            followed.unwrap_or(self.model.scene.crowd.policy),
            &options.compare,
        );
        self.model.is_close_up = options.close_up;
        self.model.budget = options.budget.unwrap_or(self.model.budget);
        self.page = pick("view.controls", &options.controls, &Page::all())?.unwrap_or(self.page);
        self.model.break_on = pick("view.break_on", &options.break_on, &breaks())?.flatten();
        Ok(())
    }

    fn view(&self) -> View {
        let Panes { shown, focus, .. } = &self.model.panes;
        let is_usual = *focus == self.model.timeline.input().crowd.policy;
        View {
            follow: shown
                .iter()
                .position(|policy| policy == focus)
                .filter(|_| !is_usual),
            ..View::with(ChaseOptions {
                compare: shown.clone(),
                close_up: self.model.is_close_up,
                controls: spell(self.page, &Page::all()),
                break_on: spell(self.model.break_on, &breaks()),
                budget: Some(self.model.budget).filter(|&budget| budget != USUAL_BUDGET),
            })
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let policy = self.model.panes.focus;
        let moment = self
            .model
            .panes
            .moment(policy, &self.model.timeline, playback);
        if let Some(search) = moment.as_ref().and_then(|moment| moment.search.as_ref()) {
            return view::readout(
                &self.model.map(),
                search,
                &t!("chase-code-inside-astar", policy = policy.title()),
                colours,
            );
        }
        let (observed, tuning) = (
            self.model.timeline.after(),
            self.model.timeline.input().tuning,
        );
        let (monster, notes) = panes::subject(observed, policy, moment.as_ref());
        let crowd = self.model.timeline.input().crowd;
        let narration = match &moment {
            Some(moment) => narration::of_step(moment, &observed.chase, tuning),
            None if crowd.extras > 0 && crowd.policy == policy => standings::of_crowd(
                &self.model.timeline.summaries()
                    [self.model.crowds_first_frame()..=self.model.timeline.frame()],
                crowd,
                tuning,
                self.model.budget,
            ),
            None => {
                standings::of_frame(observed, &self.model.panes.shown, policy, self.model.facing)
            }
        };
        let totals = monster.totals();
        let middle = match policy {
            Policy::Forced => Counter::new(
                Term::Forced,
                t!("chase-counter-forced"),
                compact(totals.forced_advances),
                colours.focus,
            ),
            Policy::Smoothed => Counter::new(
                Term::Walked,
                t!("chase-counter-walked"),
                compact(totals.walked.round() as u64),
                colours.focus,
            ),
            Policy::Flow => Counter::new(
                Term::Searches,
                t!("chase-counter-fields"),
                compact(totals.searches),
                colours.focus,
            ),
            Policy::Nearest | Policy::Edge | Policy::Own => Counter::new(
                Term::Searches,
                t!("chase-counter-searches"),
                compact(totals.searches),
                colours.focus,
            ),
        };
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

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let (frames, focus) = (
            self.model.timeline.summaries(),
            self.model.panes.focus.slot(),
        );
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
        let first = first_frame_of(self.model.panes.focus, frames);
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
                    |frame| self.model.any_shown_has(frame, Event::Reversal),
                ),
                repaths,
            ],
            stretches,
        }
    }

    fn controls(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput) {
        self.show_controls(ui, context, output);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, context: &PanelContext, output: &mut PanelOutput) {
        self.show_stage(ui, area, context, output);
    }

    fn tabs(&self) -> &'static [Tab] {
        &tabs::ALL
    }

    fn tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        self.show_tab(ui, area, tab, context, output);
    }

    fn tab_sheet(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        self.sheet_of_tab(tab, context)
    }

    fn work_on_tab(&mut self, tab: usize) -> bool {
        self.tabs.work(tab)
    }
}
