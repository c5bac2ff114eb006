//! The end of a life: who got you and how you did, beside a slow replay.

use crate::arena::DeathCause;
use crate::assets::{Msg, Translations};
use crate::client::DeathReplay;
use crate::draw::Rect;
use crate::game::Death;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN, PAD};
use crate::gui::{Form, Layer, Note, Reply, Rows};
use crate::input::{Control, InputEvent};
use crate::protocol::ClientCommand;
use crate::scenes::plan::Plan;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{HostRankingPanel, enter_or_start, leave};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::{
    FooterButton, Statistic, add_stacked_footer, add_statistics, verdict_style,
};
use crate::store::{PersonalRun, RunMeasure};
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{KeyHint, SnakeLooks};
use glam::{Vec2, vec2};

const PANEL_WIDTH: f32 = 420.0;
/// The crash is first seen as it happened.
const REPLAY_DELAY_SECONDS: f32 = 0.9;

/// The ways out of Game Over that the player can choose. Getting a snake leads out of it too.
#[derive(Clone)]
pub enum GameOverExit {
    OpenMenu,
    Watch,
    /// To the picker, with the choices of this game.
    PickStage(Plan),
    Leave,
}

/// What Game Over's form answers with.
#[derive(Clone, Copy, Debug)]
enum GameOverAction {
    PlayAgain,
    Watch,
    PickStage,
    Leave,
    SeeReplay,
    OpenRanking,
    OpenMenu,
}

/// The panel at the right of a wide screen or the foot of a tall one, and what that leaves.
struct GameOverLayout {
    panel: Rect,
    replay: Rect,
}

impl GameOverLayout {
    fn new(rows: &Rows<GameOverAction>, presenter: &mut Presenter) -> GameOverLayout {
        let mut room = presenter.content_area();
        let ui = &mut presenter.ui;
        let frame = Vec2::splat(2.0 * ui.panel_margin());
        let size = rows.fitted_in(room, PANEL_WIDTH, frame, ui).size();
        let side = if room.is_upright() {
            room.cut_bottom(size.y)
        } else if ui.is_compact() {
            room.cut_right(size.x)
        } else {
            room.cut_right(size.x + 2.0 * MARGIN)
        };
        GameOverLayout {
            panel: side.centred(size.x, size.y),
            replay: room,
        }
    }
}

