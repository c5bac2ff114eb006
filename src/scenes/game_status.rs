//! What the window must know of the present game, whichever of its screens is open.

use crate::bounded_text::Name;
use crate::client::Traffic;
use crate::server::{CarryOnOffer, HandoverControl};

/// A game's answer to the window. The default stands for no game.
#[derive(Default)]
pub struct GameStatus {
    /// Whether this machine is hosting a game that others are in.
    pub has_guests: bool,
    pub handover_offer: Option<HandoverOffer>,
    pub carry_on_offer: Option<CarryOnOffer>,
    pub traffic: Option<Traffic>,
}

/// The guest who would take this machine's game over, and what can end it instead.
#[derive(Clone)]
pub struct HandoverOffer {
    pub successor: Name,
    pub control: HandoverControl,
}
