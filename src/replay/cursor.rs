//! A place in a recording, as the state that the view draws.
//!
//! It holds one chunk and two frames, however long the recording is. Between the two it
//! interpolates, since a replay knows the future that a live client has to predict.

use super::error::ReplayError;
use super::frame::{RecordedSnake, ReplayFrame};
use super::reader::{Replay, StoredChunk};
use super::scores::RecordedScore;
use super::summary::ReplaySummary;
use crate::arena::{Angle, Firefly, Head, Point, Prey, Prize, Tick, UNIT, Venom};
use crate::client::{
    PredictedFirefly, PredictedPrey, PredictedPrize, PredictedSnake, PredictedState,
    PredictedVenom, Roster, to_vec2,
};
use glam::Vec2;

/// Over a longer gap between two frames, as after a lost link, everything stands still.
const MAX_INTERPOLATED_TICKS: u32 = 30;
/// More segments than any snake lays in that time.
const MAX_NEW_SEGMENTS: usize = 16;

/// Moves through a recording in either direction.
pub struct ReplayCursor {
    frames: FrameStream,
    roster: Roster,
    /// The frames on either side of the cursor. After the last frame there is no `later`.
    earlier: ReplayFrame,
    later: Option<ReplayFrame>,
    state: PredictedState,
}

/// A recording's frames in order, from the start of some chunk on.
struct FrameStream {
    replay: Replay,
    chunk_index: usize,
    chunk: StoredChunk,
}

impl FrameStream {
    /// Goes to the start of a chunk, and takes its first frame.
    fn start_at(&mut self, chunk_index: usize) -> Result<ReplayFrame, ReplayError> {
        self.chunk = self.replay.read_chunk(chunk_index)?;
        self.chunk_index = chunk_index;
        self.read_from_chunk()
    }

    fn next_frame(&mut self) -> Result<Option<ReplayFrame>, ReplayError> {
        if !self.chunk.coder.is_read() {
            self.read_from_chunk().map(Some)
        } else if self.chunk_index + 1 < self.replay.chunk_count() {
            self.start_at(self.chunk_index + 1).map(Some)
        } else {
            Ok(None)
        }
    }

    fn read_from_chunk(&mut self) -> Result<ReplayFrame, ReplayError> {
        let frame = self
            .chunk
            .coder
            .read()
            .filter(|frame| frame.tick <= self.chunk.last_tick);
        frame.ok_or(ReplayError::Damaged)
    }
}

impl ReplayCursor {
    /// A cursor at the recording's start.
    pub fn new(mut replay: Replay) -> Result<ReplayCursor, ReplayError> {
        let field = replay.field.clone();
        let mut frames = FrameStream {
            chunk: replay.read_chunk(0)?,
            chunk_index: 0,
            replay,
        };
        let mut cursor = ReplayCursor {
            roster: frames.replay.summary.roster(),
            earlier: frames.read_from_chunk()?,
            later: frames.next_frame()?,
            frames,
            state: PredictedState {
                field,
                ..PredictedState::default()
            },
        };
        cursor.move_to(0.0)?;
        Ok(cursor)
    }

