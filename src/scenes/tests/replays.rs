//! Replays and records, as a player reaches them.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, play, solo_on};
use crate::assets::{Language, Msg};
use crate::input::{PadButton, PadId};
use crate::scenes::RootRoute;
use crate::test_support::SAMPLE_REPLAY;
use glam::vec2;
use std::fs;
use std::path::PathBuf;

const PAD: PadId = PadId(1);

fn after_a_run(language: Language) -> Harness {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game
}

fn after_a_run_of_some_seconds(language: Language) -> Harness {
    let field = "field = { radius = 2400, shrink = { to = 0, seconds = 6 } }\nsnakes.population = 1\nfood.pellets = 8000\nplaces.start = { x = 0, y = 0 }";
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, field)));
    game.reach("GameOver", "menu");
    game
}

fn file_outside(game: &Harness, name: &str, bytes: &[u8]) -> PathBuf {
    let path = game.data_folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    path
}

/// The sample, which is 24 s long, playing over the title.
fn watching_sample() -> Harness {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    let path = file_outside(&game, "sample.replay", SAMPLE_REPLAY);
    game.app.drop_file(path);
    game.reach("Title", "replay");
    game
}

/// The seconds that the timeline's clock shows.
fn second_shown(game: &mut Harness) -> u32 {
    game.settle();
    let labels = game.labels();
    let clock = labels.iter().find_map(|it| it.strip_suffix(" / 0:24"));
    clock.unwrap().trim_start_matches("0:").parse().unwrap()
}

fn files_in(game: &Harness, folder: &str) -> usize {
    fs::read_dir(game.data_folder.path().join(folder)).map_or(0, Iterator::count)
}

#[test]
fn a_run_can_be_watched_from_game_over_the_list_the_ranking_and_the_records() {
    for language in [Language::En, Language::Ja] {
        let mut game = after_a_run_of_some_seconds(language);
        assert!(game.shows(Msg::Length) && game.shows(Msg::TimeAlive));
        game.click(Msg::SeeReplay);
        game.reach("GameOver", "replay");
        game.inspect_at(Msg::ReplayMakeClip);
        game.press("x");
        game.reach("GameOver", "menu");
        game.click(Msg::Title);

        game.click(Msg::Replays);
        game.inspect_at(Msg::ReplayIsBest);
        game.press("enter");
        game.reach("Replays", "replay");
        game.press("x x");

        for (button, leaf) in [(Msg::Ranking, "Ranking"), (Msg::Records, "Records")] {
            game.click(button);
            game.wait_until(|game| game.has_label("▶"));
            game.inspect_at(button);
            game.click_text("▶");
            game.reach(leaf, "replay");
            game.press("x x");
            game.reach("Title", "menu");
        }
    }
}

