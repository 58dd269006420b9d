//! Runs the real program, with no display.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn run_in(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sweepstar"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .output()
        .unwrap()
}

fn answer_in(folder: &Path, arguments: &str) -> Value {
    let output = run_in(folder, &format!("{arguments} --json"));
    assert!(output.status.success(), "{arguments}: {output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn answer(arguments: &str) -> Value {
    answer_in(Path::new("tests/samples"), arguments)
}

#[test]
fn scenes_of_each_format_version_give_the_same_answers() {
    for (arguments, expected) in [
        (
            "sweep version-1/sweep.toml",
            json!({ "checks": 10, "hits": [[0, 1], [1, 2]] }),
        ),
        (
            "sweep version-1/sweep.toml --narrow box",
            json!({ "hits": [[0, 1], [1, 2], [2, 3]] }),
        ),
        (
            "sweep version-1/game.toml",
            json!({ "sprites": 10, "hits": [] }),
        ),
        (
            "path version-1/search-graph.toml",
            json!({ "cost": 100.0, "path": [0, 1, 2] }),
        ),
        (
            "path version-1/search-grid.toml",
            json!({ "cost": 6.0, "found": true }),
        ),
        (
            "chase version-1/chase.toml",
            json!({ "seconds": 3.0, "forced_advances": 2 }),
        ),
        (
            "sweep version-1/pattern.toml",
            json!({ "sprites": 5, "checks": 10 }),
        ),
        (
            "chase version-1/chase-level.toml",
            json!({ "arrived": true, "monsters": 4 }),
        ),
        (
            "sweep version-1/saved-game.toml",
            json!({ "sprites": 4, "sort_comparisons": 3 }),
        ),
        (
            "sweep version-1/saved-pictures.toml",
            json!({ "hits": [[0, 1], [1, 2]] }),
        ),
        (
            "chase version-1/saved-chase.toml",
            json!({ "arrived": false, "reversals": 114 }),
        ),
        (
            "lessons version-1/lesson.toml",
            json!({ "title": "길 찾기", "summary": ["It opened."] }),
        ),
        (
            "sweep version-2/sweep.toml",
            json!({ "sprites": 3, "hits": [[0, 1]] }),
        ),
        (
            "path version-2/search.toml",
            json!({ "cost": 0.4, "order": ["S", "A", "B", "Z", "C", "G"] }),
        ),
        (
            "chase version-2/saved-chase.toml --resume",
            json!({ "from_frame": 30, "arrived": true, "expanded": 6 }),
        ),
    ] {
        let answer = answer(arguments);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(answer[key], *value, "{arguments}: {key}");
        }
    }
}

#[test]
fn every_listed_preset_runs_under_its_own_command() {
    let presets = answer("presets");
    let mut names = Vec::new();
    for preset in presets.as_array().unwrap() {
        let [command, name] = ["command", "name"].map(|key| preset[key].as_str().unwrap());
        assert!(answer(&format!("{command} {name}")).is_object());
        names.push(name);
    }
    for fixed in ["eight-sprites", "back-and-forth", "around-the-wall"] {
        assert!(names.contains(&fixed));
    }
}

#[test]
fn flags_override_the_scene() {
    assert_eq!(
        answer("sweep eight-sprites --algorithm ordered-pairs")["checks"],
        56
    );
    assert_eq!(answer("path around-the-wall --from 7,3")["cost"], 0.0);
    assert_eq!(answer("path walled-in")["cost"], Value::Null);
    assert_eq!(answer("chase back-and-forth")["seconds"], 60.0);
    assert_eq!(
        answer("chase back-and-forth --policy edge")["arrived"],
        true
    );
}

#[test]
fn a_scenario_reports_blocked_and_differing_queries_and_carries_on() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("a.map", "type octile\nheight 1\nwidth 3\nmap\n..@\n");
    write(
        "a.scen",
        "version 1\n0 a 3 1 2 0 0 0 2\n0 a 3 1 0 0 1 0 7\n0 a 3 1 0 0 1 0 1\n",
    );
    let answer = answer_in(folder.path(), "path a.map --scen a.scen");
    assert_eq!(answer["matched"], 1);
    assert_eq!(answer["results"][0]["found"], false);
    assert_eq!(answer["results"][1]["published"], 7.0);
}

