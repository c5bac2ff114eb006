//! What decides the HUD's layout: the viewport, the device, and which parts there are to show.

use crate::draw::Rect;
use crate::gui::theme::{GAP, PAD};
use crate::input::ButtonSide;
use glam::{Vec2, vec2};

/// A window of at least one of these sizes has the large HUD.
const LARGE_HUD_SCREENS_POINTS: [Vec2; 2] = [vec2(900.0, 560.0), vec2(700.0, 900.0)];
/// The limits of the width of the messages in the middle.
const MIN_BAND_POINTS: f32 = 400.0;
const MAX_BAND_POINTS: f32 = 580.0;

/// A title and ten rows.
pub const BOARD_SIZE_POINTS: Vec2 = vec2(224.0, 280.0);

/// All that a [`HudLayout`](super::HudLayout) is worked out from.
#[derive(Clone, Copy, Debug, Default)]
pub struct HudNeeds {
    pub screen: Rect,
    /// The shortest side of a button, in points.
    pub target_size: f32,
    /// From one. `None` unless the screen is one seat's part of the window.
    pub seat_number: Option<usize>,
    /// The side of the thumb that presses the buttons. `None` unless the device is a touch screen.
    pub thumb: Option<ButtonSide>,
    pub has_goal: bool,
    /// Whether the teams' scores need a row of their own, where there is no board.
    pub has_teams: bool,
    pub has_items: bool,
    pub has_attack: bool,
    pub has_status_bar: bool,
    /// What the window's toasts take at present, in a column of [`HudNeeds::band_width`].
    pub toasts_height: f32,
}

/// The sizes of the parts, in points.
pub(super) struct HudSizes {
    pub margin: f32,
    pub stats: Vec2,
    pub goal: Vec2,
    /// The width of the part in the top right corner: the board, or else the minimap.
    pub corner: f32,
    pub minimap: f32,
    pub signal: f32,
    pub slot: f32,
    /// The attack button's side on a touch screen that is held upright.
    pub upright_attack: f32,
    pub effects: Vec2,
    /// From the snake's head, which is in the middle of the screen, up to the headline. It has
    /// room for the snake's name.
    pub head_clearance: f32,
    pub feed_height: f32,
    pub chat_height: f32,
    /// A foot that would be narrower beside the parts in the bottom corners goes above them.
    pub min_foot_width: f32,
}

const LARGE: HudSizes = HudSizes {
    margin: PAD,
    stats: vec2(224.0, 88.0),
    goal: vec2(420.0, 64.0),
    corner: BOARD_SIZE_POINTS.x,
    minimap: 160.0,
    signal: 44.0,
    slot: 56.0,
    upright_attack: 96.0,
    effects: vec2(252.0, 44.0),
    head_clearance: 76.0,
    feed_height: 176.0,
    chat_height: 270.0,
    min_foot_width: 500.0,
};

const SMALL: HudSizes = HudSizes {
    margin: GAP,
    stats: vec2(180.0, 54.0),
    goal: vec2(320.0, 54.0),
    corner: 96.0,
    minimap: 96.0,
    signal: 32.0,
    slot: 44.0,
    upright_attack: 72.0,
    effects: vec2(96.0, 30.0),
    head_clearance: 56.0,
    feed_height: 70.0,
    chat_height: 130.0,
    min_foot_width: 260.0,
};

impl HudNeeds {
    /// Whether there is room for the large HUD. A seat's part shows as much of the arena as a whole
    /// window does, so it has none to spare.
    pub fn is_large(&self) -> bool {
        let size = self.screen.size();
        let mut least_sizes = LARGE_HUD_SCREENS_POINTS.into_iter();
        self.seat_number.is_none() && least_sizes.any(|least| size.cmpge(least).all())
    }

    /// The width of the toasts and the headline. They go between the corners, if they fit there.
    pub fn band_width(&self) -> f32 {
        let sizes = self.sizes();
        let inside = self.screen.width() - 2.0 * sizes.margin;
        let between_corners = inside - 2.0 * (sizes.corner + GAP);
        if between_corners >= MIN_BAND_POINTS {
            between_corners.min(MAX_BAND_POINTS)
        } else {
            inside.min(MAX_BAND_POINTS)
        }
    }

    pub(super) fn sizes(&self) -> &'static HudSizes {
        if self.is_large() { &LARGE } else { &SMALL }
    }
}
