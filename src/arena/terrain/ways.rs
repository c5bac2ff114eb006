//! The way from one place to another, round whatever stands between.
//!
//! The field is covered with a lattice of nodes, each of which knows the neighbours that a head can
//! go straight to. A [`Route`] spreads from the destination, by A* if only one place needs it and
//! by Dijkstra's algorithm if all do. Following it downhill leads there.

use crate::arena::{Area, Capsule, Point, UNIT};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A corridor that is this much wider than a head has a way through it.
const MIN_NODE_SPACING: i32 = 40 * UNIT;
/// On a larger field the nodes are further apart.
const MAX_NODES_PER_RADIUS: i32 = 128;
/// The radius of the head that ways are made for.
const HEAD_RADIUS: i32 = 16 * UNIT;
/// How many times as much a step costs where there is less room than this, so that a way keeps to the
/// middle of a corridor and swings wide of a corner.
const TOLLS: [(i32, u8); 2] = [(50 * UNIT, 5), (85 * UNIT, 2)];

/// The column and the row of each neighbour. The one that is four further on is the opposite one.
const NEIGHBOURS: [[i32; 2]; 8] = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
];
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
/// A brain gives up on a way that takes a longer search.
const MAX_SEARCHED_NODES: usize = 8000;

/// A head aims at the furthest of this many nodes of its way that it can go straight to, with this
/// much room.
const LOOKAHEAD_NODES: usize = 7;
const SHORTCUT_RADIUS: i32 = 48 * UNIT;

/// What the ways have to go round.
pub(super) trait Barriers {
    /// Every capsule that reaches into `area`, and some near it.
    fn near(&self, area: Area) -> impl Iterator<Item = Capsule>;
    fn is_clear(&self, path: Capsule) -> bool;
    fn is_in_sight(&self, from: Point, to: Point) -> bool;
}

/// The lattice of one field.
pub(super) struct Ways {
    spacing: i32,
    /// The nodes on either side of the centre, in each row and each column.
    half_side: i32,
    /// Row by row.
    nodes: Vec<WayNode>,
}

#[derive(Clone, Copy, Default)]
struct WayNode {
    /// One bit for each of [`NEIGHBOURS`].
    exits: u8,
    /// Zero where a head has no room.
    toll: u8,
}

/// For the nodes that a search has come to, the cost of the way from there to its destination.
pub(super) struct Route {
    costs: Vec<u32>,
}

impl Ways {
    pub fn new(terrain: &impl Barriers, field_radius: i32) -> Ways {
        let spacing = MIN_NODE_SPACING.max(field_radius / MAX_NODES_PER_RADIUS);
        let mut ways = Ways {
            spacing,
            // The outermost nodes lie beyond the boundary, so every open one has all its neighbours.
            half_side: field_radius / spacing + 1,
            nodes: Vec::new(),
        };

        let sight = (3 * spacing / 2 + HEAD_RADIUS).max(TOLLS[1].0);
        let room_at = |at: Point| {
            let gaps = terrain
                .near(Area::around(at, sight))
                .map(|capsule| capsule.gap_to(at));
            gaps.fold(sight.min(field_radius - at.length()), i32::min)
        };
        let nodes = 0..(ways.side() * ways.side()) as usize;
        let rooms: Vec<i32> = nodes.map(|node| room_at(ways.place_of(node))).collect();
        ways.nodes = rooms
            .iter()
            .map(|&room| WayNode {
                exits: 0,
                toll: toll(room),
            })
            .collect();

        for node in (0..rooms.len()).filter(|&node| rooms[node] > HEAD_RADIUS) {
            for direction in 0..NEIGHBOURS.len() / 2 {
                let next = ways.neighbour(node, direction);
                let step = head_going(ways.place_of(node), ways.place_of(next), HEAD_RADIUS);
                if rooms[next] > HEAD_RADIUS && (rooms[node] == sight || terrain.is_clear(step)) {
                    ways.nodes[node].exits |= 1 << direction;
                    ways.nodes[next].exits |= 1 << (direction + NEIGHBOURS.len() / 2);
                }
            }
        }
        ways
    }

