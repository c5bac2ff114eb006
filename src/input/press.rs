//! What pressing a key or a button means in each input mode. These rules have no state.

use super::answer_keys::answer_of;
use super::nav::fixed_nav;
use super::{Bindings, Control, InputEvent, InputMode, Key, Modifiers, Nav, Shortcut, Trigger};
use strum::IntoEnumIterator;

/// Everything that one press does.
#[derive(Default)]
pub(super) struct PressEffect {
    /// The controls that are down until the key or button is released.
    pub controls: Vec<Control>,
    /// The events that are sent once.
    pub events: Vec<InputEvent>,
    /// The step through a menu that follows those events, and may repeat.
    pub fixed_nav: Option<Nav>,
}

impl PressEffect {
    pub fn new(
        trigger: Trigger,
        modifiers: Modifiers,
        mode: InputMode,
        bindings: &Bindings,
    ) -> PressEffect {
        let trigger = resolve_alias(trigger, mode, bindings);
        let is_escape = trigger == Trigger::Key(Key::ESCAPE);
        match mode {
            InputMode::Rebinding if is_escape => PressEffect::event(InputEvent::Nav(Nav::Cancel)),
            InputMode::Rebinding => PressEffect::event(InputEvent::Trigger(trigger)),
            InputMode::Guarded => PressEffect::guarded(trigger, bindings),
            _ if trigger == Trigger::Key(Key::F5)
                && bindings.controls(trigger).next().is_none() =>
            {
                PressEffect::event(InputEvent::Shortcut(Shortcut::Try))
            }
            InputMode::Canvas => PressEffect::on_canvas(trigger, bindings),
            InputMode::Steering if is_escape => {
                PressEffect::event(InputEvent::Control(Control::Menu))
            }
            InputMode::Steering => PressEffect::in_play(trigger, bindings),
            InputMode::Menu | InputMode::Text | InputMode::Discard => {
                PressEffect::in_menu(trigger, modifiers, bindings)
            }
        }
    }

    fn in_play(trigger: Trigger, bindings: &Bindings) -> PressEffect {
        let bound = bindings.controls(trigger);
        PressEffect::of_controls(bound.filter(|control| control.works_in_play()))
    }

    fn in_menu(trigger: Trigger, modifiers: Modifiers, bindings: &Bindings) -> PressEffect {
        let bound = bindings.controls(trigger);
        let mut effect = PressEffect::of_controls(bound.filter(|control| control.works_in_menus()));

        // A trigger that is bound to Confirm or Cancel gives up its fixed job.
        let mut events = effect.events.iter();
        let is_bound_to_nav = events.any(|event| matches!(event, InputEvent::Nav(_)));
        if is_bound_to_nav {
            // In a half of the keyboard, one key both opens the menu and cancels.
            let opens_menu = InputEvent::Control(Control::Menu);
            effect.events.retain(|event| *event != opens_menu);
            return effect;
        }

        effect.fixed_nav = match fixed_nav(trigger) {
            Some(Nav::Next) if modifiers.shift => Some(Nav::Previous),
            Some(nav) => Some(nav),
            None => bindings.controls(trigger).find_map(Control::arrow),
        };
        let is_free = effect.controls.is_empty() && effect.fixed_nav.is_none();
        if is_free && trigger == Trigger::Key(Key::SPACE) {
            effect.events.push(InputEvent::Shortcut(Shortcut::Space));
        }
        effect
    }

    fn guarded(trigger: Trigger, bindings: &Bindings) -> PressEffect {
        if let Some(answer) = answer_of(trigger, bindings) {
            return PressEffect::event(InputEvent::Nav(answer));
        }
        let bound = bindings.controls(trigger);
        PressEffect::of_controls(bound.filter(|control| control.is_global()))
    }

    /// As in a menu, but the arrows and Confirm are also held, to move the cursor and to drag.
    fn on_canvas(trigger: Trigger, bindings: &Bindings) -> PressEffect {
        if let Some(shortcut) = Shortcut::on_canvas(trigger) {
            return PressEffect::event(InputEvent::Shortcut(shortcut));
        }

        if trigger == Trigger::Key(Key::SPACE) {
            return PressEffect {
                controls: vec![Control::Confirm],
                ..PressEffect::event(InputEvent::Shortcut(Shortcut::Space))
            };
        }

        let mut effect = PressEffect::in_menu(trigger, Modifiers::default(), bindings);
        if let Some(nav) = effect.fixed_nav.take() {
            effect.events.push(InputEvent::Nav(nav));
            let steering = Control::iter().find(|control| control.arrow() == Some(nav));
            effect.controls.extend(steering);
            if nav == Nav::Confirm {
                effect.controls.push(Control::Confirm);
            }
        }
        effect
    }

    fn of_controls(controls: impl Iterator<Item = Control>) -> PressEffect {
        let mut effect = PressEffect::default();
        for control in controls {
            effect.controls.push(control);
            effect.events.extend(InputEvent::of_press(control));
        }
        effect
    }

    fn event(event: InputEvent) -> PressEffect {
        PressEffect {
            events: vec![event],
            ..PressEffect::default()
        }
    }
}

/// The trigger that this one acts as. In play, the keypad's plus and minus act as the zoom keys,
/// unless they are bound themselves.
fn resolve_alias(trigger: Trigger, mode: InputMode, bindings: &Bindings) -> Trigger {
    if mode != InputMode::Steering || bindings.controls(trigger).any(Control::works_in_play) {
        return trigger;
    }
    let alias = match trigger {
        Trigger::Key(Key::KEYPAD_PLUS) => bindings.keys.get(&Control::ZoomIn),
        Trigger::Key(Key::KEYPAD_MINUS) => bindings.keys.get(&Control::ZoomOut),
        _ => None,
    };
    alias.copied().map_or(trigger, Trigger::Key)
}

/// The events for the system's auto-repeat of a held key. Of all the controls, only the
/// zoom repeats.
pub(super) fn auto_repeat_events(
    trigger: Trigger,
    mode: InputMode,
    bindings: &Bindings,
) -> Vec<InputEvent> {
    bindings
        .controls(resolve_alias(trigger, mode, bindings))
        .filter_map(InputEvent::of_press)
        .filter(|event| matches!(event, InputEvent::Zoom(_)))
        .collect()
}
