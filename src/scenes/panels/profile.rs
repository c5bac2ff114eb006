//! The controls for a player's name and skin.

use crate::assets::{Msg, Skin};
use crate::gui::{Chooser, Shared, TextField, share};
use crate::protocol::Name;
use crate::scenes::root::RootNode;

const SKIN_NAMES: [Msg; Skin::CHOICES as usize] = [
    Msg::SkinKohaku,
    Msg::SkinOgon,
    Msg::SkinAsagi,
    Msg::SkinShowa,
    Msg::SkinSakura,
    Msg::SkinSeigaiha,
    Msg::SkinYagasuri,
    Msg::SkinIchimatsu,
    Msg::SkinUroko,
    Msg::SkinTora,
    Msg::SkinShippo,
    Msg::SkinAmanogawa,
    Msg::SkinTake,
    Msg::SkinShibori,
];

pub struct NameField<M> {
    pub field: Shared<TextField<M>>,
}

impl<M> NameField<M> {
    pub fn new(root: &RootNode, messages: [M; 3]) -> NameField<M> {
        let field = TextField::new(
            root.say(Msg::Name),
            root.given_name().as_str(),
            Name::LETTERS,
            messages,
        );
        NameField {
            field: share(field.with_placeholder(root.spare_name.clone())),
        }
    }

    pub fn save(&self, root: &mut RootNode) {
        root.rename(Name::new(self.field.borrow().text()));
    }
}

pub fn skin_chooser<M>(root: &RootNode, message: fn(u8) -> M) -> Chooser<u8, M> {
    let skins = SKIN_NAMES.map(|name| root.say(name)).into_iter().zip(0..);
    Chooser::new(
        root.say(Msg::Skin),
        skins,
        &(root.profile().skin % Skin::CHOICES),
        message,
    )
}
