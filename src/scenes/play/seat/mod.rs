//! What one person at this machine has in a game: a client, a camera, a HUD and a tutorial.
//!
//! To the server, a seat is an ordinary client.

mod announcer;
mod arena_display;
mod drawing;
mod event_feed;
mod first_controls;
mod foot;
mod joined_client;
mod key_reminder;
mod life;
mod steering;
mod steering_prompt;
mod tutorial;
mod tv_camera;

pub use foot::{draw_foot_card, draw_foot_hints};
pub use joined_client::JoinedClient;
pub use life::RunHistory;
pub use steering::draw_held_controls;

use super::screen::PlayScreen;
use crate::arena::ViewShape;
use crate::assets::Msg;
use crate::client::{Client, DeathReplay, PredictedState};
use crate::game::{PauseReason, Phase, Profile, Role, Run};
use crate::gui::{Ui, theme};
use crate::input::{HeldState, InputMapper, SeatId};
use crate::peer::PeerSeat;
use crate::protocol::{ClientCommand, ServerEvent};
use crate::scenes::replay::{RecordingPolicy, SeatRecording};
use crate::scenes::resources::{Background, PlayerInput, Presenter};
use crate::store::Folders;
use crate::text::Text;
use crate::view::hud::{Hud, tv};
use crate::view::{SnakeLooks, ViewingDistance};
use announcer::Announcer;
use arena_display::ArenaDisplay;
use event_feed::EventFeed;
use first_controls::FirstControls;
use glam::Vec2;
use key_reminder::KeyReminder;
use steering::Steered;
use steering_prompt::SteeringPrompt;
use tutorial::Tutorial;
use tv_camera::TvCamera;

const SLOWED_RUMBLE: f32 = 0.5;
const ANNOUNCEMENT_SECONDS: f32 = 8.0;
const SHIELD_NOTICE_SECONDS: f32 = 2.0;

/// One player's side of a game.
pub struct Seat {
    pub id: SeatId,
    pub client: JoinedClient,
    pub display: ArenaDisplay,
    pub hud: Hud,
    pub events: EventFeed,
    pub tutorial: Tutorial,
    pub first_controls: FirstControls,
    /// The same card for the pond, which has no venom to teach.
    pub pond_controls: FirstControls,
    pub key_reminder: KeyReminder,
    pub steering_prompt: SteeringPrompt,
    pub tv_camera: TvCamera,
    pub recording: SeatRecording,
    screen: PlayScreen,
    /// Whether the scoreboard stays open without its key being held.
    is_scoreboard_pinned: bool,
    /// As the server last heard it.
    profile: Profile,
}

impl Seat {
    /// `profile` is the one that the client joined with.
    pub fn new(id: SeatId, client: JoinedClient, profile: Profile, folders: &Folders) -> Seat {
        Seat {
            id,
            client,
            display: ArenaDisplay::default(),
            hud: Hud::default(),
            events: EventFeed::default(),
            tutorial: Tutorial::default(),
            first_controls: FirstControls::default(),
            pond_controls: FirstControls::default(),
            key_reminder: KeyReminder::default(),
            steering_prompt: SteeringPrompt::default(),
            tv_camera: TvCamera::default(),
            recording: SeatRecording::new(folders),
            screen: PlayScreen::Load,
            is_scoreboard_pinned: false,
            profile,
        }
    }

    /// The arena as the client predicts it for this frame.
    pub fn state(&self) -> &PredictedState {
        self.client.session().state()
    }

    pub fn phase(&self) -> Phase {
        self.state().round_state.phase
    }

