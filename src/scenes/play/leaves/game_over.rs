//! The end of a life: who got you and how you did, beside a slow replay.

use crate::arena::DeathCause;
use crate::assets::{Msg, Translations};
use crate::client::DeathReplay;
use crate::draw::Rect;
use crate::game::Death;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{HostRankingPanel, enter_or_start, leave};
use crate::scenes::play::seat::Seat;
use crate::scenes::replay::{ReplayPlayer, ReplayStart};
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::{Statistic, draw_statistics};
use crate::store::{PersonalRun, RunMeasure};
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{KeyHint, SnakeLooks};
use glam::{Vec2, vec2};

const PANEL_WIDTH: f32 = 420.0;
/// The panel's height without its buttons.
const SUMMARY_HEIGHT: f32 = 344.0;
const STATISTICS_PER_ROW: usize = 3;
/// The crash is first seen as it happened.
const REPLAY_DELAY_SECONDS: f32 = 0.9;
/// Centres the replay in what the panel leaves of the screen.
const REPLAY_OFFSET: Vec2 = vec2(-PANEL_WIDTH / 2.0, 0.0);

/// The ways out of Game Over that the player can choose. Getting a snake leads out of it too.
#[derive(Clone)]
pub enum GameOverExit {
    OpenMenu,
    Watch,
    Leave,
}

/// What Game Over's form answers with.
#[derive(Clone, Copy)]
enum GameOverAction {
    PlayAgain,
    Watch,
    Leave,
    SeeReplay,
    OpenRanking,
    OpenMenu,
}

/// The Game Over screen.
pub struct GameOverLeaf {
    cause: Text,
    statistics: Vec<Statistic>,
    form: Form,
    /// The replay until it starts. It is taken at once, before newer snapshots push out the last
    /// ones of the life.
    pending_replay: Option<DeathReplay>,
    age_seconds: f32,
}

impl GameOverLeaf {
    pub fn new(visit: Visit, cx: &mut InArena) -> GameOverLeaf {
        let seat = &mut cx.game.seats[cx.seat];
        let presenter = &cx.resources.presenter;
        seat.client.send(ClientCommand::SendRanking);

        let cause = describe_cause(seat, presenter.translations);
        let cause = Text::new(cause, theme::BODY.colored(theme::MUTED));
        let has_just_died = visit == Visit::First && seat.events.death.is_some();
        let pending_replay = if has_just_died && !presenter.ui.reduced_motion {
            seat.client.session().death_replay()
        } else {
            None
        };
        GameOverLeaf {
            cause: cause.centred().wrapped(),
            statistics: statistics(cx.game.records.latest(), seat.events.death),
            form: Form::new(),
            pending_replay,
            age_seconds: 0.0,
        }
    }

    fn draw_panel(
        &mut self,
        rows: &Rows<GameOverAction>,
        panel: Rect,
        game: &ConnectedGame,
        seat: &Seat,
        presenter: &mut Presenter,
    ) {
        let heading = presenter.text(Msg::GameOver, theme::HEADING.colored(theme::DANGER));
        let ui = &mut presenter.ui;
        let mut area = ui.panel(panel);
        ui.text(&heading.centred(), area.cut_top(50.0));
        ui.text(&self.cause, area.cut_top(56.0));
        self.form
            .draw(rows, area.cut_bottom(rows.height(area.width(), ui)), ui);

        for row in self.statistics.chunks(STATISTICS_PER_ROW) {
            draw_statistics(row, area.cut_top(62.0), presenter);
        }
        if let Some(praise) = game.records.praise(presenter.translations) {
            let line = Text::new(praise, theme::SMALL.bold().colored(theme::SUCCESS));
            presenter.ui.text(
                &line.centred().elided(),
                area.cut_top(LINE_HEIGHT + GAP / 2.0),
            );
        }
        if let Some(rank) = seat.events.praised_rank() {
            let line = presenter
                .translations
                .with(Msg::RankedAt, [("n", (rank + 1).into())]);
            let line = Text::new(line, theme::SMALL.bold().colored(theme::ACCENT));
            presenter
                .ui
                .text(&line.centred(), area.cut_top(LINE_HEIGHT + GAP));
        }
    }
}

