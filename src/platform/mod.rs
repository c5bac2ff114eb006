//! SDL: the window, textures, devices and audio out. The only room that names sdl2.

#![allow(unsafe_code)]

mod audio;
mod devices;
mod screen;
mod software_gl;
#[cfg(test)]
pub mod virtual_devices;

pub use audio::Audio;
pub use devices::{Devices, PlatformEvent};
pub use screen::Screen;

use glam::UVec2;

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("there is no display to open a window on; `toguro serve` hosts without one")]
    NoDisplay,
    #[error("cannot open the window: {0}")]
    Sdl(String),
}

fn failed(error: impl ToString) -> PlatformError {
    PlatformError::Sdl(error.to_string())
}

pub struct Platform<'a> {
    pub screen: Screen<'a>,
    pub devices: Devices,
    pub audio: Audio,
}

const HINTS: [(&str, &str); 8] = [
    ("SDL_RENDER_SCALE_QUALITY", "linear"),
    ("SDL_NO_SIGNAL_HANDLERS", "1"),
    ("SDL_RENDER_BATCHING", "1"),
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    ("SDL_IME_SHOW_UI", "1"),
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
];

/// Opens the window for as long as `run` takes. Textures borrow from their creator, which lives here.
pub fn with_window<T>(
    size: UVec2,
    run: impl FnOnce(&mut Platform) -> T,
) -> Result<T, PlatformError> {
    for (hint, value) in HINTS {
        sdl2::hint::set(hint, value);
    }
    let sdl = sdl2::init().map_err(failed)?;
    let video = sdl.video().map_err(|_| PlatformError::NoDisplay)?;
    // With no display SDL quietly picks a driver that shows nothing.
    let asked_for = sdl2::hint::get("SDL_VIDEODRIVER").is_some_and(|driver| !driver.is_empty());
    if !asked_for
        && matches!(
            video.current_video_driver(),
            "offscreen" | "dummy" | "evdev"
        )
    {
        return Err(PlatformError::NoDisplay);
    }
    // Text input is on at the start, which lets an input method swallow the keys of play.
    video.text_input().stop();
    video.gl_attr().set_depth_size(0);
    let mut window = video
        .window("Toguro", size.x, size.y)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .build()
        .map_err(failed)?;
    window.set_minimum_size(800, 450).map_err(failed)?;
    let canvas = window.into_canvas().build().map_err(failed)?;
    let creator = canvas.texture_creator();
    let mut platform = Platform {
        screen: Screen::new(canvas, &creator),
        devices: Devices::new(&sdl, video).map_err(failed)?,
        audio: Audio::new(sdl.clone()),
    };
    Ok(run(&mut platform))
}
