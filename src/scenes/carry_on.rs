//! The question to a guest who has lost the host, when too few are there to tell whose link failed.

use super::environment::MenuEnvironment;
use super::resources::{Presenter, Resources};
use crate::assets::Msg;
use crate::gui::{Dialog, Focus, Layer, Reply};
use crate::input::InputEvent;
use crate::server::CarryOnOffer;

/// For how long input is dropped, so that a key meant for the game does not answer it unread.
const DISCARD_SECONDS: f32 = 0.7;

/// A dialog that cannot be answered before it has been read.
pub struct CarryOnQuestion<Exit: 'static> {
    dialog: Dialog<MenuEnvironment<Exit>>,
    shown_seconds: f32,
}

impl<Exit> CarryOnQuestion<Exit> {
    pub fn new(offer: CarryOnOffer, presenter: &Presenter) -> CarryOnQuestion<Exit> {
        let dialog = Dialog::offer(
            presenter.translate(Msg::HostLost),
            presenter.translate(Msg::CarryOnQuestion),
            [Msg::CarryOn, Msg::KeepWaiting].map(|answer| presenter.translate(answer)),
            move |_: &mut Resources| {
                offer.accept();
                Reply::Close
            },
        );
        CarryOnQuestion {
            dialog,
            shown_seconds: 0.0,
        }
    }
}

impl<Exit> Layer<MenuEnvironment<Exit>> for CarryOnQuestion<Exit> {
    fn focus(&self) -> Focus {
        self.dialog.focus()
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<Exit>> {
        if self.shown_seconds < DISCARD_SECONDS {
            return Reply::Stay;
        }
        self.dialog.handle(event, resources)
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<Exit>> {
        self.shown_seconds += resources.presenter.ui.elapsed_seconds;
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        self.dialog.draw(resources);
    }

    fn covers(&self) -> bool {
        false
    }
}
