//! A scene as pages to work by hand, or as their key.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::pages::{Block, Pages, Table};
use crate::formats::{Cell, Problem, Sheet};
use crate::kit::words::shortened;
use crate::lab::Scene;
use crate::lab::by_hand::{
    ByHand, Recipe, Variants, Version, check_printable, heading_of, in_any_language, written,
};
use crate::labs::presets;
use crate::language::{sentences, t};
use crate::shell::WorksheetOptions;

/// The rows that fit on both sides of one sheet.
const USUAL_ROOM: usize = 36;

/// Both files of a worksheet, made a version at a time.
pub(crate) struct Worksheet {
    title: String,
    options: WorksheetOptions,
    versions: Versions,
    sheet: Pages,
    key: Pages,
    /// Each version as a scene of its own.
    pub scenes: Vec<Scene>,
    pub lengths: Vec<usize>,
    /// With these, each student gets a file, and the common sheet stays empty.
    pub students: Vec<OwnSheet>,
    own_pages: usize,
    missing: BTreeSet<char>,
    warnings: Vec<String>,
}

#[derive(Default)]
pub(crate) struct OwnSheet {
    pub name: String,
    pub version: usize,
    /// These are filled in when the version is made.
    pub pdf: Vec<u8>,
    pub empty_table: Sheet,
}

enum Versions {
    Itself(Option<Box<dyn ByHand>>),
    Variants(Box<Variants>),
}

pub(crate) struct WorksheetFiles {
    pub sheet: Vec<u8>,
    pub key: Vec<u8>,
    /// Of the sheet.
    pub pages: usize,
    pub warnings: Vec<String>,
}

impl Worksheet {
    pub fn new(scene: &Scene, options: WorksheetOptions) -> Result<Self, Problem> {
        let source = scene.content.by_hand()?;
        check_printable(&*source)?;
        let title = source.instructions().title;
        let title = if has_a_teachers_title(scene, &*source) {
            format!("{title}: {}", shortened(&scene.title, 80))
        } else {
            title
        };
        Ok(Self {
            warnings: source.instructions().warnings,
            versions: match options.variants {
                Some(_) => Versions::Variants(Box::new(Variants::new(
                    source,
                    options.seed,
                    Recipe::Current,
                ))),
                None => Versions::Itself(Some(source)),
            },
            sheet: Pages::new(&title, options.paper),
            key: Pages::new(&t!("sheet-key-title", title), options.paper),
            title,
            options,
            scenes: Vec::new(),
            lengths: Vec::new(),
            students: Vec::new(),
            own_pages: 0,
            missing: BTreeSet::new(),
        })
    }

    pub fn progress(&self) -> f32 {
        self.scenes.len() as f32 / self.options.variants.unwrap_or(1) as f32
    }

    /// Does a short piece. Returns false once it has every version.
    pub fn work(&mut self) -> Result<bool, Problem> {
        let version = match &mut self.versions {
            Versions::Itself(source) => source.take(),
            Versions::Variants(variants) => variants.work()?,
        };
        if let Some(version) = version {
            check_printable(&*version)?;
            self.add(version.into())?;
        }
        Ok(self.progress() < 1.0)
    }

    pub fn finish(self) -> Result<WorksheetFiles, Problem> {
        let lacking = super::glyphs::warning_of(&(&self.key.missing | &self.missing));
        Ok(WorksheetFiles {
            pages: self.sheet.count + self.own_pages,
            sheet: self.sheet.finish()?,
            key: self.key.finish()?,
            warnings: self.warnings.into_iter().chain(lacking).collect(),
        })
    }

    fn add(&mut self, version: Rc<dyn ByHand>) -> Result<(), Problem> {
        let number = self.options.variants.map(|_| self.scenes.len() + 1);
        let titled = |number: String| t!("sheet-version-title", title = self.title, number);
        let label = Version::of(number, version.working()).to_string();
        let footer = titled(label.clone());
        let title = number.map_or(self.title.clone(), |_| footer.clone());
        if self.students.is_empty() {
            let told = [
                t!("sheet-student-name", line = "_".repeat(48)),
                t!("sheet-hand-in", version = label),
            ];
            self.sheet.add(sheet(&title, told, &version), &footer);
        }
        let mut names = Vec::new();
        for student in self
            .students
            .iter_mut()
            .filter(|student| Some(student.version) == number)
        {
            let mut pages = Pages::new(&title, self.options.paper);
            let name = t!("sheet-student-name", line = shortened(&student.name, 80));
            pages.add(
                sheet(
                    &title,
                    [name.clone(), t!("sheet-hand-in-own").into()],
                    &version,
                ),
                &footer,
            );
            names.push(name);
            self.missing.append(&mut pages.missing);
            self.own_pages += pages.count;
            (student.pdf, student.empty_table) = (pages.finish()?, empty_table(&label, &*version));
        }
        // A student who had the seed could make the key.
        let seed = self.options.seed.to_string();
        let footer = number.map_or(footer.clone(), |_| {
            t!("sheet-seed-footer", title = footer, seed)
        });
        self.key.add(
            key(&title, names, &version),
            &t!("sheet-key-title", title = footer),
        );
        let title = number.map_or(title, |number| titled(number.to_string()));
        self.scenes.push(Scene::titled(&title, version.content()));
        self.lengths.push(version.working().table.rows.len());
        Ok(())
    }
}

