use png::{BitDepth, ColorType};

use super::Document;
use crate::formats::*;
use crate::lab::Scene;
use crate::labs::read_scene;
use crate::labs::search::{Map, SearchScene, read_scen};
use crate::search::{Grid, Moves};

fn read(name: &str, bytes: &[u8]) -> Result<Scene, Problem> {
    read_scene(name, bytes, &|_| Err(Problem::new("no such file")))
}

fn grid(name: &str, bytes: &[u8]) -> Grid {
    match read(name, bytes).unwrap().content.get() {
        Some(SearchScene {
            map: Map::Grid(grid),
            ..
        }) => Grid::clone(grid),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let clean = "type octile\nheight 2\nwidth 3\nmap\n.@G\nST.\n";
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    for saved in [
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', "  \n\n").into_bytes(),
        clean.trim_end().into(),
        clean.to_uppercase().into_bytes(),
        clean
            .replace("height 2\nwidth 3", "width\t3\nheight 2")
            .into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        utf16(&format!("\u{feff}{clean}")),
    ] {
        assert_eq!(
            grid("A.MAP", &saved),
            grid("a.txt", b".#.\n.#."),
            "{saved:?}"
        );
    }
}

#[test]
fn a_table_reads_the_same_with_any_separator_title_or_padding() {
    for saved in [
        "0,1,0\n0,1,0",
        "0;1;0\r\n0;1;0\r\n",
        "0\t1\t0\n0\t1\t0",
        " 0  1 0 \n\n0 1 0",
        "010\n010",
        "Maze 1\n0 1 0\n0 1 0",
        "My map, week 2,,\n,,,\n0, 1, 0,\n\"0\",\"1\",\"0\",\n,,,",
        "sep=;\n0.0;1.0;0.0\n0;1;0",
        ",0,1,0\n,0,1,0",
    ] {
        assert_eq!(
            grid("a.csv", saved.as_bytes()),
            grid("a.txt", b".#.\n.#."),
            "{saved:?}"
        );
    }
}

#[test]
fn dark_pixels_are_walls_unless_they_are_transparent() {
    let on_white = png(ColorType::Grayscale, BitDepth::Eight, &[], &[127, 128]);
    let on_nothing = png(
        ColorType::GrayscaleAlpha,
        BitDepth::Eight,
        &[],
        &[0, 255, 0, 0],
    );
    for picture in [on_white, on_nothing] {
        assert_eq!(grid("a.PNG", &picture), grid("a.txt", b"#."));
    }
}

#[test]
fn mutated_files_never_panic_a_reader() {
    use rand::RngExt;
    let small_grid = Grid::new(4, 4, Moves::Eight);
    let originals: [&[u8]; 8] = [
        b"type octile\nheight 2\nwidth 3\nmap\n.@G\nSTW\n",
        b"S.3\n.#G\n",
        b"Title,,\n0,1,0\n1,1,0\n",
        b"version 1\n0 a.map 4 4 0 0 3 1 3.41\n",
        include_bytes!("../../tests/samples/version-1/corner.png"),
        include_bytes!("../../tests/samples/version-1/sweep.toml"),
        include_bytes!("../../tests/samples/version-1/search-graph.toml"),
        include_bytes!("../../tests/samples/version-1/chase-level.toml"),
    ];
    let splices: [&[u8]; 9] = [
        b"",
        b"\n",
        b"-",
        b"9",
        b"0",
        b"nan",
        b"99999999999999999999",
        b"\xff",
        b",",
    ];
    let mut accepted = 0;
    for seed in 0..2400 {
        let random = &mut crate::random::stream(seed, 0);
        let mut bytes = originals[seed as usize % originals.len()].to_vec();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..=bytes.len());
            let end = (at + random.random_range(0..4)).min(bytes.len());
            bytes.splice(
                at..end,
                splices[random.random_range(0..splices.len())]
                    .iter()
                    .copied(),
            );
        }
        accepted += usize::from(
            read("file", &bytes).is_ok() | read_scen(&bytes, &small_grid, &mut Vec::new()).is_ok(),
        );
    }
    assert!((100..2000).contains(&accepted), "{accepted}");
}

