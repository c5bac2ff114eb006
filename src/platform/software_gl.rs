//! OpenGL without a GPU, where other threads of this process fill the pixels.

use sdl2::render::WindowCanvas;
use std::ffi::{CStr, c_char};

const GL_RENDERER: u32 = 0x1f01;
const SOFTWARE_RENDERERS: [&str; 3] = ["llvmpipe", "softpipe", "Software"];

type GetString = unsafe extern "system" fn(u32) -> *const c_char;
type Flush = unsafe extern "system" fn();

pub struct SoftwareGl(Flush);

impl SoftwareGl {
    /// `None` if the canvas draws in any other way.
    pub fn behind(canvas: &WindowCanvas) -> Option<SoftwareGl> {
        if !canvas.info().name.starts_with("opengl") {
            return None;
        }
        let address = |name| canvas.window().subsystem().gl_get_proc_address(name);
        // SAFETY: each address is null or the OpenGL function of that name, which has this signature; the
        // renderer's context is current, and the answer is null or a string that OpenGL keeps alive.
        let (renderer, flush) = unsafe {
            let get_string: Option<GetString> = std::mem::transmute(address("glGetString"));
            let flush: Option<Flush> = std::mem::transmute(address("glFlush"));
            let name = Some(get_string?(GL_RENDERER)).filter(|name| !name.is_null())?;
            (CStr::from_ptr(name).to_string_lossy(), flush?)
        };
        SOFTWARE_RENDERERS
            .iter()
            .any(|name| renderer.contains(name))
            .then_some(SoftwareGl(flush))
    }

    /// Sets those threads to work on what has been drawn, while this one prepares the rest.
    pub fn start_filling(&self, canvas: &WindowCanvas) {
        // SAFETY: the renderer lives as long as the canvas, and flushing it makes its context current.
        unsafe {
            sdl2::sys::SDL_RenderFlush(canvas.raw());
            self.0();
        }
    }
}
