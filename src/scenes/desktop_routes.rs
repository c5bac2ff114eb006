//! Every route between a desktop's screens: how each is entered, and where its exits lead.
//!
//! The routes inside a game, and out of it, are in `play/routes.rs`.

use super::dialogs;
use super::edit::{EditExit, EditLeaf};
use super::environment::MenuEnvironment;
use super::failure::Failure;
use super::leaf::{LeafScene, go};
use super::menus::{
    JoinExit, JoinLeaf, RankingExit, RankingLeaf, RecordsExit, RecordsLeaf, ReplaysExit,
    ReplaysLeaf, SelectStageExit, SelectStageLeaf, SettingsExit, SettingsLeaf, TitleButton,
    TitleExit, TitleLeaf,
};
use super::plan::{Joining, Plan};
use super::replay::{ReplayPlayer, ReplayRequest, ReplayStart};
use super::resources::{Background, Presenter, Resources};
use super::root::{HomeEntry, HomeRoutes, RootNode, RootRoute};
use crate::assets::Msg;
use crate::client::ConnectionError;
use crate::editor::EditSession;
use crate::game::Role;
use crate::gui::{Dialog, FocusStack, Reply};
use crate::input::{InputEvent, Shortcut};
use crate::sequence::{Scene, Transition};
use crate::server::{GameKind, Hosting};
use std::path::PathBuf;

/// What a desktop's screens remember of the way that has led to the present one.
#[derive(Default)]
pub struct DesktopRoutes {
    /// The editor's session, while its stage is being tried.
    trial: Option<StageTrial>,
    /// The choices on the stage screen, while the editor that it has opened is in use.
    before_editor: Option<Box<Hosting>>,
    /// The title's button that has led to the present screen, and has the focus on the way back.
    title_button: TitleButton,
}

/// A game that was started from the editor, and leads back to it.
struct StageTrial {
    session: Box<EditSession>,
    /// Set by the key that goes back.
    is_over: bool,
}

fn after_title(exit: TitleExit) -> Transition<RootNode> {
    match exit {
        TitleExit::SelectStage(hosting) => go(RootRoute::Prepare(Plan::Local(hosting))),
        TitleExit::Join => go(RootRoute::Prepare(Plan::Join(Joining::default()))),
        TitleExit::Ranking => go(RootRoute::Ranking),
        TitleExit::Records => go(RootRoute::Records),
        TitleExit::Replays => go(RootRoute::Replays(None)),
        TitleExit::Settings => go(RootRoute::Settings),
        TitleExit::Quit => Transition::Quit,
    }
}

fn after_select_stage(exit: SelectStageExit) -> Transition<RootNode> {
    match exit {
        SelectStageExit::Start(hosting) => go(RootRoute::Play(Plan::Local(hosting))),
        SelectStageExit::Edit(hosting, session) => go(RootRoute::EditAside(hosting, session)),
        SelectStageExit::Back => go(RootRoute::Title),
    }
}

fn after_edit(exit: EditExit) -> Transition<RootNode> {
    match exit {
        EditExit::Try(session) => go(RootRoute::Try(session)),
        EditExit::Back => go(RootRoute::AfterEditor),
    }
}

fn after_join(exit: JoinExit) -> Transition<RootNode> {
    match exit {
        JoinExit::Join(joining) => go(RootRoute::Play(Plan::Join(joining))),
        JoinExit::Back => go(RootRoute::Title),
    }
}

fn after_ranking(exit: RankingExit) -> Transition<RootNode> {
    match exit {
        RankingExit::Back => go(RootRoute::Title),
    }
}

fn after_records(exit: RecordsExit) -> Transition<RootNode> {
    match exit {
        RecordsExit::Back => go(RootRoute::Title),
    }
}

fn after_replays(exit: ReplaysExit) -> Transition<RootNode> {
    match exit {
        ReplaysExit::Back => go(RootRoute::Title),
    }
}

fn after_settings(exit: SettingsExit) -> Transition<RootNode> {
    match exit {
        SettingsExit::Back => go(RootRoute::Title),
    }
}

