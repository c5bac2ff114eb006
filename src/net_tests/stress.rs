//! Damages input, for the tests of whatever reads datagrams, files or typed text.

use crate::arena::GameRng;
use rand::RngExt;

/// `u32::MAX` as postcard writes it: a huge number or length in a datagram.
const LARGE_VARINT: &[u8] = &[0xff, 0xff, 0xff, 0xff, 0x0f];
/// A huge number in text.
const LARGE_DECIMAL: &[u8] = b"9999";

/// A copy of `bytes` with a few of them changed, added or dropped.
pub fn mangle(bytes: &[u8], rng: &mut GameRng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = (start + rng.random_range(0..3)).min(bytes.len());
        let replacement = match rng.random_range(0..12) {
            0 => {
                bytes.truncate(start);
                continue;
            }
            1..4 => LARGE_VARINT,
            4..6 => LARGE_DECIMAL,
            _ => &[rng.random()],
        };
        bytes.splice(start..end, replacement.iter().copied());
    }
    bytes
}
