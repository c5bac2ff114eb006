//! Renders a part of a recording as a GIF. It needs no display, and takes some seconds.

use super::gif_encoder::{ColorCensus, GifEncoder};
use super::{CameraSetting, Playback};
use crate::arena::TICKS_PER_SECOND;
use crate::assets::{Atlas, AtlasRenderer, Language, Palette, StageArt, Translations};
use crate::atomic_file::{self, AtomicFile};
use crate::draw::{Image, SoftwareRenderer, Sprite, Texture};
use crate::gui::{Canvas, Ui, Viewport, theme};
use crate::replay::ReplayCursor;
use crate::text::{Fonts, Text};
use crate::view::{DetailLevel, StageLook, ViewingDistance, line_height};
use anyhow::Context;
use glam::{UVec2, uvec2};
use std::path::Path;

const SIZE_PIXELS: UVec2 = uvec2(560, 315);
/// A GIF counts time in hundredths of a second. This makes twenty frames a second.
const FRAME_CENTISECONDS: u16 = 5;
const FRAME_SECONDS: f32 = FRAME_CENTISECONDS as f32 / 100.0;
/// A small picture shows less of the arena than the window does.
const ZOOM: f32 = 1.25;
const ART_PIXELS_PER_POINT: f32 = 0.75;
const GROUND_INK_SHARE: f32 = 0.15;
/// The colours are chosen from this many frames, spread over the clip.
const CENSUS_FRAMES: u32 = 8;

/// Which part of a recording a clip shows, and how.
#[derive(Clone, Copy)]
pub struct ClipPlan {
    pub from_second: f64,
    /// It ends sooner if the recording does.
    pub seconds: f64,
    pub camera: CameraSetting,
    pub language: Language,
}

/// A playback, with all that a window would otherwise have for drawing it.
struct OffscreenPlayback {
    playback: Playback,
    translations: Translations,
    canvas: Canvas,
    renderer: SoftwareRenderer,
    stage_sprites: Vec<Sprite>,
    /// Held only to keep the sprites valid.
    _textures: [Texture; 2],
}

/// Writes a clip to `path`, whole or not at all. Returns false if it was cancelled.
///
/// `proceed` is told the share of the work that is done, and cancels by returning false.
pub fn save_clip(
    cursor: ReplayCursor,
    plan: ClipPlan,
    path: &Path,
    mut proceed: impl FnMut(f32) -> bool,
) -> anyhow::Result<bool> {
    let cannot_write = || format!("cannot write {}", path.display());
    // Only a trial, so that a wrong path is told before the work and a kill during it leaves nothing.
    AtomicFile::create(path).with_context(cannot_write)?;
    let mut offscreen = OffscreenPlayback::new(cursor, plan)?;

    let ticks_per_second = f64::from(TICKS_PER_SECOND);
    let start = plan.from_second * ticks_per_second;
    let ticks = (plan.seconds * ticks_per_second).min(offscreen.playback.transport.end() - start);
    let frame_count = (ticks / ticks_per_second / f64::from(FRAME_SECONDS))
        .round()
        .max(1.0) as u32;

    let mut census = ColorCensus::default();
    for index in 0..CENSUS_FRAMES {
        offscreen
            .playback
            .transport
            .seek(start + ticks * f64::from(index) / f64::from(CENSUS_FRAMES - 1));
        census.count(&offscreen.next_image()?);
    }

    let mut encoder = GifEncoder::new(SIZE_PIXELS, &census)?;
    offscreen.playback.transport.seek(start);
    for index in 0..frame_count {
        if !proceed(index as f32 / frame_count as f32) {
            return Ok(false);
        }
        encoder.add(&offscreen.next_image()?, FRAME_CENTISECONDS)?;
    }

    atomic_file::write(path, &encoder.finish()?).with_context(cannot_write)?;
    log::info!("saved={}", path.display());
    Ok(true)
}

impl OffscreenPlayback {
    fn new(cursor: ReplayCursor, plan: ClipPlan) -> anyhow::Result<OffscreenPlayback> {
        let mut canvas = Canvas::new();
        canvas.text_cache.use_fonts(Fonts::of_system());
        let palette = cursor.summary().stage.palette;
        let (shared_texture, icons) = upload(
            AtlasRenderer::shared(ART_PIXELS_PER_POINT).finish()?,
            &canvas,
        );
        let (stage_texture, stage_sprites) = upload(stage_art(palette)?, &canvas);
        canvas.icons = icons;

        let mut playback = Playback::new(cursor);
        playback.camera.setting = plan.camera;
        playback.camera.setting.zoom_by(ZOOM);
        Ok(OffscreenPlayback {
            playback,
            translations: Translations::for_screen(plan.language),
            canvas,
            renderer: SoftwareRenderer::new(1),
            stage_sprites,
            _textures: [shared_texture, stage_texture],
        })
    }

    fn next_image(&mut self) -> anyhow::Result<Image> {
        let OffscreenPlayback {
            playback,
            translations,
            canvas,
            ..
        } = self;
        canvas.begin_frame(Viewport::of_picture(SIZE_PIXELS), FRAME_SECONDS);
        let ui = &mut canvas.ui();
        playback
            .update(ui.screen, translations, ui)
            .context("the replay")?;

        let look = StageLook {
            palette: playback.summary().stage.palette,
            sprites: &self.stage_sprites,
            // High detail adds soft gradients, which a GIF's few colours turn into bands.
            detail: DetailLevel::Low,
        };
        playback.draw(look, ViewingDistance::Far, translations, ui);
        playback.draw_feed(
            ui.screen.inset(theme::PAD),
            ViewingDistance::Far,
            translations,
            ui,
        );
        draw_caption(playback.clip_caption(translations), ui);

        ui.text_cache.flush();
        self.renderer.change_textures(ui.textures.take_changes());
        Ok(self.renderer.render(ui.list, SIZE_PIXELS).to_image())
    }
}

/// Draws one line in the bottom left corner.
fn draw_caption(caption: String, ui: &mut Ui) {
    let style = ViewingDistance::Far.small();
    let text = Text::new(caption, style).centred().elided();
    let line = ui
        .screen
        .inset(theme::PAD)
        .bottom_part(line_height(style) + theme::GAP);
    let width = ui.measure(&text, line.width() - 2.0 * theme::PAD).x;
    let area = line.left_part(width + 2.0 * theme::PAD);
    ui.backing(area);
    ui.text(&text, area);
}

/// A stage's art, with a plain ground. Its pattern would take more than half of a GIF's bytes.
fn stage_art(palette: Palette) -> anyhow::Result<Atlas> {
    let mut atlas = AtlasRenderer::of_stage(palette, ART_PIXELS_PER_POINT).finish()?;
    let ground = &mut atlas.pieces[StageArt::Ground as usize].image;
    let color = palette.ground.mix(palette.ink, GROUND_INK_SHARE);
    ground.pixels = color.0.repeat(ground.size.element_product() as usize);
    Ok(atlas)
}

fn upload(atlas: Atlas, canvas: &Canvas) -> (Texture, Vec<Sprite>) {
    let texture = canvas.textures.create(atlas.size);
    let sprites = atlas.areas().map(|area| texture.sprite(area)).collect();
    for piece in atlas.pieces {
        texture.paint(piece.corner, piece.image);
    }
    (texture, sprites)
}
