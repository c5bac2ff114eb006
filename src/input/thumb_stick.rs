//! The stick that appears wherever a thumb lands in play, and the pad on it that boosts.
//!
//! The stick's centre trails the thumb, so a turn never needs a long way back. The boost pad lies
//! beyond the rim, ahead of the thumb, and trails along too: no drag reaches it, however long.
//! It holds still only once the thumb has rested on the rim. So boosting takes a second push, in the
//! direction that the snake is going already.

use glam::Vec2;

/// How far the thumb gets from the centre before the centre follows it.
pub const STICK_RADIUS_POINTS: f32 = 40.0;
/// From the centre to the middle of the boost pad.
pub const BOOST_PAD_DISTANCE_POINTS: f32 = 88.0;
/// A thumb that is this near to the centre does not steer.
const DEAD_ZONE_POINTS: f32 = 12.0;
/// A thumb that is this far from the centre is on the rim.
const RIM_POINTS: f32 = 28.0;
/// The boost starts further out than it stops, so that it does not flicker at the pad's edge.
const BOOST_START_POINTS: f32 = 72.0;
const BOOST_STOP_POINTS: f32 = 56.0;
/// A thumb has rested once it has stayed this long within this distance of one place.
const REST_SECONDS: f32 = 0.2;
const REST_POINTS: f32 = 6.0;
/// A push that strays further than this from the pad's direction is a turn.
const MAX_PUSH_RADIANS: f32 = 25_f32.to_radians();

/// A thumb on the screen, and the stick under it. Positions are in points.
#[derive(Clone, Copy, Debug)]
pub struct ThumbStick {
    pub centre: Vec2,
    pub thumb: Vec2,
    pad: BoostPad,
}

#[derive(Clone, Copy, Debug)]
enum BoostPad {
    /// It keeps ahead of the thumb, which has been at about this place for this long.
    Trailing {
        place: Vec2,
        rested_seconds: f32,
    },
    /// It holds still, in this direction from the centre.
    Waiting(Vec2),
    Pressed,
}

impl BoostPad {
    fn trailing(place: Vec2) -> BoostPad {
        BoostPad::Trailing {
            place,
            rested_seconds: 0.0,
        }
    }
}

impl ThumbStick {
    pub(super) fn new(thumb: Vec2) -> ThumbStick {
        ThumbStick {
            centre: thumb,
            thumb,
            pad: BoostPad::trailing(thumb),
        }
    }

    /// The direction that it steers in, with any length.
    pub fn direction(&self) -> Option<Vec2> {
        (self.push().length() > DEAD_ZONE_POINTS).then_some(self.push())
    }

    pub fn is_on_boost_pad(&self) -> bool {
        matches!(self.pad, BoostPad::Pressed)
    }

    /// How near the pad is to holding still, from 0 to 1.
    pub fn pad_readiness(&self) -> f32 {
        match self.pad {
            BoostPad::Trailing { rested_seconds, .. } => rested_seconds / REST_SECONDS,
            BoostPad::Waiting(_) | BoostPad::Pressed => 1.0,
        }
    }

    pub(super) fn move_to(&mut self, thumb: Vec2) {
        self.thumb = thumb;
        self.pad = self.pad_after_move();
        let reach = match self.pad {
            BoostPad::Trailing { .. } => STICK_RADIUS_POINTS,
            BoostPad::Waiting(_) | BoostPad::Pressed => BOOST_PAD_DISTANCE_POINTS,
        };
        self.centre = thumb - self.push().clamp_length_max(reach);
    }

    /// Lets time pass.
    pub(super) fn update(&mut self, elapsed_seconds: f32) {
        let push = self.push();
        if let BoostPad::Trailing { rested_seconds, .. } = &mut self.pad
            && push.length() >= RIM_POINTS
        {
            *rested_seconds += elapsed_seconds;
            if *rested_seconds >= REST_SECONDS {
                self.pad = BoostPad::Waiting(push);
            }
        }
    }

    fn pad_after_move(&self) -> BoostPad {
        let push = self.push();
        let distance = push.length();
        match self.pad {
            _ if distance < RIM_POINTS => BoostPad::trailing(self.thumb),
            BoostPad::Trailing { place, .. } if place.distance(self.thumb) > REST_POINTS => {
                BoostPad::trailing(self.thumb)
            }
            BoostPad::Waiting(direction) if direction.angle_to(push).abs() > MAX_PUSH_RADIANS => {
                BoostPad::trailing(self.thumb)
            }
            BoostPad::Waiting(_) if distance > BOOST_START_POINTS => BoostPad::Pressed,
            BoostPad::Pressed if distance < BOOST_STOP_POINTS => BoostPad::Waiting(push),
            unchanged => unchanged,
        }
    }

    fn push(&self) -> Vec2 {
        self.thumb - self.centre
    }
}
