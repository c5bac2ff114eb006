//! The screens that choose a game to play, to host or to join, and the editor that makes a stage for one.

use crate::assets::{Language, Msg, Stage};
use crate::editor::{EditSession, TextKey};
use crate::game::Mode;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play};
use crate::scenes::{Plan, RootRoute};
use crate::server::{Hosting, StageChoice};
use glam::{Vec2, uvec2};
use strum::VariantArray;

/// A stage with the longest name and description that it may have, in the widest letters.
fn wordy_stage() -> Stage {
    let name = "Ｗ".repeat(TextKey::Name.max_chars());
    let about = "Ｗ".repeat(TextKey::About.max_chars());
    let source = format!("version = 1\nname = '{name}'\nabout = '{about}'\n{RICH_FIELD}");
    Stage::parse(CUSTOM_ID, &source).unwrap()
}

fn stage_picker(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.press_and_inspect("z", Msg::ChooseStage);
    for _ in 0..7 {
        game.press_and_inspect("right", Msg::Locked);
    }
    for _ in 0..3 {
        game.press_and_inspect("right", Msg::ChooseStage);
    }
}

fn host_panel(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Host, Msg::HostOptions);
    game.click_and_inspect(Msg::AddStageShort, Msg::Back);
    game.press_and_inspect("z", Msg::OpenGame);
    game.click(Msg::ModeMix);
    for _ in 1..Mode::VARIANTS.len() {
        game.inspect_at(Msg::OpenGame);
        game.press("right");
    }
    game.click_and_inspect(Msg::HostOptions, Msg::AdminPassword);
}

fn join_screen(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Join, Msg::JoinHeading);

    // Only the usual ports are probed.
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    lan(&mut hosting).port = None;
    lan(&mut hosting).password = "koi".into();
    lan(&mut hosting).max_players = 256;
    let mut host = with_the_widest_name(language, play(hosting));
    host.reach("Watch", "menu");
    game.resources().change_settings(|settings| {
        settings.recent_addresses = vec!["192.168.100.200".into(), "living-room.local".into()];
    });
    game.wait_until(|game| game.shows_text("1/256"));
    game.inspect();

    game.type_text("1.2.3");
    game.press_and_inspect("enter", Msg::CannotJoin);
}

fn wordy_stage_under_a_finger(language: Language) {
    let solo = Hosting::solo(&Default::default());
    let mut game = Harness::new(language, RootRoute::Prepare(Plan::Local(Box::new(solo))));
    game.settle();
    game.resources().own_stages.keep(wordy_stage());
    game.wait_until(|game| game.shows_text("ＷＷＷ"));
    game.wait_until(|game| !game.shows_text(" a.toml"));
    game.swipe(Vec2::ONE, Vec2::ONE);
    game.inspect_at(Msg::PlayStage);
}

fn longest_playlist(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::LastStanding;
    hosting.options.classic = true;
    hosting.set_playlist(vec![StageChoice::Loaded(Box::new(wordy_stage())); 12]);
    let mut game = Harness::new(language, RootRoute::Prepare(Plan::Local(Box::new(hosting))));
    game.inspect_at(Msg::OpenGame);
}

fn editor(language: Language) {
    let source = include_str!("../../../../tests/fixtures/stage-1.toml");
    let session = EditSession::from_copy_of(Stage::parse("all.toml", source).unwrap());
    let mut game = Harness::new(language, RootRoute::Edit(Some(Box::new(session))));
    game.wait_until(|game| !game.ui().icons.is_empty());
    for tool in ["1", "2", "3", "4", "5", "6", "7"] {
        game.press_and_inspect(tool, Msg::ToolPlace);
    }

    game.press("escape");
    for landmark in [
        Msg::EditShrinkTo,
        Msg::EditHunters,
        Msg::EditPrey,
        Msg::EditBossLives,
        Msg::EditTwoStars,
        Msg::EditHue,
        Msg::EditEnding,
        Msg::EditUntil,
        Msg::SaveCopy,
    ] {
        game.press_and_inspect("page-down", landmark);
    }

    // Only a small panel has the list of pages.
    game.show_on(uvec2(1280, 720), 200);
    game.press_and_inspect("z", Msg::PageLessons);

    game.click_and_inspect(Msg::Save, Msg::NameTheStage);
    game.press("escape");
    game.click_and_inspect(Msg::OpenStage, Msg::OpenEmpty);
}

in_each_language!(
    stage_picker,
    wordy_stage_under_a_finger,
    host_panel,
    longest_playlist,
    join_screen,
    editor
);
