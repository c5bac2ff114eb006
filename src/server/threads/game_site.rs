//! The web site beside a game. It runs for as long as it has a page or downloads to offer.

use crate::net::{Bind, listen_on_tcp};
use crate::protocol::OfferedSite;
use crate::site::{Downloads, PageFiles, Site, SocketGate};
use std::io;
use std::net::{IpAddr, SocketAddr};

const ANY_PORT: u16 = 0;

/// A game's site, whether or not it is running.
pub struct GameSite {
    /// Where the game's own UDP socket listens.
    game_address: SocketAddr,
    has_page: bool,
    site: Option<Site>,
}

/// Where a running site listens, and what it has.
#[derive(Clone, Copy)]
pub struct SiteOffer {
    bind: Bind,
    port: u16,
    has_page: bool,
}

impl GameSite {
    /// A site that starts only when there are downloads.
    pub fn without_page(game_address: SocketAddr) -> GameSite {
        GameSite {
            game_address,
            has_page: false,
            site: None,
        }
    }

    /// The game goes on without a page if no TCP port can be had.
    pub fn with_page(
        game_address: SocketAddr,
        page: &'static PageFiles,
        gate: SocketGate,
    ) -> GameSite {
        let mut own = GameSite::without_page(game_address);
        match own.start(Some(gate), Some(page)) {
            Ok(site) => {
                log::info!("web={}", site.address());
                own.has_page = true;
                own.site = Some(site);
            }
            Err(error) => log::warn!("nobody can play in a browser: {error}"),
        }
        own
    }

    pub fn offer_downloads(&mut self, downloads: Downloads) -> io::Result<()> {
        let site = match self.site.take() {
            Some(site) => site,
            None => self.start(None, None)?,
        };
        site.offer(Some(downloads));
        log::info!("sharing={}", site.address());
        self.site = Some(site);
        Ok(())
    }

    pub fn withdraw_downloads(&mut self) {
        self.site.take_if(|_| !self.has_page);
        if let Some(site) = &self.site {
            site.offer(None);
        }
    }

    /// `None` unless it is running.
    pub fn offer(&self) -> Option<SiteOffer> {
        Some(SiteOffer {
            bind: self.bind(),
            port: self.site.as_ref()?.address().port(),
            has_page: self.has_page,
        })
    }

    /// Whether another machine has asked it for anything.
    pub fn is_reached(&self) -> bool {
        self.site.as_ref().is_some_and(Site::is_reached)
    }

    /// Listens on the TCP port with the game's number, or on another if that is taken.
    fn start(
        &self,
        gate: Option<SocketGate>,
        page: Option<&'static PageFiles>,
    ) -> io::Result<Site> {
        let listener = listen_on_tcp(self.bind(), self.game_address.port())
            .or_else(|_| listen_on_tcp(self.bind(), ANY_PORT))?;
        Site::start(listener, gate, page)
    }

    fn bind(&self) -> Bind {
        Bind::to(Some(self.game_address.ip()))
    }
}

impl SiteOffer {
    /// What clients are told. It never waits, and is `None` while no address is known that a browser
    /// can open.
    pub fn for_clients(self) -> Option<OfferedSite> {
        let address = *self
            .addresses_at(&self.bind.known_ips_for_guests()?)
            .first()?;
        Some(OfferedSite {
            address,
            has_page: self.has_page,
        })
    }

    /// The site's addresses on a computer with these `ips`. A browser cannot open an `fe80::` one.
    pub fn addresses_at(self, ips: &[IpAddr]) -> Vec<SocketAddr> {
        let is_link_local =
            |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
        let usable = ips.iter().filter(|ip| !is_link_local(ip));
        usable.map(|&ip| SocketAddr::new(ip, self.port)).collect()
    }

    pub fn has_page(self) -> bool {
        self.has_page
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Nonce;
    use crate::site::WebSockets;
    use std::net::TcpListener;

    fn site_with_page(game_address: SocketAddr) -> GameSite {
        let gate = WebSockets::new(Nonce([0; 8]), || {}).gate();
        GameSite::with_page(game_address, PageFiles::MADE_UP, gate)
    }

    #[test]
    fn a_tcp_port_that_is_taken_is_passed_over() {
        let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
        let taken = other_program.local_addr().unwrap();

        let site = site_with_page(taken);

        let offered = site.offer().and_then(SiteOffer::for_clients).unwrap();
        assert!(offered.has_page);
        assert_eq!(offered.address.ip(), taken.ip());
        assert_ne!(offered.address.port(), taken.port());
    }

    #[test]
    fn the_page_stays_when_the_downloads_go() {
        let mut site = site_with_page("127.0.0.1:0".parse().unwrap());
        site.withdraw_downloads();
        assert!(site.offer().is_some());
    }

    #[test]
    fn no_address_is_told_that_a_browser_cannot_open() {
        let offer = site_with_page("127.0.0.1:0".parse().unwrap())
            .offer()
            .unwrap();
        let ips = ["fe80::1", "169.254.0.7"].map(|ip| ip.parse().unwrap());

        let addresses = offer.addresses_at(&ips);

        assert_eq!(addresses, [SocketAddr::new(ips[1], offer.port)]);
    }
}
