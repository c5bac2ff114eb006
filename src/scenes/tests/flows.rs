//! What a player does from screen to screen, and what must come of it.

use super::accidents::host_with_guest;
use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, lan, play, solo_on};
use crate::assets::{CAMPAIGN, Language, Msg, Stage};
use crate::game::Objective;
use crate::input::tests::press;
use crate::input::{Bindings, Control, DeviceEvent, Key};
use crate::scenes::RootRoute;
use crate::scenes::resources::Background;
use crate::store::CampaignProgress;
use std::collections::HashMap;
use std::net::UdpSocket;

#[test]
fn an_unchanged_screen_uploads_nothing_until_the_scale_changes() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.settle();
    let first_uploads = game.text_uploads;
    game.run_frames(100);
    assert_eq!(game.text_uploads, first_uploads);

    game.pixels *= 2;
    game.click(Msg::Ranking);
    assert_eq!(game.leaf_path(), "Root/Ranking");
    assert!(game.text_uploads >= 2 * first_uploads);
}

fn is_moving(game: &mut Harness) -> bool {
    let before = game.ui().list.clone();
    game.settle();
    *game.ui().list != before
}

#[test]
fn a_title_left_alone_comes_to_rest_and_wakes_at_a_key() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    // Nothing moves until a worker has made the art, and the wait for it counts as time left alone.
    game.wait_until(|game| game.app.has_loaded_art());
    game.press("f1");
    game.settle();
    assert!(is_moving(&mut game));

    let comes_to_rest = (0..2000).any(|_| !is_moving(&mut game));
    assert!(comes_to_rest);

    game.press("f1");
    game.settle();
    assert!(is_moving(&mut game));
}

#[test]
fn a_mouse_alone_can_give_a_name_which_is_remembered() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click_name_field();
    for key in ["ABC", "M", "かな", "へ", "ひ", "゛ ゜ っ", "Done"] {
        game.click_text(key);
    }

    game.flush_saves();
    let path = game.data_folder.path().join("settings.toml");
    let settings = std::fs::read_to_string(path).unwrap();
    assert!(settings.contains("name = \"Mへび\""), "{settings}");
}

#[test]
fn a_load_can_be_cancelled_and_a_failure_keeps_what_was_typed() {
    let silent_socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent_socket.local_addr().unwrap().to_string();
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.press("down down z");
    game.type_text(&address);

    game.press("enter");
    assert_eq!(game.leaf_path(), "Root/Play/Load");
    game.press("x");
    assert_eq!(game.leaf_path(), "Root/Join");
    assert_eq!(game.focus_name(), "text");

    game.press("enter");
    game.reach("Join", "notice");
    assert!(game.shows(Msg::CannotJoin));
    assert!(game.has_label(&address));
}

#[test]
fn hosting_on_a_taken_port_returns_to_the_stages_and_names_the_port() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let port = socket.local_addr().unwrap().port();
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    lan(&mut hosting).port = Some(port);

    let mut game = Harness::new(Language::En, play(hosting));
    game.reach("SelectStage", "notice");
    assert!(game.shows_text(&format!("Port {port} is in use")));
}

#[test]
fn losing_the_window_opens_the_main_menu_which_hides_the_hud_and_pauses() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.wait_for_leaf("Play/Play");
    game.steer_in_circles();
    game.wait_until(|game| game.shows(Msg::TopTen));

    game.frame(vec![press("space"), DeviceEvent::FocusLost]);
    game.reach("Pause", "menu");
    assert!(!game.shows(Msg::TopTen));
    assert!(game.shows(Msg::PausedNote));

    game.wait_until(|game| *game.resources().presenter.background == Background::StillArena);
    game.run_frames(80);
    assert!(game.is_idle);
}

#[test]
fn the_second_stage_is_locked_at_first() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.press("z right z");
    assert_eq!(game.leaf_path(), "Root/SelectStage");
}

#[test]
fn clearing_each_stage_saves_stars_and_leads_to_the_next() {
    let goal = r#"goal = { kind = "length", target = 11, par_seconds = [99, 98] }"#;
    for pair in CAMPAIGN.windows(2) {
        let id = pair[0].id;
        let next_id = pair[1].id;
        let stage = solo_on(id, &format!("{RICH_FIELD}{goal}"));
        let mut game = Harness::new(Language::En, play(stage));
        game.reach("Clear", "menu");

        game.press("z");
        game.wait_for_leaf("Play/Play");
        let next_rules = Stage::built_in(next_id).unwrap().rules;
        let next_goal =
            Objective::of_stage(&next_rules).text(game.resources().presenter.translations);
        game.wait_until(|game| game.has_label(&next_goal));

        game.flush_saves();
        let saved = game.resources().saved.store().read::<CampaignProgress>();
        assert_eq!(saved.best(id).map(|best| best.stars), Some(3), "{id}");
    }
}

