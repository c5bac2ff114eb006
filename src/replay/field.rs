//! What a recording says of its field, after the host's options have changed the stage's own.

use super::codec;
use super::error::ReplayError;
use crate::arena::{Field, Goal, MAX_RADIUS_UNITS, Places, Point, Rock, Rules, UNIT, Wall};
use serde::{Deserialize, Serialize};

const MAX_ROCKS: usize = 1000;
const MAX_WALLS: usize = 2000;
const MAX_RADIUS: i32 = 10_000 * UNIT;
const MAX_BEND: u32 = 2 * MAX_RADIUS_UNITS * UNIT as u32;

/// A part of a recording's intro. It is stored as JSON, and its lengths are in 256ths of a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedField {
    /// Each rock's x, y and radius.
    pub rocks: Vec<[i32; 3]>,
    /// The x and y of each wall's ends, its bend, and half of its width.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<[i32; 6]>,
    /// The x and y of a race's start, if the stage placed it, and of its finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<[i32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<[i32; 2]>,
    /// The x and y of Red's and of Blue's, if the stage placed them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goals: Option<[[i32; 2]; 2]>,
    /// Whether each snake saw only by its own light.
    #[serde(default)]
    pub dark: bool,
}

impl RecordedField {
    pub fn new(rules: &Rules) -> RecordedField {
        let rocks = rules.rocks.iter();
        let walls = rules.walls.iter().map(|wall| {
            let Wall { from, to, .. } = wall;
            [from.x, from.y, to.x, to.y, wall.bend, wall.radius]
        });
        RecordedField {
            rocks: rocks
                .map(|rock| [rock.at.x, rock.at.y, rock.radius])
                .collect(),
            walls: walls.collect(),
            start: rules
                .finish()
                .and(rules.places.start)
                .map(|at| [at.x, at.y]),
            finish: rules.finish().map(|at| [at.x, at.y]),
            goals: rules.places.goals.map(|goals| goals.map(|at| [at.x, at.y])),
            dark: rules.is_dark,
        }
    }

    /// The field to draw. Each frame has its radius.
    pub fn to_field(&self) -> Result<Field, ReplayError> {
        if self.rocks.len() > MAX_ROCKS || self.walls.len() > MAX_WALLS {
            return Err(ReplayError::TooLarge);
        }
        let rules = self.to_rules().ok_or(ReplayError::Damaged)?;
        Ok(Field::new(&rules))
    }

    /// `None` if a number is out of bounds.
    fn to_rules(&self) -> Option<Rules> {
        Some(Rules {
            rocks: self.rocks.iter().map(rock).collect::<Option<_>>()?,
            walls: self.walls.iter().map(wall).collect::<Option<_>>()?,
            goal: self.finish.and(Some(Goal::Reach)),
            places: Places {
                start: self.start.and_then(point),
                finish: self.finish.and_then(point),
                goals: match self.goals {
                    Some([red, blue]) => Some([point(red)?, point(blue)?]),
                    None => None,
                },
                ..Places::default()
            },
            is_dark: self.dark,
            ..Rules::endless(1)
        })
    }
}

fn rock(&[x, y, radius]: &[i32; 3]) -> Option<Rock> {
    Some(Rock {
        at: point([x, y])?,
        radius: possible_radius(radius)?,
    })
}

fn wall(&[from_x, from_y, to_x, to_y, bend, radius]: &[i32; 6]) -> Option<Wall> {
    Some(Wall {
        from: point([from_x, from_y])?,
        to: point([to_x, to_y])?,
        bend: (bend.unsigned_abs() <= MAX_BEND).then_some(bend)?,
        radius: possible_radius(radius)?,
    })
}

fn point([x, y]: [i32; 2]) -> Option<Point> {
    codec::point_of_units(x / UNIT, y / UNIT).and(Some(Point { x, y }))
}

fn possible_radius(radius: i32) -> Option<i32> {
    (1..=MAX_RADIUS).contains(&radius).then_some(radius)
}
