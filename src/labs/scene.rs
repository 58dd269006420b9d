//! Tells the formats of scenes and maps apart, and handles the keys that all scene files share.

use super::view_table::View;
use crate::formats::{
    Problem, ReadBeside, VERSION, is_default, is_toml, png_picture, quoted, read, table_of, text,
    toml_text,
};
use crate::labs::chase::ChaseScene;
use crate::labs::chase::file::state;
use crate::labs::meteors::MeteorScene;
use crate::labs::search::file::{moving_ai, table, text_grid};
use crate::labs::search::{Map, SearchScene};
use crate::meteors::{Body, Cast};
use crate::search::Waypoints;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use toml::de::DeTable;
use toml::{Spanned, Table};

const SHARED_KEYS: [&str; 5] = ["version", "kind", "title", "note", "view"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub title: String,
    /// What to notice.
    pub note: String,
    pub view: View,
    pub content: Content,
    /// What its file holds that was read, but may not be what its author meant.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Meteors(MeteorScene),
    Search(SearchScene),
    Chase(ChaseScene),
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: i64,
    kind: String,
    title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    note: String,
    #[serde(default, skip_serializing_if = "is_default")]
    view: View,
}

impl Scene {
    /// Reads a scene file or a map. `name` is the title unless the file has its own.
    pub fn read(name: &str, bytes: &[u8], beside: ReadBeside) -> Result<Self, Problem> {
        let lower_name = name.to_lowercase();
        let on_map = |search: SearchScene, warnings: Vec<String>| Self {
            title: text::composed(name),
            note: String::new(),
            view: View::default(),
            content: Content::Search(search),
            warnings,
        };
        let mut warnings = Vec::new();
        if lower_name.ends_with(".png") || bytes.starts_with(b"\x89PNG") {
            return Ok(on_map(
                SearchScene::on_grid(png_picture::read_map(bytes)?),
                warnings,
            ));
        }
        let text = text::decode(bytes, &mut warnings)?;
        if lower_name.ends_with(".scen") {
            return Err(Problem::new(
                "this is a list of queries; open its map, and pass this with --scen",
            ));
        }
        if is_toml(name, &text) {
            return Self::read_parsed(name, toml_text::parse(&text)?, &text, beside, warnings);
        }
        let search = if moving_ai::looks_like_a_map(&text) {
            SearchScene::on_grid(moving_ai::read_map(&text)?)
        } else if table::looks_like_a_table(&text) {
            SearchScene::on_grid(table::read(&text)?)
        } else {
            text_grid::read(&text)?
        };
        Ok(on_map(search, warnings))
    }

    pub fn read_toml(name: &str, text: &str, beside: ReadBeside) -> Result<Self, Problem> {
        Self::read_parsed(name, toml_text::parse(text)?, text, beside, Vec::new())
    }

    pub fn read_parsed(
        name: &str,
        mut own: Spanned<DeTable>,
        text: &str,
        beside: ReadBeside,
        mut warnings: Vec<String>,
    ) -> Result<Self, Problem> {
        let mut shared = Spanned::new(own.span(), DeTable::new());
        for key in SHARED_KEYS {
            if let Some((key, value)) = own.get_mut().remove_entry(key) {
                shared.get_mut().insert(key, value);
            }
        }
        let header: Header = read(shared, text)?;
        toml_text::check_version(header.version)?;
        let content = match header.kind.to_lowercase().as_str() {
            "sweep" => Content::Meteors(MeteorScene::check(read(own, text)?, beside)?),
            "search" => Content::Search(SearchScene::check(read(own, text)?, &mut warnings)?),
            "chase" => Content::Chase(ChaseScene::check(read(own, text)?, &mut warnings)?),
            "lesson" => return Err(Problem::new("this is a lesson, where a scene is needed")),
            other => {
                let other = quoted(other);
                return Err(Problem::new(format!(
                    "kind is {other}, but must be sweep, search, chase or lesson"
                )));
            }
        };
        header.view.check(&content)?;
        Ok(Self {
            title: text::composed(header.title.as_deref().unwrap_or(name)),
            note: text::composed(&header.note),
            view: header.view.with_lasting_names(),
            content,
            warnings,
        })
    }

