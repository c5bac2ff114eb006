//! The node of one game, and the names of its children. Its `Node` implementation, with every
//! route, is in `routes.rs`.

use super::connect::PendingConnection;
use super::connected_game::ConnectedGame;
use super::in_arena::InArena;
use super::screen::PlayScreen;
use crate::game::RoundResult;
use crate::scenes::plan::Plan;
use crate::scenes::resources::{Resources, SeatInputs};

/// The node that owns the connection, the server's thread and the stage's art. Leaving it ends the
/// threads and frees the port.
///
/// It never goes back to connecting: a change of stage keeps the connection.
pub enum PlayNode {
    Connecting(Box<PendingConnection>),
    Connected(Box<ConnectedGame>),
}

/// What [`PlayNode`] lends to its children.
pub struct InPlay<'a> {
    pub resources: Resources<'a>,
    pub seat_inputs: &'a mut SeatInputs,
    pub node: &'a mut PlayNode,
}

impl InPlay<'_> {
    /// The context of the leaves over the arena, which never have to ask whether they are connected.
    pub fn in_arena(&mut self) -> Option<InArena<'_>> {
        match self.node {
            PlayNode::Connecting(_) => None,
            PlayNode::Connected(game) => Some(InArena {
                resources: self.resources.reborrow(),
                seat: game.seats.window_seat(),
                game,
            }),
        }
    }
}

/// A child of [`PlayNode`].
pub enum PlayRoute {
    Load(LoadReason),
    Arena(ArenaRoute),
}

/// Why the loading screen is entered.
pub enum LoadReason {
    NewGame,
    /// The server has moved on to another stage.
    StageChanged,
}

/// A leaf that is drawn over the arena, and so needs a connection.
pub enum ArenaRoute {
    Lobby,
    Swim,
    Flying,
    Watch,
    Tv,
    Play,
    /// Back to play from the main menu.
    Resume,
    Pause(MenuOrigin),
    Clear(RoundResult, Visit),
    Results(Visit),
    GameOver(Visit),
    Knockout,
    Split,
}

/// Where the main menu was opened, and so where closing it leads.
#[derive(Clone)]
pub enum MenuOrigin {
    /// Any leaf that the state of the game leads back to by itself.
    Arena,
    Clear(RoundResult),
    GameOver,
}

/// Whether a result is new to the player. Only then does it come with its sound and animation.
#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    First,
    AfterMenu,
}

impl PlayNode {
    /// Starts connecting, in the background.
    pub fn connect(plan: Plan, resources: &Resources) -> PlayNode {
        PlayNode::Connecting(Box::new(PendingConnection::start(plan, resources)))
    }

    /// The plan that would start this game again, on its present stage.
    pub fn plan(&self) -> Plan {
        match self {
            PlayNode::Connecting(pending) => pending.plan().clone(),
            PlayNode::Connected(game) => game.server.plan(),
        }
    }
}

impl ArenaRoute {
    pub fn screen(&self) -> PlayScreen {
        match self {
            ArenaRoute::Lobby => PlayScreen::Lobby,
            ArenaRoute::Swim => PlayScreen::Swim,
            ArenaRoute::Flying => PlayScreen::Flying,
            ArenaRoute::Watch => PlayScreen::Watch,
            ArenaRoute::Tv => PlayScreen::Tv,
            ArenaRoute::Play | ArenaRoute::Resume => PlayScreen::Play,
            ArenaRoute::Pause(_) => PlayScreen::Pause,
            ArenaRoute::Clear(..) => PlayScreen::Clear,
            ArenaRoute::Results(_) => PlayScreen::Results,
            ArenaRoute::GameOver(_) => PlayScreen::GameOver,
            ArenaRoute::Knockout => PlayScreen::Knockout,
            ArenaRoute::Split => PlayScreen::Split,
        }
    }
}
