//! The controls for a player's name and skin.

use crate::assets::{Msg, Skin};
use crate::bounded_text::Name;
use crate::gui::{Chooser, Shared, TextField, TextFieldMessages, share};
use crate::scenes::resources::{Preferences, Presenter};
use crate::view::WornSkin;

/// A text field for the player's name. While it is empty, it shows the name used instead.
pub struct NameField<M> {
    pub field: Shared<TextField<M>>,
}

impl<M> NameField<M> {
    pub fn new(
        messages: TextFieldMessages<M>,
        preferences: &Preferences,
        presenter: &Presenter,
    ) -> NameField<M> {
        let label = presenter.translate(Msg::Name);
        let name = preferences.given_name();
        let field = TextField::new(label, name.as_str(), Name::LETTERS, messages)
            .with_placeholder(preferences.fallback_name().to_owned());
        NameField {
            field: share(field),
        }
    }

    pub fn save(&self, preferences: &mut Preferences) {
        preferences.rename(Name::new(self.field.borrow().text()));
    }
}

/// A chooser among the numbered skins and the player's own.
pub fn skin_chooser<M>(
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
