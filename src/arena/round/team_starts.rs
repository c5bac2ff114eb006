//! The places where a stage has each team start.

use crate::arena::{Point, Team, TeamCount};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

/// For each number of teams, either no start points or one for every team, in the order of
/// [`Team`]. Points that are fair for four teams are not for three, so each number has its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamStarts(EnumMap<TeamCount, Vec<Point>>);

impl TeamStarts {
    /// Empty if the teams of such a game start anywhere.
    pub fn for_count(&self, count: TeamCount) -> &[Point] {
        &self.0[count]
    }

    pub fn of_team(&self, count: TeamCount, team: Team) -> Option<Point> {
        self.0[count].get(team as usize).copied()
    }

    /// Sets the points for this number of teams. Any other number of points clears them.
    pub fn set(&mut self, count: TeamCount, mut points: Vec<Point>) {
        if points.len() != count.teams().len() {
            points.clear();
        }
        self.0[count] = points;
    }

    pub fn is_empty(&self) -> bool {
        self.0.values().all(Vec::is_empty)
    }

    /// Those for every number of teams.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.values().flatten().copied()
    }

    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut Point> {
        self.0.values_mut().flatten()
    }
}
