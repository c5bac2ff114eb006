//! What makes a stage unplayable although its file is valid.

use super::{LessonGoal, Msg, Stage, Translations};
use crate::arena::{
    BOOST_SPEED, Course, Field, Goal, Item, KILL_SCORE, PLACE_CLEARANCE, Pitch, PlacedFood, Places,
    PlayerId, Point, Rules, START_SEGMENTS, Senses, SizeStats, TeamCount, Tick, Twists, UNIT,
    World, mass_of, seconds,
};
use std::f64::consts::PI;
use std::sync::Arc;
use strum::VariantArray;

/// A reason why a stage cannot be played as its author means it to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StageWarning {
    NoRoomToStart,
    NoRoomAtStartPoint(TeamCount),
    StartPointWalledOff(TeamCount),
    NoRoomAtLoneStart,
    /// This many placed things are walled off, or lie in the terrain.
    PlacesOutOfReach(usize),
    /// The middle, where a boss starts, is sealed.
    BossWalledIn,
    /// The goal is to defeat or outlive more NPCs than there will ever be.
    TooFewNpcs,
    TooLittleFood,
    GoalOutlastsTimeLimit,
    FieldClosesBeforeGoal,
    FinishOutOfReach,
    FinishAtStart,
    /// It has a finish, and another goal or none.
    FinishUnused,
    /// The two football goals share some ground.
    GoalsOverlap,
    /// A second of play would take an ordinary computer longer than a second.
    TooHeavy,
    /// With its number, from one.
    ImpossibleLesson(usize),
}

impl StageWarning {
    pub fn describe(self, translations: &Translations) -> String {
        let (message, number) = match self {
            StageWarning::NoRoomToStart => (Msg::WarnNoRoom, 0),
            StageWarning::NoRoomAtStartPoint(count) => (Msg::WarnStartBlocked, count as usize),
            StageWarning::StartPointWalledOff(count) => (Msg::WarnStartWalledOff, count as usize),
            StageWarning::NoRoomAtLoneStart => (Msg::WarnLoneStartBlocked, 0),
            StageWarning::PlacesOutOfReach(count) => (Msg::WarnOutOfReach, count),
            StageWarning::BossWalledIn => (Msg::WarnBossWalledIn, 0),
            StageWarning::TooFewNpcs => (Msg::WarnTooFewNpcs, 0),
            StageWarning::TooLittleFood => (Msg::WarnTooLittleFood, 0),
            StageWarning::GoalOutlastsTimeLimit => (Msg::WarnTimeLimit, 0),
            StageWarning::FieldClosesBeforeGoal => (Msg::WarnFieldCloses, 0),
            StageWarning::FinishOutOfReach => (Msg::WarnFinishOutOfReach, 0),
            StageWarning::FinishAtStart => (Msg::WarnFinishAtStart, 0),
            StageWarning::FinishUnused => (Msg::WarnFinishUnused, 0),
            StageWarning::GoalsOverlap => (Msg::WarnGoalsOverlap, 0),
            StageWarning::TooHeavy => (Msg::WarnTooHeavy, 0),
            StageWarning::ImpossibleLesson(number) => (Msg::WarnLesson, number),
        };
        translations.with(message, [("n", number.into())])
    }
}

impl Stage {
    /// Searches the field for places to start, which takes a while on a very large one.
    pub fn warnings(&self) -> Vec<StageWarning> {
        let mut rules = self.rules.clone();
        rules.apply_twists(Twists::default());

        let mut warnings = start_warnings(&rules);
        warnings.extend(goal_warning(&rules));
        if rules.places.finish.is_some() && rules.finish().is_none() {
            warnings.push(StageWarning::FinishUnused);
        }
        if let Some([red, blue]) = rules.places.goals
            && red.is_within(2 * Pitch::PLACED_GOAL_RADIUS, blue)
        {
            warnings.push(StageWarning::GoalsOverlap);
        }
        if estimated_load(&rules) > 1.0 {
            warnings.push(StageWarning::TooHeavy);
        }
        for (lesson, number) in self.lessons.iter().zip(1..) {
            if !can_be_done(lesson.until, &rules) {
                warnings.push(StageWarning::ImpossibleLesson(number));
            }
        }
        warnings
    }
}