impl HomeRoutes for DesktopRoutes {
    fn enter(
        &mut self,
        route: RootRoute,
        before: Background,
        resources: &mut Resources,
    ) -> HomeEntry {
        let route = self.end_trial(route, resources);
        self.title_button = title_button(&route).unwrap_or(self.title_button);
        resources.seats.takes_newcomers = matches!(
            route,
            RootRoute::Prepare(Plan::Local(_)) | RootRoute::Failed(Plan::Local(_), _)
        );

        HomeEntry::Leaf(match route {
            RootRoute::Title | RootRoute::AfterGame => enter_title(self.title_button, resources),
            RootRoute::Prepare(plan) => enter_preparation(plan, None, resources),
            RootRoute::Failed(plan, failure) => {
                log::warn!("{failure}");
                let report = FailureReport {
                    is_unasked: before.is_arena() || failure.can_interrupt_play(),
                    failure,
                };
                enter_preparation(plan, Some(report), resources)
            }
            RootRoute::Ranking => {
                let stack = FocusStack::new(RankingLeaf::new(resources));
                LeafScene::enter("Root/Ranking", stack, after_ranking, resources)
            }
            RootRoute::Records => {
                let stack = FocusStack::new(RecordsLeaf::new(resources));
                LeafScene::enter("Root/Records", stack, after_records, resources)
            }
            RootRoute::Replays(file) => enter_replays(file, resources),
            RootRoute::Settings => {
                let stack = FocusStack::new(SettingsLeaf::on_its_own(resources));
                LeafScene::enter("Root/Settings", stack, after_settings, resources)
            }
            RootRoute::Play(plan) => return HomeEntry::Game(plan),
            RootRoute::Edit(session) => self.enter_editor(session, resources),
            RootRoute::EditAside(hosting, session) => {
                self.before_editor = Some(hosting);
                self.enter_editor(session, resources)
            }
            RootRoute::AfterTrial(session) => enter_edit_leaf(*session, resources),
            RootRoute::AfterEditor => {
                let plan = self.before_editor.take().map(|mut hosting| {
                    hosting.renew_own_stages(resources.own_stages.all());
                    Plan::Local(hosting)
                });
                return self.enter(
                    plan.map_or(RootRoute::Title, RootRoute::Prepare),
                    before,
                    resources,
                );
            }
            RootRoute::Try(session) => {
                let hosting = Hosting::trial(session.stage().clone());
                self.trial = Some(StageTrial {
                    session,
                    is_over: false,
                });
                return HomeEntry::Game(Plan::Local(Box::new(hosting)));
            }
        })
    }

    fn intercept(&mut self, event: &InputEvent) -> bool {
        let (InputEvent::Shortcut(Shortcut::Try), Some(trial)) = (event, &mut self.trial) else {
            return false;
        };
        trial.is_over = true;
        true
    }

    fn due_route(&mut self) -> Option<RootRoute> {
        self.trial.as_ref()?.is_over.then_some(RootRoute::AfterGame)
    }
}

impl DesktopRoutes {
    /// However a trial ends, it ends in the editor.
    fn end_trial(&mut self, route: RootRoute, resources: &mut Resources) -> RootRoute {
        let Some(trial) = self.trial.take() else {
            return route;
        };
        if let RootRoute::Failed(_, failure) = route {
            resources.presenter.report(failure);
        }
        RootRoute::AfterTrial(trial.session)
    }

    /// Unsaved work on the session's file, or without a session the latest, is taken up again.
    fn enter_editor(
        &self,
        wanted: Option<Box<EditSession>>,
        resources: &mut Resources,
    ) -> Box<dyn Scene<RootNode>> {
        let drafts = &resources.saved.drafts().drafts;
        let draft = match &wanted {
            Some(session) => session.find_draft(drafts),
            None => drafts.iter().find_map(EditSession::of_draft),
        };
        if draft.is_some() {
            resources
                .presenter
                .toast(resources.presenter.translate(Msg::DraftRestored));
        }
        let Some(session) = draft
            .or(wanted.map(|session| *session))
            .or_else(EditSession::empty)
        else {
            return enter_title(self.title_button, resources);
        };
        enter_edit_leaf(session, resources)
    }
}

