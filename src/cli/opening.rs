//! The flags that open any kind of scene or lesson at a moment, for the window, `export` and `link`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::source::{self, Inputs};
use crate::documents::{Document, link};
use crate::formats::{Preferences, Problem};
use crate::lab::scene_file::step_names;
use crate::lab::{Console, Content, Failure, LAST_FRAME, Scene, SecondsFlag};
use crate::labs::LABS;
use crate::labs::chase::{ChaseFlags, ChaseScene};
use crate::labs::meteors::SweepFlags;
use crate::labs::search::{PathFlags, SearchOptions, SearchScene};
use crate::language::t;
use crate::replay::StepRef;
use crate::shell::App;

#[derive(Args)]
pub(super) struct Opening {
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u32).range(..=LAST_FRAME as i64))]
    pub frame: Option<u32>,
    #[arg(long, value_name = "N", value_parser = parse_step)]
    pub step: Option<StepRef>,
    #[arg(long, value_name = "ID|N")]
    pub slide: Option<String>,
    #[arg(long)]
    reveal: bool,
    #[arg(long, conflicts_with_all = ["frame", "step", "seconds", "scen"])]
    by_hand: bool,
    #[command(flatten)]
    time: SecondsFlag,
    #[arg(long)]
    pub present: bool,
    #[arg(long)]
    all_controls: bool,
    #[command(flatten)]
    pub flags: SceneFlags,
}

