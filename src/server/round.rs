//! Lives and rounds: entering, dying, the lobby, the countdown and the finish.

use super::peer::Attention;
use super::{HostKind, Server};
use crate::arena::{
    ArenaEvent, DeathCause, Goal, GoalTracker, Owner, PlayerId, RoundOutcome, Rules, RunStats,
    TICKS_PER_SECOND, World, seconds,
};
use crate::game::{EnterOutcome, RoundFacts};
use crate::protocol::{Death, Phase, Placing, RoundResult, Run, ServerEvent, Subject};
use crate::store::MAX_RANKED_RUNS;
use rand::RngExt;
use std::cmp::Reverse;

const COUNTDOWN: i32 = seconds(3);
const LOBBY_WAIT: i32 = seconds(5);
const PODIUM_WAIT: i32 = seconds(10);

pub struct Round {
    pub number: u8,
    pub referee: GoalTracker,
    step: Step,
    /// Beats until the next step, if it comes by itself.
    wait: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Lobby,
    Countdown,
    Running,
    Over,
}

impl Round {
    pub fn first(rules: &Rules, keeper: HostKind) -> Round {
        let mut round = Round {
            number: 0,
            referee: GoalTracker::default(),
            step: Step::Running,
            wait: None,
        };
        round.open(rules, keeper);
        round
    }

    /// An endless arena just runs. A goal waits for its players.
    pub fn open(&mut self, rules: &Rules, keeper: HostKind) {
        let waits = rules.goal.is_some() || matches!(keeper, HostKind::Solo(_));
        self.go(if waits { Step::Lobby } else { Step::Running }, None);
    }

    pub fn phase(&self) -> Phase {
        let seconds_left = self
            .wait
            .map(|beats| (beats as u32).div_ceil(TICKS_PER_SECOND as u32) as u8);
        match self.step {
            Step::Lobby => Phase::Lobby(seconds_left),
            Step::Countdown => Phase::Countdown(seconds_left.unwrap_or(0)),
            Step::Running => Phase::Running,
            Step::Over => Phase::Over(seconds_left),
        }
    }

    fn go(&mut self, step: Step, wait: Option<i32>) {
        (self.step, self.wait) = (step, wait);
    }
}

impl Server {
    pub(super) fn enter(&mut self, player: PlayerId) {
        self.peers
            .entry(player)
            .and_modify(|peer| peer.ready = true);
        let facts = RoundFacts {
            phase: self.round.phase(),
            rules: self.world.rules(),
            mode: self.programme.options.mode,
            is_solo: matches!(self.config.host_kind, HostKind::Solo(_)),
            player_count: self.peers.len(),
        };
        match facts.enter_outcome() {
            EnterOutcome::RestartArena => {
                self.remake_arena(&[player]);
                self.round.go(Step::Running, None);
            }
            EnterOutcome::Spawn => self.spawn(player),
            EnterOutcome::WaitForRound => {
                if self.round.step == Step::Lobby && self.config.host_kind == HostKind::Dedicated {
                    self.round.wait = self.round.wait.or(Some(LOBBY_WAIT));
                }
            }
        }
    }

    pub(super) fn start_countdown(&mut self) {
        if !matches!(self.round.step, Step::Lobby | Step::Over) {
            return;
        }
        let is_host = matches!(self.config.host_kind, HostKind::Host(_));
        let ready: Vec<PlayerId> = self
            .peers
            .values()
            .filter(|peer| peer.ready || (peer.is_keeper && is_host))
            .map(|peer| peer.id)
            .collect();
        self.remake_arena(&ready);
        match ready.is_empty() {
            true => self.round.go(Step::Lobby, None),
            false => self.round.go(Step::Countdown, Some(COUNTDOWN)),
        }
    }

    /// Counts down any wait. True if the arena is to run a tick.
    pub(super) fn advance_round(&mut self) -> bool {
        self.round.wait = self.round.wait.map(|beats| beats - 1);
        match (self.round.step, self.round.wait) {
            (Step::Countdown, Some(0)) => self.round.go(Step::Running, None),
            (_, Some(0)) => self.start_countdown(),
            _ => {}
        }
        matches!(self.round.step, Step::Lobby | Step::Running)
    }

    /// Makes everything anew: snakes, food, grid, and the record of what was sent.
    pub(super) fn remake_arena(&mut self, players: &[PlayerId]) {
        let rules = self
            .programme
            .stage
            .rules
            .clone()
            .with(&self.programme.options);
        self.world = World::new(rules, self.dice.random(), self.world.now(), players);
        (self.round.number, self.round.referee) =
            (self.round.number.wrapping_add(1), GoalTracker::default());
        self.orders.clear();
        self.table.refresh(&self.world);
        for peer in self.peers.values_mut() {
            let snake = self.world.snake_of(peer.id);
            peer.subject = snake.map_or(Subject::default(), |snake| Subject::Own(snake.id));
            (peer.attention, peer.tally) = (Attention::Wandering, None);
            peer.sent.forget();
        }
    }

