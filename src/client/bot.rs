//! A player made of an NPC's brain. It has only a player's inputs and a player's view.

use super::{PredictedState, Session};
use crate::arena::{
    Area, Brain, Difficulty, Field, Food, GameRng, Goal, Head, Input, ObservedSnake, Owner, Point,
    Senses, SnakeId, Surroundings, Temper,
};
use crate::protocol::{ClientCommand, Standings};
use rand::SeedableRng;

/// In ticks: about as quick as a practised player.
const THINK_PERIOD: i32 = 9;
/// In updates, between requests to enter.
const ENTER_PERIOD: u32 = 45;

pub struct Bot {
    temper: Temper,
    brain: Brain,
    sight: Surroundings,
    dice: GameRng,
    held: Input,
    ticks_to_thought: i32,
    updates_outside: u32,
    wish: Option<ClientCommand>,
    beacon: Option<Point>,
}

/// A picture, with the arrow that the HUD shows toward the goal.
struct View<'a> {
    picture: &'a PredictedState,
    beacon: Option<Point>,
}

impl Bot {
    pub fn new(seed: u64) -> Bot {
        Bot {
            temper: Temper::Scavenger,
            brain: Brain::new(Temper::Scavenger, Difficulty::Hard),
            sight: Surroundings::default(),
            dice: GameRng::seed_from_u64(seed),
            held: Input::default(),
            ticks_to_thought: 0,
            updates_outside: 0,
            wish: None,
            beacon: None,
        }
    }

    /// What it holds during the next tick.
    pub fn drive(&mut self, picture: &PredictedState) -> Option<Input> {
        let own = picture.own()?;
        self.ticks_to_thought -= 1;
        if self.ticks_to_thought <= 0 {
            self.ticks_to_thought = THINK_PERIOD;
            let view = View {
                picture,
                beacon: self.beacon,
            };
            let (input, item) = self.brain.think(
                &own.observed(),
                &picture.inventory,
                &view,
                &mut self.sight,
                &mut self.dice,
            );
            (self.held, self.wish) = (input, item.map(ClientCommand::Use));
        }
        Some(self.held)
    }

    /// Call after each update. Reads the goal, uses items, and enters whenever it has no snake.
    pub fn update(&mut self, session: &mut Session) {
        let Some(venue) = session.active_stage() else {
            return;
        };
        let temper = match venue.rules.goal {
            Some(Goal::Kills(_)) => Temper::Hunter,
            Some(Goal::Survive(_) | Goal::LastAlive | Goal::Boss) => Temper::Grazer,
            _ => Temper::Scavenger,
        };
        if std::mem::replace(&mut self.temper, temper) != temper {
            self.brain = Brain::new(temper, Difficulty::Hard);
        }
        let beacon = session
            .roster
            .standings
            .beacon
            .filter(|_| temper == Temper::Hunter);
        self.beacon = beacon.map(|[x, y]| {
            Point::units(
                i32::from(x) * Standings::COARSE_UNITS,
                i32::from(y) * Standings::COARSE_UNITS,
            )
        });
        self.updates_outside = if session.state().own().is_some() {
            0
        } else {
            self.updates_outside + 1
        };
        if self.updates_outside % ENTER_PERIOD == ENTER_PERIOD / 2 {
            self.wish = Some(ClientCommand::Enter);
        }
        if let Some(command) = self.wish.take() {
            session.command(&command);
        }
    }
}

impl Senses for View<'_> {
    fn field(&self) -> &Field {
        &self.picture.field
    }

    fn segments(&self, _: Area, except: SnakeId, mut visit: impl FnMut(Point, &ObservedSnake)) {
        for figure in self
            .picture
            .snakes
            .iter()
            .filter(|figure| figure.id != except)
        {
            let rival = figure.observed();
            figure
                .body
                .iter()
                .for_each(|&segment| visit(segment, &rival));
        }
    }

    fn food(&self, area: Area, visit: impl FnMut(&Food)) {
        self.picture
            .food
            .iter()
            .filter(|morsel| area.contains(morsel.at))
            .for_each(visit);
    }

    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake> {
        let others = self
            .picture
            .snakes
            .iter()
            .filter(|figure| figure.owner.player().is_none());
        let in_view = others.min_by_key(|figure| (figure.head.at - me.head.at).length_squared());
        in_view
            .map(|figure| figure.observed())
            .or(self.beacon.map(|at| ObservedSnake {
                head: Head {
                    at,
                    ..Head::default()
                },
                ..*me
            }))
    }

    fn recent_death(&self, near: Point) -> Option<Point> {
        let rich = self
            .picture
            .food
            .iter()
            .filter(|morsel| morsel.kind.is_rich());
        rich.map(|morsel| morsel.at)
            .min_by_key(|&at| (at - near).length_squared())
    }

    fn boss(&self) -> Option<Head> {
        self.picture
            .snakes
            .iter()
            .find(|figure| figure.owner == Owner::Boss)
            .map(|figure| figure.head)
    }
}
