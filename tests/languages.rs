//! `--language`, which changes words and nothing that a program reads.

mod folder;

use folder::Folder;
use serde_json::Value;

fn has_korean(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// Its keys and numbers, with every string emptied.
fn without_words(value: Value) -> Value {
    match value {
        Value::String(_) => "".into(),
        Value::Array(items) => items.into_iter().map(without_words).collect(),
        Value::Object(keys) => (keys.into_iter())
            .map(|(key, value)| (key, without_words(value)))
            .collect(),
        other => other,
    }
}

#[test]
fn each_command_speaks_korean_and_keeps_its_json() {
    let folder = Folder::new();
    for command in [
        "presets",
        "lessons five-searches",
        "sweep eight-sprites",
        "path romania",
        "chase back-and-forth",
        "export romania --view trace --out a.csv",
        "mark romania a.csv",
        "worksheet eight-sprites --out a.pdf",
    ] {
        let in_korean = format!("{command} --language ko");
        assert!(has_korean(&folder.run(&in_korean).1), "{command}");
        let [english, korean] = [command, &in_korean].map(|words| folder.json(words));
        assert!(!has_korean(&english.to_string()), "{command}");
        assert_eq!(without_words(english), without_words(korean), "{command}");
    }
    for command in [
        "--help",
        "starter sweep",
        "path nowhere.txt",
        "sweep --nonsense",
    ] {
        let (_, out, errors) = folder.run(&format!("{command} --language ko"));
        assert!(has_korean(&(out + &errors)), "{command}");
    }
}

#[test]
fn tables_and_saved_scenes_are_the_same_in_korean() {
    let folder = Folder::new();
    for command in [
        "export eight-sprites --view trace --out a.csv",
        "export back-and-forth --frame 90 --view plot --out a.csv",
        "export around-the-wall --step 30 --view plot --out a.csv",
    ] {
        let [english, korean] = ["en", "ko"].map(|tag| {
            folder.json(&format!("{command} --language {tag}"));
            folder.read("a.csv")
        });
        assert_eq!(english, korean, "{command}");
    }
    let link = "link eight-sprites --site https://example.org/";
    let [plain, korean] = [link, &format!("{link} --language ko")].map(|words| folder.run(words).1);
    assert_eq!(korean, plain.replace("#v=1", "#v=1&lang=ko"));
    let again = format!("link {} --site https://example.org/", korean.trim());
    assert!(folder.run(&again).1.contains("&lang=ko&"));
}

#[test]
fn everyday_mistakes_are_named_in_korean() {
    let folder = Folder::new();
    let error = |words: &str| folder.run(&format!("{words} --language ko")).2;
    assert!(error("help nope").contains("`nope`"));
    #[cfg(unix)]
    assert!(error("sweep .").contains("폴더"));
}

#[test]
fn a_class_is_marked_with_korean_reasons_under_english_headings() {
    let folder = Folder::new();
    folder.write("a.csv", "node\nZerind\n");
    let [english, korean] = ["en", "ko"].map(|tag| {
        folder.json(&format!(
            "mark romania a.csv a.csv --out b.csv --language {tag}"
        ));
        folder.text("b.csv")
    });
    // The mark tells a spreadsheet that it is UTF-8.
    assert_eq!(
        english.lines().next(),
        korean.strip_prefix('\u{feff}').unwrap().lines().next()
    );
    assert!(has_korean(&korean) && !has_korean(&english));
}
