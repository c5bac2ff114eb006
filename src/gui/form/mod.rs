//! A form: what lasts of a screen's [`Rows`] from one frame to the next.
//!
//! Each call is given the rows as they are now. The form matches them to its slots by key, so the
//! focus, a press and every animation stay with their component while others come and go.
//!
//! An event goes to one component. Keys go to the one with the focus, and the pointer to the one
//! that it is over or dragging from. If that component ignores the event, the form uses it to move
//! the focus or to scroll. A component that is being dragged has the whole gesture to itself.
//!
//! `layout` and `flow` say where the components go, `regions` how far they are scrolled, and
//! `navigation` where an arrow moves the focus.

mod flow;
mod layout;
mod navigation;
mod regions;
mod slot;
#[cfg(test)]
mod tests;

use super::list::ListCursor;
use super::{Drag, Focus, Response, RowKey, Rows, Ui};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use glam::Vec2;
use layout::FormLayout;
use regions::ScrolledRegions;
use slot::{FormSlot, index_of, number_lines};
use std::fmt::Debug;

/// Whether a component has taken a gesture for itself.
#[derive(Clone, Copy, PartialEq)]
enum GestureClaim {
    Unclaimed,
    /// The pressed component is being dragged from this position.
    Dragging(Vec2),
    /// The drag has ended in this frame. A finger's ends as a swipe too, which is the next event.
    JustEnded,
}

/// The focus, the scroll and the animation of a screen's [`Rows`].
pub struct Form {
    /// One for each component of the latest rows, in their order.
    slots: Vec<FormSlot>,
    /// `None` until the form has had rows.
    focused: Option<RowKey>,
    /// The component that the pointer went down on, until it comes up again.
    pressed: Option<RowKey>,
    claim: GestureClaim,
    regions: ScrolledRegions,
    /// Whether the next draw scrolls the focused component into view.
    should_reveal_focus: bool,
}

impl Form {
    pub fn new() -> Form {
        Form {
            slots: Vec::new(),
            focused: None,
            pressed: None,
            claim: GestureClaim::Unclaimed,
            regions: ScrolledRegions::default(),
            should_reveal_focus: true,
        }
    }

    /// A form that starts in the text field with this key, and takes letters before it is drawn.
    pub fn typing_in(key: impl Debug) -> Form {
        let mut field = FormSlot::new(RowKey::new(key));
        field.focus = Focus::TEXT;
        Form {
            focused: Some(field.key.clone()),
            slots: vec![field],
            ..Form::new()
        }
    }

    /// Gives the focus to the component with this key, which may be new in the next rows.
    pub fn focus_on(&mut self, key: impl Debug) {
        self.focused = Some(RowKey::new(key));
        self.should_reveal_focus = true;
    }

    /// The input state that the focused component asks for.
    pub fn focus(&self) -> Focus {
        match self.focused_index() {
            Some(index) => self.slots[index].focus,
            None => Focus::MENU,
        }
    }

    /// Whether the pointer went down on a component, so that its events are the form's wherever it is.
    pub fn holds_pointer(&self) -> bool {
        self.pressed.is_some()
    }

    /// Handles an event, and returns the message that `rows` answer it with, if any.
    pub fn handle<M: Clone>(
        &mut self,
        rows: &Rows<M>,
        event: &InputEvent,
        ui: &mut Ui,
    ) -> Option<M> {
        self.follow(rows);
        if self.is_rest_of_drag(event) {
            return None;
        }
        if let Some(message) = shortcut_message(rows, event, ui) {
            return Some(message);
        }

        let response = match self.route(rows, event, ui) {
            Some(index) => self.deliver(index, rows, event, ui),
            None => Response::Ignored,
        };
        match response {
            Response::Message(message) => return Some(message),
            Response::Ignored => self.handle_ignored(event, ui),
            Response::Used => {}
        }
        None
    }

    /// Gives an event to the component with this key, wherever the focus is.
    pub fn send_to<M>(
        &mut self,
        key: impl Debug,
        rows: &Rows<M>,
        event: &InputEvent,
        ui: &mut Ui,
    ) -> Response<M> {
        self.follow(rows);
        match index_of(&RowKey::new(key), &self.slots) {
            Some(index) => self.slots[index].handle(&rows.items[index], event, ui),
            None => Response::Ignored,
        }
    }

    /// The index of the selected entry in the grid or the table with this key.
    pub fn selected_in(&mut self, key: impl Debug) -> Option<usize> {
        let index = index_of(&RowKey::new(key), &self.slots)?;
        Some(self.slots[index].memory.get::<ListCursor>().selected())
    }

    /// Lays the rows out in `area` and draws them, with a scroll bar if they do not fit.
    pub fn draw<M>(&mut self, rows: &Rows<M>, area: Rect, ui: &mut Ui) {
        self.draw_beside_other(rows, true, area, ui);
    }

