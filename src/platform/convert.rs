//! The game's drawing types as SDL's.

use crate::draw::{Blend, Color, DrawList, Rect};
use glam::{UVec2, Vec2};
use sdl2::rect::FPoint;
use sdl2::render::{BlendMode, Texture, Vertex};

/// Rounds each edge to a whole number.
pub fn to_sdl_rect(area: Rect) -> sdl2::rect::Rect {
    let min = area.min.round();
    let size = area.max.round() - min;
    sdl2::rect::Rect::new(min.x as i32, min.y as i32, size.x as u32, size.y as u32)
}

pub fn to_sdl_color(color: Color) -> sdl2::pixels::Color {
    let [red, green, blue, alpha] = color.0;
    sdl2::pixels::Color::RGBA(red, green, blue, alpha)
}

pub fn to_sdl_blend_mode(blend: Blend) -> BlendMode {
    match blend {
        Blend::Over => BlendMode::BLEND,
        Blend::Add => BlendMode::ADD,
        Blend::Replace => BlendMode::NONE,
    }
}

pub fn to_sdl_vertices(list: &DrawList) -> impl Iterator<Item = Vertex> {
    list.vertices.iter().map(|vertex| {
        // SDL refuses a whole batch if one texture coordinate is out of range, even by rounding.
        let uv = vertex.uv.clamp(Vec2::ZERO, Vec2::ONE);
        Vertex {
            position: FPoint::new(vertex.at.x, vertex.at.y),
            color: to_sdl_color(vertex.color),
            tex_coord: FPoint::new(uv.x, uv.y),
        }
    })
}

pub fn size_of_texture(texture: &Texture) -> UVec2 {
    let query = texture.query();
    UVec2::new(query.width, query.height)
}
