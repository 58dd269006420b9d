use super::*;
use crate::export::as_csv;
use crate::formats::Trace;
use crate::labs::{LabSession, presets};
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
