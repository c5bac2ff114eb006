//! Plain data between the game and the speakers: what to play, samples, and the mixer.

mod mixer;

pub use mixer::Mixer;

use serde::Deserialize;
use std::collections::HashMap;
use std::sync::Arc;

pub const SAMPLE_RATE: u32 = 44_100;

/// Each has a recipe of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Move,
    Confirm,
    Cancel,
    Refuse,
    Type,
    Notice,
    Eat,
    Boost,
    Spit,
    Sting,
    Stow,
    UseItem,
    Kill,
    Burst,
    Death,
    Warning,
    Clear,
    Count,
    Go,
    Music,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// 2 is an octave up.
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

/// Mono samples for each cue.
pub type SoundBank = HashMap<Cue, Arc<[i16]>>;

/// From 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub sounds: f32,
    pub music: f32,
}
