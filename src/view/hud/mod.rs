//! The head-up display: all that is shown over the arena during play.
//!
//! [`layout`] has a diagram of the screen, and works out where each part goes. Each part has a
//! module of its own, which draws it from a [`HudContext`]. A window and a seat's part of one have
//! the same HUD, at the size that suits them. A TV has [`tv`] instead.
//!
//! A frame draws it in three steps: [`Hud::draw`] draws the fixed parts, the screen puts its prompts
//! and cards in the [`HudRoom`] that those leave, and [`Hud::draw_messages`] keeps clear of both.

mod active_effects;
mod board;
mod buttons;
mod connection;
mod context;
mod countdown;
mod edge_arrows;
mod goal;
mod layout;
mod leaderboard;
mod minimap;
mod room;
mod round_board;
mod scoreboard;
mod seat_badge;
mod snake_stats;
mod split;
mod status_bar;
mod team_scores;
pub mod tv;

pub use super::rules_text::format_clock;
pub use active_effects::draw_effects;
pub use buttons::HudButton;
pub use connection::{draw_banner_strip, draw_diagnostics, pause_message};
pub use context::HudContext;
pub use layout::HudNeeds;
pub use room::HudRoom;
pub use seat_badge::{BADGE_POINTS, SeatMarker, draw_seat_badge};
pub use split::draw_between_parts;
pub use team_scores::has_teams_in_goal;

use crate::client::Session;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Eased, Newest, ProgressBar, Toasts, Ui};
use crate::text::{Align, Text};
use glam::Vec2;
use layout::{BOARD_SIZE_POINTS, HudLayout};
use std::collections::VecDeque;

const MAX_FEED_MESSAGES: usize = 5;
const MAX_CHAT_MESSAGES: usize = 5;
const MAX_CHAT_HISTORY: usize = 100;
const MAX_NOTICES: usize = 2;
/// Light, since the snake goes on under the scoreboard.
const SCOREBOARD_DIMMING: f32 = 0.25;

/// What the HUD keeps from frame to frame: its messages, its layout and its animations.
pub struct Hud {
    /// Who killed whom, and who joined or left.
    pub feed: Toasts,
    pub chat: Toasts,
    /// The latest lines of chat, the oldest first.
    pub chat_history: VecDeque<Text>,
    /// The player's own kills and finds.
    pub notices: Toasts,
    needs: HudNeeds,
    layout: HudLayout,
    is_shown: bool,
    opacity: Eased,
    goal_bar: ProgressBar,
}

impl Default for Hud {
    fn default() -> Hud {
        Hud {
            feed: Toasts::new(MAX_FEED_MESSAGES),
            chat: Toasts::new(MAX_CHAT_MESSAGES),
            chat_history: VecDeque::new(),
            notices: Toasts::new(MAX_NOTICES),
            needs: HudNeeds::default(),
            layout: HudLayout::default(),
            is_shown: false,
            opacity: Eased(0.0),
            goal_bar: ProgressBar::default(),
        }
    }
}

impl Hud {
    /// Lays the HUD out, ages its messages, and fades it in or out. Call once a frame.
    pub fn update(&mut self, needs: HudNeeds, is_shown: bool, ui: &Ui) {
        self.needs = needs;
        self.layout = HudLayout::new(&needs);
        self.feed.update(ui);
        self.chat.update(ui);
        self.notices.update(ui);
        self.is_shown = is_shown;
        self.opacity.toward(is_shown.into(), ui);
    }

    /// Keeps a line of chat for the history.
    pub fn remember_chat(&mut self, line: Text) {
        if self.chat_history.len() == MAX_CHAT_HISTORY {
            self.chat_history.pop_front();
        }
        self.chat_history.push_back(line);
    }

    /// The button at this place on the screen, in points.
    pub fn button_at(&self, at: Vec2) -> Option<HudButton> {
        buttons::button_at(at, &self.layout)
    }

    /// Where the window's toasts go, if there are any and there is room for them.
    pub fn toast_area(&self) -> Option<Rect> {
        self.layout.toasts
    }

