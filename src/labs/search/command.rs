//! `sweepstar path`

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use serde_json::{Value, json};

use super::file::moving_ai::{ScenQuery, read_scen};
use super::file::{HTable, SearchScene};
use super::map::Map;
use super::narration::{paths, verdict_on_h};
use super::steps::check_limit;
use crate::formats::{MapOptions, Problem, key_of};
use crate::lab::{Console, Failure, Report, aligned, first_few, without_effect};
use crate::language::{Language, t};
use crate::search::{
    Algorithm, Audit, Book, Cost, GoalTest, Graph, Grid, Heuristic, Moves, Neighbours, Node,
    Revisits, Search, Step, Strategy, Terrain, Ties,
};
use crate::trace::NoTrace;

#[derive(Args)]
pub(crate) struct PathCommand {
    source: PathBuf,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scen: Option<PathBuf>,
    #[arg(long)]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    flags: PathFlags,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct MapFlags {
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    from: Option<String>,
    #[arg(long, value_name = "X,Y|NAME", allow_hyphen_values = true)]
    to: Vec<String>,
    #[arg(long)]
    moves: Option<Moves>,
    #[command(flatten)]
    pub options: MapOptions,
}

#[derive(Args, Default, PartialEq)]
pub(crate) struct PathFlags {
    #[command(flatten)]
    pub map: MapFlags,
    #[arg(long)]
    ties: Option<Ties>,
    #[arg(long)]
    reopen: bool,
    #[arg(long, value_name = "BOOK")]
    rules: Option<Book>,
    #[arg(long)]
    neighbours: Option<Neighbours>,
    #[arg(long)]
    goal_test: Option<GoalTest>,
    #[arg(long)]
    revisits: Option<Revisits>,
    #[arg(long = "h", id = "h", value_name = "FILE")]
    h_file: Option<PathBuf>,
    #[arg(long)]
    heuristic: Option<Heuristic>,
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    weight: Option<f64>,
}

impl PathFlags {
    /// Returns any warnings.
    pub fn apply(
        &self,
        algorithm: Option<Algorithm>,
        scene: &mut SearchScene,
        console: &mut dyn Console,
    ) -> Result<Vec<String>, Problem> {
        let lost_h = self.map.apply(scene)?.filter(|_| self.h_file.is_none());
        if let Some(file) = &self.h_file {
            let mut warnings = Vec::new();
            let table = console
                .read(file)
                .and_then(|bytes| HTable::read(&bytes, &mut warnings));
            table
                .and_then(|table| scene.take_h(&table))
                .map_err(|problem| problem.at(file.display()))?;
            console.warn_of(file, &warnings);
        }
        scene.set_strategy(algorithm, self.heuristic, self.weight)?;
        let own = self
            .rules
            .map_or(scene.strategy, |book| book.apply(scene.strategy));
        scene.strategy = Strategy {
            ties: self.ties.unwrap_or(own.ties),
            reopen: own.reopen || self.reopen,
            neighbours: self.neighbours.unwrap_or(own.neighbours),
            goal_test: self.goal_test.unwrap_or(own.goal_test),
            revisits: self.revisits.unwrap_or(own.revisits),
            ..own
        };
        let Strategy {
            algorithm, reopen, ..
        } = scene.strategy;
        let unused = (reopen && !algorithm.can_reopen())
            .then(|| t!("search-never-reopens", search = key_of(algorithm)));
        let no_h = scene.map.why_no_h(scene.strategy, scene.query().goal);
        let flags = [
            (
                "--heuristic",
                self.heuristic.is_some() && !algorithm.uses_heuristic(),
            ),
            (
                "--weight",
                self.weight.is_some() && !algorithm.takes_weight(),
            ),
            (
                "--goal-test",
                self.goal_test.is_some() && !algorithm.can_reopen(),
            ),
            ("--revisits", self.revisits.is_some() && algorithm.jumps()),
            ("--ties", self.ties.is_some() && !algorithm.is_best_first()),
        ];
        let idle = without_effect(&flags, algorithm);
        Ok(unused
            .into_iter()
            .chain(lost_h)
            .chain(no_h)
            .chain(idle)
            .collect())
    }
}

