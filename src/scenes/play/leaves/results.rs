//! The end of a contest's round: the table or the podium, and what comes next.

use super::next_round::NextRoundLine;
use crate::assets::{Msg, Translations};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, ROW_HEIGHT};
use crate::gui::{Form, Layer, Newest, Reply, Rows};
use crate::input::{Control, InputEvent};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::Visit;
use crate::scenes::play::overlays::{ChatPanel, leave, open_rules, start_round};
use crate::scenes::replay::{ReplayPlayer, ReplayStart};
use crate::scenes::widgets::button_row;
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::standings::ResultsView;
use crate::view::{KeyHint, SnakeLooks, ViewingDistance};
use glam::{Vec2, vec2};

const PANEL_SIZE: Vec2 = vec2(1080.0, 640.0);
const CHAT_HEIGHT: f32 = 72.0;

/// Long after everything has appeared. It is shown after the main menu.
const STILL_MOMENT_SECONDS: f32 = 10.0;

/// The ways out that the player can choose. The next round leads out too.
#[derive(Clone)]
pub enum ResultsExit {
    OpenMenu,
    Leave,
}

/// What the form answers with.
#[derive(Clone, Copy, Debug)]
enum ResultsAction {
    Ready,
    SitOut,
    Start,
    NewSeries,
    ChangeRules,
    Chat,
    SeeReplay,
    Leave,
    OpenMenu,
}

/// The results' screen.
pub struct ResultsLeaf {
    form: Form,
    next_round: NextRoundLine,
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
            age_seconds,
            is_holding_clock: false,
            came_as_guest: cx.game.server.is_guest(),
        }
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
            _ => self.form.handle(
                &rows(self.came_as_guest, cx),
                event,
                &mut cx.resources.presenter.ui,
            ),
        };
        match action {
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
                let request = cx.game.seats[cx.seat].latest_replay(ReplayStart::Beginning);
                return Reply::open(ReplayPlayer::new(request, &cx.resources));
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
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(self.came_as_guest, cx);
        let presenter = &mut cx.resources.presenter;
        presenter.ui.dim(0.35);
        let mut area = presenter.draw_panel(PANEL_SIZE);
        let translations = &presenter.translations;
        let ui = &mut presenter.ui;
        self.form.draw(&rows, area.cut_bottom(ROW_HEIGHT), ui);

        let footnote = area.cut_bottom(LINE_HEIGHT + 2.0 * GAP);
        ui.text(
            &Text::new(own_place(cx.game, translations), theme::SMALL),
            footnote,
        );
        let next = Text::new(
            self.next_round.text(cx.game, translations),
            theme::SMALL.bold(),
        );
        ui.text(
            &next.aligned(Align::Right).elided(),
            footnote.right_part(footnote.width() * 0.6),
        );

        let results = ResultsView {
            looks: &SnakeLooks::of(cx.game.session(), translations),
            stage: cx.game.stage(),
            distance: ViewingDistance::Near,
            age_seconds: self.age_seconds,
        };
        results.draw(area, ui);
        let chat = &cx.game.seats[cx.seat].hud.chat;
        chat.draw(
            area.bottom_part(CHAT_HEIGHT),
            Align::Centre,
            Newest::AtBottom,
            ui,
        );
        presenter.draw_hints(&[
            KeyHint::Sideways.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Chat).labelled(Msg::Chat),
        ]);
    }
}

/// One row, with the likeliest next step first.
fn rows(came_as_guest: bool, cx: &InArena) -> Rows<ResultsAction> {
    let game = &*cx.game;
    let is_final = game.round_facts().shows_final_results();
    let mut buttons = Vec::new();
    if came_as_guest || !(game.server.is_host() && is_final) {
        let label = if game.seats.are_all_ready() {
            Msg::YouAreReady
        } else {
            Msg::Ready
        };
        buttons.push((label, ResultsAction::Ready));
    }
    if !game.server.is_host() {
        let label = if game.seats.are_all_sitting_out() {
            Msg::YouSitOut
        } else {
            Msg::SitOut
        };
        buttons.push((label, ResultsAction::SitOut));
    }
    if game.is_admin() {
        buttons.push(if !is_final {
            (Msg::StartNow, ResultsAction::Start)
        } else if game.stage().options.is_series() {
            (Msg::NewSeries, ResultsAction::NewSeries)
        } else {
            (Msg::NextRound, ResultsAction::Start)
        });
    }
    if game.is_admin() && game.server.is_guest() {
        // Sit out leaves no room for more. The menu has the rest.
        buttons.push((Msg::RulesShort, ResultsAction::ChangeRules));
    } else {
        if game.is_admin() {
            buttons.push((Msg::ChangeRules, ResultsAction::ChangeRules));
        }
        buttons.push(if is_final {
            (Msg::Title, ResultsAction::Leave)
        } else {
            (Msg::Chat, ResultsAction::Chat)
        });
    }
    buttons.push((Msg::Menu, ResultsAction::OpenMenu));
    if game.seats[cx.seat].recorder.has_recorded() {
        buttons.push((Msg::SeeReplay, ResultsAction::SeeReplay));
    }
    button_row(buttons, &cx.resources.presenter)
}

/// Says where the player stands, since their row may be on another page.
fn own_place(game: &ConnectedGame, translations: &Translations) -> String {
    // The rows of several seats are picked out, and there is no one place to name.
    if game.seats.are_several() {
        return String::new();
    }
    let table = &game.session().roster.table;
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
