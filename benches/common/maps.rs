//! Maps with queries: those of the folder in `SWEEPSTAR_MAPS`, or else generated ones.

use std::path::Path;

use rand::RngExt;
use sweepstar::internals::{generated_maps, read_benchmark};
use sweepstar::search::{Graph, Grid, Node, Terrain};

/// From each map, evenly spread through its list.
const QUERIES: usize = 100;

pub struct Benchmark {
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<[Node; 2]>,
}

pub fn load() -> Vec<Benchmark> {
    // Cargo runs a benchmark in its own folder, and the user's path starts at the project's.
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let Some(folder) = std::env::var_os("SWEEPSTAR_MAPS").map(|folder| project.join(folder)) else {
        return generated_maps(511).map(with_random_queries).into();
    };
    let entries = std::fs::read_dir(&folder).expect("SWEEPSTAR_MAPS names a folder");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "map"));
    paths.sort();
    assert!(!paths.is_empty(), "{} has no .map file", folder.display());
    paths.iter().map(|path| read(path)).collect()
}

fn read(path: &Path) -> Benchmark {
    let bytes =
        |path: &Path| std::fs::read(path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    let read = read_benchmark(&bytes(path), &bytes(&path.with_extension("map.scen")));
    let (grid, mut queries) = read.unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    queries.retain(|ends| ends.iter().all(|&end| grid.terrain(end) != Terrain::Wall));
    Benchmark {
        name: path.file_stem().unwrap_or_default().display().to_string(),
        queries: queries
            .iter()
            .copied()
            .step_by(queries.len().div_ceil(QUERIES).max(1))
            .collect(),
        grid,
    }
}

fn with_random_queries((name, grid): (&str, Grid)) -> Benchmark {
    let random = &mut super::random();
    let nodes = std::iter::repeat_with(|| random.random_range(0..grid.node_count()));
    let ends: Vec<Node> = nodes
        .filter(|&node| grid.terrain(node) != Terrain::Wall)
        .take(2 * QUERIES)
        .collect();
    Benchmark {
        name: name.into(),
        queries: ends.as_chunks().0.into(),
        grid,
    }
}