    /// Draws the fixed parts and the countdown.
    pub fn draw(&mut self, context: &HudContext, ui: &mut Ui) {
        let layout = &self.layout;
        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            if let Some(area) = layout.status_bar {
                status_bar::draw(context, area, ui);
            }
            if let Some(area) = layout.stats {
                snake_stats::draw(context, &self.needs, area, ui);
            }
            if let Some(area) = layout.board {
                board::draw(context, area, |area, ui| ui.backing(area), ui);
            }
            if let Some(area) = layout.minimap {
                minimap::draw(context, area, ui);
            }
            if let Some(area) = layout.goal {
                goal::draw(context, &mut self.goal_bar, area, ui);
            }
            if let Some(area) = layout.teams {
                team_scores::draw_row(context, area, ui);
            }
            if let Some(area) = layout.headline {
                countdown::draw_in(context, area, ui);
            }
            if let Some(area) = layout.effects {
                let align = if self.needs.is_large() {
                    Align::Centre
                } else {
                    Align::Left
                };
                draw_effects(context.state, area, align, ui);
            }
            buttons::draw(context, layout, ui);
        });

        if self.is_shown
            && let Some(area) = layout.weak_signal
        {
            connection::draw_weak_signal(context, area, ui);
        }
    }

    /// Says why the game stands still, if it does.
    pub fn draw_banner(&self, context: &HudContext, ui: &mut Ui) {
        if let Some(message) = connection::banner_message(context, true)
            && let Some(area) = self.layout.headline
        {
            let style = if self.needs.is_large() {
                theme::LEAD
            } else {
                theme::SMALL.bold()
            };
            connection::draw_banner(context, message, style, area, ui);
        }
    }

    /// The room that is left in this frame for a screen's prompts and cards.
    pub fn room(&self, session: &Session) -> HudRoom {
        let round_state = &session.state().round_state;
        let is_headline_free = connection::why_still(session, round_state.pause).is_none()
            && round_state.countdown().is_none();
        HudRoom::new(&self.layout, self.needs.is_large(), is_headline_free)
    }

    /// Draws the arrows, the chat, the feed and the notices, clear of what has been taken of `room`.
    pub fn draw_messages(&self, context: &HudContext, room: &HudRoom, ui: &mut Ui) {
        let layout = &self.layout;
        edge_arrows::draw(context, layout, room, ui);

        let chat = room.between_taken(layout.chat);
        let chat = chat.bottom_part(chat.height().min(layout.chat_height));
        self.chat.draw(chat, Align::Left, Newest::AtBottom, ui);
        if let Some(feed) = layout.feed {
            self.feed
                .draw(room.above_taken(feed), Align::Left, Newest::AtTop, ui);
        }
        if let Some(headline) = room.headline {
            // Toasts can push the headline down to the snake, which matters more.
            let mut area = room.above_taken(headline);
            area.max.y = area.max.y.min(ui.screen.centre().y - PAD);
            self.notices.draw(area, Align::Centre, Newest::AtTop, ui);
        }
    }

    /// Draws what the scoreboard's key or button opens.
    ///
    /// A seat, whose snake goes on, gets the board beside it. So does someone who plays alone on a
    /// screen without the board, since the scoreboard would list only them.
    pub fn draw_scoreboard(&self, context: &HudContext, ui: &mut Ui) {
        ui.dim(SCOREBOARD_DIMMING);
        let is_alone = context.session.roster.people().count() <= 1;
        let is_seat = self.needs.seat_number.is_some();
        match self.layout.stats {
            Some(stats) if is_seat || (is_alone && self.layout.board.is_none()) => {
                let under_stats = Rect::at(stats.min.with_y(stats.max.y + GAP), BOARD_SIZE_POINTS);
                let area = under_stats.intersection(ui.screen.inset(GAP));
                board::draw(context, area, |area, ui| _ = ui.panel(area), ui);
            }
            Some(_) | None => scoreboard::draw(context, ui),
        }
    }
}
