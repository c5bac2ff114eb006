//! A playlist's stages in a list, in which each can be moved up or down, or dropped.

use crate::assets::{Language, Msg};
use crate::bounded_text::isolated;
use crate::gui::{Form, Layer, Note, Reply, Rows, theme};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::resources::Presenter;
use crate::server::{Hosting, StageChoice};
use crate::text::Text;

const PAGE_WIDTH: f32 = 620.0;
const DONE_WIDTH: f32 = 380.0;
/// Against each of the buttons beside it.
const NAME_WEIGHT: f32 = 3.0;

/// What the panel's form answers with. The numbers are places in the list.
#[derive(Clone, Copy)]
enum OrderAction {
    Swap(usize, usize),
    Drop(usize),
    Done,
}

/// A panel that changes the playlist of a [`Hosting`], and answers with that.
pub struct StageOrderPanel<E: LendsResources> {
    hosting: Hosting,
    stages: Vec<OrderedStage>,
    /// None can be dropped once there are only so many.
    min_stages: usize,
    on_done: fn(Hosting) -> Reply<E>,
    form: Form,
}

struct OrderedStage {
    /// Its place when the panel opened, by which the focus follows it.
    key: usize,
    name: String,
    choice: StageChoice,
}

impl<E: LendsResources> StageOrderPanel<E> {
    pub fn new(
        hosting: Hosting,
        min_stages: usize,
        language: Language,
        on_done: fn(Hosting) -> Reply<E>,
    ) -> StageOrderPanel<E> {
        let stages = hosting
            .stages()
            .enumerate()
            .map(|(key, choice)| OrderedStage {
                key,
                name: choice.name(language),
                choice: choice.clone(),
            });
        StageOrderPanel {
            stages: stages.collect(),
            min_stages,
            hosting,
            on_done,
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<OrderAction> {
        let button = |label, action| fitting_button(label, action, presenter);
        let count = self.stages.len();

        let mut rows = Rows::new();
        for (place, stage) in self.stages.iter().enumerate() {
            let name = Text::new(
                format!("{}. {}", place + 1, isolated(&stage.name)),
                theme::BODY,
            );
            rows.row(("name", stage.key), Note::of_text(name.elided()))
                .unbroken()
                .weighted(NAME_WEIGHT)
                .beside(
                    ("up", stage.key),
                    button(
                        Msg::MoveUp,
                        OrderAction::Swap(place, place.saturating_sub(1)),
                    ),
                )
                .beside(
                    ("down", stage.key),
                    button(
                        Msg::MoveDown,
                        OrderAction::Swap(place, (place + 1).min(count - 1)),
                    ),
                );
            if count > self.min_stages {
                rows.beside(
                    ("drop", stage.key),
                    button(Msg::TakeOut, OrderAction::Drop(place)),
                )
                .weighted(1.4);
            }
        }
        rows.footer("done", presenter.button(Msg::Done, OrderAction::Done))
            .no_wider_than(DONE_WIDTH)
            .on_cancel(OrderAction::Done);
        rows
    }
}

impl<E: LendsResources> Layer<E> for StageOrderPanel<E> {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(OrderAction::Swap(one, other)) => self.stages.swap(one, other),
            Some(OrderAction::Drop(place)) => _ = self.stages.remove(place),
            Some(OrderAction::Done) => {
                self.hosting
                    .set_playlist(self.stages.iter().map(|stage| stage.choice.clone()));
                return (self.on_done)(self.hosting.clone());
            }
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        presenter.draw_fitted_page(
            presenter.translate(Msg::StageOrderHeading),
            &mut self.form,
            &rows,
            PAGE_WIDTH,
        );
    }
}