#[test]
fn bad_input_names_its_place_and_its_value() {
    let sweep = |rest: &str| format!("version = 1\nkind = 'sweep'\n{rest}");
    let graph = |rest: &str| {
        format!("version = 1\nkind = 'search'\n[graph]\nnodes = [[0, 0], [9, 0]]\n{rest}")
    };
    let chase = |rest: &str| {
        graph(rest).replace("search", "chase") + "\n[target]\nroute = [{ at = 0, x = 0, y = 0 }]"
    };
    let map = |rest: &str| format!("type octile\nheight 2\nwidth 2\nmap\n{rest}");
    for (text, expected) in [
        (" \n".into(), "the file is empty"),
        (
            "..\n\n.?".into(),
            "line 3: `?` at 1,1 is not a known symbol",
        ),
        (
            "...\n..".into(),
            "line 2: this row has 2 cells, but the map is 3 wide",
        ),
        (
            "S.S".into(),
            "line 1: `S` at 2,0 appears for the second time",
        ),
        ("0,1,0\n0,2,0".into(), "line 2: `2` is neither 0 nor 1"),
        ("0,1,0\n0,,0".into(), "line 2: an empty cell"),
        (
            "0,0,0,\n,1,1,0".into(),
            "line 2: this row starts with an empty cell",
        ),
        (
            "\t1\t1\n0\t0\t".into(),
            "line 1: this row starts with an empty cell",
        ),
        (
            sweep(&format!("note = '{}'", "길".repeat(10_001))),
            "note has 10001 characters, but the limit is 10000",
        ),
        (
            graph(&format!("edges = [{}]", "[0,1],".repeat(700_000))),
            "a graph may have 500,000 edges",
        ),
        (sweep(&"a.b = 1\n".repeat(100_001)), "dots in its keys"),
        ("0,x,0\n0,1,0".into(), "line 1: `x` is neither"),
        ("0,1,0\n0,1".into(), "line 2: this row has 2 cells"),
        ("##".into(), "every cell is a wall"),
        (map(".."), "line 5: the file ends after 1 of 2 rows"),
        (map("..\n..\n.."), "line 7: there are more rows"),
        (
            map("").replace("height 2", "height 9000000000"),
            "line 2: height is `9000000000`",
        ),
        (
            map("").replace("octile", "octile-corner"),
            "type `octile-corner` is not supported",
        ),
        (sweep("").replace('1', "3"), "version is 3"),
        (sweep("").replace("sweep", "swoop"), "kind is `swoop`"),
        (
            sweep("sprites = []\nskip_ofscreen = true"),
            "line 4: unknown key `skip_ofscreen`",
        ),
        (
            sweep("sprites = [{ x = 'a', y = 0 }]"),
            "line 3: invalid type: string \"a\"",
        ),
        (
            sweep("sprites = [{ x = nan, y = 0, width = 1, height = 1 }]"),
            "sprites[0]: x is NaN",
        ),
        (
            sweep("sprites = [{ x = 0, y = 0, width = 1, height = -2 }]"),
            "sprites[0]: height is -2",
        ),
        (
            sweep("sprites = [{ x = 0, y = 0, image = 'a.png' }]"),
            "image `a.png`: no such file",
        ),
        (
            sweep("sprites = [{ x = 0, y = 0, art = 'ship' }]"),
            "the number of meteors is 0",
        ),
        (
            graph("edges = [[0, 2]]"),
            "graph.edges[0]: there is no node 2",
        ),
        (
            graph("edges = [[0, 1, -3]]"),
            "graph.edges[0]: its cost is -3",
        ),
        (
            chase("[monster]\nstart = 7"),
            "monster.start: there is no node 7",
        ),
        (chase("[monster]\nspeed = inf"), "monster.speed is inf"),
        (chase("[monster]\nperiod = -1"), "monster.period is -1"),
    ] {
        let message = read("scene", text.as_bytes()).unwrap_err().to_string();
        assert!(
            message.contains(expected),
            "{message:?} should hold {expected:?}"
        );
    }
}

#[test]
fn a_scenario_knows_which_answers_agree_with_it() {
    let grid = Grid::new(4, 4, Moves::Eight);
    let text = b"version 1.0\r\n0\tmy maps/a.map\t4\t4\t0\t0\t1\t1\t1.41421\r\n0 a.map 4 4 0 0 3 0 0\r\n\r\n";
    let [diagonal, cut_off] = read_scen(text, &grid, &mut Vec::new()).unwrap()[..] else {
        panic!("two queries");
    };
    assert_eq!((diagonal.start, diagonal.goal), (0, 5));
    assert!(diagonal.agrees_with(Some(std::f64::consts::SQRT_2)) && !diagonal.agrees_with(None));
    assert!(cut_off.agrees_with(None) && !cut_off.agrees_with(Some(3.0)));

    let outside =
        read_scen(b"version 1\n0 a.map 4 4 0 0 4 0 1", &grid, &mut Vec::new()).unwrap_err();
    assert!(outside.to_string().starts_with("line 2: the goal `4,0`"));
}

/// A picture of two pixels.
fn png(colour: ColorType, depth: BitDepth, transparency: &[u8], samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![9; 6]);
    }
    if !transparency.is_empty() {
        encoder.set_trns(transparency);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    bytes
}

