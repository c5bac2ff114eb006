//! Audio output. With no speakers, or when they are unplugged, the game carries on in silence.

use super::foreign_text::start_subsystem;
use crate::sound::{Mixer, SAMPLE_RATE_HZ, Sound, SoundBank, Volumes};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl, sys};

/// About 23 ms.
const BUFFER_FRAMES: u16 = 1024;
const STEREO_CHANNELS: u8 = 2;

/// Plays sounds on the default audio device. It is silent until [`Audio::start`].
pub struct Audio {
    device: Option<AudioDevice<MixerCallback>>,
    subsystem: Option<AudioSubsystem>,
    sdl: Sdl,
    /// Kept for the mixer of the next device.
    bank: SoundBank,
}

/// The mixer, which SDL's audio thread asks for samples.
struct MixerCallback {
    mixer: Mixer,
}

impl AudioCallback for MixerCallback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.mixer.mix(samples);
    }
}

impl Audio {
    pub(super) fn new(sdl: Sdl) -> Audio {
        Audio {
            device: None,
            subsystem: None,
            sdl,
            bank: SoundBank::new(),
        }
    }

    /// Starts SDL's audio, once the sounds have been made.
    pub fn start(&mut self, bank: SoundBank) {
        self.bank = bank;
        self.subsystem = start_subsystem(&self.sdl, sys::SDL_INIT_AUDIO, Sdl::audio)
            .inspect_err(|error| log::info!("no sound: {error}"))
            .ok();
        self.reconnect();
    }

    /// Opens the default device, unless one is playing.
    pub fn reconnect(&mut self) {
        if let Some(device) = &self.device
            && device.status() != AudioStatus::Stopped
        {
            return;
        }
        // The old device is closed before the new one is opened.
        self.device = None;
        let Some(subsystem) = &self.subsystem else {
            return;
        };

        let format = AudioSpecDesired {
            freq: Some(SAMPLE_RATE_HZ as i32),
            channels: Some(STEREO_CHANNELS),
            samples: Some(BUFFER_FRAMES),
        };
        let opened = subsystem.open_playback(None, &format, |_| MixerCallback {
            mixer: Mixer::new(self.bank.clone()),
        });
        match opened {
            Ok(device) => {
                device.resume();
                self.device = Some(device);
            }
            Err(error) => log::info!("no sound: {error}"),
        }
    }

    /// Starts these sounds, and sets the volumes of all that is playing.
    pub fn play(&mut self, sounds: Vec<Sound>, volumes: Volumes) {
        let Some(device) = &mut self.device else {
            return;
        };
        let mut callback = device.lock();
        callback.mixer.volumes = volumes;
        for sound in sounds {
            callback.mixer.play(sound);
        }
    }
}
