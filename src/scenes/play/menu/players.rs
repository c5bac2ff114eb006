//! Who is here, with the host's powers.

use super::change_stage;
use crate::arena::{Owner, PlayerId};
use crate::assets::Msg;
use crate::client::RosterEntry;
use crate::gui::{Form, Layer, Reply, Shared, Table, Toggle, share};
use crate::input::InputEvent;
use crate::protocol::PauseReason;
use crate::scenes::play::chat::Chat;
use crate::scenes::play::{InPlay, PlayNode};
use crate::server::AdminCommand;
use crate::view::hud::{scoreboard_columns, scoreboard_row};
use crate::view::{KeyHint, SnakeLooks};

#[derive(Clone, Copy)]
enum Choice {
    Kick(PlayerId),
    Pause(bool),
    ChangeStage,
    Chat,
    Back,
}

pub struct Players {
    heading: String,
    table: Shared<Table<Choice>>,
    form: Form<Choice>,
}

impl Players {
    pub fn new(InPlay { root, play }: &mut InPlay) -> Players {
        let table = share(Table::new(
            scoreboard_columns(&root.translations),
            String::new(),
        ));
        let (mut form, back) = (
            Form::new().row(table.clone()),
            root.button(Msg::Back, Choice::Back),
        );
        if play.is_host() {
            let is_paused = play.session().is_some_and(|session| {
                session.state().round_state.pause == Some(PauseReason::ByHost)
            });
            form = form
                .row(Toggle::new(
                    root.say(Msg::PauseForAll),
                    is_paused,
                    Choice::Pause,
                ))
                .row(root.button(Msg::ChangeStage, Choice::ChangeStage));
        }
        form = if play.is_solo() {
            form.row(back)
        } else {
            form.row(root.button(Msg::Chat, Choice::Chat)).beside(back)
        };
        let heading = match play.host_addresses(root).first() {
            Some(address) => root
                .translations
                .with(Msg::PlayersAt, [("address", address.into())]),
            None => root.say(Msg::Players),
        };
        Players {
            heading,
            table,
            form,
        }
    }
}

impl Layer<PlayNode> for Players {
    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        match cx.root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Kick(player)) => {
                let name = cx.play.session().map(|session| {
                    SnakeLooks::of(session, &cx.root.translations).name(Owner::Player(player))
                });
                let question = cx.root.translations.with(
                    Msg::KickQuestion,
                    [("name", name.unwrap_or_default().into())],
                );
                cx.root
                    .ask::<PlayNode>(question, Msg::KickConsequence, move |cx| {
                        cx.play.exercise(AdminCommand::Kick(player));
                        Reply::Close
                    })
            }
            Some(Choice::Pause(paused)) => {
                cx.play.exercise(AdminCommand::Pause(paused));
                Reply::Stay
            }
            Some(Choice::ChangeStage) => change_stage(cx),
            Some(Choice::Chat) => Reply::open(Chat::new(cx.root)),
            Some(Choice::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn update(&mut self, InPlay { root, play }: &mut InPlay) -> Reply<PlayNode> {
        if let Some(session) = play.session() {
            let cast = SnakeLooks::of(session, &root.translations);
            // In the order of arrival, so that a row does not move away under the host's finger.
            let row = |member: &RosterEntry| {
                scoreboard_row(
                    member,
                    &cast,
                    (play.is_host() && member.id != session.me).then_some(Choice::Kick(member.id)),
                )
            };
            self.table
                .borrow_mut()
                .set_rows(session.roster.players().map(row));
        }
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        let area = root.page(self.heading.clone(), 760.0, 540.0);
        self.form.draw(area, &mut root.ui);
        root.hints(&[
            (
                KeyHint::CONFIRM,
                if play.is_host() {
                    Msg::HintKick
                } else {
                    Msg::HintChoose
                },
            ),
            (KeyHint::CANCEL, Msg::Back),
        ]);
    }
}
