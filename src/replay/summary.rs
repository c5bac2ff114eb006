//! All that is known of a recording without reading its frames.

use super::notes::{RecordedDeath, RecordedPlayer, ReplayIntro, ReplayNotes};
use crate::arena::{Owner, PlayerId, TICKS_PER_SECOND};
use crate::assets::Stage;
use crate::client::Roster;
use std::cmp::Reverse;
use std::collections::HashSet;

/// Getting a player is worth as much as getting an NPC this many times as long.
const PLAYER_VICTIM_FACTOR: u32 = 4;

/// A recording's intro, with all of its notes together.
#[derive(Clone, Debug)]
pub struct ReplaySummary {
    pub intro: ReplayIntro,
    pub stage: Stage,
    /// Its deaths are in the order in which they happened.
    pub notes: ReplayNotes,
    /// Of the last frame.
    pub last_tick: u32,
    /// False if it was cut off, has lost blocks to damage, or is still being written.
    pub is_complete: bool,
}

impl ReplaySummary {
    pub fn seconds(&self) -> f64 {
        f64::from(self.last_tick) / f64::from(TICKS_PER_SECOND)
    }

    /// The player whose window recorded. `None` for a TV.
    pub fn viewer(&self) -> Option<PlayerId> {
        self.intro.viewer.map(PlayerId)
    }

    pub fn player(&self, id: u16) -> Option<&RecordedPlayer> {
        self.notes.players.iter().find(|player| player.id == id)
    }

    pub fn players_best_first(&self) -> Vec<&RecordedPlayer> {
        let mut players: Vec<&RecordedPlayer> = self.notes.players.iter().collect();
        players.sort_by_key(|player| Reverse((player.score, player.kills)));
        players
    }

    /// The players, as the view looks up their names and skins.
    pub fn roster(&self) -> Roster {
        let players = self.notes.players.iter();
        Roster::of(players.map(|player| (PlayerId(player.id), player.profile(), player.team)))
    }

    /// The deaths that can be watched.
    pub fn seen_deaths(&self) -> impl DoubleEndedIterator<Item = &RecordedDeath> {
        self.notes
            .deaths
            .iter()
            .filter(|death| death.place().is_some())
    }

    /// The kill that is most worth seeing again: a player's, who has survived it, of the longest
    /// victim.
    pub fn best_kill(&self) -> Option<&RecordedDeath> {
        let deaths: HashSet<_> = self
            .notes
            .deaths
            .iter()
            .map(|death| (death.tick, death.victim))
            .collect();
        let kills = self.seen_deaths().filter(|death| death.killer().is_some());
        kills.max_by_key(|kill| {
            let length = kill.seen.map_or(0, |seen| u32::from(seen.length));
            let factor = if Owner::from(kill.victim).is_player() {
                PLAYER_VICTIM_FACTOR
            } else {
                1
            };
            let has_survived = |killer: Owner| !deaths.contains(&(kill.tick, killer.into()));
            (
                kill.killer().is_some_and(Owner::is_player),
                kill.killer().is_some_and(has_survived),
                length * factor,
            )
        })
    }
}