impl MapFlags {
    /// Returns any warning.
    pub fn apply(&self, scene: &mut SearchScene) -> Result<Option<String>, Problem> {
        if let Some(moves) = self.moves {
            scene
                .set_moves(moves)
                .map_err(|problem| problem.at("--moves"))?;
        }
        if let Some(name) = &self.from {
            scene.start = Some(
                scene
                    .node_named(name)
                    .map_err(|problem| problem.at("--from"))?,
            );
        }
        let goals: Result<Vec<Node>, Problem> =
            self.to.iter().map(|name| scene.node_named(name)).collect();
        let goals = goals.map_err(|problem| problem.at("--to"))?;
        let keeps_h = goals.is_empty() || scene.replace_goals(goals);
        if scene.origin.is_laid_out && (self.from.is_some() || !self.to.is_empty()) {
            scene.lay_out();
        }
        Ok((!keeps_h).then(|| t!("search-h-was-for-other-goals").into()))
    }
}

pub(crate) fn run_command(
    command: &PathCommand,
    console: &mut dyn Console,
) -> Result<Report, Failure> {
    let name = console.name_of(&command.source);
    console.read_maps_with(&command.flags.map.options);
    let content = console.load(&command.source)?.content;
    let mut scene =
        (content.take()).map_err(|other| console.wrong_kind(&command.source, &other))?;
    let warnings = command.flags.apply(command.algorithm, &mut scene, console);
    console.warn_of(
        &command.source,
        &warnings.map_err(|problem| problem.at(&name))?,
    );

    match (&command.scen, &scene.map, scene.start.zip(scene.goal)) {
        (Some(scen), Map::Grid(grid), _) if grid.other_goals().is_empty() => {
            Ok(run_scenario(scen, grid, scene.strategy, console)?)
        }
        (Some(_), ..) => Err(Failure::BadUsage(t!("search-scen-needs-grid", name))),
        (None, _, Some((start, goal))) => {
            Ok(run_query(&scene, start, goal).map_err(|why| why.at(&name))?)
        }
        (None, ..) => Err(Failure::BadUsage(t!("search-ends-unmarked", name))),
    }
}

fn run_query(scene: &SearchScene, start: Node, goal: Node) -> Result<Report, Problem> {
    let (map, mut order) = (&scene.map, Vec::new());
    let mut search = Search::with_strategy(map, goal, scene.strategy);
    let strategy = search.strategy();
    match map {
        Map::Grid(_) => search.run_from(map, start, &mut NoTrace),
        Map::Waypoints(_) => search.run_from(map, start, &mut |step, _: &Search| {
            if let Step::Expand { node } = step {
                order.push(node);
            }
        }),
    }
    check_limit(&search)?;
    let order: Vec<String> = order.into_iter().map(|node| map.name(node)).collect();
    let cost = search.cost().map(f64::from);
    let place = |&node: &Node| match map {
        Map::Grid(grid) => json!(grid.cell(node)),
        Map::Waypoints(_) => json!(node),
    };
    let path: Vec<Value> = search.path().iter().map(place).collect();

    let outcome = match search.is_endless() {
        true => t!(
            "search-cost-endless",
            lap = paths::loop_in_words(map, &search)
        ),
        false => shown_cost(cost),
    };
    let mut rows = vec![
        (t!("search-row-cost"), outcome),
        (t!("search-row-expanded"), search.expanded().to_string()),
    ];
    if search.scanned() > 0 {
        rows.push((t!("search-row-scanned"), search.scanned().to_string()));
    }
    if let Some(reason) = map
        .why_not_cheapest(strategy, goal)
        .filter(|_| cost.is_some())
    {
        rows.push((t!("search-row-doubt"), reason.into()));
    }
    let mut json = json!({ "found": cost.is_some(), "cost": cost, "path": path, "expanded": search.expanded(), "scanned": search.scanned() });
    json["endless"] = search.is_endless().into();
    if let Some(lap) = search.last_loop().filter(|_| search.is_endless()) {
        json["loop"] = lap.into_iter().map(|node| map.name(node)).collect();
    }
    let is_named = matches!(map, Map::Waypoints(graph) if !graph.labels().names.is_empty());
    if cost.is_some() && !is_named {
        rows.push((
            t!("search-row-path"),
            first_few(path.iter().map(Value::to_string), " "),
        ));
    }
    if let Map::Waypoints(graph) = map {
        let route: Vec<String> = search.path().iter().map(|&node| map.name(node)).collect();
        let (label, gap) = if is_named {
            (t!("search-row-path"), ", ")
        } else {
            (t!("search-row-by-letter"), " ")
        };
        rows.extend(cost.map(|_| (label, first_few(route.iter().cloned(), gap))));
        rows.push((
            t!("search-row-order"),
            first_few(order.iter().cloned(), gap),
        ));
        let audit = Audit::of(graph, goal, strategy);
        if map.has_h(strategy, goal) {
            let (verdict, proof) = verdict_on_h(map, &audit);
            rows.push(("h", t!("search-h-verdict", verdict, proof)));
        }
        (json["route"], json["order"]) = (route.into(), order.into());
        (json["admissible"], json["consistent"]) =
            (audit.is_admissible().into(), audit.is_consistent().into());
    }
    if let Some(summary) = scene.summary() {
        json["read_as"] = Language::ENGLISH.speak(|| scene.summary()).into();
        rows.push((t!("search-row-read-as"), summary));
    }
    Ok(Report {
        text: aligned(&rows),
        json: json.to_string(),
    })
}

