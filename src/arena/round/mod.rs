//! What a round is played by: its rules, its field, its teams and its goal.

pub mod field;
pub mod goal;
pub mod goal_tracker;
pub mod places;
pub mod rules;
pub mod team;
pub mod team_starts;
pub mod twist;
mod twisted_rules;
