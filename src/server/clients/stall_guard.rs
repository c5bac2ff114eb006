//! Keeps a player from dying of a stall of their link.
//!
//! Wi-Fi stops for some hundred milliseconds, again and again. Meanwhile the server hears no turn
//! that the player makes, and afterwards they find their snake somewhere else than they saw it. So
//! through the stall, and until they can have reacted, their snake swerves from what it would hit.

use crate::arena::{Input, Order};

/// A shorter gap is jitter, or inputs that were held back for an ack. A snake holds its course through it.
const MIN_STALL_TICKS: u32 = 4;
/// A round trip, and the time that a person takes to react. A shorter stall needs less, because it
/// leaves the snake nearer to where they saw it.
const MAX_RECOVERY_TICKS: u32 = 20;

/// Follows one client's orders, and fills the gaps in them.
#[derive(Default)]
pub struct StallGuard {
    /// `None` while the autopilot steers, which needs no guard.
    last_input: Option<Input>,
    ticks_without_order: u32,
    recovery_ticks_left: u32,
}

impl StallGuard {
    /// The order for a tick, given the one that the client has sent for it, if any.
    pub fn order_for(&mut self, sent: Option<Order>) -> Option<Order> {
        match sent {
            Some(order) => Some(self.pass_on(order)),
            None => self.stand_in(),
        }
    }

    fn pass_on(&mut self, order: Order) -> Order {
        self.ticks_without_order = 0;
        let is_recovering = self.recovery_ticks_left > 0;
        self.recovery_ticks_left = self.recovery_ticks_left.saturating_sub(1);

        let Order::Drive(input) = order else {
            self.last_input = None;
            return order;
        };
        self.last_input = Some(input);
        if is_recovering {
            return Order::DriveGuarded(input);
        }
        order
    }

    fn stand_in(&mut self) -> Option<Order> {
        self.ticks_without_order = self.ticks_without_order.saturating_add(1);
        if self.ticks_without_order < MIN_STALL_TICKS {
            return None;
        }
        self.recovery_ticks_left = self.ticks_without_order.min(MAX_RECOVERY_TICKS);
        self.last_input.map(Order::DriveGuarded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drive() -> Option<Order> {
        Some(Order::Drive(Input::default()))
    }

    fn guarded() -> Option<Order> {
        Some(Order::DriveGuarded(Input::default()))
    }

    /// The guard after an order and a gap, and what it gave in the gap's last tick.
    fn after_gap(last: Option<Order>, ticks: u32) -> (StallGuard, Option<Order>) {
        let mut guard = StallGuard::default();
        let mut order = guard.order_for(last);
        for _ in 0..ticks {
            order = guard.order_for(None);
        }
        (guard, order)
    }

    #[test]
    fn jitter_is_not_guarded() {
        let (mut guard, order) = after_gap(drive(), MIN_STALL_TICKS - 1);
        assert_eq!(order, None);
        assert_eq!(guard.order_for(drive()), drive());
    }

    #[test]
    fn a_stall_is_guarded_until_the_player_can_have_reacted() {
        for (gap, recovery) in [(MIN_STALL_TICKS, MIN_STALL_TICKS), (60, MAX_RECOVERY_TICKS)] {
            let (mut guard, order) = after_gap(drive(), gap);
            assert_eq!(order, guarded());

            for _ in 0..recovery {
                assert_eq!(guard.order_for(drive()), guarded());
            }
            assert_eq!(guard.order_for(drive()), drive());
        }
    }

    #[test]
    fn a_stall_leaves_the_autopilot_steering() {
        let (_, order) = after_gap(Some(Order::Autopilot), MIN_STALL_TICKS);
        assert_eq!(order, None);
    }
}
