//! Turns a chunk, which is a few seconds of frames, into bytes and back.
//!
//! A chunk starts from an empty arena, so it can be read without any other. That is what makes a
//! seek quick. Each frame is then written as its difference from the last, into one
//! [`NumberColumn`] for each kind of number. The chunk's bytes are those columns in turn, each
//! after its length.

mod bodies;
mod column;
mod entries;
mod list;
mod props;

pub(super) use entries::{npc, point_of_units};

use super::frame::{RecordedSnake, ReplayFrame};
use crate::arena::{Point, SnakeId};
use bodies::BodyCoder;
use column::NumberColumn;
use list::ListCoder;
use props::{add_prop, prop_entries};
use std::iter;

pub const MAX_CHUNK_FRAMES: usize = 256;
/// The most of each in one frame.
const MAX_SNAKES: usize = 256;
const MAX_FOOD: usize = 4096;
const MAX_SHOTS: usize = 256;
const MAX_PREY: usize = 256;
const MAX_PROPS: usize = 256;
/// The most segments in one frame, all bodies together.
const MAX_FRAME_SEGMENTS: usize = 256_000;

/// Writes or reads the frames of one chunk, in order.
pub struct ChunkCoder {
    /// The last frame. Before the first, it is empty and has the chunk's first tick.
    last: ReplayFrame,
    frame_count: usize,
    /// For each frame, the ticks since the last.
    ticks: NumberColumn,
    /// A list with one entry.
    setting: ListCoder<0, 5>,
    snakes: ListCoder<4, 8>,
    bodies: BodyCoder,
    deaths: ListCoder<2, 0>,
    food: ListCoder<4, 0>,
    venom: ListCoder<3, 2>,
    prey: ListCoder<1, 5>,
    /// `None` in a chunk of version 1, which ends before their columns.
    props: Option<ListCoder<2, 6>>,
}

impl ChunkCoder {
    /// An empty chunk, to be written.
    pub fn new(first_tick: u32) -> ChunkCoder {
        ChunkCoder {
            last: ReplayFrame {
                tick: first_tick,
                ..ReplayFrame::default()
            },
            frame_count: 0,
            ticks: NumberColumn::default(),
            setting: ListCoder::new(1, 1),
            snakes: ListCoder::new(MAX_SNAKES, 3),
            bodies: BodyCoder::default(),
            deaths: ListCoder::new(MAX_SNAKES, 0),
            food: ListCoder::new(MAX_FOOD, 0),
            venom: ListCoder::new(MAX_SHOTS, 2),
            prey: ListCoder::new(MAX_PREY, 3),
            props: Some(ListCoder::new(MAX_PROPS, 2)),
        }
    }

    /// A chunk to be read. `None` if the bytes are not one.
    pub fn from_bytes(first_tick: u32, mut bytes: &[u8]) -> Option<ChunkCoder> {
        let mut chunk = ChunkCoder::new(first_tick);
        let mut props = chunk.props.take()?;
        take_columns(chunk.columns(), &mut bytes)?;
        if !bytes.is_empty() {
            take_columns(props.columns(), &mut bytes)?;
            chunk.props = Some(props);
        }
        Some(chunk)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.columns().fold(Vec::new(), |bytes, column| {
            postcard::to_extend(&column.bytes, bytes).expect("bytes always fit in a vector")
        })
    }

    pub fn last_tick(&self) -> u32 {
        self.last.tick
    }

    /// How many frames have been written or read.
    pub fn frame_count(&self) -> usize {
        self.frame_count
    }

    pub fn byte_count(&mut self) -> usize {
        self.columns().map(|column| column.bytes.len()).sum()
    }

    /// Whether every frame has been read.
    pub fn is_read(&self) -> bool {
        self.ticks.is_read()
    }

