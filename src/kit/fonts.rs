//! The bundled fonts.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::theme::bold;

#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub name: &'static str,
    pub bytes: &'static [u8],
}

static MEDIUM: Face = Face {
    name: "Inter Medium",
    bytes: include_bytes!("../../assets/fonts/Inter-Medium.otf"),
};
static BOLD: Face = Face {
    name: "Inter Bold",
    bytes: include_bytes!("../../assets/fonts/Inter-Bold.otf"),
};
static CODE: Face = Face {
    name: "JetBrains Mono",
    bytes: include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf"),
};
static KOREAN: Face = Face {
    name: "Noto Sans KR",
    bytes: include_bytes!("../../assets/fonts/NotoSansKR-Regular.otf"),
};
/// It has the 2,350 common syllables. The rest fall back to the regular weight.
static KOREAN_BOLD: Face = Face {
    name: "Noto Sans KR Bold",
    bytes: include_bytes!("../../assets/fonts/NotoSansKR-Bold.otf"),
};

/// A character comes from the first of these that has it.
pub(crate) fn faces(family: &FontFamily) -> Vec<Face> {
    match family {
        FontFamily::Proportional => vec![MEDIUM, KOREAN, CODE],
        FontFamily::Monospace => vec![CODE, MEDIUM, KOREAN],
        _ => vec![BOLD, KOREAN_BOLD, KOREAN, CODE],
    }
}

pub(crate) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for family in [
        FontFamily::Proportional,
        FontFamily::Monospace,
        bold(1.0).family,
    ] {
        for Face { name, bytes } in faces(&family) {
            fonts
                .font_data
                .insert(name.into(), Arc::new(FontData::from_static(bytes)));
            fonts
                .families
                .entry(family.clone())
                .or_default()
                .push(name.into());
        }
    }
    fonts
}
