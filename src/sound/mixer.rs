//! The mixer: it adds up the music and a limited number of voices, so that nothing clips or clicks.

use super::{Cue, SAMPLE_RATE_HZ, Sound, SoundBank, Volumes};
use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

/// How many sounds play at once. One more makes the oldest fade out.
const MAX_VOICES: usize = 16;
/// The limit that also counts the voices that are fading out. One more is dropped.
const MAX_VOICES_WITH_FADING: usize = 2 * MAX_VOICES;
/// A cue is dropped if it started less than this long ago, since the two would only sound louder.
const MIN_REPEAT_GAP_SAMPLES: f64 = SAMPLE_RATE_HZ as f64 / 30.0;
/// A voice that must make room fades out in 10 ms.
const FADE_OUT_PER_SAMPLE: f32 = 100.0 / SAMPLE_RATE_HZ as f32;
/// A volume follows its setting in at most 50 ms, because a jump would click.
const MAX_VOLUME_CHANGE_PER_SAMPLE: f32 = 20.0 / SAMPLE_RATE_HZ as f32;
/// The level that the output approaches and never passes, where 1 is full scale.
const MAX_OUTPUT_LEVEL: f32 = 0.9;

/// Turns requests for sounds into a stream of stereo samples, with the music looping behind them.
#[derive(Default)]
pub struct Mixer {
    bank: SoundBank,
    /// Oldest first.
    voices: Vec<MixerVoice>,
    /// The index of the music's current sample.
    music_position: usize,
    /// The volumes that the player has set.
    pub volumes: Volumes,
    /// The volumes in use, which follow `volumes` smoothly.
    smoothed_volumes: Volumes,
}

impl Mixer {
    pub fn new(bank: SoundBank) -> Mixer {
        Mixer {
            bank,
            voices: Vec::with_capacity(MAX_VOICES_WITH_FADING),
            ..Mixer::default()
        }
    }

    /// Starts a sound, unless its cue has only just started or there is no room for it.
    pub fn play(&mut self, sound: Sound) {
        if self.has_just_started(sound.cue) || self.voices.len() >= MAX_VOICES_WITH_FADING {
            return;
        }
        let Some(samples) = self.bank.get(&sound.cue) else {
            return;
        };
        let voice = MixerVoice::new(sound, Arc::clone(samples));
        self.make_room_for_a_voice();
        self.voices.push(voice);
    }

    /// Fills `out` with pairs of left and right samples.
    pub fn mix(&mut self, out: &mut [f32]) {
        let music = self.bank.get(&Cue::Music).map_or(&[][..], Arc::as_ref);
        let volumes = &mut self.smoothed_volumes;

        for frame in out.chunks_exact_mut(2) {
            volumes.sounds = step_volume(volumes.sounds, self.volumes.sounds);
            volumes.music = step_volume(volumes.music, self.volumes.music);

            self.music_position = (self.music_position + 1) % music.len().max(1);
            let music_level = level_at(music, self.music_position) * volumes.music;
            let mut left = music_level;
            let mut right = music_level;
            for voice in &mut self.voices {
                let level = voice.next_level() * volumes.sounds;
                left += level * voice.left_gain;
                right += level * voice.right_gain;
            }

            frame[0] = soft_clip(left);
            frame[1] = soft_clip(right);
        }

        self.voices.retain(|voice| !voice.is_finished());
    }

    fn has_just_started(&self, cue: Cue) -> bool {
        self.voices
            .iter()
            .any(|voice| voice.cue == cue && voice.position < MIN_REPEAT_GAP_SAMPLES)
    }

    /// Starts to fade the oldest voice out, if [`MAX_VOICES`] are playing.
    fn make_room_for_a_voice(&mut self) {
        let voices = self.voices.iter_mut();
        let mut playing = voices.filter(|voice| voice.fade_out.is_none());
        if let Some(oldest) = playing.nth_back(MAX_VOICES - 1) {
            oldest.fade_out = Some(1.0);
        }
    }
}

