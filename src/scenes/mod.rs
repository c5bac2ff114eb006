//! One file for each leaf and node of the scene tree. They wire the rooms together and hold no rules.

mod backdrop;
mod chrome;
mod gallery;
mod game;
mod join;
mod leaf;
mod panels;
mod play;
mod ranking;
mod root;
#[cfg(test)]
mod tests;
mod title;
mod trouble;
mod worker;

pub use game::{Game, Output};
pub use play::{Hosting, Plan, StageChoice, programme, recorder};
pub use root::{Launch, RootRoute};
