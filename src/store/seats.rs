//! The names and skins of those who have taken a seat beside the player, to offer them again.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};

const MAX_REMEMBERED: usize = 12;

/// The contents of `seats.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeats {
    /// The latest first.
    pub people: Vec<SavedPerson>,
}

impl JsonFile for SavedSeats {
    const NAME: &str = "seats.json";
}

/// Someone who has had a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPerson {
    pub name: String,
    /// Counted from 1, as in the settings.
    pub skin: u8,
}

impl SavedSeats {
    /// Puts someone first, in the place of anyone of the same name.
    pub fn remember(&mut self, person: SavedPerson) {
        self.people.retain(|other| other.name != person.name);
        self.people.insert(0, person);
        self.people.truncate(MAX_REMEMBERED);
    }
}
