//! A split screen: the one child of `PlayNode` that has several branches, one for each seat.
//!
//! ```text
//! SplitScene ─┬─ SeatNode ── PlayLeaf, KnockoutLeaf, WaitingLeaf or SeatMenuLeaf
//!             ├─ SeatNode ── …
//! ```
//!
//! A `SeatNode` lends its leaf that seat's input and that seat's part of the window.
//! What concerns everyone is a leaf of `PlayNode`, which takes this scene's place.

mod menu;
mod routes;
mod waiting;

use super::node::{ArenaRoute, InPlay, MenuOrigin, PlayNode, PlayRoute};
use crate::input::{Control, InputEvent, SeatId};
use crate::scenes::leaf::go;
use crate::scenes::play::screen::LobbyView;
use crate::scenes::resources::Resources;
use crate::scenes::seats::SPLIT_FOCUS;
use crate::sequence::{Branch, Scene, Transition};
use routes::{SeatNode, SeatRoute};

/// The seats' branches, in the order of their numbers.
pub struct SplitScene {
    branches: Vec<SeatBranch>,
}

struct SeatBranch {
    seat: SeatId,
    branch: Branch<SeatNode>,
}

impl SplitScene {
    pub fn enter(resources: &mut Resources) -> Box<dyn Scene<PlayNode>> {
        resources.input.enter_leaf("Root/Play/Play");
        resources.set_focus(SPLIT_FOCUS, 1);
        Box::new(SplitScene {
            branches: Vec::new(),
        })
    }

    /// Gives each seat of the game a branch, and drops those of the seats that have gone.
    fn follow_seats(&mut self, play: &mut InPlay) {
        let Some(cx) = play.in_arena() else { return };
        let mut seats = cx.game.seats.ids();
        seats.retain(|&seat| cx.resources.seats.is_taken(seat));
        self.branches.retain(|branch| seats.contains(&branch.seat));

        for seat in seats {
            if self.branches.iter().all(|branch| branch.seat != seat) {
                let branch = Branch::enter(SeatNode(seat), SeatRoute::Resume, play);
                self.branches.push(SeatBranch { seat, branch });
            }
        }
    }

    fn handle_for_seat(
        &mut self,
        seat: SeatId,
        event: &InputEvent,
        play: &mut InPlay,
    ) -> Transition<PlayNode> {
        let mut branches = self.branches.iter_mut();
        let Some(SeatBranch { branch, .. }) = branches.find(|branch| branch.seat == seat) else {
            return Transition::Stay;
        };
        branch.handle(event, play)
    }
}

impl Scene<PlayNode> for SplitScene {
    fn handle(&mut self, event: &InputEvent, play: &mut InPlay) -> Transition<PlayNode> {
        let Some(cx) = play.in_arena() else {
            return Transition::Stay;
        };
        let opens_menu = match event {
            InputEvent::Control(Control::Menu) if cx.game.lobby_view == LobbyView::Pond => {
                cx.game.lobby_view = LobbyView::Board;
                false
            }
            InputEvent::Control(Control::Menu) => true,
            InputEvent::Unfocused => cx.game.server.is_solo(),
            InputEvent::OfSeat(_, event) if **event == InputEvent::PadLost => {
                cx.game.menu_pauses_arena()
            }
            InputEvent::OfSeat(seat, event) => return self.handle_for_seat(*seat, event, play),
            _ => false,
        };
        if opens_menu {
            go(PlayRoute::Arena(ArenaRoute::Pause(MenuOrigin::Arena)))
        } else {
            Transition::Stay
        }
    }

    fn update(&mut self, play: &mut InPlay) -> Transition<PlayNode> {
        self.follow_seats(play);
        for SeatBranch { branch, .. } in &mut self.branches {
            match branch.update(play) {
                Transition::Stay => {}
                transition => return transition,
            }
        }
        Transition::Stay
    }

    fn draw(&mut self, play: &mut InPlay) {
        for SeatBranch { seat, branch } in &mut self.branches {
            if play.resources.seats.is_taken(*seat) {
                branch.draw(play);
            }
        }
    }
}
