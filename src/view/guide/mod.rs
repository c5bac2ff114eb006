//! What teaches the game: a picture for each of its rules, and the controls of the device in use.

mod controls;
mod mode_pictures;
mod sketch;
mod tips;

pub use controls::{CONTROL_HEIGHT_POINTS, TaughtControl};
pub use mode_pictures::draw_mode_picture;
pub use sketch::TIP_PICTURE_ASPECT;
pub use tips::Tip;
