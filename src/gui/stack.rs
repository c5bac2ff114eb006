//! The focus stack: the screens, menus and dialogs that are open, one on top of another.
//!
//! Only the top [`Layer`] gets input. It answers with a [`Reply`], which may open another layer on
//! top of it, or close it and return to the one below.
//!
//! Layers share nothing. Whoever opens a dialog tells it what to reply when it is done, and with
//! [`Reply::answer`] that reply carries a value back to a method of the opener.

use super::{Eased, Ui};
use crate::input::{InputEvent, InputMode};
use glam::{Vec2, vec2};
use std::any::{Any, type_name};

/// How far a layer slides up as it fades in, and down as it fades out.
const SLIDE_POINTS: f32 = 18.0;

/// An input state: an input mode, and a name that tells it from others with the same mode.
///
/// A new menu may make its own, since nothing matches on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub name: &'static str,
    pub mode: InputMode,
}

impl Focus {
    pub const MENU: Focus = Focus::menu("menu");
    /// A Yes/No dialog.
    pub const CONFIRM: Focus = Focus::menu("confirm");
    /// An OK dialog.
    pub const NOTICE: Focus = Focus::menu("notice");
    /// A text field.
    pub const TEXT: Focus = Focus {
        name: "text",
        mode: InputMode::Text,
    };
    /// Input is being dropped.
    pub const DISCARD: Focus = Focus {
        name: "discard",
        mode: InputMode::Discard,
    };

    /// The input state of a menu with this name.
    pub const fn menu(name: &'static str) -> Focus {
        Focus {
            name,
            mode: InputMode::Menu,
        }
    }
}

/// The owner of a stack, which decides what its layers can use and what they can ask of it.
pub trait LayerEnvironment: Sized + 'static {
    /// What each call to a layer is given.
    type Context<'a>;
    /// What a layer can end the whole stack with, such as the screen to go to next.
    type Outcome;

    fn ui<'a, 'cx>(cx: &'a mut Self::Context<'cx>) -> &'a mut Ui<'cx>;
}

/// A screen, a menu or a dialog in a [`FocusStack`].
pub trait Layer<E: LayerEnvironment>: Any {
    /// Handles an event, while this is the top layer.
    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E>;

