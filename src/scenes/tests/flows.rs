use super::*;
use crate::assets::CAMPAIGN;
use crate::input::{Control, Key};
use std::net::UdpSocket;

#[test]
fn an_unchanged_screen_uploads_nothing_until_the_scale_changes() {
    let mut desk = Desk::new(Language::En, RootRoute::Title);
    desk.settle();
    let uploads = desk.uploads;
    (0..10).for_each(|_| desk.settle());
    assert_eq!(desk.uploads, uploads);
    desk.pixels *= 2;
    desk.click(Msg::Ranking);
    assert!(desk.root().scene == "Root/Ranking" && desk.uploads >= 2 * uploads);
}

#[test]
fn a_title_left_alone_comes_to_rest_and_wakes_at_a_key() {
    let mut desk = Desk::new(Language::En, RootRoute::Title);
    let moves = |desk: &mut Desk| {
        let before = desk.root().ui.list.clone();
        desk.settle();
        desk.root().ui.list != before
    };
    // Nothing moves until a worker has made the art, and the wait for it counts as time left alone.
    desk.until(|root| root.art.share() == 1.0);
    desk.keys("f1");
    desk.settle();
    assert!(moves(&mut desk));
    assert!((0..2000).any(|_| !moves(&mut desk)));
    desk.keys("f1");
    desk.settle();
    assert!(moves(&mut desk));
}

#[test]
fn a_mouse_alone_can_give_a_name_which_is_remembered() {
    let mut desk = Desk::new(Language::En, RootRoute::Title);
    desk.click_text("Name", 295.0);
    for key in ["ABC", "M", "かな", "へ", "ひ", "゛ ゜ っ", "Done"] {
        desk.click_text(key, 0.0);
    }
    desk.root().save_thread.store.flush();
    assert!(
        std::fs::read_to_string(desk.folder.path().join("settings.toml"))
            .unwrap()
            .contains("name = \"Mへび\"")
    );
}

#[test]
fn a_load_can_be_cancelled_and_a_failure_keeps_what_was_typed() {
    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (mut desk, address) = (
        Desk::new(Language::En, RootRoute::Title),
        deaf.local_addr().unwrap().to_string(),
    );
    desk.keys("down down z");
    desk.write(&address);
    desk.keys("enter");
    desk.reach("Load", "menu");
    desk.keys("x");
    desk.reach("Join", "text");
    desk.keys("enter");
    desk.reach("Join", "notice");
    assert!(desk.shows(Msg::NoAnswer) && desk.root().ui.find(&address).is_some());

    let port = deaf.local_addr().unwrap().port();
    let mut desk = Desk::new(
        Language::En,
        own("a.toml", RICH, |hosting| {
            (hosting.is_open, hosting.port) = (true, Some(port))
        }),
    );
    desk.reach("SelectStage", "notice");
    assert!(
        desk.root()
            .ui
            .labels
            .iter()
            .any(|label| label.text.contains(&format!("Port {port} is in use")))
    );
}

#[test]
fn the_main_menu_hides_the_hud_and_so_does_losing_the_window() {
    let mut desk = Desk::new(Language::En, own("a.toml", RICH, |_| {}));
    desk.reach("Play/Play", "snake");
    assert!(desk.shows(Msg::TopTen));
    desk.frame(vec![down("space", false), DeviceEvent::FocusLost]);
    desk.reach("Pause", "menu");
    assert!(!desk.shows(Msg::TopTen) && desk.shows(Msg::PausedNote));
    desk.until(|root| !root.this_frame.arena_is_moving);
    (0..8).for_each(|_| desk.settle());
    assert!(
        desk.game
            .frame(Vec::new(), desk.pixels, Duration::ZERO)
            .unwrap()
            .is_idle
    );
}

#[test]
fn each_stage_s_clear_saves_stars_and_leads_to_the_next() {
    let mut desk = Desk::new(Language::En, RootRoute::Title);
    desk.keys("z right z");
    assert_eq!(
        desk.root().scene,
        "Root/SelectStage",
        "the second stage is locked"
    );
    for pair in CAMPAIGN.windows(2) {
        let mut desk = Desk::new(
            Language::En,
            own(
                pair[0].0,
                &format!(
                    "{RICH}\ngoal = {{ kind = \"length\", target = 11, par_seconds = [99, 98] }}"
                ),
                |_| {},
            ),
        );
        desk.reach("Clear", "menu");
        desk.keys("z");
        desk.reach("Play/Play", "snake");
        let next = Stage::built_in(pair[1].0).unwrap();
        let goal = crate::view::hud::goal_text(&next.rules, &desk.root().translations);
        desk.until(|root| root.ui.find(&goal).is_some());
        desk.root().save_thread.store.flush();
        assert_eq!(
            desk.root()
                .save_thread
                .store
                .progress()
                .best(pair[0].0)
                .map(|best| best.stars),
            Some(3)
        );
    }
}

#[test]
fn a_prompt_waits_for_the_player() {
    let lessons = "lessons = [{ until = \"attack\", text = \"First\" }, { until = \"menu\", text = \"Second\" }]";
    let mut desk = Desk::new(
        Language::En,
        own("a.toml", &format!("{RICH}\n{lessons}"), |_| {}),
    );
    desk.reach("Play/Play", "snake");
    (0..10).for_each(|_| desk.settle());
    assert!(desk.root().ui.find("First").is_some());
    desk.keys("z");
    desk.until(|root| root.ui.find("Second").is_some());
}

#[test]
fn a_host_changes_the_stage_and_kicks_without_anyone_reconnecting() {
    let mut host = Desk::new(
        Language::En,
        own("a.toml", RICH, |hosting| hosting.is_open = true),
    );
    host.reach("Watch", "menu");
    let mut guest = host.guest();
    host.keys("s");
    host.until(|root| root.ui.find("The game goes on.").is_some());
    [Msg::Players, Msg::ChangeStage]
        .into_iter()
        .for_each(|label| host.click(label));
    host.click_text("Orchard", 0.0);
    host.reach("Watch", "menu");
    guest.until(|root| root.scene.ends_with("Watch") && root.ui.find("Orchard").is_some());
    host.keys("s down down z");
    host.settle();
    host.keys("down z left z");
    guest.reach("Join", "notice");
    assert!(guest.shows(Msg::Kicked));
}

#[test]
fn a_binding_applies_at_once_and_is_labelled_from_the_layout() {
    let mut desk = Desk::new(Language::En, RootRoute::Settings);
    desk.game
        .describe_platform(false, [(Key::named("q").unwrap(), "A".to_owned())].into());
    [Msg::TabControls, Msg::Boost]
        .into_iter()
        .for_each(|label| desk.click(label));
    desk.keys("q");
    desk.settle();
    assert_eq!(
        desk.root()
            .mapper
            .bindings
            .keys
            .get(&Control::Boost)
            .copied(),
        Key::named("q")
    );
    assert!(
        desk.root()
            .ui
            .labels
            .windows(2)
            .any(|pair| pair[0].text == "Boost" && pair[1].text == "A")
    );
    [Msg::ResetBindings, Msg::Yes]
        .into_iter()
        .for_each(|label| desk.click(label));
    assert_eq!(
        desk.root().mapper.bindings,
        crate::input::Bindings::default()
    );
}
