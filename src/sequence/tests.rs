//! Drives a small tree, and checks the order in which its scenes are entered, drawn and dropped.
//!
//! The tree starts as `TopNode` → `MiddleNode` → `BottomNode` → `ScriptedLeaf`.

use super::*;
use std::cell::RefCell;
use std::rc::Rc;

/// What has happened in the tree, in order.
#[derive(Clone, Default)]
struct SceneLog(Rc<RefCell<Vec<String>>>);

impl SceneLog {
    fn push(&self, entry: impl Into<String>) {
        self.0.borrow_mut().push(entry.into());
    }

    /// The entries since the last call, with spaces between them.
    fn take(&self) -> String {
        self.0.take().join(" ")
    }
}

/// Logs `+name` when it is created, and `-name` when it is dropped.
struct LifetimeLogger {
    name: &'static str,
    log: SceneLog,
}

impl LifetimeLogger {
    fn new(name: &'static str, log: &SceneLog) -> LifetimeLogger {
        log.push(format!("+{name}"));
        LifetimeLogger {
            name,
            log: log.clone(),
        }
    }
}

impl Drop for LifetimeLogger {
    fn drop(&mut self) {
        self.log.push(format!("-{}", self.name));
    }
}

/// The tree's event: what the [`ScriptedLeaf`] is to do.
enum LeafCommand {
    SpendCoin,
    Quit,
    GoToSibling(&'static str),
    GoToChildOfMiddle,
    GoToChildOfTop,
}

/// A child of the top node or of the middle node.
enum UpperRoute {
    NextNode,
    QuittingLeaf(&'static str),
}

/// What the middle node and the bottom node lend.
struct LentResources<'a> {
    coins: &'a mut u32,
    log: &'a SceneLog,
}

/// The root. It owns the coins that a leaf three levels down spends.
struct TopNode {
    lifetime: LifetimeLogger,
    coins: u32,
}

impl Node for TopNode {
    type Parent = Outside<LeafCommand>;
    type Above = Infallible;
    type Event = LeafCommand;
    type Route = UpperRoute;
    type Lent<'a> = &'a mut TopNode;

    fn lend<'a>(&'a mut self, (): &'a mut ()) -> &'a mut TopNode {
        self
    }

    fn enter(route: UpperRoute, top: &mut &mut TopNode) -> Box<dyn Scene<TopNode>> {
        let log = &top.lifetime.log;
        match route {
            UpperRoute::NextNode => {
                let lifetime = LifetimeLogger::new("middle", log);
                let middle = MiddleNode { lifetime };
                Box::new(Branch::enter(middle, UpperRoute::NextNode, top))
            }
            UpperRoute::QuittingLeaf(name) => Box::new(QuittingLeaf::new(name, log)),
        }
    }
}

/// A node that passes on only a part of what its parent lends.
struct MiddleNode {
    lifetime: LifetimeLogger,
}

impl Node for MiddleNode {
    type Parent = TopNode;
    type Above = Destination<TopNode>;
    type Event = LeafCommand;
    type Route = UpperRoute;
    type Lent<'a> = LentResources<'a>;

    fn lend<'a>(&'a mut self, top: &'a mut &mut TopNode) -> LentResources<'a> {
        LentResources {
            coins: &mut top.coins,
            log: &self.lifetime.log,
        }
    }

    fn enter(route: UpperRoute, lent: &mut Self::Lent<'_>) -> Box<dyn Scene<MiddleNode>> {
        match route {
            UpperRoute::NextNode => {
                let lifetime = LifetimeLogger::new("bottom", lent.log);
                let bottom = BottomNode { lifetime };
                Box::new(Branch::enter(bottom, "leaf", lent))
            }
            UpperRoute::QuittingLeaf(name) => Box::new(QuittingLeaf::new(name, lent.log)),
        }
    }
}

/// A node that draws around its child.
struct BottomNode {
    lifetime: LifetimeLogger,
}

impl Node for BottomNode {
    type Parent = MiddleNode;
    type Above = Destination<MiddleNode>;
    type Event = LeafCommand;
    type Route = &'static str;
    type Lent<'a> = LentResources<'a>;

    fn lend<'a>(&'a mut self, above: &'a mut Lent<'_, MiddleNode>) -> LentResources<'a> {
        LentResources {
            coins: above.coins,
            log: &self.lifetime.log,
        }
    }

    fn enter(name: &'static str, lent: &mut Self::Lent<'_>) -> Box<dyn Scene<BottomNode>> {
        let lifetime = LifetimeLogger::new(name, lent.log);
        Box::new(ScriptedLeaf { lifetime })
    }

    fn draw_behind(lent: &mut Self::Lent<'_>) {
        lent.log.push("behind");
    }

    fn draw_over(lent: &mut Self::Lent<'_>) {
        lent.log.push("over");
    }
}

