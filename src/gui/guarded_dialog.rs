//! A dialog that opens by itself, while its player's hands may still be playing.
//!
//! Play presses any key that is bound to it and clicks anywhere, for as long as it likes. So no
//! button here has the focus, and there are only two ways to answer:
//!
//! - Each answer has a key and a gamepad button that play does not use, which are named under it.
//!   In [`InputMode::Guarded`] no other press arrives.
//! - A click or a tap only picks an answer. The very next one must be on a button that then appears
//!   some way off, where a pointer that keeps clicking in one place is not.

use super::theme::{self, GAP, LINE_HEIGHT, PAD};
use super::{
    Button, ButtonLook, Dialog, DialogPanel, Focus, Form, Layer, LayerEnvironment, Reply, Rows,
    Space, Ui,
};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, InputMode, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;

/// For how long nothing answers, so that a press meant for the screen below does not.
const READING_SECONDS: f32 = 1.0;
/// After a press that came too early, how long the keys must rest. Someone who was tapping Enter on
/// the screen below has to stop first.
const RESTING_SECONDS: f32 = 1.5;
/// Of the button that confirms a click.
const CONFIRMATION_WIDTH_POINTS: f32 = 440.0;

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
    /// For each of the dialog's labels, the label of the button that confirms a click on it.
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
        let mut rows = self.dialog.rows_with(|index| {
            if self.is_waiting() {
                ButtonLook::Idle
            } else if picked_index == Some(index) {
                ButtonLook::Selected
            } else {
                ButtonLook::Plain
            }
        });
        rows.unbroken().row("hints", Space::fixed(LINE_HEIGHT));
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
            InputEvent::Scroll(..) => self.form.handle(&self.answer_rows(), event, ui),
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
            let line = Text::new(&self.labels.wait, theme::NOTE);
            ui.text(&line.centred().wrapped(), area);
            return;
        }

        let area = area.centred(self.dialog.buttons_width(), area.height());
        let count = self.dialog.labels().len();
        let hints = [&self.labels.accept, &self.labels.decline];
        let from_the_left = hints.into_iter().take(count).rev();
        for (hint, column) in from_the_left.zip(area.columns(count, GAP)) {
            let words = match ui.device {
                Device::Keyboard | Device::Mouse => &hint.keyboard,
                Device::Pad => &hint.pad,
                Device::Touch => continue,
            };
            let style = theme::SMALL.colored(theme::ACCENT);
            ui.text(&Text::new(words, style).centred().wrapped(), column);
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
        let rows = self.answer_rows();
        let panel = DialogPanel::area(&rows, ui);
        let inside = DialogPanel::draw_background(panel, ui);
        self.form.draw_beside_other(&rows, false, inside, ui);
        self.form
            .draw_in("hints", ui, |area, ui| self.draw_hints(area, ui));

        if let Some(picked) = &mut self.picked {
            let rows = confirmation_rows(picked.index, &self.labels);
            let width = CONFIRMATION_WIDTH_POINTS.min(inside.width());
            let height = rows.height(width, ui);

            // It goes under the panel. Without room there, the place furthest from the answers is the title's.
            let mut room = Rect {
                min: panel.max.with_x(panel.min.x),
                max: ui.screen.max.with_x(panel.max.x),
            };
            if room.height() >= PAD + height {
                room.cut_top(PAD);
            } else {
                room = inside;
                ui.dim(0.3);
                ui.list.fill(
                    Rect {
                        max: room.max.with_y(room.min.y + height),
                        ..room
                    },
                    theme::PANEL,
                );
            }
            picked
                .form
                .draw(&rows, room.cut_top(height).centred(width, height), ui);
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
