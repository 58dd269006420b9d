use super::*;
use crate::export::as_csv;
use crate::formats::Trace;
use crate::labs::{LabSession, presets};
use crate::language::Language;
use crate::replay::Command;

fn by_hand(name: &str) -> Box<dyn ByHand> {
    presets::find(name).unwrap().content.by_hand().unwrap()
}

fn marked(scene: &dyn ByHand, text: &str) -> Option<(usize, String)> {
    let needed = if scene.working().unit == "expansion" {
        "node"
    } else {
        "result"
    };
    let table = FilledTable::read(text.as_bytes(), needed, &mut Vec::new()).unwrap();
    mark(&table, scene.widest_table(), scene).first_wrong
}

fn key_of(scene: &dyn ByHand) -> String {
    String::from_utf8(as_csv(scene.widest_table()).unwrap()).unwrap()
}

fn printable() -> impl Iterator<Item = (&'static str, Box<dyn ByHand>)> {
    let scenes = presets::all()
        .iter()
        .filter_map(|preset| Some((preset.name, preset.scene.content.by_hand().ok()?)));
    scenes.filter(|(_, scene)| check_printable(&**scene).is_ok())
}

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
    for row in &mut table.rows {
        for (cell, column) in row.iter_mut().zip(&table.columns) {
            *cell = Cell::Text(answer_in_words(column, cell));
        }
    }
    table.columns = table.columns.iter().map(|name| heading(name)).collect();
    String::from_utf8(as_csv(&table).unwrap()).unwrap()
}

