//! Which of a game's leaves is alive, for the code that runs under all of them.

/// A leaf of a game, or of one seat on a split screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayScreen {
    Load,
    Lobby,
    /// A lobby, while the player steers in its pond.
    Swim,
    Watch,
    Tv,
    Play,
    /// The player is out of the round, and steers a firefly.
    Flying,
    Pause,
    /// The end of a stage that was played for its own goal.
    Clear,
    /// The end of a contest's round.
    Results,
    GameOver,
    /// A death in a round that goes on.
    Knockout,
    /// Each seat is on a leaf of its own, in its own part of the window.
    Split,
}

impl PlayScreen {
    pub fn has_hud(self) -> bool {
        matches!(
            self,
            PlayScreen::Watch | PlayScreen::Play | PlayScreen::Flying | PlayScreen::Knockout
        )
    }

    /// Whether a panel takes the HUD's place.
    pub fn has_panel(self) -> bool {
        self.is_menu()
            || matches!(
                self,
                PlayScreen::Lobby | PlayScreen::Clear | PlayScreen::Results
            )
    }

    pub fn hears_arena(self) -> bool {
        self.has_hud() || matches!(self, PlayScreen::Tv | PlayScreen::Swim)
    }

    /// Whether what the player holds goes to the server.
    pub fn is_steered(self) -> bool {
        matches!(
            self,
            PlayScreen::Play | PlayScreen::Swim | PlayScreen::Flying
        )
    }

    /// Whether a seat can be taken here.
    pub fn takes_newcomers(self) -> bool {
        self.has_hud()
            || matches!(
                self,
                PlayScreen::Lobby | PlayScreen::Swim | PlayScreen::Results | PlayScreen::Split
            )
    }

    /// Whether the server is told that its host is in a menu, for which it may pause the arena.
    pub fn is_menu(self) -> bool {
        matches!(self, PlayScreen::Pause | PlayScreen::GameOver)
    }
}

/// What a lobby shows at this machine.
#[derive(Clone, Copy, PartialEq)]
pub enum LobbyView {
    Board,
    Pond,
}
