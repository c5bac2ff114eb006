use super::*;
use std::cell::RefCell;
use std::rc::Rc;

type Log = Rc<RefCell<Vec<String>>>;

/// Writes down when it is made and when it is dropped.
struct Witness(&'static str, Log);

impl Witness {
    fn new(name: &'static str, log: &Log) -> Witness {
        log.borrow_mut().push(format!("+{name}"));
        Witness(name, log.clone())
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.1.borrow_mut().push(format!("-{}", self.0));
    }
}

enum Wish {
    Spend,
    Quit,
    Sibling(&'static str),
    Uncle,
    GreatUncle,
}

struct Root {
    witness: Witness,
    coins: u32,
}
struct Middle(Witness);
struct Low(Witness);

enum Way {
    Down,
    Leaf(&'static str),
}

impl Node for Root {
    type Parent = Outside<Wish>;
    type Above = std::convert::Infallible;
    type Event = Wish;
    type Route = Way;
    type Lent<'a> = &'a mut Root;

    fn lend<'a>(&'a mut self, (): &'a mut ()) -> &'a mut Root {
        self
    }

    fn enter(way: Way, root: &mut &mut Root) -> Box<dyn Scene<Root>> {
        match way {
            Way::Down => Box::new(Branch::enter(
                Middle(Witness::new("middle", &root.witness.1)),
                Way::Down,
                root,
            )),
            Way::Leaf(name) => Box::new(Idle {
                _witness: Witness::new(name, &root.witness.1),
            }),
        }
    }
}

impl Node for Middle {
    type Parent = Root;
    type Above = Destination<Root>;
    type Event = Wish;
    type Route = Way;
    type Lent<'a> = (&'a mut u32, &'a Log);

    fn lend<'a>(&'a mut self, root: &'a mut &mut Root) -> Self::Lent<'a> {
        (&mut root.coins, &self.0.1)
    }

    fn enter(way: Way, lent: &mut Self::Lent<'_>) -> Box<dyn Scene<Middle>> {
        match way {
            Way::Down => Box::new(Branch::enter(
                Low(Witness::new("low", lent.1)),
                "leaf",
                lent,
            )),
            Way::Leaf(name) => Box::new(Idle {
                _witness: Witness::new(name, lent.1),
            }),
        }
    }
}

impl Node for Low {
    type Parent = Middle;
    type Above = Destination<Middle>;
    type Event = Wish;
    type Route = &'static str;
    type Lent<'a> = (&'a mut u32, &'a Log);

    fn lend<'a>(&'a mut self, above: &'a mut Lent<'_, Middle>) -> Self::Lent<'a> {
        (above.0, &self.0.1)
    }

    fn enter(name: &'static str, lent: &mut Self::Lent<'_>) -> Box<dyn Scene<Low>> {
        Box::new(Obedient(Witness::new(name, lent.1)))
    }

    fn draw_behind(lent: &mut Self::Lent<'_>) {
        lent.1.borrow_mut().push("behind".into());
    }

    fn draw_over(lent: &mut Self::Lent<'_>) {
        lent.1.borrow_mut().push("over".into());
    }
}

struct Idle {
    _witness: Witness,
}

impl<N: Node> Scene<N> for Idle {
    fn handle(&mut self, _: &N::Event, _: &mut Lent<'_, N>) -> Transition<N> {
        Transition::Stay
    }

    fn update(&mut self, _: &mut Lent<'_, N>) -> Transition<N> {
        Transition::Quit
    }

    fn draw(&mut self, _: &mut Lent<'_, N>) {}
}

struct Obedient(Witness);

impl Scene<Low> for Obedient {
    fn handle(&mut self, wish: &Wish, (coins, _): &mut Lent<'_, Low>) -> Transition<Low> {
        match *wish {
            Wish::Spend => {
                **coins -= 1;
                Transition::Stay
            }
            Wish::Quit => Transition::Quit,
            Wish::Sibling(name) => Transition::Go(Destination::Child(name)),
            Wish::Uncle => {
                Transition::Go(Destination::above(Destination::Child(Way::Leaf("uncle"))))
            }
            Wish::GreatUncle => Transition::Go(Destination::above(Destination::above(
                Destination::Child(Way::Leaf("great")),
            ))),
        }
    }

    fn update(&mut self, _: &mut Lent<'_, Low>) -> Transition<Low> {
        Transition::Stay
    }

    fn draw(&mut self, (_, log): &mut Lent<'_, Low>) {
        log.borrow_mut().push(self.0.0.into());
    }
}

/// What happens, after entering, when `act` is done to a tree four scenes deep.
fn story(act: impl FnOnce(&mut Tree<Root>)) -> String {
    let log = Log::default();
    let mut tree = Tree::enter(
        Root {
            witness: Witness::new("root", &log),
            coins: 3,
        },
        Way::Down,
    );
    assert_eq!(log.take(), ["+root", "+middle", "+low", "+leaf"]);
    act(&mut tree);
    log.take().join(" ")
}

#[test]
fn a_leaf_borrows_from_any_ancestor_and_stays() {
    let told = story(|tree| {
        tree.handle(&Wish::Spend);
        assert_eq!(tree.root().unwrap().coins, 2);
    });
    assert_eq!(told, "");
}

#[test]
fn quitting_drops_everything_leaf_first() {
    let told = story(|tree| {
        tree.handle(&Wish::Quit);
        assert!(tree.root().is_none());
    });
    assert_eq!(told, "-leaf -low -middle -root");
}

#[test]
fn a_sibling_or_a_fresh_copy_is_entered_after_the_leaf_is_dropped() {
    assert_eq!(
        story(|tree| tree.handle(&Wish::Sibling("other"))),
        "-leaf +other"
    );
    assert_eq!(
        story(|tree| tree.handle(&Wish::Sibling("leaf"))),
        "-leaf +leaf"
    );
}

#[test]
fn going_to_a_child_of_an_ancestor_drops_the_scenes_in_between_first() {
    assert_eq!(story(|tree| tree.handle(&Wish::Uncle)), "-leaf -low +uncle");
    assert_eq!(
        story(|tree| tree.handle(&Wish::GreatUncle)),
        "-leaf -low -middle +great"
    );
}

#[test]
fn an_update_can_answer_too() {
    let told = story(|tree| {
        tree.handle(&Wish::Uncle);
        tree.update();
    });
    assert_eq!(told, "-leaf -low +uncle -uncle -middle -root");
}

#[test]
fn a_node_draws_around_its_child() {
    assert_eq!(story(Tree::draw), "behind leaf over");
}
