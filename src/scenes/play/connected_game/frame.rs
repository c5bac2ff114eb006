//! What a game does every frame under any leaf: it runs each seat's client, and acts on what comes.

use super::ConnectedGame;
use crate::assets::Msg;
use crate::bounded_text::isolated;
use crate::game::{Feat, Phase, RoundResult, Run};
use crate::input::SeatId;
use crate::protocol::{ClientCommand, ServerEvent};
use crate::scenes::failure::describe_refusal;
use crate::scenes::play::screen::{LobbyView, PlayScreen};
use crate::scenes::replay::RecordingPolicy;
use crate::scenes::resources::{PlayerInput, Resources, SeatInputs};
use crate::store::BestResult;
use crate::view::{SnakeLooks, cleared_with_stars};

const ADVICE_SECONDS: f32 = 12.0;

impl ConnectedGame {
    /// Runs the connections, and acts on what the server has sent.
    pub fn update(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        self.is_view_updated = false;
        self.follow_people(resources);
        self.update_peer(resources);

        let is_under_alert = !resources.input.is_leaf_on_top();
        for id in self.seats.ids() {
            let events = if self.screen == PlayScreen::Split {
                self.run_seat(id, is_under_alert, &mut seat_inputs.lend(id, resources))
            } else {
                self.run_seat(id, false, resources)
            };
            if id == self.seats.window_seat() {
                self.handle_machine_events(&events, resources);
            }
        }
        let seat = &self.seats[self.seats.window_seat()];
        self.records
            .observe(seat, !resources.seats.belongs_to_friend(seat.id));
        if self.stage().options.is_contest() && self.round_facts().shows_final_results() {
            let mode = self.stage().hosts_options.mode;
            self.evening.note_podium(mode, self.seats.session());
        }
        self.follow_playlist();
        if !matches!(self.phase(), Phase::Lobby(_)) {
            self.lobby_view = LobbyView::Board;
        }
        self.send_profiles(resources);
        self.ask_for_bumpers(resources);

        let device_generation = resources.graphics.device_generation;
        self.stage
            .art
            .update(&mut resources.presenter, device_generation);
        self.update_addresses(resources);
        self.update_invitation(resources);
        self.size_warning
            .update(&self.server, &mut resources.presenter);
    }

    /// Moves the display on, unless that is done for this frame. Call once it is settled which leaf
    /// the frame draws.
    pub fn update_view(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        if !self.is_view_updated && self.screen != PlayScreen::Load {
            self.is_view_updated = true;
            self.display().update(resources, seat_inputs);
        }
    }

    /// Gives those who have taken a seat a client, and ends those of the ones who have left.
    fn follow_people(&mut self, resources: &mut Resources) {
        if self.seats.is_tv() {
            return;
        }
        for seat in self.seats.take_departed(resources) {
            if let Some(run) = seat.unfinished_run() {
                self.record_guest_run(run);
            }
        }

        let bind = self.server.confine(resources.bind);
        let Some(id) = self.seats.connect_newcomers(bind, resources) else {
            return;
        };
        self.seats[id].set_screen(self.screen);
        // Entering between solo rounds would start the next.
        let would_restart = self.server.is_solo() && self.phase().is_between_rounds();
        let are_others_in = self.session().own_state().is_ready() || self.needs_split_screen();
        if are_others_in && !would_restart {
            self.seats[id].client.send(ClientCommand::Enter);
        }
    }

    /// Runs one seat's client for a frame, and returns the events that it was sent. On a split screen,
    /// `resources` are the seat's own.
    fn run_seat(
        &mut self,
        id: SeatId,
        is_under_alert: bool,
        resources: &mut Resources,
    ) -> Vec<ServerEvent> {
        let is_on_autopilot = is_under_alert || self.autopilot_steers(id, resources.input);
        let has_autopilot = !self.is_played_alone();
        let policy = RecordingPolicy {
            is_on: resources.preferences.settings().record_replays && self.server.is_recorded(),
            is_alone: self.is_played_alone(),
        };

        let seat = &mut self.seats[id];
        if is_on_autopilot {
            seat.client.run_on_autopilot();
        } else {
            seat.steer(&mut resources.input.mapper, has_autopilot);
        }
        let presenter = &mut resources.presenter;
        seat.observe_state(resources.input, presenter);

        let events = seat.client.take_events();
        seat.record(&events, policy, presenter);
        for event in &events {
            self.seats[id].handle_event(event, resources.input, presenter);
            match event {
                ServerEvent::RunCheckpoint(run) | ServerEvent::RunEnded(run, _) => {
                    self.record_guest_run(run.clone())
                }
                ServerEvent::Refused(refusal) => {
                    presenter.toast(describe_refusal(*refusal, presenter.translations))
                }
                _ => {}
            }
        }
        events
    }

