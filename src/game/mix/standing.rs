//! Who leads a mix, and who trails.

use crate::arena::PlayerId;
use crate::game::CatchUp;
use crate::game::player::PlayerList;

/// One player in this many is helped.
const HELPED_DIVISOR: usize = 3;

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
    let place_of = |id: &PlayerId| record_of(id).map(|record| record.place);
    let best_place = entrants.iter().filter_map(place_of).min();
    let leaders: Vec<PlayerId> = entrants
        .iter()
        .copied()
        .filter(|id| place_of(id) == best_place)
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
