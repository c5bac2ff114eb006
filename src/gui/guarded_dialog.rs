//! A dialog that opens by itself, while its player's hands may still be playing.
//!
//! Play presses any key that is bound to it and clicks anywhere, for as long as it likes. So no
//! button here has the focus, and there are only two ways to answer:
//!
//! - Each answer has a key and a gamepad button that play does not use, which are named under it.
//!   In [`InputMode::Guarded`] no other press arrives.
//! - A click or a tap only picks an answer. The very next one must be on a button that then appears
//!   some way off, where a pointer that keeps clicking in one place is not.

use super::theme::{self, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use super::{Button, ButtonLook, Dialog, Focus, Form, Layer, LayerEnvironment, Reply, Rows, Ui};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, InputMode, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

/// For how long nothing answers, so that a press meant for the screen below does not.
const READING_SECONDS: f32 = 1.0;
/// After a press that came too early, how long the keys must rest. Someone who was tapping Enter on
/// the screen below has to stop first.
const RESTING_SECONDS: f32 = 1.5;
/// Of the line that asks to wait, and of the button that confirms a click.
const LINE_WIDTH_POINTS: f32 = 440.0;

const ANSWERABLE_FOCUS: Focus = Focus {
    mode: InputMode::Guarded,
    ..Focus::NOTICE
};
const WAITING_FOCUS: Focus = Focus {
    mode: InputMode::Guarded,
    ..Focus::DISCARD
};

/// What a [`GuardedDialog`] says about how to answer it, in the player's language.
pub struct GuardLabels {
    /// Shown until it can be answered.
    pub wait: String,
    pub accept: AnswerHint,
    pub decline: AnswerHint,
    /// For each answer from left to right, the label of the button that confirms a click on it.
    pub confirmations: Vec<String>,
}

/// What to press for one answer.
pub struct AnswerHint {
    pub keyboard: String,
    pub pad: String,
}

/// An answer that has been clicked, and the form of the button that confirms it.
struct PickedAnswer {
    index: usize,
    form: Form,
}

/// A [`Dialog`] of one or two buttons, which nothing that play does can answer.
pub struct GuardedDialog<E: LayerEnvironment> {
    dialog: Dialog<E>,
    labels: GuardLabels,
    /// How much longer it cannot be answered.
    waiting_seconds: f32,
    /// The form of the answers, which only the pointer works.
    form: Form,
    picked: Option<PickedAnswer>,
}

impl<E: LayerEnvironment> GuardedDialog<E> {
    pub fn new(dialog: Dialog<E>, labels: GuardLabels) -> GuardedDialog<E> {
        GuardedDialog {
            dialog,
            labels,
            waiting_seconds: READING_SECONDS,
            form: Form::new(),
            picked: None,
        }
    }

    fn is_waiting(&self) -> bool {
        self.waiting_seconds > 0.0
    }

    fn answer_rows(&self) -> Rows<usize> {
        let picked_index = self.picked.as_ref().map(|picked| picked.index);
        let mut rows = Rows::new();
        for (index, label) in self.dialog.labels().iter().enumerate() {
            let look = if self.is_waiting() {
                ButtonLook::Idle
            } else if picked_index == Some(index) {
                ButtonLook::Selected
            } else {
                ButtonLook::Plain
            };
            rows.beside(index, Button::new(label, index).with_look(look));
        }
        rows
    }

    /// Returns the index of the answer that `event` gives, if it gives one.
    fn answer_of(&mut self, event: &InputEvent, ui: &mut Ui) -> Option<usize> {
        match event {
            InputEvent::Nav(Nav::Confirm | Nav::Cancel) if self.is_waiting() => {
                self.waiting_seconds = RESTING_SECONDS;
                None
            }
            InputEvent::Nav(Nav::Confirm) => {
                ui.play(Cue::Confirm);
                Some(0)
            }
            InputEvent::Nav(Nav::Cancel) => {
                ui.play(Cue::Cancel);
                Some(self.dialog.closing_index())
            }
            InputEvent::Pointer(..) if !self.is_waiting() => self.follow_pointer(event, ui),
            _ => None,
        }
    }

    /// Returns the index of the picked answer once that is confirmed. A press elsewhere unpicks it.
    fn follow_pointer(&mut self, event: &InputEvent, ui: &mut Ui) -> Option<usize> {
        if let Some(picked) = &mut self.picked {
            let rows = confirmation_rows(picked.index, &self.labels);
            if let Some(index) = picked.form.handle(&rows, event, ui) {
                return Some(index);
            }
            let is_press = matches!(event, InputEvent::Pointer(PointerPhase::Press, _));
            if is_press && !picked.form.holds_pointer() {
                self.picked = None;
            }
        }

        if let Some(index) = self.form.handle(&self.answer_rows(), event, ui) {
            let form = Form::new();
            self.picked = Some(PickedAnswer { index, form });
        }
        None
    }

    /// Says under each answer what to press for it.
    fn draw_hints(&self, area: Rect, ui: &mut Ui) {
        if self.is_waiting() {
            let line = Rect::around(area.centre(), vec2(LINE_WIDTH_POINTS, area.height()));
            ui.text(&Text::new(&self.labels.wait, theme::NOTE).centred(), line);
            return;
        }

        let hints = [&self.labels.accept, &self.labels.decline];
        for (hint, column) in hints
            .into_iter()
            .zip(area.columns(self.dialog.labels().len(), GAP))
        {
            let words = match ui.device {
                Device::Keyboard | Device::Mouse => &hint.keyboard,
                Device::Pad => &hint.pad,
                Device::Touch => continue,
            };
            let style = theme::SMALL.colored(theme::ACCENT);
            ui.text(&Text::new(words, style).centred(), column);
        }
    }
}

impl<E: LayerEnvironment> Layer<E> for GuardedDialog<E> {
    fn focus(&self) -> Focus {
        if self.is_waiting() {
            WAITING_FOCUS
        } else {
            ANSWERABLE_FOCUS
        }
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        match self.answer_of(event, E::ui(cx)) {
            Some(index) => self.dialog.answer(index, cx),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        self.waiting_seconds = (self.waiting_seconds - E::ui(cx).elapsed_seconds).max(0.0);
        Reply::Stay
    }

    /// It may have been hidden until now, and so not been read.
    fn resume(&mut self, _: &mut E::Context<'_>) -> Reply<E> {
        self.waiting_seconds = READING_SECONDS;
        self.picked = None;
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let ui = E::ui(cx);
        let mut area = self.dialog.draw_panel(ROW_HEIGHT + GAP + LINE_HEIGHT, ui);
        let panel_bottom = area.max.y + ui.panel_margin();

        let rows = self.answer_rows();
        let buttons_area = area.cut_top(ROW_HEIGHT);
        self.form.draw_beside_other(&rows, false, buttons_area, ui);
        self.draw_hints(area.cut_bottom(LINE_HEIGHT), ui);

        if let Some(picked) = &mut self.picked {
            let top = (panel_bottom + PAD).min(ui.screen.max.y - ROW_HEIGHT);
            let centre = vec2(ui.screen.centre().x, top + ROW_HEIGHT / 2.0);
            let area = Rect::around(centre, vec2(LINE_WIDTH_POINTS, ROW_HEIGHT));
            let rows = confirmation_rows(picked.index, &self.labels);
            picked.form.draw(&rows, area, ui);
        }
    }

    fn covers(&self) -> bool {
        false
    }
}

/// The button that confirms the answer with this index.
fn confirmation_rows(index: usize, labels: &GuardLabels) -> Rows<usize> {
    let mut rows = Rows::new();
    if let Some(label) = labels.confirmations.get(index) {
        rows.row(index, Button::new(label, index));
    }
    rows
}
