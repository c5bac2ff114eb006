//! The layers that belong to no screen: the question before the window closes, the one after a host
//! is lost, failures of work in the background, and a replay that was dropped on the window. They
//! lie over the scene tree, which goes on running without input.

use super::carry_on::{CarryOnReminder, carry_on_question};
use super::dialogs;
use super::environment::MenuEnvironment;
use super::handover_dialog::HandoverDialog;
use super::resources::Resources;
use crate::assets::Msg;
use crate::gui::{FocusStack, Layer, Reply};
use crate::input::InputEvent;
use crate::server::{CarryOnOffer, HandoverControl};

/// The answer Yes to the question whether to close the window.
pub struct CloseConfirmed;

type AlertEnvironment = MenuEnvironment<CloseConfirmed>;

/// What an alert is about. No two that are open are about the same.
#[derive(PartialEq)]
enum AlertSubject {
    Closing,
    /// With the failure's description.
    Failure(String),
    Replay,
    CarryingOn,
}

/// The open alerts, of which the newest has the input.
pub struct Alerts {
    stack: FocusStack<AlertEnvironment>,
    /// One for each layer above the stack's bottom.
    subjects: Vec<AlertSubject>,
    carry_on_reminder: CarryOnReminder,
}

impl Alerts {
    pub fn new() -> Alerts {
        Alerts {
            stack: FocusStack::new(NoAlert),
            subjects: Vec::new(),
            carry_on_reminder: CarryOnReminder::default(),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.subjects.is_empty()
    }

    pub fn is_asking_to_close(&self) -> bool {
        self.subjects.contains(&AlertSubject::Closing)
    }

    /// Asks whether to close the window, and what is to become of the guests' game.
    pub fn ask_to_close(&mut self, handover: HandoverControl, resources: &mut Resources) {
        let dialog = HandoverDialog::new(Msg::CloseQuestion, handover, || CloseConfirmed);
        self.open(AlertSubject::Closing, dialog, resources);
    }

    /// Whether a dropped replay hides the scene tree in this frame.
    pub fn is_showing_replay(&self, resources: &Resources) -> bool {
        self.subjects.contains(&AlertSubject::Replay) && resources.presenter.cover.is_some()
    }

    /// Plays a replay that has been dropped on the window.
    pub fn play_replay(
        &mut self,
        player: impl Layer<AlertEnvironment> + 'static,
        resources: &mut Resources,
    ) {
        self.open(AlertSubject::Replay, player, resources);
    }

    /// Asks about the game's offer for as long as that stands, and opens a notice for each failure
    /// that has been reported.
    pub fn update(
        &mut self,
        carry_on_offer: Option<CarryOnOffer>,
        resources: &mut Resources,
    ) -> Option<CloseConfirmed> {
        let outcome = self.stack.update(resources);
        self.follow_stack(resources);

        if let Some(offer) = carry_on_offer {
            let is_open = self.subjects.contains(&AlertSubject::CarryingOn);
            if self
                .carry_on_reminder
                .is_due(is_open, resources.presenter.ui.elapsed_seconds)
            {
                let question = carry_on_question(offer, &resources.presenter);
                self.open(AlertSubject::CarryingOn, question, resources);
            }
        } else {
            self.carry_on_reminder = CarryOnReminder::default();
            self.close(AlertSubject::CarryingOn, resources);
        }

        for failure in resources.presenter.take_failures() {
            let dialog = dialogs::failure_notice(&failure, &resources.presenter);
            let dialog = dialogs::guarded(dialog, &resources.presenter);
            self.open(
                AlertSubject::Failure(failure.to_string()),
                dialog,
                resources,
            );
        }
        outcome
    }

    /// Gives an event to the newest alert.
    pub fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Option<CloseConfirmed> {
        let outcome = self.stack.handle(event, resources);
        self.follow_stack(resources);
        outcome
    }

    pub fn draw(&mut self, resources: &mut Resources) {
        self.stack.draw(resources);
    }

    fn open(
        &mut self,
        subject: AlertSubject,
        layer: impl Layer<AlertEnvironment> + 'static,
        resources: &mut Resources,
    ) {
        if !self.subjects.contains(&subject) {
            self.subjects.push(subject);
            self.stack.open(layer);
            self.publish_focus(resources);
        }
    }

    /// Closes the alert about this, if there is one, and those over it.
    fn close(&mut self, subject: AlertSubject, resources: &mut Resources) {
        if let Some(index) = self.subjects.iter().position(|open| *open == subject) {
            self.stack.dismiss_above(index);
            self.follow_stack(resources);
        }
    }

    /// Notices that layers have closed, or that the top one wants another input state.
    fn follow_stack(&mut self, resources: &mut Resources) {
        let open_count = self.stack.depth() - 1;
        let has_new_focus = open_count > 0 && resources.input.focus() != self.stack.focus();
        if open_count < self.subjects.len() || has_new_focus {
            self.subjects.truncate(open_count);
            self.publish_focus(resources);
        }
    }

    fn publish_focus(&self, resources: &mut Resources) {
        let focus = self.is_open().then(|| self.stack.focus());
        resources.input.set_alert_focus(focus);
    }
}

/// The bottom of the stack, through which the scene tree shows.
struct NoAlert;

impl Layer<AlertEnvironment> for NoAlert {
    fn handle(&mut self, _: &InputEvent, _: &mut Resources) -> Reply<AlertEnvironment> {
        Reply::Stay
    }

    fn draw(&mut self, _: &mut Resources) {}
}
