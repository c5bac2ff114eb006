//! The picker's headings and memory, and what can be done with own stages, replays and clips.

use super::harness::Harness;
use crate::assets::{DailyStage, Language, Msg};
use crate::scenes::RootRoute;
use crate::store::BestResult;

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
