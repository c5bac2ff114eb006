//! A tree of scenes of which only one path, from the root to a leaf, is alive.
//!
//! A [`Node`] owns resources and exactly one child, and lends the resources to that child while it
//! updates or draws. The child is a [`Scene`]: a leaf, or a [`Branch`] that holds the next node.
//! The main loop owns a [`Tree`], and calls its `handle`, `update` and `draw`.
//!
//! A scene changes the path by returning a [`Transition`]. It can go only to a child of one of its
//! ancestors, and the types say so:
//!
//! ```
//! use toguro::sequence::{Destination, Node, Transition};
//!
//! fn leave<Play: Node>(title: <Play::Parent as Node>::Route) -> Transition<Play> {
//!     Transition::Go(Destination::above(Destination::Child(title)))
//! }
//! ```
//!
//! A child of the root cannot go straight to a child of `Play`:
//!
//! ```compile_fail,E0308
//! use toguro::sequence::{Destination, Node, Transition};
//!
//! fn jump<Play: Node>(leaf: Play::Route) -> Transition<Play::Parent> {
//!     Transition::Go(Destination::Child(leaf))
//! }
//! ```

#[cfg(test)]
mod tests;

use std::any::{Any, TypeId};
use std::convert::Infallible;
use std::marker::PhantomData;

