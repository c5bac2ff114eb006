//! A snake's body as a textured ribbon along its spline.
//!
//! The skin's sprite repeats along the body, and each repeat is a *tile*. A tile is one triangle
//! strip, whose *rows* are pairs of vertices across the body. The rows are close together in a
//! bend, and far apart where the body is straight.
//!
//! ```text
//!       |<----- tile ----->|<----- tile ----->|<- last tile ->|
//!       +-----+-----+------+--+--+--+--+--+---+-----+----+-+.
//! head  |     |     |      |  |  |  |  |  |   |     |    | | )  tail
//!       +-----+-----+------+--+--+--+--+--+---+-----+----+-+'
//!             straight           a bend        <- shaft ->< tip >
//! ```

use super::body::BodyShape;
use super::spline::SPACING_UNITS;
use crate::draw::{Color, Sprite, Vertex};
use crate::gui::Ui;
use crate::view::DetailLevel;
use crate::view::camera::Camera;
use glam::{Vec2, vec2};
use wide::f32x4;

/// The limits on the distance between rows. Small triangles are slow without a GPU.
const MIN_ROW_SPACING_PIXELS: f32 = 6.0;
const MAX_ROW_SPACING_RADII: f32 = 2.0;

/// Where the tip has rows, in shares of its length from the very end.
const TIP_ROWS: [f32; 4] = [0.0, 0.08, 0.28, 0.6];

/// Inside a bend, a band reaches at most this share of the way to the bend's centre. Its rows would
/// cross there, and light that is added twice shows as spokes.
const MAX_BEND_RADIUS_SHARE: f32 = 0.88;

/// Where a tile has its rows: tail first, those of the tip and then those of the shaft.
struct TileRows {
    length: f32,
    tip_length: f32,
    tip_rows: u32,
    piece_length: f32,
    count: u32,
}

impl TileRows {
    /// How far a row is from the tile's start, in units. Rows beyond the last are at the start too.
    #[inline(always)]
    fn offset(&self, row: u32) -> f32 {
        if row < self.tip_rows {
            return self.length - TIP_ROWS[row as usize] * self.tip_length;
        }
        self.piece_length * (self.count - 1).saturating_sub(row) as f32
    }
}

/// Four rows of a tile, which are worked out at once. Lengths are in units.
#[derive(Default)]
struct RowGroup {
    offsets: [f32; 4],
    centres: [[f32; 4]; 2],
    /// From the centre to the bottom of the sprite.
    to_edges: [[f32; 4]; 2],
    /// The furthest that an edge of [`BodyRibbon::band`] may be from 0.
    max_edges: [f32; 4],
}

/// A sprite to be laid along a [`BodyShape`]: the skin, or the glow.
pub struct BodyRibbon {
    /// One tile. Its left side is toward the head.
    pub sprite: Sprite,
    pub tint: Color,
    /// Half the width that the whole sprite takes.
    pub half_width_radii: f32,
    /// The two edges of the part that is drawn, from -1 at the sprite's top to 1 at its bottom.
    pub band: [f32; 2],
    pub detail: DetailLevel,
}

impl BodyRibbon {
    /// Draws the tiles that are on the screen, tail first, so that a snake passes over itself.
    pub fn draw(&self, body: &BodyShape, camera: &Camera, ui: &mut Ui) {
        for tile in self.visible_tiles(body, camera) {
            self.draw_tile(body, tile, camera, ui);
        }
    }

    /// The numbers of the tiles that are on the screen, counted from the head, tail first.
    pub fn visible_tiles(&self, body: &BodyShape, camera: &Camera) -> impl Iterator<Item = u32> {
        let tile_length = body.tile_length();
        let tile_count = (body.length / tile_length).ceil() as u32;
        let half_tile_reach = tile_length / 4.0 + self.half_width_radii * body.radius;
        let visible = camera.visible(half_tile_reach + SPACING_UNITS);

        (0..tile_count).rev().filter(move |&tile| {
            [0.25, 0.75].into_iter().any(|middle_of_half| {
                let distance = (tile as f32 + middle_of_half) * tile_length;
                visible.contains(body.spline.rough_place(distance.min(body.length)))
            })
        })
    }

