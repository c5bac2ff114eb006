//! The choice that a successor leaves to its player.

use crate::server::handover::StandbyOrder;
use std::sync::Weak;
use std::sync::mpsc::Sender;

/// Lets a player who has lost the host carry the game on at their own machine.
#[derive(Clone)]
pub struct CarryOnOffer(pub(super) Weak<Sender<StandbyOrder>>);

impl CarryOnOffer {
    /// Does nothing if the host has been heard meanwhile.
    pub fn accept(&self) {
        if let Some(orders) = self.0.upgrade() {
            let _ = orders.send(StandbyOrder::CarryOn);
        }
    }
}
