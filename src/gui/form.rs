//! A menu list: rows of components that answer with the screen's own message type.

use super::easing::Scroll;
use super::theme::{self, CORNER, GAP, PAD};
use super::{Eased, Focus, Ui};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;
use std::cell::RefCell;
use std::rc::Rc;

pub trait Component<M> {
    /// Gets keys while it has the focus, and the pointer while that is over it or dragging from it.
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M>;

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui);

    fn height(&self) -> Height {
        Height::Fixed(theme::ROW)
    }

    /// The input state while it has the focus.
    fn focus(&self) -> Focus {
        Focus::MENU
    }

    fn can_focus(&self) -> bool {
        true
    }
}

#[derive(Debug, PartialEq)]
pub enum Response<M> {
    Ignored,
    Used,
    Message(M),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    Fixed(f32),
    /// Whatever the other rows leave.
    Rest,
}

#[derive(Clone, Copy, Default)]
pub struct Highlight {
    pub has_focus: bool,
    /// These glide between 0 and 1.
    pub glow: f32,
    pub press: f32,
}

impl Highlight {
    /// The ground of an ordinary row. Returns the room inside.
    pub fn back(self, area: Rect, ui: &mut Ui) -> Rect {
        ui.list.rounded(
            area,
            CORNER,
            theme::RAISED.mix(theme::LINE, 0.45 * self.glow + 0.4 * self.press),
        );
        if self.glow > 0.0 {
            ui.list
                .border(area, CORNER, 2.0, theme::LANTERN.faded(self.glow));
        }
        area.inset_by(PAD, 0.0)
    }

    /// The ground of a row with a label at its left. Returns the room for the control.
    pub(super) fn labelled(self, label: &Text, area: Rect, ui: &mut Ui) -> Rect {
        let mut inside = self.back(area, ui);
        ui.text(
            label,
            inside.cut_left(area.width() - control_part(area).width() - 2.0 * PAD),
        );
        control_part(area)
    }
}

/// Where the control of a labelled row lies.
pub(super) fn control_part(area: Rect) -> Rect {
    area.inset_by(PAD, 0.0)
        .cut_right((area.width() * 0.52).min(300.0))
}

/// True for Confirm, and for a click that ends on the component.
pub(super) fn is_activation(event: &InputEvent) -> bool {
    matches!(
        event,
        InputEvent::Nav(Nav::Confirm) | InputEvent::Pointer(PointerPhase::Release, _)
    )
}

/// A component that its screen goes on changing after it has put it in a form.
pub type Shared<C> = Rc<RefCell<C>>;

pub fn share<C>(component: C) -> Shared<C> {
    Rc::new(RefCell::new(component))
}

impl<M, C: Component<M>> Component<M> for Shared<C> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        self.borrow_mut().handle(event, area, ui)
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        self.borrow_mut().draw(area, look, ui);
    }

    fn height(&self) -> Height {
        self.borrow().height()
    }

    fn focus(&self) -> Focus {
        self.borrow().focus()
    }

    fn can_focus(&self) -> bool {
        self.borrow().can_focus()
    }
}

struct Slot<M> {
    component: Box<dyn Component<M>>,
    row: usize,
    area: Rect,
    glow: Eased,
    press: Eased,
    sinks: bool,
}

pub struct Form<M> {
    slots: Vec<Slot<M>>,
    focused: usize,
    pressed: Option<usize>,
    area: Rect,
    scroll: Scroll,
    reveal_focus: bool,
}

impl<M> Form<M> {
    pub fn new() -> Form<M> {
        Form {
            slots: Vec::new(),
            focused: 0,
            pressed: None,
            area: Rect::default(),
            scroll: Scroll::default(),
            reveal_focus: true,
        }
    }

    /// Starts a new row.
    pub fn row(self, component: impl Component<M> + 'static) -> Form<M> {
        let row = self.slots.last().map_or(0, |last| last.row + 1);
        self.add(component, row)
    }

