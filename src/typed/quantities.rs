//! Numbers and times, as people write them.

use super::misfit::{Misfit, read_text};
use super::words::fold;
use jiff::SignedDuration;
use serde::{Deserialize, Deserializer, Serialize};
use toml::Value;

/// A whole number in digits of any width. Commas count only where they set off thousands, since
/// in many countries `1,5` is a fraction.
pub fn whole_number(text: &str) -> Option<i32> {
    let folded = fold(text);
    let has_only_thousands = folded.split(',').skip(1).all(|group| group.len() == 3);
    if !has_only_thousands {
        return None;
    }
    folded.replace(',', "").parse().ok()
}

/// A [`whole_number`], a fraction, or any other of TOML's numbers.
pub fn number(text: &str) -> Option<f64> {
    let folded = fold(text).replace('−', "-");
    let number = match folded.parse() {
        Ok(Value::Integer(number)) => Some(number as f64),
        Ok(Value::Float(number)) => Some(number),
        _ => whole_number(&folded).map(f64::from),
    };
    let number = number.or_else(|| folded.parse().ok())?;
    number.is_finite().then_some(number)
}

/// A [`number`] without a fraction, such as `12` or `12.0`.
pub fn exact_number(text: &str) -> Option<i32> {
    let number = number(text)?;
    (number.fract() == 0.0).then_some(number as i32)
}

/// A time to the nearest second: `150`, `2:30`, `0:02:30`, `2m 30s` or `2分30秒`.
pub fn seconds(text: &str) -> Option<i32> {
    let folded = fold(text);
    let seconds = if folded.contains(':') {
        clock_seconds(&folded)
    } else {
        number(&folded).or_else(|| spelled_seconds(&folded))
    };
    Some(seconds?.round() as i32)
}

/// Minutes and seconds, or hours, minutes and seconds, between colons.
fn clock_seconds(text: &str) -> Option<f64> {
    let (first, rest) = text.split_once(':')?;
    if rest.matches(':').count() > 1 {
        return None;
    }

    let mut total = f64::from(first.parse::<u32>().ok()?);
    for part in rest.split(':') {
        let part = number(part).filter(|part| (0.0..60.0).contains(part))?;
        total = total * 60.0 + part;
    }
    Some(total)
}

fn spelled_seconds(text: &str) -> Option<f64> {
    let text = text
        .replace("時間", "h")
        .replace('分', "m")
        .replace('秒', "s");
    let duration: SignedDuration = text.parse().ok()?;
    Some(duration.as_secs_f64())
}

/// A count that deserialises only if it is an [`exact_number`] in `MIN..=MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Within<const MIN: i32, const MAX: i32>(pub i32);

/// A measure in `MIN..=MAX`, which deserialises to the whole number nearest to its [`number`].
#[derive(Clone, Copy)]
pub struct Rounded<const MIN: i32, const MAX: i32>(pub i32);

/// A time that deserialises if its [`seconds`] are in `MIN..=MAX`.
#[derive(Clone, Copy, Default)]
pub struct Seconds<const MIN: i32, const MAX: i32>(pub i32);

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let misfit = Misfit::WholeNumber { min: MIN, max: MAX };
        read_text(deserializer, misfit, |text| {
            let count = exact_number(text)?;
            (MIN..=MAX).contains(&count).then_some(Within(count))
        })
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Rounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let misfit = Misfit::Number { min: MIN, max: MAX };
        read_text(deserializer, misfit, |text| {
            let measure = number(text)?.round() as i32;
            (MIN..=MAX).contains(&measure).then_some(Rounded(measure))
        })
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Seconds<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let misfit = Misfit::Seconds { min: MIN, max: MAX };
        read_text(deserializer, misfit, |text| {
            let time = seconds(text)?;
            (MIN..=MAX).contains(&time).then_some(Seconds(time))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_the_same_however_it_is_written() {
        for text in [
            "150",
            "149.6",
            "2:30",
            "02:30",
            "0:02:30",
            "２：３０",
            "150s",
            "150 sec",
            "2m30s",
            "2.5 min",
            "2 minutes 30 seconds",
            "2分30秒",
        ] {
            assert_eq!(seconds(text), Some(150), "{text}");
        }
    }

    #[test]
    fn what_is_no_time_is_not_guessed_at() {
        for text in [
            "", "2:", ":30", "1:75", "-1:30", "1:0:0:0", "1,5", "nan", "soon",
        ] {
            assert_eq!(seconds(text), None, "{text}");
        }
    }
}
