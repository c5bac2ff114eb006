//! The look that all dialogs share: a title and some text above a few buttons, over a dimmed screen.

use super::theme::{self, GAP};
use super::{Form, Note, Rows, Space, Ui};
use crate::draw::Rect;
use crate::text::Text;
use glam::{Vec2, vec2};

const WIDTH_POINTS: f32 = 600.0;

/// A dialog's words. Its controls are the footer of its rows, so they stay in sight if the words scroll.
pub struct DialogPanel {
    title: Text,
    body: Text,
}

impl DialogPanel {
    pub fn new(title: String, body: &str) -> DialogPanel {
        let body = Text::new(body, theme::BODY.colored(theme::MUTED));
        DialogPanel {
            title: Text::new(title, theme::LEAD).centred().wrapped(),
            body: body.centred().wrapped(),
        }
    }

    /// Adds a paragraph that stands out.
    pub fn with_warning(mut self, warning: &str) -> DialogPanel {
        let style = theme::BODY.colored(theme::DANGER);
        self.body = self.body.then(format!("\n{warning}"), style);
        self
    }

    /// The rows of the words, to which the dialog adds its footer.
    pub fn rows<M>(&self) -> Rows<M> {
        let mut rows = Rows::new();
        rows.row("dialog title", Note::of_text(self.title.clone()))
            .row("dialog body", Note::of_text(self.body.clone()))
            .row("dialog gap", Space::fixed(0.0));
        rows
    }

    /// The area of a panel for `rows`, in the middle of the screen.
    pub fn area<M>(rows: &Rows<M>, ui: &mut Ui) -> Rect {
        let frame = Vec2::splat(2.0 * ui.panel_margin());
        rows.fitted_in(ui.screen.inset(GAP), WIDTH_POINTS, frame, ui)
    }

    /// Draws a dialog in the middle of the screen.
    pub fn draw<M>(form: &mut Form, rows: &Rows<M>, ui: &mut Ui) {
        let inside = DialogPanel::draw_background(DialogPanel::area(rows, ui), ui);
        form.draw(rows, inside, ui);
    }

    /// Draws with the lower edge where a panel of `first_height` has it, so that the controls stay
    /// under the pointer while the text changes.
    pub fn draw_grown_from<M>(first_height: f32, form: &mut Form, rows: &Rows<M>, ui: &mut Ui) {
        let centred = DialogPanel::area(rows, ui);
        let room = (centred.min.y - ui.screen.min.y - GAP).max(0.0);
        let rise = ((centred.height() - first_height) / 2.0).clamp(-room, room);

        let inside = DialogPanel::draw_background(centred.moved(vec2(0.0, -rise)), ui);
        form.draw(rows, inside, ui);
    }

    /// Dims the screen and draws an empty panel. Returns the area inside it.
    pub(super) fn draw_background(area: Rect, ui: &mut Ui) -> Rect {
        ui.dim(0.6);
        ui.panel(area)
    }
}