    pub fn draw_tile(&self, body: &BodyShape, tile: u32, camera: &Camera, ui: &mut Ui) {
        let start = tile as f32 * body.tile_length();
        let scale = camera.scale();
        let texture_area = self.sprite.area;

        let arena_centre = camera.to_screen(Vec2::ZERO);
        let [first_edge, last_edge] = self.band;
        let v_at = |edge: f32| texture_area.centre().y + edge * texture_area.height() / 2.0;
        let u_per_unit = texture_area.width() / body.tile_length();

        let rows = self.rows_of_tile(body, start, scale * ui.list.scale);
        let mut group = RowGroup::default();
        let vertices = (0..rows.count).map(|row| {
            // Every fourth row works out itself and the next three.
            let lane = row as usize % 4;
            if lane == 0 {
                let offsets = [
                    rows.offset(row),
                    rows.offset(row + 1),
                    rows.offset(row + 2),
                    rows.offset(row + 3),
                ];
                group = self.row_group(body, start, offsets);
            }
            let on_screen = |[x, y]: &[[f32; 4]; 2]| vec2(x[lane], y[lane]) * scale;
            let centre = arena_centre + on_screen(&group.centres);
            let to_edge = on_screen(&group.to_edges);
            let u = texture_area.min.x + u_per_unit * group.offsets[lane];

            let vertex_at = |edge: f32| {
                let cut_edge = edge.abs().min(group.max_edges[lane]).copysign(edge);
                // Cutting alone leaves a hard rim in a coil, and squeezing a dark wedge in a bend.
                let shown_edge = (edge + cut_edge) / 2.0;
                Vertex {
                    at: centre + to_edge * cut_edge,
                    color: self.tint,
                    uv: vec2(u, v_at(shown_edge)),
                }
            };
            [vertex_at(first_edge), vertex_at(last_edge)]
        });
        ui.list.strip(Some(self.sprite.texture), vertices);
    }

    #[inline(always)]
    fn row_group(&self, body: &BodyShape, start: f32, offsets: [f32; 4]) -> RowGroup {
        let distances = start + f32x4::from(offsets);
        let samples = body.spline.sample_four(distances);
        let half_widths = self.half_width_radii * body.radius * body.width_shares(distances);

        let [x, y] = samples.at;
        let [along_x, along_y] = samples.toward_tail;
        RowGroup {
            offsets,
            max_edges: self.max_edges(half_widths, samples.curvatures).to_array(),
            centres: [x.to_array(), y.to_array()],
            to_edges: [
                (along_y * half_widths).to_array(),
                (-along_x * half_widths).to_array(),
            ],
        }
    }

    /// A band that lies on one side of the spline is cut short where that is the inside of a tight bend.
    #[inline(always)]
    fn max_edges(&self, half_widths: f32x4, [before, after]: [f32x4; 2]) -> f32x4 {
        let curvature_toward_band = match self.band {
            [_, last] if last <= 0.0 => before.fast_max(after),
            [first, _] if first >= 0.0 => -before.fast_min(after),
            _ => return f32x4::ONE,
        };
        let excess = half_widths * curvature_toward_band * MAX_BEND_RADIUS_SHARE.recip();
        1.0 / excess.fast_max(f32x4::ONE)
    }

    /// The rows of the tile that begins at `start`.
    fn rows_of_tile(&self, body: &BodyShape, start: f32, pixels_per_unit: f32) -> TileRows {
        let length = body.tile_length().min(body.length - start);
        let to_tip = body.length - body.tip_length() - start;
        let shaft_length = length.min(to_tip).max(0.0);
        let tip_length = length - shaft_length;

        let tip_rows = if tip_length > 0.0 {
            TIP_ROWS.len() as u32
        } else {
            0
        };

        let curvature = body.spline.max_curvature(start, length);
        let spacing = self.row_spacing(curvature, body.radius, pixels_per_unit);
        let pieces = (shaft_length / spacing) as u32 + 1;
        TileRows {
            length,
            tip_length,
            tip_rows,
            piece_length: shaft_length / pieces as f32,
            count: tip_rows + pieces + 1,
        }
    }

