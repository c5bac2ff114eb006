//! The people at this machine. They keep their seats from one game to the next.

use super::Preferences;
use crate::assets::{Skin, generated_name};
use crate::bounded_text::Name;
use crate::game::Profile;
use crate::input::{Assists, DeviceRouter, KeyboardHalf, PadChange, SeatDevice, SeatId};
use crate::protocol::MAX_SEATS;
use crate::store::{SavedPerson, SavedSeats, Store};
use crate::view::WornSkin;

/// How many made-up names a newcomer can choose from.
const GENERATED_NAMES: u8 = 6;
/// The devices that have a fixed place on a desk.
const DEVICES_FROM_THE_LEFT: [SeatDevice; 3] = [
    SeatDevice::Keys(KeyboardHalf::Left),
    SeatDevice::Keys(KeyboardHalf::Right),
    SeatDevice::Pointer,
];

/// The seats, of which there is always at least one, and their devices.
pub struct LocalSeats {
    pub router: DeviceRouter,
    /// Whether the present screen is one on which a seat can be taken.
    pub takes_newcomers: bool,
    /// In the order of their numbers.
    seats: Vec<LocalSeat>,
    last_id: u32,
    remembered: SavedSeats,

    store: Store,
}

/// One person at this machine.
struct LocalSeat {
    id: SeatId,
    /// `None` for the player whose name and skin are in the settings.
    profile: Option<Profile>,
    /// They count only with a `profile`.
    assists: Assists,
}

impl LocalSeats {
    pub(super) fn new(count: u8, preferences: &Preferences, store: Store) -> LocalSeats {
        let mut seats = LocalSeats {
            router: DeviceRouter::default(),
            takes_newcomers: false,
            seats: Vec::new(),
            last_id: 0,
            remembered: store.read(),

            store,
        };
        seats.push(None);
        for _ in 1..count {
            let profile = seats.suggestions(preferences).into_iter().next();
            seats.push(profile);
        }
        seats.router = DeviceRouter::new(&seats.ids());
        seats.router.known_pads = seats.store.read();
        seats
    }

