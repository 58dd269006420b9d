//! Graphs and their h, in each form.

use super::*;
use crate::labs::search::HTable;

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
        let table = HTable::read(text.as_bytes(), &mut Vec::new()).unwrap();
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