#[test]
fn export_draws_the_step_and_size_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let export = |flags: &str| {
        answer_in(
            folder.path(),
            &format!("export eight-sprites --out a.png --size 640x360 {flags}"),
        );
        std::fs::read(folder.path().join("a.png")).unwrap()
    };
    let picture = export("--step 50");
    let reader = png::Decoder::new(std::io::Cursor::new(&picture))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (640, 360));
    assert_eq!(export("--step 50"), picture);
    for other in [
        "--step 51",
        "--step 50 --frame 9",
        "--step 50 --theme light",
        "--step 50 --view stage",
    ] {
        assert_ne!(export(other), picture, "{other}");
    }
}

#[test]
fn mistakes_get_a_message_and_an_exit_code() {
    for (arguments, code, words) in [
        // Elsewhere there is always a display, and this would open a window.
        #[cfg(target_os = "linux")]
        ("eight-sprites", 1, "there is no display"),
        ("sweep nowhere.toml", 1, "nowhere.toml: no such file"),
        ("sweep nine-sprites", 1, "no such file, preset or lesson"),
        ("sweep back-and-forth", 1, "is for `sweepstar chase`"),
        ("path around-the-wall --to 5,2", 1, "--to: `5,2` is a wall"),
        (
            "path around-the-wall --from -1,0",
            1,
            "`-1,0` is not a cell",
        ),
        (
            "export waypoints --out a.png --blank",
            2,
            "must end in .csv",
        ),
        (
            "export astar-by-hand --out a.png --slide 99",
            1,
            "no slide 99",
        ),
        ("link waypoints --site nowhere", 1, "https://"),
        ("chase back-and-forth --speed -4", 1, "--speed is -4"),
        (
            "export waypoints --out nowhere/a.png",
            1,
            "cannot write nowhere/a.png",
        ),
        (
            "export waypoints --out a.png --policy edge",
            2,
            "not those of `chase`",
        ),
        ("export waypoints --out a.png --size 0x9", 2, "0x9"),
    ] {
        let output = run_in(Path::new("tests/samples"), arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(words), "{arguments}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
    }
}

#[test]
fn lessons_links_and_saved_moments_of_each_format_version_open_where_they_were() {
    let slides = &answer("lessons version-1/lesson.toml")["slides"];
    assert_eq!(slides[0]["say"], "It costs 4, {exactly}.");
    assert_eq!(slides[1]["question"]["answer"], "B: No. Arrived: no.");

    let folder = tempfile::tempdir().unwrap();
    let opens_at = |source: &str| {
        let at = answer(&format!(
            "export {source} --size 64x64 --out {}",
            folder.path().join("a.png").display()
        ));
        [&at["frame"], &at["step"]].map(|number| number.as_u64().unwrap())
    };
    let links = include_str!("samples/version-1/links.txt").lines();
    assert_eq!(
        links.map(opens_at).collect::<Vec<_>>(),
        [[0, 47], [1, 10], [10, 0]]
    );
    assert_eq!(
        opens_at("version-1/aimed-lesson.toml --slide edge"),
        [180, 0]
    );
    assert_eq!(
        opens_at(include_str!("samples/version-2/links.txt")),
        [0, 11]
    );
    assert_eq!(
        answer("lessons version-2/lesson.toml")["slides"][0]["say"],
        "Fagaras is next."
    );
    assert_eq!(opens_at("version-1/saved-game.toml"), [200, 8]);
    assert_eq!(opens_at("version-1/saved-chase.toml"), [200, 0]);
}

#[test]
fn a_failed_export_leaves_the_old_file_whole_and_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), b"\x89PNG old").unwrap();
    let output = run_in(
        folder.path(),
        "export astar-by-hand --view stage --out a.png",
    );
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        std::fs::read(folder.path().join("a.png")).unwrap(),
        b"\x89PNG old"
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [
        "--help",
        "--version",
        "presets",
        "completions bash",
        "lessons astar-by-hand --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_sweepstar"));
        let output = command
            .args(arguments.split(' '))
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn the_sweep_reports_what_the_off_screen_skip_passes_over() {
    let report = answer("sweep off-screen");
    assert_eq!(
        (&report["skipped"], &report["missed_hits"]),
        (&json!([4, 5]), &json!([[2, 5]]))
    );
    assert_eq!(
        answer("sweep off-screen --algorithm all-pairs")["missed_hits"],
        json!([])
    );
}

