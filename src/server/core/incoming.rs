//! From the clients to the match: their packets as its inputs.

use super::Server;
use crate::arena::{Order, PlayerId};
use crate::game::{MatchInput, PlayerOrder, Role};
use crate::protocol::{
    AdminRefusal, ClientCommand, ClientPacket, ConnectionlessPacket, DatagramEcho,
    DisconnectReason, OpenError, PacketCodec, PacketError, ServerEvent,
};
use crate::server::ServerReport;
use crate::server::clients::long_messages::LongMessage;
use crate::server::clients::watcher_camera::WatcherCamera;
use std::net::SocketAddr;
use web_time::Instant;

impl Server {
    /// Handles a datagram of a connection. Returns the reply if its connection is unknown, or its
    /// address new.
    pub(super) fn receive_from_client(
        &mut self,
        datagram: &[u8],
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let player = PacketCodec::claimed_sender(datagram)?;
        let Some(connection) = self.connections.get_mut(player) else {
            return self.deny_connection(player, datagram, from);
        };
        let packet = match connection.open(datagram, now) {
            // Since a restart, another player has the sender's id.
            Err(PacketError::Seal(OpenError::NotAuthentic) | PacketError::Malformed) => {
                return self.deny_connection(player, datagram, from);
            }
            Err(PacketError::Seal(OpenError::Replayed) | PacketError::Frame(_)) => return None,
            Ok(ClientPacket::Input(packet)) => packet,
            Ok(ClientPacket::Disconnect) => {
                self.successors.rivals.remove(player);
                self.remove_client(player, None);
                return None;
            }
        };

        // A client keeps its connection across a change of network, but is sent nothing at the new
        // address until it has proved that as it did the first. Its inputs count meanwhile, or
        // someone who passed copies on from elsewhere would have the originals dropped as replays.
        let mut reply = None;
        if from != connection.address {
            let is_proved = packet
                .cookie
                .is_some_and(|cookie| self.admission.is_valid_cookie(from, cookie, now));
            if is_proved {
                connection.address = from;
            } else {
                let cookie = self.admission.cookie(from, now);
                reply = Some(ConnectionlessPacket::AddressChallenge(cookie));
            }
        }

        let next_tick = self.game.world().now() + 1;
        let Ok(commands) = connection.receive_input(&packet, next_tick, now) else {
            self.disconnect(player, DisconnectReason::BadMessage, now);
            return None;
        };
        for command in commands {
            self.handle_command(player, command, now);
        }
        reply
    }

    /// Tells a client that it has no connection here, so that it need not wait for its time-out.
    fn deny_connection(
        &self,
        player: PlayerId,
        datagram: &[u8],
        from: SocketAddr,
    ) -> Option<ConnectionlessPacket> {
        let reason = self.admission.bans.reason_for(player, from.ip());
        let echo = DatagramEcho::of(datagram)?;
        Some(ConnectionlessPacket::NoConnection { echo, reason })
    }

