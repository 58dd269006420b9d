//! The readers, on bytes from anywhere.

use crate::documents::{Document, link};
use crate::formats::{MapOptions, Problem, Shape, no_files};
use crate::lab::Content;
use crate::labs::chase::ChaseScene;
use crate::labs::meteors::MeteorScene;
use crate::labs::read_scene;
use crate::labs::search::{Map, Query, SearchScene, read_scen};
use crate::search::{Graph, Grid, Landscape, Moves, Node, Search};
use crate::trace::NoTrace;

/// A Moving AI map, and the ends of each of its queries.
pub fn read_benchmark(map: &[u8], scen: &[u8]) -> Result<(Grid, Vec<[Node; 2]>), String> {
    let scene = read_scene("a.map", map, &no_files).map_err(|why| why.to_string())?;
    let Some(SearchScene {
        map: Map::Grid(grid),
        ..
    }) = scene.content.get()
    else {
        return Err("this is not a grid".into());
    };
    let queries = read_scen(scen, grid, &mut Vec::new()).map_err(|why| why.to_string())?;
    Ok((
        Grid::clone(grid),
        queries
            .iter()
            .map(|query| [query.start, query.goal])
            .collect(),
    ))
}

/// `side` should be odd.
pub fn generated_maps(side: usize) -> [(&'static str, Grid); 3] {
    [
        ("scatter", Landscape::Scatter),
        ("rooms", Landscape::Rooms),
        ("maze", Landscape::Maze),
    ]
    .map(|(name, kind)| (name, kind.generate(side, side, 1)))
}

#[derive(Clone, Copy, Debug)]
pub enum Reader {
    Map,
    Scenario,
    Scene,
    Lesson,
    Link,
}

impl Reader {
    /// Returns whether `bytes` were accepted.
    ///
    /// # Panics
    /// If what was read cannot be played, or saved and read again.
    pub fn check(self, bytes: &[u8]) -> bool {
        let beside = |_: &str| Ok::<_, Problem>(b"S.\n.G".to_vec());
        let document = match self {
            Self::Scenario => {
                return read_scen(bytes, &Grid::new(49, 49, Moves::Eight), &mut Vec::new()).is_ok();
            }
            Self::Map => Document::read_with("a", bytes, &beside, &options_by_length(bytes)),
            Self::Scene | Self::Lesson => Document::read("a.toml", bytes, &beside),
            Self::Link => link::read(&String::from_utf8_lossy(bytes)),
        };
        let Ok(document) = document else { return false };
        if let Document::Scene(scene) = &document {
            play_a_little(&scene.content);
        }
        let saved = document.to_text();
        if let Err(problem) = Document::read("a.toml", saved.as_bytes(), &no_files) {
            panic!("what was saved cannot be opened: {problem}\n{saved}");
        }
        true
    }
}

/// Lets the fuzzer reach every way of reading a map.
fn options_by_length(bytes: &[u8]) -> MapOptions {
    let usual = MapOptions::default();
    match bytes.len() % 5 {
        0 => MapOptions::for_the_window(),
        1 => MapOptions {
            shape: Some(Shape::Graph),
            ..usual
        },
        2 => MapOptions {
            walls: Some("1,X,dark".into()),
            ..usual
        },
        _ => usual,
    }
}

/// Large scenes are left out, since they would slow the fuzzer to a crawl.
fn play_a_little(content: &Content) {
    if let Some(scene) = content.get::<MeteorScene>()
        && scene.setup.settings.meteors < 100
    {
        let mut game = scene.game();
        (0..3).for_each(|_| game.tick(&game.next_input(), &mut NoTrace));
    }
    if let Some(scene) = content.get::<SearchScene>()
        && scene.map.node_count() < 2000
    {
        let Query { map, start, goal } = scene.query();
        Search::with_strategy(&map, goal, scene.strategy).run_from(&map, start, &mut NoTrace);
    }
    if let Some(scene) = content.get::<ChaseScene>()
        && scene.setup.level.graph.node_count() < 200
    {
        let (mut observed, input) = scene.opening();
        (0..3).for_each(|_| observed.chase.tick(&input, &mut NoTrace));
    }
}
