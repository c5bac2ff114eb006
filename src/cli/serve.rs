//! Hosting without a window.

use super::process::Stop;
use crate::net::{Address, Bind, Socket};
use crate::protocol::Name;
use crate::server::{HostKind, ServerThread};
use crate::server::{Hosting, run_recorder};
use crate::store::{Folders, SaveThread};
use std::io::{self, Write};
use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

pub fn serve(
    hosting: &Hosting,
    name: Option<&str>,
    bind: Bind,
    folders: Folders,
    stop: &Stop,
) -> anyhow::Result<()> {
    // Declared first, so that it outlives the server and saves the last scores.
    let scribe = SaveThread::start(folders)?;
    let name = name
        .map(Name::new)
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| Name::new("Toguro"));
    let (config, programme) = (
        hosting.config(name, HostKind::Dedicated),
        hosting.load_stage(&scribe.store)?,
    );
    let server = ServerThread::start(
        Socket::listen(bind, hosting.port)?,
        config,
        programme,
        run_recorder(&scribe.store),
    )?;
    let addresses: Vec<String> = bind
        .lan_addresses()
        .into_iter()
        .map(|ip| Address::from(SocketAddr::new(ip, server.address().port())).to_string())
        .collect();
    // A server goes on even if nobody reads its output.
    let _ = writeln!(
        io::stdout(),
        "Join at {}. Ctrl+C stops the game.",
        addresses.join(" or ")
    );
    while !stop.is_asked() {
        anyhow::ensure!(server.is_running(), "the server has stopped");
        thread::sleep(Duration::from_millis(30));
    }
    Ok(())
}
