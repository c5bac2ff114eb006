//! Draws a snake.
//!
//! The rules know a snake as a head and a trail of evenly spaced segments. Each frame:
//!
//! 1. [`animation`] eases its size, glow and opacity, which the rules change in steps;
//! 2. [`spline`] runs a smooth curve along the segments;
//! 3. [`body`] gives that curve a width, and one textured [`ribbon`] covers it, so that each pixel is
//!    filled only once;
//! 4. [`head`] puts the head and the eyes on its front.
//!
//! [`SnakeDrawing`] joins these, and adds the glow of a boost, the icons of items in force and the
//! signs of its [`team`]. Its [`paint`] is its skin, or its team's colour.

mod animation;
mod body;
mod head;
mod paint;
mod preview;
mod ribbon;
mod spline;
mod team;

pub use animation::SnakeAnimation;
pub use paint::BodyPaint;
pub use preview::{draw_skin_preview, draw_snake_preview, draw_still_snake};

use super::camera::Camera;
use super::{DetailLevel, SnakeLooks};
use crate::arena::{Effect, Effects, Item, Owner, Team};
use crate::assets::Art;
use crate::client::{PredictedSnake, radians};
use crate::draw::{Color, Sprite};
use crate::gui::{Ui, theme};
use body::BodyShape;
use glam::{Vec2, vec2};
use head::HeadPose;
use paint::BodyStripes;
use ribbon::BodyRibbon;
use spline::BodySpline;
use strum::VariantArray;

/// Half the width of the body's drawing, with its shadow.
const SKIN_HALF_WIDTH_RADII: f32 = 1.375;
/// The share of that width which the shadow reaches, and the share that is drawn at low detail.
const SHADOW_WIDTH_SHARE: f32 = 0.88;
const LOW_DETAIL_WIDTH_SHARE: f32 = 0.82;

const BOOST_GLOW_OPACITY: f32 = 0.9;
/// A glow with less alpha than this, out of 255, cannot be seen and is not drawn.
const MIN_GLOW_ALPHA: u8 = 4;
/// The glow reaches some radii from the spline, and then this much further.
const GLOW_MARGIN_UNITS: f32 = 24.0;
/// The body covers the glow up to this distance from the spline.
const GLOW_COVERED_RADII: f32 = 0.9;

/// The icons of items in force ride on the snake's back, in a row that starts behind the head.
const FIRST_ICON_RADII: f32 = 2.6;
const ICON_SPACING_RADII: f32 = 1.9;
const ICON_SIZE_RADII: f32 = 2.1;
const MAX_ICON_SIZE_POINTS: f32 = 42.0;

/// From afar a snake is drawn thicker than it is, so that it stays in sight.
pub const MIN_PLAYER_RADIUS_POINTS: f32 = 5.5;
const MIN_NPC_RADIUS_POINTS: f32 = 2.5;

/// For an NPC that could be taken for a player: in a player's skin, or from afar.
const DARKENED_TINT: Color = Color::hex(0x6f788c);

/// One snake as it looks in one frame, ready to draw.
pub struct SnakeDrawing {
    body: BodyShape,
    head: HeadPose,
    paint: BodyPaint,
    team: Option<Team>,
    /// Multiplies the skin's colours. It carries the snake's opacity.
    tint: Color,
    glow: Color,
    effects: Effects,
    detail: DetailLevel,
}

impl SnakeDrawing {
    pub(super) fn new(
        snake: &PredictedSnake,
        animation: SnakeAnimation,
        looks: &SnakeLooks,
        camera: &Camera,
        detail: DetailLevel,
    ) -> SnakeDrawing {
        let paint = looks.skin(snake.owner);
        let min_radius_points = if snake.owner.is_player() {
            MIN_PLAYER_RADIUS_POINTS
        } else {
            MIN_NPC_RADIUS_POINTS
        };
        let head = HeadPose {
            at: snake.at,
            facing: Vec2::from_angle(radians(snake.facing)),
            gaze: Vec2::from_angle(radians(snake.head.steer.heading.into())),
        };
        let body = BodyShape {
            spline: BodySpline::of_snake(snake, head.facing),
            length: animation.length_units(),
            radius: animation
                .radius_units()
                .max(min_radius_points / camera.scale()),
        };

        let effects = snake.head.effects;
        let is_npc_in_a_skin = matches!(snake.owner, Owner::Npc(..)) && paint != BodyPaint::NO_TEAM;
        let tint = if effects.has(Effect::Slowed) && !paint.is_boss() {
            theme::VENOM
        } else if looks.is_darkened(snake.owner) || (camera.is_overview() && is_npc_in_a_skin) {
            DARKENED_TINT
        } else {
            Color::WHITE
        };
        let glow_opacity = BOOST_GLOW_OPACITY * animation.boost * animation.opacity;

        SnakeDrawing {
            body,
            head,
            paint,
            team: snake.team,
            tint: tint.faded(animation.opacity),
            glow: paint.glow().faded(glow_opacity),
            effects,
            detail,
        }
    }

    /// Draws the light around a boosting snake, which goes under the snake itself.
    ///
    /// It is cut from a round sprite: the column through the middle is stretched along the body,
    /// and the right half goes in front of the head.
    pub fn draw_glow(&self, camera: &Camera, ui: &mut Ui) {
        if alpha(self.glow) < MIN_GLOW_ALPHA {
            return;
        }
        let Some(sprite) = ui.sprite(Art::Glow) else {
            return;
        };

        let mut right_half = sprite;
        right_half.area.min.x = sprite.area.centre().x;
        self.draw_body_glow(middle_column(sprite), camera, ui);
        self.draw_head_glow(right_half, camera, ui);
    }

