//! The forms that a map's text can have. Each says whether a text is its own, and reads it if so.

use std::sync::Arc;

use super::cells::{Cells, Form, characters};
use super::graph_rows::{GraphForm, GraphRows, graph_of};
use super::map_file::{after_first_line, read_text_grid, starts_with_sizes};
use super::rows::{self, Rows};
use super::{SearchScene, dictionary, foreign, moving_ai, neighbour_lists};
use crate::formats::{MapOptions, Problem, Shape, filled_lines};
use crate::labs::search::map::Map;
use crate::language::t;

/// A longer file is not kept for reading again.
const LONGEST_KEPT: usize = 16 << 20;

struct File<'a> {
    name: &'a str,
    text: &'a str,
    options: &'a MapOptions,
    /// Whether it has fields with something between them.
    is_a_table: bool,
}

/// `None` if the file is not of this form.
type Reader = fn(&File, &mut Vec<String>) -> Result<Option<SearchScene>, Problem>;

/// The first that takes a file reads it.
const FORMS: [Reader; 8] = [
    moving_ai_map,
    python_dictionary,
    lists_of_neighbours,
    foreign_format,
    list_of_strings,
    graph_in_rows,
    other_words,
    maze_of_characters,
];

pub(super) fn read(
    name: &str,
    text: &str,
    options: &MapOptions,
    warnings: &mut Vec<String>,
) -> Result<SearchScene, Problem> {
    let is_a_table = rows::as_a_list(text).is_some() || rows::is_a_table(text);
    let file = File {
        name,
        text,
        options,
        is_a_table,
    };
    for form in FORMS {
        if let Some(scene) = form(&file, warnings)? {
            return Ok(scene);
        }
    }
    // What is left is a maze in a table.
    SearchScene::from_table(text, file.rows()?, options, warnings).map(|scene| file.kept_in(scene))
}

impl File<'_> {
    fn rows(&self) -> Result<Rows, Problem> {
        rows::as_a_list(self.text)
            .map_or_else(|| Rows::of(self.text), |list| Ok(Rows::of_lists(list)))
    }

    fn is_said_to_be_a_maze(&self) -> bool {
        self.options.has_a_legend() || self.options.shape == Some(Shape::Maze)
    }

    /// For one that the window can read in another way.
    fn kept_in(&self, mut scene: SearchScene) -> SearchScene {
        if let Some(reading) = scene.origin.reading.as_mut().and_then(Arc::get_mut) {
            reading.text =
                (self.text.len() <= LONGEST_KEPT).then(|| (self.text.into(), self.options.clone()));
        }
        scene
    }
}

fn moving_ai_map(
    &File { text, options, .. }: &File,
    _: &mut Vec<String>,
) -> Result<Option<SearchScene>, Problem> {
    if !moving_ai::looks_like_a_map(text) {
        return Ok(None);
    }
    if options.has_a_legend()
        || options.threshold.is_some()
        || options.directed
        || options.shape == Some(Shape::Graph)
    {
        return Err(Problem::new(t!("map-file-own-legend")));
    }
    Ok(Some(SearchScene::on(Map::Grid(Arc::new(
        moving_ai::read_map(text)?,
    )))))
}

fn python_dictionary(
    file: &File,
    warnings: &mut Vec<String>,
) -> Result<Option<SearchScene>, Problem> {
    if !dictionary::has_a_dictionary(file.text) || file.name.to_lowercase().ends_with(".json") {
        return Ok(None);
    }
    let graph = graph_of(
        neighbour_lists::numbered(dictionary::read(file.text, warnings)?)?,
        true,
        warnings,
    )?;
    SearchScene::from_graph(graph, GraphForm::Lists, file.options).map(Some)
}

fn lists_of_neighbours(
    file: &File,
    warnings: &mut Vec<String>,
) -> Result<Option<SearchScene>, Problem> {
    let is_yaml = foreign::is_named_as_yaml(file.name);
    let Some(lists) =
        neighbour_lists::read(file.text).filter(|_| !is_yaml && !file.is_said_to_be_a_maze())
    else {
        return Ok(None);
    };
    neighbour_lists::refuse_doubtful_costs(&lists)?;
    let graph = graph_of(neighbour_lists::numbered(lists)?, true, warnings)?;
    SearchScene::from_graph(graph, GraphForm::Lists, file.options).map(Some)
}

