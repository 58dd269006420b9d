//! Putting what was done in a slide's lab into the slide: its scene, its view and its moments.

use super::Editor;
use crate::documents::{LAST_SLIDE_FRAME, Until, as_a_slides};
use crate::formats::Problem;
use crate::lab::{LabSession, Scene, View};
use crate::language::t;
use crate::lessons::shown_slide::ShownSlide;
use crate::replay::{Moment, StepRef};

impl Editor<'_> {
    /// Puts changes to the scene, its view and its camera into the slide. Looking at another
    /// moment is no change.
    pub(in crate::lessons) fn keep_the_changed_scene(&mut self) {
        let (page, is_on_show) = (self.open.page, self.state.is_on_show);
        let Some(showing) = self
            .open
            .shown_mut()
            .filter(|showing| is_on_show && showing.has_changes_to_keep())
        else {
            return;
        };
        let scene = showing.scene_as_changed();
        self.own
            .change(page, None, |lesson| lesson.slides[page - 1].scene = scene);
        self.show_afresh(page);
    }

    /// Makes the slide open at the moment on show, or play to it from the one that was chosen.
    pub(super) fn set_the_moment(&mut self) {
        let (page, plays_from) = (self.open.page, self.state.plays_from.take());
        let Some(showing) = self.open.shown_mut() else {
            return;
        };
        let outcome = match plays_from {
            Some((scene, start)) => showing
                .until_now(&scene, start)
                .map(|until| (scene, Some(until))),
            None => Ok((as_a_slides(showing.session.scene()), None)),
        };
        match outcome {
            Ok((scene, until)) => {
                self.own.change(page, None, |lesson| {
                    (lesson.slides[page - 1].scene, lesson.slides[page - 1].until) = (scene, until)
                });
                self.show_afresh(page);
            }
            Err(problem) => *self.problem = Some(problem),
        }
    }
}

impl ShownSlide {
    pub(super) fn has_changes_to_keep(&self) -> bool {
        self.is_changed() || self.session.panels.zoom.aim != self.first_aim
    }

    fn scene_as_changed(&mut self) -> Scene {
        let (own, camera) = (self.slide.scene.clone(), self.session.view().camera);
        let mut scene = match self.is_edited() {
            true if self.slide.until.is_none() && self.session.moment() == self.prepared.end => {
                as_a_slides(self.session.scene())
            }
            true => self.changed_scene(),
            false => {
                let View {
                    frame,
                    step,
                    paused,
                    ..
                } = own.view;
                Scene {
                    view: View {
                        frame,
                        step,
                        paused,
                        ..self.session.view()
                    },
                    ..own.clone()
                }
            }
        };
        // A question's own closer look, and the pace that fits a slide's steps, come by themselves.
        scene.view.camera = if camera == self.first_aim {
            own.view.camera
        } else {
            camera
        };
        if scene.view.steps_per_second == self.first_pace() {
            scene.view.steps_per_second = own.view.steps_per_second;
        }
        scene
    }

    /// `scene` opens at what this lab calls `start`.
    fn until_now(&mut self, scene: &Scene, start: Moment) -> Result<Until, Problem> {
        let now = self.session.moment();
        if now <= start {
            return Err(Problem::new(t!("editor-end-is-too-soon")));
        }
        if now.frame > start.frame {
            let frame = LabSession::new(
                &Scene {
                    view: View::default(),
                    ..scene.clone()
                },
                false,
            )
            .moment()
            .frame
                + scene.view.frame
                + now.frame
                - start.frame;
            let too_late = Problem::new(t!("editor-end-is-too-late", frame = LAST_SLIDE_FRAME));
            return (frame <= LAST_SLIDE_FRAME)
                .then_some(Until::Frame(frame, self.session.stop()))
                .ok_or(too_late);
        }
        // A name is counted from where the slide opens.
        let (stop, steps) = (self.session.stop(), self.session.lab.steps());
        Ok(Until::Step(match stop {
            StepRef::Named { name, nth } if nth <= 1000 => {
                let earlier = (1..nth)
                    .take_while(|&nth| steps.find(name, nth).is_ok_and(|step| step <= start.step));
                StepRef::Named {
                    name,
                    nth: nth - earlier.count() as u64,
                }
            }
            StepRef::Last => StepRef::Last,
            _ => StepRef::Number(now.step),
        }))
    }
}
