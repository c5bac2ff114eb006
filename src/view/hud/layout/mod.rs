//! Where each part of the HUD goes, in a window or in a seat's part of one.
//!
//! ```text
//! +--------------------------------------------+   +--------------------------------+
//! | stats  menu      goal      signal    board |   | stats      goal     menu  map  |
//! | feed            toasts                     |   | effects   teams         signal |
//! |                headline                    |   |      toasts, headline          |
//! |                                            |   |                                |
//! |                  foot                      |   | chat, foot       slots  attack |
//! | chat           effects                     |   +--------------------------------+
//! |             slots  attack              map |
//! | status bar                                 |   The small HUD, of a phone or a seat
//! +--------------------------------------------+
//! ```
//!
//! The *headline* is above the snake's head, and has one thing at a time: the banner, the countdown,
//! the prompt to steer, or the player's own news. The *foot* has a screen's prompts and cards.
//!
//! The parts are stacked against the top or the bottom, the most needed first. One that finds no
//! room is left out.

mod needs;
mod packer;
#[cfg(test)]
mod tests;

pub use needs::{BOARD_SIZE_POINTS, HudNeeds};
pub use packer::column_near;

use crate::draw::Rect;
use crate::gui::theme::{GAP, LINE_HEIGHT};
use crate::input::{ButtonSide, Control};
use glam::{Vec2, vec2};
use packer::Packer;

/// There is a slot for each item that has a key of its own.
pub const ITEM_SLOTS: usize = Control::ITEMS.len();

/// The board's title and its first row.
const BOARD_BUTTON_HEIGHT_POINTS: f32 = 55.0;
const STATUS_BAR_HEIGHT_POINTS: f32 = 56.0;
const MIN_HEIGHT_FOR_STATUS_BAR_POINTS: f32 = 560.0;
/// On a screen with a shorter side than this, the top has a single row, and no minimap.
const MIN_SIDE_FOR_MINIMAP_POINTS: f32 = 300.0;
/// A goal that would be narrower between the corners goes under the stats.
const MIN_GOAL_WIDTH_POINTS: f32 = 240.0;
const TEAMS_HEIGHT_POINTS: f32 = LINE_HEIGHT + 4.0;

const MIN_HEADLINE_HEIGHT_POINTS: f32 = 48.0;
/// What the feed leaves for the headline, where it lies above it.
const USUAL_HEADLINE_HEIGHT_POINTS: f32 = 70.0;
const MAX_HEADLINE_HEIGHT_POINTS: f32 = 144.0;
/// The limits of the feed and the chat.
const MIN_MESSAGES_SIZE_POINTS: Vec2 = vec2(170.0, 35.0);
const MAX_MESSAGES_WIDTH_POINTS: f32 = 334.0;

/// The area of each part of the HUD, or `None` for a part that is not shown. No two overlap, except
/// that the chat gives way to whatever is put in the foot.
#[derive(Default)]
pub struct HudLayout {
    pub stats: Option<Rect>,
    pub menu_button: Option<Rect>,
    pub goal: Option<Rect>,
    /// The teams' scores, where there is no board.
    pub teams: Option<Rect>,
    pub weak_signal: Option<Rect>,
    /// A board with few rows takes only the top of this.
    pub board: Option<Rect>,
    pub minimap: Option<Rect>,
    pub effects: Option<Rect>,
    pub item_slots: [Option<Rect>; ITEM_SLOTS],
    pub attack_button: Option<Rect>,
    pub status_bar: Option<Rect>,

    pub toasts: Option<Rect>,
    pub headline: Option<Rect>,
    pub feed: Option<Rect>,
    /// The chat takes at most `chat_height` of this, from its bottom up.
    pub chat: Rect,
    pub chat_height: f32,
    pub foot: Rect,

    /// The top of the board, or else the stats. It opens the scoreboard.
    pub scoreboard_button: Option<Rect>,
    /// The middle of the screen under the toasts, which holds the headline and the snake.
    pub middle: Rect,
    /// The arrows at the edges keep between its sides.
    pub arrow_column: Rect,
}

impl HudLayout {
    pub fn new(needs: &HudNeeds) -> HudLayout {
        let mut layout = HudLayout::default();
        let mut screen = needs.screen;
        let has_buttons = needs.has_items || needs.has_attack;
        if needs.has_status_bar
            && (needs.is_large() || !has_buttons)
            && needs.seat_number.is_none()
            && screen.height() >= MIN_HEIGHT_FOR_STATUS_BAR_POINTS
        {
            layout.status_bar = Some(screen.cut_bottom(STATUS_BAR_HEIGHT_POINTS));
        }
        let packer = &mut Packer::new(screen.inset(needs.sizes().margin));

        match needs.thumb {
            Some(side) => layout.place_under_thumb(side, needs, packer),
            None => layout.place_button_row(needs, packer),
        }
        if needs.is_large() {
            layout.place_large_parts(needs, packer);
        } else {
            layout.place_small_parts(needs, packer);
        }
        layout.place_middle(needs, packer);
        layout
    }

