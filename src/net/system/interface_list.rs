//! The one place where the system is asked for this machine's interfaces.
//!
//! That can take seconds, as on Windows with a gateway that does not answer. So a thread asks, and
//! everyone else reads its latest answer. Cables come and go, so reading an old answer asks again.

use super::interfaces::NetworkInterface;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, thread};
use web_time::Instant;

const MAX_AGE: Duration = Duration::from_secs(2);

/// The interfaces of this machine.
pub static OWN_INTERFACES: InterfaceList = InterfaceList::new(NetworkInterface::all, MAX_AGE);

/// A list that is looked up in the background, and only while someone reads it.
pub struct InterfaceList {
    look_up: fn() -> Vec<NetworkInterface>,
    max_age: Duration,
    state: Mutex<LookupState>,
    has_answered: Condvar,
}

struct LookupState {
    /// `None` until the first lookup has ended.
    interfaces: Option<Arc<[NetworkInterface]>>,
    answered_at: Option<Instant>,
    is_looking: bool,
}

impl InterfaceList {
    const fn new(look_up: fn() -> Vec<NetworkInterface>, max_age: Duration) -> InterfaceList {
        InterfaceList {
            look_up,
            max_age,
            state: Mutex::new(LookupState {
                interfaces: None,
                answered_at: None,
                is_looking: false,
            }),
            has_answered: Condvar::new(),
        }
    }

    /// The latest answer, if there has been one. It never waits.
    pub fn known(&'static self) -> Option<Arc<[NetworkInterface]>> {
        self.renew_if_old().interfaces.clone()
    }

    /// An answer that is not old. It waits for the system, so no frame or tick may call it.
    pub fn wait_for_fresh(&'static self) -> Arc<[NetworkInterface]> {
        let state = self.renew_if_old();
        let answered = self
            .has_answered
            .wait_while(state, |state| state.is_looking);
        let state = answered.unwrap_or_else(PoisonError::into_inner);
        state.interfaces.clone().unwrap_or_default()
    }

    fn renew_if_old(&'static self) -> MutexGuard<'static, LookupState> {
        let mut state = self.lock();
        let is_old = state
            .answered_at
            .is_none_or(|time| time.elapsed() >= self.max_age);
        if is_old && !state.is_looking {
            let lookup = thread::Builder::new().name("interfaces".into());
            state.is_looking = lookup.spawn(|| self.ask_system()).is_ok();
        }
        state
    }

    fn ask_system(&self) {
        // Those who wait must be woken whatever happens.
        let interfaces = panic::catch_unwind(self.look_up).unwrap_or_default();
        *self.lock() = LookupState {
            interfaces: Some(interfaces.into()),
            answered_at: Some(Instant::now()),
            is_looking: false,
        };
        self.has_answered.notify_all();
    }

    fn lock(&self) -> MutexGuard<'_, LookupState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::system::adapter_kind::AdapterKind;
    use crate::test_support::wait_until;
    use std::sync::atomic::{AtomicUsize, Ordering};

    /// One more interface than the last time.
    fn growing_list(lookups: &AtomicUsize) -> Vec<NetworkInterface> {
        let interface = NetworkInterface::made_up(AdapterKind::Hardware, "10.0.0.1/24");
        vec![interface; lookups.fetch_add(1, Ordering::Relaxed) + 1]
    }

    #[test]
    fn a_system_that_does_not_answer_holds_up_no_reader_and_is_asked_once() {
        static GATEWAY: Mutex<()> = Mutex::new(());
        static LOOKUPS: AtomicUsize = AtomicUsize::new(0);
        static LIST: InterfaceList = InterfaceList::new(slow_lookup, Duration::MAX);
        fn slow_lookup() -> Vec<NetworkInterface> {
            let _answer = GATEWAY.lock().unwrap();
            growing_list(&LOOKUPS)
        }

        let silence = GATEWAY.lock().unwrap();
        assert!(LIST.known().is_none());
        assert!(LIST.known().is_none());
        drop(silence);

        assert_eq!(LIST.wait_for_fresh().len(), 1);
        assert_eq!(LIST.known().unwrap().len(), 1);
        assert_eq!(LOOKUPS.load(Ordering::Relaxed), 1);
    }

    #[test]
    fn reading_an_old_list_renews_it() {
        static LOOKUPS: AtomicUsize = AtomicUsize::new(0);
        static LIST: InterfaceList = InterfaceList::new(|| growing_list(&LOOKUPS), Duration::ZERO);

        assert_eq!(LIST.wait_for_fresh().len(), 1);

        wait_until(|| LIST.known().unwrap().len() > 1);
    }
}
