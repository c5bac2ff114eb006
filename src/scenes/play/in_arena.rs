//! What the leaves over the arena, and the layers that they open, may reach.

use super::connected_game::ConnectedGame;
use crate::gui::{LayerEnvironment, Ui};
use crate::input::SeatId;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::Resources;
use std::marker::PhantomData;

/// The root's resources, and a game that is connected and has its stage.
pub struct InArena<'a> {
    pub resources: Resources<'a>,
    pub game: &'a mut ConnectedGame,
    /// Whose leaf it is. One that covers the window goes by the first seat.
    pub seat: SeatId,
}

/// The environment of a leaf over the arena. Its layers use an [`InArena`], and end with an `Exit`.
pub struct ArenaEnvironment<Exit>(PhantomData<Exit>);

impl<Exit: 'static> LayerEnvironment for ArenaEnvironment<Exit> {
    type Context<'a> = InArena<'a>;
    type Outcome = Exit;

    fn ui<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Ui<'cx> {
        &mut cx.resources.presenter.ui
    }
}

impl<Exit: 'static> LendsResources for ArenaEnvironment<Exit> {
    fn resources<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Resources<'cx> {
        &mut cx.resources
    }

    fn allows_bumpers(cx: &InArena) -> bool {
        cx.game.seats.session().access.allows_bumpers
    }
}
