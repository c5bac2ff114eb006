//! The search for the place where a new snake appears. Each search goes from the best kind of place
//! to the least that will do, and [`World::fit_head`] judges each candidate.
//!
//! Players and ordinary NPCs spawn at the centres of the body grid's cells. Only one who has a
//! start point, or finds no cell that will do, is put between them.

use super::spawn_fit::{SpawnNeeds, SpawnSpacing, new_head};
use crate::arena::geometry::grid::CELL_SIZE;
use crate::arena::geometry::point::random_point_in_circle;
use crate::arena::{Angle, Area, Course, Head, Point, SizeStats, UNIT, World, seconds};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Reverse;

/// The distance from a cell's centre to its corners.
const CELL_HALF_DIAGONAL: i32 = CELL_SIZE * 71 / 100;
/// This far from rocks and the boundary, a player has time to take the controls whichever way
/// they turn.
const SAFE_HAZARD_DISTANCE: i32 = 3 * CELL_SIZE / 2;
/// How many random places are tried before a search gives up.
const MAX_RANDOM_ATTEMPTS: usize = 24;
/// A new snake prefers to face the centre of the field, give or take this angle.
const MAX_FACING_DEVIATION: i32 = Angle::degrees(40);

/// The clearest spot is sought among points this far apart, or further on a large field.
const MIN_SPOT_SPACING: i32 = 64 * UNIT;
const MAX_SPOTS_PER_RADIUS: i32 = 32;
/// Snakes further away than this make a spot no less clear.
const CLEARANCE_RANGE: i32 = CELL_SIZE;

/// A team's snakes start on rings around its start point, which are this far apart.
const START_RING_SPACING: i32 = 130 * UNIT;
const START_RINGS: i32 = 3;
/// A snake that starts at its team's point prefers to be this far from any other.
const START_CLEARANCE: i32 = 100 * UNIT;

/// How long a player's new snake can go straight on: usually, and where no spot offers that.
const PLAYER_STRAIGHT_TICKS: [i32; 2] = [seconds(2), seconds(1)];
/// Time enough for a brain to make its first decision.
const NPC_STRAIGHT_TICKS: i32 = seconds(1) / 3;

/// What is tried at the start of a race, in this order: how many degrees a head may face off the
/// course, and how long it can then go straight on.
const RACER_FACINGS: [(i32, i32); 4] = [
    (45, seconds(1)),
    (45, NPC_STRAIGHT_TICKS),
    (180, NPC_STRAIGHT_TICKS),
    (180, 0),
];
const RACER_TURN_STEP_DEGREES: usize = 5;

fn npc_needs(segments: u16, spacing: SpawnSpacing) -> SpawnNeeds {
    SpawnNeeds {
        segments,
        straight_ticks: NPC_STRAIGHT_TICKS,
        spacing,
    }
}

/// The cells for the NPCs of a new round.
pub(super) struct StartingCells {
    /// One for each NPC, as far as they go.
    pub assigned: Vec<Point>,
    /// For those that do not fit in their own.
    pub spare: std::vec::IntoIter<Point>,
}

impl World {
    /// A head for a new player: in a cell with no snake in or next to it, or else in the clearest
    /// spot. `None` if the field has no room.
    pub(super) fn find_player_head(&mut self) -> Option<Head> {
        let [needs, least_needs] = self.player_needs();
        if let Some(head) = self.fit_in_random_cell(World::is_safe_cell, needs) {
            return Some(head);
        }

        let mut vacant_cells = self.lattice(CELL_SIZE);
        vacant_cells.retain(|&centre| self.is_open_cell(centre) && self.is_vacant_cell(centre));
        if let Some(head) = self.fit_at_first(vacant_cells, needs) {
            return Some(head);
        }

        let spots = self.spots_clearest_first();
        self.fit_at_first(spots.iter().copied(), needs)
            .or_else(|| self.fit_at_first(spots, least_needs))
            .or_else(|| self.fit_among_terrain(least_needs))
    }

    /// A head for a new player as near to a start point as there is room, facing the centre. It
    /// leaves nothing to chance, so teams whose points lie alike start alike.
    pub(super) fn find_head_near(&self, start: Point) -> Option<Head> {
        let inward = (Point::ZERO - start).angle();
        let mut spots = spots_around(start, inward);
        spots.sort_by_cached_key(|&at| {
            let is_behind_wall = !self.field.terrain.is_in_sight(start, at);
            (
                is_behind_wall,
                self.clearance_squared(at) < (START_CLEARANCE as u64).pow(2),
            )
        });

        self.player_needs().into_iter().find_map(|needs| {
            spots
                .iter()
                .find_map(|&at| self.fit_head(at, inward, needs))
        })
    }

