//! The cache of laid-out and rasterised texts.
//!
//! Texts are packed onto a few shared textures, the *pages*, so that many of them are one draw
//! call. A frame uses the cache in three steps:
//!
//! 1. [`TextCache::begin_frame`] evicts whole pages while the cache is over its budget, and
//!    forgets the texts that were waiting for glyphs when some arrive from the system's fonts.
//! 2. [`TextCache::measure`] lays a text out, and [`TextCache::sprite`] finds it room on a page.
//! 3. [`TextCache::flush`] rasterises the texts that got a place during this frame.

use super::fonts::Fonts;
use super::glyph_shape::FontNews;
use super::glyphs::measure_glyphs;
use super::layout::Layout;
use super::raster::rasterise;
use super::{CaretMap, Overflow, Style, Text};
use crate::draw::{Color, Image, Rect, ShelfPacker, Sprite, Texture, TextureId, Textures};
use glam::{UVec2, Vec2, uvec2};
use rustc_hash::FxHashMap;

/// The size of a page. A text that is larger gets a page to fit.
const PAGE_SIZE_PIXELS: UVec2 = uvec2(1024, 512);
/// From this many pixels per point on, pages are twice as wide and twice as tall.
const LARGE_PAGE_SCALE: f32 = 1.75;
/// The memory budget, in pages of the standard size.
const BUDGET_PAGES: usize = 8;
/// With more layouts than this the cache starts again, since one that is only measured is
/// on no page and so is never evicted.
const MAX_LAYOUTS: usize = 4096;

/// What a cached text is found by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TextCacheKey {
    content_hash: u64,
    /// The width in pixels that the text was wrapped or truncated to, if it had to be.
    max_width: Option<u32>,
}

/// A text's layout, and where its pixels are.
struct CachedText {
    layout: Layout,
    /// `None` until the text is first drawn.
    location: Option<TextLocation>,
}

/// Where a text's pixels are kept.
#[derive(Clone, Copy)]
struct TextLocation {
    page: TextureId,
    /// The top left corner on that page, in pixels.
    corner: UVec2,
}

/// A texture that many texts share.
struct TextPage {
    texture: Texture,
    packer: ShelfPacker,
    last_used_frame: u64,
}

impl TextPage {
    fn allocate(&mut self, size: UVec2) -> Option<TextLocation> {
        Some(TextLocation {
            page: self.texture.id(),
            corner: self.packer.place(size)?,
        })
    }
}

/// One character, in white, for a number to be put together from. Lengths are in points.
#[derive(Clone, Copy)]
pub struct CachedCharacter {
    pub sprite: Sprite,
    pub size: Vec2,
    /// How far the pen moves over it.
    pub advance: f32,
}

/// Lays out and rasterises each text once, and keeps it for as long as it is in use.
pub struct TextCache {
    pub(super) fonts: Fonts,
    textures: Textures,
    /// The pixels per point that everything in the cache was made for.
    scale: f32,
    texts: FxHashMap<TextCacheKey, CachedText>,
    /// The characters that numbers are put together from. It is emptied whenever texts are lost.
    characters: FxHashMap<(char, Style), CachedCharacter>,
    pages: Vec<TextPage>,
    /// The texts that have a location, but no pixels there yet.
    pending_uploads: Vec<TextCacheKey>,
    frame: u64,
    /// How many texts have been rasterised and uploaded.
    pub uploads: u64,
}

impl TextCache {
    /// A cache that draws the same on every machine: a letter that the embedded font lacks is a box.
    pub fn new(textures: Textures) -> TextCache {
        TextCache::with_fonts(textures, Fonts::embedded_only())
    }

    /// Replaces the fonts, such as with those that have more letters.
    pub fn use_fonts(&mut self, fonts: Fonts) {
        self.fonts = fonts;
        self.clear();
    }

