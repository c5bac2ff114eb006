//! Every route of one seat on a split screen.

use super::menu::{SeatMenuExit, SeatMenuLeaf};
use super::waiting::WaitingLeaf;
use crate::gui::FocusStack;
use crate::input::{InputEvent, SeatId};
use crate::scenes::leaf::{LeafEnvironment, LeafScene, go};
use crate::scenes::play::discard_times::{
    DISCARD_AFTER_MENU_SECONDS, DISCARD_BEFORE_RESULT_SECONDS,
};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::{
    FlyingLeaf, KnockoutExit, KnockoutLeaf, PlayExit, PlayLeaf, SwimLeaf, WatchExit,
};
use crate::scenes::play::node::{ArenaRoute, InPlay, MenuOrigin, PlayNode, PlayRoute};
use crate::scenes::play::screen::PlayScreen;
use crate::scenes::resources::Resources;
use crate::sequence::{Destination, Node, Scene, Transition};

/// The node of one seat. What the seat has belongs to the game, and outlives this.
pub struct SeatNode(pub SeatId);

/// What [`SeatNode`] lends to its leaf.
pub struct InSeat<'a> {
    resources: Resources<'a>,
    node: &'a mut PlayNode,
    seat: SeatId,
}

/// A leaf of one seat.
#[derive(Clone, Copy)]
pub enum SeatRoute {
    Play,
    /// Whichever of play, a knockout and waiting the seat's state calls for.
    Resume,
    Waiting,
    Menu,
    Knockout,
    Swim,
    Flying,
}

fn after_play(exit: PlayExit) -> Transition<SeatNode> {
    match exit {
        PlayExit::OpenMenu => go(SeatRoute::Menu),
    }
}

fn after_waiting(exit: WatchExit) -> Transition<SeatNode> {
    match exit {
        WatchExit::OpenMenu => go(SeatRoute::Menu),
    }
}

fn after_knockout(exit: KnockoutExit) -> Transition<SeatNode> {
    match exit {
        KnockoutExit::OpenMenu => go(SeatRoute::Menu),
        KnockoutExit::Watch => go(SeatRoute::Waiting),
    }
}

fn after_menu(exit: SeatMenuExit) -> Transition<SeatNode> {
    match exit {
        SeatMenuExit::Resume => go(SeatRoute::Resume),
        SeatMenuExit::OpenMainMenu => {
            let main_menu = PlayRoute::Arena(ArenaRoute::Pause(MenuOrigin::Arena));
            Transition::Go(Destination::above(Destination::Child(main_menu)))
        }
    }
}

/// Where a birth, a death or the loss of its device sends a seat. `None` to stay.
fn follow_seat(cx: &mut InArena) -> Option<SeatRoute> {
    let has_device = cx.resources.seats.router.device_of(cx.seat).is_some();
    let seat = &mut cx.game.seats[cx.seat];
    let screen = seat.screen();

    if !has_device {
        (screen != PlayScreen::Watch).then_some(SeatRoute::Waiting)
    } else if seat.state().round_state.is_in_pond {
        (screen != PlayScreen::Swim).then_some(SeatRoute::Swim)
    } else if seat.has_snake() {
        let is_playing = matches!(screen, PlayScreen::Play | PlayScreen::Pause);
        (!is_playing).then_some(SeatRoute::Play)
    } else if seat.events.take_unseen_death() {
        Some(SeatRoute::Knockout)
    } else if seat.is_flying() {
        (!matches!(screen, PlayScreen::Flying | PlayScreen::Pause)).then_some(SeatRoute::Flying)
    } else {
        let is_outdated = matches!(screen, PlayScreen::Play | PlayScreen::Knockout)
            && seat.last_lived_in_earlier_arena();
        (is_outdated || matches!(screen, PlayScreen::Swim | PlayScreen::Flying))
            .then_some(SeatRoute::Waiting)
    }
}

impl InSeat<'_> {
    fn in_arena(&mut self) -> Option<InArena<'_>> {
        let PlayNode::Connected(game) = self.node else {
            return None;
        };
        Some(InArena {
            resources: self.resources.reborrow(),
            game,
            seat: self.seat,
        })
    }
}

