//! Decides whether someone who has proved their password and their token may join, and as whom.

use super::admission::Admission;
use crate::arena::PlayerId;
use crate::game::{Match, Newcomer, Player, PlayerToken, Role};
use crate::net::LinkKind;
use crate::protocol::{Applicant, Credential, Nonce, Refusal, Resumption, SeatGroup};
use crate::server::clients::connections::Connections;
use crate::server::{HostKind, ServerConfig};
use std::net::IpAddr;
use web_time::Instant;

/// One request to join, and what it is checked against.
pub struct JoinCheck<'a> {
    pub applicant: Applicant,
    pub token: PlayerToken,
    pub credential: Credential,
    pub ip: IpAddr,
    /// When its key exchange began.
    pub asked_at: Instant,
    pub config: &'a ServerConfig,
    pub game: &'a Match,
    pub connections: &'a Connections,
    pub now: Instant,
}

/// Someone who may join.
pub struct AdmittedPlayer {
    /// Its id is that of a player in the match if they have come back before being given up.
    pub newcomer: Newcomer,
    pub is_admin: bool,
    /// Whether they are on the host's computer, in any program.
    pub is_at_host: bool,
    pub machine: Nonce,
    pub link: LinkKind,
    pub resumption: Option<Resumption>,
}

impl JoinCheck<'_> {
    pub fn admit(mut self, admission: &mut Admission) -> Result<AdmittedPlayer, Refusal> {
        let seats = self.applicant.seats;
        let is_host = self.config.host_kind.host_machine() == Some(seats.machine);
        self.check_ticket(admission)?;
        let mut crashed = self.resumed_player(is_host);
        if !is_host {
            // An old host that was a TV comes back to watch, if guests may not be one.
            if self.applicant.resumption.is_some() && !self.game.options().guest_tvs {
                self.applicant.role = Role::Player;
            }
            self.check_role()?;
        }
        // A ban of an address lets those stay who are in the game, and so lets them follow it.
        if !is_host && crashed.is_none() {
            self.check_bans(admission)?;
            crashed = self.crashed_self()?;
        }

        let earlier = crashed.and_then(|id| self.game.player(id));
        match self.applicant.role {
            Role::Player => self.check_places(earlier, admission, is_host)?,
            Role::Tv => self.check_room_for_tv(earlier, is_host)?,
        }
        admission.spend_budget()?;
        if self.applicant.role == Role::Player {
            admission.reservations.keep_for(seats, self.now);
        }

        Ok(AdmittedPlayer {
            newcomer: Newcomer {
                id: crashed.unwrap_or_else(|| self.game.next_player_id()),
                profile: self.applicant.profile,
                token: self.token,
                role: self.applicant.role,
                is_host,
            },
            link: self.applicant.link,
            is_admin: is_host || self.credential == Credential::Admin,
            is_at_host: is_host || self.ip.is_loopback() || self.ip == self.applicant.server_ip,
            machine: seats.machine,
            resumption: self.applicant.resumption,
        })
    }

    /// A ticket lets in only the one for whom it was made.
    fn check_ticket(&self, admission: &Admission) -> Result<(), Refusal> {
        if let Credential::Ticket(id) = self.credential
            && admission.tickets.holder_of(id) != Some(self.token)
        {
            return Err(Refusal::PasswordNeeded);
        }
        Ok(())
    }

    /// The player whom the applicant was at the old host, if that one is still in the match.
    fn resumed_player(&self, is_host: bool) -> Option<PlayerId> {
        let player = self.game.player(self.applicant.resumption?.player)?;
        let is_same = player.token == self.token && (is_host || !player.is_host);
        is_same.then_some(player.id)
    }

    fn check_bans(&self, admission: &Admission) -> Result<(), Refusal> {
        if admission
            .bans
            .is_banned(self.token, &self.applicant.profile.name, self.ip)
        {
            return Err(Refusal::Banned);
        }
        Ok(())
    }

    fn check_role(&self) -> Result<(), Refusal> {
        if self.applicant.role == Role::Tv && !self.game.options().guest_tvs {
            return Err(Refusal::TvForbidden);
        }
        Ok(())
    }

    /// The guest whom the applicant was before their game crashed, if that one is still in the match.
    ///
    /// A guest with the same token who has been heard since the applicant asked is a second copy
    /// of the game. Until it is clear which of the two holds, the applicant must ask again.
    fn crashed_self(&self) -> Result<Option<PlayerId>, Refusal> {
        let is_unheard = |player: &Player| {
            let connection = self.connections.get(player.id);
            connection.is_none_or(|connection| connection.last_heard() <= self.asked_at)
        };
        let name = &self.applicant.profile.name;
        let Some(player) = self.game.unheard_holder(self.token, name, is_unheard) else {
            return Ok(None);
        };
        if !self.has_crashed(player) {
            return Err(Refusal::AskAgain);
        }
        Ok(Some(player))
    }

    /// `earlier` is who the applicant was, if that one is still in the match.
    fn check_places(
        &self,
        earlier: Option<&Player>,
        admission: &Admission,
        is_host: bool,
    ) -> Result<(), Refusal> {
        let mut free = self.free_places(admission, is_host);
        // A TV has no place, but one that may no longer be a TV is not put out for that.
        if let Some(earlier) = earlier
            && (!earlier.is_tv() || !self.game.options().guest_tvs)
        {
            free += 1 + self.crashed_seat_mates(earlier.id);
        }
        check_room(self.applicant.seats, free)
    }

    fn check_room_for_tv(&self, earlier: Option<&Player>, is_host: bool) -> Result<(), Refusal> {
        if matches!(self.config.host_kind, HostKind::Solo(_)) && !is_host {
            return Err(Refusal::Full);
        }
        if !earlier.is_some_and(Player::is_tv) && !self.game.has_room_for(Role::Tv) {
            return Err(Refusal::TooManyTvs);
        }
        Ok(())
    }

    /// How many more guests have crashed at the applicant's address. The seats that follow will
    /// take their places, even in a game that is full.
    fn crashed_seat_mates(&self, crashed: PlayerId) -> usize {
        let at_address = self.connections.players_where(|connection| {
            connection.address.ip() == self.ip && !connection.is_tv(self.game)
        });
        let others = at_address.into_iter().filter(|&other| other != crashed);
        others.filter(|&other| self.has_crashed(other)).count()
    }

    /// A player without a connection is one who has not followed the game here.
    fn has_crashed(&self, player: PlayerId) -> bool {
        let connection = self.connections.get(player);
        connection.is_none_or(|connection| connection.is_away(self.now))
    }

    /// The host's place is kept free even before the host's own client has joined.
    fn free_places(&self, admission: &Admission, is_host: bool) -> usize {
        let kept_for_host = match self.config.host_kind {
            HostKind::Solo(_) if !is_host => return 0,
            HostKind::Hosted(_) if !is_host => {
                usize::from(!self.game.players().any(|player| player.is_host))
            }
            HostKind::Solo(_) | HostKind::Hosted(_) | HostKind::Dedicated => 0,
        };
        let machine = self.applicant.seats.machine;
        let kept = kept_for_host + admission.reservations.kept_from(machine, self.now);
        usize::from(self.config.max_players).saturating_sub(self.game.count_of(Role::Player) + kept)
    }
}

fn check_room(group: SeatGroup, free: usize) -> Result<(), Refusal> {
    if free == 0 {
        Err(Refusal::Full)
    } else if free <= group.seats_to_follow.into() {
        Err(Refusal::TooFewPlaces { free: free as u8 })
    } else {
        Ok(())
    }
}
