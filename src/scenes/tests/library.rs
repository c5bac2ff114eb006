//! The picker's headings and memory, what can be done with own stages, and the screens of a race.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, hosted_on, play, solo_on};
use crate::assets::{DailyStage, Language, Msg, Stage};
use crate::input::{PadButton, PadId};
use crate::scenes::RootRoute;
use crate::store::BestResult;
use std::fs;
use strum::VariantArray;

const A_CLEAR: BestResult = BestResult {
    stars: 2,
    seconds: 61,
    score: 40,
};

impl Harness {
    /// From the title.
    fn open_picker(&mut self) {
        self.click(Msg::Play);
        self.wait_for_leaf("SelectStage");
        self.settle();
    }

    fn rename_selected(&mut self, name: &str) {
        self.press("s");
        self.click(Msg::RenameFile);
        self.answer_prompt(name);
        self.wait_until(|game| game.has_selected(name));
    }

    /// The name of the selected stage is the first line of its details.
    fn has_selected(&mut self, name: &str) -> bool {
        self.settle();
        self.shows_text(&format!("{name}\n"))
    }
}

#[test]
fn the_picker_opens_where_it_was_left_even_after_a_restart() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.open_picker();
    assert!(game.shows(Msg::ShelfCampaign) && game.shows(Msg::ShelfArenas));
    game.press("down down escape");
    game.wait_for_leaf("Title");

    let mut game = game.restarted();
    game.open_picker();

    assert!(game.has_selected("Daily stage"));
}

#[test]
fn the_picker_goes_on_with_the_campaign_once_its_next_stage_is_cleared() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.open_picker();
    game.press("escape");
    game.resources().saved.record_clear("meadow", A_CLEAR);

    game.open_picker();

    assert!(game.has_selected("First Strike"));
}

#[test]
fn the_daily_card_has_a_best_and_a_streak_and_plays() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    let today = DailyStage::today();
    for day in [today, today.day_before().unwrap()] {
        game.resources().saved.record_clear(&day.id(), A_CLEAR);
    }

    game.open_picker();
    game.press("down down");
    game.wait_until(|game| game.shows_text("Days in a row: 2"));
    game.inspect();
    game.press("enter");

    game.reach("Play/Play", "snake");
}

const POND: &str = "version = 1\n# Mine\nname = 'Tide pool'\nsnakes.population = 2\n";

/// The picker, on the card of the only own stage.
fn on_own_card(language: Language) -> Harness {
    let mut game = Harness::new(language, RootRoute::Title);
    game.open_picker();
    add_own_stage(&mut game);
    game
}

fn add_own_stage(game: &mut Harness) {
    let stage = Stage::parse("pool.toml", POND).unwrap();
    game.resources().own_stages.keep(stage);
    game.wait_until(|game| game.has_selected("Tide pool"));
}

fn stage_file(game: &Harness, name: &str) -> Option<String> {
    fs::read_to_string(game.data_folder.path().join("stages").join(name)).ok()
}

#[test]
fn an_own_stage_is_deleted_and_brought_back_whole_after_a_restart() {
    for &language in Language::VARIANTS {
        let mut game = on_own_card(language);
        game.press_and_inspect("s", Msg::CopyFile);
        game.click(Msg::DeleteFile);
        game.inspect_at(Msg::ChooseToRestore);
        assert_eq!(stage_file(&game, "pool.toml"), None);

        let mut game = game.restarted();
        game.wait_until(|game| !game.resources().own_stages.deleted().is_empty());
        game.open_picker();
        game.press("down down down down");
        game.press_and_inspect("enter", Msg::EraseFile);
        game.press("enter");

        game.wait_until(|game| game.shows(Msg::ShelfOwn));
        assert_eq!(stage_file(&game, "pool.toml").as_deref(), Some(POND));
    }
}

#[test]
fn deleting_for_good_asks_first() {
    let mut game = on_own_card(Language::En);
    game.press("s");
    game.click(Msg::DeleteFile);
    game.wait_until(|game| game.shows(Msg::ChooseToRestore));
    game.press("enter");

    game.click_and_inspect(Msg::EraseFile, Msg::EraseConsequence);
    game.click(Msg::Yes);

    game.wait_until(|game| game.resources().own_stages.deleted().is_empty());
    assert!(game.resources().own_stages.all().is_empty());
}

