//! The main menu's buttons: where each stands, when it is offered, and what it does.

use super::exit::PauseExit;
use super::give_up::GiveUpPage;
use super::items::ItemsPage;
use super::status::StatusPage;
use crate::assets::Msg;
use crate::gui::Reply;
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::dialogs;
use crate::scenes::how_to_play::HowToPlayPage;
use crate::scenes::panels::{AssistsPanel, SettingsPanel};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::MenuOrigin;
use crate::scenes::play::overlays::{EarlierSeriesPage, PlayersPage, SharePage, confirm_leaving};

/// A button of the main menu.
#[derive(Clone, Copy, Debug)]
pub enum MenuEntry {
    Items,
    Status,
    Resume,
    /// Pauses the game for everyone, or has it go on.
    PauseForAll,
    HowToPlay,
    RemoveEmptySeats,
    Players,
    EarlierSeries,
    Share,
    KeepStage,
    Settings,
    Assists,
    /// Skips or restarts the round, for everyone.
    GiveUpRound,
    Leave,
    ToEditor,
    Restart,
}

/// The entries that are offered, line by line.
///
/// Down from the first goes through Status, Players, Settings and Leave, and Up goes to Leave. All
/// else stands to the right of those, so that it is never in the way.
pub fn lines(cx: &InArena) -> Vec<Vec<MenuEntry>> {
    use MenuEntry as Entry;

    // With several seats, each has Items and Status in its own menu.
    let (first, second, last) = if cx.game.seats.are_several() {
        (
            Entry::Resume,
            vec![Entry::RemoveEmptySeats],
            Entry::HowToPlay,
        )
    } else {
        (
            Entry::Items,
            vec![Entry::Status, Entry::HowToPlay],
            Entry::Resume,
        )
    };
    let mut lines = vec![
        vec![first, Entry::PauseForAll],
        second,
        vec![
            Entry::Players,
            Entry::EarlierSeries,
            Entry::Share,
            Entry::KeepStage,
        ],
        vec![Entry::Settings, Entry::Assists, Entry::GiveUpRound],
        vec![Entry::Leave, Entry::ToEditor, Entry::Restart, last],
    ];
    for line in &mut lines {
        line.retain(|entry| entry.is_offered(cx));
    }
    lines.retain(|line| !line.is_empty());
    lines
}

impl MenuEntry {
    fn is_offered(self, cx: &InArena) -> bool {
        let game = &cx.game;
        match self {
            MenuEntry::PauseForAll => game.is_admin(),
            MenuEntry::RemoveEmptySeats => !cx.resources.seats.empty_seats().is_empty(),
            MenuEntry::EarlierSeries => !game.evening.series().is_empty(),
            MenuEntry::Share => game.server.is_host(),
            MenuEntry::GiveUpRound => game.is_admin() && game.round_facts().is_under_way(),
            MenuEntry::KeepStage => {
                let is_new = game.server.is_guest() && !game.stage().stage.is_built_in();
                is_new && cx.resources.platform.is_desktop()
            }
            MenuEntry::Restart => game.server.is_solo(),
            MenuEntry::Leave => !game.server.is_trial(),
            MenuEntry::ToEditor => game.server.is_trial(),
            MenuEntry::Items
            | MenuEntry::Status
            | MenuEntry::Resume
            | MenuEntry::HowToPlay
            | MenuEntry::Players
            | MenuEntry::Settings
            | MenuEntry::Assists => true,
        }
    }

    pub fn label(self, cx: &InArena) -> Msg {
        match self {
            MenuEntry::Items => Msg::Items,
            MenuEntry::Status => Msg::Status,
            // It would close the menu, and leave the game standing.
            MenuEntry::Resume if cx.game.is_held_for_all() => Msg::Back,
            MenuEntry::Resume => Msg::Resume,
            MenuEntry::PauseForAll if cx.game.is_held_for_all() => Msg::GoOnForAll,
            MenuEntry::PauseForAll => Msg::PauseForAll,
            MenuEntry::HowToPlay => Msg::HowToPlay,
            MenuEntry::RemoveEmptySeats => Msg::RemoveEmptySeats,
            MenuEntry::Players => Msg::Players,
            MenuEntry::EarlierSeries => Msg::EarlierSeries,
            MenuEntry::Share => Msg::ShareGame,
            MenuEntry::KeepStage => Msg::KeepStage,
            MenuEntry::Settings => Msg::Settings,
            MenuEntry::Assists => Msg::Assists,
            MenuEntry::GiveUpRound => Msg::SkipOrRestart,
            MenuEntry::Leave => Msg::Leave,
            MenuEntry::ToEditor => Msg::ToEditor,
            MenuEntry::Restart => Msg::Restart,
        }
    }

    pub fn open(self, origin: &MenuOrigin, cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
        let presenter = &cx.resources.presenter;
        match self {
            MenuEntry::Items => Reply::open(ItemsPage::new(PauseExit::back_to_arena)),
            MenuEntry::Status => Reply::open(StatusPage::new()),
            MenuEntry::Resume => Reply::End(PauseExit::back_to(origin, &cx.game.seats[cx.seat])),
            MenuEntry::PauseForAll => switch_pause(cx),
            MenuEntry::HowToPlay => Reply::open(HowToPlayPage::new()),
            MenuEntry::RemoveEmptySeats => {
                for seat in cx.resources.seats.empty_seats() {
                    cx.resources.seats.leave(seat);
                }
                Reply::Stay
            }
            MenuEntry::Players => Reply::open(PlayersPage::new(back_to_arena)),
            MenuEntry::EarlierSeries => Reply::open(EarlierSeriesPage::new(cx)),
            MenuEntry::Share => SharePage::open(cx),
            MenuEntry::KeepStage => {
                cx.resources.own_stages.keep(cx.game.stage().stage.clone());
                Reply::Stay
            }
            MenuEntry::Settings => {
                Reply::open(SettingsPanel::new(cx.resources.preferences, || {
                    Reply::Close
                }))
            }
            MenuEntry::Assists => Reply::open(AssistsPanel::new()),
            MenuEntry::GiveUpRound => Reply::open(GiveUpPage::new()),
            MenuEntry::Leave => confirm_leaving(|| PauseExit::Leave, cx.game, presenter),
            MenuEntry::ToEditor => Reply::End(PauseExit::Leave),
            MenuEntry::Restart if cx.game.seats.has_any_snake() => {
                let question = presenter.translate(Msg::RestartQuestion);
                dialogs::open_confirmation(question, Msg::LeaveKeepsScore, presenter, restart)
            }
            MenuEntry::Restart => restart(cx),
        }
    }
}

/// Whoever has the game go on is taken back to their snake in time.
fn switch_pause(cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
    let goes_on = cx.game.is_held_for_all();
    cx.game.command(AdminCommand::Pause(!goes_on));
    if goes_on && cx.game.seats.has_any_snake() {
        return back_to_arena(cx);
    }
    Reply::Stay
}

fn restart(cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
    cx.game.seats[cx.seat].client.send(ClientCommand::Restart);
    back_to_arena(cx)
}

fn back_to_arena(cx: &InArena) -> Reply<ArenaEnvironment<PauseExit>> {
    Reply::End(PauseExit::back_to_arena(&cx.game.seats[cx.seat]))
}
