//! Choices as a `[view]` table spells them.

use serde::Serialize;

use crate::formats::{Problem, key_of};
use crate::language::phrase;

/// The value that a key of a view names, if the key is there.
pub(crate) fn pick<T: Copy + Serialize, Label>(
    key: &str,
    name: &Option<String>,
    known: &[(T, Label)],
) -> Result<Option<T>, Problem> {
    let values = || known.iter().map(|(value, _)| *value);
    let find = |name: &String| {
        let names = values().map(key_of).filter(|name| !name.is_empty());
        values()
            .find(|value| key_of(value).eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                Problem::not_one_of(name, phrase!("problem-not-a-choice"), names).at(key)
            })
    };
    name.as_ref().map(find).transpose()
}

/// How a view spells `value`. The first choice is the default, and is left out.
pub(crate) fn spell<T: PartialEq + Serialize, Label>(
    value: T,
    known: &[(T, Label)],
) -> Option<String> {
    (value != known[0].0).then(|| key_of(value))
}