    /// Starts a last row, which sinks to the bottom of the form's area.
    pub fn foot(self, component: impl Component<M> + 'static) -> Form<M> {
        let mut form = self.row(component);
        form.slots
            .last_mut()
            .into_iter()
            .for_each(|slot| slot.sinks = true);
        form
    }

    /// Shares the last row.
    pub fn beside(self, component: impl Component<M> + 'static) -> Form<M> {
        let row = self.slots.last().map_or(0, |last| last.row);
        self.add(component, row)
    }

    /// Gives the focus to the component added last.
    pub fn focused(self) -> Form<M> {
        Form {
            focused: self.slots.len().saturating_sub(1),
            ..self
        }
    }

    /// Takes other components, and keeps the focus and the scroll where they are.
    pub fn replace(&mut self, mut other: Form<M>) {
        for (new, old) in other.slots.iter_mut().zip(&self.slots) {
            (new.area, new.glow, new.press) = (old.area, old.glow, old.press);
        }
        self.focused = self.focused.min(other.slots.len().saturating_sub(1));
        (self.slots, self.pressed) = (other.slots, None);
    }

    /// Components count from zero, in the order in which they were added.
    pub fn set_focus(&mut self, component: usize) {
        (self.focused, self.reveal_focus) =
            (component.min(self.slots.len().saturating_sub(1)), true);
    }

    pub fn focus(&self) -> Focus {
        self.slots
            .get(self.focused)
            .map_or(Focus::MENU, |slot| slot.component.focus())
    }

    /// The height of its rows, less any that takes the rest.
    pub fn height(&self) -> f32 {
        self.rows()
            .map(|row| Form::row_height(row, 0.0) + GAP)
            .sum::<f32>()
            - GAP
    }

