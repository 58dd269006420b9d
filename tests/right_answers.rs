//! Answers of the real program that depend on a default, a version or how a file is read.

mod folder;

use folder::Folder;
use serde_json::json;

const FLOOR: &str = "kind = 'sweep'\nsprites = [
    { x = 100, y = 250, width = 30, height = 30, vy = 180, mass = 1 },
    { x = 50, y = 380, width = 700, height = 30, mass = 1e12 }]";

#[test]
fn a_box_bounces_off_a_floor_and_the_report_says_where_it_is() {
    let folder = Folder::new();
    folder.write("floor.toml", format!("version = 2\n{FLOOR}"));
    let after = folder.json("sweep floor.toml --seconds 1");
    let near =
        |value: &serde_json::Value, wanted: f64| (value.as_f64().unwrap() - wanted).abs() < 1e-6;
    // It hits in frame 34, at y = 352, and rises 3 px in each of the other 26.
    assert!(
        near(&after["positions"][0][1], 274.0) && near(&after["velocities"][0][1], -180.0),
        "{after}"
    );
    assert!(
        near(&after["velocities"][0][0], 0.0) && near(&after["momentum"][1], 180.0),
        "{after}"
    );
    assert_eq!(after["longest_contact"], 1);
    assert!(folder.json("sweep floor.toml").get("positions").is_none());
    assert_eq!(
        folder.json("export floor.toml --seconds 0.5 --out a.csv")["frame"],
        30
    );
}

#[test]
fn a_sweep_of_a_later_frame_counts_what_the_window_does() {
    let folder = Folder::new();
    let link = folder.json("link meteor-game --frame 120 --site http://a")["link"].clone();
    let [played, saved] = ["meteor-game --seconds 2", link.as_str().unwrap()]
        .map(|source| folder.json(&format!("sweep {source}")));
    for key in ["checks", "narrow_tests", "sort_comparisons", "hits"] {
        assert_eq!(played[key], saved[key], "{key}");
    }
}

#[test]
fn version_2_changes_two_defaults_and_version_1_keeps_its_own() {
    let boxes = "kind = 'sweep'\nsprites = [
        { x = -30, y = 0, width = 20, height = 9 }, { x = -15, y = 0, width = 40, height = 9 }]";
    let graph = "kind = 'search'\nfrom = 'S'\nto = 'G'\ngraph.directed = true
        graph.edges = [['S', 'A'], ['S', 'B'], ['A', 'Z'], ['B', 'C'], ['C', 'G']]";
    let folder = Folder::new();
    for (version, hits, order) in [(1, json!([]), "SABCZG"), (2, json!([[0, 1]]), "SABZCG")] {
        folder.write("a.toml", format!("version = {version}\n{boxes}"));
        folder.write("b.toml", format!("version = {version}\n{graph}"));
        let lesson = format!(
            "version = {version}\nkind = 'lesson'\n[[slides]]\nscene = 'a'\nsay = '{{hits}}'\n[scenes.a]\n{boxes}"
        );
        folder.write("c.toml", lesson);
        // A link is saved in today's version.
        let link = |name: &str| {
            folder.json(&format!("link {name} --site http://a"))["link"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        for (a, b, c) in [
            ("a.toml", "b.toml", "c.toml"),
            (&link("a.toml"), &link("b.toml"), &link("c.toml")),
        ] {
            assert_eq!(
                folder.json(&format!("sweep {a}"))["hits"],
                hits,
                "{version}"
            );
            let expanded = folder.json(&format!("path {b} --algorithm bfs"))["order"].clone();
            assert_eq!(expanded, json!(Vec::from_iter(order.chars())), "{version}");
            let say = &folder.json(&format!("lessons {c}"))["slides"][0]["say"];
            assert_eq!(
                *say,
                hits.as_array().unwrap().len().to_string(),
                "{version}"
            );
        }
    }
}

#[test]
fn a_chase_on_a_map_walks_the_cheapest_path() {
    let folder = Folder::new();
    for maze in [
        "S.9.G\n..9..\n..9..\n.....",
        "S29..\n.59.3\n4.7.G",
        "S~~.\n.~~G\n....",
    ] {
        folder.write("a.txt", maze);
        let path = folder.json("path a.txt")["path"].clone();
        let cells: Vec<[f64; 2]> = serde_json::from_value(path).unwrap();
        let legs = cells
            .array_windows()
            .map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1]));
        // It stops 16 px short, within a frame's walk.
        let wanted = 60.0 * legs.sum::<f64>() - 16.0;
        let link = folder.json("link a.txt --chase --site http://a")["link"].clone();
        for (source, policy) in [
            ("a.txt", "edge"),
            ("a.txt", "flow"),
            (link.as_str().unwrap(), "edge"),
        ] {
            let chase = folder.json(&format!("chase {source} --policy {policy} --period 100"));
            let walked = chase["walked"].as_f64().unwrap();
            assert!(
                (walked - wanted).abs() < 2.0,
                "{maze}, {policy}: {walked}, not {wanted}"
            );
        }
    }
}