#[test]
fn edges_that_are_left_out_and_a_route_through_a_wall_get_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let graph =
        "graph = { nodes = [[0, 0], [100, 0]], edges = [[0, 1, 900], [1, 0, 100], [1, 1]] }";
    let wall = "obstacles = [{ x = 50, y = 20, width = 9, height = 99 }]\ntarget.route = [{ at = 0, x = 0, y = 50 }, { at = 1, x = 99, y = 50 }]";
    for (command, keys, words) in [
        (
            "path",
            "kind = 'search'\nfrom = 0\nto = 1".to_owned(),
            "second edge between nodes 0 and 1; only the cheaper counts, at 100",
        ),
        (
            "path",
            "kind = 'search'\nfrom = 0\nto = 1".to_owned(),
            "graph.edges[2] joins node 1 to itself",
        ),
        (
            "chase",
            format!("kind = 'chase'\n{wall}"),
            "target.route passes through a wall",
        ),
    ] {
        std::fs::write(
            folder.path().join("a.toml"),
            format!("version = 1\n{graph}\n{keys}"),
        )
        .unwrap();
        let output = run_in(folder.path(), &format!("{command} a.toml"));
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}

#[test]
fn an_export_replaces_only_a_plain_file_that_it_was_not_made_from() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    std::fs::write(at("maze.csv"), "0,0\n0,0").unwrap();
    for name in ["corner.png", "sweep.toml"] {
        std::fs::copy(Path::new("tests/samples/version-1").join(name), at(name)).unwrap();
    }
    std::fs::create_dir(at("folder.csv")).unwrap();
    std::fs::write(at("locked.csv"), "").unwrap();
    let mut permissions = std::fs::metadata(at("locked.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(at("locked.csv"), permissions).unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("nowhere", at("link.csv")).unwrap();
        assert!(
            Command::new("mkfifo")
                .arg(at("pipe.csv"))
                .status()
                .unwrap()
                .success()
        );
    }
    for (arguments, words) in [
        ("maze.csv --out ./maze.csv", "made from that file"),
        ("sweep.toml --out corner.png", "made from that file"),
        ("maze --out folder.csv", "is a folder"),
        ("maze --out locked.csv", "is read-only"),
        #[cfg(unix)]
        ("maze --out link.csv", "a file that does not exist"),
        #[cfg(unix)]
        ("maze --out pipe.csv", "not a plain file"),
    ] {
        let output = run_in(folder.path(), &format!("export {arguments}"));
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
    assert_eq!(std::fs::read(at("maze.csv")).unwrap(), b"0,0\n0,0");
}

#[test]
fn a_saved_chase_is_played_from_the_start_with_a_warning_unless_it_is_resumed() {
    let from_the_start = answer("chase version-1/saved-chase.toml");
    assert!(
        from_the_start["warnings"][0]
            .as_str()
            .unwrap()
            .contains("--resume")
    );
    let resumed = answer("chase version-1/saved-chase.toml --resume --policy edge");
    assert_eq!(
        (&resumed["from_frame"], &resumed["warnings"]),
        (&json!(200), &json!([]))
    );
    let whole = answer("chase version-1/saved-chase.toml --policy edge");
    let rest = whole["seconds"].as_f64().unwrap() - 200.0 / 60.0;
    assert!(
        (resumed["seconds"].as_f64().unwrap() - rest.max(0.0)).abs() < 1e-9,
        "{resumed} {whole}"
    );
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, keys) in [
        (
            "path a.toml",
            r#"kind = 'search'
algorithm = "\u001b[31m""#,
        ),
        (
            "path a.toml",
            r#"kind = 'search'
"\u001b]0;x\u0007" = 1"#,
        ),
        (
            "lessons a.toml --json",
            r#"kind = 'lesson'
slides = [{ scene = 'maze', say = "\u009b31m" }]"#,
        ),
    ] {
        std::fs::write(folder.path().join("a.toml"), format!("version = 1\n{keys}")).unwrap();
        let output = run_in(folder.path(), arguments);
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            printed.contains("\\u00") && !printed.trim_end().contains(char::is_control),
            "{printed:?}"
        );
    }
}