    /// The parts that are there for as long as the HUD is.
    pub fn fixed_parts(&self) -> impl Iterator<Item = Rect> {
        let parts = [
            self.stats,
            self.menu_button,
            self.goal,
            self.teams,
            self.weak_signal,
            self.board,
            self.minimap,
            self.effects,
            self.status_bar,
        ];
        parts.into_iter().flatten().chain(self.play_buttons())
    }

    fn play_buttons(&self) -> impl Iterator<Item = Rect> {
        let slots = self.item_slots.into_iter().flatten();
        slots.chain(self.attack_button)
    }

    /// The slots and the attack in a row. A small screen has it in a corner, off the snake's path.
    fn place_button_row(&mut self, needs: &HudNeeds, packer: &mut Packer) {
        let side = needs.sizes().slot.max(needs.target_size);
        let slot_count = if needs.has_items { ITEM_SLOTS } else { 0 };
        let count = slot_count + usize::from(needs.has_attack);
        let width = count as f32 * (side + GAP) - GAP;
        let column = if needs.is_large() {
            packer.area.centred(width, side)
        } else {
            packer.area.right_part(width)
        };
        let Some(row) = packer.at_bottom(column, side) else {
            return;
        };

        let mut cells = row.columns(count, GAP);
        for slot in &mut self.item_slots[..slot_count] {
            *slot = cells.next();
        }
        self.attack_button = cells.next();
    }

    /// The attack in a bottom corner. The slots go up the edge of a screen that is held upright, and
    /// around the attack on one that is held sideways.
    fn place_under_thumb(&mut self, thumb: ButtonSide, needs: &HudNeeds, packer: &mut Packer) {
        let sizes = needs.sizes();
        let slot = sizes.slot.max(needs.target_size);
        let (attack, slot_indents) = if needs.screen.is_upright() {
            (sizes.upright_attack, [0.0; ITEM_SLOTS])
        } else {
            let attack = 2.0 * slot + GAP;
            (attack, [attack + GAP, attack + GAP, slot + GAP, 0.0])
        };

        let area = packer.area;
        let mut place = |indent: f32, side: f32| {
            let column = match thumb {
                ButtonSide::Left => area.left_part(indent + side).right_part(side),
                ButtonSide::Right => area.right_part(indent + side).left_part(side),
            };
            packer.at_bottom(column, side)
        };
        if needs.has_attack {
            self.attack_button = place(0.0, attack);
        }
        if needs.has_items {
            self.item_slots = slot_indents.map(|indent| place(indent, slot));
        }
    }

    fn place_large_parts(&mut self, needs: &HudNeeds, packer: &mut Packer) {
        let sizes = needs.sizes();
        let area = packer.area;
        let mut row = area;

        self.stats = packer.at_top(cut_left(&mut row, sizes.stats.x), sizes.stats.y);
        let menu = cut_left(&mut row, needs.target_size);
        self.menu_button = packer.at_top(menu, needs.target_size);
        let map = match needs.thumb {
            Some(ButtonSide::Right) => area.left_part(sizes.minimap),
            Some(ButtonSide::Left) | None => area.right_part(sizes.minimap),
        };
        self.minimap = packer.at_bottom(map, sizes.minimap);

        let board = cut_right(&mut row, sizes.corner);
        let board_height = packer.free(board).height().min(BOARD_SIZE_POINTS.y);
        self.board = packer.at_top(board, board_height);
        self.scoreboard_button = self
            .board
            .map(|mut board| board.cut_top(BOARD_BUTTON_HEIGHT_POINTS));
        self.weak_signal = packer.at_top(cut_right(&mut row, sizes.signal), sizes.signal);
        self.place_goal(row, needs, packer);

        if needs.has_items {
            let column = area.centred(sizes.effects.x, sizes.effects.y);
            self.effects = packer.at_bottom(column, sizes.effects.y);
        }
    }

    fn place_small_parts(&mut self, needs: &HudNeeds, packer: &mut Packer) {
        let sizes = needs.sizes();
        let area = packer.area;
        let mut row = area;

        if needs.screen.size().min_element() >= MIN_SIDE_FOR_MINIMAP_POINTS {
            self.minimap = packer.at_top(cut_right(&mut row, sizes.minimap), sizes.minimap);
        }
        let menu = cut_right(&mut row, needs.target_size);
        self.menu_button = packer.at_top(menu, needs.target_size);
        let stats_width = sizes.stats.x.min(row.width());
        self.stats = packer.at_top(cut_left(&mut row, stats_width), sizes.stats.y);
        self.scoreboard_button = self.stats;

        self.place_goal(row, needs, packer);
        if needs.has_teams {
            let column = self.goal.unwrap_or(goal_column(row, needs, packer));
            self.teams = packer.at_top(column, TEAMS_HEIGHT_POINTS);
        }
        if needs.has_items {
            self.effects = packer.at_top(area.left_part(sizes.effects.x), sizes.effects.y);
        }
        self.weak_signal = packer.at_top(area.right_part(sizes.signal), sizes.signal);
    }

