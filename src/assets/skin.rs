//! The patterns that snakes wear.

use super::svg::svg;
use super::{Language, Msg, Translations};
use crate::draw::Color;
use crate::typed;
use enum_map::Enum;
use strum::{IntoStaticStr, VariantArray};

/// A snake's pattern.
///
/// Settings and packets give a skin by its number, which is its place in this list. So a new one
/// goes just before `Orochi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, IntoStaticStr, VariantArray)]
pub enum Skin {
    Kohaku,
    Ogon,
    Asagi,
    Showa,
    Sakura,
    Seigaiha,
    Yagasuri,
    Ichimatsu,
    Uroko,
    Tora,
    Shippo,
    Amanogawa,
    Take,
    Shibori,
    /// The boss's skin. It stands last, since players choose among those before it.
    Orochi,
}

/// Everything that differs between skins.
struct SkinDesign {
    name: Msg,
    /// An SVG fragment, which goes into the drawings of the body and the head.
    pattern: &'static str,
    glow: Color,
}

impl Skin {
    pub const BOSS: Skin = Skin::Orochi;
    /// How many skins a player can choose from.
    pub const CHOICES: u8 = Skin::BOSS as u8;

    /// The skins that a player can choose, in the order of their numbers.
    pub fn choices() -> impl Iterator<Item = Skin> {
        (0..Skin::CHOICES).map(Skin::numbered)
    }

    /// The skin with this number. Numbers wrap around, so any is valid and none is the boss's.
    pub fn numbered(number: u8) -> Skin {
        Skin::VARIANTS[usize::from(number % Skin::CHOICES)]
    }

    /// The skin that a player can choose by this name, in any language or in Roman letters.
    pub fn named(name: &str) -> Option<Skin> {
        let name = typed::fold(name);
        let is_meant = |known: &str| typed::is_same_word(&typed::fold(known), &name);
        Language::VARIANTS.iter().find_map(|&language| {
            let translations = Translations::new(language);
            Skin::choices()
                .find(|&skin| is_meant(skin.into()) || is_meant(&translations.get(skin.name())))
        })
    }

    /// What the skin is called on the screen.
    pub fn name(self) -> Msg {
        self.design().name
    }

    /// The colour of the glow around a snake in this skin.
    pub fn glow(self) -> Color {
        self.design().glow
    }

    pub(super) fn pattern(self) -> &'static str {
        self.design().pattern
    }

    fn design(self) -> SkinDesign {
        let design = |name, pattern, glow| SkinDesign {
            name,
            pattern,
            glow: Color::hex(glow),
        };
        match self {
            Skin::Kohaku => design(Msg::SkinKohaku, svg!("skins/kohaku"), 0xff7a59),
            Skin::Ogon => design(Msg::SkinOgon, svg!("skins/ogon"), 0xffcf5a),
            Skin::Asagi => design(Msg::SkinAsagi, svg!("skins/asagi"), 0x7fc4ea),
            Skin::Showa => design(Msg::SkinShowa, svg!("skins/showa"), 0xff5a4a),
            Skin::Sakura => design(Msg::SkinSakura, svg!("skins/sakura"), 0xffa3c4),
            Skin::Seigaiha => design(Msg::SkinSeigaiha, svg!("skins/seigaiha"), 0x5aa9ff),
            Skin::Yagasuri => design(Msg::SkinYagasuri, svg!("skins/yagasuri"), 0xc08bff),
            Skin::Ichimatsu => design(Msg::SkinIchimatsu, svg!("skins/ichimatsu"), 0x4fe0a8),
            Skin::Uroko => design(Msg::SkinUroko, svg!("skins/uroko"), 0xffd98a),
            Skin::Tora => design(Msg::SkinTora, svg!("skins/tora"), 0xffa53a),
            Skin::Shippo => design(Msg::SkinShippo, svg!("skins/shippo"), 0x5fe6e0),
            Skin::Amanogawa => design(Msg::SkinAmanogawa, svg!("skins/amanogawa"), 0x9fa8ff),
            Skin::Take => design(Msg::SkinTake, svg!("skins/take"), 0xa8e063),
            Skin::Shibori => design(Msg::SkinShibori, svg!("skins/shibori"), 0xff7fa8),
            Skin::Orochi => design(Msg::Boss, svg!("skins/orochi"), 0xff4a3a),
        }
    }
}
