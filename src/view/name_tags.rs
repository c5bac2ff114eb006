//! The name over each snake's head, with its count of kills.
//!
//! A player or the boss has a bold name on a darker backing with a pointer. An NPC has a plain one,
//! and on a TV or a split screen none.

use super::ArenaView;
use super::camera::Camera;
use super::darkness::Darkness;
use super::snake::MIN_PLAYER_RADIUS_POINTS;
use super::{SnakeLooks, ViewingDistance, draw_team_mark, to_units};
use crate::arena::{Crown, Owner, Prize, Team};
use crate::client::{PredictedSnake, PredictedState};
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::text::{Align, Style, Text};
use glam::{Vec2, vec2};

/// A head that is further than this off the screen has no tag.
const VISIBLE_MARGIN_UNITS: f32 = 60.0;
/// A tag's bottom is above the head's middle by some radii of the head, and then some points.
const LIFT_RADII: f32 = 1.3;
const LIFT_POINTS: f32 = 11.0;

/// How much higher it is over a head that wears the crown.
const CROWN_ROOM_UNITS: f32 = 24.0;
/// The star over the name of a mix's leader, in multiples of the size of its letters.
const BOUNTY_RADIUS_EMS: f32 = 0.8;
const MAX_POND_LIFTS: u8 = 2;
const BACKING_PADDING_POINTS: f32 = 7.0;
const BACKING_CORNER_POINTS: f32 = 11.0;
/// The triangle under a backing: how far below it its middle is, and its corners from there.
const POINTER_DROP_POINTS: f32 = 4.0;
const POINTER_CORNERS: [Vec2; 3] = [vec2(-6.0, -3.0), vec2(6.0, -3.0), vec2(0.0, 5.0)];

impl ArenaView {
    /// Draws each snake's name over its head.
    pub fn draw_name_tags(
        &self,
        state: &PredictedState,
        looks: &SnakeLooks,
        distance: ViewingDistance,
        ui: &mut Ui,
    ) {
        draw_name_tags(state, looks, &self.camera, distance, ui);
    }
}

pub(super) fn draw_name_tags(
    state: &PredictedState,
    looks: &SnakeLooks,
    camera: &Camera,
    distance: ViewingDistance,
    ui: &mut Ui,
) {
    let tags = lay_out(state, looks, camera, distance, ui);

    // All the plates go first and all the text after, which takes a few batches, not two a tag.
    for tag in &tags {
        tag.draw_plate(ui);
    }
    ui.clipped(ui.screen, |ui| {
        let first_batch = ui.list.batches.len();
        for tag in &tags {
            tag.draw_text(ui);
        }
        ui.list.regroup_from(first_batch);
    });
}

/// The tags to show. Where two would overlap, one is left out: the player's own tag is kept first,
/// and then those of other players.
fn lay_out(
    state: &PredictedState,
    looks: &SnakeLooks,
    camera: &Camera,
    distance: ViewingDistance,
    ui: &mut Ui,
) -> Vec<NameTag> {
    let visible = camera.visible(VISIBLE_MARGIN_UNITS);
    let names_npcs = distance == ViewingDistance::Near && !ui.is_compact();
    let darkness = Darkness::of(state);
    let is_lit = |place| {
        darkness
            .as_ref()
            .is_none_or(|dark| dark.depth_at(place) < 1.0)
    };
    let mut snakes: Vec<&PredictedSnake> = state
        .snakes
        .iter()
        .filter(|snake| visible.contains(snake.at) && is_lit(snake.at))
        .filter(|snake| names_npcs || is_prominent(snake.owner))
        .collect();
    snakes.sort_by_key(|snake| {
        let is_player = snake.owner.player().is_some();
        (!looks.is_me(snake.owner), !is_player, snake.id)
    });

    let mut tags: Vec<NameTag> = Vec::new();
    for snake in snakes {
        let mut tag = NameTag::new(snake, looks, camera, distance.small(), ui);
        if let Some(Prize::Crown(Crown {
            carrier: Some(carrier),
            ..
        })) = state.prize.map(|shown| shown.prize)
            && carrier.owner == snake.owner
        {
            tag.area = tag
                .area
                .moved(Vec2::NEG_Y * CROWN_ROOM_UNITS * camera.scale());
        }
        // In the pond, where people look for their names, a tag that has no room moves up.
        let lifts = if state.round_state.is_in_pond {
            MAX_POND_LIFTS
        } else {
            0
        };
        let mut places = (0..=lifts).map(|lift| {
            tag.area
                .moved(Vec2::NEG_Y * f32::from(lift) * tag.area.height())
        });
        if let Some(area) = places.find(|&place| !tags.iter().any(|kept| kept.area.overlaps(place)))
        {
            tags.push(NameTag { area, ..tag });
        }
    }
    tags
}

