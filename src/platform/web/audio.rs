//! The speakers. The game's own mixer fills short buffers, which are queued a little ahead.

use super::dom::{listen, window};
use crate::sound::{Mixer, SAMPLE_RATE_HZ, Sound, SoundBank, Volumes};
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioContext, AudioContextOptions, AudioContextState, AudioScheduledSourceNode, Event,
};

const CHANNELS: usize = 2;
const BUFFER_FRAMES: usize = 1024;
/// How much sound is kept queued. It is how late a sound is, and the longest frame that makes no gap.
const QUEUED_SECONDS: f64 = 0.07;
/// After a gap, the next buffer starts this much later, so that none of it is in the past.
const RESTART_SECONDS: f64 = 0.01;

/// The page's sound, which is silent until the player has first pressed something.
pub struct PageAudio {
    context: Rc<OnceCell<Option<AudioContext>>>,
    mixer: Option<Mixer>,
    /// Where the queue ends, in sample frames of the context's clock.
    queue_end: f64,
}

impl PageAudio {
    pub fn start() -> PageAudio {
        let context = Rc::new(OnceCell::new());
        // A browser starts sound only inside a gesture, and a phone stops it again when it is locked.
        for gesture in ["touchend", "mouseup", "keydown"] {
            let context = Rc::clone(&context);
            listen(&window(), gesture, move |_: Event| {
                if let Some(context) = context.get_or_init(open_context)
                    && context.state() != AudioContextState::Running
                {
                    let _ = context.resume();
                }
            });
        }
        PageAudio {
            context,
            mixer: None,
            queue_end: 0.0,
        }
    }

    pub fn set_sounds(&mut self, bank: SoundBank) {
        self.mixer = Some(Mixer::new(bank));
    }

    /// Call in each frame.
    pub fn play(&mut self, sounds: Vec<Sound>, volumes: Volumes) {
        let (Some(Some(context)), Some(mixer)) = (self.context.get(), &mut self.mixer) else {
            return;
        };
        if context.state() != AudioContextState::Running {
            return;
        }
        mixer.volumes = volumes;
        for sound in sounds {
            mixer.play(sound);
        }

        let rate = f64::from(SAMPLE_RATE_HZ);
        let now = context.current_time();
        if self.queue_end < now * rate {
            self.queue_end = ((now + RESTART_SECONDS) * rate).ceil();
        }
        while self.queue_end < (now + QUEUED_SECONDS) * rate {
            let _ = queue_buffer(mixer, context, self.queue_end / rate);
            self.queue_end += BUFFER_FRAMES as f64;
        }
    }
}

/// At the mixer's own rate, buffers join without a click.
fn open_context() -> Option<AudioContext> {
    let options = AudioContextOptions::new();
    options.set_sample_rate(SAMPLE_RATE_HZ as f32);
    AudioContext::new_with_context_options(&options).ok()
}

fn queue_buffer(
    mixer: &mut Mixer,
    context: &AudioContext,
    start_seconds: f64,
) -> Result<(), JsValue> {
    let mut frames = [[0.0; CHANNELS]; BUFFER_FRAMES];
    mixer.mix(frames.as_flattened_mut());

    let buffer =
        context.create_buffer(CHANNELS as u32, BUFFER_FRAMES as u32, SAMPLE_RATE_HZ as f32)?;
    for channel in 0..CHANNELS {
        buffer.copy_to_channel(&frames.map(|frame| frame[channel]), channel as i32)?;
    }
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    AudioScheduledSourceNode::start_with_when(&source, start_seconds)
}
