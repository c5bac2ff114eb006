//! The controls for a player's name and skin.

use crate::assets::{Msg, Skin};
use crate::gui::{Chooser, Shared, TextField, TextFieldMessages, share};
use crate::protocol::Name;
use crate::scenes::resources::{Preferences, Presenter};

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

/// A chooser of skins, which answers with the chosen one's number.
pub fn skin_chooser<M>(
    message: fn(u8) -> M,
    preferences: &Preferences,
    presenter: &Presenter,
) -> Chooser<u8, M> {
    let names = Skin::choices().map(|skin| presenter.translate(skin.name()));
    let options = names.zip(0..);
    let chosen = preferences.skin_number() % Skin::CHOICES;
    Chooser::new(presenter.translate(Msg::Skin), options, &chosen, message)
}
