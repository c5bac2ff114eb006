//! The assists on a small page of their own, with only those that suit the device in hand.

use super::assists_rows::{AssistChange, AssistsRows, TWO_PANE_PAGE_WIDTH};
use crate::assets::Msg;
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Device, InputEvent, SeatId};
use crate::scenes::environment::LendsResources;

const PAGE_WIDTH: f32 = 640.0;

/// What the panel's form answers with.
#[derive(Clone)]
enum AssistsAction {
    Change(AssistChange),
    Back,
}

/// The page that a lobby or a menu opens. Each change is applied at once and saved.
pub struct AssistsPanel {
    assists: AssistsRows,
    form: Form,
}

impl AssistsPanel {
    /// For a screen that covers the window. It starts with the assists of whoever has opened it.
    pub fn new() -> AssistsPanel {
        AssistsPanel {
            assists: AssistsRows::default(),
            form: Form::new(),
        }
    }

    /// For one seat, in its part of the window.
    pub fn of_seat(seat: SeatId) -> AssistsPanel {
        AssistsPanel {
            assists: AssistsRows::of_seat(seat),
            form: Form::new(),
        }
    }

    fn rows<E: LendsResources>(&mut self, cx: &mut E::Context<'_>) -> Rows<AssistsAction> {
        let mut rows = Rows::new();
        let device = E::ui(cx).device;
        self.assists
            .add_to::<E, _>(&mut rows, Some(device), AssistsAction::Change, cx);
        let back = E::resources(cx).presenter.back_button(AssistsAction::Back);
        rows.footer("back", back).on_cancel(AssistsAction::Back);
        rows
    }
}

impl<E: LendsResources> Layer<E> for AssistsPanel {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let rows = self.rows::<E>(cx);
        match self.form.handle(&rows, event, E::ui(cx)) {
            Some(AssistsAction::Change(change)) => self.assists.apply(change, E::resources(cx)),
            Some(AssistsAction::Back) => return Reply::Close,
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let rows = self.rows::<E>(cx);
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::Assists);
        // A gamepad has more rows than a low screen holds in one pane.
        let ui = &presenter.ui;
        let width = if ui.is_low() && ui.device == Device::Pad {
            TWO_PANE_PAGE_WIDTH
        } else {
            PAGE_WIDTH
        };
        presenter.draw_fitted_page(heading, &mut self.form, &rows, width);
    }
}
