//! Places the players and the teams of a round. The live board and the result are the same sum.
//!
//! The mode gives each player a score, and says whether how long they lasted comes before it.
//! Kills break a tie. Someone who has left has no place.

use super::challengers::{Challenger, Challengers};
use super::modes::{Measure, Referee};
use super::places::ranked;
use super::player::PlayerList;
use super::tally::{TallyTotal, TeamPoints};
use super::{
    ChallengerPlace, MAX_PLACED_CHALLENGERS, Performance, PlayerPlace, RaceProgress, RoundBoard,
    SnakeStatus, TeamPlace,
};
use crate::arena::{PlayerId, TICKS_PER_SECOND, Team, World};
use enum_map::EnumMap;
use std::cmp::Reverse;
use strum::VariantArray;

/// What places a player or a team. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    race: Option<RaceProgress>,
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
    race: Option<RaceProgress>,
    /// With the handicap.
    score: u32,
}

/// One player, or a team, with what its members have done together.
struct Competitor {
    race: Option<RaceProgress>,
    survival: Survival,
    score: u32,
    kills: u16,
}

/// All that a round's places follow from.
pub(super) struct RoundSoFar<'a> {
    pub referee: &'a dyn Referee,
    pub players: &'a PlayerList,
    pub challengers: &'a Challengers,
    pub team_points: &'a EnumMap<Team, TeamPoints>,
    pub world: &'a World,
    /// Whether the whole series is one of teams, so that nobody is placed by themself.
    pub is_team_series: bool,
}

/// Whose line on the board something is.
enum Entry<'a> {
    Person(&'a Contestant),
    Challenger(&'a Challenger),
}

impl RoundSoFar<'_> {
    pub fn board(&self) -> RoundBoard {
        let measure = self.referee.terms(self.world.rules()).board.measure;
        let contestants = self.contestants(measure);
        let mut board = RoundBoard {
            teams: self.team_places(&contestants, measure),
            ..RoundBoard::default()
        };

        let people = contestants
            .iter()
            .map(|one| (Entry::Person(one), Competitor::of(&[one])));
        let mut entries: Vec<(Entry, Competitor)> = people.collect();
        if self.is_played_alone(&contestants) {
            for challenger in self.challengers.all.iter().take(MAX_PLACED_CHALLENGERS) {
                let competitor = Competitor {
                    score: challenger.points,
                    kills: challenger.kills,
                    ..Competitor::of(&[])
                };
                entries.push((Entry::Challenger(challenger), competitor));
            }
        }

        for (place, (entry, competitor)) in ranked(entries, |(_, one)| one.merit(measure)) {
            let performance = competitor.performance(place);
            match entry {
                Entry::Person(one) => board.players.push(PlayerPlace {
                    player: one.player,
                    performance,
                    status: one.total.status,
                }),
                Entry::Challenger(one) => board.challengers.push(ChallengerPlace {
                    number: one.number,
                    team: one.team,
                    performance,
                }),
            }
        }
        board
    }

    /// Whether the round has one person, with no rival in it or in the table, not even one who has left.
    fn is_played_alone(&self, contestants: &[Contestant]) -> bool {
        let everyone = self.players.iter().chain(self.players.departed());
        let played_count = everyone.filter(|player| player.has_played()).count();
        contestants.len() == 1 && played_count == 1 && !self.is_team_series
    }

    fn contestants(&self, measure: Measure) -> Vec<Contestant> {
        let mut contestants = Vec::new();
        for player in self.players.iter().filter(|player| !player.is_tv()) {
            let Some(tally) = player.tally else { continue };
            let snake = player.snake.and_then(|id| self.world.snake(id));
            let total = tally.total(snake, self.world.elapsed_ticks());
            let score = self.referee.score(player.id, &total);
            contestants.push(Contestant {
                player: player.id,
                team: player.state.team,
                is_latecomer: tally.is_latecomer,
                total,
                race: tally.race,
                score: match measure {
                    Measure::Goals | Measure::Race => score,
                    Measure::Score | Measure::Survival | Measure::Held => {
                        player.state.handicap.counted(score)
                    }
                },
            });
        }
        contestants
    }

    /// The places of the teams that have someone in the round.
    fn team_places(&self, contestants: &[Contestant], measure: Measure) -> Vec<TeamPlace> {
        let mut teams = Vec::new();
        for &team in Team::VARIANTS {
            let members: Vec<&Contestant> = contestants
                .iter()
                .filter(|one| one.team == Some(team))
                .collect();
            let mut competitor = Competitor::of(&members);
            competitor.score = match measure {
                Measure::Score | Measure::Survival | Measure::Race => competitor.score,
                Measure::Held => self.team_points[team].counted(),
                Measure::Goals => self.team_points[team].plain,
            };
            if !members.is_empty() || self.challengers.has_any_in(team) {
                teams.push((team, competitor));
            }
        }

        let places = ranked(teams, |(_, competitor)| competitor.merit(measure));
        places
            .map(|(place, (team, competitor))| TeamPlace {
                team,
                performance: competitor.performance(place),
                alive: competitor.survival.alive,
            })
            .collect()
    }
}

impl Competitor {
    fn of(members: &[&Contestant]) -> Competitor {
        let totals = || members.iter().map(|member| member.total);
        let alive = totals().filter(|total| total.status == SnakeStatus::Alive);
        Competitor {
            race: members.iter().filter_map(|member| member.race).max(),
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
        let by_score = Merit {
            race: None,
            survival: None,
            score: self.score,
            kills: self.kills,
        };
        match measure {
            Measure::Score | Measure::Held => by_score,
            Measure::Survival => Merit {
                survival: Some(self.survival),
                ..by_score
            },
            Measure::Race => Merit {
                race: self.race,
                survival: None,
                score: 0,
                kills: 0,
            },
            Measure::Goals => Merit {
                kills: 0,
                ..by_score
            },
        }
    }

    fn performance(&self, place: u16) -> Performance {
        let lasted_seconds = self.survival.lasted_ticks / TICKS_PER_SECOND;
        Performance {
            place,
            score: self.score,
            kills: self.kills,
            lasted_seconds: lasted_seconds.try_into().unwrap_or(u16::MAX),
            race: self.race,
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
