//! The keys that all scene files share.

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table};

use super::kind::{LabKind, OwnKeys};
use super::scene::Scene;
use super::view_table::View;
use crate::formats::{
    MapOptions, Problem, ReadBeside, VERSION, is_default, quoted, read, table_of, text, toml_text,
    version,
};
use crate::language::t;
use crate::replay::StepRef;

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

const SHARED_KEYS: [&str; 5] = ["version", "kind", "title", "note", "view"];

pub(crate) struct SceneReader<'a> {
    /// The labs whose scenes it reads.
    pub kinds: &'a [&'static LabKind],
    pub beside: ReadBeside<'a>,
    pub options: &'a MapOptions,
}

impl SceneReader<'_> {
    /// `name` is the title unless the file has its own.
    pub fn read(
        &self,
        name: &str,
        mut own: Spanned<DeTable>,
        text: &str,
    ) -> Result<Scene, Problem> {
        let mut shared = Spanned::new(own.span(), take(own.get_mut(), &SHARED_KEYS).into_inner());
        let Header {
            version,
            kind,
            title,
            note,
            mut view,
        } = read(shared.clone(), text)?;
        version::check(version)?;
        let (lab, mut warnings) = (self.lab_of(&kind.to_lowercase())?, Vec::new());
        if let Some(DeValue::Table(table)) = shared.get_mut().get_mut("view").map(Spanned::get_mut)
        {
            if let Some(step) = table.remove("step") {
                let span = Some(step.span());
                let step = read_step(&toml_text::read_value(step, text)?, self.kinds);
                view.step =
                    step.map_err(|why| toml_text::at_its_line(&why.to_string(), span, text))?;
            }
            view.options = (lab.options.read)(take(table, lab.options.names), text)?;
            self.check_the_rest(table, lab, text, &mut warnings)?;
        }
        version::upgrade(version, lab.key, own.get_mut(), &mut warnings);
        let content = (lab.read)(OwnKeys {
            table: own,
            text,
            beside: self.beside,
            options: self.options,
            warnings: &mut warnings,
        })?;
        view.check(&content)?;
        Ok(Scene {
            title: text::composed(title.as_deref().unwrap_or(name)),
            note: text::composed(&note),
            view,
            content,
            warnings,
        })
    }

    fn lab_of(&self, kind: &str) -> Result<&'static LabKind, Problem> {
        match self.kinds.iter().find(|lab| lab.key == kind) {
            Some(lab) => Ok(lab),
            None if kind == "lesson" => Err(Problem::new(t!("problem-lesson-for-scene"))),
            None => {
                let labs = self.kinds.iter().filter(|lab| !lab.has_editor);
                let kinds = Vec::from_iter(labs.map(|lab| lab.key)).join(", ");
                Err(Problem::new(t!(
                    "problem-unknown-kind",
                    kind = quoted(kind),
                    kinds
                )))
            }
        }
    }

    /// Released files may have another lab's options.
    fn check_the_rest(
        &self,
        view: &DeTable,
        lab: &LabKind,
        text: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), Problem> {
        for key in view
            .keys()
            .filter(|key| !View::KEYS.contains(&&**key.get_ref()))
        {
            let name = &**key.get_ref();
            if !self
                .kinds
                .iter()
                .any(|other| other.options.names.contains(&name))
            {
                return Err(toml_text::unknown_key(
                    key,
                    &[&View::KEYS, lab.options.names].concat(),
                    text,
                ));
            }
            warnings.push(t!("problem-option-of-another-lab", key = quoted(name)));
        }
        Ok(())
    }
}

fn take<'a>(table: &mut DeTable<'a>, keys: &[&str]) -> Spanned<DeTable<'a>> {
    Spanned::new(
        0..0,
        keys.iter()
            .filter_map(|&key| table.remove_entry(key))
            .collect(),
    )
}

/// Every name that a step has in one of `kinds`.
pub(crate) fn step_names(kinds: &[&'static LabKind]) -> impl Iterator<Item = &'static str> {
    kinds.iter().flat_map(|lab| lab.step_names[0]).copied()
}

pub(crate) fn read_step(
    value: &toml::Value,
    kinds: &[&'static LabKind],
) -> Result<StepRef, Problem> {
    let text = value.as_str().map_or(value.to_string(), str::to_owned);
    StepRef::parse(&text, step_names(kinds)).ok_or_else(|| {
        let mut names: Vec<&str> = step_names(kinds).collect();
        names.retain(|name| text.to_lowercase().starts_with(&name[..1]));
        let text = quoted(&text);
        Problem::new(match names.is_empty() {
            true => t!("problem-not-a-step", text),
            false => t!("problem-not-a-step-alike", text, names = names.join(", ")),
        })
    })
}

impl Scene {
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