/// The title's button that leads to `route`, if one does. After a game the title starts afresh.
fn title_button(route: &RootRoute) -> Option<TitleButton> {
    match route {
        RootRoute::Prepare(plan) | RootRoute::Failed(plan, _) => Some(match plan {
            Plan::Local(hosting) if matches!(hosting.kind, GameKind::Lan(_)) => TitleButton::Host,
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
        | RootRoute::EditAside(..)
        | RootRoute::AfterTrial(_)
        | RootRoute::AfterEditor
        | RootRoute::Try(_) => None,
    }
}

fn enter_title(focused: TitleButton, resources: &mut Resources) -> Box<dyn Scene<RootNode>> {
    resources.seats.reset_lone_profile();
    resources.seats.router.reunite_keyboard();
    let stack = FocusStack::new(TitleLeaf::new(focused, resources));
    LeafScene::enter("Root/Title", stack, after_title, resources)
}

/// The list, with `file` playing over it.
fn enter_replays(file: Option<PathBuf>, resources: &mut Resources) -> Box<dyn Scene<RootNode>> {
    let mut stack = FocusStack::new(ReplaysLeaf::new(resources));
    if let Some(file) = file {
        let request = ReplayRequest::File(file, ReplayStart::Beginning);
        stack.open(ReplayPlayer::new(request, resources));
    }
    LeafScene::enter("Root/Replays", stack, after_replays, resources)
}

fn enter_edit_leaf(session: EditSession, resources: &mut Resources) -> Box<dyn Scene<RootNode>> {
    *resources.presenter.background = Background::StillArena;
    let stack = FocusStack::new(EditLeaf::new(session, resources));
    LeafScene::enter("Root/Edit", stack, after_edit, resources)
}

/// Why a game could not start, or has ended.
struct FailureReport {
    failure: Failure,
    /// Whether it has come in the middle of a game, and not in answer to opening or joining one.
    is_unasked: bool,
}

impl FailureReport {
    /// Opens a dialog about it, which play cannot answer if the player may still be playing.
    fn open<Exit: 'static>(
        &self,
        dialog: Dialog<MenuEnvironment<Exit>>,
        stack: FocusStack<MenuEnvironment<Exit>>,
        presenter: &Presenter,
    ) -> FocusStack<MenuEnvironment<Exit>> {
        if self.is_unasked {
            stack.with(dialogs::guarded(dialog, presenter))
        } else {
            stack.with(dialog)
        }
    }

    fn open_notice<Exit: 'static>(
        &self,
        stack: FocusStack<MenuEnvironment<Exit>>,
        presenter: &Presenter,
    ) -> FocusStack<MenuEnvironment<Exit>> {
        let notice = dialogs::failure_notice(&self.failure, presenter);
        self.open(notice, stack, presenter)
    }
}

/// Enters the screen that edits `plan`.
fn enter_preparation(
    plan: Plan,
    report: Option<FailureReport>,
    resources: &mut Resources,
) -> Box<dyn Scene<RootNode>> {
    match plan {
        Plan::Local(hosting) => {
            let mut stack = SelectStageLeaf::stack(*hosting, resources);
            if let Some(report) = report {
                stack = report.open_notice(stack, &resources.presenter);
            }
            LeafScene::enter("Root/SelectStage", stack, after_select_stage, resources)
        }
        Plan::Join(joining) => {
            let stack = match report {
                Some(report) => join_stack(joining, &report, resources),
                None => FocusStack::new(JoinLeaf::new(joining, resources)),
            };
            LeafScene::enter("Root/Join", stack, after_join, resources)
        }
    }
}

/// The Join screen, ready for what the player will want to do about a failure.
fn join_stack(
    mut joining: Joining,
    report: &FailureReport,
    resources: &Resources,
) -> FocusStack<MenuEnvironment<JoinExit>> {
    let presenter = &resources.presenter;
    let failure = &report.failure;
    if let Failure::Connection(ConnectionError::TvForbidden) = failure {
        joining.role = Role::Player;
    }
    let mut leaf = JoinLeaf::new(joining.clone(), resources);
    if let Failure::Connection(ConnectionError::WrongPassword) = failure {
        leaf.focus_password();
    }
    let stack = FocusStack::new(leaf);

    if let Failure::Connection(ConnectionError::TooFewPlaces { free }) = failure {
        let free = usize::from(*free);
        let label = presenter
            .translations
            .with(Msg::JoinWithFewer, [("n", free.into())]);
        let offer = dialogs::rejoin_offer(
            failure,
            label,
            presenter,
            move |resources: &mut Resources| {
                resources.seats.keep_only(free);
                Reply::End(JoinExit::Join(joining.clone()))
            },
        );
        return stack.with(offer);
    }
    if let Failure::Connection(ConnectionError::PasswordNotProved) = failure {
        joining.password.clear();
        joining.admin_password.clear();
        let question = dialogs::join_anyway_question(failure, presenter, move |_| {
            Reply::End(JoinExit::Join(joining.clone()))
        });
        return report.open(question, stack, presenter);
    }
    if let Failure::Connection(error) = failure
        && error.allows_rejoining()
    {
        let label = presenter.translate(Msg::JoinAgain);
        let offer = dialogs::rejoin_offer(failure, label, presenter, move |_| {
            Reply::End(JoinExit::Join(joining.clone()))
        });
        return stack.with(offer);
    }
    report.open_notice(stack, presenter)
}
