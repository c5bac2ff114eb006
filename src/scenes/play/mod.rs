//! The node of one game. It owns the connection, the server's thread and the stage's art, so
//! leaving it ends the threads and frees the port.

mod chat;
mod clear;
mod ending;
mod event_feed;
mod game_over;
mod host_ranking;
mod load;
mod menu;
mod opening;
mod pause;
mod playing;
mod steering;
mod tutor;
mod watch;

pub use opening::Plan;

use super::atlas_loader::AtlasLoader;
use super::leaf::{Leaf, Place};
use super::root::{RootNode, RootRoute};
use crate::client::{ActiveStage, DeathReplay, Session};
use crate::gui::{FocusStack, Reply};
use crate::input::{Control, InputEvent};
use crate::net::Address;
use crate::protocol::{ClientCommand, Phase, Profile};
use crate::sequence::{Destination, Node, Scene, Transition};
use crate::server::AdminCommand;
use crate::server::{Hosting, ranking_entry};
use crate::store::Store;
use crate::view::hud::{self, Hud, HudContext};
use crate::view::{ArenaView, SnakeLooks, StageLook};
use event_feed::EventFeed;
use opening::GameConnection;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tutor::Tutor;

/// In seconds: a key meant for the state before must not act in the next.
const DISCARD_AFTER_MENU: f32 = 0.1;
const DISCARD_BEFORE_RESULT: f32 = 0.5;

pub enum PlayRoute {
    /// With another stage, if the host has chosen one.
    Load(Option<Box<Hosting>>),
    Watch,
    Play,
    /// Back to play from the main menu.
    Resume,
    Pause,
    Clear,
    GameOver,
}

/// Which leaf is alive.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Load,
    Watch,
    Play,
    Pause,
    Clear,
    GameOver,
}

pub struct PlayNode {
    plan: Plan,
    line: Option<GameConnection>,
    /// The stage that is on the screen, with its art.
    staged: Option<(Arc<ActiveStage>, AtlasLoader)>,
    showing: Showing,
    view: ArenaView,
    replay: Option<DeathReplay>,
    hud: Hud,
    prompt_height: f32,
    scoreboard_is_pinned: bool,
    story: EventFeed,
    tutor: Tutor,
    /// As the server last heard it.
    profile: Profile,
    store: Store,
}

/// What the leaves of a game borrow.
pub struct InPlay<'a> {
    root: &'a mut RootNode,
    play: &'a mut PlayNode,
}

/// Leaves the game for a screen of the root.
fn leave_for(route: RootRoute) -> Reply<PlayNode> {
    Reply::End(Transition::Go(Destination::above(Destination::Child(
        route,
    ))))
}

impl PlayNode {
    pub fn new(plan: Plan, root: &RootNode) -> PlayNode {
        PlayNode {
            plan,
            line: None,
            staged: None,
            showing: Showing::Load,
            view: ArenaView::default(),
            replay: None,
            hud: Hud::default(),
            prompt_height: 0.0,
            scoreboard_is_pinned: false,
            story: EventFeed::default(),
            tutor: Tutor::default(),
            profile: root.profile(),
            store: root.save_thread.store.clone(),
        }
    }

    fn session(&self) -> Option<&Session> {
        self.line.as_ref()?.session()
    }

    fn venue(&self) -> Option<&ActiveStage> {
        self.staged.as_ref().map(|(venue, _)| &**venue)
    }

    fn hosting(&self) -> Option<&Hosting> {
        match &self.plan {
            Plan::Own(hosting) => Some(hosting),
            Plan::Join { .. } => None,
        }
    }

    fn is_solo(&self) -> bool {
        self.hosting().is_some_and(|hosting| !hosting.is_open)
    }

    fn is_host(&self) -> bool {
        self.hosting().is_some_and(|hosting| hosting.is_open)
    }

    /// What friends can type to join, the likeliest first. Empty unless this is the host.
    fn host_addresses(&self, root: &RootNode) -> Vec<String> {
        let Some(server) = self
            .line
            .as_ref()
            .and_then(|line| line.server.as_ref())
            .filter(|_| self.is_host())
        else {
            return Vec::new();
        };
        let shown = |ip| Address::from(SocketAddr::new(ip, server.address().port())).to_string();
        root.launch
            .bind
            .lan_addresses()
            .into_iter()
            .map(shown)
            .collect()
    }

