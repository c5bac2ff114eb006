//! Coil round the lantern to hold it.
//!
//! The ring around the lantern has twelve sectors, and a coil is a body, or a team's bodies, in
//! nine of them. A straight body reaches seven at most. The newest coil holds the lantern, so a snake
//! that circles on itself, and cannot be made to crash, can still be coiled round. A coil that opens
//! keeps the lantern for as long as it stays about, since a scramble would otherwise pay nobody.

use super::referee::ModeDescription;
use super::terms::BoardTerms;
use super::{Referee, RefereeCall, RoundInPlay, prize_round};
use crate::arena::{
    Allegiance, Angle, Area, GoalProgress, Lantern, PlayerId, Point, Prize, PrizeKind,
    RoundOutcome, Rules, Senses, SnakeId, UNIT, World, seconds,
};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use crate::game::{Feat, RoundTerms};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A coil closes with this many sectors, and stays closed with one fewer.
const CLOSING_SECTORS: u32 = 9;
/// While no coil is closed, the holder keeps the lantern with this many.
const KEEPING_SECTORS: u32 = 4;
/// If rivals keep each other from closing a coil for this long, the best one takes the lantern.
const SCRAMBLE_TICKS: i32 = seconds(3);
/// Long enough to coil round someone else's coil.
const START_SEGMENTS: u16 = 34;
/// How long the lantern stays in one place, and for how much of that its next place is shown.
const STAY_TICKS: i32 = seconds(16);
const NOTICE_TICKS: i32 = seconds(3);
/// How far it moves, as a share of the field's radius, and the room that it needs among rocks.
const MOVE_PERCENT: i32 = 42;
const ROCK_CLEARANCE: i32 = 190 * UNIT;

/// The referee of a round that is played for the lantern.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct Hill {
    /// One of each side whose coil is closed, the newest last.
    closed: Vec<Allegiance>,
    /// Who held it last, so that a coil which opens for a moment is no news.
    last_holder: Option<Allegiance>,
    /// For how long several sides have been inside the ring, with no holder.
    scramble_ticks: i32,
}

/// What one side has inside the ring.
#[derive(Clone, Copy)]
struct Coil {
    /// The snake that has the most of it.
    owner: Allegiance,
    /// One bit for each.
    sectors: u16,
}

impl Referee for Hill {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeHill,
            rules: Msg::RulesHill,
            rule: Msg::RuleHill,
            help: "Coil round the lantern to hold it",
            is_contest: true,
        }
    }

    fn change_rules(&self, rules: &mut Rules, round_seconds: u16) {
        prize_round::set_up(PrizeKind::Lantern, rules, round_seconds);
        rules.start_segments = START_SEGMENTS;
        // It would lie across the ring.
        rules.boss = None;
    }

    fn terms(&self, _: &Rules) -> RoundTerms {
        prize_round::terms(Msg::GoalHill, BoardTerms::HELD)
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        if let Some(Prize::Lantern(mut lantern)) = round.world.prize {
            self.move_on(&mut lantern, round);
            self.find_holder(&mut lantern, round.world);
            self.reward(lantern.holder, round);
            round.world.prize = Some(Prize::Lantern(lantern));
        }
        round.outcome_by_clock()
    }

    fn progress(&self) -> GoalProgress {
        GoalProgress::default()
    }

    fn score(&self, _: PlayerId, total: &TallyTotal) -> u32 {
        total.prize_points
    }
}

impl Hill {
    /// Chooses the lantern's next place, or takes it there, if it is time to.
    fn move_on(&mut self, lantern: &mut Lantern, round: &mut RoundInPlay) {
        let ticks_here = round.world.elapsed_ticks() % STAY_TICKS;
        if ticks_here == STAY_TICKS - NOTICE_TICKS {
            lantern.next = Some(next_place(lantern.at, round)).filter(|&next| next != lantern.at);
        } else if ticks_here == 0
            && let Some(next) = lantern.next.take()
        {
            lantern.at = next;
            lantern.holder = None;
            *self = Hill::default();
        }
    }

