//! Lays words, tables and pictures out on pages of paper.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use egui::epaint::ClippedShape;
use egui::{Align2, FontId, Galley, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::glyphs;
use super::pdf::{Canvas, Pdf, Placement};
use crate::formats::{Problem, Theme};
use crate::kit::offscreen::Offscreen;
use crate::kit::paint::Pen;
use crate::kit::theme::{PAPER, bold, plain};
use crate::language::t;
use crate::shell::Paper;

const MARGIN: f32 = 42.0;
/// egui puts things on whole pixels, so it gets several to a point.
const FINENESS: f32 = 4.0;
const TEXT: f32 = 9.5;
const CELL_PADDING: f32 = 4.0;
/// For handwriting.
const BLANK_ROW: f32 = 21.0;

pub(super) type Drawing = Box<dyn Fn(&Pen, Rect)>;

pub(super) enum Block {
    Title(String),
    Heading(String),
    Words(String),
    /// With its number or its bullet.
    Item(String, String),
    Table(Table),
    Picture {
        shape: f32,
        draw: Drawing,
    },
    /// Drawn elsewhere, and fitted to the page's width.
    Screenful {
        shapes: Vec<ClippedShape>,
        size: Vec2,
        textures: crate::kit::offscreen::Textures,
    },
}

pub(super) struct Table {
    /// Each heading, what it means, and its share of the width.
    pub columns: Vec<(String, String, f32)>,
    pub rows: Vec<Vec<String>>,
    /// So many empty ones follow at least, and then as many as fill the page.
    pub blank_rows: usize,
}

pub(super) struct Pages {
    pdf: Pdf,
    size: Vec2,
    screen: Offscreen,
    pub missing: BTreeSet<char>,
    pub count: usize,
}

/// A block as it was drawn.
struct Drawn {
    shapes: Vec<ClippedShape>,
    /// Where a page may end. The last is its height.
    breaks: Vec<f32>,
    /// The height of what each page repeats.
    heading: f32,
}

impl Pages {
    pub fn new(title: &str, paper: Paper) -> Self {
        let size = match paper {
            Paper::A4 => vec2(595.28, 841.89),
            Paper::Letter => vec2(612.0, 792.0),
        };
        Self {
            pdf: Pdf::new(title),
            size,
            screen: Offscreen::new(Theme::Light),
            missing: BTreeSet::new(),
            count: 0,
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, Problem> {
        self.pdf.finish()
    }

    /// Begins on a new page. Each has `footer` at its foot.
    pub fn add(&mut self, blocks: Vec<Block>, footer: &str) {
        let body = Rect::from_min_size(Pos2::ZERO, self.size).shrink(MARGIN);
        let (mut blocks, mut done) = (VecDeque::from(blocks), 0.0);
        let before = self.count;
        while !blocks.is_empty() {
            self.count += 1;
            let page = (self.count - before).to_string();
            let Self {
                pdf,
                screen,
                missing,
                ..
            } = self;
            let mut sheet = Sheet {
                screen,
                missing,
                body,
                top: body.top(),
            };
            pdf.add_page(self.size, |canvas| {
                while let Some(block) = blocks.front() {
                    let is_before_more = blocks.len() > 1;
                    match sheet.place(canvas, block, done, is_before_more) {
                        Some(so_far) => {
                            done = so_far;
                            break;
                        }
                        None => (done, _) = (0.0, blocks.pop_front()),
                    }
                }
                let footer = &match blocks.is_empty() {
                    true => t!("export-footer", footer, page),
                    false => t!("export-footer-continued", footer, page),
                };
                let words = |pen: &Pen| {
                    vec![
                        pen.line_in(
                            Rect::from_min_size(Pos2::ZERO, vec2(body.width(), 16.0)),
                            Align2::LEFT_TOP,
                            footer,
                            plain(8.0),
                            pen.colours.dim,
                        )
                        .bottom(),
                    ]
                };
                let drawn = sheet.draw(words);
                let window = Rect::from_min_size(Pos2::ZERO, vec2(body.width(), 16.0));
                canvas.place(
                    &drawn.shapes,
                    &sheet.screen.textures,
                    Placement {
                        window,
                        at: body.left_bottom() + vec2(0.0, 8.0),
                        scale: 1.0,
                    },
                );
            });
        }
    }
}

/// The page that is being filled.
struct Sheet<'a> {
    screen: &'a mut Offscreen,
    missing: &'a mut BTreeSet<char>,
    body: Rect,
    top: f32,
}

impl Sheet<'_> {
    fn draw(&mut self, paint: impl Fn(&Pen) -> Vec<f32>) -> Drawn {
        let mut breaks = Vec::new();
        let shapes = self
            .screen
            .run(vec2(self.body.width(), 1e5), FINENESS, |ui| {
                let mut pen = Pen::new(ui);
                pen.colours = &PAPER;
                breaks = paint(&pen);
            });
        self.missing.extend(glyphs::missing_from(&shapes));
        Drawn {
            shapes,
            breaks,
            heading: 0.0,
        }
    }

    /// Goes on from `done` points down the block. Returns how far it got, if the page is full.
    fn place(
        &mut self,
        canvas: &mut Canvas,
        block: &Block,
        done: f32,
        is_before_more: bool,
    ) -> Option<f32> {
        let (width, is_empty) = (self.body.width(), self.top == self.body.top());
        let gap = match block {
            _ if is_empty => 0.0,
            Block::Heading(_) | Block::Screenful { .. } => 10.0,
            Block::Item(..) => 2.0,
            _ => 6.0,
        };
        let room = self.body.bottom() - self.top - gap;
        let drawn = match block {
            // It stays with what it heads.
            Block::Heading(_) if is_before_more && room < 70.0 => return Some(0.0),
            Block::Screenful {
                shapes,
                size,
                textures,
            } => {
                let scale = (width / size.x).min(self.body.height() * 0.36 / size.y);
                if size.y * scale > room {
                    return Some(0.0);
                }
                let area = Rect::from_center_size(
                    pos2(self.body.center().x, self.top + gap + size.y * scale / 2.0),
                    *size * scale,
                );
                canvas.place(
                    shapes,
                    textures,
                    Placement {
                        window: Rect::from_min_size(Pos2::ZERO, *size),
                        at: area.min,
                        scale,
                    },
                );
                self.top = area.bottom();
                return None;
            }
            Block::Title(text) => self.draw(|pen| paragraph(pen, text, bold(17.0), 0.0, width)),
            Block::Heading(text) => self.draw(|pen| paragraph(pen, text, bold(11.0), 0.0, width)),
            Block::Words(text) => {
                self.draw(|pen| paragraph(pen, text, plain(TEXT + 0.5), 0.0, width))
            }
            Block::Item(mark, text) => self.draw(|pen| {
                pen.text(
                    pos2(15.0, 0.0),
                    Align2::RIGHT_TOP,
                    mark,
                    plain(TEXT),
                    pen.colours.text,
                );
                paragraph(pen, text, plain(TEXT), 20.0, width)
            }),
            Block::Picture { shape, draw } => {
                let area = Rect::from_min_size(Pos2::ZERO, vec2(width, (width / shape).min(400.0)));
                self.draw(|pen| {
                    draw(&pen.within(area), area);
                    vec![area.height()]
                })
            }
            Block::Table(table) => {
                let drawn = self.draw(|pen| table.draw(pen, width));
                Drawn {
                    heading: drawn.breaks[0],
                    ..drawn
                }
            }
        };
        let from = done.max(drawn.heading);
        let fits = |&&end: &&f32| end > from && end - from + drawn.heading <= room;
        let end = match drawn.breaks.iter().rfind(fits) {
            Some(&end) => end,
            // Even a whole page is too short, so it is cut.
            None if is_empty => from + room - drawn.heading,
            None => return Some(done),
        };
        self.top += gap;
        for [top, bottom] in [[0.0, drawn.heading], [from, end]] {
            let window = Rect::from_x_y_ranges(0.0..=width, top..=bottom);
            canvas.place(
                &drawn.shapes,
                &self.screen.textures,
                Placement {
                    window,
                    at: pos2(self.body.left(), self.top),
                    scale: 1.0,
                },
            );
            self.top += bottom - top;
        }
        let needed = match block {
            Block::Table(table) => drawn.breaks[table.rows.len() + table.blank_rows],
            _ => drawn.breaks.last().copied().unwrap_or(0.0),
        };
        (end < needed).then_some(end)
    }
}

fn paragraph(pen: &Pen, text: &str, font: FontId, indent: f32, width: f32) -> Vec<f32> {
    let galley = pen.layout(
        crate::kit::words::unbroken(text),
        font,
        pen.colours.text,
        width - indent,
    );
    let breaks = galley.rows.iter().map(|row| row.rect().bottom()).collect();
    pen.galley(pos2(indent, 0.0), galley, pen.colours.text);
    breaks
}

impl Table {
    /// The most rows that could be wanted to fill a page.
    const FILLING: usize = 12;

    /// Returns where its headings end, and each row.
    fn draw(&self, pen: &Pen, width: f32) -> Vec<f32> {
        let ink = pen.colours.text;
        let shares = self.columns.iter().map(|column| column.2).sum::<f32>();
        let widths: Vec<f32> = self
            .columns
            .iter()
            .map(|column| column.2 / shares * (width - 1.0))
            .collect();
        let laid_out = |text: &str, font: FontId, column: usize| {
            pen.layout(text.into(), font, ink, widths[column] - 2.0 * CELL_PADDING)
        };
        let mut breaks: Vec<f32> = Vec::new();
        let mut add_row = |cells: Vec<Vec<Arc<Galley>>>, least: f32, is_heading: bool| {
            let top = breaks.last().copied().unwrap_or(0.0);
            let tallest = cells
                .iter()
                .map(|lines| lines.iter().map(|line| line.size().y).sum::<f32>())
                .fold(0.0, f32::max);
            let row =
                Rect::from_min_size(pos2(0.5, top), vec2(width - 1.0, least.max(tallest + 4.0)));
            let mut left = 0.5;
            if is_heading {
                pen.rect_filled(row, 0.0, pen.colours.card);
                pen.hline(row.x_range(), top + 0.3, Stroke::new(0.6, ink));
            }
            for (lines, width) in cells.into_iter().zip(&widths) {
                let mut at = pos2(left + CELL_PADDING, top + (row.height() - tallest) / 2.0);
                for line in lines {
                    pen.galley(at, line.clone(), ink);
                    at.y += line.size().y;
                }
                pen.vline(left, row.y_range(), Stroke::new(0.5, ink));
                left += width;
            }
            pen.vline(row.right(), row.y_range(), Stroke::new(0.5, ink));
            pen.hline(row.x_range(), row.bottom() - 0.4, Stroke::new(0.5, ink));
            breaks.push(row.bottom());
        };
        let heading = |(column, (name, meaning, _)): (usize, &(String, String, f32))| {
            let meaning = (!meaning.is_empty()).then(|| laid_out(meaning, plain(7.5), column));
            [laid_out(name, bold(TEXT), column)]
                .into_iter()
                .chain(meaning)
                .collect()
        };
        add_row(
            self.columns.iter().enumerate().map(heading).collect(),
            0.0,
            true,
        );
        for row in &self.rows {
            add_row(
                row.iter()
                    .enumerate()
                    .map(|(column, text)| vec![laid_out(text, plain(TEXT), column)])
                    .collect(),
                0.0,
                false,
            );
        }
        for _ in 0..if self.blank_rows > 0 {
            self.blank_rows + Self::FILLING
        } else {
            0
        } {
            add_row(vec![Vec::new(); widths.len()], BLANK_ROW, false);
        }
        breaks
    }
}
