//! Asks how to print a worksheet or a handout.

use egui::{DragValue, Ui};

use super::title;
use crate::documents::Lesson;
use crate::kit::theme::Palette;
use crate::kit::widgets;
use crate::labs::Scene;
use crate::labs::by_hand::MOST_VARIANTS;
use crate::shell::print_options::{HandoutOptions, Paper, WorksheetOptions};

const PAPERS: [(Paper, &str); 2] = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];

#[derive(Debug)]
pub(crate) enum Printing {
    Worksheet(Box<Scene>, WorksheetOptions),
    Handout(Box<Lesson>, HandoutOptions),
}

impl Printing {
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let colour = Palette::of(ui).sought;
        ui.spacing_mut().item_spacing.y = 8.0;
        match self {
            Self::Worksheet(_, options) => {
                title(ui, "Make a worksheet");
                ui.label("This saves two PDF files: pages on which to work this scene by hand, and their key.");
                widgets::segments(ui, &mut options.paper, &PAPERS);
                let mut has_variants = options.variants.is_some();
                widgets::switch(
                    ui,
                    "Numbered versions, with other answers",
                    &mut has_variants,
                    colour,
                );
                options.variants = has_variants.then_some(options.variants.unwrap_or(30));
                if let Some(count) = &mut options.variants {
                    ui.horizontal(|ui| {
                        ui.add_space(6.0);
                        let label = ui.label("How many");
                        ui.add(
                            DragValue::new(count)
                                .range(1..=MOST_VARIANTS)
                                .update_while_editing(false),
                        )
                        .labelled_by(label.id);
                    });
                    widgets::seed(ui, &mut options.seed);
                    widgets::hint(
                        ui,
                        "To mark them with sweepstar mark, save this scene too. Each page gives its seed.",
                    );
                }
            }
            Self::Handout(_, options) => {
                title(ui, "Make a handout");
                ui.label("This saves the whole lesson as a PDF file, with two slides on a page.");
                widgets::segments(ui, &mut options.paper, &PAPERS);
                widgets::switch(ui, "With the speaker notes", &mut options.notes, colour);
                widgets::switch(ui, "With the answers", &mut options.answers, colour);
            }
        }
    }
}
