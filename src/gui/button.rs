//! A push button.

use super::component::is_activation;
use super::theme::{self, CORNER_RADIUS, GAP};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::{Color, Rect};
use crate::input::InputEvent;
use crate::sound::Cue;
use crate::text::{Style, Text};

/// How far a button shrinks on each side while it is pressed.
const PRESS_INSET_POINTS: f32 = 2.0;
/// How far the glow of a focused button reaches beyond it, and how wide its soft edge is.
const GLOW_SPREAD_POINTS: f32 = 2.0;
const GLOW_SOFTNESS_POINTS: f32 = 18.0;

const SELECTED_LINE_POINTS: f32 = 2.0;

/// What a button says about itself, beside its label.
#[derive(Clone, Copy, PartialEq)]
pub enum ButtonLook {
    Plain,
    /// It stands for a choice that is in force.
    Selected,
    /// It has nothing to do at present.
    Idle,
    /// It leads to a page of its form.
    Tab {
        is_open: bool,
    },
}

/// A component that answers with its message when it is clicked or confirmed.
pub struct Button<M> {
    /// White, and tinted as it is drawn.
    label: Text,
    message: M,
    look: ButtonLook,
}

impl<M> Button<M> {
    pub fn new(label: impl Into<String>, message: M) -> Button<M> {
        Button::styled(label, theme::BODY, message)
    }

    /// A button with smaller letters, for a crowded place. It is as large to touch as any.
    pub fn small(label: impl Into<String>, message: M) -> Button<M> {
        Button::styled(label, theme::SMALL, message)
    }

    fn styled(label: impl Into<String>, style: Style, message: M) -> Button<M> {
        let label = Text::new(label, style.bold().colored(Color::WHITE));
        Button {
            label: label.centred().wrapped(),
            message,
            look: ButtonLook::Plain,
        }
    }

    pub fn with_look(mut self, look: ButtonLook) -> Button<M> {
        self.look = look;
        self
    }

    /// The colours of the face and of the label, without the focus.
    fn resting_colors(&self) -> (Color, Color) {
        match self.look {
            ButtonLook::Plain => (theme::RAISED, theme::TEXT),
            ButtonLook::Selected => (theme::RAISED.mix(theme::ACCENT, 0.14), theme::ACCENT),
            ButtonLook::Idle => (theme::RAISED.faded(0.5), theme::FAINT),
            ButtonLook::Tab { is_open: true } => (theme::PANEL, theme::ACCENT),
            ButtonLook::Tab { is_open: false } => (theme::PANEL, theme::MUTED),
        }
    }

    fn draw_selection(&self, face: Rect, ui: &mut Ui) {
        match self.look {
            ButtonLook::Selected => {
                ui.list
                    .border(face, CORNER_RADIUS, SELECTED_LINE_POINTS, theme::ACCENT)
            }
            ButtonLook::Tab { is_open: true } => {
                let line = face.bottom_part(SELECTED_LINE_POINTS).inset_by(GAP, 0.0);
                ui.list
                    .rounded(line, SELECTED_LINE_POINTS / 2.0, theme::ACCENT);
            }
            ButtonLook::Plain | ButtonLook::Idle | ButtonLook::Tab { is_open: false } => {}
        }
    }
}

impl<M: Clone> Component<M> for Button<M> {
    fn handle(
        &self,
        event: &InputEvent,
        _area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        if !is_activation(event) {
            return Response::Ignored;
        }
        ui.play(Cue::Confirm);
        Response::Message(self.message.clone())
    }

    fn draw(&self, area: Rect, highlight: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        let face = area.inset(PRESS_INSET_POINTS * highlight.press);
        if highlight.glow > 0.0 {
            ui.list.soft_rounded(
                face.inset(-GLOW_SPREAD_POINTS),
                CORNER_RADIUS + GLOW_SPREAD_POINTS,
                GLOW_SOFTNESS_POINTS,
                theme::ACCENT.faded(0.3 * highlight.glow),
            );
        }

        let (face_color, label_color) = self.resting_colors();
        let face_color = face_color
            .mix(theme::ACCENT, highlight.glow)
            .mix(theme::TEXT, 0.4 * highlight.press);
        ui.list.rounded(face, CORNER_RADIUS, face_color);

        self.draw_selection(face, ui);
        let label_color = label_color.mix(theme::BACKGROUND, highlight.glow);
        ui.tinted_text(&self.label, area.inset_by(GAP / 2.0, 0.0), label_color);
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        (ui.width_of(&self.label) + 2.0 * GAP).max(ui.target_size())
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        Height::around(&self.label, width - GAP, ui)
    }
}
