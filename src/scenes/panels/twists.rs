//! A switch for each twist, with what it does. Someone who plays alone chooses a mode here too.

use crate::arena::{Twist, Twists};
use crate::assets::Msg;
use crate::game::Mode;
use crate::gui::{Chooser, Form, Layer, Note, Reply, Rows, Toggle, theme};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};
use crate::server::Hosting;
use strum::VariantArray;

const PAGE_WIDTH: f32 = 900.0;
const MIN_COLUMN_WIDTH: f32 = 290.0;
const DONE_WIDTH: f32 = 380.0;

/// What the panel's form answers with.
#[derive(Clone, Copy)]
enum TwistsAction {
    Choose(Twists),
    SetMode(Mode),
    Done,
}

/// A panel that changes the twists of a [`Hosting`], and answers with that.
pub struct TwistsPanel<E: LendsResources> {
    hosting: Hosting,
    on_done: fn(Hosting) -> Reply<E>,
    offers_modes: bool,
    form: Form,
}

impl<E: LendsResources> TwistsPanel<E> {
    pub fn new(hosting: Hosting, on_done: fn(Hosting) -> Reply<E>) -> TwistsPanel<E> {
        TwistsPanel {
            hosting,
            on_done,
            offers_modes: false,
            form: Form::new(),
        }
    }

    pub fn with_mode(self) -> TwistsPanel<E> {
        TwistsPanel {
            offers_modes: true,
            ..self
        }
    }

    fn rows(&self, resources: &Resources) -> Rows<TwistsAction> {
        let presenter = &resources.presenter;
        let twists = self.hosting.options.twists;
        let mut rows = Rows::new();
        if self.offers_modes {
            let mode = self.hosting.options.mode;
            let is_offered = |mode: &&Mode| resources.seats.count() > 1 || mode.suits_one_player();
            let offered = Mode::VARIANTS.iter().filter(is_offered);
            let options = offered.map(|&mode| (presenter.translate(mode.description().name), mode));
            rows.header(
                "mode",
                Chooser::new(
                    presenter.translate(Msg::Modes),
                    options,
                    &mode,
                    TwistsAction::SetMode,
                ),
            )
            .header(
                "rule",
                Note::new(presenter.translate(mode.description().rule)),
            );
        }
        for column in Twist::VARIANTS.chunks(Twist::VARIANTS.len().div_ceil(2)) {
            rows.pane(MIN_COLUMN_WIDTH, 1.0);
            for &twist in column {
                rows.row(twist, switch(twist, twists, presenter));
            }
        }
        if !twists.is_empty() {
            rows.footer("note", Note::new(presenter.translate(Msg::TwistsUnranked)));
        }
        rows.footer("done", presenter.button(Msg::Done, TwistsAction::Done))
            .no_wider_than(DONE_WIDTH)
            .on_cancel(TwistsAction::Done);
        rows
    }
}

fn switch(twist: Twist, chosen: Twists, presenter: &Presenter) -> Toggle<TwistsAction> {
    let description = twist.description();
    let choose = move |is_on| {
        TwistsAction::Choose(if is_on {
            chosen.with(twist)
        } else {
            chosen.without(twist)
        })
    };
    Toggle::new(
        presenter.translate(description.name),
        chosen.has(twist),
        choose,
    )
    .explained(presenter.text(description.rule, theme::NOTE))
}

impl<E: LendsResources> Layer<E> for TwistsPanel<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let rows = self.rows(E::resources(cx));
        let presenter = &mut E::resources(cx).presenter;
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(TwistsAction::Choose(twists)) => self.hosting.options.twists = twists,
            Some(TwistsAction::SetMode(mode)) => self.hosting.play_alone_in(mode),
            Some(TwistsAction::Done) => return (self.on_done)(self.hosting.clone()),
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let rows = self.rows(E::resources(cx));
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(if self.offers_modes {
            Msg::ModesAndTwists
        } else {
            Msg::Twists
        });
        presenter.draw_fitted_page(heading, &mut self.form, &rows, PAGE_WIDTH);
    }
}
