//! A year of daily stages, each played by a bot's brain. It is a bare match, to be quick.

use crate::arena::{Brain, Difficulty, GameRng, Order, RoundOutcome, Surroundings, Tick, seconds};
use crate::assets::{DailyStage, GoalKind, Stage};
use crate::game::{
    HostOptions, Match, MatchEvent, MatchInput, MatchKind, Newcomer, PlayerOrder, PlayerToken,
    Playlist, Profile, Role, RoundResult, stars,
};
use jiff::civil::date;
use rand::SeedableRng;
use std::collections::BTreeMap;

/// A stage that takes more lives than this is no daily treat.
const MAX_LIVES: u64 = 40;
const MAX_LIFE_TICKS: i32 = seconds(240);
/// The time between two decisions of a bot.
const THINK_PERIOD_TICKS: u32 = 9;

/// Plays one life, and returns the result if it has cleared the stage.
fn attempt(stage: &Stage, seed: u64) -> Option<RoundResult> {
    let playlist = Playlist::new(stage, &[], HostOptions::default());
    let mut game = Match::new(MatchKind::Solo, playlist, seed, Tick(0));
    let player = game.next_player_id();
    game.step(MatchInput::Join(Newcomer {
        id: player,
        profile: Profile::default(),
        token: PlayerToken::of("bot"),
        role: Role::Player,
        is_host: true,
    }));
    game.step(MatchInput::Enter(player));
    game.step(MatchInput::BeginSteering);

    let mut brain = match game.options().mode.terms(&game.stage().rules).bot_temper {
        Some(temper) => Brain::new(temper, Difficulty::Hard),
        None => Brain::challenger(Difficulty::Hard),
    };
    let mut surroundings = Surroundings::default();
    let mut rng = GameRng::seed_from_u64(seed);
    for _ in 0..MAX_LIFE_TICKS {
        let (snake, world) = (game.snake_of(player)?, game.world());
        let mut orders = Vec::new();
        if world.now().is_every(THINK_PERIOD_TICKS, 0) {
            let decision = brain.think(
                &snake.into(),
                &snake.inventory,
                world,
                &mut surroundings,
                &mut rng,
            );
            let order = Order::Drive(decision.input);
            orders.push(PlayerOrder { player, order });
            if let Some(item) = decision.item {
                game.step(MatchInput::UseItem(player, item));
            }
        }
        for event in game.step(MatchInput::Tick(orders)) {
            if let MatchEvent::RoundEnded(result) = event {
                return (result.outcome == RoundOutcome::Cleared).then_some(result);
            }
        }
    }
    None
}

#[test]
fn every_day_of_a_year_has_a_valid_stage_of_its_own_that_a_bot_clears() {
    let days = std::iter::successors(Some(DailyStage(date(2027, 12, 31))), |day| day.day_before());
    let mut by_challenge: BTreeMap<String, Vec<[u64; 2]>> = BTreeMap::new();
    let mut yesterday: Option<Stage> = None;

    for id in days.take(365).map(DailyStage::id) {
        let stage = Stage::built_in(&id).unwrap_or_else(|| panic!("{id} is not valid"));
        let goal = stage.rules.goal.map(GoalKind::of);
        assert_eq!(stage.warnings(), [], "{id}");
        assert!(!stage.rules.twists.is_empty(), "{id}");
        assert!(
            yesterday.is_none_or(|other| other.rules.goal.map(GoalKind::of) != goal),
            "{id}"
        );

        let clear = (1..=MAX_LIVES).find_map(|life| Some((life, attempt(&stage, life)?)));
        let (lives, result) = clear.unwrap_or_else(|| panic!("{id} cannot be cleared"));
        let stars = stars(&result, &HostOptions::default(), stage.par).expect("it is ranked");
        let challenge = format!("{goal:?} {:?}", Vec::from(stage.rules.twists));
        by_challenge
            .entry(challenge)
            .or_default()
            .push([lives, stars.into()]);
        yesterday = Some(stage);
    }

    for (challenge, days) in by_challenge {
        let [lives, stars] =
            [0, 1].map(|figure| days.iter().map(|day| day[figure]).sum::<u64>() as f64);
        let most = days.iter().map(|&[lives, _]| lives).max();
        let count = days.len() as f64;
        println!(
            "{challenge}: {count} days, {:.1} lives (at most {most:?}), {:.1} stars",
            lives / count,
            stars / count
        );
    }
}
