//! The line under a round's results that says what comes next.

use crate::assets::{Msg, Translations};
use crate::game::Phase;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::view::hud::pause_message;

/// Keeps the next stage's name, since the table may be a moment ahead of the playlist or behind it.
#[derive(Default)]
pub struct NextRoundLine {
    stage_name: String,
}

impl NextRoundLine {
    pub fn text(&mut self, game: &ConnectedGame, translations: &Translations) -> String {
        if game.is_paused_by_host() {
            return translations.get(pause_message(game.session()));
        }
        let Phase::Over(Some(seconds)) = game.phase() else {
            let waits_for_host = game.server.is_guest();
            return if waits_for_host {
                translations.get(Msg::HostStartsNext)
            } else {
                String::new()
            };
        };
        if game.round_facts().shows_final_results() && game.stage().options.is_series() {
            return translations.with(Msg::NewSeriesIn, [("n", seconds.into())]);
        }

        if game.stage().hosts_options.mode.is_mix() {
            return translations.with(Msg::VoteForNext, [("n", seconds.into())]);
        }

        let next = &game.session().roster.table.next_stage;
        let present = game.stage();
        if next.is_empty() {
            self.stage_name = present.stage.name.get(translations.language).into();
        } else if let Some(name) = present.name_of(next) {
            self.stage_name = name.get(translations.language).into();
        }
        let arguments = [
            ("stage", self.stage_name.clone().into()),
            ("n", seconds.into()),
        ];
        translations.with(Msg::NextRoundIn, arguments)
    }
}
