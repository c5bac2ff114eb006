//! Adapts a focus stack to a scene of the tree.
//!
//! Every leaf is the first layer of a focus stack, on which it opens its dialogs and panels.

use super::environment::LendsResources;
use super::resources::Resources;
use crate::gui::FocusStack;
use crate::input::InputEvent;
use crate::sequence::{Destination, Lent, Node, Scene, Transition};

/// An environment whose context is made from what the node `N` lends.
pub trait LeafEnvironment<N: Node>: LendsResources {
    /// `None` if the node has no such context at present.
    fn context<'a>(lent: &'a mut Lent<'_, N>) -> Option<Self::Context<'a>>;
}

/// The transition to another child of the same node.
pub fn go<N: Node>(route: N::Route) -> Transition<N> {
    Transition::Go(Destination::Child(route))
}

/// A leaf's focus stack as a child of `N`, with the function that says where its exits lead.
pub struct LeafScene<N: Node, E: LeafEnvironment<N>> {
    stack: FocusStack<E>,
    route: fn(E::Outcome) -> Transition<N>,
}

impl<N: Node<Event = InputEvent>, E: LeafEnvironment<N>> LeafScene<N, E> {
    /// `path` names the leaf in the log.
    pub fn enter(
        path: &'static str,
        stack: FocusStack<E>,
        route: fn(E::Outcome) -> Transition<N>,
        cx: &mut E::Context<'_>,
    ) -> Box<dyn Scene<N>> {
        let resources = E::resources(cx);
        resources.input.enter_leaf(path);
        let scene = LeafScene { stack, route };
        scene.publish_focus(resources);
        Box::new(scene)
    }

    /// Follows the exit if the stack has ended in one.
    fn transition(&self, exit: Option<E::Outcome>, cx: &mut E::Context<'_>) -> Transition<N> {
        match exit {
            Some(exit) => (self.route)(exit),
            None => {
                self.publish_focus(E::resources(cx));
                Transition::Stay
            }
        }
    }

    fn publish_focus(&self, resources: &mut Resources) {
        resources.set_focus(self.stack.focus(), self.stack.depth());
    }
}

impl<N: Node<Event = InputEvent>, E: LeafEnvironment<N>> Scene<N> for LeafScene<N, E> {
    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Transition<N> {
        let Some(mut cx) = E::context(lent) else {
            return Transition::Stay;
        };
        let exit = self.stack.handle(event, &mut cx);
        self.transition(exit, &mut cx)
    }

    fn update(&mut self, lent: &mut Lent<'_, N>) -> Transition<N> {
        let Some(mut cx) = E::context(lent) else {
            return Transition::Stay;
        };
        let exit = self.stack.update(&mut cx);
        self.transition(exit, &mut cx)
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        if let Some(mut cx) = E::context(lent) {
            self.stack.draw(&mut cx);
        }
    }
}
