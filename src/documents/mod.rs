//! Anything that can be opened: a scene, a map or a lesson.

mod built_in_words;
pub(crate) mod embedding;
mod lesson;
mod lesson_text;
pub(crate) mod link;
mod practice_place;
mod released_slides;
mod sharing;
mod slide;
#[cfg(test)]
mod tests;

use crate::formats::{MapOptions, Problem, ReadBeside, is_toml, text, toml_text};
use crate::lab::{Figure, LabKind, Scene, preset_files};
use crate::labs::{presets, read_scene_with};
use crate::replay::StepRef;
pub(crate) use lesson::{Lesson, MOST_POINTS, slide_name};
pub(crate) use practice_place::{Drill, PracticePlace, Practised};
pub(crate) use sharing::LinkContents;
pub(crate) use slide::{LAST_SLIDE_FRAME, OwnQuestion, Slide, Until, as_a_slides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Document {
    Scene(Box<Scene>),
    Lesson(Box<Lesson>, Spot),
}

/// Where a lesson opens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    /// 0 for its aims, and then one for each slide.
    pub page: usize,
    pub is_revealed: bool,
    /// A frame and a step in place of the slide's own.
    pub moment: Option<(usize, StepRef)>,
}

impl Spot {
    pub fn page(page: usize) -> Self {
        Self {
            page,
            ..Self::default()
        }
    }
}

impl From<Scene> for Document {
    fn from(scene: Scene) -> Self {
        Self::Scene(Box::new(scene))
    }
}

impl From<Lesson> for Document {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(Box::new(lesson), Spot::default())
    }
}

impl Document {
    /// What opens when nothing is asked for.
    pub fn first() -> Self {
        presets::all()[0].scene.clone().into()
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let scene = presets::find(name).cloned().map(Self::from);
        scene.or_else(|| Some(Lesson::find(name)?.clone().into()))
    }

    /// `name` is the title unless the file has its own.
    pub fn read(name: &str, bytes: &[u8], beside: ReadBeside) -> Result<Self, Problem> {
        Self::read_with(name, bytes, beside, &MapOptions::default())
    }

    pub fn read_with(
        name: &str,
        bytes: &[u8],
        beside: ReadBeside,
        options: &MapOptions,
    ) -> Result<Self, Problem> {
        let is_data = [".png", ".scen", ".py"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end));
        let mut warnings = Vec::new();
        let Some(text) = text::decode(bytes, &mut warnings)
            .ok()
            .filter(|text| !is_data && is_toml(name, text))
        else {
            return read_scene_with(name, bytes, beside, options).map(Self::from);
        };
        let parsed = toml_text::parse(&text)?;
        let kind = parsed
            .get_ref()
            .get("kind")
            .and_then(|kind| kind.get_ref().as_str());
        if kind.is_some_and(|kind| kind.eq_ignore_ascii_case("lesson")) {
            return Lesson::read(name, parsed, &text, beside, warnings).map(Self::from);
        }
        crate::labs::read_parsed(name, parsed, &text, beside, options, warnings).map(Self::from)
    }

    /// What was read, but may not be what its author meant.
    pub fn warnings(&self) -> &[String] {
        match self {
            Self::Scene(scene) => &scene.warnings,
            Self::Lesson(lesson, _) => &lesson.warnings,
        }
    }

    /// Refuses a scene that the window could only show in part.
    pub fn showable(self) -> Result<Self, Problem> {
        if let Self::Scene(scene) = &self {
            scene.content.check_showable()?;
        }
        Ok(self)
    }

    /// `None` for a lesson's first or last page, and for a slide that is only words.
    pub fn kind_on_show(&self) -> Option<&'static LabKind> {
        let scene = match self {
            Self::Scene(scene) => Some(&**scene).filter(|scene| !scene.view.by_hand)?,
            Self::Lesson(lesson, spot) => {
                let slide = lesson.slides.get(spot.page.checked_sub(1)?);
                &slide.filter(|slide| !slide.is_only_words())?.scene
            }
        };
        Some(scene.content.kind())
    }

    pub fn check_figure(&self, figure: &Figure) -> Result<(), Problem> {
        self.kind_on_show()
            .map_or(Ok(()), |kind| figure.check(kind))
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Scene(scene) => preset_files::in_current_language(&scene.title),
            Self::Lesson(lesson, _) => &lesson.title,
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Scene(scene) => scene.to_text(),
            Self::Lesson(lesson, _) => lesson.to_text(),
        }
    }
}
