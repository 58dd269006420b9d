//! The chase lab as the window runs it.

use super::model::ChaseModel;
use super::options::ChaseOptions;
use super::panes::{CloseUpWhen, Panes, USUAL_BUDGET};
use super::scene::ChaseScene;
use super::view::{Page, Tools, breaks, tabs};
use crate::formats::{Problem, Trace};
use crate::geometry::Vec2;
use crate::lab::{Content, Job, LabParts, Run, View, pick, spell};
use crate::replay::{Direction, EditKind, Playable, Stamps, Steps};

pub(super) type ChaseLab = LabParts<ChaseModel, Panes, Tools>;

impl ChaseLab {
    pub(super) fn new(scene: &ChaseScene) -> Self {
        let panes = Panes::new(scene.setup.crowd.policy, &[]);
        let tools = Tools::new(&scene.setup);
        Self::of(ChaseModel::new(scene), panes, tools, tabs::all())
    }

    fn scene(&self) -> ChaseScene {
        let timeline = &self.model.timeline;
        ChaseScene::at(
            self.model.setup(),
            timeline.before(),
            timeline.wanted_input(),
        )
    }
}

impl Playable for ChaseLab {
    fn frame(&self) -> Option<usize> {
        Some(self.model.timeline.frame())
    }

    fn seek(&mut self, frame: usize) {
        self.model.timeline.seek(frame);
    }

    fn next_frame(&mut self) {
        self.model.next_frame();
    }

    fn may_have_event(&self, frame: usize) -> bool {
        self.panes
            .has_an_event_in(&self.model.timeline.summaries()[frame])
    }

    fn has_no_more_events(&self) -> bool {
        let timeline = &self.model.timeline;
        let chase = &timeline.after().chase;
        let later = &timeline.summaries()[timeline.frame() + 1..];
        chase.monsters()[self.panes.focus.slot()].caught
            && chase.route_ahead().next().is_none()
            && !later.iter().any(|frame| self.panes.has_an_event_in(frame))
    }

    fn breakpoint(&mut self) -> Option<u64> {
        self.panes
            .focus_on(self.panes.break_on?, &self.model.timeline)
    }

    fn is_busy(&self) -> bool {
        self.model.timeline.progress().is_some()
    }

    fn steps(&mut self) -> &mut dyn Steps {
        self.panes.steps(&self.model.timeline)
    }
}

impl Run for ChaseLab {
    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let options: ChaseOptions = view.options();
        let followed = view
            .follow
            .and_then(|pane| options.compare.get(pane).copied());
        self.panes.show(
            followed.unwrap_or(self.model.timeline.setup().crowd.policy),
            &options.compare,
        );
        self.panes.set_close_up(options.close_up);
        if options.close_up_after_reversal && !options.close_up {
            self.panes.close_up = CloseUpWhen::AfterAReversal;
        }
        self.tools.simple = options.simple;
        self.panes.budget = options.budget.unwrap_or(self.panes.budget);
        self.tools.page =
            pick("view.controls", &options.controls, &Page::all())?.unwrap_or(self.tools.page);
        self.panes.break_on = pick("view.break_on", &options.break_on, &breaks())?.flatten();
        Ok(())
    }

    fn own_view(&self) -> View {
        let Panes { shown, focus, .. } = &self.panes;
        let is_usual = *focus == self.model.timeline.input().crowd.policy;
        View {
            follow: shown
                .iter()
                .position(|policy| policy == focus)
                .filter(|_| !is_usual),
            ..View::with(ChaseOptions {
                compare: shown.clone(),
                close_up: self.panes.is_always_close_up(),
                close_up_after_reversal: self.panes.close_up == CloseUpWhen::AfterAReversal,
                simple: self.tools.simple.clone(),
                controls: spell(self.tools.page, &Page::all()),
                break_on: spell(self.panes.break_on, &breaks()),
                budget: Some(self.panes.budget).filter(|&budget| budget != USUAL_BUDGET),
            })
        }
    }

    fn content(&mut self) -> Content {
        self.scene().into()
    }

    fn followed_content(&mut self) -> Content {
        let mut scene = self.scene();
        scene.setup.crowd.policy = self.panes.focus;
        scene.into()
    }

    fn trace(&mut self) -> Trace {
        Trace::of_chase(&self.model.timeline, &self.panes.shown)
    }

    fn stamps(&self) -> Stamps {
        self.model.timeline.stamps()
    }

    fn steer(&mut self, held: Option<Vec2>) {
        self.model.held = held;
    }

    fn restart(&mut self) {
        self.model.restart(self.model.setup(), EditKind::Setting);
    }

    fn forget_future(&mut self) {
        self.model.timeline.forget_future();
    }

    fn revise(&mut self, direction: Direction) -> bool {
        self.model.timeline.travel(direction)
    }

    fn end_gesture(&mut self) {
        self.model.timeline.end_gesture();
    }

    fn is_as_opened(&self) -> bool {
        self.stamps() == Stamps::default()
            && self.model.timeline.after().chase.route_began().is_some()
    }

    fn work(&mut self) -> bool {
        self.model.timeline.work()
    }

    fn job(&self) -> Option<Job> {
        self.model.job()
    }

    fn cancel(&mut self) {
        self.model.timeline.cancel();
    }
}
