//! Flat shapes whose edges fade over one pixel, so they are smooth at any scale without a texture.

use super::{Color, DrawList, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

impl DrawList {
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, [color; 4]);
    }

    /// The colours go clockwise from the top left.
    pub fn gradient(&mut self, area: Rect, colors: [Color; 4]) {
        let corners = area.corners();
        self.flat([[0, 1], [3, 2]].map(|row| row.map(|corner| (corners[corner], colors[corner]))));
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        self.soft_rounded(area, radius, self.pixel(), color);
    }

    /// Fades out over `softness` points, as a shadow or a glow.
    pub fn soft_rounded(&mut self, area: Rect, radius: f32, softness: f32, color: Color) {
        let radius = radius
            .max(softness / 2.0)
            .min(area.size().min_element() / 2.0)
            .max(0.0);
        let (outline, clear) = (self.outline(area, radius), color.faded(0.0));
        // Each corner is a fan of its own: long thin triangles are slow without a GPU.
        self.flat(outline.map(|(at, out)| {
            [
                (at - out * radius, color),
                (at - out * softness / 2.0, color),
                (at + out * softness / 2.0, clear),
            ]
        }));
        self.fill(area.inset(radius), color);
    }

    /// A line along the inside of a rounded rectangle's edge.
    pub fn border(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let outline = self.outline(area, radius);
        self.ribbon(
            outline.map(|(at, out)| (at - out * width / 2.0, out)),
            width,
            color,
        );
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.rounded(
            Rect::around(centre, Vec2::splat(2.0 * radius)),
            radius,
            color,
        );
    }

    /// Clockwise from the top, for `share` of a turn.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, share: f32, color: Color) {
        let steps = ((radius * self.scale).sqrt() * 4.5 * share)
            .ceil()
            .clamp(2.0, 96.0);
        let directions = (0..=steps as u32)
            .map(|step| Vec2::from_angle(step as f32 / steps * share * TAU - FRAC_PI_2));
        self.ribbon(
            directions.map(|out| (centre + out * radius, out)),
            width,
            color,
        );
    }

    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        let sideways = |from: usize, to: usize| {
            (points[to.min(points.len() - 1)] - points[from])
                .normalize_or_zero()
                .perp()
        };
        let mitred = (0..points.len()).map(|index| {
            let (before, after) = (
                sideways(index.saturating_sub(1), index),
                sideways(index, index + 1),
            );
            let across = (before + after).normalize_or_zero();
            (
                points[index],
                across / across.dot(before).max(across.dot(after)).max(0.5),
            )
        });
        self.ribbon(mitred, width, color);
    }

    /// An arrowhead with its middle at `centre`.
    pub fn chevron(&mut self, centre: Vec2, size: f32, toward: Vec2, color: Color) {
        let points = [vec2(-0.25, -0.5), vec2(0.25, 0.0), vec2(-0.25, 0.5)]
            .map(|point| centre + toward.rotate(point * size));
        self.line(&points, size / 5.0, color);
    }

    /// A shape all of whose edge can be seen from `centre`, such as a star.
    pub fn polygon(&mut self, centre: Vec2, corners: &[Vec2], color: Color) {
        let pixel = self.pixel();
        let edge = corners
            .iter()
            .chain(corners.first())
            .map(|&at| (at, (at - centre).normalize_or_zero() * pixel));
        self.flat(edge.map(|(at, out)| {
            [
                (centre, color),
                (at - out * 0.5, color),
                (at + out * 0.9, color.faded(0.0)),
            ]
        }));
    }

    pub fn star(&mut self, centre: Vec2, radius: f32, color: Color) {
        let corner = |index: usize| {
            Vec2::from_angle(index as f32 * TAU / 10.0 - FRAC_PI_2) * [1.0, 0.5][index % 2]
        };
        self.polygon(
            centre,
            &std::array::from_fn::<_, 10, _>(|index| centre + corner(index) * radius),
            color,
        );
    }

    pub fn flat<const N: usize>(&mut self, rows: impl IntoIterator<Item = [(Vec2, Color); N]>) {
        self.strip(
            None,
            rows.into_iter()
                .map(|row| row.map(|(at, color)| (at, Vec2::ZERO, color))),
        );
    }

    fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    fn ribbon(&mut self, path: impl Iterator<Item = (Vec2, Vec2)>, width: f32, color: Color) {
        let (inner, outer) = (
            (width - self.pixel()).max(0.0) / 2.0,
            (width + self.pixel()) / 2.0,
        );
        let clear = color.faded(0.0);
        self.flat(path.map(|(at, across)| {
            [
                (at - across * outer, clear),
                (at - across * inner, color),
                (at + across * inner, color),
                (at + across * outer, clear),
            ]
        }));
    }

    /// Points once around a rounded rectangle and back to the first, each with its outward direction.
    fn outline(&self, area: Rect, radius: f32) -> impl Iterator<Item = (Vec2, Vec2)> + use<> {
        let radius = radius.min(area.size().min_element() / 2.0).max(0.0);
        let steps = ((radius * self.scale).sqrt() * 1.1).ceil().clamp(1.0, 24.0) as usize;
        let centres = area.inset(radius).corners();
        (0..=4 * (steps + 1)).map(move |index| {
            let (corner, step) = (index / (steps + 1) % 4, index % (steps + 1));
            let out =
                Vec2::from_angle((corner as f32 + 2.0 + step as f32 / steps as f32) * FRAC_PI_2);
            (centres[corner] + out * radius, out)
        })
    }
}
