//! OpenGL without a GPU, where other threads of this process fill the pixels.
//!
//! Those threads start only when OpenGL is flushed, which would be at the end of the frame. To
//! flush it sooner lets them work while the rest of the frame is being handed over.

use sdl2::render::WindowCanvas;
use std::ffi::{CStr, c_char};

const GL_RENDERER: u32 = 0x1f01;
/// The name of a software renderer has one of these in it.
const SOFTWARE_RENDERERS: [&str; 3] = ["llvmpipe", "softpipe", "Software"];

/// The signature of `glGetString`.
type GlGetString = unsafe extern "system" fn(u32) -> *const c_char;
/// The signature of `glFlush`.
type GlFlush = unsafe extern "system" fn();

/// An OpenGL context that is known to draw in software.
pub struct SoftwareGl {
    flush: GlFlush,
}

impl SoftwareGl {
    /// `None` if the canvas draws in any other way.
    pub fn detect(canvas: &WindowCanvas) -> Option<SoftwareGl> {
        if !canvas.info().name.starts_with("opengl") {
            return None;
        }
        let renderer = renderer_name(canvas)?;
        let is_software = SOFTWARE_RENDERERS
            .iter()
            .any(|name| renderer.contains(name));
        if !is_software {
            return None;
        }

        // SAFETY: the address is null or that of `glFlush`, which has this signature.
        let flush: Option<GlFlush> = unsafe { std::mem::transmute(gl_function(canvas, "glFlush")) };
        Some(SoftwareGl { flush: flush? })
    }

    /// Sets the threads to work on what has been drawn so far.
    pub fn start_filling(&self, canvas: &WindowCanvas) {
        // SAFETY: the renderer lives as long as the canvas, and flushing it makes its context
        // current.
        unsafe {
            sdl2::sys::SDL_RenderFlush(canvas.raw());
            (self.flush)();
        }
    }
}

/// What OpenGL calls the renderer behind a canvas that draws with it.
fn renderer_name(canvas: &WindowCanvas) -> Option<String> {
    let address = gl_function(canvas, "glGetString");
    // SAFETY: the address is null or that of `glGetString`, which has this signature. The
    // renderer's context is current, and the answer is null or a string that OpenGL keeps alive.
    unsafe {
        let get_string: Option<GlGetString> = std::mem::transmute(address);
        let name = get_string?(GL_RENDERER);
        if name.is_null() {
            return None;
        }
        Some(CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}

/// The address of an OpenGL function, or null.
fn gl_function(canvas: &WindowCanvas, name: &str) -> *const () {
    canvas.window().subsystem().gl_get_proc_address(name)
}
