//! The focus stack. Only the top layer hears input, and closing it returns to the one below.

use super::{Eased, Ui};
use crate::input::{InputEvent, InputMode};
use glam::vec2;

/// An input state. A new menu may name its own: nothing switches over these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub name: &'static str,
    pub mode: InputMode,
}

impl Focus {
    pub const MENU: Focus = Focus::menu("menu");
    pub const CONFIRM: Focus = Focus::menu("confirm");
    pub const NOTICE: Focus = Focus::menu("notice");
    pub const TEXT: Focus = Focus {
        name: "text",
        mode: InputMode::Text,
    };
    pub const DISCARD: Focus = Focus {
        name: "discard",
        mode: InputMode::Nothing,
    };

    pub const fn menu(name: &'static str) -> Focus {
        Focus {
            name,
            mode: InputMode::Menu,
        }
    }
}

/// Whatever a stack stands on.
pub trait LayerHost: Sized + 'static {
    /// What layers may use.
    type Context<'a>;
    /// What the stack as a whole can end in.
    type Outcome;

    fn ui<'a>(cx: &'a mut Self::Context<'_>) -> &'a mut Ui;
}

pub trait Layer<H: LayerHost> {
    fn handle(&mut self, event: &InputEvent, cx: &mut H::Context<'_>) -> Reply<H>;

    fn draw(&mut self, cx: &mut H::Context<'_>);

    fn focus(&self) -> Focus {
        Focus::MENU
    }

    /// Runs every frame, also while other layers lie on top.
    fn update(&mut self, _cx: &mut H::Context<'_>) -> Reply<H> {
        Reply::Stay
    }

    /// The layer on top of this one has closed.
    fn resume(&mut self, _cx: &mut H::Context<'_>) -> Reply<H> {
        Reply::Stay
    }

    /// Whether the layers below are hidden while this one is open.
    fn covers(&self) -> bool {
        true
    }
}

#[must_use]
pub enum Reply<H: LayerHost> {
    Stay,
    Open(Box<dyn Layer<H>>),
    Close,
    End(H::Outcome),
}

impl<H: LayerHost> Reply<H> {
    pub fn open(layer: impl Layer<H> + 'static) -> Reply<H> {
        Reply::Open(Box::new(layer))
    }
}

struct Entry<H: LayerHost> {
    layer: Box<dyn Layer<H>>,
    presence: Eased,
}

pub struct FocusStack<H: LayerHost> {
    /// Never empty: the first layer cannot be closed.
    open: Vec<Entry<H>>,
    closing: Option<Entry<H>>,
    discard_seconds: f32,
}

impl<H: LayerHost> FocusStack<H> {
    pub fn new(first: impl Layer<H> + 'static) -> FocusStack<H> {
        FocusStack {
            open: vec![Entry {
                layer: Box::new(first),
                presence: Eased(0.0),
            }],
            closing: None,
            discard_seconds: 0.0,
        }
    }

    pub fn with(mut self, layer: impl Layer<H> + 'static) -> FocusStack<H> {
        self.open.push(Entry {
            layer: Box::new(layer),
            presence: Eased(0.0),
        });
        self
    }

    /// Drops all input for a moment at first, so that a late key does nothing.
    pub fn discarding(self, discard_seconds: f32) -> FocusStack<H> {
        FocusStack {
            discard_seconds,
            ..self
        }
    }

    /// The input state, and how many layers deep it is.
    pub fn focus(&self) -> (Focus, usize) {
        let top = self.open.last().filter(|_| self.discard_seconds <= 0.0);
        (
            top.map_or(Focus::DISCARD, |top| top.layer.focus()),
            self.open.len(),
        )
    }

    pub fn handle(&mut self, event: &InputEvent, cx: &mut H::Context<'_>) -> Option<H::Outcome> {
        let top = self.open.len() - 1;
        let reply = self.open[top].layer.handle(event, cx);
        self.carry_out(reply, top, cx)
    }

    pub fn update(&mut self, cx: &mut H::Context<'_>) -> Option<H::Outcome> {
        self.discard_seconds = (self.discard_seconds - H::ui(cx).elapsed).max(0.0);
        (0..self.open.len()).find_map(|index| {
            let reply = self.open.get_mut(index)?.layer.update(cx);
            self.carry_out(reply, index, cx)
        })
    }

    pub fn draw(&mut self, cx: &mut H::Context<'_>) {
        let lowest_shown = self
            .open
            .iter()
            .rposition(|entry| entry.layer.covers())
            .unwrap_or(0);
        for (index, entry) in self.open.iter_mut().enumerate() {
            entry.draw(index >= lowest_shown, cx);
        }
        self.closing.take_if(|entry| !entry.draw(false, cx));
    }

    fn carry_out(
        &mut self,
        reply: Reply<H>,
        from: usize,
        cx: &mut H::Context<'_>,
    ) -> Option<H::Outcome> {
        match reply {
            Reply::Open(layer) => self.open.push(Entry {
                layer,
                presence: Eased(0.0),
            }),
            Reply::Close if from > 0 => {
                self.closing = self.open.drain(from..).next();
                let reply = self.open[from - 1].layer.resume(cx);
                return self.carry_out(reply, from - 1, cx);
            }
            Reply::End(outcome) => return Some(outcome),
            Reply::Stay | Reply::Close => {}
        }
        None
    }
}

impl<H: LayerHost> Entry<H> {
    /// False once it has faded away.
    fn draw(&mut self, shown: bool, cx: &mut H::Context<'_>) -> bool {
        let ui = H::ui(cx);
        let presence = self.presence.toward(shown.into(), ui);
        (ui.list.opacity, ui.list.offset) = (presence, vec2(0.0, 18.0 * (1.0 - presence)));
        if presence > 0.0 || shown {
            self.layer.draw(cx);
        }
        let list = &mut H::ui(cx).list;
        (list.opacity, list.offset) = (1.0, vec2(0.0, 0.0));
        presence > 0.0
    }
}
