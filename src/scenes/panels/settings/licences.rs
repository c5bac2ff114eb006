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
/// A line of a licence that is at least this long was broken only because it was full.
const FULL_LINE_LETTERS: usize = 50;
/// An empty text would have no height.
const BLANK_LINE: &str = "\u{a0}";

/// What the list's form answers with.
#[derive(Clone, Copy)]
enum LicencesAction {
    /// The licence with this index.
    Read(usize),
    Back,
}

/// The list of licences.
struct LicencesPanel {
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

pub fn open<E: LendsResources>(_: &Presenter) -> Reply<E> {
    Reply::open(LicencesPanel::new())
}

impl LicencesPanel {
    fn new() -> LicencesPanel {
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
            Column::new(presenter.translate(Msg::Licence), 1.0, Align::Left).detail(),
        ];
        let mut rows = Rows::new();
        rows.row(
            "licences",
            Table::new(columns, self.lines.clone(), String::new()),
        )
        .footer("back", presenter.button(Msg::Back, LicencesAction::Back))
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
        let mut lines = vec![components.wrapped(), Text::new(BLANK_LINE, theme::SMALL)];
        for line in unwrapped_lines(&licence.text) {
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
            .footer("back", presenter.button(Msg::Back, ()))
            .on_cancel(());
        rows
    }
}

/// The lines of a text that was wrapped for a terminal, with those of each paragraph joined, so that
/// they can be wrapped to any width. Titles and copyright lines stay apart, and a rule becomes a blank line.
fn unwrapped_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut follows_full_line = false;
    for line in text.lines().map(str::trim) {
        let has_words = line.contains(char::is_alphanumeric);
        let goes_on = follows_full_line && has_words && !line.starts_with("Copyright (");
        match lines.last_mut() {
            Some(last) if goes_on => *last = format!("{last} {line}"),
            _ if has_words => lines.push(line.into()),
            _ => lines.push(BLANK_LINE.into()),
        }
        follows_full_line = has_words && line.len() >= FULL_LINE_LETTERS;
    }
    lines.dedup_by(|line, before| line == BLANK_LINE && before == BLANK_LINE);
    lines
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_is_joined_and_a_title_is_not() {
        let full = "word ".repeat(12);
        let lines = unwrapped_lines(&format!("TITLE\n{full}\n  end.\n\n-----\nNext"));
        assert_eq!(lines, ["TITLE", &format!("{full}end."), BLANK_LINE, "Next"]);
    }

    #[test]
    fn no_word_of_any_licence_is_lost() {
        let words = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
        for licence in licences() {
            assert_eq!(
                words(&unwrapped_lines(&licence.text).concat()),
                words(&licence.text)
            );
        }
    }
}
