//! Every route inside a game and out of it: where each leaf's exits lead, and how each leaf is
//! entered. Where the state of the game sends the player is in `follow.rs`.
//!
//! The log names a leaf by its part in a game, so the lobby is a Watch, a contest's results are a
//! Clear, and a knockout is a GameOver.

use super::connected_game::ConnectedGame;
use super::discard_times::{
    DISCARD_AFTER_MENU_SECONDS, DISCARD_BEFORE_RESULT_SECONDS, DISCARD_BEFORE_TABLE_SECONDS,
};
use super::follow::{follow_round, watcher_route};
use super::in_arena::{ArenaEnvironment, InArena};
use super::leaves::{
    ClearExit, ClearLeaf, FlyingLeaf, GameOverExit, GameOverLeaf, KnockoutExit, KnockoutLeaf,
    LoadEnvironment, LoadExit, LoadLeaf, LobbyLeaf, PauseExit, PauseLeaf, PlayExit, PlayLeaf,
    ResultsExit, ResultsLeaf, SwimLeaf, TvLeaf, WatchExit, WatchLeaf,
};
use super::node::{ArenaRoute, InPlay, LoadReason, MenuOrigin, PlayNode, PlayRoute, Visit};
use super::screen::PlayScreen;
use super::split::SplitScene;
use crate::gui::FocusStack;
use crate::input::InputEvent;
use crate::scenes::leaf::{LeafEnvironment, LeafScene, go};
use crate::scenes::resources::{Background, PlayerInput};
use crate::scenes::root::{RootNode, RootRoute};
use crate::sequence::{Destination, Node, Scene, Transition};

fn after_load(exit: LoadExit) -> Transition<PlayNode> {
    match exit {
        LoadExit::Watch => show(ArenaRoute::Watch),
        LoadExit::Play => show(ArenaRoute::Play),
        LoadExit::Cancelled(plan) => leave_game(RootRoute::Prepare(plan)),
        LoadExit::Leave => leave_game(RootRoute::AfterGame),
        LoadExit::Failed(plan, failure) => leave_game(RootRoute::Failed(plan, failure)),
    }
}

fn after_watch(exit: WatchExit) -> Transition<PlayNode> {
    match exit {
        WatchExit::OpenMenu => open_menu(MenuOrigin::Arena),
    }
}

fn after_play(exit: PlayExit) -> Transition<PlayNode> {
    match exit {
        PlayExit::OpenMenu => open_menu(MenuOrigin::Arena),
    }
}

fn after_pause(exit: PauseExit) -> Transition<PlayNode> {
    match exit {
        PauseExit::Resume => show(ArenaRoute::Resume),
        PauseExit::Knockout => show(ArenaRoute::Knockout),
        PauseExit::Watch => show(ArenaRoute::Watch),
        PauseExit::Clear(result) => show(ArenaRoute::Clear(result, Visit::AfterMenu)),
        PauseExit::GameOver => show(ArenaRoute::GameOver(Visit::AfterMenu)),
        PauseExit::Leave => leave_game(RootRoute::AfterGame),
    }
}

fn after_clear(exit: ClearExit) -> Transition<PlayNode> {
    match exit {
        ClearExit::OpenMenu(result) => open_menu(MenuOrigin::Clear(result)),
        ClearExit::Watch => show(ArenaRoute::Watch),
        ClearExit::PickStage(plan) => leave_game(RootRoute::Prepare(plan)),
        ClearExit::Leave => leave_game(RootRoute::AfterGame),
    }
}

fn after_game_over(exit: GameOverExit) -> Transition<PlayNode> {
    match exit {
        GameOverExit::OpenMenu => open_menu(MenuOrigin::GameOver),
        GameOverExit::Watch => show(ArenaRoute::Watch),
        GameOverExit::PickStage(plan) => leave_game(RootRoute::Prepare(plan)),
        GameOverExit::Leave => leave_game(RootRoute::AfterGame),
    }
}

fn after_knockout(exit: KnockoutExit) -> Transition<PlayNode> {
    match exit {
        KnockoutExit::OpenMenu => open_menu(MenuOrigin::Arena),
        KnockoutExit::Watch => show(ArenaRoute::Watch),
    }
}

