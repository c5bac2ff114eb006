//! Places the players and the teams of a round. The live board and the result are the same sum.
//!
//! The mode gives each player a score, and says whether how long they lasted comes before it.
//! Kills break a tie. Someone who has left has no place.

use super::modes::{Measure, Referee};
use super::places::ranked;
use super::player::PlayerList;
use super::tally::TallyTotal;
use super::{Performance, PlayerPlace, RoundBoard, SnakeStatus, TeamPlace};
use crate::arena::{PlayerId, TICKS_PER_SECOND, Team, World};
use std::cmp::Reverse;
use strum::VariantArray;

/// What places a player or a team. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// `None` unless the measure is survival.
    survival: Option<Survival>,
    score: u32,
    kills: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Survival {
    lasted_ticks: i32,
    alive: u16,
}

/// A player who has had a snake in this round.
struct Contestant {
    player: PlayerId,
    team: Option<Team>,
    is_latecomer: bool,
    total: TallyTotal,
    /// With the handicap.
    score: u32,
}

/// One player, or a team, with what its members have done together.
struct Competitor {
    survival: Survival,
    score: u32,
    kills: u16,
}

pub(super) fn round_board(
    referee: &dyn Referee,
    players: &PlayerList,
    world: &World,
) -> RoundBoard {
    let contestants = contestants(referee, players, world);
    let measure = referee.terms(world.rules()).board.measure;

    let individuals = contestants.iter().map(|one| (one, Competitor::of(&[one])));
    let players = ranked(individuals.collect(), |(_, competitor)| {
        competitor.merit(measure)
    })
    .map(|(place, (contestant, competitor))| PlayerPlace {
        player: contestant.player,
        performance: competitor.performance(place),
        status: contestant.total.status,
    })
    .collect();

    let teams = ranked(team_competitors(&contestants), |(_, competitor)| {
        competitor.merit(measure)
    })
    .map(|(place, (team, competitor))| TeamPlace {
        team,
        performance: competitor.performance(place),
        alive: competitor.survival.alive,
    })
    .collect();
    RoundBoard { players, teams }
}

fn contestants(referee: &dyn Referee, players: &PlayerList, world: &World) -> Vec<Contestant> {
    let mut contestants = Vec::new();
    for player in players.iter().filter(|player| !player.is_tv()) {
        let Some(tally) = player.tally else { continue };
        let snake = player.snake.and_then(|id| world.snake(id));
        let total = tally.total(snake, world.elapsed_ticks());
        contestants.push(Contestant {
            player: player.id,
            team: player.state.team,
            is_latecomer: tally.is_latecomer,
            total,
            score: player
                .state
                .handicap
                .counted(referee.score(player.id, &total)),
        });
    }
    contestants
}

/// The teams that have someone in the round.
fn team_competitors(contestants: &[Contestant]) -> Vec<(Team, Competitor)> {
    let mut teams = Vec::new();
    for &team in Team::VARIANTS {
        let members: Vec<&Contestant> = contestants
            .iter()
            .filter(|one| one.team == Some(team))
            .collect();
        if !members.is_empty() {
            teams.push((team, Competitor::of(&members)));
        }
    }
    teams
}

impl Competitor {
    fn of(members: &[&Contestant]) -> Competitor {
        let totals = || members.iter().map(|member| member.total);
        let alive = totals().filter(|total| total.status == SnakeStatus::Alive);
        Competitor {
            survival: Survival {
                lasted_ticks: totals().map(|total| total.lasted_ticks).max().unwrap_or(0),
                alive: alive.count() as u16,
            },
            score: average_score(members),
            kills: totals()
                .map(|total| total.kills)
                .fold(0, u16::saturating_add),
        }
    }

    fn merit(&self, measure: Measure) -> Merit {
        let survival = match measure {
            Measure::Score => None,
            Measure::Survival => Some(self.survival),
        };
        Merit {
            survival,
            score: self.score,
            kills: self.kills,
        }
    }

    fn performance(&self, place: u16) -> Performance {
        let lasted_seconds = self.survival.lasted_ticks / TICKS_PER_SECOND;
        Performance {
            place,
            score: self.score,
            kills: self.kills,
            lasted_seconds: lasted_seconds.try_into().unwrap_or(u16::MAX),
            is_alive: self.survival.alive > 0,
        }
    }
}

/// An average, so that a team with a player fewer is not behind for that. A latecomer counts only
/// if that raises it.
fn average_score(members: &[&Contestant]) -> u32 {
    let mut members = members.to_vec();
    members.sort_by_key(|member| (member.is_latecomer, Reverse(member.score)));

    let mut sum = 0;
    let mut count = 0;
    for member in members {
        let score = u64::from(member.score);
        if !member.is_latecomer || score * count >= sum {
            sum += score;
            count += 1;
        }
    }
    sum.checked_div(count).unwrap_or(0) as u32
}
