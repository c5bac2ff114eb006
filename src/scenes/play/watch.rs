//! The live arena before you enter it, which is also the lobby of a round.

use super::playing::handle_in_arena;
use super::{InPlay, PlayNode, PlayRoute, menu};
use crate::arena::UNIT;
use crate::assets::Msg;
use crate::client::{PredictedSnake, Session};
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD, ROW};
use crate::gui::{Form, Layer, Reply};
use crate::input::{Control, InputEvent, Nav, PointerPhase};
use crate::protocol::{ClientCommand, Phase};
use crate::scenes::leaf::go;
use crate::scenes::root::RootNode;
use crate::sound::Cue;
use crate::text::Text;
use crate::view::hud::goal_text;
use crate::view::{KeyHint, SnakeLooks};
use glam::Vec2;

const WIDTH: f32 = 540.0;
const MOST_ADDRESSES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Enter,
    Next,
    ChangeStage,
}

pub struct WatchLeaf {
    buttons: Vec<(Msg, Choice)>,
    form: Form<Choice>,
    /// A host's addresses, the likeliest first, each with where it was last drawn.
    addresses: Vec<(String, Rect)>,
}

fn is_ready(session: &Session) -> bool {
    session
        .roster
        .player(session.me)
        .and_then(|member| member.standing)
        .is_some_and(|standing| standing.ready)
}

impl WatchLeaf {
    pub fn new(cx: &mut InPlay) -> WatchLeaf {
        let addresses = cx
            .play
            .host_addresses(cx.root)
            .into_iter()
            .take(MOST_ADDRESSES)
            .map(|address| (address, Rect::default()))
            .collect();
        let mut leaf = WatchLeaf {
            buttons: Vec::new(),
            form: Form::new(),
            addresses,
        };
        leaf.lay_out(cx);
        leaf
    }

    fn lay_out(&mut self, InPlay { root, play }: &mut InPlay) {
        let is_waiting = matches!(play.phase(), Some(Phase::Lobby(_) | Phase::Over(_)));
        let enter = match () {
            () if is_waiting && play.is_solo() => Msg::PlayAgain,
            () if is_waiting && play.is_host() => Msg::StartRound,
            () if !is_waiting && !play.is_shut() => Msg::Enter,
            () if play.session().is_some_and(is_ready) => Msg::YouAreReady,
            () => Msg::Ready,
        };
        let second = if is_waiting && play.is_host() {
            (Msg::ChangeStage, Choice::ChangeStage)
        } else {
            (Msg::WatchNext, Choice::Next)
        };
        let buttons = vec![(enter, Choice::Enter), second];
        if self.buttons != buttons {
            self.form
                .replace(buttons.iter().fold(Form::new(), |form, &(label, choice)| {
                    form.row(root.button(label, choice))
                }));
            self.buttons = buttons;
        }
    }

    fn click(&self, at: Vec2, InPlay { root, play }: &mut InPlay) {
        if let Some((address, _)) = self.addresses.iter().find(|(_, place)| place.contains(at)) {
            root.ui.copied = Some(address.clone());
            root.ui.play(Cue::Confirm);
            return play.hud.notices.push(
                Text::new(
                    root.translations
                        .with(Msg::Copied, [("address", address.into())]),
                    theme::BODY,
                )
                .elided(),
                2.0,
            );
        }
        let is_under = |figure: &&PredictedSnake| {
            play.view.to_screen(figure.at).distance(at)
                < 40.0 + (figure.head.radius() / UNIT) as f32
        };
        if let Some(snake) = play
            .session()
            .and_then(|session| session.state().snakes.iter().find(is_under))
            .map(|figure| figure.id)
        {
            play.command(ClientCommand::Follow(snake));
        }
    }

    fn draw_addresses(&mut self, mut area: Rect, root: &mut RootNode) {
        if self.addresses.is_empty() {
            return;
        }
        let plate = area.cut_top(LINE_HEIGHT + ROW + self.addresses.len() as f32 * LINE_HEIGHT);
        let mut inside = root.ui.panel(plate).inset(-12.0);
        root.ui.text(
            &Text::new(root.say(Msg::TellFriends), theme::NOTE).centred(),
            inside.cut_top(LINE_HEIGHT),
        );
        for (index, (address, place)) in self.addresses.iter_mut().enumerate() {
            *place = inside.cut_top(if index == 0 { ROW } else { LINE_HEIGHT });
            let style = if index == 0 && address.len() < 22 {
                theme::HEADING.colored(theme::LANTERN)
            } else {
                theme::SMALL
            };
            root.ui.text(
                &Text::new(address.as_str(), style).centred().elided(),
                place.inset_by(0.0, -3.0),
            );
        }
    }
}

