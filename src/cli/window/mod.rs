//! The window's loop, which joins the game to the platform.
//!
//! The game ([`App`]) knows nothing of SDL. In each frame, [`GameWindow::frame`] hands it the
//! platform's events, and carries what it returns to the screen, the devices and the speakers.

pub mod launch;
mod saved_place;
#[cfg(test)]
mod tests;

use crate::arena::Angle;
use crate::draw::DrawList;
use crate::gui::WindowSize;
use crate::input::DeviceEvent;
use crate::platform::{Devices, DisplayGuard, Platform, PlatformEvent, Screen, WindowExtent};
use crate::scenes::{App, FrameOutput};
use glam::{UVec2, Vec2, uvec2};
use std::time::Duration;
use std::{mem, thread};
use web_time::Instant;

/// The window's size in a benchmark, whatever the player's own is.
pub const INITIAL_SIZE: UVec2 = uvec2(1280, 720);
/// Frames a second while nothing is going on. The connection is served at this rate too.
const IDLE_FRAMES_PER_SECOND: u32 = 20;
/// How far above the display's rate frames are capped with vsync on. The cap then matters only
/// where vsync does not hold frames back.
const VSYNC_MARGIN_HERTZ: u32 = 2;
/// How often the wait for a frame looks for a key. SDL's own wait would end at each move of the mouse,
/// and draws no frames while the window is dragged.
const PRESS_POLL_PERIOD: Duration = Duration::from_millis(1);
/// How long a gamepad's input holds the screensaver off. The desktop does not count it as activity.
const GAMEPAD_AWAKE_TIME: Duration = Duration::from_secs(30);

/// The game, and what its loop remembers from one frame to the next.
pub struct GameWindow {
    /// Guarded, because dropping it is what hands a hosted game over and saves the scores.
    app: DisplayGuard<App>,
    last_frame_start: Instant,
    last_gamepad_use: Option<Instant>,
    is_first_frame: bool,
    was_idle: bool,
    /// What is on the screen, kept while the game is idle so that an unchanged frame is not drawn.
    shown: Option<ShownFrame>,
}

/// The contents of the screen.
struct ShownFrame {
    list: DrawList,
    pixels: UVec2,
}

/// What one frame cost, and how long it should last.
pub struct FrameStats {
    /// The time spent in the game's own update and draw.
    pub game_time: Duration,
    /// The time spent on the whole frame, the platform's part included.
    pub total_time: Duration,
    pub draw_calls: usize,
    /// The draw calls of the arena alone, without the HUD.
    pub world_draw_calls: usize,
    /// How many texts have been uploaded to textures since the game started.
    pub text_uploads: u64,
    /// The least time from this frame's start to the next one's.
    pub period: Duration,
    /// Whether that is long, because nothing is going on.
    pub is_idle: bool,
}

impl GameWindow {
    pub fn new(game: App, platform: &Platform) -> GameWindow {
        let mut window = GameWindow {
            app: DisplayGuard::new(game),
            last_frame_start: Instant::now(),
            last_gamepad_use: None,
            is_first_frame: true,
            was_idle: true,
            shown: None,
        };
        window.read_key_labels(platform);
        window
    }

    /// Runs one frame, or many while the window is being dragged. Returns `None` once the player has
    /// quit or closed the window.
    pub fn frame(&mut self, platform: &mut Platform) -> Option<FrameStats> {
        let started = Instant::now();
        self.pump_events(platform);
        self.run_frame(platform, started)
    }

    /// Sleeps until the frame after this one is due, or until a key or a button calls for it sooner.
    pub fn wait_after(&mut self, frame: &FrameStats, platform: &mut Platform) {
        let mut time_left = frame.period.saturating_sub(frame.total_time);
        let due = Instant::now() + time_left;
        while time_left > PRESS_POLL_PERIOD && !frame.is_idle {
            self.pump_events(platform);
            if platform.has_press_waiting() {
                return;
            }
            thread::sleep(PRESS_POLL_PERIOD);
            time_left = due.saturating_duration_since(Instant::now());
        }
        thread::sleep(time_left);
    }

    fn pump_events(&mut self, platform: &mut Platform) {
        platform.pump_events(|platform| {
            // If the player quits here, the next frame says so too.
            self.run_frame(platform, Instant::now());
        });
    }

    /// See [`App::own_facing`].
    pub fn own_facing(&self) -> Option<Angle> {
        self.app.lend().own_facing()
    }

    /// Has a hosted game end with the window, and not be handed over.
    pub fn end_for_all(&self) {
        self.app.lend().end_for_all();
    }

