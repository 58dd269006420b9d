//! What each character, value or grey level of a maze means.

use super::cells::{BLANK, CLEAR, Cells, Form, Symbol, plain_form};
use crate::formats::{MapOptions, Problem, quoted};
use crate::language::t;
use crate::search::{Grid, Node, Terrain};

pub(crate) const USUAL_THRESHOLD: u8 = 128;
/// Beside any wall or floor that a flag names.
const STARTS: [&str; 4] = ["S", "s", "A", "P"];
const GOALS: [&str; 4] = ["G", "g", "B", "E"];
const MOST_MARKS: usize = 4;
/// Together, they draw a maze's walls as lines.
const LINES: [&str; 3] = ["+", "-", "|"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Cell(Terrain),
    Start,
    Goal,
}

const WALL: Meaning = Meaning::Cell(Terrain::Wall);
const FLOOR: Meaning = Meaning::Cell(Terrain::FREE);

pub(super) struct Maze {
    pub grid: Grid,
    pub start: Option<Node>,
    pub goal: Option<Node>,
}

pub(super) fn is_an_end(text: &str) -> bool {
    STARTS.contains(&text) || GOALS.contains(&text)
}

impl Cells {
    /// A letter that fills many cells, or comes again beside a lone mark of the same end, is terrain.
    pub fn marks_an_end(&self, symbol: &Symbol) -> bool {
        let is_lone = |mark: &&str| self.find(mark).is_some_and(|other| other.count == 1);
        let is_its = |marks: &[&str; 4]| {
            marks.contains(&&*symbol.text)
                && (symbol.count == 1 || symbol.count <= MOST_MARKS && !marks.iter().any(is_lone))
        };
        is_its(&STARTS) || is_its(&GOALS)
    }
}

pub(super) fn is_a_wall(text: &str) -> bool {
    matches!(text, "#" | "%" | "█")
}

pub(super) fn interpret(
    cells: &Cells,
    options: &MapOptions,
    warnings: &mut Vec<String>,
) -> Result<Maze, Problem> {
    if cells.of_cell.is_empty() {
        return Err(Problem::new(t!("map-file-no-rows")));
    }
    if options.threshold.is_some() && cells.form != Form::Picture {
        return Err(Problem::new(t!("map-file-threshold-for-text")));
    }
    let meanings = match (&options.walls, &options.floor) {
        (Some(_), Some(_)) => return Err(Problem::new(t!("map-file-walls-and-floor"))),
        (Some(list), None) => listed(cells, list, true, options, warnings),
        (None, Some(list)) => listed(cells, list, false, options, warnings),
        (None, None) if cells.form == Form::Picture => by_brightness(cells, options, warnings),
        (None, None) => by_custom(cells, options.may_guess, warnings)?,
    };
    let mut find = |wanted: Meaning, end: &str| {
        let marks = cells
            .symbols
            .iter()
            .zip(&meanings)
            .filter(|&(_, &meaning)| meaning == wanted);
        let mut marks: Vec<(Node, &Symbol)> = marks
            .flat_map(|(symbol, _)| symbol.examples.iter().map(move |&cell| (cell, symbol)))
            .collect();
        marks.sort_by_key(|&(cell, _)| cell);
        if let [(_, first), (cell, second), ..] = marks[..] {
            let symbol = second.spelt();
            let problem = cells.problem_at(cell, |place| match first.text == second.text {
                true => t!("map-file-end-again", symbol, place, end),
                false => t!(
                    "map-file-second-end",
                    symbol,
                    place,
                    end,
                    first = first.spelt()
                ),
            });
            if !options.may_guess {
                return Err(problem);
            }
            warnings.push(t!(
                "map-file-first-end-counts",
                problem = problem.to_string()
            ));
        }
        Ok(marks.first().map(|&(cell, _)| cell))
    };
    let (start, goal) = (find(Meaning::Start, "start")?, find(Meaning::Goal, "goal")?);
    let terrain = |&place: &u16| match meanings[usize::from(place)] {
        Meaning::Cell(terrain) => terrain,
        Meaning::Start | Meaning::Goal => Terrain::FREE,
    };
    let terrains: Vec<Terrain> = cells.of_cell.iter().map(terrain).collect();
    let grid = with_a_free_cell(cells.width, terrains).map_err(|problem| match cells.form {
        Form::Picture => Problem::new(t!("map-file-all-dark")),
        Form::Text | Form::Table => problem,
    })?;
    Ok(Maze { grid, start, goal })
}

