//! Rasterised texts, packed onto shared pages so that many of them are one draw call.

use super::fonts::Fonts;
use super::layout::{self, Layout};
use super::{Style, Text};
use crate::draw::{Rect, ShelfPacker, Sprite, Texture, Textures};
use glam::{UVec2, Vec2, uvec2};
use std::collections::HashMap;

/// Pages of the usual size that fit in the budget.
const PAGES_IN_BUDGET: usize = 8;
const MOST_LAYOUTS: usize = 4096;

/// A text's content and style, and the width that it had to fit, if that mattered.
type Key = (u64, Option<u32>);

struct Entry {
    layout: Layout,
    /// Its page's number, and its place there.
    home: Option<(u64, UVec2)>,
}

struct Page {
    number: u64,
    texture: Texture,
    shelves: ShelfPacker,
    last_used: u64,
}

pub struct TextCache {
    fonts: Fonts,
    textures: Textures,
    /// Everything in the cache is for this many pixels a point.
    scale: f32,
    entries: HashMap<Key, Entry>,
    pages: Vec<Page>,
    pages_made: u64,
    dirty: Vec<Key>,
    frame: u64,
    /// How many texts have been rasterised and uploaded.
    pub uploads: u64,
}

impl TextCache {
    pub fn new(textures: Textures) -> TextCache {
        TextCache {
            fonts: Fonts::new(),
            textures,
            scale: 1.0,
            entries: HashMap::new(),
            pages: Vec::new(),
            pages_made: 0,
            dirty: Vec::new(),
            frame: 0,
            uploads: 0,
        }
    }

    /// Makes room by dropping the pages that have gone unused for longest.
    pub fn begin_frame(&mut self, scale: f32) {
        self.frame += 1;
        if std::mem::replace(&mut self.scale, scale) != scale || self.entries.len() > MOST_LAYOUTS {
            self.clear();
        }
        while self.bytes() > self.budget() {
            self.pages.sort_by_key(|page| page.last_used);
            let dropped = self.pages.remove(0).number;
            self.entries
                .retain(|_, entry| entry.home.is_none_or(|(page, _)| page != dropped));
        }
        self.fonts.drop_old_pages();
    }

    /// Forgets everything, as after a device reset. Each text is made again when it is next drawn.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.pages.clear();
        self.dirty.clear();
    }

    /// Its size in points within `room`, and whether it had to be cut short.
    pub fn measure(&mut self, text: &Text, room: f32) -> (Vec2, bool) {
        let key = self.lay_out(text, room);
        let layout = &self.entries[&key].layout;
        (layout.size.as_vec2() / self.scale, layout.is_cut)
    }

    /// How far the pen moves over `text`, in points.
    pub fn advance(&mut self, text: &str, style: Style) -> f32 {
        text.chars()
            .map(|letter| layout::advance(&mut self.fonts, letter, style, self.scale))
            .sum::<f32>()
            / self.scale
    }

    /// Where its pixels are, or will be after this frame's flush.
    pub fn sprite(&mut self, text: &Text, room: f32) -> Option<Sprite> {
        let key = self.lay_out(text, room);
        let Entry {
            layout: Layout { size, .. },
            home,
        } = self.entries[&key];
        let (number, at) = home.or_else(|| {
            let home = self.find_home(size);
            self.dirty.push(key);
            self.entries.get_mut(&key)?.home = home;
            home
        })?;
        let page = self.pages.iter_mut().find(|page| page.number == number)?;
        page.last_used = self.frame;
        Some(page.texture.sprite(Rect::at(at.as_vec2(), size.as_vec2())))
    }

    /// Rasterises and uploads what is new. Call once a frame, after drawing.
    pub fn flush(&mut self) {
        for key in self.dirty.drain(..) {
            if let Some(Entry {
                layout,
                home: Some((number, at)),
            }) = self.entries.get(&key)
                && let Some(page) = self.pages.iter().find(|page| page.number == *number)
            {
                page.texture.paint(*at, layout.rasterise(&mut self.fonts));
                self.uploads += 1;
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.pages
            .iter()
            .map(|page| 4 * page.texture.size().element_product() as usize)
            .sum()
    }

    /// 16 MB in an ordinary window, and 64 MB at twice the scale or more.
    pub(super) fn budget(&self) -> usize {
        PAGES_IN_BUDGET * 4 * self.page_size().element_product() as usize
    }

    fn page_size(&self) -> UVec2 {
        uvec2(1024, 512) * if self.scale < 1.75 { 1 } else { 2 }
    }

    fn lay_out(&mut self, text: &Text, room: f32) -> Key {
        let mut width_within = |room: Option<u32>| {
            let entry = self.entries.entry((text.key, room));
            entry
                .or_insert_with(|| Entry {
                    layout: Layout::of(text, room, self.scale, &mut self.fonts),
                    home: None,
                })
                .layout
                .size
                .x
        };
        // Text that fits is the same in a box of any width, so a moving box does not churn the cache.
        let room =
            Some((room * self.scale).round() as u32).filter(|&room| width_within(None) > room);
        width_within(room);
        (text.key, room)
    }

    fn find_home(&mut self, size: UVec2) -> Option<(u64, UVec2)> {
        let on = |page: &mut Page| Some((page.number, page.shelves.place(size)?));
        self.pages.iter_mut().find_map(on).or_else(|| {
            self.pages_made += 1;
            let page_size = self.page_size().max(size);
            self.pages.push(Page {
                number: self.pages_made,
                texture: self.textures.create(page_size),
                shelves: ShelfPacker::new(page_size),
                last_used: self.frame,
            });
            on(self.pages.last_mut()?)
        })
    }
}
