//! The QR code of an address.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// A QR code: a square of dark and light modules.
pub struct QrPattern(QrCode);

impl QrPattern {
    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<QrPattern> {
        QrCode::new(text).ok().map(QrPattern)
    }

    /// The modules along one side, without the light margin that a reader needs around them.
    pub fn width(&self) -> usize {
        self.0.width()
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.0[(x, y)] == qrcode::Color::Dark
    }

    /// As block characters, for a terminal with light text on a dark background.
    pub fn to_text(&self) -> String {
        let mut renderer = self.0.render();
        renderer.dark_color(Dense1x2::Light);
        renderer.light_color(Dense1x2::Dark).build()
    }
}
