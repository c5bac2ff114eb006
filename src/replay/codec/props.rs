//! The numbers that stand for a frame's props, and back: its prize, fireflies, mists and scores.
//!
//! Like those of [`super::entries`], these numbers are the format.

use super::entries::{
    angle_of_steps, facing_steps, owner_numbers, owner_of, point_of_steps, steps, team_number,
    team_of,
};
use super::list::ListEntry;
use crate::arena::{Allegiance, Ball, Crown, Firefly, Lantern, Mist, PlayerId, Point, Prize};
use crate::replay::{RecordedScore, ReplayFrame, ScoringSide};

/// The kind, and a number that tells it from others of that kind. X, y, and four that depend on the kind.
pub type PropEntry = ListEntry<2, 6>;

/// Its lit sectors, and its holder.
const LANTERN: i32 = 0;
const NEXT_LANTERN: i32 = 1;
/// Nothing, and its carrier.
const CROWN: i32 = 2;
/// The ticks that it has yet to wait, and the goals of Red and of Blue.
const BALL: i32 = 3;
/// Known by its player. Its facing.
const FIREFLY: i32 = 4;
/// Known by the tick at which it is gone.
const MIST: i32 = 5;
/// Known by its line on the board, and in no place. Its points, and whose they are: a snake's
/// owner, or nobody and a team.
const SCORE: i32 = 6;
/// In the place of the kind of a holder's owner.
const NOBODY: i32 = -1;

pub fn prop_entries(frame: &ReplayFrame) -> Vec<PropEntry> {
    let mut entries = Vec::new();
    match frame.prize {
        Some(Prize::Lantern(lantern)) => {
            entries.push(entry(
                [LANTERN, 0],
                lantern.at,
                held(lantern.lit_sectors.into(), lantern.holder),
            ));
            entries.extend(
                lantern
                    .next
                    .map(|next| entry([NEXT_LANTERN, 0], next, [0; 4])),
            );
        }
        Some(Prize::Crown(crown)) => {
            entries.push(entry([CROWN, 0], crown.at, held(0, crown.carrier)))
        }
        Some(Prize::Ball(ball)) => {
            let [red, blue] = ball.goals.map(i32::from);
            entries.push(entry(
                [BALL, 0],
                ball.at,
                [ball.wait_ticks.into(), red, blue, 0],
            ));
        }
        None => {}
    }

    for firefly in &frame.fireflies {
        let rest = [facing_steps(firefly.facing), 0, 0, 0];
        entries.push(entry([FIREFLY, firefly.player.0.into()], firefly.at, rest));
    }
    for mist in &frame.mists {
        let gone_tick = frame.tick + u32::from(mist.ticks_left);
        entries.push(entry([MIST, gone_tick as i32], mist.at, [0; 4]));
    }
    for (line, score) in (0..).zip(&frame.scores) {
        let ([kind, number], team) = match score.side {
            ScoringSide::Snake(owner) => (owner_numbers(owner), None),
            ScoringSide::Team(team) => ([NOBODY, 0], Some(team)),
        };
        let rest = [score.points as i32, kind, number, team_number(team)];
        entries.push(entry([SCORE, line], Point::ZERO, rest));
    }
    entries
}

/// Adds a prop to a frame that has its tick, and the props of lower kinds. `None` if it makes no sense.
pub fn add_prop(entry: PropEntry, frame: &mut ReplayFrame) -> Option<()> {
    let [kind, id] = entry.key;
    let [x, y, first, second, third, fourth] = entry.fields;
    let at = point_of_steps(x, y)?;
    let holder = || holder_of([second, third, fourth]);

    match (kind, &mut frame.prize) {
        (LANTERN, prize) => {
            let lit_sectors = first.try_into().ok()?;
            *prize = Some(Prize::Lantern(Lantern {
                at,
                next: None,
                lit_sectors,
                holder: holder()?,
            }));
        }
        (NEXT_LANTERN, Some(Prize::Lantern(lantern))) => lantern.next = Some(at),
        (CROWN, prize) => {
            *prize = Some(Prize::Crown(Crown {
                at,
                carrier: holder()?,
            }))
        }
        (BALL, prize) => {
            let goals = [second.try_into().ok()?, third.try_into().ok()?];
            *prize = Some(Prize::Ball(Ball {
                at,
                velocity: Point::ZERO,
                wait_ticks: first.try_into().ok()?,
                goals,
            }));
        }
        (FIREFLY, _) => {
            let facing = angle_of_steps(first);
            let player = PlayerId(id.try_into().ok()?);
            frame.fireflies.push(Firefly {
                player,
                at,
                facing,
                heading: facing.into(),
                rest_ticks: 0,
            });
        }
        (MIST, _) => {
            let ticks_left = (id as u32).checked_sub(frame.tick)?.try_into().ok()?;
            frame.mists.push(Mist {
                at,
                team: None,
                ticks_left,
            });
        }
        (SCORE, _) => {
            let side = match holder()? {
                Some(holder) => ScoringSide::Snake(holder.owner),
                None => ScoringSide::Team(team_of(fourth)??),
            };
            frame.scores.push(RecordedScore {
                side,
                points: first as u32,
            });
        }
        _ => return None,
    }
    Some(())
}

fn entry(key: [i32; 2], at: Point, [first, second, third, fourth]: [i32; 4]) -> PropEntry {
    ListEntry {
        key,
        fields: [steps(at.x), steps(at.y), first, second, third, fourth],
    }
}

/// A number of the prize's own, and then its holder's kind, number and team.
fn held(own: i32, holder: Option<Allegiance>) -> [i32; 4] {
    let Some(holder) = holder else {
        return [own, NOBODY, 0, 0];
    };
    let [kind, number] = owner_numbers(holder.owner);
    [own, kind, number, team_number(holder.team)]
}

/// `None` for numbers that stand neither for a holder nor for nobody.
fn holder_of([kind, number, team]: [i32; 3]) -> Option<Option<Allegiance>> {
    if kind == NOBODY {
        return Some(None);
    }
    Some(Some(Allegiance {
        owner: owner_of([kind, number])?,
        team: team_of(team)?,
    }))
}
