//! Adds up a limited number of voices, so that nothing clips or clicks.

use super::{Cue, SAMPLE_RATE, Sound, SoundBank, Volumes};
use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

const MOST_VOICES: usize = 16;
/// The same cue again within this many samples would only be louder.
const LEAST_GAP: f64 = SAMPLE_RATE as f64 / 30.0;
/// Per sample: a voice that must make room fades in 10 ms, and a volume follows its slider in 50.
const FADE: f32 = 100.0 / SAMPLE_RATE as f32;
const GLIDE: f32 = 20.0 / SAMPLE_RATE as f32;
const CEILING: f32 = 0.9;

struct Voice {
    cue: Cue,
    samples: Arc<[i16]>,
    at: f64,
    pitch: f64,
    gains: [f32; 2],
    /// What is left of it, once it is being faded out.
    fading: Option<f32>,
}

#[derive(Default)]
pub struct Mixer {
    bank: SoundBank,
    voices: Vec<Voice>,
    music_at: usize,
    pub volumes: Volumes,
    heard: Volumes,
}

impl Mixer {
    pub fn new(bank: SoundBank) -> Mixer {
        Mixer {
            bank,
            voices: Vec::with_capacity(2 * MOST_VOICES),
            ..Mixer::default()
        }
    }

    pub fn play(&mut self, sound: Sound) {
        let is_echo = self
            .voices
            .iter()
            .any(|voice| voice.cue == sound.cue && voice.at < LEAST_GAP);
        let Some(samples) = self
            .bank
            .get(&sound.cue)
            .filter(|_| !is_echo && self.voices.len() < 2 * MOST_VOICES)
        else {
            return;
        };
        let mut sounding = self
            .voices
            .iter_mut()
            .filter(|voice| voice.fading.is_none());
        if let Some(oldest) = sounding.nth_back(MOST_VOICES - 1) {
            oldest.fading = Some(1.0);
        }
        let (right, left) = ((sound.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let gains = [left, right].map(|side| side * sound.gain);
        self.voices.push(Voice {
            cue: sound.cue,
            samples: Arc::clone(samples),
            at: 0.0,
            pitch: sound.pitch.into(),
            gains,
            fading: None,
        });
    }

    /// Fills `out` with pairs of left and right samples.
    pub fn mix(&mut self, out: &mut [f32]) {
        let music = self.bank.get(&Cue::Music).map_or(&[][..], |music| music);
        for frame in out.chunks_exact_mut(2) {
            self.heard.sounds += (self.volumes.sounds - self.heard.sounds).clamp(-GLIDE, GLIDE);
            self.heard.music += (self.volumes.music - self.heard.music).clamp(-GLIDE, GLIDE);
            self.music_at = (self.music_at + 1) % music.len().max(1);
            let mut sum = [sample(music, self.music_at) * self.heard.music; 2];
            for voice in &mut self.voices {
                let level = voice.next() * self.heard.sounds;
                sum = [
                    sum[0] + level * voice.gains[0],
                    sum[1] + level * voice.gains[1],
                ];
            }
            frame.copy_from_slice(&sum.map(|level| CEILING * (level / CEILING).tanh()));
        }
        self.voices
            .retain(|voice| (voice.at as usize) < voice.samples.len() && voice.fading != Some(0.0));
    }
}

impl Voice {
    fn next(&mut self) -> f32 {
        let (index, share) = (self.at as usize, self.at.fract() as f32);
        self.at += self.pitch;
        self.fading = self.fading.map(|left| (left - FADE).max(0.0));
        (sample(&self.samples, index) * (1.0 - share) + sample(&self.samples, index + 1) * share)
            * self.fading.unwrap_or(1.0)
    }
}

fn sample(samples: &[i16], index: usize) -> f32 {
    samples
        .get(index)
        .map_or(0.0, |&sample| f32::from(sample) / f32::from(i16::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mixer whose one sound is a long, loud swell, and that has reached its full volume.
    fn mixer() -> Mixer {
        let swell = (0..SAMPLE_RATE * 2)
            .map(|at| ((at as f32 / 88_200.0 * std::f32::consts::PI).sin() * 30_000.0) as i16);
        let mut mixer = Mixer::new(SoundBank::from([(Cue::Eat, swell.collect())]));
        mixer.volumes.sounds = 1.0;
        mixer.mix(&mut [0.0; 8192]);
        mixer
    }

    #[test]
    fn a_storm_of_sounds_keeps_few_voices_and_neither_clips_nor_clicks() {
        let (mut mixer, mut left) = (mixer(), Vec::new());
        for _ in 0..120 {
            mixer.play(Cue::Eat.into());
            let mut out = [0.0; 3200];
            mixer.mix(&mut out);
            left.extend(out.iter().step_by(2).copied());
            assert!(mixer.voices.len() <= MOST_VOICES);
        }
        assert!(
            left.iter().all(|level| level.abs() <= CEILING)
                && left.iter().any(|level| *level > 0.8)
        );
        assert!(left.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01));
    }

    #[test]
    fn a_sound_on_the_left_is_heard_on_the_left() {
        let (mut mixer, mut out) = (mixer(), [0.0; 8000]);
        mixer.play(Sound {
            pan: -0.8,
            ..Cue::Eat.into()
        });
        mixer.mix(&mut out);
        assert!(out[7998] > 4.0 * out[7999] && out[7999] > 0.0);
    }
}
