//! A player's own stage at the terminal: asked for by its name, and ranked whatever its file's.

mod common;

use common::process::GameProcess;
use common::server::ServedGame;
use common::{elements, json, toguro};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const ROCK_POOL: &str =
    "version = 1\nname = { en = 'Rock pool', ja = '潮だまり' }\nsnakes.population = 2";

fn write_stage(folder: &Path, file: &str, source: &str) {
    fs::create_dir_all(folder.join("stages")).unwrap();
    fs::write(folder.join("stages").join(file), source).unwrap();
}

fn run_count(folder: &Path, stage: &str) -> usize {
    elements(&json(folder, &format!("ranking --stage {stage}"))).len()
}

#[test]
fn a_stage_is_chosen_by_its_name_and_its_runs_follow_it_until_it_is_changed() {
    let mut server = ServedGame::start("--stage endless-small");
    let folder = server.process.folder().to_owned();
    write_stage(&folder, "easy.toml", ROCK_POOL);

    server.process.type_line("stage ROCK  pool");
    server
        .process
        .wait_for_output("The stage is now Rock pool.");
    let status = server.status();
    assert_eq!(status["stage"], "easy.toml");
    assert_eq!(status["stage_name"], "Rock pool");
    let _bot = GameProcess::bots(&server.address, "--count 1");
    server.wait_for_a_player();
    server.process.type_line("quit");
    server.process.wait_for_success();

    let runs = json(&folder, "ranking");
    assert_eq!(runs[0]["stage"], "easy.toml");
    assert_eq!(runs[0]["stage_name"], "Rock pool");
    let count = elements(&runs).len();

    fs::remove_file(folder.join("stages/easy.toml")).unwrap();
    assert_eq!(run_count(&folder, "潮だまり"), count);
    write_stage(&folder, "moved.toml", &ROCK_POOL.replace("Rock", "Tide"));
    assert_eq!(run_count(&folder, "moved"), count);
    write_stage(&folder, "easy.toml", &ROCK_POOL.replace("= 2", "= 1"));
    assert_eq!(run_count(&folder, "easy"), 0);
}

#[test]
fn an_earlier_release_s_ranking_is_shown_with_the_stage_s_file_and_without() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let ranking = include_str!("fixtures/ranking-1.json").replace("endless", "easy.toml");
    fs::write(folder.join("ranking.json"), ranking).unwrap();
    assert_eq!(run_count(folder, "easy.toml"), 1);

    write_stage(folder, "easy.toml", ROCK_POOL);

    assert_eq!(run_count(folder, "rock-pool"), 1);
    let table = toguro(folder, "ranking").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&table).contains("Rock pool"));
}

#[test]
fn check_edit_and_a_playlist_take_names_and_refuse_an_ambiguous_one() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let with_comma = ROCK_POOL.replace("Rock pool", "Rock, paper");
    write_stage(folder, "a.toml", ROCK_POOL);
    write_stage(folder, "b.toml", &with_comma);
    let told = |arguments| {
        let output = toguro(folder, arguments).output().unwrap();
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
    };

    assert!(told("check ROCK-pool").contains(": ok"));
    for command in ["check 潮だまり", "edit 潮だまり"] {
        let text = told(command);
        assert!(text.contains("a.toml (Rock pool), b.toml"), "{text}");
    }

    let arguments = "serve --port 0 --playlist Rock,paper,rock-pool";
    let server = ServedGame::listening(GameProcess::start(|_| toguro(folder, arguments)));
    assert_eq!(server.status()["stage"], "b.toml");
    assert_eq!(server.status()["rounds"], 2);
}
