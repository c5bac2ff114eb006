//! Draws pellets and items, in two passes: their glow, and then the food itself.

use super::{APPEAR_SECONDS, FoodView, RestingFood, SWALLOW_SECONDS, SwallowedFood};
use crate::arena::{Food, FoodKind};
use crate::assets::{Art, FoodHue};
use crate::client::to_vec2;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::view::DetailLevel;
use crate::view::animation::pseudo_random;
use crate::view::context::ArenaContext;
use glam::{Vec2, vec2};

const ITEM_SIZE_UNITS: f32 = 50.0;
/// A pellet's size grows from the base with the square root of its value.
const PELLET_BASE_SIZE_UNITS: f32 = 11.0;
const PELLET_GROWTH_UNITS: f32 = 10.0;
const MAX_PELLET_SIZE_UNITS: f32 = 56.0;

/// The sizes of the parts, as multiples of the food's own size.
const ITEM_GLOW_SCALE: f32 = 2.4;
const PELLET_GLOW_SCALE: f32 = 2.8;
const PELLET_SCALE: f32 = 0.79;
const PELLET_WITHOUT_HALO_SCALE: f32 = 0.5;
const PELLET_CORE_SCALE: f32 = 0.2;
/// The share of a pellet's glow that is drawn. The rest adds no more than a level or two.
const LIT_GLOW_SHARE: f32 = 0.9;

/// Resting food drifts around its place, and its size pulses as it goes up and down.
const DRIFT_UNITS: f32 = 2.5;
const DRIFT_HERTZ: Vec2 = vec2(0.3, 0.4);
const PULSE_SIZE_SHARE: f32 = 0.08;

/// The share of its size that swallowed food has lost when it reaches the mouth.
const SWALLOW_SHRINK_SHARE: f32 = 0.6;

/// One piece of food as it is on the screen in this frame, in points.
struct FoodOnScreen {
    kind: FoodKind,
    centre: Vec2,
    size: f32,
}

/// What never changes in the look of a piece of food, in units.
#[derive(Clone, Copy)]
pub(super) struct FoodLook {
    kind: FoodKind,
    at: Vec2,
    size: f32,
    /// Each piece has its own, so that they do not move in step.
    phase: f32,
}

impl FoodLook {
    pub(super) fn of(food: Food) -> FoodLook {
        FoodLook {
            kind: food.kind,
            at: to_vec2(food.at),
            size: size_units(food.kind),
            phase: pseudo_random([food.at.x, food.at.y, 0]),
        }
    }
}

impl FoodView {
    pub(in crate::view) fn draw_glow(&self, context: &ArenaContext, ui: &mut Ui) {
        // At low detail, a pellet has only the small halo of its own drawing.
        let pellets_glow = context.stage.detail == DetailLevel::High;
        let has_glow = |kind| pellets_glow || matches!(kind, FoodKind::Item(_));
        self.visit_on_screen(context, has_glow, |food| food.draw_glow(ui));
    }

    pub(in crate::view) fn draw(&self, context: &ArenaContext, ui: &mut Ui) {
        let detail = context.stage.detail;
        self.visit_on_screen(context, |_| true, |food| food.draw(detail, ui));
    }

    fn visit_on_screen(
        &self,
        context: &ArenaContext,
        is_wanted: impl Fn(FoodKind) -> bool,
        mut visit: impl FnMut(FoodOnScreen),
    ) {
        let visible = context.camera.visible(ITEM_SIZE_UNITS);
        let shows_pellets = !context.camera.is_overview();
        for resting in &self.resting {
            let FoodLook { kind, at, .. } = resting.look;
            let is_shown = resting.is_shown() && (shows_pellets || kind.is_rich());
            if is_wanted(kind) && is_shown && visible.contains(at) {
                visit(FoodOnScreen::resting(resting, context));
            }
        }
        for swallowed in &self.swallowed {
            if is_wanted(swallowed.look.kind)
                && let Some(eater) = context.state.snake(swallowed.eater)
            {
                visit(FoodOnScreen::swallowed(swallowed, eater.at, context));
            }
        }
    }
}

