//! The window, input devices and audio output, through SDL, and the [`process`] around them.
//!
//! This is the only module that names `sdl2` or uses `unsafe`. The rest of the game deals in plain
//! data: it takes [`PlatformEvent`]s, and gives back draw lists and sounds. [`with_window`] starts
//! SDL, and lends a [`Platform`] to the window's loop.

#![allow(unsafe_code)]

mod audio;
mod convert;
mod devices;
mod display_loss;
mod error;
mod event_pump;
mod foreign_text;
mod gamepads;
mod gpu_drawing;
mod joysticks;
mod key_sender;
mod keyboard;
mod placement;
mod pointer;
pub mod process;
mod screen;
mod screensaver;
mod software_drawing;
mod software_gl;
mod text_input;
#[cfg(test)]
pub mod virtual_devices;
#[cfg(windows)]
mod windows_hooks;

pub use audio::Audio;
pub use devices::{Devices, PlatformEvent};
pub use display_loss::DisplayGuard;
pub use error::PlatformError;
pub use key_sender::KeySender;
pub use placement::{WindowPlace, WindowState};
pub use screen::Screen;
pub use text_input::WindowExtent;

use glam::UVec2;
use sdl2::render::WindowCanvas;
use sdl2::{Sdl, VideoSubsystem, sys};

/// SDL's options, which are set before it starts.
const SDL_HINTS: &[(&str, &str)] = &[
    ("SDL_RENDER_SCALE_QUALITY", "linear"),
    // The game handles signals itself.
    ("SDL_NO_SIGNAL_HANDLERS", "1"),
    ("SDL_RENDER_BATCHING", "1"),
    // SDL would try Direct3D 9 first, and still does if this fails.
    #[cfg(windows)]
    ("SDL_RENDER_DRIVER", "direct3d11"),
    // A touch must not also arrive as a click.
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    // The click that focuses the window counts as a click too.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // A LAN game goes on without the focus, so the game decides what a gamepad does then.
    ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    // Each Joy-Con is a gamepad of its own, so that a pair seats two.
    ("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", "0"),
    // The input method shows its own list of candidates.
    ("SDL_IME_SHOW_UI", "1"),
    // Without this, a composition is cut at ten kana.
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    // Window coordinates follow the display's scale, as they do on other systems.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // It is held off only while the game is in use.
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
];

/// An open window, with the input devices and the speakers.
pub struct Platform<'a> {
    pub screen: Screen<'a>,
    pub devices: Devices,
    pub audio: Audio,
}

/// Opens a window of exactly this size, for as long as `run` takes.
///
/// The platform is lent and not returned, because SDL's textures borrow from their creator, which
/// has to live outside whatever owns them.
pub fn with_window<T>(
    size: UVec2,
    run: impl FnOnce(&mut Platform) -> T,
) -> Result<T, PlatformError> {
    with_canvas(|video| placement::open_exact(video, size), run)
}

/// Like [`with_window`], but the window is moved or made smaller if no display has room for it.
pub fn with_fitted_window<T>(
    place: WindowPlace,
    run: impl FnOnce(&mut Platform) -> T,
) -> Result<T, PlatformError> {
    with_canvas(|video| placement::open_fitted(video, place), run)
}

fn with_canvas<T>(
    open_window: impl FnOnce(&VideoSubsystem) -> Result<WindowCanvas, PlatformError>,
    run: impl FnOnce(&mut Platform) -> T,
) -> Result<T, PlatformError> {
    for (hint, value) in SDL_HINTS {
        sdl2::hint::set(hint, value);
    }
    let sdl = sdl2::init().map_err(PlatformError::from_sdl)?;
    let video = start_video(&sdl)?;
    display_loss::install_handler(&video);
    #[cfg(windows)]
    windows_hooks::install();

    let canvas = open_window(&video)?;
    let texture_creator = canvas.texture_creator();
    let mut platform = Platform {
        screen: Screen::new(canvas, &texture_creator),
        devices: Devices::new(&sdl, video).map_err(PlatformError::from_sdl)?,
        audio: Audio::new(sdl.clone()),
    };
    Ok(run(&mut platform))
}

fn start_video(sdl: &Sdl) -> Result<VideoSubsystem, PlatformError> {
    let video = foreign_text::start_subsystem(sdl, sys::SDL_INIT_VIDEO, Sdl::video)
        .map_err(|_| PlatformError::NoDisplay)?;

    // With no display SDL quietly picks a driver that shows nothing, and the game would run unseen.
    let driver = video.current_video_driver();
    let shows_nothing = matches!(driver, "offscreen" | "dummy" | "evdev");
    let was_requested = std::env::var_os("SDL_VIDEODRIVER").is_some_and(|name| !name.is_empty());
    if shows_nothing && !was_requested {
        return Err(PlatformError::NoDisplay);
    }
    Ok(video)
}
