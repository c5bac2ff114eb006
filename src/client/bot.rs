//! A client's player that is steered by an NPC's brain, for load tests and the network's tests.
//!
//! It has only a player's inputs and a player's view. Ask [`Bot::drive`] for the input of each
//! tick, and call [`Bot::update`] after each of the client's frames.

use super::{PredictedSnake, PredictedState, Session};
use crate::arena::{
    Area, Brain, Difficulty, Field, Firefly, FoodGroup, GameRng, Head, Input, Mist, ObservedSnake,
    Owner, Point, Prey, Prize, Senses, SnakeId, Steer, Surroundings, Temper, UNIT,
};
use crate::game::CARDS_PER_BALLOT;
use crate::protocol::{ClientCommand, CoarsePoint, Standings};
use rand::{RngExt, SeedableRng};
use std::ops::ControlFlow;

/// The time between two decisions: about as quick as a practised player.
const THINK_PERIOD_TICKS: i32 = 9;
/// The time between two requests to enter the arena.
const ENTER_PERIOD_UPDATES: u32 = 45;
const MEAN_UPDATES_TO_VOTE: u32 = 120;
const HAUNTING_LEAD: i32 = 220 * UNIT;
const DIFFICULTY: Difficulty = Difficulty::Hard;

/// A program that plays as a client.
pub struct Bot {
    /// `None` while it plays for a prize, or races.
    temper: Option<Temper>,
    brain: Brain,
    surroundings: Surroundings,
    rng: GameRng,
    /// The input that it holds until its next decision.
    input: Input,
    ticks_until_decision: i32,
    updates_without_snake: u32,
    /// The command that the next update sends.
    pending_command: Option<ClientCommand>,
    /// Where the HUD's goal arrow points, while the bot is hunting.
    goal_target: Option<Point>,
}

impl Bot {
    pub fn new(seed: u64) -> Bot {
        let temper = Temper::Scavenger;
        Bot {
            temper: Some(temper),
            brain: Brain::new(temper, DIFFICULTY),
            surroundings: Surroundings::default(),
            rng: GameRng::seed_from_u64(seed),
            input: Input::default(),
            ticks_until_decision: 0,
            updates_without_snake: 0,
            pending_command: None,
            goal_target: None,
        }
    }

    /// The input for the next tick, or `None` while it has nothing to steer.
    pub fn drive(&mut self, state: &PredictedState) -> Option<Input> {
        if let Some(own) = state.own_firefly() {
            let players = state.snakes.iter().filter(|snake| snake.owner.is_player());
            let target =
                players.min_by_key(|snake| (snake.head.at - own.firefly.at).length_squared())?;
            let is_kind = own.firefly.player.0.is_multiple_of(2);
            return Some(haunt(&own.firefly, &target.head, is_kind));
        }

        let own = state.steered()?;
        self.ticks_until_decision -= 1;
        if self.ticks_until_decision <= 0 {
            self.ticks_until_decision = THINK_PERIOD_TICKS;
            self.decide(own, state);
        }
        Some(self.input)
    }

    /// Reads the stage's goal, uses items, and asks to enter whenever it has no snake.
    pub fn update(&mut self, session: &mut Session) {
        let Some(stage) = session.active_stage() else {
            return;
        };
        let temper = stage.terms().bot_temper;
        self.pursue(temper, &session.roster.standings);

        if session.state().own().is_some() {
            self.updates_without_snake = 0;
        } else {
            self.updates_without_snake += 1;
        }
        if self.updates_without_snake % ENTER_PERIOD_UPDATES == ENTER_PERIOD_UPDATES / 2 {
            self.pending_command = Some(ClientCommand::Enter);
        }

        if session.state().round_state.awaits_steering() {
            self.pending_command = Some(ClientCommand::BeginSteering);
        }

        self.vote(session);
        if let Some(command) = self.pending_command.take() {
            session.send_command(&command);
        }
    }

