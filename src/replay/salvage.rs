//! Walks through the sound blocks of a file, and steps over whatever lies between them.

use super::blocks::{BlockHeader, HEADER_BYTES, MAX_PAYLOAD_BYTES};
use std::io::{self, Read, Seek, SeekFrom};

/// How much is read at a time in the search for a header.
const SEARCH_WINDOW_BYTES: usize = 16 << 10;

/// A block whose header and payload both have the right checksum.
pub struct SoundBlock {
    pub header: BlockHeader,
    pub offset: u64,
    /// Still compressed.
    pub payload: Vec<u8>,
}

/// The sound blocks of a file, from some offset on.
pub struct SoundBlocks<'a, F> {
    file: &'a mut F,
    file_bytes: u64,
    offset: u64,
    has_skipped: bool,
    /// Of the payloads that were read and found damaged.
    wasted_bytes: u64,
}

impl<'a, F: Read + Seek> SoundBlocks<'a, F> {
    /// Starts where `file` stands.
    pub fn new(file: &'a mut F, file_bytes: u64) -> io::Result<Self> {
        Ok(SoundBlocks {
            offset: file.stream_position()?,
            file,
            file_bytes,
            has_skipped: false,
            wasted_bytes: 0,
        })
    }

    /// Whether anything but sound blocks lay before the one that was last returned.
    pub fn has_skipped(&self) -> bool {
        self.has_skipped
    }

    pub fn next_block(&mut self) -> io::Result<Option<SoundBlock>> {
        // A file of nothing but headers would otherwise be read again for each of them.
        let max_wasted_bytes = self.file_bytes + MAX_PAYLOAD_BYTES as u64;

        while self.wasted_bytes <= max_wasted_bytes
            && let Some(header) = self.find_header()?
        {
            let offset = self.offset;
            // If the payload is damaged, bytes may be missing, and the next header lie inside it.
            self.offset += HEADER_BYTES as u64;
            let length = u64::from(header.length);
            if self.offset + length <= self.file_bytes {
                self.file.seek(SeekFrom::Start(self.offset))?;
                if let Some(payload) = header.read_payload(self.file)? {
                    self.offset += length;
                    return Ok(Some(SoundBlock {
                        header,
                        offset,
                        payload,
                    }));
                }
                self.wasted_bytes += length;
            }
            self.has_skipped = true;
        }
        Ok(None)
    }

    /// Moves `offset` on to the next sound header, which is usually where it is.
    fn find_header(&mut self) -> io::Result<Option<BlockHeader>> {
        let mut window_bytes = HEADER_BYTES;
        while self.offset + HEADER_BYTES as u64 <= self.file_bytes {
            let left = self.file_bytes - self.offset;
            let mut window = vec![0; left.min(window_bytes as u64) as usize];
            self.file.seek(SeekFrom::Start(self.offset))?;
            self.file.read_exact(&mut window)?;

            for bytes in window.array_windows() {
                if let Some(header) = BlockHeader::parse(bytes) {
                    return Ok(Some(header));
                }
                self.offset += 1;
                self.has_skipped = true;
            }
            window_bytes = SEARCH_WINDOW_BYTES.min(2 * window_bytes);
        }
        Ok(None)
    }
}
