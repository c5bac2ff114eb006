//! Asks a player who has a snake, and has yet to steer it, to take it over.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::Eased;
use crate::gui::theme::{self, GAP, PAD};
use crate::scenes::resources::Presenter;
use crate::view::KeyHint;
use crate::view::hud::HudRoom;
use glam::{Vec2, vec2};

/// Someone who steers sooner than this needs no prompt.
const DELAY_SECONDS: f32 = 0.6;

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

    /// Draws it at the bottom of the headline, with how to steer under it or else beside it.
    pub fn draw(&self, room: &mut HudRoom, presenter: &mut Presenter) {
        let (Some(message), Some(mut area)) = (self.message, room.headline) else {
            return;
        };
        if self.opacity.0 == 0.0 {
            return;
        }
        let (style, padding) = if room.is_large {
            (theme::LEAD, vec2(PAD, GAP))
        } else {
            (theme::SMALL, vec2(PAD, GAP / 2.0))
        };
        let text = presenter.text(message, style.bold()).centred().wrapped();

        let ui = &mut presenter.ui;
        let hint_bar = presenter
            .key_names
            .hint_bar(ui.device, presenter.translations);
        let hints = [KeyHint::Steer.labelled(Msg::Steer)];
        let hint_size = hint_bar.size(&hints, area.width(), ui);
        let text_width = area.width() - 2.0 * padding.x;
        let size = ui.measure(&text, text_width) + 2.0 * padding;

        let row_width = size.x + GAP + hint_size.x;
        let hint_area = if size.y + padding.y + hint_size.y <= area.height() {
            let row = area.cut_bottom(hint_size.y);
            area.cut_bottom(padding.y);
            Some(row.centred(hint_size.x, hint_size.y))
        } else if row_width <= area.width() {
            area = area.centred(row_width, area.height());
            let column = area.cut_right(GAP + hint_size.x).right_part(hint_size.x);
            Some(column.bottom_part(size.y))
        } else {
            None
        };
        let centre = area.bottom_part(size.y).centre();
        let backing = Rect::around(centre, size);

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            ui.backing(backing);
            ui.text(&text, Rect::around(centre, size.with_x(text_width)));
            room.take(backing);
            if let Some(hint_area) = hint_area {
                hint_bar.draw(&hints, hint_area, ui);
                room.take(hint_area);
            }
        });
    }
}
