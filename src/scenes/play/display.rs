//! What a game shows behind and over its leaves: one view of the arena, or one for each seat.

use super::game_seats::GameSeats;
use super::loaded_stage::LoadedStage;
use super::screen::PlayScreen;
use super::seat::Seat;
use crate::input::SeatScreen;
use crate::scenes::resources::{ARENA_DIMMING, HINTS_HEIGHT, Resources, SeatInputs};
use crate::scenes::seats::{draw_seat_strip, seat_screen};
use crate::sound;

/// How much of a sound's place between the speakers comes from the side that its seat is on.
const PART_PAN_SHARE: f32 = 0.6;

/// The parts of a game that are shown, borrowed for one frame.
pub struct GameDisplay<'a> {
    pub seats: &'a mut GameSeats,
    pub stage: &'a LoadedStage,
    /// The leaf that has the window.
    pub screen: PlayScreen,
    /// Whether each seat has a view of its own.
    pub is_split: bool,
}

impl GameDisplay<'_> {
    /// Moves the cameras, the effects and the HUDs on by a frame.
    pub fn update(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        if self.is_split {
            self.update_parts(resources, seat_inputs);
        } else {
            for seat in self.seats.iter_mut() {
                seat.update_hud(&self.stage.active, resources);
            }
            self.window_seat().update_view(&mut resources.presenter);
        }
    }

    /// Draws the arena and the HUD, unless the game is loading or a replay covers it.
    pub fn draw_arena(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        if self.screen == PlayScreen::Load || resources.presenter.cover.is_some() {
            return;
        }
        if self.is_split {
            return self.draw_parts(resources, seat_inputs);
        }

        let stage = self.stage;
        let look = stage.look(resources.detail_level());
        let presenter = &mut resources.presenter;
        self.window_seat().draw_arena(look, presenter);
        resources.diagnostics.world_batches = presenter.ui.list.draw_calls();
        self.window_seat().draw_hud(&stage.active, resources);
    }

    /// Draws what lies over the leaf: who has a seat, each scoreboard that is being asked for, and
    /// the news of the machine and of the connection.
    pub fn draw_over_leaf(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        if resources.presenter.cover.is_some() {
            return;
        }
        let stage = &self.stage.active;
        if self.screen == PlayScreen::Split {
            for seat in self.seats.iter() {
                seat_inputs
                    .lend(seat.id, resources)
                    .draw_clipped(|resources| seat.draw_over_leaf(stage, resources));
            }
            return;
        }

        if self.screen == PlayScreen::Lobby && seat_screen(resources) == SeatScreen::OpenMenu {
            let row = resources.presenter.ui.window.bottom_part(HINTS_HEIGHT);
            draw_seat_strip(row, true, resources);
        }
        self.window_seat().draw_over_leaf(stage, resources);
    }

    fn window_seat(&mut self) -> &mut Seat {
        let id = self.seats.window_seat();
        &mut self.seats[id]
    }

    /// The machine has one pair of speakers, so the parts' sounds become one mix.
    fn update_parts(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        for seat in self.seats.iter_mut() {
            let own = &mut seat_inputs.lend(seat.id, resources);
            seat.update_hud(&self.stage.active, own);
            let presenter = &mut own.presenter;
            let earlier_count = presenter.ui.sounds.len();
            seat.update_view(presenter);

            let ui = &mut presenter.ui;
            let side = (ui.screen.centre().x - ui.window.centre().x) / (ui.window.width() / 4.0);
            for sound in &mut ui.sounds[earlier_count..] {
                sound.pan += PART_PAN_SHARE * (side - sound.pan);
            }
        }
        sound::keep_loudest_of_each_cue(resources.presenter.ui.sounds);
    }

    fn draw_parts(&mut self, resources: &mut Resources, seat_inputs: &mut SeatInputs) {
        let look = self.stage.look(resources.detail_level());
        for seat in self.seats.iter() {
            seat_inputs
                .lend(seat.id, resources)
                .draw_clipped(|resources| seat.draw_arena(look, &mut resources.presenter));
        }
        resources.diagnostics.world_batches = resources.presenter.ui.list.draw_calls();

        let stage = &self.stage.active;
        let mut markers = Vec::new();
        for seat in self.seats.iter_mut() {
            let Some(number) = resources.seats.index_of(seat.id).map(|index| index + 1) else {
                continue;
            };
            markers.extend(seat.marker(number, &resources.presenter));
            seat_inputs
                .lend(seat.id, resources)
                .draw_clipped(|resources| {
                    if self.screen == PlayScreen::Split && seat.screen() == PlayScreen::Pause {
                        resources.presenter.ui.dim(ARENA_DIMMING);
                    }
                    seat.draw_hud(stage, resources);
                });
        }

        self.window_seat()
            .draw_between_parts(&markers, stage, resources);
    }
}
