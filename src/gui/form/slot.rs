//! What a form keeps for each of its components.

use crate::draw::Rect;
use crate::gui::rows::RowItem;
use crate::gui::{Eased, Focus, Highlight, Response, RowKey, RowMemory, Ui};
use crate::input::{InputEvent, Nav};

/// All that lasts of the component with one key.
pub(super) struct FormSlot {
    pub key: RowKey,
    /// The number of its row, from zero at the top.
    pub row: usize,
    pub can_focus: bool,
    /// The input state while it has the focus.
    pub focus: Focus,
    /// Where it was last drawn.
    pub area: Rect,
    pub memory: RowMemory,
    glow: Eased,
    press: Eased,
}

impl FormSlot {
    pub fn new(key: RowKey) -> FormSlot {
        FormSlot {
            key,
            row: 0,
            can_focus: true,
            focus: Focus::MENU,
            area: Rect::default(),
            memory: RowMemory::new(),
            glow: Eased(0.0),
            press: Eased(0.0),
        }
    }

    /// Notes what the focus needs to know of the component, as that is now.
    pub fn follow<M>(&mut self, item: &RowItem<M>) {
        self.row = item.row;
        self.can_focus = item.component.can_focus(&mut self.memory);
        self.focus = item.component.focus();
    }

    pub fn handle<M>(&mut self, item: &RowItem<M>, event: &InputEvent, ui: &mut Ui) -> Response<M> {
        // Confirm has no release to wait for, so it shows as a full press that fades at once.
        if *event == InputEvent::Nav(Nav::Confirm) {
            self.press = Eased(1.0);
        }
        item.component
            .handle(event, self.area, &mut self.memory, ui)
    }

    /// Advances the highlight by one frame, and returns it.
    pub fn animate(&mut self, has_focus: bool, is_pressed: bool, ui: &Ui) -> Highlight {
        Highlight {
            has_focus,
            glow: self.glow.toward(f32::from(has_focus), ui),
            press: self.press.toward(f32::from(is_pressed), ui),
        }
    }
}

/// The index of the slot with this key.
pub(super) fn index_of(key: &RowKey, slots: &[FormSlot]) -> Option<usize> {
    slots.iter().position(|slot| slot.key == *key)
}
