//! How a game outlives its host.
//!
//! ```text
//! host:       Successors ─ Successor ─ ReplicationLink ─ log entries as a byte stream
//!                                                              ↓
//! successor:  Standby ─ Follower ─┬─ MatchCopy     steps its own match by the same inputs
//!                                 └─ Election      counts the guests who have lost the host
//!                                                              ↓  Takeover
//! new host:   Server, with Arrivals                waits for the guests to join again
//! ```
//!
//! A guest's machine sends first to everyone whom it wants to hear; `puncher` says why. A host also
//! keeps asking its [`Rivals`] whether one of them has taken over, and then sends its clients there.
//! A client's side is in `client::handover`, and `peer` ties the sides of one machine together.

mod arrivals;
mod candidates;
mod checkpoint;
mod election;
mod follower;
mod held;
mod link;
mod log;
mod match_copy;
mod orders;
mod outlook;
mod puncher;
mod rivals;
mod standby;
mod stream;
mod successor;
mod successors;
mod takeover;

pub use arrivals::Arrivals;
pub use checkpoint::Checkpoint;
pub use held::{HeldAppointments, StandbySetup};
#[cfg(test)]
pub use log::MAX_MATCH_BYTES;
pub use log::{GameFacts, LogEntry, MachineHash, Member, Voter};
pub use match_copy::MatchCopy;
pub use outlook::{HandoverOutlook, SuccessorCandidate};
pub use rivals::Rivals;
pub use standby::{OwnGame, Standby, StandbyOrder, StandbyReport};
pub use successors::Successors;
pub use takeover::Takeover;
