//! A scene from a map file. `forms.rs` tells the kinds of text apart.

use std::sync::Arc;

use super::cells::{Cells, number};
use super::graph_rows::GraphForm;
use super::reading::{Reading, Source};
use super::rows::{Row, Rows};
use super::{SearchScene, forms, legend, maze_table, picture, text_grid};
use crate::formats::{MapOptions, Problem, Shape, decode_sheets, filled_lines, quoted};
use crate::labs::search::map::Map;
use crate::language::t;
use crate::search::Waypoints;

pub(crate) fn is_a_picture(name: &str, bytes: &[u8]) -> bool {
    picture::is_one(name, bytes)
}

impl SearchScene {
    pub fn from_map_file(
        name: &str,
        bytes: &[u8],
        options: &MapOptions,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        if !picture::is_one(name, bytes) {
            let mut sheets = decode_sheets(bytes, warnings)?;
            let (sheet, text) = sheets.remove(0);
            if !sheets.is_empty() {
                warnings.push(t!("map-file-first-sheet", sheet = quoted(&sheet)));
            }
            let text = without_markdown(text);
            return forms::read(name, &text, options, warnings);
        }
        if options.shape == Some(Shape::Graph) {
            return Err(Problem::new(t!("map-file-picture-is-no-graph")));
        }
        Self::from_cells(picture::read(bytes)?, options, warnings)
    }

    pub fn from_text(
        text: &str,
        options: &MapOptions,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        forms::read("", text, options, warnings)
    }

    pub(super) fn from_table(
        text: &str,
        mut rows: Rows,
        options: &MapOptions,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        let widths = rows.rows.iter().map(Row::len).filter(|&width| width > 0);
        let sizes = starts_with_sizes(text).filter(|_| widths.skip(1).any(|width| width != 2));
        rows.rows
            .retain(|row| sizes.is_none_or(|(line, _)| row.line != line));
        let maze = maze_table::read(rows.rows).and_then(|(cells, titles)| {
            check_sizes(sizes, &cells)?;
            if options.shape.is_none() && !options.has_a_legend() {
                warnings.extend(doubt(&cells, &titles));
            }
            let is_numeric = cells.symbols.iter().all(|symbol| symbol.number().is_some());
            // Such a table is much more often a graph than a maze with a legend of its own.
            let may_guess = options.may_guess
                && !(is_numeric && (cells.width <= 3 || is_hollow_square(&cells)));
            Self::from_cells(
                cells,
                &MapOptions {
                    may_guess,
                    ..options.clone()
                },
                warnings,
            )
        });
        match maze {
            Err(problem) if options.may_guess && options.shape.is_none() => {
                let as_graph = MapOptions {
                    shape: Some(Shape::Graph),
                    ..options.clone()
                };
                let mut own = vec![t!("map-file-no-maze").into()];
                let scene = Self::from_text(text, &as_graph, &mut own).map_err(|_| problem)?;
                *warnings = own;
                Ok(scene)
            }
            maze => maze,
        }
    }

