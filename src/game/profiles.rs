//! Keeps players apart: each has a name of their own, and a skin of their own while skins remain.

use super::Profile;
use crate::arena::PlayerId;
use crate::assets::{self, Skin};
use crate::bounded_text::Name;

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

/// Gives a nameless player a name, and the second of two whose names look the same a number.
fn unique_name(id: PlayerId, mut wanted: Name, taken_names: &[&Name]) -> Name {
    if wanted.appearance().is_blank() {
        wanted = Name::new(&assets::generated_name(id.0 as u8));
    }
    let taken: Vec<_> = taken_names.iter().map(|name| name.appearance()).collect();
    wanted.unlike(taken.iter())
}

/// The first skin from `wanted` on that the fewest others wear.
fn least_worn_skin(wanted: u8, worn_skins: &[u8]) -> u8 {
    let wearers = |skin: &u8| worn_skins.iter().filter(|&worn| worn == skin).count();
    let first = wanted % Skin::CHOICES;
    let skins = (first..Skin::CHOICES).chain(0..first);
    skins.min_by_key(wearers).unwrap_or(first)
}
