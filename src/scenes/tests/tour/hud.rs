//! The HUD over a running game.

use crate::assets::{Language, Stage};
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::in_each_language;
use crate::scenes::tests::stages::{RICH_FIELD, play, solo_on};
use crate::server::StageChoice;

fn campaign_stages(language: Language) {
    for id in Stage::ids().take(8) {
        let mut hosting = solo_on(id, RICH_FIELD);
        hosting.stage = StageChoice::Named(id.into());
        let mut game = Harness::new(language, play(hosting));
        game.reach("Play/Play", "snake");
        game.inspect();
    }
}

in_each_language!(campaign_stages);
