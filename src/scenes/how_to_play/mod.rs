//! "How to play": the rules in pictures, the controls of the device in use, and the items.

mod cards;

use super::environment::LendsResources;
use super::resources::{Presenter, Resources};
use crate::arena::Item;
use crate::assets::Msg;
use crate::gui::{Focus, Form, Layer, Note, Reply, Rows, Space, theme};
use crate::input::{Device, InputEvent};
use crate::view::guide::{TaughtControl, Tip};
use cards::{ControlCard, ItemCard, TipCard};
use strum::VariantArray;

const PAGE_WIDTH: f32 = 1200.0;
const MIN_RULES_WIDTH: f32 = 580.0;
const MIN_ITEMS_WIDTH: f32 = 320.0;

/// The page, which any screen can open over itself.
pub struct HowToPlayPage {
    form: Form,
}

impl HowToPlayPage {
    pub fn new() -> HowToPlayPage {
        HowToPlayPage { form: Form::new() }
    }
}

impl<E: LendsResources> Layer<E> for HowToPlayPage {
    fn focus(&self) -> Focus {
        Focus::menu("how-to-play")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let rows = rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(()) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let resources = E::resources(cx);
        let rows = rows(resources);
        let presenter = &mut resources.presenter;
        let heading = presenter.translate(Msg::HowToPlay);
        presenter.draw_fitted_page(heading, &mut self.form, &rows, PAGE_WIDTH);
    }
}

/// Each group of cards is one row, which breaks into as many lines as it needs. The only thing to
/// choose is to go back.
fn rows(resources: &Resources) -> Rows<()> {
    let presenter = &resources.presenter;
    let skin = resources.preferences.skin();
    let mut rows = Rows::new();

    rows.pane(MIN_RULES_WIDTH, 3.0);
    for &tip in Tip::VARIANTS {
        rows.beside(tip, TipCard::new(tip, skin, presenter));
    }

    rows.row("device", subheading(device_heading(presenter), presenter));
    let controls = controls(presenter).into_iter().map(ControlCard);
    rows.in_columns(usize::MAX, controls.enumerate());

    rows.pane(MIN_ITEMS_WIDTH, 1.0)
        .row("items", subheading(Msg::ItemsHow, presenter));
    let items = Item::VARIANTS.iter();
    let items = items.map(|&item| (item, ItemCard::new(item, presenter)));
    rows.in_columns(usize::MAX, items);

    rows.footer("back", presenter.back_button(())).on_cancel(());
    if !presenter.ui.is_narrow() {
        rows.beside("rest", Space::fixed(0.0)).weighted(3.0);
    }
    rows
}

fn controls(presenter: &Presenter) -> Vec<TaughtControl> {
    let keys = &presenter.hint_bar();
    let controls = [
        TaughtControl::steer(keys),
        TaughtControl::boost(keys),
        TaughtControl::attack(keys),
        TaughtControl::use_item(keys),
        TaughtControl::menu(keys),
    ];
    controls.into_iter().flatten().collect()
}

fn device_heading(presenter: &Presenter) -> Msg {
    match presenter.ui.device {
        Device::Keyboard => Msg::WithKeyboard,
        Device::Mouse => Msg::WithMouse,
        Device::Pad => Msg::WithGamepad,
        Device::Touch => Msg::WithTouch,
    }
}

fn subheading(message: Msg, presenter: &Presenter) -> Note {
    let style = theme::SMALL.bold().colored(theme::ACCENT);
    Note::of_text(presenter.text(message, style).wrapped())
}
