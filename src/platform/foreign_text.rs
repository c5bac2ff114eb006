//! Text that reaches SDL from outside: the clipboard, input methods, drops, key names, errors.
//!
//! Any of it may be other than UTF-8, at which the `sdl2` crate panics. So it is read here, from
//! SDL itself.

use sdl2::event::{Event, EventType};
use sdl2::keyboard::Keycode;
use sdl2::{EventPump, Sdl, VideoSubsystem, sys};
use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

/// More than any text field holds.
const MAX_TEXT_BYTES: usize = 16 * 1024;
/// The event of a composition that is too long for the usual one. The crate does not know it.
const LONG_TEXT_EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32;

/// The start of the clipboard's text. It is empty if the clipboard holds something else.
pub fn clipboard_text(_video: &VideoSubsystem) -> String {
    // SAFETY: video is running, and the answer is null or a C string that is ours to free.
    unsafe { take_c_string(sys::SDL_GetClipboardText()) }
}

/// Empty if the key has no name.
pub fn key_name(keycode: Keycode) -> String {
    // SAFETY: the answer is a C string, which lasts until the next call.
    unsafe { decode_c_string(sys::SDL_GetKeyName(keycode.into_i32())) }
}

/// Takes the oldest event from SDL's queue, and does not ask the system for more.
pub fn poll_event(_event_pump: &mut EventPump) -> Option<Event> {
    let mut raw = MaybeUninit::<sys::SDL_Event>::zeroed();
    // SAFETY: the pump shows that events are running. Zero is valid in each field of an event, and
    // its type says which member of the union is in use.
    let raw = unsafe {
        let take = sys::SDL_eventaction::SDL_GETEVENT;
        let (first, last) = (EventType::First as u32, EventType::Last as u32);
        if sys::SDL_PeepEvents(raw.as_mut_ptr(), 1, take, first, last) < 1 {
            return None;
        }
        let mut raw = raw.assume_init();
        if raw.type_ == EventType::TextInput as u32 {
            drop_invalid_bytes(&mut raw.text.text);
        } else if raw.type_ == EventType::TextEditing as u32 {
            drop_invalid_bytes(&mut raw.edit.text);
        } else if raw.type_ == LONG_TEXT_EDITING {
            return Some(take_long_composition(raw.editExt));
        } else if raw.type_ == EventType::DropFile as u32 || raw.type_ == EventType::DropText as u32
        {
            return Some(take_drop(raw.drop));
        }
        raw
    };
    Some(Event::from_ll(raw))
}

/// # Safety
///
/// The event is fresh from SDL's queue, so that its text is a C string that is ours to free.
unsafe fn take_long_composition(event: sys::SDL_TextEditingExtEvent) -> Event {
    // SAFETY: the caller has promised it.
    let text = unsafe { take_c_string(event.text) };
    Event::TextEditing {
        timestamp: event.timestamp,
        window_id: event.windowID,
        text,
        start: event.start,
        length: event.length,
    }
}

/// # Safety
///
/// The event is fresh from SDL's queue, so that its text is a C string that is ours to free.
unsafe fn take_drop(event: sys::SDL_DropEvent) -> Event {
    // SAFETY: the caller has promised it.
    let filename = unsafe { take_c_string(event.file) };
    let timestamp = event.timestamp;
    let window_id = event.windowID;
    if event.type_ == EventType::DropFile as u32 {
        Event::DropFile {
            timestamp,
            window_id,
            filename,
        }
    } else {
        Event::DropText {
            timestamp,
            window_id,
            filename,
        }
    }
}

/// Starts the subsystem that `flag` names, and returns the crate's handle to it from `get_handle`.
///
/// The error of a subsystem that does not start can quote an environment variable.
pub fn start_subsystem<T>(
    sdl: &Sdl,
    flag: u32,
    get_handle: fn(&Sdl) -> Result<T, String>,
) -> Result<T, String> {
    // SAFETY: SDL is running, and its error is a C string. It counts the starts of a subsystem, so
    // the stop undoes only the start that is made here.
    unsafe {
        if sys::SDL_InitSubSystem(flag) != 0 {
            return Err(decode_c_string(sys::SDL_GetError()));
        }
        let handle = get_handle(sdl);
        sys::SDL_QuitSubSystem(flag);
        handle
    }
}