    fn find_holder(&mut self, lantern: &mut Lantern, world: &World) {
        let coils = coils_around(lantern.at, world);
        let coil_of = |side: Allegiance| coils.iter().find(|coil| coil.owner.is_on_side_of(side));

        self.closed
            .retain(|&side| coil_of(side).is_some_and(|coil| coil.size() + 1 >= CLOSING_SECTORS));
        for coil in &coils {
            let is_known = self
                .closed
                .iter()
                .any(|side| side.is_on_side_of(coil.owner));
            if coil.size() >= CLOSING_SECTORS && !is_known {
                self.closed.push(coil.owner);
            }
        }

        let newest = self.closed.last().and_then(|&side| coil_of(side));
        let keeping = lantern
            .holder
            .and_then(coil_of)
            .filter(|coil| coil.size() >= KEEPING_SECTORS);
        let best = coils.iter().max_by_key(|coil| coil.size());
        let mut holding = newest.or(keeping);

        let is_scramble = holding.is_none() && coils.len() > 1;
        self.scramble_ticks = if is_scramble {
            self.scramble_ticks.saturating_add(1)
        } else {
            0
        };
        if self.scramble_ticks > SCRAMBLE_TICKS {
            let is_unequalled = |own: &&Coil| {
                coils
                    .iter()
                    .filter(|coil| coil.size() >= own.size())
                    .count()
                    == 1
            };
            holding = best
                .filter(is_unequalled)
                .filter(|coil| coil.size() > KEEPING_SECTORS);
        }

        let shown = holding.or(best);
        lantern.holder = holding.map(|coil| coil.owner);
        lantern.lit_sectors = shown.map_or(0, |coil| coil.sectors);
    }

    fn reward(&mut self, holder: Option<Allegiance>, round: &mut RoundInPlay) {
        let Some(holder) = holder else { return };
        round.pay_holder(holder);
        let before = self.last_holder.replace(holder);
        if !before.is_some_and(|before| before.is_on_side_of(holder)) {
            round
                .calls
                .push(RefereeCall::Feat(Feat::TookLantern(holder.owner)));
        }
    }
}

impl Coil {
    fn size(self) -> u32 {
        self.sectors.count_ones()
    }
}

/// The stage's next place for the lantern, or else one that is not far from where it is.
fn next_place(present: Point, round: &mut RoundInPlay) -> Point {
    let field = round.world.field();
    let placed = field.lantern_places(round.world.rules());
    if !placed.is_empty() {
        let moves = 1 + round.world.elapsed_ticks().unsigned_abs() / STAY_TICKS as u32;
        return placed[moves as usize % placed.len()];
    }

    let distance = field.radius / 100 * MOVE_PERCENT;
    let next = field.open_place_near(present, distance, ROCK_CLEARANCE, round.rng);
    next.unwrap_or_else(|| field.terrain.middle())
}

/// One coil for each side that has a segment inside the ring.
fn coils_around(lantern: Point, world: &World) -> Vec<Coil> {
    let mut by_snake: BTreeMap<SnakeId, Coil> = BTreeMap::new();
    world.segments_in(
        Area::around(lantern, Lantern::RING_RADIUS),
        |segment, snake| {
            if snake.is_contending() && segment.is_within(Lantern::RING_RADIUS, lantern) {
                let bearing = i32::from((segment - lantern).angle().0);
                let empty = Coil {
                    owner: snake.allegiance(),
                    sectors: 0,
                };
                let coil = by_snake.entry(snake.id).or_insert(empty);
                coil.sectors |= 1 << (bearing * i32::from(Lantern::SECTORS) / Angle::TURN);
            }
        },
    );

    let mut largest_first: Vec<Coil> = by_snake.into_values().collect();
    largest_first.sort_by_key(|coil| Reverse(coil.size()));
    let mut by_side: Vec<Coil> = Vec::new();
    for coil in largest_first {
        match by_side
            .iter_mut()
            .find(|side| side.owner.is_on_side_of(coil.owner))
        {
            Some(side) => side.sectors |= coil.sectors,
            None => by_side.push(coil),
        }
    }
    by_side
}
