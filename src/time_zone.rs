//! The machine's time zone.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

/// How far the local time was from UTC at that moment.
pub fn offset_at(time: Timestamp) -> Offset {
    TimeZone::system().to_offset(time)
}
