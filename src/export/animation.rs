//! An animated GIF, in which each picture holds only the box that has changed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use gif::{Encoder, Frame, Repeat};

use super::spool::Spool;
use crate::formats::Problem;
use crate::shell::Span;

type Rgb = [u8; 3];

const UNCHANGED: u8 = 255;

struct Run {
    y: usize,
    columns: Range<usize>,
    colour: Rgb,
}

pub(super) struct Animation {
    encoder: Encoder<Spool>,
    size: [usize; 2],
    milliseconds_each: f64,
    written: u32,
    /// Empty before the first picture.
    previous: Vec<Rgb>,
    current: Vec<Rgb>,
}

impl Animation {
    pub fn new(spool: Spool, size: [usize; 2], span: Option<Span>) -> Result<Self, Problem> {
        let mut encoder =
            Encoder::new(spool, size[0] as u16, size[1] as u16, &[]).map_err(Problem::new)?;
        encoder.set_repeat(Repeat::Infinite).map_err(Problem::new)?;
        let milliseconds_each =
            span.map_or(Span::MILLISECONDS_A_STEP.into(), Span::milliseconds_each);
        Ok(Self {
            encoder,
            size,
            milliseconds_each,
            written: 0,
            previous: Vec::new(),
            current: Vec::new(),
        })
    }

    /// Takes the next rows of the current picture, and writes it once it is whole.
    pub fn add_rows(&mut self, pixels: &[Rgb]) -> Result<(), Problem> {
        self.current.extend_from_slice(pixels);
        if self.current.len() == self.size[0] * self.size[1] {
            let frame = self.changes();
            self.encoder.write_frame(&frame).map_err(Problem::new)?;
            std::mem::swap(&mut self.previous, &mut self.current);
            self.current.clear();
            self.written += 1;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Problem> {
        self.encoder.into_inner().map(drop).map_err(Problem::new)
    }

    /// In hundredths of a second. Rounding the running total keeps the whole at its true speed.
    fn delay(&self) -> u16 {
        let end_of = |count: u32| (f64::from(count) * self.milliseconds_each / 10.0).round();
        (end_of(self.written + 1) - end_of(self.written)) as u16
    }

    /// Each run of changed pixels that have one colour and one row.
    fn changed_runs(&self) -> Vec<Run> {
        const PIECE: usize = 32;
        let mut runs: Vec<Run> = Vec::new();
        for (y, row) in self.current.chunks(self.size[0]).enumerate() {
            for (left, piece) in (0..).step_by(PIECE).zip(row.chunks(PIECE)) {
                let before = self
                    .previous
                    .get(y * row.len() + left..)
                    .unwrap_or_default();
                if before.as_flattened().starts_with(piece.as_flattened()) {
                    continue;
                }
                for (x, &colour) in (left..)
                    .zip(piece)
                    .filter(|&(x, colour)| before.get(x - left) != Some(colour))
                {
                    match runs.last_mut() {
                        Some(run) if (run.y, run.columns.end, run.colour) == (y, x, colour) => {
                            run.columns.end += 1
                        }
                        _ => runs.push(Run {
                            y,
                            columns: x..x + 1,
                            colour,
                        }),
                    }
                }
            }
        }
        runs
    }

    fn changes(&self) -> Frame<'static> {
        let runs = self.changed_runs();
        let mut uses: HashMap<Rgb, u32> = HashMap::new();
        for run in &runs {
            *uses.entry(run.colour).or_default() += run.columns.len() as u32;
        }
        let (palette, places) = palette(uses);
        let left = runs.iter().map(|run| run.columns.start).min().unwrap_or(0);
        let width = runs.iter().map(|run| run.columns.end).max().unwrap_or(1) - left;
        let top = runs.first().map_or(0, |run| run.y);
        let height = runs.last().map_or(1, |run| run.y + 1) - top;
        let mut buffer = vec![UNCHANGED; width * height];
        for Run { y, columns, colour } in runs {
            buffer[(y - top) * width + columns.start - left..][..columns.len()]
                .fill(places[&colour]);
        }
        Frame {
            delay: self.delay(),
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            palette: Some(palette.into_flattened()),
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        }
    }
}

/// 256 colours, and the place among them of each colour in use. The commonest are kept exactly.
/// The usual quantisers are made for photographs, and would make flat areas flicker.
fn palette(uses: HashMap<Rgb, u32>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let distance = |a: Rgb, b: Rgb| {
        (0..3)
            .map(|part| u32::from(a[part].abs_diff(b[part])).pow(2))
            .sum::<u32>()
    };
    let mut colours: Vec<(Rgb, u32)> = uses.into_iter().collect();
    colours.sort_unstable_by_key(|&(colour, uses)| (std::cmp::Reverse(uses), colour));
    // Each colour with its nearest place so far, and the distance to that.
    let mut nearest = vec![(0, u32::MAX); colours.len()];
    let mut palette: Vec<Rgb> = Vec::new();
    while palette.len() < usize::from(UNCHANGED) {
        let error = |&index: &usize| u64::from(colours[index].1) * u64::from(nearest[index].1);
        let Some(worst) = (0..colours.len())
            .max_by_key(error)
            .filter(|index| error(index) > 0)
        else {
            break;
        };
        for (&(colour, _), nearest) in colours.iter().zip(&mut nearest) {
            let away = distance(colour, colours[worst].0);
            *nearest = if away < nearest.1 {
                (palette.len() as u8, away)
            } else {
                *nearest
            };
        }
        palette.push(colours[worst].0);
    }
    palette.resize(256, [0; 3]);
    (
        palette,
        colours
            .into_iter()
            .zip(nearest)
            .map(|((colour, _), (place, _))| (colour, place))
            .collect(),
    )
}
