//! Arrows that point to what is off the screen: the prize or the goal's target, and the nearest other players.
//!
//! They lie on an ellipse around the middle of the screen, inside the HUD's other parts.

use super::context::{LocatedPlayer, coarse_to_units};
use super::layout::HudLayout;
use super::{HudContext, HudRoom};
use crate::arena::{Goal, Pitch, Prize, Team};
use crate::assets::{Art, Msg};
use crate::client::{PredictedPrize, to_vec2};
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::text::Text;
use crate::view::draw_team_mark;
use crate::view::prize::PrizeLook;
use glam::{Vec2, vec2};

const MAX_PLAYER_ARROWS: usize = 4;
const PLAYER_ARROW_POINTS: f32 = 16.0;
const TARGET_ARROW_POINTS: f32 = 24.0;
const PRIZE_POINTER_POINTS: f32 = 34.0;
/// The target's place is a rough one, so it gets an arrow only when it is this far off the screen.
const TARGET_MARGIN_UNITS: f32 = 80.0;

const MIN_ELLIPSE_RADII_POINTS: Vec2 = Vec2::splat(56.0);

const MAX_LABEL_WIDTH_POINTS: f32 = 150.0;
const LABEL_GAP_POINTS: f32 = 14.0;
/// A label may lie over a pale snake.
const LABEL_BACKING_OPACITY: f32 = 0.65;

/// Draws the arrows, if the player has a snake in the round, or a firefly.
pub fn draw(context: &HudContext, layout: &HudLayout, room: &HudRoom, ui: &mut Ui) {
    if context.state.own().is_none() && context.state.own_firefly().is_none() {
        return;
    }
    let mut bounds = layout.middle;
    bounds.min.x = layout.arrow_column.min.x;
    bounds.max = vec2(layout.arrow_column.max.x, room.foot_bottom());
    let mut ellipse = ArrowEllipse {
        view_centre: context.visible.centre(),
        bounds,
        room,
        occupied: layout.fixed_parts().collect(),
    };

    if let Some(prize) = context.state.prize {
        ellipse.point_to_prize(prize, context, ui);
    }
    if let Some(arrow) = target_arrow(context) {
        ellipse.draw_arrow(arrow, ui);
    }
    for player in nearest_players_out_of_view(context) {
        let arrow = EdgeArrow {
            toward: player.at,
            // A small screen has no room for names.
            label: room.is_large.then(|| context.looks.name(player.owner)),
            color: context.looks.color(player.owner),
            team: context.looks.team(player.owner),
            size_points: PLAYER_ARROW_POINTS,
        };
        ellipse.draw_arrow(arrow, ui);
    }
}

/// The arrow to the snake or the place that the goal is about, if there is one and it is off the screen.
fn target_arrow(context: &HudContext) -> Option<EdgeArrow> {
    let target = coarse_to_units(context.standings().goal_target?);
    if context.visible.inset(-TARGET_MARGIN_UNITS).contains(target) {
        return None;
    }
    let (label, color) = match context.stage.rules.goal {
        Some(Goal::Boss) => (Msg::Boss, theme::DANGER),
        Some(Goal::Lead(_)) => (Msg::Leader, theme::DANGER),
        Some(Goal::Reach) => (Msg::Finish, theme::ACCENT),
        Some(
            Goal::Kills(_) | Goal::Length(_) | Goal::Score(_) | Goal::Survive(_) | Goal::LastAlive,
        )
        | None => (Msg::Target, theme::DANGER),
    };
    Some(EdgeArrow {
        toward: target,
        label: Some(context.looks.translations.get(label)),
        color,
        team: None,
        size_points: TARGET_ARROW_POINTS,
    })
}

fn nearest_players_out_of_view(context: &HudContext) -> Vec<LocatedPlayer> {
    let visible = context.visible;
    let mut players: Vec<LocatedPlayer> = context
        .other_players()
        .filter(|player| !visible.contains(player.at))
        .collect();
    players.sort_by(|one, other| {
        let to_one = one.at.distance_squared(visible.centre());
        let to_other = other.at.distance_squared(visible.centre());
        to_one.total_cmp(&to_other)
    });
    players.truncate(MAX_PLAYER_ARROWS);
    players
}

/// One arrow to draw.
struct EdgeArrow {
    /// A place in the arena, in units.
    toward: Vec2,
    label: Option<String>,
    color: Color,
    team: Option<Team>,
    size_points: f32,
}

/// Places one frame's arrows on the ellipse.
struct ArrowEllipse<'a> {
    /// The place in the arena that is in the middle of the screen.
    view_centre: Vec2,
    /// The ellipse touches its sides, so its upper and its lower half may differ.
    bounds: Rect,
    room: &'a HudRoom,
    /// The HUD's parts, and the labels so far. A label that would overlap one is left out.
    occupied: Vec<Rect>,
}

