//! Collects the system's events, and keeps frames coming while the system will not return.
//!
//! While a window is dragged or resized, Windows and macOS run a loop of their own inside the call
//! that collects events. From that loop, SDL reports many times a second that the window is exposed.
//! Each report is taken as the moment for a frame, so the player keeps their picture, their
//! steering and their connection.

use super::Platform;
use sdl2::sys;
use std::cell::RefCell;
use std::ffi::{c_int, c_void};
use std::time::Duration;
use web_time::Instant;

/// The video drivers whose systems run such a loop.
const BLOCKING_DRIVERS: [&str; 2] = ["windows", "cocoa"];
/// The least time from the start of one frame to the next, inside that loop.
const MIN_FRAME_PERIOD: Duration = Duration::from_millis(12);

/// What SDL's callback needs to run a frame.
struct BlockedFrames<'a> {
    run_frame: &'a mut dyn FnMut(),
    last_start: Instant,
}

impl Platform<'_> {
    /// Moves what has happened into the queue that [`Devices::poll`](super::Devices::poll) reads.
    /// For as long as that takes, which is usually no time, it calls `run_frame`.
    pub fn pump_events(&mut self, mut run_frame: impl FnMut(&mut Platform)) {
        // SAFETY: SDL is running, and this is the window's thread.
        let pump = || unsafe { sys::SDL_PumpEvents() };
        if !BLOCKING_DRIVERS.contains(&self.devices.video.current_video_driver()) {
            return pump();
        }

        with_frames_when_exposed(pump, &mut || {
            // SAFETY: the same. The pump reads the gamepads only once the system has returned.
            unsafe { sys::SDL_GameControllerUpdate() };
            run_frame(self);
        });
    }

    /// Whether the queue has a key or a button that has gone down or up. A key's repeat is neither.
    pub fn has_press_waiting(&self) -> bool {
        use sys::SDL_EventType::*;
        const MAX_PEEKED_KEYS: usize = 8;

        // SAFETY: SDL is running. Zero is valid in each field of an event, SDL writes no more than
        // it is told, and those that it writes here are of keys.
        unsafe {
            let has_any = |first: sys::SDL_EventType, last: sys::SDL_EventType| {
                sys::SDL_HasEvents(first as u32, last as u32) == sys::SDL_bool::SDL_TRUE
            };
            let mut keys: [sys::SDL_Event; MAX_PEEKED_KEYS] = std::mem::zeroed();
            let count = sys::SDL_PeepEvents(
                keys.as_mut_ptr(),
                MAX_PEEKED_KEYS as c_int,
                sys::SDL_eventaction::SDL_PEEKEVENT,
                SDL_KEYDOWN as u32,
                SDL_KEYUP as u32,
            );
            let mut keys = keys.iter().take(count.max(0) as usize);
            keys.any(|event| event.key.repeat == 0)
                || has_any(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP)
                || has_any(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP)
        }
    }
}

fn with_frames_when_exposed(pump: impl FnOnce(), run_frame: &mut dyn FnMut()) {
    let frames = RefCell::new(BlockedFrames {
        run_frame,
        last_start: Instant::now(),
    });
    let frames = (&raw const frames).cast_mut().cast();

    // SAFETY: the watch is removed again while its data is still alive.
    unsafe {
        sys::SDL_AddEventWatch(Some(on_event), frames);
        pump();
        sys::SDL_DelEventWatch(Some(on_event), frames);
    }
}

/// SDL calls this for each event as it is made, on whichever thread makes it.
unsafe extern "C" fn on_event(frames: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
    // SAFETY: the event is valid, and its type says which member of the union is in use. Events of
    // the window come on the window's thread, where `frames` is.
    let frames = unsafe {
        let is_exposed = (*event).type_ == sys::SDL_EventType::SDL_WINDOWEVENT as u32
            && (*event).window.event == sys::SDL_WindowEventID::SDL_WINDOWEVENT_EXPOSED as u8;
        if !is_exposed {
            return 0;
        }
        &*frames.cast::<RefCell<BlockedFrames>>()
    };

    // It is borrowed if a frame has itself exposed the window.
    if let Ok(mut frames) = frames.try_borrow_mut()
        && frames.last_start.elapsed() >= MIN_FRAME_PERIOD
    {
        frames.last_start = Instant::now();
        (frames.run_frame)();
    }
    0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::virtual_devices::expose_window;
    use crate::test_support::in_a_process_of_its_own;
    use std::cell::Cell;
    use std::thread;

    const FRAMES: u32 = 3;

    #[test]
    fn frames_run_one_at_a_time_while_the_pump_is_blocked_and_not_afterwards() {
        in_a_process_of_its_own(&[("SDL_VIDEODRIVER", "dummy")], || {
            let sdl = sdl2::init().unwrap();
            let _event_pump = sdl.event_pump().unwrap();
            let expose_when_a_frame_is_due = || {
                thread::sleep(MIN_FRAME_PERIOD);
                expose_window();
            };

            let frames_run = Cell::new(0);
            let drag = || {
                for _ in 0..FRAMES {
                    expose_when_a_frame_is_due();
                }
            };
            with_frames_when_exposed(drag, &mut || {
                frames_run.set(frames_run.get() + 1);
                expose_when_a_frame_is_due();
            });
            expose_when_a_frame_is_due();

            assert_eq!(frames_run.get(), FRAMES);
        });
    }
}
