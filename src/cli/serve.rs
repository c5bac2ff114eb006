//! `toguro serve`: a dedicated server, with no window.

use super::CommandContext;
use crate::net::{Bind, Socket};
use crate::protocol::Name;
use crate::server::{HostKind, Hosting, ServerThread, save_report};
use crate::store::SaveThread;
use std::io::{self, Write};
use std::thread;
use std::time::Duration;

const DEFAULT_GAME_NAME: &str = "Toguro";
const STOP_POLL_PERIOD: Duration = Duration::from_millis(30);

/// Serves a game until the process is asked to stop.
pub fn run(hosting: &Hosting, context: &CommandContext) -> anyhow::Result<()> {
    // Declared first, so that it outlives the server and saves the last scores.
    let save_thread = SaveThread::start(context.folders.clone())?;
    let store = &save_thread.store;

    let config = hosting.config(game_name(context), HostKind::Dedicated);
    let stage_setup = hosting.load(store)?;
    let socket = Socket::listen(context.bind, hosting.port)?;
    let store = store.clone();
    let server = ServerThread::start(socket, config, stage_setup, move |report| {
        save_report(&report, &store)
    })?;
    print_addresses(context.bind, server.address().port());

    while !context.stop.is_requested() {
        anyhow::ensure!(server.is_running(), "the server has stopped");
        thread::sleep(STOP_POLL_PERIOD);
    }
    Ok(())
}

fn game_name(context: &CommandContext) -> Name {
    match context.name.as_deref().map(Name::new) {
        Some(name) if !name.is_empty() => name,
        _ => Name::new(DEFAULT_GAME_NAME),
    }
}

fn print_addresses(bind: Bind, port: u16) {
    let addresses = bind.addresses_for_guests(port).join(" or ");

    // A server goes on even if nobody reads its output.
    let _ = writeln!(io::stdout(), "Join at {addresses}. Ctrl+C stops the game.");
}
