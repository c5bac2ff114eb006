//! The question to a guest who has lost the host, when too few are there to tell whose link failed.

use super::dialogs;
use super::environment::MenuEnvironment;
use super::resources::{Presenter, Resources};
use crate::assets::Msg;
use crate::gui::{Dialog, GuardedDialog, Reply};
use crate::server::CarryOnOffer;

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