    fn handle_command(&mut self, player: PlayerId, command: ClientCommand, now: Instant) {
        let Some(connection) = self.connections.get_mut(player) else {
            return;
        };
        let world = self.game.world();
        match command {
            ClientCommand::Enter => self.step(MatchInput::Enter(player)),
            ClientCommand::Watch => {
                connection.watcher_camera.leave_death();
                self.step(MatchInput::Watch(player));
            }
            ClientCommand::Follow(snake) => {
                if world.snake(snake).is_some() {
                    connection.watcher_camera = WatcherCamera::Following(snake);
                }
                self.stay_out(player);
            }
            ClientCommand::FollowNext(step) => {
                let watcher_camera = &mut connection.watcher_camera;
                watcher_camera.follow_next(step, &self.leaderboard, world);
                self.stay_out(player);
            }
            ClientCommand::Use(item) => self.step(MatchInput::UseItem(player, item)),
            ClientCommand::Chat(line) => {
                if connection.check_rate_limit(now) && !line.is_empty() {
                    if let Some(speaker) = self.game.player(player) {
                        self.reports.push(ServerReport::Chat(
                            speaker.profile.name.clone(),
                            line.clone(),
                        ));
                    }
                    self.connections.broadcast(&ServerEvent::Chat(player, line));
                }
            }
            ClientCommand::SetProfile(profile) => {
                if connection.check_rate_limit(now) {
                    self.step(MatchInput::SetProfile(player, profile));
                }
            }
            ClientCommand::SetRole(role) => {
                if connection.check_rate_limit(now) {
                    self.change_role(player, role, now);
                }
            }
            ClientCommand::ChooseTeam(team) => self.step(MatchInput::ChooseTeam(player, team)),
            ClientCommand::SetBumpers(is_wanted) => {
                self.step(MatchInput::SetBumpers(player, is_wanted))
            }
            ClientCommand::Vote(card) => self.step(MatchInput::Vote(player, card)),
            ClientCommand::SetViewShape(shape) => connection.view_shape = shape,
            ClientCommand::SetWillingToHost(is_willing) => {
                connection.candidacy.is_willing = is_willing
            }
            ClientCommand::StandBy(epoch, address) => self.start_copy(player, epoch, address, now),
            ClientCommand::ReachesSuccessor(epoch, is_reached) => {
                self.successors
                    .note_reach(epoch, player, is_reached, &mut self.connections);
            }
            ClientCommand::SendRanking => connection.due[LongMessage::Ranking] = true,
            ClientCommand::Restart => self.step(MatchInput::Restart),
            ClientCommand::BeginSteering => self.step(MatchInput::BeginSteering),
            ClientCommand::LogIn(offer) => self.queue_login(player, offer, now),
            ClientCommand::ConfirmLogin(confirmation) => {
                self.finish_login(player, &confirmation, now)
            }
            ClientCommand::Admin(command) => self.apply_for(player, command, now),
        }
    }

    /// A dead player who looks at another snake has chosen to watch.
    fn stay_out(&mut self, player: PlayerId) {
        if self.game.seconds_to_respawn(player).is_some() {
            self.step(MatchInput::StayOut(player));
        }
    }

    /// A TV has no player's place, so it needs a free one to play.
    fn change_role(&mut self, player: PlayerId, role: Role, now: Instant) {
        let Some(connection) = self.connections.get_mut(player) else {
            return;
        };
        let kept = self
            .admission
            .reservations
            .kept_from(connection.machine, now);
        let is_full = self.game.count_of(Role::Player) + kept >= self.config.max_players.into();
        let is_tv = connection.is_tv(&self.game);
        match role {
            Role::Player if is_tv && is_full => {
                connection.send(&ServerEvent::Refused(AdminRefusal::NoFreePlace));
            }
            Role::Tv if !is_tv && !self.game.has_room_for(Role::Tv) => {
                connection.send(&ServerEvent::Refused(AdminRefusal::TooManyTvs));
            }
            Role::Player | Role::Tv => self.step(MatchInput::SetRole(player, role)),
        }
    }

    /// Tells the match whose links have gone silent, and whose are back. Nobody is away from a game
    /// that stands still for them.
    pub(super) fn note_who_is_away(&mut self, now: Instant) {
        if self.game.is_awaiting_guests() {
            return;
        }
        let mut changes = Vec::new();
        for player in self.game.players() {
            let connection = self.connections.get(player.id);
            let is_away = !player.is_host && connection.is_none_or(|one| one.is_away(now));
            if is_away != player.state.is_away {
                changes.push(MatchInput::SetAway(player.id, is_away));
            }
        }
        for change in changes {
            self.step(change);
        }
    }

    /// Each client's order for the next tick.
    pub(super) fn take_orders(&mut self, now: Instant) -> Vec<PlayerOrder> {
        let next_tick = self.game.world().now() + 1;
        let mut orders = Vec::new();
        for connection in self.connections.iter_mut() {
            if let Some(order) = connection.take_order(next_tick, now) {
                let player = connection.player();
                orders.push(PlayerOrder { player, order });
            }
        }
        for &player in self
            .arrivals
            .iter()
            .flat_map(|arrivals| arrivals.absent.keys())
        {
            let order = Order::Autopilot;
            orders.push(PlayerOrder { player, order });
        }
        orders
    }
}
