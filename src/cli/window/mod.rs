//! The window's loop: it carries events to the game, and the game's output to the platform.

use super::process::Stop;
use crate::draw::{DrawList, Rect};
use crate::platform::{self, Platform, PlatformEvent};
use crate::scenes::{App, FrameOutput};
use glam::{UVec2, uvec2};
use std::thread;
use std::time::{Duration, Instant};

pub const SIZE: UVec2 = uvec2(1280, 720);
/// Frames a second while nothing is going on. The connection is served at this rate too.
const IDLE_RATE: u32 = 20;

pub struct Window {
    pub game: App,
    last_frame: Instant,
    frames: u64,
    /// What is on the screen, kept while the game is idle so that an unchanged frame is not drawn.
    shown: Option<(DrawList, UVec2)>,
}

/// What one frame took.
pub struct Frame {
    pub game: Duration,
    pub whole: Duration,
    pub draw_calls: usize,
    pub world_draw_calls: usize,
    pub text_uploads: u64,
    /// The least time from this frame's start to the next.
    pub period: Duration,
}

pub fn play(start: impl FnOnce() -> anyhow::Result<App>, stop: &Stop) -> anyhow::Result<()> {
    platform::with_window(SIZE, |platform| {
        let mut window = Window::new(start()?, platform);
        while !stop.is_asked()
            && let Some(frame) = window.frame(platform)
        {
            frame.rest();
        }
        Ok(())
    })?
}

impl Frame {
    pub fn rest(&self) {
        thread::sleep(self.period.saturating_sub(self.whole));
    }
}

impl Window {
    pub fn new(mut game: App, platform: &Platform) -> Window {
        game.describe_platform(platform.screen.has_gpu(), platform.devices.key_labels());
        Window {
            game,
            last_frame: Instant::now(),
            frames: 0,
            shown: None,
        }
    }

    /// `None` once the player has quit or closed the window.
    pub fn frame(&mut self, platform: &mut Platform) -> Option<Frame> {
        let Platform {
            screen,
            devices,
            audio,
        } = platform;
        let (began, window, pixels) = (Instant::now(), screen.window_size(), screen.pixels());
        let mut inputs = Vec::new();
        for happening in devices.poll(window) {
            match happening {
                PlatformEvent::Input(input) => inputs.push(input),
                PlatformEvent::Quit => return None,
                PlatformEvent::Exposed => self.shown = None,
                PlatformEvent::DeviceReset => self.game.reset_device(),
                PlatformEvent::LayoutChanged => self
                    .game
                    .describe_platform(screen.has_gpu(), devices.key_labels()),
                PlatformEvent::SpeakersChanged => audio.reconnect(),
            }
        }
        let (elapsed, game_began) = (
            began - std::mem::replace(&mut self.last_frame, began),
            Instant::now(),
        );
        let FrameOutput {
            list,
            textures,
            sounds,
            volumes,
            late_assets: trimmings,
            caret,
            copied,
            rumble,
            wants_screenshot,
            settings,
            is_idle,
            world_batches,
            text_uploads,
        } = self.game.frame(inputs, pixels, elapsed)?;
        let game = game_began.elapsed();

        screen.set_mode(settings.full_screen, settings.vsync);
        let is_stale = !textures.is_empty()
            || self
                .shown
                .as_ref()
                .is_none_or(|(shown, size)| shown != list || *size != pixels);
        screen.change_textures(textures);
        let mut screenshot = None;
        if (is_stale && !screen.is_hidden()) || wants_screenshot {
            screen.draw(list);
            screenshot = wants_screenshot.then(|| screen.capture());
            screen.show();
        }
        self.shown = is_idle.then(|| (list.clone(), pixels));
        devices.set_caret(caret.map(|caret| Rect {
            min: caret.min * window,
            max: caret.max * window,
        }));
        copied.inspect(|text| devices.copy(text));
        if rumble > 0.0 {
            devices.rumble(rumble);
        }
        if let Some((bank, icon)) = trimmings {
            audio.start(bank);
            icon.into_iter().for_each(|icon| screen.set_icon(icon));
        }
        audio.play(sounds, volumes);
        self.frames += 1;
        if self.frames == 1 {
            log::info!("first_frame={}x{}", pixels.x, pixels.y);
            devices.look_for_pads();
        }

        // Where vsync does not hold frames back, a rate just above the display's does.
        let rate = match (is_idle || screen.is_hidden(), settings.vsync) {
            (true, _) => IDLE_RATE,
            (false, true) => (settings.frame_cap.0 as u32).min(screen.refresh_rate() + 2),
            (false, false) => settings.frame_cap.0 as u32,
        };
        let draw_calls = list.batches.len();
        screenshot
            .into_iter()
            .for_each(|image| self.game.save_screenshot(image));
        Some(Frame {
            game,
            whole: began.elapsed(),
            draw_calls,
            world_draw_calls: world_batches,
            text_uploads,
            period: Duration::from_secs(1) / rate,
        })
    }
}

#[cfg(test)]
mod tests;
