//! Draws a draw list with WebGL: one program, one upload of the frame's triangles, and a call for each
//! batch.

use crate::draw::{
    Batch, Blend, Color, DrawLayer, DrawList, Image, TextureChange, TextureId, Vertex,
};
use glam::{IVec2, UVec2, ivec2};
use std::collections::HashMap;
use std::mem::offset_of;
use web_sys::{
    WebGlFramebuffer, WebGlProgram, WebGlRenderingContext as Gl, WebGlTexture, WebGlUniformLocation,
};

const VERTEX_SHADER: &str = "
    uniform vec3 pixels_and_down;
    attribute vec2 at;
    attribute vec4 color;
    attribute vec2 uv;
    varying vec4 tint;
    varying vec2 place;
    void main() {
        vec2 from_centre = 2.0 * at / pixels_and_down.xy - 1.0;
        gl_Position = vec4(from_centre.x, from_centre.y * pixels_and_down.z, 0.0, 1.0);
        tint = color;
        place = uv;
    }";
/// A phone's medium precision cannot tell the pixels of a large texture apart.
const FRAGMENT_SHADER: &str = "
    precision highp float;
    uniform sampler2D image;
    varying vec4 tint;
    varying vec2 place;
    void main() {
        gl_FragColor = tint * texture2D(image, place);
    }";

/// A field of [`Vertex`], as the vertex shader reads it. Its place in this list is its location.
struct VertexField {
    name: &'static str,
    count: i32,
    kind: u32,
    offset: usize,
}

const VERTEX_FIELDS: [VertexField; 3] = [
    VertexField {
        name: "at",
        count: 2,
        kind: Gl::FLOAT,
        offset: offset_of!(Vertex, at),
    },
    VertexField {
        name: "color",
        count: 4,
        kind: Gl::UNSIGNED_BYTE,
        offset: offset_of!(Vertex, color),
    },
    VertexField {
        name: "uv",
        count: 2,
        kind: Gl::FLOAT,
        offset: offset_of!(Vertex, uv),
    },
];

/// A texture is read from its top down, but the canvas is shown from its bottom up.
#[derive(Clone, Copy)]
enum RowOrder {
    TopFirst,
    BottomFirst,
}

/// The objects of one context. They are lost with it.
pub struct TriangleRenderer {
    gl: Gl,
    pixels_uniform: Option<WebGlUniformLocation>,
    textures: HashMap<TextureId, WebGlTexture>,
    /// One white pixel, for the shapes that have no texture.
    white: WebGlTexture,
    /// The size of each layer's texture, and what draws into it.
    layers: Vec<(UVec2, Option<WebGlFramebuffer>)>,
    /// The frame's indices, counted from its first vertex. WebGL cannot count them from a batch's.
    indices: Vec<u32>,
}

impl TriangleRenderer {
    /// `None` if the context is lost, or too poor.
    pub fn new(gl: Gl) -> Option<TriangleRenderer> {
        gl.get_extension("OES_element_index_uint").ok()??;
        let program = link_program(&gl)?;
        gl.use_program(Some(&program));
        gl.enable(Gl::SCISSOR_TEST);
        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        gl.bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, gl.create_buffer().as_ref());
        for (location, field) in (0..).zip(VERTEX_FIELDS) {
            let stride = size_of::<Vertex>() as i32;
            let offset = field.offset as i32;
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(
                location,
                field.count,
                field.kind,
                true,
                stride,
                offset,
            );
        }