/// What is being waited for, or who is being watched.
fn state_line(session: &Session, play: &PlayNode, root: &RootNode) -> String {
    let ready = session
        .roster
        .players()
        .filter(|member| member.standing.is_some_and(|standing| standing.ready))
        .count();
    let counts = |message, seconds: u8| {
        root.translations.with(
            message,
            [
                ("ready", ready.into()),
                ("here", session.roster.players().len().into()),
                ("n", seconds.into()),
            ],
        )
    };
    match session.state().round_state.phase {
        Phase::Lobby(Some(seconds)) | Phase::Over(Some(seconds)) | Phase::Countdown(seconds) => {
            counts(Msg::StartsIn, seconds)
        }
        Phase::Lobby(None) | Phase::Over(None) if is_ready(session) && !play.is_host() => {
            counts(Msg::WaitingForHost, 0)
        }
        Phase::Lobby(None) | Phase::Over(None) => counts(Msg::ReadyCount, 0),
        Phase::Running => {
            let name = session
                .state()
                .subject()
                .map(|snake| SnakeLooks::of(session, &root.translations).name(snake.owner));
            root.translations.with(
                Msg::NowWatching,
                [("name", name.unwrap_or_default().into())],
            )
        }
    }
}

impl Layer<PlayNode> for WatchLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        if let Some(reply) = handle_in_arena(event, cx) {
            return reply;
        }
        match *event {
            InputEvent::Nav(Nav::Cancel) => return go(PlayRoute::Pause),
            InputEvent::Nav(Nav::Left | Nav::PageBack) => {
                cx.play.command(ClientCommand::FollowNext(-1))
            }
            InputEvent::Nav(Nav::Right | Nav::PageForward) => {
                cx.play.command(ClientCommand::FollowNext(1))
            }
            // Tab is the scoreboard here.
            InputEvent::Nav(Nav::Next | Nav::Previous) => {}
            _ => match (self.form.handle(event, &mut cx.root.ui), event) {
                (Some(Choice::Enter), _) => cx.play.enter_arena(),
                (Some(Choice::Next), _) => cx.play.command(ClientCommand::FollowNext(1)),
                (Some(Choice::ChangeStage), _) => return menu::change_stage(cx),
                (None, &InputEvent::Pointer(PointerPhase::Release, at)) => self.click(at, cx),
                (None, _) => {}
            },
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InPlay) -> Reply<PlayNode> {
        self.lay_out(cx);
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let (Some(session), Some(venue)) = (play.session(), play.venue()) else {
            return;
        };
        let mut area = root.room().centred(WIDTH, root.room().height());
        let shows_goal =
            venue.rules.goal.is_some() && !matches!(play.phase(), Some(Phase::Lobby(_)));
        area.cut_top(if shows_goal { 64.0 + GAP } else { 0.0 });
        self.draw_addresses(area.inset_by(36.0, 0.0), root);

        let mut inside = root
            .ui
            .panel(area.cut_bottom(self.form.height() + ROW + 2.0 * PAD))
            .inset(-GAP);
        let mut hints = vec![
            (KeyHint::CONFIRM, Msg::HintChoose),
            (KeyHint::Sideways, Msg::HintFollow),
        ];
        hints.extend((!play.is_solo()).then_some((KeyHint::Control(Control::Chat), Msg::Chat)));
        let (legend, ui) = root.legend();
        legend.draw(&hints, inside.cut_bottom(LINE_HEIGHT + 4.0), ui);
        inside.cut_bottom(PAD);
        self.form.draw(inside.cut_right(200.0), &mut root.ui);
        inside.cut_right(GAP);
        root.ui.text(
            &Text::new(
                venue.stage.name.get(root.translations.language),
                theme::LEAD,
            )
            .elided(),
            inside.cut_top(36.0),
        );
        root.ui.text(
            &Text::new(
                goal_text(&venue.rules, &root.translations),
                theme::BODY.colored(theme::LANTERN),
            )
            .elided(),
            inside.cut_top(30.0),
        );
        root.ui.text(
            &Text::new(state_line(session, play, root), theme::NOTE).elided(),
            inside,
        );
    }
}
