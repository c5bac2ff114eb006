//! What one player has done, from which their award is chosen.

use super::{Feat, RunEnd};
use crate::arena::{KILL_SCORE, PlayerId, PrizeKind, RunStats, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A player's counts and bests over all their lives, in one round or in a series.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Deeds {
    pub kills: u32,
    pub crashes: u32,
    pub eaten: u32,
    pub longest_segments: u32,
    pub longest_life_seconds: u32,
    pub lantern_points: u32,
    pub crown_points: u32,
    pub goals: u32,
    /// From how far their longest own goal was, in units.
    pub own_goal_units: u32,
    pub bounties: u32,
    /// In the table, after any round.
    pub worst_place: u16,
    /// How often they have got each other player.
    victims: BTreeMap<PlayerId, u32>,
}

impl Deeds {
    pub fn add_run(&mut self, stats: RunStats, end: RunEnd) {
        let eaten = stats
            .score
            .saturating_sub(KILL_SCORE * u32::from(stats.kills));
        add(&mut self.eaten, eaten);
        add(&mut self.kills, stats.kills.into());
        add(&mut self.crashes, matches!(end, RunEnd::Died { .. }).into());
        self.note_length(stats.segments);
        self.longest_life_seconds = self
            .longest_life_seconds
            .max(stats.ticks / TICKS_PER_SECOND as u32);
    }

    pub fn note_length(&mut self, segments: u16) {
        self.longest_segments = self.longest_segments.max(segments.into());
    }

    /// Adds those of a round that counts.
    pub fn add_round(&mut self, round: Deeds) {
        add(&mut self.kills, round.kills);
        add(&mut self.crashes, round.crashes);
        add(&mut self.eaten, round.eaten);
        add(&mut self.lantern_points, round.lantern_points);
        add(&mut self.crown_points, round.crown_points);
        add(&mut self.goals, round.goals);
        add(&mut self.bounties, round.bounties);
        for (victim, times) in round.victims {
            add(self.victims.entry(victim).or_default(), times);
        }

        self.longest_segments = self.longest_segments.max(round.longest_segments);
        self.longest_life_seconds = self.longest_life_seconds.max(round.longest_life_seconds);
        self.own_goal_units = self.own_goal_units.max(round.own_goal_units);
    }

    /// Someone who had left has come back, with a new id.
    pub fn follow_victim(&mut self, earlier: PlayerId, present: PlayerId) {
        if let Some(times) = self.victims.remove(&earlier) {
            self.victims.insert(present, times);
        }
    }

    pub fn add_points(&mut self, prize: PrizeKind, points: u32) {
        let count = match prize {
            PrizeKind::Lantern => &mut self.lantern_points,
            PrizeKind::Crown => &mut self.crown_points,
            PrizeKind::Ball => &mut self.goals,
        };
        add(count, points);
    }

    pub fn add_feat(&mut self, feat: Feat) {
        match feat {
            Feat::OwnGoal { units, .. } => {
                self.own_goal_units = self.own_goal_units.max(units.into())
            }
            Feat::WonBounty(_) => add(&mut self.bounties, 1),
            // These bring points, which are counted instead.
            Feat::TookLantern(_) | Feat::TookCrown(_) | Feat::Goal(_) => {}
            // It brings a place.
            Feat::Finished { .. } => {}
        }
    }

    pub fn add_victim(&mut self, victim: PlayerId) {
        add(self.victims.entry(victim).or_default(), 1);
    }

    pub fn times_got(&self, victim: PlayerId) -> u32 {
        self.victims.get(&victim).copied().unwrap_or(0)
    }
}

fn add(count: &mut u32, more: u32) {
    *count = count.saturating_add(more);
}