#[test]
fn smoothing_takes_no_short_cut_through_mud() {
    let folder = Folder::new();
    folder.write("a.txt", "S999G\n.....");
    let walked = folder.json("chase a.txt --moves 4 --policy smoothed")["walked"].clone();
    assert!(walked.as_f64().unwrap() > 270.0, "{walked}");
}

#[test]
fn a_chase_refuses_an_edge_that_runs_one_way_unless_it_was_saved_in_version_1() {
    let folder = Folder::new();
    folder.write("a.txt", "S -> A 1\nG -> A 1");
    let scene = "kind = 'chase'\ntarget.route = [{ at = 0, x = 99, y = 0 }]
        graph = { nodes = [[0, 0], [99, 0]], edges = [[1, 0]], directed = true }";
    folder.write("old.toml", format!("version = 1\n{scene}"));
    folder.write("new.toml", format!("version = 2\n{scene}"));
    for source in ["a.txt", "new.toml"] {
        let (code, _, errors) = folder.run(&format!("chase {source}"));
        assert!(code == 1 && errors.contains("runs one way"), "{errors}");
    }
    assert_eq!(folder.json("chase old.toml")["arrived"], true);
}

#[test]
fn the_state_hash_covers_every_monster() {
    let folder = Folder::new();
    let hash = |text: &str| {
        folder.write("a.toml", text);
        folder.json("link a.toml --site http://a")["state_hash"].clone()
    };
    let saved = include_str!("samples/version-2/saved-chase.toml");
    for policy in ["flow", "smoothed"] {
        let (before, after) = saved.split_once(&format!("policy = \"{policy}\"")).unwrap();
        let changed = format!(
            "{before}policy = \"{policy}\"{}",
            after.replacen("goals_picked = 0", "goals_picked = 5", 1)
        );
        assert_ne!(hash(&changed), hash(saved), "{policy}");
    }
}

#[test]
fn no_flag_is_ignored() {
    let folder = Folder::new();
    folder.write("answers.csv", "node\nArad");
    for (words, flag) in [
        ("export maze --out a.png --every 2", "--every"),
        ("export maze --out a.svg --delay 50", "--delay"),
        ("export maze --out a.gif --paper a4", "--paper"),
        ("export maze --out a.csv --theme light", "--theme"),
        ("export maze --out a.png --seconds 2", "--seconds"),
        (
            "export patrol --out a.png --seconds 2 --frame 5",
            "--seconds",
        ),
        ("export astar-by-hand --out a.pdf --slide 2", "--slide"),
        ("worksheet romania --out a.pdf --present", "--present"),
        ("mark romania answers.csv --by-hand", "--by-hand"),
    ] {
        let (code, _, errors) = folder.run(words);
        assert!(code == 2 && errors.contains(flag), "{words}: {errors}");
    }
    // A script may give the same flags to each algorithm in turn.
    for (words, flag) in [
        ("path maze --algorithm dijkstra --weight 2", "--weight"),
        ("path maze --algorithm dfs --ties index", "--ties"),
        ("sweep column --algorithm grid --axis y", "--axis"),
        ("worksheet romania --out a.pdf --seed 3", "--seed"),
    ] {
        assert!(
            folder.json(words)["warnings"][0]
                .as_str()
                .unwrap()
                .contains(flag),
            "{words}"
        );
    }
    assert_eq!(folder.text("answers.csv"), "node\nArad");
}

