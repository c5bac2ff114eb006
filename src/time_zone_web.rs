//! A web page's time zone. It asks the browser, which spares it the rules of every zone in the world.

use jiff::Timestamp;
use jiff::tz::Offset;
use std::sync::OnceLock;

static OFFSET_AT: OnceLock<fn(Timestamp) -> Offset> = OnceLock::new();

/// Installs the platform's answer to [`offset_at`].
pub fn ask_time_zone_with(offset_at: fn(Timestamp) -> Offset) {
    OFFSET_AT.get_or_init(|| offset_at);
}

/// How far the local time was from UTC at that moment.
pub fn offset_at(time: Timestamp) -> Offset {
    OFFSET_AT.get().map_or(Offset::UTC, |ask| ask(time))
}
