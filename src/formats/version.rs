//! The versions of our files, and what makes an older one mean what it did.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::problem::Problem;
use crate::language::t;

pub(crate) const VERSION: i64 = 2;

pub(crate) fn check(version: i64) -> Result<(), Problem> {
    match version {
        1..=VERSION => Ok(()),
        other => Err(Problem::new(t!(
            "problem-other-version",
            version = other.to_string(),
            known = VERSION.to_string()
        ))),
    }
}

/// Rewrites a scene of `version` so that it means today what it meant then.
pub(crate) fn upgrade(version: i64, kind: &str, scene: &mut DeTable, warnings: &mut Vec<String>) {
    let mut by_default = |key: &'static str, value| {
        let key = Spanned::new(0..0, key.into());
        scene.entry(key).or_insert(Spanned::new(0..0, value));
    };
    match (version, kind) {
        (1, "sweep") => by_default("skip_offscreen", DeValue::Boolean(true)),
        (1, "search") => by_default("ties", DeValue::String("h".into())),
        (1, "chase") => {
            // A target that had left its route began there after a restart.
            let state = scene.get("state").map(Spanned::get_ref);
            let off_route = state.filter(|state| state.get("route_began").is_none());
            if let Some(at) = off_route.and_then(|state| state.get("target")).cloned()
                && let Some(DeValue::Table(target)) = scene.get_mut("target").map(Spanned::get_mut)
            {
                target
                    .entry(Spanned::new(0..0, "placed".into()))
                    .or_insert(at);
            }
            if let Some(DeValue::Table(graph)) = scene.get_mut("graph").map(Spanned::get_mut)
                && graph
                    .remove("directed")
                    .and_then(|value| value.get_ref().as_bool())
                    == Some(true)
            {
                warnings.push(t!("scene-file-chase-runs-both-ways").into());
            }
        }
        _ => {}
    }
}