    /// The greatest distance between rows, in units, at which a bend shows no corners.
    fn row_spacing(&self, curvature: f32, radius: f32, pixels_per_unit: f32) -> f32 {
        // How far a straight piece may stray from the curve.
        let tolerance_pixels = match self.detail {
            DetailLevel::High => 0.5,
            DetailLevel::Low => 0.6,
        };
        let tolerance = tolerance_pixels / pixels_per_unit;

        // A chord strays from its arc by its length squared, times the curvature, over 8.
        let for_outline = (8.0 * tolerance / curvature).sqrt();
        // A piece that is longer on one side than the other puts a kink in the pattern.
        let has_pattern = self.sprite.area.width() > 0.0;
        let for_pattern = if has_pattern {
            8.0 * tolerance / (curvature * radius)
        } else {
            f32::INFINITY
        };

        for_outline
            .min(for_pattern)
            .max(MIN_ROW_SPACING_PIXELS / pixels_per_unit)
            .min(MAX_ROW_SPACING_RADII * radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Rect;
    use crate::gui::{Canvas, Viewport};
    use crate::view::snake::spline::BodySpline;
    use glam::{UVec2, uvec2};

    const COIL_RADIUS_UNITS: f32 = 45.0;

    /// The vertices of a wide band along a snake that is coiled around the middle of the screen,
    /// as distances from there. They are negative beyond the middle, as seen from their row.
    fn distances_from_coil_centre(band: [f32; 2], turn: f32) -> Vec<f32> {
        let mut canvas = Canvas::new();
        canvas.begin_frame(Viewport::of_window(uvec2(1280, 720).into(), 1.0), 0.0);
        let mut ui = canvas.ui();
        let centre = ui.screen.centre();
        let length = 400.0;
        let on_coil = |distance| Vec2::from_angle(turn * distance / COIL_RADIUS_UNITS);
        let body = BodyShape {
            spline: BodySpline::of_path(length, |distance| {
                centre + on_coil(distance) * COIL_RADIUS_UNITS
            }),
            length,
            radius: 16.0,
        };
        let ribbon = BodyRibbon {
            sprite: ui.textures.create(UVec2::ONE).sprite(Rect::default()),
            tint: Color::WHITE,
            half_width_radii: 4.0,
            band,
            detail: DetailLevel::High,
        };
        ribbon.draw(&body, &Camera::identity(ui.screen), &mut ui);

        let on_spline = band.iter().position(|&edge| edge == 0.0).unwrap();
        let rows = ui.list.vertices.chunks(2);
        rows.map(|row| {
            let outward = (row[on_spline].at - centre).normalize();
            (row[1 - on_spline].at - centre).dot(outward)
        })
        .collect()
    }

    #[test]
    fn a_glow_inside_a_tight_coil_stops_short_of_its_centre() {
        for (inner_band, turn) in [([-1.0, 0.0], 1.0), ([0.0, 1.0], -1.0)] {
            let distances = distances_from_coil_centre(inner_band, turn);
            let nearest = distances.into_iter().fold(f32::MAX, f32::min);
            assert!(
                (0.0..COIL_RADIUS_UNITS / 4.0).contains(&nearest),
                "{nearest}"
            );
        }
    }

    #[test]
    fn a_glow_outside_a_tight_coil_keeps_its_width() {
        let distances = distances_from_coil_centre([0.0, 1.0], 1.0);
        let furthest = distances.into_iter().fold(0.0, f32::max);
        assert!(furthest > COIL_RADIUS_UNITS + 60.0, "{furthest}");
    }
}