    /// The scene as one file that names no other.
    pub fn to_text(&self) -> String {
        toml_text::write("", &self.to_table())
    }

    pub fn to_table(&self) -> Table {
        let (kind, own) = match &self.content {
            Content::Meteors(scene) => ("sweep", table_of(scene.file())),
            Content::Search(scene) => ("search", table_of(scene.file())),
            Content::Chase(scene) => ("chase", table_of(scene.file())),
        };
        let mut table = table_of(Header {
            version: VERSION,
            kind: kind.into(),
            title: Some(self.title.clone()),
            note: self.note.clone(),
            view: self.view.clone(),
        });
        table.extend(own);
        table
    }

    /// The same for the same state on every platform and in every release, however it is titled and shown.
    pub fn state_hash(&self) -> String {
        let mut state = self.to_table();
        state.retain(|key, _| !SHARED_KEYS.contains(&key));
        state::spell_as_released(&mut state);
        format!(
            "{:08x}",
            crc32fast::hash(toml_text::write("", &state).as_bytes())
        )
    }

    /// Refuses a scene that the window could only show in part.
    pub fn check_showable(&self) -> Result<(), Problem> {
        match &self.content {
            Content::Meteors(meteors) => meteors.check_hits(),
            Content::Search(_) | Content::Chase(_) => Ok(()),
        }
    }
}

impl Content {
    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        let of_graph =
            |graph: &Waypoints| 100 * graph.positions().len() + 32 * graph.edges().count();
        match self {
            Self::Search(SearchScene {
                map: Map::Grid(grid),
                ..
            }) => 3 * grid.width() * grid.height(),
            Self::Search(SearchScene {
                map: Map::Waypoints(graph),
                ..
            }) => of_graph(graph),
            Self::Chase(scene) => of_graph(&scene.level.graph),
            Self::Meteors(scene) => {
                let given = if let Cast::Given(bodies) = &scene.cast {
                    &bodies[..]
                } else {
                    &[]
                };
                let bodies = || {
                    let states = scene
                        .state
                        .iter()
                        .map(|(_, state)| state)
                        .chain(&scene.start);
                    given.iter().chain(states.flat_map(|state| &state.bodies))
                };
                let pictures: BTreeMap<u64, usize> = bodies()
                    .flat_map(|body| &body.picture)
                    .map(|picture| (picture.fingerprint, 4 * picture.rgba.len()))
                    .collect();
                pictures.values().sum::<usize>() + bodies().count() * size_of::<Body>()
            }
        }
    }

    /// The frame that it was saved at, unless that is the first.
    pub fn saved_frame(&self) -> Option<u64> {
        let frame = match self {
            Self::Meteors(scene) => scene.state.as_ref()?.0 as u64,
            Self::Chase(scene) => scene.state.as_ref()?.chase.ticks(),
            Self::Search(_) => 0,
        };
        (frame > 0).then_some(frame)
    }

    /// Says so if it will open as frame 0, although it was saved at a later one.
    pub fn lost_past(&self) -> Option<String> {
        let frame = self.saved_frame()?;
        let has_history = match self {
            Self::Meteors(scene) => scene.history().is_some(),
            Self::Chase(scene) => scene.history().is_some(),
            Self::Search(_) => true,
        };
        (!has_history).then(|| format!("Frame {frame} opens as frame 0, since the run that led there was steered, changed or long."))
    }

    /// The command that runs this kind of scene.
    pub fn command(&self) -> &'static str {
        match self {
            Self::Meteors(_) => "sweep",
            Self::Search(_) => "path",
            Self::Chase(_) => "chase",
        }
    }
}
