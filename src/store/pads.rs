//! The file of what players have told the game about their gamepads.

use super::json_file::JsonFile;
use crate::input::KnownPads;

impl JsonFile for KnownPads {
    const NAME: &str = "pads.json";
}

#[cfg(test)]
mod tests {
    use crate::input::pad_tests::d_pad_only;
    use crate::input::{Control, KnownPads, PadButton, PadChange, PadKind};
    use crate::store::{Folders, SaveThread};
    use std::fs;

    #[test]
    fn version_1_opens_and_a_change_to_another_kind_leaves_it_whole() {
        let folder = tempfile::tempdir().unwrap();
        let fixture = include_str!("../../tests/fixtures/pads-1.json");
        fs::write(folder.path().join("pads.json"), fixture).unwrap();
        let saver = SaveThread::start(Folders::new(Some(folder.path())).unwrap()).unwrap();

        let other = PadKind {
            has_stick: true,
            ..d_pad_only()
        };
        let change = PadChange::Rebind(other.clone(), [(Control::Boost, PadButton::East)].into());
        saver.store.change_pads(change);
        saver.store.flush();

        let pads: KnownPads = saver.store.read();
        assert_eq!(
            pads.bindings_of(&d_pad_only()).unwrap()[&Control::Boost],
            PadButton::South
        );
        assert_eq!(
            pads.bindings_of(&other).unwrap()[&Control::Boost],
            PadButton::East
        );
        let guid = "03000000790000001100000010010000";
        assert_eq!(pads.wiring_of(guid).unwrap().kind(guid).buttons.len(), 4);
    }
}
