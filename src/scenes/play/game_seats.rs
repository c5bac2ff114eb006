//! The seats of this machine in one game. They follow the people who come and go at the machine.

use super::seat::{JoinedClient, Seat};
use crate::arena::PlayerId;
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::client::{ConnectionError, JoinRequest, Session, SocketClient};
use crate::game::{Profile, Role};
use crate::input::SeatId;
use crate::net::{ArrivalTiming, Bind};
use crate::peer::{PeerSeat, SocketPeer};
use crate::protocol::{ClientCommand, Password, TokenSeat};
use crate::scenes::failure::Failure;
use crate::scenes::resources::Resources;
use crate::store::Folders;
use std::ops::{Index, IndexMut};

/// The seats that are connected, in the order of their numbers.
pub struct GameSeats {
    pub machine: SocketPeer<Seat>,
    /// Seats join one at a time, which keeps their order.
    joining: Option<JoiningSeat>,
    /// The people at this machine, whether or not they are connected yet.
    people_count: usize,
    /// Everyone who has had a seat in this game, in the order of their [`TokenSeat`]s.
    token_holders: Vec<TokenHolder>,
}

/// Someone who has had a seat in this game.
struct TokenHolder {
    seat: SeatId,
    name: Name,
}

/// A seat that has been taken during the game, and is in its handshake.
struct JoiningSeat {
    id: SeatId,
    profile: Profile,
    client: SocketClient,
}

