//! The end of a stage that was played for its own goal: the stars, and what comes next.

use super::next_round::NextRoundLine;
use crate::arena::RoundOutcome;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::game::RoundResult;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{ChatPanel, EndingPanel, enter_or_start, leave, open_rules};
use crate::scenes::play::rule_change::change_rules;
use crate::scenes::replay::{ReplayPlayer, ReplayStart};
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::{Statistic, button_row, draw_stars, draw_statistics};
use crate::server::{Hosting, StageChoice};
use crate::sound::Cue;
use crate::text::Text;
use crate::view::KeyHint;
use crate::view::hud::format_clock;
use glam::{Vec2, vec2};

const PANEL_SIZE: Vec2 = vec2(1120.0, 380.0);
/// The row that lists several seats.
const SEATS_HEIGHT: f32 = 62.0;
const SEAT_WIDTH: f32 = 230.0;
const FIRST_STAR_DELAY_SECONDS: f32 = 0.2;
const STARS_PER_SECOND: f32 = 3.0;
/// Long after everything has appeared. It is shown if motion is reduced, and after the main menu.
const STILL_MOMENT_SECONDS: f32 = 10.0;

/// The ways out of Clear that the player can choose. The next round leads out of it too.
#[derive(Clone)]
pub enum ClearExit {
    /// With the result to come back to.
    OpenMenu(RoundResult),
    Watch,
    Leave,
}

/// What Clear's form answers with.
#[derive(Clone, Copy, Debug)]
enum ClearAction {
    SeeEnding,
    NextStage,
    PlayAgain,
    ChangeRules,
    SeeReplay,
    Watch,
    Leave,
    OpenMenu,
}

/// The Clear screen.
pub struct ClearLeaf {
    result: RoundResult,
    /// `None` unless the stage was cleared on its own terms.
    stars: Option<u8>,
    heading: Text,
    form: Form,
    age_seconds: f32,
    has_asked_to_play_again: bool,
    next_round: NextRoundLine,
}

impl ClearLeaf {
    pub fn new(result: RoundResult, visit: Visit, cx: &mut InArena) -> ClearLeaf {
        let presenter = &mut cx.resources.presenter;
        let heading = heading(result.outcome);
        let is_defeat = matches!(heading, Msg::OutOfTime | Msg::WipedOut);
        let color = if is_defeat {
            theme::DANGER
        } else {
            theme::ACCENT
        };
        let mut age_seconds = STILL_MOMENT_SECONDS;
        if visit == Visit::First {
            age_seconds = 0.0;
            presenter
                .ui
                .play(if is_defeat { Cue::Death } else { Cue::Clear });
        }

        let stars = cx.game.stars(&result);
        ClearLeaf {
            result,
            stars,
            heading: presenter
                .text(heading, theme::HEADING.colored(color))
                .centred(),
            form: Form::new(),
            age_seconds,
            has_asked_to_play_again: false,
            next_round: NextRoundLine::default(),
        }
    }

    /// What the next round is waiting for, or else a personal best.
    fn footnote(&mut self, game: &ConnectedGame, presenter: &Presenter) -> String {
        let has_no_timer = game.round_facts().seconds_left(0).is_none();
        if has_no_timer && game.server.is_guest() && self.has_asked_to_play_again {
            return presenter.translate(Msg::ReadyForNext);
        }
        let next_round = self.next_round.text(game, presenter.translations);
        if !next_round.is_empty() {
            return next_round;
        }
        let praise = game.records.praise(presenter.translations);
        praise.unwrap_or_default()
    }

    /// The stars, which light one by one, above the time, score and kills.
    fn draw_stage_result(&self, seconds: f32, mut area: Rect, presenter: &mut Presenter) {
        let earned = f32::from(self.stars.unwrap_or(0));
        let lit = ((seconds - FIRST_STAR_DELAY_SECONDS) * STARS_PER_SECOND).min(earned);
        let stars_area = area.cut_top(116.0).inset_by(0.0, PAD);
        draw_stars(lit, stars_area, &mut presenter.ui);

        let placings = self.result.placings.iter();
        let kills: u32 = placings.map(|placing| u32::from(placing.kills)).sum();
        let statistics = [
            Statistic::new(Msg::Time, format_clock(self.result.seconds)),
            Statistic::new(Msg::Score, self.result.score),
            Statistic::new(Msg::Kills, kills),
        ];
        draw_statistics(&statistics, area.centred(480.0, 64.0), presenter);
    }

    /// What each seat has added to the result.
    fn draw_seats(&self, game: &ConnectedGame, area: Rect, presenter: &mut Presenter) {
        let seat_mates = &game.session().roster.seat_mates;
        let placings = self.result.placings.iter();
        let own: Vec<_> = placings
            .filter(|placing| seat_mates.contains(&placing.player))
            .collect();
        let row = area.centred(own.len() as f32 * SEAT_WIDTH, area.height());

        for (placing, mut cell) in own.iter().zip(row.columns(own.len(), GAP)) {
            let numbers = [
                ("score", placing.score.into()),
                ("kills", placing.kills.into()),
            ];
            let summary = presenter.translations.with(Msg::RunSummary, numbers);
            let name = Text::new(placing.profile.name.as_str(), theme::BODY.bold());
            let ui = &mut presenter.ui;
            ui.list.rounded(cell, theme::CORNER_RADIUS, theme::RAISED);
            cell = cell.inset_by(GAP, GAP / 2.0);
            ui.text(
                &Text::new(summary, theme::NOTE).centred().elided(),
                cell.cut_bottom(LINE_HEIGHT),
            );
            ui.text(&name.centred().elided(), cell);
        }
    }
}

