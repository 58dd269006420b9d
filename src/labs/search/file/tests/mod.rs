//! What holds for a map in any form.

mod graphs;
mod mazes;

use crate::formats::{MapOptions, Problem, Shape, no_files};
use crate::labs::search::SearchScene;
use crate::labs::{read_scene, read_scene_with};
use crate::search::{Graph, Terrain};

fn read(text: &str, options: &MapOptions) -> Result<(SearchScene, Vec<String>), Problem> {
    let scene = read_scene_with("a", text.as_bytes(), &no_files, options)?;
    Ok((scene.content.take().unwrap(), scene.warnings))
}

/// The maze in our own notation, with its rows joined by slashes.
fn maze(text: &str, options: &MapOptions) -> String {
    let (scene, _) = read(text, options).unwrap_or_else(|problem| panic!("{text:?}: {problem}"));
    let grid = scene
        .map
        .as_grid()
        .unwrap_or_else(|| panic!("{text:?} is a graph"));
    let cell = |node: usize| {
        let end = if (node + 1).is_multiple_of(grid.width()) {
            "/"
        } else {
            ""
        };
        match grid.terrain(node) {
            _ if scene.start == Some(node) => format!("S{end}"),
            _ if scene.goal == Some(node) => format!("G{end}"),
            Terrain::Ground(cost @ 2..) => format!("({cost}){end}"),
            Terrain::Wall => format!("#{end}"),
            _ => format!(".{end}"),
        }
    };
    (0..grid.node_count()).map(cell).collect()
}

/// Each way that can be gone.
fn arcs(text: &str, options: &MapOptions) -> String {
    let (scene, _) = read(text, options).unwrap_or_else(|problem| panic!("{text:?}: {problem}"));
    let graph = scene
        .map
        .as_graph()
        .unwrap_or_else(|| panic!("{text:?} is a maze"));
    let arc = |(a, b, cost)| format!("{}>{} {}", graph.name(a), graph.name(b), f64::from(cost));
    graph.arcs().map(arc).collect::<Vec<String>>().join(", ")
}

fn walls(list: &str) -> MapOptions {
    MapOptions {
        walls: Some(list.into()),
        ..MapOptions::default()
    }
}

fn as_graph() -> MapOptions {
    MapOptions {
        shape: Some(Shape::Graph),
        ..MapOptions::default()
    }
}

