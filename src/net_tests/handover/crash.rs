//! Crashes a room's host, and checks what every move promises.

use super::room::Room;
use crate::game::{PauseReason, Subject};
use crate::protocol::ServerEvent;
use std::collections::VecDeque;

/// Notes the host's states from now on. Call half a second or more before [`crash_host`].
pub fn watch(room: &mut Room, seconds: f64) {
    room.recent_states.get_or_insert_with(VecDeque::new);
    room.run(seconds);
}

#[track_caller]
pub fn crash_host_after(seconds: f64, room: &mut Room, seed: u64) {
    watch(room, seconds);
    crash_host(room, seed);
}

/// Switches the host off, and checks all that its guests are promised.
#[track_caller]
pub fn crash_host(room: &mut Room, seed: u64) {
    let mut last_states = room.recent_states.clone().unwrap();
    last_states.push_front(room.fingerprint());
    let old_host = room.host();
    let present: Vec<usize> = (0..room.programs.len())
        .filter(|&program| {
            program != old_host
                && !room.programs[program].is_off
                && room.programs[program].peer.is_some()
                && room.is_with_host(program)
        })
        .filter(|&program| {
            room.seat(program)
                .count_events(|event| matches!(event, ServerEvent::Successors(_)))
                > 0
        })
        .collect();
    room.programs[old_host].is_off = true;
    let crashed_at = room.now;

    assert!(
        room.run_until(5.0, |room| room.host() != old_host),
        "seed {seed}: nobody took over"
    );
    assert!(
        last_states.contains(&room.fingerprint()),
        "seed {seed}: the state is not a recent one"
    );

    let left = 5.0 - (room.now - crashed_at).as_secs_f64();
    let has_moved = room.run_until(left, |room| {
        let is_held =
            room.game().round_state(Subject::default()).pause == Some(PauseReason::AwaitingGuests);
        !is_held && present.iter().all(|&program| room.is_with_host(program))
    });
    assert!(has_moved, "seed {seed}: not everyone has followed");
}
