//! What teaches the game: a picture for each of its rules, and the controls of the device in use.

mod controls;
mod sketch;
mod tips;

pub use controls::{CONTROL_HEIGHT_POINTS, TaughtControl};
pub use sketch::TIP_PICTURE_ASPECT;
pub use tips::Tip;
