//! The keys of a stage file whose values are numbers, with their limits.

use crate::arena::{MAX_POPULATION, MAX_PREY, Par, Rules};
use crate::assets::{GoalKind, Stage, stage_limits as limits};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// A number of a stage.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum NumberKey {
    Radius,
    ShrinkTo,
    ShrinkAfter,
    ShrinkSeconds,
    Population,
    Grazers,
    Scavengers,
    Hunters,
    LeastSegments,
    MostSegments,
    Pellets,
    Items,
    Prey,
    BossSegments,
    BossLives,
    BossEscort,
    GoalTarget,
    TimeLimit,
    ParForTwoStars,
    ParForThreeStars,
}

impl NumberKey {
    /// `None` if the stage lacks what this is a number of.
    pub fn get(self, stage: &Stage) -> Option<i32> {
        let rules = &stage.rules;
        let value: u32 = match self {
            NumberKey::Radius => rules.radius_units,
            NumberKey::ShrinkTo => rules.shrink?.to_units,
            NumberKey::ShrinkAfter => rules.shrink?.after_seconds.into(),
            NumberKey::ShrinkSeconds => rules.shrink?.seconds.into(),
            NumberKey::Population => rules.population.into(),
            NumberKey::Grazers => rules.tempers.grazers.into(),
            NumberKey::Scavengers => rules.tempers.scavengers.into(),
            NumberKey::Hunters => rules.tempers.hunters.into(),
            NumberKey::LeastSegments => rules.npc_segments[0].into(),
            NumberKey::MostSegments => rules.npc_segments[1].into(),
            NumberKey::Pellets => rules.pellets,
            NumberKey::Items => rules.items,
            NumberKey::Prey => rules.prey.into(),
            NumberKey::BossSegments => rules.boss?.segments.into(),
            NumberKey::BossLives => rules.boss?.lives.into(),
            NumberKey::BossEscort => rules.boss?.escort.into(),
            NumberKey::GoalTarget => rules.goal?.target()?,
            NumberKey::TimeLimit => rules.time_limit_seconds?.into(),
            NumberKey::ParForTwoStars => par_values(&mut stage.par?)[0],
            NumberKey::ParForThreeStars => par_values(&mut stage.par?)[1],
        };
        Some(value as i32)
    }

    /// Whether it is a number of seconds, given the rest of the stage.
    pub fn is_time(self, stage: &Stage) -> bool {
        match self {
            NumberKey::ShrinkAfter | NumberKey::ShrinkSeconds | NumberKey::TimeLimit => true,
            NumberKey::GoalTarget => stage
                .rules
                .goal
                .map(GoalKind::of)
                .is_some_and(GoalKind::is_timed),
            NumberKey::ParForTwoStars | NumberKey::ParForThreeStars => {
                matches!(stage.par, Some(Par::Seconds(_)))
            }
            _ => false,
        }
    }

