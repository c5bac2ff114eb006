//! The keys and buttons that answer a dialog which has opened by itself: ones that play does not use.

use super::{Bindings, Control, Key, Nav, PadButton, Trigger};

/// In order of preference. Only a settings file that was edited by hand can take the first of each.
const ACCEPTING_KEYS: [Key; 4] = [Key::ENTER, Key::HOME, Key::INSERT, Key::PAGE_UP];
const DECLINING_KEYS: [Key; 4] = [Key::ESCAPE, Key::END, Key::DELETE, Key::PAGE_DOWN];

/// The key and the gamepad button that give one answer in
/// [`InputMode::Guarded`](super::InputMode::Guarded).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerKey {
    pub key: Key,
    pub button: PadButton,
}

/// What accepts and what declines, for someone with certain bindings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnswerKeys {
    pub accept: AnswerKey,
    pub decline: AnswerKey,
}

/// How much play uses a key or a button.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum UseInPlay {
    Unused,
    /// For the menu, the chat or the view. It answers only if no button is left unused.
    BesideSnake,
    ForItem,
    ForSnake,
}

impl AnswerKeys {
    /// Enter and Escape, and the buttons that confirm and cancel in menus. Any of them that play
    /// uses too gives way to one that it does not.
    pub fn new(bindings: &Bindings) -> AnswerKeys {
        let confirm = bindings.pad.get(&Control::Confirm).copied();
        let cancel = bindings.pad.get(&Control::Cancel).copied();

        let buttons = || bindings.pad_kind.buttons.iter().copied();
        let others = buttons().filter(|&button| Some(button) != cancel);
        let accepting = least_used(confirm.into_iter().chain(others), Trigger::Pad, bindings);
        let candidates = cancel.into_iter().chain(buttons());
        let candidates = candidates.filter(|&button| Some(button) != accepting);
        let declining = least_used(candidates, Trigger::Pad, bindings);

        AnswerKeys {
            accept: AnswerKey {
                key: least_used(ACCEPTING_KEYS, Trigger::Key, bindings).unwrap_or(Key::ENTER),
                button: accepting.unwrap_or(PadButton::South),
            },
            decline: AnswerKey {
                key: least_used(DECLINING_KEYS, Trigger::Key, bindings).unwrap_or(Key::ESCAPE),
                button: declining.unwrap_or(PadButton::East),
            },
        }
    }
}

impl AnswerKey {
    fn is(self, trigger: Trigger) -> bool {
        trigger == Trigger::Key(self.key) || trigger == Trigger::Pad(self.button)
    }
}

/// The answer that `trigger` gives, if it gives one: Confirm or Cancel.
pub(super) fn answer_of(trigger: Trigger, bindings: &Bindings) -> Option<Nav> {
    let keys = AnswerKeys::new(bindings);
    let is_spare_enter = trigger == Trigger::Key(Key::KEYPAD_ENTER)
        && use_in_play(trigger, bindings) == UseInPlay::Unused;
    if keys.accept.is(trigger) || is_spare_enter {
        Some(Nav::Confirm)
    } else if keys.decline.is(trigger) {
        Some(Nav::Cancel)
    } else {
        None
    }
}

/// The first of the candidates that play uses least.
fn least_used<T: Copy>(
    candidates: impl IntoIterator<Item = T>,
    as_trigger: fn(T) -> Trigger,
    bindings: &Bindings,
) -> Option<T> {
    let candidates = candidates.into_iter();
    candidates.min_by_key(|&candidate| use_in_play(as_trigger(candidate), bindings))
}

fn use_in_play(trigger: Trigger, bindings: &Bindings) -> UseInPlay {
    let uses = bindings.controls(trigger).map(|control| {
        if !control.works_in_play() {
            UseInPlay::Unused
        } else if control.works_in_menus() {
            UseInPlay::BesideSnake
        } else if Control::ITEMS.contains(&control) {
            UseInPlay::ForItem
        } else {
            UseInPlay::ForSnake
        }
    });
    uses.max().unwrap_or(UseInPlay::Unused)
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::IntoEnumIterator;

    fn every_trigger() -> impl Iterator<Item = Trigger> {
        let keys = (0..Key::COUNT).map(|scancode| Trigger::Key(Key(scancode)));
        keys.chain(PadButton::iter().map(Trigger::Pad))
    }

    #[test]
    fn by_default_only_enter_escape_south_and_east_answer() {
        let bindings = Bindings::default();
        let answers: Vec<_> = every_trigger()
            .filter_map(|trigger| Some((trigger, answer_of(trigger, &bindings)?)))
            .collect();
        let expected = [
            (Trigger::Key(Key::ENTER), Nav::Confirm),
            (Trigger::Key(Key::ESCAPE), Nav::Cancel),
            (Trigger::Key(Key::KEYPAD_ENTER), Nav::Confirm),
            (Trigger::Pad(PadButton::South), Nav::Confirm),
            (Trigger::Pad(PadButton::East), Nav::Cancel),
        ];
        assert_eq!(answers, expected);
    }

    #[test]
    fn whatever_boosts_gives_no_answer_and_both_answers_can_still_be_given() {
        for boost in every_trigger() {
            let mut bindings = Bindings::default();
            match boost {
                Trigger::Key(key) => bindings.keys.extend([(Control::Boost, key)]),
                Trigger::Pad(button) => bindings.pad.extend([(Control::Boost, button)]),
                Trigger::Mouse(button) => bindings.mouse.extend([(Control::Boost, button)]),
            }
            assert_eq!(answer_of(boost, &bindings), None, "{boost:?}");

            let AnswerKeys { accept, decline } = AnswerKeys::new(&bindings);
            for (answer, nav) in [(accept, Nav::Confirm), (decline, Nav::Cancel)] {
                for trigger in [Trigger::Key(answer.key), Trigger::Pad(answer.button)] {
                    assert_eq!(answer_of(trigger, &bindings), Some(nav));
                    assert!(!bindings.controls(trigger).any(Control::works_in_play));
                }
            }
        }
    }
}
