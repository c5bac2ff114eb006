//! What a server tells the program that runs it: things to save, and things to print.

use crate::arena::RoundOutcome;
use crate::assets::StageIdentity;
use crate::bounded_text::{ChatLine, Name};
use crate::game::{Deal, Run};
use crate::protocol::DisconnectReason;
use crate::store::SavedSeries;
use std::net::SocketAddr;

/// Something that has happened on a server.
#[derive(Clone, Debug, PartialEq)]
pub enum ServerReport {
    /// A finished run or a checkpoint, for the ranking's file.
    Run {
        stage: StageIdentity,
        run: Run,
    },
    Joined(Name),
    /// With the reason, unless the player left by themselves.
    Left(Name, Option<DisconnectReason>),
    Chat(Name, ChatLine),
    BecameAdmin(Name),
    /// The game stands still until its guests are back.
    AwaitsGuests,
    StopsAwaitingGuests,
    /// The game goes on at this address, and no longer here.
    Moved(SocketAddr),
    RoundStarted {
        round: u8,
        rounds: u8,
        stage: StageIdentity,
        /// In a mix, what the round's card says.
        deal: Option<Deal>,
    },
    /// Only one team was left in the round, so it does not count.
    RoundCalledOff,
    /// With the whole series so far, for the results' file.
    RoundEnded(RoundOutcome, SavedSeries),
}