#[test]
fn every_colour_type_and_depth_gives_the_right_mask() {
    use BitDepth::{Eight, Four, One, Sixteen, Two};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    // In each, the second pixel is solid. The first is clear if the file has any transparency.
    let pictures: &[(ColorType, BitDepth, &[u8], &[u8])] = &[
        (Rgba, Eight, &[], &[0, 0, 0, 127, 0, 0, 0, 128]),
        (
            Rgba,
            Sixteen,
            &[],
            &[0, 0, 0, 0, 0, 0, 127, 255, 0, 0, 0, 0, 0, 0, 128, 0],
        ),
        (GrayscaleAlpha, Eight, &[], &[5, 127, 5, 128]),
        (
            GrayscaleAlpha,
            Sixteen,
            &[],
            &[5, 5, 127, 255, 5, 5, 128, 0],
        ),
        (Rgb, Eight, &[], &[0; 6]),
        (Rgb, Eight, &[0, 1, 0, 2, 0, 3], &[1, 2, 3, 1, 2, 4]),
        (Rgb, Sixteen, &[7; 6], &[7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8]),
        (Grayscale, One, &[], &[0b0100_0000]),
        (Grayscale, One, &[0, 0], &[0b0100_0000]),
        (Grayscale, Two, &[0, 2], &[0b1001_0000]),
        (Grayscale, Four, &[0, 9], &[0x93]),
        (Grayscale, Eight, &[0, 9], &[9, 3]),
        (Grayscale, Sixteen, &[1, 2], &[1, 2, 1, 3]),
        (Indexed, One, &[127], &[0b0100_0000]),
        (Indexed, Two, &[0, 200], &[0b0001_0000]),
        (Indexed, Four, &[], &[0x01]),
        (Indexed, Eight, &[255, 0], &[1, 0]),
    ];
    for &(colour, depth, transparency, samples) in pictures {
        let mask = png_picture::read(&png(colour, depth, transparency, samples), None)
            .unwrap()
            .0
            .mask;
        let is_opaque = transparency.is_empty() && !matches!(colour, Rgba | GrayscaleAlpha);
        let solid = [mask.is_solid(0, 0), mask.is_solid(1, 0)];
        assert_eq!(
            solid,
            [is_opaque, true],
            "{colour:?} {depth:?} {transparency:?}"
        );
    }
}

#[test]
fn a_cut_off_picture_is_refused() {
    let whole = png(ColorType::Rgb, BitDepth::Eight, &[], &[0; 6]);
    for length in 0..whole.len() - 20 {
        assert!(
            png_picture::read(&whole[..length], None).is_err(),
            "{length} bytes"
        );
    }
}

#[test]
fn a_scenario_for_another_map_gets_a_warning_and_an_endless_one_is_refused() {
    let (grid, mut warnings) = (Grid::new(4, 4, Moves::Eight), Vec::new());
    read_scen(
        b"0 a 4 4 0 0 1 1 1\n0 a 9 4 0 0 1 1 1",
        &grid,
        &mut warnings,
    )
    .unwrap();
    assert_eq!(
        warnings,
        ["line 2 is for a map of `9×4`, but this one is 4×4"]
    );
    let endless = read_scen(
        "0 a 4 4 0 0 1 1 1\n".repeat(100_001).as_bytes(),
        &grid,
        &mut warnings,
    );
    assert!(endless.unwrap_err().to_string().contains("limit of 100000"));
}

#[test]
fn the_english_names_of_the_first_release_still_open() {
    let scene = |view: &str| {
        let text = format!("version = 1\nkind = 'search'\ngrid = 'S.G'\n[view]\n{view}");
        read("a.toml", text.as_bytes()).unwrap().view
    };
    assert_eq!(
        scene("colour_by = 'Order of expansion'"),
        scene("colour_by = 'order'")
    );
    assert_eq!(
        scene("break_on = 'state change'"),
        scene("break_on = 'state-change'")
    );

    let slide = |keys: &str| {
        let text =
            format!("version = 1\nkind = 'lesson'\n[[slides]]\nscene = 'eight-sprites'\n{keys}");
        let Ok(Document::Lesson(lesson, _)) = Document::read("a.toml", text.as_bytes(), &no_files)
        else {
            panic!("{keys} is refused")
        };
        (
            lesson.slides[0].point.clone(),
            lesson.slides[0].expect.clone(),
        )
    };
    for (released, lasting) in [
        ("point = 'mask tests'", "point = 'tests'"),
        (
            "expect = { answer = 'Yes: the scan stops' }",
            "expect = { answer = 'yes' }",
        ),
        (
            "expect = { answer = 'Uniform grid' }",
            "expect = { answer = 'grid' }",
        ),
        (
            "expect = { answer = 'node J', state = 'Direct' }",
            "expect = { answer = 'J', state = 'direct' }",
        ),
    ] {
        assert_eq!(slide(released), slide(lasting));
    }
}
