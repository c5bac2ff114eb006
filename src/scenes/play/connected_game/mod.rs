//! A game that this machine has joined: what its leaves ask of it, and what they do to it.
//!
//! What happens every frame under any leaf is in [`frame`], and what happens when the game moves
//! is in [`handover`].

mod frame;
mod handover;

use super::display::GameDisplay;
use super::evening::Evening;
use super::firewall_advice::FirewallAdvice;
use super::game_seats::GameSeats;
use super::game_server::GameServer;
use super::inviting::Inviting;
use super::loaded_stage::LoadedStage;
use super::machine_news::MachineNews;
use super::outlook::{SizeWarning, outlook_line};
use super::record_keeper::RecordKeeper;
use super::screen::{LobbyView, PlayScreen};
use super::sharing::Sharing;
use crate::assets::Translations;
use crate::client::{ActiveStage, Session};
use crate::game::{self, EnterOutcome, PauseReason, Phase, RoundFacts, RoundResult, RoundState};
use crate::net::Address;
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::game_status::GameStatus;
use crate::server::GameKind;
use crate::store::Store;
use std::net::IpAddr;
use std::sync::Arc;

/// Enough for a room of phones to load a page at once, and to be known again.
const LEISURE_SECONDS: u16 = 20;

/// What the whole machine has of a game, and the seats of the people playing it.
pub struct ConnectedGame {
    // Declared first, so that their clients say goodbye before a local server stops.
    pub seats: GameSeats,
    pub server: GameServer,
    pub sharing: Sharing,
    pub inviting: Inviting,
    pub firewall_advice: FirewallAdvice,
    /// Those of the window's seat.
    pub records: RecordKeeper,
    pub evening: Evening,
    pub stage: LoadedStage,
    pub lobby_view: LobbyView,
    news: MachineNews,
    size_warning: SizeWarning,
    /// Where friends reach this computer, the likeliest first. Empty until the system has said.
    pub own_ips: Vec<IpAddr>,
    /// The leaf that has the window.
    screen: PlayScreen,
    /// Whether the view has had its one update of this frame.
    is_view_updated: bool,
}

impl ConnectedGame {
    /// Without a `store`, no ranking and no personal records are kept.
    pub fn new(
        seats: GameSeats,
        server: GameServer,
        stage: LoadedStage,
        store: Option<Store>,
    ) -> ConnectedGame {
        ConnectedGame {
            records: RecordKeeper::new(server.is_recorded().then_some(store).flatten()),
            seats,
            server,
            sharing: Sharing::Off,
            inviting: Inviting::default(),
            evening: Evening::default(),
            firewall_advice: FirewallAdvice::default(),
            stage,
            screen: PlayScreen::Load,
            lobby_view: LobbyView::Board,
            news: MachineNews::default(),
            size_warning: SizeWarning::default(),
            own_ips: Vec::new(),
            is_view_updated: false,
        }
    }

    pub fn session(&self) -> &Session {
        self.seats.session()
    }

    pub fn phase(&self) -> Phase {
        self.round_state().phase
    }

    /// The stage that is on the screen.
    pub fn stage(&self) -> &ActiveStage {
        &self.stage.active
    }

    /// Whether the server is still on the stage that is on the screen.
    pub fn is_stage_current(&self) -> bool {
        let served = self.session().active_stage();
        served.is_some_and(|served| served.stage_generation == self.stage().stage_generation)
    }

    /// Takes the server's stage if it has moved on and the new one has arrived. Returns whether so.
    pub fn load_next_stage(&mut self) -> bool {
        if self.is_stage_current() {
            return false;
        }
        let Some(next) = self.session().active_stage() else {
            return false;
        };
        self.stage = LoadedStage::new(Arc::clone(next));
        for seat in self.seats.iter_mut() {
            seat.forget_stage();
        }
        true
    }

    pub fn status(&self) -> GameStatus {
        GameStatus {
            is_on_lan: !self.server.is_solo(),
            has_guests: self.has_guests(),
            has_hud: self.screen.has_hud() || self.screen == PlayScreen::Split,
            handover: self.server.handover().cloned(),
            carry_on_offer: self.seats.machine.carry_on_offer(),
            host: Some(self.session().server_address()),
            is_at_leisure: self.is_at_leisure(),
            traffic: Some(self.session().traffic()),
        }
    }

    pub fn has_guests(&self) -> bool {
        self.server.is_host() && self.others_count() > 0
    }

    /// What friends can type to join, the likeliest first. Empty in a solo game.
    pub fn join_addresses(&self) -> Vec<String> {
        let server = self.session().server_address();
        if !self.is_on_this_computer() {
            return vec![Address::from(server).to_string()];
        }
        // A page cannot list its computer's addresses.
        if self.own_ips.is_empty()
            && let Some(site) = self.session().access.site
        {
            return Address::for_guests(&[site.address.ip()], server.port());
        }
        Address::for_guests(&self.own_ips, server.port())
    }

    /// Whether the game could move, and to whom. `None` unless this machine is the host.
    pub fn outlook_line(&self, translations: &Translations) -> Option<String> {
        outlook_line(&self.server, self.has_guests(), translations)
    }

