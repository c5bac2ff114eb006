//! Tests of a server and its clients together, on an in-memory network and on virtual time.
//!
//! [`network`] is the harness, and each other module tests one subject with it.

mod admins;
mod admission;
mod balance;
mod bandwidth;
mod brain_round;
mod bumpers;
mod courses;
mod daily;
mod eavesdropping;
mod fair_starts;
mod fuzz;
mod golden;
mod handover;
mod host_limits;
mod key_exchange;
mod lives;
pub mod network;
mod objectives;
mod party;
mod prediction;
mod prey;
mod reconnection;
mod reliability;
mod replays;
mod replication;
mod respawns;
mod resting;
mod returning;
mod rounds;
mod seats;
mod soak;
mod stalls;
mod tv;
mod tv_places;
mod view_shapes;
