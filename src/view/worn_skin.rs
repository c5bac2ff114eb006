//! What a snake wears: one of the game's skins, or one that its player has made.

use crate::assets::Skin;
use crate::custom_skin::{CustomSkin, Dye};
use crate::draw::Color;
use crate::game::Profile;

/// Any skin that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WornSkin {
    Numbered(Skin),
    Custom(CustomSkin),
}

impl WornSkin {
    pub fn of(profile: &Profile) -> WornSkin {
        match profile.custom_skin {
            Some(custom) => WornSkin::Custom(custom),
            None => WornSkin::Numbered(Skin::numbered(profile.skin)),
        }
    }

    pub fn put_on(self, profile: &mut Profile) {
        profile.custom_skin = None;
        match self {
            WornSkin::Numbered(skin) => profile.skin = skin as u8,
            WornSkin::Custom(custom) => profile.custom_skin = Some(custom),
        }
    }

    /// The colour of the glow around a snake in this skin.
    pub fn glow(self) -> Color {
        match self {
            WornSkin::Numbered(skin) => skin.glow(),
            WornSkin::Custom(custom) => dye_color(custom.body),
        }
    }
}

/// The first numbered skin.
impl Default for WornSkin {
    fn default() -> WornSkin {
        WornSkin::Numbered(Skin::numbered(0))
    }
}

pub fn dye_color(dye: Dye) -> Color {
    Color::hex(dye.rgb())
}
