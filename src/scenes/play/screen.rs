//! Which of a game's leaves is alive, for the code that runs under all of them.

/// A leaf of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayScreen {
    Load,
    Watch,
    Play,
    Pause,
    Clear,
    GameOver,
}

impl PlayScreen {
    /// Whether the HUD is shown and the arena is heard.
    pub fn has_hud(self) -> bool {
        matches!(self, PlayScreen::Watch | PlayScreen::Play)
    }

    /// Whether the server is told that its host is in a menu, for which it may pause the arena.
    pub fn is_menu(self) -> bool {
        matches!(self, PlayScreen::Pause | PlayScreen::GameOver)
    }
}
