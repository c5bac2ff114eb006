//! Keeps a mix close: those who trail get a shield, and the leader carries a bounty.

use crate::arena::PlayerId;
use crate::game::player::PlayerList;
use serde::{Deserialize, Serialize};

/// The points in the series for the first to get the leader in a round: one place's worth.
pub const BOUNTY_POINTS: u16 = 3;
/// One player in this many is helped.
const HELPED_DIVISOR: usize = 3;

/// What a player's standing in a mix means for their round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CatchUp {
    #[default]
    None,
    Helped,
    /// They lead, and nobody has got them yet in this round.
    Bounty,
}

impl CatchUp {
    /// The shields that each of the player's snakes starts with, beside those of a handicap.
    pub fn shields(self) -> u8 {
        match self {
            CatchUp::Helped => 1,
            CatchUp::None | CatchUp::Bounty => 0,
        }
    }
}

/// Says how each of `entrants` stands for the round that begins. Everyone else is left as [`CatchUp::None`].
pub(in crate::game) fn assign_catch_up(players: &mut PlayerList, entrants: &[PlayerId]) {
    let record_of = |id: &PlayerId| players.get(*id).and_then(|player| player.record);
    let mut points: Vec<u16> = entrants
        .iter()
        .map(|id| record_of(id).map_or(0, |record| record.points))
        .collect();
    points.sort_unstable();
    let (Some(&least), Some(&most)) = (points.first(), points.last()) else {
        return;
    };
    if least == most {
        return;
    }

    let trailing_points = points[(points.len() - 1) / HELPED_DIVISOR];
    let leaders: Vec<PlayerId> = entrants
        .iter()
        .copied()
        .filter(|id| record_of(id).is_some_and(|record| record.place == 1))
        .collect();
    for player in players
        .iter_mut()
        .filter(|player| entrants.contains(&player.id))
    {
        let own_points = player.record.map_or(0, |record| record.points);
        if leaders == [player.id] {
            player.state.catch_up = CatchUp::Bounty;
        } else if own_points <= trailing_points && own_points < most {
            player.state.catch_up = CatchUp::Helped;
        }
    }
}
