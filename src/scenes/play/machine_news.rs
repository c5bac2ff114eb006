//! What a machine shows, sounds and logs once, however many of its seats are told of it.

use super::position_log::PositionLog;
use crate::arena::Owner;
use crate::assets::Msg;
use crate::client::Session;
use crate::game::{BumperChoice, RoundState};
use crate::protocol::ServerEvent;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::view::SnakeLooks;

/// The speakers' and the log's side of a game.
#[derive(Default)]
pub struct MachineNews {
    /// As last observed.
    countdown: Option<u8>,
    seats_without_their_bumpers: usize,
    position_log: PositionLog,
}

impl MachineNews {
    /// Call once a frame, with the events that `session` has just had.
    pub fn update(&mut self, session: &Session, events: &[ServerEvent], presenter: &mut Presenter) {
        let round_state = &session.state().round_state;
        if let Some(cue) = countdown_cue(self.countdown, round_state) {
            presenter.ui.play(cue);
        }
        self.countdown = round_state.countdown();
        self.position_log.update(session, presenter.translations);
        self.tell_of_forbidden_bumpers(session, presenter);

        for event in events {
            match event {
                ServerEvent::Joined(..) => {}
                ServerEvent::Chat(player, line) => {
                    let looks = SnakeLooks::of(session, presenter.translations);
                    let name = looks.name(Owner::Player(*player));
                    log::info!("chat={:?} from={name:?}", line.as_str());
                }
                ServerEvent::Announcement(line) => log::info!("announcement={:?}", line.as_str()),
                _ => continue,
            }
            presenter.ui.play(Cue::Notice);
        }
    }

    /// Says so when someone at this machine asks for bumpers in vain, or loses them.
    fn tell_of_forbidden_bumpers(&mut self, session: &Session, presenter: &mut Presenter) {
        let roster = &session.roster;
        let refused = roster
            .people()
            .filter(|one| one.id == session.me || roster.seat_mates.contains(&one.id))
            .filter(|one| one.state.bumpers == BumperChoice::Forbidden);
        let count = refused.count();
        if count > self.seats_without_their_bumpers {
            presenter.toast(presenter.translate(Msg::BumpersForbidden));
        }
        self.seats_without_their_bumpers = count;
    }
}

fn countdown_cue(before: Option<u8>, now: &RoundState) -> Option<Cue> {
    match now.countdown() {
        count if count == before => None,
        Some(_) => Some(Cue::Count),
        None => now.is_ticking().then_some(Cue::Go),
    }
}
