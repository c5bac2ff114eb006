//! An honest host with no network: it plays a seeded game, and gives the checkpoint and the log
//! that a successor would be sent.

use crate::arena::{GameRng, Heading, Input, Order, PlayerId, Steer, Team, Tick};
use crate::assets::Stage;
use crate::bounded_text::{Name, StageId};
use crate::game::{
    Handicap, HostOptions, MAX_PLAYERS, Match, MatchInput, MatchKind, MatchStage, Newcomer,
    PlayerOrder, PlayerToken, Playlist, Profile, Role, RunId,
};
use crate::protocol::{decode, encode};
use crate::server::{Checkpoint, LogEntry, MatchCopy};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;
use strum::VariantArray;

/// Few enough that those who leave often come back.
const NAMES: [&str; 8] = ["Mio", "Ren", "Aoi", "Sora", "ゆい", "Kai", "", "Émile"];

pub struct HonestHost {
    /// It keeps its match and its records as a successor does.
    pub copy: MatchCopy,
    stages: Vec<Stage>,
    rng: GameRng,
}

/// A copy of a game whose facts are all empty.
pub fn copy_of(checkpoint: Checkpoint) -> MatchCopy {
    MatchCopy::new(checkpoint, decode(&[0; 256]).unwrap())
}

pub fn newcomer(id: PlayerId, name: &str) -> Newcomer {
    Newcomer {
        id,
        profile: profile(name),
        token: PlayerToken::of(name),
        role: Role::Player,
        is_host: name == NAMES[0],
    }
}

fn profile(name: &str) -> Profile {
    Profile {
        name: Name::new(name),
        ..Profile::default()
    }
}

impl HonestHost {
    /// A game with three players who are ready. Its tick count wraps within seconds. With an even
    /// `seed` it is a window's, and otherwise a dedicated server's.
    pub fn new(stages: Vec<Stage>, options: HostOptions, seed: u64) -> HonestHost {
        let playlist = Playlist::new(&stages[0], &stages[1..], options);
        let kind = if seed.is_multiple_of(2) {
            MatchKind::Hosted
        } else {
            MatchKind::Dedicated
        };
        let checkpoint = Checkpoint {
            game: Match::new(kind, playlist, seed, Tick(u32::MAX - 400)),
            series_log: Default::default(),
            open_runs: BTreeMap::new(),
            update_count: 0,
        };
        let mut host = HonestHost {
            copy: copy_of(checkpoint),
            stages,
            rng: GameRng::seed_from_u64(seed),
        };
        for name in &NAMES[..3] {
            let id = host.game().next_player_id();
            host.step(MatchInput::Join(newcomer(id, name)));
            host.step(MatchInput::Enter(id));
        }
        host.step(MatchInput::StartRound);
        host
    }

    pub fn game(&self) -> &Match {
        &self.copy.state.game
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        encode(&self.copy.state)
    }

    /// Plays a sixtieth of a second, and returns its log.
    pub fn update(&mut self) -> Vec<LogEntry> {
        let mut log = Vec::new();
        if self.rng.random_ratio(1, 12) {
            let command = self.random_command();
            log.push(self.step(command));
        }
        log.push(self.step(MatchInput::AdvanceTimer));
        let orders = self.random_orders();
        log.push(self.step(MatchInput::Tick(orders)));

        for player in self.player_ids() {
            let is_open = self.copy.state.open_runs.contains_key(&player);
            if !is_open && self.game().snake_of(player).is_some() {
                let id = RunId(self.rng.random());
                log.push(self.apply(LogEntry::RunStarted(player, id)));
            }
        }
        log
    }

    pub fn step(&mut self, input: MatchInput) -> LogEntry {
        self.apply(LogEntry::Step(input))
    }

    fn apply(&mut self, entry: LogEntry) -> LogEntry {
        let outcome = self.copy.apply(entry.clone(), 0);
        assert!(outcome.is_ok(), "an honest entry was refused");
        entry
    }

    fn player_ids(&self) -> Vec<PlayerId> {
        self.game().players().map(|player| player.id).collect()
    }

    fn random_command(&mut self) -> MatchInput {
        let ids = self.player_ids();
        let game = &self.copy.state.game;
        let rng = &mut self.rng;
        let name = NAMES.choose(rng).unwrap();
        let join = MatchInput::Join(newcomer(game.next_player_id(), name));
        let Some(&player) = ids.choose(rng) else {
            return join;
        };
        let snake = game.snake_of(player);
        let held_item = snake.and_then(|snake| snake.inventory.items().next());

        match rng.random_range(0..400) {
            0..24 if ids.len() < MAX_PLAYERS.into() => join,
            0..44 => MatchInput::Leave(player),
            44..52 => MatchInput::SetProfile(player, profile(name)),
            52..56 => MatchInput::SetRole(player, Role::Tv),
            56..72 => MatchInput::SetRole(player, Role::Player),
            72..80 => MatchInput::ChooseTeam(player, *Team::VARIANTS.choose(rng).unwrap()),
            80..88 => MatchInput::MoveToTeam(player, *Team::VARIANTS.choose(rng).unwrap()),
            88..96 => MatchInput::SetHandicap(player, *Handicap::VARIANTS.choose(rng).unwrap()),
            96..100 => MatchInput::Watch(player),
            100..104 => MatchInput::SetAway(player, rng.random_ratio(1, 4)),
            104..136 => MatchInput::SetPaused(rng.random_ratio(1, 24)),
            136..160 => MatchInput::StartRound,
            160..168 => MatchInput::OpenLobby,
            168 => {
                let stage = self.stages.choose(rng).unwrap();
                MatchInput::ChangeStage(Box::new(MatchStage::new(stage, game.playlist().options())))
            }
            169 => {
                let playlist = Playlist::new(
                    &self.stages[0],
                    &self.stages[1..],
                    *game.playlist().options(),
                );
                MatchInput::ChangeRules(Box::new(playlist))
            }
            170..178 => MatchInput::SetHostInMenu(rng.random_ratio(1, 4)),
            178 => MatchInput::ChangeHost,
            179..200 => MatchInput::StopAwaitingGuests {
                with_countdown: rng.random(),
            },
            200..220 => MatchInput::Vote(player, rng.random_range(0..4)),
            220 => MatchInput::SkipRound,
            221 => MatchInput::RestartRound,
            222 => {
                let reversed = game.playlist().stages().iter().rev();
                MatchInput::Reorder(reversed.map(|stage| StageId::new(&stage.id)).collect())
            }
            _ => match held_item {
                Some(item) => MatchInput::UseItem(player, item),
                None => MatchInput::Enter(player),
            },
        }
    }

    fn random_orders(&mut self) -> Vec<PlayerOrder> {
        let mut orders = Vec::new();
        for player in self.player_ids() {
            let steer = Steer {
                heading: Heading(self.rng.random()),
                boost: self.rng.random_ratio(1, 4),
            };
            let attack = self.rng.random();
            let order = match self.rng.random_range(0..60) {
                0 => Order::Autopilot,
                1..4 => Order::Drive(Input { steer, attack }),
                _ => continue,
            };
            orders.push(PlayerOrder { player, order });
        }
        orders
    }
}
