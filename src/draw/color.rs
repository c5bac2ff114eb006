//! Colours, and fading and mixing them.

/// A colour as red, green, blue and alpha, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color::hex(0xffffff);
    pub const BLACK: Color = Color::hex(0x000000);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color([red, green, blue, 255])
    }

    /// This colour with its alpha multiplied by `opacity`, which is clamped between 0 and 1.
    pub fn faded(self, opacity: f32) -> Color {
        let [red, green, blue, alpha] = self.0;
        let alpha = f32::from(alpha) * opacity.clamp(0.0, 1.0);
        Color([red, green, blue, alpha as u8])
    }

    /// The product of two colours, as when one tints a drawing in the other.
    pub fn times(self, other: Color) -> Color {
        Color(std::array::from_fn(|channel| {
            (u16::from(self.0[channel]) * u16::from(other.0[channel]) / 255) as u8
        }))
    }

    /// Interpolates from this colour, at a `fraction` of 0, to `other`, at 1.
    pub fn mix(self, other: Color, fraction: f32) -> Color {
        let fraction = fraction.clamp(0.0, 1.0);
        Color(std::array::from_fn(|channel| {
            let from = f32::from(self.0[channel]);
            let to = f32::from(other.0[channel]);
            (from * (1.0 - fraction) + to * fraction).round() as u8
        }))
    }

    /// The colour of six hexadecimal digits, or of three that each count twice, with or without a
    /// `#` before them.
    pub fn from_css(text: &str) -> Option<Color> {
        let digits = text.trim_start_matches('#');
        let place = match digits.len() {
            3 => 0x100,
            6 => 0x10,
            _ => return None,
        };
        let mut rgb = 0;
        for digit in digits.chars() {
            rgb = rgb * place + digit.to_digit(16)?;
        }
        Some(Color::hex(if digits.len() == 3 { rgb * 0x11 } else { rgb }))
    }

    /// The colour as `#rrggbb`, without its alpha.
    pub fn css(self) -> String {
        let [red, green, blue, _] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
