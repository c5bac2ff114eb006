//! The player's devices, and the input state in which they are read.

use crate::gui::Focus;
use crate::input::{Device, InputMapper};
use crate::store::Settings;

/// The input mapper, kept in the mode of whichever layer has the focus.
pub struct PlayerInput {
    pub mapper: InputMapper,
    focus: Focus,
    /// How many layers the leaf has open, itself included. Zero until it has given its focus.
    depth: usize,
    /// The strength of the rumble that the platform is yet to start, from 0 to 1.
    pending_rumble: f32,
    /// The living leaf, such as `Root/Play/Load`.
    #[cfg(test)]
    pub leaf_path: &'static str,
}

impl PlayerInput {
    pub(super) fn new() -> PlayerInput {
        PlayerInput {
            mapper: InputMapper::default(),
            focus: Focus::DISCARD,
            depth: 0,
            pending_rumble: 0.0,
            #[cfg(test)]
            leaf_path: "",
        }
    }

    pub fn focus(&self) -> Focus {
        self.focus
    }

    /// Whether the leaf has no dialog or panel open.
    pub fn is_leaf_on_top(&self) -> bool {
        self.depth == 1
    }

    /// Makes the next focus a new input state, even if its name is the same as the last.
    pub fn enter_leaf(&mut self, path: &'static str) {
        log::info!("scene={path}");
        self.depth = 0;
        #[cfg(test)]
        {
            self.leaf_path = path;
        }
    }

    /// Each change lets go of whatever is held, so that nothing leaks from one state into the next.
    pub(super) fn set_focus(&mut self, focus: Focus, depth: usize) {
        let is_new_leaf = self.depth == 0;
        if self.focus != focus || is_new_leaf {
            log::info!("focus={}", focus.name);
        }
        if self.focus != focus || self.depth != depth {
            self.focus = focus;
            self.depth = depth;
            self.mapper.set_mode(focus.mode);
        }
    }

    pub(super) fn apply_settings(&mut self, settings: &Settings) {
        self.mapper.bindings = settings.bindings();
        self.mapper.arrows = settings.arrows;
    }

    /// Shakes the gamepad, if that is the device in use. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        if self.mapper.device() == Device::Pad {
            self.pending_rumble = strength;
        }
    }

    pub fn take_rumble(&mut self) -> f32 {
        std::mem::take(&mut self.pending_rumble)
    }
}
