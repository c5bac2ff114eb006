//! A host's or an admin's change of the rules, in a game that is under way.

use super::connected_game::ConnectedGame;
use crate::bounded_text::StageId;
use crate::protocol::AdminCommand;
use crate::server::{Hosting, RuleChange};

/// Has the server play by these choices. Its new stage then leads to the loading screen.
pub fn change_rules(game: &mut ConnectedGame, hosting: Hosting) {
    game.server.add_stages(&hosting);
    match hosting.change_from(&present_rules(game), has_points_to_lose(game)) {
        RuleChange::Admission => {}
        RuleChange::Order => game.command(AdminCommand::Reorder(
            hosting.stage_ids().map(StageId::new).collect(),
        )),
        RuleChange::Stage => {
            game.command(AdminCommand::ChangeStage(StageId::new(hosting.stage.id())))
        }
        RuleChange::NewSeries => game.command(AdminCommand::ChangeRules {
            playlist: hosting.stage_ids().map(StageId::new).collect(),
            options: hosting.options,
        }),
    }
    if game.is_admin() {
        game.command(AdminCommand::SetMaxPlayers(hosting.max_players()));
        game.command(AdminCommand::AllowBumpers(hosting.options.allows_bumpers));
    }
    if game.server.is_host() {
        game.seats.set_password(hosting.passwords().game);
    }
    game.server.set_hosting(hosting);
}

/// The choices that the game is played by now, whoever has made them.
pub fn present_rules(game: &ConnectedGame) -> Hosting {
    game.server.present_rules(game.stage(), game.session())
}

/// Whether a series is under way, and has had a round.
pub fn has_points_to_lose(game: &ConnectedGame) -> bool {
    let rounds_played = game.session().roster.table.rounds_played;
    (1..game.stage().options.rounds).contains(&rounds_played)
}
