//! The dialogs on the way out of a leaf. The leaf passes in the exit that they are to end with.

use crate::assets::Msg;
use crate::gui::{LayerEnvironment, Reply};
use crate::scenes::dialogs;
use crate::scenes::panels::{PickerPurpose, StagePicker};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::server::Hosting;

/// Lets the host pick another stage. Does nothing for a guest.
pub fn open_stage_picker<Exit: 'static>(
    exit_with: fn(Box<Hosting>) -> Exit,
    cx: &InArena,
) -> Reply<ArenaEnvironment<Exit>> {
    let Some(hosting) = cx.game.server.hosting() else {
        return Reply::Stay;
    };
    Reply::open(StagePicker::<ArenaEnvironment<Exit>>::new(
        PickerPurpose::ChangeStage,
        hosting.clone(),
        cx.resources.saved.progress(),
        &cx.resources.presenter,
        exit_with,
        || Reply::Close,
    ))
}

/// Leaves the game, and asks first if it is shared with others.
pub fn leave<Exit: Clone + 'static>(exit: Exit, cx: &InArena) -> Reply<ArenaEnvironment<Exit>> {
    if cx.game.is_shared() {
        confirm_leaving(move || exit.clone(), cx.game, &cx.resources.presenter)
    } else {
        Reply::End(exit)
    }
}

/// Asks whether to leave the game, and says what that would mean.
pub fn confirm_leaving<E: LayerEnvironment>(
    exit: impl Fn() -> E::Outcome + 'static,
    game: &ConnectedGame,
    presenter: &Presenter,
) -> Reply<E> {
    let consequence = if game.has_guests() {
        Msg::LeaveEndsGame
    } else if game.seat.has_snake() {
        Msg::LeaveKeepsScore
    } else {
        Msg::LeaveToTitle
    };
    let question = presenter.translate(Msg::LeaveQuestion);
    dialogs::open_confirmation(
        question,
        consequence,
        presenter,
        move |_| Reply::End(exit()),
    )
}
