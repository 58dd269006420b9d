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
fn the_common_notations_need_no_flag() {
    for text in [
        "####\n#S.#\n#.G#",
        "%%%%\n%P %\n% .%\n",
        "####   \n#A # \n# B#\n\n",
        "# # # #\n# S . #\n# . G #",
        "#,#,#,#\n#,S,.,#\n#,.,G,#",
        "3 4\n####\n#S.#\n#.G#",
        "4 3\n1 1 1 1\n1 S 0 1\n1 0 G 1",
        "1,1,1,1\n1,S,0,1\n1,0,G,1",
        "Week 2;;;\n1;1;1;1\n1;S;;1\n1;;G;1",
        "1111\n1S01\n10G1",
        "[[1, 1, 1, 1],\n [1, 'S', 0, 1],\n [1, 0, \"G\", 1]]",
        "maze = [\n  \"####\",\n  \"#S #\",\n  \"# G#\",\n]",
        "+--+\n|S |\n| G|",
    ] {
        assert_eq!(
            maze(text, &MapOptions::default()),
            "####/#S.#/#.G#/",
            "{text:?}"
        );
    }
}

#[test]
fn other_mazes_are_read_as_written() {
    let floor = MapOptions {
        floor: Some("-1".into()),
        ..MapOptions::default()
    };
    for (text, options, wanted) in [
        ("S,1,1\n1,1,1\n1,1,G", MapOptions::default(), "S../.../..G/"),
        ("S#\n #\n\n #G", MapOptions::default(), "S#./.#./.../.#G/"),
        (
            "S #\r\r\n# #\r\r\n# G",
            MapOptions::default(),
            "S.#/#.#/#.G/",
        ),
        ("S##\n\n##G", MapOptions::default(), "S##/.../##G/"),
        (
            "####\n\n#S #\n\n# G#\n\n####",
            MapOptions::default(),
            "####/#S.#/#.G#/####/",
        ),
        (
            "BBBB\nBS.B\nB.GB",
            MapOptions::for_the_window(),
            "####/#S.#/#.G#/",
        ),
        ("BBBB\nBS.B\nB.GB", walls("B"), "####/#S.#/#.G#/"),
        ("S,1,G\n0,1,0", MapOptions::default(), "S#G/.#./"),
        ("  ##\nA  B\n###", MapOptions::default(), "..##/S..G/###./"),
        (
            "1,20,3,1\n255,1,1,1",
            MapOptions::default(),
            ".(20)(3)./(255).../",
        ),
        ("[[0 1 0]\n [0 0 1]]", MapOptions::default(), ".#./..#/"),
        (
            "S,1,\n,,\n1,1,\nG,1,",
            MapOptions::default(),
            "S#./.../##./G#./",
        ),
        (
            "S,,#,\n#,,#,\n,,,G",
            MapOptions::default(),
            "S.#./#.#./...G/",
        ),
        (
            "[['S',' ',' '],['#','#',' '],['G',' ',' ']]",
            MapOptions::default(),
            "S../##./G../",
        ),
        (
            "[\"S  \", \"## \", \"G  \"]",
            MapOptions::default(),
            "S../##./G../",
        ),
        (
            "S # \n    \n### \nG   ",
            MapOptions::default(),
            "S.#./..../###./G.../",
        ),
        ("S,,,x\nx,x,,x\nG,,,", walls("x"), "S..#/##.#/G.../"),
        ("0;1\n1;1.0", walls("0"), "#./../"),
        ("X,X,X\nX,5,X", walls("X"), "###/#(5)#/"),
        ("XS_\n@_G", walls("X,@"), "#S./#.G/"),
        ("7,-1\n-1,12", floor, "#./.#/"),
        (
            "P2\n# a robot\n3 1\n15\n0 15 12\n",
            MapOptions::default(),
            "#../",
        ),
        (
            "P2 3 1 255 0 254 205\n",
            MapOptions {
                threshold: Some(250),
                ..MapOptions::default()
            },
            "#.#/",
        ),
        ("P2 3 1 255 0 254 205\n", walls("light"), ".##/"),
        (
            "XXX\nXo_\nXXX",
            MapOptions::for_the_window(),
            "###/#../###/",
        ),
    ] {
        assert_eq!(maze(text, &options), wanted, "{text:?}");
    }
}

