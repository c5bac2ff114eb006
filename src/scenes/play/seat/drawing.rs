//! Draws what one seat sees: its arena and its HUD, in the window or in its part of it.

use super::Seat;
use crate::arena::Owner;
use crate::client::ActiveStage;
use crate::game::Phase;
use crate::gui::theme::LINE_HEIGHT;
use crate::input::{Control, Device};
use crate::scenes::play::screen::PlayScreen;
use crate::scenes::resources::{Audience, HINTS_HEIGHT, Presenter, Resources};
use crate::view::hud::tv::{self, TvContext};
use crate::view::hud::{self, HudNeeds, HudRoom, SeatMarker};
use crate::view::{SnakeLooks, StageLook};

impl Seat {
    pub fn draw_arena(&self, look: StageLook, presenter: &mut Presenter) {
        // Names would show through the lists of a lobby and of the results.
        let session = self.client.session();
        let has_list = self.screen == PlayScreen::Results
            || (self.is_tv() && (session.has_results() || matches!(self.phase(), Phase::Lobby(_))));
        let tags = (!has_list).then(|| self.viewing_distance(&presenter.ui));
        // The names go wherever their snakes do, so they are no part of the screen's layout.
        let mark_count = presenter.ui.marks.len();
        self.display.draw(session, look, tags, presenter);
        presenter.ui.marks.truncate(mark_count);
    }

    /// Lays the HUD out for the window, or for the part of it that `resources` are for.
    pub fn update_hud(&mut self, stage: &ActiveStage, resources: &mut Resources) {
        let settings = resources.preferences.settings();
        let presenter = &mut resources.presenter;
        let is_in_part = presenter.audience == Audience::Seat;
        let is_in_lobby = matches!(self.phase(), Phase::Lobby(_));
        let is_steering = self.has_snake() && self.screen != PlayScreen::Watch;
        let mut needs = HudNeeds {
            screen: presenter.ui.screen,
            target_size: presenter.ui.target_size(),
            seat_number: is_in_part.then(|| resources.seats.index_of(self.id).unwrap_or(0) + 1),
            thumb: (presenter.ui.device == Device::Touch).then_some(settings.touch_buttons),
            has_goal: !stage.terms().is_endless && !is_in_lobby,
            has_teams: stage.options.team_count.is_some() && !hud::has_teams_in_goal(stage),
            has_items: is_steering && stage.rules.items > 0,
            has_attack: (is_steering && stage.rules.venom) || self.screen == PlayScreen::Flying,
            has_status_bar: self.screen == PlayScreen::Watch || settings.footer_in_play,
            toasts_height: 0.0,
        };
        needs.toasts_height = presenter.toasts_height(needs.band_width());
        self.hud.update(needs, self.screen.has_hud(), &presenter.ui);
    }

    /// Draws the HUD's fixed parts, which lie under the leaf.
    pub fn draw_hud(&mut self, stage: &ActiveStage, resources: &mut Resources) {
        // A TV draws its own banners.
        if self.screen == PlayScreen::Tv {
            return;
        }
        // Its edge would stick out from under an alert.
        let has_banner = self.screen.has_hud() && !resources.input.has_alert();
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, &mut resources.presenter, |context, ui| {
                self.hud.draw(context, ui);
                if has_banner {
                    self.hud.draw_banner(context, ui);
                }
            });
    }

    /// Where a leaf may put its prompts and cards. It ends its drawing with [`Seat::draw_messages`].
    pub fn hud_room(&self) -> HudRoom {
        self.hud.room(self.client.session())
    }

    /// Draws the chat, the feed, the notices and the arrows, clear of what a leaf has taken of `room`.
    pub fn draw_messages(&self, room: &HudRoom, stage: &ActiveStage, presenter: &mut Presenter) {
        self.display
            .draw_hud(self.client.session(), stage, presenter, |context, ui| {
                self.hud.draw_messages(context, room, ui)
            });
    }

    /// Draws the scoreboard, the banner over a menu, and the toasts of a screen that has a HUD.
    pub fn draw_over_leaf(&self, stage: &ActiveStage, resources: &mut Resources) {
        if self.screen.has_panel() || self.screen == PlayScreen::Swim {
            self.draw_banner_over_menu(stage, &mut resources.presenter);
        }
        if self.screen.has_hud() || resources.presenter.audience == Audience::Seat {
            self.draw_toasts(resources);
        }
        self.draw_scoreboard(stage, resources);
    }

    /// Draws the machine's toasts: in the HUD, or at the foot while a menu is in the way.
    fn draw_toasts(&self, resources: &mut Resources) {
        let is_in_sight = self.screen.has_hud() && resources.input.is_leaf_on_top();
        match self.hud.toast_area() {
            Some(area) if is_in_sight => resources.presenter.draw_toasts_in(area),
            Some(_) | None => resources.presenter.draw_toast_strip(),
        }
    }

    /// The banner covers the row of hints, which no panel uses, or else a panel's lower margin.
    fn draw_banner_over_menu(&self, stage: &ActiveStage, presenter: &mut Presenter) {
        let height = if presenter.ui.is_compact() {
            LINE_HEIGHT
        } else {
            HINTS_HEIGHT
        };
        self.display
            .draw_hud(self.client.session(), stage, presenter, |context, ui| {
                hud::draw_banner_strip(context, ui.screen.bottom_part(height), ui)
            });
    }

    /// Draws what lies between the parts of a split screen, from what this seat knows.
    pub fn draw_between_parts(
        &self,
        seats: &[SeatMarker],
        stage: &ActiveStage,
        resources: &mut Resources,
    ) {
        let split = resources.split_screen();
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, &mut resources.presenter, |context, ui| {
                hud::draw_between_parts(context, split, seats, ui)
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
    fn draw_scoreboard(&self, stage: &ActiveStage, resources: &mut Resources) {
        let input = &resources.input;
        let is_wanted = self.is_scoreboard_pinned || input.mapper.is_down(Control::Scoreboard);
        if !is_wanted || !self.screen.has_hud() || !input.is_leaf_on_top() {
            return;
        }
        let presenter = &mut resources.presenter;
        self.display
            .draw_hud(self.client.session(), stage, presenter, |context, ui| {
                self.hud.draw_scoreboard(context, ui)
            });
    }

    pub fn draw_tv(&self, tv: &TvContext, stage: &ActiveStage, presenter: &mut Presenter) {
        let session = self.client.session();
        self.display
            .draw_hud(session, stage, presenter, |context, ui| {
                tv::draw(context, tv, &self.hud, ui)
            });
    }
}
