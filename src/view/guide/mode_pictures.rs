//! One picture for each mode, which shows its rule to someone who cannot read yet.

use super::Tip;
use super::sketch::{Sketch, SnakePose};
use super::tips::{rival_of, swimming_right};
use crate::assets::Art;
use crate::draw::{Color, Rect};
use crate::game::Mode;
use crate::gui::{Ui, theme};
use crate::view::BodyPaint;
use glam::{Vec2, vec2};

/// Draws a mode's picture, in which the player's snake has their `own` paint.
pub fn draw_mode_picture(mode: Mode, own: BodyPaint, area: Rect, ui: &mut Ui) {
    let sketch: fn(BodyPaint, &mut Sketch) = match mode {
        Mode::Stage | Mode::Timed | Mode::Mix => return Tip::Eat.draw(own, area, ui),
        Mode::LastStanding => sketch_closing_field,
        Mode::Hill => sketch_coil,
        Mode::Crown => sketch_chase,
        Mode::Football => sketch_shot,
    };
    sketch(own, &mut Sketch::begin(area, ui));
}

fn sketch_closing_field(own: BodyPaint, sketch: &mut Sketch) {
    sketch.ring(Vec2::ZERO, 4.9, 0.4, theme::DANGER);
    for side in [-1.0, 1.0] {
        for x in [6.0, 7.8] {
            let corners = [vec2(x + 1.0, -1.3), vec2(x, 0.0), vec2(x + 1.0, 1.3)];
            sketch.line(&corners.map(|corner| corner * side), 0.4, theme::DANGER);
        }
    }
    let pose = SnakePose {
        head: vec2(2.0, 0.8),
        heading: 70.0,
        turn_radius: 2.6,
        wiggle: 0.0,
        length: 8.0,
    };
    sketch.snake(own, &pose);
}

fn sketch_coil(own: BodyPaint, sketch: &mut Sketch) {
    let coil = SnakePose {
        head: vec2(3.7, 0.0),
        heading: 90.0,
        turn_radius: 3.7,
        wiggle: 0.0,
        length: 20.0,
    };
    sketch.glow(Vec2::ZERO, 10.5, theme::ACCENT.faded(0.7));
    sketch.snake(own, &coil);
    sketch.icon(Art::Lantern, Vec2::ZERO, 4.6, Color::WHITE);
}

fn sketch_chase(own: BodyPaint, sketch: &mut Sketch) {
    sketch.snake(rival_of(own), &swimming_right(-4.6, 3.4, 5.0));
    sketch.glow(vec2(5.6, -1.6), 7.5, theme::ACCENT.faded(0.6));
    sketch.snake(own, &swimming_right(5.6, 0.2, 10.0));
    sketch.icon(Art::Crown, vec2(5.6, -2.2), 4.4, Color::WHITE);
    sketch.venom(vec2(-0.4, 3.2), -8.0);
}

fn sketch_shot(own: BodyPaint, sketch: &mut Sketch) {
    let goal = [
        vec2(6.4, -4.0),
        vec2(8.8, -4.0),
        vec2(8.8, 4.0),
        vec2(6.4, 4.0),
    ];
    sketch.line(&goal, 0.45, theme::TEXT);
    for y in [-2.0, 0.0, 2.0] {
        sketch.line(&[vec2(7.2, y), vec2(8.8, y)], 0.2, theme::MUTED);
    }
    sketch.snake(own, &swimming_right(-1.0, 0.3, 8.2));
    sketch.glow(vec2(3.0, 0.0), 8.0, theme::SUCCESS.faded(0.55));
    sketch.icon(Art::Ball, vec2(3.0, 0.0), 4.4, Color::WHITE);
}
