//! With `--verbose` given twice, logs where each player is drawn, for tests that watch a process.

use crate::arena::{Effect, TICKS_PER_SECOND, Tick};
use crate::assets::Translations;
use crate::client::Session;
use crate::view::SnakeLooks;

const INTERVAL_TICKS: i32 = TICKS_PER_SECOND / 6;

/// Writes a `sees=` line for each player's snake, a few times a second.
#[derive(Default)]
pub struct PositionLog {
    last_logged: Tick,
}

impl PositionLog {
    pub fn update(&mut self, session: &Session, translations: &Translations) {
        let state = session.state();
        let is_too_soon = (0..INTERVAL_TICKS).contains(&state.tick.since(self.last_logged));
        if is_too_soon || !log::log_enabled!(log::Level::Debug) {
            return;
        }
        self.last_logged = state.tick;

        let looks = SnakeLooks::of(session, translations);
        for snake in &state.snakes {
            if snake.owner.player().is_none() {
                continue;
            }
            log::debug!(
                "sees={:?} x={:.0} y={:.0} score={} reloading={}",
                looks.name(snake.owner),
                snake.at.x,
                snake.at.y,
                snake.score,
                snake.head.effects.has(Effect::Reloading),
            );
        }
    }
}
