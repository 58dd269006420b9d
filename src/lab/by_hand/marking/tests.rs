use super::*;
use crate::export::as_csv;
use crate::formats::Cell;
use crate::lab::by_hand::are_alike;
use crate::lab::by_hand::tests::{by_hand, key_of, of_text, printable};
use crate::language::Language;

/// `columns` is the teacher's choice, or empty.
fn graded(scene: &dyn ByHand, text: &str, columns: &str) -> Marked {
    let asked: Option<Vec<String>> =
        (!columns.is_empty()).then(|| columns.split(',').map(String::from).collect());
    let wanted = asked.as_ref().unwrap_or(&scene.working().table.columns);
    let table = FilledTable::read(text.as_bytes(), scene, wanted).unwrap();
    mark(&table, scene.widest_table(), scene, asked.as_deref())
}

fn marked(scene: &dyn ByHand, text: &str) -> Option<(usize, String)> {
    graded(scene, text, "").first_wrong
}

/// As the labs' own tables have it.
fn result(name: &str, node: Option<&str>) -> Cell {
    let scenes = printable().map(|(_, scene)| scene.working().table.clone());
    let mut outcomes =
        scenes.flat_map(|table| (0..table.rows.len()).filter_map(move |row| table.outcome(row)));
    let outcome = outcomes.find(|outcome| outcome.name == name);
    Cell::Outcome(outcome.unwrap(), node.map(String::from))
}

fn list(names: &[&str]) -> Cell {
    Cell::List(names.iter().map(|&name| name.into()).collect(), "; ")
}

fn is_right(scene: &dyn ByHand, column: &str, answer: impl Into<Cell>, given: &str) -> bool {
    Key::new(&Sheet::new(&[], &[column], [vec![answer.into()]]), scene).is_right(0, 0, given)
}

const GRAPH: &str =
    "from,to,cost\nStart,Brasov,12.3\nStart,Cluj,20\nBrasov,Cluj,2\nBrasov,Goal,12.2\n";
const ANSWER: &str = "node,g,parent,frontier
Start,0,,Brasov 12.3; Cluj 20
Brasov,12.3,Start,Cluj 14.3; Goal 24.5
Cluj,14.3,Brasov,Goal 24.5
Goal,24.5,Brasov,
";

#[test]
fn each_key_is_right_and_any_row_that_is_changed_or_missing_is_found() {
    assert!(printable().count() >= 20);
    for (name, scene) in printable() {
        let (key, told) = (key_of(&*scene), scene.instructions());
        assert_eq!(marked(&*scene, &key), None, "{name}");
        let rows = scene.working().table.rows.len();
        assert!(
            told.steps.len() == rows
                && told.room >= rows
                && told.steps.iter().all(|step| step.ends_with('.')),
            "{name}"
        );
        for row in [0, rows / 2, rows - 1] {
            for column in scene.widest_table().first_answer..scene.widest_table().columns.len() {
                let mut wrong = scene.widest_table().clone();
                wrong.rows[row][column] = match wrong.rows[row][column] {
                    Cell::Number(number) => Cell::Number(number + 3.0),
                    _ => "Z9".into(),
                };
                let found = marked(
                    &*scene,
                    std::str::from_utf8(&as_csv(&wrong).unwrap()).unwrap(),
                );
                assert_eq!(
                    found.map(|(row, _)| row),
                    Some(row + 1),
                    "{name}, column {column}"
                );
            }
        }
        let short = key.trim_end().rsplit_once('\n').unwrap().0;
        assert_eq!(marked(&*scene, short).unwrap().0, rows, "{name}");
    }
}

/// The key's table as it is printed in the current language.
fn printed_key(scene: &dyn ByHand, heading: fn(&str) -> String) -> String {
    let mut table = scene.working().table.clone();
    for cell in table.rows.iter_mut().flatten() {
        *cell = Cell::Text(written(cell));
    }
    table.columns = table.columns.iter().map(|name| heading(name)).collect();
    String::from_utf8(as_csv(&table).unwrap()).unwrap()
}

