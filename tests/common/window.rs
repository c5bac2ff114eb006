//! A game's window on an X server of its own, and a keyboard and mouse for it.

use super::process::{GameProcess, KillOnDrop};
use super::wait_for;
use glam::{IVec2, UVec2, ivec2, uvec2};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;

/// An X server with one screen, and no window manager unless one is started.
pub struct XServer {
    display: String,
    window_manager: Option<KillOnDrop>,
    process: KillOnDrop,
}

impl XServer {
    pub fn start(screen: UVec2) -> XServer {
        let mut process = KillOnDrop(
            Command::new("Xvfb")
                .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
                .args(["-screen", "0", &format!("{}x{}x24", screen.x, screen.y)])
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        // Xvfb prints the number of its display once it is ready.
        let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
        let display = format!(":{}", lines.next().unwrap().unwrap());
        XServer {
            display,
            window_manager: None,
            process,
        }
    }

    /// Starts a window manager, which gives each window a title bar.
    pub fn start_window_manager(&mut self) {
        let openbox = self
            .command("openbox --sm-disable")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        self.window_manager = Some(KillOnDrop(openbox.expect("Openbox is installed")));
        wait_for("the window manager", || {
            self.run("xprop -root _NET_WORKAREA").contains('=')
        });
    }

    /// Runs a client that must succeed, and returns what it prints.
    #[track_caller]
    pub fn run(&self, command_line: &str) -> String {
        let output = self.command(command_line).output().unwrap();
        assert!(output.status.success(), "{command_line}: {output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// The clipboard holds these bytes for as long as the returned process lives.
    pub fn copy(&self, bytes: &[u8]) -> KillOnDrop {
        let mut xclip = self.command("xclip -quiet -selection clipboard");
        xclip.stdin(Stdio::piped()).stderr(Stdio::null());
        let mut owner = KillOnDrop(xclip.spawn().expect("xclip is installed"));
        owner.0.stdin.take().unwrap().write_all(bytes).unwrap();
        wait_for("the clipboard", || {
            let pasted = self.command("xclip -out -selection clipboard").output();
            pasted.unwrap().stdout == bytes
        });
        owner
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// Of the windows that are shown.
    pub fn window_titles(&self) -> Vec<String> {
        // It fails if there are none.
        let mut search = self.command("xdotool search --onlyvisible --name . getwindowname %@");
        let titles = String::from_utf8(search.output().unwrap().stdout).unwrap();
        titles.lines().map(str::to_owned).collect()
    }

    pub fn kill(&mut self) {
        self.process.0.kill().unwrap();
    }

    fn command(&self, command_line: &str) -> Command {
        let mut words = command_line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display);
        command
    }
}

/// Where a window's contents are on the screen, in pixels.
#[derive(Debug)]
pub struct WindowGeometry {
    pub position: IVec2,
    pub size: IVec2,
}

/// What fills a window's triangles.
#[derive(Clone, Copy)]
pub enum Renderer {
    /// The game's own, which it chooses where there is no GPU, as under Xvfb.
    Software,
    /// The path that a machine with a GPU takes. Mesa draws it here, in software.
    OpenGl,
}

/// A game that runs under Xvfb and has the keyboard's focus.
pub struct XvfbWindow {
    pub game: GameProcess,
    /// Dropped after the game.
    pub x_server: XServer,
}

impl XvfbWindow {
    /// `command` is given the game's folder, and may put files there first.
    pub fn open(command: impl FnOnce(&Path) -> Command) -> XvfbWindow {
        XvfbWindow::open_on(XServer::start(uvec2(WIDTH, HEIGHT)), command)
    }

    /// Opens a window, and checks that it draws with `renderer`.
    pub fn open_with(renderer: Renderer, command: impl FnOnce(&Path) -> Command) -> XvfbWindow {
        let window = XvfbWindow::open(|folder| {
            let mut command = command(folder);
            match renderer {
                Renderer::Software => command.env_remove("SDL_RENDER_DRIVER"),
                Renderer::OpenGl => command.env("SDL_RENDER_DRIVER", "opengl"),
            };
            command
        });

        let expected = match renderer {
            Renderer::Software => "software",
            Renderer::OpenGl => "opengl",
        };
        assert_eq!(window.game.last_logged("renderer=").unwrap(), expected);
        window
    }

    pub fn open_on(x_server: XServer, command: impl FnOnce(&Path) -> Command) -> XvfbWindow {
        let game = GameProcess::start(|folder| {
            let mut command = command(folder);
            command.env("DISPLAY", &x_server.display);
            command
        });
        game.wait_for_count("first_frame=", 1);

        let window = XvfbWindow { game, x_server };
        window.xdotool("search --sync --onlyvisible --name Toguro windowfocus --sync");
        window
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &str) {
        self.x_server.run(&format!("xdotool {arguments}"));
    }

    pub fn geometry(&self) -> WindowGeometry {
        let report = self.x_server.run("xwininfo -name Toguro");
        let number = |label: &str| {
            let (_, rest) = report.split_once(label).unwrap();
            rest.split_whitespace().next().unwrap().parse().unwrap()
        };
        WindowGeometry {
            position: ivec2(number("upper-left X:"), number("upper-left Y:")),
            size: ivec2(number("Width:"), number("Height:")),
        }
    }

    /// Where the mouse pointer is on the screen, in pixels.
    pub fn pointer(&self) -> IVec2 {
        let report = self.x_server.run("xdotool getmouselocation --shell");
        let mut numbers = report
            .lines()
            .filter_map(|line| line.split_once('=')?.1.parse().ok());
        ivec2(numbers.next().unwrap(), numbers.next().unwrap())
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