#[test]
fn a_lesson_waits_for_the_player() {
    let lessons = r#"lessons = [
        { until = "attack", text = "First" },
        { until = "menu", text = "Second" },
    ]"#;
    let stage = solo_on(CUSTOM_ID, &format!("{RICH_FIELD}{lessons}"));
    let mut game = Harness::new(Language::En, play(stage));
    game.wait_for_leaf("Play/Play");
    game.steer_in_circles();
    game.run_frames(110);
    assert!(game.has_label("First"));

    game.press("z");
    game.wait_until(|game| game.has_label("Second"));
}

#[test]
fn a_host_changes_the_stage_and_kicks_without_anyone_reconnecting() {
    let mut host = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    host.reach("Watch", "menu");
    let mut host = host.add_guest().switch_to_peer();
    host.press("s");
    host.wait_until(|host| host.has_label("The game goes on."));
    host.click(Msg::Players);
    host.click(Msg::ChangeRules);
    host.click(Msg::ChooseStage);
    host.click_text("Orchard");
    host.click(Msg::ApplyRules);
    host.reach("Watch", "menu");

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.leaf_path().ends_with("Watch") && guest.has_label("Orchard"));

    let mut host = guest.switch_to_peer();
    host.press("s down down z");
    host.settle();
    host.press("down z");
    host.click(Msg::Kick);
    host.click(Msg::Yes);

    let mut guest = host.switch_to_peer();
    guest.reach("Join", "notice");
    assert!(guest.shows(Msg::Kicked));
}

#[test]
fn a_binding_applies_at_once_and_is_labelled_from_the_layout() {
    let mut game = Harness::new(Language::En, RootRoute::Settings);
    let key = Key::named("q").unwrap();
    let azerty_labels = HashMap::from([(key, "A".to_owned())]);
    game.app.set_key_labels(azerty_labels);

    game.click(Msg::TabControls);
    game.click(Msg::Boost);
    game.press("q");
    game.settle();
    let bindings = &game.resources().input.mapper.bindings;
    assert_eq!(bindings.keys.get(&Control::Boost), Some(&key));
    assert!(game.labels().windows(2).any(|pair| pair == ["Boost", "A"]));

    game.click(Msg::ResetBindings);
    game.click(Msg::Yes);
    assert_eq!(game.resources().input.mapper.bindings, Bindings::default());
}

#[test]
fn a_life_of_a_second_is_not_praised_for_its_rank() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.click(Msg::Ranking);
    game.wait_until(|game| game.shows(Msg::When) && !game.shows(Msg::NoRuns));
    game.press("x");
    game.settle();
    assert!(!game.shows_text("No. 1"));
}

#[test]
fn watch_after_a_solo_defeat_follows_a_snake() {
    let stage = "field.radius = 6000\nsnakes.population = 20\n\
                 goal = { kind = \"length\", target = 999, time_limit = 1 }";
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, stage)));
    game.reach("Play/Play", "snake");
    game.steer_in_circles();
    game.reach("GameOver", "menu");

    game.click(Msg::Watch);

    game.wait_until(|game| {
        game.shows(Msg::PlayAgain) && game.shows_text("Watching ") && !game.shows_text(" ready")
    });
}

#[test]
fn a_line_of_chat_stays_in_the_history_after_it_has_left_the_hud() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.press("t");
    host.type_text("pizza");
    host.press("enter");
    host.settle();
    host.wait_until(|host| host.shows_text("pizza"));
    host.wait_until(|host| !host.shows_text("pizza"));
    host.press("t");
    host.settle();
    assert!(host.shows_text("pizza"));
}

#[test]
fn the_footer_is_on_watch_and_in_play_only_by_the_setting() {
    let mut game = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    game.reach("Watch", "menu");
    game.inspect_at(Msg::TotalSegments);
    game.press("z");
    game.wait_for_leaf("Play/Play");
    game.steer_in_circles();
    game.settle();
    assert!(!game.shows(Msg::TotalSegments));

    game.resources()
        .change_settings(|settings| settings.footer_in_play = true);
    game.inspect_at(Msg::TotalSegments);
}

#[test]
fn restart_in_solo_s_menu_saves_the_run_and_starts_another() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.reach("Play/Play", "snake");
    game.press("s");
    game.click(Msg::Restart);
    game.click(Msg::Yes);
    game.wait_for_leaf("Play/Play");
    game.wait_until(|game| !game.resources().saved.store().ranking().runs.is_empty());
    assert_eq!(game.leaf_path(), "Root/Play/Play");
}
