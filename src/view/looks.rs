//! How snakes and items are presented to the player: their names, skins and colours.

use super::snake::BodyPaint;
use super::teams::NO_TEAM_COLOR;
use super::{WornSkin, team_color};
use crate::arena::{Item, Owner, PlayerId, Team};
use crate::assets::{Msg, Skin, Translations};
use crate::client::{Roster, Session};
use crate::draw::Color;
use crate::game::CatchUp;
use crate::gui::theme;

/// Finds a snake's name, skin and colour from its [`Owner`], which is all that a snapshot gives.
pub struct SnakeLooks<'a> {
    pub roster: &'a Roster,
    /// The player at this screen. `None` for the arena behind the menus.
    pub me: Option<PlayerId>,
    pub translations: &'a Translations,
}

impl<'a> SnakeLooks<'a> {
    pub fn of(session: &'a Session, translations: &'a Translations) -> SnakeLooks<'a> {
        SnakeLooks {
            roster: &session.roster,
            me: Some(session.me),
            translations,
        }
    }

    /// Whether a player is the one at this screen, or sits beside them.
    pub fn is_at_this_machine(&self, player: PlayerId) -> bool {
        self.me == Some(player) || self.roster.seat_mates.contains(&player)
    }

    /// Whether everyone at this machine is in a team.
    pub fn is_own_team(&self, team: Team) -> bool {
        let mut players = self.me.iter().chain(&self.roster.seat_mates);
        self.me.is_some() && players.all(|&player| self.team(Owner::Player(player)) == Some(team))
    }

    /// The name to show. It is empty for a player who is not in the roster.
    pub fn name(&self, owner: Owner) -> String {
        match owner {
            Owner::Player(id) => match self.roster.player(id) {
                Some(player) => player.profile.name.to_string(),
                None => String::new(),
            },
            Owner::Npc(number, _) | Owner::Escort(number) | Owner::Challenger(number, _) => {
                self.roster.npc_name(number)
            }
            Owner::Boss => self
                .roster
                .name_unlike_players(&self.translations.get(Msg::Boss)),
        }
    }

    /// What a snake's body looks like: its own skin, unless this is a game of teams.
    pub fn skin(&self, owner: Owner) -> BodyPaint {
        match owner {
            Owner::Player(id) => {
                let player = self.roster.player(id);
                let skin = player.map_or(WornSkin::default(), |one| WornSkin::of(&one.profile));
                BodyPaint::of_player(skin, self.team(owner))
            }
            Owner::Challenger(_, team @ Some(_)) => BodyPaint::of_player(WornSkin::default(), team),
            Owner::Npc(..) if self.has_teams() => BodyPaint::NO_TEAM,
            Owner::Npc(number, _) | Owner::Challenger(number, None) => {
                BodyPaint::Drawn(self.free_skin(number).unwrap_or(Skin::numbered(number)))
            }
            Owner::Escort(_) | Owner::Boss if self.has_teams() => BodyPaint::NO_TEAM_BOSS,
            Owner::Escort(_) | Owner::Boss => BodyPaint::Drawn(Skin::BOSS),
        }
    }

    /// Whether this is an NPC in a player's skin, for want of another. It is then drawn darker.
    pub fn is_darkened(&self, owner: Owner) -> bool {
        let is_npc_in_worn_skin = matches!(owner, Owner::Npc(number, _) | Owner::Challenger(number, _) if self.free_skin(number).is_none());
        is_npc_in_worn_skin && !self.has_teams()
    }

    /// In a game of teams everyone is in one, so the first player tells.
    pub fn has_teams(&self) -> bool {
        let first = self.roster.people().next();
        first.is_some_and(|player| player.state.team.is_some())
    }

    /// The skin with this number or, if a player wears that, one that none does.
    fn free_skin(&self, number: u8) -> Option<Skin> {
        let is_free = |skin: &Skin| !self.roster.worn_skins[*skin];
        let own = Skin::numbered(number);
        if is_free(&own) {
            return Some(own);
        }
        let free_count = Skin::choices().filter(is_free).count();
        let index = usize::from(number).checked_rem(free_count)?;
        Skin::choices().filter(is_free).nth(index)
    }

    pub fn team(&self, owner: Owner) -> Option<Team> {
        match owner.player() {
            Some(player) => self.roster.player(player)?.state.team,
            None => owner.npc_team(),
        }
    }

    pub fn has_bounty(&self, owner: Owner) -> bool {
        let player = owner.player().and_then(|id| self.roster.player(id));
        player.is_some_and(|player| player.state.catch_up == CatchUp::Bounty)
    }

    pub fn is_me(&self, owner: Owner) -> bool {
        self.me.is_some_and(|me| owner == Owner::Player(me))
    }

    /// The colour of a snake's name. Colour is never the only sign of a player: their names are
    /// also bold, and their marks have other shapes.
    pub fn color(&self, owner: Owner) -> Color {
        match owner {
            // The accent would pass for Yellow, and the boss's colour for Red.
            Owner::Player(_) if self.is_me(owner) && self.has_teams() => theme::TEXT,
            Owner::Boss if self.has_teams() => theme::MUTED,
            Owner::Player(_) if self.is_me(owner) => theme::ACCENT,
            Owner::Player(_) => self.team(owner).map_or(theme::SUCCESS, team_color),
            Owner::Boss => theme::DANGER,
            Owner::Challenger(_, Some(team)) => team_color(team),
            Owner::Npc(..) | Owner::Escort(_) | Owner::Challenger(_, None) => theme::MUTED,
        }
    }

    /// The colour of a snake on the minimap. In a game of teams it is that of its body.
    pub fn map_color(&self, owner: Owner) -> Color {
        if self.has_teams() {
            self.team(owner).map_or(NO_TEAM_COLOR, team_color)
        } else {
            self.color(owner)
        }
    }
}

/// The texts of an item.
pub struct ItemMessages {
    pub name: Msg,
    /// What it does.
    pub description: Msg,
}

pub fn item_messages(item: Item) -> ItemMessages {
    let (name, description) = match item {
        Item::Feast => (Msg::Feast, Msg::FeastAbout),
        Item::Magnet => (Msg::Magnet, Msg::MagnetAbout),
        Item::Haste => (Msg::Haste, Msg::HasteAbout),
        Item::Ghost => (Msg::Ghost, Msg::GhostAbout),
        Item::Scope => (Msg::Scope, Msg::ScopeAbout),
        Item::Fang => (Msg::Fang, Msg::FangAbout),
    };
    ItemMessages { name, description }
}