fn after_results(exit: ResultsExit) -> Transition<PlayNode> {
    match exit {
        ResultsExit::OpenMenu => open_menu(MenuOrigin::Arena),
        ResultsExit::PickStage(plan) => leave_game(RootRoute::Prepare(plan)),
        ResultsExit::Leave => leave_game(RootRoute::AfterGame),
    }
}

/// Where the state of the game sends the player, whatever they are doing.
fn follow_game(game: &mut ConnectedGame, input: &PlayerInput) -> Transition<PlayNode> {
    if let Some(error) = game.seats.error() {
        return leave_game(RootRoute::Failed(game.server.plan(), error.clone().into()));
    }
    if game.screen() == PlayScreen::Load {
        return Transition::Stay;
    }
    if !game.is_stage_current() {
        return go(PlayRoute::Load(LoadReason::StageChanged));
    }
    // A snake that comes back by itself has the autopilot until a line of chat is finished.
    let is_back_in = game.screen() == PlayScreen::Knockout && game.seats.has_any_snake();
    if is_back_in && !input.is_leaf_on_top() {
        return Transition::Stay;
    }
    follow_round(game).map_or(Transition::Stay, show)
}

fn show(route: ArenaRoute) -> Transition<PlayNode> {
    go(PlayRoute::Arena(route))
}

fn open_menu(origin: MenuOrigin) -> Transition<PlayNode> {
    show(ArenaRoute::Pause(origin))
}

/// Goes to a screen of the root, which ends the game.
fn leave_game(route: RootRoute) -> Transition<PlayNode> {
    Transition::Go(Destination::above(Destination::Child(route)))
}

impl Node for PlayNode {
    type Parent = RootNode;
    type Above = Destination<RootNode>;
    type Event = InputEvent;
    type Route = PlayRoute;
    type Lent<'a> = InPlay<'a>;

    fn lend<'a>(&'a mut self, root: &'a mut &mut RootNode) -> InPlay<'a> {
        InPlay {
            resources: root.machine.resources(),
            seat_inputs: &mut root.seat_inputs,
            node: self,
        }
    }

    fn enter(route: PlayRoute, play: &mut InPlay) -> Box<dyn Scene<PlayNode>> {
        match route {
            PlayRoute::Load(reason) => enter_load(reason, play),
            PlayRoute::Arena(route) => {
                let leaf = enter_over_arena(route, play);
                leaf.unwrap_or_else(|| enter_load(LoadReason::NewGame, play))
            }
        }
    }

    fn update(play: &mut InPlay) -> Transition<PlayNode> {
        let PlayNode::Connected(game) = play.node else {
            return Transition::Stay;
        };
        game.update(&mut play.resources, play.seat_inputs);
        let transition = follow_game(game, play.resources.input);
        if matches!(transition, Transition::Stay) {
            game.update_view(&mut play.resources, play.seat_inputs);
        }
        transition
    }

    fn draw_behind(play: &mut InPlay) {
        if let PlayNode::Connected(game) = play.node {
            game.display()
                .draw_arena(&mut play.resources, play.seat_inputs);
        }
    }

    fn draw_over(play: &mut InPlay) {
        if let PlayNode::Connected(game) = play.node {
            game.display()
                .draw_over_leaf(&mut play.resources, play.seat_inputs);
        }
    }
}

fn enter_load(reason: LoadReason, play: &mut InPlay) -> Box<dyn Scene<PlayNode>> {
    if let Some(cx) = play.in_arena() {
        cx.game.set_screen(PlayScreen::Load);
    }
    *play.resources.presenter.background = Background::Loading;
    play.resources.diagnostics.world_batches = 0;
    play.resources.seats.takes_newcomers = false;

    let stack = FocusStack::new(LoadLeaf::new(reason));
    LeafScene::enter("Root/Play/Load", stack, after_load, play)
}

/// `None` if the game is not connected.
fn enter_over_arena(route: ArenaRoute, play: &mut InPlay) -> Option<Box<dyn Scene<PlayNode>>> {
    let PlayNode::Connected(game) = play.node else {
        return None;
    };
    // An exit to Watch goes to whichever leaf the game calls for by now.
    let route = match route {
        ArenaRoute::Watch | ArenaRoute::Play | ArenaRoute::Resume if game.seats.are_several() => {
            watcher_route(game, Visit::AfterMenu)
        }
        ArenaRoute::Watch if game.seats.has_any_snake() => ArenaRoute::Play,
        ArenaRoute::Watch => watcher_route(game, Visit::AfterMenu),
        other => other,
    };
    game.set_screen(route.screen());
    play.resources.seats.takes_newcomers = route.screen().takes_newcomers() && !game.seats.is_tv();
    // The leaf may be drawn before the next update.
    game.update_view(&mut play.resources, play.seat_inputs);

    Some(enter_arena_leaf(route, &mut play.in_arena()?))
}

