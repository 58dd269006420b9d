//! Holds the source to the order of docs/code-map.md, and keeps its folders free of cycles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: &[&[&str]] = &[
    &["geometry", "trace", "random", "letters"],
    &["collision", "search"],
    &["meteors", "chase"],
    &["language"],
    &["formats"],
    &["replay"],
    &["kit"],
    &["lab"],
    &["labs::meteors", "labs::search"],
    &["labs::chase"],
    &["labs::code"],
    &["labs"],
    &["documents"],
    &["action"],
    &["lessons"],
    &["shell"],
    &["export"],
    &["host"],
    &["cli", "internals"],
];

/// A module, or an item, from the crate's root.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Source {
    folders: BTreeSet<ItemPath>,
    /// By module, without its tests.
    code: Vec<(ItemPath, String)>,
    /// Each module, with a path that it names.
    uses: Vec<(ItemPath, ItemPath)>,
    /// What a folder offers under its own name, and where that comes from.
    offers: BTreeMap<ItemPath, ItemPath>,
}

impl Source {
    fn read() -> Self {
        let mut source = Self::default();
        source.add(Path::new("src"), Vec::new());
        source
    }

    fn add(&mut self, folder: &Path, module: ItemPath) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let inner = [&module[..], &[name.to_owned()]].concat();
            match name {
                "lib" | "main" | "preset_claims" => {}
                _ if name.ends_with("tests") => {}
                _ if path.is_dir() => self.add(&path, inner),
                "mod" => self.add_file(&path, &module),
                _ => self.add_file(&path, &inner),
            }
        }
        self.folders.insert(module);
    }

    fn add_file(&mut self, file: &Path, module: &[String]) {
        let text = std::fs::read_to_string(file).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        self.code.push((module.to_vec(), code.into()));
        for (start, _) in code
            .match_indices("crate::")
            .chain(code.match_indices("super::"))
        {
            if !code[..start].ends_with(':') && !code[..start].ends_with("(in ") {
                let named = paths(&mut &code[start..]).into_iter();
                self.uses
                    .extend(named.map(|path| (module.to_vec(), absolute(module, path))));
            }
        }
        for offer in code
            .split(") use ")
            .skip(1)
            .chain(code.split("pub use ").skip(1))
        {
            for path in paths(&mut &*offer) {
                let name = [module, &path[path.len() - 1..]].concat();
                self.offers.insert(name, absolute(module, path));
            }
        }
    }

    /// Each module, with the true place of something that it uses.
    fn edges(&self) -> impl Iterator<Item = (&ItemPath, &ItemPath)> {
        self.uses.iter().map(|(module, path)| {
            let mut starts = (1..=path.len()).rev();
            (
                module,
                starts
                    .find_map(|length| self.offers.get(&path[..length]))
                    .unwrap_or(path),
            )
        })
    }
}

/// Takes a path off the front of `text`. With braces, it stands for several.
fn paths(text: &mut &str) -> Vec<ItemPath> {
    *text = text.trim_start();
    if let Some(inside) = text.strip_prefix('{') {
        let mut all = Vec::new();
        *text = inside;
        while !text.trim_start().starts_with('}') {
            all.extend(paths(text));
            *text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        *text = &text.trim_start()[1..];
        return all;
    }
    let (name, rest) = text.split_at(
        text.find(|c: char| !c.is_alphanumeric() && c != '_')
            .unwrap(),
    );
    *text = rest.strip_prefix("::").unwrap_or(rest);
    let tails = if rest.starts_with("::") {
        paths(text)
    } else {
        vec![Vec::new()]
    };
    tails
        .into_iter()
        .map(|tail| [vec![name.to_owned()], tail].concat())
        .collect()
}

fn absolute(module: &[String], path: ItemPath) -> ItemPath {
    match path.iter().take_while(|name| *name == "super").count() {
        0 if path[0] == "crate" => path[1..].to_vec(),
        ups => [&module[..module.len() - ups], &path[ups..]].concat(),
    }
}

fn layer_of(path: &[String]) -> Option<usize> {
    let path = path.join("::") + "::";
    let holds = |name: &&str| path.starts_with(&format!("{name}::"));
    LAYERS.iter().position(|layer| layer.iter().any(holds))
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let source = Source::read();
    assert!(source.uses.len() > 3000);
    let is_wrong = |&(module, used): &(&ItemPath, &ItemPath)| {
        layer_of(used) > Some(layer_of(module).expect("each module has a layer"))
    };
    let wrong = source.edges().filter(is_wrong);
    let wrong = Vec::from_iter(wrong.map(|(module, used)| [module.join("::"), used.join("::")]));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn folders_side_by_side_use_each_other_in_no_cycle() {
    let source = Source::read();
    let mut edges = BTreeSet::new();
    for (module, used) in source.edges() {
        let shared = module.iter().zip(used).take_while(|(a, b)| a == b).count();
        let folder = |path: &ItemPath| source.folders.get(path.get(..=shared)?);
        edges.extend(folder(module).zip(folder(used)));
    }
    assert!(edges.len() > 50);
    // A folder that uses no other is in no cycle. What is left in the end is.
    while let Some(&(_, leaf)) = edges
        .iter()
        .find(|(_, to)| edges.iter().all(|(from, _)| from != to))
    {
        edges.retain(|&(_, to)| to != leaf);
    }
    assert!(edges.is_empty(), "{edges:?}");
}

#[test]
fn each_algorithm_is_named_in_few_files() {
    let mut files: BTreeMap<&str, BTreeSet<&ItemPath>> = BTreeMap::new();
    let source = Source::read();
    for (module, code) in &source.code {
        for list in ["BroadPhase::", "Algorithm::", "Policy::"] {
            for (start, _) in code.match_indices(list) {
                let name = code[start + list.len()..]
                    .split(|c: char| !c.is_alphanumeric())
                    .next()
                    .unwrap();
                let is_a_variant =
                    name.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase);
                if is_a_variant && name != "Own" {
                    files
                        .entry(&code[start..start + list.len() + name.len()])
                        .or_default()
                        .insert(module);
                }
            }
        }
    }
    assert!(files.len() >= 8 + 6 + 5);
    // Its own two files, in the library and in its lab, need no such path.
    files.retain(|_, naming| naming.len() > 4);
    assert!(files.is_empty(), "{files:?}");
}
