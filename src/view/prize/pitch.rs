//! The lines of a football pitch, and its goals in their teams' colours.

use crate::arena::{Ball, Pitch, Team, to_units};
use crate::client::to_vec2;
use crate::draw::{Color, Vertex};
use crate::gui::{Ui, theme};
use crate::view::camera::Camera;
use crate::view::context::ArenaContext;
use crate::view::{draw_team_mark, team_color};
use glam::Vec2;

const LINE_COLOR: Color = theme::TEXT;
const LINE_OPACITY: f32 = 0.22;
const LINE_WIDTH_UNITS: f32 = 7.0;
const CENTRE_CIRCLE_UNITS: f32 = 190.0;
const GOAL_DEPTH_UNITS: f32 = 110.0;
const GOAL_POINTS: usize = 9;
const TEAM_MARK_UNITS: f32 = 64.0;
const POST_RADIUS_UNITS: f32 = 13.0;

pub fn draw(context: &ArenaContext, ui: &mut Ui) {
    let camera = context.camera;
    let pitch = Pitch::of(&context.state.field);
    let centre = camera.to_screen(Vec2::ZERO);
    // The lines are where the ball's rim stops.
    let radius = to_units(pitch.radius + Ball::RADIUS) * camera.scale();
    let width = (LINE_WIDTH_UNITS * camera.scale()).max(1.0);
    let color = LINE_COLOR.faded(LINE_OPACITY);

    ui.list.arc(centre, radius, width, 1.0, color);
    if pitch.placed_goals.is_some() {
        for team in Pitch::TEAMS {
            let goal = camera.to_screen(to_vec2(pitch.goal_of(team)));
            draw_placed_goal(team, goal, camera.scale(), ui);
        }
        return;
    }

    ui.list.arc(
        centre,
        CENTRE_CIRCLE_UNITS * camera.scale(),
        width,
        1.0,
        color,
    );
    ui.list.line(
        &[centre - Vec2::Y * radius, centre + Vec2::Y * radius],
        width,
        color,
    );
    for team in Pitch::TEAMS {
        draw_goal(team, pitch, camera, ui);
    }
}

/// Draws a round goal at this place on the screen. `scale` is in points for each unit.
pub fn draw_placed_goal(team: Team, centre: Vec2, scale: f32, ui: &mut Ui) {
    let radius = to_units(Pitch::PLACED_GOAL_RADIUS) * scale;
    let width = (2.0 * LINE_WIDTH_UNITS * scale).max(1.0);
    ui.list.disc(centre, radius, team_color(team).faded(0.3));
    ui.list.arc(centre, radius, width, 1.0, team_color(team));
    draw_team_mark(team, centre, 0.8 * radius, ui);
}

fn draw_goal(team: Team, pitch: Pitch, camera: &Camera, ui: &mut Ui) {
    let middle = to_vec2(pitch.goal_of(team));
    let outward = middle.normalize_or_zero();
    let half_angle = (to_units(pitch.goal_half_width()) / middle.length()).asin();
    let line_radius = middle.length() + to_units(Ball::RADIUS) / 2.0;
    let along = |radius: f32| -> [Vec2; GOAL_POINTS] {
        std::array::from_fn(|index| {
            let share = 2.0 * index as f32 / (GOAL_POINTS - 1) as f32 - 1.0;
            camera.to_screen(Vec2::from_angle(share * half_angle).rotate(outward) * radius)
        })
    };

    let color = team_color(team);
    let (mouth, back) = (along(line_radius), along(line_radius + GOAL_DEPTH_UNITS));
    let net = mouth.into_iter().zip(back);
    ui.list.flat(net.map(|(front, behind)| {
        [
            Vertex::plain(front, color.faded(0.55)),
            Vertex::plain(behind, color.faded(0.1)),
        ]
    }));
    ui.list
        .line(&mouth, 2.0 * LINE_WIDTH_UNITS * camera.scale(), color);
    for post in [mouth[0], mouth[GOAL_POINTS - 1]] {
        ui.list
            .disc(post, POST_RADIUS_UNITS * camera.scale(), theme::TEXT);
    }
    let mark = camera.to_screen(outward * (line_radius + GOAL_DEPTH_UNITS / 2.0));
    draw_team_mark(team, mark, TEAM_MARK_UNITS * camera.scale(), ui);
}