impl GameSeats {
    pub fn new(machine: SocketPeer<Seat>) -> GameSeats {
        let holders = machine.peer.seats().map(|seat| TokenHolder {
            seat: seat.id,
            name: seat.profile().name.clone(),
        });
        GameSeats {
            token_holders: holders.collect(),
            people_count: machine.peer.seats().count(),
            machine,
            joining: None,
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.machine.peer.seats()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.machine.peer.seats_mut()
    }

    /// The seat that a leaf which covers the whole window acts for, and whose connection speaks for
    /// the machine.
    pub fn window_seat(&self) -> SeatId {
        self.machine.peer.first().id
    }

    /// For what every seat is told alike, such as the roster, the stage and the phase of the round.
    pub fn session(&self) -> &Session {
        self.machine.peer.first().client.session()
    }

    /// Sends a command that concerns the whole machine.
    pub fn send(&mut self, command: ClientCommand) {
        self.machine.peer.first_mut().client.send(command);
    }

    /// Whether the window is a TV, beside which nobody has a seat.
    pub fn is_tv(&self) -> bool {
        self.machine.peer.first().is_tv()
    }

    pub fn ids(&self) -> Vec<SeatId> {
        self.iter().map(|seat| seat.id).collect()
    }

    pub fn are_several(&self) -> bool {
        self.people_count > 1
    }

    /// How many of the game's players may be at this machine.
    pub fn client_count(&self) -> usize {
        self.iter().count() + usize::from(self.joining.is_some())
    }

    pub fn has_any_snake(&self) -> bool {
        self.iter().any(Seat::has_snake)
    }

    pub fn are_all_ready(&self) -> bool {
        self.iter()
            .all(|seat| seat.client.session().own_state().is_ready())
    }

    pub fn are_all_sitting_out(&self) -> bool {
        self.iter()
            .all(|seat| seat.client.session().own_state().is_sitting_out())
    }

    /// Why the game is over for this machine, once it is. The removal of a seat ends it only if no
    /// other is left.
    pub fn error(&self) -> Option<&ConnectionError> {
        let is_any_seat_in = self.iter().any(|seat| seat.client.error().is_none());
        let mut errors = self.iter().filter_map(|seat| seat.client.error());
        errors.find(|error| !(error.is_removal() && is_any_seat_in))
    }

    /// Kicks a player who is at this machine, unless theirs is its only seat.
    pub fn kick_own(&self, player: PlayerId, resources: &mut Resources) {
        if self.are_several()
            && let Some(seat) = self.iter().find(|seat| seat.client.session().me == player)
        {
            remove_for_host(seat.id, &ConnectionError::Kicked, resources);
        }
    }

    pub fn send_from_all(&mut self, command: &ClientCommand) {
        for seat in self.iter_mut() {
            seat.client.send(command.clone());
        }
    }

    /// The host has changed the password, which later seats must prove.
    pub fn set_password(&mut self, password: Password) {
        self.machine.peer.set_password(&password);
    }

    /// Takes out the seats that have been left, or that the host has removed. The last one stays.
    pub fn take_departed(&mut self, resources: &mut Resources) -> Vec<Seat> {
        let mut departed = Vec::new();
        for id in self.ids() {
            if self.iter().count() == 1 {
                break;
            }
            if let Some(error) = self[id].client.error()
                && error.is_removal()
            {
                remove_for_host(id, error, resources);
            }
            if !resources.seats.is_taken(id) {
                departed.extend(self.machine.peer.remove_seat(|seat| seat.id == id));
            }
        }
        departed
    }

    /// Connects whoever has taken a seat, and returns their id once they are in the game.
    pub fn connect_newcomers(&mut self, bind: Bind, resources: &mut Resources) -> Option<SeatId> {
        let outcome = match self.joining.take() {
            Some(joining) => self.go_on_joining(joining, &resources.saved.store().folders),
            None => self.start_joining(bind, resources),
        };
        let joined = outcome.unwrap_or_else(|(id, failure)| {
            free_seat(id, &failure, Msg::SeatTurnedAway, resources);
            None
        });

        self.people_count = resources.seats.count();
        let players: Vec<_> = self.iter().map(|seat| seat.client.session().me).collect();
        for seat in self.iter_mut() {
            seat.client.set_seat_mates(&players);
        }
        joined
    }

    fn start_joining(
        &mut self,
        bind: Bind,
        resources: &Resources,
    ) -> Result<Option<SeatId>, (SeatId, Failure)> {
        let connected = self.ids();
        let mut ids = resources.seats.ids().into_iter();
        let Some(id) = ids.find(|id| !connected.contains(id)) else {
            return Ok(None);
        };

        let profile = resources
            .seats
            .profile(id, resources.preferences)
            .unwrap_or_default();
        let Some(shared) = self.machine.peer.first().client().seat_mate_request() else {
            return Ok(None);
        };
        let request = JoinRequest {
            token_seat: self.token_seat_for(id, &profile.name),
            profile: profile.clone(),
            role: Role::Player,
            ..shared
        };
        let client = SocketClient::open(request, bind, ArrivalTiming::Exact)
            .map_err(|error| (id, error.into()))?;
        self.joining = Some(JoiningSeat {
            id,
            profile,
            client,
        });
        Ok(None)
    }

    /// Someone who takes a seat again has their own token, and anyone else a new one.
    fn token_seat_for(&mut self, seat: SeatId, name: &Name) -> TokenSeat {
        let connected = self.ids();
        let mut holders = self.token_holders.iter();
        let earlier =
            holders.position(|one| one.name.matches(name) && !connected.contains(&one.seat));
        if let Some(index) = earlier {
            self.token_holders[index].seat = seat;
            return TokenSeat::Window(index);
        }

        let name = name.clone();
        self.token_holders.push(TokenHolder { seat, name });
        TokenSeat::Window(self.token_holders.len() - 1)
    }

    /// It goes on even if the seat has been left, so that the server hears a goodbye.
    fn go_on_joining(
        &mut self,
        mut joining: JoiningSeat,
        folders: &Folders,
    ) -> Result<Option<SeatId>, (SeatId, Failure)> {
        joining.client.run_on_autopilot();
        let client = &joining.client.client;
        if let Some(error) = client.error() {
            return Err((joining.id, error.clone().into()));
        }
        if client
            .session()
            .is_none_or(|session| session.active_stage().is_none())
        {
            self.joining = Some(joining);
            return Ok(None);
        }

        let JoiningSeat {
            id,
            profile,
            client,
        } = joining;
        if let Some(mut client) = JoinedClient::new(client) {
            if self.are_all_sitting_out() {
                client.send(ClientCommand::Watch);
            }
            self.machine
                .peer
                .add_seat(Seat::new(id, client, profile, folders));
        }
        Ok(Some(id))
    }
}

/// Frees a seat that the host has kicked or banned, and says so.
fn remove_for_host(id: SeatId, removal: &ConnectionError, resources: &mut Resources) {
    let message = if matches!(removal, ConnectionError::Banned) {
        Msg::SeatBanned
    } else {
        Msg::SeatKicked
    };
    free_seat(id, &removal.clone().into(), message, resources);
}

/// Frees a seat that the game will not have. `message` may name the player, and say why.
fn free_seat(id: SeatId, failure: &Failure, message: Msg, resources: &mut Resources) {
    log::warn!("{failure}");
    if let Some(profile) = resources.seats.profile(id, resources.preferences) {
        let presenter = &mut resources.presenter;
        let arguments = [
            ("name", profile.name.to_string().into()),
            ("why", failure.describe(presenter.translations).into()),
        ];
        presenter.toast(presenter.translations.with(message, arguments));
    }
    resources.seats.leave(id);
}

/// A seat that has gone gives the first, for the rest of the frame in which its leaves still live.
impl Index<SeatId> for GameSeats {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        let peer = &self.machine.peer;
        peer.seats()
            .find(|seat| seat.id == id)
            .unwrap_or(peer.first())
    }
}

impl IndexMut<SeatId> for GameSeats {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        self.machine.peer.seat_or_first(|seat| seat.id == id)
    }
}