    /// Handles the events that have been pumped, updates and draws. Its cost counts from `timed_from`.
    fn run_frame(&mut self, platform: &mut Platform, timed_from: Instant) -> Option<FrameStats> {
        let started = Instant::now();
        let elapsed = started - self.last_frame_start;
        self.last_frame_start = started;

        let window_size = platform.screen.window_size();
        let pixels = platform.screen.size_in_pixels();
        let inputs = self.poll_events(platform, window_size)?;
        if inputs.iter().any(DeviceEvent::is_gamepad_use) {
            self.last_gamepad_use = Some(started);
        }

        let game_started = Instant::now();
        let mut app = self.app.lend();
        if !self.was_idle {
            app.note_frame_time(elapsed);
        }
        let density = pixels.x as f32 / window_size.x;
        let output = app.frame(inputs, WindowSize { pixels, density }, elapsed)?;
        let game_time = game_started.elapsed();

        // What the output borrows is copied, so that the game is not lent while the platform works.
        let mut output = FrameOutput {
            list: &output.list.clone(),
            settings: &output.settings.clone(),
            native_fields: &[],
            ..output
        };
        drop(app);

        let is_stale = is_screen_stale(self.shown.as_ref(), &output, pixels);
        configure_screen(&mut platform.screen, &mut output);
        let mut screenshot = None;
        if output.wants_screenshot || (is_stale && !platform.screen.is_minimised()) {
            platform.screen.draw(output.list);
            screenshot = output.wants_screenshot.then(|| platform.screen.capture());
            platform.screen.present();
        }
        self.shown = output.is_idle.then(|| ShownFrame {
            list: output.list.clone(),
            pixels,
        });

        let extent = WindowExtent {
            coordinates: window_size,
            pixels: pixels.as_vec2(),
        };
        update_devices(&mut platform.devices, &output, extent);
        let is_left_alone = output.is_idle && !self.is_gamepad_in_use();
        platform.screen.allow_screensaver(is_left_alone);
        install_late_assets(platform, &mut output);
        let sounds = mem::take(&mut output.sounds);
        platform.audio.play(sounds, output.volumes);

        if self.is_first_frame {
            self.is_first_frame = false;
            log::info!("first_frame={}x{}", pixels.x, pixels.y);
            platform.devices.start_gamepads();
        }

        let is_idle = output.is_idle || platform.screen.is_minimised();
        self.was_idle = is_idle;
        let period = Duration::from_secs(1) / frames_per_second(&platform.screen, &output, is_idle);
        let draw_calls = output.list.draw_calls();
        let world_draw_calls = output.world_batches;
        let text_uploads = output.text_uploads;
        if let Some(image) = screenshot {
            self.app.lend().save_screenshot(image);
        }

        Some(FrameStats {
            game_time,
            total_time: timed_from.elapsed(),
            draw_calls,
            world_draw_calls,
            text_uploads,
            period,
            is_idle,
        })
    }

    /// Handles the platform's own events, and returns the player's. `None` if the window is closed.
    fn poll_events(&mut self, platform: &mut Platform, size: Vec2) -> Option<Vec<DeviceEvent>> {
        let mut inputs = Vec::new();
        for event in platform.devices.poll(size) {
            match event {
                PlatformEvent::Input(input) => inputs.push(input),
                PlatformEvent::Quit => self.app.lend().request_close(),
                PlatformEvent::FileDropped(path) => self.app.lend().drop_file(path),
                PlatformEvent::Exposed => self.shown = None,
                PlatformEvent::DeviceReset => {
                    platform.screen.follow_device_reset();
                    self.app.lend().reset_device();
                }
                PlatformEvent::LayoutChanged => self.read_key_labels(platform),
                PlatformEvent::SpeakersChanged => platform.audio.reconnect(),
            }
        }
        Some(inputs)
    }

    fn is_gamepad_in_use(&self) -> bool {
        self.last_gamepad_use
            .is_some_and(|at| at.elapsed() < GAMEPAD_AWAKE_TIME)
    }

    fn read_key_labels(&mut self, platform: &Platform) {
        self.app
            .lend()
            .set_key_labels(platform.devices.key_labels());
    }
}

/// Whether drawing `output` may change what is on the screen.
fn is_screen_stale(shown: Option<&ShownFrame>, output: &FrameOutput, pixels: UVec2) -> bool {
    let Some(shown) = shown else {
        return true;
    };
    !output.textures.is_empty() || shown.list != *output.list || shown.pixels != pixels
}

/// Applies the display's settings, and the changes to its textures.
fn configure_screen(screen: &mut Screen, output: &mut FrameOutput) {
    screen.set_full_screen(output.settings.full_screen);
    screen.set_vsync(output.settings.vsync);
    screen.confine_pointer(output.confines_pointer);
    screen.change_textures(mem::take(&mut output.textures));
}

/// Places the input method's caret, fills the clipboard and rumbles the gamepad.
fn update_devices(devices: &mut Devices, output: &FrameOutput, window: WindowExtent) {
    devices.set_caret(output.caret, window);

    if let Some(text) = &output.copied {
        devices.copy_to_clipboard(text);
    }
    if let Some(path) = &output.path_to_open {
        devices.open_outside(path);
    }
    for &rumble in &output.rumbles {
        devices.rumble(rumble);
    }
}

/// Starts the audio and sets the window's icon, in the frame in which they become ready.
fn install_late_assets(platform: &mut Platform, output: &mut FrameOutput) {
    let Some(assets) = output.late_assets.take() else {
        return;
    };
    platform.audio.start(assets.sounds);
    if let Some(icon) = assets.icon {
        platform.screen.set_icon(icon);
    }
}

fn frames_per_second(screen: &Screen, output: &FrameOutput, is_idle: bool) -> u32 {
    let cap = output.settings.frame_cap.0 as u32;
    if is_idle {
        IDLE_FRAMES_PER_SECOND
    } else if output.settings.vsync {
        cap.min(screen.refresh_rate() + VSYNC_MARGIN_HERTZ)
    } else {
        cap
    }
}
