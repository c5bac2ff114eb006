//! The colours, text styles and spacing of every screen: dark blue panels with a warm accent.

use crate::draw::Color;
use crate::text::Style;

/// The darkest colour: backgrounds, wells, and text on the accent colour.
pub const BACKGROUND: Color = Color::hex(0x080c16);
/// The background of a panel.
pub const PANEL: Color = Color::hex(0x111a2c);
/// The background of a button or a row on a panel.
pub const RAISED: Color = Color::hex(0x1d2a44);
/// The background of the row that has the focus. Red and violet text needs it this dark.
pub const FOCUSED: Color = Color::hex(0x202f4e);
/// Borders and dividing lines.
pub const LINE: Color = Color::hex(0x36486b);
/// Ordinary text: off-white.
pub const TEXT: Color = Color::hex(0xf6efe0);
/// Secondary text: grey-blue.
pub const MUTED: Color = Color::hex(0xa3b1cc);
/// Text that is set back: a hint, a button with nothing to do, a player who is away. Anything
/// fainter is hard to read, so text is never faded for good.
pub const FAINT: Color = Color::hex(0x8c99b3);
/// The accent, which marks the focus: amber.
pub const ACCENT: Color = Color::hex(0xffc46b);
/// Danger and errors: red.
pub const DANGER: Color = Color::hex(0xff6b57);
/// Success, and switches that are on: green.
pub const SUCCESS: Color = Color::hex(0x6fe3b4);
/// Venom: lime.
pub const VENOM: Color = Color::hex(0xb6f24a);

/// Small text, as on the HUD.
pub const SMALL: Style = plain_style(16);
/// Captions and other secondary text.
pub const NOTE: Style = SMALL.colored(MUTED);
/// Ordinary text.
pub const BODY: Style = plain_style(20);
/// The title of a dialog or a card.
pub const LEAD: Style = plain_style(26).bold();
/// The title of a screen.
pub const HEADING: Style = plain_style(36).bold();
/// The largest text.
pub const DISPLAY: Style = plain_style(84).bold();

/// The space between neighbouring components, in points.
pub const GAP: f32 = 8.0;
/// The space between a component's edge and its content, in points.
pub const PAD: f32 = 16.0;
/// The space between a panel's edge and its content, in points.
pub const MARGIN: f32 = 24.0;
/// The space between a panel's edge and its content where room is short, in points.
pub const COMPACT_MARGIN: f32 = 12.0;

/// The height of an ordinary row in a form, in points.
pub const ROW_HEIGHT: f32 = 44.0;
/// The height of a line of small text, in points.
pub const LINE_HEIGHT: f32 = 24.0;
/// The radius of a component's corners, in points.
pub const CORNER_RADIUS: f32 = 12.0;

const fn plain_style(size: u16) -> Style {
    Style {
        size,
        bold: false,
        color: TEXT,
    }
}
