//! The award that a player gets at the end of a series.

use crate::assets::{Msg, Translations};
use crate::bounded_text::Name;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What an award is for. A variant's name, in kebab case, is its name in saved results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum AwardKind {
    /// The most places climbed, from their worst.
    Comeback,
    /// The own goal from furthest away.
    BestOwnGoal,
    MostKills,
    /// They got one other player again and again.
    Nemesis,
    Longest,
    TopScorer,
    LanternKeeper,
    CrownBearer,
    BountyHunter,
    /// The longest life.
    Survivor,
    BigEater,
    /// The most crashes.
    Daredevil,
    RoundWinner,
    GoalScorer,
    Hunter,
    /// Their own greatest length, which everyone has.
    Grower,
}

/// One player's award.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub kind: AwardKind,
    /// What it counts: kills, segments, seconds and so on.
    pub number: u32,
    /// Whose nemesis they were.
    pub victim: Option<Name>,
}

impl Award {
    /// Such as "Most kills: 7".
    pub fn describe(&self, translations: &Translations) -> String {
        let message = match self.kind {
            AwardKind::Comeback => Msg::AwardComeback,
            AwardKind::BestOwnGoal => Msg::AwardBestOwnGoal,
            AwardKind::MostKills => Msg::AwardMostKills,
            AwardKind::Nemesis => Msg::AwardNemesis,
            AwardKind::Longest => Msg::AwardLongest,
            AwardKind::TopScorer => Msg::AwardTopScorer,
            AwardKind::LanternKeeper => Msg::AwardLanternKeeper,
            AwardKind::CrownBearer => Msg::AwardCrownBearer,
            AwardKind::BountyHunter => Msg::AwardBountyHunter,
            AwardKind::Survivor => Msg::AwardSurvivor,
            AwardKind::BigEater => Msg::AwardBigEater,
            AwardKind::Daredevil => Msg::AwardDaredevil,
            AwardKind::RoundWinner => Msg::AwardRoundWinner,
            AwardKind::GoalScorer => Msg::AwardGoalScorer,
            AwardKind::Hunter => Msg::AwardHunter,
            AwardKind::Grower => Msg::AwardGrower,
        };
        let victim = self
            .victim
            .as_ref()
            .map(Name::to_string)
            .unwrap_or_default();
        translations.with(
            message,
            [("n", self.number.into()), ("name", victim.into())],
        )
    }
}
