//! How the main menu ends. Its pages can end it too.

use crate::scenes::play::seat::Seat;
use crate::server::Hosting;

/// The ways out of the main menu that the player can choose.
#[derive(Clone)]
pub enum PauseExit {
    Resume,
    Watch,
    ChangeStage(Box<Hosting>),
    Leave,
}

impl PauseExit {
    /// Closes the menu: back to play for a player who has a snake, and otherwise to watching.
    pub fn back_to_arena(seat: &Seat) -> PauseExit {
        if seat.has_snake() {
            PauseExit::Resume
        } else {
            PauseExit::Watch
        }
    }
}