#[test]
fn game_over_says_when_a_personal_best_has_fallen() {
    let hosting = solo_on(CUSTOM_ID, DEADLY_FIELD);
    let stage_key = hosting.stage.at_hand().unwrap().key();
    let mut game = Harness::new(Language::En, play(hosting));
    let no_bests = r#"{ "value": 0, "run": null }"#;
    let bests =
        ["score", "kills", "length", "seconds_alive"].map(|key| format!(r#""{key}": {no_bests}"#));
    let records = format!(
        r#"{{ "version": 1, "bests": {{ "{stage_key}": {{ {} }} }} }}"#,
        bests.join(",")
    );
    file_outside(&game, "records.json", records.as_bytes());

    game.reach("GameOver", "menu");
    assert!(
        game.labels()
            .iter()
            .any(|label| label.starts_with("New best:") && label.contains("Length"))
    );
    assert!(!after_a_run(Language::En).shows_text("New best"));
}

#[test]
fn nothing_is_recorded_or_offered_once_that_is_turned_off() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.resources()
        .change_settings(|settings| settings.record_replays = false);
    game.reach("GameOver", "menu");

    assert!(!game.shows(Msg::SeeReplay));
    assert_eq!(files_in(&game, "replays"), 0);
}

#[test]
fn a_dropped_replay_plays_over_any_screen_and_can_be_kept_and_clipped() {
    let mut game = Harness::new(Language::Ja, RootRoute::Settings);
    let path = file_outside(&game, "From a friend.REPLAY", SAMPLE_REPLAY);
    game.app.drop_file(path);
    game.reach("Settings", "replay");
    game.inspect_at(Msg::ReplayKeep);

    game.click(Msg::ReplayKeep);
    game.wait_until(|game| game.shows(Msg::ReplayKept));
    assert_eq!(files_in(&game, "replays"), 1);

    game.click(Msg::ReplayRoam);
    game.reach("Settings", "roam");
    game.press("x");
    game.click_and_inspect(Msg::ReplayMakeClip, Msg::ClipEndHere);
    game.click_text("10.0秒を保存");
    game.wait_until(|game| game.shows(Msg::MakingClip));
    game.press("x");
    game.reach("Settings", "menu");
}

#[test]
fn space_pauses_and_plays_whichever_button_has_the_focus_and_while_the_camera_roams() {
    for button in [Msg::ReplayDirector, Msg::ReplayRoam] {
        let mut game = watching_sample();
        game.click(button);
        game.press("space");
        let paused_at = second_shown(&mut game);
        game.run_frames(60);
        assert_eq!(second_shown(&mut game), paused_at);

        game.press("space");
        game.run_frames(60);
        assert!(second_shown(&mut game) > paused_at);
    }
}

#[test]
fn a_gamepad_pauses_skips_jumps_to_a_kill_and_goes_back() {
    let mut game = watching_sample();
    game.press_pad(PAD, PadButton::South);
    let paused_at = second_shown(&mut game);
    game.run_frames(120);
    assert_eq!(second_shown(&mut game), paused_at);

    game.press_pad(PAD, PadButton::Right);
    assert_eq!(second_shown(&mut game), paused_at + 5);

    game.press_pad(PAD, PadButton::RightShoulder);
    game.press_pad(PAD, PadButton::RightShoulder);
    assert!(second_shown(&mut game) > paused_at + 5);

    game.press_pad(PAD, PadButton::East);
    game.reach("Title", "menu");
}

#[test]
fn a_finger_drags_the_timeline_and_goes_back() {
    let mut game = watching_sample();
    game.press("enter");
    let speed = game.ui().find("×1").unwrap().centre();
    let middle = vec2(game.ui().screen.centre().x, speed.y);

    game.swipe(middle, speed);
    assert_eq!(second_shown(&mut game), 24);
    game.swipe(speed, middle);
    assert!((10..=12).contains(&second_shown(&mut game)));

    let back = game.translate(Msg::Back);
    let back = game.ui().find(&back).unwrap().centre();
    game.swipe(back, back);
    game.reach("Title", "menu");
}

#[test]
fn a_replay_with_a_zeroed_tail_is_listed_and_played_as_incomplete() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    let mut zeroed = SAMPLE_REPLAY.to_vec();
    zeroed[SAMPLE_REPLAY.len() - 100..].fill(0);
    let folder = game.data_folder.path().join("replays");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("zeroed.replay"), zeroed).unwrap();

    game.click(Msg::Replays);
    game.wait_until(|game| game.shows_text("Incomplete"));
    game.press("enter");

    game.reach("Replays", "replay");
    assert!(game.shows_text("Incomplete"), "{:?}", game.labels());
}

#[test]
fn a_dropped_file_that_cannot_be_played_says_why() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    let mut newer = SAMPLE_REPLAY.to_vec();
    newer[14] = 9;
    let mut damaged = SAMPLE_REPLAY.to_vec();
    // In the intro, without which nothing can be shown.
    damaged[100] ^= 1;

    for (bytes, words) in [
        (&b"GIF89a"[..], "not a Toguro replay"),
        (&newer, "newer version"),
        (&damaged, "damaged"),
    ] {
        let path = file_outside(&game, "odd.replay", bytes);
        game.app.drop_file(path);
        game.reach("Title", "notice");
        assert!(game.shows_text(words), "{:?}", game.labels());
        game.press("enter");
        game.reach("Title", "menu");
    }
}

/// The Replays screen, with the sample in the folder as `sample.replay`.
fn list_with_sample(mut game: Harness) -> Harness {
    fs::create_dir_all(game.data_folder.path().join("replays")).unwrap();
    file_outside(&game, "replays/sample.replay", SAMPLE_REPLAY);
    game.click(Msg::Replays);
    game.wait_until(|game| game.has_label("sample"));
    game
}

#[test]
fn a_run_of_a_second_gets_no_card() {
    let mut game = after_a_run(Language::En);
    game.click(Msg::Title);
    assert_eq!(files_in(&game, "replays"), 1);

    game.click(Msg::Replays);

    game.wait_until(|game| game.shows(Msg::NoReplays));
}

