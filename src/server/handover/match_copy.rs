//! A successor's copy of the game, which it moves forward by the host's log.

use super::checkpoint::Checkpoint;
use super::log::{GameFacts, LogEntry, checksum};
use super::orders::HeldOrders;
use crate::arena::PlayerId;
use crate::game::{MatchEvent, MatchInput, RoundResult, Run, RunEnding};
use crate::store::SavedSeries;
use std::collections::BTreeMap;

/// All that a new host is made from.
pub struct MatchCopy {
    pub state: Checkpoint,
    pub facts: GameFacts,
    /// Each player's last run to end, and the last round's result. The host may have failed before
    /// it told everyone of these.
    pub last_runs: BTreeMap<PlayerId, (Run, RunEnding)>,
    pub last_round: Option<(RoundResult, SavedSeries)>,
    /// Whether the host has said that this copy may take over.
    pub is_confirmed: bool,
    pub is_handed_over: bool,
    orders: HeldOrders,
}

/// The copy is no longer the host's game, or the host has sent what no honest one would.
pub struct CopyDiffers;

impl MatchCopy {
    pub fn new(state: Checkpoint, facts: GameFacts) -> MatchCopy {
        MatchCopy {
            state,
            facts,
            last_runs: BTreeMap::new(),
            last_round: None,
            is_confirmed: false,
            is_handed_over: false,
            orders: HeldOrders::default(),
        }
    }

    pub fn apply(&mut self, entry: LogEntry, unix_time: i64) -> Result<(), CopyDiffers> {
        match entry {
            LogEntry::Checkpoint(_) => return Err(CopyDiffers),
            LogEntry::Facts(facts) if facts.are_possible(&self.state.game) => self.facts = *facts,
            LogEntry::Facts(_) => return Err(CopyDiffers),
            LogEntry::Step(input) => self.step(input, unix_time)?,
            LogEntry::Tick(changes) => {
                let orders = self.orders.apply(changes);
                self.step(MatchInput::Tick(orders), unix_time)?;
            }
            LogEntry::RunStarted(player, id) => {
                if self.state.game.snake_of(player).is_none() {
                    return Err(CopyDiffers);
                }
                self.state.open_runs.insert(player, id);
            }
            LogEntry::Checksum(expected) => {
                if checksum(&self.state.game) != expected {
                    return Err(CopyDiffers);
                }
            }
            LogEntry::Confirmed => self.is_confirmed = true,
            LogEntry::HandOver => self.is_handed_over = true,
        }
        Ok(())
    }

    /// Keeps of each event what a server would. Nothing is saved: that is the host's job.
    fn step(&mut self, input: MatchInput, unix_time: i64) -> Result<(), CopyDiffers> {
        let state = &mut self.state;
        if !state.game.is_possible_input(&input) {
            return Err(CopyDiffers);
        }
        if input == MatchInput::AdvanceTimer {
            state.update_count = state.update_count.wrapping_add(1);
        }

        for event in state.game.step(input) {
            match event {
                MatchEvent::RunEnded(finished) => {
                    let run = finished.to_run(state.open_runs.remove(&finished.player), unix_time);
                    self.last_runs.insert(
                        finished.player,
                        (run, RunEnding::new(finished.end, finished.stats)),
                    );
                }
                MatchEvent::Left(player, _) => {
                    self.last_runs.remove(&player);
                }
                MatchEvent::RoundEnded(result) => {
                    let name = &self.facts.name;
                    let series = state.series_log.add_round(
                        &state.game,
                        name,
                        self.facts.game_id,
                        unix_time,
                    );
                    self.last_round = Some((result, series));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
