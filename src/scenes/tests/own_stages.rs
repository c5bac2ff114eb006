//! A player's own stages and skin, from the making to another player's screen.

use super::editor::open_editor;
use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play};
use crate::arena::Difficulty;
use crate::assets::{Language, Msg, Stage};
use crate::custom_skin::{CustomSkin, Dye};
use crate::scenes::{Plan, RootRoute};
use crate::server::Hosting;
use crate::view::WornSkin;
use glam::{Vec2, uvec2};
use std::fs;
use strum::VariantArray;

impl Harness {
    /// From the title to the lobby of a game on this machine's only own stage.
    fn host_own_stage(&mut self, name: &str) {
        self.click(Msg::Host);
        self.click(Msg::ModeMix);
        self.click(Msg::ChooseStage);
        self.settle();
        self.click_own_stage(name);
        self.click(Msg::OpenGame);
        self.reach("Watch", "menu");
    }

    fn click_own_stage(&mut self, name: &str) {
        self.press("down down down down");
        self.click_text(name);
    }

    fn own_stage(&mut self) -> Stage {
        self.wait_until(|game| !game.resources().own_stages.all().is_empty());
        self.resources().own_stages.all()[0].stage.clone().unwrap()
    }
}

#[test]
fn a_stage_is_made_and_hosted_and_a_guest_keeps_it_and_hosts_it_in_turn() {
    let mut author = open_editor(Language::En);
    author.draw_wall();
    author.click(Msg::Save);
    author.answer_prompt("Long wall");
    let made = author.own_stage();
    assert_eq!(made.id, "long-wall.toml");
    author.click(Msg::Back);
    author.host_own_stage("Long wall");

    let mut guest = author.add_guest();
    guest.click(Msg::Menu);
    guest.click(Msg::KeepStage);
    assert_eq!(guest.own_stage(), made);

    guest.click(Msg::Leave);
    guest.click(Msg::Yes);
    guest.close_peer();
    guest.host_own_stage("Long wall");
    assert!(guest.add_guest().has_label("Long wall"));
}

#[test]
fn a_host_changes_to_an_own_stage_in_the_middle_of_a_game() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = crate::game::Mode::Timed;
    let mut host = Harness::new(Language::En, play(hosting));
    let pond = "version = 1\nname = 'Tide pool'\nsnakes.population = 2";
    host.resources()
        .own_stages
        .keep(Stage::parse("pool.toml", pond).unwrap());
    host.own_stage();

    host.click(Msg::ChangeRules);
    host.click(Msg::ChooseStage);
    host.settle();
    host.click_own_stage("Tide pool");
    host.click(Msg::ApplyRules);

    host.wait_until(|host| host.shows(Msg::StartRound) && host.has_label("Tide pool"));
}

#[test]
fn a_dropped_file_is_added_and_a_broken_one_hides_no_other() {
    for &language in Language::VARIANTS {
        let solo = Hosting::solo(&Default::default());
        let mut game = Harness::new(language, RootRoute::Prepare(Plan::Local(Box::new(solo))));
        let folder = game.data_folder.path().to_owned();
        fs::create_dir(folder.join("stages")).unwrap();
        fs::write(folder.join("stages/bad.toml"), "version = 1\nname = Maze").unwrap();
        fs::write(
            folder.join("pond.toml"),
            "version = 1\nname = 'Mine'\nsnakes.population = 2",
        )
        .unwrap();

        game.app.drop_file(folder.join("stages/bad.toml"));
        game.inspect_at(Msg::NotAdded);
        game.reach("SelectStage", "notice");
        game.press("escape");
        game.app.drop_file(folder.join("pond.toml"));
        game.wait_until(|game| game.has_label("Mine"));

        game.press_and_inspect("left", Msg::BrokenFile);
        assert!(game.shows_text(match language {
            Language::En => "line 2, name",
            Language::Ja => "2行目（name）",
        }));
        game.press("right z");
        game.reach("Play/Play", "snake");
    }
}

#[test]
fn a_designed_skin_is_worn_and_saved() {
    for &language in Language::VARIANTS {
        let mut game = Harness::new(language, RootRoute::Title);
        game.click_and_inspect(Msg::DesignSkin, Msg::SkinEyes);
        game.press("right");
        game.click_and_inspect(Msg::WearSkin, Msg::SkinOwn);

        let designed = CustomSkin {
            body: Dye::Sky,
            ..CustomSkin::default()
        };
        assert_eq!(
            game.resources().preferences.skin(),
            WornSkin::Custom(designed)
        );
        game.flush_saves();
        let saved = game.resources().saved.store().settings();
        assert_eq!(saved.custom_skin, designed);
        assert!(saved.wears_custom_skin);
    }
}

#[test]
fn the_solo_difficulty_is_saved_and_offered_again() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Play);
    game.wait_for_leaf("SelectStage");
    game.press("down down down down left escape");
    game.wait_for_leaf("Title");

    game.click(Msg::Play);
    game.wait_for_leaf("SelectStage");
    assert!(game.shows(Msg::Easy));

    game.flush_saves();
    let saved = game.resources().saved.store().settings();
    assert_eq!(saved.difficulty, Difficulty::Easy);
}

#[test]
fn a_low_screen_steps_through_the_difficulties_with_one_button() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Play);
    game.show_on(uvec2(844, 390), 100);
    game.click_text("NPCs: Normal");
    game.click_text("NPCs: Hard");

    let settings = game.resources().preferences.settings().clone();
    assert_eq!(settings.difficulty, Difficulty::Easy);
}

#[test]
fn a_finger_selects_a_stage_and_plays_it_with_the_button_unless_it_is_locked() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Play);
    game.show_on(uvec2(360, 640), 100);
    game.swipe(Vec2::ONE, Vec2::ONE);
    let tap = |game: &mut Harness, label| {
        game.settle();
        let centre = game.ui().find(label).unwrap().centre();
        game.swipe(centre, centre);
    };

    tap(&mut game, "Orchard");
    tap(&mut game, "Play");
    assert!(game.shows(Msg::Locked));

    tap(&mut game, "Meadow");
    assert_eq!(game.leaf_path(), "Root/SelectStage");
    tap(&mut game, "Play");
    assert_eq!(game.leaf_path(), "Root/Play/Load");
}

#[test]
fn a_host_forbids_bumpers_among_the_further_rules() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Host);
    game.click(Msg::HostOptions);
    game.click(Msg::AllowBumpers);
    game.click(Msg::Done);
    game.click(Msg::OpenGame);
    game.reach("Watch", "menu");

    assert!(!game.resources().saved.rules().options.allows_bumpers);
}
