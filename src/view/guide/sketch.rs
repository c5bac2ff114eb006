//! The things that a small picture of the game is made of: snakes, food, rocks and signs.
//!
//! Places are in a sketch's own units, from its middle. A snake is about two of them wide.

use crate::assets::{Art, FoodHue};
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};

use crate::view::snake::{BodyPaint, draw_still_snake};
use glam::{Vec2, vec2};

const SIZE_UNITS: Vec2 = vec2(20.0, 11.0);
/// A picture's width over its height.
pub const TIP_PICTURE_ASPECT: f32 = SIZE_UNITS.x / SIZE_UNITS.y;

const SNAKE_RADIUS_UNITS: f32 = 1.05;
const WIGGLE_UNITS_PER_RADIAN: f32 = 1.7;
const SIGN_RADIUS_UNITS: f32 = 1.4;

/// Light enough for the darkest skin to show.
const GROUND_COLOR: Color = Color::hex(0x1f304f);
const ROCK_COLOR: Color = Color::hex(0x565e70);
const ROCK_FACET_COLOR: Color = Color::hex(0x727a8c);
/// How far a rock's corners are from its middle, as shares of its radius.
const ROCK_REACHES: [f32; 9] = [1.0, 0.92, 1.02, 0.9, 1.0, 0.95, 1.04, 0.9, 0.97];

/// How a snake lies.
pub struct SnakePose {
    pub head: Vec2,
    /// In degrees, clockwise from the right.
    pub heading: f32,
    /// The radius of the circle that it has come along. It is negative in a turn to its left.
    pub turn_radius: f32,
    /// How far its body swings to each side of that circle.
    pub wiggle: f32,
    pub length: f32,
}

impl SnakePose {
    /// The place on its body that is this far behind its head.
    pub fn behind_head(&self, distance: f32) -> Vec2 {
        let to_side = |angle: f32| Vec2::from_angle(angle).perp();
        let heading = self.heading.to_radians();
        let centre = self.head + to_side(heading) * self.turn_radius;
        let swing = self.wiggle * ((distance / WIGGLE_UNITS_PER_RADIAN).cos() - 1.0);
        centre - to_side(heading - distance / self.turn_radius) * (self.turn_radius + swing)
    }
}

/// A picture that is being drawn.
pub struct Sketch<'a, 'ui> {
    area: Rect,
    points_per_unit: f32,
    ui: &'a mut Ui<'ui>,
}

impl<'a, 'ui> Sketch<'a, 'ui> {
    /// Draws the ground of a picture that fills `area`.
    pub fn begin(area: Rect, ui: &'a mut Ui<'ui>) -> Sketch<'a, 'ui> {
        ui.list.rounded(area, theme::CORNER_RADIUS, GROUND_COLOR);
        Sketch {
            area,
            points_per_unit: (area.size() / SIZE_UNITS).min_element(),
            ui,
        }
    }

    pub fn snake(&mut self, paint: BodyPaint, pose: &SnakePose) {
        let (origin, scale) = (self.area.centre(), self.points_per_unit);
        draw_still_snake(
            paint,
            SNAKE_RADIUS_UNITS * scale,
            pose.length / SNAKE_RADIUS_UNITS,
            |radii| origin + pose.behind_head(radii * SNAKE_RADIUS_UNITS) * scale,
            self.ui,
        );
    }

    pub fn glow(&mut self, at: Vec2, size: f32, color: Color) {
        self.icon(Art::Glow, at, size, color);
    }

    /// Draws a pellet at each place, in the colours of food in turn.
    pub fn pellets(&mut self, size: f32, places: &[Vec2]) {
        for (number, &at) in (0..).zip(places) {
            let color = FoodHue::numbered(number).color();
            self.glow(at, 1.6 * size, color.faded(0.4));
            self.icon(Art::Pellet, at, size, color);
        }
    }

