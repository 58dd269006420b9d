//! What each character, value or grey level of a maze means.

use super::cells::{BLANK, CLEAR, Cells, Form, Symbol, plain_form};
use super::options::MapOptions;
use crate::formats::{Problem, quoted};
use crate::search::{Grid, Node, Terrain};

pub(crate) const USUAL_THRESHOLD: u8 = 128;
/// Beside any wall or floor that a flag names.
const STARTS: [&str; 4] = ["S", "s", "A", "P"];
const GOALS: [&str; 4] = ["G", "g", "B", "E"];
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

pub(crate) fn is_an_end(text: &str) -> bool {
    STARTS.contains(&text) || GOALS.contains(&text)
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
        return Err(Problem::new("the map has no rows"));
    }
    if options.threshold.is_some() && cells.form != Form::Picture {
        return Err(Problem::new(
            "a threshold is for pictures, and this is text; name its walls with --walls",
        ));
    }
    let meanings = match (&options.walls, &options.floor) {
        (Some(_), Some(_)) => return Err(Problem::new("give `walls` or `floor`, not both")),
        (Some(list), None) => listed(cells, list, true, options, warnings),
        (None, Some(list)) => listed(cells, list, false, options, warnings),
        (None, None) if cells.form == Form::Picture => by_brightness(cells, options, warnings),
        (None, None) => by_custom(cells, options.may_guess, warnings)?,
    };
    let mut end = |wanted: Meaning, name: &str| {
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
            let problem = cells.problem_at(cell, |place| match first.text == second.text {
                true => format!(
                    "{} at {place} appears for the second time, and a map has one {name}",
                    second.spelt()
                ),
                false => format!(
                    "{} at {place} is a second {name}, after {}",
                    second.spelt(),
                    first.spelt()
                ),
            });
            if !options.may_guess {
                return Err(problem);
            }
            warnings.push(format!("{problem}; the first one counts"));
        }
        Ok(marks.first().map(|&(cell, _)| cell))
    };
    let (start, goal) = (end(Meaning::Start, "start")?, end(Meaning::Goal, "goal")?);
    let terrain = |&place: &u16| match meanings[usize::from(place)] {
        Meaning::Cell(terrain) => terrain,
        Meaning::Start | Meaning::Goal => Terrain::FREE,
    };
    let terrains: Vec<Terrain> = cells.of_cell.iter().map(terrain).collect();
    let grid = with_a_free_cell(cells.width, terrains).map_err(|problem| match cells.form {
        Form::Picture => Problem::new(format!("{problem}; pixels darker than --threshold are")),
        Form::Text | Form::Table => problem,
    })?;
    Ok(Maze { grid, start, goal })
}

pub(super) fn with_a_free_cell(width: usize, cells: Vec<Terrain>) -> Result<Grid, Problem> {
    if cells.iter().all(|&cell| cell == Terrain::Wall) {
        return Err(Problem::new("every cell is a wall"));
    }
    Ok(Grid::from_cells(width, cells))
}

fn end(symbol: &Symbol, cells: &Cells) -> Option<Meaning> {
    let has_a_goal = GOALS.iter().any(|goal| cells.has(goal));
    match &*symbol.text {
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
        warnings.push(format!(
            "{flag} names {}, which is nowhere in the map",
            quoted(item)
        ));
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
        warnings.push(format!("grey {grey} was read as floor, like the lighter {lightest}; --threshold {between} makes it wall"));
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
    let is_binary =
        cells.has("0") || cells.form == Form::Table && cells.symbols.iter().all(only_ones);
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
            warnings.push("`1` was read as floor that costs 1, so the map has no wall; if it marks the walls, give --walls 1".into());
        }
        return Ok(meanings.into_iter().flatten().collect());
    };
    let problem = cells.problem_at(unknown.examples[0], |place| match is_binary {
        true => format!("{} is neither 0 nor 1, at {place}", unknown.spelt()),
        false => format!("{} at {place} is not a cell that is known", unknown.spelt()),
    });
    if !may_guess {
        let or_a_graph = if cells.form == Form::Table {
            ", or give --as graph for edges or a matrix"
        } else {
            ""
        };
        let advice = "name the walls with --walls, or the floor with --floor";
        return Err(Problem::new(format!("{problem}; {advice}{or_a_graph}")));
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
        Some(wall) => format!("{problem}, so {} was taken for wall, and the rest for floor. Put that right under File.", wall.spelt()),
        None => format!("{problem}, so it was taken for floor. Put that right under File."),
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