fn shown_cost(cost: Option<f64>) -> String {
    cost.map_or(t!("search-cost-no-path").into(), |cost| {
        match Cost::new(cost).fits_decimals(6) {
            true => cost.to_string(),
            false => format!("{cost:.3}"),
        }
    })
}

struct Answer {
    query: ScenQuery,
    cost: Option<f64>,
    expanded: usize,
    ends_on_a_wall: bool,
}

fn run_scenario(
    scen: &Path,
    grid: &Grid,
    strategy: Strategy,
    console: &mut dyn Console,
) -> Result<Report, Problem> {
    let mut warnings = Vec::new();
    let queries = console
        .read(scen)
        .and_then(|bytes| read_scen(&bytes, grid, &mut warnings));
    let queries = queries.map_err(|problem| problem.at(scen.display()))?;
    console.warn_of(scen, &warnings);

    let mut search = Search::with_strategy(grid, 0, strategy);
    let count = queries.len();
    let began = Instant::now();
    let answer = |(index, query): (usize, ScenQuery)| {
        console.show_progress(&|| index as f32 / count as f32);
        let ends_on_a_wall = [query.start, query.goal]
            .map(|end| grid.terrain(end))
            .contains(&Terrain::Wall);
        search.reset(query.goal);
        if !ends_on_a_wall {
            search.run_from(grid, query.start, &mut NoTrace);
        }
        check_limit(&search).map_err(|why| why.at(scen.display()))?;
        Ok(Answer {
            query,
            cost: search.cost().map(f64::from),
            expanded: search.expanded(),
            ends_on_a_wall,
        })
    };
    let answers = queries.into_iter().enumerate().map(answer);
    let answers: Vec<Answer> = answers.collect::<Result<_, Problem>>()?;
    Ok(scenario_report(&answers, began.elapsed().as_secs_f64()))
}

fn scenario_report(answers: &[Answer], search_seconds: f64) -> Report {
    let differing = answers
        .iter()
        .filter(|answer| !answer.query.agrees_with(answer.cost));
    let differing: Vec<String> = differing.map(Answer::difference).collect();
    let matched = answers.len() - differing.len();
    let expanded: usize = answers.iter().map(|answer| answer.expanded).sum();

    let summary = aligned(&[
        (t!("search-row-queries"), answers.len().to_string()),
        (t!("search-row-matched"), matched.to_string()),
        (t!("search-row-expanded"), expanded.to_string()),
        (
            t!("search-row-time"),
            t!("widget-seconds", seconds = format!("{search_seconds:.3}")),
        ),
    ]);
    let results: Vec<Value> = answers.iter().map(Answer::json).collect();
    Report {
        text: format!("{summary}\n{}", first_few(differing.into_iter(), "\n"))
            .trim_end()
            .into(),
        json: json!({ "results": results, "matched": matched, "search_seconds": search_seconds })
            .to_string(),
    }
}

impl Answer {
    fn difference(&self) -> String {
        let line = self.query.line.to_string();
        let published = self.query.published.to_string();
        match self.ends_on_a_wall {
            true => t!("search-differs-blocked", line, published),
            false => t!(
                "search-differs",
                line,
                ours = shown_cost(self.cost),
                published
            ),
        }
    }

    fn json(&self) -> Value {
        json!({
            "found": self.cost.is_some(),
            "cost": self.cost,
            "expanded": self.expanded,
            "published": self.query.published,
            "blocked": self.ends_on_a_wall,
        })
    }
}
