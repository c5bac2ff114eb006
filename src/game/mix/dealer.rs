//! Chooses the cards of a mix, so that no two rounds are alike.
//!
//! The mode just played is never offered. Beyond that, whatever has been played least comes first,
//! and a mode that comes again has a twist.

use super::card::DEALT_MODES;
use crate::arena::{GameRng, Twist};
use crate::bounded_text::StageId;
use crate::game::{Ballot, Card, Deal, Mode, Playlist};
use crate::untrusted::at_most;
use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

/// Slow is not among them, since it suits a room and not a round.
const DEALT_TWISTS: [Twist; 5] = [
    Twist::Dark,
    Twist::Rush,
    Twist::Giants,
    Twist::Graze,
    Twist::Blink,
];
/// How many rounds the dealer looks back on.
const REMEMBERED_ROUNDS: usize = 12;

/// What the cards have to suit.
pub(in crate::game) struct DealLimits<'a> {
    pub playlist: &'a Playlist,
    pub entrant_count: usize,
}

/// The memory of a mix, which outlasts a series.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct Dealer {
    /// The oldest first, with those whose rounds were given up.
    #[serde(deserialize_with = "at_most::<REMEMBERED_ROUNDS, _, _>")]
    played: Vec<Card>,
    /// That of the latest round which had a result.
    finished_mode: Option<Mode>,
}

impl Dealer {
    pub fn note_played(&mut self, card: Card) {
        if self.played.len() == REMEMBERED_ROUNDS {
            self.played.remove(0);
        }
        self.played.push(card);
    }

    pub fn note_finished(&mut self, mode: Mode) {
        self.finished_mode = Some(mode);
    }

    /// Three cards, with three modes and three arenas if there are as many.
    pub fn offer(&self, limits: &DealLimits, rng: &mut GameRng) -> Ballot {
        let modes = self.modes(limits, rng);
        let stages = limits
            .playlist
            .stages()
            .iter()
            .map(|stage| StageId::new(&stage.id));
        let stages = self.freshest_first(stages, |card, id| card.stage == *id, rng);

        let chosen = limits.playlist.options().twists;
        let is_open = |&twist: &Twist| !chosen.has(twist) && chosen.conflict_with(twist).is_none();
        let twists = DEALT_TWISTS.into_iter().filter(is_open);
        let twists =
            self.freshest_first(twists, |card, &twist| card.deal.twist == Some(twist), rng);

        Ballot::new(std::array::from_fn(|index| {
            let mode = modes[index % modes.len()];
            let is_repeat =
                index >= modes.len() || self.played.iter().any(|card| card.deal.mode == mode);
            let twist = if is_repeat || rng.random() {
                twists.get(index).or(twists.first()).copied()
            } else {
                None
            };
            Card {
                deal: Deal { mode, twist },
                stage: stages[index % stages.len()].clone(),
            }
        }))
    }

    /// The card of a round that nobody has voted on, such as the first. It is on the stage that is due,
    /// and has no twist, since some of the room may be new to the game.
    pub fn plain_card(&self, limits: &DealLimits, rng: &mut GameRng) -> Card {
        Card {
            deal: Deal {
                mode: self.modes(limits, rng)[0],
                twist: None,
            },
            stage: StageId::new(&limits.playlist.upcoming().id),
        }
    }

    /// Those that may come next. There is at least one.
    fn modes(&self, limits: &DealLimits, rng: &mut GameRng) -> Vec<Mode> {
        let latest = self.played.last().map(|card| card.deal.mode);

        let mut open = DEALT_MODES.to_vec();
        open.retain(|&mode| Some(mode) != self.finished_mode && limits.allow(mode));
        if open.len() > 1 {
            open.retain(|&mode| Some(mode) != latest);
        }
        self.freshest_first(open.into_iter(), |card, &mode| card.deal.mode == mode, rng)
    }

    /// Sorts `choices` by how many of the cards that were played have had them, and equals by chance.
    fn freshest_first<T>(
        &self,
        choices: impl Iterator<Item = T>,
        has: impl Fn(&Card, &T) -> bool,
        rng: &mut GameRng,
    ) -> Vec<T> {
        let mut choices: Vec<T> = choices.collect();
        choices.shuffle(rng);
        choices.sort_by_key(|choice| self.played.iter().filter(|card| has(card, choice)).count());
        choices
    }
}

impl DealLimits<'_> {
    /// Someone who is alone needs NPCs to be placed against. A mode that forms its own teams must not
    /// upset the host's, and needs someone for each.
    fn allow(&self, mode: Mode) -> bool {
        let options = self.playlist.options();
        let has_npcs = options.npcs != Some(0);
        if self.entrant_count == 1 && has_npcs && !mode.suits_one_player() {
            return false;
        }

        mode.fixed_team_count().is_none_or(|count| {
            let can_fill = has_npcs || self.entrant_count >= count.teams().len();
            can_fill && options.team_count.is_none_or(|chosen| chosen == count)
        })
    }
}