#[test]
fn an_edge_list_reads_the_same_however_it_is_written() {
    for text in [
        "Old Mill,Ford,2.5\nFord,Keep,1",
        "Old Mill\tFord\t2.5\t\nFord\tKeep\t1\t\n\n",
        "from;to;cost\nOld Mill;Ford;2,5\nFord;Keep;1",
        "Roads of the valley\nPlace,Other,Minutes\n\"Old Mill\", Ford , 2.5\nFord,Keep,1",
        "# roads\nWeight,Type,Target,Source\n2.5,Road,Ford,Old Mill\n1,Road,Keep,Ford",
        ",Old Mill,Ford,2.5\n,Ford,Keep,1\n,Keep,Ford,1",
        "from,to,road,length_km\nOld Mill,Ford,M1,2.5\nFord,Keep,M2,1",
        "id,from,to,road,Minuten\n7,Old Mill,Ford,M1,2.5\n8,Ford,Keep,M2,1",
        "from,to,lanes,road length\nOld Mill,Ford,4,2.5\nFord,Keep,2,1",
        "from,to,oneway,cost\nOld Mill,Ford,0,2.5\nFord,Keep,,1",
        "from,to\nOld Mill,Ford,2.5\nFord,Keep,1",
        "from,to,label\nOld Mill,Ford,2.5\nFord,Keep,1",
        "from,to,speed (km/h),miles\nOld Mill,Ford,90,2.5\nFord,Keep,50,1",
        "from,to,cost,direction\nOld Mill,Ford,2.5,north\nFord,Keep,1,east",
        "from,to,cost\nOld Mill,Ford,2.5,a toll road\nFord,Keep,1",
        "Old Mill;Ford;2.5000\nFord;Keep;1",
        "Old Mill,Ford,2.5\n#Old Mill,Keep,9\n# Ford,Keep,9\nFord,Keep,1",
        "Old Mill | Ford | 2.5\nFord | Keep | 1",
        "| From | To | Cost |\n|---|---|--:|\n| Old Mill | Ford | 2.5 |\n| Ford | Keep | 1 |",
        "```csv\nOld\u{a0}Mill,Ford,2.5\nFord,Keep,1\n```",
        "[(\"Old Mill\", \"Ford\", 2.5), ('Ford', 'Keep', 1)]",
        "x,Ford,Keep,Old Mill\nFord,0,1,2.5\nOld Mill,2.5,,\nKeep,1,-,inf",
    ] {
        let wanted = "Ford>Keep 1, Ford>Old Mill 2.5, Keep>Ford 1, Old Mill>Ford 2.5";
        assert_eq!(arcs(text, &MapOptions::default()), wanted, "{text:?}");
    }
    let directed = MapOptions {
        directed: true,
        ..MapOptions::default()
    };
    for (text, options, wanted) in [
        ("S A 2\nA G 1", directed, "A>G 1, S>A 2"),
        ("S -> A 2\nA -> G 1", MapOptions::default(), "A>G 1, S>A 2"),
        (
            "Source,Target,Type,Weight\nS,A,Directed,2",
            MapOptions::default(),
            "S>A 2",
        ),
        (
            "Town A,Town B\nS,G\nG,S",
            MapOptions::default(),
            "G>S 1, S>G 1",
        ),
        (
            "S,#1,1\n#1,G,2",
            MapOptions::default(),
            "#1>G 2, #1>S 1, G>#1 2, S>#1 1",
        ),
        (
            "#1 -> #2 4\n#2 -> #3 5",
            MapOptions::default(),
            "#1>#2 4, #2>#3 5",
        ),
        (
            "from,to,cost\n#1,G,2",
            MapOptions::default(),
            "#1>G 2, G>#1 2",
        ),
        (
            "# from -> to\nS A 2\nA -> G 1",
            MapOptions::default(),
            "A>G 1, A>S 2, S>A 2",
        ),
        (
            "from,to,cost,oneway\nG,S,1,yes\nS,A,5,no\nA,G,2,-1",
            MapOptions::default(),
            "A>S 5, G>A 2, G>S 1, S>A 5",
        ),
        (
            "from,to,Two-way,km\nS,A,TRUE,5\nA,G,FALSE,2",
            MapOptions::default(),
            "A>G 2, A>S 5, S>A 5",
        ),
        (
            "Source,Target,Type\nS,A,Undirected\nA,G,Directed",
            MapOptions::default(),
            "A>G 1, A>S 1, S>A 1",
        ),
        (
            "S,1,5\n1,G,2\nS,G,9",
            as_graph(),
            "1>G 2, 1>S 5, G>1 2, G>S 9, S>1 5, S>G 9",
        ),
        (
            "#2024 exam 1\n#roads #km\nS G 5",
            MapOptions::default(),
            "G>S 5, S>G 5",
        ),
        (
            "#1,A\nA,B",
            MapOptions::default(),
            "#1>A 1, A>#1 1, A>B 1, B>A 1",
        ),
        (
            "from,to,cost,one way?\nS,G,2,no\nG,S,9,yes",
            MapOptions::default(),
            "G>S 2, S>G 2",
        ),
        ("5 1\n1 2", as_graph(), "1>2 1, 2>1 1"),
        ("2\n0 3\n0 0", as_graph(), "0>1 3"),
        ("S,G", MapOptions::default(), "G>S 1, S>G 1"),
        ("0,4,0\n0,0,1\n0,0,0", as_graph(), "0>1 4, 1>2 1"),
        ("A,B\n0,1\n0,0", as_graph(), "A>B 1"),
        (
            "3 2\n10 2 7\n2 1 7",
            as_graph(),
            "1>2 7, 2>1 7, 2>10 7, 10>2 7",
        ),
        ("0,1,4", MapOptions::for_the_window(), "0>1 4, 1>0 4"),
    ] {
        assert_eq!(arcs(text, &options), wanted, "{text:?}");
    }
}

