//! Carries a console's command out on the server, and words the answer.

use super::command::{ConsoleCommand, ConsoleError, TypedName, Verb};
use super::narration::stage_in_words;
use super::outlook::{outlook_line, outlook_of};
use crate::arena::PlayerId;
use crate::bounded_text::{Name, StageId};
use crate::cli::output::{borderless_table, printable};
use crate::game::Player;
use crate::protocol::{AdminCommand, AdminRefusal, BanScope};
use crate::server::Server;
use strum::VariantArray;
use web_time::Instant;

/// The text to print. It is empty where the server's own report will tell of the result.
pub fn carry_out(
    command: ConsoleCommand,
    server: &mut Server,
    now: Instant,
) -> Result<String, ConsoleError> {
    match command {
        ConsoleCommand::Help => Ok(help()),
        ConsoleCommand::Players => Ok(list_players(server)),
        ConsoleCommand::Start => {
            server.apply(AdminCommand::StartRound, now)?;
            Ok(name_those_left_out(server))
        }
        ConsoleCommand::StartAll => {
            server.apply(AdminCommand::StartRoundWithAll, now)?;
            Ok(String::new())
        }
        ConsoleCommand::Restart => {
            server.apply(AdminCommand::RestartRound, now)?;
            Ok(String::new())
        }
        ConsoleCommand::Skip => {
            server.apply(AdminCommand::SkipRound, now)?;
            Ok(String::new())
        }
        ConsoleCommand::Pause => {
            server.apply(AdminCommand::Pause(true), now)?;
            Ok("Paused. Type resume to go on.".into())
        }
        ConsoleCommand::Resume
            if !server.game().is_paused() && !server.game().is_awaiting_guests() =>
        {
            Ok("The game is not paused.".into())
        }
        ConsoleCommand::Resume => {
            server.apply(AdminCommand::Pause(false), now)?;
            Ok("Resumed.".into())
        }
        ConsoleCommand::Kick(typed) => {
            let player = find_player(&typed, server)?.id;
            server.apply(AdminCommand::Kick(player), now)?;
            Ok(String::new())
        }
        ConsoleCommand::Ban(typed, scope) => {
            let (player, name) = find_visitor(&typed, server)?;
            server.apply(AdminCommand::Ban(player, scope), now)?;
            let others = match scope {
                BanScope::Player => "",
                BanScope::Address => " So is everyone at that address.",
            };
            Ok(format!(
                "{name} is banned.{others} To lift the ban, type: unban {name}"
            ))
        }
        ConsoleCommand::Unban(typed) => {
            let name = find_banned(&typed, server)?;
            server.apply(AdminCommand::Unban(name.clone()), now)?;
            Ok(format!("{name} may join again."))
        }
        ConsoleCommand::MoveToTeam(typed, team) => {
            let Player { id, profile, .. } = find_contestant(&typed, server)?;
            if !server.game().options().teams().contains(&team) {
                return Err(ConsoleError::NoSuchTeam(team));
            }
            server.apply(AdminCommand::MoveToTeam(id, team), now)?;
            let team: &str = team.into();
            Ok(format!("{} is in team {team}.", profile.name))
        }
        ConsoleCommand::SetHandicap(typed, handicap) => {
            let Player { id, profile, .. } = find_contestant(&typed, server)?;
            server.apply(AdminCommand::SetHandicap(id, handicap), now)?;
            let handicap: &str = handicap.into();
            Ok(format!("The handicap of {} is {handicap}.", profile.name))
        }
        ConsoleCommand::AllowBumpers(is_allowed) => {
            server.apply(AdminCommand::AllowBumpers(is_allowed), now)?;
            let permission = if is_allowed { "allowed" } else { "forbidden" };
            Ok(format!("Bumpers are {permission}."))
        }
        ConsoleCommand::Stage(stage) => {
            let id = StageId::new(&stage.id);
            let name = stage_in_words(&stage.identity());
            server.add_stage(*stage);
            server.apply(AdminCommand::ChangeStage(id), now)?;
            Ok(format!("The stage is now {name}."))
        }
        ConsoleCommand::Say(line) => {
            server.apply(AdminCommand::Say(line.clone()), now)?;
            Ok(format!("Said to everyone: {line}"))
        }
        // The caller ends the game.
        ConsoleCommand::Quit => Ok(String::new()),
    }
}

/// Empty if the round that has just started has everyone who may have wanted to play.
fn name_those_left_out(server: &Server) -> String {
    let left_out = server.game().players().filter(|one| one.state.is_awaited());
    let names: Vec<&str> = left_out.map(|one| one.profile.name.as_str()).collect();
    if names.is_empty() {
        return String::new();
    }
    let names = names.join(", ");
    format!("Not ready, and left watching: {names}. To take everyone along, start with start-all.")
}

