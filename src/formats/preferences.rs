//! What the window remembers from one start to the next.

use serde::{Deserialize, Serialize};

use super::text::decode;
use super::toml_text::{self, table_of};
use super::version::VERSION;
use crate::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub version: i64,
    pub theme: Theme,
    /// `None` follows the window's size.
    pub zoom: Option<f64>,
    /// Whether things glide, and scenes and slides start to play by themselves.
    pub motion: bool,
    /// Whether labs show every control, in place of the simple view.
    pub all_controls: bool,
    /// Where the web build is served, for links.
    pub site: String,
    /// A tag. `None` follows the system.
    pub language: Option<String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::Dark,
            zoom: None,
            motion: true,
            all_controls: false,
            site: String::new(),
            language: None,
        }
    }
}

impl Preferences {
    /// `None` if the file is damaged.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let read: Self = toml::from_str(&decode(bytes, &mut Vec::new()).ok()?).ok()?;
        let zoom = read.zoom.filter(|zoom| (0.5..=16.0).contains(zoom));
        Some(Self {
            version: VERSION,
            zoom,
            ..read
        })
    }

    /// The one that was chosen, or else the first of the system's `tags` that there is.
    pub fn language_among(&self, tags: impl IntoIterator<Item = String>) -> Language {
        let mut tags = self.language.clone().into_iter().chain(tags);
        tags.find_map(|tag| Language::of_tag(&tag))
            .unwrap_or_default()
    }

    pub fn to_text(&self) -> String {
        toml_text::write("", &table_of(self))
    }
}
