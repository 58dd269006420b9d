//! A scene as pages to work by hand, or as their key.

use std::rc::Rc;

use super::pages::{Block, Pages, Table};
use crate::formats::{Problem, Sheet};
use crate::kit::words::shortened;
use crate::labs::by_hand::{ByHand, Variants, check_printable, written};
use crate::labs::{Scene, presets};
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
    warnings: Vec<String>,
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
        // A preset's title may tell its answer, as "56 checks become 8" does.
        let is_a_teachers = presets::all()
            .iter()
            .all(|preset| preset.scene.title != scene.title)
            && !scene.title.starts_with(&title);
        let title = if is_a_teachers && !scene.title.is_empty() {
            format!("{title}: {}", shortened(&scene.title, 80))
        } else {
            title
        };
        Ok(Self {
            warnings: source.instructions().warnings,
            versions: match options.variants {
                Some(_) => Versions::Variants(Box::new(Variants::new(source, options.seed))),
                None => Versions::Itself(Some(source)),
            },
            sheet: Pages::new(&title, options.paper),
            key: Pages::new(&format!("Key: {title}"), options.paper),
            title,
            options,
            scenes: Vec::new(),
            lengths: Vec::new(),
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
            self.add(version.into());
        }
        Ok(self.progress() < 1.0)
    }

    pub fn finish(self) -> Result<WorksheetFiles, Problem> {
        let lacking = super::glyphs::warning_of(&self.key.missing);
        Ok(WorksheetFiles {
            pages: self.sheet.count,
            sheet: self.sheet.finish()?,
            key: self.key.finish()?,
            warnings: self.warnings.into_iter().chain(lacking).collect(),
        })
    }

    fn add(&mut self, version: Rc<dyn ByHand>) {
        let number = self.options.variants.map(|_| self.scenes.len() + 1);
        let title = number.map_or(self.title.clone(), |number| {
            format!("{}, version {number}", self.title)
        });
        let footer = number.map_or(title.clone(), |_| {
            format!("{title}, of seed {}", self.options.seed)
        });
        self.sheet.add(sheet(&title, number, &version), &footer);
        self.key
            .add(key(&title, &version), &format!("Key: {footer}"));
        self.scenes.push(Scene::titled(&title, version.content()));
        self.lengths.push(version.working().table.rows.len());
    }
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

fn numbered(sentences: Vec<String>) -> impl Iterator<Item = Block> {
    (1..)
        .zip(sentences)
        .map(|(number, sentence): (usize, String)| Block::Item(format!("{number}."), sentence))
}

fn columns(version: &dyn ByHand) -> Vec<(String, String, f32)> {
    let names = version.working().table.columns.iter().cloned();
    names
        .zip(version.instructions().columns)
        .map(|(name, (meaning, width))| (name, meaning, width))
        .collect()
}

fn sheet(title: &str, number: Option<usize>, version: &Rc<dyn ByHand>) -> Vec<Block> {
    let told = version.instructions();
    let blank_rows = if version.working().table.rows.len() < USUAL_ROOM {
        told.room.min(USUAL_ROOM)
    } else {
        told.room
    };
    let version_column =
        number.map(|number| format!(", and a column “version” with {number} in it"));
    let mut blocks = vec![
        Block::Title(title.into()),
        Block::Words(format!("Name: {}", "_".repeat(48))),
        Block::Words(told.task),
        picture(version, false),
    ];
    blocks.extend(told.givens.iter().flat_map(givens));
    blocks.push(Block::Heading("Rules".into()));
    blocks.extend(numbered(told.rules));
    blocks.extend([
        Block::Heading("Your answer".into()),
        Block::Words(format!("There may be more rows than you need. To hand it in as a CSV file, use the bold headings{}.", version_column.unwrap_or_default())),
        Block::Table(Table { columns: columns(&**version), rows: Vec::new(), blank_rows }),
    ]);
    blocks
}

fn key(title: &str, version: &Rc<dyn ByHand>) -> Vec<Block> {
    let told = version.instructions();
    let row = |(number, cells): (usize, &Vec<_>)| {
        [number.to_string()]
            .into_iter()
            .chain(cells.iter().map(written))
            .collect()
    };
    let mut columns = columns(&**version);
    let share = columns.iter().map(|column| column.2).sum::<f32>() / 16.0;
    columns.insert(0, ("row".into(), String::new(), share));
    let mut blocks = vec![
        Block::Title(format!("Key: {title}")),
        Block::Words(format!("{} {}", told.result, told.legend)),
        picture(version, true),
    ];
    blocks.extend(told.givens.iter().flat_map(givens));
    blocks.extend([
        Block::Table(Table {
            columns,
            rows: (1..).zip(&version.working().table.rows).map(row).collect(),
            blank_rows: 0,
        }),
        Block::Heading("Worked steps".into()),
    ]);
    blocks.extend(numbered(told.steps));
    blocks
}