    /// Acts on what concerns the whole machine. Every seat is sent its own copy of that, so these are
    /// one seat's events.
    fn handle_machine_events(&mut self, events: &[ServerEvent], resources: &mut Resources) {
        self.news
            .update(self.seats.session(), events, &mut resources.presenter);
        for event in events {
            match event {
                ServerEvent::RunEnded(_, ending) => {
                    let looks =
                        SnakeLooks::of(self.seats.session(), resources.presenter.translations);
                    self.records.end_run(*ending, &looks);
                }
                ServerEvent::Feat(Feat::Finished { by, ticks })
                    if by.player() == Some(self.session().me) =>
                {
                    self.records.note_finish(*ticks);
                }
                ServerEvent::RoundCalledOff => {
                    let presenter = &mut resources.presenter;
                    presenter.toast_for(ADVICE_SECONDS, presenter.translate(Msg::RoundCalledOff));
                }
                ServerEvent::RoundEnded(result) => self.record_clear(result, resources),
                _ => {}
            }
        }
    }

    /// In chat, under a dialog, or in a menu that does not pause the arena, the snake is left to
    /// the autopilot. A seat's own menu never pauses it.
    fn autopilot_steers(&self, id: SeatId, input: &PlayerInput) -> bool {
        if self.seats[id].screen().is_steered() {
            !input.is_leaf_on_top()
        } else {
            self.screen == PlayScreen::Split || !self.menu_pauses_arena()
        }
    }

    /// The playlist can get another order while its stage stays.
    fn follow_playlist(&mut self) {
        if self.is_stage_current()
            && let Some(served) = self.seats.session().active_stage()
        {
            self.stage.active.clone_from(served);
        }
    }

    fn send_profiles(&mut self, resources: &Resources) {
        // Not while a panel is open, so that others do not see each letter and each skin being tried.
        let is_in_menu = matches!(self.screen, PlayScreen::Pause | PlayScreen::Lobby);
        if is_in_menu && !resources.input.is_leaf_on_top() {
            return;
        }
        for seat in self.seats.iter_mut() {
            if let Some(profile) = resources.seats.profile(seat.id, resources.preferences) {
                seat.set_profile(profile);
            }
        }
    }

    fn ask_for_bumpers(&mut self, resources: &Resources) {
        for seat in self.seats.iter_mut() {
            let assists = resources
                .seats
                .assists(Some(seat.id), resources.preferences);
            seat.client.set_bumpers(assists.bumpers);
        }
    }

    fn update_addresses(&mut self, resources: &Resources) {
        if self.server.is_solo() || !self.is_on_this_computer() {
            return;
        }
        if let Some(ips) = resources.bind.known_ips_for_guests() {
            self.own_ips = ips;
        }
    }

    /// What is shown to friends who are not here yet.
    fn update_invitation(&mut self, resources: &mut Resources) {
        self.sharing
            .update(&mut self.server, &mut resources.presenter);
        let seconds = resources.presenter.ui.elapsed_seconds;
        self.inviting
            .update(self.seats.session(), self.sharing.downloads(), seconds);
        // People who share the screen may not be waiting for anyone.
        let is_alone = self.others_count() == 0 && !self.seats.are_several();
        // Nobody can be told the address while the game is loading.
        let is_inviting = is_alone && self.screen != PlayScreen::Load;
        let is_unreached = self.server.is_unreached();
        let presenter = &mut resources.presenter;
        let is_news = self.firewall_advice.update(
            is_unreached && (is_inviting || self.server.expects_knocks()),
            is_inviting,
            seconds,
        );
        if is_news {
            log::warn!("no newcomer can reach this machine: check its firewall");
            presenter.toast_for(ADVICE_SECONDS, presenter.translate(Msg::SeeFirewallAdvice));
        }
    }

    fn record_guest_run(&self, run: Run) {
        if self.server.is_guest() && self.stage().options.is_ranked() {
            self.records.rank_guest_run(&self.stage().identity, run);
        }
    }

    fn record_clear(&self, result: &RoundResult, resources: &mut Resources) {
        let seat_mates = &self.session().roster.seat_mates;
        let mut placings = result.placings.iter();
        let took_part = placings.any(|placing| seat_mates.contains(&placing.player));
        if !took_part || !self.server.is_recorded() {
            return;
        }
        let Some(stars) = self.stars(result) else {
            return;
        };

        let stage = &self.stage().identity;
        let counted = result.counted_for(seat_mates);
        let best = BestResult {
            stars,
            seconds: counted.seconds,
            score: counted.score,
        };
        let is_new_best = resources.saved.record_clear(&stage.key, best);

        // Among others, a round can end while a menu hides its results.
        let is_hidden = self.screen == PlayScreen::Pause || !resources.input.is_leaf_on_top();
        if is_new_best && is_hidden {
            let presenter = &mut resources.presenter;
            let name = isolated(stage.name.get(presenter.language()));
            let cleared = cleared_with_stars(stars, presenter.translations);
            presenter.toast(format!("{name}: {cleared}"));
        }
    }
}

impl Drop for ConnectedGame {
    /// Leaving ends the runs, and the server's word of that will not arrive any more.
    fn drop(&mut self) {
        for run in self.seats.iter().filter_map(|seat| seat.unfinished_run()) {
            self.record_guest_run(run);
        }
    }
}