fn help() -> String {
    let mut table = borderless_table();
    for verb in Verb::VARIANTS {
        table.add_row([verb.usage(), verb.purpose()]);
    }
    table.trim_fmt()
}

fn find_player(typed: &TypedName, server: &Server) -> Result<Player, ConsoleError> {
    let found = typed.readings().into_iter().find_map(|name| {
        let mut players = server.game().players();
        players.find(|player| player.profile.name.matches(&name))
    });
    found.cloned().ok_or_else(|| unknown(typed))
}

fn find_contestant(typed: &TypedName, server: &Server) -> Result<Player, ConsoleError> {
    let player = find_player(typed, server)?;
    if player.is_tv() {
        return Err(ConsoleError::IsTv(player.profile.name));
    }
    Ok(player)
}

/// Someone who is here, or has lately gone.
fn find_visitor(typed: &TypedName, server: &Server) -> Result<(PlayerId, Name), ConsoleError> {
    let mut readings = typed.readings().into_iter();
    let visitor = readings.find_map(|name| server.find_visitor(&name));
    let visitor = visitor.ok_or_else(|| unknown(typed))?;
    Ok((visitor.player, visitor.name))
}

fn find_banned(typed: &TypedName, server: &Server) -> Result<Name, AdminRefusal> {
    let mut readings = typed.readings().into_iter();
    let found = readings.find_map(|name| server.banned_names().find(|one| one.matches(&name)));
    found.cloned().ok_or(AdminRefusal::NotBanned)
}

fn unknown(typed: &TypedName) -> ConsoleError {
    let [as_typed, _] = typed.readings();
    ConsoleError::UnknownName(as_typed)
}

fn list_players(server: &Server) -> String {
    let game = server.game();
    let series = game.table();
    let mut table = borderless_table();
    table.set_header([
        "name", "state", "team", "handicap", "score", "points", "bumpers",
    ]);
    for player in game.players() {
        let score = game.snake_of(player.id).map_or(0, |snake| snake.score);
        let record = series.record_of(player.id).unwrap_or_default();
        table.add_row([
            player.profile.name.as_str(),
            state_name(player),
            player.state.team.map_or("-", Into::into),
            player.state.handicap.into(),
            &score.to_string(),
            &record.points.to_string(),
            if player.state.has_bumpers() {
                "on"
            } else {
                "-"
            },
        ]);
    }

    let mut text = if table.is_empty() {
        "Nobody is here.".into()
    } else {
        table.trim_fmt()
    };
    for name in server.banned_names() {
        text += &format!("\nBanned: {}", printable(name.as_str()));
    }
    if let Some(outlook) = outlook_of(server) {
        text += &format!("\n{}", outlook_line(&outlook));
    }
    text
}

fn state_name(player: &Player) -> &'static str {
    if player.is_tv() {
        "tv"
    } else if player.snake.is_some() {
        "playing"
    } else if player.state.is_away {
        "away"
    } else if player.state.is_ready() {
        "ready"
    } else if player.state.is_sitting_out() {
        "sitting out"
    } else {
        "watching"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{HostOptions, Mode};
    use crate::net_tests::network::{CLEAN, EMPTY_STAGE, TestNetwork, config, stage};
    use crate::protocol::ClientCommand;
    use crate::server::HostKind;

    #[test]
    fn bumpers_can_be_forbidden_and_allowed_and_the_list_shows_who_has_them() {
        let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
        let player = network.enter("Ann");
        network.command(player, ClientCommand::SetBumpers(true));
        network.run(0.2);

        for (line, has_bumpers) in [("bumpers forbid", false), ("Bumpers ALLOW", true)] {
            let command = ConsoleCommand::parse(line, "".as_ref()).unwrap().unwrap();
            carry_out(command, &mut network.server, network.now).unwrap();

            let list = list_players(&network.server);
            let row = list.lines().find(|row| row.contains("Ann")).unwrap();
            assert_eq!(row.ends_with(" on"), has_bumpers, "{list}");
        }
    }

    #[test]
    fn start_names_those_whom_it_leaves_out_and_start_all_takes_them_along() {
        for (command, snakes, is_named) in [
            (ConsoleCommand::Start, 1, true),
            (ConsoleCommand::StartAll, 3, false),
        ] {
            let options = HostOptions {
                mode: Mode::Timed,
                ..HostOptions::default()
            };
            let config = config(HostKind::Dedicated);
            let mut network = TestNetwork::new(config, stage(EMPTY_STAGE), options, CLEAN);
            let [ready, sitter, ..] = ["Ann", "Bob", "Cy", "Di"].map(|name| network.join(name));
            network.command(ready, ClientCommand::Enter);
            network.command(sitter, ClientCommand::Watch);
            network.run(0.5);

            let answer = carry_out(command, &mut network.server, network.now).unwrap();

            assert_eq!(answer.contains("watching: Cy, Di."), is_named);
            assert_eq!(network.server.world().totals().players, snakes);
        }
    }
}
