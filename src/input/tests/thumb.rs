//! Tests of playing with one thumb.

use super::*;

/// Where the thumb lands, in points.
const START: Vec2 = vec2(300.0, 600.0);
const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// A thumb on a screen that is in play.
pub(super) struct TestThumb {
    pub mapper: InputMapper,
    at: Vec2,
}

impl TestThumb {
    pub fn lands_in(mapper: InputMapper) -> TestThumb {
        let mut thumb = TestThumb { mapper, at: START };
        thumb.report(FingerPhase::Down);
        thumb
    }

    fn lands() -> TestThumb {
        TestThumb::lands_in(mapper_in(InputMode::Steering))
    }

    pub fn report(&mut self, phase: FingerPhase) {
        let event = DeviceEvent::Finger(phase, 1, self.at / SCREEN);
        self.mapper.map(event, SCREEN);
    }

    /// Moves at 120 points a second, which is slow. Returns whether it boosted on the way.
    pub fn slide(&mut self, by: Vec2) -> bool {
        let steps = (by.length() / 2.0).ceil();
        let mut has_boosted = false;
        for _ in 0..steps as u32 {
            self.at += by / steps;
            self.report(FingerPhase::Moved);
            self.mapper.update(FRAME_SECONDS);
            has_boosted |= self.boosts();
        }
        has_boosted
    }

    /// Steers to the right, and rests there.
    pub fn rest_on_rim(&mut self) {
        self.slide(Vec2::X * 60.0);
        self.mapper.update(0.3);
    }

    pub fn boosts(&mut self) -> bool {
        self.mapper.take_held_state().boost
    }

    fn direction(&mut self) -> Option<Vec2> {
        match self.mapper.take_held_state().steering {
            Steering::Along(direction) => Some(direction.normalize().round()),
            _ => None,
        }
    }
}

#[test]
fn the_stick_is_where_the_thumb_lands_until_it_lifts() {
    let mut thumb = TestThumb::lands();
    let centre = thumb.mapper.thumb_stick().unwrap().centre;
    assert_eq!(centre.round(), START);

    thumb.report(FingerPhase::Up);
    assert!(thumb.mapper.thumb_stick().is_none());
}

#[test]
fn the_same_drag_steers_alike_in_a_window_of_any_shape() {
    for screen in [vec2(360.0, 640.0), vec2(1830.0, 390.0)] {
        let mut mapper = mapper_in(InputMode::Steering);
        let mut steering_at = |phase, at: Vec2| {
            mapper.map(DeviceEvent::Finger(phase, 1, at / screen), screen);
            mapper.take_held_state().steering
        };
        steering_at(FingerPhase::Down, vec2(100.0, 100.0));
        assert_eq!(
            steering_at(FingerPhase::Moved, vec2(108.0, 108.0)),
            Steering::Keep
        );

        let Steering::Along(push) = steering_at(FingerPhase::Moved, vec2(120.0, 120.0)) else {
            panic!("no steering in {screen}");
        };
        assert_eq!(push.round(), vec2(20.0, 20.0));
    }
}

#[test]
fn no_single_drag_boosts() {
    assert!(!TestThumb::lands().slide(Vec2::X * 600.0));
}

#[test]
fn a_second_push_boosts_until_the_thumb_comes_back() {
    let mut thumb = TestThumb::lands();
    thumb.rest_on_rim();
    assert!(!thumb.boosts());

    thumb.slide(Vec2::X * 45.0);
    assert!(thumb.boosts());

    thumb.slide(Vec2::NEG_X * 40.0);
    assert!(!thumb.boosts());
    assert_eq!(thumb.direction(), Some(Vec2::X));
}

#[test]
fn a_turn_after_a_rest_does_not_boost() {
    for turn in [Vec2::Y, Vec2::NEG_Y, Vec2::NEG_X] {
        let mut thumb = TestThumb::lands();
        thumb.rest_on_rim();
        assert!(!thumb.slide(turn * 250.0), "{turn}");
        assert_eq!(thumb.direction(), Some(turn));
    }
}

#[test]
fn a_boosting_thumb_still_steers() {
    let mut thumb = TestThumb::lands();
    thumb.rest_on_rim();
    thumb.slide(Vec2::X * 60.0);
    thumb.slide(Vec2::Y * 250.0);

    assert_eq!(thumb.direction(), Some(Vec2::Y));
    assert!(thumb.boosts());
}

#[test]
fn a_thumb_that_stays_down_steers_the_next_life() {
    let mut thumb = TestThumb::lands();
    thumb.mapper.set_mode(InputMode::Menu);
    thumb.mapper.set_mode(InputMode::Steering);

    thumb.slide(Vec2::Y * 30.0);
    assert_eq!(thumb.direction(), Some(Vec2::Y));
}

#[test]
fn a_finger_that_presses_a_button_neither_steers_nor_boosts() {
    let mut thumb = TestThumb::lands();
    feed(&mut thumb.mapper, [finger(FingerPhase::Down, 2, 0.9, 0.9)]);
    thumb.mapper.claim_press();
    assert!(!thumb.boosts());

    thumb.report(FingerPhase::Up);
    let wander = [0.8, 0.7].map(|x| finger(FingerPhase::Moved, 2, x, 0.9));
    feed(&mut thumb.mapper, wander);
    assert_eq!(thumb.direction(), None);
}
