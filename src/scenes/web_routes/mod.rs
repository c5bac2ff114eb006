//! Where each route leads on a web page. It is only ever a guest of the host that has served it, so
//! it has one screen outside the game, the [`WelcomeLeaf`].
//!
//! A phone's page is frozen, thrown away and reloaded all the time. So a player who has not chosen to
//! leave is taken back into the game without a question.

mod visit;
mod welcome;

pub use visit::{Navigation, PageVisit};

use super::failure::Failure;
use super::game_status::GameStatus;
use super::leaf::{LeafScene, go};
use super::plan::{Joining, Plan};
use super::resources::{Background, Resources};
use super::root::{HomeEntry, HomeRoutes, RootNode, RootRoute};
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::Role;
use crate::gui::FocusStack;
use crate::sequence::Transition;
use crate::store::SavedVisit;
use std::net::SocketAddr;
use welcome::{Arrival, WelcomeExit, WelcomeLeaf};

/// What a page remembers of its game from one screen to the next.
pub struct WebRoutes {
    visit: PageVisit,
    /// Where the game was last. It differs from the page's own address once the game has moved.
    host: SocketAddr,
    /// The password of a join that has begun, until that has succeeded and is saved.
    unsaved_password: Option<String>,
}

fn after_welcome(exit: WelcomeExit) -> Transition<RootNode> {
    match exit {
        WelcomeExit::Join(joining) => go(RootRoute::Play(Plan::Join(joining))),
    }
}

impl WebRoutes {
    pub fn new(visit: PageVisit) -> WebRoutes {
        WebRoutes {
            host: visit.host,
            visit,
            unsaved_password: None,
        }
    }

    /// How the page starts.
    fn first_arrival(&mut self, resources: &mut Resources) -> Arrival {
        if let Some(name) = self.visit.name.take() {
            resources.preferences.rename(Name::new(&name));
        }
        let saved: SavedVisit = resources.saved.store().read();
        if saved.game == self.visit.game {
            return Arrival::returning(self.visit.role, saved.password);
        }
        Arrival {
            // Nobody sits at a TV to press anything.
            joins_by_itself: self.visit.role == Role::Tv,
            ..Arrival::asking(self.visit.role)
        }
    }

    fn arrival_after(&self, failure: Failure, joining: Joining) -> Arrival {
        log::warn!("{failure}");
        let mut asking = Arrival::asking(joining.role);
        match &failure {
            Failure::Connection(
                ConnectionError::Lost
                | ConnectionError::Dropped
                | ConnectionError::NoAnswer(_)
                | ConnectionError::Busy,
            ) => return Arrival::returning(joining.role, joining.password),
            Failure::Connection(ConnectionError::TvForbidden) => asking.role = Role::Player,
            _ => {}
        }
        Arrival {
            password: joining.password,
            failure: Some(failure),
            ..asking
        }
    }
}

impl HomeRoutes for WebRoutes {
    fn enter(&mut self, route: RootRoute, _: Background, resources: &mut Resources) -> HomeEntry {
        let arrival = match route {
            RootRoute::Play(plan) => {
                if let Plan::Join(joining) = &plan {
                    self.unsaved_password = Some(joining.password.clone());
                }
                return HomeEntry::Game(plan);
            }
            RootRoute::Title => self.first_arrival(resources),
            RootRoute::Failed(Plan::Join(joining), failure) => self.arrival_after(failure, joining),
            // The player has left or cancelled. No screen of a page leads to any other route.
            _ => Arrival::asking(self.visit.role),
        };
        if !arrival.joins_by_itself {
            save_visit(SavedVisit::default(), resources);
        }

        let leaf = WelcomeLeaf::new(arrival, self.host, self.visit.clone(), resources);
        let stack = FocusStack::new(leaf);
        HomeEntry::Leaf(LeafScene::enter(
            "Root/Welcome",
            stack,
            after_welcome,
            resources,
        ))
    }

    fn follow_game(&mut self, game: &GameStatus, resources: &mut Resources) {
        let Some(host) = game.host else {
            return;
        };
        self.host = host;
        if let Some(password) = self.unsaved_password.take() {
            let game = self.visit.game.clone();
            save_visit(SavedVisit { game, password }, resources);
        }

        // The page plays on with a new host, but could not be reloaded from the old one.
        if host != self.visit.host && game.is_at_leisure && resources.input.is_leaf_on_top() {
            self.visit.navigate(Navigation::NewHost(host));
        }
    }
}

fn save_visit(visit: SavedVisit, resources: &Resources) {
    let folders = &resources.saved.store().folders;
    if let Err(error) = folders.update(|saved: &mut SavedVisit| saved.clone_from(&visit)) {
        log::warn!("{error}");
    }
}