    /// Whether this is one person's solo game, which waits for them and so needs no autopilot.
    pub fn is_played_alone(&self) -> bool {
        self.server.is_solo() && !self.seats.are_several()
    }

    /// Whether this machine's player is a guest, or has guests.
    pub fn is_shared(&self) -> bool {
        self.server.is_guest() || self.has_guests()
    }

    /// Whether the arena stands still while this machine's player is in a menu.
    pub fn menu_pauses_arena(&self) -> bool {
        !self.server.is_guest() && game::menu_pauses_arena(self.others_count())
    }

    /// Whether the host has paused the game for everyone.
    pub fn is_paused_by_host(&self) -> bool {
        self.round_state().pause == Some(PauseReason::ByHost)
    }

    /// Whether the game stands still for everyone, and an admin could have it go on.
    pub fn is_held_for_all(&self) -> bool {
        self.is_paused_by_host() || self.round_state().pause == Some(PauseReason::AwaitingGuests)
    }

    /// What the rules that a screen must know are asked with.
    pub fn round_facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            phase: self.phase(),
            round: self.round_state().round,
            rules: &self.stage().rules,
            options: &self.stage().options,
            is_solo: self.server.is_solo(),
            player_count: self.player_count(),
        }
    }

    /// Whether a round is running that a player without a snake must sit out.
    pub fn is_round_closed(&self) -> bool {
        let round = self.round_facts();
        round.phase == Phase::Running && round.enter_outcome() == EnterOutcome::WaitForRound
    }

    /// The stars that a result earns on this stage, if any.
    pub fn stars(&self, result: &RoundResult) -> Option<u8> {
        let active = self.stage();
        let counted = result.counted_for(&self.session().roster.seat_mates);
        game::stars(&counted, &active.options, active.stage.par)
    }

    /// Whether this machine's player has the host's menu, in a game that others can join.
    pub fn is_admin(&self) -> bool {
        self.server.is_host() || (self.server.is_guest() && self.session().access.is_admin)
    }

    /// Sends an admin's command. A refusal comes back as an event.
    pub fn command(&mut self, command: AdminCommand) {
        self.seats.send(ClientCommand::Admin(command));
    }

    /// Whether this machine's player may turn their window into a TV.
    pub fn may_be_tv(&self) -> bool {
        let is_allowed =
            self.server.is_host() || (self.server.is_guest() && self.stage().options.guest_tvs);
        is_allowed && !self.seats.are_several()
    }

    pub fn screen(&self) -> PlayScreen {
        self.screen
    }

    /// Call as each leaf is entered.
    pub fn set_screen(&mut self, screen: PlayScreen) {
        self.screen = screen;
        for seat in self.seats.iter_mut() {
            seat.set_screen(screen);
        }
        self.server.set_host_in_menu(screen.is_menu());
    }

    /// Whether several seats are in the present arena, or have been, so that each needs its own view.
    pub fn needs_split_screen(&self) -> bool {
        let only_watches = matches!(self.server.kind(), Some(GameKind::Exhibition));
        let is_solo_round = self.server.is_solo() && self.phase() == Phase::Running;
        let has_played = self
            .seats
            .iter()
            .any(|seat| seat.has_lived_in_this_arena() || seat.is_flying());
        self.seats.are_several() && (only_watches || is_solo_round || has_played)
    }

    /// What is drawn behind and over the leaf.
    pub fn display(&mut self) -> GameDisplay<'_> {
        let is_split = match self.screen {
            PlayScreen::Split => true,
            PlayScreen::Pause | PlayScreen::Clear | PlayScreen::Results => {
                self.needs_split_screen()
            }
            PlayScreen::Load
            | PlayScreen::Lobby
            | PlayScreen::Swim
            | PlayScreen::Flying
            | PlayScreen::Watch
            | PlayScreen::Tv
            | PlayScreen::Play
            | PlayScreen::GameOver
            | PlayScreen::Knockout => false,
        };
        GameDisplay {
            seats: &mut self.seats,
            stage: &self.stage,
            screen: self.screen,
            is_split,
        }
    }

    fn is_at_leisure(&self) -> bool {
        let has_time = match self.phase() {
            Phase::Lobby(seconds) => seconds.is_none_or(|left| u16::from(left) >= LEISURE_SECONDS),
            Phase::Over(seconds) => seconds.is_none_or(|left| left >= LEISURE_SECONDS),
            Phase::Countdown(_) => false,
            // An arena without rounds has no better moment than one without a snake.
            Phase::Running => self.stage().terms().is_endless && !self.seats.has_any_snake(),
        };
        has_time && !self.seats.are_several() && !self.session().is_reconnecting()
    }

    /// Whether the server runs in this program, or in another beside it.
    fn is_on_this_computer(&self) -> bool {
        !self.server.is_guest() || self.session().server_address().ip().is_loopback()
    }

    fn round_state(&self) -> &RoundState {
        &self.session().state().round_state
    }

    fn player_count(&self) -> usize {
        self.session().roster.players().len()
    }

    /// The players who are at other machines.
    fn others_count(&self) -> usize {
        self.player_count()
            .saturating_sub(self.seats.client_count())
    }
}
