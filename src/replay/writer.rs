//! Writes a replay's file, a chunk at a time.

use super::blocks::{BlockKind, MAX_PAYLOAD_BYTES, write_block, write_preamble};
use super::codec::{ChunkCoder, MAX_CHUNK_FRAMES};
use super::frame::ReplayFrame;
use super::notes::{ReplayIntro, ReplayNotes};
use crate::arena::seconds;
use serde::Serialize;
use std::io::{self, Write};
use std::mem;

/// A crash loses at most this much, and a seek reads at most twice as much.
const CHUNK_TICKS: u32 = seconds(4) as u32;
/// A chunk is closed at this size, which leaves room for any one frame within a payload's limit.
const FULL_CHUNK_BYTES: usize = MAX_PAYLOAD_BYTES / 4;

/// A recording that is being written to `W`.
pub struct ReplayWriter<W> {
    file: W,
    /// The frames and the notes that have yet to be written.
    chunk: Option<OpenChunk>,
    notes: ReplayNotes,
}

struct OpenChunk {
    first_tick: u32,
    coder: ChunkCoder,
}

impl<W: Write> ReplayWriter<W> {
    pub fn begin(mut file: W, intro: &ReplayIntro) -> io::Result<ReplayWriter<W>> {
        write_intro(&mut file, intro)?;
        Ok(ReplayWriter::after_intro(file))
    }

    /// Goes on in a file that [`write_intro`] has begun.
    pub(super) fn after_intro(file: W) -> ReplayWriter<W> {
        ReplayWriter {
            file,
            chunk: None,
            notes: ReplayNotes::default(),
        }
    }

    /// Adds a frame, which must be later than the last.
    pub fn add_frame(&mut self, frame: ReplayFrame) -> io::Result<()> {
        let chunk = self.chunk.get_or_insert_with(|| OpenChunk {
            first_tick: frame.tick,
            coder: ChunkCoder::new(frame.tick),
        });
        chunk.coder.write(frame);

        let is_full = chunk.coder.last_tick() - chunk.first_tick >= CHUNK_TICKS
            || chunk.coder.frame_count() == MAX_CHUNK_FRAMES
            || chunk.coder.byte_count() >= FULL_CHUNK_BYTES;
        if is_full { self.flush() } else { Ok(()) }
    }

    pub(super) fn add_notes(&mut self, notes: ReplayNotes) {
        self.notes.add(notes);
    }

    /// Writes all that has been added. The notes go first, so that no frame has a nameless player.
    pub fn flush(&mut self) -> io::Result<()> {
        if !self.notes.is_empty() {
            write_json(
                &mut self.file,
                BlockKind::Notes,
                &mem::take(&mut self.notes),
            )?;
        }
        if let Some(OpenChunk { first_tick, coder }) = self.chunk.take() {
            let ticks = [first_tick, coder.last_tick()];
            write_block(
                &mut self.file,
                BlockKind::Frames,
                ticks,
                &coder.into_bytes(),
            )?;
        }
        Ok(())
    }

    /// Marks the recording as complete, and gives the file back.
    pub fn finish(mut self) -> io::Result<W> {
        self.flush()?;
        write_block(&mut self.file, BlockKind::End, [0; 2], &[])?;
        Ok(self.file)
    }
}

pub(super) fn write_intro(file: &mut impl Write, intro: &ReplayIntro) -> io::Result<()> {
    write_preamble(file)?;
    write_json(file, BlockKind::Intro, intro)
}

fn write_json(file: &mut impl Write, kind: BlockKind, value: &impl Serialize) -> io::Result<()> {
    write_block(file, kind, [0; 2], &serde_json::to_vec(value)?)
}
