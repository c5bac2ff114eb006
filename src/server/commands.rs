//! What players ask for, checked and carried out.

use super::Server;
use super::peer::Attention;
use crate::arena::{Order, PlayerId};
use crate::protocol::{ClientCommand, ServerEvent, Subject};
use std::time::{Duration, Instant};

/// What everyone must hear about costs this much of an allowance that refills with time.
const CHAT_COST: Duration = Duration::from_secs(2);
const CHAT_ALLOWANCE: Duration = Duration::from_secs(8);
const MOST_ORDERS: usize = 4096;

impl Server {
    pub(super) fn obey(&mut self, player: PlayerId, command: ClientCommand, now: Instant) {
        let Some(peer) = self.peers.get_mut(&player) else {
            return;
        };
        if matches!(
            command,
            ClientCommand::Chat(_) | ClientCommand::SetProfile(_)
        ) {
            let rested = peer.chat_rested.max(now) + CHAT_COST;
            if rested - now > CHAT_ALLOWANCE {
                return peer.stream.send(&ServerEvent::ChatTooFast);
            }
            peer.chat_rested = rested;
        }
        match (command, peer.own_snake()) {
            (ClientCommand::Enter, None) => self.enter(player),
            (ClientCommand::Watch, None) => {
                (peer.ready, peer.attention) = (false, Attention::Wandering)
            }
            (ClientCommand::Follow(snake), None) if self.world.snake(snake).is_some() => {
                peer.subject = Subject::Following(snake)
            }
            (ClientCommand::FollowNext(step), None) => {
                peer.attention = Attention::Wandering;
                peer.subject = self
                    .table
                    .next_to_watch(peer.subject.snake(), step, &self.world)
                    .map_or(peer.subject, Subject::Following);
            }
            (ClientCommand::Use(item), Some(snake)) if self.orders.len() < MOST_ORDERS => {
                self.orders.push((snake, Order::Use(item)))
            }
            (ClientCommand::Chat(line), _) if !line.is_empty() => {
                self.tell_all(&ServerEvent::Chat(player, line))
            }
            (ClientCommand::SetProfile(profile), _) => {
                let profile = self.distinct(profile, player);
                self.peers
                    .entry(player)
                    .and_modify(|peer| peer.profile = profile.clone());
                self.tell_all(&ServerEvent::Present(player, profile));
            }
            (ClientCommand::SendRanking, _) => peer.wants_ranking = true,
            (
                ClientCommand::Enter
                | ClientCommand::Watch
                | ClientCommand::Follow(_)
                | ClientCommand::FollowNext(_)
                | ClientCommand::Use(_)
                | ClientCommand::Chat(_),
                _,
            ) => {}
        }
    }
}
