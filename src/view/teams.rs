//! How a team is shown. Its colour always comes with its mark, for those who cannot tell colours.

use crate::arena::Team;
use crate::assets::{Art, Msg};
use crate::draw::Color;
use crate::gui::Ui;
use glam::Vec2;

/// The four differ in lightness as well as in hue.
pub fn team_color(team: Team) -> Color {
    match team {
        Team::Red => Color::hex(0xff6b4a),
        Team::Blue => Color::hex(0x56b4ff),
        Team::Yellow => Color::hex(0xf5e04a),
        Team::Violet => Color::hex(0xd98cff),
    }
}

pub fn team_name(team: Team) -> Msg {
    match team {
        Team::Red => Msg::TeamRed,
        Team::Blue => Msg::TeamBlue,
        Team::Yellow => Msg::TeamYellow,
        Team::Violet => Msg::TeamViolet,
    }
}

pub fn draw_team_mark(team: Team, centre: Vec2, size: f32, ui: &mut Ui) {
    ui.icon(Art::TeamMark(team), centre, size, team_color(team));
}
