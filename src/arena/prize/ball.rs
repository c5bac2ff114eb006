//! A ball, and the pitch that it rolls on.
//!
//! [`Ball::advance`] is its one motion function. The server and the client's prediction both call
//! it, so a touch shows at once, and is where the server will have it.

use crate::arena::snakes::tuning::per_tick;
use crate::arena::{Angle, Area, Field, Head, Point, Team, UNIT};
use serde::{Deserialize, Serialize};

const MAX_SPEED: i32 = per_tick(780);
/// In each tick a ball loses one part in this many of its speed.
const DRAG_DIVISOR: i32 = 56;
/// How much of the speed at which a head meets the ball is added to the ball's.
const KICK_PERCENT: i32 = 190;
/// The share of its speed that it keeps when it bounces.
const BOUNCE_PERCENT: i32 = 75;
/// It leaves whatever it touches at least this fast, so it never rests against anything.
const MIN_REBOUND_SPEED: i32 = per_tick(110);
/// The most that it is pushed out of something in one tick.
const MAX_PUSH: i32 = 6 * UNIT;
/// The strip between the touchline and the boundary, in which a snake can get behind the ball.
const RUN_OFF: i32 = 180 * UNIT;
/// Half of a goal's width, as a share of the pitch's radius.
const GOAL_PERCENT: i32 = 30;

/// A ball, with all the state that decides where it goes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ball {
    pub at: Point,
    /// In subunits for each tick.
    pub velocity: Point,
    /// For how much longer it waits on the centre spot, where nothing touches it.
    pub wait_ticks: u8,
    /// Those that Red has scored, and Blue.
    pub goals: [u8; 2],
}

/// Something round that a ball bounces off: a segment of a body, or the nearest part of some terrain.
#[derive(Clone, Copy)]
pub struct Cushion {
    pub at: Point,
    pub radius: i32,
}

/// The circle inside which the ball stays. Red's goal is at its left and Blue's at its right, unless
/// the stage places them.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub radius: i32,
    /// The centres of two round goals.
    pub placed_goals: Option<[Point; 2]>,
}

impl Pitch {
    pub const TEAMS: [Team; 2] = [Team::Red, Team::Blue];
    pub const PLACED_GOAL_RADIUS: i32 = 130 * UNIT;

    pub fn of(field: &Field) -> Pitch {
        let radius = (field.radius - RUN_OFF).max(RUN_OFF);
        // The ball could not get to a goal that is beyond the touchline.
        let on_pitch =
            |goal: Point| goal.scaled((f64::from(radius) / f64::from(goal.length())).min(1.0));
        Pitch {
            radius,
            placed_goals: field.goals.map(|goals| goals.map(on_pitch)),
        }
    }

    pub fn opponent_of(team: Team) -> Team {
        if team == Team::Red {
            Team::Blue
        } else {
            Team::Red
        }
    }

    /// The middle of the goal that a team defends.
    pub fn goal_of(self, team: Team) -> Point {
        if let Some([red, blue]) = self.placed_goals {
            return if team == Team::Red { red } else { blue };
        }
        let x = if team == Team::Red {
            -self.radius
        } else {
            self.radius
        };
        Point { x, y: 0 }
    }

    pub fn goal_half_width(self) -> i32 {
        self.radius / 100 * GOAL_PERCENT
    }

    /// The team in whose goal this place is, if it is in one.
    pub fn goal_at(self, at: Point) -> Option<Team> {
        if self.placed_goals.is_some() {
            let mut teams = Pitch::TEAMS.into_iter();
            return teams.find(|&team| at.is_within(Pitch::PLACED_GOAL_RADIUS, self.goal_of(team)));
        }
        let is_in_goal =
            !at.is_within(self.radius, Point::ZERO) && at.y.abs() < self.goal_half_width();
        is_in_goal.then_some(if at.x < 0 { Team::Red } else { Team::Blue })
    }
}

impl Ball {
    pub const RADIUS: i32 = 42 * UNIT;