/// Text with no name is a scene's own `grid`, or has been here before.
fn foreign_format(file: &File, _: &mut Vec<String>) -> Result<Option<SearchScene>, Problem> {
    match file.name {
        "" => Ok(None),
        name => foreign::refuse(name, file.text).map(|()| None),
    }
}

fn list_of_strings(
    file: &File,
    warnings: &mut Vec<String>,
) -> Result<Option<SearchScene>, Problem> {
    let is_flat = |list: &&str| list.matches(['[', '(']).count() == 1 && list.contains(['"', '\'']);
    let Some(list) = rows::as_a_list(file.text).filter(is_flat) else {
        return Ok(None);
    };
    let (rows, mut cells) = (
        list.split(['"', '\'']).skip(1).step_by(2),
        Cells::new(Form::Text),
    );
    (1..)
        .zip(rows)
        .try_for_each(|(line, row)| cells.push_row(line, characters(row)))?;
    SearchScene::from_cells(cells, file.options, warnings).map(Some)
}

/// An edge list or an adjacency matrix.
fn graph_in_rows(file: &File, warnings: &mut Vec<String>) -> Result<Option<SearchScene>, Problem> {
    let File { text, options, .. } = *file;
    let is_said_so = options.shape == Some(Shape::Graph)
        || options.directed && file.is_a_table && !file.is_said_to_be_a_maze();
    let has_words = text.lines().any(|line| line.trim().contains(' '))
        && text.contains(|c: char| c.is_alphabetic() || matches!(c, '>' | '→'));
    if !is_said_so && (file.is_said_to_be_a_maze() || !file.is_a_table && !has_words) {
        return Ok(None);
    }
    let rows = file.rows()?;
    let rows = GraphRows::new(&rows);
    let Some(form) = (if is_said_so {
        Some(rows.likeliest_form())
    } else {
        rows.evident_form()
    }) else {
        return Ok(None);
    };
    let graph = rows.read(form, options.directed, warnings)?;
    SearchScene::from_graph(graph, form, options).map(|scene| Some(file.kept_in(scene)))
}

/// Prose and source code, of which advice about walls would make no sense.
fn other_words(file: &File, _: &mut Vec<String>) -> Result<Option<SearchScene>, Problem> {
    const FEWEST_WORDS: usize = 4;
    let is_a_word = |word: &&str| {
        let letters = std::collections::BTreeSet::from_iter(
            word.chars().filter(|c| c.is_lowercase() || !c.is_ascii()),
        );
        letters.len() >= 3
    };
    let words_of = |line: &'_ str| {
        line.split(|c: char| !c.is_alphabetic())
            .filter(is_a_word)
            .map(String::from)
            .collect::<Vec<String>>()
    };
    let lines = Vec::from_iter(
        filled_lines(file.text)
            .take(100)
            .map(|(_, line)| (line.len(), words_of(line))),
    );
    let different =
        std::collections::BTreeSet::from_iter(lines.iter().flat_map(|(_, words)| words));
    let is_wordy = 2 * lines.iter().filter(|(_, words)| !words.is_empty()).count() > lines.len();
    let is_ragged = lines.len() == 1
        || lines
            .iter()
            .any(|(length, words)| *length != lines[0].0 && words.len() != lines[0].1.len());
    match is_wordy && is_ragged && different.len() >= FEWEST_WORDS && !file.is_said_to_be_a_maze() {
        true => Err(Problem::new(t!("map-file-no-known-form"))),
        false => Ok(None),
    }
}

fn maze_of_characters(
    file: &File,
    warnings: &mut Vec<String>,
) -> Result<Option<SearchScene>, Problem> {
    let File { text, options, .. } = *file;
    let only_sizes_are_parted = starts_with_sizes(text).is_some()
        && rows::as_a_list(text).is_none()
        && !rows::is_a_table(after_first_line(text));
    if file.is_a_table && !only_sizes_are_parted {
        return Ok(None);
    }
    let scene = SearchScene::from_cells(read_text_grid(text)?, options, warnings)?;
    Ok(Some(if file.is_a_table {
        file.kept_in(scene)
    } else {
        scene
    }))
}
