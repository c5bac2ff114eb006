//! What snakes eat: the pellets and items on the field, the index that finds them, and prey.

pub mod death_sites;
mod feeding;
pub mod food_grid;
pub mod food_group;
pub mod food_journal;
pub mod piece;
pub mod prey;