    /// The name and skin that this seat has asked for.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn has_snake(&self) -> bool {
        self.state().own().is_some()
    }

    pub fn is_flying(&self) -> bool {
        self.state().own_firefly().is_some()
    }

    /// Whether its player has died, and the seconds until their next snake are being counted.
    pub fn is_going_back_in(&self) -> bool {
        self.state().round_state.seconds_to_respawn.is_some()
    }

    pub fn is_tv(&self) -> bool {
        self.client.session().own_state().role == Role::Tv
    }

    /// Asks to become a TV, or a player again.
    pub fn set_role(&mut self, role: Role) {
        self.client.send(ClientCommand::SetRole(role));
    }

    /// Whether the arena has been made anew since the player's latest life.
    pub fn last_lived_in_earlier_arena(&self) -> bool {
        let generation = self.state().round_state.arena_generation;
        let life = self.events.life();
        life.is_some_and(|life| life.arena_generation != generation)
    }

    pub fn has_lived_in_this_arena(&self) -> bool {
        self.events.life().is_some() && !self.last_lived_in_earlier_arena()
    }

    /// The run that the player would give up by leaving now.
    pub fn unfinished_run(&self) -> Option<Run> {
        let unix_time = jiff::Timestamp::now().as_second();
        self.client.session().unfinished_run(unix_time)
    }

    pub fn screen(&self) -> PlayScreen {
        self.screen
    }

    pub(super) fn set_screen(&mut self, screen: PlayScreen) {
        self.screen = screen;
        self.steering_prompt = SteeringPrompt::default();
        self.display.stop_replay();
    }

    /// Tells the server, if the name or skin has changed. If that is too soon, a later call does.
    pub(super) fn set_profile(&mut self, profile: Profile) {
        if self.profile == profile {
            return;
        }
        let command = ClientCommand::SetProfile(profile.clone());
        if self.client.send_broadcast(command).is_ok() {
            self.profile = profile;
        }
    }

    /// Drops what was known of the stage before.
    pub(super) fn forget_stage(&mut self) {
        self.events = EventFeed::default();
        self.tutorial = Tutorial::default();
    }

    /// Keeps the scoreboard open, without its key being held.
    pub fn pin_scoreboard(&mut self) {
        self.is_scoreboard_pinned = true;
    }

    /// Closes a scoreboard that was pinned. Returns whether there was one.
    pub fn unpin_scoreboard(&mut self) -> bool {
        std::mem::take(&mut self.is_scoreboard_pinned)
    }

    /// Shows a replay instead of the live arena, until the screen changes. Its subject is put
    /// `offset` points off the middle of the screen.
    pub fn start_replay(&mut self, replay: DeathReplay, offset: Vec2, presenter: &mut Presenter) {
        self.display.start_replay(replay, offset);
        // The camera must have cut to the replay before it is drawn.
        self.update_view(presenter);
    }

    /// Runs the client, with what the player holds as the input of each tick that is due. If it
    /// `has_autopilot`, that has each tick in which a player who has yet to steer holds nothing.
    pub(super) fn steer(&mut self, mapper: &mut InputMapper, has_autopilot: bool) {
        let new_ticks = self.client.advance();
        if mapper.has_steered() && self.state().round_state.awaits_steering() {
            self.client.send(ClientCommand::BeginSteering);
        }

        let state = self.client.session().state();
        steering::end_spent_boost(state, mapper);
        let mut inputs = vec![None; new_ticks];
        if let Some(mut steered) = Steered::of(state, &self.display.view.camera) {
            for tick_input in &mut inputs {
                let held = mapper.take_held_state();
                if has_autopilot && !mapper.has_steered() && held == HeldState::default() {
                    continue;
                }
                let input = steered.input_for(held);
                if let Some(snake) = state.own() {
                    self.tutorial.observe_input(input, snake);
                }
                *tick_input = Some(input);
            }
            if new_ticks == 0 {
                let input = steered.input_for(mapper.held_state());
                self.client.revise_steering(input.steer);
            }
        }
        self.client.send_inputs(&inputs);
    }

    /// Reacts to what has changed in the predicted state, of which no event tells.
    pub(super) fn observe_state(&mut self, input: &mut PlayerInput, presenter: &mut Presenter) {
        let changes = self.events.observe(self.client.session().state());

        if changes.was_just_slowed {
            input.rumble(SLOWED_RUMBLE);
        }
        if changes.has_used_shield {
            let notice = presenter.text(Msg::ShieldUsed, theme::LEAD.colored(theme::SUCCESS));
            self.hud.notices.push(notice, SHIELD_NOTICE_SECONDS);
        }
    }

    /// Passes what has arrived to the recording.
    pub(super) fn record(
        &mut self,
        events: &[ServerEvent],
        policy: RecordingPolicy,
        presenter: &mut Presenter,
    ) {
        self.recording
            .update(self.client.session(), events, policy, presenter);
    }

    pub(super) fn handle_event(
        &mut self,
        event: &ServerEvent,
        input: &mut PlayerInput,
        presenter: &mut Presenter,
    ) {
        let distance = self.viewing_distance(&presenter.ui);
        let mut announcer = Announcer {
            distance,
            looks: SnakeLooks::of(self.client.session(), presenter.translations),
            hud: &mut self.hud,
            tutorial: &mut self.tutorial,
            ui: &mut presenter.ui,
            input,
        };
        announcer.announce(event);
        self.events.record(event);
    }

    /// Shows a line in the game's own name among the chat lines.
    pub fn show_announcement(&mut self, line: String, ui: &Ui) {
        let style = self
            .viewing_distance(ui)
            .small()
            .bold()
            .colored(theme::ACCENT);
        let line = Text::new(line, style).wrapped();
        // Someone who is typing sees only the history.
        self.hud.remember_chat(line.clone());
        self.hud.chat.push(line, ANNOUNCEMENT_SECONDS);
    }

    pub(super) fn update_view(&mut self, presenter: &mut Presenter) {
        let screen = presenter.ui.screen;
        let shape = ViewShape::of_screen(screen.width(), screen.height());
        self.client.set_view_shape(shape);
        self.aim_tv_camera(&presenter.ui);
        let round_state = self.state().round_state;
        let pause = round_state.pause;
        let is_paused = matches!(
            pause,
            Some(PauseReason::Menu | PauseReason::ByHost | PauseReason::AwaitingSteering)
        );
        // A TV's pages go on turning, though nobody touches it.
        let is_animated = self.display.is_replaying() || self.screen == PlayScreen::Tv;
        *presenter.background = if is_paused && !is_animated {
            Background::StillArena
        } else {
            Background::MovingArena
        };

        // The sparks of a crash are left to settle, although Game Over may pause the arena, and a
        // new snake appears before it is steered.
        let is_frozen = pause.is_some()
            && self.screen != PlayScreen::GameOver
            && !round_state.awaits_steering();
        let live_seconds = if is_frozen {
            0.0
        } else {
            presenter.ui.elapsed_seconds
        };
        let sounds = self
            .display
            .update(self.client.session(), live_seconds, presenter);
        if self.screen.hears_arena() {
            presenter.ui.sounds.extend(sounds);
        }
    }

    fn aim_tv_camera(&mut self, ui: &Ui) {
        if !self.is_tv() {
            self.display.view.camera.set_framing(None);
            return;
        }
        self.tv_camera.update(&mut self.client, ui.elapsed_seconds);
        let framing = tv::framing(self.tv_camera.shot(), self.state(), ui.screen);
        self.display.view.camera.set_framing(Some(framing));
    }

    fn viewing_distance(&self, ui: &Ui) -> ViewingDistance {
        if self.is_tv() {
            ViewingDistance::of_tv(ui.screen)
        } else {
            ViewingDistance::Near
        }
    }
}

impl PeerSeat for Seat {
    fn client(&self) -> &Client {
        self.client.client()
    }

    fn client_mut(&mut self) -> &mut Client {
        self.client.client_mut()
    }
}