impl FoodOnScreen {
    #[inline(always)]
    fn resting(resting: &RestingFood, context: &ArenaContext) -> FoodOnScreen {
        let food = resting.look;
        let camera = context.camera;

        let drift = vec2(
            context.clock.wave(DRIFT_HERTZ.x, food.phase),
            context.clock.wave(DRIFT_HERTZ.y, 3.0 * food.phase),
        );
        let pulse = 1.0 + PULSE_SIZE_SHARE * drift.y;

        // It swells quickly at first, and slows down as it nears its full size.
        let progress = (resting.age_seconds / APPEAR_SECONDS).min(1.0);
        let swell = progress * (2.0 - progress);

        FoodOnScreen {
            kind: food.kind,
            centre: camera.to_screen(food.at + DRIFT_UNITS * drift),
            size: food.size * camera.scale() * swell * pulse,
        }
    }

    fn swallowed(swallowed: &SwallowedFood, mouth: Vec2, context: &ArenaContext) -> FoodOnScreen {
        let food = swallowed.look;
        let camera = context.camera;

        // It speeds up on its way.
        let progress = (swallowed.age_seconds / SWALLOW_SECONDS).powi(2);
        let shrink = 1.0 - SWALLOW_SHRINK_SHARE * progress;

        FoodOnScreen {
            kind: food.kind,
            centre: camera.to_screen(food.at.lerp(mouth, progress)),
            size: food.size * camera.scale() * shrink,
        }
    }

    fn draw_glow(&self, ui: &mut Ui) {
        match self.kind {
            FoodKind::Item(_) => {
                self.draw_part(Art::Glow, ITEM_GLOW_SCALE, theme::ACCENT.faded(0.55), ui);
            }
            FoodKind::Pellet { hue, .. } => {
                let color = pellet_color(hue).faded(0.4);
                let Some(mut sprite) = ui.sprite(Art::Glow) else {
                    return;
                };
                sprite.area =
                    Rect::around(sprite.area.centre(), LIT_GLOW_SHARE * sprite.area.size());
                let size = Vec2::splat(LIT_GLOW_SHARE * PELLET_GLOW_SCALE * self.size);
                ui.list
                    .sprite(sprite, Rect::around(self.centre, size), color);
            }
        }
    }

    fn draw(&self, detail: DetailLevel, ui: &mut Ui) {
        match self.kind {
            FoodKind::Item(item) => self.draw_part(Art::Item(item), 1.0, Color::WHITE, ui),
            // A dead snake's remains lie thick, and their halos would fill the same pixels many times over.
            FoodKind::Pellet { hue, .. } if detail == DetailLevel::Low && self.kind.is_rich() => {
                self.draw_part(Art::Disc, PELLET_WITHOUT_HALO_SCALE, pellet_color(hue), ui);
                self.draw_part(Art::Disc, PELLET_CORE_SCALE, Color::WHITE.faded(0.8), ui);
            }
            FoodKind::Pellet { hue, .. } => {
                self.draw_part(
                    Art::Food(FoodHue::numbered(hue)),
                    PELLET_SCALE,
                    Color::WHITE,
                    ui,
                );
            }
        }
    }

    fn draw_part(&self, art: Art, scale: f32, tint: Color, ui: &mut Ui) {
        ui.icon(art, self.centre, scale * self.size, tint);
    }
}

fn size_units(kind: FoodKind) -> f32 {
    match kind {
        FoodKind::Pellet { value, .. } => {
            let size = PELLET_BASE_SIZE_UNITS + PELLET_GROWTH_UNITS * f32::from(value).sqrt();
            size.min(MAX_PELLET_SIZE_UNITS)
        }
        FoodKind::Item(_) => ITEM_SIZE_UNITS,
    }
}

pub fn pellet_color(hue: u8) -> Color {
    FoodHue::numbered(hue).color()
}
