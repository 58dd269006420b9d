//! Where on the edge the monster has been, with time going down and each repath marked.

use egui::{Align2, Pos2, Rect, Stroke, pos2, vec2};

use super::{CloseUp, Parts};
use crate::TICKS_PER_SECOND;
use crate::chase::{Policy, Step};
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::plain;
use crate::kit::words::rounded;
use crate::lab::Term;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::edge::Edge;
use crate::labs::chase::lengths;
use crate::labs::chase::notes::Event;
use crate::labs::chase::steps::Stride;
use crate::language::t;

/// Enough for a trapped monster to be seen in the same place again.
const PERIODS_SHOWN: f64 = 2.6;
const SECONDS_SHOWN: std::ops::RangeInclusive<f64> = 2.0..=30.0;

/// A frame, with its fraction, and the pixels along the edge.
type Fix = (f64, f64);

/// The parts of a walk that lie on the edge, as few straight pieces.
fn pieces(edge: Edge, strides: impl Iterator<Item = (usize, Stride)>) -> Vec<[Fix; 2]> {
    let pace = |[from, to]: [Fix; 2]| (to.1 - from.1) / (to.0 - from.0);
    let mut pieces: Vec<[Fix; 2]> = Vec::new();
    for (frame, Stride { from, via, to }) in strides {
        let (first, second) = (from.distance(via), via.distance(to));
        let share = if second > 0.0 {
            first / (first + second)
        } else {
            1.0
        };
        let fixes = [(0.0, from), (share, via), (1.0, to)]
            .map(|(share, at)| Some((frame as f64 + share, edge.along(at)?)));
        for piece in fixes
            .windows(2)
            .filter_map(|ends| Some([ends[0]?, ends[1]?]))
            .filter(|[from, to]| to.0 - from.0 > 1e-6)
        {
            match pieces.last_mut() {
                Some(last)
                    if (last[1].0 - piece[0].0).abs() < 1e-5
                        && (last[1].1 - piece[0].1).abs() < 1e-3
                        && (pace(*last) - pace(piece)).abs() < 1e-3 =>
                {
                    last[1] = piece[1]
                }
                _ => pieces.push(piece),
            }
        }
    }
    pieces
}

pub(crate) struct Track<'a> {
    view: &'a CloseUp<'a>,
    pen: &'a Pen,
    parts: &'a Parts,
    /// The frame at the top, and how many fit.
    top: f64,
    frames: f64,
}

pub(super) fn draw(view: &CloseUp, pen: &Pen, parts: &Parts) {
    let (pane, colours) = (&view.pane, pen.colours);
    let policy = pane.monster.policy;
    let seconds = PERIODS_SHOWN * pane.tuning.period;
    let frames = seconds.clamp(*SECONDS_SHOWN.start(), *SECONDS_SHOWN.end()) * TICKS_PER_SECOND;
    // Time stands still for a monster that has arrived, or its story would scroll away.
    let arrival = pane.frames.iter().rposition(|frame| {
        !pane.monster.caught || frame.leads[policy.slot()].events.has(Event::Catch)
    });
    let shown = |last: usize| (last + 1).saturating_sub(frames as usize)..=last;
    let shown = shown(arrival.unwrap_or(pane.frames.len() - 1));
    let of = |policy: Policy| pieces(view.edge, pane.strides(policy, shown.clone()));
    let own = of(policy);
    let top = own
        .first()
        .map_or(*shown.end() as f64, |[first, _]| first.0);
    let track = Track {
        view,
        pen,
        parts,
        top,
        frames,
    };

    let corner = pos2(parts.span.max, parts.track.bottom());
    let caption = pen.text(
        corner,
        Align2::RIGHT_BOTTOM,
        if parts.is_narrow {
            t!("chase-track-caption-short")
        } else {
            t!("chase-track-caption")
        },
        plain(parts.text(15.0)),
        colours.dim,
    );
    for x in [parts.span.min, parts.span.max] {
        pen.vline(x, track.room().y_range(), Stroke::new(1.0, colours.rule));
    }
    if !pane.hidden.contains(&Term::Halfway) {
        pen.dashed(
            [track.room().center_top(), track.room().center_bottom()],
            2.0,
            colours.text,
        );
    }
    let mut tags = Tags::default();
    tags.keep_words_clear(caption);
    let repaths: Vec<usize> = shown
        .clone()
        .filter(|&frame| frame as f64 + 1e-6 >= top && pane.has_repathed_in(frame))
        .collect();
    let labelled = track.rule(&repaths);

    let inside = pen.within(parts.track.with_min_y(track.room().top() - 2.0));
    let mut names = Vec::new();
    for &rival in &view.rivals {
        let (pieces, ink) = (of(rival), colour(rival, colours));
        // A rival that stands still has nothing to show.
        let walks = || {
            pieces
                .iter()
                .filter(|[from, to]| to.0 > top && from.1 != to.1)
        };
        for ends in walks().map(|piece| piece.map(|fix| track.point(fix))) {
            inside.dashed(ends, 3.5, ink);
            tags.keep_line_clear(ends);
        }
        let apart = walks().rfind(|piece| {
            own.iter().all(|own| {
                (own[0].0 - piece[0].0).abs() > 0.01 || (own[1].1 - piece[1].1).abs() > 0.01
            })
        });
        names.extend(
            apart.map(|&[from, to]| (track.point(from).lerp(track.point(to), 0.8), rival, ink)),
        );
    }
    let (ink, width) = (colour(policy, colours), 4.0 * parts.scale);
    for ends in own.iter().map(|piece| piece.map(|fix| track.point(fix))) {
        pen.line_segment(ends, Stroke::new(width, ink));
        pen.circle_filled(ends[1], width / 2.0, ink);
        tags.keep_line_clear(ends);
    }
    track.mark(&repaths, &labelled, &mut tags);
    for (at, rival, ink) in names
        .into_iter()
        .filter(|(at, ..)| at.y > track.room().top())
    {
        tags.add_towards(
            around(at, 6.0),
            vec2(0.0, -1.0),
            rival.title(),
            parts.text(17.0),
            ink,
        );
    }
    tags.draw(&pen.within(parts.track.with_min_x(parts.span.min)));
}

