//! A game that runs in the background, in a folder of its own, and its log.

use super::{eventually, json, wait_for};
use serde_json::Value;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const LOG_FILE: &str = "log";
const STDOUT_FILE: &str = "stdout";

/// A child process that is killed when it is dropped.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The executable, running with its debug log on. The log is printed if the test fails.
pub struct GameProcess {
    child: KillOnDrop,
    folder: TempDir,
    /// The offset in the log from which [`GameProcess::expect`] searches.
    log_cursor: usize,
}

impl GameProcess {
    /// `command` is given the new folder, and may put files there first.
    pub fn start(command: impl FnOnce(&Path) -> Command) -> GameProcess {
        let folder = TempDir::new().unwrap();
        let create = |name| File::create(folder.path().join(name)).unwrap();
        let child = command(folder.path())
            .args(["--verbose", "--verbose"])
            .stdin(Stdio::piped())
            .stdout(create(STDOUT_FILE))
            .stderr(create(LOG_FILE))
            .spawn()
            .unwrap();
        GameProcess {
            child: KillOnDrop(child),
            folder,
            log_cursor: 0,
        }
    }

    /// Bots that play until they are stopped, and then leave a [`GameProcess::report`].
    pub fn bots(address: &str, options: &str) -> GameProcess {
        let arguments = format!("bots {address} --seconds 3600 --json {options}");
        GameProcess::start(|folder| super::toguro(folder, &arguments))
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs another command in the same folder, and returns its JSON.
    #[track_caller]
    pub fn query(&self, arguments: &str) -> Value {
        json(self.folder(), arguments)
    }

    /// Sends SIGTERM, and waits for the process to end with success.
    #[track_caller]
    pub fn stop(&mut self) {
        self.stop_with("TERM");
    }

    /// Sends the signal with this name, such as `HUP`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.0.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    /// Sends a signal, and waits for the process to end with success.
    #[track_caller]
    pub fn stop_with(&mut self, signal: &str) {
        self.signal(signal);
        self.wait_for_success();
    }

    #[track_caller]
    pub fn wait_for_success(&mut self) {
        let child = &mut self.child.0;
        let status = eventually("the process to end", || child.try_wait().unwrap());
        assert!(status.success(), "{status}");
    }

    /// Writes a line to the process's standard input.
    pub fn type_line(&mut self, line: &str) {
        writeln!(self.child.0.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn close_input(&mut self) {
        self.child.0.stdin = None;
    }

    /// Waits until the process has printed `text`.
    #[track_caller]
    pub fn wait_for_output(&self, text: &str) {
        wait_for(text, || {
            let printed = fs::read(self.folder().join(STDOUT_FILE)).unwrap();
            String::from_utf8_lossy(&printed).contains(text)
        });
    }

    /// The JSON that the process printed as it ended.
    pub fn report(&self) -> Value {
        serde_json::from_slice(&fs::read(self.folder().join(STDOUT_FILE)).unwrap()).unwrap()
    }

    /// The whole lines of the log so far.
    pub fn log(&self) -> String {
        let mut bytes = fs::read(self.folder().join(LOG_FILE)).unwrap();
        let last_newline = bytes.iter().rposition(|&byte| byte == b'\n');
        bytes.truncate(last_newline.map_or(0, |index| index + 1));
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub fn count_in_log(&self, text: &str) -> usize {
        self.log().matches(text).count()
    }

    /// Waits until `text` is in the log at least `count` times.
    #[track_caller]
    pub fn wait_for_count(&self, text: &str, count: usize) {
        wait_for(text, || self.count_in_log(text) >= count);
    }

    /// The rest of the last line that has `key`.
    pub fn last_logged(&self, key: &str) -> Option<String> {
        let log = self.log();
        let (_, rest) = log.rsplit_once(key)?;
        rest.lines().next().map(str::to_owned)
    }

    /// Makes [`GameProcess::expect`] pass over everything that is in the log now.
    pub fn skip_log(&mut self) {
        self.log_cursor = self.log().len();
    }

    /// Waits for `text` to be logged after what was last expected. Returns the rest of its line.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        eventually(text, || {
            let log = self.log();
            self.log_cursor += log[self.log_cursor..].find(text)? + text.len();
            log[self.log_cursor..].lines().next().map(str::to_owned)
        })
    }
}

impl Drop for GameProcess {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            return;
        }
        for line in self.log().lines() {
            // Several of these a second would bury the rest.
            if !line.contains("sees=") {
                eprintln!("{line}");
            }
        }
    }
}
