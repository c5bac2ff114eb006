//! `toguro serve` with its console: a whole series, and what scripts are told of it.

mod common;

use common::process::GameProcess;
use common::{elements, eventually, toguro, wait_for};
use serde_json::{Value, json};
use tempfile::TempDir;

/// `toguro serve` on a free port.
struct Console {
    process: GameProcess,
    address: String,
}

impl Console {
    fn start(options: &str) -> Console {
        let arguments = format!("serve --port 0 {options}");
        let mut process = GameProcess::start(|folder| toguro(folder, &arguments));
        let address = process.expect("listening=");
        Console { process, address }
    }

    fn status(&self) -> Value {
        self.process.query(&format!("status {}", self.address))
    }

    fn status_in(&self, phase: &str) -> Value {
        eventually(phase, || {
            let status = self.status();
            (status["phase"] == phase).then_some(status)
        })
    }

    #[track_caller]
    fn ask(&mut self, line: &str, answer: &str) {
        self.process.type_line(line);
        self.process.wait_for_output(answer);
    }

    fn bot(&self, name: &str) -> GameProcess {
        GameProcess::bots(&self.address, &format!("--count 1 --name {name}"))
    }
}

#[test]
fn a_team_series_is_played_told_of_and_saved() {
    let mut console = Console::start(
        "--playlist meadow，ORCHARD --teams ２ --npcs 0 --round-seconds 2 --intermission-seconds 600",
    );
    let lobby = console.status();
    assert_eq!(lobby["mode"], "timed");
    assert_eq!(lobby["phase"], "lobby");
    assert_eq!(lobby["rounds"], 2);
    assert_eq!(lobby["seconds_left"], Value::Null);

    let _bots = GameProcess::bots(&console.address, "--count 4");
    let results = console.status_in("results");
    assert_eq!(results["round"], 1);
    assert_eq!(results["npcs"], 0);
    assert_eq!(console.process.query("results")[0]["finished"], false);

    console.ask("start", "Round 2 of 2 starts on orchard.");
    let finished = console.status_in("finished");
    let standings = elements(&finished["standings"]);
    let reds = standings.iter().filter(|row| row["team"] == "red");
    assert_eq!(standings.len(), 4);
    assert_eq!(reds.count(), 2);
    assert_eq!(standings[0]["points"], finished["teams"][0]["points"]);

    console.process.wait_for_output("Won by team ");
    console.process.type_line("quit");
    console.process.wait_for_success();
    let saved = console.process.query("results");
    assert_eq!(elements(&saved).len(), 1);
    assert_eq!(saved[0]["finished"], true);
    assert_eq!(saved[0]["standings"][0]["name"], standings[0]["name"]);
    assert_eq!(saved[0]["results"][1]["stage"], "orchard");
}

#[test]
fn a_mix_is_saved_with_each_round_s_mode_and_twists_and_everyone_s_award() {
    let mut console = Console::start(
        "--mode Party --twist Slow，dark --rounds 2 --round-seconds 2 --intermission-seconds 1",
    );
    console.ask("skip", "Not done:");

    let _bots = GameProcess::bots(&console.address, "--count 3");
    console.process.wait_for_output("Won by ");
    console.process.type_line("quit");
    console.process.wait_for_success();

    let saved = &console.process.query("results")[0];
    assert_eq!(saved["mode"], "mix");
    assert_ne!(saved["results"][0]["mode"], saved["results"][1]["mode"]);
    assert_eq!(saved["results"][0]["twists"], json!(["dark", "slow"]));
    let awards = elements(&saved["awards"]);
    assert_eq!(awards.len(), 3);
    for (award, standing) in awards.iter().zip(elements(&saved["standings"])) {
        assert_eq!(award["name"], standing["name"]);
        assert!(award["award"].is_string());
    }
}