fn around(centre: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius))
}

impl Track<'_> {
    fn room(&self) -> Rect {
        let (area, scale) = (self.parts.track, self.parts.scale);
        Rect::from_x_y_ranges(
            self.parts.span,
            area.top() + 12.0 * scale..=area.bottom() - 22.0 * scale,
        )
    }

    fn point(&self, (frame, along): Fix) -> Pos2 {
        pos2(
            self.view.x(self.parts, along),
            egui::lerp(
                self.room().y_range(),
                ((frame - self.top) / self.frames) as f32,
            ),
        )
    }

    /// Draws a line for as many repaths as there is room to name, and returns those.
    fn rule(&self, repaths: &[usize]) -> Vec<usize> {
        let (pen, parts) = (self.pen, self.parts);
        let least_gap = f64::from(30.0 * parts.scale / self.room().height().max(1.0)) * self.frames;
        let mut labelled = repaths.to_vec();
        // By fixed spans of time, so that the lines hold still as the track scrolls.
        let span = |frame: usize| (frame as f64 / least_gap.ceil()) as usize;
        labelled.dedup_by(|later, earlier| span(*later) == span(*earlier));
        labelled.dedup_by(|later, earlier| ((*later - *earlier) as f64) < least_gap * 0.7);
        for &frame in &labelled {
            let y = self.point((frame as f64, 0.0)).y;
            pen.hline(parts.span, y, Stroke::new(1.0, pen.colours.rule));
            let seconds = frame as f64 / TICKS_PER_SECOND;
            let words = if parts.is_narrow {
                let seconds = rounded(seconds, usize::from(seconds < 10.0));
                t!("widget-seconds", seconds)
            } else {
                t!("chase-track-repath-at", seconds = rounded(seconds, 2))
            };
            let slot = Rect::from_x_y_ranges(
                parts.track.left()..=parts.span.min - 10.0,
                y - 12.0..=y + 12.0,
            );
            pen.line_in(
                slot,
                Align2::RIGHT_CENTER,
                &words,
                plain(parts.text(17.0)),
                pen.colours.dim,
            );
        }
        labelled
    }

    /// A dot for each repath on the edge, with how far along it was and what came of it.
    fn mark(&self, repaths: &[usize], labelled: &[usize], tags: &mut Tags) {
        let (pen, pane) = (self.pen, &self.view.pane);
        let mut earlier = Vec::new();
        for &frame in repaths {
            let sample = &pane.frames[frame].leads[pane.monster.policy.slot()];
            let Some(along) = self.view.edge.along(sample.stride.from) else {
                continue;
            };
            let (at, is_labelled) = (self.point((frame as f64, along)), labelled.contains(&frame));
            pen.circle_filled(
                at,
                if is_labelled {
                    7.0 * self.parts.scale
                } else {
                    2.0
                },
                pen.colours.text,
            );
            if !is_labelled {
                continue;
            }
            let place = lengths::whole(along);
            let is_again = earlier.contains(&place);
            let (turns, locks) = match pane.notes.news.filter(|_| frame + 1 == pane.frames.len()) {
                Some((news, _)) => (
                    news == Step::Follow { points_back: true },
                    matches!(news, Step::Lock { .. }),
                ),
                None if frame + 1 == pane.frames.len() => (false, false),
                None => (
                    sample.events.has(Event::Reversal),
                    sample.events.has(Event::Lock),
                ),
            };
            let words = match (turns, locks) {
                (_, true) => t!("chase-track-locks", place, is_again),
                (true, _) => t!("chase-track-turns-back", place, is_again),
                _ => t!("chase-track-place", place, is_again),
            };
            tags.add_towards(
                around(at, 8.0 * self.parts.scale),
                vec2(1.0, 0.0),
                &words,
                self.parts.text(20.0),
                pen.colours.text,
            );
            earlier.push(place);
        }
    }
}
