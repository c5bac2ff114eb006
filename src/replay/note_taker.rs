//! Makes a recording's notes from what a client is told.

use super::notes::{
    DeathSighting, RecordedCause, RecordedDeath, RecordedPlayer, RecordedResult, RecordedRun,
    ReplayNotes,
};
use super::scores::{RecordedScore, ScoringSide};
use crate::arena::{DeathCause, Owner, PlayerId, TICKS_PER_SECOND, seconds};
use crate::client::{ReceivedSnapshot, Roster, Session};
use crate::game::{PlayerRow, RoundResult, RunId, SeriesTable};
use crate::protocol::ServerEvent;
use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

/// On a bad link, the word of a death may come this long after the snapshot that shows it.
const MAX_WORD_DELAY_TICKS: u32 = seconds(3) as u32;

/// Follows one recording, and collects what is new in it.
#[derive(Default)]
pub struct NoteTaker {
    players: BTreeMap<PlayerId, RecordedPlayer>,
    last_snapshot: Option<Arc<ReceivedSnapshot>>,
    /// The deaths that snapshots have shown lately, and the server has not yet told of.
    unclaimed: Vec<ShownDeath>,
    run: Option<RunId>,
    has_winner: bool,
    new: ReplayNotes,
}

struct ShownDeath {
    tick: u32,
    owner: Owner,
    sighting: DeathSighting,
}

impl NoteTaker {
    /// Takes in the snapshot that is recorded at `tick`.
    pub fn see(&mut self, received: &Arc<ReceivedSnapshot>, tick: u32, roster: &Roster) {
        for snake in &received.snapshot().snakes {
            self.change_player(snake.owner, roster, |player| {
                player.score = player.score.max(snake.score)
            });
        }

        self.unclaimed
            .retain(|death| tick - death.tick <= MAX_WORD_DELAY_TICKS);
        if let Some(last) = self.last_snapshot.replace(Arc::clone(received)) {
            let snakes = last.snapshot().snakes.iter();
            let dead = snakes.filter(|snake| received.replica.deaths.contains(&snake.id));
            self.unclaimed.extend(dead.map(|snake| ShownDeath {
                tick,
                owner: snake.owner,
                sighting: DeathSighting {
                    at: snake.head.at.to_units().into(),
                    length: snake.head.segments,
                },
            }));
        }
    }

    /// Notes the players on a frame's board, who may never come into sight.
    pub fn see_board(&mut self, scores: &[RecordedScore], roster: &Roster) {
        for score in scores {
            if let ScoringSide::Snake(owner) = score.side {
                self.change_player(owner, roster, |_| {});
            }
        }
    }

    /// Takes in the events that have arrived, when the recording is at `tick`.
    pub fn hear(&mut self, events: &[ServerEvent], tick: u32, session: &Session) {
        let roster = &session.roster;
        for event in events {
            match event {
                ServerEvent::Died(victim, cause) => self.note_death(*victim, *cause, tick, roster),
                ServerEvent::RunEnded(run, ending) if run.id == self.run => {
                    self.new.played_seconds = Some(ending.stats().ticks / TICKS_PER_SECOND as u32);
                    self.change_player(Owner::Player(session.me), roster, |player| {
                        player.score = player.score.max(run.score);
                    });
                }
                ServerEvent::RoundEnded(result) => self.note_result(result, roster),
                _ => {}
            }
        }

        if let Some(id) = session.open_run()
            && self.run.replace(id) != Some(id)
        {
            self.new.runs.push(RecordedRun {
                id: id.0,
                first_tick: tick,
            });
        }

        let is_contest = session
            .active_stage()
            .is_some_and(|stage| stage.options.is_contest());
        if is_contest && session.has_results() && !mem::replace(&mut self.has_winner, true) {
            self.new.result = Some(winner_of_last_round(&roster.table));
        }
    }

    /// Takes what has been noted since the last call, if anything has.
    pub fn take_new(&mut self) -> Option<ReplayNotes> {
        (!self.new.is_empty()).then(|| mem::take(&mut self.new))
    }

    fn note_death(&mut self, victim: Owner, cause: DeathCause, tick: u32, roster: &Roster) {
        self.change_player(victim, roster, |_| {});
        let cause = match cause {
            DeathCause::Boundary => RecordedCause::Boundary,
            DeathCause::Rock => RecordedCause::Rock,
            DeathCause::Wall => RecordedCause::Wall,
            DeathCause::Snake(_, killer) => {
                self.change_player(killer, roster, |player| {
                    player.kills = player.kills.saturating_add(1)
                });
                RecordedCause::Snake(killer.into())
            }
        };

        let index = self
            .unclaimed
            .iter()
            .position(|shown| shown.owner == victim);
        let shown = index.map(|index| self.unclaimed.remove(index));
        self.new.deaths.push(RecordedDeath {
            tick: shown.as_ref().map_or(tick, |shown| shown.tick),
            victim: victim.into(),
            cause,
            seen: shown.map(|shown| shown.sighting),
        });
    }

    /// The server's own count replaces what this client could see.
    fn note_result(&mut self, result: &RoundResult, roster: &Roster) {
        for placing in &result.placings {
            self.change_player(Owner::Player(placing.player), roster, |player| {
                player.score = placing.score;
                player.kills = placing.kills;
            });
        }
        self.new.played_seconds = Some(result.seconds);
        if !self.has_winner {
            self.new.result = Some(winner_of_race(result).unwrap_or(result.outcome.into()));
        }
    }

    /// Notes a player as the roster has them now, with a change. Does nothing for an NPC.
    fn change_player(
        &mut self,
        owner: Owner,
        roster: &Roster,
        change: impl FnOnce(&mut RecordedPlayer),
    ) {
        let Some(entry) = owner.player().and_then(|id| roster.player(id)) else {
            return;
        };
        let noted = self.players.get(&entry.id);
        let mut player = RecordedPlayer {
            id: entry.id.0,
            name: entry.profile.name.clone(),
            skin: entry.profile.skin,
            custom_skin: entry.profile.custom_skin,
            // The teams may be drawn anew as soon as the round is over.
            team: noted.and_then(|noted| noted.team).or(entry.state.team),
            score: noted.map_or(0, |noted| noted.score),
            kills: noted.map_or(0, |noted| noted.kills),
        };
        change(&mut player);

        if noted != Some(&player) {
            self.new.set_player(player.clone());
            self.players.insert(entry.id, player);
        }
    }
}

/// `None` unless someone has finished, in a race of several.
fn winner_of_race(result: &RoundResult) -> Option<RecordedResult> {
    let [first, second, ..] = &result.placings[..] else {
        return None;
    };
    first.race?.finish_ticks()?;
    Some(if first.place == second.place {
        RecordedResult::Draw
    } else {
        RecordedResult::PlayerWon(first.player.0)
    })
}

fn winner_of_last_round(table: &SeriesTable) -> RecordedResult {
    if let Some(result) = table.team_result {
        return result
            .winner
            .map_or(RecordedResult::Draw, RecordedResult::TeamWon);
    }

    let has_won = |row: &&PlayerRow| {
        row.record
            .last_round
            .is_some_and(|award| award.performance.place == 1)
    };
    let winners: Vec<RecordedResult> = table
        .players
        .iter()
        .filter(has_won)
        .map(|row| {
            row.player
                .map_or(RecordedResult::NpcWon, |id| RecordedResult::PlayerWon(id.0))
        })
        .collect();
    match winners[..] {
        [only] => only,
        _ => RecordedResult::Draw,
    }
}
