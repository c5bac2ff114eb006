//! Keeps players apart: each has a name of their own, and a skin of their own while skins remain.

use super::{Player, Profile};
use crate::arena::PlayerId;
use crate::assets::{self, Skin};
use crate::bounded_text::Name;
use crate::typed;

/// The profile nearest to `wanted` that none of the other `players` has. The names of
/// `reserved` are taken too, but not their skins.
pub(super) fn unique_profile<'a>(
    id: PlayerId,
    wanted: Profile,
    players: impl Iterator<Item = &'a Player>,
    reserved: impl Iterator<Item = &'a Player>,
) -> Profile {
    let others: Vec<&Player> = players.filter(|other| other.id != id).collect();
    let named = others.iter().copied().chain(reserved);
    Profile {
        name: unique_name(id, wanted.name, named),
        skin: least_worn_skin(wanted.skin, &others),
        custom_skin: wanted.custom_skin,
    }
}

/// Gives a nameless player a name, and the second of two with one name a number.
fn unique_name<'a>(
    id: PlayerId,
    mut wanted: Name,
    others: impl Iterator<Item = &'a Player>,
) -> Name {
    if wanted.is_empty() {
        wanted = Name::new(&assets::generated_name(id.0 as u8));
    }
    let taken: Vec<String> = others
        .map(|other| typed::fold(other.profile.name.as_str()))
        .collect();

    let mut name = wanted.clone();
    let mut number = 1;
    while taken.contains(&typed::fold(name.as_str())) {
        number += 1;
        name = wanted.numbered(number);
    }
    name
}

/// The first skin from `wanted` on that the fewest others wear. A TV wears none, and nor does
/// someone in a skin of their own.
fn least_worn_skin(wanted: u8, others: &[&Player]) -> u8 {
    let wearers = |skin: &u8| {
        let players = others
            .iter()
            .filter(|other| !other.is_tv() && other.profile.custom_skin.is_none());
        players.filter(|other| other.profile.skin == *skin).count()
    };
    let first = wanted % Skin::CHOICES;
    let skins = (first..Skin::CHOICES).chain(0..first);
    skins.min_by_key(wearers).unwrap_or(first)
}