    pub fn ids(&self) -> Vec<SeatId> {
        self.seats.iter().map(|seat| seat.id).collect()
    }

    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= MAX_SEATS.into()
    }

    /// False once the seat has been left.
    pub fn is_taken(&self, id: SeatId) -> bool {
        self.index_of(id).is_some()
    }

    /// A seat's place among the others, from zero. `None` once it has been left.
    pub fn index_of(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    /// The index of a seat's part of the screen. Those who share the keyboard and the mouse have
    /// theirs on the sides on which they sit.
    pub fn part_of(&self, id: SeatId) -> Option<usize> {
        let index_with = |device| self.index_of(self.router.owner_of(device)?);
        let in_a_row: Vec<usize> = DEVICES_FROM_THE_LEFT
            .into_iter()
            .filter_map(index_with)
            .collect();

        let mut parts: Vec<usize> = (0..self.count()).collect();
        for (position, &left) in in_a_row.iter().enumerate() {
            for &right in &in_a_row[position + 1..] {
                // The parts on the left have the even indices.
                if parts[right].is_multiple_of(2) && !parts[left].is_multiple_of(2) {
                    parts.swap(left, right);
                }
            }
        }
        Some(parts[self.index_of(id)?])
    }

    pub fn profile(&self, id: SeatId, preferences: &Preferences) -> Option<Profile> {
        let seat = &self.seats[self.index_of(id)?];
        Some(
            seat.profile
                .clone()
                .unwrap_or_else(|| preferences.profile()),
        )
    }

    /// With no seat, or one that has been left, they are the usual ones.
    pub fn assists(&self, id: Option<SeatId>, preferences: &Preferences) -> Assists {
        match self.seats.iter().find(|seat| Some(seat.id) == id) {
            Some(seat) if seat.profile.is_some() => seat.assists,
            Some(_) => preferences.settings().assists,
            None => Assists::default(),
        }
    }

    /// Saves them in the settings, or under a friend's name.
    pub fn set_assists(&mut self, id: SeatId, assists: Assists, preferences: &mut Preferences) {
        let Some(index) = self.index_of(id) else {
            return;
        };
        if self.seats[index].profile.is_some() {
            self.seats[index].assists = assists;
            self.remember(index);
        } else {
            preferences.change(|settings| settings.assists = assists);
        }
    }

    /// Whether someone else has this seat than the player whose settings and records these are.
    pub fn belongs_to_friend(&self, id: SeatId) -> bool {
        self.seats
            .iter()
            .any(|seat| seat.id == id && seat.profile.is_some())
    }

    /// Those that wait for a device.
    pub fn empty_seats(&self) -> Vec<SeatId> {
        let mut ids = self.ids();
        ids.retain(|&id| self.count() > 1 && self.router.device_of(id).is_none());
        ids
    }

    /// Does nothing if all seats are taken.
    pub fn take(&mut self, device: SeatDevice, profile: Profile) {
        if !self.is_full() {
            let id = self.push(Some(profile));
            self.remember(self.count() - 1);
            self.router.add_seat(id, device);
            log::info!("seats={}", self.count());
        }
    }

    /// The last seat stays.
    pub fn leave(&mut self, id: SeatId) {
        if self.count() > 1 {
            self.seats.retain(|seat| seat.id != id);
            self.router.remove_seat(id);
            log::info!("seats={}", self.count());
        }
    }

    /// Leaves seats until only `count` remain: the empty ones, and then the last to be taken.
    pub fn keep_only(&mut self, count: usize) {
        let empty = self.empty_seats().into_iter().rev();
        for id in empty.chain(self.ids().into_iter().rev()) {
            if self.count() > count {
                self.leave(id);
            }
        }
    }

    pub fn set_profile(&mut self, id: SeatId, profile: Profile, preferences: &mut Preferences) {
        let Some(index) = self.index_of(id) else {
            return;
        };
        let seat = &mut self.seats[index];
        if seat.profile.is_some() {
            // Someone who has had a seat before gets their own assists back with their name.
            if let Some(assists) = self.remembered.assists_of(profile.name.as_str()) {
                seat.assists = assists;
            }
            seat.profile = Some(profile);
            self.remember(index);
        } else if profile != preferences.profile() {
            preferences.choose_skin(WornSkin::of(&profile));
            preferences.rename(profile.name);
        }
    }

    /// Applies a change to what is known of gamepads, and saves it.
    pub fn change_pads(&mut self, change: PadChange) {
        self.router.known_pads.apply(change.clone());
        self.store.change_pads(change);
    }

    /// Makes whoever is left alone the player of the settings again, whom the title shows.
    pub fn reset_lone_profile(&mut self) {
        if let [only] = &mut self.seats[..] {
            only.profile = None;
        }
    }

    /// For a newcomer: those who have had a seat before, and then made-up names. No seat has any of
    /// the names or the skins.
    pub fn suggestions(&self, preferences: &Preferences) -> Vec<Profile> {
        let ids = self.ids().into_iter();
        let taken: Vec<Profile> = ids.filter_map(|id| self.profile(id, preferences)).collect();
        let free_skin = |wanted: u8| {
            let mut skins =
                (0..Skin::CHOICES).map(|step| (wanted % Skin::CHOICES + step) % Skin::CHOICES);
            let free = skins.find(|&skin| taken.iter().all(|other| other.skin != skin));
            free.unwrap_or(0)
        };

        let remembered = self.remembered.people.iter().map(|person| Profile {
            name: Name::new(&person.name),
            skin: free_skin(person.skin.saturating_sub(1)),
            custom_skin: None,
        });
        let generated = (0..GENERATED_NAMES).map(|index| {
            let number = preferences.seat_name_number.wrapping_add(index);
            Profile {
                name: Name::new(&generated_name(number)),
                skin: free_skin(number),
                custom_skin: None,
            }
        });

        let mut suggestions: Vec<Profile> = Vec::new();
        for profile in remembered.chain(generated) {
            let mut others = taken.iter().chain(&suggestions);
            if !profile.name.is_empty() && !others.any(|other| other.name.matches(&profile.name)) {
                suggestions.push(profile);
            }
        }
        suggestions
    }

    fn push(&mut self, profile: Option<Profile>) -> SeatId {
        self.last_id += 1;
        let id = SeatId(self.last_id);

        let name = profile.as_ref().map(|profile| profile.name.as_str());
        let assists = name.and_then(|name| self.remembered.assists_of(name));
        self.seats.push(LocalSeat {
            id,
            profile,
            assists: assists.unwrap_or_default(),
        });
        id
    }

    /// Saves the friend who has the seat with this index.
    fn remember(&mut self, index: usize) {
        let seat = &self.seats[index];
        let Some(profile) = &seat.profile else {
            return;
        };
        let person = SavedPerson {
            name: profile.name.to_string(),
            skin: profile.skin + 1,
            assists: seat.assists,
        };
        self.remembered.remember(person.clone());
        self.store.remember_person(person);
    }
}
