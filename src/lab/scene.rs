//! Tells the formats of scenes and maps apart, and handles the keys that all scene files share.

use super::kind::OwnKeys;
use super::view_table::View;
use crate::formats::{
    Problem, ReadBeside, VERSION, is_default, is_toml, quoted, read, table_of, text, toml_text,
    version,
};
use crate::labs::code::{CodeScene, Exercise, is_python};
use crate::labs::search::{MapOptions, SearchScene, is_a_picture};
use crate::labs::{Content, LABS};
use crate::language::t;
use serde::{Deserialize, Serialize};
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
        Self::read_with(name, bytes, beside, &MapOptions::default())
    }

    pub fn read_with(
        name: &str,
        bytes: &[u8],
        beside: ReadBeside,
        options: &MapOptions,
    ) -> Result<Self, Problem> {
        let mut warnings = Vec::new();
        if !is_a_picture(name, bytes) {
            let (_, text) = text::decode_sheets(bytes, &mut warnings)?.remove(0);
            if name.to_lowercase().ends_with(".scen") {
                return Err(Problem::new(t!("problem-list-of-queries")));
            }
            if is_python(name) || !is_toml(name, &text) && Exercise::solved_by(&text).is_some() {
                let content = Content::Code(CodeScene::of_python(name, &text)?);
                return Ok(Self {
                    warnings,
                    ..Self::titled(name, content)
                });
            }
            if is_toml(name, &text) {
                return Self::read_parsed(
                    name,
                    toml_text::parse(&text)?,
                    &text,
                    beside,
                    options,
                    warnings,
                );
            }
            warnings.clear();
        }
        let map = SearchScene::from_map_file(name, bytes, options, &mut warnings)?;
        Ok(Self {
            warnings,
            ..Self::titled(name, Content::Search(map))
        })
    }

    pub fn titled(name: &str, content: Content) -> Self {
        Self {
            title: text::composed(name),
            note: String::new(),
            view: View::default(),
            content,
            warnings: Vec::new(),
        }
    }

    pub fn read_toml(name: &str, text: &str, beside: ReadBeside) -> Result<Self, Problem> {
        Self::read_parsed(
            name,
            toml_text::parse(text)?,
            text,
            beside,
            &MapOptions::default(),
            Vec::new(),
        )
    }

    pub fn read_parsed(
        name: &str,
        mut own: Spanned<DeTable>,
        text: &str,
        beside: ReadBeside,
        options: &MapOptions,
        mut warnings: Vec<String>,
    ) -> Result<Self, Problem> {
        let mut shared = Spanned::new(own.span(), DeTable::new());
        for key in SHARED_KEYS {
            if let Some((key, value)) = own.get_mut().remove_entry(key) {
                shared.get_mut().insert(key, value);
            }
        }
        let header: Header = read(shared, text)?;
        let code = own.get_mut().remove("code");
        version::check(header.version)?;
        let kind = header.kind.to_lowercase();
        version::upgrade(header.version, &kind, own.get_mut(), &mut warnings);
        let content = match LABS.into_iter().find(|lab| lab.key == kind) {
            Some(lab) => (lab.read)(OwnKeys {
                table: own,
                text,
                beside,
                options,
                warnings: &mut warnings,
            })?,
            None if kind == "lesson" => {
                return Err(Problem::new(t!("problem-lesson-for-scene")));
            }
            None => {
                let (kind, kinds) = (
                    quoted(&kind),
                    Exercise::ALL.map(|exercise| exercise.lab().key).join(", "),
                );
                return Err(Problem::new(t!("problem-unknown-kind", kind, kinds)));
            }
        };
        let content = match code {
            Some(code) => Content::Code(CodeScene::check(
                toml_text::read_value(code, text)?,
                content,
            )?),
            None => content,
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
        let mut table = table_of(Header {
            version: VERSION,
            kind: self.content.subject().kind().key.into(),
            title: Some(self.title.clone()),
            note: self.note.clone(),
            view: self.view.clone(),
        });
        table.extend(self.content.own_keys());
        table
    }

    /// The same for the same state on every platform, however it is titled and shown.
    pub fn state_hash(&self) -> String {
        let mut state = self.to_table();
        state.retain(|key, _| !SHARED_KEYS.contains(&key));
        format!(
            "{:08x}",
            crc32fast::hash(toml_text::write("", &state).as_bytes())
        )
    }
}
