//! A snake as one textured ribbon along a smooth curve, so each of its pixels is filled once.

use super::camera::Camera;
use crate::arena::{Effect, Item, SEGMENT_SPACING, SizeStats, UNIT};
use crate::assets::{Art, Skin};
use crate::client::{PredictedSnake, radians, to_vec2};
use crate::draw::{Color, Rect, Sprite};
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};
use strum::VariantArray;

const SPACING: f32 = (SEGMENT_SPACING / UNIT) as f32;
/// The sizes of the drawings, in body radii. They include the shadow.
const TILE_LENGTH: f32 = 8.0;
const TILE_HALF_WIDTH: f32 = 1.375;
const HEAD_SIZE: Vec2 = vec2(4.0, 3.25);
/// With low effects, this share of the width of a body or a glow is drawn. The rest is faint.
const TRIMMED: f32 = 0.82;
/// In pixels: how far a straight piece of the outline may stray from the curve, with high effects and with low.
const FINE_TOLERANCE: f32 = 0.3;
const COARSE_TOLERANCE: f32 = 0.6;
const SHORTEST_STEP: f32 = 6.0;
/// The rounded end of the tail, in body radii, and where it is cut into rows, counted from the very end.
const TIP_LENGTH: f32 = 0.8;
const TIP_ROWS: [f32; 4] = [0.0, 0.08, 0.28, 0.6];
/// A correction bends this many segments behind the head.
const NUDGED_SEGMENTS: f32 = 8.0;

/// One snake, ready to draw.
pub struct Drawn {
    /// Evenly spaced, from two points ahead of the newest segment to the tail.
    spine: Vec<Vec2>,
    /// Where on the spine the head is, in points of the spine.
    head_index: f32,
    at: Vec2,
    facing: Vec2,
    gaze: Vec2,
    length: f32,
    radius: f32,
    skin: Skin,
    tint: Color,
    glow: Color,
    charms: Vec<Item>,
    high_effects: bool,
}

/// The parts of a snake's look that change smoothly.
#[derive(Clone, Copy)]
pub struct Poise {
    pub segments: f32,
    /// Segments that it has laid, which lag behind while it grows.
    pub laid: f32,
    pub boost: f32,
    pub opacity: f32,
}

impl Drawn {
    pub fn of(figure: &PredictedSnake, poise: Poise, skin: Skin, high_effects: bool) -> Drawn {
        let facing = Vec2::from_angle(radians(figure.facing));
        let nudged = |(index, &segment)| {
            to_vec2(segment) + figure.error_offset * (1.0 - index as f32 / NUDGED_SEGMENTS).max(0.0)
        };
        let newest = figure
            .body
            .iter()
            .enumerate()
            .map(nudged)
            .next()
            .unwrap_or(figure.at);
        let stride = figure.at.distance(newest).min(1.5 * SPACING);
        let ahead = [2.0, 1.0].map(|points| figure.at + facing * (points * SPACING - stride));
        let radius_at = |segments: f32| SizeStats::of(segments as u16).radius as f32 / UNIT as f32;
        let radius = radius_at(poise.segments)
            + (radius_at(poise.segments + 1.0) - radius_at(poise.segments))
                * poise.segments.fract();
        let effects = figure.head.effects;
        let tint = if effects.has(Effect::Slowed) && skin != Skin::BOSS {
            theme::VENOM
        } else {
            Color::WHITE
        };
        Drawn {
            spine: ahead
                .into_iter()
                .chain(figure.body.iter().enumerate().map(nudged))
                .collect(),
            head_index: 2.0 - stride / SPACING,
            at: figure.at,
            facing,
            gaze: Vec2::from_angle(radians(figure.head.steer.heading.into())),
            length: (poise.laid - 0.6).max(1.0) * SPACING + radius,
            radius,
            skin,
            tint: tint.faded(poise.opacity),
            glow: skin.glow().faded(0.9 * poise.boost * poise.opacity),
            charms: Item::VARIANTS
                .iter()
                .copied()
                .filter(|item| item.effect().is_some_and(|effect| effects.has(effect)))
                .collect(),
            high_effects,
        }
    }

