//! The question to a guest who has lost the host, when too few are there to tell whose link failed.

use super::dialogs;
use super::environment::MenuEnvironment;
use super::resources::{Presenter, Resources};
use crate::assets::Msg;
use crate::gui::{Dialog, GuardedDialog, Reply};
use crate::server::CarryOnOffer;

/// Someone who keeps waiting is asked again after this long.
const SECONDS_BETWEEN_QUESTIONS: f32 = 15.0;

/// Says when to ask.
#[derive(Default)]
pub struct CarryOnReminder {
    quiet_seconds_left: f32,
}

impl CarryOnReminder {
    /// Call in each frame of an offer. Start with a new reminder for the next.
    pub fn is_due(&mut self, is_question_open: bool, elapsed_seconds: f32) -> bool {
        if is_question_open {
            self.quiet_seconds_left = SECONDS_BETWEEN_QUESTIONS;
        } else {
            self.quiet_seconds_left -= elapsed_seconds;
        }
        self.quiet_seconds_left <= 0.0
    }
}

/// Asks whether to carry the game on from this machine, or to keep waiting for the host.
pub fn carry_on_question<Exit: 'static>(
    offer: CarryOnOffer,
    presenter: &Presenter,
) -> GuardedDialog<MenuEnvironment<Exit>> {
    let dialog = Dialog::offer(
        presenter.translate(Msg::HostLost),
        presenter.translate(Msg::CarryOnQuestion),
        [Msg::CarryOn, Msg::KeepWaiting].map(|answer| presenter.translate(answer)),
        move |_: &mut Resources| {
            offer.accept();
            Reply::Close
        },
    );
    dialogs::guarded(dialog, presenter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_asked_at_once_and_again_a_while_after_choosing_to_wait() {
        let mut reminder = CarryOnReminder::default();
        assert!(reminder.is_due(false, 0.0));
        assert!(!reminder.is_due(true, 60.0));

        assert!(!reminder.is_due(false, 14.0));
        assert!(reminder.is_due(false, 1.0));
    }
}
