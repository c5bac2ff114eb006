//! What a stage places: its start, its food, its lanterns and its goals.

use crate::arena::{Area, Ball, FoodKind, Item, Point, Prize, Senses, Tick, UNIT, seconds};
use crate::assets::Stage;
use crate::game::{
    HostOptions, Match, MatchInput, MatchKind, Mode, Newcomer, Phase, PlayerToken, Playlist,
    Profile, Role,
};

const PLACED: &str = "
field = { radius = 2600, walls = [{ from = [-300, 0], to = [300, 0] }] }
snakes.population = 1
food = { pellets = 0, items = 0 }
[places]
start = { x = 900, y = 700 }
food = [{ x = -900, y = 0 }, { x = -900, y = 100, item = 'haste' }]
lanterns = [{ x = 0, y = 2200 }, { x = 0, y = 0 }, { x = 0, y = -900 }]
goals = [{ x = 0, y = 1500 }, { x = 0, y = -1500 }]
";

/// A running round of this many players, who have been given no order.
pub(super) fn running(body: &str, options: HostOptions, player_count: usize) -> Match {
    let stage = Stage::parse("a.toml", &format!("version = 3\nname = 'A'\n{body}")).unwrap();
    let playlist = Playlist::new(&stage, &[], options);
    let mut game = Match::new(MatchKind::Dedicated, playlist, 1, Tick(0));
    for number in 0..player_count {
        let id = game.next_player_id();
        game.step(MatchInput::Join(Newcomer {
            id,
            profile: Profile::default(),
            token: PlayerToken::of(&number.to_string()),
            role: Role::Player,
            is_host: false,
        }));
        game.step(MatchInput::Enter(id));
    }
    game.step(MatchInput::StartRound);
    while game.round_facts().phase != Phase::Running {
        game.step(MatchInput::AdvanceTimer);
    }
    game
}

fn in_mode(mode: Mode) -> HostOptions {
    HostOptions {
        mode,
        npcs: Some(0),
        ..HostOptions::default()
    }
}

fn run(game: &mut Match, ticks: i32) {
    for _ in 0..ticks {
        game.step(MatchInput::Tick(Vec::new()));
    }
}

fn placed_food(game: &Match) -> Vec<FoodKind> {
    let mut kinds = Vec::new();
    let area = Area::around(Point::units(-900, 50), 50 * UNIT);
    game.world().food_in(area, |food| kinds.push(food.kind));
    kinds.sort();
    kinds
}

#[test]
fn a_lone_player_starts_at_the_start_and_a_crowd_does_not() {
    let is_at_start = |player_count| {
        let game = running(PLACED, in_mode(Mode::Timed), player_count);
        let mut heads = game.world().players().map(|snake| snake.head.at);
        heads.any(|at| at == Point::units(900, 700))
    };

    assert!(is_at_start(1));
    assert!(!is_at_start(3));
}

#[test]
fn placed_food_is_there_once_however_long_it_lies_and_classic_rules_leave_out_the_items() {
    let mut game = running(PLACED, in_mode(Mode::Timed), 1);
    let at_first = placed_food(&game);
    run(&mut game, seconds(25));
    let classic = HostOptions {
        classic: true,
        ..in_mode(Mode::Timed)
    };

    assert_eq!(at_first.len(), 2);
    assert_eq!(at_first[1], FoodKind::Item(Item::Haste));
    assert_eq!(placed_food(&game), at_first);
    assert_eq!(placed_food(&running(PLACED, classic, 1)), at_first[..1]);
}

#[test]
fn the_lantern_goes_round_the_places_that_are_not_in_a_wall() {
    let mut game = running(PLACED, in_mode(Mode::Hill), 1);
    let mut visited = Vec::new();
    for _ in 0..3 {
        visited.push(game.world().prize.unwrap().at().to_units());
        run(&mut game, seconds(16));
    }

    assert_eq!(visited, [(0, 2200), (0, -900), (0, 2200)]);
}

#[test]
fn a_ball_in_a_placed_goal_scores_and_goes_back_to_beside_the_wall_in_the_middle() {
    let mut game = running(PLACED, in_mode(Mode::Football), 2);
    game.world_mut().prize = Some(Prize::Ball(Ball {
        at: Point::units(50, -1450),
        ..Ball::default()
    }));

    run(&mut game, 1);

    let Some(Prize::Ball(ball)) = game.world().prize else {
        panic!("the ball is gone");
    };
    assert_eq!(ball.goals, [1, 0]);
    assert!(game.world().field().is_reachable(ball.at, Ball::RADIUS));
    assert!(ball.at.is_within(300 * UNIT, Point::ZERO));
}
