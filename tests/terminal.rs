//! The commands with a terminal that is stalled, closed, or shown text that would steer it.

#![cfg(unix)]

mod common;

use common::process::{GameProcess, KillOnDrop};
use common::{EXECUTABLE, confined, elements, eventually, json, toguro, wait_for};
use std::fs::{self, File};
use std::io::{self, Write};
use std::net::UdpSocket;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const STAGE: &str = include_str!("fixtures/stage-2.toml");
const STEERING: [char; 5] = ['\u{202e}', '\u{2067}', '\u{1b}', '\u{9b}', '\u{2028}'];

/// An output that takes no more, as a terminal after Ctrl+S.
struct StalledOutput {
    writer: UnixStream,
    _reader: UnixStream,
}

impl StalledOutput {
    fn new() -> StalledOutput {
        let (mut writer, _reader) = UnixStream::pair().unwrap();
        writer.set_nonblocking(true).unwrap();
        while writer.write(b".").is_ok() {}
        writer.set_nonblocking(false).unwrap();
        StalledOutput { writer, _reader }
    }

    fn stdio(&self) -> Stdio {
        OwnedFd::from(self.writer.try_clone().unwrap()).into()
    }
}

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

/// Starts a server that prints and logs to `output`. Returns it with its address.
fn serve_into(folder: &Path, output: impl Fn() -> Stdio) -> (KillOnDrop, String) {
    let free = UdpSocket::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let arguments = format!("serve --port {} --snakes 4 --verbose", free.port());
    let mut serve = toguro(folder, &arguments);
    serve.stdin(Stdio::piped());
    let server = serve.stdout(output()).stderr(output()).spawn().unwrap();
    (KillOnDrop(server), free.to_string())
}

fn wait_for_players(folder: &Path, address: &str, count: usize) {
    wait_for("the players", || {
        let status = toguro(folder, &format!("status {address} --json")).output();
        let status = serde_json::from_slice::<serde_json::Value>(&status.unwrap().stdout);
        status.is_ok_and(|status| elements(&status["players"]).len() == count)
    });
}

#[track_caller]
fn stop(process: &mut KillOnDrop, signal: &str) {
    let kill = format!("kill -{signal} {}", process.0.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
    let status = eventually("the process to end", || process.0.try_wait().unwrap());
    assert!(status.success(), "{status}");
}

fn plays_saves_and_stops(output: impl Fn() -> Stdio, signal: &str) {
    let folder = TempDir::new().unwrap();
    let (mut server, address) = serve_into(folder.path(), output);
    wait_for_players(folder.path(), &address, 0);
    let mut bots = GameProcess::bots(&address, "--count 2");
    wait_for_players(folder.path(), &address, 2);

    writeln!(server.0.stdin.as_ref().unwrap(), "help\nkick Bot 1").unwrap();
    wait_for("the kicked player's run", || {
        let runs = json(folder.path(), "ranking");
        elements(&runs).iter().any(|run| run["name"] == "Bot 1")
    });
    wait_for_players(folder.path(), &address, 1);
    stop(&mut server, signal);

    bots.expect("not every bot joined and stayed");
    let runs = json(folder.path(), "ranking");
    assert!(elements(&runs).iter().any(|run| run["name"] == "Bot 2"));
}

#[test]
fn a_server_plays_saves_and_stops_with_a_stalled_terminal() {
    let output = StalledOutput::new();
    plays_saves_and_stops(|| output.stdio(), "TERM");
}

#[test]
fn a_server_plays_saves_and_stops_with_a_closed_pipe() {
    plays_saves_and_stops(closed_pipe, "INT");
}

#[test]
fn bots_play_and_stop_with_a_stalled_terminal() {
    let folder = TempDir::new().unwrap();
    let (_server, address) = serve_into(folder.path(), Stdio::null);
    wait_for_players(folder.path(), &address, 0);
    let output = StalledOutput::new();

    // The needless password makes them warn.
    let arguments = format!("bots {address} --count 1 --seconds 3600 --password koi --verbose");
    let mut bots = toguro(folder.path(), &arguments);
    bots.stdout(output.stdio()).stderr(output.stdio());
    let mut bots = KillOnDrop(bots.spawn().unwrap());

    wait_for_players(folder.path(), &address, 1);
    stop(&mut bots, "TERM");
}

#[test]
fn a_clip_is_made_after_ctrl_s() {
    let folder = TempDir::new().unwrap();
    let sample = include_bytes!("fixtures/replay-1.replay");
    fs::write(folder.path().join("run.replay"), sample).unwrap();

    // `script` gives the command a terminal, which has had Ctrl+S by the time that `read` returns.
    let command =
        format!("read _; {EXECUTABLE} replay run.replay --gif clip.gif --seconds 0.1 --data-dir .");
    let mut script = Command::new("script");
    script.args(["-qec", &command, "/dev/null"]);
    script.env("SHELL", "/bin/bash").env("TERM", "xterm");
    script.current_dir(&folder);
    script.stdin(Stdio::piped()).stdout(Stdio::null());
    let script = KillOnDrop(script.spawn().unwrap());
    writeln!(script.0.stdin.as_ref().unwrap(), "\u{13}").unwrap();

    wait_for("the clip", || folder.path().join("clip.gif").exists());
}

#[test]
fn a_healthy_terminal_gets_every_answer() {
    const QUESTIONS: usize = 1500;

    let folder = TempDir::new().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, "what\n".repeat(QUESTIONS) + "quit").unwrap();

    let mut serve = toguro(folder.path(), "serve --port 0 --snakes 4");
    let output = serve.stdin(File::open(script).unwrap()).output().unwrap();

    let printed = String::from_utf8_lossy(&output.stdout);
    assert_eq!(printed.matches("Not done").count(), QUESTIONS);
}

