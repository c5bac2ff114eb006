//! The root of the scene tree: the resources that every screen shares, and what is drawn behind
//! and over all of them. Its `Node` implementation is in `routes.rs`.

use super::backdrop::Backdrop;
use super::fade_in::FadeIn;
use super::failure::Failure;
use super::game_status::GameStatus;
use super::plan::Plan;
use super::resources::{Background, HINTS_HEIGHT, LocalMachine, Resources, SeatInputs};
use super::seats::{draw_seat_strip, seat_screen};
use super::store_notices;
#[cfg(not(web))]
use crate::editor::EditSession;
use crate::input::{InputEvent, SeatScreen};
use crate::sequence::Scene;
use crate::server::Hosting;
use std::path::PathBuf;

/// The node that lives as long as the window.
pub struct RootNode {
    pub machine: LocalMachine,
    pub seat_inputs: SeatInputs,
    pub backdrop: Backdrop,
    pub home: Box<dyn HomeRoutes>,
    fade_in: FadeIn,
}

/// A child of the root, with what it needs to start.
pub enum RootRoute {
    Title,
    /// The screen that edits this plan: SelectStage for a game of one's own, and otherwise Join.
    Prepare(Plan),
    /// The same screen, under a dialog that says why the plan failed.
    Failed(Plan, Failure),
    Ranking,
    Records,
    /// The list of replays, with this one playing over it.
    Replays(Option<PathBuf>),
    Settings,
    Play(Plan),
    /// The editor, on this session. Without one it goes on with the latest unsaved work, if any.
    #[cfg(not(web))]
    Edit(Option<Box<EditSession>>),
    /// The same from the stage screen, whose choices these are.
    #[cfg(not(web))]
    EditAside(Box<Hosting>, Option<Box<EditSession>>),
    /// The editor, on exactly the session that was tried.
    #[cfg(not(web))]
    AfterTrial(Box<EditSession>),
    /// Where leaving the editor leads: to the stage screen if that opened it, and else to the title.
    AfterEditor,
    /// A solo game on the stage of this session.
    #[cfg(not(web))]
    Try(Box<EditSession>),
    /// Where a game that was left leads: to the editor if that started it, and else to the title.
    AfterGame,
}

/// The screens outside a game, and where each route leads among them. A desktop has the title and
/// all behind it, and a web page has one screen that joins its host.
pub trait HomeRoutes {
    /// `before` is what the screen that has just ended was drawn on.
    fn enter(
        &mut self,
        route: RootRoute,
        before: Background,
        resources: &mut Resources,
    ) -> HomeEntry;

    /// Sees each event before any screen does, and returns whether it has used it.
    fn intercept(&mut self, _event: &InputEvent) -> bool {
        false
    }

    /// A route that is to be taken now, whatever screen is open.
    fn due_route(&mut self) -> Option<RootRoute> {
        None
    }

    /// Called in each frame with the state of the present game, if any.
    fn follow_game(&mut self, _game: &GameStatus, _resources: &mut Resources) {}
}

/// Where a route leads.
pub enum HomeEntry {
    Leaf(Box<dyn Scene<RootNode>>),
    Game(Plan),
}

impl RootNode {
    pub fn new(machine: LocalMachine, home: Box<dyn HomeRoutes>) -> RootNode {
        RootNode {
            machine,
            seat_inputs: SeatInputs::default(),
            backdrop: Backdrop::new(),
            home,
            fade_in: FadeIn::default(),
        }
    }

    /// Brings the resources up to date for the child's update.
    pub fn update_before_child(&mut self) {
        let resources = &mut self.machine.resources();
        let presenter = &mut resources.presenter;
        resources.graphics.update(presenter);
        resources.own_stages.update(resources.saved, presenter);
        resources.clips.update(presenter);
        resources.diagnostics.update(presenter.ui.elapsed_seconds);

        while presenter.has_room_for_toast()
            && let Some(error) = resources.saved.take_error()
        {
            let text = store_notices::describe_store_error(&error, presenter.translations);
            presenter.toast(text);
        }

        self.seat_inputs.follow(resources.seats);
        self.machine.take_up_icons();
    }

    /// Advances what depends on which screen this frame has ended up on.
    pub fn update_after_child(&mut self) {
        let resources = &mut self.machine.resources();
        let presenter = &mut resources.presenter;
        if presenter.shows_backdrop() {
            let device_generation = resources.graphics.device_generation;
            self.backdrop.update(presenter, device_generation);
        }
        self.fade_in.update(*presenter.background, &presenter.ui);
        presenter.age_toasts();
    }

    pub fn draw_behind_child(&mut self) {
        let resources = &mut self.machine.resources();
        if resources.presenter.shows_backdrop() {
            let detail = resources.detail_level();
            self.backdrop.draw(detail, &mut resources.presenter);
        }
    }

    pub fn draw_over_child(&mut self) {
        let resources = &mut self.machine.resources();
        if *resources.presenter.background == Background::Backdrop
            && resources.presenter.cover.is_none()
            && resources.presenter.hints_height() > 0.0
        {
            let row = resources.presenter.ui.window.bottom_part(HINTS_HEIGHT);
            draw_seat_strip(
                row,
                seat_screen(resources) == SeatScreen::OpenMenu,
                resources,
            );
        }

        self.fade_in.draw(&mut resources.presenter.ui);
    }
}
