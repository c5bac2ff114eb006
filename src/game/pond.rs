//! The pond: the small arena of a lobby, in which everyone swims about and nobody dies.

use crate::arena::Rules;

/// Small enough for a TV to show all of it, with a name on each snake.
const RADIUS_UNITS: u32 = 750;
const PELLETS: u32 = 70;
const PREY: u16 = 2;

/// The rules of the pond before a round with the rules `coming`. It has that round's pace, to practise.
pub fn pond_rules(coming: &Rules) -> Rules {
    Rules {
        radius_units: RADIUS_UNITS,
        npcs: Some(0),
        pellets: PELLETS,
        refill: false,
        items: 0,
        prey: PREY,
        venom: false,
        pace: coming.pace,
        is_harmless: true,
        ..Rules::endless(1)
    }
}