    /// Draws the rows on a screen where something else has the focus unless the form `is_active`.
    pub fn draw_beside_other<M>(
        &mut self,
        rows: &Rows<M>,
        is_active: bool,
        area: Rect,
        ui: &mut Ui,
    ) {
        self.follow(rows);
        if self.claim == GestureClaim::JustEnded {
            self.claim = GestureClaim::Unclaimed;
        }
        let layout = FormLayout::new(rows, area, ui);
        let focused = self.focused_index();
        let pressed = self.pressed_index();

        // A focus that the player has scrolled away from stays away.
        let is_resized = self.regions.follow(&layout);
        let was_in_view = focused.is_some_and(|index| self.slots[index].is_in_view());
        self.should_reveal_focus |= is_resized && was_in_view;
        if self.should_reveal_focus
            && let Some(index) = focused
        {
            self.should_reveal_focus = false;
            self.regions.reveal(index, &self.slots, &layout);
        }
        self.regions.place(&mut self.slots, &layout, ui);
        number_lines(&mut self.slots);

        for (index, slot) in self.slots.iter_mut().enumerate() {
            let has_focus = is_active && focused == Some(index);
            let highlight = slot.animate(has_focus, pressed == Some(index), ui);
            slot.draw(&rows.items[index], highlight, ui);
        }
    }

    /// Calls `draw` with the area that the component with this key has just been given, which is how
    /// a screen fills a [`Space`](super::Space). What it draws scrolls with the rows.
    pub fn draw_in(&self, key: impl Debug, ui: &mut Ui, draw: impl FnOnce(Rect, &mut Ui)) {
        if let Some(index) = index_of(&RowKey::new(key), &self.slots) {
            self.slots[index].draw_in(ui, draw);
        }
    }

    /// Gives each component of `rows` the slot that its key has had, or else a new one.
    fn follow<M>(&mut self, rows: &Rows<M>) {
        let focused_row = self.focused_row();
        let old_keys: Vec<RowKey> = self.slots.iter().map(|slot| slot.key.clone()).collect();
        let mut old_slots = std::mem::take(&mut self.slots);
        for item in &rows.items {
            let mut slot = match index_of(&item.key, &old_slots) {
                Some(index) => old_slots.remove(index),
                None => FormSlot::new(item.key.clone()),
            };
            slot.follow(item, &rows.shapes[item.row]);
            self.slots.push(slot);
        }

        if self.pressed.is_some() && self.pressed_index().is_none() {
            self.pressed = None;
            self.claim = GestureClaim::Unclaimed;
        }
        if self.focused_index().is_none() {
            let heir = self
                .focused
                .as_ref()
                .and_then(|gone| navigation::heir(gone, &old_keys, &self.slots));
            let wanted = heir.unwrap_or(rows.first_focus);
            let slot = self.slots.iter().skip(wanted).find(|slot| slot.can_focus);
            self.focused = slot.or(self.slots.get(wanted)).map(|slot| slot.key.clone());
        }
        // Rows that come or go above it must not push it out of sight.
        self.should_reveal_focus |= self.focused_row() != focused_row;
    }

    fn focused_row(&self) -> Option<usize> {
        Some(self.slots[self.focused_index()?].row)
    }

    /// Notes the end of a drag, and returns whether `event` is a scroll or a swipe that the drag makes.
    fn is_rest_of_drag(&mut self, event: &InputEvent) -> bool {
        match (self.claim, event) {
            (GestureClaim::Dragging(_), InputEvent::Scroll(..)) => return true,
            (GestureClaim::JustEnded, InputEvent::Nav(Nav::PageBack | Nav::PageForward)) => {
                return true;
            }
            (
                GestureClaim::Dragging(_),
                InputEvent::Pointer(PointerPhase::Release | PointerPhase::Abandon, _),
            ) => self.claim = GestureClaim::JustEnded,
            (_, InputEvent::Pointer(PointerPhase::Press, _)) => {
                self.claim = GestureClaim::Unclaimed
            }
            _ => {}
        }
        false
    }

    /// Gives an event to the component with this index: as a drag, if the component takes it as one.
    fn deliver<M>(
        &mut self,
        index: usize,
        rows: &Rows<M>,
        event: &InputEvent,
        ui: &mut Ui,
    ) -> Response<M> {
        let item = &rows.items[index];
        let slot = &mut self.slots[index];
        let drag = match (self.claim, event) {
            (_, &InputEvent::Pointer(PointerPhase::Press, to)) => Drag { from: to, to },
            (GestureClaim::Dragging(from), &InputEvent::Pointer(PointerPhase::Move, to)) => {
                Drag { from, to }
            }
            _ => return slot.handle(item, event, ui),
        };
        match item.component.drag(drag, slot.area, ui) {
            Response::Ignored => slot.handle(item, event, ui),
            response => {
                self.claim = GestureClaim::Dragging(drag.from);
                response
            }
        }
    }

