//! The items that a snake picks up, the bag that it keeps them in, and the effects that they start.

pub mod effect;
pub mod inventory;
pub mod item;