pub(super) fn with_a_free_cell(width: usize, cells: Vec<Terrain>) -> Result<Grid, Problem> {
    if cells.iter().all(|&cell| cell == Terrain::Wall) {
        return Err(Problem::new(t!("map-file-all-walls")));
    }
    Ok(Grid::from_cells(width, cells))
}

fn end(symbol: &Symbol, cells: &Cells) -> Option<Meaning> {
    let has_a_goal = GOALS.iter().any(|goal| cells.has(goal));
    match &*symbol.text {
        text if is_an_end(text) && !cells.marks_an_end(symbol) => None,
        text if STARTS.contains(&text) => Some(Meaning::Start),
        text if GOALS.contains(&text) => Some(Meaning::Goal),
        // Pac-Man's one pellet.
        "." if symbol.count == 1 && cells.has(BLANK) && !has_a_goal => Some(Meaning::Goal),
        _ => None,
    }
}

fn cost(symbol: &Symbol) -> Option<Meaning> {
    let cost = symbol
        .number()
        .filter(|cost| cost.fract() == 0.0 && (1.0..=255.0).contains(cost))?;
    Some(Meaning::Cell(Terrain::Ground(cost as u8)))
}

fn is_dark(symbol: &Symbol, options: &MapOptions) -> bool {
    symbol
        .number()
        .is_some_and(|grey| grey < options.threshold.unwrap_or(USUAL_THRESHOLD).into())
}

fn listed(
    cells: &Cells,
    list: &str,
    are_walls: bool,
    options: &MapOptions,
    warnings: &mut Vec<String>,
) -> Vec<Meaning> {
    let plain = |item: &str| match item.trim() {
        "space" | "blank" => BLANK.into(),
        item => plain_form(item),
    };
    let items: Vec<String> = list
        .split(',')
        .filter(|item| !item.is_empty())
        .map(plain)
        .collect();
    let is_picture = cells.form == Form::Picture;
    let names = |item: &str, symbol: &Symbol| match item {
        "dark" if is_picture => is_dark(symbol, options),
        "light" if is_picture => !is_dark(symbol, options),
        _ => item == symbol.text,
    };
    for item in items
        .iter()
        .filter(|item| !cells.symbols.iter().any(|symbol| names(item, symbol)))
    {
        let flag = if are_walls { "--walls" } else { "--floor" };
        warnings.push(t!("map-file-symbol-not-found", flag, symbol = quoted(item)));
    }
    let meaning = |symbol: &Symbol| match (items.iter().any(|item| names(item, symbol)), are_walls)
    {
        (true, true) => WALL,
        (true, false) => end(symbol, cells).unwrap_or(FLOOR),
        (false, true) if is_picture => FLOOR,
        (false, true) => end(symbol, cells).or(cost(symbol)).unwrap_or(FLOOR),
        (false, false) => end(symbol, cells).unwrap_or(WALL),
    };
    cells.symbols.iter().map(meaning).collect()
}

