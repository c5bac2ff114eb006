//! How a team is shown. Its colour always comes with its mark, for those who cannot tell colours.

use crate::arena::Team;
use crate::assets::{Art, Msg};
use crate::draw::Color;
use crate::gui::{Ui, theme};
use glam::Vec2;

/// The grey of NPCs in a game of teams.
pub const NO_TEAM_COLOR: Color = Color::hex(0x666a71);

/// Without red or green cones, Red is a dark Yellow and Violet is a dark Blue. So those pairs are
/// far apart in lightness.
pub fn team_color(team: Team) -> Color {
    match team {
        Team::Red => Color::hex(0xff6b4a),
        Team::Blue => Color::hex(0x7fd8ff),
        Team::Yellow => Color::hex(0xffe53d),
        Team::Violet => Color::hex(0xb878ff),
    }
}

/// The plate behind a team's line in a table, dark enough for text in the team's colour.
pub fn team_plate_color(team_color: Color) -> Color {
    theme::PANEL.mix(team_color, 0.14)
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
