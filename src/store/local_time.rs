//! A saved moment, as it is shown.

use crate::time_zone;
use jiff::Timestamp;
use jiff::tz::Offset;

/// The date and the time of day, to the minute, in this machine's time zone.
pub fn local_minute(time: Timestamp) -> String {
    minute_at(time_zone::offset_at(time), time)
}

fn minute_at(offset: Offset, time: Timestamp) -> String {
    let local = offset.to_datetime(time);
    format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_shown_in_its_zone_to_the_minute() {
        let time = "2026-03-04T17:06:07Z".parse().unwrap();
        let tokyo = jiff::tz::offset(9);
        assert_eq!(minute_at(tokyo, time), "2026-03-05 02:06");
    }
}
