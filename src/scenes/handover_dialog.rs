//! The question to a host who is leaving its guests: who gets the game, or does it end for all?

use super::environment::LendsResources;
use super::resources::Presenter;
use crate::arena::PlayerId;
use crate::assets::{Msg, Translations};
use crate::gui::{ButtonLook, Chooser, DialogPanel, Focus, Form, Layer, Reply, Rows};
use crate::input::InputEvent;
use crate::server::{HandoverControl, HandoverOutlook, SuccessorCandidate};
use std::sync::Arc;

const YES_NO_WIDTH_POINTS: f32 = 380.0;

/// What the dialog's form answers with.
#[derive(Clone, Copy)]
enum LeavingAction {
    Pick(PlayerId),
    HandOver,
    EndForAll,
    Cancel,
}

/// How far the host has got in giving its game away.
#[derive(Clone, Copy, PartialEq)]
enum HandoverStep {
    /// There has been no candidate so far, so the question is a plain Yes or No.
    NotOffered,
    /// The dialog follows the server's own pick. If the last candidate goes, Hand over stays in its
    /// place and does nothing, so that no press that was meant for it ends the game.
    Offered,
    Picked(PlayerId),
    /// The host has chosen Hand over, and leaves as soon as the game would go to this guest.
    Awaiting(PlayerId),
}

/// A dialog that follows the server's outlook for as long as it is open.
pub struct HandoverDialog<Exit> {
    question: Msg,
    control: HandoverControl,
    /// As of this frame, so that the host acts on what is shown.
    outlook: Arc<HandoverOutlook>,
    step: HandoverStep,
    form: Form,
    /// The panel's height when it was first drawn.
    first_height: Option<f32>,
    exit: Box<dyn Fn() -> Exit>,
}

impl<Exit> HandoverDialog<Exit> {
    /// `exit` must lead to the server's being dropped, which is what hands the game over or ends it.
    pub fn new(
        question: Msg,
        control: HandoverControl,
        exit: impl Fn() -> Exit + 'static,
    ) -> HandoverDialog<Exit> {
        let mut dialog = HandoverDialog {
            question,
            control,
            outlook: Arc::default(),
            step: HandoverStep::NotOffered,
            form: Form::new(),
            first_height: None,
            exit: Box::new(exit),
        };
        dialog.follow_outlook();
        dialog
    }

    fn follow_outlook(&mut self) {
        let left_behind_before = self.left_behind_count();
        self.outlook = self.control.outlook();
        // Who can reach a guest is found out while it gets ready. The host has not agreed to this.
        if let HandoverStep::Awaiting(player) = self.step
            && self.left_behind_count() > left_behind_before
        {
            self.step = HandoverStep::Picked(player);
        }

        let is_new_offer = self.step == HandoverStep::NotOffered && self.candidate().is_some();
        let is_pick_gone = self.step != HandoverStep::NotOffered && self.candidate().is_none();
        if is_new_offer || is_pick_gone {
            self.step = HandoverStep::Offered;
        }
    }

    /// The guest whom the dialog speaks of.
    fn candidate(&self) -> Option<&SuccessorCandidate> {
        match self.step {
            HandoverStep::NotOffered | HandoverStep::Offered => self.outlook.next_host(),
            HandoverStep::Picked(player) | HandoverStep::Awaiting(player) => {
                let mut candidates = self.outlook.candidates().iter();
                candidates.find(|candidate| candidate.player == player)
            }
        }
    }

    fn left_behind_count(&self) -> usize {
        self.candidate()
            .map_or(0, |candidate| candidate.left_behind.len())
    }

    fn is_wait_over(&self) -> bool {
        self.outlook.next_host().is_some_and(|next_host| {
            next_host.is_ready && self.step == HandoverStep::Awaiting(next_host.player)
        })
    }

