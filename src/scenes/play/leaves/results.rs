//! The end of a contest's round: the table or the podium, and what comes next.

use super::next_round::NextRoundLine;
use super::readiness::{ready_button, sit_out_button};
use super::vote::Voting;
use crate::assets::{Msg, Translations};
use crate::gui::{Form, Layer, Newest, Note, Reply, Rows, Space, theme};
use crate::input::{Control, InputEvent};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::plan::Plan;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{ChatPanel, leave, open_rules, start_round};
use crate::scenes::widgets::{FooterButton, add_footer};
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::standings::ResultsView;
use crate::view::{KeyHint, SnakeLooks, ViewingDistance};
use glam::{Vec2, vec2};

const PANEL_SIZE: Vec2 = vec2(1080.0, 640.0);
const MIN_TABLE_HEIGHT: f32 = 120.0;
/// The chat takes up to this much of the table's height, while there is any.
const CHAT_HEIGHT: f32 = 72.0;
/// How much wider the words on the next round are than those on the player's place.
const NEXT_ROUND_WEIGHT: f32 = 1.4;

/// Long after everything has appeared. It is shown after the main menu.
const STILL_MOMENT_SECONDS: f32 = 10.0;

/// The ways out that the player can choose. The next round leads out too.
#[derive(Clone)]
pub enum ResultsExit {
    OpenMenu,
    /// To the picker, with the choices of this game.
    PickStage(Plan),
    Leave,
}

/// What the form answers with.
#[derive(Clone, Copy, Debug)]
enum ResultsAction {
    Vote(u8),
    Ready,
    SitOut,
    Start,
    NewSeries,
    ChangeRules,
    Chat,
    SeeReplay,
    PickStage,
    Leave,
    OpenMenu,
}

/// The results' screen.
pub struct ResultsLeaf {
    form: Form,
    next_round: NextRoundLine,
    voting: Voting,
    age_seconds: f32,
    /// Whether this screen has paused the game, for the rules that are open over it.
    is_holding_clock: bool,
    /// A guest who takes the game over keeps Ready, or a tapped key would take the podium away.
    came_as_guest: bool,
}

impl ResultsLeaf {
    pub fn new(visit: Visit, cx: &mut InArena) -> ResultsLeaf {
        let presenter = &mut cx.resources.presenter;
        let mut age_seconds = STILL_MOMENT_SECONDS;
        if visit == Visit::First {
            age_seconds = 0.0;
            presenter.ui.play(Cue::Clear);
        }
        ResultsLeaf {
            form: Form::new(),
            next_round: NextRoundLine::default(),
            voting: Voting::default(),
            age_seconds,
            is_holding_clock: false,
            came_as_guest: cx.game.server.is_guest(),
        }
    }

    fn rows(&mut self, cx: &InArena) -> Rows<ResultsAction> {
        let presenter = &cx.resources.presenter;
        let mut rows = Rows::new();
        rows.row("results", Space::at_least(MIN_TABLE_HEIGHT));

        let prompt = self.voting.prompt(cx.game, presenter.translations);
        let place_style = if prompt.is_some() {
            theme::BODY.bold().colored(theme::ACCENT)
        } else {
            theme::SMALL
        };
        let place = prompt.unwrap_or_else(|| own_place(cx.game, presenter.translations));
        let next = self.next_round.text(cx.game, presenter.translations);
        let note = |words: String, style, align| {
            Note::of_text(Text::new(words, style).aligned(align).wrapped())
        };
        if presenter.ui.is_narrow() || place.is_empty() || next.is_empty() {
            for (key, words, style) in [
                ("place", place, place_style),
                ("next", next, theme::SMALL.bold()),
            ] {
                if !words.is_empty() {
                    rows.footer(key, note(words, style, Align::Centre));
                }
            }
        } else {
            rows.footer("place", note(place, place_style, Align::Left))
                .beside("next", note(next, theme::SMALL.bold(), Align::Right))
                .weighted(NEXT_ROUND_WEIGHT);
        }
        self.voting
            .add_cards(&mut rows, ResultsAction::Vote, cx.game, presenter);
        add_footer(&mut rows, buttons(self.came_as_guest, cx), &presenter.ui);
        rows
    }
}

