//! What the editor shows of a stage's pieces, beyond the scenery: its markers, and where each is held.

use crate::arena::{Course, Lantern, Rules, to_units};
use crate::assets::Art;
use crate::draw::{Color, Rect};
use crate::editor::{Brush, FieldPiece, Grip, MarkerKind, Tool, place_of, radius_of};
use crate::gui::{Ui, theme};
use crate::text::Align;
use crate::view::camera::Camera;
use crate::view::course::{draw_finish_mark, draw_start_mark};
use crate::view::prize::draw_placed_goal;
use crate::view::scenery::draw_wall_shape;
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

pub(super) const HIGHLIGHT_WIDTH_POINTS: f32 = 2.5;
pub(super) const START_RADIUS_POINTS: f32 = 17.0;
const MARKER_RADIUS_POINTS: f32 = 13.0;
const PELLET_RADIUS_POINTS: f32 = 4.0;
const GRIP_RADIUS_POINTS: f32 = 6.0;
const BRUSH_OPACITY: f32 = 0.55;

/// Lanterns are numbered, since they are visited in order.
pub(super) fn draw_markers(rules: &Rules, camera: &Camera, ui: &mut Ui) {
    for piece in FieldPiece::all_of(rules) {
        if let FieldPiece::Marker(kind, at) = piece {
            draw_marker(kind, camera.to_screen(place_of(at)), camera.scale(), ui);
        }
    }
    for (index, &at) in rules.places.lanterns.iter().enumerate() {
        let corner = camera.to_screen(place_of(at)) + vec2(MARKER_RADIUS_POINTS, 0.0);
        let area = Rect::at(corner, Vec2::splat(theme::LINE_HEIGHT));
        ui.number(index + 1, theme::SMALL.bold(), area, Align::Left);
    }
}

/// Shows what the brush's tool would make at a place.
pub(super) fn draw_brush(brush: &Brush, place: Vec2, camera: &Camera, ui: &mut Ui) {
    let radius_units = match brush.tool {
        Tool::Move | Tool::Erase => return,
        Tool::Rock => brush.radius as f32,
        Tool::Wall | Tool::Arc | Tool::Freehand => brush.wall_width as f32 / 2.0,
        Tool::Place => {
            return ui.faded(BRUSH_OPACITY, Vec2::ZERO, |ui| {
                draw_marker(brush.marker, camera.to_screen(place), camera.scale(), ui);
            });
        }
    };

    let radius = radius_units * camera.scale();
    for image in brush.symmetry.images(place) {
        let centre = camera.to_screen(image);
        ui.list.disc(centre, radius, theme::ACCENT.faded(0.18));
        ui.list
            .arc(centre, radius, 1.5, 1.0, theme::ACCENT.faded(0.8));
    }
}

/// Marks the piece under the pointer, and the `grip` that a press would take, if it would take one.
pub(super) fn highlight(
    piece: FieldPiece,
    grip: Option<Grip>,
    color: Color,
    camera: &Camera,
    ui: &mut Ui,
) {
    let width = HIGHLIGHT_WIDTH_POINTS;
    match piece {
        FieldPiece::Marker(_, at) => {
            ui.list.arc(
                camera.to_screen(place_of(at)),
                START_RADIUS_POINTS,
                width,
                1.0,
                color,
            );
        }
        FieldPiece::Rock(rock) => {
            let centre = camera.to_screen(place_of(rock.at));
            let radius = radius_of(rock) * camera.scale();
            ui.list.arc(centre, radius, width, 1.0, color);
            if grip == Some(Grip::Rim) {
                draw_outward_arrows(centre, radius + 4.0 * width, color, ui);
            } else {
                ui.list.disc(centre, radius, color.faded(0.25));
            }
        }
        FieldPiece::Wall(wall) => {
            let origin = camera.to_screen(Vec2::ZERO);
            draw_wall_shape(&wall.path(), 0.0, origin, camera.scale(), color, ui);
            let Some(held) = grip else { return };
            for (grip, place) in Grip::of_wall(wall) {
                let centre = camera.to_screen(place);
                let (grown, fill) = if grip == held {
                    (2.0, theme::TEXT)
                } else {
                    (0.0, theme::BACKGROUND)
                };
                ui.list.disc(centre, GRIP_RADIUS_POINTS + grown, color);
                ui.list.disc(centre, GRIP_RADIUS_POINTS + grown - 2.0, fill);
            }
        }
    }
}

/// `scale` is in points for each unit. From afar a marker is drawn larger than it is.
fn draw_marker(kind: MarkerKind, centre: Vec2, scale: f32, ui: &mut Ui) {
    let size = 2.0 * MARKER_RADIUS_POINTS;
    match kind {
        MarkerKind::Start => draw_start_mark(centre, MARKER_RADIUS_POINTS, ui),
        MarkerKind::Finish => {
            let radius = to_units(Course::FINISH_RADIUS) * scale;
            draw_finish_mark(centre, radius.max(MARKER_RADIUS_POINTS), ui);
        }
        MarkerKind::Pellet => ui.list.disc(centre, PELLET_RADIUS_POINTS, theme::ACCENT),
        MarkerKind::Item(item) => ui.icon(Art::Item(item), centre, size, Color::WHITE),
        MarkerKind::Lantern => {
            let ring = to_units(Lantern::RING_RADIUS) * scale;
            ui.list
                .arc(centre, ring, 1.5, 1.0, theme::ACCENT.faded(0.5));
            ui.icon(Art::Lantern, centre, size, Color::WHITE);
        }
        MarkerKind::Goal(team) => draw_placed_goal(team, centre, scale, ui),
    }
}

fn draw_outward_arrows(centre: Vec2, distance: f32, color: Color, ui: &mut Ui) {
    for angle in [0.0, FRAC_PI_2, PI, -FRAC_PI_2] {
        let outward = Vec2::from_angle(angle);
        ui.list
            .chevron(centre + outward * distance, 9.0, outward, color);
    }
}
