//! The line under a round's results that says what comes next.

use crate::assets::{Msg, Translations};
use crate::bounded_text::StageId;
use crate::game::Phase;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::view::hud::pause_message;
use crate::view::stage_name;

/// Keeps the next stage's name, which takes reading the stage to find.
#[derive(Default)]
pub struct NextRoundLine {
    stage_id: StageId,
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

        let next = &game.session().roster.table.next_stage;
        let present = &game.stage().stage;
        if next.is_empty() || next.as_str() == present.id {
            self.stage_name = present.name.get(translations.language).into();
        } else if self.stage_id != *next {
            self.stage_name = stage_name(next.as_str(), translations);
        }
        self.stage_id.clone_from(next);
        let arguments = [
            ("stage", self.stage_name.clone().into()),
            ("n", seconds.into()),
        ];
        translations.with(Msg::NextRoundIn, arguments)
    }
}
