//! Kicks, bans, and guests who have the admin password.

use super::network::{CLEAN, HOST_NONCE, POOR, SILENT, TestNetwork, config, locked_config, stage};
use crate::arena::HostOptions;
use crate::client::ConnectionError;
use crate::protocol::{
    AdminCommand, AdminRefusal, ClientCommand, Name, Password, ServerEvent, StageId,
};
use crate::server::HostKind;

const SMALL_STAGE: &str = "field.radius = 900\nsnakes.population = 1";
const ADMIN_PASSWORD: &str = "lantern-keeper";

fn with_admin_password(game_password: &str) -> TestNetwork {
    let mut config = locked_config(HostKind::Hosted(HOST_NONCE), game_password);
    config.passwords.admin = Password::new(ADMIN_PASSWORD);
    let mut network = TestNetwork::new(config, stage(SMALL_STAGE), HostOptions::default(), CLEAN);
    network.connect("Host", game_password);
    network.run(0.5);
    network
}

/// Connects from the IP address of an earlier client, and returns why that failed, if it did.
fn come_back(network: &mut TestNetwork, earlier: usize, name: &str) -> Option<ConnectionError> {
    let ip = network.clients[earlier].address.ip();
    let client = network.connect(name, "");
    network.clients[client].address = (ip, 100 + client as u16).into();
    network.run(3.0);
    network.error(client).cloned()
}

fn refusals(network: &TestNetwork, client: usize) -> Vec<AdminRefusal> {
    let mut refusals = Vec::new();
    for event in &network.clients[client].events {
        if let ServerEvent::Refused(refusal) = event {
            refusals.push(*refusal);
        }
    }
    refusals
}

#[test]
fn a_kicked_player_is_told_and_may_come_back() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), POOR);
    network.join("Host");
    let pest = network.join("Pest");
    network.apply(AdminCommand::Kick(network.session(pest).me));
    network.run(0.5);
    assert_eq!(network.error(pest), Some(&ConnectionError::Kicked));
    assert_eq!(come_back(&mut network, pest, "Pest"), None);
}

#[test]
fn a_banned_player_stays_out_under_any_name_until_the_ban_is_lifted() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), POOR);
    let host = network.join("Host");
    let pest = network.join("Pest");
    network.apply(AdminCommand::Ban(network.session(pest).me));
    network.run(1.0);
    assert_eq!(network.error(pest), Some(&ConnectionError::Banned));
    assert_eq!(network.session(host).access.banned, [Name::new("Pest")]);
    let refusal = come_back(&mut network, pest, "Saint");
    assert_eq!(refusal, Some(ConnectionError::Banned));

    let unban = AdminCommand::Unban(Name::new("ＰＥＳＴ"));
    network.command(host, ClientCommand::Admin(unban));
    network.run(1.0);
    assert_eq!(come_back(&mut network, pest, "Pest"), None);
}

#[test]
fn someone_who_has_just_left_can_still_be_banned() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    network.join("Host");
    let pest = network.join("Pest");
    network.disconnect(pest);
    network.run(0.5);

    let visitor = network.server.find_visitor(&Name::new("pest")).unwrap();
    network.apply(AdminCommand::Ban(visitor.player));
    let refusal = come_back(&mut network, pest, "Pest");
    assert_eq!(refusal, Some(ConnectionError::Banned));
}

#[test]
fn someone_whose_game_has_crashed_gets_their_name_back_at_once() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let host = network.join("Host");
    let crashed = network.join("Mio");
    network.clients[crashed].link = SILENT;
    network.run(2.0);

    assert_eq!(come_back(&mut network, crashed, "Mio"), None);
    let players = network.session(host).roster.players();
    let names: Vec<&str> = players.map(|entry| entry.profile.name.as_str()).collect();
    assert_eq!(names, ["Host", "Mio"]);
}