#[test]
fn a_doubtful_reading_names_the_flag_that_changes_it() {
    for (text, flag) in [
        ("111\n1.1\n111", "--walls 1"),
        ("S.1\n1.G", "--walls 1"),
        ("0,1\n1,0", "--as graph"),
        ("A,B,C\n0,1,0\n0,0,1\n0,0,0", "--as graph"),
        ("1,2,4\n2,3,5", "--as graph"),
        ("P2 3 1 255 0 254 205\n", "--threshold 230"),
        ("A,B,1\nB,A,2", "--directed"),
        (
            "from,to,km,minutes\nA,B,1,2",
            "the cost is `km`, and these columns are not used: `minutes`",
        ),
        (",S,A,G\nS,0,,\nA,1,0,\nG,5,2,0", "only one triangle"),
        (
            "#Ash,Elm,4\nElm,Oak,1\nOak,Yew,1",
            "line 1 was read as a comment",
        ),
        ("Mill,Ford\nford.,Keep", "spell them alike"),
    ] {
        let (_, warnings) = read(text, &MapOptions::default()).unwrap();
        assert!(
            warnings.len() == 1 && warnings[0].contains(flag),
            "{text:?}: {warnings:?}"
        );
    }
    for text in ["S.1\n9.G", "0,1\n0,0", "A,B,1\nB,A,1"] {
        assert_eq!(
            read(text, &MapOptions::default()).unwrap().1,
            [""; 0],
            "{text:?}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let graph = |keys: &str| format!("version = 1\nkind = 'search'\nto = 'B'\n[graph]\n{keys}");
    for (text, cause) in [
        ("{\"nodes\": [1, 2]}".into(), "JSON"),
        ("// roads\ndigraph G {\n a -> b }".into(), "DOT"),
        ("nodes:\n  - a\nedges:\n  - [a, b]".into(), "YAML"),
        ("image: map.pgm\nresolution: 0.05".into(), "the PGM or PNG"),
        ("<?xml version='1.0'?><graphml kind='a'/>".into(), "XML"),
        ("<svg xmlns='x'></svg>".into(), "SVG"),
        ("XS_\nX_G".into(), "--walls"),
        ("0,1,4\n1,2,3".into(), "--as graph"),
        ("9 9\n#.\n.#".into(), "the sizes are given as 9 and 9"),
        ("A,B,1\nB,C,-2".into(), "line 2: the cost is -2"),
        (
            "A,B,1\n\nB,C,far\nC,D,1".into(),
            "line 3: the cost `far` is not a number",
        ),
        ("S;G;1.200\nS;A;300".into(), "line 1: the point in `1.200`"),
        (
            "S\tG\t1.200\nS\tA\t300".into(),
            "line 1: the point in `1.200`",
        ),
        (
            ";A;B\nA;0;1.200\nB;2.500;0".into(),
            "line 2: the point in `1.200`",
        ),
        (
            "from,to,cost\nS,G,\nS,A,3".into(),
            "line 2: this edge has no cost",
        ),
        (
            "from,to,lanes,year\nS,G,2,1990".into(),
            "any of `lanes`, `year`",
        ),
        (
            "from,to,oneway\nS,G,sometimes".into(),
            "line 2: the column `oneway` has `sometimes`",
        ),
        (
            "Ash,51.2,4.1\nAsh,Elm,80\nElm,Oak,55".into(),
            "line 1: this row looks like the position of `Ash`",
        ),
        (
            "Ash Elm 80\nElm Oak 55\nAsh 10 40\nElm 90 40".into(),
            "line 3: this row looks like the position of `Ash`",
        ),
        (
            "S # #\n\n# # #\n\n# # G".into(),
            "line 2: every second line is empty",
        ),
        (
            "BBBB\nBS.B\nB.GB".into(),
            "`B` at 0,0 is not a known symbol; name the walls with --walls",
        ),
        (
            "from,to,cost\nS,A,1,200\nA,G,300".into(),
            "line 2: this row has a number after",
        ),
        ("from to\nS New York\nS G".into(), "line 2: the cost `York`"),
        (
            "from,to,time\nS,A,n/a\nA,G,400".into(),
            "line 2: the cost `n/a`",
        ),
        (
            "S A 900\nA G 1,500\nS G 9".into(),
            "line 2: `1,500` could have a decimal comma",
        ),
        ("A;B;1,500".into(), "decimal comma or a thousands comma"),
        ("A;B;1,5\nB;C;1.200".into(), "line 2: `1.200` has a point"),
        (
            ",A,B,C\nA,0,1,0\nB,0,0,1\nD,0,0,0".into(),
            "line 4: the row `D` has no column",
        ),
        ("n/a,9,9\n2,9,2".into(), "line 1: `n/a`"),
        (
            "Arad Sibiu 140\nEND OF INPUT\nSibiu Fagaras 99".into(),
            "line 2: the cost `INPUT`",
        ),
        ("####\n#S\t#\n#.G#\n####".into(), "`\\t` at 2,1"),
        ("from,to\nA,".into(), "both of its ends"),
        ("P5 9 9 255\nab".into(), "not a readable PGM"),
        (
            graph("edges = [['A', 'B']]\nh = { B = 0 }"),
            "no value for `A`",
        ),
        (
            graph("edges = [['A', 'B']]\nh = { C = 0 }"),
            "there is no node `C`",
        ),
        (graph("edges = [['A', 'B', '2']]"), "leave out the quotes"),
        (graph("edges = [['A', 'B'], [0, 1]]"), "a number for an end"),
        (graph("names = ['B', 'B']"), "`B` twice"),
        (
            graph("edges = [['A', 'B']]\nnodes = [[0, 0]]"),
            "1 position,",
        ),
    ] {
        let message = read(&text, &MapOptions::default()).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
    let (scene, _) = read("1,0\n0,0", &MapOptions::default()).unwrap();
    assert!(
        scene
            .node_named("0,0")
            .unwrap_err()
            .to_string()
            .ends_with("give --walls 0")
    );
}

#[test]
fn what_was_read_is_saved_whole() {
    for text in [
        "1,20,3,1\n255,1,1,1",
        "12,\n30,",
        "강남,\"Rue, \"\"A\"\"\",0.1\n강남,a.b,3",
        ",A,B\nA,0,2\nB,3,0",
        "version = 1\nkind = 'search'\nties = 'last-in'\nreopen = true\nto = 'A'\n[graph]\nedges = [['A', 'B']]\nh_goal = 'B'\nh = { A = 0.5 }",
    ] {
        let scene = read_scene("a", text.as_bytes(), &no_files).unwrap();
        let again = read_scene("a.toml", scene.to_text().as_bytes(), &no_files).unwrap();
        assert_eq!(again.content, scene.content, "{text:?}");
    }
}

#[test]
fn source_code_and_prose_are_no_known_form() {
    for text in [
        "#include <vector>\nusing namespace std;\nint main() {\n    return search(graph);\n}\n",
        "This graph has five towns.\nFind the shortest route between them, please.\n",
    ] {
        let problem = read(text, &MapOptions::default()).unwrap_err().to_string();
        assert!(problem.contains("not a maze or a graph"), "{problem}");
    }
}

#[test]
fn no_line_of_a_course_s_file_is_misread_in_silence() {
    let usual = MapOptions::default();
    assert_eq!(
        arcs("A: B C # the start\nB: C\nC: -\n", &usual),
        "A>B 1, A>C 1, B>C 1"
    );
    assert_eq!(
        arcs("A B C\nB A C\nC A B\n", &usual),
        "A>B 1, A>C 1, B>A 1, B>C 1, C>A 1, C>B 1"
    );
    for (text, cause) in [
        ("0: 1 5\n1: 2 7\n2:\n", "write a cost as 1:5"),
        ("S -> A B\nA -> G\nB -> G\n", "line 1"),
        ("S A B\nA G\nB G\n", "line 1"),
        ("3 5\nA B 1\nB C 2\n", "must be 2"),
        ("A: B(1), C(4)\nB: C(2)\n", "not a maze or a graph"),
    ] {
        let problem = read(text, &usual).unwrap_err().to_string();
        assert!(problem.contains(cause), "{text}: {problem}");
    }
    let (_, warnings) = read("5 3\n1 2\n2 3\n3 4\n4 5\n", &as_graph()).unwrap();
    assert!(warnings[0].contains("must be 4"), "{warnings:?}");
}
