//! The events that are long, and that a newer copy replaces.
//!
//! Each is only marked as due, and is made once its client's channel has room. So however often one
//! changes or is asked for, copies cannot pile up.

use enum_map::Enum;

/// An event that waits for room in a client's channel.
#[derive(Clone, Copy, Enum)]
pub enum LongMessage {
    Access,
    Successors,
    Ballot,
    Table,
    Ranking,
}