impl ArrowEllipse<'_> {
    /// Points to a prize that is off the screen, with its picture. Beside a ball, it points to the
    /// goal to push it into.
    fn point_to_prize(&mut self, shown: PredictedPrize, context: &HudContext, ui: &mut Ui) {
        let own_team = context.state.own().and_then(|own| own.team);
        if !context.visible.contains(shown.at) {
            let look = PrizeLook::of(shown.prize.kind());
            self.draw_pointer(look.art, shown.at, look.glow, ui);
        } else if let (Prize::Ball(_), Some(team)) = (shown.prize, own_team) {
            let opponent = Pitch::opponent_of(team);
            let goal = to_vec2(Pitch::of(&context.state.field).goal_of(opponent));
            if !context.visible.contains(goal) {
                let label = Some(context.looks.translations.get(Msg::TheirGoal));
                let arrow = EdgeArrow {
                    toward: goal,
                    label,
                    color: theme::TEXT,
                    team: Some(opponent),
                    size_points: TARGET_ARROW_POINTS,
                };
                self.draw_arrow(arrow, ui);
            }
        }
    }

    fn draw_pointer(&mut self, art: Art, toward: Vec2, color: Color, ui: &mut Ui) {
        let direction = (toward - self.view_centre).normalize_or_zero();
        let at = self.place_toward(direction, PRIZE_POINTER_POINTS, ui);
        let area = Rect::around(at, Vec2::splat(PRIZE_POINTER_POINTS));
        if !self.room.is_free(area) {
            return;
        }

        ui.list.disc(
            at,
            0.62 * PRIZE_POINTER_POINTS,
            theme::BACKGROUND.faded(LABEL_BACKING_OPACITY),
        );
        ui.icon(art, at, PRIZE_POINTER_POINTS, Color::WHITE);
        let tip = at + direction * 0.8 * PRIZE_POINTER_POINTS;
        ui.list.chevron(tip, TARGET_ARROW_POINTS, direction, color);
        self.occupied.push(area);
    }

    fn draw_arrow(&mut self, arrow: EdgeArrow, ui: &mut Ui) {
        let direction = (arrow.toward - self.view_centre).normalize_or_zero();
        let at = self.place_toward(direction, arrow.size_points, ui);
        if !self
            .room
            .is_free(Rect::around(at, Vec2::splat(arrow.size_points)))
        {
            return;
        }
        if let Some(team) = arrow.team {
            draw_team_mark(team, at, arrow.size_points, ui);
        }
        let tip = at + direction * arrow.team.map_or(0.0, |_| arrow.size_points);
        ui.list
            .chevron(tip, arrow.size_points, direction, arrow.color);

        if let Some(label) = arrow.label {
            let label = Text::new(label, theme::SMALL.bold().colored(arrow.color));
            self.draw_label(&label.centred().elided(), at, direction, ui);
        }
    }

    /// Draws it on the inner side of the arrow that is `at`.
    fn draw_label(&mut self, label: &Text, at: Vec2, direction: Vec2, ui: &mut Ui) {
        let size = ui.measure(label, MAX_LABEL_WIDTH_POINTS);
        let centre = at - direction * (size / 2.0 + LABEL_GAP_POINTS);
        let backing = Rect::around(centre, size).inset_by(-theme::GAP, 0.0);
        let is_occupied = self.occupied.iter().any(|other| other.overlaps(backing));
        if is_occupied || !self.room.is_free(backing) {
            return;
        }

        let color = theme::BACKGROUND.faded(LABEL_BACKING_OPACITY);
        ui.list.rounded(backing, size.y / 2.0, color);
        let line = Rect::around(centre, vec2(MAX_LABEL_WIDTH_POINTS, theme::LINE_HEIGHT));
        ui.text(label, line);
        self.occupied.push(backing);
    }

    /// Where a ray from the middle of the screen meets the ellipse.
    fn place_toward(&self, direction: Vec2, arrow_size: f32, ui: &Ui) -> Vec2 {
        let screen = ui.screen;
        let height = if direction.y > 0.0 {
            self.bounds.max.y - screen.centre().y
        } else {
            screen.centre().y - self.bounds.min.y
        };
        let radii = vec2(self.bounds.width() / 2.0, height) - arrow_size;
        let radii = radii.max(MIN_ELLIPSE_RADII_POINTS);

        // Dividing by the radii makes the ellipse a unit circle. The direction may be zero.
        let length_on_unit_circle = (direction / radii).length().max(1e-6);
        screen.centre() + direction / length_on_unit_circle
    }
}