impl Layer<ArenaEnvironment<ClearExit>> for ClearLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<ClearExit>> {
        if *event == InputEvent::Control(Control::Chat) && !cx.game.server.is_solo() {
            return Reply::open(ChatPanel::new());
        }
        if *event == InputEvent::Control(Control::Menu) {
            return Reply::End(ClearExit::OpenMenu(self.result.clone()));
        }
        let rows = rows(self.stars, cx);
        let Some(action) = self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        else {
            return Reply::Stay;
        };
        match action {
            ClearAction::SeeEnding => Reply::open(EndingPanel::new(ClearExit::Leave, cx)),
            ClearAction::NextStage => {
                if let Some(hosting) = hosting_of_next_stage(cx.game) {
                    change_rules(cx.game, hosting);
                }
                Reply::Stay
            }
            ClearAction::PlayAgain => {
                self.has_asked_to_play_again = true;
                enter_or_start(cx)
            }
            ClearAction::ChangeRules => open_rules(cx),
            ClearAction::SeeReplay => {
                let request = cx.game.seats[cx.seat].latest_replay(ReplayStart::Beginning);
                Reply::open(ReplayPlayer::new(request, &cx.resources))
            }
            ClearAction::Watch => {
                // To look at the arena is not to sit the next round out.
                cx.game.seats.send_from_all(&ClientCommand::FollowNext(0));
                Reply::End(ClearExit::Watch)
            }
            ClearAction::Leave => leave(ClearExit::Leave, cx),
            ClearAction::OpenMenu => Reply::End(ClearExit::OpenMenu(self.result.clone())),
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<ClearExit>> {
        self.age_seconds += cx.resources.presenter.ui.elapsed_seconds;
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(self.stars, cx);
        let presenter = &mut cx.resources.presenter;
        presenter.ui.dim(0.35);
        let seats_height = if cx.game.seats.are_several() {
            SEATS_HEIGHT
        } else {
            0.0
        };
        let mut area = presenter.draw_panel(PANEL_SIZE + vec2(0.0, seats_height));

        let footnote = self.footnote(cx.game, presenter);
        let footnote = Text::new(footnote, theme::NOTE).centred();
        let ui = &mut presenter.ui;
        ui.text(&self.heading, area.cut_top(52.0));
        self.form.draw(&rows, area.cut_bottom(ROW_HEIGHT), ui);
        ui.text(&footnote, area.cut_bottom(LINE_HEIGHT + 2.0 * GAP));

        let seconds = if ui.reduced_motion {
            STILL_MOMENT_SECONDS
        } else {
            self.age_seconds
        };
        if cx.game.seats.are_several() {
            self.draw_seats(cx.game, area.cut_bottom(seats_height), presenter);
        }
        self.draw_stage_result(seconds, area, presenter);

        presenter.draw_hints(&[
            KeyHint::Sideways.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Menu).labelled(Msg::Menu),
        ]);
    }
}

fn heading(outcome: RoundOutcome) -> Msg {
    match outcome {
        RoundOutcome::Cleared => Msg::StageClear,
        RoundOutcome::OutOfTime => Msg::OutOfTime,
        RoundOutcome::WipedOut => Msg::WipedOut,
    }
}

/// One row, with the likeliest next step first.
fn rows(stars: Option<u8>, cx: &InArena) -> Rows<ClearAction> {
    let game = &cx.game;
    let presenter = &cx.resources.presenter;
    let mut buttons = Vec::new();
    let is_cleared = stars.is_some();
    if is_cleared && game.stage().stage.ending.is_some() {
        buttons.push((Msg::SeeEnding, ClearAction::SeeEnding));
    }
    if is_cleared && game.server.hosting().is_some() && game.stage().stage.next_id().is_some() {
        buttons.push((Msg::NextStage, ClearAction::NextStage));
    }
    buttons.push((Msg::PlayAgain, ClearAction::PlayAgain));
    if game.is_admin() {
        buttons.push((Msg::RulesShort, ClearAction::ChangeRules));
    } else if game.server.is_guest() {
        buttons.push((Msg::Watch, ClearAction::Watch));
    }
    buttons.push((game.server.leave_label(Msg::Title), ClearAction::Leave));
    buttons.push((Msg::Menu, ClearAction::OpenMenu));
    if game.seats[cx.seat].recorder.has_recorded() {
        buttons.push((Msg::SeeReplay, ClearAction::SeeReplay));
    }

    button_row(buttons, presenter)
}

/// `None` for a guest, and if the campaign has no stage after this one.
fn hosting_of_next_stage(game: &ConnectedGame) -> Option<Hosting> {
    let next_id = game.stage().stage.next_id()?;
    let mut hosting = game.server.hosting()?.clone();
    hosting.set_playlist([StageChoice::Named(next_id.into())]);
    hosting.options = game.stage().options;
    Some(hosting)
}
