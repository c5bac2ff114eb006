//! How large a point is in a window.
//!
//! There are three units. A *pixel* is the display's own. A *logical pixel* is what the system measures
//! windows in, and looks about the same size on every display. A *point* is what screens are laid out in.
//!
//! A small window shows fewer points, and never smaller ones: its screens reflow. A window larger
//! than [`FULL_SIZE_POINTS`] shows larger points, and the player's own scale multiplies that.

use super::theme;
use glam::{UVec2, Vec2, vec2};

/// A viewport of this size has room for every screen at its full size.
pub const FULL_SIZE_POINTS: Vec2 = vec2(1280.0, 720.0);
/// Every screen works in this size, upright or sideways, so the player's scale never leaves less.
const MIN_SIZE_POINTS: Vec2 = vec2(640.0, 360.0);
/// The smallest text, in logical pixels.
pub const MIN_TEXT_LOGICAL_PIXELS: f32 = 14.0;
/// The shortest side of anything that can be pressed, in logical pixels.
pub const MIN_TARGET_LOGICAL_PIXELS: f32 = 44.0;
/// A smaller window is laid out as if it had this size, so that no area is negative.
const MIN_WINDOW_PIXELS: UVec2 = UVec2::splat(64);

/// The size of a window, as the platform reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowSize {
    pub pixels: UVec2,
    /// The pixels in a logical pixel: more than 1 on a dense display.
    pub density: f32,
}

impl From<UVec2> for WindowSize {
    /// A window on a display whose pixels are logical pixels.
    fn from(pixels: UVec2) -> WindowSize {
        WindowSize {
            pixels,
            density: 1.0,
        }
    }
}

/// A window in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub pixels_per_point: f32,
    pub logical_pixels_per_point: f32,
}

impl Viewport {
    /// The viewport of a window that is not divided.
    #[cfg(test)]
    pub fn of_window(window: WindowSize, player_scale: f32) -> Viewport {
        Viewport::of_divided_window(window, player_scale, Vec2::ONE)
    }

    /// The viewport of a window at the player's own scale, where 1 is 100%.
    ///
    /// That scale holds as far as text stays legible, and each part of the window has room for a
    /// screen. `part_share` is a part's share of the window's width and of its height.
    pub fn of_divided_window(window: WindowSize, player_scale: f32, part_share: Vec2) -> Viewport {
        let pixels = window.pixels.max(MIN_WINDOW_PIXELS).as_vec2();
        let logical_size = pixels / window.density;

        let wanted = times_larger(logical_size, FULL_SIZE_POINTS) * player_scale;
        let smallest = MIN_TEXT_LOGICAL_PIXELS / f32::from(theme::SMALL.size);
        let largest = times_larger(logical_size * part_share, MIN_SIZE_POINTS);
        let logical_pixels_per_point = wanted.min(largest).max(smallest);

        Viewport {
            size: logical_size / logical_pixels_per_point,
            pixels_per_point: logical_pixels_per_point * window.density,
            logical_pixels_per_point,
        }
    }

    /// The viewport of a picture that shows a full-size screen, however small it is itself.
    pub fn of_picture(pixels: UVec2) -> Viewport {
        let pixels_per_point = (pixels.as_vec2() / FULL_SIZE_POINTS).min_element();
        Viewport {
            size: pixels.as_vec2() / pixels_per_point,
            pixels_per_point,
            logical_pixels_per_point: 1.0,
        }
    }
}

/// How many times `size` holds `sideways`, turned the way that `size` is. It is at least 1.
pub(super) fn times_larger(size: Vec2, sideways: Vec2) -> f32 {
    let turned = vec2(size.max_element(), size.min_element());
    (turned / sideways).min_element().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;

    fn points(width: u32, height: u32, player_scale: f32) -> Vec2 {
        Viewport::of_window(uvec2(width, height).into(), player_scale).size
    }

    #[test]
    fn a_small_window_shows_fewer_points() {
        assert_eq!(points(360, 640, 1.0), vec2(360.0, 640.0));
        assert_eq!(points(844, 390, 1.0), vec2(844.0, 390.0));
    }

    #[test]
    fn a_large_window_shows_larger_points_whichever_way_it_is_turned() {
        assert_eq!(points(3840, 2160, 1.0), vec2(1280.0, 720.0));
        assert_eq!(points(1080, 1920, 1.0), vec2(720.0, 1280.0));
    }

    #[test]
    fn a_dense_display_changes_only_the_pixels() {
        let phone = WindowSize {
            pixels: uvec2(1080, 1920),
            density: 3.0,
        };
        let viewport = Viewport::of_window(phone, 1.0);
        assert_eq!(viewport.size, vec2(360.0, 640.0));
        assert_eq!(viewport.pixels_per_point, 3.0);
    }

    #[test]
    fn the_players_scale_stops_where_a_screen_would_lack_room() {
        assert_eq!(points(1280, 720, 2.0), MIN_SIZE_POINTS);
        assert_eq!(points(800, 450, 2.0), MIN_SIZE_POINTS);
    }

    #[test]
    fn the_players_scale_stops_where_text_would_be_too_small() {
        let viewport = Viewport::of_window(uvec2(1280, 720).into(), 0.7);
        let text = viewport.logical_pixels_per_point * f32::from(theme::SMALL.size);
        assert_eq!(text, MIN_TEXT_LOGICAL_PIXELS);
    }
}