    /// Adds a frame, which must be later than the last.
    pub fn write(&mut self, mut frame: ReplayFrame) {
        frame.snakes.truncate(MAX_SNAKES);
        let ticks = frame.tick - self.last.tick;
        self.ticks.write(ticks as i32);

        let setting = entries::setting_entry(&frame);
        self.setting.write(iter::once(setting), ticks);
        self.snakes
            .write(frame.snakes.iter().map(entries::snake_entry), ticks);
        for snake in &frame.snakes {
            self.bodies
                .write(&snake.body, body_in(&self.last, snake.id));
        }
        self.deaths
            .write(frame.deaths.iter().map(entries::death_entry), ticks);
        self.food
            .write(frame.food.iter().map(entries::food_entry), ticks);
        let venom = frame
            .venom
            .iter()
            .map(|shot| entries::venom_entry(shot, frame.tick));
        self.venom.write(venom, ticks);
        self.prey
            .write(frame.prey.iter().map(entries::prey_entry), ticks);

        if let Some(coder) = &mut self.props {
            coder.write(prop_entries(&frame).into_iter(), ticks);
        }
        self.last = frame;
        self.frame_count += 1;
    }

    /// Takes the next frame. `None` if there is none, or its numbers make no sense.
    pub fn read(&mut self) -> Option<ReplayFrame> {
        let ticks = u32::try_from(self.ticks.read()?).ok()?;
        let is_first = self.frame_count == 0;
        if self.frame_count == MAX_CHUNK_FRAMES || is_first != (ticks == 0) {
            return None;
        }

        let tick = self.last.tick.checked_add(ticks)?;
        let setting = self.setting.read(ticks, entries::setting)?.pop()?;
        let venom_of = |entry| entries::venom(entry, tick);
        let mut frame = ReplayFrame {
            tick,
            snakes: self.read_snakes(ticks)?,
            deaths: self.deaths.read(ticks, entries::death)?,
            food: self.food.read(ticks, entries::food)?,
            venom: self.venom.read(ticks, venom_of)?,
            prey: self.prey.read(ticks, entries::prey)?,
            ..setting
        };
        frame.food.sort();
        if let Some(coder) = &mut self.props {
            for entry in coder.read(ticks, Some)? {
                add_prop(entry, &mut frame)?;
            }
        }

        self.last.tick = tick;
        self.last.snakes.clone_from(&frame.snakes);
        self.frame_count += 1;
        Some(frame)
    }

    fn read_snakes(&mut self, ticks: u32) -> Option<Vec<RecordedSnake>> {
        let mut snakes = self.snakes.read(ticks, entries::snake)?;
        let mut segments_left = MAX_FRAME_SEGMENTS;
        for snake in &mut snakes {
            snake.body = self.bodies.read(body_in(&self.last, snake.id))?;
            segments_left = segments_left.checked_sub(snake.body.len())?;
        }
        Some(snakes)
    }

    fn columns(&mut self) -> impl Iterator<Item = &mut NumberColumn> {
        iter::once(&mut self.ticks)
            .chain(self.setting.columns())
            .chain(self.snakes.columns())
            .chain(self.bodies.columns())
            .chain(self.deaths.columns())
            .chain(self.food.columns())
            .chain(self.venom.columns())
            .chain(self.prey.columns())
            .chain(self.props.iter_mut().flat_map(ListCoder::columns))
    }
}

/// Fills columns from the start of `bytes`, and leaves the rest there.
fn take_columns<'a>(
    columns: impl Iterator<Item = &'a mut NumberColumn>,
    bytes: &mut &[u8],
) -> Option<()> {
    for column in columns {
        let (own, rest) = postcard::take_from_bytes::<&[u8]>(bytes).ok()?;
        column.bytes = own.to_vec();
        *bytes = rest;
    }
    Some(())
}

/// Empty for a snake that the frame does not have.
fn body_in(frame: &ReplayFrame, id: SnakeId) -> &[Point] {
    frame.snake(id).map_or(&[], |snake| &snake.body)
}
