//! The names and looks of those in the arena.

use crate::arena::{Item, Owner, PlayerId};
use crate::assets::{Msg, Skin, Translations, generated_name};
use crate::client::{Roster, Session};
use crate::draw::Color;
use crate::gui::theme;

pub struct SnakeLooks<'a> {
    pub roster: &'a Roster,
    pub me: Option<PlayerId>,
    pub translations: &'a Translations,
}

impl<'a> SnakeLooks<'a> {
    pub fn of(session: &'a Session, words: &'a Translations) -> SnakeLooks<'a> {
        SnakeLooks {
            roster: &session.roster,
            me: Some(session.me),
            translations: words,
        }
    }

    pub fn name(&self, who: Owner) -> String {
        match who {
            Owner::Player(id) => self
                .roster
                .player(id)
                .map(|member| member.profile.name.to_string())
                .unwrap_or_default(),
            Owner::Npc(number, _) | Owner::Escort(number) => generated_name(number),
            Owner::Boss => self.translations.get(Msg::Boss),
        }
    }

    pub fn skin(&self, who: Owner) -> Skin {
        match who {
            Owner::Player(id) => Skin::numbered(
                self.roster
                    .player(id)
                    .map_or(0, |member| member.profile.skin),
            ),
            Owner::Npc(number, _) => Skin::numbered(number),
            Owner::Escort(_) | Owner::Boss => Skin::BOSS,
        }
    }

    pub fn is_me(&self, who: Owner) -> bool {
        self.me.is_some_and(|me| who == Owner::Player(me))
    }

    /// Never the only sign: people's names are also bold, and marked.
    pub fn color(&self, who: Owner) -> Color {
        match who {
            _ if self.is_me(who) => theme::LANTERN,
            Owner::Player(_) => theme::JADE,
            Owner::Boss => theme::VERMILION,
            Owner::Npc(..) | Owner::Escort(_) => theme::MIST,
        }
    }
}

/// An item's name, and what it does.
pub fn item_messages(item: Item) -> (Msg, Msg) {
    match item {
        Item::Feast => (Msg::Feast, Msg::FeastAbout),
        Item::Magnet => (Msg::Magnet, Msg::MagnetAbout),
        Item::Haste => (Msg::Haste, Msg::HasteAbout),
        Item::Ghost => (Msg::Ghost, Msg::GhostAbout),
        Item::Scope => (Msg::Scope, Msg::ScopeAbout),
        Item::Fang => (Msg::Fang, Msg::FangAbout),
    }
}
