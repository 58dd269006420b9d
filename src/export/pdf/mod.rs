//! PDF files with vector drawings and real text.
//!
//! This uses `pdf-writer` itself, and not `krilla` on top of it, which would bring a second font
//! reader and take the web site over its 4 MB.

mod canvas;
mod font;

use std::collections::BTreeMap;

use egui::{Color32, ColorImage, Vec2};
use pdf_writer::{Content, Filter, Name, Rect, Ref, TextStr};
use skrifa::GlyphId;

use crate::formats::Problem;
use crate::kit::fonts::Face;
use crate::language::Language;
pub(super) use canvas::{Canvas, Placement};
use font::UsedFont;

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

pub(super) struct Pdf {
    shared: Resources,
    pages: Vec<Ref>,
}

/// The file so far, and what all its pages may use.
struct Resources {
    file: pdf_writer::Pdf,
    next: Ref,
    fonts: BTreeMap<&'static str, UsedFont>,
    opacities: BTreeMap<u8, Ref>,
    /// By their size and their checksum.
    pictures: BTreeMap<([usize; 2], u32), Ref>,
}

/// What a page calls a resource.
fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut file = pdf_writer::Pdf::new();
        file.catalog(CATALOG)
            .pages(PAGE_TREE)
            .lang(TextStr(Language::current().tag()));
        file.document_info(INFO)
            .title(TextStr(title))
            .creator(TextStr("Sweepstar"));
        let shared = Resources {
            file,
            next: INFO.next(),
            fonts: BTreeMap::new(),
            opacities: BTreeMap::new(),
            pictures: BTreeMap::new(),
        };
        Self {
            shared,
            pages: Vec::new(),
        }
    }

    pub fn add_page(&mut self, size: Vec2, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas {
            content: Content::new(),
            shared: &mut self.shared,
        };
        // A PDF's y grows upwards.
        canvas.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
        draw(&mut canvas);
        let drawing = packed(&canvas.content.finish());
        let page = self.shared.next.bump();
        let contents = self.shared.next.bump();
        let file = &mut self.shared.file;
        file.stream(contents, &drawing).filter(Filter::FlateDecode);
        file.page(page)
            .parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, size.x, size.y))
            .contents(contents)
            .pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
    }

    pub fn finish(self) -> Result<Vec<u8>, Problem> {
        let Resources {
            mut file,
            mut next,
            fonts,
            opacities,
            pictures,
        } = self.shared;
        file.pages(PAGE_TREE)
            .count(self.pages.len() as i32)
            .kids(self.pages);
        for font in fonts.values() {
            font.write(&mut file, std::array::from_fn(|_| next.bump()))?;
        }
        let mut resources = file.indirect(RESOURCES).dict();
        for (kind, ids) in [
            (
                &b"Font"[..],
                Vec::from_iter(fonts.values().map(|font| font.id)),
            ),
            (b"ExtGState", opacities.into_values().collect()),
            (b"XObject", pictures.into_values().collect()),
        ] {
            let mut named = resources.insert(Name(kind)).dict();
            for id in ids {
                named.pair(Name(name_of(id).as_bytes()), id);
            }
        }
        drop(resources);
        Ok(file.finish())
    }
}

impl Resources {
    /// Its font, and its code there.
    fn glyph(&mut self, face: Face, glyph: GlyphId, character: char) -> (Ref, u16) {
        let font = self
            .fonts
            .entry(face.name)
            .or_insert_with(|| UsedFont::new(self.next.bump(), face));
        (font.id, font.code_of(glyph, character))
    }

    fn opacity(&mut self, alpha: u8) -> Ref {
        *self.opacities.entry(alpha).or_insert_with(|| {
            let (id, share) = (self.next.bump(), f32::from(alpha) / 255.0);
            self.file
                .ext_graphics(id)
                .non_stroking_alpha(share)
                .stroking_alpha(share);
            id
        })
    }

    fn picture(&mut self, image: &ColorImage) -> Ref {
        let pixels: Vec<[u8; 4]> = image
            .pixels()
            .iter()
            .map(Color32::to_srgba_unmultiplied)
            .collect();
        let size = [image.width(), image.height()];
        *self
            .pictures
            .entry((size, crc32fast::hash(pixels.as_flattened())))
            .or_insert_with(|| {
                let (colours, mask) = (self.next.bump(), self.next.bump());
                for (id, channels) in [(colours, 0..3), (mask, 3..4)] {
                    let bytes = packed(&Vec::from_iter(
                        pixels
                            .iter()
                            .flat_map(|pixel| &pixel[channels.clone()])
                            .copied(),
                    ));
                    let mut object = self.file.image_xobject(id, &bytes);
                    object
                        .width(size[0] as i32)
                        .height(size[1] as i32)
                        .bits_per_component(8)
                        .filter(Filter::FlateDecode);
                    if id == colours {
                        object.s_mask(mask).color_space().device_rgb();
                    } else {
                        object.color_space().device_gray();
                    }
                }
                colours
            })
    }
}
