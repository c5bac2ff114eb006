//! A host who opens the rules while a series has points.

use super::accidents::host_with_guest;
use super::evening::short_series;
use super::harness::Harness;
use crate::assets::Msg;
use crate::game::Mode;
use crate::server::{Hosting, StageChoice};

/// A host who has the rules open after the first round of a series.
fn changing_rules_in_mid_series(hosting: Hosting) -> Harness {
    let mut host = host_with_guest(hosting);
    host.press("z");
    host.click(Msg::StartWithout);
    host.reach("Clear", "menu");
    host.click(Msg::ChangeRules);
    host
}

#[test]
fn a_host_is_asked_before_the_points_are_dropped_and_the_results_wait_meanwhile() {
    let mut host = changing_rules_in_mid_series(short_series(None));
    host.click(Msg::Teams);
    host.click_and_inspect(Msg::DropPoints, Msg::DropPointsQuestion);
    host.click(Msg::No);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::PausedByHost));
    let mut host = guest.switch_to_peer();
    host.press("x");
    host.wait_until(|host| host.shows_text("Next: Trial"));
}

#[test]
fn a_mix_that_is_on_one_stage_gains_none_from_a_look_at_its_order() {
    let mut hosting = short_series(None);
    hosting.options.mode = Mode::Mix;
    let mut host = changing_rules_in_mid_series(hosting);

    host.click(Msg::StageOrder);
    host.wait_until(|host| host.shows(Msg::StageOrderHeading));

    let labels = host.labels();
    let up = host.translate(Msg::MoveUp);
    let row_count = labels.iter().filter(|&label| *label == up).count();
    assert_eq!(row_count, 1, "{labels:?}");
}

#[test]
fn in_mid_series_a_playlist_that_loses_stages_is_always_a_new_series() {
    let mut hosting = short_series(None);
    hosting.later_stages = ["meadow", "orchard"]
        .map(|id| StageChoice::Named(id.into()))
        .into();
    let mut host = changing_rules_in_mid_series(hosting);

    host.click(Msg::StageOrder);
    host.click(Msg::TakeOut);
    host.wait_until(|host| !host.shows(Msg::TakeOut));
    host.click(Msg::Done);

    host.wait_until(|host| host.shows(Msg::DropPoints));
}