fn parse_step(text: &str) -> Result<StepRef, String> {
    StepRef::parse(text, step_names(&LABS)).ok_or(t!("terminal-write-a-step").into())
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Flags of the scene's own command")]
pub(super) struct SceneFlags {
    #[arg(long)]
    algorithm: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    pub scen: Option<PathBuf>,
    // A monster always plans with plain A*.
    #[arg(long = "chase", conflicts_with_all = ["ties", "reopen", "heuristic", "weight", "scen"])]
    as_a_chase: bool,
    #[command(flatten)]
    sweep: SweepFlags,
    #[command(flatten)]
    path: PathFlags,
    #[command(flatten)]
    pub chase: ChaseFlags,
}

impl Opening {
    /// The interface, opened on `source`. If a moment was asked for, it is paused there.
    pub fn open(
        &self,
        source: &Path,
        preferences: Preferences,
        inputs: &mut Inputs,
    ) -> Result<App, Failure> {
        let name = source::name(source);
        let named = |problem: Problem| problem.at(&name);
        inputs.read_maps_with(&self.flags.path.map.options);
        let mut document = inputs.load_any(source)?.showable().map_err(named)?;
        match &mut document {
            Document::Scene(_) if self.slide.is_some() || self.reveal => {
                return Err(Failure::BadUsage(t!("terminal-slide-of-a-scene", name)));
            }
            Document::Scene(scene) => {
                if self.time != SecondsFlag::default()
                    && !scene.content.kind().has_frames
                    && !self.flags.as_a_chase
                {
                    return Err(Failure::BadUsage(t!("terminal-seconds-need-frames").into()));
                }
                let warnings = self.flags.apply(scene, &name, inputs)?;
                inputs.warn_of(source, &warnings);
                scene.warnings.extend(warnings);
                scene.view.by_hand |= self.by_hand;
            }
            Document::Lesson(..)
                if self.flags != SceneFlags::default()
                    || self.by_hand
                    || self.time != SecondsFlag::default() =>
            {
                return Err(Failure::BadUsage(t!("terminal-flags-of-a-lesson", name)));
            }

            Document::Lesson(..) => {}
        }
        let slide = match (&self.slide, &mut document) {
            (Some(slide), Document::Lesson(lesson, _)) => Some(
                slide
                    .parse()
                    .or_else(|_| lesson.follow_id(slide))
                    .map_err(|why| Failure::BadUsage(why.at("--slide").to_string()))?,
            ),
            _ => None,
        };
        let all_controls = preferences.all_controls || self.all_controls;
        let mut app = App::new(
            document,
            Preferences {
                all_controls,
                ..preferences
            },
        );
        let is_a_link_to_present = source.to_str().is_some_and(link::presents);
        app.frame
            .set_presenting(self.present || is_a_link_to_present);
        if let Some(scen) = &self.flags.scen {
            let added = inputs.read(scen).and_then(|bytes| app.add_queries(&bytes));
            inputs.warn_of(scen, &added.map_err(|problem| problem.at(scen.display()))?);
        }
        self.go_to_the_moment(&mut app, slide, &name)?;
        Ok(app)
    }

    /// The same, once it is there, with the scene on show.
    pub fn open_a_scene(
        &self,
        source: &Path,
        inputs: &mut Inputs,
    ) -> Result<(App, Scene), Failure> {
        let mut app = self.open(
            source,
            Preferences {
                motion: false,
                ..Preferences::default()
            },
            inputs,
        )?;
        let scene = app.driver().finish_work().and_then(|()| {
            app.workspace
                .scene_for_paper()
                .ok_or(Problem::new(t!("terminal-pick-a-slide")))
        });
        Ok((
            app,
            scene.map_err(|problem| problem.at(source::name(source)))?,
        ))
    }

    pub fn names_a_moment(&self) -> bool {
        self.frame.is_some() || self.step.is_some() || self.time != SecondsFlag::default()
    }

    fn go_to_the_moment(
        &self,
        app: &mut App,
        slide: Option<usize>,
        name: &str,
    ) -> Result<(), Failure> {
        let mut frame = self
            .frame
            .map(|frame| frame as usize)
            .or(self.time.frame()?);
        let mut step = self.step;
        if let Some((on_show, last)) = app.driver().lesson_pages() {
            let presses = match step.take_if(|_| slide.is_none()) {
                None => 0,
                Some(StepRef::Number(presses)) => presses,
                Some(StepRef::Last) => app.driver().lesson_presses(),
                Some(_) => return Err(Failure::BadUsage(t!("terminal-named-step-alone").into())),
            };
            let page = slide.or_else(|| frame.take()).unwrap_or(on_show);
            if page > last {
                let problem = t!("terminal-no-such-slide", page = page.to_string(), last);
                return Err(Problem::new(problem).at(name).into());
            }
            // A link may name a moment too, which turning to its page would lose.
            if page != on_show || slide.is_some() {
                app.driver().turn_to(page, 0);
            }
            app.driver().press_on(presses);
            if self.reveal && !app.driver().reveal() {
                return Err(Failure::BadUsage(t!("terminal-nothing-to-reveal").into()));
            }
        }
        let settle = |app: &mut App| {
            app.driver()
                .finish_work()
                .map_err(|problem| problem.at(name))
        };
        if frame.is_some() || step.is_some() {
            settle(app)?;
            let position = app.driver().position();
            // Code that has not been run has one step, which says so.
            if !position.has_frames && position.steps <= 1 {
                return Err(Failure::BadUsage(t!("terminal-no-moments", name)));
            }
        }
        if let Some(frame) = frame {
            app.driver().head_for_frame(frame);
        }
        if let Some(mut step) = step {
            settle(app)?;
            // In a search, steps count from the expansion.
            if let (StepRef::Number(number), Some(_)) = (&mut step, frame) {
                *number = number.saturating_add(app.driver().position().step.saturating_sub(1));
            }
            app.driver().head_for_step(step);
        }
        Ok(())
    }
}

impl SceneFlags {
    /// Returns any warnings.
    fn apply(
        &self,
        scene: &mut Scene,
        name: &str,
        console: &mut dyn Console,
    ) -> Result<Vec<String>, Failure> {
        let mut warnings = Vec::new();
        let is_converted = self.as_a_chase && scene.content.is::<SearchScene>();
        if let Some(search) = scene.content.get_mut().filter(|_| is_converted) {
            let chase = self
                .path
                .map
                .apply(search)
                .and_then(|_| ChaseScene::on_a_map(search));
            *scene = Scene::titled(
                &scene.title,
                Content::from(chase.map_err(|problem| problem.at(name))?),
            );
        }
        let own_command = scene.content.kind().command;
        let given = [
            ("sweep", self.sweep != SweepFlags::default()),
            ("path", self.path != PathFlags::default() && !is_converted),
            (
                "chase",
                self.chase != ChaseFlags::default() || self.as_a_chase,
            ),
        ];
        if let Some((other, _)) = given
            .iter()
            .find(|&&(command, given)| given && command != own_command)
        {
            return Err(Failure::BadUsage(t!(
                "terminal-flags-of-another",
                name,
                own_command,
                other
            )));
        }
        if self.algorithm.is_some() || given.iter().any(|&(_, given)| given) {
            // The note and a named step were written for the scene's own settings.
            scene.note.clear();
            if matches!(scene.view.step, StepRef::Named { .. }) {
                scene.view.step = StepRef::default();
            }
        }
        if let Some(meteors) = scene.content.get_mut() {
            self.sweep.apply(self.algorithm()?, meteors);
        } else if let Some(search) = scene.content.get_mut() {
            let checked = self.path.apply(self.algorithm()?, search, console);
            warnings = checked.map_err(|problem| problem.at(name))?;
            // Otherwise the steps would be those of whichever rival expands the most.
            if self.algorithm.is_some() && !scene.view.options::<SearchOptions>().rivals.is_empty()
            {
                scene.view.follow = Some(0);
            }
        } else if let Some(chase) = scene.content.get_mut() {
            if self.algorithm.is_some() {
                return Err(Failure::BadUsage(
                    t!("terminal-algorithm-of-a-chase").into(),
                ));
            }
            self.chase.apply(chase)?;
            if self.chase.policy.is_some() {
                scene.view.options.remove("compare");
            }
        } else if self.algorithm.is_some() {
            return Err(Failure::BadUsage(t!("terminal-algorithm-of-code", name)));
        }
        Ok(warnings)
    }

    fn algorithm<T: ValueEnum>(&self) -> Result<Option<T>, Failure> {
        let parse = |name: &String| {
            T::from_str(name, true).map_err(|_| {
                let values = T::value_variants().iter().filter_map(T::to_possible_value);
                let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
                let names = names.join(", ");
                Failure::BadUsage(t!("terminal-unknown-algorithm", name, names))
            })
        };
        self.algorithm.as_ref().map(parse).transpose()
    }
}
