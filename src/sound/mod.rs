//! Plain data between the game and the speakers: what to play, samples, and the mixer.
//!
//! The game asks for [`Sound`]s. The platform hands them to the [`Mixer`], and calls that from the
//! audio thread to fill each buffer. Nothing here needs an audio device.

mod mixer;

pub use mixer::Mixer;

use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// Samples per second, both in the [`SoundBank`] and out of the [`Mixer`].
pub const SAMPLE_RATE_HZ: u32 = 44_100;

/// The name of a sound effect, or of the music. Each has a recipe of that name in `assets/sounds`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::EnumCount)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    /// The focus or a value moved in a menu.
    Move,
    Confirm,
    Cancel,
    /// A menu cannot do what was asked.
    Refuse,
    /// Text was typed into a field.
    Type,
    /// A player joined or spoke, or a lesson moved on.
    Notice,
    Eat,
    Boost,
    /// A snake spat venom.
    Spit,
    /// Venom hit a snake.
    VenomHit,
    /// An item was picked up.
    PickUp,
    UseItem,
    /// Prey was caught.
    Catch,
    Kill,
    /// Someone took the lantern or the crown.
    Prize,
    Goal,
    /// A snake in view died.
    Burst,
    Death,
    /// The boss is about to attack.
    Warning,
    /// A stage was cleared, or a round is over.
    Clear,
    /// One second of the countdown.
    Count,
    /// The end of the countdown.
    Go,
    Music,
}

/// A request to play a cue once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// The volume, where 1 is the cue's own.
    pub gain: f32,
    /// The position, from -1 at the left to 1 at the right.
    pub pan: f32,
    /// The playback speed: 1 is the cue's own pitch, and 2 is an octave up.
    pub pitch: f32,
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Sound {
        Sound {
            cue,
            gain: 1.0,
            pan: 0.0,
            pitch: 1.0,
        }
    }
}

/// Leaves only the loudest sound of each cue. Seats that are near each other hear the same things.
pub fn keep_loudest_of_each_cue(sounds: &mut Vec<Sound>) {
    sounds.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    let mut heard = HashSet::new();
    sounds.retain(|sound| heard.insert(sound.cue));
}

/// The mono samples of each cue.
pub type SoundBank = HashMap<Cue, Arc<[i16]>>;

/// The player's volume settings, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub sounds: f32,
    pub music: f32,
}