    /// Whether a menu stops the game.
    fn is_alone(&self) -> bool {
        self.hosting().is_some()
            && self
                .session()
                .is_none_or(|session| session.roster.players().len() <= 1)
    }

    fn has_snake(&self) -> bool {
        self.session()
            .is_some_and(|session| session.state().own().is_some())
    }

    fn phase(&self) -> Option<Phase> {
        self.session()
            .map(|session| session.state().round_state.phase)
    }

    /// A round without respawning is on, so whoever is outside it waits for the next.
    fn is_shut(&self) -> bool {
        !self.is_solo()
            && self.phase() == Some(Phase::Running)
            && self
                .venue()
                .is_some_and(|venue| !venue.rules.respawn && venue.rules.goal.is_some())
    }

    fn shows_hud(&self) -> bool {
        matches!(self.showing, Showing::Play | Showing::Watch)
    }

    /// A menu never changes the game itself: it queues this for the server's next tick.
    fn command(&mut self, command: ClientCommand) {
        if let Some(session) = self
            .line
            .as_mut()
            .and_then(|line| line.connection.client.session_mut())
        {
            session.command(&command);
        }
    }

    fn exercise(&self, power: AdminCommand) {
        if let Some(server) = self.line.as_ref().and_then(|line| line.server.as_ref()) {
            server.apply(power);
        }
    }

    /// Enters the arena, or gets ready for the next round, which a host thereby starts.
    fn enter_arena(&mut self) {
        self.command(ClientCommand::Enter);
        if self.is_host() {
            self.exercise(AdminCommand::StartRound);
        }
    }

    /// Where the state of the game says that the player should be.
    fn due_route(&mut self) -> Option<PlayRoute> {
        let (session, is_solo) = (self.line.as_ref()?.session()?, self.is_solo());
        let (staged, _) = self
            .staged
            .as_ref()
            .filter(|_| self.showing != Showing::Load)?;
        if session
            .active_stage()
            .is_none_or(|venue| venue.stage_generation != staged.stage_generation)
        {
            return Some(PlayRoute::Load(None));
        }
        self.story.due_route(session.state(), self.showing, is_solo)
    }
}

impl Drop for PlayNode {
    /// The host's ranking gets a leaver's run from the server; a joiner's own gets it here.
    fn drop(&mut self) {
        if let (Plan::Join { .. }, Some(session), Some(venue)) =
            (&self.plan, self.session(), self.venue())
            && let Some(run) = event_feed::running_score(session)
        {
            self.store
                .record_run(ranking_entry(venue.stage.id.clone(), run));
        }
    }
}

impl Node for PlayNode {
    type Parent = RootNode;
    type Above = Destination<RootNode>;
    type Event = InputEvent;
    type Route = PlayRoute;
    type Lent<'a> = InPlay<'a>;

    fn lend<'a>(&'a mut self, root: &'a mut &mut RootNode) -> InPlay<'a> {
        InPlay { root, play: self }
    }

    fn enter(route: PlayRoute, cx: &mut InPlay) -> Box<dyn Scene<PlayNode>> {
        let (showing, path, stack) = match route {
            PlayRoute::Load(change) => (
                Showing::Load,
                "Root/Play/Load",
                FocusStack::new(load::LoadLeaf::new(change, cx)),
            ),
            PlayRoute::Watch => (
                Showing::Watch,
                "Root/Play/Watch",
                FocusStack::new(watch::WatchLeaf::new(cx)),
            ),
            PlayRoute::Play => (
                Showing::Play,
                "Root/Play/Play",
                FocusStack::new(playing::PlayLeaf),
            ),
            PlayRoute::Resume => (
                Showing::Play,
                "Root/Play/Play",
                FocusStack::new(playing::PlayLeaf).discarding(DISCARD_AFTER_MENU),
            ),
            PlayRoute::Pause => (
                Showing::Pause,
                "Root/Play/Pause",
                FocusStack::new(pause::PauseLeaf::new(cx)),
            ),
            PlayRoute::Clear => (
                Showing::Clear,
                "Root/Play/Clear",
                FocusStack::new(clear::ClearLeaf::new(cx)).discarding(DISCARD_BEFORE_RESULT),
            ),
            PlayRoute::GameOver => (
                Showing::GameOver,
                "Root/Play/GameOver",
                FocusStack::new(game_over::GameOverLeaf::new(cx)).discarding(DISCARD_BEFORE_RESULT),
            ),
        };
        (cx.play.showing, cx.play.replay) = (showing, None);
        cx.root.this_frame.arena_is_shown = showing != Showing::Load;
        cx.play.view.set_aside(glam::Vec2::ZERO);
        cx.play.exercise(AdminCommand::InMenu(matches!(
            showing,
            Showing::Pause | Showing::GameOver
        )));
        Leaf::enter(path, stack, cx)
    }

