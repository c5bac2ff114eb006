//! The dialogs that several leaves open. For one that leads out, the leaf passes in its exit.

use crate::assets::Msg;
use crate::gui::Reply;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::handover_dialog::HandoverDialog;
use crate::scenes::panels::{HostPanel, HostPurpose};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::rule_change::{change_rules, has_points_to_lose, present_rules};
use crate::scenes::resources::Presenter;

/// Lets an admin choose other stages and rules.
pub fn open_rules<Exit: 'static>(cx: &InArena) -> Reply<ArenaEnvironment<Exit>> {
    let purpose = HostPurpose::Change {
        is_own_server: cx.game.server.is_host(),
        present: Box::new(present_rules(cx.game)),
        has_points: has_points_to_lose(cx.game),
    };
    let apply = |hosting, cx: &mut InArena| {
        change_rules(cx.game, hosting);
        Reply::Close
    };
    Reply::open(HostPanel::<ArenaEnvironment<Exit>>::new(
        purpose,
        present_rules(cx.game),
        &cx.resources.presenter,
        apply,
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
pub fn confirm_leaving<E: LendsResources>(
    exit: impl Fn() -> E::Outcome + 'static,
    game: &ConnectedGame,
    presenter: &Presenter,
) -> Reply<E> {
    if game.has_guests()
        && let Some(handover) = game.server.handover()
    {
        return Reply::open(HandoverDialog::new(
            Msg::LeaveQuestion,
            handover.clone(),
            exit,
        ));
    }
    let consequence = if game.seats.has_any_snake() {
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
