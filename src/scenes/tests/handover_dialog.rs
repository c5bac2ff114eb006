//! The question to a host who is leaving, with the test in the server's place.

use super::harness::Harness;
use crate::arena::PlayerId;
use crate::assets::{Language, Msg};
use crate::input::{PadButton, PadId};
use crate::scenes::RootRoute;
use crate::server::{HandoverControl, HandoverOutlook, SuccessorCandidate};

const BOB: PlayerId = PlayerId(2);

/// A window that is asking whether to close.
pub(super) struct ClosingHost {
    pub window: Harness,
    control: HandoverControl,
}

impl ClosingHost {
    pub fn new(language: Language, outlook: HandoverOutlook) -> ClosingHost {
        let control = HandoverControl::default();
        control.publish(outlook);
        let mut window = Harness::new(language, RootRoute::Title);
        window.reach("Title", "menu");
        window.app.ask_to_close(control.clone());
        window.settle();
        ClosingHost { window, control }
    }

    fn among<const N: usize>(candidates: [SuccessorCandidate; N]) -> ClosingHost {
        ClosingHost::new(Language::En, HandoverOutlook::Candidates(candidates.into()))
    }

    fn learn<const N: usize>(&mut self, candidates: [SuccessorCandidate; N]) {
        self.learn_outlook(HandoverOutlook::Candidates(candidates.into()));
    }

    fn learn_outlook(&mut self, outlook: HandoverOutlook) {
        self.control.publish(outlook);
        self.window.settle();
    }

    fn has_closed(&mut self) -> bool {
        self.window.settle();
        !self.window.frame(Vec::new())
    }
}

fn ann() -> SuccessorCandidate {
    SuccessorCandidate::ready(1, "Ann")
}

fn bob() -> SuccessorCandidate {
    SuccessorCandidate::ready(BOB.0, "Bob")
}

fn unready_bob() -> SuccessorCandidate {
    SuccessorCandidate {
        is_ready: false,
        ..bob()
    }
}

#[test]
fn there_is_a_chooser_only_among_several() {
    let mut host = ClosingHost::among([ann()]);
    assert!(!host.window.shows(Msg::NextHost));

    host.learn([ann(), bob()]);
    assert!(host.window.shows(Msg::NextHost));

    host.window.press("enter");
    assert!(host.has_closed());
    assert!(!host.control.ends_for_all());
}

#[test]
fn keys_a_gamepad_the_mouse_and_a_finger_all_pick() {
    let ways: [fn(&mut Harness); 4] = [
        |window| window.press("up right"),
        |window| {
            window.press_pad(PadId(1), PadButton::Up);
            window.press_pad(PadId(1), PadButton::Right);
        },
        |window| window.click_text("Ann"),
        |window| {
            let name = window.ui().find("Ann").unwrap().centre();
            window.swipe(name, name);
        },
    ];
    for pick in ways {
        let mut host = ClosingHost::among([ann(), bob()]);
        pick(&mut host.window);
        assert_eq!(host.control.choice(), Some(BOB));
    }
}

#[test]
fn cancel_takes_a_pick_back() {
    let mut host = ClosingHost::among([ann(), bob()]);
    host.window.press("up right");
    host.window.click(Msg::Cancel);
    assert_eq!(host.control.choice(), None);
}

#[test]
fn hand_over_waits_for_the_picked_guest_though_another_is_ready() {
    let mut host = ClosingHost::among([ann(), unready_bob()]);
    host.window.press("up right");
    assert!(host.window.shows_text("once Bob has a copy"));

    host.window.press("down enter");
    host.learn([unready_bob(), ann()]);
    assert!(host.window.shows_text("Waiting for Bob"));

    host.learn([bob(), ann()]);
    assert!(host.has_closed());
}

#[test]
fn the_host_is_asked_again_if_the_guest_that_it_waits_for_goes() {
    let mut host = ClosingHost::among([ann(), unready_bob()]);
    host.window.press("up right down enter");

    host.learn([ann()]);

    assert!(!host.has_closed());
    assert!(host.window.shows_text("over to Ann"));
}

#[test]
fn a_press_meant_for_hand_over_does_not_end_a_game_that_has_just_lost_its_successor() {
    let mut host = ClosingHost::among([ann()]);
    host.learn_outlook(HandoverOutlook::NoSuccessor);

    host.window.press("enter");

    assert!(!host.has_closed());
    assert!(host.window.shows(Msg::LeaveEndsGame));
}

#[test]
fn a_successor_who_turns_up_is_offered() {
    let mut host = ClosingHost::new(Language::En, HandoverOutlook::ArenaTooLarge);
    assert!(host.window.shows(Msg::OutlookTooLarge));
    assert!(!host.window.shows(Msg::HandOver));

    host.learn([ann()]);

    assert!(host.window.shows(Msg::HandOver));
}

#[test]
fn yes_to_ending_the_game_ends_it() {
    let mut host = ClosingHost::new(Language::En, HandoverOutlook::NoSuccessor);
    host.window.click(Msg::Yes);
    assert!(host.control.ends_for_all());
}

#[test]
fn those_who_cannot_reach_the_picked_guest_are_named_and_the_chooser_stays_in_place() {
    let bob = bob().leaving_behind(["Cy", "Di"]);
    let mut host = ClosingHost::among([ann(), bob]);
    assert!(!host.window.shows_text("leave behind"));
    let chooser = host.window.ui().find("New host").unwrap();

    host.window.press("up right");

    assert!(host.window.shows_text("Cy and Di, who cannot reach Bob"));
    let shift = host.window.ui().find("New host").unwrap().min - chooser.min;
    assert!(shift.length() < 1.0, "{shift}");
}

#[test]
fn the_question_goes_when_the_game_has_moved_by_itself() {
    let mut host = ClosingHost::among([ann()]);
    host.control.report_move();
    host.window.reach("Title", "menu");
}

#[test]
fn the_host_is_asked_again_if_it_turns_out_during_the_wait_that_someone_would_be_lost() {
    let mut host = ClosingHost::among([ann(), unready_bob()]);
    host.window.press("up right down enter");
    host.learn([bob().leaving_behind(["Cy"]), ann()]);
    assert!(!host.has_closed());

    host.window.press("enter");
    assert!(host.has_closed());
}
