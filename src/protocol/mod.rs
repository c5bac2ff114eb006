//! Messages and their encoding.
//!
//! A datagram is either a [`Greeting`], which needs no connection, or a sealed [`Uplink`] or
//! [`Downlink`]. What must arrive travels in a [`Stream`] that rides along in those.

mod delta;
mod frame;
mod greeting;
mod messages;
mod phrase;
mod seal;
mod stream;

pub use delta::{Delta, Replica, Wanted};
pub use frame::{Frame, Halt, Phase, Sighting, Situation, Subject};
pub use greeting::{Advert, Greeting, Heard, Nonce, PlayerStatus, Refusal, Status};
pub use messages::{
    Command, Death, Downlink, Extra, Farewell, Finish, Leader, News, Placing, Profile, Report, Run,
    Setting, Snapshot, Standing, Standings, Uplink,
};
pub use phrase::{ChatLine, Name};
pub use seal::{Key, Password, Seal, Side, Tag};
pub use stream::{Chunk, Stream};

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// Raise this with any change to a message or to the motion function.
pub const VERSION: u16 = 1;
pub const MAX_PLAYERS: u16 = 256;
/// After this much silence the autopilot takes over, and the player sees "Reconnecting".
pub const SILENCE: Duration = Duration::from_secs(1);
/// After this much silence the player has left.
pub const TIME_OUT: Duration = Duration::from_secs(20);
/// A goodbye cannot wait for an acknowledgement, so it is said several times.
pub const GOODBYE_COPIES: usize = 5;
/// In bytes: few messages outgrow it.
const USUAL_SIZE: usize = 200;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::with_capacity(USUAL_SIZE))
        .expect("messages hold nothing that postcard cannot write")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

pub fn encoded_size(message: &impl Serialize) -> usize {
    postcard::serialize_with_flavor(message, postcard::ser_flavors::Size::default())
        .unwrap_or(usize::MAX)
}

/// Numbers datagrams. It wraps, so numbers have a distance but no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Serial(pub u32);

impl Serial {
    pub fn advance(&mut self) -> Serial {
        self.0 = self.0.wrapping_add(1);
        *self
    }

    /// Negative when `earlier` is in fact later.
    pub fn since(self, earlier: Serial) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}