    /// A head on the start of a race, which is the same for everyone. It faces as nearly along the
    /// course as leaves it time to turn.
    pub(super) fn find_racer_head(&self, course: &Course) -> Option<Head> {
        let start = course.start();
        let ahead = (course.waypoint(start) - start).angle();
        let head_turned_by = |degrees| {
            let facing = ahead.turned(Angle::degrees(degrees));
            new_head(start, facing, self.rules.start_segments).at_pace(self.rules.pace)
        };

        RACER_FACINGS
            .into_iter()
            .find_map(|(max_degrees, straight_ticks)| {
                let turns = (0..=max_degrees).step_by(RACER_TURN_STEP_DEGREES);
                let mut heads = turns
                    .flat_map(|degrees| [degrees, -degrees])
                    .map(head_turned_by);
                heads.find(|head| self.has_clear_run(head, straight_ticks))
            })
    }

    /// A head for an NPC that joins a round under way. It makes only a few attempts, since the
    /// next tick can try again.
    pub(super) fn find_npc_head(&mut self, segments: u16) -> Option<Head> {
        let ample = npc_needs(segments, SpawnSpacing::Ample);
        let crowded = npc_needs(segments, SpawnSpacing::Crowded);
        self.fit_in_random_cell(World::is_safe_cell, ample)
            .or_else(|| self.fit_in_random_cell(World::is_open_cell, ample))
            .or_else(|| self.fit_in_random_cell(World::is_open_cell, crowded))
            .or_else(|| self.fit_among_terrain(ample))
            .or_else(|| self.fit_among_terrain(crowded))
    }

    /// A head for an NPC of a new round: in its assigned cell if it fits there, or else elsewhere.
    pub(super) fn find_starting_npc_head(
        &mut self,
        segments: u16,
        assigned: Point,
        spare: &mut impl Iterator<Item = Point>,
    ) -> Option<Head> {
        let ample = npc_needs(segments, SpawnSpacing::Ample);
        let crowded = npc_needs(segments, SpawnSpacing::Crowded);
        self.fit_at(assigned, ample)
            .or_else(|| self.fit_in_random_cell(World::is_open_cell, ample))
            .or_else(|| self.fit_at(assigned, crowded))
            .or_else(|| self.fit_at_first(spare, crowded))
    }

    /// A head for the boss, as near to the centre as the terrain allows. It always gets one, since
    /// the terrain and the boundary do not hurt it.
    pub(super) fn find_boss_head(&mut self, segments: u16) -> Head {
        let mut places = self.lattice(self.spot_spacing());
        places.push(Point::ZERO);
        places.sort_by_key(|place| place.length_squared());

        let ample = npc_needs(segments, SpawnSpacing::Ample);
        let crowded = npc_needs(segments, SpawnSpacing::Crowded);
        let fitting = self
            .fit_at_first(places.iter().copied(), ample)
            .or_else(|| self.fit_at_first(places, crowded));
        fitting.unwrap_or_else(|| {
            let middle = self.field.terrain.middle();
            new_head(middle, Angle::default(), segments).at_pace(self.rules.pace)
        })
    }

    /// A head for an escort: near the boss, or else wherever an NPC fits.
    pub(super) fn find_escort_head(&mut self, boss: Point, segments: u16) -> Option<Head> {
        for _ in 0..MAX_RANDOM_ATTEMPTS {
            let at = random_point_in_circle(boss, self.field.radius / 3, &mut self.rng);
            if let Some(head) = self.fit_at(at, npc_needs(segments, SpawnSpacing::Ample)) {
                return Some(head);
            }
        }
        self.find_npc_head(segments)
    }

    /// The open cells in random order, vacant ones first, of which up to `count` are assigned.
    pub(super) fn starting_cells(&mut self, count: usize) -> StartingCells {
        let mut assigned = self.lattice(CELL_SIZE);
        assigned.retain(|&centre| self.is_open_cell(centre));
        assigned.shuffle(&mut self.rng);
        assigned.sort_by_cached_key(|&centre| !self.is_vacant_cell(centre));
        let spare = assigned.split_off(count.min(assigned.len())).into_iter();

        // In reading order, neighbours in memory are neighbours on the field and share cache lines.
        assigned.sort_unstable_by_key(|centre| (centre.y, centre.x));
        StartingCells { assigned, spare }
    }

    /// What a player's new snake asks of its place, and the least that will do.
    fn player_needs(&self) -> [SpawnNeeds; 2] {
        PLAYER_STRAIGHT_TICKS.map(|straight_ticks| SpawnNeeds {
            segments: self.rules.start_segments,
            straight_ticks,
            spacing: SpawnSpacing::ClearOfNewborns,
        })
    }

