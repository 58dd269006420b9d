//! A link that phones can read off the screen.

use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that readers need, in squares.
const MARGIN: i32 = 3;
/// In pixels. A camera cannot tell smaller squares apart.
const SMALLEST_SQUARE: f32 = 2.0;

pub(crate) struct Qr(QrCode);

impl Qr {
    /// `None` if no code can hold so much.
    pub fn of(link: &str) -> Option<Self> {
        QrCode::encode_text(link, QrCodeEcc::Low).ok().map(Self)
    }

    /// In points, and a whole number of pixels.
    fn square(&self, painter: &Painter, side: f32) -> Option<f32> {
        let pixels =
            (side * painter.pixels_per_point() / (self.0.size() + 2 * MARGIN) as f32).floor();
        (pixels >= SMALLEST_SQUARE).then(|| pixels / painter.pixels_per_point())
    }

    pub fn fits(&self, painter: &Painter, side: f32) -> bool {
        self.square(painter, side).is_some()
    }

    /// Black on white in either theme, since not every reader takes the reverse.
    pub fn draw(&self, painter: &Painter, area: Rect) {
        let Some(square) = self.square(painter, area.size().min_elem()) else {
            return;
        };
        let size = self.0.size();
        let scale = painter.pixels_per_point();
        let corner =
            ((area.center() - Vec2::splat(square * size as f32 / 2.0)) * scale).round() / scale;
        let mut mesh = Mesh::default();
        let code = Rect::from_min_size(corner, Vec2::splat(square * size as f32));
        mesh.add_colored_rect(code.expand(square * MARGIN as f32), Color32::WHITE);
        for (x, y) in (0..size * size)
            .map(|index| (index % size, index / size))
            .filter(|&(x, y)| self.0.get_module(x, y))
        {
            mesh.add_colored_rect(
                Rect::from_min_size(
                    corner + vec2(x as f32, y as f32) * square,
                    Vec2::splat(square),
                ),
                Color32::BLACK,
            );
        }
        painter.add(mesh);
    }
}
