//! Asks a player who has a snake, and has yet to steer it, to take it over.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::Eased;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::scenes::resources::Presenter;
use crate::view::KeyHint;
use glam::{Vec2, vec2};

/// Someone who steers sooner than this needs no prompt.
const DELAY_SECONDS: f32 = 0.6;
/// From the snake's head, which is in the middle of the screen, up to the prompt.
const CLEARANCE_POINTS: f32 = 56.0;

/// The prompt, which fades in and out.
#[derive(Default)]
pub struct SteeringPrompt {
    /// The last that was asked for, which stays while it fades.
    message: Option<Msg>,
    waited_seconds: f32,
    opacity: Eased,
}

impl SteeringPrompt {
    /// `message` says what happens until the player steers. It is `None` once they have.
    pub fn update(&mut self, message: Option<Msg>, presenter: &Presenter) {
        if message.is_some() {
            self.message = message;
            self.waited_seconds += presenter.ui.elapsed_seconds;
        } else {
            self.waited_seconds = 0.0;
        }
        let is_shown = self.waited_seconds > DELAY_SECONDS;
        self.opacity.toward(is_shown.into(), &presenter.ui);
    }

    pub fn draw(&self, presenter: &mut Presenter) {
        let Some(message) = self.message else {
            return;
        };
        if self.opacity.0 == 0.0 {
            return;
        }
        let style = if presenter.ui.is_compact() {
            theme::BODY
        } else {
            theme::LEAD
        };
        let text = presenter.text(message, style.bold()).centred();

        let ui = &mut presenter.ui;
        let size = ui.measure(&text, f32::MAX) + 2.0 * vec2(PAD, GAP);
        let hint_centre = ui.screen.centre() - Vec2::Y * (CLEARANCE_POINTS + LINE_HEIGHT);
        let text_centre = hint_centre - Vec2::Y * (size.y / 2.0 + LINE_HEIGHT);
        let hint_bar = presenter
            .key_names
            .hint_bar(ui.device, presenter.translations);
        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            let area = Rect::around(text_centre, size);
            ui.backing(area);
            ui.text(&text, area);
            let hint = KeyHint::Steer.labelled(Msg::Steer);
            hint_bar.draw(&[hint], Rect::around(hint_centre, size), ui);
        });
    }
}