    pub(super) fn with_fonts(textures: Textures, fonts: Fonts) -> TextCache {
        TextCache {
            fonts,
            textures,
            scale: 1.0,
            texts: FxHashMap::default(),
            characters: FxHashMap::default(),
            pages: Vec::new(),
            pending_uploads: Vec::new(),
            frame: 0,
            uploads: 0,
        }
    }

    /// Starts a frame of `scale` pixels per point, and brings the cache within its budget.
    pub fn begin_frame(&mut self, scale: f32) {
        self.frame += 1;
        if scale != self.scale || self.texts.len() > MAX_LAYOUTS {
            self.clear();
        }
        self.scale = scale;
        self.update_fallback_glyphs();

        while self.used_bytes() > self.budget_bytes() {
            self.evict_least_recently_used_page();
        }
        self.fonts.embedded.drop_old_pages();
    }

    /// Glyphs come and go only here, so a text's pixels always agree with its layout.
    fn update_fallback_glyphs(&mut self) {
        match self.fonts.update() {
            FontNews::None => {}
            FontNews::Arrived => {
                self.texts.retain(|_, cached| !cached.layout.is_provisional);
                self.characters.clear();
            }
            FontNews::Forgotten => self.clear(),
        }
    }

    /// Forgets everything, as after a device reset. Each text is made again when it is next drawn.
    pub fn clear(&mut self) {
        self.texts.clear();
        self.characters.clear();
        self.pages.clear();
        self.pending_uploads.clear();
    }

    /// The size of `text` in a box that is `max_width` points wide, in points.
    pub fn measure(&mut self, text: &Text, max_width: f32) -> Vec2 {
        let key = self.lay_out(text, max_width);
        self.texts[&key].layout.size.as_vec2() / self.scale
    }

    /// Whether a text that was meant to fit such a box ends in an ellipsis.
    pub fn overflows(&mut self, text: &Text, max_width: f32) -> bool {
        let is_too_wide = self.lay_out(text, max_width).max_width.is_some();
        is_too_wide && text.overflow == Overflow::Unexpected
    }

    /// How far the pen moves over `text`, in points. This adds nothing to the cache.
    pub fn advance(&mut self, text: &str, style: Style) -> f32 {
        let glyphs = measure_glyphs(&Text::new(text, style), self.scale, &mut self.fonts);
        glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() / self.scale
    }

    /// Where the positions of one line of `text` are. This adds nothing to the cache either.
    pub fn caret_map(&mut self, text: &Text) -> CaretMap {
        CaretMap::new(text, self.scale, &mut self.fonts)
    }

    /// How far the sprite of `text` reaches beyond its measured size on every side, in points.
    pub fn overhang(&mut self, text: &Text, max_width: f32) -> f32 {
        let key = self.lay_out(text, max_width);
        self.texts[&key].layout.overhang as f32 / self.scale
    }

    /// The sprite of `text` in a box that is `max_width` points wide, with its overhang.
    ///
    /// A new text's pixels arrive with this frame's [`TextCache::flush`].
    pub fn sprite(&mut self, text: &Text, max_width: f32) -> Option<Sprite> {
        let key = self.lay_out(text, max_width);
        let cached = &self.texts[&key];
        let size = cached.layout.image_size();
        let location = match cached.location {
            Some(location) => location,
            None => self.schedule_upload(key, size)?,
        };

        let page = self.use_page(location.page)?;
        let pixels = Rect::at(location.corner.as_vec2(), size.as_vec2());
        Some(page.texture.sprite(pixels))
    }

    /// One character of a number. Every colour shares it, by tinting.
    pub fn character(&mut self, character: char, style: Style) -> Option<CachedCharacter> {
        let white = style.colored(Color::WHITE);
        if let Some(&cached) = self.characters.get(&(character, white)) {
            self.use_page(cached.sprite.texture)?;
            return Some(cached);
        }

        let text = Text::new(character, white);
        let cached = CachedCharacter {
            sprite: self.sprite(&text, f32::MAX)?,
            size: self.measure(&text, f32::MAX),
            advance: self.advance(&text.plain(), style),
        };
        self.characters.insert((character, white), cached);
        Some(cached)
    }

