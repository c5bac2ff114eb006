//! The sound of eating, which climbs a scale for as long as the eating goes on.

use crate::sound::{Cue, Sound};

/// A pause of this length ends the streak.
const TIMEOUT_SECONDS: f32 = 0.9;
/// Two octaves of a pentatonic scale.
const SCALE_SEMITONES: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];
const SEMITONES_PER_OCTAVE: f32 = 12.0;
/// At the top it goes round this many notes, which is kinder to the ear than one held high.
const LOOPED_NOTES: usize = 4;

/// A run of bites with no long pause between them.
#[derive(Default)]
pub struct EatingStreak {
    /// How many bites came before the latest.
    length: usize,
    seconds_since_bite: f32,
}

impl EatingStreak {
    pub fn update(&mut self, seconds: f32) {
        self.seconds_since_bite += seconds;
    }

    /// Counts a bite, and returns its sound.
    pub fn next_note(&mut self) -> Sound {
        if self.seconds_since_bite < TIMEOUT_SECONDS {
            self.length += 1;
        } else {
            self.length = 0;
        }
        self.seconds_since_bite = 0.0;

        let note = if self.length < SCALE_SEMITONES.len() {
            self.length
        } else {
            SCALE_SEMITONES.len() - LOOPED_NOTES + self.length % LOOPED_NOTES
        };
        Sound {
            pitch: (SCALE_SEMITONES[note] / SEMITONES_PER_OCTAVE).exp2(),
            ..Sound::from(Cue::Eat)
        }
    }
}
