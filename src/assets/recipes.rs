//! Sound recipes to samples. A sound is a few voices, each of which plays some notes.

use crate::arena::GameRng;
use crate::sound::{Cue, SAMPLE_RATE, SoundBank};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use std::collections::HashMap;
use std::f32::consts::TAU;

const RATE: f32 = SAMPLE_RATE as f32;
const RECIPES: [&str; 2] = [
    include_str!("../../assets/sounds/effects.toml"),
    include_str!("../../assets/sounds/music.toml"),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    /// Repeats after this many seconds, with the last notes ringing on over the first.
    period: Option<f32>,
    /// Seconds of delay, and the share that comes back.
    echo: Option<(f32, f32)>,
    voices: Vec<Voice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    timbre: Timbre,
    hertz: f32,
    gain: f32,
    seconds: f32,
    attack: Option<f32>,
    /// Semitones that each note bends by.
    #[serde(default)]
    slide: f32,
    /// Each note's start in seconds, and its semitones above `hertz`.
    notes: Option<Vec<(f32, f32)>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Timbre {
    Pure,
    String,
    Bell,
    Wood,
    /// Noise in a band around the note.
    Breath,
}

impl Timbre {
    /// Each partial's multiple of the note, its strength, and how much sooner than the note it dies.
    fn partials(self) -> &'static [(f32, f32, f32)] {
        match self {
            Timbre::Pure => &[(1.0, 1.0, 0.0)],
            Timbre::String => &[
                (1.0, 0.6, 1.5),
                (2.0, 0.28, 4.0),
                (3.0, 0.16, 8.0),
                (4.02, 0.08, 14.0),
            ],
            Timbre::Bell => &[(1.0, 0.65, 0.5), (2.76, 0.22, 4.0), (5.4, 0.08, 10.0)],
            Timbre::Wood => &[(1.0, 0.8, 3.0), (3.9, 0.2, 12.0)],
            Timbre::Breath => &[],
        }
    }
}

pub fn sound_bank() -> Result<SoundBank, toml::de::Error> {
    let recipes: HashMap<Cue, Recipe> = toml::from_str(&RECIPES.concat())?;
    Ok(recipes
        .into_iter()
        .map(|(cue, recipe)| (cue, recipe.render().into()))
        .collect())
}

impl Recipe {
    fn render(&self) -> Vec<i16> {
        let notes = || {
            self.voices.iter().flat_map(|voice| {
                voice
                    .notes
                    .as_deref()
                    .unwrap_or(&[(0.0, 0.0)])
                    .iter()
                    .map(move |&note| (voice, note))
            })
        };
        let (delay, share) = self.echo.unwrap_or_default();
        let echoes = [(0.0, 1.0), (delay, share), (2.0 * delay, share * share)];
        let seconds = self.period.unwrap_or_else(|| {
            notes()
                .map(|(voice, (start, _))| start + voice.seconds + 2.0 * delay)
                .fold(0.0, f32::max)
        });
        let mut sum = vec![0.0; (seconds * RATE) as usize + 2];
        for (voice, (start, semitones)) in notes() {
            let note = voice.play(semitones);
            for (late, gain) in echoes.into_iter().filter(|&(_, gain)| gain > 0.0) {
                let (first, length) = (((start + late) * RATE) as usize, sum.len());
                note.iter()
                    .enumerate()
                    .for_each(|(index, level)| sum[(first + index) % length] += level * gain);
            }
        }
        sum.into_iter()
            .map(|level| (level * f32::from(i16::MAX)) as i16)
            .collect()
    }
}

impl Voice {
    /// Starts and ends at silence, so it cannot click.
    fn play(&self, semitones: f32) -> Vec<f32> {
        let (length, attack) = (self.seconds * RATE, self.attack.unwrap_or(0.005) * RATE);
        let (mut hertz, bend) = (
            self.hertz * (semitones / 12.0).exp2(),
            (f64::from(self.slide) / 12.0 / f64::from(length)).exp2(),
        );
        let (mut dice, mut turns, mut low, mut band) =
            (GameRng::seed_from_u64(0), 0.0f64, 0.0, 0.0);
        let mut partials: Vec<_> = self
            .timbre
            .partials()
            .iter()
            .map(|&(multiple, strength, sooner)| {
                (f64::from(multiple), strength, (-sooner / length).exp())
            })
            .collect();
        let level = |index: usize| {
            hertz = (f64::from(hertz) * bend) as f32;
            turns += f64::from(hertz / RATE);
            let mut wave = 0.0;
            for (multiple, strength, fade) in &mut partials {
                wave += *strength * ((turns * *multiple).fract() as f32 * TAU).sin();
                *strength *= *fade;
            }
            if partials.is_empty() {
                let tuning = TAU * hertz / RATE;
                low += tuning * band;
                band += tuning * (dice.random_range(-1.0..1.0) - low - 0.6 * band);
                wave = 2.0 * band;
            }
            self.gain
                * wave
                * (index as f32 / attack).min(1.0)
                * (1.0 - index as f32 / length).powi(2)
        };
        (0..length as usize).map(level).collect()
    }
}
