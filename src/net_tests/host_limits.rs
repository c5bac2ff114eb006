//! A client holds what its host sends to the limits that the host holds a client to.

use super::network::{CLEAN, TestNetwork, stage};
use crate::assets::Stage;
use crate::assets::stage_limits::MAX_FILE_BYTES;
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::Run;
use crate::protocol::{ClientCommand, MAX_LISTED_RUNS, ServerEvent};

const SMALL_STAGE: &str = "field.radius = 900\nsnakes.population = 1";

/// The id under which a guest keeps the runs of a stage that its host calls `id`.
fn id_at_guest(id: &str) -> String {
    let hosted = Stage {
        id: id.into(),
        ..stage(SMALL_STAGE)
    };
    let mut network = TestNetwork::hosting(hosted, CLEAN);
    let guest = network.join("A");
    let active = network.session(guest).active_stage().unwrap();
    active.stage.id.clone()
}

#[test]
fn a_stage_s_id_is_a_short_clean_file_name_or_a_built_in_id() {
    for (sent, kept) in [
        ("endless-small", "endless-small"),
        ("庭 2.toml", "庭 2.toml"),
        ("../../etc/passwd", "passwd.toml"),
        ("a\u{1b}[2J\u{202e}b\0.toml", "a[2Jb.toml"),
        (&"x".repeat(10_000), &format!("{}.toml", "x".repeat(60))),
    ] {
        assert_eq!(id_at_guest(sent), kept);
    }
}

#[test]
fn a_stage_that_is_larger_than_a_file_may_be_is_refused() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let guest = network.join("A");
    let too_large = stage(&format!("{SMALL_STAGE}\n#{}", "x".repeat(MAX_FILE_BYTES)));

    network.change_stage(too_large);

    assert!(network.run_until(30.0, |network| network.error(guest).is_some()));
    let Some(ConnectionError::BadStage(why)) = network.error(guest) else {
        panic!("the stage was not blamed");
    };
    assert!(
        why.to_string().contains("larger than a stage may be"),
        "{why}"
    );
}

#[test]
fn a_ranking_that_is_too_long_is_cut() {
    let run = Run {
        name: Name::new("A"),
        score: 1,
        kills: 0,
        finish_ticks: None,
        had_bumpers: false,
        unix_time: 0,
        id: None,
    };
    let mut network = TestNetwork::with_ranking(stage(SMALL_STAGE), vec![run.clone(); 500], CLEAN);
    let guest = network.join("A");

    network.command(guest, ClientCommand::SendRanking);

    let cut = ServerEvent::Ranking(vec![run; MAX_LISTED_RUNS]);
    assert!(network.run_until(10.0, |network| network.clients[guest].events.contains(&cut)));
}
