//! The obstacles that a stage puts on its field.

use crate::arena::Point;
use serde::{Deserialize, Serialize};

/// A round obstacle that kills a head that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rock {
    pub at: Point,
    pub radius: i32,
}
