//! What the stage editor does to a stage. It knows no screen and no device.
//!
//! Every change is a [`StageEdit`]. The [`EditHistory`] applies one to the stage's file and reads
//! that again, so the stage on the screen is always valid, and always what a save would give back.
//! A [`Gesture`] turns a drag into an edit, and an [`EditSession`] holds all that outlives a trial.

mod brush;
mod edit;
mod geometry;
mod gesture;
mod handle;
mod history;
mod numbers;
mod piece;
mod refusal;
mod session;
mod strokes;
mod symmetry;
#[cfg(test)]
mod tests;
mod texts;

pub use brush::{Brush, Tool};
pub use edit::{ColorKey, FlagKey, ParKind, StageEdit};
pub use geometry::{place_of, radius_of};
pub use gesture::Gesture;
pub use handle::{Grip, Handle};
pub use history::EditHistory;
pub use numbers::NumberKey;
pub use piece::{FieldPiece, MarkerKind};
pub use refusal::EditRefusal;
pub use session::{EditSession, Viewpoint};
pub use symmetry::Symmetry;
pub use texts::TextKey;