    /// `row` is what the corners leave of the top.
    fn place_goal(&mut self, row: Rect, needs: &HudNeeds, packer: &mut Packer) {
        if needs.has_goal {
            self.goal = packer.at_top(goal_column(row, needs, packer), needs.sizes().goal.y);
        }
    }

    /// Places all that comes and goes, in the room that the fixed parts leave.
    fn place_middle(&mut self, needs: &HudNeeds, packer: &mut Packer) {
        let area = packer.area;
        let band = area.centred(needs.band_width(), area.height());
        let side_width = (band.min.x - GAP - area.min.x).min(MAX_MESSAGES_WIDTH_POINTS);
        let has_sides = side_width >= MIN_MESSAGES_SIZE_POINTS.x;
        let messages_width = if has_sides {
            side_width
        } else {
            MAX_MESSAGES_WIDTH_POINTS.min(area.width())
        };

        if needs.toasts_height > 0.0 {
            self.toasts = packer.at_top(band, needs.toasts_height);
        }
        self.middle = packer.free(band);

        let above_head = needs.screen.centre().y - needs.sizes().head_clearance;
        let feed_bottom = if has_sides {
            needs.screen.centre().y
        } else {
            above_head - USUAL_HEADLINE_HEIGHT_POINTS - GAP
        };
        self.place_feed(area.left_part(messages_width), feed_bottom, needs, packer);

        let height = (above_head - packer.free(band).min.y).max(MIN_HEADLINE_HEIGHT_POINTS);
        let headline = packer.at_top(band, height);
        self.headline = headline.map(|all| all.bottom_part(height.min(MAX_HEADLINE_HEIGHT_POINTS)));

        let row = self.foot_row(needs, area);
        self.foot = packer.free(row);
        let chat = if needs.is_large() {
            area.left_part(messages_width)
        } else {
            row.left_part(MAX_MESSAGES_WIDTH_POINTS.min(row.width()))
        };
        self.chat = packer.free(chat);
        self.chat_height = needs.sizes().chat_height;

        let side = if needs.is_large() && has_sides {
            needs.sizes().corner
        } else {
            0.0
        };
        self.arrow_column = area.inset_by(side, 0.0);
    }

    /// Those who share a window see one another's deaths, and have no feed.
    fn place_feed(&mut self, column: Rect, bottom: f32, needs: &HudNeeds, packer: &mut Packer) {
        let free = packer.free(column);
        let height = (bottom.min(free.max.y) - free.min.y).min(needs.sizes().feed_height);
        if needs.seat_number.is_none() && height >= MIN_MESSAGES_SIZE_POINTS.y {
            self.feed = packer.at_top(column, height);
        }
    }

    /// The column between the parts in the bottom corners, or all of `area` if that is too narrow.
    fn foot_row(&self, needs: &HudNeeds, area: Rect) -> Rect {
        let mut row = area;
        if needs.is_large() {
            let mut reach = needs.sizes().minimap;
            if needs.thumb.is_some() {
                for button in self.play_buttons() {
                    reach = reach.max((button.max.x - area.min.x).min(area.max.x - button.min.x));
                }
            }
            row = area.inset_by(reach + GAP, 0.0);
        } else {
            for button in self.play_buttons() {
                match needs.thumb {
                    Some(ButtonSide::Left) => row.min.x = row.min.x.max(button.max.x + GAP),
                    Some(ButtonSide::Right) | None => row.max.x = row.max.x.min(button.min.x - GAP),
                }
            }
        }
        if row.width() >= needs.sizes().min_foot_width {
            row
        } else {
            area
        }
    }
}

/// Between the corners, where they leave `row`, or else under the stats.
fn goal_column(row: Rect, needs: &HudNeeds, packer: &Packer) -> Rect {
    let sizes = needs.sizes();
    let area = packer.area;
    let is_single_row = needs.screen.height() < MIN_SIDE_FOR_MINIMAP_POINTS;
    if row.width() >= MIN_GOAL_WIDTH_POINTS || is_single_row {
        return column_near(area.centre().x, sizes.goal.x, row);
    }
    let beside_corner = area.width() - sizes.corner - GAP;
    let width = beside_corner.clamp(MIN_GOAL_WIDTH_POINTS, sizes.goal.x);
    area.left_part(width.min(area.width()))
}

/// Cuts a column off the left of `row`, and the gap beside it.
fn cut_left(row: &mut Rect, width: f32) -> Rect {
    row.cut_left(width + GAP).left_part(width)
}

/// Cuts a column off the right of `row`, and the gap beside it.
fn cut_right(row: &mut Rect, width: f32) -> Rect {
    row.cut_right(width + GAP).right_part(width)
}
