//! A tick's orders as their changes from the tick before. Nearly every change is a turn, which
//! takes a bit and a byte.

use crate::arena::{Heading, Order, PlayerId};
use crate::game::PlayerOrder;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What turns one tick's orders into the next's.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OrderChanges {
    /// A bit for each held order, in the order of the players' ids: whether only its heading changes.
    turned: Vec<u8>,
    /// One for each bit that is set.
    headings: Vec<Heading>,
    /// Every other change. `None` is a player who gives no order.
    replaced: Vec<(PlayerId, Option<Order>)>,
}

/// The orders of the last tick, which both ends of a link keep.
#[derive(Default)]
pub struct HeldOrders(BTreeMap<PlayerId, Order>);

impl HeldOrders {
    /// Takes `orders` as the new ones, and returns how they differ.
    pub fn replace(&mut self, orders: &[PlayerOrder]) -> OrderChanges {
        let next: BTreeMap<_, _> = orders.iter().map(|one| (one.player, one.order)).collect();
        let mut changes = OrderChanges::default();

        for (index, (&player, &held)) in self.0.iter().enumerate() {
            let order = next.get(&player).copied();
            if order == Some(held) {
                continue;
            }
            match order {
                Some(Order::Drive(input)) if order == Some(turned(held, input.steer.heading)) => {
                    changes.turned.resize(index / 8 + 1, 0);
                    changes.turned[index / 8] |= 1 << (index % 8);
                    changes.headings.push(input.steer.heading);
                }
                other => changes.replaced.push((player, other)),
            }
        }
        for (&player, &order) in &next {
            if !self.0.contains_key(&player) {
                changes.replaced.push((player, Some(order)));
            }
        }

        self.0 = next;
        changes
    }

    /// Applies what [`Self::replace`] returned at the other end, and returns the new orders.
    pub fn apply(&mut self, changes: OrderChanges) -> Vec<PlayerOrder> {
        let mut headings = changes.headings.into_iter();
        for (index, held) in self.0.values_mut().enumerate() {
            let bits = changes.turned.get(index / 8).copied().unwrap_or(0);
            if bits & (1 << (index % 8)) != 0
                && let Some(heading) = headings.next()
            {
                *held = turned(*held, heading);
            }
        }
        for (player, order) in changes.replaced {
            match order {
                Some(order) => self.0.insert(player, order),
                None => self.0.remove(&player),
            };
        }

        let held = self.0.iter();
        held.map(|(&player, &order)| PlayerOrder { player, order })
            .collect()
    }
}

fn turned(mut order: Order, heading: Heading) -> Order {
    if let Order::Drive(input) = &mut order {
        input.steer.heading = heading;
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{GameRng, Input};
    use rand::{RngExt, SeedableRng};

    fn random_order(rng: &mut GameRng) -> Option<Order> {
        let mut input = Input::default();
        input.steer.heading = Heading(rng.random_range(0..3));
        input.steer.boost = rng.random_ratio(1, 8);
        match rng.random_range(0..10) {
            0 => None,
            1 => Some(Order::Autopilot),
            _ => Some(Order::Drive(input)),
        }
    }

    #[test]
    fn any_run_of_orders_comes_out_as_it_went_in() {
        let mut rng = GameRng::seed_from_u64(1);
        let mut sender = HeldOrders::default();
        let mut receiver = HeldOrders::default();
        for _ in 0..2000 {
            let mut orders = Vec::new();
            for player in (0..20).map(PlayerId) {
                orders.extend(random_order(&mut rng).map(|order| PlayerOrder { player, order }));
            }
            assert_eq!(receiver.apply(sender.replace(&orders)), orders);
        }
    }
}
