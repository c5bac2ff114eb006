//! Predicted venom. It is only for the eye: the server alone decides what a shot hits.

use crate::arena::{Effect, Head, Tick, Venom};
use crate::client::{PredictedSnake, PredictedState, PredictedVenom, to_vec2};

/// The player's own venom, which flies from the moment of the attack instead of a round trip later.
#[derive(Default)]
pub struct OwnVenom {
    in_flight: Vec<Venom>,
    last_spit: Option<Tick>,
}

impl OwnVenom {
    pub fn in_flight(&self) -> &[Venom] {
        &self.in_flight
    }

    /// Moves every shot on by a tick, and drops those that end.
    pub fn fly(&mut self, state: &PredictedState) {
        self.in_flight.retain_mut(|shot| fly_one_tick(shot, state));
    }

    /// Attacks at `tick`, if the player has a snake that can.
    pub fn spit(&mut self, tick: Tick, state: &PredictedState) {
        let Some(own) = state.own() else {
            return;
        };
        if self.is_reloading(tick) {
            return;
        }
        let head = Head {
            effects: state.inventory.effects_at(tick),
            ..own.head
        };
        for shot in Venom::spat_by(own.id, &head) {
            self.in_flight.push(shot);
            self.last_spit = Some(tick);
        }
    }

    /// The snapshot's inventory shows a reload only a round trip after the attack.
    fn is_reloading(&self, tick: Tick) -> bool {
        let reload = 0..Effect::Reloading.ticks();
        self.last_spit
            .is_some_and(|last| reload.contains(&tick.since(last)))
    }
}

/// A snapshot's shot after `ticks` more of flight, or `None` if it has ended by then.
pub fn extrapolate(mut shot: Venom, ticks: i32, state: &PredictedState) -> Option<Venom> {
    for _ in 0..ticks {
        if !fly_one_tick(&mut shot, state) {
            return None;
        }
    }
    Some(shot)
}

/// A shot as it is `fraction` of the way through its next tick.
pub fn between_ticks(shot: Venom, fraction: f32) -> PredictedVenom {
    let mut next = shot;
    next.fly();
    PredictedVenom {
        at: to_vec2(shot.at).lerp(to_vec2(next.at), fraction),
        direction: shot.direction,
    }
}

/// Returns whether the shot flies on, being neither spent nor stopped by a snake.
fn fly_one_tick(shot: &mut Venom, state: &PredictedState) -> bool {
    let shooter_team = state.snake(shot.shooter).and_then(|shooter| shooter.team);
    let mut targets = state
        .snakes
        .iter()
        .filter(|snake| shooter_team.is_none() || snake.team != shooter_team);
    shot.fly() && !targets.any(|snake| hits(shot, snake))
}

fn hits(shot: &Venom, snake: &PredictedSnake) -> bool {
    if snake.id == shot.shooter || !snake.head.is_solid() {
        return false;
    }
    let reach = snake.head.radius() + Venom::RADIUS;
    snake
        .body
        .iter()
        .any(|&segment| shot.at.is_within(reach, segment))
}