impl Layer<ArenaEnvironment<ResultsExit>> for ResultsLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<ResultsExit>> {
        let action = match event {
            InputEvent::Control(Control::Menu) => Some(ResultsAction::OpenMenu),
            InputEvent::Control(Control::Chat) => Some(ResultsAction::Chat),
            _ => {
                let rows = self.rows(cx);
                self.form
                    .handle(&rows, event, &mut cx.resources.presenter.ui)
            }
        };
        match action {
            Some(ResultsAction::Vote(card)) => self.voting.vote(card, cx.game),
            Some(ResultsAction::Ready) => cx.game.seats.send_from_all(&ClientCommand::Enter),
            Some(ResultsAction::SitOut) => cx.game.seats.send_from_all(&ClientCommand::Watch),
            Some(ResultsAction::Start) => return start_round(cx),
            Some(ResultsAction::NewSeries) => cx.game.command(AdminCommand::OpenLobby),
            Some(ResultsAction::ChangeRules) => {
                // The next round would start, and take the open rules away.
                let has_clock = cx.game.round_facts().seconds_left(0).is_some();
                self.is_holding_clock = has_clock && !cx.game.is_paused_by_host();
                if self.is_holding_clock {
                    cx.game.command(AdminCommand::Pause(true));
                }
                return open_rules(cx);
            }
            Some(ResultsAction::Chat) => return Reply::open(ChatPanel::new()),
            Some(ResultsAction::SeeReplay) => {
                return cx.game.seats[cx.seat].recording.watch(None, &cx.resources);
            }
            Some(ResultsAction::PickStage) => {
                return Reply::End(ResultsExit::PickStage(cx.game.server.plan()));
            }
            Some(ResultsAction::Leave) => return leave(ResultsExit::Leave, cx),
            Some(ResultsAction::OpenMenu) => return Reply::End(ResultsExit::OpenMenu),
            None => {}
        }
        Reply::Stay
    }

    fn resume(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<ResultsExit>> {
        if std::mem::take(&mut self.is_holding_clock) {
            cx.game.command(AdminCommand::Pause(false));
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<ResultsExit>> {
        self.age_seconds += cx.resources.presenter.ui.elapsed_seconds;
        self.voting.follow(&mut self.form, cx.game);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let room = presenter.content_area();
        let results = ResultsView {
            looks: &SnakeLooks::of(cx.game.session(), presenter.translations),
            stage: cx.game.stage(),
            distance: ViewingDistance::Near,
            age_seconds: self.age_seconds,
        };

        let ui = &mut presenter.ui;
        let mut size = if ui.is_narrow() {
            room.size()
        } else {
            PANEL_SIZE.min(room.size())
        };
        let frame = 2.0 * ui.panel_margin();
        let around_table = rows.height(size.x - frame, ui) + frame - MIN_TABLE_HEIGHT;
        size.y = size
            .y
            .min(around_table + results.max_height().max(MIN_TABLE_HEIGHT));
        ui.dim(0.35);
        let inside = ui.panel(room.centred(size.x, size.y));
        self.form.draw(&rows, inside, ui);

        let chat = &cx.game.seats[cx.seat].hud.chat;
        self.form.draw_in("results", ui, |mut area, ui| {
            let strip = area.bottom_part(CHAT_HEIGHT.min(area.height() - MIN_TABLE_HEIGHT));
            area.cut_bottom(chat.height_in(strip.size(), ui));
            results.draw(area, ui);
            chat.draw(strip, Align::Centre, Newest::AtBottom, ui);
        });
        let mut hints = vec![
            KeyHint::Sideways.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
        ];
        if !cx.game.server.is_solo() {
            hints.push(KeyHint::Control(Control::Chat).labelled(Msg::Chat));
        }
        presenter.draw_hints(&hints);
    }
}

/// From left to right, with the likeliest next step last.
fn buttons(came_as_guest: bool, cx: &InArena) -> Vec<FooterButton<ResultsAction>> {
    let presenter = &cx.resources.presenter;
    let button = |label, action| FooterButton::new(label, action, presenter);
    let game = &*cx.game;
    let is_final = game.round_facts().shows_final_results();

    let mut buttons = Vec::new();
    if is_final {
        buttons.push(button(Msg::Title, ResultsAction::Leave));
    }
    buttons.push(button(Msg::Menu, ResultsAction::OpenMenu));
    if !is_final && !game.server.is_solo() {
        buttons.push(button(Msg::Chat, ResultsAction::Chat));
    }
    if game.seats[cx.seat].recording.has_recorded() {
        buttons.push(FooterButton::see_replay(
            ResultsAction::SeeReplay,
            presenter,
        ));
    }
    if is_final && game.server.leads_to_picker() {
        buttons.push(button(Msg::ToStages, ResultsAction::PickStage));
    }
    if game.server.is_solo() {
        let label = if is_final {
            Msg::PlayAgain
        } else {
            Msg::StartNow
        };
        buttons.push(button(label, ResultsAction::Ready));
        return buttons;
    }
    if game.is_admin() {
        let is_crowded = presenter.ui.is_compact() || game.server.is_guest();
        let label = if is_crowded {
            Msg::RulesShort
        } else {
            Msg::ChangeRules
        };
        buttons.push(button(label, ResultsAction::ChangeRules));
        buttons.push(if !is_final {
            button(Msg::StartNow, ResultsAction::Start)
        } else if game.stage().options.is_series() {
            button(Msg::NewSeries, ResultsAction::NewSeries)
        } else {
            button(Msg::NextRound, ResultsAction::Start)
        });
    }
    if !game.server.is_host() {
        let sit_out = sit_out_button(game, presenter, ResultsAction::SitOut);
        buttons.push(FooterButton::of(ResultsAction::SitOut, sit_out));
    }
    if came_as_guest || !(game.server.is_host() && is_final) {
        let ready = ready_button(game, presenter, ResultsAction::Ready);
        buttons.push(FooterButton::of(ResultsAction::Ready, ready));
    }
    buttons
}

/// Says what the player has won or where they stand, since their row may be on another page.
fn own_place(game: &ConnectedGame, translations: &Translations) -> String {
    // The rows of several seats are picked out, and there is no one place to name.
    if game.seats.are_several() {
        return String::new();
    }
    let table = &game.session().roster.table;
    let own_row = table
        .players
        .iter()
        .find(|row| row.player == Some(game.session().me));
    // A sole award is in sight under the podium.
    let awarded_count = table
        .players
        .iter()
        .filter(|row| row.award.is_some())
        .count();
    if let Some(award) = own_row.and_then(|row| row.award.as_ref())
        && awarded_count > 1
    {
        return translations.with(
            Msg::YourAward,
            [("award", award.describe(translations).into())],
        );
    }

    let team = game.session().own_state().team;
    if let Some(record) = team.and_then(|team| table.record_of_team(team)) {
        let place = [("n", record.place.into()), ("of", table.teams.len().into())];
        return translations.with(Msg::YourTeamPlace, place);
    }
    let Some(record) = table.record_of(game.session().me) else {
        return String::new();
    };
    let place = [
        ("n", record.place.into()),
        ("of", table.players.len().into()),
    ];
    translations.with(Msg::YourPlace, place)
}