    /// Follows the pointer with the focus, and returns the component that `event` is for.
    fn route<M>(&mut self, rows: &Rows<M>, event: &InputEvent, ui: &mut Ui) -> Option<usize> {
        match *event {
            InputEvent::Pointer(phase, position) => match phase {
                PointerPhase::Move => self.route_move(position, ui),
                PointerPhase::Press => self.route_press(position),
                PointerPhase::Release => self.route_release(rows, position, ui),
                PointerPhase::Abandon => {
                    self.abandon_press(rows, position, ui);
                    None
                }
            },
            InputEvent::Scroll(_, position) => self.slot_at(position),
            InputEvent::Nav(_)
            | InputEvent::Control(_)
            | InputEvent::Edit(_)
            | InputEvent::Zoom(_)
            | InputEvent::Pan(_)
            | InputEvent::Shortcut(_)
            | InputEvent::Trigger(_)
            | InputEvent::Unfocused => self.focused_index(),
            InputEvent::PadLost | InputEvent::DroppedReplay(_) | InputEvent::OfSeat(..) => None,
        }
    }

    /// A drag stays with the component that it began on. Otherwise hovering moves the focus.
    fn route_move(&mut self, position: Vec2, ui: &mut Ui) -> Option<usize> {
        if self.pressed.is_some() {
            return self.pressed_index();
        }
        let hovered = self.slot_at(position)?;
        // Passing over something neither starts nor ends typing.
        let is_typing = self.focus() == Focus::TEXT;
        let would_type = self.slots[hovered].focus == Focus::TEXT;
        if !is_typing && !would_type {
            self.move_focus(hovered, ui);
        }
        (self.focused_index() == Some(hovered)).then_some(hovered)
    }

    /// A press takes the focus, and begins a click or a drag.
    fn route_press(&mut self, position: Vec2) -> Option<usize> {
        let hovered = self.slot_at(position);
        let pressed = hovered.filter(|&index| self.slots[index].can_focus);
        self.pressed = pressed.map(|index| self.slots[index].key.clone());
        if self.pressed.is_some() {
            self.focused.clone_from(&self.pressed);
        }
        pressed
    }

    /// A release is a click only on the component that was pressed.
    fn route_release<M>(&mut self, rows: &Rows<M>, position: Vec2, ui: &mut Ui) -> Option<usize> {
        let pressed = self.pressed_index();
        if self.slot_at(position) == pressed {
            self.pressed = None;
            return pressed;
        }
        self.abandon_press(rows, position, ui);
        None
    }

    /// Tells the pressed component that no click will follow.
    fn abandon_press<M>(&mut self, rows: &Rows<M>, position: Vec2, ui: &mut Ui) {
        if let Some(pressed) = self.pressed_index() {
            self.pressed = None;
            let abandon = InputEvent::Pointer(PointerPhase::Abandon, position);
            self.slots[pressed].handle(&rows.items[pressed], &abandon, ui);
        }
    }

    /// Uses an event that no component wanted.
    fn handle_ignored(&mut self, event: &InputEvent, ui: &mut Ui) {
        if let InputEvent::Nav(nav) = *event {
            self.navigate(nav, ui);
        } else if let InputEvent::Scroll(points, position) = *event {
            self.regions.scroll_at(position, points);
        }
    }

    fn navigate(&mut self, nav: Nav, ui: &mut Ui) {
        if let Some(focused) = self.focused_index()
            && !self.regions.scroll_past_focus(nav, focused, &self.slots)
            && let Some(index) = navigation::next_focus(&self.slots, focused, nav)
        {
            self.should_reveal_focus = true;
            navigation::note_leaving(&mut self.slots, focused);
            self.move_focus(index, ui);
        }
    }

    fn move_focus(&mut self, index: usize, ui: &mut Ui) {
        let slot = &self.slots[index];
        if slot.can_focus && self.focused.as_ref() != Some(&slot.key) {
            self.focused = Some(slot.key.clone());
            ui.play(Cue::Move);
        }
    }

    /// The component at `position`, unless that part of it is scrolled out of view.
    fn slot_at(&self, position: Vec2) -> Option<usize> {
        let mut slots = self.slots.iter();
        slots.position(|slot| slot.area.intersection(slot.region).contains(position))
    }

    fn focused_index(&self) -> Option<usize> {
        index_of(self.focused.as_ref()?, &self.slots)
    }

    fn pressed_index(&self) -> Option<usize> {
        index_of(self.pressed.as_ref()?, &self.slots)
    }
}

/// The message that `rows` have for `event` as a whole, if they have one.
fn shortcut_message<M: Clone>(rows: &Rows<M>, event: &InputEvent, ui: &mut Ui) -> Option<M> {
    let mut shortcuts = rows.shortcuts.iter();
    let (nav, message) = shortcuts.find(|(nav, _)| *event == InputEvent::Nav(*nav))?;
    if *nav == Nav::Cancel {
        ui.play(Cue::Cancel);
    }
    Some(message.clone())
}
