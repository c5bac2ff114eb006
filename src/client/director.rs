//! Decides what a TV shows: the prize if there is one, and otherwise the snake that is likeliest to
//! kill or die next, or the whole arena.
//!
//! A few times a second each player's snake gets a *tension*, which grows as its head nears a rival's
//! head or body, or a rival's head its body. The camera goes to the tensest, but only after it has held
//! its shot for long enough to be followed, and it stays for a moment where someone has died.

use super::{PredictedPrize, PredictedSnake, PredictedState, radians, to_vec2};
use crate::arena::{Lantern, Prize, SEGMENT_SPACING, SnakeId, UNIT};
use glam::Vec2;

/// No shot is shorter.
pub const MIN_SHOT_SECONDS: f32 = 4.0;

/// For how long the camera stays after a death in its frame.
const AFTERMATH_SECONDS: f32 = 1.5;

/// The whole arena is shown at the first calm moment after this long.
const OVERVIEW_PERIOD_SECONDS: f32 = 30.0;

const THINK_PERIOD_SECONDS: f32 = 0.2;
const PRIZE_FOLLOW_RATE_PER_SECOND: f32 = 2.5;

/// A close shot shows at least this far to each side of its snake.
pub const CLOSE_SHOT_REACH_UNITS: Vec2 = Vec2::new(680.0, 440.0);

/// A head is taken to be this far ahead of where it is, and to be in danger within this range.
const LOOK_AHEAD_UNITS: f32 = 120.0;
const DANGER_RANGE_UNITS: f32 = 420.0;
const DUEL_RANGE_UNITS: f32 = 600.0;
const BOOST_TENSION_FACTOR: f32 = 1.5;

/// The tension that another snake needs, in multiples of the present one's, to be cut to.
const CUT_TENSION_FACTOR: f32 = 1.6;

/// Below this, nothing is about to happen.
const CALM_TENSION: f32 = 0.6;

/// What is on a TV's screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shot {
    #[default]
    WholeArena,
    /// A snake, and where it is or was last seen, in units.
    Close(SnakeId, Vec2),
    /// The prize, and where it is.
    Prize(Vec2),
}

/// Picks one [`Shot`] after another.
#[derive(Default)]
pub struct Director {
    shot: Shot,
    /// The arena that the shot is of.
    arena_generation: u8,
    seconds_in_shot: f32,
    seconds_since_overview: f32,
    seconds_since_thinking: f32,
    aftermath_seconds_left: f32,
    /// The snakes whose heads were in the close shot at the last update.
    in_frame: Vec<SnakeId>,
}

/// A snake that the camera could go to.
struct Candidate<'a> {
    snake: &'a PredictedSnake,
    tension: f32,
}

impl Director {
    pub fn shot(&self) -> Shot {
        self.shot
    }

    /// Lets `seconds` pass. Each new arena opens on the whole of it, and a still one keeps its shot.
    pub fn update(&mut self, state: &PredictedState, seconds: f32) {
        let arena_generation = state.round_state.arena_generation;
        if self.arena_generation != arena_generation {
            *self = Director {
                arena_generation,
                ..Director::default()
            };
        }
        if let Some(prize) = state.prize
            && state.round_state.countdown().is_none()
        {
            return self.follow_prize(prize, seconds);
        }
        self.track(state);
        if !state.round_state.is_ticking() {
            return;
        }

        self.seconds_in_shot += seconds;
        self.seconds_since_overview += seconds;
        self.seconds_since_thinking += seconds;
        self.aftermath_seconds_left -= seconds;
        let may_cut =
            self.seconds_in_shot >= MIN_SHOT_SECONDS && self.aftermath_seconds_left <= 0.0;
        if may_cut && self.seconds_since_thinking >= THINK_PERIOD_SECONDS {
            self.seconds_since_thinking = 0.0;
            self.think(state);
        }
    }

    /// Drifts after the prize, since a camera that sticks to a ball makes a room seasick.
    fn follow_prize(&mut self, shown: PredictedPrize, seconds: f32) {
        let target = match shown.prize {
            Prize::Lantern(Lantern {
                next: Some(next), ..
            }) => shown.at.midpoint(to_vec2(next)),
            Prize::Lantern(_) | Prize::Crown(_) | Prize::Ball(_) => shown.at,
        };
        self.shot = Shot::Prize(match self.shot {
            Shot::Prize(centre) => {
                target.lerp(centre, (-PRIZE_FOLLOW_RATE_PER_SECOND * seconds).exp())
            }
            Shot::WholeArena | Shot::Close(..) => target,
        });
    }

