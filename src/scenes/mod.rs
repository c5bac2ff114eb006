//! One file for each leaf and node of the scene tree. They wire the rooms together and hold no rules.

mod app;
mod atlas_loader;
mod backdrop;
mod chrome;
mod failure;
mod join;
mod leaf;
mod panels;
mod play;
mod ranking;
mod root;
#[cfg(test)]
mod tests;
mod title;
mod worker;

pub use app::{App, FrameOutput};
pub use play::Plan;
pub use root::{LaunchOptions, RootRoute};