    /// The route to `destination` from everywhere, or only as far out as `origin` if there is one.
    pub fn route(
        &self,
        destination: Point,
        origin: Option<Point>,
        terrain: &impl Barriers,
    ) -> Option<Route> {
        let first = self.node_near(destination, terrain)?;
        let last = match origin {
            Some(origin) => Some(self.node_near(origin, terrain)?),
            None => None,
        };
        let estimate = |node| last.map_or(0, |last| self.least_cost(node, last));

        let mut costs = vec![u32::MAX; self.nodes.len()];
        costs[first] = 0;
        let mut frontier = BinaryHeap::from([Reverse((estimate(first), first))]);
        let mut searched_count = 0;
        while let Some(Reverse((priority, node))) = frontier.pop() {
            if priority > costs[node] + estimate(node) {
                continue;
            }
            searched_count += 1;
            if last.is_some_and(|last| node == last || searched_count > MAX_SEARCHED_NODES) {
                break;
            }
            for next in self.exits_of(node) {
                let toll = u32::from(self.nodes[next].toll);
                let cost = costs[node] + self.least_cost(node, next) * toll;
                if cost < costs[next] {
                    costs[next] = cost;
                    frontier.push(Reverse((cost + estimate(next), next)));
                }
            }
        }
        Some(Route { costs })
    }

    /// What is left of a route for a head at this place. `None` if it does not come here.
    pub fn cost_from(&self, at: Point, route: &Route, terrain: &impl Barriers) -> Option<u32> {
        let cost = route.costs[self.node_near(at, terrain)?];
        (cost != u32::MAX).then_some(cost)
    }

    /// The place that a head should steer for to follow a route.
    pub fn waypoint(&self, at: Point, route: &Route, terrain: &impl Barriers) -> Option<Point> {
        let first = self.node_near(at, terrain)?;
        let downhill = |&node: &usize| {
            let lowest = self.exits_of(node).min_by_key(|&next| route.costs[next])?;
            (route.costs[lowest] < route.costs[node]).then_some(lowest)
        };
        let ahead = std::iter::successors(downhill(&first), downhill).take(LOOKAHEAD_NODES);
        let places: Vec<Point> = ahead.map(|node| self.place_of(node)).collect();

        let is_straight_on =
            |&&place: &&Point| terrain.is_clear(head_going(at, place, SHORTCUT_RADIUS));
        let shortcut = places.iter().skip(1).rfind(is_straight_on);
        // A head that is near a wall has no such room in any direction.
        shortcut.or(places.get(1)).or(places.first()).copied()
    }

    /// The nearest open node that nothing hides from a place, if there is one close by.
    fn node_near(&self, at: Point, terrain: &impl Barriers) -> Option<usize> {
        let around = |coordinate: i32| {
            let index = coordinate.div_euclid(self.spacing) + self.half_side;
            (index - 1).max(0)..(index + 3).min(self.side())
        };
        let nodes = around(at.y).flat_map(|row| around(at.x).map(move |column| (row, column)));
        let mut open: Vec<usize> = nodes
            .map(|(row, column)| (row * self.side() + column) as usize)
            .filter(|&node| self.nodes[node].exits != 0)
            .collect();
        open.sort_by_key(|&node| (self.place_of(node) - at).length_squared());
        open.into_iter()
            .find(|&node| terrain.is_in_sight(at, self.place_of(node)))
    }

    fn exits_of(&self, node: usize) -> impl Iterator<Item = usize> {
        let exits = self.nodes[node].exits;
        let directions = (0..NEIGHBOURS.len()).filter(move |direction| exits >> direction & 1 == 1);
        directions.map(move |direction| self.neighbour(node, direction))
    }

    fn neighbour(&self, node: usize, direction: usize) -> usize {
        let [columns, rows] = NEIGHBOURS[direction];
        (node as i32 + rows * self.side() + columns) as usize
    }

    /// The cost between two nodes on open ground.
    fn least_cost(&self, one: usize, other: usize) -> u32 {
        let side = self.side() as usize;
        let columns = (one % side).abs_diff(other % side) as u32;
        let rows = (one / side).abs_diff(other / side) as u32;
        DIAGONAL_COST * columns.min(rows) + STRAIGHT_COST * columns.abs_diff(rows)
    }

    fn place_of(&self, node: usize) -> Point {
        Point {
            x: (node as i32 % self.side() - self.half_side) * self.spacing,
            y: (node as i32 / self.side() - self.half_side) * self.spacing,
        }
    }

    fn side(&self) -> i32 {
        2 * self.half_side + 1
    }
}

fn toll(room: i32) -> u8 {
    if room <= HEAD_RADIUS {
        return 0;
    }
    let narrow = TOLLS.into_iter().find(|&(limit, _)| room < limit);
    narrow.map_or(1, |(_, toll)| toll)
}

/// The ground that a head covers on a straight course.
fn head_going(from: Point, to: Point, radius: i32) -> Capsule {
    Capsule { from, to, radius }
}