    pub fn venom(&mut self, at: Vec2, heading_degrees: f32) {
        if let Some(sprite) = self.ui.sprite(Art::Venom) {
            let forward = Vec2::from_angle(heading_degrees.to_radians());
            let size = vec2(6.0, 3.0) * self.points_per_unit;
            let centre = self.place(at);
            self.ui
                .list
                .rotated_sprite(sprite, centre, size, forward, Color::WHITE);
        }
    }

    pub fn rock(&mut self, at: Vec2, radius: f32) {
        let layers = [
            (Vec2::ZERO, 1.08, theme::DANGER.faded(0.8)),
            (Vec2::ZERO, 1.0, ROCK_COLOR),
            (Vec2::splat(-0.18), 0.55, ROCK_FACET_COLOR),
        ];
        for (shift, share, color) in layers {
            self.spiked(at + shift * radius, share * radius, &ROCK_REACHES, color);
        }
    }

    /// Draws the field's edge down the whole picture, where it bulges out to `x`.
    pub fn edge(&mut self, x: f32) {
        let half_height = self.area.height() / self.points_per_unit / 2.0;
        for (inset, width, opacity) in [(0.9, 1.8, 0.12), (0.45, 0.9, 0.2), (0.0, 0.4, 1.0)] {
            let steps = (-6..=6).map(|step| step as f32 / 6.0 * (half_height - 0.3));
            let places: Vec<Vec2> = steps.map(|y| vec2(x - inset - y * y / 22.0, y)).collect();
            self.line(&places, width, theme::DANGER.faded(opacity));
        }
    }

    /// The flash of a crash.
    pub fn crash(&mut self, at: Vec2, color: Color) {
        let reaches = [[1.0, 0.45]; 7].concat();
        self.glow(at, 6.0, color.faded(0.6));
        self.spiked(at, 1.7, &reaches, color);
        self.spiked(at, 0.9, &reaches, theme::TEXT);
    }

    /// A tick on a green disc.
    pub fn good_sign(&mut self, at: Vec2) {
        self.sign_disc(at, theme::SUCCESS);
        let tick = [vec2(-0.7, 0.0), vec2(-0.2, 0.55), vec2(0.7, -0.5)];
        self.line(&tick.map(|point| at + point), 0.4, theme::BACKGROUND);
    }

    /// A cross on a red disc.
    pub fn bad_sign(&mut self, at: Vec2) {
        self.sign_disc(at, theme::DANGER);
        for reach in [vec2(0.6, 0.6), vec2(0.6, -0.6)] {
            self.line(&[at - reach, at + reach], 0.4, theme::BACKGROUND);
        }
    }

    pub fn ring(&mut self, at: Vec2, radius: f32, width: f32, color: Color) {
        let (centre, scale) = (self.place(at), self.points_per_unit);
        self.ui
            .list
            .arc(centre, radius * scale, width * scale, 1.0, color);
    }

    pub fn line(&mut self, places: &[Vec2], width: f32, color: Color) {
        let points: Vec<Vec2> = places.iter().map(|&at| self.place(at)).collect();
        self.ui
            .list
            .line(&points, width * self.points_per_unit, color);
    }

    fn sign_disc(&mut self, at: Vec2, color: Color) {
        let centre = self.place(at);
        let radius = SIGN_RADIUS_UNITS * self.points_per_unit;
        self.ui.list.disc(centre, radius, color);
    }

    /// Fills a shape whose corners go evenly round `at`, each at its share of `radius`.
    fn spiked(&mut self, at: Vec2, radius: f32, reaches: &[f32], color: Color) {
        let step = std::f32::consts::TAU / reaches.len() as f32;
        let corners = reaches.iter().enumerate().map(|(index, reach)| {
            self.place(at + Vec2::from_angle(index as f32 * step) * radius * *reach)
        });
        let corners: Vec<Vec2> = corners.collect();
        let centre = self.place(at);
        self.ui.list.polygon(centre, &corners, color);
    }

    pub fn icon(&mut self, art: Art, at: Vec2, size: f32, color: Color) {
        let centre = self.place(at);
        self.ui
            .icon(art, centre, size * self.points_per_unit, color);
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.area.centre() + at * self.points_per_unit
    }
}
