//! The dialogs and the on-screen keyboard, with their labels in the player's language.

use super::failure::Failure;
use super::resources::Presenter;
use crate::assets::Msg;
use crate::gui::{
    AnswerHint, Dialog, GuardLabels, GuardedDialog, KeyboardLabels, KeyboardRequest, Layer,
    LayerEnvironment, OnScreenKeyboard, Reply,
};
use crate::input::{AnswerKey, AnswerKeys, Key};

/// Keeps play from answering a dialog. Any that the player has not asked for needs this.
pub fn guarded<E: LayerEnvironment>(dialog: Dialog<E>, presenter: &Presenter) -> GuardedDialog<E> {
    let keys = AnswerKeys::new(presenter.hint_bar().bindings);
    let confirmations = dialog.labels().iter().map(|label| {
        let answer = [("answer", label.clone().into())];
        presenter.translations.with(Msg::ConfirmAnswer, answer)
    });
    let labels = GuardLabels {
        wait: presenter.translate(Msg::WaitToAnswer),
        accept: answer_hint(keys.accept, presenter),
        decline: answer_hint(keys.decline, presenter),
        confirmations: confirmations.collect(),
    };
    GuardedDialog::new(dialog, labels)
}

fn answer_hint(answer: AnswerKey, presenter: &Presenter) -> AnswerHint {
    let key_name = match answer.key {
        Key::ENTER => "Enter".to_owned(),
        Key::ESCAPE => "Esc".to_owned(),
        key => presenter.hint_bar().key_label(key),
    };
    let button_name = answer.button.label().to_owned();
    let [keyboard, pad] = [key_name, button_name].map(|name| {
        let key = [("key", name.into())];
        presenter.translations.with(Msg::PressToAnswer, key)
    });
    AnswerHint { keyboard, pad }
}

/// A dialog with one OK button.
pub fn notice<E: LayerEnvironment>(title: Msg, body: String, presenter: &Presenter) -> Dialog<E> {
    Dialog::notice(
        presenter.translate(title),
        body,
        presenter.translate(Msg::Ok),
    )
}

/// An OK dialog that names the cause of a failure.
pub fn failure_notice<E: LayerEnvironment>(failure: &Failure, presenter: &Presenter) -> Dialog<E> {
    let body = failure.describe(presenter.translations);
    notice(failure.title(), body, presenter)
}

/// A dialog that names the cause of a failure, and offers to join the game again.
pub fn rejoin_offer<E: LayerEnvironment>(
    failure: &Failure,
    offer: String,
    presenter: &Presenter,
    on_rejoin: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
) -> GuardedDialog<E> {
    let title = presenter.translate(failure.title());
    let body = failure.describe(presenter.translations);
    let answers = [offer, presenter.translate(Msg::Back)];
    guarded(Dialog::offer(title, body, answers, on_rejoin), presenter)
}

/// A dialog that says why a game may not be the one that was meant, and asks whether to join it.
pub fn join_anyway_question<E: LayerEnvironment>(
    failure: &Failure,
    presenter: &Presenter,
    on_join: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
) -> Dialog<E> {
    let title = presenter.translate(failure.title());
    let body = failure.describe(presenter.translations);
    let answers = [Msg::JoinAnyway, Msg::Back].map(|answer| presenter.translate(answer));
    Dialog::confirm(title, body, answers, on_join)
}

/// A Yes/No dialog. No closes it, and Yes replies with what `on_yes` returns.
pub fn confirmation<E: LayerEnvironment>(
    question: String,
    consequence: Msg,
    presenter: &Presenter,
    on_yes: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
) -> Dialog<E> {
    let body = presenter.translate(consequence);
    let answers = [presenter.translate(Msg::Yes), presenter.translate(Msg::No)];
    Dialog::confirm(question, body, answers, on_yes)
}

/// Opens a [`confirmation`].
pub fn open_confirmation<E: LayerEnvironment>(
    question: String,
    consequence: Msg,
    presenter: &Presenter,
    on_yes: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
) -> Reply<E> {
    Reply::open(confirmation::<E>(question, consequence, presenter, on_yes))
}

/// The on-screen keyboard. It gives `receive` the message with which its field tells of a change.
pub fn keyboard<E: LayerEnvironment, Opener: Layer<E>, M: 'static>(
    request: KeyboardRequest<M>,
    receive: impl Fn(&mut Opener, M, &mut E::Context<'_>) -> Reply<E> + Copy + 'static,
    presenter: &Presenter,
) -> OnScreenKeyboard<E> {
    let labels = KeyboardLabels {
        space: presenter.translate(Msg::KeySpace),
        delete: presenter.translate(Msg::KeyDelete),
        done: presenter.translate(Msg::Done),
    };
    OnScreenKeyboard::new(request, labels, receive)
}