    pub fn summary(&self) -> &ReplaySummary {
        &self.frames.replay.summary
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The arena where the cursor stands. Its deaths are those that the last move has passed.
    pub fn state(&self) -> &PredictedState {
        &self.state
    }

    /// The board where the cursor stands, if the round's prize is one that is held.
    pub fn scores(&self) -> &[RecordedScore] {
        &self.earlier.scores
    }

    /// Goes to a moment, in ticks from the recording's start. It may lie between two.
    pub fn move_to(&mut self, moment: f64) -> Result<(), ReplayError> {
        let tick = moment as u32;
        let chunk_index = self.frames.replay.chunk_at(tick);
        if tick < self.earlier.tick || chunk_index > self.frames.chunk_index + 1 {
            self.start_at(chunk_index)?;
        }

        self.state.deaths.clear();
        while let Some(passed) = self.later.take_if(|later| later.tick <= tick) {
            self.state.deaths.extend(&passed.deaths);
            self.earlier = passed;
            self.later = self.frames.next_frame()?;
        }
        self.show(moment);
        Ok(())
    }

    fn start_at(&mut self, chunk_index: usize) -> Result<(), ReplayError> {
        self.earlier = self.frames.start_at(chunk_index)?;
        self.later = self.frames.next_frame()?;
        Ok(())
    }

    fn show(&mut self, moment: f64) {
        let earlier = &self.earlier;
        let is_near = |later: &&ReplayFrame| later.tick - earlier.tick <= MAX_INTERPOLATED_TICKS;
        let later = self.later.as_ref().filter(is_near).unwrap_or(earlier);
        let span_ticks = f64::from((later.tick - earlier.tick).max(1));
        let share = ((moment - f64::from(earlier.tick)) / span_ticks).clamp(0.0, 1.0) as f32;

        let state = &mut self.state;
        state.tick = Tick(moment as u32);
        state.fraction = moment.fract() as f32;
        state.round_state.subject = earlier.subject;
        state.round_state.view_shape = earlier.view_shape;
        state.field.radius = earlier.field_radius
            + ((later.field_radius - earlier.field_radius) as f32 * share) as i32;
        state.food.clone_from(&earlier.food);

        state.snakes.clear();
        for snake in &earlier.snakes {
            let mut shown = snake_between(snake, later.snake(snake.id).unwrap_or(snake), share);
            let player = snake.owner.player().and_then(|id| self.roster.player(id));
            shown.team = player.map_or(snake.owner.npc_team(), |player| player.state.team);
            state.snakes.push(shown);
        }
        state.prize = earlier
            .prize
            .map(|prize| prize_between(prize, later.prize, &state.snakes, share));
        state.mists.clone_from(&earlier.mists);
        let fireflies = earlier.fireflies.iter();
        state.fireflies = fireflies
            .map(|&firefly| firefly_between(firefly, &later.fireflies, share))
            .collect();

        let shots = earlier.venom.iter();
        state.venom = shots
            .map(|shot| venom_between(shot, &later.venom, later.tick - earlier.tick, share))
            .collect();
        state.prey = earlier
            .prey
            .iter()
            .map(|prey| prey_between(prey, &later.prey, share))
            .collect();
    }
}

fn snake_between(earlier: &RecordedSnake, later: &RecordedSnake, share: f32) -> PredictedSnake {
    let at = between(earlier.head.at, later.head.at, share);
    let facing = turned_between(earlier.head.facing, later.head.facing, share);
    let subunits = (at * UNIT as f32).as_ivec2();
    let head = Head {
        at: Point {
            x: subunits.x,
            y: subunits.y,
        },
        facing,
        ..earlier.head
    };

    // Of the segments that are laid between the two frames, the head has passed some.
    let mut necks = later.body.iter().take(MAX_NEW_SEGMENTS);
    let new_count = necks.position(|segment| Some(segment) == earlier.body.first());
    let laid = later.body[..new_count.unwrap_or(0)].iter();
    let passed = laid.skip_while(|&&segment| (segment - head.at).along(facing) > 0);
    let length = earlier.body.len().max(later.body.len());

    PredictedSnake {
        id: earlier.id,
        owner: earlier.owner,
        team: None,
        head,
        at,
        facing,
        error_offset: Vec2::ZERO,
        body: passed.chain(&earlier.body).take(length).copied().collect(),
        score: earlier.score,
        kills: earlier.kills,
    }
}

/// `later` are the shots of the frame that is `ticks` later.
fn venom_between(shot: &Venom, later: &[Venom], ticks: u32, share: f32) -> PredictedVenom {
    let same = later.iter().find(|other| {
        (other.shooter, other.direction) == (shot.shooter, shot.direction)
            && u32::from(other.ticks_left) + ticks == u32::from(shot.ticks_left)
    });
    PredictedVenom {
        at: between(shot.at, same.unwrap_or(shot).at, share),
        direction: shot.direction,
    }
}

fn prey_between(prey: &Prey, later: &[Prey], share: f32) -> PredictedPrey {
    let same = later
        .iter()
        .find(|other| other.id == prey.id)
        .unwrap_or(prey);
    PredictedPrey {
        prey: Prey {
            facing: turned_between(prey.facing, same.facing, share),
            ..*prey
        },
        at: between(prey.at, same.at, share),
    }
}

/// Only a ball moves by itself, and it does not roll back to the centre spot.
fn prize_between(
    prize: Prize,
    later: Option<Prize>,
    snakes: &[PredictedSnake],
    share: f32,
) -> PredictedPrize {
    match later {
        Some(Prize::Ball(ball)) if ball.wait_ticks == 0 => PredictedPrize {
            prize,
            at: between(prize.at(), ball.at, share),
        },
        Some(_) | None => PredictedPrize::among(prize, snakes),
    }
}

fn firefly_between(firefly: Firefly, later: &[Firefly], share: f32) -> PredictedFirefly {
    let same = later.iter().find(|other| other.player == firefly.player);
    PredictedFirefly {
        firefly,
        at: between(firefly.at, same.unwrap_or(&firefly).at, share),
    }
}

fn between(from: Point, to: Point, share: f32) -> Vec2 {
    to_vec2(from).lerp(to_vec2(to), share)
}

fn turned_between(from: Angle, to: Angle, share: f32) -> Angle {
    from.turned((from.turn_to(to) as f32 * share) as i32)
}
