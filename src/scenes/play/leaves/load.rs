//! The loading screen. It waits for the connection, the stage and its art, and shows the progress.

use crate::assets::Msg;
use crate::gui::theme::{self, GAP, PAD, ROW_HEIGHT};
use crate::gui::{Form, Layer, LayerEnvironment, ProgressBar, Reply, Ui};
use crate::input::{InputEvent, Nav};
use crate::net::Address;
use crate::protocol::{ClientCommand, Phase};
use crate::scenes::environment::LendsResources;
use crate::scenes::failure::Failure;
use crate::scenes::plan::Plan;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::game_server::GameServer;
use crate::scenes::play::node::{InPlay, LoadReason, PlayNode};
use crate::scenes::resources::Resources;
use crate::scenes::worker::Worker;
use crate::server::{AdminCommand, StageSetup};
use crate::text::Text;
use crate::view::{KeyHint, draw_skin_preview};
use glam::{Vec2, vec2};

const PANEL_SIZE: Vec2 = vec2(520.0, 280.0);
/// The part of the bar that connecting fills. The art fills the rest.
const CONNECTED_PROGRESS: f32 = 0.4;

/// The ways out of the loading screen.
pub enum LoadExit {
    Watch,
    Play,
    Cancelled(Plan),
    Failed(Plan, Failure),
}

/// The environment of the one leaf that sees the node before it is connected.
pub struct LoadEnvironment;

impl LayerEnvironment for LoadEnvironment {
    type Context<'a> = InPlay<'a>;
    type Outcome = LoadExit;

    fn ui<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Ui {
        &mut cx.resources.presenter.ui
    }
}

impl LendsResources for LoadEnvironment {
    fn resources<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Resources {
        cx.resources
    }
}

/// What a connected game is waiting for. The steps come in this order, and some are skipped.
enum LoadStep {
    /// The file of the stage that the host has picked.
    ReadingStage(Worker<Result<StageSetup, Failure>>),
    /// A stage from the server other than the one that was on the screen.
    AwaitingStage,
    RenderingArt,
    /// The start of a solo round.
    Entering,
}

/// The loading screen.
pub struct LoadLeaf {
    step: LoadStep,
    bar: ProgressBar,
    cancel: Form<()>,
}

impl LoadLeaf {
    pub fn new(reason: LoadReason, cx: &mut InPlay) -> LoadLeaf {
        let step = match reason {
            // A new connection comes with its stage.
            LoadReason::NewGame => LoadStep::RenderingArt,
            LoadReason::StageChanged => LoadStep::AwaitingStage,
            LoadReason::StagePicked(hosting) => {
                if let PlayNode::Connected(game) = cx.node {
                    game.server.set_hosting(hosting.clone());
                }
                let store = cx.resources.saved.store().clone();
                LoadStep::ReadingStage(Worker::start(move |_| Ok(hosting.load_stage(&store)?)))
            }
        };
        LoadLeaf {
            step,
            bar: ProgressBar::default(),
            cancel: Form::new().row(cx.resources.presenter.button(Msg::Cancel, ())),
        }
    }

    /// Returns the exit once everything is there.
    fn advance(&mut self, cx: &mut InPlay) -> Result<Option<LoadExit>, Failure> {
        match cx.node {
            PlayNode::Connecting(pending) => {
                if let Some(game) = pending.poll()? {
                    remember_address(&game.server, cx.resources)?;
                    *cx.node = PlayNode::Connected(Box::new(game));
                }
                Ok(None)
            }
            PlayNode::Connected(game) => self.advance_step(game, cx.resources),
        }
    }

    fn advance_step(
        &mut self,
        game: &mut ConnectedGame,
        resources: &Resources,
    ) -> Result<Option<LoadExit>, Failure> {
        match &self.step {
            LoadStep::ReadingStage(worker) => {
                if let Some(stage) = worker.poll() {
                    game.server
                        .apply(AdminCommand::ChangeStage(Box::new(stage?)));
                    self.step = LoadStep::AwaitingStage;
                }
            }
            LoadStep::AwaitingStage => {
                if game.load_next_stage() {
                    self.step = LoadStep::RenderingArt;
                }
            }
            LoadStep::RenderingArt => {
                if art_progress(game, resources) < 1.0 {
                    return Ok(None);
                }
                if starts_on_watch(&game.server) {
                    return Ok(Some(LoadExit::Watch));
                }
                game.seat.client.send(ClientCommand::Enter);
                self.step = LoadStep::Entering;
            }
            LoadStep::Entering => {
                if game.seat.phase() != Phase::Lobby(None) {
                    return Ok(Some(LoadExit::Play));
                }
            }
        }
        Ok(None)
    }

