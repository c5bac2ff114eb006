//! What the stage editor does to a stage. It knows no screen and no device.
//!
//! Every change is a [`StageEdit`]. The [`EditHistory`] applies one to the stage's file and reads
//! that again, so the stage on the screen is always valid, and always what a save would give back.
//! A [`Gesture`] turns a drag into an edit, and an [`EditSession`] holds all that outlives a trial.

mod edit;
mod gesture;
mod history;
mod numbers;
mod rocks;
mod session;
mod symmetry;
#[cfg(test)]
mod tests;
mod texts;

pub use edit::{ColorKey, EditRefusal, FlagKey, ParKind, StageEdit};
pub use gesture::{Brush, Gesture, Handle, Tool};
pub use history::EditHistory;
pub use numbers::NumberKey;
pub use rocks::{place_of, radius_of};
pub use session::{EditSession, Viewpoint};
pub use symmetry::Symmetry;
pub use texts::TextKey;
