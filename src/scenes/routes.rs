//! Every route between the root's children: how each is entered, and where its exits lead.
//!
//! The routes inside a game, and out of it, are in `play/routes.rs`.

use super::dialogs;
use super::edit::{EditExit, EditLeaf};
use super::environment::MenuEnvironment;
use super::failure::Failure;
use super::leaf::{LeafEnvironment, LeafScene, go};
use super::menus::{
    JoinExit, JoinLeaf, RankingExit, RankingLeaf, RecordsExit, RecordsLeaf, ReplaysExit,
    ReplaysLeaf, SelectStageExit, SelectStageLeaf, SettingsExit, SettingsLeaf, TitleExit,
    TitleLeaf,
};
use super::plan::{Joining, Plan};
use super::play::{LoadReason, PlayNode, PlayRoute};
use super::replay::{ReplayPlayer, ReplayRequest, ReplayStart};
use super::resources::{Background, Presenter, Resources};
use super::root::{RootNode, RootRoute, StageTrial};
use crate::assets::Msg;
use crate::client::ConnectionError;
use crate::editor::EditSession;
use crate::game::Role;
use crate::gui::{Dialog, FocusStack, Reply};
use crate::input::InputEvent;
use crate::sequence::{Branch, Node, Outside, Scene, Transition};
use crate::server::Hosting;
use std::convert::Infallible;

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
        SelectStageExit::Edit(hosting) => go(RootRoute::EditAside(hosting)),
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

impl Node for RootNode {
    type Parent = Outside<InputEvent>;
    type Above = Infallible;
    type Event = InputEvent;
    type Route = RootRoute;
    type Lent<'a> = &'a mut RootNode;

    fn lend<'a>(&'a mut self, (): &'a mut ()) -> &'a mut RootNode {
        self
    }

    fn enter(route: RootRoute, root: &mut &mut RootNode) -> Box<dyn Scene<RootNode>> {
        // However a trial ends, it ends in the editor.
        let route = match (root.trial.take(), route) {
            (None, route) => route,
            (Some(trial), route) => {
                if let RootRoute::Failed(_, failure) = route {
                    root.machine.resources().presenter.report(failure);
                }
                RootRoute::AfterTrial(trial.session)
            }
        };

        root.title_button = route.title_button().unwrap_or(root.title_button);

        // If the child before was a game, it is gone.
        let resources = &mut root.machine.resources();
        let was_in_arena = resources.presenter.background.is_arena();
        *resources.presenter.background = Background::Backdrop;
        resources.diagnostics.world_batches = 0;
        resources.seats.takes_newcomers = matches!(
            route,
            RootRoute::Prepare(Plan::Local(_)) | RootRoute::Failed(Plan::Local(_), _)
        );

        match route {
            RootRoute::Title | RootRoute::AfterGame => {
                resources.seats.reset_lone_profile();
                resources.seats.router.reunite_keyboard();
                let stack = FocusStack::new(TitleLeaf::new(root.title_button, resources));
                LeafScene::enter("Root/Title", stack, after_title, resources)
            }
            RootRoute::Prepare(plan) => enter_preparation(plan, None, resources),
            RootRoute::Failed(plan, failure) => {
                log::warn!("{failure}");
                let report = FailureReport {
                    is_unasked: was_in_arena || failure.can_interrupt_play(),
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
            RootRoute::Replays(file) => {
                let mut stack = FocusStack::new(ReplaysLeaf::new(resources));
                if let Some(file) = file {
                    stack.open(ReplayPlayer::new(
                        ReplayRequest::File(file, ReplayStart::Beginning),
                        resources,
                    ));
                }
                LeafScene::enter("Root/Replays", stack, after_replays, resources)
            }
            RootRoute::Settings => {
                let stack = FocusStack::new(SettingsLeaf::on_its_own(resources));
                LeafScene::enter("Root/Settings", stack, after_settings, resources)
            }
            RootRoute::Play(plan) => enter_game(plan, root),
            RootRoute::Edit(session) => enter_editor(session, root),
            RootRoute::EditAside(hosting) => {
                root.before_editor = Some(hosting);
                enter_editor(None, root)
            }
            RootRoute::AfterTrial(session) => enter_edit_leaf(*session, resources),
            RootRoute::AfterEditor => {
                let plan = root.before_editor.take().map(Plan::Local);
                RootNode::enter(plan.map_or(RootRoute::Title, RootRoute::Prepare), root)
            }
            RootRoute::Try(session) => {
                let hosting = Hosting::trial(session.stage().clone());
                root.trial = Some(StageTrial {
                    session,
                    is_over: false,
                });
                enter_game(Plan::Local(Box::new(hosting)), root)
            }
        }
    }

    fn update(root: &mut &mut RootNode) -> Transition<RootNode> {
        root.update_before_child();
        if root.trial.as_ref().is_some_and(|trial| trial.is_over) {
            return go(RootRoute::AfterGame);
        }
        Transition::Stay
    }

    fn draw_behind(root: &mut &mut RootNode) {
        root.draw_behind_child();
    }

    fn draw_over(root: &mut &mut RootNode) {
        root.draw_over_child();
    }
}

fn enter_game(plan: Plan, root: &mut &mut RootNode) -> Box<dyn Scene<RootNode>> {
    let node = PlayNode::connect(plan, &root.machine.resources());
    let first = PlayRoute::Load(LoadReason::NewGame);
    Box::new(Branch::enter(node, first, root))
}

/// Unsaved work on the session's file, or without a session the latest, is taken up again.
fn enter_editor(
    wanted: Option<Box<EditSession>>,
    root: &mut &mut RootNode,
) -> Box<dyn Scene<RootNode>> {
    let resources = &mut root.machine.resources();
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
        return RootNode::enter(RootRoute::Title, root);
    };

    enter_edit_leaf(session, resources)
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

impl<Exit: 'static> LeafEnvironment<RootNode> for MenuEnvironment<Exit> {
    fn context<'a>(root: &'a mut &mut RootNode) -> Option<Resources<'a>> {
        Some(root.machine.resources())
    }
}