    fn update(InPlay { root, play }: &mut InPlay) -> Transition<PlayNode> {
        play.steer(root);
        play.hear_news(root);
        if let Some(ending) = play
            .line
            .as_ref()
            .and_then(|line| line.connection.client.error())
        {
            return Transition::Go(Destination::above(Destination::Child(RootRoute::Failed(
                play.plan.clone(),
                ending.clone().into(),
            ))));
        }
        // Only once the settings are closed, so that others do not see each letter being typed.
        if root.depth == 1 && play.showing == Showing::Pause && play.profile != root.profile() {
            play.profile = root.profile();
            play.command(ClientCommand::SetProfile(root.profile()));
        }
        if let Some((_, art)) = &mut play.staged {
            art.update(&root.ui, root.device);
        }
        play.hud.update(play.shows_hud(), &root.ui);
        root.this_frame.traffic = play.session().map(Session::traffic);
        root.this_frame.arena_is_shown = play.showing != Showing::Load;
        root.this_frame.arena_is_moving = play.replay.is_some()
            || play
                .session()
                .is_none_or(|session| session.state().round_state.pause.is_none());
        play.due_route().map_or(Transition::Stay, |route| {
            Transition::Go(Destination::Child(route))
        })
    }

    fn draw_behind(InPlay { root, play }: &mut InPlay) {
        let (session, shows_hud) = (
            play.line.as_ref().and_then(GameConnection::session),
            play.shows_hud(),
        );
        let (Some(session), Some((venue, art)), true) =
            (session, &play.staged, root.this_frame.arena_is_shown)
        else {
            return;
        };
        let scenery = StageLook {
            palette: venue.stage.palette,
            sprites: &art.sprites,
            high_effects: root.has_high_effects(),
        };
        let (legend, ui) = root.legend();
        let cast = SnakeLooks::of(session, legend.translations);
        let (picture, seconds) = match &mut play.replay {
            Some(replay) => {
                let seconds = replay.advance(Duration::from_secs_f32(ui.elapsed));
                (replay.state(), seconds)
            }
            // What is in the air when a life ends is left to settle.
            None if session.state().round_state.pause.is_some()
                && play.showing != Showing::GameOver =>
            {
                (session.state(), 0.0)
            }
            None => (session.state(), ui.elapsed),
        };
        let sounds = play.view.update(picture, &cast, seconds, ui);
        ui.sounds.extend(sounds.into_iter().filter(|_| shows_hud));
        play.view.draw(picture, &cast, scenery, ui);
        play.view.draw_tags(picture, &cast, ui);
        let world_batches = ui.list.batches.len();
        play.hud.draw(
            &HudContext {
                session,
                state: picture,
                stage: venue,
                looks: &cast,
                hints: &legend,
            },
            &play.view,
            std::mem::take(&mut play.prompt_height),
            ui,
        );
        root.this_frame.world_batches = world_batches;
    }

    fn draw_over(InPlay { root, play }: &mut InPlay) {
        let is_wanted = root.mapper.is_down(Control::Scoreboard) || play.scoreboard_is_pinned;
        if let Some(session) = play
            .session()
            .filter(|_| is_wanted && root.depth == 1 && play.shows_hud())
        {
            hud::draw_scoreboard(&SnakeLooks::of(session, &root.translations), &mut root.ui);
        }
    }
}

impl Place for PlayNode {
    fn root<'a>(cx: &'a mut InPlay) -> &'a mut RootNode {
        cx.root
    }
}