/// It has one row, so that it does not tell how many the answer has.
fn empty_table(label: &str, version: &dyn ByHand) -> Sheet {
    let columns = &version.working().table.columns;
    Sheet {
        columns: [&["version".into()], &columns[..]].concat(),
        first_answer: 1,
        rows: vec![[vec![label.into()], vec![Cell::Empty; columns.len()]].concat()],
    }
}

/// Not a version's own, nor a preset's, which may tell its answer as "56 checks become 8" does.
fn has_a_teachers_title(scene: &Scene, source: &dyn ByHand) -> bool {
    let is_ours = || {
        (presets::all().iter()).any(|preset| preset.scene.title == scene.title)
            || scene.title.starts_with(&source.instructions().title)
    };
    !scene.title.is_empty() && !in_any_language(is_ours)
}

fn picture(version: &Rc<dyn ByHand>, is_key: bool) -> Block {
    let own = version.clone();
    Block::Picture {
        shape: version.picture_shape(),
        draw: Box::new(move |pen, area| own.draw(pen, area, is_key)),
    }
}

/// Turned on its side, since there are more boxes than sides.
fn givens(sheet: &Sheet) -> impl Iterator<Item = Block> {
    sheet.rows.chunks(10).map(|things| {
        let side = |side: usize| {
            [sheet.columns[side].clone()]
                .into_iter()
                .chain(things.iter().map(move |thing| written(&thing[side])))
        };
        Block::Table(Table {
            columns: side(0).map(|name| (name, String::new(), 1.0)).collect(),
            rows: (1..sheet.columns.len())
                .map(|index| side(index).collect())
                .collect(),
            blank_rows: 0,
        })
    })
}

fn numbered(items: Vec<String>) -> impl Iterator<Item = Block> {
    (1..)
        .zip(items)
        .map(|(number, sentence): (usize, String)| Block::Item(format!("{number}."), sentence))
}

fn columns(version: &dyn ByHand) -> Vec<(String, String, f32)> {
    let names = version.working().table.columns.iter();
    names
        .zip(version.instructions().columns)
        .map(|(name, (meaning, width))| (heading_of(name), meaning, width))
        .collect()
}

fn sheet(title: &str, [name, hand_in]: [String; 2], version: &Rc<dyn ByHand>) -> Vec<Block> {
    let told = version.instructions();
    let blank_rows = if version.working().table.rows.len() < USUAL_ROOM {
        told.room.min(USUAL_ROOM)
    } else {
        told.room
    };
    let mut blocks = vec![
        Block::Title(title.into()),
        Block::Words(name),
        Block::Words(told.task),
        picture(version, false),
    ];
    blocks.extend(told.givens.iter().flat_map(givens));
    blocks.push(Block::Heading(t!("sheet-rules").into()));
    blocks.extend(numbered(told.rules));
    blocks.extend([
        Block::Heading(t!("sheet-your-answer").into()),
        Block::Words(hand_in),
        Block::Table(Table {
            columns: columns(&**version),
            rows: Vec::new(),
            blank_rows,
        }),
    ]);
    blocks
}

fn key(title: &str, names: Vec<String>, version: &Rc<dyn ByHand>) -> Vec<Block> {
    let told = version.instructions();
    let table = &version.working().table;
    let row = |(number, cells): (usize, &Vec<_>)| {
        [number.to_string()]
            .into_iter()
            .chain(cells.iter().map(written))
            .collect()
    };
    let mut columns = columns(&**version);
    let share = columns.iter().map(|column| column.2).sum::<f32>() / 16.0;
    columns.insert(0, (t!("sheet-row-number").into(), String::new(), share));
    let mut blocks = vec![
        Block::Title(t!("sheet-key-title", title)),
        Block::Words(sentences([&*told.result, told.legend])),
        picture(version, true),
    ];
    blocks.splice(1..1, names.into_iter().map(Block::Words));
    blocks.extend(told.givens.iter().flat_map(givens));
    blocks.extend([
        Block::Table(Table {
            columns,
            rows: (1..).zip(&table.rows).map(row).collect(),
            blank_rows: 0,
        }),
        Block::Heading(t!("sheet-worked-steps").into()),
    ]);
    blocks.extend(numbered(told.steps));
    blocks
}
