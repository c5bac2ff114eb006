//! A snake: how its head moves, how its body follows and is found, and what its length changes.
//!
//! Start at [`motion`], which the server and the client's prediction share.

pub mod body_grid;
pub mod boost_price;
pub mod bumper_state;
pub mod bumpers;
pub mod clearing;
pub mod identity;
pub mod motion;
pub mod pace;
pub mod recent_deaths;
pub mod snake;
pub mod tuning;
pub mod venom;
pub mod view_shape;
