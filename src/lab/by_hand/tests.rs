use super::*;
use crate::export::as_csv;
use crate::formats::Trace;
use crate::lab::LabSession;
use crate::labs::{presets, read_scene};
use crate::language::Language;
use crate::replay::Command;

pub(super) fn by_hand(name: &str) -> Box<dyn ByHand> {
    presets::find(name).unwrap().content.by_hand().unwrap()
}

pub(super) fn key_of(scene: &dyn ByHand) -> String {
    String::from_utf8(as_csv(scene.widest_table()).unwrap()).unwrap()
}

pub(super) fn printable() -> impl Iterator<Item = (&'static str, Box<dyn ByHand>)> {
    let scenes = presets::all()
        .iter()
        .filter_map(|preset| Some((preset.name, preset.scene.content.by_hand().ok()?)));
    scenes.filter(|(_, scene)| check_printable(&**scene).is_ok())
}

#[test]
fn the_rules_name_each_result_that_the_key_has() {
    for (name, scene) in printable() {
        let table = &scene.working().table;
        let results = (0..table.rows.len()).filter_map(|row| table.cell(row, "result"));
        for result in results.filter(|result| !written(result).is_empty()) {
            let Cell::Outcome(outcome, node) = result else {
                panic!("{name}: {result:?} has no words")
            };
            let result = Cell::Outcome(*outcome, node.as_ref().map(|_| "X".into()));
            for language in Language::all() {
                let words = language.speak(|| written(&result));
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
            let mut variants = Variants::new(by_hand(name), 3, Recipe::Current);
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
        let mut session = LabSession::new(&crate::lab::Scene::titled("", scene.content()), false);
        for frame in 0..if scene.working().unit == "check" {
            1
        } else {
            1000
        } {
            session.head_for_moment(crate::replay::Moment { frame, step: 0 });
            while session.work() {}
            session.apply(Command::SeekStep(0));
            let mut trace: Trace = session.lab.trace();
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
        "only-diagonals",
    ] {
        let source = by_hand(name);
        let mut variants = Variants::new(by_hand(name), 3, Recipe::Current);
        let mut answers = BTreeSet::new();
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
                    && twists.is_superset(
                        &(&wanted.twists - &[Twist::CloseCall, Twist::OnANode].into())
                    )
                    && !twists.contains(&Twist::CloseCall),
                "{name}"
            );
            assert!(answers.insert(key_of(&*variant)), "{name}");
            // `mark` gets it from its file.
            let text = crate::lab::Scene::titled("", variant.content()).to_text();
            let read = crate::labs::read_toml("", &text, &crate::formats::no_files).unwrap();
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

pub(super) fn of_text(name: &str, text: &str) -> Box<dyn ByHand> {
    let scene = read_scene(name, text.as_bytes(), &crate::formats::no_files);
    scene.unwrap().content.by_hand().unwrap()
}

fn first_variants(
    source: Box<dyn ByHand>,
    seed: u64,
    recipe: Recipe,
    count: usize,
) -> Vec<Box<dyn ByHand>> {
    let mut variants = Variants::new(source, seed, recipe);
    std::iter::repeat_with(|| variants.work().unwrap())
        .flatten()
        .take(count)
        .collect()
}

#[test]
fn variants_of_a_small_graph_use_every_order_of_nodes_before_any_twice() {
    let graph = "from,to,cost\nS,A,2\nS,B,5\nA,B,1\nA,C,6\nB,C,2\nB,D,7\nC,D,1\nC,G,8\nD,G,3\n";
    let order = |scene: &dyn ByHand| -> String {
        scene
            .working()
            .table
            .rows
            .iter()
            .map(|row| written(&row[0]))
            .collect()
    };
    for seed in 0..3 {
        let variants = first_variants(of_text("a.csv", graph), seed, Recipe::Current, 6);
        let mut orders = BTreeSet::from_iter(variants.iter().map(|variant| order(&**variant)));
        orders.insert(order(&*of_text("a.csv", graph)));
        assert_eq!(orders.len(), 7, "{orders:?}");
    }
}

/// Sheets with these are in students' hands.
#[test]
fn each_recipe_goes_on_making_the_sheets_that_were_printed() {
    let labels = |name: &str, recipe: Recipe| {
        let variants = first_variants(by_hand(name), 5, recipe, 3);
        let label = |(number, variant): (usize, Box<dyn ByHand>)| {
            Version::of(Some(number), variant.working()).to_string()
        };
        (1..)
            .zip(variants)
            .map(label)
            .collect::<Vec<String>>()
            .join(" ")
    };
    let made = ["romania", "eight-sprites", "back-and-forth"]
        .map(|name| [Recipe::First, Recipe::Current].map(|recipe| labels(name, recipe)));
    assert_eq!(
        made,
        [
            ["1-BGVW 2-HJVJ 3-JCQT", "1-TWBF 2-BVQV 3-LXGN"],
            ["1-VLHW 2-KVLQ 3-PDBH"; 2],
            ["1-VKRP 2-TVCV 3-CTLX"; 2]
        ]
    );
}

#[test]
fn a_large_scene_is_refused_with_its_size() {
    let problem = check_printable(&*by_hand("crowd")).unwrap_err().to_string();
    assert!(problem.contains("too large to work by hand") && problem.contains("1,000 nodes"));
}
