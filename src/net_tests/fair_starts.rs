//! Brains play the party arenas in teams, to show that no team's start is better than another's.
//!
//! They play a bare match, since it takes many rounds to show a bias and a network adds none.

use crate::arena::{
    Brain, Difficulty, GameRng, Order, PlayerId, Surroundings, TeamCount, Temper, Tick, UNIT,
};
use crate::assets::{PARTY, Stage};
use crate::game::{
    HostOptions, Match, MatchInput, MatchKind, Mode, Newcomer, Phase, PlayerOrder, PlayerToken,
    Playlist, Profile, Role,
};
use crate::test_support::scale;
use rand::SeedableRng;
use std::fmt::Write;
use strum::VariantArray;

const PLAYERS_PER_TEAM: usize = 2;
/// The time between two decisions of a player, which is a bot's.
const THINK_PERIOD_TICKS: u32 = 9;
/// How far from its team's point a snake may start.
const START_RANGE: i32 = 400 * UNIT;
/// A fair start misses this about once in 5,000 tries.
const MAX_STANDARD_DEVIATIONS: f64 = 3.7;

/// A timed round in teams, whose players are all steered alike.
struct BrainRound {
    game: Match,
    brains: Vec<(PlayerId, Brain)>,
    surroundings: Surroundings,
    rng: GameRng,
}

impl BrainRound {
    fn start(stage: &Stage, count: TeamCount, seed: u64) -> BrainRound {
        let options = HostOptions {
            mode: Mode::Timed,
            round_seconds: scale(20, 45),
            team_count: Some(count),
            ..HostOptions::default()
        };
        let playlist = Playlist::new(stage, &[], options);
        let mut game = Match::new(MatchKind::Dedicated, playlist, seed, Tick(0));

        let mut brains = Vec::new();
        for number in 0..PLAYERS_PER_TEAM * count.teams().len() {
            let id = game.next_player_id();
            game.step(MatchInput::Join(Newcomer {
                id,
                profile: Profile::default(),
                token: PlayerToken::of(&number.to_string()),
                role: Role::Player,
                is_host: false,
            }));
            brains.push((id, Brain::new(Temper::Scavenger, Difficulty::Hard)));
        }
        game.step(MatchInput::StartRound);

        BrainRound {
            game,
            brains,
            surroundings: Surroundings::default(),
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// Plays to the end, and returns each team's share of the win.
    fn play(mut self, count: TeamCount) -> Vec<f64> {
        while !matches!(self.game.round_facts().phase, Phase::Over(_)) {
            let mut orders = Vec::new();
            if self.game.world().now().is_every(THINK_PERIOD_TICKS, 0) {
                orders = self.decide();
            }
            self.game.step(MatchInput::AdvanceTimer);
            self.game.step(MatchInput::Tick(orders));
        }

        let table = self.game.table();
        let has_won = |&team| f64::from(table.record_of_team(team).unwrap().place == 1);
        let wins: Vec<f64> = count.teams().iter().map(has_won).collect();
        let winners: f64 = wins.iter().sum();
        wins.into_iter().map(|win| win / winners).collect()
    }

    /// The order of each player who has a snake. The others enter again.
    fn decide(&mut self) -> Vec<PlayerOrder> {
        let mut orders = Vec::new();
        for &mut (player, ref mut brain) in &mut self.brains {
            let Some(snake) = self.game.snake_of(player) else {
                self.game.step(MatchInput::Enter(player));
                continue;
            };
            let decision = brain.think(
                &snake.into(),
                &snake.inventory,
                self.game.world(),
                &mut self.surroundings,
                &mut self.rng,
            );
            if let Some(item) = decision.item {
                self.game.step(MatchInput::UseItem(player, item));
            }
            let order = Order::Drive(decision.input);
            orders.push(PlayerOrder { player, order });
        }
        orders
    }
}

/// How far the luckiest or unluckiest team's wins are from an even share, in standard deviations.
fn bias_of(stage: &Stage, count: TeamCount) -> f64 {
    // With fewer than 14 rounds, one of two teams could win them all within the bound.
    let rounds = scale(24, 200);
    let mut wins = vec![0.0; count.teams().len()];
    for seed in 1..=rounds {
        let shares = BrainRound::start(stage, count, seed).play(count);
        for (total, share) in wins.iter_mut().zip(shares) {
            *total += share;
        }
    }
    println!("{} for {count:?}: {wins:?} of {rounds}", stage.id);

    let odds = 1.0 / wins.len() as f64;
    let even_share = rounds as f64 * odds;
    let deviation = (even_share * (1.0 - odds)).sqrt();
    let excesses = wins.iter().map(|team_wins| (team_wins - even_share).abs());
    excesses.fold(0.0, f64::max) / deviation
}

fn party_arenas() -> [Stage; PARTY.len()] {
    PARTY.map(|stage| Stage::built_in(stage.id).unwrap())
}

#[test]
fn every_snake_starts_near_its_teams_point() {
    for stage in party_arenas() {
        for &count in TeamCount::VARIANTS {
            let round = BrainRound::start(&stage, count, 1);

            for &(player, _) in &round.brains {
                let snake = round.game.snake_of(player).unwrap();
                let start = stage.rules.starts.of_team(count, snake.team.unwrap());
                let is_near = snake.head.at.is_within(START_RANGE, start.unwrap());
                assert!(is_near, "{} for {count:?}", stage.id);
            }
        }
    }
}

#[test]
fn no_team_wins_a_party_arena_more_often_than_chance_allows() {
    for stage in party_arenas() {
        for &count in TeamCount::VARIANTS {
            let bias = bias_of(&stage, count);
            assert!(bias < MAX_STANDARD_DEVIATIONS, "{} for {count:?}", stage.id);
        }
    }
}

#[test]
fn an_arena_that_walls_one_team_in_is_found_to_be_unfair() {
    let mut wall = String::new();
    for x in (-1200..=1200).step_by(200) {
        write!(wall, "{{ x = {x}, y = 1200, radius = 110 }},").unwrap();
    }
    let source = format!(
        "version = 2
        name = 'Walled'
        field = {{ radius = 1800, rocks = [{wall}] }}
        starts.two = [{{ x = 0, y = -600 }}, {{ x = 0, y = 1550 }}]
        snakes.population = 4
        food = {{ pellets = 300, items = 0, refill = false }}"
    );
    let stage = Stage::parse("walled.toml", &source).unwrap();

    assert!(bias_of(&stage, TeamCount::Two) > MAX_STANDARD_DEVIATIONS);
}
