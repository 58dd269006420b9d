//! A page of words: a title, a line under it, and some points.

use std::sync::Arc;

use egui::{Align2, Galley, Rect, Stroke, Ui, Vec2, vec2};

use crate::kit::layout::cut_top;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::words::unbroken;
use crate::kit::{touch, widgets};

const INDENT: f32 = 30.0;

/// Where a page's words are.
#[derive(Clone, Copy)]
pub(super) struct WordPlaces {
    pub title: Rect,
    pub words: Rect,
}

pub(super) struct WordsPage<'a> {
    pub title: &'a str,
    pub lead: &'a str,
    pub points: Vec<&'a str>,
}

impl<'a> WordsPage<'a> {
    pub fn new(title: &'a str, lead: &'a str, points: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            title,
            lead,
            points: points
                .into_iter()
                .map(str::trim)
                .filter(|point| !point.is_empty())
                .collect(),
        }
    }

    /// Also returns the place of the line under the title.
    pub fn places(&self, area: Rect, is_phone: bool) -> (WordPlaces, Rect) {
        let (margins, row) = match is_phone {
            true => (vec2(24.0, 8.0), (area.height() / 7.0).min(76.0)),
            false => (vec2(120.0, 70.0), 64.0),
        };
        let mut words = Rect::from_center_size(
            area.center(),
            area.size().min(vec2(1000.0, 620.0)) - margins,
        );
        let title = cut_top(&mut words, row);
        let lead = cut_top(
            &mut words,
            if self.lead.is_empty() { row / 2.0 } else { row },
        );
        (WordPlaces { title, words }, lead)
    }

    pub fn title_galley(&self, pen: &Pen, room: Vec2, is_phone: bool) -> Arc<Galley> {
        pen.fitted(
            self.title,
            bold(if is_phone { 28.0 } else { 42.0 }),
            16.0,
            room,
            pen.colours.text,
        )
    }

    /// The largest size at which the points fit, if they do at any.
    pub fn text_size(&self, pen: &Pen, room: Vec2, is_phone: bool) -> Option<f32> {
        let fits = |&size: &f32| {
            let galleys = self.galleys(pen, room, size);
            galleys.iter().all(|galley| !galley.elided)
                && galleys
                    .iter()
                    .map(|galley| galley.size().y + size * 0.7)
                    .sum::<f32>()
                    <= room.y
        };
        [26.0, 24.0, 22.0, 20.0, 18.0, 15.0, 12.0]
            .into_iter()
            .filter(|&size| !is_phone || size <= 20.0)
            .find(fits)
    }

    fn galleys(&self, pen: &Pen, room: Vec2, size: f32) -> Vec<Arc<Galley>> {
        let galley = |point: &&str| {
            pen.fitted(
                &unbroken(point),
                plain(size),
                size,
                room - vec2(INDENT, 0.0),
                pen.colours.text,
            )
        };
        self.points.iter().map(galley).collect()
    }

    pub fn show(&self, ui: &Ui, area: Rect) -> WordPlaces {
        let (pen, is_phone) = (Pen::new(ui), touch::is_phone(ui));
        let ((places, lead), colours) = (self.places(area, is_phone), pen.colours);
        widgets::proclaim(
            ui,
            places.title.union(places.words),
            format!("{}. {} {}", self.title, self.lead, self.points.join(" ")),
        );
        let title = self.title_galley(&pen, places.title.size(), is_phone);
        pen.galley(
            Align2::LEFT_CENTER
                .align_size_within_rect(title.size(), places.title)
                .min,
            title,
            colours.text,
        );
        pen.hline(
            lead.left()..=lead.left() + 120.0,
            lead.top() + 4.0,
            Stroke::new(4.0, colours.focus),
        );
        pen.line_in(
            lead,
            Align2::LEFT_CENTER,
            self.lead,
            plain(if is_phone { 18.0 } else { 22.0 }),
            colours.dim,
        );

        let mut rest = places.words;
        let size = self
            .text_size(&pen, places.words.size(), is_phone)
            .unwrap_or(12.0);
        let has_bullets = self.points.len() > 1 || !self.lead.is_empty();
        for galley in self.galleys(&pen, rest.size(), size) {
            let row = cut_top(&mut rest, galley.size().y + size * 0.7);
            if has_bullets && row.is_positive() {
                pen.circle_filled(row.min + vec2(7.0, size * 0.62), 5.0, colours.sought);
            }
            pen.within(row).galley(
                row.min + vec2(INDENT * f32::from(has_bullets), 0.0),
                galley,
                colours.text,
            );
        }
        places
    }
}
