//! Enough guests to fill a lobby, a board or a podium.

use crate::bounded_text::Name;
use crate::client::{GivenPasswords, JoinRequest, SocketClient};
use crate::game::{Profile, Role};
use crate::net::{Address, ArrivalTiming, Bind};
use crate::protocol::{ClientCommand, Nonce, PlayerSecret, SeatGroup, TokenSeat};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// Guests with no window and the widest names. They leave when it is dropped.
pub struct Crowd {
    _is_wanted: Sender<()>,
}

impl Crowd {
    /// They send `command` again and again. Every third has bumpers.
    pub fn join(address: &str, count: u32, command: ClientCommand) -> Crowd {
        let servers = address
            .parse::<Address>()
            .unwrap()
            .resolve(Bind::LOOPBACK)
            .unwrap();
        let request = |number| JoinRequest {
            link: crate::net::LinkKind::Udp,
            servers: servers.clone(),
            profile: Profile {
                name: Name::new(&"Ｗ".repeat(Name::LETTERS)).numbered(number),
                skin: 0,
                custom_skin: None,
            },
            role: Role::Player,
            seats: SeatGroup::last_at(Nonce(rand::random())),
            passwords: GivenPasswords::default(),
            secret: PlayerSecret::random(),
            token_seat: TokenSeat::Window(0),
        };
        let mut guests: Vec<SocketClient> = (1..=count)
            .map(|number| {
                SocketClient::open(request(number), Bind::LOOPBACK, ArrivalTiming::WhenRead)
                    .unwrap()
            })
            .collect();

        let (is_wanted, wanted) = mpsc::channel();
        thread::spawn(move || {
            while wanted.recv_timeout(Duration::from_millis(30)) == Err(RecvTimeoutError::Timeout) {
                for (index, guest) in guests.iter_mut().enumerate() {
                    guest.run_on_autopilot();
                    if let Some(session) = guest.client.session_mut() {
                        if index.is_multiple_of(3) && !session.own_state().has_bumpers() {
                            session.send_command(&ClientCommand::SetBumpers(true));
                        }
                        session.send_command(&command);
                        session.take_events();
                    }
                }
            }
        });
        Crowd {
            _is_wanted: is_wanted,
        }
    }
}