#[test]
fn a_decimal_comma_is_read_between_spaces() {
    let usual = MapOptions::default();
    for text in [
        "S A 2,5\nA G 1\nS G 9",
        "S G 9\nS A 2,5\nA G 1,5",
        "S A 2,5\nA G 1,5\nS G 9,25",
        "from to cost\nS -> A 0,125\nA -> G 1",
    ] {
        assert_eq!(arcs(text, &usual), arcs(&text.replace(',', "."), &usual));
    }
}

#[test]
fn an_h_with_a_comma_is_a_decimal_or_is_refused() {
    let h = |edges: &str, text: &str| {
        let (scene, _) = read(edges, &as_graph()).unwrap();
        let graph = scene.map.as_graph().unwrap();
        let table = super::HTable::read(text.as_bytes(), &mut Vec::new()).unwrap();
        assert!(table.is_about(graph), "{text:?}");
        table.given_h(graph, None)
    };
    let letters = "S A 1\nA G 1";
    let with_points = h(letters, "S 2.5\nA 1.25\nG 0").unwrap();
    for between in [" ", ": ", ";", "\t"] {
        let text = |rows: &str| rows.replace(' ', between);
        assert_eq!(
            h(letters, &text("S 2,5\nA 1,25\nG 0")).unwrap(),
            with_points
        );
        for (rows, line) in [("S 900\nA 1,200\nG 0", 2), ("S 2,500\nA 1,200\nG 0", 1)] {
            let problem = h(letters, &text(rows)).unwrap_err().to_string();
            assert!(problem.starts_with(&format!("line {line}: ")), "{problem}");
            assert!(problem.contains("thousands comma"), "{problem}");
        }
    }
    let numbered = "Node 1,Node 2,1";
    assert_eq!(
        h(numbered, "Node 1,5\nNode 2,0\nEND").unwrap(),
        h(numbered, "Node 1;5\nNode 2;0").unwrap()
    );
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
fn the_summary_gives_the_size_the_walls_and_the_ends() {
    let (scene, _) = read("%%%%\n%P.%\n% 5%", &MapOptions::default()).unwrap();
    assert_eq!(
        scene.summary().unwrap(),
        "A text maze, 4 wide and 3 high. Wall is `%`. Floor that costs more is `5`. The start is (1, 1), and the goal (2, 1)."
    );
}

#[test]
fn a_course_s_forms_give_the_same_graph() {
    let directed = MapOptions {
        directed: true,
        ..MapOptions::default()
    };
    for text in [
        "A B 2\nA C 5\nB C 1\nEND\n",
        "3 3\nA B 2\nA C 5\nB C 1\n",
        "3\n3\nA B 2\nA C 5\nB C 1\nEND OF INPUT",
        "A,B:2,C:5\nB,C:1\n",
        "graph = {'A': {'B': 2, 'C': 5}, 'B': {'C': 1}, 'C': {}}\n",
    ] {
        assert_eq!(arcs(text, &directed), "A>B 2, A>C 5, B>C 1", "{text}");
    }
    for text in [
        "A: B C\nB: C\n",
        "A B C\nB C\nC\n",
        "A -> B, C\nB -> C\nC\n",
    ] {
        assert_eq!(arcs(text, &MapOptions::default()), "A>B 1, A>C 1, B>C 1");
    }
    assert_eq!(arcs("3\n2\n0 1 0.5\n1 2 4\n", &directed), "0>1 0.5, 1>2 4");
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
