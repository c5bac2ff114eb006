//! Starts the real executable, on loopback only, and follows its log.

#![allow(dead_code, reason = "each test file uses its own part")]

use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_toguro");

pub fn toguro(folder: &Path, arguments: &str) -> Command {
    confined(Command::new(EXECUTABLE), folder, arguments)
}

pub fn confined(mut command: Command, folder: &Path, arguments: &str) -> Command {
    command
        .args(arguments.split_whitespace())
        .args(["--bind", "127.0.0.1", "--lang", "en", "--data-dir"])
        .arg(folder)
        .current_dir(folder);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("SDL_VIDEODRIVER")
        .env("SDL_AUDIODRIVER", "dummy");
    command
}

pub fn json(folder: &Path, arguments: &str) -> Value {
    let output = toguro(folder, arguments).arg("--json").output().unwrap();
    assert!(
        output.status.success(),
        "{arguments}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed().as_secs() < 90, "never saw {what}");
        sleep(Duration::from_millis(30));
    }
}

/// Ended when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn terminate(&mut self) -> ExitStatus {
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", self.0.id())])
            .status()
            .unwrap();
        eventually("the process end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub struct Running {
    pub process: Process,
    display: Option<(String, Process)>,
    pub folder: TempDir,
    /// How much of the log has been passed.
    read: usize,
}

impl Running {
    pub fn start(command: impl FnOnce(&Path) -> Command) -> Running {
        let folder = TempDir::new().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let process = Process(
            command(folder.path())
                .args(["--verbose"; 2])
                .stdout(Stdio::null())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
        Running {
            process,
            display: None,
            folder,
            read: 0,
        }
    }

    /// On an X server of its own.
    pub fn window(command: impl FnOnce(&Path) -> Command) -> Running {
        let arguments = "-displayfd 1 -nolisten tcp -screen 0 1280x720x24".split(' ');
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.as_mut().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );
        let mut running = Running::start(|folder| {
            let mut command = command(folder);
            command.env("DISPLAY", &display);
            command
        });
        running.display = Some((display, server));
        eventually("the first frame", || {
            running.log().contains("first_frame=").then_some(())
        });
        running.xdotool("search --sync --onlyvisible --name Toguro windowfocus --sync");
        running
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.folder.path().join("log")).unwrap()).into_owned()
    }

    /// Waits for a later line with this text, and returns the rest of that line.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        let (at, rest) = eventually(text, || {
            let log = self.log();
            let at = self.read + log[self.read..].find(text)? + text.len();
            Some((at, log[at..].split_once('\n')?.0.to_owned()))
        });
        self.read = at;
        rest
    }

    pub fn scene(&self) -> String {
        self.log()
            .rsplit("scene=")
            .next()
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .into()
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            Command::new("xdotool")
                .args(arguments.split(' '))
                .env("DISPLAY", &self.display.as_ref().unwrap().0)
                .status()
                .unwrap()
                .success()
        );
    }

    /// Presses keys, and waits for what they lead to.
    #[track_caller]
    pub fn keys(&mut self, keys: &str, leads_to: &str) -> String {
        self.xdotool(&format!("key --delay 60 {keys}"));
        self.expect(leads_to)
    }

    pub fn write(&self, text: &str) {
        // Text input is switched on at the end of the frame in which a field takes the focus.
        sleep(Duration::from_millis(700));
        self.xdotool(&format!("type --delay 40 {text}"));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.log()
                .lines()
                .filter(|line| !line.contains("sees="))
                .for_each(|line| eprintln!("{line}"));
        }
    }
}
