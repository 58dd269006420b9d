//! Files of kind `lesson`.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use toml::de::DeTable;
use toml::{Spanned, Table, Value};

use super::lesson_text;
use super::slide::{Keys, SUMMARY, Slide};
use crate::formats::{
    Problem, ReadBeside, VERSION, composed, decode, is_toml, no_files, quoted, table_of, toml_text,
    within,
};
use crate::labs::{Scene, presets};

const MOST_SLIDES: f64 = 200.0;
const MOST_POINTS: f64 = 100.0;
/// Each slide has its own copy of its scene.
const MOST_SCENE_BYTES: usize = 128 << 20;

const FILES: &[(&str, &str)] = presets::embedded!["lessons":
    "from-56-to-8",
    "what-the-sweep-costs",
    "astar-by-hand",
    "indecisive-monster",
    "five-searches",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    /// For the built-in ones.
    pub name: Option<&'static str>,
    pub title: String,
    pub aims: Vec<String>,
    pub summary: Vec<String>,
    /// For the speaker, on the opening page.
    pub notes: String,
    pub slides: Vec<Slide>,
    pub warnings: Vec<String>,
    /// The file as its author wrote it, if it names no other file and slides can be added at its end.
    text: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    version: i64,
    kind: String,
    title: Option<String>,
    #[serde(default)]
    aims: Vec<String>,
    #[serde(default)]
    summary: Vec<String>,
    #[serde(default)]
    notes: String,
    #[serde(default, skip_serializing)]
    scenes: Table,
    #[serde(default, skip_serializing)]
    slides: Vec<Table>,
}

