//! Where each part of the HUD goes. All sizes are in points.
//!
//! ```text
//! +-------------------------------------------------------------------+
//! | snake stats  menu            goal          weak signal  leader-   |
//! |                                                         board     |
//! | feed                        notices                               |
//! |                             banner                                |
//! |                                                                   |
//! | chat                     active effects                           |
//! |                        item slots  attack               minimap   |
//! | status bar                                                        |
//! +-------------------------------------------------------------------+
//! ```

use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, PAD};
use crate::input::{Control, Device};
use glam::{Vec2, vec2};

/// The width of the columns at the left and at the right.
pub const SIDE_WIDTH_POINTS: f32 = 224.0;
/// The side of an item slot, and of an effect's icon.
pub const SLOT_POINTS: f32 = 56.0;
pub const EFFECT_POINTS: f32 = 44.0;

pub const STATUS_BAR_HEIGHT_POINTS: f32 = 56.0;

/// How far above the middle of the screen the countdown is.
const COUNTDOWN_LIFT_POINTS: f32 = 150.0;
const SNAKE_STATS_HEIGHT_POINTS: f32 = 88.0;
pub const GOAL_SIZE_POINTS: Vec2 = vec2(420.0, 64.0);
const MINIMAP_POINTS: f32 = 160.0;
const LEADERBOARD_TITLE_HEIGHT_POINTS: f32 = 36.0;
const TOUCH_ATTACK_POINTS: f32 = 96.0;
/// How much wider than the left column the feed and the chat are.
const MESSAGE_OVERHANG_POINTS: f32 = 110.0;

/// There is a slot for each item that has a key of its own.
pub const ITEM_SLOTS: usize = Control::ITEMS.len();

/// The area of each part of the HUD. A part whose height varies starts at the top of its area.
#[derive(Default)]
pub struct HudLayout {
    pub snake_stats: Rect,
    pub feed: Rect,
    pub chat: Rect,

    pub menu_button: Rect,
    pub goal: Rect,
    pub weak_signal: Rect,
    pub notices: Rect,
    pub banner: Rect,
    pub countdown_centre: Vec2,

    pub leaderboard: Rect,
    /// The leaderboard's title, which opens the scoreboard.
    pub scoreboard_button: Rect,
    pub minimap: Rect,

    pub active_effects: Rect,
    pub item_slots: [Rect; ITEM_SLOTS],
    pub attack_button: Rect,
    pub status_bar: Rect,
}

impl HudLayout {
    pub fn new(has_status_bar: bool, ui: &Ui) -> HudLayout {
        let status_bar = ui.screen.bottom_part(STATUS_BAR_HEIGHT_POINTS);
        // All else keeps clear of the screen's edges, and of the status bar.
        let mut inside = ui.screen.inset(PAD);
        if has_status_bar {
            inside.cut_bottom(STATUS_BAR_HEIGHT_POINTS - GAP);
        }

        let mut middle = inside;
        let mut left = middle.cut_left(SIDE_WIDTH_POINTS);
        let mut right = middle.cut_right(SIDE_WIDTH_POINTS);

        // The left column.
        let snake_stats = left.cut_top(SNAKE_STATS_HEIGHT_POINTS);
        left.cut_top(GAP);
        left.max.x += MESSAGE_OVERHANG_POINTS;
        let chat = left.cut_bottom(left.height() / 2.0);
        let feed = left;

        // The right column.
        let leaderboard = right;
        let minimap = right.cut_bottom(MINIMAP_POINTS).cut_right(MINIMAP_POINTS);
        let scoreboard_button = right.cut_top(LEADERBOARD_TITLE_HEIGHT_POINTS);

        // The top of the middle.
        let icon_size = Vec2::splat(theme::ROW_HEIGHT);
        let menu_button = Rect::at(middle.min + vec2(GAP, 0.0), icon_size);
        let weak_signal_corner = vec2(middle.max.x - GAP - icon_size.x, middle.min.y);
        let weak_signal = Rect::at(weak_signal_corner, icon_size);
        let goal = top_centre_of(middle.cut_top(GOAL_SIZE_POINTS.y), GOAL_SIZE_POINTS);
        let notices = below_share(middle, 1.0 / 7.0);
        let banner = below_share(inside, 1.0 / 4.0);

        // The bottom of the middle.
        let mut above_slots = inside;
        above_slots.cut_bottom(SLOT_POINTS + GAP);
        let active_effects = above_slots.bottom_part(EFFECT_POINTS);
        let [item_slots @ .., last_slot] = slot_row(inside);
        let attack_button = if ui.device == Device::Touch {
            under_right_thumb(inside)
        } else {
            last_slot
        };

        HudLayout {
            snake_stats,
            feed,
            chat,
            menu_button,
            goal,
            weak_signal,
            notices,
            banner,
            countdown_centre: ui.screen.centre() - vec2(0.0, COUNTDOWN_LIFT_POINTS),
            leaderboard,
            scoreboard_button,
            minimap,
            active_effects,
            item_slots,
            attack_button,
            status_bar,
        }
    }
}

/// The squares in the middle of `area`'s bottom: the item slots, and one more for the attack.
fn slot_row(area: Rect) -> [Rect; ITEM_SLOTS + 1] {
    let count = ITEM_SLOTS + 1;
    let width = count as f32 * (SLOT_POINTS + GAP) - GAP;
    let row = area.bottom_part(SLOT_POINTS).centred(width, SLOT_POINTS);
    let mut slots = row.columns(count, GAP);
    std::array::from_fn(|_| slots.next().unwrap_or_default())
}

/// Where the attack button is on a touch screen: larger, and just left of the minimap.
fn under_right_thumb(area: Rect) -> Rect {
    let size = Vec2::splat(TOUCH_ATTACK_POINTS);
    let from_corner = size + vec2(MINIMAP_POINTS + PAD, 0.0);
    Rect::at(area.max - from_corner, size)
}

/// A rectangle of this size in the middle of `area`'s top.
pub fn top_centre_of(area: Rect, size: Vec2) -> Rect {
    Rect::at(vec2(area.centre().x - size.x / 2.0, area.min.y), size)
}

/// What is left of `area` when this share of its height is taken off the top.
fn below_share(mut area: Rect, share: f32) -> Rect {
    area.cut_top(area.height() * share);
    area
}
