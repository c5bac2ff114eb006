//! The round obstacles of a stage.

use crate::arena::Point;

/// A round obstacle that kills a head that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rock {
    pub at: Point,
    pub radius: i32,
}
