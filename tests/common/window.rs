//! A game's window on an X server of its own, and a keyboard and mouse for it.

use super::process::{GameProcess, KillOnDrop};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;

/// A game that runs under Xvfb and has the keyboard's focus.
pub struct XvfbWindow {
    pub game: GameProcess,
    display: String,
    /// Dropped after the game.
    x_server: KillOnDrop,
}

impl XvfbWindow {
    /// `command` is given the game's folder, and may put files there first.
    pub fn open(command: impl FnOnce(&Path) -> Command) -> XvfbWindow {
        let mut x_server = KillOnDrop(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp"])
                .args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")])
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        // Xvfb prints the number of its display once it is ready.
        let mut lines = BufReader::new(x_server.0.stdout.as_mut().unwrap()).lines();
        let display = format!(":{}", lines.next().unwrap().unwrap());

        let game = GameProcess::start(|folder| {
            let mut command = command(folder);
            command.env("DISPLAY", &display);
            command
        });
        game.wait_for_count("first_frame=", 1);

        let window = XvfbWindow {
            game,
            display,
            x_server,
        };
        window.xdotool("search --sync --onlyvisible --name Toguro windowfocus --sync");
        window
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) {
        let status = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .status()
            .unwrap();
        assert!(status.success(), "xdotool {arguments}");
    }

    /// Presses and releases each of `keys`, which have X's names.
    #[track_caller]
    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key --delay 60 {keys}"));
    }

    /// Presses `keys` and waits for `logged`. Returns the rest of that line of the log.
    #[track_caller]
    pub fn press_until(&mut self, keys: &str, logged: &str) -> String {
        self.press(keys);
        self.game.expect(logged)
    }

    /// Types into a text field that has just taken the focus.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        // Text input is switched on at the end of the frame in which a field takes the focus.
        self.finish_frame();
        self.xdotool(&format!("type --delay 40 {text}"));
    }

    /// Takes a screenshot, and returns its path once it is saved.
    #[track_caller]
    pub fn screenshot(&self) -> PathBuf {
        let folder = self.game.folder().join("screenshots");
        let saved = format!("saved={}/", folder.display());
        let count_before = self.game.count_in_log(&saved);
        self.press("F12");
        self.game.wait_for_count(&saved, count_before + 1);
        folder.join(self.game.last_logged(&saved).unwrap())
    }

    /// Waits until the game has handled all input so far, and has ended the frame in which it did.
    #[track_caller]
    pub fn finish_frame(&self) {
        // Input is handled in order, and a screenshot is the last thing that a frame does.
        self.screenshot();
    }
}
