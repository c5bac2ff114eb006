//! Shows a seat its own keys, for a while after it has been given them.

use crate::arena::Rules;
use crate::assets::Msg;
use crate::gui::Eased;
use crate::input::{Bindings, Control, Device};
use crate::scenes::resources::Presenter;
use crate::view::hud::HudRoom;
use crate::view::{Hint, KeyHint};
use glam::Vec2;

const SHOWN_SECONDS: f32 = 12.0;

/// For how long the present keys have been shown in play.
#[derive(Default)]
pub struct KeyReminder {
    /// A seat's keys change when someone else takes the other half of the keyboard.
    shown: Option<(Device, Bindings)>,
    seconds: f32,
    opacity: Eased,
}

impl KeyReminder {
    /// Call while the reminder can be seen.
    pub fn update(&mut self, presenter: &Presenter) {
        let hint_bar = presenter.hint_bar();
        let is_same = self.shown.as_ref().is_some_and(|(device, bindings)| {
            *device == hint_bar.device && bindings == hint_bar.bindings
        });
        if !is_same {
            self.shown = Some((hint_bar.device, hint_bar.bindings.clone()));
            self.seconds = 0.0;
        }

        self.seconds += presenter.ui.elapsed_seconds;
        self.opacity
            .toward(f32::from(self.seconds < SHOWN_SECONDS), &presenter.ui);
    }

    pub fn draw(&self, rules: &Rules, room: &mut HudRoom, presenter: &mut Presenter) {
        if self.opacity.0 == 0.0 {
            return;
        }
        let ui = &mut presenter.ui;
        let hint_bar = presenter
            .key_names
            .hint_bar(ui.device, presenter.translations);
        let hints = play_hints(rules);
        let row = room.take_foot(hint_bar.size(&hints, room.foot_width(), ui));
        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            hint_bar.draw(&hints, row, ui)
        });
    }
}

/// The keys that no button of the HUD shows, and the attack.
fn play_hints(rules: &Rules) -> Vec<Hint> {
    let mut hints = vec![
        KeyHint::Steer.labelled(Msg::Steer),
        KeyHint::Control(Control::Boost).labelled(Msg::Boost),
    ];
    if rules.venom {
        hints.push(KeyHint::Control(Control::Attack).labelled(Msg::Attack));
    }
    hints
}