#[test]
fn a_table_in_any_language_is_marked_in_every_other() {
    let headings: [fn(&str) -> String; 3] = [
        heading_of,
        |name| column_in_words(name).into(),
        |name| name.into(),
    ];
    for (name, scene) in printable() {
        for (printed, heading) in
            Language::all().flat_map(|language| headings.map(|heading| (language, heading)))
        {
            let key = printed.speak(|| printed_key(&*scene, heading));
            for language in Language::all() {
                assert_eq!(
                    language.speak(|| marked(&*scene, &key)),
                    None,
                    "{name}: {key}"
                );
            }
        }
    }
    let (sweep, chase) = (by_hand("eight-sprites"), by_hand("third-node"));
    assert!(
        is_right(&*sweep, "result", result("hit", None), "충돌")
            && !is_right(&*sweep, "result", result("prune", None), "충돌")
    );
    assert!(is_right(
        &*chase,
        "result",
        result("forced on to", Some("B")),
        "b 까지 강제이동"
    ));
    assert!(!is_right(
        &*chase,
        "result",
        result("forced on to", Some("B")),
        "C까지 강제 이동"
    ));
    assert!(is_right(&*chase, "parent", "", "없음") && !is_right(&*chase, "node", "hit", "충돌"));
}

#[test]
fn marking_allows_for_rounding_case_and_spacing_and_says_why() {
    let romania = by_hand("romania");
    let right = "Name: Kim\n\n Node ; G ;h;f;Parent;frontier\r\narad;0;366;366;-;Zerind 449, timisoara (447), SIBIU:393\r\n\
        Sibiu;140,0;253;393;Arad;RimnicuVilcea 413 Fagaras 415 Timisoara 447 Zerind 449 Oradea 671\r\n";
    let (row, why) = marked(&*romania, &format!("{right}Fagaras;239;176;415;Sibiu;\n")).unwrap();
    assert_eq!(
        (row, &*why),
        (
            3,
            "The next node is Rimnicu Vilcea. Fagaras has f = 415, but Rimnicu Vilcea has 413."
        )
    );
    for (node, words) in [
        ("Arad", "already expanded"),
        ("Iasi", "is not open"),
        ("Paris", "is not a node here"),
    ] {
        assert!(
            marked(&*romania, &format!("{right}{node};1;1;2;Sibiu;\n"))
                .unwrap()
                .1
                .contains(words)
        );
    }
    assert_eq!(
        marked(&*romania, &right.replace("(447)", "(448)"))
            .unwrap()
            .0,
        1
    );

    let unquoted = "node,g,parent\n(1, 3),0,none\n(2,3),1,(1, 3)\n";
    let in_columns =
        |scene: &dyn ByHand, text, columns| graded(scene, text, columns).first_wrong.unwrap().0;
    assert_eq!(
        in_columns(&*by_hand("around-the-wall"), unquoted, "node,g,parent"),
        3
    );
    let unquoted = "node,frontier,g\nArad,Sibiu 393, Timisoara 447, Zerind 449,0\n";
    assert_eq!(in_columns(&*romania, unquoted, "node,g,frontier"), 2);
    assert!(are_alike("(1, 11)", "1;11") && !are_alike("(1, 11)", "11,1"));
}

#[test]
fn a_right_table_is_right_however_it_is_written() {
    let scene = of_text("a.csv", GRAPH);
    let in_markdown = |row: &str| format!("| {} |\n", row.replace(',', " | "));
    let rows: Vec<String> = ANSWER.lines().map(in_markdown).collect();
    for text in [
        ANSWER.replace(
            "node,g,parent,frontier",
            "Expanded node,g(n),Prev,Open list",
        ),
        ANSWER.replace(
            "node,g,parent,frontier",
            "State,\"g\ncost so far\",came from,OPEN",
        ),
        ANSWER.replace(
            "frontier\n",
            "frontier\nthat is expanded,cost so far,blank for the start,afterwards\n",
        ),
        ANSWER.replace("Cluj,14.3", "node,g,parent,frontier\nCluj,14.3"),
        format!("{ANSWER}\nPath: Start, Brasov, Goal\nTotal cost,24.5\n"),
        format!("{ANSWER}Path,Start,Brasov,Goal\n,,,\n"),
        format!("Node tracing homework\nName,Kim\n{ANSWER}"),
        format!("{}|---|--:|---|---|\n{}", rows[0], rows[1..].concat()),
        format!("{ANSWER}Total,51.1,Start,Goal\n"),
        format!(
            "version,{}",
            ANSWER
                .replace('\n', "\n,")
                .replacen("\n,", "\n3-KXQF,,,,\n,", 1)
        ),
        ANSWER
            .replace("; ", " and ")
            .replace("Goal,24.5", "Goal,24.5 (12.3+12.2)")
            .replace("Start,0", "Start,0.0E+00"),
        ANSWER.replace("Brasov", "Brașov").replace("Cluj", "CLUJ"),
        ANSWER
            .replace("12.3", "１２．３")
            .replace("Goal", "Ｇｏａｌ"),
        ANSWER
            .replace("Cluj 14.3", "Cluj f=14.3")
            .replace("Goal 24.5", "Goal: f(n) = 12.3 + 12.2 = 24.5"),
        ANSWER.replace(
            "Cluj 14.3; Goal 24.5",
            "\"[(14.3, 'Cluj'), (24.5, 'Goal')]\"",
        ),
        ANSWER.replace("Goal,24.5", "Goal,12.3+12.2=24.50"),
        ANSWER.replace(',', "\t").replace('.', ","),
    ] {
        let marked = graded(&*scene, &text, "");
        assert_eq!((marked.first_wrong, marked.score), (None, 1.0), "{text}");
    }
}

