//! Every argument that is a path, in a folder whose name is not UTF-8.

#![cfg(target_os = "linux")]

mod common;

use common::process::GameProcess;
use common::{EXECUTABLE, confined};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// A folder that is named in Latin-1, with a stage and a replay.
fn latin_1_folder(root: &Path) -> PathBuf {
    let folder = root.join(OsStr::from_bytes(b"caf\xe9"));
    fs::create_dir(&folder).unwrap();
    let stage = include_str!("fixtures/stage-2.toml");
    fs::write(folder.join("maze.toml"), stage).unwrap();
    let replay = include_bytes!("fixtures/replay-1.replay");
    fs::write(folder.join("run.replay"), replay).unwrap();
    folder
}

/// The executable with `arguments`, and then `path`. Its data are in `folder`.
fn with_path(folder: &Path, arguments: &str, path: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(EXECUTABLE);
    command.args(arguments.split_whitespace()).arg(path);
    confined(command, folder, "")
}

#[test]
fn the_commands_without_a_window_take_such_paths() {
    let root = TempDir::new().unwrap();
    let folder = latin_1_folder(root.path());

    for (arguments, file) in [
        ("check", "maze.toml"),
        ("ranking --stage", "maze.toml"),
        ("replay --json", "run.replay"),
        ("replay run.replay --seconds 0.1 --gif", "clip.gif"),
    ] {
        let output = with_path(&folder, arguments, folder.join(file)).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
    }
}

#[test]
fn a_server_takes_such_a_path_as_its_stage_or_in_its_playlist() {
    for (option, before) in [("--stage", ""), ("--playlist", "meadow，")] {
        let mut server = GameProcess::start(|root| {
            let mut argument = OsString::from(before);
            argument.push(latin_1_folder(root).join("maze.toml"));
            with_path(root, &format!("serve --port 0 {option}"), argument)
        });
        server.expect("listening=");
    }
}

#[test]
fn the_editor_reads_such_a_path() {
    let root = TempDir::new().unwrap();
    let path = latin_1_folder(root.path()).join("maze.toml");
    fs::write(&path, "radius = = 1").unwrap();

    let output = with_path(root.path(), "edit", path).output().unwrap();

    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("maze.toml, line 1"), "{message}");
}
