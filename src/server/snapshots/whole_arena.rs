//! What a TV is sent: every snake, and the food that its camera can show.
//!
//! From afar only the remains of the dead can be seen. So ordinary pellets are sent just around the
//! snake that the TV follows, which keeps the food of any arena within one snapshot.

use super::interest::{InterestArea, MovingLimits};
use crate::arena::{Area, Food, Inventory, Point, Snake, UNIT, World};
use crate::game::{Match, Subject};
use crate::protocol::{Attachment, Interest, MAX_SNAPSHOT_SNAKES, Snapshot};

/// A TV's close view is wider than a player's.
const EXTRA_VIEW: i32 = 350 * UNIT;

/// In an arena with more food than this, only that in the close view is looked at.
const MAX_SCANNED_FOOD: u32 = 30_000;

/// `close_view` is what a player who followed `subject` would be sent.
pub fn interest<'a>(
    close_view: InterestArea,
    subject: Subject,
    baseline: &Snapshot,
    game: &'a Match,
) -> Interest<'a> {
    let world = game.world();
    let mut snakes = snakes_by_priority(close_view.centre, world);
    snakes.extend(everywhere(close_view.centre, world).deaths_since(baseline, world));
    Interest {
        tick: world.now(),
        round_state: game.round_state(subject),
        inventory: Inventory::default(),
        prize: world.prize,
        centre: close_view.centre,
        snakes,
        food: sorted_food(close_view.area.grown(EXTRA_VIEW), world),
    }
}

pub fn moving_things(close_view: InterestArea, world: &World) -> Vec<Attachment> {
    let area = everywhere(close_view.centre, world);
    area.moving_things(world, MovingLimits::TV)
}

fn everywhere(centre: Point, world: &World) -> InterestArea {
    InterestArea {
        centre,
        area: whole_field(world),
    }
}

fn whole_field(world: &World) -> Area {
    Area::around(Point::ZERO, world.rules().radius_units as i32 * UNIT)
}

/// If not all fit, the players come first, and then the NPCs nearest to the camera.
fn snakes_by_priority(centre: Point, world: &World) -> Vec<&Snake> {
    let mut snakes: Vec<&Snake> = world.snakes().collect();
    snakes.sort_by_cached_key(|snake| {
        let distance_squared = (snake.head.at - centre).length_squared();
        (!snake.owner.is_player(), distance_squared)
    });
    snakes.truncate(MAX_SNAPSHOT_SNAKES);
    snakes
}

fn sorted_food(close_view: Area, world: &World) -> Vec<Food> {
    let scanned = if world.totals().food <= MAX_SCANNED_FOOD {
        whole_field(world)
    } else {
        close_view
    };
    let mut food = Vec::new();
    world.food_in(scanned, |piece| {
        if piece.kind.is_rich() || close_view.contains(piece.at) {
            food.push(*piece);
        }
    });
    food.sort_unstable();
    food
}
