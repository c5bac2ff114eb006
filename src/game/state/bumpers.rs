//! Who has bumpers: each player chooses, unless the host forbids them. A change reaches a living
//! snake at once.

use super::Match;
use crate::arena::PlayerId;
use crate::game::BumperChoice;

impl Match {
    pub(super) fn set_bumpers(&mut self, id: PlayerId, is_wanted: bool) {
        let is_allowed = self.options().allows_bumpers;
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.state.bumpers = match (is_wanted, is_allowed) {
            (false, _) => BumperChoice::Off,
            (true, true) => BumperChoice::On,
            (true, false) => BumperChoice::Forbidden,
        };
        if let Some(snake) = player.snake {
            self.world.set_bumpers(snake, player.state.has_bumpers());
        }
    }

    pub(super) fn allow_bumpers(&mut self, is_allowed: bool) {
        self.playlist.allow_bumpers(is_allowed);
        self.apply_bumper_option();
    }

    /// Gives bumpers to all who have asked for them, or takes them away, as the options say.
    pub(super) fn apply_bumper_option(&mut self) {
        for id in self.players_where(|one| one.state.bumpers != BumperChoice::Off) {
            self.set_bumpers(id, true);
        }
    }
}
