//! A web page leaves the licences' texts with its host, to load sooner, and says where they are.

use crate::assets::Msg;
use crate::gui::Reply;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::Presenter;

pub fn open<E: LendsResources>(presenter: &Presenter) -> Reply<E> {
    let body = presenter.translate(Msg::LicencesAtHost);
    Reply::open(dialogs::notice::<E>(Msg::Licences, body, presenter))
}
