//! Draws what one seat sees: its arena and its HUD, in the window or in its part of it.

use super::Seat;
use super::arena_display::ArenaDisplay;
use super::joined_client::JoinedClient;
use crate::arena::Owner;
use crate::client::ActiveStage;
use crate::game::Phase;
use crate::gui::Ui;
use crate::input::Control;
use crate::scenes::play::screen::PlayScreen;
use crate::scenes::resources::{Audience, PlayerInput, Presenter};
use crate::view::hud::split::{SeatMarker, draw_part_board};
use crate::view::hud::tv::{self, TvContext};
use crate::view::hud::{self, HudContext};
use crate::view::{HintBar, SnakeLooks, SplitScreen, StageLook};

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
    pub fn draw_hud(
        &mut self,
        stage: &ActiveStage,
        input: &PlayerInput,
        presenter: &mut Presenter,
    ) {
        // A TV draws its own banners.
        if self.screen == PlayScreen::Tv {
            return;
        }
        let prompt_height = self.prompt_height(input, &presenter.ui);
        let (context, ui) = HudSource::new(&self.client, &self.display, stage, presenter);
        self.hud.draw(&context.lend(), prompt_height, ui);
    }

    /// Draws the HUD of the seat with this number, in its part of the window.
    pub fn draw_part_hud(
        &self,
        number: usize,
        stage: &ActiveStage,
        input: &PlayerInput,
        presenter: &mut Presenter,
    ) {
        let prompt_height = self.prompt_height(input, &presenter.ui);
        let (context, ui) = HudSource::new(&self.client, &self.display, stage, presenter);
        self.hud
            .draw_part(&context.lend(), number, prompt_height, ui);
    }

    /// Draws what all the parts share, from what this seat knows.
    pub fn draw_shared_hud(
        &mut self,
        split: SplitScreen,
        seats: &[SeatMarker],
        is_shown: bool,
        stage: &ActiveStage,
        presenter: &mut Presenter,
    ) {
        let (context, ui) = HudSource::new(&self.client, &self.display, stage, presenter);
        self.hud
            .draw_shared(&context.lend(), split, seats, is_shown, ui);
    }

    /// Its place on the shared map, if it has a snake.
    pub fn marker(&self, number: usize, presenter: &Presenter) -> Option<SeatMarker> {
        let session = self.client.session();
        let looks = SnakeLooks::of(session, &presenter.translations);
        Some(SeatMarker {
            number,
            color: looks.skin(Owner::Player(session.me)).glow(),
            at: self.state().own()?.at,
        })
    }

    /// Draws the scoreboard if the player is asking for it, and no menu is in the way.
    pub fn draw_scoreboard(
        &self,
        stage: &ActiveStage,
        input: &PlayerInput,
        presenter: &mut Presenter,
    ) {
        let is_wanted = self.is_scoreboard_pinned || input.mapper.is_down(Control::Scoreboard);
        if !is_wanted || !self.screen.has_hud() || !input.is_leaf_on_top() {
            return;
        }
        let audience = presenter.audience;
        let (context, ui) = HudSource::new(&self.client, &self.display, stage, presenter);
        match audience {
            Audience::Seat => draw_part_board(&context.lend(), ui),
            Audience::Window => hud::draw_scoreboard(&context.lend(), ui),
        }
    }

    pub fn draw_tv(&self, tv: &TvContext, stage: &ActiveStage, presenter: &mut Presenter) {
        let (context, ui) = HudSource::new(&self.client, &self.display, stage, presenter);
        tv::draw(&context.lend(), tv, &self.hud, ui);
    }

    fn prompt_height(&self, input: &PlayerInput, ui: &Ui) -> f32 {
        if self.screen == PlayScreen::Play && input.is_leaf_on_top() {
            self.tutorial.prompt_height(ui)
        } else {
            0.0
        }
    }
}

/// Owns what a [`HudContext`] borrows.
struct HudSource<'a> {
    client: &'a JoinedClient,
    display: &'a ArenaDisplay,
    stage: &'a ActiveStage,
    looks: SnakeLooks<'a>,
    hints: HintBar<'a>,
}

impl<'a> HudSource<'a> {
    /// Also returns the presenter's UI, which it leaves free to draw with.
    fn new<'ui>(
        client: &'a JoinedClient,
        display: &'a ArenaDisplay,
        stage: &'a ActiveStage,
        presenter: &'a mut Presenter<'ui>,
    ) -> (HudSource<'a>, &'a mut Ui<'ui>) {
        let translations = &presenter.translations;
        let source = HudSource {
            client,
            display,
            stage,
            looks: SnakeLooks::of(client.session(), translations),
            hints: presenter
                .key_names
                .hint_bar(presenter.ui.device, translations),
        };
        (source, &mut presenter.ui)
    }

    fn lend(&self) -> HudContext<'_> {
        let session = self.client.session();
        HudContext {
            session,
            state: self.display.shown_state(session),
            stage: self.stage,
            visible: self.display.view().camera.visible(0.0),
            looks: &self.looks,
            hints: &self.hints,
        }
    }
}