/// The Game Over screen.
pub struct GameOverLeaf {
    cause: String,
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
        let has_just_died = visit == Visit::First && seat.events.death.is_some();
        let pending_replay = if has_just_died && !presenter.ui.reduced_motion {
            seat.client.session().death_replay()
        } else {
            None
        };
        GameOverLeaf {
            cause,
            statistics: statistics(cx.game.records.latest(), seat.events.death),
            form: Form::new(),
            pending_replay,
            age_seconds: 0.0,
        }
    }

    /// Centres the replay in what the panel leaves of the screen.
    fn replay_offset(&self, cx: &mut InArena) -> Vec2 {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        GameOverLayout::new(&rows, presenter).replay.centre() - presenter.ui.screen.centre()
    }

    fn rows(&self, cx: &InArena) -> Rows<GameOverAction> {
        let presenter = &cx.resources.presenter;
        let ui = &presenter.ui;
        let line =
            |words: String, style| Note::of_text(Text::new(words, style).centred().wrapped());
        let heading_style = verdict_style(ui).colored(theme::DANGER);
        let cause_style = if ui.is_low() {
            theme::SMALL
        } else {
            theme::BODY
        };

        let mut rows = Rows::new();
        rows.row(
            "heading",
            line(presenter.translate(Msg::GameOver), heading_style),
        )
        .row(
            "cause",
            line(self.cause.clone(), cause_style.colored(theme::MUTED)),
        )
        .on_cancel(GameOverAction::Watch);
        add_statistics(&mut rows, &self.statistics, presenter);
        if let Some(praise) = cx.game.records.praise(presenter.translations) {
            rows.row(
                "praise",
                line(praise, theme::SMALL.bold().colored(theme::SUCCESS)),
            );
        }
        if let Some(rank) = cx.game.seats[cx.seat].events.praised_rank() {
            let words = presenter
                .translations
                .with(Msg::RankedAt, [("n", (rank + 1).into())]);
            rows.row(
                "rank",
                line(words, theme::SMALL.bold().colored(theme::ACCENT)),
            );
        }
        add_stacked_footer(&mut rows, buttons(cx));
        rows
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
        let rows = self.rows(cx);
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
            Some(GameOverAction::PickStage) => {
                Reply::End(GameOverExit::PickStage(cx.game.server.plan()))
            }
            Some(GameOverAction::Leave) => leave(GameOverExit::Leave, cx),
            Some(GameOverAction::OpenRanking) => Reply::open(HostRankingPanel::new(&cx.resources)),
            Some(GameOverAction::SeeReplay) => {
                let run = cx.game.records.latest().map(|run| run.id);
                cx.game.seats[cx.seat].recording.watch(run, &cx.resources)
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

        self.age_seconds += cx.resources.presenter.ui.elapsed_seconds;
        if self.age_seconds > REPLAY_DELAY_SECONDS
            && let Some(replay) = self.pending_replay.take()
        {
            let offset = self.replay_offset(cx);
            cx.game.seats[cx.seat].start_replay(replay, offset, &mut cx.resources.presenter);
        } else if cx.game.seats[cx.seat].display.is_replaying() {
            // The window may have been turned.
            let offset = self.replay_offset(cx);
            cx.game.seats[cx.seat].display.view.camera.subject_offset = offset;
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let layout = GameOverLayout::new(&rows, presenter);
        let inside = presenter.ui.panel(layout.panel);
        self.form.draw(&rows, inside, &mut presenter.ui);

        if cx.game.seats[cx.seat].display.is_replaying() {
            let label = presenter.text(Msg::Replay, theme::SMALL.bold()).centred();
            let ui = &mut presenter.ui;
            let size = vec2(ui.width_of(&label) + 2.0 * PAD, LINE_HEIGHT + GAP);
            let badge = Rect::at(layout.replay.min, size);
            ui.backing(badge);
            ui.text(&label, badge);
        }
        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Menu).labelled(Msg::Menu),
        ]);
    }
}

/// The way out comes first, and the likeliest next step last.
fn buttons(cx: &InArena) -> Vec<FooterButton<GameOverAction>> {
    let presenter = &cx.resources.presenter;
    let button = |label, action| FooterButton::new(label, action, presenter);
    let leave_label = cx.game.server.leave_label(Msg::Title);
    let mut buttons = vec![
        button(leave_label, GameOverAction::Leave),
        button(Msg::Watch, GameOverAction::Watch),
    ];
    if cx.game.seats[cx.seat].recording.has_recorded() {
        buttons.push(FooterButton::see_replay(
            GameOverAction::SeeReplay,
            presenter,
        ));
    }
    if cx.game.server.leads_to_picker() {
        buttons.push(button(Msg::ToStages, GameOverAction::PickStage));
    }
    if !cx.game.server.is_trial() {
        buttons.push(button(Msg::Ranking, GameOverAction::OpenRanking));
    }
    buttons.push(button(Msg::Menu, GameOverAction::OpenMenu));
    buttons.push(button(Msg::PlayAgain, GameOverAction::PlayAgain));
    buttons
}

pub(super) fn describe_cause(seat: &Seat, translations: &Translations) -> String {
    let Some(death) = seat.events.death else {
        return translations.get(Msg::OutOfTime);
    };
    match death.cause {
        DeathCause::Boundary => translations.get(Msg::DiedByBoundary),
        DeathCause::Rock => translations.get(Msg::DiedByRock),
        DeathCause::Wall => translations.get(Msg::DiedByWall),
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
