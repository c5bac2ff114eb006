//! The field of a daily stage that is a maze: a square of cells, with one way between any two.

use super::writing::{pick, wall_line};
use crate::arena::{GameRng, Point};

const SIDE_CELLS: i32 = 7;
/// Wide enough for a giant to turn round in.
const CELL_UNITS: i32 = 320;
/// The field's edge passes just outside the corners.
const RADIUS_UNITS: i32 = SIDE_CELLS * CELL_UNITS * 73 / 100;

/// A column and a row.
type MazeCell = [i32; 2];

/// The ways through a maze.
struct Passages {
    /// The pairs of neighbours that have no wall between them, the lesser first.
    open: Vec<[MazeCell; 2]>,
    /// The cell with the longest way from the start.
    furthest: MazeCell,
}

/// The tables `[field]` and `[places]`.
pub(super) fn tables(rng: &mut GameRng) -> String {
    let start = [
        pick(&[0, SIDE_CELLS - 1], rng),
        pick(&[0, SIDE_CELLS - 1], rng),
    ];
    let Passages { open, furthest } = dig(start, rng);

    let mut walls = String::new();
    for orient in [
        |cell: MazeCell| cell,
        |[along, across]: MazeCell| [across, along],
    ] {
        for line in 0..=SIDE_CELLS {
            let is_open =
                |&along: &i32| open.contains(&[orient([along, line - 1]), orient([along, line])]);
            let cells: Vec<i32> = (0..SIDE_CELLS).collect();
            for stretch in cells.split(is_open) {
                if let (Some(&first), Some(&last)) = (stretch.first(), stretch.last()) {
                    walls += &wall_line(
                        corner(orient([first, line])),
                        corner(orient([last + 1, line])),
                        0,
                    );
                }
            }
        }
    }

    let [start, finish] = [start, furthest].map(|cell| {
        let (x, y) = corner(cell).to_units();
        format!(
            "{{ x = {}, y = {} }}",
            x + CELL_UNITS / 2,
            y + CELL_UNITS / 2
        )
    });
    format!(
        "[field]\nradius = {RADIUS_UNITS}\nwalls = [\n{walls}]\n\n[places]\nstart = {start}\nfinish = {finish}\n"
    )
}

/// Walks at random to cells where it has not been, and goes back wherever there is none.
fn dig(start: MazeCell, rng: &mut GameRng) -> Passages {
    let mut passages = Passages {
        open: Vec::new(),
        furthest: start,
    };
    let mut visited = vec![start];
    let mut way = vec![start];
    let mut longest = 0;
    while let Some(&here @ [column, row]) = way.last() {
        let mut fresh = vec![
            [column - 1, row],
            [column + 1, row],
            [column, row - 1],
            [column, row + 1],
        ];
        fresh.retain(|cell| {
            cell.iter().all(|index| (0..SIDE_CELLS).contains(index)) && !visited.contains(cell)
        });
        if fresh.is_empty() {
            way.pop();
            continue;
        }

        let next = pick(&fresh, rng);
        passages.open.push([here.min(next), here.max(next)]);
        visited.push(next);
        way.push(next);
        if way.len() > longest {
            longest = way.len();
            passages.furthest = next;
        }
    }
    passages
}

/// A cell's top left corner.
fn corner(cell: MazeCell) -> Point {
    let [x, y] = cell.map(|index| index * CELL_UNITS - SIDE_CELLS * CELL_UNITS / 2);
    Point::units(x, y)
}
