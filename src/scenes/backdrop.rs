//! The live arena of NPCs behind the menus.

use super::atlas_loader::AtlasLoader;
use super::resources::Presenter;
use crate::arena::{Rules, SnakeId, TICKS_PER_SECOND, Tempers, Tick, World};
use crate::assets::{Palette, Translations};
use crate::client::{PredictedState, Roster};
use crate::gui::Eased;
use crate::view::{ArenaView, DetailLevel, SnakeLooks, StageLook};

const POPULATION: u16 = 16;
/// Skipped at the start, while new snakes lie coiled and pale.
const WARM_UP_TICKS: u32 = 150;
/// How much of the arena shows through the dimming, once its art is there.
const BRIGHTNESS: f32 = 0.55;

/// A world that is stepped on this thread, with no server, and a camera that follows one snake.
pub struct Backdrop {
    world: World,
    followed: SnakeId,
    /// How far time has gone into the next tick, from 0 to 1.
    tick_fraction: f32,
    /// The world as the view takes it.
    state: PredictedState,
    view: ArenaView,
    art: AtlasLoader,
    opacity: Eased,
    /// Always empty, since every snake is an NPC.
    roster: Roster,
}

impl Backdrop {
    pub fn new() -> Backdrop {
        let mut world = World::new(rules(), rand::random(), Tick(0), &[]);
        for _ in 0..WARM_UP_TICKS {
            world.step(&[]);
        }
        Backdrop {
            world,
            followed: SnakeId::default(),
            tick_fraction: 0.0,
            state: PredictedState::default(),
            view: ArenaView::default(),
            art: AtlasLoader::of_stage(Palette::default()),
            opacity: Eased(0.0),
            roster: Roster::default(),
        }
    }

    /// Whether it has faded in completely, with the art that fits the window.
    #[cfg(test)]
    pub fn is_loaded(&self) -> bool {
        self.art.is_up_to_date() && self.opacity.0 == 1.0
    }

    pub fn update(&mut self, presenter: &mut Presenter, device_generation: u32) {
        self.art.update(presenter, device_generation);
        let ui = &presenter.ui;
        let has_art = !self.art.sprites().is_empty() && !ui.icons.is_empty();
        self.opacity.toward(has_art.into(), ui);

        let seconds = if ui.reduced_motion {
            0.0
        } else {
            ui.elapsed_seconds * ui.animation_speed
        };
        self.step_world(seconds);
        self.keep_following_a_snake();

        self.state = PredictedState::of_world(&self.world, self.followed, self.tick_fraction);
        let looks = npc_looks(&self.roster, presenter.translations);
        // The backdrop is silent, so the sounds that this returns are dropped.
        self.view.update(&self.state, &looks, seconds, ui);
    }

    pub fn draw(&self, detail: DetailLevel, presenter: &mut Presenter) {
        let looks = npc_looks(&self.roster, presenter.translations);
        let stage_look = StageLook {
            palette: Palette::default(),
            sprites: self.art.sprites(),
            detail,
        };
        let ui = &mut presenter.ui;
        self.view.draw(&self.state, &looks, stage_look, ui);
        ui.dim(1.0 - BRIGHTNESS * self.opacity.0);
    }

    fn step_world(&mut self, seconds: f32) {
        let ticks = self.tick_fraction + seconds * TICKS_PER_SECOND as f32;
        for _ in 0..ticks as u32 {
            self.world.step(&[]);
        }
        self.tick_fraction = ticks.fract();
    }

    /// When the followed snake is gone, the one nearest the centre takes its place.
    fn keep_following_a_snake(&mut self) {
        if self.world.snake(self.followed).is_some() {
            return;
        }
        let snakes = self.world.snakes();
        if let Some(nearest) = snakes.min_by_key(|snake| snake.head.at.length()) {
            self.followed = nearest.id;
        }
    }
}

fn rules() -> Rules {
    Rules {
        radius_units: 1700,
        npc_segments: [18, 70],
        pellets: 900,
        items: 4,
        venom: false,
        // Grazers keep to themselves, and would leave the screen empty.
        tempers: Tempers {
            grazers: 0,
            scavengers: 1,
            hunters: 1,
        },
        ..Rules::endless(POPULATION)
    }
}

fn npc_looks<'a>(roster: &'a Roster, translations: &'a Translations) -> SnakeLooks<'a> {
    SnakeLooks {
        roster,
        me: None,
        translations,
    }
}
