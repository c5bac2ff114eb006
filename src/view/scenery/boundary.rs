//! The edge of the round field: a red line, a warning glow inside it, and lanterns and darkness
//! beyond it. Only the arc that may be on the screen is drawn.

use super::SceneryProp;
use crate::assets::StageArt;
use crate::draw::Vertex;
use crate::gui::{Ui, theme};
use crate::view::context::ArenaContext;
use crate::view::to_units;
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// How far beyond the screen's corners the boundary still counts as in view.
const VIEW_MARGIN_UNITS: f32 = 200.0;

const LINE_WIDTH_UNITS: f32 = 6.0;
const MIN_LINE_WIDTH_POINTS: f32 = 2.5;
/// Beyond the boundary, the ground fades into the dark over this distance.
pub const FADE_TO_DARK_UNITS: f32 = 60.0;

/// The glow grows wider and brighter, and throbs, as the subject comes nearer than this.
const WARNING_DISTANCE_UNITS: f32 = 420.0;
const CALM_GLOW_WIDTH_UNITS: f32 = 70.0;
const WARNING_EXTRA_WIDTH_UNITS: f32 = 110.0;
const CALM_GLOW_OPACITY: f32 = 0.16;
const WARNING_EXTRA_OPACITY: f32 = 0.3;
const WARNING_THROB_OPACITY: f32 = 0.1;
const WARNING_THROB_HERTZ: f32 = 2.5;

/// The arc is made of straight pieces, each this many times the square root of the radius long.
/// They then stray from the circle by the same small distance at any radius.
const PIECE_LENGTH_FACTOR: f32 = 1.5;
const MAX_PIECES: f32 = 128.0;

const LANTERN_SPACING_UNITS: f32 = 260.0;
const MIN_LANTERNS: f32 = 4.0;
const LANTERN_SETBACK_UNITS: f32 = 62.0;
const LANTERN_SIZE_UNITS: f32 = 130.0;
const LANTERN_SWAY_TURNS: f32 = 0.01;
const LANTERN_SWAY_HERTZ: f32 = 0.4;

/// The part of the boundary that may be on the screen. Angles are in radians, and radii in units.
struct BoundaryArc {
    radius: f32,
    start_angle: f32,
    sweep: f32,
    /// A distance from the field's centre that is well beyond all that is on the screen.
    outer_radius: f32,
}

impl BoundaryArc {
    /// `None` if the screen shows only the inside of the field.
    fn in_view(context: &ArenaContext) -> Option<BoundaryArc> {
        let radius = to_units(context.state.field.radius);

        // The view is taken as a circle around the screen.
        let visible = context.camera.visible(0.0);
        let view_radius = visible.size().length() / 2.0 + VIEW_MARGIN_UNITS;
        let view_distance = visible.centre().length();
        if view_distance + view_radius < radius {
            return None;
        }

        // The arc is the angle that this circle takes up, as seen from the field's centre.
        let half_sweep = if view_distance > view_radius {
            (view_radius / view_distance).asin()
        } else {
            PI
        };
        Some(BoundaryArc {
            radius,
            start_angle: visible.centre().to_angle() - half_sweep,
            sweep: 2.0 * half_sweep,
            outer_radius: radius.max(view_distance) + 2.0 * view_radius,
        })
    }

    /// Unit vectors from the field's centre to the ends of the arc's straight pieces.
    fn directions(&self) -> impl Iterator<Item = Vec2> {
        let pieces = self.sweep * self.radius.max(1.0).sqrt() / PIECE_LENGTH_FACTOR;
        let pieces = pieces.ceil().min(MAX_PIECES);
        (0..=pieces as u32).map(move |piece| {
            Vec2::from_angle(self.start_angle + self.sweep * piece as f32 / pieces)
        })
    }
}

pub(in crate::view) fn draw_boundary(context: &ArenaContext, ui: &mut Ui) {
    if let Some(arc) = BoundaryArc::in_view(context) {
        draw_rings(&arc, context, ui);
        if context.camera.shows_scenery() {
            draw_lanterns(&arc, context, ui);
        }
    }
}

/// Draws the glow, the line and the darkness as one gradient that runs outward.
fn draw_rings(arc: &BoundaryArc, context: &ArenaContext, ui: &mut Ui) {
    let camera = context.camera;
    let radius = arc.radius;

    let danger = danger(radius, context);
    let throb = WARNING_THROB_OPACITY * context.clock.wave(WARNING_THROB_HERTZ, 0.0);
    let glow_opacity = CALM_GLOW_OPACITY + danger * (WARNING_EXTRA_OPACITY + throb);
    let glow_start = radius - CALM_GLOW_WIDTH_UNITS - WARNING_EXTRA_WIDTH_UNITS * danger;

    let red = theme::DANGER;
    let dark = theme::BACKGROUND.mix(red, 0.07).faded(0.9);
    // Each side of the line fades over one pixel, which smooths it.
    let pixel = 1.0 / (camera.scale() * ui.list.scale);
    let line_end = radius + LINE_WIDTH_UNITS.max(MIN_LINE_WIDTH_POINTS / camera.scale());
    let color_stops = [
        (glow_start.min(radius - pixel), red.faded(0.0)),
        (radius - pixel, red.faded(glow_opacity)),
        (radius, red),
        (line_end, red),
        (line_end + pixel, dark.mix(red, 0.3)),
        ((radius + FADE_TO_DARK_UNITS).max(line_end + pixel), dark),
        (arc.outer_radius, dark),
    ];

    let rows = arc.directions().map(|outward| {
        color_stops.map(|(distance, color)| {
            Vertex::plain(camera.to_screen(outward * distance.max(0.0)), color)
        })
    });
    ui.list.flat(rows);
}

/// How near the subject is to the boundary: from 0 at the warning distance to 1 on the line.
fn danger(field_radius: f32, context: &ArenaContext) -> f32 {
    let Some(snake) = context.state.subject() else {
        return 0.0;
    };
    let distance = field_radius - snake.at.length();
    (1.0 - distance / WARNING_DISTANCE_UNITS).clamp(0.0, 1.0)
}

fn draw_lanterns(arc: &BoundaryArc, context: &ArenaContext, ui: &mut Ui) {
    // Their number is a power of two, so that they do not crawl as the field shrinks.
    let ideal_count = (TAU * arc.radius / LANTERN_SPACING_UNITS).max(MIN_LANTERNS);
    let count = ideal_count.log2().round().exp2();
    let angle_between = TAU / count;

    let first = (arc.start_angle / angle_between).ceil() as i32;
    let last = ((arc.start_angle + arc.sweep) / angle_between).floor() as i32;
    for number in first..=last {
        let angle = number as f32 * angle_between;
        let sway = context.clock.wave(LANTERN_SWAY_HERTZ, angle.abs());
        let lantern = SceneryProp {
            art: StageArt::Lantern,
            at: Vec2::from_angle(angle) * (arc.radius + LANTERN_SETBACK_UNITS),
            size_units: LANTERN_SIZE_UNITS,
            rotation_turns: LANTERN_SWAY_TURNS * sway,
        };
        lantern.draw(context, ui);
    }
}
