//! Keeps players apart: each has a name of their own, and a skin of their own while skins remain.

use super::Profile;
use crate::arena::PlayerId;
use crate::assets::{self, Skin};
use crate::bounded_text::Name;
use crate::typed;

/// The profile nearest to `wanted` that has none of `taken_names`, and a skin that is seldom among
/// `worn_skins`.
pub(super) fn unique_profile(
    id: PlayerId,
    wanted: Profile,
    taken_names: &[&Name],
    worn_skins: &[u8],
) -> Profile {
    Profile {
        name: unique_name(id, wanted.name, taken_names),
        skin: least_worn_skin(wanted.skin, worn_skins),
        custom_skin: wanted.custom_skin,
    }
}

/// Gives a nameless player a name, and the second of two with one name a number.
fn unique_name(id: PlayerId, mut wanted: Name, taken_names: &[&Name]) -> Name {
    if wanted.is_empty() {
        wanted = Name::new(&assets::generated_name(id.0 as u8));
    }
    let taken: Vec<String> = taken_names
        .iter()
        .map(|name| typed::fold(name.as_str()))
        .collect();

    let mut name = wanted.clone();
    let mut number = 1;
    while taken.contains(&typed::fold(name.as_str())) {
        number += 1;
        name = wanted.numbered(number);
    }
    name
}

/// The first skin from `wanted` on that the fewest others wear.
fn least_worn_skin(wanted: u8, worn_skins: &[u8]) -> u8 {
    let wearers = |skin: &u8| worn_skins.iter().filter(|&worn| worn == skin).count();
    let first = wanted % Skin::CHOICES;
    let skins = (first..Skin::CHOICES).chain(0..first);
    skins.min_by_key(wearers).unwrap_or(first)
}
