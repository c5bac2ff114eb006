//! What a brain can know, and what it takes in with one look.

use crate::arena::{Angle, Area, Field, Food, Head, Owner, Point, Snake, SnakeId, UNIT, World};

const MOST_RIVALS: usize = 8;
const FORESIGHT_STEP: i32 = 10;
/// How far off a hunter can tell where a player is.
const HUNTING_RANGE: i32 = 1500 * UNIT;

/// A snake as others see it.
#[derive(Clone, Copy, Debug)]
pub struct ObservedSnake {
    pub id: SnakeId,
    pub owner: Owner,
    pub head: Head,
}

impl From<&Snake> for ObservedSnake {
    fn from(snake: &Snake) -> ObservedSnake {
        ObservedSnake {
            id: snake.id,
            owner: snake.owner,
            head: snake.head,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub at: Point,
    pub radius: i32,
}

/// The arena as a driver may know it: the server's world, or a client's picture of it.
pub trait Senses {
    fn field(&self) -> &Field;
    /// Visits at least the segments inside `area` of every snake but `except`.
    fn segments(&self, area: Area, except: SnakeId, visit: impl FnMut(Point, &ObservedSnake));
    /// Visits at least the morsels inside `area`.
    fn food(&self, area: Area, visit: impl FnMut(&Food));
    /// Someone worth crossing the field for.
    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake>;
    /// Where a snake died just now.
    fn recent_death(&self, near: Point) -> Option<Point>;
    fn boss(&self) -> Option<Head>;
}

/// The result of one look. Its storage is reused.
#[derive(Default)]
pub struct Surroundings {
    pub(super) rocks: Vec<Obstacle>,
    pub(super) bodies: Vec<Obstacle>,
    /// Where other heads are about to be.
    pub(super) paths: Vec<Obstacle>,
    pub(super) rivals: Vec<ObservedSnake>,
}

impl Surroundings {
    pub(super) fn look(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        range: i32,
        foresight: i32,
    ) {
        self.overlook_snakes();
        self.rivals.clear();
        self.rocks.clear();
        let (at, range) = (me.head.at, range + 3 * me.head.radius());
        senses.segments(Area::around(at, range), me.id, |segment, rival| {
            if segment.is_within(range, at) && me.owner.is_harmed_by(rival.owner) {
                self.bodies.push(Obstacle {
                    at: segment,
                    radius: rival.head.radius(),
                });
                if self.rivals.len() < MOST_RIVALS
                    && self.rivals.iter().all(|known| known.id != rival.id)
                {
                    self.rivals.push(*rival);
                }
            }
        });
        for ObservedSnake { head, .. } in &self.rivals {
            let ahead = (0..=foresight)
                .step_by(FORESIGHT_STEP as usize)
                .map(|ticks| head.at + head.facing.offset(head.speed * ticks));
            self.paths.extend(ahead.map(|at| Obstacle {
                at,
                radius: head.radius(),
            }));
        }
        let near = senses
            .field()
            .rocks
            .iter()
            .filter(|rock| rock.at.is_within(2 * range + rock.radius, at));
        self.rocks.extend(near.map(|rock| Obstacle {
            at: rock.at,
            radius: rock.radius,
        }));
    }

    /// A hunter means to be where another head is going.
    pub(super) fn overlook_paths(&mut self) {
        self.paths.clear();
        let just_ahead = |ObservedSnake { head, .. }: &ObservedSnake| Obstacle {
            at: head.at + head.facing.offset(head.radius()),
            radius: head.radius(),
        };
        self.paths.extend(self.rivals.iter().map(just_ahead));
    }

    pub(super) fn overlook_snakes(&mut self) {
        self.bodies.clear();
        self.paths.clear();
    }

    /// The way out, when bodies bar most directions.
    pub(super) fn last_gap(&self, from: Point) -> Option<Angle> {
        const SECTORS: u32 = u16::BITS;
        const SECTOR: i32 = Angle::TURN / SECTORS as i32;
        if self.bodies.len() < 16 {
            return None;
        }
        let barred = self.bodies.iter().fold(0u16, |barred, body| {
            barred | 1 << (i32::from((body.at - from).angle().0) / SECTOR)
        });
        if !(11..SECTORS).contains(&barred.count_ones()) {
            return None;
        }
        let (width, first) = (0..SECTORS)
            .map(|first| (barred.rotate_right(first).trailing_zeros(), first))
            .max()?;
        Some(Angle(0).turned(SECTOR * first as i32 + SECTOR * width as i32 / 2))
    }
}

impl Senses for World {
    fn field(&self) -> &Field {
        &self.field
    }

    fn segments(&self, area: Area, except: SnakeId, mut visit: impl FnMut(Point, &ObservedSnake)) {
        self.bodies.visit_near(area, |segment| {
            if segment.slot != except.slot && area.contains(segment.at) {
                visit(
                    segment.at,
                    &(&self.snakes[usize::from(segment.slot)]).into(),
                );
            }
        });
    }

    fn food(&self, area: Area, visit: impl FnMut(&Food)) {
        self.food.grid().visit_near(area, visit);
    }

    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake> {
        let player = self.nearest_player(me.head.at)?;
        (me.owner == Owner::Boss || player.head.at.is_within(HUNTING_RANGE, me.head.at))
            .then(|| player.into())
    }

    fn recent_death(&self, near: Point) -> Option<Point> {
        self.death_sites.nearest_recent(near, self.now)
    }

    fn boss(&self) -> Option<Head> {
        World::boss(self).map(|boss| boss.head)
    }
}