#[test]
fn a_wrong_table_keeps_the_share_of_cells_that_it_has_right() {
    let scene = of_text("a.csv", GRAPH);
    let without = |node: &str| {
        ANSWER
            .lines()
            .filter(|row| !row.starts_with(node))
            .collect::<Vec<_>>()
            .join("\n")
    };
    for (text, row, score) in [
        (ANSWER.replace("Start,0", "Strat,0"), 1, 15.0 / 16.0),
        (ANSWER.replace("Goal,24.5", "Goal,24.7"), 4, 15.0 / 16.0),
        (
            ANSWER.replace("Goal,24.5", "Goal,12.3+12.2=24.7"),
            4,
            15.0 / 16.0,
        ),
        (
            ANSWER.replace("Goal,24.5", "Goal,24.5=24.7"),
            4,
            15.0 / 16.0,
        ),
        (ANSWER.replace("Cluj 20", "Cluj 20.4"), 1, 15.0 / 16.0),
        (
            ANSWER.replace("Cluj 20", "Cluj 20; Goal 24.5"),
            1,
            15.0 / 16.0,
        ),
        (
            ANSWER.replace("Cluj,14.3", "Gol,24.5,,\nCluj,14.3"),
            3,
            16.0 / 20.0,
        ),
        (without("Brasov"), 2, 12.0 / 16.0),
        (without("Goal"), 4, 12.0 / 16.0),
        (
            ANSWER.replace("Goal,24.5", "Cluj,20,Start,Goal 24.5\nGoal,24.5"),
            4,
            16.0 / 20.0,
        ),
        (format!("{ANSWER}Cluj,20,Start,\n"), 5, 16.0 / 20.0),
        (ANSWER.replace(",frontier", ",my notes"), 1, 12.0 / 16.0),
        ("node\nStart\nBrasov\nCluj\nGoal".into(), 1, 4.0 / 16.0),
        (
            "node,g(n),prev,open list\nStart,9,9,9\nBrasov,9,9,9\nCluj,9,9,9\nGoal,9,9,9".into(),
            1,
            4.0 / 16.0,
        ),
        (
            "row,node,g,parent,frontier\n1,,,,\n2,,,,\n3,,,,\n4,,,,".into(),
            1,
            0.0,
        ),
    ] {
        let marked = graded(&*scene, &text, "");
        assert_eq!(
            (marked.first_wrong.unwrap().0, marked.score),
            (row, score),
            "{text}"
        );
    }
    let (_, why) = marked(&*scene, &ANSWER.replace(",frontier", ",my notes")).unwrap();
    assert!(
        why.contains("lacks the column `frontier`") && why.contains("`my notes`"),
        "{why}"
    );
    assert_eq!(
        graded(&*scene, "node\nStart\nBrasov\nCluj\nGoal\nDone!", "node").score,
        1.0
    );
}

#[test]
fn names_that_a_scene_tells_apart_are_not_confused() {
    for [a, b] in [
        ["A", "A'"],
        ["A", "a"],
        ["Peña", "Pena"],
        ["C+", "C-"],
        ["A*", "A"],
    ] {
        let scene = of_text(
            "a.csv",
            &format!("from,to,cost\nS,{a},1\nS,{b},2\n{b},G,1\n{a},G,5\n"),
        );
        let table = |x: &str, y: &str| {
            format!(
                "node,g,parent,frontier\nS,0,,{y} 2; {x} 1\n{x},1,S,G 6; {y} 2\n{y},2,S,G 3\nG,3,{y},"
            )
        };
        assert_eq!(marked(&*scene, &table(a, b)), None, "{a}");
        for (x, y) in [(a, a), (b, b), (b, a)] {
            assert_eq!(marked(&*scene, &table(x, y)).unwrap().0, 1, "{x} {y}");
        }
    }
    let scene = of_text("a.csv", "from,to\nS,A\nS,B\nB,AB\nAB,G\nG,A′\n");
    assert!(
        is_right(&*scene, "opened", list(&["A", "B"]), "B, A")
            && !is_right(&*scene, "opened", list(&["A", "B"]), "AB")
    );
    assert!(
        !is_right(&*scene, "opened", list(&["AB"]), "A B") && is_right(&*scene, "node", "A′", "a’")
    );
}

