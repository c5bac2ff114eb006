//! The live arena of NPCs behind the menus.

use super::atlas_loader::AtlasLoader;
use crate::arena::{Rules, SnakeId, TICKS_PER_SECOND, Tempers, Tick, World};
use crate::assets::{Palette, Translations};
use crate::client::{PredictedState, Roster};
use crate::gui::{Eased, Ui};
use crate::view::{ArenaView, SnakeLooks, StageLook};

pub struct Backdrop {
    world: World,
    followed: SnakeId,
    fraction: f32,
    view: ArenaView,
    art: AtlasLoader,
    presence: Eased,
}

impl Backdrop {
    pub fn new() -> Backdrop {
        let rules = Rules {
            radius: 1700,
            npc_segments: [18, 70],
            pellets: 900,
            items: 4,
            venom: false,
            ..Rules::endless(16)
        };
        // Grazers keep to themselves, and would make a lonely picture.
        let rules = Rules {
            tempers: Tempers {
                grazers: 0,
                scavengers: 1,
                hunters: 1,
            },
            ..rules
        };
        let mut world = World::new(rules, rand::random(), Tick(0), &[]);
        // Skips the first seconds, in which new snakes lie coiled and pale.
        (0..150).for_each(|_| world.step(&[]));
        Backdrop {
            world,
            followed: SnakeId::default(),
            fraction: 0.0,
            view: ArenaView::default(),
            art: AtlasLoader::new(Some(Palette::default())),
            presence: Eased(0.0),
        }
    }

    pub fn draw(&mut self, words: &Translations, high_effects: bool, device: u32, ui: &mut Ui) {
        self.art.update(ui, device);
        let seconds = if ui.reduced_motion {
            0.0
        } else {
            ui.elapsed * ui.animation_speed
        };
        self.fraction += seconds * TICKS_PER_SECOND as f32;
        (0..self.fraction as u32).for_each(|_| self.world.step(&[]));
        self.fraction = self.fraction.fract();
        if self.world.snake(self.followed).is_none() {
            self.followed = self
                .world
                .snakes()
                .min_by_key(|snake| snake.head.at.length())
                .map_or(self.followed, |snake| snake.id);
        }
        let picture = PredictedState::of_world(&self.world, self.followed, self.fraction);
        let cast = SnakeLooks {
            roster: &Roster::default(),
            me: None,
            translations: words,
        };
        self.view.update(&picture, &cast, seconds, ui);
        self.view.draw(
            &picture,
            &cast,
            StageLook {
                palette: Palette::default(),
                sprites: &self.art.sprites,
                high_effects,
            },
            ui,
        );
        let is_whole = !self.art.sprites.is_empty() && !ui.icons.is_empty();
        let presence = self.presence.toward(is_whole.into(), ui);
        ui.dim(1.0 - 0.55 * presence);
    }
}
