/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Color = Color::hex(0xffffff);
    pub const BLACK: Color = Color::hex(0x000000);

    pub const fn hex(rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Color([red, green, blue, 255])
    }

    /// Keeps this share of its opacity.
    pub fn faded(self, share: f32) -> Color {
        let [red, green, blue, alpha] = self.0;
        Color([
            red,
            green,
            blue,
            (f32::from(alpha) * share.clamp(0.0, 1.0)) as u8,
        ])
    }

    pub fn mix(self, other: Color, share: f32) -> Color {
        let share = share.clamp(0.0, 1.0);
        Color(std::array::from_fn(|part| {
            (f32::from(self.0[part]) * (1.0 - share) + f32::from(other.0[part]) * share).round()
                as u8
        }))
    }

    pub fn css(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
