//! `worksheet`, `mark` and handouts.

mod folder;

use folder::Folder;
use serde_json::Value;

#[test]
fn an_exported_trace_is_right_and_its_blank_is_wrong_in_its_first_row_to_fill() {
    let folder = Folder::new();
    for (source, first_to_fill) in [
        ("romania", 1),
        ("tie-break", 1),
        ("romania --rules poole-mackworth", 1),
        ("goal-too-soon", 1),
        ("endless-loop", 1),
        ("deepening", 1),
        ("eight-sprites", 9),
        ("column --algorithm grid", 13),
        ("back-and-forth --frames 0..200", 17),
        ("doubles-back", 0),
    ] {
        folder.json(&format!("export {source} --out key.csv"));
        folder.json(&format!("export {source} --out blank.csv --blank"));
        let right = folder.json(&format!("mark {source} key.csv"));
        assert!(
            right["correct"] == true && right["first_wrong_row"].is_null(),
            "{source}: {right}"
        );
        let blank = folder.json(&format!("mark {source} blank.csv"));
        assert!(
            blank["correct"] == false
                && (first_to_fill == 0 || blank["first_wrong_row"] == first_to_fill),
            "{source}: {blank}"
        );
    }
}

#[test]
fn a_class_with_versions_gets_a_gradebook_in_which_text_stays_text() {
    let folder = Folder::new();
    let made = folder.json("worksheet inconsistent-h --variants 3 --seed 9 --out a.pdf --key b.pdf --scenes v --paper letter");
    assert_eq!(
        (&made["variants"], made["scenes"].as_array().unwrap().len()),
        (&3.into(), 3)
    );
    assert!(
        folder.text("a.pdf").contains("/MediaBox[0 0 612 792]")
            || folder.text("a.pdf").contains("/MediaBox [0 0 612 792]")
    );
    assert!(folder.text("b.pdf").contains("/ToUnicode"));

    folder.json("export v/version-02.toml --out own.csv");
    let with_version = |number: usize| {
        let own = folder.text("own.csv").replace(',', "\t");
        let rows = own.lines().enumerate().map(|(row, line)| {
            format!(
                "{line}\t{}\r\n",
                if row == 0 {
                    "Version".into()
                } else {
                    number.to_string()
                }
            )
        });
        let text = format!("\u{feff}{}", rows.collect::<String>());
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    folder.write("=right.csv", with_version(2));
    folder.write("copied.csv", with_version(3));
    folder.write("essay.csv", "My answer is\nA*, of course\n");
    assert_eq!(
        folder.json("mark v/version-02.toml =right.csv")["correct"],
        true
    );
    let marked = folder
        .json("mark inconsistent-h --seed 9 =right.csv copied.csv essay.csv --out results.csv");
    let verdicts: Vec<&Value> = marked["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| &result["correct"])
        .collect();
    assert_eq!(verdicts, [&true.into(), &false.into(), &Value::Null]);
    assert!(folder.text("results.csv").contains("\n'=right.csv,2,yes,"));
}

#[test]
fn what_cannot_be_printed_or_marked_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.json("export eight-sprites --out sweep.csv");
    folder.write("book.xlsx", b"PK\x03\x04\0\0");
    for (words, wanted_code, cause) in [
        (
            "worksheet crowd --out a.pdf",
            1,
            "too large to work by hand",
        ),
        ("worksheet astar-by-hand --out a.pdf", 1, "--slide"),
        ("worksheet romania --out a.png", 2, ".pdf"),
        (
            "worksheet romania --out a.pdf --key ./a.pdf",
            2,
            "the same file",
        ),
        (
            "worksheet romania --out a.pdf --key missing/b.pdf",
            1,
            "missing",
        ),
        ("mark romania sweep.csv", 1, "not a table of answers"),
        ("mark back-and-forth sweep.csv", 1, "not a table of answers"),
        ("mark romania book.xlsx", 1, "save it as .xlsx or CSV"),
        (
            "mark eight-sprites sweep.csv --out sweep.csv",
            1,
            "give another name",
        ),
        ("export romania --out a.pdf", 2, "worksheet"),
    ] {
        let (code, _, errors) = folder.run(words);
        assert!(
            code == wanted_code && errors.contains(cause),
            "{words}: {errors}"
        );
    }
    assert!(!folder.0.path().join("a.pdf").exists());
}

#[test]
fn a_handout_has_korean_as_text_and_a_long_note_runs_on_to_further_pages() {
    let folder = Folder::new();
    let notes = "Say this slowly. ".repeat(580);
    folder.write("a.toml", format!("version = 1\nkind = \"lesson\"\n[[slides]]\ntitle = \"충돌 검사\"\nshow = []\nquestion = \"Why?\"\nchoices = [8, 56]\nright_choice = 1\nnotes = \"{notes}\""));
    assert_eq!(
        folder.json("export a.toml --out a.pdf --answers")["pages"],
        1
    );
    assert!(folder.text("a.pdf").contains("NotoSansKR"));
    assert!(folder.json("export a.toml --out a.pdf --notes")["pages"].as_u64() > Some(1));
}

#[test]
fn a_frontier_may_have_whole_paths_and_an_infinite_f() {
    let folder = Folder::new();
    let graph = "edges = [['S', 'A', 1], ['S', 'G', 4]]\nh = { S = 2, A = inf, G = 0 }";
    folder.write("tree.toml", format!("version = 2\nkind = 'search'\nfrom = 'S'\nto = 'G'\nrevisits = 'no-loops'\n[graph]\n{graph}"));
    for (first, last, is_right) in [
        ("G 4; A ∞", "A inf", true),
        ("A inf; G 4", "A f=Infinity", true),
        ("S→G 4; S→A ∞", "S-A inf", true),
        ("G 4; A 9", "A inf", false),
        ("A→G 4; S→A ∞", "A inf", false),
    ] {
        folder.write(
            "own.csv",
            format!("node,g,h,f,parent,frontier\nS,0,2,2,,{first}\nG,4,0,4,S,{last}\n"),
        );
        assert_eq!(
            folder.json("mark tree.toml own.csv")["correct"],
            is_right,
            "{first}"
        );
    }
}

#[test]
fn a_tree_search_may_name_a_node_by_its_own_path_and_by_no_other() {
    let folder = Folder::new();
    let graph = "edges = [['S', 'A', 1], ['A', 'G', 1], ['S', 'G', 4]]";
    folder.write("tree.toml", format!("version = 2\nkind = 'search'\nfrom = 'S'\nto = 'G'\nalgorithm = 'dijkstra'\nrevisits = 'no-loops'\n[graph]\n{graph}"));
    for (node, parent, is_right) in [
        ("G", "A", true),
        ("S→A→G", "S→A", true),
        ("S -> A -> G", "A", true),
        ("S→G", "A", false),
    ] {
        let rows = format!("S,0,,A 1; G 4\nS→A,1,S,G 2; G 4\n{node},2,{parent},G 4\n");
        folder.write("own.csv", format!("node,g,parent,frontier\n{rows}"));
        let marked = folder.json("mark tree.toml own.csv");
        assert_eq!(marked["correct"], is_right, "{marked}");
    }
}
