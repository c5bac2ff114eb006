//! What a triangle has at each of its pixels: a colour, and a place in a texture.

use super::pixel_group::{PixelGroup, to_pixel};
use super::texture::{SUBTEXELS, Sampler, SoftwareTexture, TexelAddresses, whole_number_up_to};
use super::triangle::{Plane, Triangle};
use crate::draw::Vertex;
use wide::{f32x4, u32x4};

/// The colour of a triangle's vertices, across it.
pub enum Tint {
    Even(PixelGroup),
    Gradient([Plane; 4]),
}

/// The place in its texture that each point of a triangle shows.
pub struct TextureMapping<'a> {
    pub sampler: Sampler<'a>,
    pub across: Plane,
    pub down: Plane,
}

impl Tint {
    pub fn new(triangle: &Triangle, corners: [Vertex; 3]) -> Tint {
        let [a, b, c] = corners.map(|corner| corner.color);
        if a == b && a == c {
            return Tint::Even(PixelGroup::new(u32x4::splat(to_pixel(a))));
        }
        Tint::Gradient(std::array::from_fn(|channel| {
            triangle.plane([
                a.0[channel].into(),
                b.0[channel].into(),
                c.0[channel].into(),
            ])
        }))
    }

    #[inline(always)]
    pub fn at(&self, x: f32x4, y: f32x4) -> PixelGroup {
        match self {
            Tint::Even(color) => *color,
            Tint::Gradient([red, green, blue, alpha]) => {
                let level = |plane: &Plane| whole_number_up_to(plane.at(x, y), f32x4::splat(255.0));
                PixelGroup::from_channels([level(red), level(green), level(blue), level(alpha)])
            }
        }
    }
}

impl<'a> TextureMapping<'a> {
    pub fn new(
        triangle: &Triangle,
        corners: [Vertex; 3],
        texture: &'a SoftwareTexture,
    ) -> TextureMapping<'a> {
        let [a, b, c] = corners.map(|corner| texture.place_of(corner.uv));
        TextureMapping {
            sampler: texture.sampler(),
            across: triangle.plane([a.x, b.x, c.x]),
            down: triangle.plane([a.y, b.y, c.y]),
        }
    }

    /// Whether the texture is upright, and each of its rows is at least two pixels high.
    pub fn is_stretched_upright(&self) -> bool {
        self.down.rise().x == 0.0
            && self.across.rise().y == 0.0
            && (0.0..=SUBTEXELS / 2.0).contains(&self.down.rise().y)
    }

    #[inline(always)]
    pub fn at(&self, x: f32x4, y: f32x4) -> TexelAddresses {
        self.sampler
            .addresses(self.across.at(x, y), self.down.at(x, y))
    }
}
