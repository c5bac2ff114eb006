//! Draws what one seat sees: its arena and its HUD, in the window or in its part of it.

use super::Seat;
use crate::arena::Owner;
use crate::client::ActiveStage;
use crate::game::Phase;
use crate::input::Control;
use crate::scenes::play::screen::PlayScreen;
use crate::scenes::resources::{Audience, HINTS_HEIGHT, Presenter, Resources};
use crate::view::hud;
use crate::view::hud::split::{SeatMarker, draw_part_board};
use crate::view::hud::tv::{self, TvContext};
use crate::view::{SnakeLooks, StageLook};

impl Seat {
    pub fn draw_arena(&self, look: StageLook, presenter: &mut Presenter) {
        // Names would show through the lists of a lobby and of the results.
        let session = self.client.session();
        let has_list = self.screen == PlayScreen::Results
            || (self.is_tv() && (session.has_results() || matches!(self.phase(), Phase::Lobby(_))));
        let tags = (!has_list).then(|| self.viewing_distance());
        self.display.draw(session, look, tags, presenter);
    }

    /// Draws the HUD of a seat that has the whole window.
    pub fn draw_hud(&mut self, stage: &ActiveStage, resources: &mut Resources) {
        // A TV draws its own banners.
        if self.screen == PlayScreen::Tv {
            return;
        }
        let prompt_height = self.prompt_height(resources);
        // Its edge would stick out from under an alert.
        let has_banner = self.screen.has_hud() && !resources.input.has_alert();
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, &mut resources.presenter, |context, ui| {
                self.hud.draw(context, prompt_height, ui);
                if has_banner {
                    self.hud.draw_banner(context, ui);
                }
            });
    }

    /// The banner covers the row of hints, which no panel uses.
    pub fn draw_banner_over_menu(&self, stage: &ActiveStage, presenter: &mut Presenter) {
        self.display
            .draw_hud(self.client.session(), stage, presenter, |context, ui| {
                hud::draw_banner_strip(context, ui.screen.bottom_part(HINTS_HEIGHT), ui)
            });
    }

    /// Draws the HUD of the seat with this number, in its part of the window.
    pub fn draw_part_hud(&self, number: usize, stage: &ActiveStage, resources: &mut Resources) {
        let prompt_height = self.prompt_height(resources);
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, &mut resources.presenter, |context, ui| {
                self.hud.draw_part(context, number, prompt_height, ui)
            });
    }

    /// Draws what all the parts share, from what this seat knows.
    pub fn draw_shared_hud(
        &mut self,
        seats: &[SeatMarker],
        is_shown: bool,
        stage: &ActiveStage,
        resources: &mut Resources,
    ) {
        let split = resources.split_screen();
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, &mut resources.presenter, |context, ui| {
                self.hud.draw_shared(context, split, seats, is_shown, ui)
            });
    }

    /// Its place on the shared map, if it has a snake.
    pub fn marker(&self, number: usize, presenter: &Presenter) -> Option<SeatMarker> {
        let session = self.client.session();
        let looks = SnakeLooks::of(session, presenter.translations);
        Some(SeatMarker {
            number,
            color: looks.skin(Owner::Player(session.me)).glow(),
            at: self.state().own()?.at,
        })
    }

    /// Draws the scoreboard if the player is asking for it, and no menu is in the way.
    pub fn draw_scoreboard(&self, stage: &ActiveStage, resources: &mut Resources) {
        let input = &resources.input;
        let is_wanted = self.is_scoreboard_pinned || input.mapper.is_down(Control::Scoreboard);
        if !is_wanted || !self.screen.has_hud() || !input.is_leaf_on_top() {
            return;
        }
        let presenter = &mut resources.presenter;
        let draw = match presenter.audience {
            Audience::Seat => draw_part_board,
            Audience::Window => hud::draw_scoreboard,
        };
        self.display
            .draw_hud(self.client.session(), stage, presenter, draw);
    }

    pub fn draw_tv(&self, tv: &TvContext, stage: &ActiveStage, presenter: &mut Presenter) {
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, presenter, |context, ui| {
                tv::draw(context, tv, &self.hud, ui)
            });
    }

    fn prompt_height(&self, resources: &Resources) -> f32 {
        if self.screen == PlayScreen::Play && resources.input.is_leaf_on_top() {
            self.tutorial.prompt_height(&resources.presenter.ui)
        } else {
            0.0
        }
    }
}
