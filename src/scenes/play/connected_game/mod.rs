//! A game that this machine has joined: what its leaves ask of it, and what they do to it.
//!
//! What happens every frame under any leaf is in [`frame`], and what is drawn in [`display`].

mod display;
mod frame;
mod handover;

use super::firewall_advice::FirewallAdvice;
use super::game_seats::GameSeats;
use super::game_server::GameServer;
use super::loaded_stage::LoadedStage;
use super::record_keeper::RecordKeeper;
use super::screen::PlayScreen;
use super::seat::Seat;
use super::sharing::Sharing;
use crate::bounded_text::StageId;
use crate::client::{ActiveStage, Session};
use crate::game::{self, EnterOutcome, PauseReason, Phase, RoundFacts, RoundResult};
use crate::input::SeatId;
use crate::net::{Address, Bind};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::atlas_loader::AtlasLoader;
use crate::scenes::game_status::GameStatus;
use crate::scenes::resources::Presenter;
use crate::server::{GameKind, Hosting, RuleChange, StageChoice};
use crate::store::Store;
use crate::view::{DetailLevel, StageLook};
use handover::SuccessorRole;
use std::sync::Arc;

/// What the whole machine has of a game, and the seats of the people playing it.
pub struct ConnectedGame {
    // Declared first, so that their clients say goodbye before a local server stops.
    pub seats: GameSeats,
    pub server: GameServer,
    pub sharing: Sharing,
    pub firewall_advice: FirewallAdvice,
    /// Those of the first seat.
    pub records: RecordKeeper,
    stage: LoadedStage,
    successor: SuccessorRole,
    /// The leaf that has the window.
    screen: PlayScreen,
    /// For a guest's own runs, the last of which is recorded when this is dropped.
    store: Store,
    /// Whether the view has had its one update of this frame.
    is_view_updated: bool,
}

impl ConnectedGame {
    pub fn new(
        seats: GameSeats,
        server: GameServer,
        stage: LoadedStage,
        store: Store,
    ) -> ConnectedGame {
        ConnectedGame {
            records: RecordKeeper::new((!server.is_trial()).then(|| store.clone())),
            seats,
            server,
            sharing: Sharing::Off,
            firewall_advice: FirewallAdvice::default(),
            stage,
            successor: SuccessorRole::default(),
            screen: PlayScreen::Load,
            store,
            is_view_updated: false,
        }
    }

    pub fn session(&self) -> &Session {
        self.seats.first.client.session()
    }

    /// The stage that is on the screen.
    pub fn stage(&self) -> &ActiveStage {
        &self.stage.active
    }

    pub fn stage_art(&self) -> &AtlasLoader {
        &self.stage.art
    }

    pub fn stage_look(&self, detail: DetailLevel) -> StageLook<'_> {
        self.stage.look(detail)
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
            has_guests: self.has_guests(),
            handover_offer: self.handover_offer(),
            carry_on_offer: self.successor.carry_on_offer(),
            traffic: Some(self.session().traffic()),
        }
    }

    pub fn has_guests(&self) -> bool {
        self.server.is_host() && self.others_count() > 0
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
        self.seats.first.state().round_state.pause == Some(PauseReason::ByHost)
    }

    /// What the rules that a screen must know are asked with.
    pub fn round_facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            phase: self.seats.first.phase(),
            round: self.seats.first.state().round_state.round,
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
        game::stars(result, active.options.mode, active.stage.par)
    }

    /// Enters every seat, or gets them ready for the next round, which a host thereby starts.
    pub fn enter_arena(&mut self) {
        self.seats.send_from_all(&ClientCommand::Enter);
        if self.server.is_host() && self.seats.first.phase().is_between_rounds() {
            self.command(AdminCommand::StartRound);
        }
    }

    /// Whether this machine's player has the host's menu, in a game that others can join.
    pub fn is_admin(&self) -> bool {
        self.server.is_host() || (self.server.is_guest() && self.session().access.is_admin)
    }

    /// Sends an admin's command. A refusal comes back as an event.
    pub fn command(&mut self, command: AdminCommand) {
        self.seats.first.client.send(ClientCommand::Admin(command));
    }

    /// Has the server play by these choices. Its new stage then leads to the loading screen.
    pub fn change_rules(&mut self, hosting: Hosting) {
        self.server.add_stages(&hosting);
        match hosting.change_from(&self.present_rules(), self.has_points_to_lose()) {
            RuleChange::Admission => {}
            RuleChange::Stage => {
                self.command(AdminCommand::ChangeStage(StageId::new(hosting.stage.id())))
            }
            RuleChange::NewSeries => self.command(AdminCommand::ChangeRules {
                playlist: hosting.stage_ids().map(StageId::new).collect(),
                options: hosting.options,
            }),
        }
        if self.is_admin() {
            self.command(AdminCommand::SetMaxPlayers(hosting.max_players()));
        }
        if self.server.is_host() {
            self.seats.set_password(hosting.passwords().game);
        }
        self.server.set_hosting(hosting);
    }

    /// Whether a series is under way, and has had a round.
    pub fn has_points_to_lose(&self) -> bool {
        let rounds_played = self.session().roster.table.rounds_played;
        (1..self.stage().options.rounds).contains(&rounds_played)
    }

    /// The choices that the game is played by now, whoever has made them.
    pub fn present_rules(&self) -> Hosting {
        let mut hosting = self.server.hosting().cloned().unwrap_or_else(Hosting::open);
        let active = self.stage();
        let choice = |id: &StageId| {
            let own = hosting.stages().find(|choice| choice.id() == id.as_str());
            own.cloned().unwrap_or(StageChoice::Named(id.to_string()))
        };
        let playlist: Vec<StageChoice> = active.playlist.iter().map(choice).collect();
        hosting.set_playlist(playlist);
        hosting.options = active.options;
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.max_players = self.session().access.max_players;
        }
        hosting
    }

    /// Whether this machine's player may turn their window into a TV.
    pub fn may_be_tv(&self) -> bool {
        let is_allowed =
            self.server.is_host() || (self.server.is_guest() && self.stage().options.guest_tvs);
        is_allowed && !self.seats.are_several()
    }

    /// What friends can type to join, the likeliest first. Never empty.
    pub fn join_addresses(&self, bind: Bind) -> Vec<String> {
        let server = self.session().server_address();
        if self.server.is_guest() && !server.ip().is_loopback() {
            return vec![Address::from(server).to_string()];
        }
        Address::for_guests(bind, server.port())
    }

    /// Starts to serve the page that offers the game, unless that is being done.
    pub fn share(&mut self, bind: Bind) {
        let game_port = self.session().server_address().port();
        self.sharing.start(bind, game_port);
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
        self.server
            .run(move |server| server.set_host_in_menu(screen.is_menu()));
    }

    /// Whether several seats are in the present arena, or have been, so that each needs its own view.
    pub fn needs_split_screen(&self) -> bool {
        let only_watches = matches!(self.server.kind(), Some(GameKind::Exhibition));
        let is_solo_round = self.server.is_solo() && self.seats.first.phase() == Phase::Running;
        let has_played = self.seats.iter().any(Seat::has_lived_in_this_arena);
        self.seats.are_several() && (only_watches || is_solo_round || has_played)
    }

    /// Goes on with a seat's lessons. Call while their prompt can be seen.
    pub fn update_tutorial(&mut self, seat: SeatId, presenter: &mut Presenter) {
        self.seats[seat]
            .tutorial
            .update(&self.stage.active, presenter);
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
