//! Untextured shapes. Their edges fade over one pixel, so they are smooth at any scale.

use super::list::QUAD_ROWS;
use super::{Color, DrawList, Rect, Vertex};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};
use std::iter;

/// A curve's segments grow with the square root of its radius in pixels, which keeps the gap
/// between a segment and the true curve constant. These are the factors for a circle and for a
/// quarter.
const CIRCLE_SEGMENT_FACTOR: f32 = 4.5;
const CORNER_SEGMENT_FACTOR: f32 = 1.1;
const MAX_ARC_SEGMENTS: f32 = 96.0;
const MAX_CORNER_SEGMENTS: f32 = 24.0;
const QUARTER_TURNS: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
/// A sharp joint in a line is at most this many times as wide as the line.
const MITRE_LIMIT: f32 = 2.0;
/// A five-pointed star has five tips and five notches.
const STAR_CORNERS: usize = 10;

/// A point on a path, and the direction across the path there: outward, if the path is closed.
#[derive(Clone, Copy)]
struct PathPoint {
    position: Vec2,
    normal: Vec2,
}

impl DrawList {
    /// Fills a rectangle. Its edges are sharp.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.gradient(area, [color; 4]);
    }

    /// Fills a rectangle with a gradient between its corners' colours, clockwise from the top left.
    pub fn gradient(&mut self, area: Rect, colors: [Color; 4]) {
        let corners = area.corners();
        self.flat(
            QUAD_ROWS.map(|row| row.map(|corner| Vertex::plain(corners[corner], colors[corner]))),
        );
    }

    /// Fills a rounded rectangle.
    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        self.soft_rounded(area, radius, self.pixel_size(), color);
    }

    /// Fills a rounded rectangle whose edge fades over `softness` points, as a shadow or a glow.
    pub fn soft_rounded(&mut self, area: Rect, radius: f32, softness: f32, color: Color) {
        let radius = fit_radius(radius.max(softness / 2.0), area);
        let transparent = color.faded(0.0);
        let outline = self.outline(area, radius);
        // Each corner is a fan of its own: long thin triangles are slow without a GPU.
        self.flat(outline.map(|PathPoint { position, normal }| {
            [
                Vertex::plain(position - normal * radius, color),
                Vertex::plain(position - normal * softness / 2.0, color),
                Vertex::plain(position + normal * softness / 2.0, transparent),
            ]
        }));
        self.fill(area.inset(radius), color);
    }

    /// Draws a line along the inside of a rounded rectangle's edge.
    pub fn border(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        let path = self.outline(area, radius).map(|point| PathPoint {
            position: point.position - point.normal * width / 2.0,
            normal: point.normal,
        });
        self.stroke(path, width, color);
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        let bounds = Rect::around(centre, Vec2::splat(2.0 * radius));
        self.rounded(bounds, radius, color);
    }

    /// Draws a `fraction` of a circle, clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, width: f32, fraction: f32, color: Color) {
        let segments = (radius * self.scale).sqrt() * CIRCLE_SEGMENT_FACTOR * fraction;
        let segments = segments.ceil().clamp(2.0, MAX_ARC_SEGMENTS);
        let turn = Vec2::from_angle(fraction * TAU / segments);
        let normals = iter::successors(Some(Vec2::NEG_Y), |&normal| Some(turn.rotate(normal)));
        let path = normals.take(segments as usize + 1).map(|normal| PathPoint {
            position: centre + normal * radius,
            normal,
        });
        self.stroke(path, width, color);
    }

    /// Draws a line through `points`, with mitred joints.
    pub fn line(&mut self, points: &[Vec2], width: f32, color: Color) {
        let path = (0..points.len()).map(|index| mitred_point(points, index));
        self.stroke(path, width, color);
    }

    /// Draws an open arrowhead that points along the unit vector `direction`.
    pub fn chevron(&mut self, centre: Vec2, size: f32, direction: Vec2, color: Color) {
        let shape = [vec2(-0.25, -0.5), vec2(0.25, 0.0), vec2(-0.25, 0.5)];
        let points = shape.map(|point| centre + direction.rotate(point * size));
        self.line(&points, size / 5.0, color);
    }

    /// Fills a polygon as a fan, so all of its edge must be visible from `centre`.
    pub fn polygon(&mut self, centre: Vec2, corners: &[Vec2], color: Color) {
        let pixel_size = self.pixel_size();
        let closed_outline = corners.iter().chain(corners.first());
        self.flat(closed_outline.map(|&corner| {
            let one_pixel_out = (corner - centre).normalize_or_zero() * pixel_size;
            [
                Vertex::plain(centre, color),
                Vertex::plain(corner - one_pixel_out * 0.5, color),
                Vertex::plain(corner + one_pixel_out * 0.9, color.faded(0.0)),
            ]
        }));
    }

    /// Fills an upright five-pointed star.
    pub fn star(&mut self, centre: Vec2, radius: f32, color: Color) {
        let corners: [Vec2; STAR_CORNERS] = std::array::from_fn(|index| {
            let angle = index as f32 * TAU / STAR_CORNERS as f32 - FRAC_PI_2;
            let is_tip = index % 2 == 0;
            let reach = if is_tip { 1.0 } else { 0.5 };
            centre + Vec2::from_angle(angle) * reach * radius
        });
        self.polygon(centre, &corners, color);
    }

    /// Adds a [`DrawList::strip`] with no texture.
    pub fn flat<const N: usize>(&mut self, rows: impl IntoIterator<Item = [Vertex; N]>) {
        self.strip(None, rows);
    }

    /// The size of one pixel, in points.
    fn pixel_size(&self) -> f32 {
        1.0 / self.scale
    }

    /// Draws a band of this width along a path, with a fading pixel on each side.
    fn stroke(&mut self, path: impl Iterator<Item = PathPoint>, width: f32, color: Color) {
        let inner = (width - self.pixel_size()).max(0.0) / 2.0;
        let outer = (width + self.pixel_size()) / 2.0;
        let transparent = color.faded(0.0);
        self.flat(path.map(|PathPoint { position, normal }| {
            [
                Vertex::plain(position - normal * outer, transparent),
                Vertex::plain(position - normal * inner, color),
                Vertex::plain(position + normal * inner, color),
                Vertex::plain(position + normal * outer, transparent),
            ]
        }));
    }

    /// The path once around a rounded rectangle, and back to its first point.
    fn outline(&self, area: Rect, radius: f32) -> impl Iterator<Item = PathPoint> + use<> {
        let radius = fit_radius(radius, area);
        let segments = (radius * self.scale).sqrt() * CORNER_SEGMENT_FACTOR;
        let segments = segments.ceil().clamp(1.0, MAX_CORNER_SEGMENTS) as usize;
        let points_per_corner = segments + 1;
        let corner_centres = area.inset(radius).corners();

        // Every corner has the top left one's normals, turned by some quarter turns.
        let turn = Vec2::from_angle(FRAC_PI_2 / segments as f32);
        let mut normals = [Vec2::NEG_X; MAX_CORNER_SEGMENTS as usize + 1];
        for step in 1..segments {
            normals[step] = turn.rotate(normals[step - 1]);
        }
        normals[segments] = Vec2::NEG_Y;

        (0..=4 * points_per_corner).map(move |index| {
            let corner = index / points_per_corner % 4;
            let normal = QUARTER_TURNS[corner].rotate(normals[index % points_per_corner]);
            PathPoint {
                position: corner_centres[corner] + normal * radius,
                normal,
            }
        })
    }
}

/// Limits a corner radius to what `area` has room for.
fn fit_radius(radius: f32, area: Rect) -> f32 {
    radius.min(area.size().min_element() / 2.0).max(0.0)
}

/// One point of a line. Its normal is lengthened at a bend, so that the line keeps its width.
fn mitred_point(points: &[Vec2], index: usize) -> PathPoint {
    let position = points[index];
    let previous = points[index.saturating_sub(1)];
    let next = points[(index + 1).min(points.len() - 1)];

    let normal_before = (position - previous).normalize_or_zero().perp();
    let normal_after = (next - position).normalize_or_zero().perp();
    let bisector = (normal_before + normal_after).normalize_or_zero();
    // At an end of the line, one of the two normals is zero.
    let cosine = bisector.dot(normal_before).max(bisector.dot(normal_after));
    PathPoint {
        position,
        normal: bisector / cosine.max(1.0 / MITRE_LIMIT),
    }
}
