//! What the modes with a prize have in common: a small field, a few challengers, and a clock.

use super::Comeback;
use super::terms::BoardTerms;
use crate::arena::{Point, PrizeKind, Rules, TeamStarts, UNIT};
use crate::assets::Msg;
use crate::game::{Gauge, Objective, RoundTerms};

/// NPCs fill a room up to this many snakes, unless the host says otherwise.
const POPULATION: u16 = 6;
/// On a larger field, getting to the prize would take most of a round.
const MAX_RADIUS_UNITS: u32 = 2000;
/// The prize starts in the middle, which is cleared of rocks this far out.
const CLEARING_RADIUS: i32 = 200 * UNIT;

/// Turns a stage's rules into those of a round that is played for a prize.
pub fn set_up(prize: PrizeKind, rules: &mut Rules, round_seconds: u16) {
    rules.prize = Some(prize);
    rules.time_limit_seconds = Some(round_seconds);
    rules.respawn = true;
    rules.shrink = None;
    rules.population = POPULATION;
    if let Some(boss) = &mut rules.boss {
        boss.escort = 0;
    }
    if !rules.places.are_for(prize) {
        adapt_field(rules);
    }
}

/// Makes do with a field that was made for something else.
fn adapt_field(rules: &mut Rules) {
    rules.starts = TeamStarts::default();
    rules.resize(rules.radius_units.min(MAX_RADIUS_UNITS));
    rules.rocks.retain(|rock| {
        !rock
            .at
            .is_within(CLEARING_RADIUS + rock.radius, Point::ZERO)
    });
}

/// The terms of such a round.
pub fn terms(objective: Msg, board: BoardTerms) -> RoundTerms {
    RoundTerms {
        objective: Objective::plain(objective),
        is_endless: false,
        comeback: Comeback::AfterPenalty,
        gauge: Gauge::Clock,
        board,
        bot_temper: None,
    }
}