    fn panel(&self, translations: &Translations) -> DialogPanel {
        let title = translations.get(self.question);
        let Some(candidate) = self.candidate() else {
            let consequence = translations.get(Msg::LeaveEndsGame);
            let reason = self.outlook.describe(translations);
            return DialogPanel::new(title, &format!("{consequence}\n{reason}"));
        };

        let message = if candidate.is_ready && candidate.left_behind.is_empty() {
            Msg::LeaveHandsOver
        } else if candidate.is_ready {
            Msg::LeaveHandsOverSome
        } else if self.step == HandoverStep::Awaiting(candidate.player) {
            Msg::LeaveWaiting
        } else {
            Msg::LeaveNotReady
        };
        let name = self.outlook.name_of(candidate, translations);
        let mut body = translations.with(message, [("name", name.into())]);
        if candidate.is_at_host {
            body += &format!("\n{}", translations.get(Msg::LeaveSameComputer));
        }

        let panel = DialogPanel::new(title, &body);
        match self.outlook.describe_left_behind(candidate, translations) {
            Some(warning) => panel.with_warning(&warning),
            None => panel,
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<LeavingAction> {
        let mut rows = self.panel(presenter.translations).rows();
        rows.on_cancel(LeavingAction::Cancel);
        if self.step == HandoverStep::NotOffered {
            rows.footer("cancel", presenter.button(Msg::No, LeavingAction::Cancel))
                .focused()
                .beside("end", presenter.button(Msg::Yes, LeavingAction::EndForAll))
                .going_round()
                .no_wider_than(YES_NO_WIDTH_POINTS);
            return rows;
        }

        if let Some(chooser) = self.chooser(presenter.translations) {
            rows.footer("new host", chooser);
        }
        let look = match self.step {
            _ if self.candidate().is_none() => ButtonLook::Idle,
            HandoverStep::Awaiting(_) => ButtonLook::Selected,
            HandoverStep::NotOffered | HandoverStep::Offered | HandoverStep::Picked(_) => {
                ButtonLook::Plain
            }
        };
        let hand_over = presenter.button(Msg::HandOver, LeavingAction::HandOver);
        let cancel = presenter.button(Msg::Cancel, LeavingAction::Cancel);
        let end = presenter.button(Msg::EndForAll, LeavingAction::EndForAll);
        rows.footer("cancel", cancel).beside("end", end);
        if presenter.ui.is_narrow() {
            rows.row("hand over", hand_over.with_look(look));
        } else {
            rows.beside("hand over", hand_over.with_look(look));
        }
        rows.focused();
        rows
    }

    /// `None` unless there are several candidates.
    fn chooser(&self, translations: &Translations) -> Option<Chooser<PlayerId, LeavingAction>> {
        let mut candidates: Vec<&SuccessorCandidate> = self.outlook.candidates().iter().collect();
        if candidates.len() < 2 {
            return None;
        }
        // The outlook's own order changes with each pick.
        candidates.sort_by_key(|candidate| candidate.player);
        let options = candidates.into_iter().map(|candidate| {
            (
                self.outlook.name_of(candidate, translations),
                candidate.player,
            )
        });

        let label = translations.get(Msg::NextHost);
        let shown = self.candidate()?.player;
        Some(Chooser::new(label, options, &shown, LeavingAction::Pick).elided())
    }
}

impl<E: LendsResources> Layer<E> for HandoverDialog<E::Outcome> {
    fn focus(&self) -> Focus {
        Focus::CONFIRM
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(LeavingAction::Pick(player)) => {
                self.control.choose(Some(player));
                self.step = HandoverStep::Picked(player);
            }
            Some(LeavingAction::HandOver) => {
                if let Some(player) = self.candidate().map(|candidate| candidate.player) {
                    self.control.choose(Some(player));
                    self.step = HandoverStep::Awaiting(player);
                }
            }
            Some(LeavingAction::EndForAll) => {
                self.control.end_for_all();
                return Reply::End((self.exit)());
            }
            Some(LeavingAction::Cancel) => {
                self.control.choose(None);
                return Reply::Close;
            }
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        if self.control.has_moved() {
            return Reply::Close;
        }
        self.follow_outlook();
        if self.is_wait_over()
            && let Some(next_host) = self.outlook.next_host()
        {
            let presenter = &mut E::resources(cx).presenter;
            let name = self.outlook.name_of(next_host, presenter.translations);
            presenter.toast(
                presenter
                    .translations
                    .with(Msg::MovingGame, [("name", name.into())]),
            );
            return Reply::End((self.exit)());
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        let ui = &mut presenter.ui;

        let first_height = *self
            .first_height
            .get_or_insert_with(|| DialogPanel::area(&rows, ui).height());
        DialogPanel::draw_grown_from(first_height, &mut self.form, &rows, ui);
    }

    fn covers(&self) -> bool {
        false
    }
}