#[test]
fn the_tabs_and_the_stage_filter_the_list() {
    for language in [Language::En, Language::Ja] {
        let mut game = after_a_run_of_some_seconds(language);
        game.click(Msg::Title);
        let mut game = list_with_sample(game);
        game.inspect_at(Msg::EveryStage);
        let card_count = |game: &mut Harness| {
            game.settle();
            let is_length = |label: &&String| label.len() == 4 && label.starts_with("0:");
            game.labels().iter().filter(is_length).count()
        };
        assert_eq!(card_count(&mut game), 2);

        game.click(Msg::ReplayKept);
        assert_eq!(card_count(&mut game), 1);
        assert!(game.has_label("sample"));
        game.click(Msg::BestReplays);
        assert_eq!(card_count(&mut game), 1);
        assert!(!game.has_label("sample"));
        game.click_and_inspect(Msg::Clips, Msg::NoClips);

        game.click(Msg::AllReplays);
        game.click(Msg::EveryStage);
        assert_eq!(card_count(&mut game), 1);
    }
}

#[test]
fn a_replay_that_is_named_is_kept_and_still_belongs_to_its_run() {
    let mut game = after_a_run_of_some_seconds(Language::En);
    game.click(Msg::Title);
    game.click(Msg::Replays);
    game.wait_until(|game| game.shows(Msg::ReplayIsBest));

    game.press("s");
    game.click(Msg::RenameFile);
    game.answer_prompt("Mio 1/2");

    game.wait_until(|game| game.has_label("Mio 1／2") && game.shows(Msg::ReplayIsKept));
    game.press("x");
    game.click(Msg::Ranking);
    game.wait_until(|game| game.has_label("▶"));
}

#[test]
fn a_deleted_replay_comes_back_by_undo_and_from_its_tab() {
    let mut game = list_with_sample(Harness::new(Language::En, RootRoute::Title));
    let path = game.data_folder.path().join("replays/sample.replay");
    let delete = |game: &mut Harness| {
        game.press("s");
        game.click(Msg::DeleteFile);
        game.wait_until(|game| game.shows(Msg::NoReplays));
        assert!(!path.exists());
    };

    delete(&mut game);
    game.inspect_at(Msg::UndoDelete);
    game.click(Msg::UndoDelete);
    game.wait_until(|game| game.has_label("sample"));

    delete(&mut game);
    game.click(Msg::DeletedCaption);
    game.click_text("sample");
    game.click(Msg::RestoreFile);
    game.wait_until(|game| game.shows(Msg::NothingDeleted));
    assert_eq!(fs::read(path).unwrap(), SAMPLE_REPLAY);
}

#[test]
fn one_button_has_the_system_open_the_folder() {
    let mut game = list_with_sample(Harness::new(Language::En, RootRoute::Title));

    game.click(Msg::OpenFolder);

    assert_eq!(game.opened_paths, [game.data_folder.path().join("replays")]);
}

#[test]
fn a_clip_is_trimmed_by_keys_and_then_named_and_deleted_in_its_tab() {
    let mut game = list_with_sample(Harness::new(Language::En, RootRoute::Title));
    game.press("enter");
    game.reach("Replays", "replay");
    game.click_and_inspect(Msg::ReplayMakeClip, Msg::ClipStartHere);
    game.click(Msg::ClipStartHere);
    game.press("up right");
    game.click(Msg::ClipEndHere);
    game.click_text("Save 1.0 s");
    game.press("x");
    game.click(Msg::Clips);
    game.inspect_at(Msg::ClipOpensOutside);

    game.press("s");
    game.click(Msg::RenameFile);
    game.answer_prompt("The finish");
    game.wait_until(|game| game.has_label("The finish"));
    let path = game.data_folder.path().join("clips/The finish.gif");
    let frames = gif::Decoder::new(fs::File::open(&path).unwrap()).unwrap();
    let centiseconds: u16 = frames.into_iter().map(|frame| frame.unwrap().delay).sum();
    assert_eq!(centiseconds, 100);

    game.press("s");
    game.click(Msg::DeleteFile);
    game.wait_until(|game| game.shows(Msg::NoClips));
    assert!(!path.exists());
}

#[test]
fn a_finger_drags_a_clip_s_start_to_the_replay_s_end_and_the_clip_plays_to_its_end() {
    let mut game = watching_sample();
    game.click(Msg::ReplayMakeClip);
    game.press("left left left left left left enter");
    game.wait_until(|game| second_shown(game) == 10);
    game.run_frames(120);
    assert_eq!(second_shown(&mut game), 10);

    let speed = game.ui().find("×1").unwrap().centre();
    let clock = game.ui().find("0:10 / 0:24").unwrap().centre();
    game.swipe(clock, speed);

    game.wait_until(|game| game.has_label("Save 1.0 s"));
}