impl Node for SeatNode {
    type Parent = PlayNode;
    type Above = Destination<PlayNode>;
    type Event = InputEvent;
    type Route = SeatRoute;
    type Lent<'a> = InSeat<'a>;

    fn lend<'a>(&'a mut self, play: &'a mut InPlay) -> InSeat<'a> {
        InSeat {
            resources: play.seat_inputs.lend(self.0, &mut play.resources),
            node: play.node,
            seat: self.0,
        }
    }

    fn enter(route: SeatRoute, lent: &mut InSeat) -> Box<dyn Scene<SeatNode>> {
        let cx = lent.in_arena();
        enter_leaf(
            route,
            &mut cx.expect("a game that has a split screen is connected, and stays so"),
        )
    }

    fn update(lent: &mut InSeat) -> Transition<SeatNode> {
        let route = lent.in_arena().and_then(|mut cx| follow_seat(&mut cx));
        route.map_or(Transition::Stay, go)
    }

    /// What the leaf draws stays inside the seat's part.
    fn draw_behind(lent: &mut InSeat) {
        let ui = &mut lent.resources.presenter.ui;
        ui.list.viewport = Some(ui.screen);
    }

    fn draw_over(lent: &mut InSeat) {
        lent.resources.presenter.ui.list.viewport = None;
    }
}

fn enter_leaf(route: SeatRoute, cx: &mut InArena) -> Box<dyn Scene<SeatNode>> {
    let has_device = cx.resources.seats.router.device_of(cx.seat).is_some();
    let seat = &mut cx.game.seats[cx.seat];
    match route {
        SeatRoute::Resume if has_device && seat.state().round_state.is_in_pond => {
            enter_leaf(SeatRoute::Swim, cx)
        }
        SeatRoute::Resume if has_device && seat.is_flying() => enter_leaf(SeatRoute::Flying, cx),
        SeatRoute::Resume if has_device && seat.is_going_back_in() => {
            enter_leaf(SeatRoute::Knockout, cx)
        }
        SeatRoute::Resume if !has_device || !seat.has_snake() => enter_leaf(SeatRoute::Waiting, cx),
        SeatRoute::Play => {
            seat.set_screen(PlayScreen::Play);
            LeafScene::enter("Root/Play/Play", FocusStack::new(PlayLeaf), after_play, cx)
        }
        SeatRoute::Resume => {
            seat.set_screen(PlayScreen::Play);
            let stack = FocusStack::new(PlayLeaf).discarding(DISCARD_AFTER_MENU_SECONDS);
            LeafScene::enter("Root/Play/Play", stack, after_play, cx)
        }
        SeatRoute::Waiting => {
            seat.set_screen(PlayScreen::Watch);
            let stack = FocusStack::new(WaitingLeaf::new(cx));
            LeafScene::enter("Root/Play/Watch", stack, after_waiting, cx)
        }
        SeatRoute::Swim => {
            seat.set_screen(PlayScreen::Swim);
            LeafScene::enter(
                "Root/Play/Watch",
                FocusStack::new(SwimLeaf),
                after_waiting,
                cx,
            )
        }
        SeatRoute::Flying => {
            seat.set_screen(PlayScreen::Flying);
            LeafScene::enter(
                "Root/Play/Watch",
                FocusStack::new(FlyingLeaf),
                after_waiting,
                cx,
            )
        }
        SeatRoute::Menu => {
            seat.set_screen(PlayScreen::Pause);
            let stack = FocusStack::new(SeatMenuLeaf::new(cx));
            LeafScene::enter("Root/Play/Pause", stack, after_menu, cx)
        }
        SeatRoute::Knockout => {
            seat.set_screen(PlayScreen::Knockout);
            let stack =
                FocusStack::new(KnockoutLeaf::new()).discarding(DISCARD_BEFORE_RESULT_SECONDS);
            LeafScene::enter("Root/Play/GameOver", stack, after_knockout, cx)
        }
    }
}

impl<Exit: 'static> LeafEnvironment<SeatNode> for ArenaEnvironment<Exit> {
    fn context<'a>(lent: &'a mut InSeat) -> Option<InArena<'a>> {
        lent.in_arena()
    }
}