fn by_brightness(cells: &Cells, options: &MapOptions, warnings: &mut Vec<String>) -> Vec<Meaning> {
    let light = || {
        cells
            .symbols
            .iter()
            .filter(|symbol| !is_dark(symbol, options) && symbol.text != CLEAR)
    };
    let lightest = light().filter_map(Symbol::number).fold(0.0, f64::max);
    // A robot's map paints what it has not seen in a light grey.
    let is_a_second_floor = |symbol: &&Symbol| {
        symbol.count * 50 >= cells.of_cell.len() && symbol.number() < Some(lightest - 20.0)
    };
    let grey = light()
        .filter(is_a_second_floor)
        .max_by_key(|symbol| symbol.count);
    if let Some(grey) = grey
        .and_then(Symbol::number)
        .filter(|_| options.threshold.is_none())
    {
        let between = ((grey + lightest) / 2.0).round();
        let [grey, lightest, between] = [grey, lightest, between].map(|level| level.to_string());
        warnings.push(t!("map-file-grey-floor", grey, lightest, between));
    }
    let meaning = |symbol: &Symbol| {
        if is_dark(symbol, options) {
            WALL
        } else {
            FLOOR
        }
    };
    cells.symbols.iter().map(meaning).collect()
}

/// The notations that need no flag.
fn by_custom(
    cells: &Cells,
    may_guess: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<Meaning>, Problem> {
    let only_ones =
        |symbol: &Symbol| matches!(&*symbol.text, "1" | BLANK) || is_an_end(&symbol.text);
    // Ends with nothing but 1s between them lie on floor that costs 1.
    let lacks_floor = !cells.has(BLANK) && cells.symbols.len() > 1;
    let is_binary = cells.has("0")
        || cells.form == Form::Table && cells.symbols.iter().all(only_ones) && !lacks_floor;
    let has_lines = LINES.iter().all(|line| cells.has(line));
    let known = |symbol: &Symbol| {
        end(symbol, cells).or(match &*symbol.text {
            "." | "0" | BLANK => Some(FLOOR),
            "1" if is_binary => Some(WALL),
            "~" => Some(Meaning::Cell(Terrain::Water)),
            text if is_a_wall(text) || has_lines && LINES.contains(&text) => Some(WALL),
            _ => cost(symbol).filter(|_| !is_binary),
        })
    };
    let meanings: Vec<Option<Meaning>> = cells.symbols.iter().map(known).collect();
    let has_walls = meanings.contains(&Some(WALL));
    let unknown = cells.symbols.iter().find(|symbol| known(symbol).is_none());
    let Some(unknown) = unknown else {
        let has_costs = cells
            .symbols
            .iter()
            .any(|symbol| symbol.number() > Some(1.0));
        let is_fenced = cells.border().all(|symbol| symbol.text == "1");
        if !has_walls
            && cells.has("1")
            && (is_fenced
                || !has_costs
                    && cells
                        .symbols
                        .iter()
                        .any(|symbol| matches!(&*symbol.text, "." | BLANK)))
        {
            warnings.push(t!("map-file-ones-are-floor").into());
        }
        return Ok(meanings.into_iter().flatten().collect());
    };
    let problem = cells.problem_at(unknown.examples[0], |place| match is_binary {
        true => t!("map-file-not-a-bit", symbol = unknown.spelt(), place),
        false => t!("map-file-unknown-symbol", symbol = unknown.spelt(), place),
    });
    let problem = problem.to_string();
    if !may_guess {
        return Err(Problem::new(match cells.form {
            Form::Table => t!("map-file-name-the-walls-or-graph", problem),
            Form::Text | Form::Picture => t!("map-file-name-the-walls", problem),
        }));
    }
    let on_the_border = |symbol: &&Symbol| {
        cells
            .border()
            .filter(|other| other.text == symbol.text)
            .count()
    };
    let candidates = cells
        .symbols
        .iter()
        .filter(|symbol| !has_walls && known(symbol).is_none());
    let wall = candidates
        .take(20)
        .max_by_key(on_the_border)
        .filter(|_| cells.symbols.len() > 1);
    warnings.push(match wall {
        Some(wall) => t!("map-file-wall-guessed", problem, wall = wall.spelt()),
        None => t!("map-file-floor-guessed", problem),
    });
    let guess = |symbol: &Symbol| {
        if wall.is_some_and(|wall| wall.text == symbol.text) {
            WALL
        } else {
            FLOOR
        }
    };
    Ok(cells
        .symbols
        .iter()
        .map(|symbol| known(symbol).unwrap_or(guess(symbol)))
        .collect())
}