impl Layer<ArenaEnvironment<GameOverExit>> for GameOverLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<GameOverExit>> {
        if *event == InputEvent::Control(Control::Menu) {
            return Reply::End(GameOverExit::OpenMenu);
        }
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(GameOverAction::PlayAgain) if !cx.game.is_round_closed() => enter_or_start(cx),
            Some(GameOverAction::PlayAgain | GameOverAction::Watch) => {
                // In a game with others, to look at a snake is not to sit the next round out.
                let command = if cx.game.server.is_solo() {
                    ClientCommand::Watch
                } else {
                    ClientCommand::FollowNext(0)
                };
                cx.game.seats[cx.seat].client.send(command);
                Reply::End(GameOverExit::Watch)
            }
            Some(GameOverAction::Leave) => leave(GameOverExit::Leave, cx),
            Some(GameOverAction::OpenRanking) => Reply::open(HostRankingPanel::new(&cx.resources)),
            Some(GameOverAction::SeeReplay) => {
                let run = cx.game.records.latest();
                let start = run.map_or(ReplayStart::Beginning, |run| ReplayStart::Run(run.id));
                Reply::open(ReplayPlayer::new(
                    cx.game.seats[cx.seat].latest_replay(start),
                    &cx.resources,
                ))
            }
            Some(GameOverAction::OpenMenu) => Reply::End(GameOverExit::OpenMenu),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<GameOverExit>> {
        // The word of how the run has ended may come a moment after the end of its round.
        self.statistics = statistics(
            cx.game.records.latest(),
            cx.game.seats[cx.seat].events.death,
        );

        let presenter = &mut cx.resources.presenter;
        self.age_seconds += presenter.ui.elapsed_seconds;
        if self.age_seconds > REPLAY_DELAY_SECONDS
            && let Some(replay) = self.pending_replay.take()
        {
            cx.game.seats[cx.seat].start_replay(replay, REPLAY_OFFSET, presenter);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let seat = &cx.game.seats[cx.seat];
        let presenter = &mut cx.resources.presenter;
        let mut area = presenter.content_area().inset_by(MARGIN, 0.0);

        let height = rows.height(PANEL_WIDTH, &mut presenter.ui) + SUMMARY_HEIGHT;
        let panel = area.cut_right(PANEL_WIDTH).centred(PANEL_WIDTH, height);
        self.draw_panel(&rows, panel, cx.game, &cx.game.seats[cx.seat], presenter);

        if seat.display.is_replaying() {
            let badge = area.cut_top(36.0).cut_left(200.0);
            let label = presenter.text(Msg::Replay, theme::SMALL.bold()).centred();
            presenter.ui.backing(badge);
            presenter.ui.text(&label, badge);
        }
        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Menu).labelled(Msg::Menu),
        ]);
    }
}

fn rows(cx: &InArena) -> Rows<GameOverAction> {
    let button = |label, action| cx.resources.presenter.button(label, action);
    let mut rows = Rows::new();
    rows.row("again", button(Msg::PlayAgain, GameOverAction::PlayAgain))
        .row("watch", button(Msg::Watch, GameOverAction::Watch))
        .on_cancel(GameOverAction::Watch);
    if cx.game.seats[cx.seat].recorder.has_recorded() {
        rows.beside("replay", button(Msg::SeeReplay, GameOverAction::SeeReplay));
    }
    let leave_label = cx.game.server.leave_label(Msg::Title);
    rows.row("leave", button(leave_label, GameOverAction::Leave));

    let menu = button(Msg::Menu, GameOverAction::OpenMenu);
    if cx.game.server.is_trial() {
        rows.row("menu", menu);
    } else {
        rows.row("ranking", button(Msg::Ranking, GameOverAction::OpenRanking))
            .beside("menu", menu);
    }
    rows
}

pub(super) fn describe_cause(seat: &Seat, translations: &Translations) -> String {
    let Some(death) = seat.events.death else {
        return translations.get(Msg::OutOfTime);
    };
    match death.cause {
        DeathCause::Boundary => translations.get(Msg::DiedByBoundary),
        DeathCause::Rock => translations.get(Msg::DiedByRock),
        DeathCause::Snake(_, killer) => {
            let name = SnakeLooks::of(seat.client.session(), translations).name(killer);
            translations.with(Msg::DiedBySnake, [("name", name.into())])
        }
    }
}

fn statistics(run: Option<&PersonalRun>, death: Option<Death>) -> Vec<Statistic> {
    let Some(PersonalRun { measures, .. }) = run else {
        return Vec::new();
    };
    let mut statistics = vec![
        Statistic::new(Msg::Score, measures[RunMeasure::Score]),
        Statistic::new(Msg::Kills, measures[RunMeasure::Kills]),
        Statistic::new(Msg::Length, measures[RunMeasure::Length]),
        Statistic::new(
            Msg::TimeAlive,
            format_clock(measures[RunMeasure::SecondsAlive]),
        ),
    ];
    if let Some(death) = death {
        statistics.push(Statistic::new(
            Msg::Place,
            format!("{}/{}", death.place, death.out_of),
        ));
    }
    statistics
}
