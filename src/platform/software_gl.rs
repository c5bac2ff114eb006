//! Finds out that OpenGL draws without a GPU, and then does without it.

use sdl2::IntegerOrSdlError;
use sdl2::render::WindowCanvas;
use std::ffi::{CStr, c_char};

const GL_RENDERER: u32 = 0x1f01;
/// The name of a software renderer has one of these in it.
const SOFTWARE_RENDERERS: [&str; 3] = ["llvmpipe", "softpipe", "Software"];

/// The signature of `glGetString`.
type GlGetString = unsafe extern "system" fn(u32) -> *const c_char;

/// Swaps software OpenGL for SDL's plain window surface, which shows a finished picture several
/// times as fast. Only X11 has both.
pub fn replace_with_window_surface(
    canvas: WindowCanvas,
) -> Result<WindowCanvas, IntegerOrSdlError> {
    let is_on_x11 = canvas.window().subsystem().current_video_driver() == "x11";
    if !is_on_x11 || !is_unasked_software_gl(&canvas) {
        return Ok(canvas);
    }
    // SDL would otherwise show the surface through OpenGL again.
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    canvas.into_window().into_canvas().software().build()
}

/// Whether the canvas draws with software OpenGL, and nobody has named that driver.
pub fn is_unasked_software_gl(canvas: &WindowCanvas) -> bool {
    let is_asked_for =
        std::env::var_os("SDL_RENDER_DRIVER").is_some_and(|name| name == canvas.info().name);
    if is_asked_for || !canvas.info().name.starts_with("opengl") {
        return false;
    }
    renderer_name(canvas).is_some_and(|renderer| {
        SOFTWARE_RENDERERS
            .iter()
            .any(|name| renderer.contains(name))
    })
}

/// What OpenGL calls the renderer behind a canvas that draws with it.
fn renderer_name(canvas: &WindowCanvas) -> Option<String> {
    let video = canvas.window().subsystem();
    let address = video.gl_get_proc_address("glGetString");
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
