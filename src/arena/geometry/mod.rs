//! Where things are: fixed-point positions and directions, and the grid that divides the field.

pub mod angle;
pub mod grid;
pub mod point;
