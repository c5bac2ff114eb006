//! Opens a replay's file. It may come from anyone, so everything in it has a limit.

use super::blocks::{self, BlockKind, MAX_PAYLOAD_BYTES};
use super::codec::ChunkCoder;
use super::error::ReplayError;
use super::notes::{ReplayIntro, ReplayNotes};
use super::salvage::{SoundBlock, SoundBlocks};
use super::summary::ReplaySummary;
use crate::arena::{Field, TICKS_PER_SECOND};
use crate::assets::Stage;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

const MAX_FILE_BYTES: u64 = 1 << 30;
const MAX_BLOCKS: usize = 50_000;
/// Four hours, which is twice as long as the game records in one file.
const MAX_TICKS: u32 = 4 * 60 * 60 * TICKS_PER_SECOND as u32;
/// The most JSON in one block, and in all of a file's together.
const MAX_JSON_BYTES: usize = 512 << 10;
const MAX_TOTAL_JSON_BYTES: usize = 64 << 20;
const MAX_PLAYERS: usize = 2000;
const MAX_DEATHS: usize = 100_000;
const MAX_RUNS: usize = 10_000;

/// An open recording. Its frames stay in the file until they are asked for.
pub struct Replay {
    pub summary: ReplaySummary,
    pub(super) field: Field,
    /// Never empty, and in the order of their ticks.
    chunks: Vec<ChunkPlace>,
    file: File,
}

/// Where a chunk of frames is in the file.
#[derive(Clone, Copy)]
struct ChunkPlace {
    first_tick: u32,
    offset: u32,
}

/// What has been found so far, on the way through a file's blocks.
#[derive(Default)]
struct FileScan {
    notes: ReplayNotes,
    chunks: Vec<ChunkPlace>,
    last_tick: Option<u32>,
    json_bytes: usize,
    /// Whether it has come to the block that ends a recording.
    has_end: bool,
    /// Whether anything on the way there could not be used.
    has_losses: bool,
}

/// A chunk as it was read from the file.
pub(super) struct StoredChunk {
    pub coder: ChunkCoder,
    /// The tick that its frames must not pass.
    pub last_tick: u32,
}

impl Replay {
    /// Opens a file, and checks all of it. Damaged blocks are left out, and make it incomplete.
    pub fn open(path: &Path) -> Result<Replay, ReplayError> {
        let mut file = open_file(path)?;
        let file_bytes = file.metadata()?.len();
        let intro = read_intro(&mut file)?;
        if file_bytes > MAX_FILE_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let stage =
            Stage::from_host(&intro.stage_id, &intro.stage).map_err(|_| ReplayError::Damaged)?;
        let field = intro.field.to_field()?;

        let mut scan = FileScan::default();
        scan.read_blocks(SoundBlocks::new(&mut file, file_bytes)?)?;
        let last_tick = scan.last_tick.ok_or(scan.why_no_frames())?;
        for death in &mut scan.notes.deaths {
            death.tick = death.tick.min(last_tick);
        }
        scan.notes.deaths.sort_by_key(|death| death.tick);

        Ok(Replay {
            summary: ReplaySummary {
                intro,
                stage,
                notes: scan.notes,
                last_tick,
                is_complete: scan.has_end && !scan.has_losses,
            },
            field,
            chunks: scan.chunks,
            file,
        })
    }

    /// Reads no more than a file's first block.
    pub(super) fn read_intro(path: &Path) -> Result<ReplayIntro, ReplayError> {
        read_intro(&mut open_file(path)?)
    }

    pub(super) fn chunk_count(&self) -> usize {
        self.chunks.len()
    }

    /// The index of the chunk that has the last frame at or before `tick`, or else of the first.
    pub(super) fn chunk_at(&self, tick: u32) -> usize {
        let later = self
            .chunks
            .partition_point(|chunk| chunk.first_tick <= tick);
        later.saturating_sub(1)
    }

    pub(super) fn read_chunk(&mut self, index: usize) -> Result<StoredChunk, ReplayError> {
        let ChunkPlace { first_tick, offset } = self.chunks[index];
        self.file.seek(SeekFrom::Start(offset.into()))?;
        let (header, bytes) = blocks::read_block(&mut self.file, MAX_PAYLOAD_BYTES)?;

        let coder = ChunkCoder::from_bytes(first_tick, &bytes).ok_or(ReplayError::Damaged)?;
        Ok(StoredChunk {
            coder,
            last_tick: header.ticks[1],
        })
    }
}

impl FileScan {
    fn read_blocks(&mut self, mut blocks: SoundBlocks<File>) -> Result<(), ReplayError> {
        for _ in 0..MAX_BLOCKS {
            let Some(block) = blocks.next_block()? else {
                return Ok(());
            };
            let SoundBlock {
                header,
                offset,
                payload,
            } = block;
            self.has_losses |= blocks.has_skipped();

            let added = match header.kind {
                // After a power cut, a file may end in what the disk held before: another recording.
                BlockKind::Intro => return Ok(()),
                BlockKind::Notes => self.add_notes(&payload),
                BlockKind::Frames => self.add_chunk(header.ticks, offset),
                BlockKind::End => {
                    self.has_end = true;
                    return Ok(());
                }
            };
            match added {
                Err(ReplayError::Damaged) => self.has_losses = true,
                outcome => outcome?,
            }
        }
        Err(ReplayError::TooLarge)
    }

    fn why_no_frames(&self) -> ReplayError {
        if self.has_losses {
            ReplayError::Damaged
        } else {
            ReplayError::Empty
        }
    }

    fn add_notes(&mut self, payload: &[u8]) -> Result<(), ReplayError> {
        let json = blocks::decompress(payload, MAX_JSON_BYTES)?;
        self.json_bytes += json.len();
        self.notes.add(parse(&json)?);

        let is_too_large = self.json_bytes > MAX_TOTAL_JSON_BYTES
            || self.notes.players.len() > MAX_PLAYERS
            || self.notes.deaths.len() > MAX_DEATHS
            || self.notes.runs.len() > MAX_RUNS;
        if is_too_large {
            Err(ReplayError::TooLarge)
        } else {
            Ok(())
        }
    }

    fn add_chunk(
        &mut self,
        [first_tick, last_tick]: [u32; 2],
        offset: u64,
    ) -> Result<(), ReplayError> {
        if last_tick < first_tick || Some(first_tick) <= self.last_tick {
            return Err(ReplayError::Damaged);
        }
        if last_tick > MAX_TICKS {
            return Err(ReplayError::TooLarge);
        }

        self.last_tick = Some(last_tick);
        self.chunks.push(ChunkPlace {
            first_tick,
            offset: offset as u32,
        });
        Ok(())
    }
}

/// Opening a pipe or a device could wait for ever.
fn open_file(path: &Path) -> Result<File, ReplayError> {
    if !path.metadata()?.is_file() {
        return Err(ReplayError::NotAReplay);
    }
    Ok(File::open(path)?)
}

/// Without its intro a recording has no stage, and nothing of it can be shown.
fn read_intro(file: &mut impl Read) -> Result<ReplayIntro, ReplayError> {
    blocks::read_preamble(file)?;
    let (header, json) = blocks::read_block(file, MAX_JSON_BYTES)?;
    if header.kind != BlockKind::Intro {
        return Err(ReplayError::Damaged);
    }
    parse(&json)
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, ReplayError> {
    serde_json::from_slice(json).map_err(|_| ReplayError::Damaged)
}
