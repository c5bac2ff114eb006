//! Hands the game to a room that has no internet: a small web page that offers this executable,
//! and the packages that lie beside it.
//!
//! Everything is read into memory once, at the start. So a request never names a file on the disk,
//! and what is sent is what the checksums were taken from.

mod connections;
mod files;
mod http;
mod page;
mod qr;
#[cfg(test)]
mod tests;

pub use files::SharedFile;
pub use qr::QrPattern;

use crate::net::{self, Bind};
use http::{HttpThread, Site};
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::{env, io};

/// The page, for as long as this lives. Dropping it ends the downloads and frees the port.
pub struct SharedGame {
    /// What friends open in a browser, the likeliest to work first. Never empty.
    pub urls: Vec<String>,
    /// Of the first of `urls`.
    pub qr: QrPattern,
    /// This executable, and then the packages.
    pub files: Vec<SharedFile>,
    port: u16,
    thread: HttpThread,
}

impl SharedGame {
    /// Serves on the TCP port with the number of the game's own, or on another if that is taken.
    /// It reads the files, so call it off the main thread.
    pub fn start(bind: Bind, game_port: u16) -> io::Result<SharedGame> {
        SharedGame::of_executable(&env::current_exe()?, bind, game_port)
    }

    fn of_executable(executable: &Path, bind: Bind, game_port: u16) -> io::Result<SharedGame> {
        let files = files::read_offer(executable)?;
        let listener = net::listen_for_downloads(bind, game_port)?;
        let address = listener.local_addr()?;

        let urls = urls_at(&bind.ips_for_guests(), address.port());
        let qr = QrPattern::of(&urls[0])?;
        let thread = HttpThread::start(listener, Site::offering(&files))?;

        log::info!("sharing={address}");
        Ok(SharedGame {
            urls,
            qr,
            files,
            port: address.port(),
            thread,
        })
    }

    /// Renews the URLs and the QR code for a computer that has these addresses now. There must be one.
    pub fn show_at(&mut self, ips: &[IpAddr]) -> io::Result<()> {
        let urls = urls_at(ips, self.port);
        self.qr = QrPattern::of(&urls[0])?;
        self.urls = urls;
        Ok(())
    }

    pub fn url(&self) -> &str {
        &self.urls[0]
    }

    /// Whether another machine has opened the page.
    pub fn is_reached(&self) -> bool {
        self.thread.is_reached()
    }
}

fn urls_at(ips: &[IpAddr], port: u16) -> Vec<String> {
    ips.iter()
        .map(|&ip| format!("http://{}", SocketAddr::new(ip, port)))
        .collect()
}
