//! The root as a node of the tree. Its [`HomeRoutes`](super::root::HomeRoutes) say where a route leads.

use super::environment::MenuEnvironment;
use super::leaf::{LeafEnvironment, go};
use super::play::{LoadReason, PlayNode, PlayRoute};
use super::resources::{Background, Resources};
use super::root::{HomeEntry, RootNode, RootRoute};
use crate::input::InputEvent;
use crate::sequence::{Branch, Node, Outside, Scene, Transition};
use std::convert::Infallible;
use std::mem;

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
        // If the child before was a game, it is gone.
        let resources = &mut root.machine.resources();
        let before = mem::replace(resources.presenter.background, Background::Backdrop);
        resources.diagnostics.world_batches = 0;
        resources.seats.takes_newcomers = false;

        match root.home.enter(route, before, resources) {
            HomeEntry::Leaf(leaf) => leaf,
            HomeEntry::Game(plan) => {
                let node = PlayNode::connect(plan, resources);
                let first = PlayRoute::Load(LoadReason::NewGame);
                Box::new(Branch::enter(node, first, root))
            }
        }
    }

    fn update(root: &mut &mut RootNode) -> Transition<RootNode> {
        root.update_before_child();
        root.home.due_route().map_or(Transition::Stay, go)
    }

    fn draw_behind(root: &mut &mut RootNode) {
        root.draw_behind_child();
    }

    fn draw_over(root: &mut &mut RootNode) {
        root.draw_over_child();
    }
}

impl<Exit: 'static> LeafEnvironment<RootNode> for MenuEnvironment<Exit> {
    fn context<'a>(root: &'a mut &mut RootNode) -> Option<Resources<'a>> {
        Some(root.machine.resources())
    }
}
