//! The part of a bundled font that a PDF uses, with the character of each glyph.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::packed;
use crate::formats::Problem;
use crate::kit::fonts::Face;

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) struct UsedFont {
    pub id: Ref,
    face: Face,
    codes: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl UsedFont {
    pub fn new(id: Ref, face: Face) -> Self {
        Self {
            id,
            face,
            codes: GlyphRemapper::new(),
            characters: BTreeMap::new(),
        }
    }

    pub fn code_of(&mut self, glyph: GlyphId, character: char) -> u16 {
        let code = self.codes.remap(glyph.to_u32() as u16);
        self.characters.entry(code).or_insert(character);
        code
    }

    pub fn write(
        &self,
        pdf: &mut Pdf,
        [descendant, descriptor, file, characters]: [Ref; 4],
    ) -> Result<(), Problem> {
        let subset = subsetter::subset(self.face.bytes, 0, &self.codes).map_err(Problem::new)?;
        let whole = FontRef::new(self.face.bytes).map_err(Problem::new)?;
        let part = FontRef::new(&subset).map_err(Problem::new)?;
        let (size, outlines) = (Size::new(1000.0), part.table_data(Tag::new(b"CFF ")));
        // Six capitals and a plus mark a subset.
        let name = format!("SWEEPS+{}", self.face.name.replace(' ', ""));
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(characters);

        let mut font = pdf.cid_font(descendant);
        let glyphs = whole.glyph_metrics(size, LocationRef::default());
        font.subtype(if outlines.is_some() {
            CidFontType::Type0
        } else {
            CidFontType::Type2
        })
        .base_font(name)
        .system_info(IDENTITY)
        .font_descriptor(descriptor);
        font.widths().consecutive(
            0,
            self.codes
                .remapped_gids()
                .map(|glyph| glyphs.advance_width(glyph.into()).unwrap_or(0.0)),
        );
        if outlines.is_none() {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        drop(font);

        let mut described = pdf.font_descriptor(descriptor);
        let metrics = whole.metrics(size, LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        described
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(0.0);
        described
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(95.0);
        match outlines {
            Some(_) => described.font_file3(file),
            None => described.font_file2(file),
        };
        drop(described);

        let bytes = packed(outlines.map_or(&subset[..], |outlines| outlines.as_bytes()));
        let mut stream = pdf.stream(file, &bytes);
        stream.filter(Filter::FlateDecode);
        if outlines.is_some() {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }
        drop(stream);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters
            .iter()
            .for_each(|(&code, &character)| map.pair(code, character));
        pdf.cmap(characters, &map.finish());
        Ok(())
    }
}
