//! The colours that pellets have.

use crate::arena::FoodKind;
use crate::draw::Color;
use enum_map::Enum;

/// Each has a drawing of its own, since a tint would colour a pellet's white core too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum FoodHue {
    Gold,
    Coral,
    Pink,
    Green,
    Blue,
    Violet,
}

impl FoodHue {
    /// The hue with this number in the rules. A replay may have any.
    pub fn numbered(number: u8) -> FoodHue {
        const _: () = assert!(FoodHue::Violet as u8 + 1 == FoodKind::HUES);
        FoodHue::from_usize(usize::from(number % FoodKind::HUES))
    }

    pub const fn color(self) -> Color {
        Color::hex(match self {
            FoodHue::Gold => 0xffc46b,
            FoodHue::Coral => 0xff8f6b,
            FoodHue::Pink => 0xff9ccf,
            FoodHue::Green => 0x6fe3b4,
            FoodHue::Blue => 0x7cc4ff,
            FoodHue::Violet => 0xc9a2ff,
        })
    }
}
