//! Walls: as masonry in the arena, and as lines on a small map.

use crate::arena::{Capsule, WallPath, to_units};
use crate::client::to_vec2;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::view::camera::Camera;
use glam::Vec2;

const JOINT_COLOR: Color = Color::hex(0x30364a);
const JOINT_SPACING_UNITS: f32 = 64.0;
const JOINT_WIDTH_UNITS: f32 = 2.5;
/// A joint stops this far inside each rim.
const JOINT_INSET_UNITS: f32 = 3.0;
const MIN_WIDTH_POINTS: f32 = 1.5;
/// On a wall that is thinner than this, neither its ends nor its layers can be made out.
const MIN_DETAILED_WIDTH_POINTS: f32 = 4.0;

/// One coat of paint on every wall.
struct WallLayer {
    /// How far it reaches beyond the wall's rim.
    spread_units: f32,
    color: Color,
}

/// From the bottom up. The rim is as red as a rock's, since both kill.
const LAYERS: [WallLayer; 4] = [
    WallLayer {
        spread_units: 4.0,
        color: theme::BACKGROUND,
    },
    WallLayer {
        spread_units: 0.0,
        color: Color::hex(0xc45c52),
    },
    WallLayer {
        spread_units: -2.0,
        color: Color::hex(0x4b5366),
    },
    WallLayer {
        spread_units: -7.0,
        color: FACE_COLOR,
    },
];
const FACE_COLOR: Color = Color::hex(0x757d90);

/// Each layer goes onto all the walls before the next does, so walls that meet look like one.
pub(super) fn draw_walls(walls: &[WallPath], camera: &Camera, ui: &mut Ui) {
    let visible = camera.visible(LAYERS[0].spread_units);
    let is_visible = |wall: &&WallPath| {
        let [min, max] = [wall.bounds.min, wall.bounds.max].map(to_vec2);
        visible.overlaps(Rect { min, max })
    };
    let is_detailed = |wall: &&WallPath| {
        2.0 * to_units(wall.radius) * camera.scale() >= MIN_DETAILED_WIDTH_POINTS
    };
    let (near, far): (Vec<_>, Vec<_>) = walls.iter().filter(is_visible).partition(is_detailed);

    let origin = camera.to_screen(Vec2::ZERO);
    for wall in far {
        draw_wall_shape(wall, 0.0, origin, camera.scale(), FACE_COLOR, ui);
    }
    for WallLayer {
        spread_units,
        color,
    } in LAYERS
    {
        for wall in &near {
            draw_wall_shape(wall, spread_units, origin, camera.scale(), color, ui);
        }
    }
    if camera.shows_scenery() {
        for wall in near {
            draw_joints(wall, camera, ui);
        }
    }
}

/// Fills a wall, grown by `spread_units`, on a map that has the field's centre at `origin`.
pub fn draw_wall_shape(
    wall: &WallPath,
    spread_units: f32,
    origin: Vec2,
    scale: f32,
    color: Color,
    ui: &mut Ui,
) {
    let width = (2.0 * (to_units(wall.radius) + spread_units) * scale).max(MIN_WIDTH_POINTS);
    let on_screen = wall.points.iter().map(|&at| origin + to_vec2(at) * scale);
    let points: Vec<Vec2> = on_screen.collect();
    ui.list.line(&points, width, color);
    if width >= MIN_DETAILED_WIDTH_POINTS {
        for end in [points[0], points[points.len() - 1]] {
            ui.list.disc(end, width / 2.0, color);
        }
    }
}

/// Draws the lines between a wall's stones. They are evenly spaced, and none is at an end.
fn draw_joints(wall: &WallPath, camera: &Camera, ui: &mut Ui) {
    let length_of = |piece: Capsule| to_vec2(piece.to - piece.from).length();
    let length: f32 = wall.pieces().map(length_of).sum();
    let stone_count = (length / JOINT_SPACING_UNITS).round().max(1.0);
    let spacing = length / stone_count;
    let half_width = to_units(wall.radius) - JOINT_INSET_UNITS;
    let visible = camera.visible(half_width);
    let width = JOINT_WIDTH_UNITS * camera.scale();

    let mut joints = (1..stone_count as u32)
        .map(|index| index as f32 * spacing)
        .peekable();
    let mut passed = 0.0;
    for piece in wall.pieces() {
        let along = to_vec2(piece.to - piece.from).normalize_or_zero();
        let end = passed + length_of(piece);
        while let Some(distance) = joints.next_if(|&distance| distance < end) {
            let at = to_vec2(piece.from) + along * (distance - passed);
            if visible.contains(at) {
                let across = along.perp() * half_width;
                let ends = [at - across, at + across].map(|end| camera.to_screen(end));
                ui.list.line(&ends, width, JOINT_COLOR);
            }
        }
        passed = end;
    }
}