/// Leaves only UTF-8 in the C string that fills the start of `buffer`.
fn drop_invalid_bytes(buffer: &mut [c_char]) {
    let bytes = buffer.iter().map(|&byte| byte as u8);
    let bytes: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
    buffer.fill(0);
    for (slot, byte) in buffer.iter_mut().zip(decode(&bytes).bytes()) {
        *slot = byte as c_char;
    }
}

/// # Safety
///
/// `pointer` is null or points to a C string of SDL's that is ours to free.
unsafe fn take_c_string(pointer: *mut c_char) -> String {
    // SAFETY: the caller has promised it.
    unsafe {
        let text = decode_c_string(pointer);
        sys::SDL_free(pointer.cast());
        text
    }
}

/// # Safety
///
/// `pointer` is null or points to a C string.
unsafe fn decode_c_string(pointer: *const c_char) -> String {
    if pointer.is_null() {
        return String::new();
    }
    // SAFETY: the caller has promised it.
    decode(unsafe { CStr::from_ptr(pointer) }.to_bytes())
}

/// The text in the first [`MAX_TEXT_BYTES`], without the bytes that are not UTF-8.
fn decode(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(MAX_TEXT_BYTES)];
    start.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::in_a_process_of_its_own;

    const DUMMY_VIDEO: [(&str, &str); 1] = [("SDL_VIDEODRIVER", "dummy")];

    #[test]
    fn a_huge_text_is_cut_between_two_characters() {
        let text = decode("蛇".repeat(MAX_TEXT_BYTES).as_bytes());
        assert_eq!(text, "蛇".repeat(MAX_TEXT_BYTES / "蛇".len()));
    }

    #[test]
    fn a_key_that_types_no_valid_character_has_no_name() {
        const SURROGATE: i32 = 0xd800;
        assert_eq!(key_name(Keycode::from_i32(SURROGATE).unwrap()), "");
    }

    #[test]
    fn a_long_composition_arrives_whole() {
        const COMPOSED: &CStr = c"きょうはみんなでとぐろをあそびましょう";

        in_a_process_of_its_own(&DUMMY_VIDEO, || {
            let sdl = sdl2::init().unwrap();
            let mut event_pump = sdl.event_pump().unwrap();
            // SAFETY: zero is valid in each field, SDL copies the event, and its text is SDL's own.
            unsafe {
                let mut raw: sys::SDL_Event = std::mem::zeroed();
                raw.type_ = LONG_TEXT_EDITING;
                raw.editExt.text = sys::SDL_strdup(COMPOSED.as_ptr());
                sys::SDL_PushEvent(&mut raw);
            }

            let event = poll_event(&mut event_pump);
            let Some(Event::TextEditing { text, .. }) = event else {
                panic!("{event:?}");
            };
            assert_eq!(text.as_bytes(), COMPOSED.to_bytes());
        });
    }

    #[test]
    fn typed_and_composed_text_lose_only_the_bytes_that_are_not_utf8() {
        in_a_process_of_its_own(&DUMMY_VIDEO, || {
            let sdl = sdl2::init().unwrap();
            let mut event_pump = sdl.event_pump().unwrap();
            for kind in [EventType::TextInput, EventType::TextEditing] {
                // SAFETY: zero is valid in each field, both kinds have their text in the same
                // place, and SDL copies the event.
                unsafe {
                    let mut raw: sys::SDL_Event = std::mem::zeroed();
                    raw.type_ = kind as u32;
                    raw.text.text[..3].copy_from_slice(&b"a\xe9b".map(|byte| byte as c_char));
                    sys::SDL_PushEvent(&mut raw);
                }
            }

            let mut texts = Vec::new();
            while let Some(event) = poll_event(&mut event_pump) {
                if let Event::TextInput { text, .. } | Event::TextEditing { text, .. } = event {
                    texts.push(text);
                }
            }
            assert_eq!(texts, ["ab", "ab"]);
        });
    }
}