    fn draw(&mut self, cx: &mut E::Context<'_>);

    /// The input state while this is the top layer.
    fn focus(&self) -> Focus {
        Focus::MENU
    }

    /// Runs every frame, also while other layers are on top.
    fn update(&mut self, _cx: &mut E::Context<'_>) -> Reply<E> {
        Reply::Stay
    }

    /// Runs when the layer on top of this one has closed without an answer.
    fn resume(&mut self, _cx: &mut E::Context<'_>) -> Reply<E> {
        Reply::Stay
    }

    /// Whether the layers below are hidden while this one is open.
    fn covers(&self) -> bool {
        true
    }
}

/// A dialog's answer on its way. It is called with the layer that has opened the dialog.
type Delivery<E> =
    Box<dyn FnOnce(&mut dyn Any, &mut <E as LayerEnvironment>::Context<'_>) -> Reply<E>>;

/// What a layer asks its stack to do.
#[must_use]
pub enum Reply<E: LayerEnvironment> {
    /// Nothing.
    Stay,
    /// Open this layer on top of the stack.
    Open(Box<dyn Layer<E>>),
    /// Close the layer that asks, and any above it. The bottom layer cannot be closed.
    Close,
    /// Close the layer that asks, and give a value to the one below. [`Reply::answer`] makes it.
    Answer(Delivery<E>),
    /// Hand this outcome to the stack's owner.
    End(E::Outcome),
}

impl<E: LayerEnvironment> Reply<E> {
    /// [`Reply::Open`], with the boxing done.
    pub fn open(layer: impl Layer<E>) -> Reply<E> {
        Reply::Open(Box::new(layer))
    }

    /// Closes a dialog, and calls `receive` with the layer that has opened it and with `value`.
    pub fn answer<Opener: Layer<E>, T: 'static>(
        value: T,
        receive: impl FnOnce(&mut Opener, T, &mut E::Context<'_>) -> Reply<E> + 'static,
    ) -> Reply<E> {
        Reply::Answer(Box::new(move |below, cx| {
            let Some(opener) = below.downcast_mut() else {
                log::error!("the layer under a dialog is no {}", type_name::<Opener>());
                return Reply::Stay;
            };
            receive(opener, value, cx)
        }))
    }
}

/// The open layers, of which the top one has the focus.
pub struct FocusStack<E: LayerEnvironment> {
    /// From the bottom up. It is never empty.
    layers: Vec<FadingLayer<E>>,
    /// The layer that was closed last, until it has faded out.
    closing: Option<FadingLayer<E>>,
    /// For how much longer input is dropped.
    discard_seconds: f32,
}

impl<E: LayerEnvironment> FocusStack<E> {
    pub fn new(bottom: impl Layer<E>) -> FocusStack<E> {
        FocusStack {
            layers: vec![FadingLayer::new(Box::new(bottom))],
            closing: None,
            discard_seconds: 0.0,
        }
    }

    /// Starts with another layer already open on top.
    pub fn with(mut self, layer: impl Layer<E>) -> FocusStack<E> {
        self.open(layer);
        self
    }

    /// Opens a layer on top, for the stack's owner.
    pub fn open(&mut self, layer: impl Layer<E>) {
        self.layers.push(FadingLayer::new(Box::new(layer)));
    }

    /// Closes the layers over the one at `index`, for the stack's owner. They give no answer.
    pub fn dismiss_above(&mut self, index: usize) {
        self.closing = self.layers.drain(index + 1..).next();
    }

    /// Drops input for this long at first, so that a key meant for the last screen does nothing.
    pub fn discarding(mut self, seconds: f32) -> FocusStack<E> {
        self.discard_seconds = seconds;
        self
    }

    /// The input state: the top layer's, unless input is being discarded.
    pub fn focus(&self) -> Focus {
        if self.discard_seconds > 0.0 {
            Focus::DISCARD
        } else {
            self.layers[self.top_index()].layer.focus()
        }
    }

    /// How many layers are open.
    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    /// Gives an event to the top layer, and returns the outcome if that ends the stack.
    pub fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Option<E::Outcome> {
        let top = self.top_index();
        let reply = self.layers[top].layer.handle(event, cx);
        self.apply(reply, top, cx)
    }

    /// Updates the layers from the bottom up, and returns the outcome if one ends the stack.
    pub fn update(&mut self, cx: &mut E::Context<'_>) -> Option<E::Outcome> {
        self.discard_seconds = (self.discard_seconds - E::ui(cx).elapsed_seconds).max(0.0);

        for index in 0..self.layers.len() {
            // A lower layer may have closed this one.
            let Some(open) = self.layers.get_mut(index) else {
                break;
            };
            let reply = open.layer.update(cx);
            if let Some(outcome) = self.apply(reply, index, cx) {
                return Some(outcome);
            }
        }
        None
    }

    /// Draws the layers from the bottom up. Those that are covered or closed fade out.
    pub fn draw(&mut self, cx: &mut E::Context<'_>) {
        let lowest_visible = self
            .layers
            .iter()
            .rposition(|open| open.layer.covers())
            .unwrap_or(0);
        for (index, open) in self.layers.iter_mut().enumerate() {
            // Only the top layer can be typed in. An empty bottom one covers nothing.
            if index > 0 {
                E::ui(cx).native_fields.fields.clear();
            }
            if index >= lowest_visible {
                open.draw_fading_in(cx);
            } else {
                open.draw_fading_out(cx);
            }
        }

        if let Some(closing) = &mut self.closing {
            let fields = std::mem::take(&mut E::ui(cx).native_fields.fields);
            closing.draw_fading_out(cx);
            E::ui(cx).native_fields.fields = fields;
            if closing.is_invisible() {
                self.closing = None;
            }
        }
    }

    /// Does what the layer at `index` has asked for.
    fn apply(
        &mut self,
        reply: Reply<E>,
        index: usize,
        cx: &mut E::Context<'_>,
    ) -> Option<E::Outcome> {
        match reply {
            Reply::Stay => None,
            Reply::Open(layer) => {
                self.layers.push(FadingLayer::new(layer));
                None
            }
            Reply::Close => {
                let reply = self.close(index)?.resume(cx);
                self.apply(reply, index - 1, cx)
            }
            Reply::Answer(deliver) => {
                let reply = deliver(self.close(index)?, cx);
                self.apply(reply, index - 1, cx)
            }
            Reply::End(outcome) => Some(outcome),
        }
    }

    /// Closes the layer at `index` and those above it, and returns the one below, if there is one.
    fn close(&mut self, index: usize) -> Option<&mut dyn Layer<E>> {
        let below = index.checked_sub(1)?;
        self.closing = self.layers.drain(index..).next();
        Some(self.layers[below].layer.as_mut())
    }

    fn top_index(&self) -> usize {
        self.layers.len() - 1
    }
}

/// A layer, and how far it has faded in.
struct FadingLayer<E: LayerEnvironment> {
    layer: Box<dyn Layer<E>>,
    opacity: Eased,
}

impl<E: LayerEnvironment> FadingLayer<E> {
    fn new(layer: Box<dyn Layer<E>>) -> FadingLayer<E> {
        FadingLayer {
            layer,
            opacity: Eased(0.0),
        }
    }

    fn is_invisible(&self) -> bool {
        self.opacity.0 <= 0.0
    }

    /// Draws the layer even while it is invisible, because drawing is what lays it out for input.
    fn draw_fading_in(&mut self, cx: &mut E::Context<'_>) {
        self.opacity.toward(1.0, E::ui(cx));
        self.draw(cx);
    }

    fn draw_fading_out(&mut self, cx: &mut E::Context<'_>) {
        self.opacity.toward(0.0, E::ui(cx));
        if !self.is_invisible() {
            self.draw(cx);
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let list = &mut E::ui(cx).list;
        list.opacity = self.opacity.0;
        list.offset = vec2(0.0, SLIDE_POINTS * (1.0 - self.opacity.0));

        self.layer.draw(cx);

        let list = &mut E::ui(cx).list;
        list.opacity = 1.0;
        list.offset = Vec2::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::Canvas;
    use crate::input::Nav;

    const CONFIRM: InputEvent = InputEvent::Nav(Nav::Confirm);
    const CANCEL: InputEvent = InputEvent::Nav(Nav::Cancel);

    /// The environment of a stack that ends with a sum.
    struct Adding;

    impl LayerEnvironment for Adding {
        type Context<'a> = Ui<'a>;
        type Outcome = u32;

        fn ui<'a, 'cx>(ui: &'a mut Self::Context<'cx>) -> &'a mut Ui<'cx> {
            ui
        }
    }

    /// Confirm asks for a number to add, and Cancel ends with the sum.
    struct Sum(u32);

    impl Sum {
        fn add(&mut self, number: u32, _: &mut Ui) -> Reply<Adding> {
            self.0 += number;
            Reply::Stay
        }
    }

    impl Layer<Adding> for Sum {
        fn handle(&mut self, event: &InputEvent, _: &mut Ui) -> Reply<Adding> {
            if *event == CONFIRM {
                Reply::open(SevenDialog(|number| Reply::answer(number, Sum::add)))
            } else {
                Reply::End(self.0)
            }
        }

        fn draw(&mut self, _: &mut Ui) {}
    }

    /// Confirm answers with seven, and Cancel closes it.
    struct SevenDialog(fn(u32) -> Reply<Adding>);

    impl Layer<Adding> for SevenDialog {
        fn handle(&mut self, event: &InputEvent, _: &mut Ui) -> Reply<Adding> {
            if *event == CONFIRM {
                self.0(7)
            } else {
                Reply::Close
            }
        }

        fn draw(&mut self, _: &mut Ui) {}
    }

    /// The outcome of these events, in a stack whose sum starts at one.
    fn sum_after(events: &[InputEvent]) -> Option<u32> {
        let mut canvas = Canvas::new();
        let mut ui = canvas.ui();
        let mut stack = FocusStack::new(Sum(1));
        events.iter().find_map(|event| stack.handle(event, &mut ui))
    }

    #[test]
    fn an_answer_closes_its_dialog_and_reaches_the_opener() {
        assert_eq!(sum_after(&[CONFIRM, CONFIRM, CANCEL]), Some(8));
    }

    #[test]
    fn a_dialog_that_is_given_up_changes_nothing() {
        assert_eq!(sum_after(&[CONFIRM, CANCEL, CANCEL]), Some(1));
    }
}
