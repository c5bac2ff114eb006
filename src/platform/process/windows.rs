//! The process on Windows.
//!
//! The executable is a console program, since only for those does a shell wait. A double click
//! therefore gets a console, which the game leaves as its window opens. From Windows 11 24H2 on,
//! the manifest keeps that console from being made at all.

use super::stop_flags::StopFlags;
use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::sync::LazyLock;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{ptr, thread};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::Console::{
    AllocConsole, CTRL_BREAK_EVENT, CTRL_C_EVENT, FreeConsole, GetConsoleProcessList,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, PROCESS_POWER_THROTTLING_CURRENT_VERSION,
    PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION, PROCESS_POWER_THROTTLING_STATE,
    ProcessPowerThrottling, SetProcessInformation,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::core::{BOOL, w};

const TIMER_PERIOD_MS: u32 = 1;
/// Longer than Windows gives a process whose console is being closed.
const MAX_STOPPING_TIME: Duration = Duration::from_secs(30);

static STOP_FLAGS: LazyLock<StopFlags> = LazyLock::new(StopFlags::default);

/// Returns the flags that a request to stop sets.
pub fn catch_stop_requests() -> io::Result<StopFlags> {
    // SAFETY: the handler has the signature that is asked for, and lives as long as the process.
    if unsafe { SetConsoleCtrlHandler(Some(on_console_event), true.into()) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(StopFlags::clone(&STOP_FLAGS))
}

/// Windows calls this on a thread of its own.
extern "system" fn on_console_event(event: u32) -> BOOL {
    request_stop(event, &STOP_FLAGS, thread::sleep);
    true.into()
}

/// After a close, a log-off or a shutdown, the process is ended as soon as the handler returns.
/// So the handler waits, until the main thread has finished and ends the process itself.
fn request_stop(event: u32, flags: &StopFlags, wait: impl FnOnce(Duration)) {
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        flags.is_interrupted.store(true, Ordering::Relaxed);
    } else {
        flags.is_terminated.store(true, Ordering::Relaxed);
        wait(MAX_STOPPING_TIME);
    }
}

/// Has timeouts rounded up to 1 ms and not to 15.6, which would make a server tick in bursts.
pub fn refine_timers() {
    // Windows 11 takes that back while a process's windows are hidden, unless it is told not to.
    let never_ignore_period = PROCESS_POWER_THROTTLING_STATE {
        Version: PROCESS_POWER_THROTTLING_CURRENT_VERSION,
        ControlMask: PROCESS_POWER_THROTTLING_IGNORE_TIMER_RESOLUTION,
        StateMask: 0,
    };
    // SAFETY: the state is of the type and the size that this class takes. An older Windows
    // refuses it, and has no need of it.
    unsafe {
        timeBeginPeriod(TIMER_PERIOD_MS);
        SetProcessInformation(
            GetCurrentProcess(),
            ProcessPowerThrottling,
            (&raw const never_ignore_period).cast(),
            size_of_val(&never_ignore_period) as u32,
        );
    }
}

/// Whose console the process is in.
#[derive(Clone, Copy, PartialEq)]
enum ConsoleOwner {
    /// It has none.
    Nobody,
    /// It was opened for this process, and closes with it.
    ThisProcess,
    Shell,
}

/// Where standard error leads.
#[derive(Clone, Copy, PartialEq)]
enum ErrorSink {
    Nowhere,
    Console,
    FileOrPipe,
}

impl ConsoleOwner {
    fn find() -> ConsoleOwner {
        let mut process_id = 0;
        // SAFETY: there is room for one id. If there are more, only their number is returned.
        match unsafe { GetConsoleProcessList(&mut process_id, 1) } {
            0 => ConsoleOwner::Nobody,
            1 => ConsoleOwner::ThisProcess,
            _ => ConsoleOwner::Shell,
        }
    }
}

impl ErrorSink {
    fn find() -> ErrorSink {
        if io::stderr().is_terminal() {
            ErrorSink::Console
        } else if io::stderr().as_raw_handle().is_null() {
            ErrorSink::Nowhere
        } else {
            ErrorSink::FileOrPipe
        }
    }

    /// Whether what was written here can still be read once the process has ended.
    fn outlives_process(self, owner: ConsoleOwner) -> bool {
        match self {
            ErrorSink::Nowhere => false,
            ErrorSink::Console => owner == ConsoleOwner::Shell,
            ErrorSink::FileOrPipe => true,
        }
    }
}

/// Closes the console that a double click has opened. A shell's console is kept.
pub fn leave_own_console() {
    let is_from_double_click =
        ConsoleOwner::find() == ConsoleOwner::ThisProcess && ErrorSink::find() == ErrorSink::Console;
    if !is_from_double_click {
        return;
    }

    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: the standard library asks for a stream's handle at each use, and accepts null. A
    // handle that was left in place would be closed, and its number might go to a file.
    unsafe {
        for (stream, is_console) in streams {
            if is_console {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
        FreeConsole();
    }
}

/// Gives a console to a command that a shortcut has started without one, and that would run unseen.
pub fn open_console_if_none() {
    if ErrorSink::find() == ErrorSink::Nowhere && io::stdout().as_raw_handle().is_null() {
        // SAFETY: it takes nothing, and fails harmlessly if there is a console.
        unsafe { AllocConsole() };
    }
}

/// Shows a message in a box, unless standard error can be read. Waits for the box to be closed.
pub fn show_if_unread(message: &str) {
    if ErrorSink::find().outlives_process(ConsoleOwner::find()) {
        return;
    }
    leave_own_console();

    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both texts end in zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Toguro"), style) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use windows_sys::Win32::System::Console::{
        CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT,
    };

    #[test]
    fn a_closed_console_asks_to_stop_and_then_holds_windows_back() {
        for event in [CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT] {
            let flags = StopFlags::default();
            let mut was_requested_before_wait = false;
            request_stop(event, &flags, |_| {
                was_requested_before_wait = flags.is_terminated.load(Ordering::Relaxed);
            });
            assert!(was_requested_before_wait);
            assert!(!flags.is_interrupted.load(Ordering::Relaxed));
        }
    }

    #[test]
    fn ctrl_c_and_ctrl_break_only_interrupt() {
        for event in [CTRL_C_EVENT, CTRL_BREAK_EVENT] {
            let flags = StopFlags::default();
            request_stop(event, &flags, |_| panic!("it has waited"));
            assert!(flags.is_interrupted.load(Ordering::Relaxed));
        }
    }

    #[test]
    fn a_script_or_a_shell_gets_no_message_box_and_a_double_click_does() {
        use ConsoleOwner::{Nobody, Shell, ThisProcess};

        assert!(ErrorSink::Console.outlives_process(Shell));
        assert!(ErrorSink::FileOrPipe.outlives_process(Nobody));
        assert!(ErrorSink::FileOrPipe.outlives_process(ThisProcess));
        assert!(!ErrorSink::Console.outlives_process(ThisProcess));
        assert!(!ErrorSink::Nowhere.outlives_process(Nobody));
    }
}
