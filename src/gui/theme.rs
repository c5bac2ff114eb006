//! The one palette and the one scale of type and spacing: a night garden in ink and lantern light.

use crate::draw::Color;
use crate::text::Style;

pub const NIGHT: Color = Color::hex(0x080c16);
pub const PANEL: Color = Color::hex(0x111a2c);
pub const RAISED: Color = Color::hex(0x1d2a44);
pub const LINE: Color = Color::hex(0x36486b);
pub const PAPER: Color = Color::hex(0xf6efe0);
pub const MIST: Color = Color::hex(0xa3b1cc);
pub const LANTERN: Color = Color::hex(0xffc46b);
pub const VERMILION: Color = Color::hex(0xff6b57);
pub const JADE: Color = Color::hex(0x6fe3b4);
pub const VENOM: Color = Color::hex(0xb6f24a);
/// For food and sparks.
pub const LIGHTS: [Color; 6] = [
    LANTERN,
    Color::hex(0xff8f6b),
    Color::hex(0xff9ccf),
    JADE,
    Color::hex(0x7cc4ff),
    Color::hex(0xc9a2ff),
];

const fn style(size: u16) -> Style {
    Style {
        size,
        bold: false,
        color: PAPER,
    }
}

pub const SMALL: Style = style(16);
pub const NOTE: Style = SMALL.colored(MIST);
pub const BODY: Style = style(20);
pub const LEAD: Style = style(26).bold();
pub const HEADING: Style = style(36).bold();
pub const DISPLAY: Style = style(84).bold();

/// In points.
pub const GAP: f32 = 8.0;
pub const PAD: f32 = 16.0;
pub const MARGIN: f32 = 24.0;
pub const ROW: f32 = 44.0;
pub const LINE_HEIGHT: f32 = 24.0;
pub const CORNER: f32 = 12.0;
/// The window is at least this large in points, before the player's own scale.
pub const SCREEN: glam::Vec2 = glam::vec2(1280.0, 720.0);
