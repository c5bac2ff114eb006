//! The minimap: the whole field, with its terrain, its leaders and its players.

use super::HudContext;
use super::context::{LocatedPlayer, coarse_to_units};
use super::seat_badge::{SeatMarker, draw_seat_badge};
use crate::arena::{Owner, Pitch, Prize};
use crate::assets::Art;
use crate::client::{PredictedPrize, PredictedSnake, to_vec2};
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::view::course::draw_finish_mark;
use crate::view::prize::PrizeLook;
use crate::view::scenery::draw_terrain_map;
use crate::view::{draw_team_mark, team_color, to_units};
use glam::{Vec2, vec2};

/// The gap between the field at its full size and the edge of the map.
const MARGIN_POINTS: f32 = 3.0;
const BOUNDARY_WIDTH_POINTS: f32 = 2.0;

const NPC_RADIUS_POINTS: f32 = 2.5;
const BOSS_RADIUS_POINTS: f32 = 6.0;
const PLAYER_RADIUS_POINTS: f32 = 5.0;
const SUBJECT_RADIUS_POINTS: f32 = 4.0;
const SUBJECT_RING_RADIUS_POINTS: f32 = 7.0;
/// The subject's body is drawn through one segment in this many.
const BODY_STEP_SEGMENTS: usize = 4;

const FINISH_RADIUS_POINTS: f32 = 7.0;
const CROWN_POINTS: f32 = 16.0;
const CROWN_LIFT_POINTS: f32 = 10.0;

pub fn draw(context: &HudContext, area: Rect, ui: &mut Ui) {
    let map = Minimap::new(context, area);

    map.draw_background(ui);
    map.draw_field(ui);
    map.draw_leading_npcs(ui);
    for player in context.other_players() {
        map.draw_player(&player, ui);
    }
    if let Some(subject) = context.state.subject() {
        map.draw_subject(subject, ui);
    }
    match context.state.prize {
        Some(prize) => map.draw_prize(prize, ui),
        None => map.draw_crown(ui),
    }
}

/// The map in the spare quarter of a split screen. Each seat is shown by its number.
pub fn draw_for_seats(context: &HudContext, seats: &[SeatMarker], area: Rect, ui: &mut Ui) {
    let map = Minimap::new(context, area);
    map.draw_background(ui);
    map.draw_field(ui);
    map.draw_leading_npcs(ui);

    let is_seated = |other: &LocatedPlayer| {
        let player = other.owner.player();
        player.is_some_and(|player| context.looks.is_at_this_machine(player))
    };
    for stranger in context.other_players().filter(|other| !is_seated(other)) {
        map.draw_player(&stranger, ui);
    }
    if let Some(prize) = context.state.prize {
        map.draw_prize(prize, ui);
    }
    for seat in seats {
        draw_seat_badge(seat.number, seat.color, map.to_screen(seat.at), ui);
    }
}

/// The circle on the screen that the map fills, and its scale.
struct Minimap<'a> {
    context: &'a HudContext<'a>,
    centre: Vec2,
    radius: f32,
    points_per_unit: f32,
}

