//! A player who is out of the round, and flies over it as a firefly.

use super::playing::press_hud_button;
use super::{WatchExit, handle_arena_control};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::GAP;
use crate::gui::{Focus, Layer, Reply, theme};
use crate::input::{Control, Device, InputEvent, InputMode, PointerPhase};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::{draw_foot_hints, draw_held_controls};
use crate::view::KeyHint;
use glam::vec2;

const FLYING_FOCUS: Focus = Focus {
    name: "firefly",
    mode: InputMode::Steering,
};
const NOTE_WIDTH: f32 = 420.0;

/// The screen on which the player steers their firefly.
pub struct FlyingLeaf;

impl Layer<ArenaEnvironment<WatchExit>> for FlyingLeaf {
    fn focus(&self) -> Focus {
        FLYING_FOCUS
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        if let Some(reply) = handle_arena_control(event, WatchExit::OpenMenu, cx) {
            return reply;
        }
        if let InputEvent::Pointer(PointerPhase::Press, at) = *event {
            press_hud_button(at, cx);
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let seat = &cx.game.seats[cx.seat];
        let presenter = &mut cx.resources.presenter;
        let room = &mut seat.hud_room();

        let hints = [
            KeyHint::Control(Control::Boost).labelled(Msg::LeaveFood),
            KeyHint::Control(Control::Attack).labelled(Msg::LeaveMist),
        ];
        let mut note = presenter.text(
            Msg::YouAreFirefly,
            theme::SMALL.bold().colored(theme::ACCENT),
        );
        if presenter.ui.device == Device::Touch {
            note = note.then(
                format!("\n{}", presenter.translate(Msg::FireflyByTouch)),
                theme::SMALL,
            );
        } else {
            draw_foot_hints(&hints, room, presenter);
        }

        let note = note.centred().wrapped();
        let ui = &mut presenter.ui;
        let max_width = NOTE_WIDTH.min(room.foot_width()) - 2.0 * GAP;
        let area = room.take_foot(ui.measure(&note, max_width) + vec2(2.0 * GAP, GAP));
        ui.backing(area);
        ui.text(
            &note,
            Rect::around(area.centre(), vec2(max_width, area.height())),
        );

        seat.draw_messages(room, cx.game.stage(), presenter);
        draw_held_controls(&mut cx.resources);
    }
}
