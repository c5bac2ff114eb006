//! What a game does every frame under any leaf: it runs each seat's client, and acts on what comes.

use super::ConnectedGame;
use crate::game::{RoundResult, Run};
use crate::input::SeatId;
use crate::protocol::{ClientCommand, ServerEvent};
use crate::replay::RecordingPolicy;
use crate::scenes::failure::describe_refusal;
use crate::scenes::play::screen::PlayScreen;
use crate::scenes::resources::{PlayerInput, Resources, SavedData, SeatInputs};
use crate::server::ranking_entry;
use crate::store::BestResult;
use crate::view::SnakeLooks;

impl ConnectedGame {
    /// Runs the connections, and acts on what the server has sent.
    pub fn update(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        self.is_view_updated = false;
        self.follow_people(resources);
        self.update_succession(resources);

        let is_under_alert = !resources.input.is_leaf_on_top();
        for id in self.seats.ids() {
            if self.screen == PlayScreen::Split {
                self.update_seat(id, is_under_alert, &mut seat_inputs.lend(id, resources));
            } else {
                self.update_seat(id, false, resources);
            }
        }
        self.records.observe(&self.seats.first);
        self.send_profiles(resources);

        let first = &mut self.seats.first;
        first.hud.has_status_bar =
            self.screen == PlayScreen::Watch || resources.preferences.settings().footer_in_play;
        let device_generation = resources.graphics.device_generation;
        self.stage
            .art
            .update(&mut resources.presenter, device_generation);
        self.update_invitation(resources);
    }

    /// Gives those who have taken a seat a client, and ends those of the ones who have left.
    fn follow_people(&mut self, resources: &mut Resources) {
        if self.seats.first.is_tv() {
            return;
        }
        for seat in self.seats.take_departed(resources) {
            if let Some(run) = seat.unfinished_run() {
                self.record_guest_run(run);
            }
        }

        let Some(id) = self.seats.connect_newcomers(resources) else {
            return;
        };
        self.seats[id].set_screen(self.screen);
        // Entering between solo rounds would start the next.
        let would_restart = self.server.is_solo() && self.seats.first.phase().is_between_rounds();
        let are_others_in = self.session().own_state().is_ready || self.needs_split_screen();
        if are_others_in && !would_restart {
            self.seats[id].client.send(ClientCommand::Enter);
        }
    }

    /// On a split screen, `resources` are the seat's own.
    fn update_seat(&mut self, id: SeatId, is_under_alert: bool, resources: &mut Resources) {
        let is_first = id == self.seats.first.id;
        if is_under_alert || self.autopilot_steers(id, &resources.input) {
            self.seats[id].client.run_on_autopilot();
        } else {
            self.seats[id].steer(&mut resources.input.mapper);
        }
        self.seats[id].observe_state(is_first, &mut resources.input, &mut resources.presenter);

        let events = self.seats[id].client.take_events();
        let policy = RecordingPolicy {
            is_on: resources.preferences.settings().record_replays && !self.server.is_trial(),
            is_alone: self.server.is_solo() && !self.seats.are_several(),
        };
        self.seats[id].record(&events, policy, &mut resources.presenter);

        for event in events {
            if is_first {
                self.follow_succession(&event, resources);
            }
            if is_first && let ServerEvent::RunEnded(run, death) = &event {
                let session = self.seats.first.client.session();
                self.records.end_run(
                    run,
                    *death,
                    &SnakeLooks::of(session, &resources.presenter.translations),
                );
            }
            if let ServerEvent::RunCheckpoint(run) | ServerEvent::RunEnded(run, _) = &event {
                self.record_guest_run(run.clone());
            }
            if is_first && let ServerEvent::RoundEnded(result) = &event {
                self.record_clear(result, &mut resources.saved);
            }
            let presenter = &mut resources.presenter;
            if let ServerEvent::Refused(refusal) = event {
                presenter.toast(describe_refusal(refusal, &presenter.translations));
            }
            self.seats[id].handle_event(event, is_first, &mut resources.input, presenter);
        }
    }

    /// In chat, under a dialog, or in a menu that does not pause the arena, the snake is left to
    /// the autopilot. A seat's own menu never pauses it.
    fn autopilot_steers(&self, id: SeatId, input: &PlayerInput) -> bool {
        if self.seats[id].screen() == PlayScreen::Play {
            !input.is_leaf_on_top()
        } else {
            self.screen == PlayScreen::Split || !self.menu_pauses_arena()
        }
    }

    fn send_profiles(&mut self, resources: &Resources) {
        // Not while the settings are open, so that others do not see each letter being typed.
        if self.screen == PlayScreen::Pause && !resources.input.is_leaf_on_top() {
            return;
        }
        for seat in self.seats.iter_mut() {
            if let Some(profile) = resources.seats.profile(seat.id, &resources.preferences) {
                seat.set_profile(profile);
            }
        }
    }

    /// What a host shows to friends who are not here yet.
    fn update_invitation(&mut self, resources: &mut Resources) {
        self.sharing.update(&mut resources.presenter);
        // People who share the screen may not be waiting for anyone.
        let is_alone = self.others_count() == 0 && !self.seats.are_several();
        // Nobody can be told the address while the game is loading.
        let is_inviting = is_alone && self.screen != PlayScreen::Load;
        self.firewall_advice.update(
            is_inviting && self.server.is_unreached() && !self.sharing.is_reached(),
            resources.presenter.ui.elapsed_seconds,
        );
    }

    /// A local server records every run itself. A guest's own ranking gets its runs here.
    fn record_guest_run(&self, run: Run) {
        if self.server.is_guest() {
            let stage_id = self.stage().stage.id.clone();
            self.store.record_run(ranking_entry(stage_id, run));
        }
    }

    fn record_clear(&self, result: &RoundResult, saved: &mut SavedData) {
        let seat_mates = &self.session().roster.seat_mates;
        let mut placings = result.placings.iter();
        let took_part = placings.any(|placing| seat_mates.contains(&placing.player));
        if took_part
            && !self.server.is_trial()
            && let Some(stars) = self.stars(result)
        {
            let best = BestResult {
                stars,
                seconds: result.seconds,
                score: result.score,
            };
            saved.record_clear(&self.stage().stage.id, best);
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
