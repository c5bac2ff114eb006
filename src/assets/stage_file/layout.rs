//! The part of a stage file's [validation](super::validation) that is about what lies on its field.

use super::limits::{
    MAX_LANTERNS, MAX_PLACED_FOOD, MAX_ROCKS, MAX_WALLS, USUAL_WALL_WIDTH, is_in_field, max_bend,
};
use super::tables::{
    FieldTable, PlacesTable, PointTable, RockTable, ShrinkTable, StartsTable, WallTable,
};
use super::violation::{Validated, broken_limit, broken_rule};
use crate::arena::{PlacedFood, Places, Point, Rock, Rules, Shrink, TeamCount, UNIT, Wall};
use crate::assets::Msg;
use crate::typed::Rounded;

impl FieldTable {
    pub(super) fn apply(&self, rules: &mut Rules) -> Validated<()> {
        let radius = rules.radius_units;
        rules.rocks = validate_list(&self.rocks, "field.rocks", MAX_ROCKS, |rock, path| {
            rock.validate(path, radius)
        })?;
        rules.walls = validate_list(&self.walls, "field.walls", MAX_WALLS, |wall, path| {
            wall.validate(path, radius)
        })?;
        if let Some(shrink) = &self.shrink {
            rules.shrink = Some(shrink.validate(radius)?);
        }
        Ok(())
    }
}

impl StartsTable {
    pub(super) fn apply(&self, rules: &mut Rules) -> Validated<()> {
        let lists = [
            (TeamCount::Two, &self.two),
            (TeamCount::Three, &self.three),
            (TeamCount::Four, &self.four),
        ];
        for (count, list) in lists {
            let Some(list) = list else { continue };
            let key = format!("starts.{}", super::starts_key(count));
            let points = point_for_each_team(list, &key, count, rules.radius_units)?;
            rules.starts.set(count, points);
        }
        Ok(())
    }
}

impl PlacesTable {
    pub(super) fn validate(&self, radius: u32) -> Validated<Places> {
        let point = |table: &Option<PointTable>, key| {
            table
                .as_ref()
                .map(|point| point.validate(key, radius))
                .transpose()
        };
        let food = validate_list(&self.food, "places.food", MAX_PLACED_FOOD, |food, path| {
            Ok(PlacedFood {
                at: inside_field(Point::units(food.x.0, food.y.0), path, radius)?,
                item: food.item,
            })
        });
        let lanterns = validate_list(
            &self.lanterns,
            "places.lanterns",
            MAX_LANTERNS,
            |at, path| at.validate(path, radius),
        );
        let goals = self
            .goals
            .as_ref()
            .map(|goals| point_for_each_team(goals, "places.goals", TeamCount::Two, radius));

        Ok(Places {
            start: point(&self.start, "places.start")?,
            finish: point(&self.finish, "places.finish")?,
            food: food?,
            lanterns: lanterns?,
            goals: goals.transpose()?.and_then(|goals| goals.try_into().ok()),
        })
    }
}

impl PointTable {
    fn validate(&self, path: &str, field_radius: u32) -> Validated<Point> {
        inside_field(Point::units(self.x.0, self.y.0), path, field_radius)
    }
}

impl RockTable {
    fn validate(&self, path: &str, field_radius: u32) -> Validated<Rock> {
        Ok(Rock {
            at: inside_field(Point::units(self.x.0, self.y.0), path, field_radius)?,
            radius: self.radius.0 * UNIT,
        })
    }
}

impl WallTable {
    fn validate(&self, path: &str, field_radius: u32) -> Validated<Wall> {
        let [from, to] = [&self.from, &self.to].map(|end| Point::units(end.x.0, end.y.0));
        let bend = self.bend.map_or(0, |Rounded(bend)| bend);
        let width = self.width.map_or(USUAL_WALL_WIDTH, |Rounded(width)| width);

        if from == to {
            return Err(broken_rule(path, Msg::AdviceTwoEnds));
        }
        if bend.abs() > max_bend(field_radius) {
            let path = format!("{path}.bend");
            return Err(broken_limit(&path, Msg::AdviceBend, max_bend(field_radius)));
        }
        Ok(Wall {
            from: inside_field(from, &format!("{path}.from"), field_radius)?,
            to: inside_field(to, &format!("{path}.to"), field_radius)?,
            bend: bend * UNIT,
            radius: width * UNIT / 2,
        })
    }
}

impl ShrinkTable {
    fn validate(&self, field_radius: u32) -> Validated<Shrink> {
        let ShrinkTable { to, after, seconds } = self;
        if to.0 as u32 >= field_radius {
            let path = "field.shrink.to";
            return Err(broken_limit(path, Msg::AdviceBelowRadius, field_radius));
        }

        Ok(Shrink {
            to_units: to.0 as u32,
            after_seconds: after.0 as u16,
            seconds: seconds.0 as u16,
        })
    }
}

/// Validates each table of the list at `key`, which `validate` is given with its own path.
fn validate_list<Table, Value>(
    tables: &[Table],
    key: &str,
    limit: usize,
    validate: impl Fn(&Table, &str) -> Validated<Value>,
) -> Validated<Vec<Value>> {
    if tables.len() > limit {
        let first_too_many = format!("{key}.{limit}");
        return Err(broken_limit(&first_too_many, Msg::AdviceTooMany, limit));
    }
    let numbered = tables.iter().enumerate();
    numbered
        .map(|(index, table)| validate(table, &format!("{key}.{index}")))
        .collect()
}

fn point_for_each_team(
    tables: &[PointTable],
    key: &str,
    count: TeamCount,
    field_radius: u32,
) -> Validated<Vec<Point>> {
    let team_count = count.teams().len();
    if tables.len() != team_count {
        return Err(broken_limit(key, Msg::AdvicePointCount, team_count));
    }
    let points = tables.iter().map(|point| point.validate(key, field_radius));
    points.collect()
}

fn inside_field(at: Point, path: &str, field_radius: u32) -> Validated<Point> {
    if !is_in_field(at, field_radius) {
        return Err(broken_limit(path, Msg::AdviceInsideField, field_radius));
    }
    Ok(at)
}