    pub(super) fn from_cells(
        cells: Cells,
        options: &MapOptions,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Problem> {
        if options.directed {
            return Err(Problem::new(t!("map-file-maze-is-not-directed")));
        }
        let maze = legend::interpret(&cells, options, warnings)?;
        let scene = Self {
            start: maze.start,
            goal: maze.goal,
            ..Self::on(Map::Grid(Arc::new(maze.grid)))
        };
        Ok(scene.read_from(Source::Cells(Box::new(cells))))
    }

    pub(super) fn from_graph(
        graph: Waypoints,
        form: GraphForm,
        options: &MapOptions,
    ) -> Result<Self, Problem> {
        if options.has_a_legend() || options.threshold.is_some() {
            return Err(Problem::new(t!("map-file-graph-has-no-walls")));
        }
        let named = |names: [&str; 2]| names.into_iter().find_map(|name| graph.node_named(name));
        let ends = named(["S", "start"]).zip(named(["G", "goal"]));
        let mut scene = Self::on(Map::Waypoints(Arc::new(graph))).read_from(Source::Graph(form));
        (scene.start, scene.goal) = ends.unzip();
        scene.lay_out();
        Ok(scene)
    }

    fn read_from(mut self, source: Source) -> Self {
        self.origin.reading = Some(Arc::new(Reading { source, text: None }));
        self
    }
}

/// Takes off a code fence, or a table's rule and outer bars. Lines keep their numbers.
fn without_markdown(text: String) -> String {
    let is_a_rule = |line: &str| {
        line.starts_with('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
    };
    let [first, second] = [0, 1].map(|n| filled_lines(&text).nth(n).map_or("", |(_, line)| line));
    let is_a_table =
        first.starts_with('|') && first.contains(char::is_alphanumeric) && is_a_rule(second);
    if !is_a_table && !first.starts_with("```") {
        return text;
    }
    let plain = text.lines().map(|line| match line.trim() {
        bare if bare.starts_with("```") || is_a_table && is_a_rule(bare) => String::new(),
        bare if is_a_table => bare
            .strip_prefix('|')
            .unwrap_or(bare)
            .trim_end_matches('|')
            .replace('|', "\t"),
        _ => line.into(),
    });
    plain.collect::<Vec<String>>().join("\n")
}

pub(super) fn after_first_line(text: &str) -> &str {
    text.trim_start()
        .split_once('\n')
        .map_or("", |(_, rest)| rest)
}

/// The line that has them, and the two sizes in either order.
pub(super) fn starts_with_sizes(text: &str) -> Option<(usize, [usize; 2])> {
    let (line, first) = filled_lines(text).next()?;
    let sizes = first
        .split([' ', ',', ';', '\t', 'x', '×'])
        .filter(|size| !size.is_empty());
    let sizes: Vec<usize> = sizes
        .map(|size| size.parse().ok().filter(|&size| size > 0))
        .collect::<Option<_>>()?;
    let sizes: [usize; 2] = sizes.try_into().ok()?;
    (sizes != [1, 1] && !after_first_line(text).trim().is_empty()).then_some((line, sizes))
}

fn check_sizes(sizes: Option<(usize, [usize; 2])>, cells: &Cells) -> Result<(), Problem> {
    let (width, height) = (cells.width, cells.height());
    match sizes {
        Some((line, [a, b])) if [a, b] != [width, height] && [b, a] != [width, height] => {
            let [a, b, width, height] = [a, b, width, height].map(|size| size.to_string());
            Err(Problem::on_line(
                line,
                t!("map-file-wrong-sizes", a, b, width, height),
            ))
        }
        _ => Ok(()),
    }
}

pub(super) fn read_text_grid(text: &str) -> Result<Cells, Problem> {
    let sizes = starts_with_sizes(text);
    let lines = (1..)
        .zip(text.lines())
        .filter(|&(line, _)| sizes.is_none_or(|(own, _)| own != line));
    let cells = text_grid::read(lines)?;
    check_sizes(sizes, &cells).map(|()| cells)
}

fn is_hollow_square(cells: &Cells) -> bool {
    cells.width == cells.height()
        && cells.width > 1
        && (0..cells.width).all(|index| cells.at(index, index).text == "0")
}

/// Why a table that is read as a maze may be a graph.
fn doubt(cells: &Cells, titles: &[Row]) -> Option<String> {
    let is_mirrored =
        || (0..cells.width).all(|x| (0..x).all(|y| cells.at(x, y).text == cells.at(y, x).text));
    let has_names = titles
        .last()
        .is_some_and(|title| title.filled().len() == cells.width && cells.width == cells.height());
    let only_costs = cells
        .symbols
        .iter()
        .all(|symbol| number(&symbol.text) >= Some(1.0));
    let doubt = if has_names && cells.width > 1 {
        t!("map-file-doubt-named-columns")
    } else if is_hollow_square(cells) && cells.has("1") && is_mirrored() {
        t!("map-file-doubt-symmetric")
    } else if only_costs && (2..=3).contains(&cells.width) {
        t!("map-file-doubt-few-columns")
    } else {
        return None;
    };
    Some(doubt.into())
}
