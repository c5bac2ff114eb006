//! The loading screen. It waits for the connection, the stage and its art, and shows the progress.

use crate::assets::Msg;
use crate::game::Phase;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Form, Layer, LayerEnvironment, Note, ProgressBar, Reply, Rows, Space, Ui};
use crate::input::{InputEvent, Nav};
use crate::net::Address;
use crate::protocol::ClientCommand;
use crate::scenes::environment::LendsResources;
use crate::scenes::failure::Failure;
use crate::scenes::plan::{Joining, Plan};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::game_server::GameServer;
use crate::scenes::play::node::{InPlay, LoadReason, PlayNode};
use crate::scenes::play::overlays::confirm_leaving;
use crate::scenes::resources::Resources;
use crate::scenes::widgets::draw_card;
use crate::server::GameKind;
use crate::text::Text;
use crate::view::{KeyHint, RuleCard, SnakeLooks, ViewingDistance, draw_skin_preview};

const PANEL_WIDTH: f32 = 520.0;
const PREVIEW_WIDTH: f32 = 350.0;
const PREVIEW_HEIGHT: f32 = 90.0;
const BAR_HEIGHT: f32 = 10.0;
const CANCEL_WIDTH: f32 = 200.0;
/// The part of the bar that connecting fills. The art fills the rest.
const CONNECTED_PROGRESS: f32 = 0.4;

/// The ways out of the loading screen.
pub enum LoadExit {
    Watch,
    Play,
    /// By the player, or after a failure that has been reported already.
    Cancelled(Plan),
    /// The player has confirmed that they leave a game with others in it.
    Leave,
    Failed(Plan, Failure),
}

/// The environment of the one leaf that sees the node before it is connected.
pub struct LoadEnvironment;

impl LayerEnvironment for LoadEnvironment {
    type Context<'a> = InPlay<'a>;
    type Outcome = LoadExit;

    fn ui<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Ui<'cx> {
        &mut cx.resources.presenter.ui
    }
}

impl LendsResources for LoadEnvironment {
    fn resources<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Resources<'cx> {
        &mut cx.resources
    }
}

/// What a connected game is waiting for. The steps come in this order, and some are skipped.
enum LoadStep {
    /// A stage from the server other than the one that was on the screen.
    AwaitingStage,
    RenderingArt,
    /// The start of a solo round.
    Entering,
}

/// The loading screen.
pub struct LoadLeaf {
    step: LoadStep,
    /// Whether the player has been in this game already, on another stage.
    is_stage_change: bool,
    bar: ProgressBar,
    form: Form,
}

impl LoadLeaf {
    pub fn new(reason: LoadReason) -> LoadLeaf {
        let is_stage_change = !matches!(reason, LoadReason::NewGame);
        let step = match reason {
            // A new connection comes with its stage.
            LoadReason::NewGame => LoadStep::RenderingArt,
            LoadReason::StageChanged => LoadStep::AwaitingStage,
        };
        LoadLeaf {
            step,
            is_stage_change,
            bar: ProgressBar::default(),
            form: Form::new(),
        }
    }

    /// Returns the exit once everything is there.
    fn advance(&mut self, cx: &mut InPlay) -> Result<Option<LoadExit>, Failure> {
        match cx.node {
            PlayNode::Connecting(pending) => {
                if let Some(game) = pending.poll()? {
                    remember_address(&game.server, &mut cx.resources)?;
                    *cx.node = PlayNode::Connected(Box::new(game));
                }
                Ok(None)
            }
            PlayNode::Connected(game) => Ok(self.advance_step(game, &mut cx.resources)),
        }
    }

    fn advance_step(
        &mut self,
        game: &mut ConnectedGame,
        resources: &mut Resources,
    ) -> Option<LoadExit> {
        match &self.step {
            LoadStep::AwaitingStage => {
                if game.load_next_stage() {
                    self.step = LoadStep::RenderingArt;
                }
            }
            LoadStep::RenderingArt => {
                if let Some(failure) = art_failure(game, resources) {
                    resources.presenter.report(failure);
                    return Some(self.exit_without_art(game));
                }
                if art_progress(game, resources) < 1.0 {
                    return None;
                }
                if starts_on_watch(&game.server) {
                    return Some(LoadExit::Watch);
                }
                game.seats.send(ClientCommand::Enter);
                self.step = LoadStep::Entering;
            }
            LoadStep::Entering => {
                if game.phase() != Phase::Lobby(None) {
                    return Some(LoadExit::Play);
                }
            }
        }
        None
    }

    /// Whether giving up would take the player out of a game with others, or end theirs.
    fn is_under_way(&self, game: &ConnectedGame) -> bool {
        game.has_guests() || (self.is_stage_change && game.server.is_guest())
    }

    /// A game with others goes on with pictures missing. Any other is given up.
    fn exit_without_art(&self, game: &ConnectedGame) -> LoadExit {
        if self.is_under_way(game) {
            LoadExit::Watch
        } else {
            LoadExit::Cancelled(game.server.plan())
        }
    }

    fn is_past_stage(&self) -> bool {
        matches!(self.step, LoadStep::RenderingArt | LoadStep::Entering)
    }