    /// Votes for any card, once in each ballot, after a moment.
    fn vote(&mut self, session: &mut Session) {
        let has_yet_to_vote = session
            .roster
            .ballot
            .as_ref()
            .is_some_and(|ballot| ballot.own_vote.is_none());
        if has_yet_to_vote && self.rng.random_ratio(1, MEAN_UPDATES_TO_VOTE) {
            let card = self.rng.random_range(0..CARDS_PER_BALLOT as u8);
            session.send_command(&ClientCommand::Vote(card));
        }
    }

    fn decide(&mut self, own: &PredictedSnake, state: &PredictedState) {
        let senses = BotSenses {
            state,
            goal_target: self.goal_target,
        };
        let decision = self.brain.think(
            &own.observed(),
            &state.inventory,
            &senses,
            &mut self.surroundings,
            &mut self.rng,
        );
        self.input = decision.input;
        self.pending_command = decision.item.map(ClientCommand::Use);
    }

    fn pursue(&mut self, temper: Option<Temper>, standings: &Standings) {
        if temper != self.temper {
            self.temper = temper;
            self.brain = match temper {
                Some(temper) => Brain::new(temper, DIFFICULTY),
                None => Brain::challenger(DIFFICULTY),
            };
        }
        self.goal_target = if temper == Some(Temper::Hunter) {
            standings.goal_target.map(CoarsePoint::to_point)
        } else {
            None
        };
    }
}

/// Takes a firefly ahead of `target`, and leaves food there if it `is_kind`, or else a mist.
pub fn haunt(firefly: &Firefly, target: &Head, is_kind: bool) -> Input {
    let ahead = target.at + target.facing.offset(HAUNTING_LEAD);
    let is_there = firefly.at.is_within(Mist::RADIUS, ahead);
    Input {
        steer: Steer {
            heading: (ahead - firefly.at).angle().into(),
            boost: is_there && is_kind,
        },
        attack: is_there && !is_kind,
    }
}

/// What a player's screen shows, in the form in which a brain asks for it.
struct BotSenses<'a> {
    state: &'a PredictedState,
    goal_target: Option<Point>,
}

impl Senses for BotSenses<'_> {
    fn field(&self) -> &Field {
        &self.state.field
    }

    fn bodies(
        &self,
        _: Area,
        except: SnakeId,
        mut visit: impl FnMut(&ObservedSnake, &[Point]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for snake in &self.state.snakes {
            if snake.id != except {
                visit(&snake.observed(), &snake.body)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn food(&self, area: Area, mut visit: impl FnMut(&FoodGroup)) {
        for &food in &self.state.food {
            if area.contains(food.at) {
                visit(&FoodGroup::of(food));
            }
        }
    }

    fn prey(&self) -> impl Iterator<Item = &Prey> {
        self.state.prey.iter().map(|predicted| &predicted.prey)
    }

    /// The nearest NPC in view, or else a stand-in for one where the goal arrow points.
    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake> {
        let snakes = self.state.snakes.iter();
        let nearest_npc = snakes
            .filter(|snake| snake.owner.player().is_none())
            .min_by_key(|snake| (snake.head.at - me.head.at).length_squared());
        if let Some(npc) = nearest_npc {
            return Some(npc.observed());
        }

        let head = Head {
            at: self.goal_target?,
            ..Head::default()
        };
        Some(ObservedSnake { head, ..*me })
    }

    /// A client is not told of most deaths, but it sees the rich food that they leave.
    fn recent_death(&self, near: Point) -> Option<Point> {
        let remains = self.state.food.iter().filter(|food| food.kind.is_rich());
        remains
            .map(|food| food.at)
            .min_by_key(|&at| (at - near).length_squared())
    }

    fn boss(&self) -> Option<Head> {
        let mut snakes = self.state.snakes.iter();
        let boss = snakes.find(|snake| snake.owner == Owner::Boss)?;
        Some(boss.head)
    }

    fn prize(&self) -> Option<Prize> {
        Some(self.state.prize?.prize)
    }
}
