//! Mazes, in each notation.

use super::*;

#[test]
fn the_common_notations_need_no_flag() {
    for text in [
        "####\n#S.#\n#.G#",
        "%%%%\n%P %\n% .%\n",
        "####   \n#A # \n# B#\n\n",
        "# # # #\n# S . #\n# . G #",
        "#,#,#,#\n#,S,.,#\n#,.,G,#",
        "3 4\n####\n#S.#\n#.G#",
        "4 3\n1 1 1 1\n1 S 0 1\n1 0 G 1",
        "1,1,1,1\n1,S,0,1\n1,0,G,1",
        "Week 2;;;\n1;1;1;1\n1;S;;1\n1;;G;1",
        "1111\n1S01\n10G1",
        "[[1, 1, 1, 1],\n [1, 'S', 0, 1],\n [1, 0, \"G\", 1]]",
        "maze = [\n  \"####\",\n  \"#S #\",\n  \"# G#\",\n]",
        "+--+\n|S |\n| G|",
    ] {
        assert_eq!(
            maze(text, &MapOptions::default()),
            "####/#S.#/#.G#/",
            "{text:?}"
        );
    }
}

#[test]
fn other_mazes_are_read_as_written() {
    let floor = MapOptions {
        floor: Some("-1".into()),
        ..MapOptions::default()
    };
    for (text, options, wanted) in [
        ("S,1,1\n1,1,1\n1,1,G", MapOptions::default(), "S../.../..G/"),
        ("S#\n #\n\n #G", MapOptions::default(), "S#./.#./.../.#G/"),
        (
            "S #\r\r\n# #\r\r\n# G",
            MapOptions::default(),
            "S.#/#.#/#.G/",
        ),
        ("S##\n\n##G", MapOptions::default(), "S##/.../##G/"),
        (
            "####\n\n#S #\n\n# G#\n\n####",
            MapOptions::default(),
            "####/#S.#/#.G#/####/",
        ),
        (
            "BBBB\nBS.B\nB.GB",
            MapOptions::for_the_window(),
            "####/#S.#/#.G#/",
        ),
        ("BBBB\nBS.B\nB.GB", walls("B"), "####/#S.#/#.G#/"),
        ("S,1,G\n0,1,0", MapOptions::default(), "S#G/.#./"),
        ("  ##\nA  B\n###", MapOptions::default(), "..##/S..G/###./"),
        (
            "1,20,3,1\n255,1,1,1",
            MapOptions::default(),
            ".(20)(3)./(255).../",
        ),
        ("[[0 1 0]\n [0 0 1]]", MapOptions::default(), ".#./..#/"),
        (
            "S,1,\n,,\n1,1,\nG,1,",
            MapOptions::default(),
            "S#./.../##./G#./",
        ),
        (
            "S,,#,\n#,,#,\n,,,G",
            MapOptions::default(),
            "S.#./#.#./...G/",
        ),
        (
            "[['S',' ',' '],['#','#',' '],['G',' ',' ']]",
            MapOptions::default(),
            "S../##./G../",
        ),
        (
            "[\"S  \", \"## \", \"G  \"]",
            MapOptions::default(),
            "S../##./G../",
        ),
        (
            "S # \n    \n### \nG   ",
            MapOptions::default(),
            "S.#./..../###./G.../",
        ),
        ("S,,,x\nx,x,,x\nG,,,", walls("x"), "S..#/##.#/G.../"),
        ("0;1\n1;1.0", walls("0"), "#./../"),
        ("X,X,X\nX,5,X", walls("X"), "###/#(5)#/"),
        ("XS_\n@_G", walls("X,@"), "#S./#.G/"),
        ("7,-1\n-1,12", floor, "#./.#/"),
        (
            "P2\n# a robot\n3 1\n15\n0 15 12\n",
            MapOptions::default(),
            "#../",
        ),
        (
            "P2 3 1 255 0 254 205\n",
            MapOptions {
                threshold: Some(250),
                ..MapOptions::default()
            },
            "#.#/",
        ),
        ("P2 3 1 255 0 254 205\n", walls("light"), ".##/"),
        (
            "XXX\nXo_\nXXX",
            MapOptions::for_the_window(),
            "###/#../###/",
        ),
    ] {
        assert_eq!(maze(text, &options), wanted, "{text:?}");
    }
}

#[test]
fn the_summary_gives_the_size_the_walls_and_the_ends() {
    let (scene, _) = read("%%%%\n%P.%\n% 5%", &MapOptions::default()).unwrap();
    assert_eq!(
        scene.summary().unwrap(),
        "A text maze, 4 wide and 3 high. Wall is `%`. Floor that costs more is `5`. The start is (1, 1), and the goal (2, 1)."
    );
}
