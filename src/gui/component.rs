//! The interface between a form and the widgets in it. `toggle` is a short example of one.

use super::{Eased, Focus, Highlight, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::text::Text;
use glam::Vec2;
use std::any::Any;

/// A widget in a form's [`Rows`](super::Rows). `M` is the message type of the screen that uses it.
///
/// It is made anew from its screen's state for each call. What has to last, such as an animation,
/// goes into the [`RowMemory`].
pub trait Component<M> {
    /// Handles an event. `area` is where the component was last drawn.
    ///
    /// It gets keys while it has the focus, and the pointer while that is over it or
    /// dragging from it. A component that only shows leaves this out.
    fn handle(
        &self,
        _event: &InputEvent,
        _area: Rect,
        _memory: &mut RowMemory,
        _ui: &mut Ui,
    ) -> Response<M> {
        Response::Ignored
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui);

    /// Handles a press, and each move until it ends. Unless the component ignores the press, it has
    /// claimed the gesture: the form neither scrolls during it, nor takes it for a swipe.
    fn drag(&self, _drag: Drag, _area: Rect, _ui: &mut Ui) -> Response<M> {
        Response::Ignored
    }

    /// The least width in which it looks right. Its row breaks into lines before it gets less.
    fn min_width(&self, ui: &mut Ui) -> f32 {
        ui.target_size()
    }

    /// The height that it needs at this width.
    fn height(&self, _width: f32, ui: &mut Ui) -> Height {
        Height::Fixed(ui.target_size())
    }

    /// The input state while it has the focus.
    fn focus(&self) -> Focus {
        Focus::MENU
    }

    /// Whether the focus may move to it.
    fn can_focus(&self, _memory: &mut RowMemory) -> bool {
        true
    }
}

/// A press that is held.
#[derive(Clone, Copy)]
pub struct Drag {
    /// Where the pointer went down.
    pub from: Vec2,
    /// Where it is now, which may be outside the component.
    pub to: Vec2,
}

/// What a component did with an event.
#[derive(Debug, PartialEq)]
pub enum Response<M> {
    /// Nothing, so the form may use the event to move the focus or to scroll.
    Ignored,
    /// It used the event, and has nothing to tell its screen.
    Used,
    /// It used the event, and has this message for its screen.
    Message(M),
}

/// The height that a component asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    /// This many points.
    Fixed(f32),
    /// This many points, and a share of what the other rows leave.
    AtLeast(f32),
}

impl Height {
    /// That of a control with a `label` in a box of this width: an ordinary row, unless the label wraps.
    pub fn around(label: &Text, width: f32, ui: &mut Ui) -> Height {
        Height::Fixed((ui.measure(label, width).y + theme::GAP).max(ui.target_size()))
    }

    pub(super) fn grows(self) -> bool {
        matches!(self, Height::AtLeast(_))
    }
}

/// Whether `event` activates a component: Confirm, or a click that ends on it.
pub(super) fn is_activation(event: &InputEvent) -> bool {
    matches!(
        event,
        InputEvent::Nav(Nav::Confirm) | InputEvent::Pointer(PointerPhase::Release, _)
    )
}

/// One value that a form keeps for a component, for as long as the component's key is in its rows.
pub struct RowMemory(Box<dyn Any>);

impl RowMemory {
    pub(super) fn new() -> RowMemory {
        RowMemory(Box::new(()))
    }

    /// The value. It starts as its type's default, and starts again if another type is asked for.
    pub fn get<T: Any + Default>(&mut self) -> &mut T {
        if !self.0.is::<T>() {
            self.0 = Box::new(T::default());
        }
        self.0.downcast_mut().expect("it has just been made a T")
    }

    /// Uses the value for a number that starts at its first `target`, and eases to each later one.
    pub fn ease_toward(&mut self, target: f32, ui: &Ui) -> f32 {
        let eased: &mut Option<Eased> = self.get();
        eased.get_or_insert(Eased(target)).toward(target, ui)
    }
}
