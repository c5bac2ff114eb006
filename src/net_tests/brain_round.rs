//! A round whose players are steered by brains, for tests that count what happens in many.
//!
//! It is a bare match, since it takes many rounds to show a bias and a network adds none.

use crate::arena::{
    Brain, Difficulty, Effect, GameRng, Order, PlayerId, Prize, Surroundings, Temper, Tick,
};
use crate::assets::Stage;
use crate::client::haunt;
use crate::game::{
    Feat, HostOptions, Match, MatchEvent, MatchInput, MatchKind, Newcomer, Phase, PlayerOrder,
    PlayerToken, Playlist, Profile, Role, SeriesRecord, SeriesTable,
};
use rand::SeedableRng;

/// A fair contest misses this about once in 5,000 tries.
pub const MAX_STANDARD_DEVIATIONS: f64 = 3.7;
/// The time between two decisions of a player, which is a bot's.
const THINK_PERIOD_TICKS: u32 = 9;

/// A match in its first round.
pub struct BrainRound {
    pub game: Match,
    /// Whom every firefly goes for. With `None` they leave nothing.
    pub haunted: Option<PlayerId>,
    /// In the order in which they joined.
    pub brains: Vec<(PlayerId, Brain)>,
    surroundings: Surroundings,
    rng: GameRng,
}

/// What a [`BrainRound`] came to.
pub struct PlayedRound {
    pub table: SeriesTable,
    pub feats: Vec<Feat>,
    /// For how many ticks the prize had a holder.
    pub held_ticks: i32,
    /// For how many ticks the haunted player was slowed.
    pub slowed_ticks: i32,
}

/// How many rounds each of some sides has won. Equals share a round.
#[derive(Debug)]
pub struct Wins(pub Vec<f64>);

/// A brain that eats, and cares for no prize.
pub fn scavenger() -> Brain {
    Brain::new(Temper::Scavenger, Difficulty::Hard)
}

impl BrainRound {
    /// Has a player join for each brain, and starts the round.
    pub fn start(stage: &Stage, options: HostOptions, brains: Vec<Brain>, seed: u64) -> BrainRound {
        let playlist = Playlist::new(stage, &[], options);
        let mut game = Match::new(MatchKind::Dedicated, playlist, seed, Tick(0));

        let mut players = Vec::new();
        for (number, brain) in brains.into_iter().enumerate() {
            let id = game.next_player_id();
            game.step(MatchInput::Join(Newcomer {
                id,
                profile: Profile::default(),
                token: PlayerToken::of(&number.to_string()),
                role: Role::Player,
                is_host: false,
            }));
            players.push((id, brain));
        }
        game.step(MatchInput::StartRound);

        BrainRound {
            game,
            haunted: None,
            brains: players,
            surroundings: Surroundings::default(),
            rng: GameRng::seed_from_u64(seed),
        }
    }

    pub fn play(mut self) -> PlayedRound {
        let mut played = PlayedRound {
            table: SeriesTable::default(),
            feats: Vec::new(),
            held_ticks: 0,
            slowed_ticks: 0,
        };
        while !matches!(self.game.round_facts().phase, Phase::Over(_)) {
            let mut orders = Vec::new();
            if self.game.world().now().is_every(THINK_PERIOD_TICKS, 0) {
                orders = self.decide();
            }
            self.game.step(MatchInput::AdvanceTimer);
            let events = self.game.step(MatchInput::Tick(orders));
            self.observe(events, &mut played);
        }
        played.table = self.game.table();
        played
    }

    fn observe(&self, events: Vec<MatchEvent>, played: &mut PlayedRound) {
        let world = self.game.world();
        for event in events {
            if let MatchEvent::Feat(feat) = event {
                played.feats.push(feat);
            }
        }
        played.held_ticks += i32::from(world.prize.and_then(Prize::holder).is_some());
        let haunted = self.haunted.and_then(|player| world.snake_of(player));
        played.slowed_ticks +=
            i32::from(haunted.is_some_and(|snake| snake.head.effects.has(Effect::Slowed)));
    }

    /// The order of each player who has a snake or a firefly. The others ask to enter again.
    fn decide(&mut self) -> Vec<PlayerOrder> {
        let mut orders = Vec::new();
        for &mut (player, ref mut brain) in &mut self.brains {
            let world = self.game.world();
            if let Some(firefly) = world.firefly_of(player) {
                let target = self.haunted.and_then(|haunted| world.snake_of(haunted));
                let input = target.map(|snake| haunt(firefly, &snake.head, false));
                orders.extend(input.map(|input| PlayerOrder {
                    player,
                    order: Order::Drive(input),
                }));
                continue;
            }
            let Some(snake) = self.game.snake_of(player) else {
                self.game.step(MatchInput::Enter(player));
                continue;
            };
            let decision = brain.think(
                &snake.into(),
                &snake.inventory,
                world,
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

impl Wins {
    pub fn among(sides: usize) -> Wins {
        Wins(vec![0.0; sides])
    }

    /// `records` are those of the sides, in their order.
    pub fn add_round(&mut self, records: impl Iterator<Item = SeriesRecord>) {
        let wins: Vec<f64> = records.map(|record| f64::from(record.place == 1)).collect();
        let winners: f64 = wins.iter().sum();
        for (total, win) in self.0.iter_mut().zip(wins) {
            *total += win / winners;
        }
    }

    /// How far the luckiest or unluckiest side is from an even share, in standard deviations.
    pub fn bias(&self) -> f64 {
        let odds = 1.0 / self.0.len() as f64;
        let even_share = self.0.iter().sum::<f64>() * odds;
        let deviation = (even_share * (1.0 - odds)).sqrt();
        let excesses = self.0.iter().map(|wins| (wins - even_share).abs());
        excesses.fold(0.0, f64::max) / deviation
    }
}