fn start_warnings(rules: &Rules) -> Vec<StageWarning> {
    let bare_field = Rules {
        npcs: Some(0),
        boss: None,
        pellets: 0,
        items: 0,
        prey: 0,
        ..rules.clone()
    };
    let mut world = World::new(bare_field, 0, Tick(0), &[]);

    let terrain = Arc::clone(&world.field().terrain);
    let is_walled_off = |&at: &Point| terrain.regions().is_walled_off(at);

    let mut warnings = Vec::new();
    if rules.boss.is_some() && is_walled_off(&Point::ZERO) {
        warnings.push(StageWarning::BossWalledIn);
    }
    for &count in TeamCount::VARIANTS {
        let starts = rules.starts.for_count(count);
        if starts.iter().any(is_walled_off) {
            warnings.push(StageWarning::StartPointWalledOff(count));
        } else if !starts.iter().all(|&start| world.has_room_near(start)) {
            warnings.push(StageWarning::NoRoomAtStartPoint(count));
        }
    }
    if rules
        .places
        .start
        .is_some_and(|start| !world.has_room_near(start))
    {
        warnings.push(StageWarning::NoRoomAtLoneStart);
    }
    warnings.extend(places_warning(&rules.places, world.field()));
    if world.try_spawn_player(PlayerId(0)).is_none() {
        warnings.insert(0, StageWarning::NoRoomToStart);
    }
    warnings
}

/// The seconds of CPU that a second of play takes. The numbers are fitted to `toguro bench sim --stage`.
fn estimated_load(rules: &Rules) -> f64 {
    let snakes = f64::from(rules.population);
    let [least, most] = rules.npc_segments.map(f64::from);
    let segments = least.midpoint(most);
    let square_units_each = PI * f64::from(rules.radius_units).powi(2) / snakes;

    let own_microseconds = 12.0;
    // A giant dies often, and leaves food for every brain to weigh.
    let length_microseconds = segments.powi(2) / 1500.0;
    // Each brain searches the bodies around it.
    let crowd_microseconds = 2.5e6 * segments.sqrt() / square_units_each;
    snakes * (own_microseconds + length_microseconds + crowd_microseconds) / 1e6
}

fn places_warning(places: &Places, field: &Field) -> Option<StageWarning> {
    let food = places.food.iter().map(|food| &food.at);
    let all = food
        .chain(&places.lanterns)
        .chain(places.goals.iter().flatten());
    let count = all
        .filter(|&&at| !field.is_reachable(at, PLACE_CLEARANCE))
        .count();
    (count > 0).then_some(StageWarning::PlacesOutOfReach(count))
}

fn goal_warning(rules: &Rules) -> Option<StageWarning> {
    let lacks = |supply: Option<u32>, needed| supply.is_some_and(|supply| supply < needed);
    let (is_short, warning) = match rules.goal? {
        Goal::Kills(kills) => (
            lacks(npc_supply(rules), kills.into()),
            StageWarning::TooFewNpcs,
        ),
        Goal::LastAlive => (npc_supply(rules) == Some(0), StageWarning::TooFewNpcs),
        Goal::Score(score) => (
            lacks(score_supply(rules), score),
            StageWarning::TooLittleFood,
        ),
        Goal::Length(segments) => {
            let growth = mass_of(segments).saturating_sub(mass_of(rules.start_segments));
            (
                lacks(score_supply(rules), growth),
                StageWarning::TooLittleFood,
            )
        }
        Goal::Lead(_) if score_supply(rules) == Some(0) => (true, StageWarning::TooLittleFood),
        Goal::Survive(seconds) | Goal::Lead(seconds) => return duration_warning(seconds, rules),
        Goal::Boss => return None,
        Goal::Reach => return course_warning(rules),
    };
    is_short.then_some(warning)
}

