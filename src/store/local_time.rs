//! A saved moment, as it is shown.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The date and the time of day, to the minute, in this machine's time zone.
pub fn local_minute(time: Timestamp) -> String {
    minute_in(&TimeZone::system(), time)
}

fn minute_in(zone: &TimeZone, time: Timestamp) -> String {
    let local_time = zone.to_datetime(time);
    local_time.strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_shown_in_its_zone_to_the_minute() {
        let time = "2026-03-04T17:06:07Z".parse().unwrap();
        let tokyo = TimeZone::fixed(jiff::tz::offset(9));
        assert_eq!(minute_in(&tokyo, time), "2026-03-05 02:06");
    }
}