    /// Keeps a close shot on its snake, and notices a death in it.
    fn track(&mut self, state: &PredictedState) {
        let Shot::Close(id, centre) = &mut self.shot else {
            return;
        };
        if let Some(snake) = state.snake(*id) {
            *centre = snake.at;
        }
        if self.in_frame.iter().any(|id| state.deaths.contains(id)) {
            self.aftermath_seconds_left = AFTERMATH_SECONDS;
        }

        let shown = state
            .snakes
            .iter()
            .filter(|one| is_in_frame(one.at, *centre));
        self.in_frame = shown.map(|snake| snake.id).collect();
    }

    fn think(&mut self, state: &PredictedState) {
        let candidates = candidates(state);
        let Some(best) = candidates
            .iter()
            .max_by(|one, other| one.tension.total_cmp(&other.tension))
        else {
            self.cut_to(Shot::WholeArena);
            return;
        };
        let present = candidates
            .iter()
            .find(|candidate| matches!(self.shot, Shot::Close(id, _) if id == candidate.snake.id));
        let present_tension = present.map_or(0.0, |candidate| candidate.tension);

        let is_overview_due = self.seconds_since_overview > OVERVIEW_PERIOD_SECONDS;
        if is_overview_due && present_tension < CALM_TENSION {
            self.cut_to(Shot::WholeArena);
        } else if present.is_none()
            || best.tension > CUT_TENSION_FACTOR * present_tension.max(CALM_TENSION)
        {
            self.cut_to(Shot::Close(best.snake.id, best.snake.at));
        }
    }

    fn cut_to(&mut self, shot: Shot) {
        if shot == Shot::WholeArena {
            self.seconds_since_overview = 0.0;
        }
        self.shot = shot;
        self.seconds_in_shot = 0.0;
        self.in_frame.clear();
    }
}

/// Whether a close shot of `centre` shows `place`.
pub fn is_in_frame(place: Vec2, centre: Vec2) -> bool {
    (place - centre).abs().cmplt(CLOSE_SHOT_REACH_UNITS).all()
}

/// The players' snakes, or every snake if no player has one.
fn candidates(state: &PredictedState) -> Vec<Candidate<'_>> {
    let has_players = state.snakes.iter().any(|snake| snake.owner.is_player());
    let starring = state
        .snakes
        .iter()
        .filter(|snake| snake.owner.is_player() || !has_players);
    starring
        .map(|snake| Candidate {
            snake,
            tension: tension(snake, state),
        })
        .collect()
}

fn tension(snake: &PredictedSnake, state: &PredictedState) -> f32 {
    let is_rival = |other: &&PredictedSnake| {
        other.id != snake.id && (snake.team.is_none() || snake.team != other.team)
    };
    let rivals = state.snakes.iter().filter(is_rival);
    rivals
        .map(|rival| danger(snake, rival) + danger(rival, snake) + head_nearness(snake, rival))
        .sum()
}

/// Zero out of range, and two when the heads meet, since both can turn to cut the other off.
fn head_nearness(one: &PredictedSnake, other: &PredictedSnake) -> f32 {
    2.0 * (1.0 - one.at.distance(other.at) / DUEL_RANGE_UNITS).max(0.0)
}

/// How near `runner` is to running into `obstacle`: zero out of range, and about one at a touch.
fn danger(runner: &PredictedSnake, obstacle: &PredictedSnake) -> f32 {
    let ahead = runner.at + Vec2::from_angle(radians(runner.facing)) * LOOK_AHEAD_UNITS;
    let body_length = obstacle.body.len() as f32 * SEGMENT_SPACING as f32 / UNIT as f32;
    if ahead.distance(obstacle.at) > body_length + DANGER_RANGE_UNITS {
        return 0.0;
    }

    let distances = obstacle.body.iter().map(|&at| to_vec2(at).distance(ahead));
    let nearness = 1.0 - distances.fold(DANGER_RANGE_UNITS, f32::min) / DANGER_RANGE_UNITS;
    let haste = if runner.head.is_boosting() {
        BOOST_TENSION_FACTOR
    } else {
        1.0
    };
    haste * nearness * nearness
}