    /// Rasterises and uploads the new texts. Call it once a frame, after drawing.
    pub fn flush(&mut self) {
        for key in self.pending_uploads.drain(..) {
            if let Some(cached) = self.texts.get(&key)
                && let Some(location) = cached.location
                && let Some(page) = self
                    .pages
                    .iter()
                    .find(|page| page.texture.id() == location.page)
            {
                let image = rasterise(&cached.layout, &mut self.fonts);
                page.texture.paint(location.corner, image);
                self.uploads += 1;
            }
        }
    }

    /// The texture memory that the pages take.
    pub(super) fn used_bytes(&self) -> usize {
        let sizes = self.pages.iter().map(|page| page.texture.size());
        sizes.map(texture_bytes).sum()
    }

    /// The most that the pages may take: 16 MB in an ordinary window, and 64 MB with large pages.
    pub(super) fn budget_bytes(&self) -> usize {
        BUDGET_PAGES * texture_bytes(self.page_size())
    }

    /// Notes that this frame draws from a page.
    fn use_page(&mut self, id: TextureId) -> Option<&TextPage> {
        let page = self.pages.iter_mut().find(|page| page.texture.id() == id)?;
        page.last_used_frame = self.frame;
        Some(page)
    }

    fn page_size(&self) -> UVec2 {
        if self.scale < LARGE_PAGE_SCALE {
            PAGE_SIZE_PIXELS
        } else {
            2 * PAGE_SIZE_PIXELS
        }
    }

    /// Makes sure that the cache has a layout of `text` for this width, and returns its key.
    fn lay_out(&mut self, text: &Text, max_width: f32) -> TextCacheKey {
        let max_pixels = (max_width * self.scale).round() as u32;
        let mut key = TextCacheKey {
            content_hash: text.content_hash,
            max_width: None,
        };
        // Text that fits is the same in a box of any width, so a box that is being resized does not
        // churn the cache.
        let natural_width = self.ensure_layout(text, key).size.x;
        if natural_width > max_pixels {
            key.max_width = Some(max_pixels);
            self.ensure_layout(text, key);
        }
        key
    }

    fn ensure_layout(&mut self, text: &Text, key: TextCacheKey) -> &Layout {
        let cached = self.texts.entry(key).or_insert_with(|| CachedText {
            layout: Layout::new(text, key.max_width, self.scale, &mut self.fonts),
            location: None,
        });
        &cached.layout
    }

    /// Gives a text its location, which the next flush paints.
    fn schedule_upload(&mut self, key: TextCacheKey, size: UVec2) -> Option<TextLocation> {
        let location = self.allocate(size)?;
        self.texts.get_mut(&key)?.location = Some(location);
        self.pending_uploads.push(key);
        Some(location)
    }

    /// Reserves `size` pixels on the first page that has room, or else on a new page.
    fn allocate(&mut self, size: UVec2) -> Option<TextLocation> {
        if let Some(location) = self.pages.iter_mut().find_map(|page| page.allocate(size)) {
            return Some(location);
        }

        let page_size = self.page_size().max(size);
        self.pages.push(TextPage {
            texture: self.textures.create(page_size),
            packer: ShelfPacker::new(page_size),
            last_used_frame: self.frame,
        });
        self.pages.last_mut()?.allocate(size)
    }

    fn evict_least_recently_used_page(&mut self) {
        self.characters.clear();
        self.pages.sort_by_key(|page| page.last_used_frame);
        let evicted = self.pages.remove(0);
        self.texts.retain(|_, cached| match cached.location {
            Some(location) => location.page != evicted.texture.id(),
            None => true,
        });
    }
}

fn texture_bytes(size: UVec2) -> usize {
    Image::BYTES_PER_PIXEL * size.element_product() as usize
}