impl Lesson {
    pub fn built_in() -> &'static [Self] {
        static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let read = |&(name, text): &(&'static str, &str)| {
                let read = toml_text::parse(text)
                    .and_then(|file| Lesson::read(name, file, text, &no_files, Vec::new()));
                let lesson = read.unwrap_or_else(|problem| panic!("lesson {name}: {problem}"));
                Lesson {
                    name: Some(name),
                    ..lesson
                }
            };
            FILES.iter().map(read).collect()
        });
        &LESSONS
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        let index = FILES.iter().position(|&(known, _)| known == name)?;
        Some(&Self::built_in()[index])
    }

    pub fn empty(title: &str) -> Self {
        Self {
            name: None,
            title: title.into(),
            aims: Vec::new(),
            summary: Vec::new(),
            notes: String::new(),
            slides: Vec::new(),
            warnings: Vec::new(),
            text: None,
        }
    }

    pub(super) fn read(
        name: &str,
        parsed: Spanned<DeTable>,
        text: &str,
        beside: ReadBeside,
        warnings: Vec<String>,
    ) -> Result<Self, Problem> {
        if parsed
            .get_ref()
            .get("slides")
            .is_some_and(|slides| slides.get_ref().is_table())
        {
            return Err(Problem::new(
                "each slide starts with `[[slides]]`, in double brackets",
            ));
        }
        let file: LessonFile = toml_text::read(parsed, text)?;
        toml_text::check_version(file.version)?;
        within(
            "the number of slides",
            file.slides.len() as f64,
            1.0..=MOST_SLIDES,
        )?;
        for (key, points) in [
            ("the number of aims", &file.aims),
            ("the number of points in summary", &file.summary),
        ] {
            within(key, points.len() as f64, 0.0..=MOST_POINTS)?;
        }
        let names_files = Cell::new(false);
        let shelf = Shelf {
            warnings: RefCell::new(warnings),
            scenes: &file.scenes,
            beside: &|path| {
                names_files.set(true);
                beside(path)
            },
        };
        let (mut source, mut bytes, mut ids) = (None, 0, BTreeSet::new());
        let slide = |(index, table): (usize, Table)| {
            let title = table
                .get("title")
                .and_then(Value::as_str)
                .unwrap_or_default()
                .to_owned();
            let slide = shelf.slide(Keys(table), &mut source).and_then(|slide| {
                if let Some(id) = slide.id.clone().filter(|id| !ids.insert(id.clone())) {
                    return Err(
                        Problem::new(format!("an earlier slide is {} too", quoted(&id))).at("`id`"),
                    );
                }
                bytes += slide.scene.content.bytes();
                let too_large =
                    Problem::new("with this one, the slides' scenes are too large for one lesson");
                (bytes <= MOST_SCENE_BYTES)
                    .then_some(slide)
                    .ok_or(too_large)
            });
            slide.map_err(|problem| problem.at(slide_name(index, &title)))
        };
        let slides = file
            .slides
            .into_iter()
            .enumerate()
            .map(slide)
            .collect::<Result<_, _>>()?;
        let lines = |lines: &[String]| lines.iter().map(|line| composed(line)).collect();
        let can_grow = !names_files.get() && file.title.is_some() && text.contains("[[slides]]");
        Ok(Self {
            name: None,
            title: composed(file.title.as_deref().unwrap_or(name)),
            aims: lines(&file.aims),
            summary: lines(&file.summary),
            notes: composed(file.notes.trim()),
            slides,
            warnings: shelf.warnings.take(),
            text: can_grow.then(|| text.into()),
        })
    }

    /// Also gives the lesson `title`.
    pub fn add(&mut self, title: &str, slide: Slide) -> Result<(), Problem> {
        within(
            "the number of slides",
            self.slides.len() as f64 + 1.0,
            1.0..=MOST_SLIDES,
        )?;
        if self.title != title {
            (self.title, self.text) = (title.into(), None);
        }
        if let Some(text) = &mut self.text {
            *text += &slide_text(&slide);
        }
        self.name = None;
        self.slides.push(slide);
        Ok(())
    }

    pub fn set_scene(&mut self, index: usize, scene: Scene) {
        self.text = self
            .text
            .take()
            .and_then(|text| lesson_text::with_scene(&text, index, &scene));
        (self.name, self.slides[index].scene) = (None, scene);
    }

    /// The lesson as one file that names no other.
    pub fn to_text(&self) -> String {
        self.text.clone().unwrap_or_else(|| {
            let header = table_of(LessonFile {
                version: VERSION,
                kind: "lesson".into(),
                title: Some(self.title.clone()),
                aims: self.aims.clone(),
                summary: self.summary.clone(),
                notes: self.notes.clone(),
                ..LessonFile::default()
            });
            toml_text::write("", &header) + &self.slides.iter().map(slide_text).collect::<String>()
        })
    }

    /// The lasting name of a page, if it has one.
    pub fn id_of(&self, page: usize) -> Option<&str> {
        match self.slides.get(page.checked_sub(1)?) {
            Some(slide) => slide.id.as_deref(),
            None => Some(SUMMARY),
        }
    }

    pub fn page_with_id(&self, id: &str) -> Result<usize, Problem> {
        let mut pages = 1..=self.slides.len() + 1;
        let known = pages.clone().filter_map(|page| self.id_of(page));
        pages
            .find(|&page| self.id_of(page) == Some(id))
            .ok_or_else(|| Problem::not_one_of(id, "slide of this lesson", known))
    }

    pub fn question_count(&self) -> usize {
        self.slides
            .iter()
            .filter(|slide| slide.ask.is_some())
            .count()
    }
}

fn slide_text(slide: &Slide) -> String {
    format!(
        "\n[[slides]]\n{}",
        toml_text::write("slides", &slide.to_table())
    )
}

/// How messages name the slide at `index`.
pub(crate) fn slide_name(index: usize, title: &str) -> String {
    match title {
        "" => format!("slide {}", index + 1),
        title => format!("slide {} ({})", index + 1, quoted(title)),
    }
}

