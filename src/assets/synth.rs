//! Synthesises every sound from its recipe in `assets/sounds/`.
//!
//! A [`SoundRecipe`] is a few voices, each of which plays some notes. A note is a sum of sine waves
//! or a band of noise, shaped by an envelope.

use crate::arena::GameRng;
use crate::sound::{Cue, SAMPLE_RATE_HZ, SoundBank};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use std::collections::HashMap;
use std::f32::consts::TAU;

const RECIPE_FILES: [&str; 2] = [
    include_str!("../../assets/sounds/effects.toml"),
    include_str!("../../assets/sounds/music.toml"),
];
const SAMPLES_PER_SECOND: f32 = SAMPLE_RATE_HZ as f32;
const SEMITONES_PER_OCTAVE: f32 = 12.0;
const DEFAULT_ATTACK_SECONDS: f32 = 0.005;
/// Added to a sound's length, so that rounding cannot wrap the end of its last note around.
const SPARE_SAMPLES: usize = 2;

/// Synthesises the sound of every [`Cue`], one note at a time.
pub struct Synthesiser {
    unfinished: Vec<UnfinishedSound>,
    bank: SoundBank,
}

/// A sound whose recipe has only the notes that are not in its mix yet.
struct UnfinishedSound {
    cue: Cue,
    recipe: SoundRecipe,
    mix: Vec<f32>,
}

impl Synthesiser {
    pub fn new() -> Result<Synthesiser, toml::de::Error> {
        let recipes: HashMap<Cue, SoundRecipe> = toml::from_str(&RECIPE_FILES.concat())?;
        let sounds = recipes.into_iter().map(|(cue, recipe)| UnfinishedSound {
            cue,
            mix: vec![0.0; recipe.sample_count()],
            recipe,
        });
        Ok(Synthesiser {
            unfinished: sounds.collect(),
            bank: SoundBank::new(),
        })
    }

    /// Adds one note, or finishes a sound that has all of its own. False if nothing was left to do.
    pub fn step(&mut self) -> bool {
        let Some(mut sound) = self.unfinished.pop() else {
            return false;
        };
        if sound.recipe.move_note_into(&mut sound.mix) {
            self.unfinished.push(sound);
        } else {
            let samples = sound
                .mix
                .iter()
                .map(|level| (level * f32::from(i16::MAX)) as i16);
            self.bank.insert(sound.cue, samples.collect());
        }
        true
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> SoundBank {
        while self.step() {}
        self.bank
    }
}

/// How to make one sound.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoundRecipe {
    /// The seconds after which the sound repeats, with its last notes ringing on over the first.
    period: Option<f32>,
    #[serde(default)]
    echo: Echo,
    voices: Vec<VoiceRecipe>,
}

/// A delayed, quieter copy of a note. A file gives it as `[delay_seconds, gain]`.
#[derive(Clone, Copy, Default, Deserialize)]
struct Echo {
    delay_seconds: f32,
    gain: f32,
}

/// One instrument in a sound, and the notes that it plays.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VoiceRecipe {
    timbre: Timbre,
    /// The pitch from which the notes count their semitones.
    hertz: f32,
    gain: f32,
    /// How long each note lasts.
    seconds: f32,
    /// The seconds that a note takes to rise from silence.
    attack: Option<f32>,
    /// The semitones by which each note bends over its length.
    #[serde(default)]
    slide: f32,
    #[serde(default = "single_note")]
    notes: Vec<SynthNote>,
}

/// One note of a voice. A file gives it as `[start_seconds, semitones]`.
#[derive(Clone, Copy, Default, Deserialize)]
struct SynthNote {
    start_seconds: f32,
    semitones: f32,
}

fn single_note() -> Vec<SynthNote> {
    vec![SynthNote::default()]
}

/// The kind of instrument that a voice imitates.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Timbre {
    Pure,
    String,
    Bell,
    Wood,
    /// Noise in a band around the note.
    Breath,
}

impl SoundRecipe {
    fn sample_count(&self) -> usize {
        let seconds = self.period.unwrap_or_else(|| self.seconds_until_silent());
        (seconds * SAMPLES_PER_SECOND) as usize + SPARE_SAMPLES
    }

    /// Takes a note out, and adds it to `mix` with its echoes. False if none was left.
    fn move_note_into(&mut self, mix: &mut [f32]) -> bool {
        for voice in &mut self.voices {
            if let Some(note) = voice.notes.pop() {
                let samples = voice.render_note(note.semitones);
                for echo in self.echo.series() {
                    let start_seconds = note.start_seconds + echo.delay_seconds;
                    add_wrapping(mix, &samples, start_seconds, echo.gain);
                }
                return true;
            }
        }
        false
    }

    /// When the second echo of the last note ends.
    fn seconds_until_silent(&self) -> f32 {
        let mut latest: f32 = 0.0;
        for voice in &self.voices {
            for note in &voice.notes {
                let end = note.start_seconds + voice.seconds + 2.0 * self.echo.delay_seconds;
                latest = latest.max(end);
            }
        }
        latest
    }
}

