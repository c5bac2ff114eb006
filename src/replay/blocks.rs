//! The layout of a replay's file: a signature, a version, and then blocks.
//!
//! A block is a header and a compressed payload, each with a checksum. Blocks are only ever
//! appended, and each can be read without the others, so damage costs only the blocks that it hits.

use super::error::ReplayError;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use std::io::{self, ErrorKind, Read, Write};
use strum::FromRepr;

const SIGNATURE: &[u8; 14] = b"TOGURO REPLAY\n";
/// The format's version. A file with a higher one is refused as newer.
const VERSION: u16 = 2;
const PREAMBLE_BYTES: usize = SIGNATURE.len() + 2;
pub const HEADER_BYTES: usize = 21;
/// The most that a payload may be, compressed or not.
pub const MAX_PAYLOAD_BYTES: usize = 4 << 20;
const COMPRESSION_LEVEL: u8 = 6;

/// What a block holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum BlockKind {
    /// The first block: a `ReplayIntro`, as JSON.
    Intro = 1,
    /// `ReplayNotes`, as JSON.
    Notes = 2,
    /// A chunk of frames.
    Frames = 3,
    /// Nothing. A file without it was cut off, or is still being written.
    End = 4,
}

/// What is known of a block before its payload is read.
#[derive(Clone, Copy, Debug)]
pub struct BlockHeader {
    pub kind: BlockKind,
    /// Of the first and the last frame in it. Zero in a block without frames.
    pub ticks: [u32; 2],
    /// Of the payload, compressed.
    pub length: u32,
    checksum: u32,
}

pub fn write_preamble(file: &mut impl Write) -> io::Result<()> {
    file.write_all(&[SIGNATURE.as_slice(), &VERSION.to_le_bytes()].concat())
}

/// Checks that a file is a replay, of a version that this game reads.
pub fn read_preamble(file: &mut impl Read) -> Result<(), ReplayError> {
    let mut preamble = [0; PREAMBLE_BYTES];
    match file.read_exact(&mut preamble) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
            return Err(ReplayError::NotAReplay);
        }
        result => result?,
    }

    let [signature @ .., low, high] = preamble;
    match u16::from_le_bytes([low, high]) {
        _ if signature != *SIGNATURE => Err(ReplayError::NotAReplay),
        0 => Err(ReplayError::Damaged),
        1..=VERSION => Ok(()),
        newer => Err(ReplayError::Newer(newer)),
    }
}

pub fn write_block(
    file: &mut impl Write,
    kind: BlockKind,
    ticks: [u32; 2],
    content: &[u8],
) -> io::Result<()> {
    let payload = compress_to_vec(content, COMPRESSION_LEVEL);

    let mut block = vec![kind as u8];
    for number in [ticks[0], ticks[1], payload.len() as u32, checksum(&payload)] {
        block.extend(number.to_le_bytes());
    }
    block.extend(checksum(&block).to_le_bytes());
    block.extend(payload);
    file.write_all(&block)
}

impl BlockHeader {
    /// `None` unless the bytes are a sound header.
    pub fn parse(bytes: &[u8; HEADER_BYTES]) -> Option<BlockHeader> {
        let kind = BlockKind::from_repr(bytes[0])?;
        let (words, _) = bytes[1..].as_chunks::<4>();
        let [
            first_tick,
            last_tick,
            length,
            payload_checksum,
            own_checksum,
        ] = std::array::from_fn(|index| u32::from_le_bytes(words[index]));

        let is_sound = length as usize <= MAX_PAYLOAD_BYTES
            && own_checksum == checksum(&bytes[..HEADER_BYTES - 4]);
        is_sound.then_some(BlockHeader {
            kind,
            ticks: [first_tick, last_tick],
            length,
            checksum: payload_checksum,
        })
    }

    /// Reads the payload that follows this header, still compressed. `None` if it is damaged.
    pub fn read_payload(&self, file: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
        let mut payload = vec![0; self.length as usize];
        file.read_exact(&mut payload)?;
        Ok((checksum(&payload) == self.checksum).then_some(payload))
    }
}

/// Reads the block that must be where `file` stands, and unpacks it to at most `max_bytes`.
pub fn read_block(
    file: &mut impl Read,
    max_bytes: usize,
) -> Result<(BlockHeader, Vec<u8>), ReplayError> {
    let mut bytes = [0; HEADER_BYTES];
    file.read_exact(&mut bytes).map_err(as_cut_off)?;
    let header = BlockHeader::parse(&bytes).ok_or(ReplayError::Damaged)?;

    let payload = header.read_payload(file).map_err(as_cut_off)?;
    let content = decompress(&payload.ok_or(ReplayError::Damaged)?, max_bytes)?;
    Ok((header, content))
}

fn as_cut_off(error: io::Error) -> ReplayError {
    match error.kind() {
        ErrorKind::UnexpectedEof => ReplayError::Empty,
        _ => error.into(),
    }
}

pub fn decompress(payload: &[u8], max_bytes: usize) -> Result<Vec<u8>, ReplayError> {
    decompress_to_vec_with_limit(payload, max_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
        _ => ReplayError::Damaged,
    })
}

/// The first four bytes of the BLAKE3 hash.
fn checksum(bytes: &[u8]) -> u32 {
    let hash = blake3::hash(bytes);
    u32::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
}
