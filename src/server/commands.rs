//! What players ask for, checked and carried out.

use super::Server;
use super::peer::Attention;
use crate::arena::{Order, PlayerId};
use crate::protocol::{Command, News, Subject};
use std::time::{Duration, Instant};

/// What everyone must hear about costs this much of an allowance that refills with time.
const CHAT_COST: Duration = Duration::from_secs(2);
const CHAT_ALLOWANCE: Duration = Duration::from_secs(8);
const MOST_ORDERS: usize = 4096;

impl Server {
    pub(super) fn obey(&mut self, player: PlayerId, command: Command, now: Instant) {
        let Some(peer) = self.peers.get_mut(&player) else {
            return;
        };
        if matches!(command, Command::Say(_) | Command::Restyle(_)) {
            let rested = peer.chat_rested.max(now) + CHAT_COST;
            if rested - now > CHAT_ALLOWANCE {
                return peer.stream.send(&News::SaidTooMuch);
            }
            peer.chat_rested = rested;
        }
        match (command, peer.own_snake()) {
            (Command::Enter, None) => self.enter(player),
            (Command::Watch, None) => (peer.ready, peer.attention) = (false, Attention::Wandering),
            (Command::Follow(snake), None) if self.world.snake(snake).is_some() => {
                peer.subject = Subject::Following(snake)
            }
            (Command::FollowNext(step), None) => {
                peer.attention = Attention::Wandering;
                peer.subject = self
                    .table
                    .next_to_watch(peer.subject.snake(), step, &self.world)
                    .map_or(peer.subject, Subject::Following);
            }
            (Command::Use(item), Some(snake)) if self.orders.len() < MOST_ORDERS => {
                self.orders.push((snake, Order::Use(item)))
            }
            (Command::Say(line), _) if !line.is_empty() => self.tell_all(&News::Said(player, line)),
            (Command::Restyle(profile), _) => {
                let profile = self.distinct(profile, player);
                self.peers
                    .entry(player)
                    .and_modify(|peer| peer.profile = profile.clone());
                self.tell_all(&News::Present(player, profile));
            }
            (Command::SendRanking, _) => peer.wants_ranking = true,
            (
                Command::Enter
                | Command::Watch
                | Command::Follow(_)
                | Command::FollowNext(_)
                | Command::Use(_)
                | Command::Say(_),
                _,
            ) => {}
        }
    }
}
