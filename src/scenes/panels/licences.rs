//! The licences of all that is built into the game: a list, and the text of the one that is chosen.

use crate::assets::{Licence, Msg, licences};
use crate::gui::{Cell, Column, Form, Layer, Reply, RowKey, Rows, Table, TableRow, TextLog, theme};
use crate::input::InputEvent;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use glam::{Vec2, vec2};
use std::rc::Rc;

const PAGE_SIZE: Vec2 = vec2(900.0, 640.0);

/// What the list's form answers with.
#[derive(Clone, Copy)]
enum LicencesAction {
    /// The licence with this index.
    Read(usize),
    Back,
}

/// The list of licences.
pub struct LicencesPanel {
    licences: Vec<Licence>,
    /// One for each licence.
    lines: Rc<[TableRow<LicencesAction>]>,
    form: Form,
}

/// One licence's text. Its form's only answer is Back.
struct LicenceReader {
    heading: String,
    lines: Rc<[Text]>,
    form: Form,
}

impl LicencesPanel {
    pub fn new() -> LicencesPanel {
        let licences = licences();
        let lines = licences
            .iter()
            .enumerate()
            .map(|(index, licence)| TableRow {
                key: RowKey::new(index),
                cells: vec![
                    Cell::Text(licence.components.clone()),
                    Cell::Text(licence.name.clone()),
                ],
                color: theme::TEXT,
                message: Some(LicencesAction::Read(index)),
            });
        LicencesPanel {
            lines: lines.collect(),
            licences,
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<LicencesAction> {
        let columns = [
            Column::new(presenter.translate(Msg::LicensedPart), 4.0, Align::Left),
            Column::new(presenter.translate(Msg::Licence), 1.0, Align::Left),
        ];
        let mut rows = Rows::new();
        rows.row(
            "licences",
            Table::new(columns, self.lines.clone(), String::new()),
        )
        .row("back", presenter.button(Msg::Back, LicencesAction::Back))
        .on_cancel(LicencesAction::Back);
        rows
    }
}

impl<E: LendsResources> Layer<E> for LicencesPanel {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(LicencesAction::Read(index)) => {
                Reply::open(LicenceReader::new(&self.licences[index]))
            }
            Some(LicencesAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::Licences);
        let rows = self.rows(presenter);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
    }
}

impl LicenceReader {
    fn new(licence: &Licence) -> LicenceReader {
        let components = Text::new(&licence.components, theme::SMALL.colored(theme::ACCENT));
        let mut lines = vec![components.wrapped()];
        for line in [""].into_iter().chain(licence.text.lines()) {
            lines.push(Text::new(line, theme::SMALL).wrapped());
        }

        LicenceReader {
            heading: licence.name.clone(),
            lines: lines.into(),
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<()> {
        let mut rows = Rows::new();
        rows.row("text", TextLog::from_top(self.lines.clone()))
            .row("back", presenter.button(Msg::Back, ()))
            .on_cancel(());
        rows
    }
}

impl<E: LendsResources> Layer<E> for LicenceReader {
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(()) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        presenter.draw_form_page(self.heading.clone(), &mut self.form, &rows, PAGE_SIZE);
    }
}
