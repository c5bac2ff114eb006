//! Kicks, bans, and guests who have the admin password.

use super::network::{
    CLEAN, HOST_NONCE, POOR, TestNetwork, config, join_request, locked_config, stage,
};
use crate::bounded_text::{Name, StageId};
use crate::client::ConnectionError;
use crate::game::HostOptions;
use crate::protocol::{AdminCommand, AdminRefusal, BanScope, ClientCommand, Password, ServerEvent};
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
fn try_from_address_of(
    network: &mut TestNetwork,
    earlier: usize,
    name: &str,
    data_folder: &str,
) -> Option<ConnectionError> {
    let ip = network.clients[earlier].address.ip();
    let client = network.connect_with(join_request(name, "", data_folder));
    network.clients[client].address = (ip, 100 + client as u16).into();
    network.run(3.0);
    network.error(client).cloned()
}

/// A game whose guest, the second client, has played from the data folder `pest` and is banned.
fn after_ban(scope: BanScope) -> TestNetwork {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), POOR);
    network.join("Host");
    let pest = network.join_from("Pest", "pest");
    network.apply(AdminCommand::Ban(network.session(pest).me, scope));
    network.run(1.0);
    assert_eq!(network.error(pest), Some(&ConnectionError::Banned));
    network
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
    assert_eq!(
        try_from_address_of(&mut network, pest, "Pest", "pest"),
        None
    );
}

#[test]
fn a_banned_player_stays_out_under_any_name_and_at_any_address_until_the_ban_is_lifted() {
    let mut network = after_ban(BanScope::Player);
    let host = 0;
    assert_eq!(network.session(host).access.banned, [Name::new("Pest")]);

    let elsewhere = network.connect_with(join_request("Saint", "", "pest"));
    network.run(3.0);
    assert_eq!(network.error(elsewhere), Some(&ConnectionError::Banned));

    let unban = AdminCommand::Unban(Name::new("ＰＥＳＴ"));
    network.command(host, ClientCommand::Admin(unban));
    network.run(1.0);
    assert_eq!(try_from_address_of(&mut network, 1, "Pest", "pest"), None);
}

#[test]
fn a_ban_shuts_out_others_at_the_address_only_if_the_host_says_so() {
    let banned = Some(ConnectionError::Banned);
    for (scope, expected) in [
        (BanScope::Player, None),
        (BanScope::Address, banned.clone()),
    ] {
        let mut network = after_ban(scope);
        assert_eq!(
            try_from_address_of(&mut network, 1, "Sister", "hers"),
            expected
        );
        assert_eq!(try_from_address_of(&mut network, 1, "pest", "new"), banned);
    }
}

#[test]
fn someone_who_has_just_left_can_still_be_banned() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    network.join("Host");
    let pest = network.join("Pest");
    network.disconnect(pest);
    network.run(0.5);

    let visitor = network.server.find_visitor(&Name::new("pest")).unwrap();
    network.apply(AdminCommand::Ban(visitor.player, BanScope::Player));
    let refusal = try_from_address_of(&mut network, pest, "Pest", "pest");
    assert_eq!(refusal, Some(ConnectionError::Banned));
}

#[test]
fn a_ban_of_someone_who_has_left_removes_them_if_they_are_back_already() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    network.join("Host");
    let pest = network.join_from("Pest", "pest");
    network.disconnect(pest);
    network.run(0.5);
    let back = network.join_from("Saint", "pest");

    network.apply(AdminCommand::Ban(
        network.session(pest).me,
        BanScope::Player,
    ));
    network.run(0.5);

    assert_eq!(network.error(back), Some(&ConnectionError::Banned));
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
fn a_machine_s_seats_all_get_in_soon_with_the_admin_password_in_the_place_of_the_game_s() {
    let mut network = with_admin_password("koi");
    let seats = [0, 1, 2, 3].map(|number| {
        let seat = network.connect("Admin", ADMIN_PASSWORD);
        network.clients[seat].address = ([127, 0, 0, 9], 100 + number).into();
        seat
    });
    network.run(3.0);
    for seat in seats {
        assert!(network.session(seat).access.is_admin);
    }
}

#[test]
fn someone_with_both_passwords_is_an_admin() {
    let mut network = with_admin_password("koi");
    let mut request = join_request("Admin", "koi", "");
    request.passwords.admin = Password::new(ADMIN_PASSWORD);
    let admin = network.connect_with(request);
    network.run(1.0);
    assert!(network.session(admin).access.is_admin);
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
        network.run(0.3);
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
        AdminCommand::Ban(network.session(0).me, BanScope::Player),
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
