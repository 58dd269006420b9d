//! Holds the source to the order of docs/code-map.md.

use std::path::Path;

const LAYERS: [&[&str]; 15] = [
    &["geometry", "trace", "random", "letters"],
    &["collision", "search"],
    &["meteors", "chase"],
    &["language"],
    &["formats"],
    &["replay"],
    &["kit"],
    &["lab", "labs"],
    &["documents"],
    &["action"],
    &["lessons"],
    &["shell"],
    &["export"],
    &["host"],
    &["cli", "internals"],
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn find_later_layers(path: &Path, own: usize, found: &mut Vec<String>) {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return;
    }
    if let Ok(entries) = path.read_dir() {
        return entries.for_each(|entry| find_later_layers(&entry.unwrap().path(), own, found));
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code = text.split("mod tests {").next().unwrap();
    for after in code.split("crate::").skip(1) {
        let module = after.split(|c: char| !c.is_alphabetic()).next().unwrap();
        if layer_of(module) > Some(own) {
            found.push(format!("{} uses {module}", path.display()));
        }
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let mut found = Vec::new();
    for entry in Path::new("src").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main"].contains(&module) {
            find_later_layers(
                &path,
                layer_of(module).expect("each module has a layer"),
                &mut found,
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