fn enter_arena_leaf(route: ArenaRoute, cx: &mut InArena) -> Box<dyn Scene<PlayNode>> {
    match route {
        ArenaRoute::Lobby => {
            let stack = FocusStack::new(LobbyLeaf::new(cx));
            LeafScene::enter("Root/Play/Watch", stack, after_watch, cx)
        }
        ArenaRoute::Swim => LeafScene::enter(
            "Root/Play/Watch",
            FocusStack::new(SwimLeaf),
            after_watch,
            cx,
        ),
        ArenaRoute::Flying => LeafScene::enter(
            "Root/Play/Watch",
            FocusStack::new(FlyingLeaf),
            after_watch,
            cx,
        ),
        ArenaRoute::Tv => {
            let stack = FocusStack::new(TvLeaf::new(cx));
            LeafScene::enter("Root/Play/Tv", stack, after_watch, cx)
        }
        ArenaRoute::Watch => {
            let stack = FocusStack::new(WatchLeaf::new());
            LeafScene::enter("Root/Play/Watch", stack, after_watch, cx)
        }
        ArenaRoute::Play => {
            let stack = FocusStack::new(PlayLeaf);
            LeafScene::enter("Root/Play/Play", stack, after_play, cx)
        }
        ArenaRoute::Resume => {
            let stack = FocusStack::new(PlayLeaf).discarding(DISCARD_AFTER_MENU_SECONDS);
            LeafScene::enter("Root/Play/Play", stack, after_play, cx)
        }
        ArenaRoute::Pause(origin) => {
            let stack = FocusStack::new(PauseLeaf::new(origin, cx));
            LeafScene::enter("Root/Play/Pause", stack, after_pause, cx)
        }
        ArenaRoute::Clear(result, visit) => {
            let leaf = ClearLeaf::new(result, visit, cx);
            let stack = FocusStack::new(leaf).discarding(discard_seconds(visit));
            LeafScene::enter("Root/Play/Clear", stack, after_clear, cx)
        }
        ArenaRoute::GameOver(visit) => {
            let leaf = GameOverLeaf::new(visit, cx);
            let stack = FocusStack::new(leaf).discarding(discard_seconds(visit));
            LeafScene::enter("Root/Play/GameOver", stack, after_game_over, cx)
        }
        ArenaRoute::Split => SplitScene::enter(&mut cx.resources),
        ArenaRoute::Knockout => {
            let stack =
                FocusStack::new(KnockoutLeaf::new()).discarding(DISCARD_BEFORE_RESULT_SECONDS);
            LeafScene::enter("Root/Play/GameOver", stack, after_knockout, cx)
        }
        ArenaRoute::Results(visit) => {
            let seconds = match visit {
                Visit::First => DISCARD_BEFORE_TABLE_SECONDS,
                Visit::AfterMenu => DISCARD_AFTER_MENU_SECONDS,
            };
            let stack = FocusStack::new(ResultsLeaf::new(visit, cx)).discarding(seconds);
            LeafScene::enter("Root/Play/Clear", stack, after_results, cx)
        }
    }
}

fn discard_seconds(visit: Visit) -> f32 {
    match visit {
        Visit::First => DISCARD_BEFORE_RESULT_SECONDS,
        Visit::AfterMenu => DISCARD_AFTER_MENU_SECONDS,
    }
}

impl<Exit: 'static> LeafEnvironment<PlayNode> for ArenaEnvironment<Exit> {
    fn context<'a>(play: &'a mut InPlay) -> Option<InArena<'a>> {
        play.in_arena()
    }
}

impl LeafEnvironment<PlayNode> for LoadEnvironment {
    fn context<'a>(play: &'a mut InPlay) -> Option<InPlay<'a>> {
        Some(InPlay {
            resources: play.resources.reborrow(),
            seat_inputs: play.seat_inputs,
            node: play.node,
        })
    }
}
