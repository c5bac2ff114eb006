//! The end of a stage that was played for its own goal: the stars, and what comes next.

use super::finishers::Finishers;
use super::next_round::NextRoundLine;
use crate::arena::RoundOutcome;
use crate::assets::Msg;
use crate::draw::{Color, Rect};
use crate::game::RoundResult;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Form, Layer, Note, Reply, Rows, Space, Ui};
use crate::input::{Control, InputEvent};
use crate::protocol::ClientCommand;
use crate::scenes::plan::Plan;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{ChatPanel, EndingPanel, enter_or_start, leave, open_rules};
use crate::scenes::play::rule_change::change_rules;
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::{
    FooterButton, Statistic, add_footer, add_statistics, draw_card, draw_stars, verdict_style,
};
use crate::server::{Hosting, StageChoice};
use crate::sound::Cue;
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{KeyHint, race_text};

const PANEL_WIDTH: f32 = 960.0;
const STARS_HEIGHT: f32 = 96.0;
const LOW_STARS_HEIGHT: f32 = 54.0;
const STATISTICS_WIDTH: f32 = 480.0;
/// Of each seat's share of the result, when there are several.
const SEAT_HEIGHT: f32 = 54.0;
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
    /// To the picker, with the choices of this game.
    PickStage(Plan),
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
    PickStage,
    Leave,
    OpenMenu,
}

/// The Clear screen.
pub struct ClearLeaf {
    result: RoundResult,
    /// `None` unless the stage was cleared on its own terms.
    stars: Option<u8>,
    heading: Msg,
    color: Color,
    form: Form,
    age_seconds: f32,
    has_asked_to_play_again: bool,
    next_round: NextRoundLine,
}

impl ClearLeaf {
    pub fn new(result: RoundResult, visit: Visit, cx: &mut InArena) -> ClearLeaf {
        let presenter = &mut cx.resources.presenter;
        let heading = heading(
            result
                .counted_for(&cx.game.session().roster.seat_mates)
                .outcome,
        );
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
            heading,
            color,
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
        if !game.stage().options.is_ranked() {
            return presenter.translate(Msg::TwistsUnranked);
        }
        let praise = game.records.praise(presenter.translations);
        praise.unwrap_or_default()
    }

    fn rows(&mut self, cx: &InArena) -> Rows<ClearAction> {
        let presenter = &cx.resources.presenter;
        let ui = &presenter.ui;
        let heading = presenter.text(self.heading, verdict_style(ui).colored(self.color));
        let stars_height = if ui.is_low() {
            LOW_STARS_HEIGHT
        } else {
            STARS_HEIGHT
        };
        let mut rows = Rows::new();
        rows.row("heading", Note::of_text(heading.centred().wrapped()))
            .row("stars", Space::fixed(stars_height));
        match Finishers::of(&self.result, &cx.game.session().roster.seat_mates) {
            Some(finishers) => finishers.add_to(&mut rows),
            None => self.add_numbers(&mut rows, cx),
        }

        let footnote = Text::new(self.footnote(cx.game, presenter), theme::NOTE);
        rows.footer("footnote", Note::of_text(footnote.centred().wrapped()));
        add_footer(&mut rows, buttons(self.stars, cx), ui);
        rows
    }

    /// The time, the score and the kills, and under them each seat's share.
    fn add_numbers(&self, rows: &mut Rows<ClearAction>, cx: &InArena) {
        let presenter = &cx.resources.presenter;
        let ui = &presenter.ui;
        add_statistics(rows, &self.statistics(), presenter);
        rows.no_wider_than(STATISTICS_WIDTH);

        let seat_count = self.seat_summaries(cx.game, presenter).len();
        if seat_count > 0 {
            let columns = if ui.is_narrow() { 1 } else { seat_count };
            let seats = (0..seat_count).map(|index| (("seat", index), Space::fixed(SEAT_HEIGHT)));
            rows.in_columns(columns, seats);
            if !ui.is_narrow() {
                rows.no_wider_than(seat_count as f32 * SEAT_WIDTH);
            }
        }
    }

    fn statistics(&self) -> [Statistic; 3] {
        let placings = self.result.placings.iter();
        let kills: u32 = placings.map(|placing| u32::from(placing.kills)).sum();
        let race = self
            .result
            .placings
            .first()
            .and_then(|placing| placing.race);
        let time = match race.filter(|race| race.finish_ticks().is_some()) {
            Some(race) => race_text(Some(race)),
            None => format_clock(self.result.seconds),
        };
        [
            Statistic::new(Msg::Time, time),
            Statistic::new(Msg::Score, self.result.score),
            Statistic::new(Msg::Kills, kills),
        ]
    }