/// One sound that is playing.
struct MixerVoice {
    cue: Cue,
    samples: Arc<[i16]>,
    /// How far it has played, in samples.
    position: f64,
    /// How far `position` moves for each sample of output.
    speed: f64,
    left_gain: f32,
    right_gain: f32,
    /// A gain that falls from 1 to 0, once the voice is being faded out.
    fade_out: Option<f32>,
}

impl MixerVoice {
    fn new(sound: Sound, samples: Arc<[i16]>) -> MixerVoice {
        // Constant-power panning: a sound is equally loud wherever it is.
        let pan_angle = (sound.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4;
        let (right, left) = pan_angle.sin_cos();
        MixerVoice {
            cue: sound.cue,
            samples,
            position: 0.0,
            speed: sound.pitch.into(),
            left_gain: left * sound.gain,
            right_gain: right * sound.gain,
            fade_out: None,
        }
    }

    /// The level for one sample of output, interpolated between the two nearest samples.
    fn next_level(&mut self) -> f32 {
        let index = self.position as usize;
        let fraction = self.position.fract() as f32;
        let before = level_at(&self.samples, index);
        let after = level_at(&self.samples, index + 1);

        self.position += self.speed;
        if let Some(gain) = &mut self.fade_out {
            *gain = (*gain - FADE_OUT_PER_SAMPLE).max(0.0);
        }
        (before * (1.0 - fraction) + after * fraction) * self.fade_out.unwrap_or(1.0)
    }

    fn is_finished(&self) -> bool {
        self.position as usize >= self.samples.len() || self.fade_out == Some(0.0)
    }
}

/// One sample as a level from -1 to 1, or silence beyond the end.
fn level_at(samples: &[i16], index: usize) -> f32 {
    samples
        .get(index)
        .map_or(0.0, |&sample| f32::from(sample) / f32::from(i16::MAX))
}

/// Moves a volume one sample's worth toward `target`.
fn step_volume(volume: f32, target: f32) -> f32 {
    volume + (target - volume).clamp(-MAX_VOLUME_CHANGE_PER_SAMPLE, MAX_VOLUME_CHANGE_PER_SAMPLE)
}

/// Leaves a quiet level almost as it is, and bends a loud one to stay within [`MAX_OUTPUT_LEVEL`].
fn soft_clip(level: f32) -> f32 {
    MAX_OUTPUT_LEVEL * (level / MAX_OUTPUT_LEVEL).tanh()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::PI;

    /// A mixer at full volume, whose one sound swells to a loud peak and back in two seconds.
    fn loud_mixer() -> Mixer {
        let length = 2 * SAMPLE_RATE_HZ;
        let swell = (0..length).map(|index| {
            let envelope = (index as f32 / length as f32 * PI).sin();
            (envelope * 30_000.0) as i16
        });
        let mut mixer = Mixer::new(SoundBank::from([(Cue::Eat, swell.collect())]));
        mixer.volumes.sounds = 1.0;
        // Let the smoothed volume catch up.
        mixer.mix(&mut [0.0; 8192]);
        mixer
    }

    #[test]
    fn many_sounds_at_once_keep_few_voices_and_neither_clip_nor_click() {
        let mut mixer = loud_mixer();
        let mut left = Vec::new();
        for _ in 0..120 {
            mixer.play(Cue::Eat.into());
            let mut out = [0.0; 3200];
            mixer.mix(&mut out);
            left.extend(out.iter().step_by(2).copied());
            assert!(mixer.voices.len() <= MAX_VOICES);
        }

        let is_loud = left.iter().any(|&level| level > 0.8);
        let is_limited = left.iter().all(|level| level.abs() <= MAX_OUTPUT_LEVEL);
        let is_smooth = left.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01);
        assert!(is_loud);
        assert!(is_limited);
        assert!(is_smooth);
    }

    #[test]
    fn a_sound_on_the_left_is_heard_on_the_left() {
        let mut mixer = loud_mixer();
        mixer.play(Sound {
            pan: -0.8,
            ..Cue::Eat.into()
        });
        let mut out = [0.0; 8000];
        mixer.mix(&mut out);

        let [.., left, right] = out;
        assert!(left > 4.0 * right);
        assert!(right > 0.0);
    }
}