#[test]
fn a_named_pipe_is_obeyed_each_time_that_it_is_written_to() {
    let mut server = GameProcess::start(|folder| {
        let made = Command::new("mkfifo").arg(folder.join("commands")).status();
        assert!(made.unwrap().success());
        let mut shell = Command::new("sh");
        shell.args(["-c", "exec \"$0\" \"$@\" < commands", EXECUTABLE]);
        confined(shell, folder, "serve --port 0 --snakes 4")
    });
    let pipe = server.folder().join("commands");

    for word in ["one", "two", "three"] {
        fs::write(&pipe, format!("say {word}\n")).unwrap();
        server.wait_for_output(&format!("Said to everyone: {word}"));
    }
    fs::write(&pipe, "quit").unwrap();
    server.wait_for_success();
}

#[test]
fn no_command_prints_a_character_that_steers_the_terminal() {
    let name = format!("a{}\nforged.toml", String::from_iter(STEERING));
    let root = TempDir::new().unwrap();
    let folder = root.path().join(&name);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(&name), STAGE).unwrap();
    fs::write(
        folder.join("script"),
        "what\u{202e}\nstage no\u{2067}\nquit",
    )
    .unwrap();
    let quoted_name = serde_json::to_string(&name).unwrap();
    for (file, sample, word) in [
        (
            "ranking.json",
            include_str!("fixtures/ranking-1.json"),
            "\"Zoë\"",
        ),
        (
            "results.json",
            include_str!("fixtures/results-1.json"),
            "\"timed\"",
        ),
    ] {
        assert!(sample.contains(word));
        fs::write(folder.join(file), sample.replace(word, &quoted_name)).unwrap();
    }

    for (arguments, takes_name) in [
        ("check", true),
        ("replay", true),
        ("status", true),
        ("serve --mode", true),
        ("serve --port 0 --verbose --stage", true),
        ("", true),
        ("ranking", false),
        ("ranking --json", false),
        ("results", false),
        ("results --json", false),
    ] {
        let mut command = Command::new(EXECUTABLE);
        command.args(arguments.split_whitespace());
        command.args(takes_name.then_some(&name));
        let mut command = confined(command, &folder, "");
        let script = File::open(folder.join("script")).unwrap();
        let output = command.stdin(script).output().unwrap();

        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!printed.is_empty(), "{arguments}");
        assert!(!printed.contains(STEERING), "{arguments}: {printed:?}");
        assert!(!printed.contains("\nforged"), "{arguments}: {printed:?}");
    }
    assert_eq!(json(&folder, "results")[0]["mode"], name);
}
