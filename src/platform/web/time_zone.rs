//! The browser's time zone.

use jiff::Timestamp;
use jiff::tz::Offset;
use js_sys::Date;

/// How far the local time was from UTC at that moment.
pub fn browser_offset_at(time: Timestamp) -> Offset {
    let date = Date::new(&(time.as_millisecond() as f64).into());
    let minutes_behind = date.get_timezone_offset();
    Offset::from_seconds((minutes_behind * -60.0) as i32).unwrap_or(Offset::UTC)
}
