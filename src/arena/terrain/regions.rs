//! Which parts of a field are joined to each other, and which of them a round is played in.
//!
//! The terrain is grown by the radius of a head, so that a head becomes a point. Each of many rows
//! is then cut into *runs* of open ground, and runs that overlap in neighbouring rows are joined:
//!
//! ```text
//! aaaaaaaaa#########aaaaaaa     a   the home region
//! aaaaaaaa##bbbbbbb##aaaaaa     b   a sealed one
//! aaaaaaaaa#########aaaaaaa
//! ```
//!
//! A run is exact from side to side and of any length, so a narrow gate is found on the largest field.

use super::Capsule;
use crate::arena::geometry::point::square_root;
use crate::arena::{Area, GameRng, Point, UNIT};
use rand::RngExt;
use std::ops::RangeInclusive;

/// A gate that is this much wider than a head is always found.
const ROW_SPACING: i32 = 8 * UNIT;
/// Terrain that would cross more rows than this in all gets rows that are further apart.
const MAX_CROSSINGS: i64 = 1 << 20;

/// What decides where a head can get to, beside the terrain.
#[derive(Default)]
pub(super) struct Survey {
    pub field_radius: i32,
    pub head_radius: i32,
    /// The home region is the largest that has one of these in it, or without any the largest of all.
    pub starts: Vec<Point>,
}

/// A stretch of one row in which a head touches nothing.
#[derive(Clone, Copy)]
struct GroundRun {
    y: i32,
    left: i32,
    right: i32,
}

/// The open ground of a field. Each list is in reading order.
pub struct Regions {
    row_spacing: i32,
    home: Vec<GroundRun>,
    sealed: Vec<GroundRun>,
    /// For each of `home`, its length and that of all before it.
    summed_lengths: Vec<u64>,
}

impl Regions {
    pub(super) fn new(capsules: &[Capsule], survey: &Survey) -> Regions {
        let heights = capsules
            .iter()
            .map(|capsule| capsule.bounds().max.y - capsule.bounds().min.y);
        let total_height: i64 = heights.map(i64::from).sum();
        let row_spacing = ROW_SPACING.max((total_height / MAX_CROSSINGS) as i32);
        // No wall may fit between two rows.
        let clearance = survey.head_radius.max(row_spacing / 2);

        let runs = open_runs(
            capsules,
            clearance,
            survey.field_radius - clearance,
            row_spacing,
        );
        let regions = region_of_each(&runs, row_spacing);
        let home_region = home_region(&runs, &regions, &survey.starts);

        let (mut home, mut sealed) = (Vec::new(), Vec::new());
        for (run, region) in runs.into_iter().zip(regions) {
            if Some(region) == home_region {
                home.push(run);
            } else {
                sealed.push(run);
            }
        }
        let sums = home.iter().scan(0, |sum, run| {
            *sum += run.length();
            Some(*sum)
        });
        Regions {
            row_spacing,
            summed_lengths: sums.collect(),
            home,
            sealed,
        }
    }

    /// Whether a place, where a head would touch nothing, is in the home region.
    pub fn is_home(&self, at: Point) -> bool {
        let row_above = at.y.div_euclid(self.row_spacing) * self.row_spacing;
        let is_in_run = |y| {
            let next = self
                .home
                .partition_point(|run| (run.y, run.right) < (y, at.x));
            self.home
                .get(next)
                .is_some_and(|run| run.y == y && run.left <= at.x)
        };
        self.sealed.is_empty() || is_in_run(row_above) || is_in_run(row_above + self.row_spacing)
    }

    /// Whether the open ground that is nearest to a place is sealed. The place may be in a rock.
    pub fn is_walled_off(&self, at: Point) -> bool {
        let distance = |runs: &[GroundRun]| runs.iter().map(|run| run.distance_squared(at)).min();
        distance(&self.sealed).unwrap_or(u64::MAX) < distance(&self.home).unwrap_or(u64::MAX)
    }

    /// The place in the home region that is nearest to `at`.
    pub(super) fn nearest_home(&self, at: Point) -> Option<Point> {
        let nearest = self
            .home
            .iter()
            .min_by_key(|run| run.distance_squared(at))?;
        Some(nearest.nearest_to(at))
    }