impl Echo {
    /// The audible ones among the note itself, this echo, and the echo's own echo.
    fn series(self) -> impl Iterator<Item = Echo> {
        let direct = Echo {
            delay_seconds: 0.0,
            gain: 1.0,
        };
        let second = Echo {
            delay_seconds: 2.0 * self.delay_seconds,
            gain: self.gain * self.gain,
        };
        [direct, self, second]
            .into_iter()
            .filter(|echo| echo.gain > 0.0)
    }
}

/// Adds `samples` to `mix`. What passes the end goes on at the start, so a loop has no seam.
fn add_wrapping(mix: &mut [f32], samples: &[f32], start_seconds: f32, gain: f32) {
    let start = (start_seconds * SAMPLES_PER_SECOND) as usize;
    for (offset, level) in samples.iter().enumerate() {
        mix[(start + offset) % mix.len()] += level * gain;
    }
}

impl VoiceRecipe {
    /// The samples of one note. They start and end at silence, so the note cannot click.
    fn render_note(&self, semitones: f32) -> Vec<f32> {
        let note_samples = self.seconds * SAMPLES_PER_SECOND;
        let attack_samples = self.attack.unwrap_or(DEFAULT_ATTACK_SECONDS) * SAMPLES_PER_SECOND;
        let slide_octaves = f64::from(self.slide) / f64::from(SEMITONES_PER_OCTAVE);
        let bend_per_sample = (slide_octaves / f64::from(note_samples)).exp2();

        let mut hertz = self.hertz * (semitones / SEMITONES_PER_OCTAVE).exp2();
        let mut sines = SineOscillator::new(self.timbre, note_samples);
        let mut noise = NoiseOscillator::new();

        let mut samples = Vec::with_capacity(note_samples as usize);
        for index in 0..note_samples as usize {
            hertz = (f64::from(hertz) * bend_per_sample) as f32;
            let wave = if self.timbre == Timbre::Breath {
                noise.next_sample(hertz)
            } else {
                sines.next_sample(hertz)
            };
            let fade_in = (index as f32 / attack_samples).min(1.0);
            let fade_out = (1.0 - index as f32 / note_samples).powi(2);
            samples.push(self.gain * wave * fade_in * fade_out);
        }
        samples
    }
}

/// The sum of a timbre's sine waves.
struct SineOscillator {
    partials: Vec<SinePartial>,
    /// The cycles that the note's own frequency has made so far.
    cycles: f64,
}

/// One of the sine waves in a note.
struct SinePartial {
    /// Its frequency, as a multiple of the note's.
    multiple: f64,
    amplitude: f32,
    /// The share of its amplitude that is left after each sample.
    decay_per_sample: f32,
}

impl SineOscillator {
    fn new(timbre: Timbre, note_samples: f32) -> SineOscillator {
        // The higher a partial's `decay`, the sooner than the note it dies away.
        let partial = |multiple: f32, amplitude, decay: f32| SinePartial {
            multiple: f64::from(multiple),
            amplitude,
            decay_per_sample: (-decay / note_samples).exp(),
        };
        let partials = match timbre {
            Timbre::Pure => vec![partial(1.0, 1.0, 0.0)],
            Timbre::String => vec![
                partial(1.0, 0.6, 1.5),
                partial(2.0, 0.28, 4.0),
                partial(3.0, 0.16, 8.0),
                partial(4.02, 0.08, 14.0),
            ],
            Timbre::Bell => vec![
                partial(1.0, 0.65, 0.5),
                partial(2.76, 0.22, 4.0),
                partial(5.4, 0.08, 10.0),
            ],
            Timbre::Wood => vec![partial(1.0, 0.8, 3.0), partial(3.9, 0.2, 12.0)],
            Timbre::Breath => Vec::new(),
        };
        SineOscillator {
            partials,
            cycles: 0.0,
        }
    }

    fn next_sample(&mut self, hertz: f32) -> f32 {
        self.cycles += f64::from(hertz / SAMPLES_PER_SECOND);

        let mut sum = 0.0;
        for partial in &mut self.partials {
            let phase = (self.cycles * partial.multiple).fract() as f32;
            sum += partial.amplitude * (phase * TAU).sin();
            partial.amplitude *= partial.decay_per_sample;
        }
        sum
    }
}

/// White noise through the band-pass output of a state-variable filter.
struct NoiseOscillator {
    rng: GameRng,
    low_pass: f32,
    band_pass: f32,
}

impl NoiseOscillator {
    /// The higher it is, the wider the band.
    const DAMPING: f32 = 0.6;
    /// Makes up for the loudness that the filter takes away.
    const GAIN: f32 = 2.0;

    fn new() -> NoiseOscillator {
        NoiseOscillator {
            rng: GameRng::seed_from_u64(0),
            low_pass: 0.0,
            band_pass: 0.0,
        }
    }

    fn next_sample(&mut self, hertz: f32) -> f32 {
        let tuning = TAU * hertz / SAMPLES_PER_SECOND;
        let white: f32 = self.rng.random_range(-1.0..1.0);

        self.low_pass += tuning * self.band_pass;
        let high_pass = white - self.low_pass - Self::DAMPING * self.band_pass;
        self.band_pass += tuning * high_pass;
        Self::GAIN * self.band_pass
    }
}
