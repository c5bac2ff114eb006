//! The three cards under a mix's results, of which each player picks one.

use crate::arena::Owner;
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::CARDS_PER_BALLOT;
use crate::gui::theme::CORNER_RADIUS;
use crate::gui::{
    Button, Component, Form, Height, Highlight, Response, RowMemory, Rows, Ui, theme,
};
use crate::input::{Device, InputEvent, SeatId};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::resources::Presenter;
use crate::view::{SnakeLooks, ViewingDistance, VoteCardFace};
use std::mem;

/// A card's height where it has room for a picture: beside its words, and above them.
const SIDEWAYS_HEIGHT: f32 = 100.0;
const UPRIGHT_HEIGHT: f32 = 140.0;
const BORDER_POINTS: f32 = 3.0;

/// The votes of the people at this machine, who take turns if they are several. The last to vote can
/// change their mind.
#[derive(Default)]
pub struct Voting {
    has_taken_focus: bool,
}

impl Voting {
    /// Adds a row of cards to a footer, if a vote is open.
    pub fn add_cards<M: Clone + 'static>(
        &self,
        rows: &mut Rows<M>,
        vote: fn(u8) -> M,
        game: &ConnectedGame,
        presenter: &Presenter,
    ) {
        let Some(ballot) = &game.session().roster.ballot else {
            return;
        };
        let own_votes: Vec<u8> = game
            .seats
            .iter()
            .filter_map(|seat| seat.client.session().roster.ballot.as_ref()?.own_vote)
            .collect();

        for (index, offered) in (0..).zip(&ballot.cards) {
            let card = VoteCard {
                face: VoteCardFace::new(offered, ViewingDistance::Near, presenter.translations),
                is_chosen: own_votes.contains(&index),
                button: Button::new("", vote(index)),
            };
            if index == 0 {
                rows.footer(card_key(index), card).unbroken();
            } else {
                rows.beside(card_key(index), card);
            }
        }
    }

    /// Moves the focus to the cards when they first come, so that one key votes.
    pub fn follow(&mut self, form: &mut Form, game: &ConnectedGame) {
        if game.session().roster.ballot.is_some() && !mem::replace(&mut self.has_taken_focus, true)
        {
            form.focus_on(card_key(CARDS_PER_BALLOT as u8 / 2));
        }
    }

    /// Asks for a vote. Among several seats, it names the one whose turn it is.
    pub fn prompt(&self, game: &ConnectedGame, translations: &Translations) -> Option<String> {
        game.session().roster.ballot.as_ref()?;
        if !game.seats.are_several() {
            return None;
        }
        let Some(seat) = next_voter(game) else {
            return Some(translations.get(Msg::AllHaveVoted));
        };
        let session = game.seats[seat].client.session();
        let name = SnakeLooks::of(session, translations).name(Owner::Player(session.me));
        Some(translations.with(Msg::TurnToVote, [("name", name.into())]))
    }

    pub fn vote(&self, card: u8, game: &mut ConnectedGame) {
        if let Some(seat) = next_voter(game).or(game.seats.ids().last().copied()) {
            game.seats[seat].client.send(ClientCommand::Vote(card));
        }
    }
}

/// The first seat that has not voted.
fn next_voter(game: &ConnectedGame) -> Option<SeatId> {
    game.seats.ids().into_iter().find(|&seat| {
        let ballot = game.seats[seat].client.session().roster.ballot.as_ref();
        ballot.is_none_or(|ballot| ballot.own_vote.is_none())
    })
}

fn card_key(index: u8) -> (&'static str, u8) {
    ("card", index)
}

/// A card as a button.
struct VoteCard<M> {
    face: VoteCardFace,
    is_chosen: bool,
    /// It takes the presses, and is never drawn.
    button: Button<M>,
}

impl<M: Clone> Component<M> for VoteCard<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        self.button.handle(event, area, memory, ui)
    }

    fn draw(&self, area: Rect, highlight: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let plate = if self.is_chosen {
            theme::PANEL.mix(theme::SUCCESS, 0.16)
        } else {
            theme::RAISED
        };
        ui.list.rounded(area, CORNER_RADIUS, plate);
        if self.is_chosen {
            ui.list
                .border(area, CORNER_RADIUS, BORDER_POINTS, theme::SUCCESS);
        }
        if ui.device != Device::Touch {
            let inset = if self.is_chosen { BORDER_POINTS } else { 0.0 };
            ui.list.border(
                area.inset(inset),
                CORNER_RADIUS,
                BORDER_POINTS,
                theme::ACCENT.faded(highlight.glow),
            );
        }
        self.face.draw(area, ui);
    }

    fn height(&self, _: f32, ui: &mut Ui) -> Height {
        Height::Fixed(if ui.is_low() {
            VoteCardFace::min_height(ViewingDistance::Near)
        } else if ui.is_narrow() {
            UPRIGHT_HEIGHT
        } else {
            SIDEWAYS_HEIGHT
        })
    }
}
