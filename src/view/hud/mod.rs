//! What is shown over the arena.

mod bag;
mod goal;
mod link;
mod map;
mod people;

pub use bag::{HudButton, button_at, draw_effects};
pub use goal::{clock_time, goal_text};
pub use link::draw_diagnostics;
pub use people::{draw_scoreboard, scoreboard_columns, scoreboard_row};

use super::{ArenaView, HintBar, SnakeLooks};
use crate::assets::Msg;
use crate::client::{ActiveStage, PredictedState, Session};
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Eased, ProgressBar, Toasts, Ui};
use crate::text::{Align, Text};
use glam::{Vec2, vec2};

const FOOT: f32 = 28.0;
const SIDE_WIDTH: f32 = 224.0;

/// All that the HUD tells of.
pub struct HudContext<'a> {
    pub session: &'a Session,
    pub state: &'a PredictedState,
    pub stage: &'a ActiveStage,
    pub looks: &'a SnakeLooks<'a>,
    pub hints: &'a HintBar<'a>,
}

pub struct Hud {
    /// Who got whom, and who came and went.
    pub feed: Toasts,
    pub chat: Toasts,
    /// The player's own kills and finds.
    pub notices: Toasts,
    is_shown: bool,
    presence: Eased,
    goal_bar: ProgressBar,
}

impl Default for Hud {
    fn default() -> Hud {
        Hud {
            feed: Toasts::new(5),
            chat: Toasts::new(5),
            notices: Toasts::new(2),
            is_shown: false,
            presence: Eased(0.0),
            goal_bar: ProgressBar::default(),
        }
    }
}

/// The screen less its margin and its foot.
fn frame(screen: Rect) -> Rect {
    let mut area = screen.inset(PAD);
    area.cut_bottom(FOOT - GAP);
    area
}

impl Hud {
    /// Ages the messages, and fades the HUD in or out. Call once a frame.
    pub fn update(&mut self, is_shown: bool, ui: &Ui) {
        self.feed.age(ui);
        self.chat.age(ui);
        self.notices.age(ui);
        self.is_shown = is_shown;
        self.presence.toward(is_shown.into(), ui);
    }

    /// `prompt_height` is how far up from the screen's foot a lesson's prompt reaches, in points.
    pub fn draw(&mut self, facts: &HudContext, view: &ArenaView, prompt_height: f32, ui: &mut Ui) {
        ui.faded(self.presence.0, Vec2::ZERO, |ui| {
            let mut area = frame(ui.screen);
            map::draw_arrows(facts, view, prompt_height, ui);
            people::draw_foot(facts, { ui.screen }.cut_bottom(FOOT), ui);
            let (mut left, mut right) = (area.cut_left(SIDE_WIDTH), area.cut_right(SIDE_WIDTH));
            draw_vitals(facts, left.cut_top(88.0), ui);
            people::draw_leaders(facts, right, ui);
            map::draw(
                facts,
                view,
                right.cut_bottom(map::SIZE).cut_right(map::SIZE),
                ui,
            );
            goal::draw(facts, &mut self.goal_bar, area.cut_top(64.0), ui);
            bag::draw(facts, ui);
            left.cut_top(GAP);
            left.max.x += 110.0;
            self.chat
                .draw(left.cut_bottom(left.height() / 2.0), Align::Left, true, ui);
            self.feed.draw(left, Align::Left, false, ui);
            area.cut_top(area.height() / 7.0);
            self.notices.draw(area, Align::Centre, false, ui);
        });
        link::draw_warnings(facts, self.is_shown, ui);
    }
}

fn draw_vitals(facts: &HudContext, area: Rect, ui: &mut Ui) {
    let Some(snake) = facts.state.subject() else {
        return;
    };
    let (words, standings) = (facts.looks.translations, &facts.session.roster.standings);
    ui.plate(area);
    let mut inside = area.inset_by(PAD, 6.0);
    let mut last_line = inside.cut_bottom(22.0);
    let figures = [
        (Msg::Length, snake.head.segments.into(), theme::PAPER, 76.0),
        (Msg::Score, snake.score, theme::LANTERN, 116.0),
    ];
    for (label, value, color, width) in figures {
        let mut column = inside.cut_left(width);
        ui.text(
            &Text::new(words.get(label), theme::NOTE),
            column.cut_top(22.0),
        );
        ui.number(value, theme::LEAD.colored(color), column, Align::Left);
    }
    if let Some(place) = standings.place {
        ui.text(
            &Text::new(words.get(Msg::Place), theme::NOTE),
            last_line.cut_left(76.0),
        );
        let everyone = standings
            .totals
            .players
            .saturating_add(standings.totals.npcs)
            .max(place.into());
        ui.number(
            format!("{place} / {everyone}"),
            theme::SMALL,
            last_line,
            Align::Left,
        );
    }
}

/// A plate of this size that hangs from the middle of `area`'s top.
fn hanging(area: Rect, size: Vec2) -> Rect {
    Rect::at(vec2(area.centre().x - size.x / 2.0, area.min.y), size)
}
