//! One language's files, parsed.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message, PatternElement};

use super::IS_FOR_THE_WINDOW;
use super::particles::fit_particles;
use super::value::Values;
use crate::letters::grouped;

pub(super) struct Catalog {
    bundle: FluentBundle<&'static FluentResource>,
    resource: &'static FluentResource,
    /// Each phrase with no values is put together once for the terminal and once for the window.
    plain: [Mutex<HashMap<String, &'static str>>; 2],
    explained: OnceLock<Vec<Explained>>,
}

/// A control's label, and its `.help`.
struct Explained {
    start: &'static str,
    /// What follows the values, if the label has any.
    end: Option<&'static str>,
    help: &'static str,
}

impl Catalog {
    /// A message that cannot be parsed is left out, and the rest are kept.
    pub fn new(tag: &str, files: &[&str]) -> Self {
        let resource = FluentResource::try_new(files.join("\n")).unwrap_or_else(|(rest, _)| rest);
        let resource = &*Box::leak(Box::new(resource));
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Our fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value >= 1000.0 => {
                Some(grouped(number.value as u64))
            }
            _ => None,
        }));
        // A lesson's run fills these in later.
        let added = bundle.add_function("FACT", |names, _| match names {
            [FluentValue::String(name)] => format!("{{{name}}}").into(),
            _ => FluentValue::Error,
        });
        let reader = bundle.add_function("READER", |_, _| match IS_FOR_THE_WINDOW.get() {
            true => "window".into(),
            false => "terminal".into(),
        });
        debug_assert!(added.and(reader).is_ok());
        bundle.add_resource_overriding(resource);
        Self {
            bundle,
            resource,
            plain: Default::default(),
            explained: OnceLock::new(),
        }
    }

    /// `None` if the phrase is missing, or needs a value or a message that is.
    pub fn fill(&self, id: &str, values: Values) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self
                .bundle
                .get_message(id)?
                .get_attribute(attribute)?
                .value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let named = values
            .iter()
            .map(|&(name, value)| (name, value.to_fluent()));
        let (named, mut errors) = (FluentArgs::from_iter(named), Vec::new());
        let text = (self.bundle).format_pattern(pattern, Some(&named), &mut errors);
        errors.is_empty().then(|| fit_particles(text.into_owned()))
    }

    pub fn plain(&self, id: &str) -> Option<&'static str> {
        let mut known = self.plain[usize::from(IS_FOR_THE_WINDOW.get())]
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(text) = known.get(id) {
            return Some(text);
        }
        let text = &*self.fill(id, &[])?.leak();
        known.insert(id.into(), text);
        Some(text)
    }

    pub fn help_for(&self, label: &str) -> Option<&'static str> {
        let all = self.explained.get_or_init(|| {
            let explained = self.messages().filter_map(|message| self.explain(message));
            let mut all: Vec<Explained> = explained.collect();
            // The first that fits is used, so the least vague go first.
            all.sort_by_key(|Explained { start, end, .. }| {
                end.map(|end| usize::MAX - start.len() - end.len())
            });
            all
        });
        let fits = |known: &&Explained| match known.end {
            None => label == known.start,
            Some(end) => label.starts_with(known.start) && label.ends_with(end),
        };
        all.iter().find(fits).map(|known| known.help)
    }

    fn explain(&self, message: &'static Message<&str>) -> Option<Explained> {
        let id = message.id.name;
        let help = self.plain(&format!("{id}.help"))?;
        let words = |element: &'static PatternElement<&str>| match element {
            PatternElement::TextElement { value } => *value,
            PatternElement::Placeable { .. } => "",
        };
        let (start, end) = match (self.plain(id), &message.value.as_ref()?.elements) {
            (Some(label), _) => (label, None),
            (None, elements) => (words(elements.first()?), Some(words(elements.last()?))),
        };
        Some(Explained { start, end, help })
    }

    fn messages(&self) -> impl Iterator<Item = &'static Message<&'static str>> + use<> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    #[cfg(test)]
    pub fn ids(&self) -> impl Iterator<Item = String> + use<> {
        self.messages().flat_map(|message| {
            let id = message.id.name;
            let attributes = message.attributes.iter();
            let attributes = attributes.map(move |attribute| format!("{id}.{}", attribute.id.name));
            message.value.iter().map(|_| id.into()).chain(attributes)
        })
    }
}