    pub fn handle(&mut self, event: &InputEvent, ui: &mut Ui) -> Option<M> {
        let under = |at| {
            self.slots
                .iter()
                .position(|slot| self.area.contains(at) && slot.area.contains(at))
        };
        let target = match *event {
            InputEvent::Pointer(PointerPhase::Move, at) => {
                let hovered = under(at);
                // Passing over something neither starts nor ends typing.
                if let Some(index) = hovered.filter(|&index| {
                    self.pressed.is_none()
                        && self.focus() != Focus::TEXT
                        && self.slots[index].component.focus() != Focus::TEXT
                }) {
                    self.move_focus(index, ui);
                }
                self.pressed
                    .or(hovered.filter(|&index| index == self.focused))
            }
            InputEvent::Pointer(PointerPhase::Press, at) => {
                self.pressed = under(at).filter(|&index| self.slots[index].component.can_focus());
                self.focused = self.pressed.unwrap_or(self.focused);
                self.pressed
            }
            InputEvent::Pointer(phase, at) => {
                let (over, pressed) = (under(at), self.pressed.take()?);
                if phase == PointerPhase::Abandon || over != Some(pressed) {
                    let slot = &mut self.slots[pressed];
                    slot.component.handle(
                        &InputEvent::Pointer(PointerPhase::Abandon, at),
                        slot.area,
                        ui,
                    );
                    return None;
                }
                Some(pressed)
            }
            InputEvent::Scroll(_, at) => under(at),
            _ => Some(self.focused),
        };
        let response =
            target
                .and_then(|index| self.slots.get_mut(index))
                .map_or(Response::Ignored, |slot| {
                    let response = slot.component.handle(event, slot.area, ui);
                    if *event == InputEvent::Nav(Nav::Confirm) {
                        slot.press = Eased(1.0);
                    }
                    response
                });
        match (response, event) {
            (Response::Message(message), _) => return Some(message),
            (Response::Ignored, &InputEvent::Nav(nav)) => self.navigate(nav, ui),
            (Response::Ignored, &InputEvent::Scroll(points, _)) => self.scroll.target += points,
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, area: Rect, ui: &mut Ui) {
        self.area = area;
        let rest = (area.height() - self.height()).max(0.0);
        let (mut top, mut places) = (0.0, Vec::with_capacity(self.slots.len()));
        for row in self.rows() {
            let height = Form::row_height(row, rest);
            if row.iter().any(|slot| slot.sinks) {
                top = f32::max(top, area.height() - height);
            }
            places.extend(
                Rect::at(vec2(0.0, top), vec2(area.width(), height)).columns(row.len(), GAP),
            );
            top += height + GAP;
        }
        if let Some(place) = places
            .get(self.focused)
            .filter(|_| std::mem::take(&mut self.reveal_focus))
        {
            self.scroll.reveal(place.min.y, place.max.y, area.height());
        }
        let offset = self.scroll.draw(area, top - GAP, ui);
        let scrolls = top - GAP > area.height() + 0.5;
        ui.clipped(
            if scrolls {
                area.inset_by(-PAD, 0.0)
            } else {
                ui.screen
            },
            |ui| {
                for (index, (slot, place)) in self.slots.iter_mut().zip(places).enumerate() {
                    slot.area = place.moved(area.min - vec2(0.0, offset));
                    let has_focus = index == self.focused;
                    let look = Highlight {
                        has_focus,
                        glow: slot.glow.toward(has_focus.into(), ui),
                        press: slot.press.toward((self.pressed == Some(index)).into(), ui),
                    };
                    if slot.area.overlaps(area) {
                        slot.component.draw(slot.area, look, ui);
                    }
                }
            },
        );
    }

    fn add(mut self, component: impl Component<M> + 'static, row: usize) -> Form<M> {
        self.slots.push(Slot {
            component: Box::new(component),
            row,
            area: Rect::default(),
            glow: Eased(0.0),
            press: Eased(0.0),
            sinks: false,
        });
        self
    }

    fn rows(&self) -> impl Iterator<Item = &[Slot<M>]> {
        self.slots.chunk_by(|one, other| one.row == other.row)
    }

    fn row_height(row: &[Slot<M>], rest: f32) -> f32 {
        row.iter()
            .map(|slot| {
                if let Height::Fixed(height) = slot.component.height() {
                    height
                } else {
                    rest
                }
            })
            .fold(0.0, f32::max)
    }

    fn navigate(&mut self, nav: Nav, ui: &mut Ui) {
        let (count, from) = (self.slots.len(), self.focused);
        let Some(row) = self.slots.get(from).map(|slot| slot.row) else {
            return;
        };
        let backward = matches!(nav, Nav::Up | Nav::Left | Nav::Previous);
        let others =
            (1..count).map(|step| (from + if backward { count - step } else { step }) % count);
        let mut others = others.filter(|&index| self.slots[index].component.can_focus());
        let target = match nav {
            Nav::Next | Nav::Previous => others.next(),
            Nav::Left | Nav::Right => {
                others.find(|&index| self.slots[index].row == row && (index < from) == backward)
            }
            Nav::Up | Nav::Down => others
                .find(|&index| self.slots[index].row != row)
                .map(|index| self.same_column(from, index)),
            _ => None,
        };
        if let Some(index) = target {
            self.reveal_focus = true;
            self.move_focus(index, ui);
        }
    }

    /// The component in `to`'s row that lies in about the same column as `from`.
    fn same_column(&self, from: usize, to: usize) -> usize {
        let span = |index: usize| {
            let row = self.slots[index].row;
            self.slots.partition_point(|slot| slot.row < row)
                ..self.slots.partition_point(|slot| slot.row <= row)
        };
        let (old, new) = (span(from), span(to));
        Some(new.start + (from - old.start) * new.len() / old.len())
            .filter(|&index| self.slots[index].component.can_focus())
            .unwrap_or(to)
    }

    fn move_focus(&mut self, index: usize, ui: &mut Ui) {
        if self.slots[index].component.can_focus()
            && std::mem::replace(&mut self.focused, index) != index
        {
            ui.play(Cue::Move);
        }
    }
}
