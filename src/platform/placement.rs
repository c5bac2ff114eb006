//! Opens the window, at a size and in a place where all of it can be seen.

use super::{PlatformError, software_gl};
use glam::{IVec2, UVec2, ivec2, uvec2};
use sdl2::VideoSubsystem;
use sdl2::render::WindowCanvas;
use sdl2::video::{Window, WindowPos};

/// The least size to which the player can drag the window, unless the display is smaller still.
const MIN_WINDOW_SIZE: UVec2 = uvec2(360, 360);
/// For a desktop that does not tell its own: room for a title bar and a panel.
const ASSUMED_BORDERS: WindowBorders = WindowBorders {
    top_left: ivec2(0, 72),
    bottom_right: IVec2::ZERO,
};

/// How a window is to open. Its size and position are those of its contents, in window coordinates.
#[derive(Clone, Copy, Debug)]
pub struct WindowPlace {
    pub size: UVec2,
    /// `None` for the middle of a display.
    pub position: Option<IVec2>,
    pub is_maximised: bool,
}

/// How a window that is open stands on the desktop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowState {
    Normal { size: UVec2, position: IVec2 },
    Maximised,
}

/// A rectangle on the desktop, in window coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
struct DesktopArea {
    position: IVec2,
    size: IVec2,
}

/// The thickness of the title bar and the edges that the desktop puts around a window.
#[derive(Clone, Copy)]
struct WindowBorders {
    top_left: IVec2,
    bottom_right: IVec2,
}

impl DesktopArea {
    /// What is left for the contents of a window that fills this area.
    fn inside(self, borders: WindowBorders) -> DesktopArea {
        DesktopArea {
            position: self.position + borders.top_left,
            size: self.size - borders.top_left - borders.bottom_right,
        }
    }

    /// As much of `size` as fits, as near to `position` as it can be, or else in the middle.
    fn fit(self, size: IVec2, position: Option<IVec2>) -> DesktopArea {
        let size = size.min(self.size).max(IVec2::ONE);
        let slack = self.size - size;
        let offset = position.map_or(slack / 2, |position| position - self.position);
        DesktopArea {
            position: self.position + offset.min(slack).max(IVec2::ZERO),
            size,
        }
    }

    fn can_hold(self, size: IVec2) -> bool {
        size.cmple(self.size).all()
    }

    fn contains(self, other: DesktopArea) -> bool {
        let offset = other.position - self.position;
        offset.min_element() >= 0 && self.can_hold(offset + other.size)
    }
}

/// Opens a window of this size, whether or not it fits.
pub fn open_exact(video: &VideoSubsystem, size: UVec2) -> Result<WindowCanvas, PlatformError> {
    let mut canvas = open(video, size, None)?;
    set_minimum_size(canvas.window_mut(), size)?;
    Ok(canvas)
}

/// Opens a window in this place or, if that is on no display any more, where all of it can be seen.
pub fn open_fitted(
    video: &VideoSubsystem,
    place: WindowPlace,
) -> Result<WindowCanvas, PlatformError> {
    let wanted = place.size.max(MIN_WINDOW_SIZE).as_ivec2();
    let Some(usable) = choose_display(&usable_areas(video), wanted, place.position) else {
        return open_exact(video, wanted.as_uvec2());
    };
    let opened = usable.fit(wanted, place.position);
    let mut canvas = open(video, opened.size.as_uvec2(), Some(opened.position))?;

    // The desktop tells the borders only of a window that is open.
    let window = canvas.window_mut();
    let room = usable.inside(borders_of(window));
    let fitted = room.fit(wanted, place.position);
    set_minimum_size(window, fitted.size.as_uvec2())?;
    if place.position.is_some() || fitted.size != opened.size || !room.contains(area_of(window)) {
        move_window(window, fitted)?;
    }
    if place.is_maximised {
        window.maximize();
    }
    Ok(canvas)
}

/// The area that has the middle of a window at `position`. Without one, the first that can hold
/// `size`, or else the main display's.
fn choose_display(
    areas: &[DesktopArea],
    size: IVec2,
    position: Option<IVec2>,
) -> Option<DesktopArea> {
    let middle = position.map(|position| DesktopArea {
        position: position + size / 2,
        size: IVec2::ZERO,
    });
    let last_used = middle.and_then(|middle| areas.iter().find(|area| area.contains(middle)));
    let roomy = areas.iter().find(|area| area.can_hold(size));
    last_used.or(roomy).or(areas.first()).copied()
}

