//! The keys of a `[view]` table that only one lab knows.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;
use toml::{Spanned, Table};

use crate::formats::{Problem, read, table_of};

pub(crate) trait Options: Default + Serialize + DeserializeOwned {
    const KEYS: &[&str];

    /// Refuses what is out of range, and brings the names of older files up to date.
    fn checked(self) -> Result<Self, Problem>;
}

/// What the reader of scenes knows of a lab's [`Options`].
pub(crate) struct OptionKeys {
    pub names: &'static [&'static str],
    pub read: fn(Spanned<DeTable>, &str) -> Result<Table, Problem>,
}

impl OptionKeys {
    pub const fn of<T: Options>() -> Self {
        Self {
            names: T::KEYS,
            read: |table, text| read::<T>(table, text)?.checked().map(table_of),
        }
    }
}
