//! The format: what it keeps, and what a cut or damaged file gives.

mod folder;

use super::blocks::{self, BlockHeader, BlockKind, HEADER_BYTES, MAX_PAYLOAD_BYTES};
use super::codec::ChunkCoder;
use super::*;
use crate::arena::PrizeKind;
use crate::arena::{GameRng, Point, Rules, TICKS_PER_SECOND, Tick, World};
use crate::assets::Stage;
use crate::client::to_vec2;
use crate::test_support::{SAMPLE_REPLAY, mangle, scale};
use rand::{RngExt, SeedableRng};
use std::fs;
use std::ops::Range;
use tempfile::TempDir;

/// What `docs/replay-format.md` says that reading any file takes at most.
const MAX_READER_BYTES: u64 = 32 << 20;

fn intro() -> ReplayIntro {
    ReplayIntro::new(&Stage::built_in("endless").unwrap(), &Rules::endless(1))
}

/// Every other tick of a small arena with prey and venom.
fn frames(seconds: u32) -> Vec<ReplayFrame> {
    let rules = Rules {
        prey: 3,
        ..Rules::endless(6)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    let ticks = (0..seconds * TICKS_PER_SECOND as u32).step_by(2);
    let frames = ticks.map(|tick| {
        world.step(&[]);
        world.step(&[]);
        ReplayFrame::of_world(&world, world.snakes().next().unwrap().id, tick)
    });
    frames.collect()
}

fn file_of(frames: &[ReplayFrame]) -> Vec<u8> {
    let mut writer = ReplayWriter::begin(Vec::new(), &intro()).unwrap();
    for frame in frames {
        writer.add_frame(frame.clone()).unwrap();
    }
    writer.finish().unwrap()
}

/// A file with these blocks after its intro.
fn file_with(blocks: &[(BlockKind, [u32; 2], &[u8])]) -> Vec<u8> {
    let mut file = Vec::new();
    ReplayWriter::begin(&mut file, &intro()).unwrap();
    for &(kind, ticks, content) in blocks {
        blocks::write_block(&mut file, kind, ticks, content).unwrap();
    }
    file
}

fn chunk_of(frames: &[ReplayFrame]) -> Vec<u8> {
    let mut chunk = ChunkCoder::new(0);
    for frame in frames {
        chunk.write(frame.clone());
    }
    chunk.into_bytes()
}

fn open(bytes: &[u8]) -> Result<ReplayCursor, ReplayError> {
    Replay::from_bytes(bytes.to_vec()).and_then(ReplayCursor::new)
}

/// Returns the last tick.
fn play_through(bytes: &[u8]) -> Result<u32, ReplayError> {
    let mut cursor = open(bytes)?;
    let last_tick = cursor.summary().last_tick;
    for step in 0..=20 {
        cursor.move_to(f64::from(last_tick) * f64::from(step) / 20.0)?;
    }
    Ok(last_tick)
}

#[test]
fn a_seek_in_any_direction_shows_the_frame_that_was_written() {
    let frames = frames(20);
    let mut cursor = open(&file_of(&frames)).unwrap();
    let mut rng = GameRng::seed_from_u64(1);
    let is_near = |shown: glam::Vec2, written: Point| shown.distance(to_vec2(written)) < 0.2;

    for _ in 0..200 {
        let frame = &frames[rng.random_range(0..frames.len())];
        cursor.move_to(frame.tick.into()).unwrap();
        let state = cursor.state();

        assert_eq!(state.food, frame.food);
        assert_eq!(state.snakes.len(), frame.snakes.len());
        for (shown, written) in state.snakes.iter().zip(&frame.snakes) {
            assert!(is_near(shown.at, written.head.at));
            assert!(
                shown.body.ends_with(&written.body) || written.body.starts_with(&shown.body[1..])
            );
            assert_eq!(
                (shown.id, shown.score, shown.kills),
                (written.id, written.score, written.kills)
            );
            assert_eq!(shown.head.is_boosting(), written.head.is_boosting());
        }
        assert_eq!(
            (state.prey.len(), state.venom.len()),
            (frame.prey.len(), frame.venom.len())
        );
        assert!(
            frame
                .prey
                .iter()
                .all(|prey| state.prey.iter().any(|shown| is_near(shown.at, prey.at)))
        );
        assert!(
            frame
                .venom
                .iter()
                .all(|shot| state.venom.iter().any(|shown| is_near(shown.at, shot.at)))
        );
    }
}

#[test]
fn the_first_version_s_sample_still_plays() {
    let mut cursor = open(SAMPLE_REPLAY).unwrap();
    cursor.move_to(600.0).unwrap();
    let state = cursor.state();
    let snake = &state.snakes[0];
    let seen = (
        state.snakes.len(),
        state.food.len(),
        state.prey.len(),
        snake.at.to_array(),
        snake.body.len(),
    );

    assert_eq!(seen, (24, 357, 1, [699.25, 330.25], 10));
    assert_eq!(play_through(SAMPLE_REPLAY), Ok(1498));
}

#[test]
fn the_second_version_s_sample_still_plays() {
    let sample = include_bytes!("../../../tests/fixtures/replay-2.replay");
    let mut cursor = open(sample).unwrap();
    cursor.move_to(600.0).unwrap();
    let state = cursor.state();
    let ball = state.prize.unwrap();

    assert!(state.field.is_dark);
    assert_eq!(
        (ball.prize.kind(), ball.at.to_array(), state.snakes.len()),
        (PrizeKind::Ball, [-772.25, -276.5], 5)
    );
    assert!(play_through(sample).is_ok());
}

#[test]
fn a_file_that_is_cut_anywhere_plays_up_to_its_last_whole_chunk() {
    let file = file_of(&frames(13));
    let mut last_ticks = Vec::new();
    for length in (0..file.len()).step_by(97) {
        let zero_filled = [&file[..length], &vec![0; 97][..]].concat();
        assert_ne!(play_through(&zero_filled), Err(ReplayError::TooLarge));
        match play_through(&file[..length]) {
            Ok(last_tick) => last_ticks.push(last_tick),
            Err(error) => assert!(
                last_ticks.is_empty() && error != ReplayError::Damaged,
                "{error}"
            ),
        }
    }

    last_ticks.dedup();
    assert_eq!(last_ticks[..3], [240, 482, 724]);
    assert!(!open(&file[..file.len() - 1]).unwrap().summary().is_complete);
    assert!(open(&file).unwrap().summary().is_complete);
}

#[test]
fn a_wrong_a_newer_and_a_damaged_file_each_say_which_they_are() {
    let file = file_of(&frames(10));
    let changed_at = |index: usize| {
        let mut changed = file.clone();
        changed[index] ^= 1;
        open(&changed).err()
    };

    assert_eq!(
        open(b"version = 1\nname = \"A stage\"").err(),
        Some(ReplayError::NotAReplay)
    );
    assert_eq!(open(b"").err(), Some(ReplayError::NotAReplay));
    assert_eq!(changed_at(14), Some(ReplayError::Newer(3)));
    assert_eq!(changed_at(20), Some(ReplayError::Damaged));
    assert_eq!(changed_at(100), Some(ReplayError::Damaged));
}

/// Where each block of a sound file lies, with its header.
fn layout(file: &[u8]) -> Vec<(Range<usize>, BlockHeader)> {
    let mut blocks = Vec::new();
    let mut start = 16;
    while let Some(bytes) = file[start..].first_chunk() {
        let header = BlockHeader::parse(bytes).unwrap();
        let end = start + HEADER_BYTES + header.length as usize;
        blocks.push((start..end, header));
        start = end;
    }
    blocks
}

/// Checks that `damaged` is incomplete, and shows each chunk of the sample that it still holds.
#[track_caller]
fn assert_sound_chunks_play(damaged: &[u8], what: &str) {
    let mut whole = open(SAMPLE_REPLAY).unwrap();
    let mut cursor = open(damaged).unwrap_or_else(|error| panic!("{what}: {error}"));
    assert!(!cursor.summary().is_complete, "{what}");

    let mut last_tick = 0;
    for (range, header) in layout(SAMPLE_REPLAY) {
        let block = &SAMPLE_REPLAY[range];
        let is_sound = damaged.windows(block.len()).any(|bytes| bytes == block);
        if header.kind == BlockKind::Frames && is_sound {
            whole.move_to(header.ticks[0].into()).unwrap();
            cursor.move_to(header.ticks[0].into()).unwrap();
            assert_eq!(cursor.state().food, whole.state().food, "{what}");
            last_tick = header.ticks[1];
        }
    }
    assert_eq!(play_through(damaged), Ok(last_tick), "{what}");
}

#[test]
fn every_sound_chunk_plays_before_a_tail_of_zeros_or_garbage() {
    let mut rng = GameRng::seed_from_u64(1);
    for length in [2, 10, 23, 24, 100, 4096, 40_000] {
        let mut file = SAMPLE_REPLAY.to_vec();
        let start = file.len() - length;

        file[start..].fill(0);
        assert_sound_chunks_play(&file, &format!("{length} zeros"));
        rng.fill(&mut file[start..]);
        assert_sound_chunks_play(&file, &format!("{length} random bytes"));
    }
}

#[test]
fn every_sound_chunk_plays_on_both_sides_of_a_hole() {
    for (block, _) in &layout(SAMPLE_REPLAY)[1..6] {
        let in_header = block.start + 3..block.start + 14;
        let in_payload = block.end - 9..block.end - 4;
        let over_several = block.start + 30..block.start + 20_000;
        for hole in [in_header, in_payload, over_several] {
            let mut file = SAMPLE_REPLAY.to_vec();

            file[hole.clone()].fill(0);
            assert_sound_chunks_play(&file, &format!("zeros at {hole:?}"));
            file.drain(hole.clone());
            assert_sound_chunks_play(&file, &format!("without {hole:?}"));
        }
    }
}

#[test]
fn a_chunk_that_is_there_twice_plays_once() {
    let mut blocks = layout(SAMPLE_REPLAY).into_iter();
    let (chunk, _) = blocks
        .find(|(_, header)| header.kind == BlockKind::Frames)
        .unwrap();
    let file = [&SAMPLE_REPLAY[..chunk.end], &SAMPLE_REPLAY[chunk.start..]].concat();
    assert_sound_chunks_play(&file, "a repeated chunk");
}

#[test]
fn what_follows_the_end_of_a_recording_does_not_count() {
    let file = [SAMPLE_REPLAY, &[0; 100]].concat();
    assert!(open(&file).unwrap().summary().is_complete);
}

#[test]
fn a_block_that_unpacks_to_more_than_the_limit_is_refused() {
    let spaces = vec![b' '; MAX_PAYLOAD_BYTES + 1];
    for kind in [BlockKind::Frames, BlockKind::Notes] {
        let file = file_with(&[(kind, [0, 0], &spaces), (BlockKind::End, [0, 0], &[])]);
        assert_eq!(open(&file).err(), Some(ReplayError::TooLarge));
    }
}

/// The checksums stop damage before it is decoded, so this mangles what is inside them.
#[test]
fn no_content_makes_the_reader_panic_or_take_much_memory() {
    let chunk = chunk_of(&frames(1));
    let notes = serde_json::to_vec(&open(SAMPLE_REPLAY).unwrap().summary().notes).unwrap();
    let mut rng = GameRng::seed_from_u64(1);
    let mut played_count = 0;

    let rounds = scale(1500, 200_000);
    for _ in 0..rounds {
        let (mut chunk, mut notes) = (chunk.clone(), notes.clone());
        match rng.random_range(0..4) {
            0 => notes = mangle(&notes, &mut rng),
            1 => chunk = mangle(&chunk, &mut rng),
            // Keeping the length keeps the columns apart, so the damage reaches deeper.
            _ => {
                let start = rng.random_range(0..chunk.len() - 5);
                let huge = [0xff, 0xff, 0xff, 0xff, rng.random_range(0..16)];
                let length = rng.random_range(1..=huge.len());
                chunk[start..start + length].copy_from_slice(&huge[huge.len() - length..]);
            }
        }
        let file = file_with(&[
            (BlockKind::Notes, [0, 0], &notes),
            (BlockKind::Frames, [0, 58], &chunk),
        ]);

        let memory =
            allocation_counter::measure(|| played_count += u32::from(play_through(&file).is_ok()));
        assert!(memory.bytes_max < MAX_READER_BYTES);
    }
    assert!(
        (rounds / 20..rounds).contains(&played_count),
        "{played_count} played"
    );
}

#[test]
fn a_long_recording_takes_no_more_memory_than_a_short_one_but_for_its_index() {
    // One chunk stands for them all. Venom would not fit a later one, since it has its ticks.
    let mut frames = frames(4);
    frames.iter_mut().for_each(|frame| frame.venom.clear());
    let chunk = chunk_of(&frames);
    let peak_bytes = |chunk_count: u32| {
        let blocks: Vec<_> = (0..chunk_count)
            .map(|index| {
                (
                    BlockKind::Frames,
                    [240 * index, 240 * index + 238],
                    &chunk[..],
                )
            })
            .collect();
        let replay = TempDir::new().unwrap();
        let path = replay.path().join("long.replay");
        fs::write(&path, file_with(&blocks)).unwrap();
        let memory = allocation_counter::measure(|| {
            let mut cursor = ReplayCursor::new(Replay::open(&path).unwrap()).unwrap();
            for tick in (0..240 * chunk_count).step_by(60 * chunk_count as usize / 15) {
                cursor.move_to(tick.into()).unwrap();
            }
        });
        memory.bytes_max
    };

    let (minute, hour) = (peak_bytes(15), peak_bytes(900));
    println!("{minute} bytes for a minute, {hour} for an hour");
    assert!(hour < minute + 16_000);
}

impl Replay {
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Replay, ReplayError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), bytes).unwrap();
        Replay::open(file.path())
    }
}
