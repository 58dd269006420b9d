//! The right answers, each worked out when a table first needs it.

use crate::cli::export::usual_frames_of_a_chase;
use crate::formats::{Problem, Sheet};
use crate::lab::by_hand::{
    ByHand, FilledTable, Marked, Recipe, Variants, Version, in_any_language, mark,
};
use crate::lab::{LAST_FRAME, Scene};
use crate::language::t;
use crate::shell::App;

pub(super) struct Keys {
    app: App,
    scene: Scene,
    pub source: Box<dyn ByHand>,
    /// Where several panes are on show, an export may be of another than the scene's own.
    followed: Option<Box<dyn ByHand>>,
    exported: Option<Sheet>,
    /// By recipe.
    versions: [Versions; 2],
    /// Those of the exported trace.
    pub frames: Option<[u64; 2]>,
    /// The teacher's choice, in place of the worksheet's.
    pub columns: Option<Vec<String>>,
}

struct Versions {
    variants: Variants,
    made: Vec<Box<dyn ByHand>>,
}

impl Versions {
    fn numbered(&mut self, number: usize) -> Result<&dyn ByHand, Problem> {
        while self.made.len() < number {
            self.made.extend(self.variants.work()?);
        }
        Ok(&*self.made[number - 1])
    }
}

fn best_of(a: Marked, b: Option<Marked>) -> Marked {
    let rank = |marked: &Marked| {
        (
            marked.first_wrong.is_none(),
            marked.score,
            marked.right_rows,
        )
    };
    b.filter(|b| rank(b) > rank(&a)).unwrap_or(a)
}

impl Keys {
    pub fn new(mut app: App, scene: Scene, seed: u64) -> Result<Self, Problem> {
        let versions = |recipe: Recipe| {
            scene.content.by_hand().map(|source| Versions {
                variants: Variants::new(source, seed, recipe),
                made: Vec::new(),
            })
        };
        let session = app.workspace.session();
        Ok(Self {
            followed: session.and_then(|session| session.lab.followed_content().by_hand().ok()),
            source: scene.content.by_hand()?,
            versions: [versions(Recipe::First)?, versions(Recipe::Current)?],
            exported: None,
            frames: None,
            columns: None,
            app,
            scene,
        })
    }

    pub fn read(&self, bytes: &[u8]) -> Result<FilledTable, Problem> {
        let columns = self
            .columns
            .as_ref()
            .unwrap_or(&self.source.working().table.columns);
        FilledTable::read(bytes, &*self.source, columns)
    }

    /// The scene file of one version is its own source.
    pub fn is_version(&self, number: usize) -> bool {
        let ending = || {
            t!(
                "sheet-version-title",
                title = "",
                number = number.to_string()
            )
        };
        in_any_language(|| self.scene.title.ends_with(&ending()))
    }

    /// What the sheet with this number says of itself.
    pub fn version(&mut self, number: Option<usize>) -> Result<Version, Problem> {
        let scene = match number.filter(|&number| !self.is_version(number)) {
            Some(number) => self.versions[Recipe::Current as usize].numbered(number)?,
            None => &*self.source,
        };
        Ok(Version::of(number, scene.working()))
    }

    /// A table with no code may be of a sheet from either recipe, and gets the better of its two marks.
    pub fn mark_version(
        &mut self,
        table: &FilledTable,
        number: usize,
        may_be_old: bool,
    ) -> Result<Marked, Problem> {
        if self.is_a_trace(table) {
            return Err(Problem::new(t!("mark-trace-of-a-version")));
        }
        let mut by = |recipe: Recipe| {
            let version = self.versions[recipe as usize].numbered(number)?;
            Ok(mark(
                table,
                version.widest_table(),
                version,
                self.columns.as_deref(),
            ))
        };
        match by(Recipe::Current) {
            Ok(marked) if marked.first_wrong.is_none() || !may_be_old => Ok(marked),
            Ok(marked) => Ok(best_of(marked, by(Recipe::First).ok())),
            Err(_) if may_be_old => by(Recipe::First),
            Err(problem) => Err(problem),
        }
    }

    /// A search's trace has the worksheet's rows, but the others have more.
    fn is_a_trace(&self, table: &FilledTable) -> bool {
        table.place_of("event").is_some() && self.scene.content.kind().has_frames
    }

    pub fn mark_source(&mut self, table: &FilledTable) -> Result<Marked, Problem> {
        if self.is_a_trace(table) {
            self.export()?;
            let scene = self.followed.as_deref().unwrap_or(&*self.source);
            let key = self.exported.as_ref().unwrap_or(scene.widest_table());
            return Ok(mark(table, key, scene, self.columns.as_deref()));
        }
        let by =
            |scene: &dyn ByHand| mark(table, scene.widest_table(), scene, self.columns.as_deref());
        let followed = self
            .followed
            .as_deref()
            .filter(|_| table.place_of("expansion").is_some());
        Ok(best_of(by(&*self.source), followed.map(by)))
    }

    /// What `export --view trace` writes.
    fn export(&mut self) -> Result<(), Problem> {
        let (mut driver, mut rows) = (self.app.driver(), Vec::new());
        let at = driver.position();
        let usual = driver
            .is_in_a_chase()
            .then(|| usual_frames_of_a_chase(at.frame as u64));
        let frames = self.frames.or(usual).filter(|_| at.has_frames);
        let [first, last] = frames
            .unwrap_or([0; 2])
            .map(|frame| (frame as usize).min(LAST_FRAME));
        for frame in (first..=last)
            .filter(|_| self.exported.is_none())
            .collect::<Vec<usize>>()
        {
            frames
                .into_iter()
                .for_each(|_| driver.head_for_frame(frame));
            driver.finish_work()?;
            let Some(mut trace) = driver.trace() else {
                break;
            };
            while trace.advance() {}
            rows.append(&mut trace.sheet.rows);
            self.exported = (frame == last).then(|| Sheet {
                rows: std::mem::take(&mut rows),
                ..trace.sheet
            });
        }
        Ok(())
    }
}