        Some(TriangleRenderer {
            pixels_uniform: gl.get_uniform_location(&program, "pixels_and_down"),
            textures: HashMap::new(),
            white: create_texture(&gl, UVec2::ONE, Some(&Color::WHITE.0))?,
            layers: Vec::new(),
            indices: Vec::new(),
            gl,
        })
    }

    pub fn change_texture(&mut self, change: TextureChange) {
        match change {
            TextureChange::Create(id, size) => {
                let created = create_texture(&self.gl, size, None);
                self.textures.extend(created.map(|texture| (id, texture)));
            }
            TextureChange::Paint(id, corner, image) => self.paint(id, corner, &image),
            TextureChange::Free(id) => self.gl.delete_texture(self.textures.remove(&id).as_ref()),
        }
    }

    pub fn draw(&mut self, list: &DrawList) {
        for (index, layer) in list.layers.iter().enumerate() {
            self.aim_at(index, layer);
            self.fill(&layer.list, layer.size.as_ivec2(), RowOrder::TopFirst);
        }
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        let size = ivec2(
            self.gl.drawing_buffer_width(),
            self.gl.drawing_buffer_height(),
        );
        self.fill(list, size, RowOrder::BottomFirst);
    }

    /// Has what follows drawn into a layer's texture, which is made anew if its size has changed.
    fn aim_at(&mut self, index: usize, layer: &DrawLayer) {
        if index == self.layers.len() {
            self.layers
                .push((UVec2::ZERO, self.gl.create_framebuffer()));
        }
        let (size, framebuffer) = &mut self.layers[index];
        self.gl
            .bind_framebuffer(Gl::FRAMEBUFFER, framebuffer.as_ref());
        if std::mem::replace(size, layer.size) != layer.size {
            self.change_texture(TextureChange::Free(layer.texture));
            self.change_texture(TextureChange::Create(layer.texture, layer.size));
            let texture = self.textures.get(&layer.texture);
            self.gl.framebuffer_texture_2d(
                Gl::FRAMEBUFFER,
                Gl::COLOR_ATTACHMENT0,
                Gl::TEXTURE_2D,
                texture,
                0,
            );
        }
    }

    fn fill(&mut self, list: &DrawList, size: IVec2, rows: RowOrder) {
        self.upload(list);
        let gl = &self.gl;
        let [width, height] = size.to_array();
        let down = match rows {
            RowOrder::TopFirst => 1.0,
            RowOrder::BottomFirst => -1.0,
        };
        gl.viewport(0, 0, width, height);
        gl.uniform3f(
            self.pixels_uniform.as_ref(),
            width as f32,
            height as f32,
            down,
        );

        let [red, green, blue, _] = list.background.0.map(|channel| f32::from(channel) / 255.0);
        gl.scissor(0, 0, width, height);
        gl.clear_color(red, green, blue, 1.0);
        gl.clear(Gl::COLOR_BUFFER_BIT);

        for batch in &list.batches {
            let (corner, end) = match batch.clip {
                Some(clip) => (clip.min.round().as_ivec2(), clip.max.round().as_ivec2()),
                None => (ivec2(0, 0), ivec2(width, height)),
            };
            let size = (end - corner).max(ivec2(0, 0));
            let first_row = match rows {
                RowOrder::TopFirst => corner.y,
                RowOrder::BottomFirst => height - end.y,
            };
            gl.scissor(corner.x, first_row, size.x, size.y);
            self.draw_batch(batch);
        }
    }

    fn upload(&mut self, list: &DrawList) {
        self.indices.clone_from(&list.indices);
        for batch in &list.batches {
            for index in &mut self.indices[batch.indices.clone()] {
                *index += batch.vertices.start as u32;
            }
        }

        const { assert!(size_of::<Vertex>() == 2 * size_of::<[f32; 2]>() + size_of::<Color>()) };
        // SAFETY: a vertex has no padding, as the line above shows, and neither has an index.
        let (vertices, indices) = unsafe { (bytes_of(&list.vertices), bytes_of(&self.indices)) };
        let gl = &self.gl;
        gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, vertices, Gl::STREAM_DRAW);
        gl.buffer_data_with_u8_array(Gl::ELEMENT_ARRAY_BUFFER, indices, Gl::STREAM_DRAW);
    }

    fn draw_batch(&self, batch: &Batch) {
        // A texture is missing if it could not be created, or has been lost.
        let Some(texture) = batch
            .texture
            .map_or(Some(&self.white), |id| self.textures.get(&id))
        else {
            return;
        };
        let background_factor = match batch.blend {
            Blend::Over | Blend::Replace => Gl::ONE_MINUS_SRC_ALPHA,
            Blend::Add => Gl::ONE,
        };
        let count = batch.indices.len() as i32;
        let offset = (batch.indices.start * size_of::<u32>()) as i32;

        let gl = &self.gl;
        gl.bind_texture(Gl::TEXTURE_2D, Some(texture));
        if batch.blend == Blend::Replace {
            gl.disable(Gl::BLEND);
        } else {
            gl.enable(Gl::BLEND);
        }
        // What is drawn on stays opaque.
        gl.blend_func_separate(Gl::SRC_ALPHA, background_factor, Gl::ZERO, Gl::ONE);
        gl.draw_elements_with_i32(Gl::TRIANGLES, count, Gl::UNSIGNED_INT, offset);
    }

    fn paint(&self, id: TextureId, corner: UVec2, image: &Image) {
        let Some(texture) = self.textures.get(&id) else {
            return;
        };
        let (corner, size) = (corner.as_ivec2(), image.size.as_ivec2());
        self.gl.bind_texture(Gl::TEXTURE_2D, Some(texture));
        let _ = self
            .gl
            .tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                0,
                corner.x,
                corner.y,
                size.x,
                size.y,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                Some(&image.pixels),
            );
    }
}

/// # Safety
///
/// `T` must have no padding.
unsafe fn bytes_of<T: Copy>(values: &[T]) -> &[u8] {
    // SAFETY: the bytes are those of the slice, and the caller says that all are initialised.
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}

fn link_program(gl: &Gl) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, source) in [
        (Gl::VERTEX_SHADER, VERTEX_SHADER),
        (Gl::FRAGMENT_SHADER, FRAGMENT_SHADER),
    ] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    for (location, field) in (0..).zip(VERTEX_FIELDS) {
        gl.bind_attrib_location(&program, location, field.name);
    }
    gl.link_program(&program);
    let is_linked = gl
        .get_program_parameter(&program, Gl::LINK_STATUS)
        .is_truthy();
    is_linked.then_some(program)
}

/// Without `pixels` it is transparent.
fn create_texture(gl: &Gl, size: UVec2, pixels: Option<&[u8]>) -> Option<WebGlTexture> {
    let texture = gl.create_texture()?;
    gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
    // These are all that WebGL 1 allows a texture whose sides are no powers of two.
    for (parameter, value) in [
        (Gl::TEXTURE_MIN_FILTER, Gl::LINEAR),
        (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
        (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
    ] {
        gl.tex_parameteri(Gl::TEXTURE_2D, parameter, value as i32);
    }
    let size = size.as_ivec2();
    gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
        Gl::TEXTURE_2D,
        0,
        Gl::RGBA as i32,
        size.x,
        size.y,
        0,
        Gl::RGBA,
        Gl::UNSIGNED_BYTE,
        pixels,
    )
    .ok()?;
    Some(texture)
}
