//! What a game saves of a run or a cleared stage, against what it has shown.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play, solo_on};
use crate::arena::TeamCount;
use crate::assets::{Language, Msg, Stage};
use crate::server::{Hosting, StageChoice};
use crate::store::{PersonalRecords, RunMeasure};
use std::fs;

/// A solo game that has just cleared a stage with this goal.
fn after_clearing(goal: &str) -> Harness {
    let body = format!("{RICH_FIELD}goal = {{ {goal} }}");
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, &body)));
    game.reach("Play/Play", "snake");
    game.steer_in_circles();
    game.reach("Clear", "menu");
    game
}

impl Harness {
    /// The personal best on the only stage that has one.
    fn only_best(&mut self, measure: RunMeasure) -> u32 {
        self.flush_saves();
        let records: PersonalRecords = self.resources().saved.store().read();
        assert_eq!(records.bests.len(), 1);
        records.bests.values().next().unwrap()[measure].value
    }
}

#[test]
fn the_records_have_the_length_that_cleared_a_stage() {
    let mut game = after_clearing("kind = 'length', target = 11");

    assert!(game.only_best(RunMeasure::Length) >= 11);
    let score = game.only_best(RunMeasure::Score);
    assert!(game.has_label(&score.to_string()));
}

#[test]
fn clear_the_records_and_the_replay_s_card_have_the_same_time() {
    let mut game = after_clearing("kind = 'survive', target = 4");
    assert!(game.has_label("0:04"));
    assert_eq!(game.only_best(RunMeasure::SecondsAlive), 4);

    game.click(Msg::Title);
    game.click(Msg::Replays);
    game.wait_until(|game| game.shows(Msg::StageClear));
    assert!(game.shows_text("0:04"));
}

/// A game in teams on a stage that anyone clears in two seconds, with two stars.
fn two_stars_in_teams(id: &str) -> Hosting {
    let goal = "goal = { kind = 'survive', target = 2, par_seconds = [9, 1] }";
    let mut hosting = hosted_on(id, &format!("{RICH_FIELD}{goal}"));
    hosting.options.team_count = Some(TeamCount::Two);
    hosting.options.intermission_seconds = 600;
    hosting
}

impl Harness {
    /// Waits for the line over a round's results, which alone has the round's time.
    #[track_caller]
    fn wait_for_two_stars(&mut self) {
        let cleared = format!("{}  ★★☆", self.translate(Msg::StageClear));
        self.wait_until(|game| {
            let mut labels = game.labels().into_iter();
            labels.any(|text| text.starts_with(&cleared) && text.contains("0:02"))
        });
    }
}

#[test]
fn the_results_of_teams_and_of_a_series_show_a_cleared_stage_s_stars_to_host_and_guest() {
    for (language, rounds) in [(Language::En, 1), (Language::Ja, 2)] {
        let mut hosting = two_stars_in_teams("meadow");
        hosting.options.rounds = rounds;
        let mut host = Harness::new(language, play(hosting));
        host.reach("Watch", "menu");
        let mut host = host.add_guest().switch_to_peer();

        host.click(Msg::StartRound);
        host.click(Msg::TakeAlong);

        host.wait_for_two_stars();
        assert!(!host.shows_text("Trial: "), "a notice repeats the results");
        let saved = host.resources().saved.progress().best("meadow");
        assert_eq!(saved.map(|best| best.stars), Some(2));
        host.inspect();
        host.switch_to_peer().wait_for_two_stars();
    }
}

#[test]
fn a_notice_names_the_stars_that_a_guest_earns_while_in_the_menu() {
    let mut host = Harness::new(Language::En, play(two_stars_in_teams("meadow")));
    host.reach("Watch", "menu");
    let mut guest = host.add_guest();
    guest.press("s");
    let mut host = guest.switch_to_peer();

    host.click(Msg::StartRound);
    host.click(Msg::TakeAlong);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows_text("Trial: "));
}

#[test]
fn a_split_screen_in_teams_shows_the_stars_too() {
    let mut host = Harness::with_seats(2, None, Language::En, play(two_stars_in_teams("meadow")));

    host.click(Msg::StartRound);

    host.wait_for_two_stars();
}