/// A leaf that quits at its first update.
struct QuittingLeaf {
    _lifetime: LifetimeLogger,
}

impl QuittingLeaf {
    fn new(name: &'static str, log: &SceneLog) -> QuittingLeaf {
        QuittingLeaf {
            _lifetime: LifetimeLogger::new(name, log),
        }
    }
}

impl<N: Node> Scene<N> for QuittingLeaf {
    fn handle(&mut self, _: &N::Event, _: &mut Lent<'_, N>) -> Transition<N> {
        Transition::Stay
    }

    fn update(&mut self, _: &mut Lent<'_, N>) -> Transition<N> {
        Transition::Quit
    }

    fn draw(&mut self, _: &mut Lent<'_, N>) {}
}

/// A leaf that does what each event says.
struct ScriptedLeaf {
    lifetime: LifetimeLogger,
}

impl Scene<BottomNode> for ScriptedLeaf {
    fn handle(
        &mut self,
        command: &LeafCommand,
        lent: &mut Lent<'_, BottomNode>,
    ) -> Transition<BottomNode> {
        match *command {
            LeafCommand::SpendCoin => {
                *lent.coins -= 1;
                Transition::Stay
            }
            LeafCommand::Quit => Transition::Quit,
            LeafCommand::GoToSibling(name) => Transition::Go(Destination::Child(name)),
            LeafCommand::GoToChildOfMiddle => {
                let child = Destination::Child(UpperRoute::QuittingLeaf("child_of_middle"));
                Transition::Go(Destination::above(child))
            }
            LeafCommand::GoToChildOfTop => {
                let child = Destination::Child(UpperRoute::QuittingLeaf("child_of_top"));
                Transition::Go(Destination::above(Destination::above(child)))
            }
        }
    }

    fn update(&mut self, _: &mut Lent<'_, BottomNode>) -> Transition<BottomNode> {
        Transition::Stay
    }

    fn draw(&mut self, lent: &mut Lent<'_, BottomNode>) {
        lent.log.push(self.lifetime.name);
    }
}

/// Enters a tree four scenes deep, and returns what is logged while `act` runs on it.
fn log_of(act: impl FnOnce(&mut Tree<TopNode>)) -> String {
    let log = SceneLog::default();
    let top = TopNode {
        lifetime: LifetimeLogger::new("top", &log),
        coins: 3,
    };
    let mut tree = Tree::enter(top, UpperRoute::NextNode);
    assert_eq!(log.take(), "+top +middle +bottom +leaf");

    act(&mut tree);
    log.take()
}

#[test]
fn a_leaf_borrows_from_any_ancestor_and_stays() {
    let log = log_of(|tree| {
        tree.handle(&LeafCommand::SpendCoin);
        assert_eq!(tree.root().unwrap().coins, 2);
    });
    assert_eq!(log, "");
}

#[test]
fn quitting_drops_everything_leaf_first() {
    let log = log_of(|tree| {
        tree.handle(&LeafCommand::Quit);
        assert!(tree.root().is_none());
    });
    assert_eq!(log, "-leaf -bottom -middle -top");
}

#[test]
fn a_sibling_or_a_fresh_copy_is_entered_after_the_leaf_is_dropped() {
    let log = log_of(|tree| tree.handle(&LeafCommand::GoToSibling("other")));
    assert_eq!(log, "-leaf +other");

    let log = log_of(|tree| tree.handle(&LeafCommand::GoToSibling("leaf")));
    assert_eq!(log, "-leaf +leaf");
}

#[test]
fn going_to_a_child_of_an_ancestor_drops_the_scenes_in_between_first() {
    let log = log_of(|tree| tree.handle(&LeafCommand::GoToChildOfMiddle));
    assert_eq!(log, "-leaf -bottom +child_of_middle");

    let log = log_of(|tree| tree.handle(&LeafCommand::GoToChildOfTop));
    assert_eq!(log, "-leaf -bottom -middle +child_of_top");
}

#[test]
fn an_update_can_return_a_transition_too() {
    let log = log_of(|tree| {
        tree.handle(&LeafCommand::GoToChildOfMiddle);
        tree.update();
    });
    assert_eq!(
        log,
        "-leaf -bottom +child_of_middle -child_of_middle -middle -top"
    );
}

#[test]
fn a_node_draws_around_its_child() {
    assert_eq!(log_of(Tree::draw), "behind leaf over");
}

#[test]
fn a_node_is_found_only_while_it_lives() {
    log_of(|tree| {
        assert!(tree.find::<BottomNode>().is_some());
        tree.handle(&LeafCommand::GoToChildOfMiddle);
        assert!(tree.find::<BottomNode>().is_none());
        assert!(tree.find::<MiddleNode>().is_some());
    });
}
