//! What every leaf has in common: it is a focus stack whose first layer is the screen itself.

use super::root::RootNode;
use crate::gui::{FocusStack, LayerHost, Reply, Ui};
use crate::input::InputEvent;
use crate::sequence::{Destination, Lent, Node, Scene, Transition};

/// A node of this game, whose children can all reach the root's resources.
pub trait Place: Node<Event = InputEvent> {
    fn root<'a>(lent: &'a mut Self::Lent<'_>) -> &'a mut RootNode;
}

impl<N: Place> LayerHost for N {
    type Context<'a> = Lent<'a, N>;
    type Outcome = Transition<N>;

    fn ui<'a>(lent: &'a mut Lent<'_, N>) -> &'a mut Ui {
        &mut N::root(lent).ui
    }
}

/// Leaves the screen for a sibling.
pub fn go<N: Place>(route: N::Route) -> Reply<N> {
    Reply::End(Transition::Go(Destination::Child(route)))
}

pub struct Leaf<N: Place>(FocusStack<N>);

impl<N: Place> Leaf<N> {
    pub fn enter(
        path: &'static str,
        stack: FocusStack<N>,
        lent: &mut Lent<'_, N>,
    ) -> Box<dyn Scene<N>> {
        N::root(lent).enter_leaf(path, stack.focus());
        Box::new(Leaf(stack))
    }

    fn settle(&self, outcome: Option<Transition<N>>, lent: &mut Lent<'_, N>) -> Transition<N> {
        outcome.unwrap_or_else(|| {
            N::root(lent).set_focus(self.0.focus());
            Transition::Stay
        })
    }
}

impl<N: Place> Scene<N> for Leaf<N> {
    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Transition<N> {
        let outcome = self.0.handle(event, lent);
        self.settle(outcome, lent)
    }

    fn update(&mut self, lent: &mut Lent<'_, N>) -> Transition<N> {
        let outcome = self.0.update(lent);
        self.settle(outcome, lent)
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        self.0.draw(lent);
    }
}
