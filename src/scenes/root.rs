//! The root of the scene tree: the resources that every screen shares, and what is drawn behind
//! and over all of them. Its `Node` implementation, with every route, is in `routes.rs`.

use super::backdrop::Backdrop;
use super::fade_in::FadeIn;
use super::failure::Failure;
use super::menus::TitleButton;
use super::plan::Plan;
use super::resources::{Background, HINTS_HEIGHT, LocalMachine, SeatInputs};
use super::seats::{draw_seat_strip, seat_screen};
use super::store_notices;
use crate::editor::EditSession;
use crate::input::SeatScreen;
use crate::server::{GameKind, Hosting};
use std::path::PathBuf;

/// The node that lives as long as the window.
pub struct RootNode {
    pub machine: LocalMachine,
    pub seat_inputs: SeatInputs,
    pub backdrop: Backdrop,
    /// The editor's session, while its stage is being tried.
    pub trial: Option<StageTrial>,
    /// The choices on the stage screen, while the editor that it has opened is in use.
    pub before_editor: Option<Box<Hosting>>,
    /// The title's button that has led to the present screen, and has the focus on the way back.
    pub title_button: TitleButton,
    fade_in: FadeIn,
}

/// A game that was started from the editor, and leads back to it.
pub struct StageTrial {
    pub session: Box<EditSession>,
    /// Set by the key that goes back.
    pub is_over: bool,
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
    Edit(Option<Box<EditSession>>),
    /// The same from the stage screen, whose choices these are.
    EditAside(Box<Hosting>),
    /// The editor, on exactly the session that was tried.
    AfterTrial(Box<EditSession>),
    /// Where leaving the editor leads: to the stage screen if that opened it, and else to the title.
    AfterEditor,
    /// A solo game on the stage of this session.
    Try(Box<EditSession>),
    /// Where a game that was left leads: to the editor if that started it, and else to the title.
    AfterGame,
}

impl RootRoute {
    /// The title's button that leads here, if one does. After a game the title starts afresh.
    pub fn title_button(&self) -> Option<TitleButton> {
        match self {
            RootRoute::Prepare(plan) | RootRoute::Failed(plan, _) => Some(match plan {
                Plan::Local(hosting) if matches!(hosting.kind, GameKind::Lan(_)) => {
                    TitleButton::Host
                }
                Plan::Local(_) => TitleButton::Play,
                Plan::Join(_) => TitleButton::Join,
            }),
            RootRoute::Ranking => Some(TitleButton::Ranking),
            RootRoute::Records => Some(TitleButton::Records),
            RootRoute::Replays(_) => Some(TitleButton::Replays),
            RootRoute::Settings => Some(TitleButton::Settings),
            RootRoute::AfterGame => Some(TitleButton::Play),
            RootRoute::Title
            | RootRoute::Play(_)
            | RootRoute::Edit(_)
            | RootRoute::EditAside(_)
            | RootRoute::AfterTrial(_)
            | RootRoute::AfterEditor
            | RootRoute::Try(_) => None,
        }
    }
}

impl RootNode {
    pub fn new(machine: LocalMachine) -> RootNode {
        RootNode {
            machine,
            seat_inputs: SeatInputs::default(),
            backdrop: Backdrop::new(),
            trial: None,
            before_editor: None,
            title_button: TitleButton::default(),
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
