//! What the window must know of the present game, whichever of its screens is open.

use crate::client::Traffic;
use crate::server::{CarryOnOffer, HandoverControl};
use std::net::SocketAddr;

/// A game's answer to the window. The default stands for no game.
#[derive(Default)]
pub struct GameStatus {
    /// Whether it is a game that others can join, here or on another machine.
    pub is_on_lan: bool,
    /// Whether this machine is hosting a game that others are in.
    pub has_guests: bool,
    /// `None` unless this machine is the host.
    pub handover: Option<HandoverControl>,
    /// Whether the HUD is shown, whose goal and clock have the top of the window.
    pub has_hud: bool,
    pub carry_on_offer: Option<CarryOnOffer>,
    /// Where the game's server is.
    #[cfg_attr(not(web), allow(dead_code))]
    pub host: Option<SocketAddr>,
    /// Whether this machine could drop out for a few seconds and come back, with nothing missed.
    #[cfg_attr(not(web), allow(dead_code))]
    pub is_at_leisure: bool,
    pub traffic: Option<Traffic>,
}
