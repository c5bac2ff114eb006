//! The rules above the arena: players, rounds and results.

mod rules;

pub use rules::{EnterOutcome, RoundFacts, menu_pauses_arena, stars};
