//! The loader for art: rendered on a worker, uploaded a little each frame, and made again when
//! the display's scale changes or the device is reset.

use super::worker::Worker;
use crate::assets::{Atlas, Palette};
use crate::draw::{Sprite, Texture};
use crate::gui::{Ui, theme};

const BYTES_A_FRAME: usize = 1 << 20;

pub struct AtlasLoader {
    /// A stage's palette, or none for the art that every screen shares.
    palette: Option<Palette>,
    /// The scale and the device that the newest work is for.
    wanted: Option<(f32, u32)>,
    work: Option<Work>,
    texture: Option<Texture>,
    pub sprites: Vec<Sprite>,
}

enum Work {
    Rendering(Worker<Option<Atlas>>),
    Uploading(Atlas, Texture, Vec<Sprite>),
}

impl AtlasLoader {
    pub fn new(palette: Option<Palette>) -> AtlasLoader {
        AtlasLoader {
            palette,
            wanted: None,
            work: None,
            texture: None,
            sprites: Vec::new(),
        }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        match &self.work {
            Some(Work::Rendering(worker)) => 0.8 * worker.share(),
            Some(Work::Uploading(sheet, _, sprites)) => {
                0.99 - 0.19 * sheet.pieces.len() as f32 / sprites.len() as f32
            }
            None => self.wanted.is_some().into(),
        }
    }

    /// `device` counts the resets so far. The old art stays in use until the new is whole.
    pub fn update(&mut self, ui: &Ui, device: u32) {
        // In steps, so that dragging the window's edge does not render at every size.
        let scale = ((ui.screen.size() / theme::SCREEN).max_element() * ui.list.scale * 4.0 - 0.01)
            .ceil()
            / 4.0;
        if self.wanted.replace((scale, device)) != Some((scale, device)) {
            let palette = self.palette;
            self.work = Some(Work::Rendering(Worker::start(
                move |progress| match palette {
                    Some(palette) => Atlas::of_stage(palette, scale, |share| progress.reach(share)),
                    None => Atlas::shared(scale, |share| progress.reach(share)),
                },
            )));
        }
        self.work = match self.work.take() {
            Some(Work::Rendering(worker)) => match worker.poll() {
                None => Some(Work::Rendering(worker)),
                Some(sheet) => sheet.map(|sheet| {
                    let texture = ui.textures.create(sheet.size);
                    let sprites = sheet.areas().map(|area| texture.sprite(area)).collect();
                    Work::Uploading(sheet, texture, sprites)
                }),
            },
            Some(Work::Uploading(sheet, texture, sprites)) if sheet.pieces.is_empty() => {
                (self.texture, self.sprites) = (Some(texture), sprites);
                None
            }
            Some(Work::Uploading(mut sheet, texture, sprites)) => {
                let mut bytes = 0;
                while bytes < BYTES_A_FRAME
                    && let Some((at, image)) = sheet.pieces.pop()
                {
                    bytes += image.pixels.len();
                    texture.paint(at, image);
                }
                Some(Work::Uploading(sheet, texture, sprites))
            }
            None => None,
        };
    }
}
