//! Play itself. The snake reads held state, so only what acts once arrives here as an event.

use super::chat::Chat;
use super::{InPlay, PlayNode, PlayRoute};
use crate::arena::Mode;
use crate::gui::{Focus, Layer, Reply};
use crate::input::{Control, InputEvent, InputMode, PointerPhase};
use crate::protocol::ClientCommand;
use crate::scenes::leaf::go;
use crate::view::hud::{HudButton, button_at};

pub struct PlayLeaf;

/// What works both in play and while watching. `None` for any other event.
pub fn handle_in_arena(
    event: &InputEvent,
    InPlay { root, play }: &mut InPlay,
) -> Option<Reply<PlayNode>> {
    match *event {
        InputEvent::Control(Control::Menu) => return Some(go(PlayRoute::Pause)),
        InputEvent::Control(Control::Chat) if !play.is_solo() => {
            return Some(Reply::open(Chat::new(root)));
        }
        InputEvent::Zoom(factor) => play.view.zoom_by(factor),
        InputEvent::Pointer(PointerPhase::Press, at) => match button_at(at, &root.ui) {
            Some(HudButton::Menu) => return Some(go(PlayRoute::Pause)),
            Some(HudButton::Scoreboard) => {
                root.mapper.claim_press();
                play.scoreboard_is_pinned ^= true;
            }
            _ => return None,
        },
        _ => return None,
    }
    Some(Reply::Stay)
}

impl Layer<PlayNode> for PlayLeaf {
    fn focus(&self) -> Focus {
        Focus {
            name: "snake",
            mode: InputMode::Steering,
        }
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InPlay) -> Reply<PlayNode> {
        if let Some(reply) = handle_in_arena(event, cx) {
            return reply;
        }
        let InPlay { root, play } = cx;
        let held = |slot| {
            play.session()
                .and_then(|session| session.state().inventory.items().nth(slot))
        };
        let item = match *event {
            InputEvent::Unfocused if play.is_solo() => return go(PlayRoute::Pause),
            InputEvent::Control(control) => Control::ITEMS
                .iter()
                .position(|&key| key == control)
                .and_then(held),
            InputEvent::Pointer(PointerPhase::Press, at) => match button_at(at, &root.ui) {
                Some(HudButton::Slot(slot)) => held(slot).inspect(|_| root.mapper.claim_press()),
                Some(HudButton::Attack) if play.venue().is_some_and(|venue| venue.rules.venom) => {
                    root.mapper.claim_press();
                    root.mapper.tap(Control::Attack);
                    None
                }
                _ => None,
            },
            _ => None,
        };
        item.into_iter()
            .for_each(|item| play.command(ClientCommand::Use(item)));
        Reply::Stay
    }

    fn draw(&mut self, InPlay { root, play }: &mut InPlay) {
        if let Some((venue, _)) = play
            .staged
            .as_ref()
            .filter(|(venue, _)| venue.options.mode == Mode::Stage && !venue.options.classic)
        {
            play.prompt_height = play.tutor.draw(
                &venue.stage.lessons,
                venue.rules.venom || venue.rules.items > 0,
                root,
            );
        }
    }
}
