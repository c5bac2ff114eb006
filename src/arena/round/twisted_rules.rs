//! What each twist does to the rules.

use crate::arena::{Pace, Rules, Twist, Twists};

/// The length of a player's new snake among giants, and the range of an NPC's.
const GIANT_SEGMENTS: u16 = 100;
const GIANT_NPC_SEGMENTS: [u16; 2] = [80, 120];
/// On a small field, such as a pitch, a giant has one segment for this much of its radius.
const MIN_RADIUS_UNITS_PER_GIANT_SEGMENT: u32 = 20;

impl Rules {
    /// Changes the rules as the stage's own twist and these do. These win a conflict.
    pub fn apply_twists(&mut self, more: Twists) {
        self.twists = more.iter().fold(self.twists, Twists::with);
        for twist in self.twists.iter() {
            twist.change_rules(self);
        }
    }
}

impl Twist {
    fn change_rules(self, rules: &mut Rules) {
        match self {
            Twist::Dark => rules.is_dark = true,
            Twist::Rush => rules.pace = Pace::Rush,
            Twist::Slow => rules.pace = Pace::Slow,
            Twist::Graze => rules.grazing = true,
            Twist::Blink => rules.blinking = true,
            Twist::Giants => {
                let room = rules.radius_units / MIN_RADIUS_UNITS_PER_GIANT_SEGMENT;
                rules.start_segments =
                    room.clamp(rules.start_segments.into(), GIANT_SEGMENTS.into()) as u16;
                rules.npc_segments = GIANT_NPC_SEGMENTS;
            }
        }
    }
}