/// A scene with children.
pub trait Node: Sized + 'static {
    /// The node above; [`Outside`] for the root.
    type Parent: Node<Event = Self::Event>;
    /// A destination above this node's children: `Destination<Self::Parent>`, or `Infallible` for
    /// the root. Naming it here keeps the type finite.
    type Above: From<Destination<Self::Parent>> + Into<Destination<Self::Parent>>;
    /// What scenes react to.
    type Event;
    /// Names a child, with whatever it needs to start.
    type Route;
    /// What children borrow: this node, and as much of its ancestors as it passes on.
    type Lent<'a>;

    /// Builds what the child borrows, from this node and from what its own parent lent.
    fn lend<'a>(&'a mut self, above: &'a mut Lent<'_, Self::Parent>) -> Self::Lent<'a>;

    /// Creates a child. The one before it has been dropped.
    fn enter(route: Self::Route, lent: &mut Self::Lent<'_>) -> Box<dyn Scene<Self>>;

    /// Runs before the child's update, which is skipped unless this returns [`Transition::Stay`].
    fn update(_lent: &mut Self::Lent<'_>) -> Transition<Self> {
        Transition::Stay
    }

    /// Draws what lies behind the child.
    fn draw_behind(_lent: &mut Self::Lent<'_>) {}

    /// Draws what lies over the child.
    fn draw_over(_lent: &mut Self::Lent<'_>) {}
}

/// What the children of `N` borrow.
pub type Lent<'a, N> = <N as Node>::Lent<'a>;

/// A child of `N`: a leaf, or a [`Branch`].
pub trait Scene<N: Node> {
    /// Reacts to one event.
    fn handle(&mut self, event: &N::Event, lent: &mut Lent<'_, N>) -> Transition<N>;

    /// Advances by one frame.
    fn update(&mut self, lent: &mut Lent<'_, N>) -> Transition<N>;

    /// Draws the scene, between what its node draws behind it and over it.
    fn draw(&mut self, lent: &mut Lent<'_, N>);

    /// The node of this type, if one is alive in this scene. A leaf has none.
    fn living_node(&self, _wanted: TypeId) -> Option<&dyn Any> {
        None
    }
}

/// What a child of `N` wants to happen next.
#[must_use]
pub enum Transition<N: Node> {
    /// Changes nothing.
    Stay,
    /// Drops every scene, leaf first.
    Quit,
    /// Drops the scenes up to the destination's parent, leaf first, and then enters it.
    Go(Destination<N>),
}

/// A child of `N` or of one of its ancestors.
pub enum Destination<N: Node> {
    /// A sibling, or a fresh copy of the same scene.
    Child(N::Route),
    /// A child of an ancestor of `N`. [`Destination::above`] makes one.
    Above(N::Above),
}

impl<N: Node> Destination<N> {
    /// A destination of the parent's children, as a child of `N` names it.
    pub fn above(destination: Destination<N::Parent>) -> Destination<N> {
        Destination::Above(destination.into())
    }
}

/// A living node with its living child.
pub struct Branch<N: Node> {
    // Declared first, so that it is dropped before the resources that it borrowed. It is `None`
    // only between dropping one child and entering the next.
    child: Option<Box<dyn Scene<N>>>,
    node: N,
}

impl<N: Node> Branch<N> {
    /// Brings a node to life, with the child that `first` names.
    pub fn enter(mut node: N, first: N::Route, above: &mut Lent<'_, N::Parent>) -> Branch<N> {
        let child = N::enter(first, &mut node.lend(above));
        Branch {
            child: Some(child),
            node,
        }
    }

    /// Calls the child, and carries out its transition if that leads to another child of this node.
    /// Any other transition is returned, for the parent to carry out.
    fn call_child(
        &mut self,
        above: &mut Lent<'_, N::Parent>,
        call: impl FnOnce(&mut dyn Scene<N>, &mut Lent<'_, N>) -> Transition<N>,
    ) -> Transition<N::Parent> {
        let Some(child) = &mut self.child else {
            return Transition::Stay;
        };
        let mut lent = self.node.lend(above);
        match call(child.as_mut(), &mut lent) {
            Transition::Stay => Transition::Stay,
            Transition::Quit => Transition::Quit,
            Transition::Go(Destination::Above(destination)) => Transition::Go(destination.into()),
            Transition::Go(Destination::Child(route)) => {
                // The old child goes first, so that the new one can take what it held.
                self.child = None;
                self.child = Some(N::enter(route, &mut lent));
                Transition::Stay
            }
        }
    }
}

impl<N: Node> Scene<N::Parent> for Branch<N> {
    fn handle(
        &mut self,
        event: &N::Event,
        above: &mut Lent<'_, N::Parent>,
    ) -> Transition<N::Parent> {
        self.call_child(above, |child, lent| child.handle(event, lent))
    }

    fn update(&mut self, above: &mut Lent<'_, N::Parent>) -> Transition<N::Parent> {
        self.call_child(above, |child, lent| match N::update(lent) {
            Transition::Stay => child.update(lent),
            transition => transition,
        })
    }

    fn draw(&mut self, above: &mut Lent<'_, N::Parent>) {
        let mut lent = self.node.lend(above);
        N::draw_behind(&mut lent);
        if let Some(child) = &mut self.child {
            child.draw(&mut lent);
        }
        N::draw_over(&mut lent);
    }

    fn living_node(&self, wanted: TypeId) -> Option<&dyn Any> {
        if wanted == TypeId::of::<N>() {
            return Some(&self.node);
        }
        self.child.as_ref()?.living_node(wanted)
    }
}

/// The parent of the root. It has no routes, so no transition can leave the tree.
pub struct Outside<Event>(PhantomData<Event>);

impl<Event: 'static> Node for Outside<Event> {
    type Parent = Self;
    type Above = Infallible;
    type Event = Event;
    type Route = Infallible;
    type Lent<'a> = ();

    fn lend(&mut self, (): &mut ()) {}

    fn enter(route: Infallible, (): &mut ()) -> Box<dyn Scene<Self>> {
        match route {}
    }
}

impl<Event: 'static> From<Destination<Outside<Event>>> for Infallible {
    fn from(nowhere: Destination<Outside<Event>>) -> Infallible {
        match nowhere {}
    }
}

impl<Event: 'static> From<Infallible> for Destination<Outside<Event>> {
    fn from(nowhere: Infallible) -> Self {
        match nowhere {}
    }
}

/// A whole tree, from the moment its root is entered until a scene quits.
pub struct Tree<Root: Node> {
    /// `None` once a scene has quit.
    root: Option<Branch<Root>>,
}

impl<Event: 'static, Root: Node<Parent = Outside<Event>, Event = Event>> Tree<Root> {
    /// Starts a tree at its root, with the child that `first` names.
    pub fn enter(root: Root, first: Root::Route) -> Tree<Root> {
        Tree {
            root: Some(Branch::enter(root, first, &mut ())),
        }
    }

    /// The root node, or `None` once a scene has quit.
    pub fn root(&mut self) -> Option<&mut Root> {
        self.root.as_mut().map(|branch| &mut branch.node)
    }

    /// The node of type `N`, if it is on the living path. The main loop asks it what it needs to know,
    /// so no node has to leave word with the root.
    pub fn find<N: Node>(&self) -> Option<&N> {
        let node = self.root.as_ref()?.living_node(TypeId::of::<N>())?;
        node.downcast_ref()
    }

    /// Gives an event to the leaf, and carries out the transition that it returns.
    pub fn handle(&mut self, event: &Event) {
        if let Some(root) = &mut self.root
            && let Transition::Quit = root.handle(event, &mut ())
        {
            self.root = None;
        }
    }

    /// Updates each scene from the root down, until one returns a transition, and carries that out.
    pub fn update(&mut self) {
        if let Some(root) = &mut self.root
            && let Transition::Quit = root.update(&mut ())
        {
            self.root = None;
        }
    }

    /// Draws the leaf, with what each node draws behind it and over it.
    pub fn draw(&mut self) {
        if let Some(root) = &mut self.root {
            root.draw(&mut ());
        }
    }
}
