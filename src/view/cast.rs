//! The names and looks of those in the arena.

use crate::arena::{Item, PlayerId, Who};
use crate::assets::{Msg, Skin, Words, made_up_name};
use crate::client::{Roster, Session};
use crate::draw::Color;
use crate::gui::theme;

pub struct Cast<'a> {
    pub roster: &'a Roster,
    pub me: Option<PlayerId>,
    pub words: &'a Words,
}

impl<'a> Cast<'a> {
    pub fn of(session: &'a Session, words: &'a Words) -> Cast<'a> {
        Cast {
            roster: &session.roster,
            me: Some(session.me),
            words,
        }
    }

    pub fn name(&self, who: Who) -> String {
        match who {
            Who::Player(id) => self
                .roster
                .member(id)
                .map(|member| member.profile.name.to_string())
                .unwrap_or_default(),
            Who::Npc(number, _) | Who::Escort(number) => made_up_name(number),
            Who::Boss => self.words.get(Msg::Boss),
        }
    }

    pub fn skin(&self, who: Who) -> Skin {
        match who {
            Who::Player(id) => Skin::numbered(
                self.roster
                    .member(id)
                    .map_or(0, |member| member.profile.skin),
            ),
            Who::Npc(number, _) => Skin::numbered(number),
            Who::Escort(_) | Who::Boss => Skin::BOSS,
        }
    }

    pub fn is_me(&self, who: Who) -> bool {
        self.me.is_some_and(|me| who == Who::Player(me))
    }

    /// Never the only sign: people's names are also bold, and marked.
    pub fn color(&self, who: Who) -> Color {
        match who {
            _ if self.is_me(who) => theme::LANTERN,
            Who::Player(_) => theme::JADE,
            Who::Boss => theme::VERMILION,
            Who::Npc(..) | Who::Escort(_) => theme::MIST,
        }
    }
}

/// An item's name, and what it does.
pub fn item_words(item: Item) -> (Msg, Msg) {
    match item {
        Item::Feast => (Msg::Feast, Msg::FeastAbout),
        Item::Magnet => (Msg::Magnet, Msg::MagnetAbout),
        Item::Haste => (Msg::Haste, Msg::HasteAbout),
        Item::Ghost => (Msg::Ghost, Msg::GhostAbout),
        Item::Scope => (Msg::Scope, Msg::ScopeAbout),
        Item::Fang => (Msg::Fang, Msg::FangAbout),
    }
}