    fn fit_at(&mut self, at: Point, needs: SpawnNeeds) -> Option<Head> {
        let deviation = self
            .rng
            .random_range(-MAX_FACING_DEVIATION..MAX_FACING_DEVIATION);
        self.fit_head(at, (Point::ZERO - at).angle().turned(deviation), needs)
    }

    fn fit_at_first(
        &mut self,
        places: impl IntoIterator<Item = Point>,
        needs: SpawnNeeds,
    ) -> Option<Head> {
        places.into_iter().find_map(|at| self.fit_at(at, needs))
    }

    /// A head in a random cell that `is_suitable` accepts, if a few attempts find one.
    fn fit_in_random_cell(
        &mut self,
        is_suitable: impl Fn(&World, Point) -> bool,
        needs: SpawnNeeds,
    ) -> Option<Head> {
        for _ in 0..MAX_RANDOM_ATTEMPTS {
            let grid = self.bodies.grid();
            let index = self.rng.random_range(0..grid.cell_count() as u32);
            let centre = grid.cell(index as usize).centre();
            if is_suitable(self, centre)
                && let Some(head) = self.fit_at(centre, needs)
            {
                return Some(head);
            }
        }
        None
    }

    /// A head anywhere that can be reached, if a few attempts find one. A maze has no open cell.
    fn fit_among_terrain(&mut self, needs: SpawnNeeds) -> Option<Head> {
        if self.field.terrain.is_empty() {
            return None;
        }
        (0..MAX_RANDOM_ATTEMPTS).find_map(|_| {
            let at = self.field.terrain.regions().random_place(&mut self.rng)?;
            self.fit_at(at, needs)
        })
    }

    /// The spots where a player's head could be, those furthest from any snake first.
    fn spots_clearest_first(&mut self) -> Vec<Point> {
        let radius = SizeStats::of(self.rules.start_segments).radius;
        let mut spots = self.lattice(self.spot_spacing());
        spots.retain(|&at| self.stays_open(at, radius) && !self.is_near_newborn(at, radius));
        spots.shuffle(&mut self.rng);
        spots.sort_by_cached_key(|&at| Reverse(self.clearance_squared(at)));
        spots
    }

    fn spot_spacing(&self) -> i32 {
        (self.coming_radius() / MAX_SPOTS_PER_RADIUS).max(MIN_SPOT_SPACING)
    }

    /// The square of the distance to the nearest segment, up to [`CLEARANCE_RANGE`].
    fn clearance_squared(&self, at: Point) -> u64 {
        let mut nearest = (CLEARANCE_RANGE as u64).pow(2);
        let neighbourhood = Area::around(at, CLEARANCE_RANGE);
        self.bodies.visit_near(neighbourhood, |stretch| {
            nearest = nearest.min(self.snake_in(stretch.slot).distance_squared(stretch, at));
        });
        nearest
    }

    /// The centres of the squares with this side that tile what is left of the field.
    fn lattice(&self, side: i32) -> Vec<Point> {
        let radius = self.coming_radius();
        let reach = radius / side + 1;
        let mut centres = Vec::new();
        for row in -reach..reach {
            centres.extend((-reach..reach).map(|column| square_centre(column, row, side)));
        }
        centres.retain(|centre| centre.is_within(radius, Point::ZERO));
        centres
    }

    /// Whether the cell lies wholly inside the field, touches no terrain and can be reached.
    fn is_open_cell(&self, centre: Point) -> bool {
        self.field.is_reachable(centre, CELL_HALF_DIAGONAL)
    }

    /// Whether there is no snake in the cell or in a cell next to it.
    fn is_vacant_cell(&self, centre: Point) -> bool {
        let neighbourhood = Area::around(centre, CELL_SIZE);
        !self.bodies.any_near(neighbourhood, |_| true)
    }

    /// Whether the cell is vacant, and well away from rocks and the boundary.
    fn is_safe_cell(&self, centre: Point) -> bool {
        self.stays_open(centre, SAFE_HAZARD_DISTANCE) && self.is_vacant_cell(centre)
    }
}

/// A start point, and then the spots of each ring around it. A ring begins at the side, so that
/// the first few of a team start abreast.
fn spots_around(start: Point, inward: Angle) -> Vec<Point> {
    let mut spots = vec![start];
    for ring in 1..=START_RINGS {
        let pair_count = 3 * ring;
        for pair in 0..pair_count {
            let direction =
                inward.turned(Angle::QUARTER_TURN + Angle::HALF_TURN * pair / pair_count);
            let offset = direction.offset(ring * START_RING_SPACING);
            spots.extend([start + offset, start - offset]);
        }
    }
    spots
}

/// The centre of a square in a tiling whose column 0 and row 0 start at the field's centre.
fn square_centre(column: i32, row: i32, side: i32) -> Point {
    Point {
        x: column * side + side / 2,
        y: row * side + side / 2,
    }
}
