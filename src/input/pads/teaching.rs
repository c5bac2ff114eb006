//! Learns a gamepad that SDL does not know, from one press for each thing that the player is asked.

use super::kind::is_free;
use super::{PadBindings, PadChange, PadWiring, RawControl, Wire};
use crate::input::{Control, PadButton};

/// What is asked for, in order, and the name that a button which is new at that step gets.
const STEPS: [(Control, PadButton); 10] = [
    (Control::Up, PadButton::Up),
    (Control::Right, PadButton::Right),
    (Control::Down, PadButton::Down),
    (Control::Left, PadButton::Left),
    (Control::Confirm, PadButton::South),
    (Control::Cancel, PadButton::East),
    (Control::Boost, PadButton::RightTrigger),
    (Control::Attack, PadButton::West),
    (Control::Item1, PadButton::North),
    (Control::Menu, PadButton::Start),
];
/// In [`STEPS`], from a direction to its opposite.
const STEPS_TO_OPPOSITE: usize = 2;

/// What has been shown so far.
#[derive(Default)]
pub struct PadTeaching {
    step: usize,
    wiring: PadWiring,
    bindings: PadBindings,
}

impl PadTeaching {
    /// What the player is to press now. `None` once all is known.
    pub fn asked(&self) -> Option<Control> {
        STEPS.get(self.step).map(|&(control, _)| control)
    }

    /// Takes a press as the answer, if it can be one.
    pub fn press(&mut self, wire: Wire) {
        let Some(control) = self.asked() else {
            return;
        };
        if self.has_taken_buttons_for_directions_by_mistake(wire) {
            *self = PadTeaching::default();
        } else if control.is_direction() {
            self.press_direction(wire);
        } else {
            self.press_button(control, wire);
        }

        while self
            .asked()
            .is_some_and(|next| self.bindings.contains_key(&next))
        {
            self.step += 1;
        }
    }

    /// What makes the gamepads of this model known.
    pub fn into_changes(self, guid: &str) -> [PadChange; 2] {
        [
            PadChange::Rebind(self.wiring.kind(guid), self.bindings),
            PadChange::Wire(guid.to_owned(), self.wiring),
        ]
    }

    /// People go on pressing buttons before they read. A push of a real d-pad or stick shows that.
    fn has_taken_buttons_for_directions_by_mistake(&self, wire: Wire) -> bool {
        let is_a_direction = match wire.control {
            RawControl::Button(_) => false,
            // Later, an axis may be a trigger.
            RawControl::Axis(_) => self.asked().is_some_and(Control::is_direction),
            RawControl::HatX(_) | RawControl::HatY(_) => true,
        };
        is_a_direction && self.is_up_a_button() == Some(true)
    }

    fn is_up_a_button(&self) -> Option<bool> {
        self.wiring
            .0
            .get(&PadButton::Up)
            .map(|&wire| is_button(wire))
    }

    /// An axis or a hat shows two directions at once.
    fn press_direction(&mut self, wire: Wire) {
        let is_unlike_up = self.is_up_a_button() == Some(!is_button(wire));
        if is_unlike_up || self.button_on(wire).is_some() {
            return;
        }
        self.learn(self.step, wire);
        if !is_button(wire) {
            self.learn(self.step + STEPS_TO_OPPOSITE, wire.opposite());
        }
    }

    /// A button that is known may have a second job on other screens. Otherwise it skips the step,
    /// which is the way on for a gamepad that has no button left.
    fn press_button(&mut self, control: Control, wire: Wire) {
        let Some(known) = self.button_on(wire) else {
            return self.learn(self.step, wire);
        };
        if known.is_d_pad() {
            return;
        }
        if is_free(known, control, &self.bindings) {
            self.bindings.insert(control, known);
        }
        self.step += 1;
    }

    fn learn(&mut self, step: usize, wire: Wire) {
        let (control, button) = STEPS[step];
        self.wiring.0.insert(button, wire);
        self.bindings.insert(control, button);
    }

    fn button_on(&self, wire: Wire) -> Option<PadButton> {
        let (&button, _) = self.wiring.0.iter().find(|&(_, &taught)| taught == wire)?;
        Some(button)
    }
}

fn is_button(wire: Wire) -> bool {
    matches!(wire.control, RawControl::Button(_))
}