    /// The home region's share of all open ground, rounded up.
    pub(super) fn home_percent(&self) -> u64 {
        let home = self.summed_lengths.last().copied().unwrap_or(0);
        let sealed: u64 = self.sealed.iter().map(|run| run.length()).sum();
        (100 * home).div_ceil((home + sealed).max(1))
    }

    /// A place in the home region, each as likely as any other.
    pub(in crate::arena) fn random_place(&self, rng: &mut GameRng) -> Option<Point> {
        let along = rng.random_range(0..*self.summed_lengths.last()?);
        let index = self.summed_lengths.partition_point(|&sum| sum <= along);
        let run = self.home[index];
        Some(Point {
            x: run.right - (self.summed_lengths[index] - along) as i32,
            y: run.y,
        })
    }

    /// The sealed ground as strips, each as high as a row.
    pub fn sealed_strips(&self) -> impl Iterator<Item = Area> {
        self.sealed
            .iter()
            .map(|&GroundRun { y, left, right }| Area {
                min: Point { x: left, y },
                max: Point {
                    x: right,
                    y: y + self.row_spacing,
                },
            })
    }
}

impl GroundRun {
    fn length(self) -> u64 {
        self.right.abs_diff(self.left).into()
    }

    fn nearest_to(self, at: Point) -> Point {
        Point {
            x: at.x.clamp(self.left, self.right),
            y: self.y,
        }
    }

    fn distance_squared(self, at: Point) -> u64 {
        (self.nearest_to(at) - at).length_squared()
    }
}

/// What is left of each row of a circle, once the capsules are grown by `clearance` and cut out.
fn open_runs(
    capsules: &[Capsule],
    clearance: i32,
    radius: i32,
    row_spacing: i32,
) -> Vec<GroundRun> {
    let last_row = radius.max(0) / row_spacing;
    let mut spans_by_row: Vec<Vec<RangeInclusive<i32>>> =
        vec![Vec::new(); 2 * last_row as usize + 1];
    for capsule in capsules.iter().map(|capsule| capsule.grown(clearance)) {
        let Area { min, max } = capsule.bounds();
        for row in (min.y / row_spacing).max(-last_row)..=(max.y / row_spacing).min(last_row) {
            spans_by_row[(row + last_row) as usize].extend(capsule.span_at(row * row_spacing));
        }
    }

    let mut runs = Vec::new();
    for (row, mut spans) in (-last_row..).zip(spans_by_row) {
        let y = row * row_spacing;
        let edge = square_root((i64::from(radius).pow(2) - i64::from(y).pow(2)) as u64);
        spans.sort_unstable_by_key(|span| *span.start());
        spans.push(edge..=edge);

        let mut left = -edge;
        for span in spans {
            let right = edge.min(*span.start());
            if left < right {
                runs.push(GroundRun { y, left, right });
            }
            left = left.max(*span.end());
        }
    }
    runs
}

/// For each run, the index of the first run of its region. This is union-find.
fn region_of_each(runs: &[GroundRun], row_spacing: i32) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        let y_above = run.y - row_spacing;
        while (runs[first_above].y, runs[first_above].right) < (y_above, run.left) {
            first_above += 1;
        }
        let overlaps = |&other: &usize| runs[other].y == y_above && runs[other].left <= run.right;
        for other in (first_above..index).take_while(overlaps) {
            let [own_root, other_root] = [index, other].map(|run| find_root(run, &mut parents));
            parents[own_root.max(other_root)] = own_root.min(other_root);
        }
    }
    (0..runs.len())
        .map(|run| find_root(run, &mut parents))
        .collect()
}

fn find_root(mut run: usize, parents: &mut [usize]) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}

/// `None` if there is no open ground at all.
fn home_region(runs: &[GroundRun], regions: &[usize], starts: &[Point]) -> Option<usize> {
    let mut areas = vec![0; runs.len()];
    for (run, &region) in runs.iter().zip(regions) {
        areas[region] += run.length();
    }

    let nearest_run = |&start| (0..runs.len()).min_by_key(|&run| runs[run].distance_squared(start));
    let of_starts = starts
        .iter()
        .filter_map(nearest_run)
        .map(|run| regions[run]);
    let largest = || regions.iter().copied().max_by_key(|&region| areas[region]);
    of_starts
        .max_by_key(|&region| areas[region])
        .or_else(largest)
}