    /// What it may be, given the rest of the stage.
    pub fn limits(self, stage: &Stage) -> RangeInclusive<i32> {
        let rules = &stage.rules;
        let [least, most] = rules.npc_segments.map(i32::from);
        let snakes = limits::snake_capacity(rules.radius_units);
        let food = limits::food_capacity(rules.radius_units);
        let at_most = |capacity: u64, limit: i32| capacity.min(limit as u64) as i32;

        match self {
            NumberKey::Radius => limits::MIN_RADIUS..=limits::MAX_RADIUS,
            NumberKey::ShrinkTo => 0..=rules.radius_units as i32 - 1,
            NumberKey::ShrinkAfter => 0..=limits::MAX_SECONDS,
            NumberKey::ShrinkSeconds | NumberKey::TimeLimit => limits::SECONDS_TARGETS,
            NumberKey::Population => 1..=at_most(snakes, MAX_POPULATION.into()),
            NumberKey::Grazers => odds_limits(rules.tempers.grazers, rules),
            NumberKey::Scavengers => odds_limits(rules.tempers.scavengers, rules),
            NumberKey::Hunters => odds_limits(rules.tempers.hunters, rules),
            NumberKey::LeastSegments => limits::MIN_SNAKE_SEGMENTS..=most,
            NumberKey::MostSegments => least..=limits::MAX_SNAKE_SEGMENTS,
            NumberKey::Pellets => 0..=at_most(food, limits::MAX_PELLETS),
            NumberKey::Items => 0..=at_most(food, limits::MAX_ITEMS),
            NumberKey::Prey => 0..=MAX_PREY.into(),
            NumberKey::BossSegments => limits::MIN_SNAKE_SEGMENTS..=limits::MAX_SNAKE_SEGMENTS,
            NumberKey::BossLives => 1..=limits::MAX_BOSS_LIVES,
            NumberKey::BossEscort => 0..=limits::MAX_ESCORTS,
            NumberKey::GoalTarget => {
                let kind = rules.goal.map(GoalKind::of);
                kind.and_then(GoalKind::targets).unwrap_or(0..=0)
            }
            NumberKey::ParForTwoStars | NumberKey::ParForThreeStars => match stage.par {
                Some(Par::Score(_)) => limits::SCORE_TARGETS,
                Some(Par::Seconds(_)) | None => limits::SECONDS_TARGETS,
            },
        }
    }

    /// Sets it to the value within its limits that is nearest to `wanted`. `None`, with nothing
    /// done, if the stage lacks what this is a number of.
    pub(super) fn set(self, wanted: i32, stage: &mut Stage) -> Option<()> {
        let (min, max) = self.limits(stage).into_inner();
        let value = wanted.clamp(min, max) as u32;
        let short = value as u16;

        let rules = &mut stage.rules;
        match self {
            NumberKey::Radius => rules.radius_units = value,
            NumberKey::ShrinkTo => rules.shrink.as_mut()?.to_units = value,
            NumberKey::ShrinkAfter => rules.shrink.as_mut()?.after_seconds = short,
            NumberKey::ShrinkSeconds => rules.shrink.as_mut()?.seconds = short,
            NumberKey::Population => rules.population = short,
            NumberKey::Grazers => rules.tempers.grazers = short,
            NumberKey::Scavengers => rules.tempers.scavengers = short,
            NumberKey::Hunters => rules.tempers.hunters = short,
            NumberKey::LeastSegments => rules.npc_segments[0] = short,
            NumberKey::MostSegments => rules.npc_segments[1] = short,
            NumberKey::Pellets => rules.pellets = value,
            NumberKey::Items => rules.items = value,
            NumberKey::Prey => rules.prey = short,
            NumberKey::BossSegments => rules.boss.as_mut()?.segments = short,
            NumberKey::BossLives => rules.boss.as_mut()?.lives = short,
            NumberKey::BossEscort => rules.boss.as_mut()?.escort = short,
            NumberKey::GoalTarget => {
                rules.goal = Some(GoalKind::of(rules.goal?).with_target(value as i32));
            }
            NumberKey::TimeLimit => *rules.time_limit_seconds.as_mut()? = short,
            NumberKey::ParForTwoStars => par_values(stage.par.as_mut()?)[0] = value,
            NumberKey::ParForThreeStars => par_values(stage.par.as_mut()?)[1] = value,
        }
        Some(())
    }
}

fn par_values(par: &mut Par) -> &mut [u32; 2] {
    match par {
        Par::Seconds(values) | Par::Score(values) => values,
    }
}

/// The last temper with any odds must keep some.
fn odds_limits(own_odds: u16, rules: &Rules) -> RangeInclusive<i32> {
    let tempers = rules.tempers;
    let is_last = tempers.grazers + tempers.scavengers + tempers.hunters == own_odds;
    i32::from(is_last)..=limits::MAX_TEMPER_ODDS
}