    pub fn draw_glow(&self, camera: &Camera, ui: &mut Ui) {
        let Some(glow) = ui.sprite(Art::Glow).filter(|_| self.glow.0[3] > 3) else {
            return;
        };
        let (across, reach) = (
            glow.area.centre().x,
            if self.high_effects { 1.9 } else { 1.35 } * self.radius + 24.0,
        );
        let front = Rect {
            min: vec2(across, glow.area.min.y),
            ..glow.area
        };
        let cross_section = Rect {
            max: vec2(across, glow.area.max.y),
            ..front
        };
        let hidden = 0.9 * self.radius / reach;
        let bands: &[_] = if self.high_effects {
            &[[-1.0, 1.0]]
        } else {
            &[[-TRIMMED, -hidden], [hidden, TRIMMED]]
        };
        for &band in bands {
            self.ribbon(
                Sprite {
                    area: cross_section,
                    ..glow
                },
                reach / self.radius,
                band,
                self.glow,
                camera,
                ui,
            );
        }
        let (size, ahead) = (
            vec2(reach, 2.0 * reach) * camera.scale(),
            -self.curve(0.0).1,
        );
        ui.list.turned_sprite(
            Sprite {
                area: front,
                ..glow
            },
            camera.to_screen(self.curve(0.0).0 + ahead * reach / 2.0),
            size,
            ahead,
            self.glow,
        );
    }

    pub fn draw(&self, camera: &Camera, ui: &mut Ui) {
        let (Some(body), Some(head)) = (
            ui.sprite(Art::Body(self.skin)),
            ui.sprite(Art::Head(self.skin)),
        ) else {
            return;
        };
        let edge = if self.high_effects { 1.0 } else { TRIMMED };
        self.ribbon(body, TILE_HALF_WIDTH, [-edge, edge], self.tint, camera, ui);
        if !camera.visible(3.0 * self.radius).contains(self.at) {
            return;
        }
        let (centre, radius) = (camera.to_screen(self.at), self.radius * camera.scale());
        // The head leans into the neck, so that it stays on the body in a tight turn.
        let axis = (self.facing + (self.at - self.curve(1.6 * self.radius).0).normalize_or_zero())
            .normalize_or(self.facing);
        ui.list.turned_sprite(
            head,
            centre - axis * 0.25 * radius,
            HEAD_SIZE * radius,
            axis,
            self.tint,
        );
        let opacity = f32::from(self.tint.0[3]) / 255.0;
        let white = if self.skin == Skin::BOSS {
            theme::LANTERN
        } else {
            theme::PAPER
        };
        for side in [-1.0, 1.0] {
            let eye = centre + axis.rotate(vec2(0.22, 0.55 * side)) * radius;
            let pupil = eye + self.gaze * 0.15 * radius;
            for (at, size, color) in [
                (eye, 0.98, theme::NIGHT),
                (eye, 0.84, white),
                (pupil, 0.52, theme::NIGHT),
                (pupil - 0.09 * radius, 0.17, Color::WHITE),
            ] {
                ui.icon(Art::Disc, at, size * radius, color.faded(opacity.sqrt()));
            }
        }
        for (index, &item) in self.charms.iter().enumerate() {
            let at = self.curve((2.6 + 1.9 * index as f32) * self.radius).0;
            ui.icon(
                Art::Item(item),
                camera.to_screen(at),
                (2.1 * radius).min(42.0),
                Color::WHITE,
            );
        }
    }

    /// Tail first, so that a snake passes over itself. Each tile is skipped if it is off the screen.
    /// `band` is the part of the width to draw, from -1 at one edge to 1 at the other.
    fn ribbon(
        &self,
        sprite: Sprite,
        half_width: f32,
        band: [f32; 2],
        tint: Color,
        camera: &Camera,
        ui: &mut Ui,
    ) {
        let (tile, scale) = (TILE_LENGTH * self.radius, camera.scale());
        let visible = camera.visible(tile / 2.0 + half_width * self.radius);
        for start in (0..(self.length / tile).ceil() as u32)
            .rev()
            .map(|number| number as f32 * tile)
        {
            if !visible.contains(self.curve((start + tile / 2.0).min(self.length)).0) {
                continue;
            }
            let span = tile.min(self.length - start);
            let shaft = span
                .min(self.length - TIP_LENGTH * self.radius - start)
                .max(0.0);
            let steps = (shaft / self.step(start, span, scale * ui.list.scale))
                .ceil()
                .max(1.0);
            let tip = TIP_ROWS
                .into_iter()
                .map(|share| span - share * (span - shaft))
                .filter(|_| shaft < span);
            let rows = tip
                .chain(
                    (0..=steps as u32)
                        .rev()
                        .map(|row| shaft * row as f32 / steps),
                )
                .map(|along| {
                    let (at, backward) = self.curve(start + along);
                    let (at, across) = (
                        camera.to_screen(at),
                        backward.perp()
                            * half_width
                            * self.radius
                            * self.taper(start + along)
                            * scale,
                    );
                    let u = sprite.area.min.x + sprite.area.width() * along / tile;
                    band.map(|side| {
                        (
                            at - across * side,
                            vec2(
                                u,
                                sprite.area.centre().y + side * sprite.area.height() / 2.0,
                            ),
                            tint,
                        )
                    })
                });
            ui.list.strip(Some(sprite.texture), rows);
        }
    }

