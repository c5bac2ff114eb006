//! An orderly end when the display goes: the X server dies, or the user logs off from Windows.
//!
//! The news comes to a handler inside whichever SDL call noticed, and the process does not go on
//! from there. So the stack is never unwound, and only what is kept in a [`DisplayGuard`] is dropped.

use sdl2::{VideoSubsystem, sys};
use std::cell::{RefCell, RefMut};
use std::ffi::{c_int, c_void};
use std::rc::{Rc, Weak};

/// The signature of Xlib's handler for a lost connection.
type IoErrorHandler = extern "C" fn(display: *mut c_void) -> c_int;
/// The signature of `XSetIOErrorHandler`.
type SetIoErrorHandler = unsafe extern "C" fn(IoErrorHandler) -> Option<IoErrorHandler>;

thread_local! {
    /// The value of each guard on the window's thread.
    static GUARDED_VALUES: RefCell<Vec<Weak<dyn DropEarly>>> = RefCell::default();
}

/// Owns a value that is dropped even if the process ends because the display is lost.
pub struct DisplayGuard<T>(Rc<RefCell<Option<T>>>);

impl<T: 'static> DisplayGuard<T> {
    pub fn new(value: T) -> DisplayGuard<T> {
        let slot = Rc::new(RefCell::new(Some(value)));
        let weak = Rc::downgrade(&slot);
        GUARDED_VALUES.with_borrow_mut(|values| values.push(weak));
        DisplayGuard(slot)
    }

    /// Lends the value. End the loan before any call to the platform: a value cannot be dropped
    /// while it is lent.
    pub fn lend(&self) -> RefMut<'_, T> {
        RefMut::map(self.0.borrow_mut(), |slot| {
            slot.as_mut().expect("the process ends with the display")
        })
    }
}

/// A guard's value, of any type.
trait DropEarly {
    fn drop_early(&self);
}

impl<T> DropEarly for RefCell<Option<T>> {
    fn drop_early(&self) {
        if let Ok(mut slot) = self.try_borrow_mut() {
            *slot = None;
        }
    }
}

/// Replaces Xlib's own handler, which ends the process at once. Other drivers need none.
pub fn install_handler(video: &VideoSubsystem) {
    if video.current_video_driver() != "x11" {
        return;
    }
    // SAFETY: the names are C strings, and the library is never unloaded. The address is null or
    // that of `XSetIOErrorHandler`, which has this signature.
    unsafe {
        let xlib = sys::SDL_LoadObject(c"libX11.so.6".as_ptr());
        let address = sys::SDL_LoadFunction(xlib, c"XSetIOErrorHandler".as_ptr());
        let set_handler: Option<SetIoErrorHandler> = std::mem::transmute(address);
        if let Some(set_handler) = set_handler {
            set_handler(shut_down);
        }
    }
}

/// The process must end after this, since no guard can lend its value again.
pub fn drop_guarded_values() {
    for value in GUARDED_VALUES.take().iter().filter_map(Weak::upgrade) {
        value.drop_early();
    }
}

extern "C" fn shut_down(_display: *mut c_void) -> c_int {
    drop_guarded_values();
    log::error!("the connection to the display was lost");
    log::logger().flush();
    std::process::exit(1)
}
