//! Input that no honest peer or editor would produce. None of it may cause a panic, a hang or a
//! large allocation.
//!
//! Mangled datagrams seldom get past the authentication. So two of these modules hold the keys of
//! a connection, sign whatever [`arbitrary`] makes up, and count what the other side accepted.
//! Those about checkpoints and series give a successor's reader what a [`honest_host`] has
//! written, with or without lies.

mod arbitrary;
mod false_checkpoints;
mod false_series;
mod honest_checkpoints;
mod honest_host;
mod hostile_client;
mod hostile_host;
mod mangled_bytes;

use crate::protocol::{Sequence, decode, encode};
use serde::de::DeserializeOwned;

/// A chunk of a reliable channel that holds any `bytes`, at any offset. Its type is private to
/// the protocol, so it is made from its encoding and the caller infers the type.
fn forge_chunk<C: DeserializeOwned>(offset: Sequence, bytes: &[u8]) -> C {
    decode(&encode(&(offset, bytes))).unwrap()
}

/// An encoded message as a reliable channel carries it: behind its length.
fn length_prefixed(message: &[u8]) -> Vec<u8> {
    [&postcard::to_allocvec(&message.len()).unwrap(), message].concat()
}
