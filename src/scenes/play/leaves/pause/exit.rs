//! How the main menu ends. Its pages can end it too.

use crate::game::{Phase, RoundResult};
use crate::scenes::play::node::MenuOrigin;
use crate::scenes::play::seat::Seat;

/// The ways out of the main menu that the player can choose.
#[derive(Clone)]
pub enum PauseExit {
    Resume,
    Knockout,
    Watch,
    Clear(RoundResult),
    GameOver,
    Leave,
}

impl PauseExit {
    /// Closes the menu: back to where it was opened, unless the game has moved on from there.
    pub fn back_to(origin: &MenuOrigin, seat: &Seat) -> PauseExit {
        let is_round_over = matches!(seat.phase(), Phase::Over(_));
        match origin {
            MenuOrigin::Clear(result) if is_round_over => PauseExit::Clear(result.clone()),
            MenuOrigin::GameOver if !seat.has_snake() => PauseExit::GameOver,
            MenuOrigin::Arena | MenuOrigin::Clear(_) | MenuOrigin::GameOver => {
                PauseExit::back_to_arena(seat)
            }
        }
    }

    /// Closes the menu: back to play for a player who has a snake, to the count for one who is about
    /// to get one, and otherwise to watching.
    pub fn back_to_arena(seat: &Seat) -> PauseExit {
        if seat.has_snake() {
            PauseExit::Resume
        } else if seat.is_going_back_in() {
            PauseExit::Knockout
        } else {
            PauseExit::Watch
        }
    }
}
