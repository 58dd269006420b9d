//! A whole class for `worksheet` and `mark`, from a roster and from a zip.

mod folder;
mod zips;

use folder::Folder;
use serde_json::{Value, json};
use zips::{workbook, zip_of};

/// The table of one of the versions in the folder `v`, as a student who is right fills it in.
fn right_answer(folder: &Folder, version: usize, label: &str) -> String {
    folder.json(&format!(
        "export v/version-{version:02}.toml --out trace.csv"
    ));
    let trace = folder.text("trace.csv");
    std::fs::remove_file(folder.0.path().join("trace.csv")).unwrap();
    format!("Version,{label}\n{trace}")
}

fn label_in(empty_table: &str) -> &str {
    empty_table.lines().nth(1).unwrap().trim_end_matches(',')
}

fn column<'a>(marked: &'a Value, key: &str) -> Vec<&'a Value> {
    let results = marked["results"].as_array().unwrap();
    results.iter().map(|result| &result[key]).collect()
}

#[test]
fn a_roster_gives_each_student_a_sheet_that_a_classmates_file_does_not_pass() {
    let folder = Folder::new();
    folder.write("names.csv", "Class list\nStudent;Email\nKim, Min-jun;kim@example.org\nZoë Müller;zoe@example.org\n이서연;lee@example.org\n../Eve;eve@example.org\nNo Show;no@example.org\n");
    let make =
        "worksheet romania --roster names.csv --seed 7 --out sheets --key key.pdf --scenes v";
    assert_eq!(folder.json(make)["variants"], 5);
    assert!(folder.text("sheets/_._Eve.pdf").starts_with("%PDF"));
    let empty = folder.text("sheets/Kim, Min-jun.csv");
    assert!(
        empty.starts_with("version,node,g,h,f,parent,frontier\n1-"),
        "{empty}"
    );

    let kims = right_answer(&folder, 1, label_in(&empty));
    let zoes = right_answer(&folder, 2, "2");
    let lees = workbook(&[
        ("Notes", "Hello"),
        ("Answer", &right_answer(&folder, 3, "1")),
    ]);
    let own_zip = zip_of(&[
        ("homework/answers.csv", zoes.as_bytes()),
        ("homework/.DS_Store", b""),
    ]);
    folder.write(
        "class.zip",
        zip_of(&[
            (
                "Min-jun Kim_101_assignsubmission_file_/answers.csv",
                kims.as_bytes(),
            ),
            (
                "Min-jun Kim_101_assignsubmission_file_/photo.jpg",
                b"\xff\xd8",
            ),
            (
                "Zoe\u{308} Mu\u{308}ller_102_assignsubmission_file_/work.zip",
                &own_zip,
            ),
            ("이서연_103_assignsubmission_file_답안.xlsx", &lees),
            (
                "Eve_104_assignsubmission_file_/Kim, Min-jun.csv",
                kims.as_bytes(),
            ),
            (
                "A Stranger_105_assignsubmission_file_/answers.csv",
                kims.as_bytes(),
            ),
            ("__MACOSX/._answers.csv", b"\0\x05"),
        ]),
    );
    let marked =
        folder.json("mark romania class.zip --roster names.csv --seed 7 --out results.csv");
    assert_eq!(
        json!(column(&marked, "correct")),
        json!([true, true, true, false, null])
    );
    assert_eq!(marked["missing"], json!(["No Show"]));
    let reasons = json!(column(&marked, "why")).to_string();
    assert!(
        reasons.contains("the roster gives this student version 4")
            && reasons.contains("not on the roster")
    );
    let results = folder.text("results.csv");
    assert!(
        results.contains(",1,\"Kim, Min-jun\",Participant 101,\"Kim, Min-jun\",kim@example.org\n"),
        "{results}"
    );
    assert!(
        results.ends_with(",,missing,,,,,,No Show,,No Show,no@example.org\n"),
        "{results}"
    );

    // The sheets can be made again, but never over a table that was filled in.
    folder.json(make);
    folder.write("sheets/No Show.csv", empty.replace(",,,,,,", ",Arad,0,,,,"));
    assert!(folder.run(make).2.contains("was left alone"));
}