    /// The longest piece of this stretch that shows no corner. Small triangles are slow without a GPU.
    fn step(&self, start: f32, span: f32, pixels_a_unit: f32) -> f32 {
        let first = ((self.head_index + start / SPACING) as usize).saturating_sub(1);
        let bends = self
            .spine
            .windows(3)
            .skip(first)
            .take((span / SPACING) as usize + 3);
        let sharpest = bends
            .map(|points| (points[0] + points[2] - 2.0 * points[1]).length_squared())
            .fold(1e-6, f32::max);
        let curvature = sharpest.sqrt() / SPACING.powi(2);
        let tolerance = if self.high_effects {
            FINE_TOLERANCE
        } else {
            COARSE_TOLERANCE
        } / pixels_a_unit;
        let for_outline = (8.0 * tolerance / curvature).sqrt();
        // A piece that is longer on one side than the other puts a kink in the pattern.
        let for_pattern = 8.0 * tolerance / (curvature * self.radius);
        for_outline
            .min(for_pattern)
            .max(SHORTEST_STEP / pixels_a_unit)
            .min(2.0 * self.radius)
    }

    /// The share of the full width at this distance from the head.
    fn taper(&self, distance: f32) -> f32 {
        let to_tail = (self.length - distance).max(0.0);
        let slope = (to_tail / (0.6 * self.length).min(9.0 * self.radius)).min(1.0);
        let tip = (to_tail / (TIP_LENGTH * self.radius)).min(1.0);
        (0.36 + 0.64 * slope * (2.0 - slope)) * (tip * (2.0 - tip)).sqrt()
    }

    /// The place at this distance behind the head, and the direction toward the tail, on a cubic B-spline.
    fn curve(&self, distance: f32) -> (Vec2, Vec2) {
        let (index, last) = (self.head_index + distance / SPACING, self.spine.len() - 1);
        let point = |index: usize| match self.spine.get(index) {
            Some(&point) => point,
            None => {
                self.spine[last] + (self.spine[last] - self.spine[last - 1]) * (index - last) as f32
            }
        };
        let (whole, t) = (index as usize, index.fract());
        let [a, b, c, d] = [
            point(whole.saturating_sub(1)),
            point(whole),
            point(whole + 1),
            point(whole + 2),
        ];
        let (linear, square, cubic) = (
            (c - a) / 2.0,
            (a - b + c - b) / 2.0,
            (d - a + 3.0 * (b - c)) / 6.0,
        );
        (
            b + square / 3.0 + t * (linear + t * (square + t * cubic)),
            (linear + t * (2.0 * square + 3.0 * t * cubic)).normalize_or(-self.facing),
        )
    }
}

/// A snake that swims on the spot, as long as `area` is wide.
pub fn draw_skin_preview(skin: Skin, area: Rect, ui: &mut Ui) {
    let radius = area.height() / 5.0;
    let (head, length) = (
        vec2(area.max.x - 1.5 * radius, area.centre().y),
        area.width() - 2.0 * radius,
    );
    let phase = if ui.reduced_motion {
        0.0
    } else {
        (ui.clock * 2.6 % std::f64::consts::TAU) as f32
    };
    let on_wave =
        |back: f32| head + vec2(-back, 1.2 * radius * (back / (2.2 * radius) - phase).sin());
    let spine: Vec<Vec2> = (0..(length / SPACING) as usize + 5)
        .map(|index| on_wave((index as f32 - 1.0) * SPACING))
        .collect();
    let (glow, unset) = (skin.glow().faded(0.3), Vec2::X);
    let mut snake = Drawn {
        at: head,
        spine,
        head_index: 1.0,
        facing: unset,
        gaze: unset,
        length,
        radius,
        skin,
        tint: Color::WHITE,
        glow,
        charms: Vec::new(),
        high_effects: true,
    };
    let (at, backward) = snake.curve(0.0);
    (snake.at, snake.facing, snake.gaze) = (at, -backward, -backward);
    let camera = Camera::flat(ui.screen);
    snake.draw_glow(&camera, ui);
    snake.draw(&camera, ui);
}
