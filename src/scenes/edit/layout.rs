//! How the editor shares the screen between its field and its panel.

use crate::draw::Rect;
use crate::gui::theme::GAP;

/// Beside the field, the panel has this share of the screen's width, within limits.
const PANEL_WIDTH_SHARE: f32 = 0.45;
const MIN_PANEL_WIDTH: f32 = 332.0;
const MAX_PANEL_WIDTH: f32 = 440.0;
/// Under the field, it has this share of the height, up to a limit.
const PANEL_HEIGHT_SHARE: f32 = 0.53;
const MAX_PANEL_HEIGHT: f32 = 680.0;

/// The two parts of the editor's screen, in points.
pub struct EditorLayout {
    pub canvas: Rect,
    pub panel: Rect,
}

impl EditorLayout {
    /// The panel is at the right, or at the bottom of a screen that is held upright.
    pub fn of(screen: Rect) -> EditorLayout {
        let inside = screen.inset(GAP);
        let mut canvas = screen;
        let panel = if screen.is_upright() {
            let height = (PANEL_HEIGHT_SHARE * screen.height()).min(MAX_PANEL_HEIGHT);
            canvas.cut_bottom(height + GAP);
            inside.bottom_part(height)
        } else {
            let width =
                (PANEL_WIDTH_SHARE * screen.width()).clamp(MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);
            canvas.cut_right(width + GAP);
            inside.right_part(width)
        };
        EditorLayout { canvas, panel }
    }
}
