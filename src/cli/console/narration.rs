//! Puts what happens on a server into words.

use crate::arena::RoundOutcome;
use crate::assets::{Language, StageIdentity};
use crate::cli::output::printable;
use crate::cli::results::table_text;
use crate::game::Deal;
use crate::protocol::DisconnectReason;
use crate::server::ServerReport;
use crate::store::SavedSeries;

/// `None` for what is not worth a line.
pub fn narrate(report: &ServerReport) -> Option<String> {
    Some(match report {
        ServerReport::Run { .. } => return None,
        ServerReport::Joined(name) => format!("{name} joined."),
        ServerReport::Left(name, reason) => format!("{name} left{}.", cause_of_leaving(*reason)),
        // In brackets, so that no line of chat can pass for one of the server's own.
        ServerReport::Chat(name, line) => format!("<{name}> {line}"),
        ServerReport::BecameAdmin(name) => format!("{name} gave the admin password."),
        ServerReport::AwaitsGuests => {
            "The game waits for its silent guests. Type resume to go on without them.".into()
        }
        ServerReport::StopsAwaitingGuests => "The game no longer waits for its guests.".into(),
        ServerReport::Moved(address) => {
            format!("The guests lost this machine, and the game has moved to {address}.")
        }
        ServerReport::RoundStarted {
            round,
            rounds,
            stage,
            deal,
        } => format!(
            "Round {round} of {rounds} starts on {}{}.",
            stage_in_words(stage),
            deal.map(deal_in_words).unwrap_or_default()
        ),
        ServerReport::RoundCalledOff => {
            "Only one team is left, so this round does not count.".into()
        }
        ServerReport::RoundEnded(outcome, series) => round_summary(*outcome, series),
    })
}

/// A built-in stage by its id, and any other by its name.
pub fn stage_in_words(stage: &StageIdentity) -> String {
    if stage.is_built_in() {
        return stage.id.clone();
    }
    printable(stage.name.get(Language::En))
}

fn deal_in_words(deal: Deal) -> String {
    let mode: &str = deal.mode.into();
    match deal.twist {
        Some(twist) => format!(": {mode}, {}", <&str>::from(twist)),
        None => format!(": {mode}"),
    }
}

fn cause_of_leaving(reason: Option<DisconnectReason>) -> &'static str {
    match reason {
        None | Some(DisconnectReason::HostLeft) => "",
        Some(DisconnectReason::Kicked) => ": kicked",
        Some(DisconnectReason::Banned) => ": banned",
        Some(DisconnectReason::Dropped) => ": the link went silent",
        Some(DisconnectReason::BadMessage) => ": a message could not be read",
    }
}

fn round_summary(outcome: RoundOutcome, series: &SavedSeries) -> String {
    let how = match outcome {
        RoundOutcome::Cleared => "",
        RoundOutcome::OutOfTime => ": time ran out",
        RoundOutcome::WipedOut => ": nobody was left",
    };
    let round = series.results.len();
    let table = table_text(series);
    format!("Round {round} of {} is over{how}. {table}", series.rounds)
}
