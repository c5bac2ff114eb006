//! The messages of Windows that SDL does not pass on: keys during a drag of the window, and the end
//! of the session.

use super::display_loss::drop_guarded_values;
use std::ptr;
use windows_sys::Win32::Foundation::{LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ScreenToClient;
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_ESCAPE, VK_LBUTTON};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CWPSTRUCT, CallNextHookEx, DispatchMessageW, GUI_INMOVESIZE, GUITHREADINFO, GetGUIThreadInfo,
    HTCAPTION, MSG, PM_REMOVE, PostMessageW, SetWindowsHookExW, WH_CALLWNDPROC, WH_GETMESSAGE,
    WM_ENDSESSION, WM_KEYDOWN, WM_KEYUP, WM_MOUSEMOVE, WM_NCLBUTTONDOWN, WM_NULL,
};

/// Call on the window's thread. The hooks see that thread's messages only, and end with it.
pub fn install() {
    // SAFETY: each hook has the signature that is asked for, and lives as long as the process.
    unsafe {
        let thread = GetCurrentThreadId();
        SetWindowsHookExW(WH_GETMESSAGE, Some(on_queued), ptr::null_mut(), thread);
        SetWindowsHookExW(WH_CALLWNDPROC, Some(on_sent), ptr::null_mut(), thread);
    }
}

/// Sees each message that any loop takes from the queue, and may change it.
unsafe extern "system" fn on_queued(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 && removal as u32 & PM_REMOVE != 0 {
        // SAFETY: for such a code, Windows passes the address of a message.
        let message = unsafe { &mut *(message as *mut MSG) };
        if matches!(message.message, WM_KEYDOWN | WM_KEYUP) {
            rescue_key_from_drag(message);
        } else if message.message == WM_NCLBUTTONDOWN && message.wParam == HTCAPTION as WPARAM {
            start_drag_at_once(message);
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(ptr::null_mut(), code, removal, message) }
}

/// The loop that moves a window drops keys, so one that was held would stay held, and it takes the
/// arrows for itself. It keeps only Escape here, which cancels the drag.
fn rescue_key_from_drag(message: &mut MSG) {
    if message.wParam != WPARAM::from(VK_ESCAPE) && is_mouse_dragging_window() {
        // SAFETY: the message is one that Windows has queued for this thread.
        unsafe { DispatchMessageW(message) };
        message.message = WM_NULL;
    }
}

/// False for a move that was begun from the window's menu, which needs the arrows.
fn is_mouse_dragging_window() -> bool {
    let mut thread = GUITHREADINFO {
        cbSize: size_of::<GUITHREADINFO>() as u32,
        ..GUITHREADINFO::default()
    };
    // SAFETY: the structure says how large it is.
    let is_button_down = unsafe {
        GetGUIThreadInfo(GetCurrentThreadId(), &mut thread);
        GetKeyState(VK_LBUTTON.into()) < 0
    };
    is_button_down && thread.flags & GUI_INMOVESIZE != 0
}

/// After a press on the title bar, Windows waits up to half a second for the mouse to move, and
/// SDL's timer does not run yet. A move to where the mouse already is ends that wait.
fn start_drag_at_once(press: &MSG) {
    let mut point = press.pt;
    // SAFETY: the window is the one that the press came to.
    unsafe {
        ScreenToClient(press.hwnd, &mut point);
        let position = (point.y as LPARAM) << 16 | (point.x as LPARAM & 0xffff);
        PostMessageW(press.hwnd, WM_MOUSEMOVE, 0, position);
    }
}

/// Sees each message that is sent straight to a window. After the one that says that the user is
/// logging off, the process may be ended at any moment.
unsafe extern "system" fn on_sent(code: i32, sender: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0 {
        // SAFETY: for such a code, Windows passes the address of a sent message.
        let message = unsafe { &*(message as *const CWPSTRUCT) };
        if message.message == WM_ENDSESSION && message.wParam != 0 {
            drop_guarded_values();
            log::logger().flush();
            std::process::exit(0);
        }
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { CallNextHookEx(ptr::null_mut(), code, sender, message) }
}
