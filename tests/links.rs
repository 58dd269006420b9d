//! `sweepstar link`, and the flags that it shares with the window.

#[expect(dead_code, reason = "these tests read no files")]
mod folder;

use folder::Folder;
use serde_json::json;

const SITE: &str = "--site https://example.org/";

fn with_files() -> Folder {
    let folder = Folder::new();
    folder.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
    folder.write("a.scen", "version 1\n0 a.map 3 2 1 0 2 0 1\n");
    folder.write("mine.py", "def find_pairs(boxes):\n    return []\n");
    folder.write(
        "by-hand.toml",
        "version = 1\nkind = 'search'\ngrid = '''S...\n.#.G'''\nview.by_hand = true",
    );
    folder.write(
        "week.toml",
        "version = 1\nkind = 'lesson'\ntitle = 'Week 4'\n\
         [[slides]]\nshow = []\nsay = 'open = {S, A}'\nnotes = 'For me'\n\
         [[slides]]\nscene = 'eight-sprites'\nat = 'take'\nask = 'prune'",
    );
    folder
}

fn link(folder: &Folder, words: &str) -> String {
    let answer = folder.json(&format!("link {words} {SITE}"));
    answer["link"].as_str().unwrap().into()
}

#[test]
fn present_goes_into_the_link_and_comes_out_of_it() {
    let folder = Folder::new();
    let presented = link(&folder, "astar-by-hand --slide task --present");
    assert_eq!(
        presented,
        "https://example.org/#v=1&present=1&slide=task&open=astar-by-hand"
    );
    assert_eq!(link(&folder, &presented), presented);
}

#[test]
fn it_says_what_the_link_holds_and_prints_the_link_alone() {
    let folder = with_files();
    let words = format!("link week.toml --slide 2 {SITE}");
    let (answer, (_, out, errors)) = (folder.json(&words), folder.run(&words));
    let holds = [
        "The whole lesson “Week 4”: 2 slides",
        "1 question, with its answer",
        "The place to open: slide 2",
    ];
    assert_eq!(answer["holds"], json!(holds));
    assert!(holds.iter().all(|part| errors.contains(part)), "{errors}");
    assert_eq!(answer["link"], out.trim());
    let slide = &folder.json(&format!("lessons {}", out.trim()))["slides"][0];
    assert_eq!(
        (&slide["say"], &slide["notes"]),
        (&json!("open = {S, A}"), &json!(""))
    );
}

#[test]
fn each_flag_changes_the_link() {
    let folder = with_files();
    for (source, flags) in [
        ("eight-sprites", "--present"),
        ("eight-sprites", "--frame 3"),
        ("eight-sprites", "--step last"),
        ("eight-sprites", "--by-hand"),
        ("eight-sprites", "--algorithm grid"),
        ("eight-sprites", "--language ko"),
        ("back-and-forth", "--seconds 2"),
        ("around-the-wall", "--chase"),
        ("a.map", "--scen a.scen"),
        ("week.toml", "--frame 1"),
        ("week.toml", "--step 2"),
        ("week.toml --slide 2", "--reveal"),
        ("week.toml --slide 2", "--step 2"),
        ("week.toml --slide 2", "--frame 2"),
    ] {
        let with_flags = link(&folder, &format!("{source} {flags}"));
        assert_ne!(with_flags, link(&folder, source), "{source} {flags}");
    }
}

#[test]
fn a_flag_that_could_have_no_effect_is_refused_by_link_and_by_the_window() {
    let folder = with_files();
    for (words, flag) in [
        ("week.toml --reveal", "--reveal"),
        ("week.toml --slide 1 --reveal", "--reveal"),
        ("week.toml --slide 1 --step 2", "--step"),
        ("week.toml --slide 0 --frame 2", "--frame"),
        ("mine.py --step 2", "--step"),
        ("mine.py --frame 2", "--frame"),
        ("back-and-forth --frame 2 --seconds 1", "--seconds"),
        ("back-and-forth --by-hand --seconds 1", "--seconds"),
        ("around-the-wall --chase --weight 2", "--weight"),
        ("around-the-wall --chase --heuristic zero", "--heuristic"),
        ("around-the-wall --chase --reopen", "--reopen"),
        ("a.map --scen a.scen --from 0,0", "--from"),
        ("a.map --scen a.scen --by-hand", "--scen"),
    ] {
        for words in [format!("link {words} {SITE}"), words.into()] {
            let (code, _, errors) = folder.run(&words);
            assert!(code == 2 && errors.contains(flag), "{words}: {errors}");
        }
    }
    let (code, _, errors) = folder.run(&format!("link by-hand.toml --step 2 {SITE}"));
    assert!(code == 2 && errors.contains("--step"), "{errors}");
}
