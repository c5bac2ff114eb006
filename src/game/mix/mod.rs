//! The party mix: a series in which each round is another mode, chosen by the room.
//!
//! After a round the [`Dealer`] offers three [`Card`]s, the players vote on a [`Ballot`], and the
//! winning card's [`Deal`] is laid over the host's options for the next round. So all else sees an
//! ordinary round of an ordinary mode. [`CatchUp`] keeps the series close.

mod ballot;
mod card;
mod catch_up;
mod dealer;
mod standing;

pub use ballot::{Ballot, CARDS_PER_BALLOT};
pub use card::{Card, Deal};
pub use catch_up::{BOUNTY_POINTS, CatchUp};
pub(super) use dealer::{DealLimits, Dealer};
pub(super) use standing::assign_catch_up;
