//! The look that all dialogs share: a title and some text on a panel, over a dimmed screen.

use super::Ui;
use super::theme::{self, PAD};
use crate::draw::Rect;
use crate::text::Text;
use glam::vec2;

const WIDTH_POINTS: f32 = 600.0;

/// All of a dialog but its controls, which go under the text.
pub struct DialogPanel {
    text: Text,
}

impl DialogPanel {
    pub fn new(title: String, body: &str) -> DialogPanel {
        let text = Text::new(title, theme::LEAD)
            .then(format!("\n\n{body}"), theme::BODY.colored(theme::MUTED));
        DialogPanel {
            text: text.centred().wrapped(),
        }
    }

    /// Adds a paragraph that stands out.
    pub fn with_warning(self, warning: &str) -> DialogPanel {
        let style = theme::BODY.colored(theme::DANGER);
        DialogPanel {
            text: self.text.then(format!("\n{warning}"), style),
        }
    }

    /// The height that the panel needs with controls of this height.
    pub fn height(&self, controls_height: f32, ui: &mut Ui) -> f32 {
        let margin = ui.panel_margin();
        let text_height = ui.measure(&self.text, width(ui) - 2.0 * margin).y;
        text_height + PAD + controls_height + 2.5 * margin
    }

    /// Draws in the middle of the screen, and returns the area that is left for the controls.
    pub fn draw(&self, controls_height: f32, ui: &mut Ui) -> Rect {
        let height = self.height(controls_height, ui);
        self.draw_grown_from(height, controls_height, ui)
    }

    /// Draws with the lower edge where a panel of `first_height` has it, so that the controls stay
    /// under the pointer while the text changes. Returns the area that is left for them.
    pub fn draw_grown_from(&self, first_height: f32, controls_height: f32, ui: &mut Ui) -> Rect {
        let height = self.height(controls_height, ui);
        let centred = ui.screen.centred(width(ui), height);
        let room_above = centred.min.y - ui.screen.min.y;
        let rise = ((height - first_height) / 2.0).min(room_above);

        ui.dim(0.6);
        let mut area = ui.panel(centred.moved(vec2(0.0, -rise)));
        let controls_area = area.cut_bottom(controls_height);
        area.cut_bottom(PAD);
        ui.text(&self.text, area);
        controls_area
    }
}

fn width(ui: &Ui) -> f32 {
    WIDTH_POINTS.min(ui.screen.width() - 2.0 * PAD)
}
