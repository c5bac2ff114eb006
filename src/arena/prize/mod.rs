//! The prize: the one thing on the field that some rounds are played for.
//!
//! The world only holds it, for brains and clients to see. What becomes of it, and what it is worth,
//! is up to the round's mode.

pub mod ball;
pub mod kind;
pub mod state;
