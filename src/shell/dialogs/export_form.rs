//! Asks what to export.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{DragValue, Ui};

use super::title;
use crate::formats::Theme;
use crate::kit::widgets;
use crate::lab::LAST_FRAME;
use crate::language::{Phrase, phrase, t};
use crate::shell::driver::Position;
use crate::shell::export_options::{ExportOptions, Format, Span, SpanUnit, Subject};

const SUBJECTS: [(Subject, Phrase); 4] = [
    (Subject::Window, phrase!("dialog-export-window")),
    (Subject::Stage, phrase!("dialog-export-stage")),
    (Subject::Plot, phrase!("dialog-export-plot")),
    (Subject::Trace, phrase!("dialog-export-trace")),
];

pub(crate) struct ExportForm {
    options: ExportOptions,
    position: Position,
    unit: SpanUnit,
    steps: [u64; 2],
    frames: [u64; 2],
    traced_frames: [u64; 2],
}

impl ExportForm {
    pub fn new(position: Position, is_chase: bool, theme: Theme) -> Self {
        let (frame, step) = (position.frame as u64, position.step.max(1));
        let step = if step == position.steps { 1 } else { step };
        Self {
            options: ExportOptions {
                format: Format::Png,
                subject: Subject::Window,
                size: [1920, 1080],
                phone: false,
                theme,
                span: None,
                blank: false,
            },
            position,
            unit: if is_chase {
                SpanUnit::Frames
            } else {
                SpanUnit::Steps
            },
            steps: [step, position.steps.min(step + 59)],
            frames: if position.has_frames {
                [frame, frame + 180]
            } else {
                [1, position.last_frame as u64]
            },
            traced_frames: [if is_chase { 0 } else { frame }, frame],
        }
    }

    pub(super) fn options(&self) -> ExportOptions {
        let span = match (self.options.format, self.unit) {
            (Format::Gif, SpanUnit::Steps) => Some((self.unit, self.steps)),
            (Format::Gif, _) => Some((self.unit, self.frames)),
            _ => self
                .traces_frames()
                .then_some((SpanUnit::Frames, self.traced_frames)),
        };
        let milliseconds = (!self.position.has_frames).then_some(Span::MILLISECONDS_A_STEP);
        let span = span.map(|(unit, [a, b])| Span {
            milliseconds,
            ..Span::new(unit, a.min(b), a.max(b))
        });
        ExportOptions {
            span,
            ..self.options.clone()
        }
    }

    fn traces_frames(&self) -> bool {
        self.options.subject == Subject::Trace && self.position.has_frames
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        title(ui, t!("dialog-export-title"));
        ui.spacing_mut().item_spacing.y = 8.0;
        let formats = [
            (Format::Png, "PNG"),
            (Format::Svg, "SVG"),
            (Format::Gif, t!("dialog-export-gif")),
            (Format::Csv, "CSV"),
        ];
        widgets::segments(ui, &mut self.options.format, &formats);
        let is_csv = self.options.format == Format::Csv;
        let subjects = SUBJECTS.map(|(subject, name)| (subject, name.text()));
        let subjects = if is_csv {
            &subjects[2..]
        } else {
            &subjects[..3]
        };
        if !subjects
            .iter()
            .any(|&(subject, _)| subject == self.options.subject)
        {
            self.options.subject = if is_csv {
                Subject::Trace
            } else {
                Subject::Window
            };
        }
        widgets::segments(ui, &mut self.options.subject, subjects);
        let all_frames = 0..=if self.position.has_frames {
            LAST_FRAME
        } else {
            self.position.last_frame
        } as u64;
        if is_csv {
            if self.traces_frames() {
                numbers(
                    ui,
                    [t!("dialog-export-from-frame"), t!("dialog-export-to")],
                    &mut self.traced_frames,
                    all_frames,
                );
            }
            let name = t!("dialog-export-blank");
            widgets::switch(ui, name, &mut self.options.blank);
        } else {
            widgets::segments(
                ui,
                &mut self.options.theme,
                &[
                    (Theme::Dark, t!("dialog-export-dark")),
                    (Theme::Light, t!("dialog-export-light")),
                ],
            );
            numbers(
                ui,
                [t!("dialog-export-width"), t!("dialog-export-height")],
                &mut self.options.size,
                ExportOptions::SIDE,
            );
            if self.options.format == Format::Gif {
                let frames = if self.position.has_frames {
                    t!("dialog-export-frames")
                } else {
                    t!("dialog-export-expansions")
                };
                widgets::segments(
                    ui,
                    &mut self.unit,
                    &[
                        (SpanUnit::Steps, t!("dialog-export-steps")),
                        (SpanUnit::Frames, frames),
                    ],
                );
                match self.unit {
                    SpanUnit::Steps => numbers(
                        ui,
                        [t!("dialog-export-from"), t!("dialog-export-to")],
                        &mut self.steps,
                        1..=self.position.steps.max(1),
                    ),
                    _ => numbers(
                        ui,
                        [t!("dialog-export-from"), t!("dialog-export-to")],
                        &mut self.frames,
                        all_frames,
                    ),
                }
            }
        }
    }
}

fn numbers<T: Numeric>(
    ui: &mut Ui,
    names: [&str; 2],
    values: &mut [T; 2],
    range: RangeInclusive<T>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.add_space(6.0);
        for (name, value) in names.into_iter().zip(values) {
            let label = ui.label(name);
            ui.add(
                DragValue::new(value)
                    .range(range.clone())
                    .update_while_editing(false),
            )
            .labelled_by(label.id);
        }
    });
}
