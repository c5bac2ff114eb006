//! The head-up display: all that is shown over the arena during play.
//!
//! [`layout`] has a diagram of the screen, and works out where each part goes. Each part has a
//! module of its own, which draws it from a [`HudContext`]. A TV has [`tv`] instead, and a
//! split screen has [`split`].

mod active_effects;
mod buttons;
mod connection;
mod context;
mod countdown;
mod edge_arrows;
mod goal;
mod layout;
mod leaderboard;
mod minimap;
mod round_board;
mod scoreboard;
mod snake_stats;
pub mod split;
mod status_bar;
pub mod tv;

pub use super::rules_text::format_clock;
pub use active_effects::draw_effects;
pub use buttons::HudButton;
pub use connection::{draw_banner_strip, draw_diagnostics, pause_message};
pub use context::HudContext;
pub use layout::{GOAL_SIZE_POINTS, STATUS_BAR_HEIGHT_POINTS};
pub use scoreboard::draw_scoreboard;

use crate::draw::Rect;
use crate::gui::{Eased, Newest, ProgressBar, Toasts, Ui, theme};
use crate::text::{Align, Text};
use glam::Vec2;
use layout::HudLayout;
use std::collections::VecDeque;

const MAX_FEED_MESSAGES: usize = 5;
const MAX_CHAT_MESSAGES: usize = 5;
const MAX_CHAT_HISTORY: usize = 100;
const MAX_NOTICES: usize = 2;

/// The places of a contest, or else the longest snakes, from the top of `area` down.
fn draw_board(context: &HudContext, area: Rect, ui: &mut Ui) {
    if context.stage.options.is_contest() {
        round_board::draw(context, area, ui);
    } else {
        leaderboard::draw(context, area, ui);
    }
}

/// What the HUD keeps from frame to frame: its messages, and its animations.
pub struct Hud {
    /// Who killed whom, and who joined or left.
    pub feed: Toasts,
    pub chat: Toasts,
    /// The latest lines of chat, the oldest first.
    pub chat_history: VecDeque<Text>,
    /// Whether the footer is shown.
    pub has_status_bar: bool,
    /// The player's own kills and finds.
    pub notices: Toasts,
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
            has_status_bar: false,
            notices: Toasts::new(MAX_NOTICES),
            is_shown: false,
            opacity: Eased(0.0),
            goal_bar: ProgressBar::default(),
        }
    }
}

impl Hud {
    /// Ages the messages, and fades the HUD in or out. Call once a frame.
    pub fn update(&mut self, is_shown: bool, ui: &Ui) {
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

    /// The button at this place on the screen, in points, whether or not it is being drawn.
    pub fn button_at(&self, at: Vec2, ui: &Ui) -> Option<HudButton> {
        buttons::button_at(at, &self.layout(ui))
    }

    /// Draws the HUD. `prompt_height` is how far a lesson's prompt reaches up from the bottom of
    /// the screen, in points.
    pub fn draw(&mut self, context: &HudContext, prompt_height: f32, ui: &mut Ui) {
        let layout = self.layout(ui);

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            edge_arrows::draw(context, prompt_height, ui);
            if self.has_status_bar {
                status_bar::draw(context, layout.status_bar, ui);
            }
            snake_stats::draw(context, layout.snake_stats, ui);
            draw_board(context, layout.leaderboard, ui);
            minimap::draw(context, layout.minimap, ui);
            goal::draw(context, &mut self.goal_bar, layout.goal, ui);
            countdown::draw(context, layout.countdown_centre, ui);
            buttons::draw(context, &layout, ui);
            draw_effects(context.state, layout.active_effects, Align::Centre, ui);
            self.draw_messages(&layout, ui);
        });

        if self.is_shown {
            connection::draw_weak_signal(context, layout.weak_signal, ui);
        }
    }

    /// Says why the game stands still, if it does.
    pub fn draw_banner(&self, context: &HudContext, ui: &mut Ui) {
        if let Some(message) = connection::banner_message(context, true) {
            connection::draw_banner(context, message, theme::LEAD, self.layout(ui).banner, ui);
        }
    }

    fn draw_messages(&self, layout: &HudLayout, ui: &mut Ui) {
        self.chat
            .draw(layout.chat, Align::Left, Newest::AtBottom, ui);
        self.feed.draw(layout.feed, Align::Left, Newest::AtTop, ui);
        self.notices
            .draw(layout.notices, Align::Centre, Newest::AtTop, ui);
    }

    fn layout(&self, ui: &Ui) -> HudLayout {
        if ui.is_compact() {
            split::part_layout(ui)
        } else {
            HudLayout::new(self.has_status_bar, ui)
        }
    }
}
