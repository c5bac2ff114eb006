//! What most screens have around their contents.

use super::leaf::Place;
use super::root::RootNode;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{
    Button, Dialog, Focus, Form, KeyboardLabels, OnScreenKeyboard, Reply, Shared, TextField, Ui,
};
use crate::input::{InputEvent, Nav};
use crate::sequence::Lent;
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::KeyHint;
use glam::vec2;

const HINTS_HEIGHT: f32 = 40.0;

impl RootNode {
    /// The screen above the hints.
    pub fn room(&self) -> Rect {
        let mut area = self.ui.screen.inset_by(PAD, 0.0);
        area.cut_top(PAD);
        area.cut_bottom(HINTS_HEIGHT);
        area
    }

    /// Draws a panel of at most this size with a heading, and returns the room under the heading.
    pub fn page(&mut self, heading: String, width: f32, height: f32) -> Rect {
        if self.this_frame.arena_is_shown {
            self.ui.dim(0.45);
        }
        let mut area = self.ui.panel(self.room().centred(width, height));
        self.ui.text(
            &Text::new(heading, theme::LEAD).elided(),
            area.cut_top(36.0),
        );
        area.cut_top(1.5 * GAP);
        area
    }

    /// A page that is one form, with the usual hints.
    pub fn form_page<M>(&mut self, heading: String, form: &mut Form<M>, width: f32, height: f32) {
        let area = self.page(heading, width, height);
        form.draw(area, &mut self.ui);
        self.menu_hints();
    }

    pub fn hints(&mut self, hints: &[(KeyHint, Msg)]) {
        let (legend, ui) = self.legend();
        legend.draw(hints, { ui.screen }.cut_bottom(HINTS_HEIGHT), ui);
    }

    /// The hints of an ordinary menu, which differ while a field is being typed in.
    pub fn menu_hints(&mut self) {
        match self.focus == Focus::TEXT {
            true => self.hints(&[
                (KeyHint::Enter, Msg::HintConfirm),
                (KeyHint::Escape, Msg::Back),
            ]),
            false => self.hints(&[
                (KeyHint::Navigate, Msg::HintMove),
                (KeyHint::CONFIRM, Msg::HintChoose),
                (KeyHint::CANCEL, Msg::Back),
            ]),
        }
    }

    pub fn button<M>(&self, label: Msg, message: M) -> Button<M> {
        Button::new(self.say(label), message)
    }

    /// What `form` makes of an event, with `back` as the answer to Cancel.
    pub fn choice<M>(&mut self, form: &mut Form<M>, event: &InputEvent, back: M) -> Option<M> {
        if *event == InputEvent::Nav(Nav::Cancel) {
            self.ui.play(Cue::Cancel);
            return Some(back);
        }
        form.handle(event, &mut self.ui)
    }

    pub fn open_keyboard<N: Place, M: 'static>(&self, field: &Shared<TextField<M>>) -> Reply<N> {
        let labels = KeyboardLabels {
            space: self.say(Msg::KeySpace),
            delete: self.say(Msg::KeyDelete),
            done: self.say(Msg::Done),
        };
        Reply::open(OnScreenKeyboard::new(field.clone(), labels))
    }

    pub fn ask<N: Place>(
        &self,
        question: String,
        consequence: Msg,
        agreed: impl FnMut(&mut Lent<'_, N>) -> Reply<N> + 'static,
    ) -> Reply<N> {
        Reply::open(Dialog::<N>::confirm(
            question,
            self.say(consequence),
            [self.say(Msg::Yes), self.say(Msg::No)],
            agreed,
        ))
    }
}

/// Three stars in the middle of `area`, as large as it is tall. `lit` may be on its way to a whole number.
pub fn stars(lit: f32, area: Rect, ui: &mut Ui) {
    for star in 0..3 {
        let centre = area.centre() + vec2((star - 1) as f32 * area.height() * 1.1, 0.0);
        ui.list.star(centre, area.height() / 2.0, theme::LINE);
        let grown = (lit - star as f32).min(1.0);
        if grown > 0.0 {
            ui.list.star(
                centre,
                area.height() / 2.0 * grown * (2.6 - 1.6 * grown),
                theme::LANTERN,
            );
        }
    }
}

/// Figures side by side, each under its label.
pub fn figures(figures: &[(Msg, String)], area: Rect, root: &mut RootNode) {
    for ((label, value), mut place) in figures.iter().zip(area.columns(figures.len(), GAP)) {
        root.ui.text(
            &Text::new(root.say(*label), theme::NOTE).centred(),
            place.cut_top(theme::LINE_HEIGHT),
        );
        root.ui.number(value, theme::LEAD, place, Align::Centre);
    }
}