/// Each display without its panels and docks, the main one first.
fn usable_areas(video: &VideoSubsystem) -> Vec<DesktopArea> {
    let mut areas = Vec::new();
    for display in 0..video.num_video_displays().unwrap_or(0) {
        // The crate makes an empty rectangle one unit wide.
        let usable = video.display_usable_bounds(display).ok();
        let usable = usable.filter(|bounds| bounds.width() > 1);
        if let Some(bounds) = usable.or_else(|| video.display_bounds(display).ok()) {
            areas.push(DesktopArea {
                position: ivec2(bounds.x(), bounds.y()),
                size: UVec2::from(bounds.size()).as_ivec2(),
            });
        }
    }
    areas
}

/// With no `position`, the window is in the middle of the main display.
fn open(
    video: &VideoSubsystem,
    size: UVec2,
    position: Option<IVec2>,
) -> Result<WindowCanvas, PlatformError> {
    // Drawing goes from back to front, and needs no depth buffer.
    video.gl_attr().set_depth_size(0);

    let mut builder = video.window("Toguro", size.x, size.y);
    builder.resizable().allow_highdpi();
    match position {
        Some(position) => builder.position(position.x, position.y),
        None => builder.position_centered(),
    };
    let window = builder.build().map_err(PlatformError::from_sdl)?;
    let canvas = window.into_canvas().build();
    let canvas = canvas.and_then(software_gl::replace_with_window_surface);
    canvas.map_err(PlatformError::from_sdl)
}

fn set_minimum_size(window: &mut Window, at_most: UVec2) -> Result<(), PlatformError> {
    let size = MIN_WINDOW_SIZE.min(at_most);
    window
        .set_minimum_size(size.x, size.y)
        .map_err(PlatformError::from_sdl)
}

fn move_window(window: &mut Window, area: DesktopArea) -> Result<(), PlatformError> {
    let size = area.size.as_uvec2();
    window
        .set_size(size.x, size.y)
        .map_err(PlatformError::from_sdl)?;
    window.set_position(
        WindowPos::Positioned(area.position.x),
        WindowPos::Positioned(area.position.y),
    );
    Ok(())
}

fn area_of(window: &Window) -> DesktopArea {
    DesktopArea {
        position: window.position().into(),
        size: UVec2::from(window.size()).as_ivec2(),
    }
}

fn borders_of(window: &Window) -> WindowBorders {
    let Ok((top, left, bottom, right)) = window.border_size() else {
        return ASSUMED_BORDERS;
    };
    WindowBorders {
        top_left: ivec2(left.into(), top.into()),
        bottom_right: ivec2(right.into(), bottom.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(x: i32, y: i32, width: i32, height: i32) -> DesktopArea {
        DesktopArea {
            position: ivec2(x, y),
            size: ivec2(width, height),
        }
    }

    #[test]
    fn a_window_shrinks_to_leave_room_for_a_panel_and_its_own_borders() {
        let below_a_panel = area(0, 30, 800, 450);
        let room = below_a_panel.inside(WindowBorders {
            top_left: ivec2(2, 24),
            bottom_right: ivec2(2, 2),
        });
        assert_eq!(room.fit(ivec2(1280, 720), None), area(2, 54, 796, 424));
    }

    #[test]
    fn a_window_opens_on_a_display_that_has_room_or_else_on_the_main_one() {
        let laptop = area(0, 0, 1024, 600);
        let monitor = area(1024, 0, 1920, 1080);
        let display_for = |size| choose_display(&[laptop, monitor], size, None);

        assert_eq!(display_for(ivec2(900, 520)), Some(laptop));
        assert_eq!(display_for(ivec2(1280, 720)), Some(monitor));
        assert_eq!(display_for(ivec2(3000, 2000)), Some(laptop));
    }

    #[test]
    fn a_window_goes_back_to_its_display_and_is_pulled_in_once_that_is_gone() {
        let laptop = area(0, 0, 1024, 600);
        let monitor = area(1024, 0, 1920, 1080);
        let size = ivec2(900, 520);
        let position = Some(ivec2(1500, 300));
        let place_among = |areas: &[DesktopArea]| {
            choose_display(areas, size, position)
                .unwrap()
                .fit(size, position)
        };

        assert_eq!(place_among(&[laptop, monitor]), area(1500, 300, 900, 520));
        assert_eq!(place_among(&[laptop]), area(124, 80, 900, 520));
    }
}
