//! Every phrase that a person reads, from the Fluent files in `assets/languages`.

mod catalog;
mod particles;
#[cfg(test)]
mod tests;
mod value;

use std::cell::Cell;
use std::sync::OnceLock;

use catalog::Catalog;
pub(crate) use particles::fit_particles;
pub(crate) use value::{Value, Values};

/// Each language's tag, with the text of its files. English is first.
const FOLDERS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A phrase in the current language: `t!("id")`, or `t!("id", name, count = list.len())`.
///
/// With no values it is a `&'static str`, and with any a `String`. `"id.why"` names an attribute.
macro_rules! t {
    ($id:literal) => {
        $crate::language::Phrase($id).text()
    };
    ($id:literal, $($values:tt)+) => {
        $crate::language::Phrase($id).with($crate::language::values!($($values)+))
    };
}
pub(crate) use t;

/// A phrase for a constant, which is put into words only where it is shown.
macro_rules! phrase {
    ($id:literal) => {
        $crate::language::Phrase($id)
    };
}
pub(crate) use phrase;

macro_rules! values {
    (@one $name:ident) => { $name };
    (@one $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((stringify!($name), &$crate::language::values!(@one $name $($value)?) as &dyn $crate::language::Value)),*]
    };
}
pub(crate) use values;

/// Made only by the macros, where `tests/phrases.rs` can find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub &'static str);

impl Phrase {
    pub fn text(self) -> &'static str {
        Language::current().find(self.0).unwrap_or(self.0)
    }

    pub fn with(self, values: Values) -> String {
        let mut catalogs = Language::current().catalogs();
        let text = catalogs.find_map(|catalog| catalog.fill(self.0, values));
        text.unwrap_or_else(|| self.0.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Language(usize);

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static IS_FOR_THE_WINDOW: Cell<bool> = const { Cell::new(false) };
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = FOLDERS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Takes tags as systems and browsers write them, such as `ko-KR` and `ko_KR.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    pub fn tag(self) -> &'static str {
        FOLDERS[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.speak(|| t!("language-name"))
    }

    /// Its place among [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }

    /// That of this thread.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` in this language, and goes back to the current one.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        CURRENT.set(before);
        result
    }

    /// For an id that is made from a name, such as a preset's.
    pub fn find(self, id: &str) -> Option<&'static str> {
        self.catalogs().find_map(|catalog| catalog.plain(id))
    }

    /// The `.help` of the control that is called `label`.
    pub fn help_for(self, label: &str) -> Option<&'static str> {
        self.catalogs().find_map(|catalog| catalog.help_for(label))
    }

    /// Each language must have just these among the ids that start with `prefix`.
    #[cfg(test)]
    #[track_caller]
    pub fn assert_all_have(prefix: &str, wanted: &std::collections::BTreeSet<String>) {
        for language in Self::all() {
            let ids = language.catalog().ids();
            let known = ids.filter(|id| id.starts_with(prefix)).collect();
            let odd = Vec::from_iter(wanted.symmetric_difference(&known));
            assert!(odd.is_empty(), "{}: {odd:?}", language.tag());
        }
    }

    /// Its own, and then the one to fall back on.
    fn catalogs(self) -> impl Iterator<Item = &'static Catalog> {
        [self, Self::ENGLISH].into_iter().map(Self::catalog)
    }

    fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        let (tag, files) = FOLDERS[self.0];
        CATALOGS[self.0].get_or_init(|| Catalog::new(tag, files))
    }
}

/// From now on, this thread's messages name the window's controls, and no flags.
pub(crate) fn address_the_window() {
    IS_FOR_THE_WINDOW.set(true);
}

/// Whole sentences, one after another. Empty ones are left out.
pub(crate) fn sentences(all: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::new();
    for sentence in all {
        if !text.is_empty() && !sentence.as_ref().is_empty() {
            text.push(' ');
        }
        text += sentence.as_ref();
    }
    text
}
