//! Loads art without stalling a frame: it is rendered on a worker and uploaded a little at a time.
//!
//! It is loaded again when the display's scale changes or the render device is reset.

use super::failure::{Failure, Task};
use super::resources::Presenter;
use super::worker::{WorkError, Worker};
use crate::assets::{Atlas, AtlasRenderer, Palette};
use crate::draw::{Sprite, Texture};
use crate::gui::{FULL_SIZE_POINTS, Ui};
use glam::vec2;

const UPLOAD_BYTES_PER_FRAME: usize = 1 << 20;
/// The scale is rounded up to a step, so that dragging the window's edge does not render the art
/// at every size.
const SCALE_STEPS_PER_UNIT: f32 = 4.0;
/// Keeps a rounding error from reaching the next step.
const SCALE_TOLERANCE_STEPS: f32 = 0.01;
/// The parts of the progress that rendering and uploading stand for. The rest comes with the swap.
const RENDERING_PROGRESS: f32 = 0.8;
const UPLOADING_PROGRESS: f32 = 0.19;

/// One texture atlas, kept up to date. The old art stays in use until the new is complete.
pub struct AtlasLoader {
    /// A stage's palette, or `None` for the art that every screen shares.
    palette: Option<Palette>,
    /// What the newest job is for. `None` before the first update.
    target: Option<AtlasTarget>,
    job: Option<AtlasJob>,
    /// Held only to keep `sprites` valid.
    texture: Option<Texture>,
    sprites: Vec<Sprite>,
}

/// What an atlas must be made anew for, whenever it changes.
#[derive(Clone, Copy, PartialEq)]
struct AtlasTarget {
    scale: f32,
    device_generation: u32,
}

/// An atlas on its way to the screen.
enum AtlasJob {
    Rendering(Worker<anyhow::Result<Atlas>>),
    Uploading(AtlasUpload),
    /// It is tried again only for another target.
    Failed(WorkError),
}

/// A rendered atlas whose pieces are being moved into its texture.
struct AtlasUpload {
    atlas: Atlas,
    texture: Texture,
    sprites: Vec<Sprite>,
}

impl AtlasLoader {
    /// For the art that every screen shares.
    pub fn shared() -> AtlasLoader {
        AtlasLoader {
            palette: None,
            target: None,
            job: None,
            texture: None,
            sprites: Vec::new(),
        }
    }

    /// For a stage's ground and scenery.
    pub fn of_stage(palette: Palette) -> AtlasLoader {
        AtlasLoader {
            palette: Some(palette),
            ..AtlasLoader::shared()
        }
    }

    /// Moves on to another palette, once the work on the last is done. Call it every frame, and a
    /// palette that keeps changing shows as often as it can be rendered.
    pub fn follow_palette(&mut self, palette: Palette) {
        if self.palette != Some(palette) && self.job.is_none() {
            self.palette = Some(palette);
            self.target = None;
        }
    }

    /// Empty until the first atlas is complete.
    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// How far the newest job is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.job {
            Some(AtlasJob::Rendering(worker)) => RENDERING_PROGRESS * worker.progress(),
            Some(AtlasJob::Uploading(upload)) => {
                RENDERING_PROGRESS + UPLOADING_PROGRESS * upload.progress()
            }
            None if self.is_up_to_date() => 1.0,
            Some(AtlasJob::Failed(_)) | None => 0.0,
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.target.is_some() && self.job.is_none()
    }

    /// Why the newest job has failed, if it has.
    pub fn failure(&self) -> Option<Failure> {
        match &self.job {
            Some(AtlasJob::Failed(cause)) => Some(Task::Art.failed(cause.clone())),
            Some(AtlasJob::Rendering(_) | AtlasJob::Uploading(_)) | None => None,
        }
    }

    /// Does one frame's share of the work, and reports a job that fails. `device_generation` counts
    /// the render device's resets.
    pub fn update(&mut self, presenter: &mut Presenter, device_generation: u32) {
        let target = AtlasTarget {
            scale: render_scale(&presenter.ui),
            device_generation,
        };
        if self.target != Some(target) {
            self.target = Some(target);
            self.job = Some(start_rendering(self.palette, target.scale));
        }

        if let Some(job) = self.job.take() {
            self.job = self.advance(job, presenter);
        }
    }

    /// Returns what is left of the job.
    fn advance(&mut self, job: AtlasJob, presenter: &mut Presenter) -> Option<AtlasJob> {
        match job {
            AtlasJob::Rendering(worker) => match worker.poll() {
                Some(Ok(Ok(atlas))) => {
                    Some(AtlasJob::Uploading(AtlasUpload::new(atlas, &presenter.ui)))
                }
                Some(Ok(Err(error))) => Some(fail(error.into(), presenter)),
                Some(Err(cause)) => Some(fail(cause, presenter)),
                None => Some(AtlasJob::Rendering(worker)),
            },
            AtlasJob::Uploading(upload) if upload.atlas.pieces.is_empty() => {
                self.texture = Some(upload.texture);
                self.sprites = upload.sprites;
                None
            }
            AtlasJob::Uploading(mut upload) => {
                upload.upload_some();
                Some(AtlasJob::Uploading(upload))
            }
            AtlasJob::Failed(_) => Some(job),
        }
    }
}

#[cfg(test)]
impl AtlasLoader {
    /// Replaces the newest job with one that runs `render`.
    pub fn render_with(
        &mut self,
        render: fn(&super::worker::WorkProgress) -> anyhow::Result<Atlas>,
    ) {
        self.job = Some(AtlasJob::Rendering(Worker::start(render)));
    }
}

impl AtlasUpload {
    fn new(atlas: Atlas, ui: &Ui) -> AtlasUpload {
        let texture = ui.textures.create(atlas.size);
        let sprites = atlas.areas().map(|area| texture.sprite(area)).collect();
        AtlasUpload {
            atlas,
            texture,
            sprites,
        }
    }

    fn progress(&self) -> f32 {
        1.0 - self.atlas.pieces.len() as f32 / self.sprites.len() as f32
    }

    fn upload_some(&mut self) {
        let mut bytes = 0;
        while bytes < UPLOAD_BYTES_PER_FRAME
            && let Some(piece) = self.atlas.pieces.pop()
        {
            bytes += piece.image.pixels.len();
            self.texture.paint(piece.corner, piece.image);
        }
    }
}

fn fail(cause: WorkError, presenter: &mut Presenter) -> AtlasJob {
    presenter.report(Task::Art.failed(cause.clone()));
    AtlasJob::Failed(cause)
}

/// The pixels for each unit of art that this window needs. Turning a phone does not change that.
fn render_scale(ui: &Ui) -> f32 {
    let size = ui.screen.size();
    let sideways = vec2(size.max_element(), size.min_element());
    let exact = (sideways / FULL_SIZE_POINTS).max_element() * ui.list.scale;
    let steps = (exact * SCALE_STEPS_PER_UNIT - SCALE_TOLERANCE_STEPS).ceil();
    steps / SCALE_STEPS_PER_UNIT
}

fn start_rendering(palette: Option<Palette>, scale: f32) -> AtlasJob {
    AtlasJob::Rendering(Worker::in_steps(async move |progress| {
        let mut renderer = match palette {
            Some(palette) => AtlasRenderer::of_stage(palette, scale),
            None => AtlasRenderer::shared(scale),
        };
        while let Some(fraction) = renderer.render_next()? {
            progress.pause(fraction).await;
        }
        renderer.finish()
    }))
}
