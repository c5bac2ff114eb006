//! Small stages for the tests, and the routes that start a game on them.

use crate::assets::Stage;
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::{GameKind, Hosting, LanOptions, StageChoice};

/// Food and items lie so thick that any goal of length or score is reached at once.
pub const RICH_FIELD: &str = "
field.radius = 2500
snakes.population = 1
food = { pellets = 9000, items = 2000 }
";

/// The boundary closes on the player within a second.
pub const DEADLY_FIELD: &str = "
field = { radius = 900, shrink = { to = 0, seconds = 1 } }
snakes.population = 1
";

/// A stage's id that is none of the built-in ones.
pub const CUSTOM_ID: &str = "a.toml";

/// A solo game on the stage whose file is `body` after its version and name.
pub fn solo_on(id: &str, body: &str) -> Hosting {
    Hosting {
        kind: GameKind::Solo,
        ..hosted_on(id, body)
    }
}

/// The same, open to guests on any free port.
pub fn hosted_on(id: &str, body: &str) -> Hosting {
    let source = format!("version = 1\nname = \"Trial\"\n{body}");
    let stage = Stage::parse(id, &source).unwrap();
    let lan = LanOptions {
        port: Some(0),
        ..LanOptions::default()
    };
    Hosting {
        seed: Some(1),
        stage: StageChoice::Loaded(Box::new(stage)),
        ..Hosting::new(GameKind::Lan(lan))
    }
}

/// How a hosted game is opened, for a test to change.
pub fn lan(hosting: &mut Hosting) -> &mut LanOptions {
    hosting.kind.lan_mut().unwrap()
}

pub fn play(hosting: Hosting) -> RootRoute {
    RootRoute::Play(Plan::Local(Box::new(hosting)))
}

pub fn join(address: String) -> RootRoute {
    RootRoute::Play(Plan::Join(Joining {
        address,
        ..Joining::default()
    }))
}