fn is_prominent(owner: Owner) -> bool {
    match owner {
        Owner::Player(_) | Owner::Boss => true,
        Owner::Npc(..) | Owner::Escort(_) | Owner::Challenger(..) => false,
    }
}

/// One snake's tag, laid out in points.
struct NameTag {
    /// In white, and tinted with `color` as it is drawn.
    name: Text,
    name_size: Vec2,
    /// Empty for a snake with no kills.
    kills: String,
    team: Option<Team>,
    has_bounty: bool,
    /// Of the kills. A team's mark is as large as its letters.
    style: Style,
    /// What the team's mark, the name and the kills cover together.
    area: Rect,
    color: Color,
    is_prominent: bool,
}

impl NameTag {
    fn new(
        snake: &PredictedSnake,
        looks: &SnakeLooks,
        camera: &Camera,
        style: Style,
        ui: &mut Ui,
    ) -> NameTag {
        let is_prominent = is_prominent(snake.owner);
        let name_style = if is_prominent { style.bold() } else { style };
        let name = Text::new(looks.name(snake.owner), name_style.colored(Color::WHITE));
        let name_size = ui.measure(&name, f32::MAX);

        let kills = if snake.kills > 0 {
            format!(" ×{}", snake.kills)
        } else {
            String::new()
        };
        let kills_width = ui.text_cache.advance(&kills, style);
        let mark_width = snake.team.map_or(0.0, |_| mark_width(style));

        let head_radius = to_units(snake.head.radius()) * camera.scale();
        let lift = head_radius.max(MIN_PLAYER_RADIUS_POINTS) * LIFT_RADII
            + LIFT_POINTS
            + name_size.y / 2.0;
        let centre = camera.to_screen(snake.at) - vec2(0.0, lift);

        NameTag {
            name,
            name_size,
            kills,
            team: snake.team,
            has_bounty: looks.has_bounty(snake.owner),
            style,
            area: Rect::around(centre, name_size + vec2(mark_width + kills_width, 0.0)),
            color: looks.color(snake.owner),
            is_prominent,
        }
    }

    fn draw_plate(&self, ui: &mut Ui) {
        let backing = self.area.inset_by(-BACKING_PADDING_POINTS, 0.0);
        let opacity = if self.is_prominent { 0.85 } else { 0.65 };
        ui.list.rounded(
            backing,
            BACKING_CORNER_POINTS,
            theme::BACKGROUND.faded(opacity),
        );

        if self.has_bounty {
            let radius = BOUNTY_RADIUS_EMS * f32::from(self.style.size);
            let centre = vec2(self.area.centre().x, self.area.min.y - 0.7 * radius);
            ui.list.star(centre, radius, theme::ACCENT);
        }
        if self.is_prominent {
            let centre = vec2(self.area.centre().x, self.area.max.y + POINTER_DROP_POINTS);
            let corners = POINTER_CORNERS.map(|corner| centre + corner);
            ui.list.polygon(centre, &corners, self.color);
        }
    }

    fn draw_text(&self, ui: &mut Ui) {
        let mut area = self.area;
        if let Some(team) = self.team {
            let size = f32::from(self.style.size);
            let centre = area
                .cut_left(mark_width(self.style))
                .left_part(size)
                .centre();
            draw_team_mark(team, centre, size, ui);
        }
        let name_area = Rect::at(area.min, self.name_size);
        ui.text_at(&self.name, f32::MAX, name_area, self.color);

        let kills_style = self.style.colored(theme::DANGER);
        // A tag is part of the arena, and not of the layout.
        let ui = &mut Ui {
            keeps_labels: false,
            ..ui.reborrow()
        };
        ui.number(&self.kills, kills_style, self.area, Align::Right);
    }
}

/// The width of a team's mark with the gap after it.
fn mark_width(style: Style) -> f32 {
    1.25 * f32::from(style.size)
}
