//! Every datagram that reaches the server: strangers' questions, the handshake, and reports.

use super::peer::{Attention, Peer};
use super::{HostKind, Server};
use crate::arena::PlayerId;
use crate::net::Datagram;
use crate::protocol::{
    ClientPacket, ConnectionlessPacket, InputPacket, Name, Nonce, PacketAuth, PlayerStatus,
    Profile, Refusal, ServerEvent, ServerInfo, ServerStatus, Side, Subject, Tag, VERSION,
    VersionedPacket,
};
use crate::{assets, typed};
use std::net::SocketAddr;
use std::time::Instant;

const STATUS_PAGE: usize = 9;

impl Server {
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        let reply = match ConnectionlessPacket::parse(datagram) {
            Some(heard) => self.answer(heard, from, now),
            None => self.hear_player(datagram, from, now),
        };
        let Some(reply) = reply else { return };
        let bytes = reply.to_bytes();
        // Only a status, which takes a cookie, may be longer than its question.
        if bytes.len() <= datagram.len() || matches!(reply, ConnectionlessPacket::Status(..)) {
            self.outgoing.push(Datagram { peer: from, bytes });
        }
    }

    fn answer(
        &mut self,
        heard: VersionedPacket,
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        match heard.packet? {
            ConnectionlessPacket::Discover(nonce)
                if !matches!(self.config.host_kind, HostKind::Solo(_)) =>
            {
                Some(ConnectionlessPacket::Info(nonce, self.advert()))
            }
            ConnectionlessPacket::Hello(_) if heard.version != VERSION => {
                Some(ConnectionlessPacket::OtherVersion)
            }
            ConnectionlessPacket::Hello(nonce) => Some(ConnectionlessPacket::Challenge {
                nonce,
                cookie: self.door.cookie(from, now),
                locked: self.config.password.is_set(),
            }),
            ConnectionlessPacket::StatusRequest {
                nonce,
                cookie,
                first_player,
            } if self.door.is_proven(from, cookie, now) => Some(ConnectionlessPacket::Status(
                nonce,
                self.status(first_player),
            )),
            ConnectionlessPacket::Join {
                nonce,
                cookie,
                profile,
                proof,
            } if self.door.is_proven(from, cookie, now) => self
                .admit(from, nonce, cookie, profile, proof, now)
                .unwrap_or_else(|refusal| Some(ConnectionlessPacket::Refused(nonce, refusal))),
            _ => None,
        }
    }

    fn admit(
        &mut self,
        address: SocketAddr,
        nonce: Nonce,
        cookie: Tag,
        profile: Profile,
        proof: Tag,
        now: Instant,
    ) -> Result<Option<ConnectionlessPacket>, Refusal> {
        if let Some(peer) = self.peers.values().find(|peer| peer.nonce == nonce) {
            return Ok(
                (peer.address == address).then_some(ConnectionlessPacket::Welcome {
                    nonce,
                    player: peer.id,
                    salt: peer.salt,
                }),
            );
        }
        let key = self.config.password.handshake_key(nonce, cookie);
        let is_keeper = matches!(self.config.host_kind, HostKind::Solo(own) | HostKind::Host(own) if own == nonce);
        if !is_keeper {
            self.door
                .check(address.ip(), proof, key.tag(&profile), now)?;
            let guests = self.peers.values().filter(|peer| !peer.is_keeper).count();
            if guests + usize::from(self.config.host_kind != HostKind::Dedicated)
                >= self.config.max_players.into()
            {
                return Err(Refusal::Full);
            }
        }
        if !self.door.take_admission() {
            return Err(Refusal::Wait);
        }
        let (id, salt) = (self.unused_player_id(), self.door.fresh_salt());
        let mut peer = Peer {
            id,
            profile: self.distinct(profile, id),
            address,
            is_keeper,
            nonce,
            salt,
            seal: PacketAuth::new(Side::Server, id, key, salt, address, now),
            stream: Default::default(),
            last_report: None,
            last_heard: now,
            owes_receipt: false,
            wants_ranking: false,
            chat_rested: now,
            inputs: Default::default(),
            sent: Default::default(),
            subject: Subject::default(),
            attention: Attention::Wandering,
            ready: false,
            tally: None,
        };
        log::info!("joined={:?} from={address}", peer.profile.name.as_str());
        for known in self
            .peers
            .values()
            .map(|other| ServerEvent::Present(other.id, other.profile.clone()))
        {
            peer.stream.send(&known);
        }
        peer.stream
            .send(&ServerEvent::Present(id, peer.profile.clone()));
        peer.stream.send(&ServerEvent::Stage(self.setting()));
        self.tell_all(&ServerEvent::Joined(id, peer.profile.clone()));
        if self.peers.is_empty() {
            self.table.refresh(&self.world);
        }
        self.peers.insert(id, peer);
        Ok(Some(ConnectionlessPacket::Welcome {
            nonce,
            player: id,
            salt,
        }))
    }

    fn unused_player_id(&mut self) -> PlayerId {
        loop {
            self.last_player = PlayerId(self.last_player.0.wrapping_add(1));
            if !self.peers.contains_key(&self.last_player) {
                return self.last_player;
            }
        }
    }

    /// Gives a nameless player a name, and the second of two namesakes a number.
    pub(super) fn distinct(&self, profile: Profile, player: PlayerId) -> Profile {
        let wished = if profile.name.is_empty() {
            Name::new(&assets::generated_name(player.0 as u8))
        } else {
            profile.name
        };
        let taken: Vec<String> = self
            .peers
            .values()
            .filter(|peer| peer.id != player)
            .map(|peer| typed::fold(peer.profile.name.as_str()))
            .collect();
        let mut names =
            std::iter::once(wished.clone()).chain((2..).map(|number| wished.numbered(number)));
        Profile {
            name: names
                .find(|name| !taken.contains(&typed::fold(name.as_str())))
                .unwrap_or_default(),
            ..profile
        }
    }

    fn hear_player(
        &mut self,
        datagram: &[u8],
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let player = PacketAuth::claimed_sender(datagram)?;
        let peer = self.peers.get_mut(&player)?;
        let ClientPacket::Input(report) = peer.seal.verify(datagram, now)? else {
            self.dismiss(player);
            return None;
        };
        if peer
            .last_report
            .is_some_and(|last| report.sequence.since(last) <= 0)
        {
            return None;
        }
        if from != peer.address {
            if !report
                .cookie
                .is_some_and(|cookie| self.door.is_proven(from, cookie, now))
            {
                return Some(ConnectionlessPacket::AddressChallenge(
                    self.door.cookie(from, now),
                ));
            }
            peer.address = from;
        }
        self.take_report(player, &report, now);
        None
    }

    fn take_report(&mut self, player: PlayerId, report: &InputPacket, now: Instant) {
        let Some(peer) = self.peers.get_mut(&player) else {
            return;
        };
        (peer.last_report, peer.last_heard) = (Some(report.sequence), now);
        peer.sent.acknowledge(report.ack, now);
        peer.stream.acknowledge(report.events_ack);
        peer.inputs
            .file(&report.inputs, report.last_tick, self.world.now() + 1);
        if let Some(chunk) = &report.commands {
            peer.owes_receipt = true;
            for command in peer.stream.receive(chunk) {
                self.obey(player, command, now);
            }
        }
    }

    fn advert(&self) -> ServerInfo {
        ServerInfo {
            server_id: self.door.server_id(),
            name: self.config.name.clone(),
            stage: self.programme.stage.id.clone().into(),
            players: self.peers.len() as u16,
            max_players: self.config.max_players,
            locked: self.config.password.is_set(),
        }
    }

    fn status(&self, first_player: u16) -> ServerStatus {
        let playing = || {
            self.peers
                .values()
                .filter_map(|peer| Some((peer, self.world.snake_of(peer.id)?)))
        };
        let page = if self.config.password.is_set() {
            0
        } else {
            STATUS_PAGE
        };
        let players = playing()
            .skip(first_player.into())
            .take(page)
            .map(|(peer, snake)| {
                let (x, y) = snake.head.at.to_units();
                PlayerStatus {
                    name: peer.profile.name.clone(),
                    score: snake.score,
                    kills: snake.kills,
                    length: snake.head.segments,
                    x,
                    y,
                }
            });
        ServerStatus {
            info: self.advert(),
            tick: self.world.now(),
            paused: !self.situation(Subject::default()).is_ticking(),
            totals: self.world.totals(),
            watchers: (self.peers.len() - playing().count()) as u16,
            first_player,
            players: players.collect(),
        }
    }
}
