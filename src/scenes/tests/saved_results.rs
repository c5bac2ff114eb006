//! What a game saves of a run or a cleared stage, against what it has shown.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, play, solo_on};
use crate::assets::{Language, Msg};
use crate::store::{PersonalRecords, RunMeasure};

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
    let mut game = after_clearing("kind = 'length', target = 16");

    assert!(game.only_best(RunMeasure::Length) >= 16);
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