#[test]
fn an_ordinary_guest_s_admin_commands_are_refused() {
    let mut network = with_admin_password("");
    let guest = network.join("Guest");
    network.command(guest, ClientCommand::Admin(AdminCommand::Pause(true)));
    network.run(0.5);
    assert_eq!(refusals(&network, guest), [AdminRefusal::NotAdmin]);
    assert!(network.server.game().is_ticking());
}

#[test]
fn the_admin_password_makes_an_admin_in_an_open_or_a_locked_game_and_never_travels() {
    for game_password in ["", "koi"] {
        let mut network = with_admin_password(game_password);
        network.capture = Some(Vec::new());
        let admin = network.connect("Admin", " Lantern-Keeper");
        network.run(1.0);
        assert!(network.session(admin).access.is_admin, "{game_password:?}");

        network.command(admin, ClientCommand::Admin(AdminCommand::Pause(true)));
        network.run(0.5);
        assert!(!network.server.game().is_ticking(), "{game_password:?}");
        for datagram in network.capture.unwrap() {
            let text = String::from_utf8_lossy(&datagram.bytes).to_lowercase();
            assert!(!text.contains("lantern"));
        }
    }
}

#[test]
fn the_game_s_password_makes_nobody_an_admin() {
    let mut network = with_admin_password("koi");
    let guest = network.connect("Guest", "koi");
    network.run(1.0);
    assert!(!network.session(guest).access.is_admin);
}

#[test]
fn after_a_wrong_guess_even_the_right_admin_password_has_to_wait() {
    let mut network = with_admin_password("");
    let guest = network.join("Guest");
    for guess in ["wrong", ADMIN_PASSWORD] {
        network.session_mut(guest).log_in(&Password::new(guess));
    }
    network.run(1.5);
    let too_soon = AdminRefusal::TooManyGuesses { seconds: 1 };
    let expected = [AdminRefusal::WrongPassword, too_soon];
    assert_eq!(refusals(&network, guest), expected);
    assert!(!network.session(guest).access.is_admin);

    let password = Password::new(ADMIN_PASSWORD);
    network.session_mut(guest).log_in(&password);
    network.run(0.5);
    assert!(network.session(guest).access.is_admin);
}

#[test]
fn an_admin_can_neither_remove_the_host_nor_have_a_file_read() {
    let mut network = with_admin_password("");
    let admin = network.connect("Admin", ADMIN_PASSWORD);
    network.run(1.0);
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stage-1.toml");
    for command in [
        AdminCommand::Ban(network.session(0).me),
        AdminCommand::ChangeStage(StageId::new(file)),
    ] {
        network.command(admin, ClientCommand::Admin(command));
    }
    network.run(0.5);
    let expected = [AdminRefusal::IsHost, AdminRefusal::UnknownStage];
    assert_eq!(refusals(&network, admin), expected);
}

#[test]
fn a_pause_ends_when_its_last_admin_leaves_unless_it_is_the_console_s() {
    for is_console_s in [false, true] {
        let mut config = config(HostKind::Dedicated);
        config.passwords.admin = Password::new(ADMIN_PASSWORD);
        let mut network =
            TestNetwork::new(config, stage(SMALL_STAGE), HostOptions::default(), CLEAN);
        let admin = network.connect("Admin", ADMIN_PASSWORD);
        network.run(1.0);
        network.command(admin, ClientCommand::Admin(AdminCommand::Pause(true)));
        network.run(0.5);
        if is_console_s {
            network.apply(AdminCommand::Pause(true));
        }

        network.disconnect(admin);
        network.run(4.0);
        assert_eq!(network.server.game().is_ticking(), !is_console_s);
    }
}

#[test]
fn a_stage_that_could_not_be_won_is_refused() {
    let options = HostOptions {
        npcs: Some(0),
        ..HostOptions::default()
    };
    let mut network = TestNetwork::new(
        config(HostKind::Dedicated),
        stage(SMALL_STAGE),
        options,
        CLEAN,
    );
    let command = AdminCommand::ChangeStage(StageId::new("first-strike"));
    let outcome = network.server.apply(command, network.now);
    assert_eq!(outcome, Err(AdminRefusal::NothingToDefeat));
}
