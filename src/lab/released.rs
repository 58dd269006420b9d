//! The English from the screen that released files hold in place of lasting names. People have
//! such files, so these lists never change.

/// For a slide's `point`.
pub(crate) const COUNTERS: &[(&str, &str)] = &[
    ("compares", "comparisons"),
    ("mask tests", "tests"),
    ("box tests", "tests"),
    ("brute force", "brute-force"),
    ("path cost", "cost"),
    ("times forced", "forced"),
];

const ANSWERS: &[(&str, &str)] = &[
    ("Yes", "yes"),
    ("No", "no"),
    ("They hit", "hit"),
    ("They miss", "miss"),
    ("Neither", "tie"),
    ("A tie", "tie"),
    ("Every ordered pair", "ordered-pairs"),
    ("Every pair once", "all-pairs"),
    ("Sweep and prune", "sweep"),
    ("Sweep, both axes", "sweep-xy"),
    ("Sweep both axes", "sweep-xy"),
    ("Sweep in bands", "banded"),
    ("Uniform grid", "grid"),
    ("A*", "astar"),
    ("Dijkstra", "dijkstra"),
    ("Greedy", "greedy"),
    ("Breadth-first", "bfs"),
    ("Jump point", "jps"),
    ("Patrol", "patrol"),
    ("Stalking", "stalking"),
    ("Direct", "direct"),
];

pub(crate) fn lasting_name(name: String, known: &[(&str, &str)]) -> String {
    let found = known
        .iter()
        .find(|(english, _)| english.eq_ignore_ascii_case(&name));
    found.map_or(name, |(_, lasting)| (*lasting).into())
}

/// For a slide's `expect`.
pub(crate) fn lasting_value(fact: &str, value: String) -> String {
    if fact != "answer" && !fact.ends_with("state") {
        return value;
    }
    // An answer could be cut off at its colon, as in "Yes: the scan stops".
    let start = value.split(':').next().unwrap_or_default();
    match start.strip_prefix("node ") {
        Some(node) => node.into(),
        None if start.contains(" h × ") => "weighted".into(),
        // A node's letters may spell "NO", so here case matters.
        None => ANSWERS
            .iter()
            .find(|(english, _)| *english == start)
            .map_or(start, |(_, lasting)| lasting)
            .into(),
    }
}