#[test]
fn a_kick_lets_a_player_return_and_a_ban_does_not_until_it_is_lifted() {
    let mut console = Console::start("--stage endless-small");
    let _kicked = console.bot("Mio");
    console.process.wait_for_output("Mio 1 joined.");
    console.ask("KICK mio　１", "Mio 1 left: kicked.");

    let _banned = console.bot("Ren");
    console.process.wait_for_output("Ren 1 joined.");
    console.ask("ban Ren 1", "Ren 1 left: banned.");
    console.ask("players", "Banned: Ren 1");
    console.bot("Ren").expect("banned you");
    let _neighbour = console.bot("Kai");
    console.process.wait_for_output("Kai 1 joined.");

    console.ask("ban-address Kai 1", "So is everyone at that address.");
    console.bot("Aoi").expect("banned you");

    console.ask("unban kai 1", "Kai 1 may join again.");
    let _welcome = console.bot("Aoi");
    console.process.wait_for_output("Aoi 1 joined.");
}

#[test]
fn bots_warn_of_a_game_without_their_password_and_join_it() {
    let console = Console::start("--stage endless-small");
    let mut bots = GameProcess::bots(&console.address, "--count 1 --password koi");
    bots.expect("this game has none");
    console.process.wait_for_output("Bot 1 joined.");
}

#[test]
fn the_status_of_a_locked_game_names_its_players_with_the_password() {
    let console = Console::start("--stage endless-small --password koi");
    let _bots = GameProcess::bots(&console.address, "--count 1 --password koi");
    let with_password = format!("status {} --password ＫＯＩ", console.address);

    let player = eventually("a player", || {
        let status = console.process.query(&with_password);
        elements(&status["players"]).first().cloned()
    });

    assert_eq!(player["name"], "Bot 1");
    assert!(elements(&console.status()["players"]).is_empty());
}

#[test]
fn the_console_pauses_changes_the_stage_and_outlives_its_input() {
    let mut console = Console::start("--stage endless-small");
    console.ask("help", "unban NAME");
    console.ask("kick Nobody", "nobody here is called Nobody");
    console.ask("stage nowhere", "neither a file nor one of the stages");
    console.ask("pause", "Paused.");
    assert_eq!(console.status()["paused"], true);
    console.ask("resume", "Resumed.");
    wait_for("the game to go on", || console.status()["paused"] == false);

    console.ask("stage Orchard", "The stage is now orchard.");
    console.process.close_input();
    let _bot = console.bot("Mio");
    assert_eq!(console.status_in("playing")["stage"], "orchard");
}

#[test]
fn a_locked_game_s_status_names_nobody_in_the_standings() {
    let console = Console::start("--rounds 2 --password koi");
    let _bots = GameProcess::bots(&console.address, "--count 2 --password koi");
    let playing = console.status_in("playing");
    assert_eq!(playing["standings"], json!([]));
    assert_eq!(playing["players"], json!([]));
}

#[test]
fn contradictory_options_are_both_named() {
    let folder = TempDir::new().unwrap();
    for options in [
        "--playlist meadow,orchard --stage crown",
        "--npcs 3 --snakes 9",
        "--rounds 3 --mode stage",
        "--playlist meadow,endless --mode stage",
        "--teams 4 --max-players 3",
        "--password Koi --admin-password koi",
        "--npcs 0 --stage first-strike",
        "--mode football --teams 3",
        "--mode hill --npcs 500",
    ] {
        let arguments = format!("serve --port 0 {options}");
        let output = toguro(folder.path(), &arguments).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{options}");
        for option in options.split(' ').filter(|word| word.starts_with("--")) {
            assert!(message.contains(option), "{options}: {message}");
        }
    }
}

#[test]
fn the_console_says_why_its_game_could_not_move() {
    let console = Console::start("--stage endless-small");
    let _bot = console.bot("Mio");
    console
        .process
        .wait_for_output("no guest's window is willing");
}

#[test]
fn the_list_of_players_ends_with_whether_the_game_could_move() {
    let mut console = Console::start("--stage endless-small --no-handover");
    console.ask("players", "Nobody is here.");
    let _bot = console.bot("Mio");
    console
        .process
        .wait_for_output("Nobody is here.\nMio 1 joined.");

    console.ask(
        "players",
        "-\nThe game cannot move to another computer: handover is off.",
    );
}