#[test]
fn a_table_in_any_language_is_marked_in_every_other() {
    let headings: [fn(&str) -> String; 3] = [
        heading_of,
        |name| words::column_in_words(name).into(),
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
    let is_right = |column, answer: &str, given| cells::is_right(column, &answer.into(), given);
    assert!(is_right("result", "hit", "충돌") && !is_right("result", "prune", "충돌"));
    assert!(is_right("result", "forced on to B", "b 까지 강제이동"));
    assert!(!is_right("result", "forced on to B", "C까지 강제 이동"));
    assert!(is_right("parent", "", "없음") && !is_right("node", "hit", "충돌"));
}

#[test]
fn the_rules_name_each_result_that_the_key_has() {
    for (name, scene) in printable() {
        let table = &scene.working().table;
        let results = (0..table.rows.len()).filter_map(|row| table.cell(row, "result"));
        for result in results.map(written).filter(|result| !result.is_empty()) {
            let result = if result.starts_with("forced") {
                "forced on to X"
            } else {
                &result
            };
            for language in Language::all() {
                let words = language.speak(|| answer_in_words("result", &result.into()));
                let rules = language.speak(|| scene.instructions().rules.concat());
                assert!(rules.contains(&format!("“{words}”")), "{name}: {words}");
            }
        }
    }
}

#[test]
fn variants_are_the_same_in_every_language() {
    for name in ["romania", "eight-sprites", "back-and-forth"] {
        let first = || {
            let mut variants = Variants::new(by_hand(name), 3);
            let variant = std::iter::repeat_with(|| variants.work().unwrap())
                .flatten()
                .next();
            key_of(&*variant.unwrap())
        };
        let keys = BTreeSet::from_iter(Language::all().map(|language| language.speak(first)));
        assert_eq!(keys.len(), 1, "{name}");
    }
}

#[test]
fn the_papers_rows_are_those_of_the_exported_trace() {
    for (name, scene) in printable().filter(|(_, scene)| scene.working().unit != "expansion") {
        let (own, mut traced) = (&scene.working().table, Vec::new());
        let mut session = LabSession::new(&crate::labs::Scene::titled("", scene.content()), false);
        for frame in 0..if scene.working().unit == "check" {
            1
        } else {
            1000
        } {
            session.head_for_moment(crate::replay::Moment { frame, step: 0 });
            while session.work() {}
            session.apply(Command::SeekStep(0));
            let mut trace: Trace = session.lab.model_mut().trace();
            while trace.advance() {}
            let sheet = &trace.sheet;
            let rows = (0..sheet.rows.len())
                .filter(|&row| sheet.cell(row, "event") == Some(&scene.working().unit.into()));
            traced.extend(rows.map(|row| {
                own.columns
                    .iter()
                    .map(|column| sheet.cell(row, column).unwrap().clone())
                    .collect::<Row>()
            }));
            if traced.len() >= own.rows.len() {
                break;
            }
        }
        assert_eq!(traced, own.rows, "{name}");
    }
}

#[test]
fn marking_allows_for_rounding_case_and_spacing_and_says_why() {
    let romania = by_hand("romania");
    let right = "Name: Kim\n\n Node ; G ;h;f;Parent;frontier\r\narad;0;366;366;-;Zerind 449, timisoara (447), SIBIU:393\r\n\
        Sibiu;140,0;253;393;Arad;RimnicuVilcea 413 Fagaras 415 Timisoara 447 Zerind 449 Oradea 671\r\n";
    let (row, why) = marked(&*romania, &format!("{right}Fagaras;239;176;415;Sibiu;\n")).unwrap();
    assert_eq!(
        (row, &*why),
        (3, "Fagaras has f = 415, but Rimnicu Vilcea has 413.")
    );
    for (node, words) in [
        ("Arad", "expanded already"),
        ("Iasi", "is not open"),
        ("Paris", "is no node here"),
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
    assert_eq!(marked(&*by_hand("around-the-wall"), unquoted).unwrap().0, 3);
    let unquoted = "node,frontier,g\nArad,Sibiu 393, Timisoara 447, Zerind 449,0\n";
    assert_eq!(marked(&*romania, unquoted).unwrap().0, 2);

    let is_right = |column, answer: f64, given| cells::is_right(column, &answer.into(), given);
    assert!(
        ["2.83", "2,8", " 2.82 ", "≈2.828"]
            .iter()
            .all(|given| is_right("g", 8_f64.sqrt(), given))
    );
    assert!(
        ["3", "2.41", "", "NaN"]
            .iter()
            .all(|given| !is_right("g", 8_f64.sqrt(), given))
    );
    assert!(
        is_right("g", 1414.0, "1,414") && !is_right("g", 7.0, "7.4") && is_right("x", 75.66, "76")
    );
    assert!(are_alike("(1, 11)", "1;11") && !are_alike("(1, 11)", "11,1"));
}

#[test]
fn variants_keep_their_sources_length_and_twists_and_differ() {
    for name in [
        "inconsistent-h",
        "romania",
        "improved",
        "manhattan",
        "eight-sprites",
        "off-screen",
        "back-and-forth",
        "third-node",
        "doubles-back",
    ] {
        let (source, mut variants, mut answers) = (
            by_hand(name),
            Variants::new(by_hand(name), 3),
            BTreeSet::new(),
        );
        let wanted = source.working();
        while answers.len() < 8 {
            let Some(variant) = variants
                .work()
                .unwrap_or_else(|problem| panic!("{name}: {problem}"))
            else {
                continue;
            };
            let Working { table, twists, .. } = variant.working();
            assert!(
                (0..=1).contains(&(table.rows.len() - wanted.table.rows.len()))
                    && twists.is_superset(&(&wanted.twists - &[Twist::CloseCall].into()))
                    && !twists.contains(&Twist::CloseCall),
                "{name}"
            );
            assert!(answers.insert(key_of(&*variant)), "{name}");
            // `mark` gets it from its file.
            let text = crate::labs::Scene::titled("", variant.content()).to_text();
            let read = crate::labs::Scene::read_toml("", &text, &crate::formats::no_files).unwrap();
            assert_eq!(
                key_of(&*read.content.by_hand().unwrap()),
                key_of(&*variant),
                "{text}"
            );
        }
    }
    assert!(
        by_hand("romania")
            .working()
            .twists
            .is_superset(&[Twist::WholeNumbers, Twist::Improved].into())
    );
}

#[test]
fn a_large_scene_is_refused_with_its_size() {
    let problem = check_printable(&*by_hand("crowd")).unwrap_err().to_string();
    assert!(problem.contains("too large to work by hand") && problem.contains("1,000 nodes"));
}
