//! What a form keeps for each of its components.

use crate::draw::Rect;
use crate::gui::rows::{RowItem, RowShape};
use crate::gui::{Eased, Focus, Highlight, Response, RowKey, RowMemory, Ui};
use crate::input::{InputEvent, Nav};

/// All that lasts of the component with one key.
pub(super) struct FormSlot {
    pub key: RowKey,
    /// The number of its row, from zero at the top.
    pub row: usize,
    /// The number of its line in that row, as it was last drawn.
    pub line_in_row: usize,
    /// Whether Left and Right go round its row.
    pub goes_round: bool,
    pub can_focus: bool,
    /// Whether an arrow has last taken the focus out of its line from here.
    pub is_where_line_was_left: bool,
    /// The input state while it has the focus.
    pub focus: Focus,
    /// Where it was last drawn.
    pub area: Rect,
    /// The area of its region, outside which the pointer cannot reach it.
    pub region: Rect,
    /// What it is clipped to, if its region scrolls.
    pub clip: Option<Rect>,
    pub memory: RowMemory,
    glow: Eased,
    press: Eased,
}

impl FormSlot {
    pub fn new(key: RowKey) -> FormSlot {
        FormSlot {
            key,
            row: 0,
            line_in_row: 0,
            goes_round: false,
            can_focus: true,
            is_where_line_was_left: false,
            focus: Focus::MENU,
            area: Rect::default(),
            region: Rect::default(),
            clip: None,
            memory: RowMemory::new(),
            glow: Eased(0.0),
            press: Eased(0.0),
        }
    }

    /// What it shares with the slots to its left and right. It rises from line to line.
    pub fn line(&self) -> (usize, usize) {
        (self.row, self.line_in_row)
    }

    /// Whether any of it was in its region when it was last drawn.
    pub fn is_in_view(&self) -> bool {
        self.area.overlaps(self.region)
    }

    /// Calls `draw` with its area, and clips as its region does.
    pub fn draw_in(&self, ui: &mut Ui, draw: impl FnOnce(Rect, &mut Ui)) {
        clipped_if_any(self.clip, ui, |ui| draw(self.area, ui));
    }

    /// Draws its component, unless that is scrolled out of view and no test is looking.
    pub fn draw<M>(&mut self, item: &RowItem<M>, highlight: Highlight, ui: &mut Ui) {
        if !self.is_in_view() && !ui.keeps_labels {
            return;
        }
        clipped_if_any(self.clip, ui, |ui| {
            if self.can_focus {
                ui.mark_target(&self.key, self.area);
            }
            item.component
                .draw(self.area, highlight, &mut self.memory, ui);
        });
    }

    /// Notes what the focus needs to know of the component, as that is now.
    pub fn follow<M>(&mut self, item: &RowItem<M>, shape: &RowShape) {
        self.goes_round = shape.goes_round;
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

fn clipped_if_any(clip: Option<Rect>, ui: &mut Ui, draw: impl FnOnce(&mut Ui)) {
    match clip {
        Some(clip) => ui.clipped(clip, draw),
        None => draw(ui),
    }
}

/// The index of the slot with this key.
pub(super) fn index_of(key: &RowKey, slots: &[FormSlot]) -> Option<usize> {
    slots.iter().position(|slot| slot.key == *key)
}

/// Numbers the lines that each row has broken into, by where the slots are.
pub(super) fn number_lines(slots: &mut [FormSlot]) {
    for row in slots.chunk_by_mut(|left, right| left.row == right.row) {
        let mut line = 0;
        let mut top = row[0].area.min.y;
        for slot in row {
            if slot.area.min.y > top + 1.0 {
                line += 1;
                top = slot.area.min.y;
            }
            slot.line_in_row = line;
        }
    }
}
