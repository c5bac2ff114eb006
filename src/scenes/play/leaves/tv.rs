//! The room's big screen, in every phase of a game. Its buttons show only while it is being used,
//! and the picture makes room for them.

use super::WatchExit;
use super::next_round::NextRoundLine;
use crate::assets::Msg;
use crate::game::Role;
use crate::gui::theme::{self, GAP};
use crate::gui::{Eased, Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent, Nav, PointerPhase, SeatId};
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::start_round;
use crate::scenes::replay::BestKillShowing;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::view::hud::tv::TvContext;
use crate::view::{ViewingDistance, playlist_names, rules_sentence};
use glam::Vec2;
use std::mem;

const BUTTONS_SHOWN_SECONDS: f32 = 5.0;
const MIN_PRESSABLE_OPACITY: f32 = 0.5;
const BUTTONS_WIDTH: f32 = 940.0;

/// What the TV's form answers with.
#[derive(Clone, Copy)]
enum TvAction {
    SwitchView,
    Start,
    StopBeingTv,
    OpenMenu,
}

/// The TV's screen.
pub struct TvLeaf {
    rules: String,
    playlist: String,
    next_round: NextRoundLine,
    /// Whether a round was being played in the last frame, or is waiting for its results.
    has_seen_round: bool,
    /// While there is one, it is shown in the place of the results.
    best_kill: Option<BestKillShowing>,
    /// For how long the results have been shown, if they are.
    results_seconds: f32,
    form: Form,
    buttons_seconds_left: f32,
    buttons_opacity: Eased,
}

impl TvLeaf {
    pub fn new(cx: &InArena) -> TvLeaf {
        let presenter = &cx.resources.presenter;
        let translations = &presenter.translations;
        let stage = cx.game.stage();
        TvLeaf {
            rules: rules_sentence(&stage.rules, &stage.options, translations),
            playlist: playlist_names(stage, translations),
            next_round: NextRoundLine::default(),
            has_seen_round: false,
            best_kill: None,
            results_seconds: 0.0,
            form: Form::new(),
            buttons_seconds_left: 0.0,
            buttons_opacity: Eased(0.0),
        }
    }

    /// Starts the showing as a round of a series ends, and runs it.
    fn update_best_kill(
        &mut self,
        game: &mut ConnectedGame,
        seat: SeatId,
        presenter: &mut Presenter,
    ) {
        if !game.session().has_results() {
            self.has_seen_round = true;
            self.best_kill = None;
            return;
        }

        let options = game.stage().options;
        if mem::take(&mut self.has_seen_round) && options.is_series() {
            let recording = &mut game.seats[seat].recording;
            self.best_kill = recording.show_best_kill(options.intermission_seconds);
        }
        self.best_kill.take_if(|showing| !showing.update(presenter));
    }
}

impl Layer<ArenaEnvironment<WatchExit>> for TvLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        match event {
            InputEvent::Control(Control::Menu) | InputEvent::Nav(Nav::Cancel) => {
                return Reply::End(WatchExit::OpenMenu);
            }
            InputEvent::Nav(_)
            | InputEvent::Pointer(PointerPhase::Move | PointerPhase::Press, _) => {
                self.buttons_seconds_left = BUTTONS_SHOWN_SECONDS;
            }
            InputEvent::Pointer(..) => {}
            _ => return Reply::Stay,
        }

        // The key or the touch that brings the buttons up does not press one.
        if self.buttons_opacity.0 < MIN_PRESSABLE_OPACITY {
            return Reply::Stay;
        }

        let rows = rows(cx);
        let seat = &mut cx.game.seats[cx.seat];
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(TvAction::SwitchView) => seat.tv_camera.stays_on_whole_arena ^= true,
            Some(TvAction::Start) => return start_round(cx),
            Some(TvAction::StopBeingTv) => seat.set_role(Role::Player),
            Some(TvAction::OpenMenu) => return Reply::End(WatchExit::OpenMenu),
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<WatchExit>> {
        let presenter = &mut cx.resources.presenter;
        let seconds = presenter.ui.elapsed_seconds;
        self.update_best_kill(cx.game, cx.seat, presenter);
        if !cx.game.session().has_results() || self.best_kill.is_some() {
            self.results_seconds = 0.0;
        } else {
            if self.results_seconds == 0.0 {
                presenter.ui.play(Cue::Clear);
            }
            self.results_seconds += seconds;
        }

        self.buttons_seconds_left = (self.buttons_seconds_left - seconds).max(0.0);
        self.buttons_opacity
            .toward(f32::from(self.buttons_seconds_left > 0.0), &presenter.ui);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let look = cx.game.stage.look(cx.resources.detail_level());
        let presenter = &mut cx.resources.presenter;
        let firewall_advice = cx
            .game
            .firewall_advice
            .for_empty_room(presenter.translations);
        let addresses = cx.game.join_addresses();

        let screen = presenter.ui.screen;
        let width = BUTTONS_WIDTH.min(screen.width() - 2.0 * GAP);
        let buttons_height = rows.height(width, &mut presenter.ui);
        let bar = screen.bottom_part(buttons_height + 2.0 * GAP);
        let mut area = screen;
        area.cut_bottom(bar.height() * self.buttons_opacity.0);

        let tv = TvContext {
            area,
            distance: ViewingDistance::of_tv(screen),
            shot: cx.game.seats[cx.seat].tv_camera.shot(),
            address: addresses.first().map_or("", String::as_str),
            invitation: cx.game.inviting.invitation(),
            firewall_advice: firewall_advice.as_deref(),
            rules: &self.rules,
            playlist: &self.playlist,
            next: &self.next_round.text(cx.game, presenter.translations),
            results_seconds: self.results_seconds,
        };
        match &self.best_kill {
            Some(showing) => showing.draw(look, area, presenter),
            None => cx.game.seats[cx.seat].draw_tv(&tv, cx.game.stage(), presenter),
        }

        presenter
            .ui
            .faded(self.buttons_opacity.0, Vec2::ZERO, |ui| {
                ui.list.fill(bar, theme::PANEL);
                self.form
                    .draw(&rows, bar.centred(width, buttons_height), ui);
            });
    }
}

fn rows(cx: &InArena) -> Rows<TvAction> {
    let button = |label, action| fitting_button(label, action, &cx.resources.presenter);
    let seat = &cx.game.seats[cx.seat];
    let other_view = if seat.tv_camera.stays_on_whole_arena {
        Msg::TvDirector
    } else {
        Msg::TvWholeArena
    };

    let mut rows = Rows::new();
    rows.row("menu", button(Msg::Menu, TvAction::OpenMenu))
        .beside("stop", button(Msg::TvStop, TvAction::StopBeingTv))
        .beside("view", button(other_view, TvAction::SwitchView))
        .focused();
    if cx.game.is_admin() && seat.phase().is_between_rounds() {
        rows.beside("start", button(Msg::StartNow, TvAction::Start));
    }
    rows
}