/// Where a slide's scene can come from.
struct Shelf<'a> {
    warnings: RefCell<Vec<String>>,
    scenes: &'a Table,
    beside: ReadBeside<'a>,
}

/// A scene's keys, and the folder that its paths start from.
type Source = (Table, String);

impl Shelf<'_> {
    /// A slide that names no scene takes `source`, which is the one last named.
    fn slide(&self, mut keys: Keys, source: &mut Option<Source>) -> Result<Slide, Problem> {
        keys.check_names()?;
        if let Some(value) = keys.take("scene")? {
            *source = Some(
                self.source(value)
                    .map_err(|problem| problem.at("`scene`"))?,
            );
        }
        let (mut table, folder) = source.clone().ok_or(Problem::new("`scene` is missing"))?;
        let (set, view) = (keys.take::<Table>("set")?, keys.take::<Table>("view")?);
        let blame = match (&set, &view) {
            (None, None) => "`scene`",
            (Some(_), None) => "`scene` with `set`",
            (None, Some(_)) => "`scene` with `view`",
            (Some(_), Some(_)) => "`scene` with `set` and `view`",
        };
        merge(&mut table, set.unwrap_or_default());
        table.extend(view.map(|view| ("view".into(), view.into())));
        table.entry("version").or_insert(VERSION.into());
        let beside = |path: &str| (self.beside)(&format!("{folder}{path}"));
        let scene = Scene::read_toml("", &toml_text::write("", &table), &beside)
            .and_then(|scene| scene.content.check_showable().map(|()| scene));
        let mut scene = scene.map_err(|problem| problem.without_line().at(blame))?;
        self.warn("a slide's scene", std::mem::take(&mut scene.warnings));
        keys.into_slide(scene)
    }

    /// Slides share scenes, so each warning is kept once.
    fn warn(&self, place: &str, warnings: Vec<String>) {
        let mut kept = self.warnings.borrow_mut();
        for warning in warnings.iter().map(|warning| format!("{place}: {warning}")) {
            if !kept.contains(&warning) {
                kept.push(warning);
            }
        }
    }

    fn source(&self, value: Value) -> Result<Source, Problem> {
        let name = match value {
            Value::Table(table) => return Ok((table, String::new())),
            Value::String(name) => name,
            _ => return Err(Problem::new("give a name, a file or a table")),
        };
        let parsed = |text: &str| toml_text::read::<Table>(toml_text::parse(text)?, text);
        if let Some(own) = self.scenes.get(&name) {
            let table = own
                .as_table()
                .ok_or(Problem::new("an entry of `scenes` must be a table"));
            return Ok((table?.clone(), String::new()));
        }
        if let Some(preset) = presets::all().iter().find(|preset| preset.name == name) {
            let mut table: Table = parsed(preset.text)?;
            // Slides point at things on the level, so only a slide's own view can replace it.
            if let Some(Value::Table(view)) = table.get_mut("view") {
                view.remove("close_up");
            }
            return Ok((table, String::new()));
        }
        if !name.contains('.') {
            return Err(Problem::new(format!(
                "{} is not in `[scenes]`, and is neither a preset nor a file",
                quoted(&name)
            )));
        }
        let mut warnings = Vec::new();
        let table = (self.beside)(&name).and_then(|bytes| match decode(&bytes, &mut warnings) {
            Ok(text) if is_toml(&name, &text) => parsed(&text),
            _ => {
                let map = Scene::read(&name, &bytes, &no_files)?;
                warnings.clone_from(&map.warnings);
                Ok(map.to_table())
            }
        });
        self.warn(&quoted(&name), warnings);
        let folder = name.rfind(['/', '\\']).map_or("", |end| &name[..=end]);
        Ok((
            table.map_err(|problem| problem.at(quoted(&name)))?,
            folder.into(),
        ))
    }
}

fn merge(table: &mut Table, changes: Table) {
    for (key, value) in changes {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(changes)) => merge(inner, changes),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
