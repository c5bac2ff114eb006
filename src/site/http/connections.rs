//! The connections that are being answered, of which there are never more than a fixed number.

use std::cmp::Reverse;
use std::net::IpAddr;
use tokio::task::JoinHandle;

/// Enough for 64 browsers that each fetch four files at once.
pub(super) const MAX_CONNECTIONS: usize = 256;

/// The task that serves each connection, oldest first.
#[derive(Default)]
pub(super) struct HttpConnections {
    open: Vec<(IpAddr, JoinHandle<()>)>,
}

impl HttpConnections {
    /// If there is no room, the peer with the most connections loses its oldest. So one machine
    /// that opens many, or never reads, cannot keep the others out.
    pub fn add(&mut self, peer: IpAddr, task: JoinHandle<()>) {
        self.open.retain(|(_, task)| !task.is_finished());
        self.open.push((peer, task));
        if self.open.len() <= MAX_CONNECTIONS {
            return;
        }

        let peers: Vec<IpAddr> = self.open.iter().map(|&(peer, _)| peer).collect();
        let (_, task) = self.open.remove(oldest_of_busiest(&peers));
        task.abort();
    }
}

fn oldest_of_busiest(peers: &[IpAddr]) -> usize {
    let count_at = |index: usize| peers.iter().filter(|&&peer| peer == peers[index]).count();
    let oldest = (0..peers.len()).min_by_key(|&index| Reverse(count_at(index)));
    oldest.unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_busiest_peer_loses_its_oldest_connection() {
        let peers = [1, 2, 3, 2, 3, 3].map(|last| IpAddr::from([10, 0, 0, last]));
        assert_eq!(oldest_of_busiest(&peers), 2);
    }
}
