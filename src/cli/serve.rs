//! `toguro serve`: a dedicated server, with a console and no window.

use super::console::{
    ConsoleCommand, ConsoleError, ConsoleInput, OutlookNarrator, carry_out, narrate, outlook_line,
    outlook_of,
};
use super::context::CommandContext;
use super::terminal::{print_news, printable};
use crate::assets::{Language, Msg, Translations};
use crate::bounded_text::Name;
use crate::draw::QrPattern;
use crate::net::{Address, Bind, Socket};
use crate::platform::process::open_console_if_none;
use crate::server::{HostKind, Hosting, ServerThread, save_report};
use crate::site::{SharedFile, read_downloads};
use crate::store::SaveThread;
use anyhow::Context;
use std::env::consts::OS;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;
use web_time::Instant;

const DEFAULT_GAME_NAME: &str = "Toguro";
const SILENCE_BEFORE_ADVICE: Duration = Duration::from_secs(20);
const STOP_POLL_PERIOD: Duration = Duration::from_millis(250);

/// Serves a game until the process is asked to stop, or its console to quit.
pub fn run(hosting: &Hosting, context: &CommandContext) -> anyhow::Result<()> {
    open_console_if_none();

    // Declared first, so that it outlives the server, and saves what that says last.
    let save_thread = SaveThread::start(context.folders.clone())?;
    let store = &save_thread.store;

    let mut config = hosting.config(game_name(context), HostKind::Dedicated);
    config.allows_handover = context.allows_handover;
    let stage_setup = hosting.load(store)?;
    let socket = Socket::listen(context.bind, hosting.port())?;
    let port = socket.local_address().port();
    print_news(&greeting(context.bind, port));
    let store = store.clone();
    let page = context.web_page;
    let mut server = ServerThread::start(socket, config, stage_setup, page, move |report| {
        save_report(&report, &store);
        if let Some(text) = narrate(&report) {
            print_news(&text);
        }
    })?;
    // Whoever stops a dedicated server means to stop its game.
    server.handover().end_for_all();

    let mut downloads = None;
    if hosting.shares_game() {
        downloads = Some(read_downloads().context("cannot share the game")?);
        server
            .share(downloads.clone())
            .context("cannot share the game")?;
    }
    if let Some(text) = describe_site(&server, downloads.as_deref(), context.bind) {
        print_news(&text);
    }

    let input = ConsoleInput::start()?;
    // Only for a person, and only if others could come at all.
    let is_open = !server.address().ip().is_loopback();
    let mut advice_time =
        (is_open && io::stdout().is_terminal()).then(|| Instant::now() + SILENCE_BEFORE_ADVICE);
    let mut outlook_narrator = OutlookNarrator::new(Instant::now());
    while !context.stop.is_requested() && !server.has_moved() {
        if advice_time
            .take_if(|time| *time <= Instant::now())
            .is_some()
            && !server.is_reached()
        {
            print_news(&firewall_advice());
        }
        anyhow::ensure!(
            server.is_running() || server.has_moved(),
            "the server has stopped"
        );
        tell_outlook(&mut outlook_narrator, &server);

        let Some(line) = input.next_line(STOP_POLL_PERIOD) else {
            continue;
        };
        match line.and_then(|line| execute(&line, &context.folders.stages(), &server)) {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(error) => print_news(&printable(&format!("Not done: {error}."))),
        }
    }
    Ok(())
}

/// Prints whether the game could move, if that is news.
fn tell_outlook(narrator: &mut OutlookNarrator, server: &ServerThread) {
    let outlook = server.ask(|server, _| outlook_of(server)).flatten();
    if let Some(line) = narrator.follow(outlook.as_ref().map(outlook_line), Instant::now()) {
        print_news(&line);
    }
}

/// Does what a line says, and breaks if that is to quit.
fn execute(
    line: &str,
    own_folder: &Path,
    server: &ServerThread,
) -> Result<ControlFlow<()>, ConsoleError> {
    match ConsoleCommand::parse(line, own_folder)? {
        None => {}
        Some(ConsoleCommand::Quit) => return Ok(ControlFlow::Break(())),
        Some(command) => {
            if let Some(answer) = server.ask(|server, now| carry_out(command, server, now)) {
                print_news(&answer?);
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn game_name(context: &CommandContext) -> Name {
    match context.name.as_deref().map(Name::new) {
        Some(name) if !name.is_empty() => name,
        _ => Name::new(DEFAULT_GAME_NAME),
    }
}

fn greeting(bind: Bind, port: u16) -> String {
    let addresses = Address::for_guests(&bind.ips_for_guests(), port).join(" or ");
    let mut text = format!("Join at {addresses}. Ctrl+C stops the game.");
    if io::stdin().is_terminal() {
        text += "\nType help for the commands.";
    }
    text
}

fn firewall_advice() -> String {
    let translations = Translations::new(Language::En);
    let advice = translations.with(Msg::FirewallAdvice, [("system", OS.into())]);
    format!("{}. {advice}", translations.get(Msg::NobodyHasReached))
}

/// `None` if there is no site, or no browser could open it.
fn describe_site(
    server: &ServerThread,
    downloads: Option<&[SharedFile]>,
    bind: Bind,
) -> Option<String> {
    let site = server.site()?;
    let addresses = site.addresses_at(&bind.ips_for_guests());
    let urls: Vec<String> = addresses.iter().map(|at| format!("http://{at}")).collect();
    let qr = QrPattern::of(urls.first()?)?;
    let urls = urls.join(" or ");

    let mut lines = Vec::new();
    if site.has_page() {
        lines.push(format!("Play in a browser at {urls}"));
    }
    if let Some(files) = downloads {
        lines.push(format!("Friends without the game open {urls}"));
        lines.push("The SHA-256 of each file:".to_owned());
        lines.extend(
            files
                .iter()
                .map(|file| format!("{}  {}", file.checksum, file.name)),
        );
    }
    if io::stdout().is_terminal() {
        lines.push(qr.to_text());
    }
    Some(lines.join("\n"))
}