    /// From 0 to 1.
    fn progress(&self, cx: &InPlay) -> f32 {
        match &*cx.node {
            PlayNode::Connecting(pending) => CONNECTED_PROGRESS * pending.progress(),
            PlayNode::Connected(game) if self.is_past_stage() => {
                CONNECTED_PROGRESS + (1.0 - CONNECTED_PROGRESS) * art_progress(game, &cx.resources)
            }
            PlayNode::Connected(_) => CONNECTED_PROGRESS,
        }
    }

    /// The card of a round that is counting down, which a slow machine would otherwise miss.
    fn rule_card(&self, cx: &InPlay) -> Option<RuleCard> {
        let PlayNode::Connected(game) = &*cx.node else {
            return None;
        };
        if !self.is_stage_change || !self.is_past_stage() {
            return None;
        }
        let presenter = &cx.resources.presenter;
        let session = game.session();
        let looks = SnakeLooks::of(session, presenter.translations);
        let distance = if game.seats.is_tv() {
            ViewingDistance::of_tv(presenter.ui.screen)
        } else {
            ViewingDistance::Near
        };
        RuleCard::of(
            session.state(),
            game.stage(),
            &looks,
            distance,
            &presenter.ui,
        )
    }

    /// The only thing to choose is to cancel.
    fn rows(&self, cx: &InPlay) -> Rows<()> {
        let status = Text::new(self.status_line(cx), theme::BODY);
        let mut rows = Rows::new();
        rows.row("snake", Space::fixed(PREVIEW_HEIGHT))
            .no_wider_than(PREVIEW_WIDTH)
            .row("status", Note::of_text(status.centred().wrapped()))
            .row("bar", Space::fixed(BAR_HEIGHT + 2.0 * GAP))
            .footer("cancel", cx.resources.presenter.button(Msg::Cancel, ()))
            .no_wider_than(CANCEL_WIDTH)
            .on_cancel(());
        rows
    }

    fn status_line(&self, cx: &InPlay) -> String {
        let translations = &cx.resources.presenter.translations;
        if let PlayNode::Connecting(pending) = &*cx.node
            && let Some(seconds) = pending.password_wait_seconds()
        {
            return translations.with(Msg::PasswordWait, [("n", seconds.into())]);
        }
        match &*cx.node {
            PlayNode::Connecting(pending) => match pending.plan() {
                Plan::Local(_) => translations.get(Msg::Opening),
                Plan::Join(Joining { address, .. }) => {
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
        if self.rule_card(cx).is_some() {
            return Reply::Stay;
        }
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        if self.form.handle(&rows, event, &mut presenter.ui).is_none() {
            return Reply::Stay;
        }
        match &*cx.node {
            PlayNode::Connected(game) if self.is_under_way(game) => {
                confirm_leaving(|| LoadExit::Leave, game, presenter)
            }
            node => Reply::End(LoadExit::Cancelled(node.plan())),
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
        if let Some(card) = self.rule_card(cx) {
            let area = cx.resources.presenter.content_area();
            let ui = &mut cx.resources.presenter.ui;
            let size = card.size(area.width(), ui);
            let mut column = area.centred(size.x, size.y + BAR_HEIGHT + 2.0 * GAP);
            card.draw(column.cut_top(size.y), ui);
            self.bar
                .draw(progress, theme::ACCENT, column.inset_by(PAD, GAP), ui);
            return;
        }

        let rows = self.rows(cx);
        let skin = cx.resources.preferences.skin();
        let presenter = &mut cx.resources.presenter;
        draw_card(&mut self.form, &rows, PANEL_WIDTH, presenter);

        let ui = &mut presenter.ui;
        self.form.draw_in("snake", ui, |area, ui| {
            draw_skin_preview(skin, area.inset(GAP / 2.0), ui);
        });
        self.form.draw_in("bar", ui, |area, ui| {
            self.bar
                .draw(progress, theme::ACCENT, area.inset_by(PAD, GAP), ui);
        });
        presenter.draw_hints(&[KeyHint::CANCEL.labelled(Msg::Cancel)]);
    }
}

/// Puts a game that was joined among the Join screen's recent addresses.
fn remember_address(server: &GameServer, resources: &mut Resources) -> Result<(), Failure> {
    if let GameServer::Remote(Joining { address, .. }) = server {
        let address = address.parse::<Address>()?.to_string();
        resources.change_settings(|settings| settings.remember_address(address));
    }
    Ok(())
}

/// How far the shared art and the stage's are together, from 0 to 1.
fn art_progress(game: &ConnectedGame, resources: &Resources) -> f32 {
    (resources.graphics.shared_art.progress() + game.stage.art.progress()) / 2.0
}

/// Why the shared art or the stage's cannot be had, if so.
fn art_failure(game: &ConnectedGame, resources: &Resources) -> Option<Failure> {
    let shared_failure = resources.graphics.shared_art.failure();
    shared_failure.or_else(|| game.stage.art.failure())
}

/// Only a solo player goes straight into the arena.
fn starts_on_watch(server: &GameServer) -> bool {
    !server.kind().is_some_and(GameKind::enters_at_once)
}