    /// How far the glow reaches from the spline, in units.
    fn glow_reach(&self) -> f32 {
        let radii = match self.detail {
            DetailLevel::High => 1.9,
            DetailLevel::Low => 1.35,
        };
        radii * self.body.radius + GLOW_MARGIN_UNITS
    }

    fn draw_body_glow(&self, sprite: Sprite, camera: &Camera, ui: &mut Ui) {
        let reach = self.glow_reach();
        let inner_edge = match self.detail {
            DetailLevel::High => 0.0,
            // This leaves out the pixels that the body will cover.
            DetailLevel::Low => GLOW_COVERED_RADII * self.body.radius / reach,
        };

        for band in [[-1.0, -inner_edge], [inner_edge, 1.0]] {
            let ribbon = BodyRibbon {
                sprite,
                tint: self.glow,
                half_width_radii: reach / self.body.radius,
                band,
                detail: self.detail,
            };
            ribbon.draw(&self.body, camera, ui);
        }
    }

    fn draw_head_glow(&self, sprite: Sprite, camera: &Camera, ui: &mut Ui) {
        let reach = self.glow_reach();
        let front = self.body.spline.sample(0.0);
        let forward = -front.toward_tail;
        let centre = camera.to_screen(front.at + forward * reach / 2.0);
        let size = vec2(reach, 2.0 * reach) * camera.scale();
        ui.list
            .rotated_sprite(sprite, centre, size, forward, self.glow);
    }

    /// Draws the snake itself.
    pub fn draw(&self, camera: &Camera, ui: &mut Ui) {
        if let Some(team) = self.team {
            self.draw_team_outline(team, camera, ui);
        }
        self.draw_body(camera, ui);
        if let Some(team) = self.team {
            self.draw_team_marks(team, camera, ui);
        }
        if self.head_is_visible(camera) {
            self.draw_head(camera, ui);
            self.draw_item_icons(camera, ui);
        }
    }

    fn draw_body(&self, camera: &Camera, ui: &mut Ui) {
        let (art, color) = match self.paint {
            BodyPaint::Drawn(skin) => (Art::Body(skin), Color::WHITE),
            BodyPaint::Dyed { color, stripes, .. } => match stripes {
                Some(stripes) => return self.draw_striped_body(color, stripes, camera, ui),
                None => (Art::PlainBody, color),
            },
        };
        if let Some(ribbon) = self.skin_ribbon(art, color, ui) {
            ribbon.draw(&self.body, camera, ui);
        }
    }

    /// Each tile gets its stripes at once, so that they too lie under a later coil.
    fn draw_striped_body(&self, color: Color, stripes: BodyStripes, camera: &Camera, ui: &mut Ui) {
        let art = Art::Stripes(stripes.pattern);
        let (Some(base), [Some(first), Some(second)]) = (
            self.skin_ribbon(Art::PlainBody, color, ui),
            stripes.colors.map(|color| self.skin_ribbon(art, color, ui)),
        ) else {
            return;
        };

        for tile in base.visible_tiles(&self.body, camera) {
            base.draw_tile(&self.body, tile, camera, ui);
            let stripes = if tile.is_multiple_of(2) {
                &first
            } else {
                &second
            };
            stripes.draw_tile(&self.body, tile, camera, ui);
        }
    }

    /// `None` until the art has been rendered.
    fn skin_ribbon(&self, art: Art, color: Color, ui: &Ui) -> Option<BodyRibbon> {
        let edge = match self.detail {
            DetailLevel::High => SHADOW_WIDTH_SHARE,
            DetailLevel::Low => LOW_DETAIL_WIDTH_SHARE,
        };
        Some(BodyRibbon {
            sprite: ui.sprite(art)?,
            tint: color.times(self.tint),
            half_width_radii: SKIN_HALF_WIDTH_RADII,
            band: [-edge, edge],
            detail: self.detail,
        })
    }

    fn draw_item_icons(&self, camera: &Camera, ui: &mut Ui) {
        let radius_points = self.body.radius * camera.scale();
        let size = (ICON_SIZE_RADII * radius_points).min(MAX_ICON_SIZE_POINTS);
        let items_in_force = Item::VARIANTS
            .iter()
            .filter(|item| item.effect().is_some_and(|effect| self.effects.has(effect)));

        for (index, &item) in items_in_force.enumerate() {
            let radii_behind_head = FIRST_ICON_RADII + ICON_SPACING_RADII * index as f32;
            let place = self.body.place_at(radii_behind_head * self.body.radius);
            ui.icon(Art::Item(item), camera.to_screen(place), size, Color::WHITE);
        }
    }
}

/// The line down the middle of a round sprite, to be stretched along a body.
fn middle_column(mut sprite: Sprite) -> Sprite {
    let middle = sprite.area.centre().x;
    sprite.area.min.x = middle;
    sprite.area.max.x = middle;
    sprite
}

/// A colour's opacity, from 0 to 255.
fn alpha(color: Color) -> u8 {
    let [.., alpha] = color.0;
    alpha
}
