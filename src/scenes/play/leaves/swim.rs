//! The lobby with its board put away: the player steers in the pond, and learns which snake is theirs.

use super::WatchExit;
use super::lobby::status_line;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::GAP;
use crate::gui::{Focus, Layer, Reply, Ui, theme};
use crate::input::{Control, Device, InputEvent, InputMode, PointerPhase};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::ChatPanel;
use crate::scenes::play::screen::LobbyView;
use crate::scenes::play::seat::{draw_foot_hints, draw_held_controls};
use crate::scenes::resources::{Audience, Presenter};
use crate::sound::Cue;
use crate::text::Text;
use crate::view::{BodyPaint, KeyHint, WornSkin};
use glam::{Vec2, vec2};

const SWIM_FOCUS: Focus = Focus {
    name: "swim",
    mode: InputMode::Steering,
};
const BUTTON_WIDTH: f32 = 110.0;
const MAX_STATUS_WIDTH: f32 = 560.0;

/// The screen on which the player swims. It is left by a change of the [`LobbyView`].
pub struct SwimLeaf;

impl Layer<ArenaEnvironment<WatchExit>> for SwimLeaf {
    fn focus(&self) -> Focus {
        SWIM_FOCUS
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        let presenter = &mut cx.resources.presenter;
        let goes_back = match *event {
            InputEvent::Control(Control::Menu) => true,
            InputEvent::Pointer(PointerPhase::Press, at) => back_button(&presenter.ui).contains(at),
            InputEvent::Control(Control::Chat) if presenter.audience == Audience::Window => {
                return Reply::open(ChatPanel::new());
            }
            _ => false,
        };
        if goes_back {
            presenter.ui.play(Cue::Cancel);
            cx.game.lobby_view = LobbyView::Board;
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<WatchExit>> {
        // The card stays until the player has steered for some seconds.
        let has_steered = cx.resources.input.mapper.has_steered();
        let seat = &mut cx.game.seats[cx.seat];
        seat.pond_controls
            .update(has_steered, &cx.resources.presenter.ui);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let seat = &cx.game.seats[cx.seat];
        let presenter = &mut cx.resources.presenter;
        let room = &mut seat.hud_room();
        room.take(draw_top_line(cx.game, presenter));

        if presenter.ui.device != Device::Touch {
            draw_foot_hints(
                &[KeyHint::Control(Control::Menu).labelled(Msg::BackToLobby)],
                room,
                presenter,
            );
        }
        if seat.pond_controls.is_shown() {
            let team = seat.client.session().own_state().team;
            let paint = BodyPaint::of_player(WornSkin::of(seat.profile()), team);
            seat.pond_controls
                .draw(&cx.game.stage().pond_rules, paint, room, presenter);
        }
        seat.draw_messages(room, cx.game.stage(), presenter);
        draw_held_controls(&mut cx.resources);
    }
}

fn back_button(ui: &Ui) -> Rect {
    Rect::at(ui.screen.min + GAP, vec2(BUTTON_WIDTH, ui.target_size()))
}

/// Draws the way back, and beside it what the round is waiting for. Returns what they cover.
fn draw_top_line(game: &ConnectedGame, presenter: &mut Presenter) -> Rect {
    let label = presenter
        .text(Msg::BackToLobby, theme::SMALL.bold())
        .centred();
    let mut status = Text::new(status_line(game, presenter.translations), theme::SMALL);
    if game.seats.are_all_ready() && game.server.is_guest() {
        let ready = presenter.text(
            Msg::YouAreReady,
            theme::SMALL.bold().colored(theme::SUCCESS),
        );
        status = ready.then(format!("\n{}", status.plain()), theme::SMALL);
    }
    let status = status.wrapped();
    let is_window = presenter.audience == Audience::Window;

    let ui = &mut presenter.ui;
    let mut button = back_button(ui);
    // A seat gets no clicks unless it has the mouse or the touch screen.
    if is_window || matches!(ui.device, Device::Mouse | Device::Touch) {
        ui.list.rounded(button, theme::CORNER_RADIUS, theme::RAISED);
        ui.text(&label, button);
    } else {
        button.max.x = button.min.x - GAP;
    }

    let corner = vec2(button.max.x + GAP, button.min.y);
    let max_width = (ui.screen.max.x - GAP - corner.x).min(MAX_STATUS_WIDTH) - 2.0 * GAP;
    let size = ui.measure(&status, max_width);
    let backing = Rect::at(
        corner,
        vec2(size.x + 2.0 * GAP + 1.0, button.height().max(size.y)),
    );
    ui.backing(backing);
    ui.text(
        &status,
        Rect::at(corner + Vec2::X * GAP, vec2(max_width, backing.height())),
    );
    Rect::at(button.min, backing.max - button.min)
}
