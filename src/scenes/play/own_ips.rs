//! This computer's addresses, which can change during a game.

use crate::scenes::worker::Worker;
use std::net::IpAddr;

const SECONDS_BETWEEN_LOOKUPS: f32 = 3.0;

/// The IP addresses at which friends reach this computer. The system may be slow to list them, so a
/// worker asks it.
#[derive(Default)]
pub struct OwnIps {
    ips: Vec<IpAddr>,
    lookup: Option<Worker<Vec<IpAddr>>>,
    seconds_until_lookup: f32,
}

impl OwnIps {
    /// The likeliest to work first. Empty until the first lookup has ended.
    pub fn get(&self) -> &[IpAddr] {
        &self.ips
    }

    /// Call in each frame in which they are wanted. Returns whether they have changed.
    pub fn update(
        &mut self,
        elapsed_seconds: f32,
        look_up: impl FnOnce() -> Vec<IpAddr> + Send + 'static,
    ) -> bool {
        let Some(lookup) = &self.lookup else {
            self.seconds_until_lookup -= elapsed_seconds;
            if self.seconds_until_lookup <= 0.0 {
                self.lookup = Some(Worker::start(|_| look_up()));
            }
            return false;
        };
        let Some(outcome) = lookup.poll() else {
            return false;
        };

        self.lookup = None;
        self.seconds_until_lookup = SECONDS_BETWEEN_LOOKUPS;
        match outcome {
            Ok(ips) if ips != self.ips => {
                self.ips = ips;
                true
            }
            Ok(_) | Err(_) => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::wait_until;

    /// Runs one lookup that finds `ip`, and returns whether that was a change.
    fn find(ip: IpAddr, own: &mut OwnIps) -> bool {
        let mut has_changed = own.update(SECONDS_BETWEEN_LOOKUPS, move || vec![ip]);
        wait_until(|| {
            has_changed |= own.update(0.0, Vec::new);
            own.lookup.is_none()
        });
        has_changed
    }

    #[test]
    fn a_new_address_replaces_the_old_one_and_is_reported_once() {
        let old = IpAddr::from([10, 0, 0, 1]);
        let new = IpAddr::from([10, 0, 0, 99]);
        let mut own = OwnIps::default();

        assert!(find(old, &mut own));
        assert!(!find(old, &mut own));
        assert!(find(new, &mut own));
        assert_eq!(own.get(), [new]);
    }
}