    /// Empty unless there are several seats.
    fn seat_summaries(&self, game: &ConnectedGame, presenter: &Presenter) -> Vec<SeatShare> {
        if !game.seats.are_several() {
            return Vec::new();
        }
        let seat_mates = &game.session().roster.seat_mates;
        let placings = self.result.placings.iter();
        let own = placings.filter(|placing| seat_mates.contains(&placing.player));
        let shares = own.map(|placing| {
            let numbers = [
                ("score", placing.score.into()),
                ("kills", placing.kills.into()),
            ];
            SeatShare {
                name: placing.profile.name.to_string(),
                summary: presenter.translations.with(Msg::RunSummary, numbers),
            }
        });
        shares.collect()
    }

    /// How many stars are lit. They light one by one.
    fn lit_stars(&self, ui: &Ui) -> f32 {
        let seconds = if ui.reduced_motion {
            STILL_MOMENT_SECONDS
        } else {
            self.age_seconds
        };
        let earned = f32::from(self.stars.unwrap_or(0));
        ((seconds - FIRST_STAR_DELAY_SECONDS) * STARS_PER_SECOND).min(earned)
    }
}

/// What one seat has added to the result.
struct SeatShare {
    name: String,
    summary: String,
}

impl SeatShare {
    fn draw(&self, area: Rect, ui: &mut Ui) {
        ui.list.rounded(area, theme::CORNER_RADIUS, theme::RAISED);
        let mut inside = area.inset(GAP / 2.0);
        let summary = Text::new(&self.summary, theme::NOTE);
        ui.text(&summary.centred().elided(), inside.cut_bottom(LINE_HEIGHT));
        let name = Text::new(&self.name, theme::SMALL.bold());
        ui.text(&name.centred().elided(), inside);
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
        let rows = self.rows(cx);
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
            ClearAction::SeeReplay => cx.game.seats[cx.seat].recording.watch(None, &cx.resources),
            ClearAction::Watch => {
                // To look at the arena is not to sit the next round out.
                cx.game.seats.send_from_all(&ClientCommand::FollowNext(0));
                Reply::End(ClearExit::Watch)
            }
            ClearAction::PickStage => Reply::End(ClearExit::PickStage(cx.game.server.plan())),
            ClearAction::Leave => leave(ClearExit::Leave, cx),
            ClearAction::OpenMenu => Reply::End(ClearExit::OpenMenu(self.result.clone())),
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<ClearExit>> {
        self.age_seconds += cx.resources.presenter.ui.elapsed_seconds;
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        presenter.ui.dim(0.35);
        draw_card(&mut self.form, &rows, PANEL_WIDTH, presenter);

        let lit = self.lit_stars(&presenter.ui);
        self.form.draw_in("stars", &mut presenter.ui, |area, ui| {
            draw_stars(lit, area.inset_by(0.0, GAP / 2.0), ui);
        });
        for (index, share) in self.seat_summaries(cx.game, presenter).iter().enumerate() {
            let ui = &mut presenter.ui;
            self.form
                .draw_in(("seat", index), ui, |area, ui| share.draw(area, ui));
        }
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

/// From left to right, with the likeliest next step last.
fn buttons(stars: Option<u8>, cx: &InArena) -> Vec<FooterButton<ClearAction>> {
    let presenter = &cx.resources.presenter;
    let button = |label, action| FooterButton::new(label, action, presenter);
    let game = &cx.game;
    let mut buttons = vec![
        button(game.server.leave_label(Msg::Title), ClearAction::Leave),
        button(Msg::Menu, ClearAction::OpenMenu),
    ];
    if game.seats[cx.seat].recording.has_recorded() {
        buttons.push(FooterButton::see_replay(ClearAction::SeeReplay, presenter));
    }
    if game.server.leads_to_picker() {
        buttons.push(button(Msg::ToStages, ClearAction::PickStage));
    } else if game.is_admin() {
        buttons.push(button(Msg::RulesShort, ClearAction::ChangeRules));
    } else if game.server.is_guest() {
        buttons.push(button(Msg::Watch, ClearAction::Watch));
    }
    buttons.push(button(Msg::PlayAgain, ClearAction::PlayAgain));

    let is_cleared = stars.is_some();
    if is_cleared && game.server.hosting().is_some() && game.stage().stage.next_id().is_some() {
        buttons.push(button(Msg::NextStage, ClearAction::NextStage));
    }
    if is_cleared && game.stage().stage.ending.is_some() {
        buttons.push(button(Msg::SeeEnding, ClearAction::SeeEnding));
    }
    buttons
}

/// `None` for a guest, and if the campaign has no stage after this one.
fn hosting_of_next_stage(game: &ConnectedGame) -> Option<Hosting> {
    let next_id = game.stage().stage.next_id()?;
    let mut hosting = game.server.hosting()?.clone();
    hosting.set_playlist([StageChoice::Named(next_id.into())]);
    hosting.options = game.stage().options;
    Some(hosting)
}
