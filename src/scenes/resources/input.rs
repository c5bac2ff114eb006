//! The player's devices, and the input state in which they are read.

use super::double_click::DoubleClickFilter;
use crate::gui::Focus;
use crate::input::{DeviceEvent, InputEvent, InputMapper, InputMode, Rumble};
use glam::Vec2;
use std::fmt;

/// The input mapper, kept in the mode of whichever layer has the focus.
pub struct PlayerInput {
    pub mapper: InputMapper,
    double_clicks: DoubleClickFilter,
    /// The input state of the leaf's top layer.
    focus: Focus,
    /// How many layers the leaf has open, itself included. Zero until it has given its focus.
    depth: usize,
    /// The input state of the alert that is over the leaf, if one is.
    alert_focus: Option<Focus>,
    /// The one that the platform is yet to start.
    pending_rumble: Option<Rumble>,
    /// For the log: the number of the seat that this belongs to. `None` for the window's.
    pub(super) seat_number: Option<usize>,
    /// The living leaf, such as `Root/Play/Load`.
    #[cfg(test)]
    pub leaf_path: &'static str,
}

impl PlayerInput {
    pub fn new() -> PlayerInput {
        PlayerInput {
            mapper: InputMapper::default(),
            double_clicks: DoubleClickFilter::default(),
            focus: Focus::DISCARD,
            depth: 0,
            alert_focus: None,
            pending_rumble: None,
            seat_number: None,
            #[cfg(test)]
            leaf_path: "",
        }
    }

    pub fn focus(&self) -> Focus {
        self.alert_focus.unwrap_or(self.focus)
    }

    /// Whether a text field of the leaf has the focus.
    pub(super) fn is_typing(&self) -> bool {
        self.focus == Focus::TEXT
    }

    /// Whether a dialog that has opened by itself has the input.
    pub(super) fn is_guarded(&self) -> bool {
        self.focus().mode == InputMode::Guarded
    }

    /// Whether the leaf has no dialog or panel open, and no alert over it.
    pub fn is_leaf_on_top(&self) -> bool {
        self.depth == 1 && !self.has_alert()
    }

    pub fn has_alert(&self) -> bool {
        self.alert_focus.is_some()
    }

    /// Makes the next focus a new input state, even if its name is the same as the last.
    pub fn enter_leaf(&mut self, path: &'static str) {
        self.log(format_args!("scene={path}"));
        self.depth = 0;
        #[cfg(test)]
        {
            self.leaf_path = path;
        }
    }

    /// Each change lets go of whatever is held, so that nothing leaks from one state into the next.
    pub(super) fn set_focus(&mut self, focus: Focus, depth: usize) {
        let is_new_leaf = self.depth == 0;
        let is_new_focus = self.focus != focus;
        let is_new_layer = self.depth != depth;
        self.focus = focus;
        self.depth = depth;
        if self.alert_focus.is_some() {
            return;
        }

        if is_new_focus || is_new_leaf {
            self.log(format_args!("focus={}", focus.name));
        }
        if is_new_focus || is_new_layer {
            self.mapper.set_mode(focus.mode);
        }
        if is_new_layer {
            self.double_clicks.layer_changed();
        }
    }

    /// Gives the input to the alert that has just come to the top, or with `None` back to the leaf.
    pub fn set_alert_focus(&mut self, alert_focus: Option<Focus>) {
        self.alert_focus = alert_focus;
        let focus = self.focus();
        self.log(format_args!("focus={}", focus.name));
        self.mapper.set_mode(focus.mode);
        self.double_clicks.layer_changed();
    }

    /// Shakes the gamepad, if that is the device in use and its player wants that. `strength` is
    /// from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        if self.mapper.assists().rumble {
            self.pending_rumble = self.mapper.pad().map(|pad| Rumble { pad, strength });
        }
    }

    pub fn take_rumble(&mut self) -> Option<Rumble> {
        self.pending_rumble.take()
    }

    /// What a device event means, without the second half of a double click.
    pub fn map(&mut self, event: DeviceEvent, window_size: Vec2) -> Vec<InputEvent> {
        let mut events = self.mapper.map(event, window_size);
        events.retain(|event| self.double_clicks.accept(event));
        events
    }

    /// Lets time pass, and repeats an arrow that is being held in a menu.
    pub fn update(&mut self, elapsed_seconds: f32) -> Option<InputEvent> {
        self.double_clicks.update(elapsed_seconds);
        self.mapper.update(elapsed_seconds)
    }

    fn log(&self, line: fmt::Arguments) {
        match self.seat_number {
            Some(number) => log::info!("seat={number} {line}"),
            None => log::info!("{line}"),
        }
    }
}
