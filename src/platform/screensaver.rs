//! Holds the desktop's screensaver off, and allows it again.

use sdl2::sys;
use sdl2::video::Window;
use std::ffi::{c_int, c_void};

/// The signature of `XScreenSaverSuspend`.
type ScreenSaverSuspend = unsafe extern "C" fn(display: *mut c_void, suspend: c_int);

/// `SDL_SysWMinfo` as the X11 driver fills it in. The crate leaves that type opaque.
#[repr(C)]
struct X11WindowInfo {
    version: sys::SDL_version,
    driver: c_int,
    display: *mut c_void,
    /// Room for the rest of SDL's union of 64 bytes.
    rest: [u8; 64],
}

/// Does nothing if it is that way already.
pub fn set_allowed(window: &Window, is_allowed: bool) {
    let video = window.subsystem();
    if is_allowed == video.is_screen_saver_enabled() {
        return;
    }
    if is_allowed {
        video.enable_screen_saver();
        resume_on_x11(window);
    } else {
        video.disable_screen_saver();
    }
}

/// Where D-Bus has no screensaver, SDL suspends the X server's own and never resumes it.
fn resume_on_x11(window: &Window) {
    if window.subsystem().current_video_driver() != "x11" {
        return;
    }
    // SAFETY: zero is valid in each field of the info, which is laid out as SDL's and no smaller.
    // The address is null or that of `XScreenSaverSuspend`, which has this signature.
    unsafe {
        let mut info: X11WindowInfo = std::mem::zeroed();
        sys::SDL_GetVersion(&mut info.version);
        if sys::SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast()) != sys::SDL_bool::SDL_TRUE
        {
            return;
        }
        let library = sys::SDL_LoadObject(c"libXss.so.1".as_ptr());
        let address = sys::SDL_LoadFunction(library, c"XScreenSaverSuspend".as_ptr());
        let suspend: Option<ScreenSaverSuspend> = std::mem::transmute(address);
        if let Some(suspend) = suspend {
            suspend(info.display, false.into());
        }
    }
}
