//! What the parts of the HUD are drawn from.

use crate::arena::Owner;
use crate::client::{ActiveStage, PredictedState, RosterEntry, Session, to_vec2};
use crate::draw::Rect;
use crate::protocol::{CoarsePoint, Standings};
use crate::view::{HintBar, SnakeLooks};
use glam::Vec2;

/// What the HUD is drawn from, for one frame.
pub struct HudContext<'a> {
    pub session: &'a Session,
    /// The state that the arena is drawn from. During a replay, this is not the session's own.
    pub state: &'a PredictedState,
    pub stage: &'a ActiveStage,
    /// The part of the arena that is on the screen.
    pub visible: Rect,
    pub looks: &'a SnakeLooks<'a>,
    pub hints: &'a HintBar<'a>,
}

impl HudContext<'_> {
    pub fn standings(&self) -> &Standings {
        &self.session.roster.standings
    }

    /// The score to show for a snake. Standings come less often than snapshots, so the subject's
    /// score is taken from the snapshot: one snake must not show two scores.
    pub fn latest_score(&self, owner: Owner, score_in_standings: u32) -> u32 {
        match self.state.subject() {
            Some(subject) if subject.owner == owner => subject.score,
            _ => score_in_standings,
        }
    }

    /// The subject's place among all snakes, such as "3 / 40".
    pub fn rank_text(&self) -> Option<String> {
        let totals = self.standings().totals;
        let rank = self.standings().place?;
        let out_of = totals.players.saturating_add(totals.npcs).max(rank.into());
        Some(format!("{rank} / {out_of}"))
    }

    /// The other players who have a snake in the arena.
    pub fn other_players(&self) -> impl Iterator<Item = LocatedPlayer> {
        self.session
            .roster
            .players()
            .filter(|player| player.id != self.session.me)
            .filter_map(|player| self.locate(player))
    }

    /// A snake that is in view has an exact place. Any other has the rough one of the standings.
    pub fn locate(&self, player: &RosterEntry) -> Option<LocatedPlayer> {
        let owner = Owner::Player(player.id);
        let at = match self.state.snakes.iter().find(|snake| snake.owner == owner) {
            Some(snake) => snake.at,
            None => coarse_to_units(player.standing?.at?),
        };
        Some(LocatedPlayer { owner, at })
    }
}

/// Another player's snake, and where it is in the arena, in units.
pub struct LocatedPlayer {
    pub owner: Owner,
    pub at: Vec2,
}

/// One of the rough places that the standings give, in units.
pub fn coarse_to_units(point: CoarsePoint) -> Vec2 {
    to_vec2(point.to_point())
}