#[test]
fn the_tolerance_follows_from_the_scenes_numbers() {
    let grid = by_hand("around-the-wall");
    let graph = of_text("a.csv", GRAPH);
    let root = 2_f64.sqrt();
    for (scene, answer, right, wrong) in [
        (
            &grid,
            2.0 * root,
            &["2.83", "2,8", " 2.82 ", "≈2.828", "2√2", "2*sqrt(2)"][..],
            &["3", "2.41", "2.9", "", "NaN"][..],
        ),
        (
            &grid,
            30.0 + root,
            &["31.4", "31.41", "30+√2"],
            &["31.2", "31.5", "31"],
        ),
        (
            &grid,
            20.0 * root,
            &["28", "28.2", "28.28"],
            &["27.8", "28.4"],
        ),
        (&grid, 7.0, &["7", "7.0", "7.00"], &["7.07", "7.4", "6.99"]),
        (
            &graph,
            24.5,
            &["24.5", "24,50"],
            &["24.7", "24.6", "25", "2,45"],
        ),
        (&graph, 0.129, &["0.129", "0.13"], &["0.1", "0.128", "0"]),
        (
            &graph,
            1414.0,
            &["1,414", "1 414", "1414.0"],
            &["14,14", "1413"],
        ),
    ] {
        for given in right.iter().chain(wrong) {
            assert_eq!(
                is_right(&**scene, "g", answer, given),
                right.contains(given),
                "{given} for {answer}"
            );
        }
    }
    assert!(is_right(&*by_hand("back-and-forth"), "x", 75.66, "76 px"));
}

#[test]
fn a_result_or_a_cell_may_be_written_as_the_sheet_suggests() {
    let (sweep, grid) = (by_hand("eight-sprites"), by_hand("around-the-wall"));
    assert!(
        is_right(&*sweep, "result", result("prune", None), "Pruned")
            && is_right(&*sweep, "result", result("boxes apart", None), "no hit")
    );
    assert!(!is_right(&*sweep, "result", result("hit", None), "no hit"));
    assert!(is_right(&*grid, "node", "(1, 3)", "S") && !is_right(&*grid, "node", "(2, 3)", "S"));
    assert!(is_right(&*grid, "g", 8_f64.sqrt(), "2×1.41=2.82"));
    let table = "node,g,parent\n[1, 3],0,\n[2, 3],1,S\n";
    assert_eq!(graded(&*grid, table, "node,g,parent").right_rows, 2);
}

#[test]
fn a_version_is_found_wherever_it_is_written() {
    let scene = of_text("a.csv", GRAPH);
    let in_a_column = |cell: &str| {
        ANSWER
            .replace("frontier\n", "frontier,Version\n")
            .replace("Cluj 20\n", &format!("Cluj 20,{cell}\n"))
    };
    for (text, version) in [
        (ANSWER.into(), ""),
        (in_a_column("12-KXQF"), "12-KXQF"),
        (in_a_column("2.0"), "2"),
        (in_a_column("v3 kxqf"), "3-KXQF"),
        (in_a_column("KXQF"), "KXQF"),
        (format!("Name,Kim\nVersion,2\n{ANSWER}"), "2"),
        (format!("Name,Version\nKim,7-BCDF\n{ANSWER}"), "7-BCDF"),
        (format!("\"A* search, version 4\"\n{ANSWER}"), "4"),
        (format!("버전: ５\n{ANSWER}"), "5"),
        (format!("{ANSWER}Version: 6-KXQF\n"), "6-KXQF"),
    ] {
        let table =
            FilledTable::read(text.as_bytes(), &*scene, &scene.working().table.columns).unwrap();
        assert_eq!(table.version().unwrap().to_string(), version, "{text}");
        assert_eq!(marked(&*scene, &text), None, "{text}");
    }
}

#[test]
fn a_separator_in_one_name_still_separates_the_others() {
    let scene = of_text("a.csv", "from,to,cost\nS,A,1\nS,A',2\nA,x;y,1\nx;y,G,6\n");
    assert!(is_right(&*scene, "opened", list(&["A", "A'"]), "A; A'"));
    assert!(!is_right(&*scene, "opened", list(&["A", "A'"]), "A; A"));
}
