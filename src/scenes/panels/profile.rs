//! The controls for a player's name and skin.

use crate::assets::{Msg, Skin};
use crate::bounded_text::Name;
use crate::gui::{Chooser, TextField, TextFieldMessages};
use crate::scenes::resources::{Preferences, Presenter};
use crate::view::WornSkin;

/// A text field for the player's name. While it is empty, it shows the name used instead.
pub fn name_field<M>(
    typed: &str,
    messages: TextFieldMessages<M>,
    preferences: &Preferences,
    presenter: &Presenter,
) -> TextField<M> {
    TextField::new(
        presenter.translate(Msg::Name),
        typed,
        Name::LETTERS,
        messages,
    )
    .with_placeholder(preferences.fallback_name().to_owned())
}

/// A chooser among the numbered skins and the player's own.
pub fn skin_chooser<M: 'static>(
    chosen: WornSkin,
    message: fn(WornSkin) -> M,
    preferences: &Preferences,
    presenter: &Presenter,
) -> Chooser<WornSkin, M> {
    let numbered = Skin::choices().map(|skin| (skin.name(), WornSkin::Numbered(skin)));
    let own = (
        Msg::SkinOwn,
        WornSkin::Custom(preferences.settings().custom_skin),
    );
    let options = numbered
        .chain([own])
        .map(|(name, skin)| (presenter.translate(name), skin));
    Chooser::new(presenter.translate(Msg::Skin), options, &chosen, message)
}