#[test]
fn a_gif_of_frames_lasts_as_long_as_they_do() {
    let folder = tempfile::tempdir().unwrap();
    for every in [1, 2, 4] {
        answer_in(
            folder.path(),
            &format!(
                "export back-and-forth --frames 0..59 --every {every} --size 64x64 --view stage --out a.gif"
            ),
        );
        let decoder =
            gif::Decoder::new(std::fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
        let delays: Vec<u16> = decoder
            .into_iter()
            .map(|frame| frame.unwrap().delay)
            .collect();
        assert!(
            delays.iter().all(|&delay| delay >= 2) && delays.iter().sum::<u16>().abs_diff(100) <= 2,
            "{delays:?}"
        );
    }
}

/// A change here means that saved games play on differently.
#[test]
fn each_simulation_reaches_its_pinned_state() {
    for (moment, hash) in [
        ("meteor-game --frame 900", "bcc2eea2"),
        ("last-frames-order --frame 300", "a9ede823"),
        ("patrol --frame 600", "5d948f9d"),
        ("crowd --frame 100", "7e402343"),
        ("facing-bug --frame 200", "bd0cf2a7"),
        ("around-the-wall", "a582e7b9"),
    ] {
        assert_eq!(
            answer(&format!("link {moment} --site http://a"))["state_hash"],
            hash,
            "{moment}"
        );
    }
}

#[test]
fn a_saved_frame_of_fast_sprites_keeps_its_moves_and_its_fat_boxes() {
    let swept = answer("sweep version-1/saved-fast.toml");
    assert_eq!(
        (&swept["hits"], &swept["look_ups"]),
        (&json!([[0, 1]]), &json!(1))
    );
    let plain = answer("sweep version-1/saved-fast.toml --tunnelling none");
    assert_eq!(
        (&plain["hits"], &plain["missed_contacts"]),
        (&json!([]), &json!([[0, 1]]))
    );
}

#[test]
fn link_makes_a_figure_and_the_html_that_embeds_it() {
    let link = |flags: &str| format!("link back-and-forth --site https://example.org/ {flags}");
    let made = answer(&link(
        "--figure stage,plot --sliders period,speed --theme light",
    ));
    let (address, html) = (
        made["link"].as_str().unwrap(),
        made["embed"].as_str().unwrap(),
    );
    assert!(address.contains("&figure=stage,plot&sliders=period,speed&theme=light&"));
    assert!(html.starts_with(&format!(
        "<iframe src=\"{}\" title=\"",
        address.replace('&', "&amp;")
    )));
    assert!(html.contains("loading=\"lazy\"") && html.contains("width:100%"));

    let usual = answer(&link("--figure"));
    assert!(
        usual["link"]
            .as_str()
            .unwrap()
            .contains("&figure=stage,sentence,steps&")
    );
    assert!(answer(&link("--theme dark")).get("embed").is_none());
    for flags in [
        "--figure --sliders weight",
        "--figure stag",
        "--sliders speed",
    ] {
        assert_eq!(
            run_in(Path::new("."), &link(flags)).status.code(),
            Some(2),
            "{flags}"
        );
    }
}
