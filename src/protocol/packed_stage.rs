//! A stage's file as it travels. A long list of walls shrinks to about a sixth.

use crate::assets::stage_limits::MAX_FILE_BYTES;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

/// The server packs between two ticks, so speed counts for more than the last few bytes.
const COMPRESSION_LEVEL: u8 = 2;

/// The text of a stage's file, as raw DEFLATE.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedStage(Vec<u8>);

impl PackedStage {
    pub fn new(source: &str) -> PackedStage {
        PackedStage(compress_to_vec(source.as_bytes(), COMPRESSION_LEVEL))
    }

    /// The text, or as much of it as shows that it is too large for a stage. Damage gives a text that
    /// is no stage, so that the stage's reader has the words for every fault.
    pub fn unpack(&self) -> String {
        let unpacked = decompress_to_vec_with_limit(&self.0, MAX_FILE_BYTES + 1);
        let bytes = unpacked.unwrap_or_else(|error| error.output);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_stage_comes_out_whole_and_a_larger_one_is_not_unpacked_to_its_end() {
        let largest = "x".repeat(MAX_FILE_BYTES);
        let huge = largest.repeat(50);

        assert_eq!(PackedStage::new(&largest).unpack(), largest);
        assert_eq!(PackedStage::new(&huge).unpack().len(), MAX_FILE_BYTES + 1);
    }
}