impl<'a> Minimap<'a> {
    fn new(context: &'a HudContext, area: Rect) -> Minimap<'a> {
        let radius = area.width() / 2.0;
        Minimap {
            context,
            centre: area.centre(),
            radius,
            points_per_unit: (radius - MARGIN_POINTS) / context.stage.rules.radius_units as f32,
        }
    }

    /// Where a place in the arena is on the screen. One beyond the map is moved to its edge.
    fn to_screen(&self, place: Vec2) -> Vec2 {
        self.centre + (place * self.points_per_unit).clamp_length_max(self.radius)
    }

    /// A dark disc, with a ring and a cross to judge places by.
    fn draw_background(&self, ui: &mut Ui) {
        ui.list
            .disc(self.centre, self.radius, theme::BACKGROUND.faded(0.7));

        let color = theme::LINE.faded(0.5);
        ui.list.arc(self.centre, self.radius / 2.0, 1.0, 1.0, color);
        for axis in [Vec2::X, Vec2::Y] {
            let to_edge = axis * self.radius;
            ui.list
                .line(&[self.centre - to_edge, self.centre + to_edge], 1.0, color);
        }
    }

    fn draw_field(&self, ui: &mut Ui) {
        let field = &self.context.state.field;
        let radius = to_units(field.radius) * self.points_per_unit + BOUNDARY_WIDTH_POINTS;
        let color = theme::DANGER.faded(0.75);
        ui.list
            .arc(self.centre, radius, BOUNDARY_WIDTH_POINTS, 1.0, color);

        let scale = self.points_per_unit;
        draw_terrain_map(&field.terrain, self.centre, scale, theme::LINE, ui);
        if let Some(course) = &field.course {
            draw_finish_mark(
                self.to_screen(to_vec2(course.finish)),
                FINISH_RADIUS_POINTS,
                ui,
            );
        }
    }

    /// A dot for each snake on the leaderboard that is not a player's.
    fn draw_leading_npcs(&self, ui: &mut Ui) {
        for leader in &self.context.standings().leaders {
            let radius = match leader.owner {
                Owner::Player(_) => continue,
                Owner::Boss => BOSS_RADIUS_POINTS,
                Owner::Npc(..) | Owner::Escort(_) | Owner::Challenger(..) => NPC_RADIUS_POINTS,
            };
            let centre = self.to_screen(coarse_to_units(leader.at));
            let color = self.context.looks.map_color(leader.owner);
            ui.icon(Art::Disc, centre, 2.0 * radius, color);
        }
    }

    /// A diamond, or their team's mark.
    fn draw_player(&self, player: &LocatedPlayer, ui: &mut Ui) {
        let looks = self.context.looks;
        let centre = self.to_screen(player.at);
        if let Some(team) = looks.team(player.owner) {
            draw_team_mark(team, centre, 3.0 * PLAYER_RADIUS_POINTS, ui);
        } else {
            let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|direction| centre + PLAYER_RADIUS_POINTS * direction);
            ui.list.polygon(centre, &corners, looks.color(player.owner));
        }
    }

    /// Its body and its head, on a faint disc that stands for what is on the screen.
    fn draw_subject(&self, subject: &PredictedSnake, ui: &mut Ui) {
        let head = self.to_screen(subject.at);
        let visible = self.context.visible;
        let view_radius = (visible.height() * self.points_per_unit / 2.0).min(self.radius / 4.0);
        ui.list.disc(head, view_radius, theme::TEXT.faded(0.08));

        let body: Vec<Vec2> = subject
            .body
            .iter()
            .step_by(BODY_STEP_SEGMENTS)
            .map(|&segment| self.to_screen(to_vec2(segment)))
            .collect();
        let team = self.context.looks.team(subject.owner);
        let color = team.map_or(theme::ACCENT, team_color);
        ui.list.line(&body, 2.0, color.faded(0.8));

        ui.list.disc(head, SUBJECT_RADIUS_POINTS, color);
        ui.list
            .arc(head, SUBJECT_RING_RADIUS_POINTS, 1.2, 1.0, theme::TEXT);
    }

    /// With a ball come the marks of the two goals.
    fn draw_prize(&self, shown: PredictedPrize, ui: &mut Ui) {
        if let Prize::Ball(_) = shown.prize {
            for team in Pitch::TEAMS {
                let pitch = Pitch::of(&self.context.state.field);
                let size = match pitch.placed_goals {
                    Some(_) => Vec2::splat(2.0 * PLAYER_RADIUS_POINTS),
                    None => vec2(4.0, self.radius / 2.0),
                };
                let mouth = Rect::around(self.to_screen(to_vec2(pitch.goal_of(team))), size);
                ui.list.rounded(mouth, 2.0, team_color(team));
            }
        }
        let art = PrizeLook::of(shown.prize.kind()).art;
        ui.icon(art, self.to_screen(shown.at), CROWN_POINTS, Color::WHITE);
    }

    /// A crown over the snake in first place, which in a contest is a person's.
    fn draw_crown(&self, ui: &mut Ui) {
        let context = self.context;
        let leader = if context.stage.has_places() {
            let best = context.session.roster.best_first().first().copied();
            best.and_then(|player| context.locate(player))
                .map(|located| located.at)
        } else {
            context
                .standings()
                .leaders
                .first()
                .map(|first| coarse_to_units(first.at))
        };
        if let Some(at) = leader {
            let centre = self.to_screen(at) - vec2(0.0, CROWN_LIFT_POINTS);
            ui.icon(Art::Crown, centre, CROWN_POINTS, Color::WHITE);
        }
    }
}
