//! Each kind of prize, with all that can be seen of it.

use crate::arena::{
    Allegiance, Area, Ball, Field, MAX_RADIUS_UNITS, Point, PrizeKind, Rules, UNIT,
};
use serde::{Deserialize, Serialize};

/// A prize as it is at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Lantern(Lantern),
    Crown(Crown),
    Ball(Ball),
}

/// A light that is held by coiling round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lantern {
    pub at: Point,
    /// Where it is about to move.
    pub next: Option<Point>,
    /// One bit for each sector of its ring that the best coil covers, clockwise from the right.
    pub lit_sectors: u16,
    pub holder: Option<Allegiance>,
}

impl Lantern {
    /// Only what lies inside this ring counts toward a coil.
    pub const RING_RADIUS: i32 = 230 * UNIT;
    pub const SECTORS: u8 = 12;
}

/// A crown, which lies on the ground or rides on a head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crown {
    pub at: Point,
    pub carrier: Option<Allegiance>,
}

impl Prize {
    /// The prize as a round on `field` begins, if `rules` have one.
    pub fn first(rules: &Rules, field: &Field) -> Option<Prize> {
        let kind = rules.prize?;
        let placed = match kind {
            PrizeKind::Lantern => field.lantern_places(rules).first().copied(),
            PrizeKind::Crown | PrizeKind::Ball => None,
        };
        Some(Prize::new(
            kind,
            placed.unwrap_or_else(|| field.terrain.middle()),
        ))
    }

    /// A prize as a round begins: at rest, and nobody's.
    pub fn new(kind: PrizeKind, at: Point) -> Prize {
        match kind {
            PrizeKind::Lantern => Prize::Lantern(Lantern {
                at,
                ..Lantern::default()
            }),
            PrizeKind::Crown => Prize::Crown(Crown { at, carrier: None }),
            PrizeKind::Ball => Prize::Ball(Ball {
                at,
                ..Ball::default()
            }),
        }
    }

    pub fn kind(self) -> PrizeKind {
        match self {
            Prize::Lantern(_) => PrizeKind::Lantern,
            Prize::Crown(_) => PrizeKind::Crown,
            Prize::Ball(_) => PrizeKind::Ball,
        }
    }

    pub fn at(self) -> Point {
        match self {
            Prize::Lantern(Lantern { at, .. })
            | Prize::Crown(Crown { at, .. })
            | Prize::Ball(Ball { at, .. }) => at,
        }
    }

    /// Who has it just now. Nobody ever has a ball.
    #[cfg(test)]
    pub fn holder(self) -> Option<Allegiance> {
        match self {
            Prize::Lantern(lantern) => lantern.holder,
            Prize::Crown(crown) => crown.carrier,
            Prize::Ball(_) => None,
        }
    }

    /// Whether it could be in some round. Check one from the network before computing with it.
    pub fn is_possible(self) -> bool {
        let any_field = Area::around(Point::ZERO, 2 * MAX_RADIUS_UNITS as i32 * UNIT);
        let is_rest_possible = match self {
            Prize::Lantern(lantern) => lantern.next.is_none_or(|next| any_field.contains(next)),
            Prize::Crown(_) => true,
            Prize::Ball(ball) => ball.is_speed_possible(),
        };
        any_field.contains(self.at()) && is_rest_possible
    }
}
