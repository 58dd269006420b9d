//! Tells the formats apart, and reads the keys that all scene files share.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::problem::quoted;
use super::{
    ChaseScene, MeteorScene, Problem, SearchScene, moving_ai, png_picture, table, text, text_grid,
};
use crate::chase::Policy;
use crate::collision::BroadPhase;
use crate::search::Algorithm;

const VERSION: i64 = 1;
const SHARED_KEYS: [&str; 5] = ["version", "kind", "title", "note", "view"];

/// Fetches a file that a scene names, by its path relative to the scene.
pub(crate) type ReadBeside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Problem>;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub title: String,
    /// What to notice.
    pub note: String,
    pub view: View,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Meteors(MeteorScene),
    Search(SearchScene),
    Chase(ChaseScene),
}

/// How the window first shows a scene.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct View {
    pub paused: Option<bool>,
    pub step: u64,
    pub tab: Option<String>,
    /// The page of a chase's controls.
    pub controls: Option<String>,
    /// Whether the tab takes the whole side of the window.
    pub enlarged: bool,
    /// The broad phase shown beside the one that plays.
    pub beside: Option<BroadPhase>,
    /// The searches shown beside the chosen one.
    pub rivals: Vec<Algorithm>,
    /// The policies shown side by side.
    pub compare: Vec<Policy>,
}

#[derive(Deserialize)]
struct Header {
    version: i64,
    kind: String,
    title: Option<String>,
    #[serde(default)]
    note: String,
    #[serde(default)]
    view: View,
}

impl Scene {
    /// Reads a scene file or a map. `name` is the title unless the file has its own.
    pub fn read(name: &str, bytes: &[u8], beside: ReadBeside) -> Result<Self, Problem> {
        let lower_name = name.to_lowercase();
        let on_map = |search: SearchScene| Self {
            title: name.to_owned(),
            note: String::new(),
            view: View::default(),
            content: Content::Search(search),
        };
        if lower_name.ends_with(".png") || bytes.starts_with(b"\x89PNG") {
            return Ok(on_map(SearchScene::on_grid(png_picture::read_map(bytes)?)));
        }
        let text = text::decode(bytes)?;
        if lower_name.ends_with(".scen") {
            return Err(Problem::new(
                "this is a list of queries; open its map, and pass this with --scen",
            ));
        }
        if lower_name.ends_with(".toml") || text.contains('=') && text.contains("kind") {
            return Self::read_toml(name, &text, beside);
        }
        let search = if moving_ai::looks_like_a_map(&text) {
            SearchScene::on_grid(moving_ai::read_map(&text)?)
        } else if table::looks_like_a_table(&text) {
            SearchScene::on_grid(table::read(&text)?)
        } else {
            text_grid::read(&text)?
        };
        Ok(on_map(search))
    }

    fn read_toml(name: &str, text: &str, beside: ReadBeside) -> Result<Self, Problem> {
        let mut own = DeTable::parse(text).map_err(|error| located(&error, text))?;
        let mut shared = Spanned::new(own.span(), DeTable::new());
        for key in SHARED_KEYS {
            if let Some((key, value)) = own.get_mut().remove_entry(key) {
                shared.get_mut().insert(key, value);
            }
        }

        let header: Header = from_table(shared, text)?;
        if header.version != VERSION {
            return Err(Problem::new(format!(
                "version is {}, but this Sweepstar reads only version {VERSION}",
                header.version
            )));
        }
        let content = match header.kind.to_lowercase().as_str() {
            "sweep" => Content::Meteors(MeteorScene::check(from_table(own, text)?, beside)?),
            "search" => Content::Search(SearchScene::check(from_table(own, text)?)?),
            "chase" => Content::Chase(ChaseScene::check(from_table(own, text)?)?),
            other => {
                let message = format!(
                    "kind is {}, but must be sweep, search or chase",
                    quoted(other)
                );
                return Err(Problem::new(message));
            }
        };
        Ok(Self {
            title: header.title.unwrap_or_else(|| name.to_owned()),
            note: header.note,
            view: header.view,
            content,
        })
    }
}

impl Content {
    /// The command that runs this kind of scene.
    pub fn command(&self) -> &'static str {
        match self {
            Self::Meteors(_) => "sweep",
            Self::Search(_) => "path",
            Self::Chase(_) => "chase",
        }
    }
}

fn from_table<T: DeserializeOwned>(table: Spanned<DeTable>, text: &str) -> Result<T, Problem> {
    T::deserialize(Deserializer::from(table)).map_err(|error| located(&error, text))
}

fn located(error: &toml::de::Error, text: &str) -> Problem {
    let message = error.message().trim().replace("field", "key");
    let Some(before) = error
        .span()
        .filter(|span| span.end > 0)
        .and_then(|span| text.get(..span.start))
    else {
        return Problem::new(message);
    };
    let line = before.matches('\n').count();
    let source = text.lines().nth(line).unwrap_or_default().trim();
    Problem::on_line(line + 1, format!("{message}, in {}", quoted(source)))
}
