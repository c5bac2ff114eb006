//! Play itself. The seat steers from held state, so only what acts once arrives here as an event.

use super::arena_controls::handle_arena_control;
use crate::assets::Msg;
use crate::gui::{Focus, Layer, Reply};
use crate::input::{Control, Device, InputEvent, InputMode, PointerPhase, Shortcut};
use crate::protocol::ClientCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::{Seat, draw_foot_hints, draw_held_controls};
use crate::scenes::resources::Audience;
use crate::view::hud::HudButton;
use crate::view::{BodyPaint, KeyHint, RuleCard, SnakeLooks, ViewingDistance, WornSkin};
use glam::Vec2;

const SNAKE_FOCUS: Focus = Focus {
    name: "snake",
    mode: InputMode::Steering,
};

/// The way out of play that the player can choose.
pub enum PlayExit {
    OpenMenu,
}

/// The screen on which the player steers. The node draws the arena and the HUD behind it.
pub struct PlayLeaf;

impl Layer<ArenaEnvironment<PlayExit>> for PlayLeaf {
    fn focus(&self) -> Focus {
        SNAKE_FOCUS
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<PlayExit>> {
        if let Some(reply) = handle_arena_control(event, PlayExit::OpenMenu, cx) {
            return reply;
        }
        match *event {
            InputEvent::Unfocused if cx.game.server.is_solo() => {
                return Reply::End(PlayExit::OpenMenu);
            }
            InputEvent::PadLost => return Reply::End(PlayExit::OpenMenu),
            InputEvent::Control(control) => {
                if let Some(slot) = Control::ITEMS.iter().position(|&item| item == control) {
                    use_item(slot, &mut cx.game.seats[cx.seat]);
                }
            }
            InputEvent::Pointer(PointerPhase::Press, at) => press_hud_button(at, cx),
            _ => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<PlayExit>> {
        // The chat hides the prompt.
        if cx.resources.input.is_leaf_on_top() {
            cx.game.seats[cx.seat]
                .tutorial
                .update(&cx.game.stage.active, &mut cx.resources.presenter);
        }
        if reminds_of_keys(cx) {
            cx.game.seats[cx.seat]
                .key_reminder
                .update(&cx.resources.presenter);
        }
        if teaches_controls(cx) && rule_card(cx).is_none() {
            let seat = &mut cx.game.seats[cx.seat];
            let is_running = seat.state().round_state.is_ticking();
            seat.first_controls
                .update(is_running, &cx.resources.presenter.ui);
        }
        let prompt = steering_prompt(cx);
        cx.game.seats[cx.seat]
            .steering_prompt
            .update(prompt, &cx.resources.presenter);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let seat = &cx.game.seats[cx.seat];
        let stage = cx.game.stage();
        let shows_first_controls = teaches_controls(cx) && seat.first_controls.is_shown();
        let reminds_of_keys = reminds_of_keys(cx);
        let rule_card = rule_card(cx);
        let presenter = &mut cx.resources.presenter;
        let room = &mut seat.hud_room();

        if cx.game.server.is_trial() && presenter.ui.device != Device::Pad {
            let way_back = KeyHint::Shortcut(Shortcut::Try).labelled(Msg::ToEditor);
            draw_foot_hints(&[way_back], room, presenter);
        }
        if let Some(card) = rule_card {
            let size = card.size(room.foot_width(), &mut presenter.ui);
            card.draw(room.take_foot(size), &mut presenter.ui);
        } else if shows_first_controls {
            let team = seat.client.session().own_state().team;
            let paint = BodyPaint::of_player(WornSkin::of(seat.profile()), team);
            seat.first_controls
                .draw(&stage.rules, paint, room, presenter);
        } else if reminds_of_keys {
            seat.key_reminder.draw(&stage.rules, room, presenter);
        } else {
            seat.tutorial.draw(stage, room, presenter);
        }
        seat.steering_prompt.draw(room, presenter);
        seat.draw_messages(room, stage, presenter);
        draw_held_controls(&mut cx.resources);
    }
}

fn rule_card(cx: &InArena) -> Option<RuleCard> {
    let presenter = &cx.resources.presenter;
    let session = cx.game.seats[cx.seat].client.session();
    let looks = SnakeLooks::of(session, presenter.translations);
    RuleCard::of(
        session.state(),
        cx.game.stage(),
        &looks,
        ViewingDistance::Near,
        &presenter.ui,
    )
}

/// What happens until the player steers, if they have yet to.
fn steering_prompt(cx: &InArena) -> Option<Msg> {
    let input = &cx.resources.input;
    if input.mapper.has_steered() || !input.is_leaf_on_top() {
        return None;
    }
    let round_state = cx.game.seats[cx.seat].state().round_state;
    if round_state.awaits_steering() {
        return Some(Msg::SteerToStart);
    }
    (round_state.is_ticking() && !cx.game.is_played_alone()).then_some(Msg::SteerToTakeOver)
}

/// A guest may never have seen the game. A lesson names the controls itself.
fn teaches_controls(cx: &InArena) -> bool {
    cx.game.server.is_guest()
        && cx.resources.input.is_leaf_on_top()
        && !cx.game.seats[cx.seat].tutorial.has_prompt(cx.game.stage())
}

/// A seat's keys may not be the usual ones. A lesson names them itself.
fn reminds_of_keys(cx: &InArena) -> bool {
    cx.resources.presenter.audience == Audience::Seat
        && !cx.game.seats[cx.seat].tutorial.has_prompt(cx.game.stage())
}

/// Returns whether there was an item in the slot.
fn use_item(slot: usize, seat: &mut Seat) -> bool {
    let Some(item) = seat.state().inventory.items().nth(slot) else {
        return false;
    };
    seat.client.send(ClientCommand::Use(item));
    true
}

/// A press that a button takes is claimed, so that it does not also steer or boost.
pub(super) fn press_hud_button(at: Vec2, cx: &mut InArena) {
    let mapper = &mut cx.resources.input.mapper;
    match cx.game.seats[cx.seat].hud.button_at(at) {
        Some(HudButton::Slot(slot)) => {
            let was_used = use_item(slot, &mut cx.game.seats[cx.seat]);
            // A stray press costs a held boost an instant, but would leave a toggled one on.
            if was_used || mapper.assists().boost_toggle {
                mapper.claim_press();
            }
        }
        Some(HudButton::Attack) => {
            mapper.claim_press();
            mapper.tap(Control::Attack);
        }
        Some(HudButton::Menu | HudButton::Scoreboard) | None => {}
    }
}
