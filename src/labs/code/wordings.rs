//! Words that are kept, and so must be ready for a switch of language.

use crate::language::Language;

/// The same thing in each language.
#[derive(Clone)]
pub(crate) struct Wordings<T>(Vec<T>);

impl<T> Wordings<T> {
    pub fn new(word: impl Fn() -> T) -> Self {
        let all = Language::all().map(|language| language.speak(&word));
        Self(all.collect())
    }

    pub fn current(&self) -> &T {
        &self.0[Language::current().index()]
    }

    pub fn all(&self) -> &[T] {
        &self.0
    }
}
