//! Makes a scene of a screen.
//!
//! Every leaf is the first layer of a focus stack, on which it opens its dialogs and panels.

use super::host::LendsResources;
use super::resources::Resources;
use crate::gui::FocusStack;
use crate::input::InputEvent;
use crate::sequence::{Destination, Lent, Node, Scene, Transition};

/// A host whose context is made from what the node `N` lends.
pub trait LeafHost<N: Node>: LendsResources {
    /// Runs `action` in the context. `None` if the node has no such context at present.
    fn with_context<R>(
        lent: &mut Lent<'_, N>,
        action: impl FnOnce(&mut Self::Context<'_>) -> R,
    ) -> Option<R>;
}

/// The transition to another child of the same node.
pub fn go<N: Node>(route: N::Route) -> Transition<N> {
    Transition::Go(Destination::Child(route))
}

/// A leaf's focus stack as a child of `N`, with the function that says where its exits lead.
pub struct LeafScene<N: Node, H: LeafHost<N>> {
    stack: FocusStack<H>,
    route: fn(H::Outcome) -> Transition<N>,
}

impl<N: Node<Event = InputEvent>, H: LeafHost<N>> LeafScene<N, H> {
    /// `path` names the leaf in the log.
    pub fn enter(
        path: &'static str,
        stack: FocusStack<H>,
        route: fn(H::Outcome) -> Transition<N>,
        resources: &mut Resources,
    ) -> Box<dyn Scene<N>> {
        resources.input.enter_leaf(path);
        let scene = LeafScene { stack, route };
        scene.publish_focus(resources);
        Box::new(scene)
    }

    /// Follows the exit if the stack has ended in one.
    fn transition(&self, exit: Option<H::Outcome>, cx: &mut H::Context<'_>) -> Transition<N> {
        match exit {
            Some(exit) => (self.route)(exit),
            None => {
                self.publish_focus(H::resources(cx));
                Transition::Stay
            }
        }
    }

    fn publish_focus(&self, resources: &mut Resources) {
        resources.set_focus(self.stack.focus(), self.stack.depth());
    }
}

impl<N: Node<Event = InputEvent>, H: LeafHost<N>> Scene<N> for LeafScene<N, H> {
    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Transition<N> {
        let transition = H::with_context(lent, |cx| {
            let exit = self.stack.handle(event, cx);
            self.transition(exit, cx)
        });
        transition.unwrap_or(Transition::Stay)
    }

    fn update(&mut self, lent: &mut Lent<'_, N>) -> Transition<N> {
        let transition = H::with_context(lent, |cx| {
            let exit = self.stack.update(cx);
            self.transition(exit, cx)
        });
        transition.unwrap_or(Transition::Stay)
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        H::with_context(lent, |cx| self.stack.draw(cx));
    }
}
