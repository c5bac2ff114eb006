//! The names, skins and assists of those who have taken a seat beside the player, to offer them again.

use super::json_file::JsonFile;
use crate::input::Assists;
use crate::typed::Lenient;
use serde::{Deserialize, Deserializer, Serialize, de};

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
    #[serde(default, deserialize_with = "as_in_the_settings")]
    pub assists: Assists,
}

/// Reads assists by the settings' rules, which check their limits.
fn as_in_the_settings<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Assists, D::Error> {
    let value = toml::Value::deserialize(deserializer)?;
    Assists::deserialize(Lenient(&value)).map_err(de::Error::custom)
}

impl SavedSeats {
    /// The assists that someone of this name had last.
    pub fn assists_of(&self, name: &str) -> Option<Assists> {
        let person = self.people.iter().find(|person| person.name == name)?;
        Some(person.assists)
    }

    /// Puts someone first, in the place of anyone of the same name.
    pub fn remember(&mut self, person: SavedPerson) {
        self.people.retain(|other| other.name != person.name);
        self.people.insert(0, person);
        self.people.truncate(MAX_REMEMBERED);
    }
}