/// A finish in a wall or a rock is out of reach, even if its rim is not.
fn course_warning(rules: &Rules) -> Option<StageWarning> {
    let field = Field::new(rules);
    let course = field.course.as_ref()?;
    if field.terrain.hazard(course.finish, 1).is_some()
        || field.terrain.regions().is_walled_off(course.finish)
    {
        return Some(StageWarning::FinishOutOfReach);
    }
    if course.is_finished_at(course.start()) {
        return Some(StageWarning::FinishAtStart);
    }

    // Nobody arrives sooner than in a straight line at the boost.
    let distance = |from: Point| (course.finish - from).length() - Course::FINISH_RADIUS;
    let least_ticks = distance(course.start()) / BOOST_SPEED;
    if rules
        .time_limit_seconds
        .is_some_and(|limit| seconds(limit) < least_ticks)
    {
        return Some(StageWarning::GoalOutlastsTimeLimit);
    }
    let is_outside = Field::radius_at(rules, least_ticks) < distance(Point::ZERO);
    is_outside.then_some(StageWarning::FieldClosesBeforeGoal)
}

/// Whether a round can last as long as its goal takes.
fn duration_warning(seconds: u16, rules: &Rules) -> Option<StageWarning> {
    if rules
        .time_limit_seconds
        .is_some_and(|limit| limit < seconds)
    {
        return Some(StageWarning::GoalOutlastsTimeLimit);
    }

    let shrink = rules.shrink?;
    let stats = SizeStats::of(START_SEGMENTS);
    let has_room_to_circle = shrink.to_units as i32 * UNIT > stats.turning_radius() + stats.radius;
    let closed_after = u32::from(shrink.after_seconds) + u32::from(shrink.seconds);
    let closes_first = !has_room_to_circle && closed_after <= seconds.into();
    closes_first.then_some(StageWarning::FieldClosesBeforeGoal)
}

/// How many NPCs a lone player will ever meet. `None` if there is no end to them.
fn npc_supply(rules: &Rules) -> Option<u32> {
    let guards = rules.boss.map_or(0, |boss| 1 + u32::from(boss.escort));
    let others = u32::from(rules.population).saturating_sub(1);
    if rules.respawn && others > 0 {
        return None;
    }
    Some(others.max(guards))
}

/// No less than the most that a lone player can score. `None` if there is no end to it.
fn score_supply(rules: &Rules) -> Option<u32> {
    let has_feasts = rules.items > 0 && rules.item_kinds.contains(&Item::Feast);
    let feeds = |food: &PlacedFood| food.item.is_none_or(|item| item == Item::Feast);
    let has_placed_food = rules.places.food.iter().any(feeds);
    if rules.pellets > 0 || rules.prey > 0 || has_feasts || has_placed_food {
        return None;
    }
    let boss_segments = rules.boss.map_or(0, |boss| boss.segments);
    let [_, npc_segments] = rules.npc_segments;
    let for_each = mass_of(npc_segments.max(boss_segments)) + KILL_SCORE;
    Some(npc_supply(rules)?.saturating_mul(for_each))
}

fn can_be_done(lesson: LessonGoal, rules: &Rules) -> bool {
    match lesson {
        LessonGoal::Steer | LessonGoal::Boost | LessonGoal::Menu => true,
        LessonGoal::Eat => score_supply(rules) != Some(0),
        LessonGoal::Attack => rules.venom,
        LessonGoal::Kill => npc_supply(rules) != Some(0),
        LessonGoal::Collect | LessonGoal::UseItem => {
            let has_placed_items = rules.places.items().next().is_some();
            has_placed_items || (rules.items > 0 && !rules.item_kinds.is_empty())
        }
    }
}