#[test]
fn a_sheets_code_shows_that_the_seed_or_the_flags_are_not_its_own() {
    let folder = Folder::new();
    folder.write("names.csv", "Kim\nLee\n");
    folder.json("worksheet romania --roster names.csv --seed 7 --out sheets --scenes v");
    folder.write(
        "Lee.csv",
        right_answer(&folder, 2, label_in(&folder.text("sheets/Lee.csv"))),
    );
    assert_eq!(folder.json("mark romania Lee.csv --seed 7")["score"], 1.0);
    for flags in ["--json", "--seed 8", "--seed 7 --algorithm greedy"] {
        let (code, _, errors) = folder.run(&format!("mark romania Lee.csv {flags}"));
        assert!(
            code == 1 && errors.contains("the --seed and the flags"),
            "{errors}"
        );
    }
    folder.write("bare.csv", right_answer(&folder, 2, "2"));
    assert!(
        folder.json("mark romania bare.csv")["warnings"]
            .to_string()
            .contains("--seed")
    );

    folder.json("export romania --out textbook.csv");
    let (code, _, errors) = folder.run("mark romania textbook.csv --seed 7");
    assert!(code == 1 && errors.contains("names no version"), "{errors}");
    let marked = folder.json("mark romania textbook.csv bare.csv Lee.csv");
    assert_eq!(marked["results"][0]["correct"], Value::Null);
}

#[test]
fn each_student_gets_one_row_whatever_the_folders_and_no_file_stops_the_rest() {
    let folder = Folder::new();
    folder.json("export romania --out key.csv");
    let (right, huge) = (folder.read("key.csv"), vec![b'0'; 5 << 20]);
    let wrong = folder.text("key.csv").replace("140", "141");
    let deep = (0..4).fold(right.clone(), |inner, _| zip_of(&[("a.zip", &inner)]));
    folder.write(
        "canvas.zip",
        zip_of(&[
            ("kimmin_11_901_answers.csv", &right),
            ("kimmin_11_902_notes.txt", b"See the table."),
            ("leeseo_LATE_12_903_answers-1.csv", wrong.as_bytes()),
            ("parkjo_13_904_first.csv", wrong.as_bytes()),
            ("parkjo_13_905_second.csv", &right),
            ("roedoe_14_906_scan.pdf", b"%PDF"),
            ("sunbig_15_907_answers.csv", &huge),
            ("tandeep_16_908_answers.zip", &deep),
            ("urbroken_17_909_answers.xlsx", b"PK\x03\x04"),
        ]),
    );
    let marked = folder.json("mark romania canvas.zip");
    assert_eq!(
        json!(column(&marked, "id")),
        json!(["11", "12", "13", "14", "15", "16", "17"])
    );
    assert_eq!(
        json!(column(&marked, "correct")),
        json!([true, false, null, null, null, null, null])
    );
    for (why, words) in column(&marked, "why")[2..].iter().zip([
        "several answers",
        "must end in",
        "4 MB",
        "inside more than",
        ".xlsx",
    ]) {
        assert!(why.as_str().unwrap().contains(words), "{why}");
    }

    folder.write(
        "own.zip",
        zip_of(&[
            ("week 3/monday/ann.csv", &right),
            ("week 3/monday/hw_3_2027_bob.csv", &right),
            ("week 3/monday/hw_3_2028_cy.csv", &right),
            ("week 3\\dee\\final\\table.csv", &right),
            ("week 3/dee/README.md", b"My table"),
            ("week 3/../../escaped.csv", &right),
            ("week 3/logo.png", b""),
        ]),
    );
    let marked = folder.json("mark romania own.zip");
    assert_eq!(
        json!(column(&marked, "student")),
        json!([
            "dee",
            "escaped",
            "monday/ann",
            "monday/hw_3_2027_bob",
            "monday/hw_3_2028_cy"
        ])
    );
    assert!(marked["warnings"].to_string().contains("logo.png"));
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 3);
}

#[test]
fn a_file_is_never_credited_to_a_classmate() {
    let folder = Folder::new();
    folder.json("export romania --out key.csv");
    let right = folder.read("key.csv");
    let rows_of = |roster: &str, names: &[&str]| {
        folder.write("names.csv", roster);
        let files: Vec<(&str, &[u8])> = names.iter().map(|name| (*name, &right[..])).collect();
        folder.write("class.zip", zip_of(&files));
        let marked = folder.json("mark romania class.zip --roster names.csv");
        let is_marked = |result: &&Value| !result["correct"].is_null();
        let results = marked["results"]
            .as_array()
            .unwrap()
            .iter()
            .filter(is_marked);
        json!([
            Vec::from_iter(results.map(|result| &result["student"])),
            marked["missing"]
        ])
    };
    let moodle =
        |name: &str, id: u32, file: &str| format!("{name}_{id}_assignsubmission_file_/{file}.csv");
    let [kim, su, ben] = [
        ("Kim Min", 1, "a"),
        ("Kim Min Su", 2, "a"),
        ("Ben", 3, "Lee Ji"),
    ]
    .map(|(name, id, file)| moodle(name, id, file));
    assert_eq!(
        rows_of("Kim Min\nLee Ji", &[&kim, &su, &ben]),
        json!([["Kim Min"], ["Lee Ji"]])
    );
    let [wei, jun, min] = [
        ("Wei Li", 1, "a"),
        ("민준 김", 2, "a"),
        ("Min Kim", 3, "15"),
    ]
    .map(|(name, id, file)| moodle(name, id, file));
    assert_eq!(
        rows_of(
            "Matric,Nom\n11,Li Wei\n12,Wei Li\n13,김민준\n14,Min Kim\n15,Min Kim",
            &[&wei, &jun, &min]
        ),
        json!([["12", "13", "15"], ["11", "14"]])
    );
    let [own, copied] = [("Cara", 1), ("Ben", 2)].map(|(name, id)| moodle(name, id, "15"));
    assert_eq!(rows_of("14\n15", &[&own, &copied]), json!([[], ["14"]]));
    let names = [
        "hw_10_2027001_kim.csv",
        "hw_10_2027002_lee.csv",
        "hw_10_2027003_cho.csv",
        "lab_10_2027004_han.csv",
    ];
    assert_eq!(
        rows_of("kim\nlee\ncho\nhan", &names),
        json!([["kim", "lee", "cho", "han"], []])
    );
    assert_eq!(
        rows_of(
            "First name,Last name\nMin,Kim\nMin,Lee",
            &["leemin_11_901_a.csv"]
        ),
        json!([["Min Lee"], ["Min Kim"]])
    );
}

