//! Lists the folders of `assets/languages`, so that a new language needs no Rust.

use std::io::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

const FOLDER: &str = "assets/languages";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let variable = |name: &str| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let mut folders = entries(&variable("CARGO_MANIFEST_DIR").join(FOLDER))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut list = String::from("&[");
    for folder in folders {
        list += &format!("({:?}, &[", folder.file_name().unwrap_or_default());
        for file in entries(&folder)? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                list += &format!("include_str!({file:?}),");
            }
        }
        list += "]),";
    }
    fs::write(variable("OUT_DIR").join("languages.rs"), list + "]")
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_>>()?;
    paths.sort();
    Ok(paths)
}
