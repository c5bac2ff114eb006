//! The speakers. Without any, or when they go, the game carries on in silence.

use crate::sound::{Mixer, SAMPLE_RATE, Sound, SoundBank, Volumes};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl};

/// About 23 ms.
const BUFFER_FRAMES: u16 = 1024;

pub struct Audio {
    device: Option<AudioDevice<Speakers>>,
    system: Option<AudioSubsystem>,
    sdl: Sdl,
    bank: SoundBank,
}

struct Speakers(Mixer);

impl AudioCallback for Speakers {
    type Channel = f32;

    fn callback(&mut self, out: &mut [f32]) {
        self.0.mix(out);
    }
}

impl Audio {
    pub(super) fn new(sdl: Sdl) -> Audio {
        Audio {
            device: None,
            system: None,
            sdl,
            bank: SoundBank::new(),
        }
    }

    pub fn start(&mut self, bank: SoundBank) {
        self.bank = bank;
        self.system = self
            .sdl
            .audio()
            .inspect_err(|error| log::info!("no sound: {error}"))
            .ok();
        self.reconnect();
    }

    /// Opens the default device, unless one is playing.
    pub fn reconnect(&mut self) {
        self.device
            .take_if(|device| device.status() == AudioStatus::Stopped);
        if let (None, Some(system)) = (&self.device, &self.system) {
            let wanted = AudioSpecDesired {
                freq: Some(SAMPLE_RATE as i32),
                channels: Some(2),
                samples: Some(BUFFER_FRAMES),
            };
            let opened =
                system.open_playback(None, &wanted, |_| Speakers(Mixer::new(self.bank.clone())));
            self.device = opened
                .inspect(AudioDevice::resume)
                .inspect_err(|error| log::info!("no sound: {error}"))
                .ok();
        }
    }

    pub fn play(&mut self, sounds: Vec<Sound>, volumes: Volumes) {
        if let Some(device) = &mut self.device {
            let mixer = &mut device.lock().0;
            mixer.volumes = volumes;
            sounds.into_iter().for_each(|sound| mixer.play(sound));
        }
    }
}
