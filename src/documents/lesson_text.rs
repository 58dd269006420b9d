//! Changes a lesson's file in place, so that its author's comments and layout stay.

use toml_edit::{DocumentMut, Item, Table};

use crate::formats::toml_text;
use crate::labs::Scene;

/// `None` if the slides are not laid out as `[[slides]]`.
pub(super) fn with_scene(text: &str, index: usize, scene: &Scene) -> Option<String> {
    let mut file: DocumentMut = text.parse().ok()?;
    let slides = file.get_mut("slides")?.as_array_of_tables_mut()?;
    // A slide that names no scene takes the one last named, and the next must go on taking that.
    let named = slides
        .iter()
        .take(index + 1)
        .filter_map(|slide| slide.get("scene"));
    let inherited = named.last()?.clone().into_value().ok()?;
    if let Some(next) = slides.get_mut(index + 1) {
        next.entry("scene").or_insert(inherited.into());
    }
    let slide = slides.get_mut(index)?;
    let replaced = ["scene", "set", "view", "frame", "at"]
        .into_iter()
        .filter_map(|key| slide.remove_entry(key));
    let comments: String = replaced
        .filter_map(|(key, _)| Some(key.leaf_decor().prefix()?.as_str()?.to_owned()))
        .collect();
    let mut keys = scene.to_table();
    keys.remove("version");
    let mut own = toml_text::write("", &keys)
        .parse::<DocumentMut>()
        .ok()?
        .into_table();
    forget_places(&mut own);
    own.decor_mut().set_prefix(format!("\n{comments}"));
    slide.insert("scene", Item::Table(own));
    Some(file.to_string())
}

/// A table remembers where it stood in the text that it came from.
fn forget_places(table: &mut Table) {
    table.set_position(None);
    table.set_implicit(false);
    table
        .iter_mut()
        .filter_map(|(_, item)| item.as_table_mut())
        .for_each(forget_places);
}
