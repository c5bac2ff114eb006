//! Choosers that more than one of the panels before a game has.

use crate::arena::Difficulty;
use crate::assets::Msg;
use crate::gui::{Button, Chooser};
use crate::scenes::resources::Presenter;
use std::collections::BTreeSet;
use strum::VariantArray;

/// A chooser among `steps`, and `current` too if the command line gave another value.
pub fn stepped_chooser<T: Ord + Copy + 'static, M: 'static>(
    label: String,
    steps: &[T],
    current: T,
    name: impl Fn(T) -> String,
    message: fn(T) -> M,
) -> Chooser<T, M> {
    let mut values: BTreeSet<T> = steps.iter().copied().collect();
    values.insert(current);
    let options = values.into_iter().map(|value| (name(value), value));
    Chooser::new(label, options, &current, message)
}

pub fn difficulty_chooser<M: 'static>(
    current: Difficulty,
    message: fn(Difficulty) -> M,
    presenter: &Presenter,
) -> Chooser<Difficulty, M> {
    presenter.chooser(Msg::Difficulty, difficulty_name, current, message)
}

/// The same choice where there is no row to spare: each press steps to the next difficulty.
pub fn difficulty_button<M>(
    current: Difficulty,
    message: fn(Difficulty) -> M,
    presenter: &Presenter,
) -> Button<M> {
    let level = [(
        "level",
        presenter.translate(difficulty_name(current)).into(),
    )];
    let next = Difficulty::VARIANTS[(current as usize + 1) % Difficulty::VARIANTS.len()];
    Button::new(
        presenter.translations.with(Msg::DifficultyIs, level),
        message(next),
    )
}

fn difficulty_name(difficulty: Difficulty) -> Msg {
    match difficulty {
        Difficulty::Easy => Msg::Easy,
        Difficulty::Normal => Msg::Normal,
        Difficulty::Hard => Msg::Hard,
    }
}
