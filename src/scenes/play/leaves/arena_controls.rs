//! The controls that work both in play and while watching: menu, chat, zoom and scoreboard.

use crate::gui::Reply;
use crate::input::{Control, InputEvent, PointerPhase};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::ChatPanel;
use crate::scenes::resources::Audience;
use crate::view::hud::HudButton;

/// `None` if the event is none of these. `open_menu` is the leaf's exit to the main menu.
pub fn handle_arena_control<Exit: 'static>(
    event: &InputEvent,
    open_menu: Exit,
    cx: &mut InArena,
) -> Option<Reply<ArenaEnvironment<Exit>>> {
    let presenter = &cx.resources.presenter;
    match *event {
        InputEvent::Control(Control::Menu) => Some(Reply::End(open_menu)),
        // One seat's typing would take the keys of another.
        InputEvent::Control(Control::Chat)
            if !cx.game.server.is_solo() && presenter.audience == Audience::Window =>
        {
            Some(Reply::open(ChatPanel::new()))
        }
        InputEvent::Zoom(factor) => {
            cx.game.seats[cx.seat].display.view.camera.zoom_by(factor);
            Some(Reply::Stay)
        }
        // On a small screen it covers the button that has opened it.
        InputEvent::Pointer(PointerPhase::Press, _)
            if cx.game.seats[cx.seat].unpin_scoreboard() =>
        {
            cx.resources.input.mapper.claim_boost_of_press();
            Some(Reply::Stay)
        }
        InputEvent::Pointer(PointerPhase::Press, at) => {
            match cx.game.seats[cx.seat].hud.button_at(at)? {
                HudButton::Menu => Some(Reply::End(open_menu)),
                HudButton::Scoreboard => {
                    cx.resources.input.mapper.claim_press();
                    cx.game.seats[cx.seat].pin_scoreboard();
                    Some(Reply::Stay)
                }
                HudButton::Slot(_) | HudButton::Attack => None,
            }
        }
        _ => None,
    }
}
