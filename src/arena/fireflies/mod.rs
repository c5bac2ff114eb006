//! Fireflies: the players who are out of a round, and the mist that they leave.
//!
//! A firefly touches nothing, and can leave food or a mist every few seconds. A mist slows and never
//! kills, and shows before it bites. So fireflies matter to a round, and do not decide it.

pub mod firefly;
pub mod mist;