#[test]
fn an_own_stage_is_renamed_in_its_file_and_copied_to_another() {
    let mut game = on_own_card(Language::En);
    game.rename_selected("Mio's \"pond\"");
    assert!(stage_file(&game, "pool.toml").unwrap().contains("# Mine"));

    game.press("s");
    game.click(Msg::CopyFile);
    game.answer_prompt("Lake");

    game.wait_until(|game| game.has_selected("Lake"));
    assert!(stage_file(&game, "lake.toml").is_some());
    assert!(stage_file(&game, "pool.toml").unwrap().contains("pond"));
}

#[test]
fn a_gamepad_edits_an_own_stage_from_its_card() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.settle();
    game.press_pad(PadId(1), PadButton::South);
    add_own_stage(&mut game);
    game.press_pad(PadId(1), PadButton::Start);
    game.wait_until(|game| game.shows(Msg::EditFile));
    game.press_pad(PadId(1), PadButton::South);
    game.wait_for_leaf("Edit");
    assert!(game.shows_text("Tide pool"));

    game.click(Msg::Back);

    game.wait_for_leaf("SelectStage");
    assert!(game.has_selected("Tide pool"));
}

#[test]
fn game_over_and_clear_lead_to_the_picker() {
    let easy = "snakes.population = 1\ngoal = { kind = 'survive', target = 1 }";
    for (field, leaf) in [(DEADLY_FIELD, "GameOver"), (easy, "Clear")] {
        let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, field)));
        game.reach(leaf, "menu");

        game.click(Msg::ToStages);

        game.wait_for_leaf("SelectStage");
    }
}

#[test]
fn a_host_who_picks_a_race_gets_a_race() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Host);
    game.click(Msg::ChangeStageShort);
    game.settle();

    game.click_text("Ring Maze");

    game.wait_until(|game| game.shows(Msg::ModeStage));
}

#[test]
fn a_host_s_rules_follow_a_stage_that_is_changed_from_its_card() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Host);
    game.click(Msg::ModeMix);
    game.click(Msg::ChooseStage);
    add_own_stage(&mut game);
    game.press("enter");

    game.click(Msg::ChooseStage);
    game.settle();
    game.rename_selected("Lake");
    game.press("escape");
    game.settle();

    assert!(game.shows(Msg::OpenGame));
    assert!(game.shows_text("Lake"));
}

#[test]
fn a_finish_goes_into_the_records_and_the_ranking() {
    let dash = "snakes.population = 1\ngoal.kind = 'reach'\nfield.radius = 900\n\
        places = { start = { x = 0, y = 0 }, finish = { x = 400, y = 0 } }";
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, dash)));

    game.reach("Clear", "menu");

    game.wait_until(|game| {
        game.flush_saves();
        let records: crate::store::PersonalRecords = game.resources().saved.store().read();
        let ranking = game.resources().saved.store().ranking();
        let recorded = records.finishes.values().next().map(|best| best.value);
        recorded.is_some() && ranking.runs.first().and_then(|run| run.finish_ticks) == recorded
    });
}

#[test]
fn unsaved_work_follows_a_stage_that_is_renamed() {
    let mut game = on_own_card(Language::En);
    game.press("s");
    game.click(Msg::EditFile);
    game.wait_for_leaf("Edit");
    game.draw_wall();
    game.click(Msg::Back);
    game.click(Msg::Yes);
    game.wait_until(|game| game.has_selected("Tide pool"));
    game.rename_selected("Lake");

    game.press("s");
    game.click(Msg::EditFile);
    game.click(Msg::Save);

    game.wait_until(|game| {
        stage_file(game, "pool.toml").is_some_and(|text| text.contains("walls"))
    });
    assert!(stage_file(&game, "pool.toml").unwrap().contains("Lake"));
}

#[test]
fn a_race_s_clear_lists_its_finishers_on_every_display() {
    let no_distance = "snakes.population = 1\ngoal.kind = 'reach'\nfield.radius = 900\n\
        places = { start = { x = 0, y = 0 }, finish = { x = 20, y = 0 } }";
    for &language in Language::VARIANTS {
        let mut host = Harness::new(language, play(hosted_on(CUSTOM_ID, no_distance)));
        host.reach("Watch", "menu");
        let mut host = host.add_guest().switch_to_peer();

        host.click(Msg::StartRound);
        host.click(Msg::TakeAlong);

        host.inspect_at(Msg::StageClear);
        let times = host
            .labels()
            .into_iter()
            .filter(|label| label.starts_with("0:00."));
        assert_eq!(times.count(), 2, "{:?}", host.labels());
    }
}
