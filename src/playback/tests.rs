//! The transport and the camera on the sample recording, and the clips made of it.

use super::gif_encoder::{ColorCensus, GifEncoder};
use super::*;
use crate::arena::GameRng;
use crate::assets::Language;
use crate::draw::Image;
use crate::gui::{Canvas, Viewport};
use crate::replay::Replay;
use crate::test_support::SAMPLE_REPLAY;
use glam::{uvec2, vec2};
use rand::{Rng, SeedableRng};
use std::fs;
use tempfile::TempDir;

fn sample() -> ReplayCursor {
    ReplayCursor::new(Replay::from_bytes(SAMPLE_REPLAY.to_vec()).unwrap()).unwrap()
}

/// A playback in a window, at ten frames a second.
struct Viewer {
    playback: Playback,
    translations: Translations,
    canvas: Canvas,
}

impl Viewer {
    fn new() -> Viewer {
        let mut viewer = Viewer {
            playback: Playback::new(sample()),
            translations: Translations::new(Language::En),
            canvas: Canvas::new(),
        };
        viewer.run_frames(1);
        viewer
    }

    fn run_frames(&mut self, count: u32) {
        for _ in 0..count {
            self.canvas
                .begin_frame(Viewport::of_window(uvec2(1280, 720).into(), 1.0), 0.1);
            let ui = self.canvas.ui();
            self.playback
                .update(ui.screen, &self.translations, &ui)
                .unwrap();
        }
    }

    fn tick(&self) -> u32 {
        self.playback.transport.moment().round() as u32
    }
}

/// Each frame's time on the screen, and its pixels.
fn decode(gif: &[u8]) -> Vec<(u16, Vec<u8>)> {
    let frames = gif::DecodeOptions::new()
        .read_info(gif)
        .unwrap()
        .into_iter();
    frames
        .map(Result::unwrap)
        .map(|frame| (frame.delay, frame.buffer.into_owned()))
        .collect()
}

#[test]
fn the_speed_goes_from_a_quarter_to_eight_times_and_a_step_pauses() {
    let mut viewer = Viewer::new();
    (0..9).for_each(|_| viewer.playback.transport.slow_down());
    viewer.run_frames(20);
    assert_eq!(viewer.tick(), 30);

    (0..9).for_each(|_| viewer.playback.transport.speed_up());
    viewer.run_frames(10);
    assert_eq!(viewer.tick(), 510);

    viewer.playback.transport.step_forward();
    viewer.playback.transport.step_forward();
    viewer.playback.transport.step_back();
    viewer.run_frames(10);
    assert_eq!(viewer.tick(), 512);
}

#[test]
fn a_jump_to_each_death_has_it_happen_on_the_screen() {
    let mut viewer = Viewer::new();
    let deaths: Vec<RecordedDeath> = viewer.playback.summary().seen_deaths().copied().collect();
    assert!(deaths.len() > 1);

    for death in deaths {
        viewer.playback.jump_to(&death, RUN_UP_TICKS);
        while viewer.tick() < death.tick {
            viewer.run_frames(1);
        }
        let place = crate::client::to_vec2(death.place().unwrap());
        let is_victim = |snake: &crate::client::PredictedSnake| snake.at.distance(place) < 1.0;
        assert!(!viewer.playback.state().snakes.iter().any(is_victim));
        assert!(!viewer.playback.state().deaths.is_empty());
        if Owner::from(death.victim).is_player() {
            assert!(
                viewer
                    .canvas
                    .ui()
                    .screen
                    .contains(viewer.playback.view.camera.to_screen(place))
            );
        }
    }

    let mut jumps = 0;
    viewer.playback.transport.seek(0.0);
    while viewer.playback.jump_to_next_death() {
        jumps += 1;
    }
    let last_jump = viewer.tick();
    viewer.playback.jump_to_earlier_death();
    assert!(jumps > 1 && viewer.tick() < last_jump);
}

#[test]
fn the_best_kill_is_one_that_a_player_has_survived() {
    let cursor = sample();
    let summary = cursor.summary();
    let best = summary.best_kill().unwrap();

    let killer = best.killer().filter(|killer| killer.is_player()).unwrap();
    let mut at_once = summary
        .notes
        .deaths
        .iter()
        .filter(|death| death.tick == best.tick);
    assert!(at_once.all(|death| Owner::from(death.victim) != killer));
}

#[test]
fn the_camera_goes_round_every_snake_and_stays_where_it_is_moved() {
    let mut viewer = Viewer::new();
    viewer.playback.transport.play_or_pause();
    let mut unvisited: Vec<_> = viewer
        .playback
        .state()
        .snakes
        .iter()
        .map(|snake| (snake.id, snake.at))
        .collect();
    for _ in 0..unvisited.len() {
        viewer.playback.follow_next_snake();
        viewer.run_frames(10);
        let followed = viewer.playback.camera.followed();
        let (_, at) = unvisited
            .extract_if(.., |(id, _)| Some(*id) == followed)
            .next()
            .unwrap();
        assert!(
            viewer
                .playback
                .view
                .camera
                .to_screen(at)
                .distance(viewer.canvas.ui().screen.centre())
                < 1.0
        );
    }

    viewer
        .playback
        .camera
        .pan(vec2(30.0, 0.0), viewer.canvas.ui().screen);
    viewer.run_frames(20);
    let origin = viewer.playback.view.camera.to_screen(Vec2::ZERO);
    viewer.playback.transport.play_or_pause();
    viewer.run_frames(20);
    assert!(
        viewer
            .playback
            .view
            .camera
            .to_screen(Vec2::ZERO)
            .distance(origin)
            < 1.0
    );
}

#[test]
fn a_clip_moves_for_as_long_as_was_asked_and_a_cancelled_one_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("clip.gif");
    let plan = ClipPlan {
        from_second: 5.0,
        seconds: 0.25,
        camera: CameraSetting::default(),
        language: Language::En,
    };

    assert!(!save_clip(sample(), plan, &path, |_| false).unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

    assert!(save_clip(sample(), plan, &path, |_| true).unwrap());
    let frames = decode(&fs::read(&path).unwrap());
    assert_eq!(frames.iter().map(|(delay, _)| delay).sum::<u16>(), 25);
    assert!(frames.windows(2).all(|pair| pair[0].1 != pair[1].1));
}

#[test]
fn ten_seconds_of_noise_still_take_under_eight_megabytes() {
    let mut image = Image::blank(uvec2(320, 180));
    GameRng::seed_from_u64(1).fill_bytes(&mut image.pixels);
    let mut census = ColorCensus::default();
    census.count(&image);

    let mut encoder = GifEncoder::new(image.size, &census).unwrap();
    for _ in 0..200 {
        encoder.add(&image, 5).unwrap();
    }
    let gif = encoder.finish().unwrap();

    assert!(
        (7_000_000..8_000_000).contains(&gif.len()),
        "{} bytes",
        gif.len()
    );
    assert_eq!(
        decode(&gif).iter().map(|(delay, _)| delay).sum::<u16>(),
        1000
    );
}