    fn is_past_stage(&self) -> bool {
        matches!(self.step, LoadStep::RenderingArt | LoadStep::Entering)
    }

    /// From 0 to 1.
    fn progress(&self, cx: &InPlay) -> f32 {
        match &*cx.node {
            PlayNode::Connecting(pending) => CONNECTED_PROGRESS * pending.progress(),
            PlayNode::Connected(game) if self.is_past_stage() => {
                CONNECTED_PROGRESS + (1.0 - CONNECTED_PROGRESS) * art_progress(game, cx.resources)
            }
            PlayNode::Connected(_) => CONNECTED_PROGRESS,
        }
    }

    fn status_line(&self, cx: &InPlay) -> String {
        let translations = &cx.resources.presenter.translations;
        match &*cx.node {
            PlayNode::Connecting(pending) => match pending.plan() {
                Plan::Local(_) => translations.get(Msg::Opening),
                Plan::Join { address, .. } => {
                    translations.with(Msg::Connecting, [("address", address.trim().into())])
                }
            },
            PlayNode::Connected(_) if self.is_past_stage() => translations.get(Msg::Painting),
            PlayNode::Connected(_) => translations.get(Msg::Opening),
        }
    }
}

impl Layer<LoadEnvironment> for LoadLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<LoadEnvironment> {
        // The key that picked the stage, pressed twice, must not cancel it.
        if *event == InputEvent::Nav(Nav::Confirm) {
            return Reply::Stay;
        }
        let presenter = &mut cx.resources.presenter;
        match presenter.handle_form(&mut self.cancel, event, ()) {
            Some(()) => Reply::End(LoadExit::Cancelled(cx.node.plan())),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InPlay) -> Reply<LoadEnvironment> {
        match self.advance(cx) {
            Ok(Some(exit)) => Reply::End(exit),
            Ok(None) => Reply::Stay,
            Err(failure) => Reply::End(LoadExit::Failed(cx.node.plan(), failure)),
        }
    }

    fn draw(&mut self, cx: &mut InPlay) {
        let progress = self.progress(cx);
        let status = Text::new(self.status_line(cx), theme::BODY);
        let presenter = &mut cx.resources.presenter;
        let mut area = presenter.draw_panel(PANEL_SIZE);
        let ui = &mut presenter.ui;

        let preview = area.cut_top(90.0).inset_by(60.0, 4.0);
        draw_skin_preview(cx.resources.preferences.skin(), preview, ui);
        ui.text(&status.centred().elided(), area.cut_top(ROW_HEIGHT));
        area.cut_top(GAP);

        let bar = area.cut_top(10.0).inset_by(PAD, 0.0);
        self.bar.draw(progress, theme::ACCENT, bar, ui);
        self.cancel
            .draw(area.cut_bottom(ROW_HEIGHT).centred(200.0, ROW_HEIGHT), ui);
        presenter.draw_hints(&[KeyHint::CANCEL.labelled(Msg::Cancel)]);
    }
}

/// Puts a game that was joined among the Join screen's recent addresses.
fn remember_address(server: &GameServer, resources: &mut Resources) -> Result<(), Failure> {
    if let GameServer::Remote { address, .. } = server {
        let address = address.parse::<Address>()?.to_string();
        resources.change_settings(|settings| settings.remember_address(address));
    }
    Ok(())
}

/// How far the shared art and the stage's are together, from 0 to 1.
fn art_progress(game: &ConnectedGame, resources: &Resources) -> f32 {
    (resources.graphics.shared_art.progress() + game.stage_art_progress()) / 2.0
}

/// Only a solo player goes straight into the arena.
fn starts_on_watch(server: &GameServer) -> bool {
    match server.hosting() {
        Some(hosting) => hosting.is_open || hosting.only_watches,
        None => true,
    }
}