const HARD_STAGE: &str =
    "version = 1\nname = 'Hard'\nsnakes.population = 9\ngoal.kind = 'kills'\ngoal.target = 99";

impl Harness {
    /// Puts a file among the player's own stages, and waits until the menus have it.
    fn put_own_stage(&mut self, file: &str, source: &str) -> Stage {
        let folder = self.data_folder.path().join("stages");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(file), source).unwrap();

        self.resources().own_stages.read_again();
        self.wait_until(|game| !game.resources().own_stages.all().is_empty());
        Stage::parse(file, source).unwrap()
    }
}

#[test]
fn a_friend_s_stage_gives_nothing_to_an_own_one_of_the_same_file_name() {
    let hosting = two_stars_in_teams(CUSTOM_ID);
    let friend_s = hosting.stage.at_hand().unwrap();
    let mut host = Harness::new(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let mut guest = host.add_guest();
    let own = guest.put_own_stage(CUSTOM_ID, HARD_STAGE);
    guest.click(Msg::Ready);
    guest.wait_until(|guest| guest.shows(Msg::YouAreReady));
    let mut host = guest.switch_to_peer();

    host.click(Msg::StartRound);
    let mut guest = host.switch_to_peer();
    guest.wait_for_two_stars();

    let progress = guest.resources().saved.progress().clone();
    assert_eq!(progress.best(&own.key()), None);
    assert!(progress.best(&friend_s.key()).is_some());
    let ranking = guest.resources().saved.store().ranking();
    assert_eq!(ranking.of_stage(&own.key()).count(), 0);
    assert_eq!(ranking.of_stage(&friend_s.key()).count(), 1);
}

#[test]
fn the_ranking_and_the_records_name_a_stage_whose_file_is_not_here() {
    let mut game = after_clearing("kind = 'length', target = 11");
    game.click(Msg::Title);

    for (button, leaf) in [(Msg::Ranking, "Ranking"), (Msg::Records, "Records")] {
        game.click(button);
        game.wait_until(|game| game.leaf_path().ends_with(leaf) && game.shows_text("Trial"));
        game.press("x");
    }
}

#[test]
fn stars_under_a_file_s_name_go_to_the_file_that_was_there_and_to_no_later_one() {
    let folder = tempfile::tempdir().unwrap();
    let cleared = r#"{ "stars": 2, "seconds": 80, "score": 310 }"#;
    let progress = format!(
        r#"{{ "version": 1, "cleared": {{ "mine.toml": {cleared}, "new-stage.toml": {cleared} }} }}"#
    );
    fs::write(folder.path().join("progress.json"), progress).unwrap();
    let source = "version = 1\nname = 'Mine'\nsnakes.population = 7";
    fs::create_dir(folder.path().join("stages")).unwrap();
    fs::write(folder.path().join("stages/mine.toml"), source).unwrap();
    let mine = Stage::parse("mine.toml", source).unwrap();

    let mut game = Harness::in_folder(folder, 1);
    game.wait_until(|game| {
        game.resources()
            .saved
            .progress()
            .best(&mine.key())
            .is_some()
    });
    let later = game.put_own_stage("new-stage.toml", HARD_STAGE);
    assert_eq!(game.resources().saved.progress().best(&later.key()), None);

    let mut game = game.restarted();
    game.wait_until(|game| game.resources().own_stages.all().len() == 2);
    let progress = game.resources().saved.progress().clone();
    assert_eq!(progress.best(&mine.key()).unwrap().stars, 2);
    assert_eq!(progress.best(&later.key()), None);
}

#[test]
fn a_guest_is_told_the_name_of_the_host_s_next_stage() {
    let mut hosting = two_stars_in_teams("meadow");
    let next = Stage::parse("next.toml", HARD_STAGE).unwrap();
    hosting.later_stages = vec![StageChoice::Loaded(Box::new(next))];
    hosting.options.rounds = 2;
    let mut host = Harness::new(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let mut guest = host.add_guest();
    guest.click(Msg::Ready);
    let mut host = guest.switch_to_peer();
    host.wait_until(|host| host.shows_text("2 of 2 ready"));

    host.click(Msg::StartRound);

    let mut guest = host.switch_to_peer();
    guest.wait_for_two_stars();
    guest.wait_until(|guest| guest.shows_text("Hard"));
}
