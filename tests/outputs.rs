//! No command replaces an input, another output or a file of another kind, or leaves a stale result.

mod folder;

use folder::Folder;

const ANSWERS: &str = "node,g,h,f,parent\nArad,0,366,366,\n";

#[test]
fn a_file_that_is_in_the_way_is_left_as_it_was() {
    let folder = Folder::new();
    let files = [
        ("ann.csv", ANSWERS),
        ("bob.csv", ANSWERS),
        ("roads.csv", "from,to,cost\nS,G,1\n"),
        ("y.py", "print('mine')\n"),
        ("x.py", "def find_pairs(boxes):\n    return []\n"),
        (
            "level.toml",
            "version = 2\nkind = \"search\"\ngrid = \"S.G\"\n",
        ),
        ("filled.csv", "expansion,node,g\n1,Arad,0\n"),
        ("grades.csv", "step,name,grade\n"),
        ("notes.pdf", "my notes"),
        ("notes.png", "my notes"),
    ];
    files
        .iter()
        .for_each(|(name, text)| folder.write(name, text));
    for (words, cause) in [
        ("mark romania --out ann.csv bob.csv", "not a table of marks"),
        (
            "mark romania ann.csv bob.csv --out ./bob.csv",
            "not a table of marks",
        ),
        ("mark romania ann.csv --out new.pdf", "must end in .csv"),
        ("export romania --out ann.csv", "not an exported table"),
        ("export romania --out roads.csv", "not an exported table"),
        (
            "export romania --blank --out filled.csv",
            "not a blank table",
        ),
        ("export romania --out grades.csv", "not an exported table"),
        ("export romania --out notes.png", "not a PNG file"),
        ("export astar-by-hand --out notes.pdf", "not a PDF file"),
        ("check sweep x.py --out y.py", "not a failing scene"),
        ("check sweep x.py --out level.toml", "not a failing scene"),
        (
            "check sweep --out y.py -- python3 y.py",
            "made from that file",
        ),
        (
            "worksheet romania --out s.pdf --key notes.pdf",
            "not a PDF file",
        ),
        (
            "worksheet romania --out s.pdf --key d/../s.pdf --scenes d",
            "the same file",
        ),
        ("worksheet romania --out s.pdf --key S.pdf", "the same file"),
    ] {
        let (code, _, errors) = folder.run(words);
        assert!(
            matches!(code, 1 | 2) && errors.contains(cause),
            "{words}: {errors}"
        );
    }
    files
        .iter()
        .for_each(|(name, text)| assert_eq!(folder.text(name), *text));
    assert!(!folder.0.path().join("s.pdf").exists());
}

#[test]
fn a_command_replaces_its_own_earlier_result() {
    let folder = Folder::new();
    folder.write("ann.csv", ANSWERS);
    for words in [
        "mark romania ann.csv --out marks.csv",
        "mark romania ann.csv marks.csv --out marks.csv",
        "export romania --blank --out blank.csv",
        "export eight-sprites --blank --out blank.csv",
        "export maze --size 64x64 --out a.png",
        "export maze --size 64x64 --out a.svg",
        "export maze --size 64x64 --steps 1..2 --out a.gif",
        "export maze --out a.csv",
        "export eight-sprites --out a.csv",
        "export remedies --frames 0..1 --out a.csv",
        "worksheet romania --out s.pdf --key k.pdf --scenes d",
    ] {
        assert_eq!(folder.json(words), folder.json(words));
    }
}

#[test]
fn the_table_of_every_tab_can_be_exported_again() {
    let folder = Folder::new();
    for (keys, tabs) in [
        (
            "kind = 'sweep'\ngame = { meteors = 3, speed = 4000 }\nview.growth.sprites = 100",
            "time sort pairs table growth margin tunnelling",
        ),
        (
            "kind = 'search'\ngraph.edges = [['S', 'G']]",
            "open progress table weight frontier",
        ),
        (
            "kind = 'search'\nalgorithm = 'dfs'\ngraph.edges = [['S', 'G']]",
            "open",
        ),
        (
            "kind = 'chase'\nlattice = { columns = 2, rows = 1, spacing = 50 }\ntarget.route = [{ at = 0, x = 50, y = 0 }]",
            "distance expanded bug-map remedies budget trade-off break-even",
        ),
    ] {
        for tab in tabs.split(' ') {
            folder.write("a.toml", format!("version = 2\n{keys}\nview.tab = '{tab}'"));
            assert_eq!(
                folder.json("export a.toml --view plot --out a.csv")["out"],
                "a.csv"
            );
        }
    }
    assert_eq!(folder.run("export maze --out a.csv").0, 0);
}

#[test]
fn nothing_stale_is_left_from_an_earlier_run() {
    let folder = Folder::new();
    folder.json("worksheet romania --variants 4 --out s.pdf --scenes d");
    let own = "version = 2\nkind = \"search\"\ngrid = \"S.G\"\n";
    folder.write("d/version-09.toml", own);
    assert_eq!(
        folder
            .run("worksheet d/version-02.toml --out s.pdf --scenes d")
            .0,
        2
    );
    folder.json("worksheet romania --variants 2 --seed 1 --out s.pdf --scenes d");
    let exists = |number: u32| {
        folder
            .0
            .path()
            .join(format!("d/version-0{number}.toml"))
            .exists()
    };
    assert_eq!(
        [1, 2, 3, 4, 9].map(exists),
        [true, true, false, false, true]
    );

    folder.write("ann.csv", ANSWERS);
    folder.json("mark romania ann.csv --out marks.csv");
    folder.write("ann.csv", "no table");
    assert_eq!(folder.run("mark romania ann.csv --out marks.csv").0, 1);
    assert!(folder.text("marks.csv").contains("not marked"));
}