    /// Moves by one tick, among snakes that have moved already. The order of `heads` and of
    /// `segments` makes no difference. A ball that is in a goal stays there.
    pub fn advance<'a>(
        &mut self,
        field: &Field,
        heads: impl Iterator<Item = &'a Head>,
        segments: impl Iterator<Item = Cushion>,
    ) {
        let pitch = Pitch::of(field);
        if self.wait_ticks > 0 || pitch.goal_at(self.at).is_some() {
            self.wait_ticks = self.wait_ticks.saturating_sub(1);
            return;
        }

        // A head has its neck right behind it, which must not take a kick back.
        if !self.take_kicks(heads) {
            self.bounce_off_deepest(segments);
        }
        let at = self.at;
        let capsules = field.terrain.near(Area::around(at, Ball::RADIUS));
        self.bounce_off_deepest(capsules.map(|capsule| Cushion {
            at: capsule.nearest_to(at),
            radius: capsule.radius,
        }));

        self.roll();
        self.keep_on(pitch);
    }

    pub fn is_touched_by(&self, head: &Head) -> bool {
        self.wait_ticks == 0 && self.at.is_within(Ball::RADIUS + head.radius(), head.at)
    }

    pub(super) fn is_speed_possible(&self) -> bool {
        self.velocity.is_within(2 * MAX_SPEED, Point::ZERO)
    }

    /// Returns whether any head touches it.
    fn take_kicks<'a>(&mut self, heads: impl Iterator<Item = &'a Head>) -> bool {
        let before = *self;
        let mut is_touched = false;
        for head in heads.filter(|head| before.is_touched_by(head)) {
            let offset = before.at - head.at;
            let normal = offset.angle();
            let overlap = Ball::RADIUS + head.radius() - offset.length();
            self.at = self.at + normal.offset(overlap.min(MAX_PUSH));

            // Partly the way that the head faces, which forgives a touch that is off centre.
            let direction = normal.turned(normal.turn_to(head.facing) * 2 / 5);
            let head_speed = head
                .facing
                .offset(head.speed)
                .along(direction)
                .max(MIN_REBOUND_SPEED);
            let closing_speed = (head_speed - before.velocity.along(direction)).max(0);
            self.velocity = self.velocity + direction.offset(closing_speed * KICK_PERCENT / 100);
            is_touched = true;
        }
        is_touched
    }

    fn bounce_off_deepest(&mut self, cushions: impl Iterator<Item = Cushion>) {
        let touched = cushions.filter(|one| self.at.is_within(Ball::RADIUS + one.radius, one.at));
        let overlaps = touched.map(|one| {
            (
                Ball::RADIUS + one.radius - (self.at - one.at).length(),
                one.at,
            )
        });
        if let Some((overlap, centre)) = overlaps.max() {
            let normal = (self.at - centre).angle();
            self.at = self.at + normal.offset(overlap.min(MAX_PUSH));
            self.bounce(normal);
        }
    }

    /// Leaves a surface that faces `normal`.
    fn bounce(&mut self, normal: Angle) {
        let speed = self.velocity.along(normal);
        let rebound = speed
            .max(-speed * BOUNCE_PERCENT / 100)
            .max(MIN_REBOUND_SPEED);
        self.velocity = self.velocity + normal.offset(rebound - speed);
    }

    fn roll(&mut self) {
        let speed = self.velocity.length();
        if speed == 0 {
            return;
        }

        let slower = (speed - speed / DRAG_DIVISOR - 1).min(MAX_SPEED);
        let slowed = |part: i32| (i64::from(part) * i64::from(slower) / i64::from(speed)) as i32;
        self.velocity = Point {
            x: slowed(self.velocity.x),
            y: slowed(self.velocity.y),
        };
        self.at = self.at + self.velocity;
    }

    fn keep_on(&mut self, pitch: Pitch) {
        if self.at.is_within(pitch.radius, Point::ZERO) || pitch.goal_at(self.at).is_some() {
            return;
        }
        let inward = (Point::ZERO - self.at).angle();
        self.at = self.at + inward.offset(self.at.length() - pitch.radius + UNIT);
        self.bounce(inward);
    }
}