    fn spawn(&mut self, player: PlayerId) {
        let snake = self.world.spawn_player(player);
        self.table.refresh(&self.world);
        self.peers
            .entry(player)
            .and_modify(|peer| peer.subject = Subject::Own(snake));
    }

    pub(super) fn report_events(&mut self) {
        for index in 0..self.world.events().len() {
            match self.world.events()[index] {
                ArenaEvent::Stowed {
                    owner: Owner::Player(player),
                    item,
                } => self.tell(player, &ServerEvent::Stowed(item)),
                ArenaEvent::Used {
                    owner: Owner::Player(player),
                    item,
                } => self.tell(player, &ServerEvent::Used(item)),
                ArenaEvent::Died {
                    owner: who,
                    at,
                    stats: life,
                    cause,
                    ..
                } => {
                    if who.player().is_some()
                        || matches!(cause, DeathCause::Snake(_, Owner::Player(_)))
                    {
                        self.tell_all(&ServerEvent::Died(who, cause));
                    }
                    if let Some(player) = who.player() {
                        // Not the NPC that has just been born to take its place.
                        let rivals = || {
                            self.world
                                .snakes()
                                .filter(|snake| snake.born != self.world.now())
                        };
                        let ahead =
                            rivals().filter(|snake| snake.score > life.score).count() as u16;
                        self.end_run(
                            player,
                            life,
                            Some(Death {
                                cause,
                                stats: life,
                                place: ahead + 1,
                                out_of: rivals().count() as u16 + 1,
                            }),
                        );
                        self.peers.entry(player).and_modify(|peer| {
                            (peer.subject, peer.attention) =
                                (Subject::Place(at, life.segments), Attention::Fixed)
                        });
                    }
                }
                ArenaEvent::Stowed { .. } | ArenaEvent::Used { .. } => {}
            }
        }
    }

    /// Puts a life into the ranking and the round's tally, and tells its player.
    pub(super) fn end_run(&mut self, player: PlayerId, life: RunStats, death: Option<Death>) {
        let Some(peer) = self.peers.get_mut(&player) else {
            return;
        };
        let tally = peer.tally.get_or_insert_default();
        tally.best_score = tally.best_score.max(life.score);
        tally.kills = tally.kills.saturating_add(life.kills);
        tally.lasted = self
            .world
            .now()
            .since(self.world.started())
            .saturating_add(death.is_none().into());
        let run = Run {
            name: peer.profile.name.clone(),
            score: life.score,
            kills: life.kills,
            unix_time: self.unix_time,
        };
        log::info!(
            "run={:?} score={} kills={}",
            run.name.as_str(),
            run.score,
            run.kills
        );
        peer.stream.send(&ServerEvent::RunEnded(run.clone(), death));
        let ranking = &mut self.programme.ranking;
        ranking.insert(
            ranking.partition_point(|other| (other.score, other.kills) >= (run.score, run.kills)),
            run.clone(),
        );
        ranking.truncate(MAX_RANKED_RUNS);
        self.finished_runs
            .push((self.programme.stage.id.clone(), run));
    }

    /// The snakes stay where they are, to be seen behind the result.
    pub(super) fn end_all_runs(&mut self) {
        let living: Vec<_> = self
            .peers
            .values()
            .filter_map(|peer| Some((peer.id, self.world.snake(peer.own_snake()?)?)))
            .map(|(player, snake)| (player, snake.id, snake.run_stats(self.world.now())))
            .collect();
        for (player, snake, life) in living {
            self.end_run(player, life, None);
            self.peers
                .entry(player)
                .and_modify(|peer| peer.subject = Subject::Following(snake));
        }
    }

    pub(super) fn judge_round(&mut self) {
        if self.round.step == Step::Running
            && let Some(verdict) = self.round.referee.update(&self.world)
        {
            self.finish(verdict);
        }
    }

    fn finish(&mut self, verdict: RoundOutcome) {
        self.end_all_runs();
        let by_survival = self.world.rules().goal == Some(Goal::LastAlive);
        let mut took_part: Vec<_> = self
            .peers
            .values()
            .filter_map(|peer| Some((peer, peer.tally?)))
            .collect();
        took_part.sort_by_key(|(_, tally)| {
            Reverse((
                by_survival.then_some(tally.lasted),
                tally.best_score,
                tally.kills,
            ))
        });
        let podium: Vec<_> = took_part
            .iter()
            .map(|(peer, tally)| Placing {
                player: peer.id,
                profile: peer.profile.clone(),
                score: tally.best_score,
                kills: tally.kills,
            })
            .collect();
        let finish = RoundResult {
            outcome: verdict,
            seconds: (self.world.now().since(self.world.started()) / TICKS_PER_SECOND) as u32,
            score: podium
                .iter()
                .map(|placing| placing.score)
                .max()
                .unwrap_or(0),
            podium,
        };
        log::info!("finished={verdict:?}");
        self.tell_all(&ServerEvent::RoundEnded(finish));
        self.round.go(
            Step::Over,
            (self.config.host_kind == HostKind::Dedicated).then_some(PODIUM_WAIT),
        );
    }
}