#[test]
fn a_chase_begins_with_the_target_where_it_was_placed_whatever_frame_was_saved() {
    let folder = Folder::new();
    let saved = include_str!("samples/version-2/saved-chase.toml");
    let placed = saved.replace("[target]\n", "[target]\nplaced = [30, 150]\n");
    folder.write("route.toml", saved);
    folder.write("saved.toml", &placed);
    folder.write("fresh.toml", placed.split("[state]").next().unwrap());
    let [route, saved, fresh] = ["route", "saved", "fresh"]
        .map(|name| folder.json(&format!("chase {name}.toml"))["seconds"].clone());
    assert!(saved == fresh && saved != route, "{route} {saved} {fresh}");
}

#[test]
fn a_step_with_no_such_name_is_refused_with_its_line() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        "version = 2\nkind = 'sweep'\n[game]\n[view]\nstep = 'prun 2'",
    );
    let (_, _, refusal) = folder.run("sweep a.toml");
    assert!(
        refusal.contains("line 5: `prun 2` is not a step"),
        "{refusal}"
    );
}

#[test]
fn h_comes_from_a_second_file_and_an_infinite_one_sorts_last() {
    let folder = Folder::new();
    folder.write("edges.txt", "S A 1\nS Z 1\nA G 1\nZ G 1\nZ H 5\nEND");
    folder.write("h.txt", "S 2\nA inf\nZ 900\nG 0\nH 0");
    let without = folder.json("path edges.txt --algorithm greedy");
    assert!(without["warnings"].to_string().contains("--h"));
    let command = "path edges.txt --algorithm greedy --h h.txt --from S";
    assert_eq!(
        folder.json(&format!("{command} --to G"))["route"],
        json!(["S", "Z", "G"])
    );
    let of_two = folder.json(&format!("{command} --to H --to G"));
    assert_eq!(of_two["route"], json!(["S", "Z", "G"]));
}

#[test]
fn a_chase_takes_its_level_from_a_map_file() {
    let folder = Folder::new();
    folder.write("maze.txt", "#######\n#S.#..#\n#..#.G#\n#.....#\n#######");
    folder.write(
        "chase.toml",
        "version = 2\nkind = 'chase'\nmap = 'maze.txt'",
    );
    let [of_the_scene, of_the_map] = ["chase.toml", "maze.txt"]
        .map(|source| folder.json(&format!("chase {source} --policy edge")));
    assert_eq!(of_the_scene["arrived"], true);
    assert_eq!(of_the_scene["seconds"], of_the_map["seconds"]);
    assert!(of_the_scene["seconds"].is_number());

    folder.write("maze.txt", "QQQQQQQ\nQS.Q..Q\nQ..Q.GQ\nQ.....Q\nQQQQQQQ");
    folder.write(
        "chase.toml",
        "version = 2\nkind = 'chase'\nmap = 'maze.txt'\nwalls = 'Q'",
    );
    assert_eq!(
        folder.json("chase chase.toml --policy edge")["seconds"],
        of_the_map["seconds"]
    );
}

#[test]
fn a_loop_that_costs_nothing_or_hides_an_infinite_h_is_endless() {
    let folder = Folder::new();
    let is_endless = |edges: &str, flags: &str| {
        folder.write("edges.txt", edges);
        folder.json(&format!(
            "path edges.txt --directed --revisits always {flags}"
        ))["endless"]
            == true
    };
    assert!(is_endless("S A 0\nA S 0\nS G 1", "--algorithm dijkstra"));
    assert!(!is_endless("S A 1\nA S 0\nS G 9", "--algorithm dijkstra"));
    folder.write("h.txt", "S 1\nA 1\nB inf\nG 0");
    assert!(is_endless("S A 1\nA S 1\nS B 1\nB G 1", "--h h.txt"));
}
