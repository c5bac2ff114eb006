//! Pellets and items: they swell into view, glow, and are drawn into the mouth.

use super::camera::Camera;
use super::{scatter, sway};
use crate::arena::{Food, FoodKind, SnakeId};
use crate::assets::Art;
use crate::client::{PredictedState, to_vec2};
use crate::draw::Color;
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};

/// In seconds.
const APPEAR: f32 = 0.35;
const GULP: f32 = 0.22;
/// A pellet is shown eaten before the server says so. If it never does, the pellet comes back.
const DOUBT: f32 = 0.8;
const ITEM_SIZE: f32 = 50.0;

#[derive(Clone, Copy)]
struct Lying {
    morsel: Food,
    /// Seconds in view. Negative while it is taken for eaten.
    age: f32,
}

struct Gulp {
    morsel: Food,
    mouth: SnakeId,
    age: f32,
}

#[derive(Default)]
pub struct FoodView {
    /// Sorted like the picture's.
    lying: Vec<Lying>,
    gulps: Vec<Gulp>,
    /// What is there at the first look does not swell into view.
    has_looked: bool,
}

impl FoodView {
    /// Returns whether the picture's subject has just eaten.
    pub fn follow(&mut self, picture: &PredictedState, seconds: f32) -> bool {
        self.gulps.retain_mut(|gulp| {
            gulp.age += seconds;
            gulp.age < GULP
        });
        let earlier_gulps = self.gulps.len();
        let mouths: Vec<_> = picture
            .snakes
            .iter()
            .map(|figure| (figure.id, figure.head.at, figure.head.food_reach()))
            .collect();
        let mut swallow = |morsel: Food, leeway: i32| {
            let mouth = mouths
                .iter()
                .find(|&&(_, at, reach)| morsel.at.is_within(reach * leeway, at));
            mouth
                .inspect(|&&(mouth, ..)| {
                    self.gulps.push(Gulp {
                        morsel,
                        mouth,
                        age: 0.0,
                    })
                })
                .is_some()
        };
        let first_age = if std::mem::replace(&mut self.has_looked, true) && seconds > 0.0 {
            0.0
        } else {
            APPEAR
        };
        let mut before = std::mem::replace(&mut self.lying, Vec::with_capacity(picture.food.len()))
            .into_iter()
            .peekable();
        for &morsel in &picture.food {
            while let Some(gone) = before.next_if(|old| old.morsel < morsel) {
                _ = gone.age >= 0.0 && swallow(gone.morsel, 2);
            }
            let age = before
                .next_if(|old| old.morsel == morsel)
                .map_or(first_age, |old| old.age + seconds);
            let eaten = age >= 0.0
                && seconds > 0.0
                && matches!(morsel.kind, FoodKind::Pellet { .. })
                && swallow(morsel, 1);
            self.lying.push(Lying {
                morsel,
                age: if eaten { -DOUBT } else { age },
            });
        }
        before
            .filter(|gone| gone.age >= 0.0)
            .for_each(|gone| _ = swallow(gone.morsel, 2));
        self.gulps[earlier_gulps..]
            .iter()
            .any(|gulp| Some(gulp.mouth) == picture.round_state.subject.snake())
    }

    /// Without high effects, pellets have only the small halo of their own drawing.
    pub fn draw_glow(
        &self,
        picture: &PredictedState,
        camera: &Camera,
        high_effects: bool,
        ui: &mut Ui,
    ) {
        self.each(picture, camera, ui, |treat, at, size, ui| match treat {
            FoodKind::Item(_) => ui.icon(Art::Glow, at, 2.4 * size, theme::LANTERN.faded(0.55)),
            FoodKind::Pellet { hue, .. } if high_effects => {
                ui.icon(Art::Glow, at, 2.8 * size, color(hue).faded(0.4))
            }
            FoodKind::Pellet { .. } => {}
        });
    }

    pub fn draw(&self, picture: &PredictedState, camera: &Camera, high_effects: bool, ui: &mut Ui) {
        self.each(picture, camera, ui, |treat, at, size, ui| match treat {
            FoodKind::Item(item) => ui.icon(Art::Item(item), at, size, Color::WHITE),
            // Remains lie thick, and their halos would fill the same pixels many times over.
            FoodKind::Pellet { hue, .. } if treat.is_rich() && !high_effects => {
                ui.icon(Art::Disc, at, 0.5 * size, color(hue));
                ui.icon(Art::Disc, at, 0.2 * size, Color::WHITE.faded(0.8));
            }
            FoodKind::Pellet { hue, .. } => {
                ui.icon(Art::Pellet, at, size, color(hue));
                ui.icon(Art::Disc, at, 0.2 * size, Color::WHITE.faded(0.8));
            }
        });
    }

    /// Visits all that is on the screen, with its place and size in points.
    fn each(
        &self,
        picture: &PredictedState,
        camera: &Camera,
        ui: &mut Ui,
        mut draw: impl FnMut(FoodKind, Vec2, f32, &mut Ui),
    ) {
        let size = |treat| match treat {
            FoodKind::Pellet { value, .. } => {
                (11.0 + 10.0 * f32::from(value).sqrt()).min(56.0) * camera.scale()
            }
            FoodKind::Item(_) => ITEM_SIZE * camera.scale(),
        };
        let visible = camera.visible(ITEM_SIZE);
        for &Lying { morsel, age } in self
            .lying
            .iter()
            .filter(|lying| lying.age >= 0.0 && visible.contains(to_vec2(lying.morsel.at)))
        {
            let phase = scatter([morsel.at.x, morsel.at.y, 0]);
            let drift = vec2(
                sway(picture, 0.3, phase, ui),
                sway(picture, 0.4, 3.0 * phase, ui),
            );
            let grown = (age / APPEAR).min(1.0);
            draw(
                morsel.kind,
                camera.to_screen(to_vec2(morsel.at) + 2.5 * drift),
                size(morsel.kind) * grown * (2.0 - grown) * (1.0 + 0.08 * drift.y),
                ui,
            );
        }
        for gulp in &self.gulps {
            if let Some(mouth) = picture.snake(gulp.mouth) {
                let done = (gulp.age / GULP).powi(2);
                draw(
                    gulp.morsel.kind,
                    camera.to_screen(to_vec2(gulp.morsel.at).lerp(mouth.at, done)),
                    size(gulp.morsel.kind) * (1.0 - 0.6 * done),
                    ui,
                );
            }
        }
    }
}

fn color(hue: u8) -> Color {
    theme::LIGHTS[usize::from(hue) % theme::LIGHTS.len()]
}
