//! The words for each twist.

use crate::arena::Twist;
use crate::assets::Msg;

/// How a twist is offered to a host, and explained to the room.
pub struct TwistDescription {
    pub name: Msg,
    /// What it changes, in one sentence.
    pub rule: Msg,
    /// Its line in `--help`.
    pub help: &'static str,
}

impl Twist {
    pub fn description(self) -> TwistDescription {
        let (name, rule, help) = match self {
            Twist::Dark => (Msg::TwistDark, Msg::RuleDark, "You see by your own light"),
            Twist::Rush => (Msg::TwistRush, Msg::RuleRush, "Always boosting, for free"),
            Twist::Giants => (Msg::TwistGiants, Msg::RuleGiants, "Everyone starts huge"),
            Twist::Slow => (Msg::TwistSlow, Msg::RuleSlow, "Slower, for a young room"),
            Twist::Graze => (
                Msg::TwistGraze,
                Msg::RuleGraze,
                "Sliding along a body speeds you up",
            ),
            Twist::Blink => (
                Msg::TwistBlink,
                Msg::RuleBlink,
                "Everyone is a ghost now and then",
            ),
        };
        TwistDescription { name, rule, help }
    }
}
