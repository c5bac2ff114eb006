//! Names for NPCs, and for players who give none.

const FIRST: [&str; 16] = [
    "Ka", "Mo", "Su", "Ri", "To", "Ha", "Yu", "Ne", "Ko", "Mi", "Sa", "Fu", "Chi", "No", "Ze", "Wa",
];
const LAST: [&str; 16] = [
    "ko", "ru", "mi", "gi", "suke", "maru", "ne", "bo", "zu", "ra", "ppa", "ki", "hei", "nta",
    "yo", "dori",
];

/// A different name for each number.
pub fn generated_name(number: u8) -> String {
    let (first, last) = (usize::from(number % 16), usize::from(number / 16));
    [FIRST[first], LAST[(last + 5 * first) % 16]].concat()
}