#[test]
fn a_changed_roster_or_a_forgotten_seed_gives_no_marks_at_all() {
    let folder = Folder::new();
    let mut names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"];
    folder.write("names.csv", names.join("\n"));
    folder.json("worksheet romania --roster names.csv --seed 7 --out class --scenes v");
    for (version, name) in (1..).zip(names) {
        let empty = folder.text(&format!("class/{name}.csv"));
        folder.write(
            &format!("class/{name}.txt"),
            right_answer(&folder, version, label_in(&empty)),
        );
    }
    let marked = folder.json("mark romania class --roster names.csv --seed 7 --out-of 5");
    assert_eq!(column(&marked, "points"), [&json!(5.0); 6]);
    names.reverse();
    folder.write("sorted.csv", names.join("\n"));
    for (flags, cause) in [
        ("--roster names.csv", "none was marked"),
        ("--roster sorted.csv --seed 7", "If the roster was sorted"),
    ] {
        let (code, _, errors) =
            folder.run(&format!("mark romania class {flags} --out results.csv"));
        assert!(code == 1 && errors.contains(cause), "{errors}");
        assert!(!folder.0.path().join("results.csv").exists());
    }
    let again = folder.json("worksheet romania --roster names.csv --out class");
    assert!(again["warnings"].to_string().contains("differ from 6"));
}

#[test]
fn a_second_run_on_a_folder_leaves_out_its_results_and_its_roster() {
    let folder = Folder::new();
    folder.write("names.csv", "name,version\nKim,1\nLee,1\n");
    folder.json("worksheet romania --roster names.csv --out . --scenes v");
    folder.write("Kim.csv", right_answer(&folder, 1, "1"));
    for _ in 0..2 {
        let marked = folder.json("mark romania . --roster names.csv --out results.csv");
        assert_eq!(json!(column(&marked, "score")), json!([1.0, 0.0]));
    }
}

#[test]
fn a_roster_that_cannot_be_used_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (roster, cause) in [
        ("name\n", "no students"),
        ("Kim\nLee\nkim\n", "`Kim` and `kim` cannot be told apart"),
        ("name,email\nKim,a\n,b\n", "first cell is empty"),
        ("name,version\nKim,first\n", "must be a number"),
    ] {
        folder.write("names.csv", roster);
        let (code, _, errors) = folder.run("worksheet romania --roster names.csv --out sheets");
        assert!(code == 1 && errors.contains(cause), "{errors}");
    }
    assert!(!folder.0.path().join("sheets").exists());
}

#[test]
fn a_workbook_is_read_as_its_csv_would_be() {
    let folder = Folder::new();
    for table in [
        "from,to,cost\nS,A,0.1\nA,G,0.2\nS,G,0.5\n",
        ",S,A,G\nS,,1,5\nA,1,,2\nG,5,2,\n",
        "S,0,1\n1,0,1\n1,0,G\n",
    ] {
        folder.write("a.csv", table);
        folder.write("a.xlsx", workbook(&[("Roads", table)]));
        let [text, book] = ["csv", "xlsx"].map(|ending| folder.json(&format!("path a.{ending}")));
        assert!(
            book["found"] == true && book["cost"] == text["cost"] && book["path"] == text["path"],
            "{book}"
        );
    }
    folder.write(
        "two.xlsx",
        workbook(&[("Roads", "from,to\nS,G"), ("Notes", "Hello")]),
    );
    assert!(
        folder.json("path two.xlsx")["warnings"]
            .to_string()
            .contains("only the first, `Roads`")
    );
}
