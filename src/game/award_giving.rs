//! Gives everyone in a series one award, which is true of them.
//!
//! Each kind goes to one player first, in the order of [`AwardKind`]. One that claims a record goes
//! only to someone who holds it alone. Whoever is left gets something that they did, of the kind that has
//! been given least.

use super::modes::HELD_POINTS_PER_SECOND;
use super::player::PlayerList;
use super::{Award, AwardKind, Player};
use strum::VariantArray;

impl AwardKind {
    /// Whether it says that nobody else did as much.
    fn is_record(self) -> bool {
        use AwardKind::{BountyHunter, GoalScorer, Grower, Hunter, Nemesis, RoundWinner};
        !matches!(
            self,
            Nemesis | BountyHunter | RoundWinner | GoalScorer | Hunter | Grower
        )
    }

    /// This award for `player`, if they have done anything of its kind.
    fn earned_by(self, player: &Player, everyone: &[&Player]) -> Option<Award> {
        let deeds = &player.deeds;
        let record = player.record?;
        let mut victim = None;
        let number = match self {
            AwardKind::Comeback => deeds.worst_place.saturating_sub(record.place).into(),
            AwardKind::BestOwnGoal => deeds.own_goal_units,
            AwardKind::MostKills | AwardKind::Hunter => deeds.kills,
            AwardKind::Longest | AwardKind::Grower => deeds.longest_segments,
            AwardKind::TopScorer | AwardKind::GoalScorer => deeds.goals,
            AwardKind::LanternKeeper => deeds.lantern_points / HELD_POINTS_PER_SECOND,
            AwardKind::CrownBearer => deeds.crown_points / HELD_POINTS_PER_SECOND,
            AwardKind::BountyHunter => deeds.bounties,
            AwardKind::Survivor => deeds.longest_life_seconds,
            AwardKind::BigEater => deeds.eaten,
            AwardKind::Daredevil => deeds.crashes,
            AwardKind::RoundWinner => record.wins.into(),
            AwardKind::Nemesis => {
                let favourite = everyone
                    .iter()
                    .max_by_key(|other| deeds.times_got(other.id))?;
                victim = Some(favourite.profile.name.clone());
                deeds.times_got(favourite.id)
            }
        };

        let least = if self == AwardKind::Nemesis { 2 } else { 1 };
        (number >= least).then_some(Award {
            kind: self,
            number,
            victim,
        })
    }
}

/// Gives an award to everyone who has been in a round, whether they are here or have left.
/// What NPCs have done is not known, so nobody can claim a record in a table that `has_npcs`.
pub(super) fn give_awards(players: &mut PlayerList, has_npcs: bool) {
    let mut kinds = AwardKind::VARIANTS.to_vec();
    if has_npcs {
        kinds.retain(|kind| !kind.is_record());
    }

    let mut everyone: Vec<&mut Player> = players
        .everyone_mut()
        .filter(|player| player.record.is_some())
        .collect();
    let candidates: Vec<&Player> = everyone.iter().map(|player| &**player).collect();
    let awards = awards_for(&candidates, &kinds);
    for (player, award) in everyone.iter_mut().zip(awards) {
        player.award = award;
    }
}

/// The award of each of `players`, in their order.
fn awards_for(players: &[&Player], kinds: &[AwardKind]) -> Vec<Option<Award>> {
    let mut awards: Vec<Option<Award>> = vec![None; players.len()];
    for &kind in kinds {
        let earned: Vec<Option<Award>> = players
            .iter()
            .map(|player| kind.earned_by(player, players))
            .collect();
        let numbers: Vec<u32> = earned.iter().flatten().map(|award| award.number).collect();
        let is_unequalled = |own: u32| numbers.iter().filter(|&&number| number >= own).count() == 1;
        let open = awards
            .iter_mut()
            .zip(earned)
            .filter(|(given, _)| given.is_none());
        let claims = open.filter_map(|(given, earned)| Some((given, earned?)));
        if let Some((given, award)) = claims.max_by_key(|(_, award)| award.number)
            && (!kind.is_record() || is_unequalled(award.number))
        {
            *given = Some(award);
        }
    }

    for (index, player) in players.iter().enumerate() {
        if awards[index].is_none() {
            let shared = kinds.iter().filter(|kind| !kind.is_record());
            let earned = shared.filter_map(|kind| kind.earned_by(player, players));
            let times_given = |award: &Award| {
                awards
                    .iter()
                    .flatten()
                    .filter(|given| given.kind == award.kind)
                    .count()
            };
            awards[index] = earned.min_by_key(times_given);
        }
    }
    awards
}
