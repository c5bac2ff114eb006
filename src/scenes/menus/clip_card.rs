//! One clip in the list: its first picture, its name and its date.

use super::replay_card::{CAPTION_LINE_POINTS, PICTURE_ASPECT};
use crate::assets::{Msg, Translations};
use crate::draw::{Color, Image, Rect, Texture};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::playback::read_clip_picture;
use crate::store::local_minute;
use crate::text::Text;
use glam::{UVec2, Vec2};
use jiff::Timestamp;
use std::cell::OnceCell;
use std::path::Path;

/// What a worker has read of one GIF.
pub struct ListedClip {
    name: String,
    date: String,
    /// `None` for a file that cannot be read. It can still be deleted.
    picture: Option<Image>,
}

impl ListedClip {
    /// Waits for the disk, so call it off the main thread.
    pub fn read(path: &Path, made: Option<Timestamp>, translations: &Translations) -> ListedClip {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let time = stem.strip_prefix("toguro-");
        let is_unnamed = time.is_some_and(|time| {
            time.chars()
                .all(|sign| sign.is_ascii_digit() || sign == '-')
        });
        ListedClip {
            name: if is_unnamed {
                translations.get(Msg::UnnamedClip)
            } else {
                stem.into_owned()
            },
            date: made.map(local_minute).unwrap_or_default(),
            picture: read_clip_picture(path).ok(),
        }
    }
}

/// A clip with the texture of its picture, which is made when it is first seen.
pub struct ClipCard {
    clip: ListedClip,
    texture: OnceCell<Texture>,
}

impl ClipCard {
    pub fn new(clip: ListedClip) -> ClipCard {
        ClipCard {
            clip,
            texture: OnceCell::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.clip.name
    }

    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let mut inside = area.inset(GAP);
        let date = Text::new(&self.clip.date, theme::NOTE).elided();
        ui.text(&date, inside.cut_bottom(CAPTION_LINE_POINTS));
        let name = Text::new(self.name(), theme::SMALL.bold()).elided();
        ui.text(&name, inside.cut_bottom(CAPTION_LINE_POINTS + GAP / 2.0));
        self.draw_picture(inside, ui);
    }

    pub fn draw_details(&self, mut area: Rect, note: &str, ui: &mut Ui) {
        let picture_height = area.width() / PICTURE_ASPECT;
        if picture_height + 5.0 * LINE_HEIGHT <= area.height() {
            self.draw_picture(area.cut_top(picture_height), ui);
            area.cut_top(GAP);
        }
        let name = Text::new(self.name(), theme::SMALL.bold()).elided();
        ui.text(&name, area.cut_top(LINE_HEIGHT));
        ui.text(
            &Text::new(&self.clip.date, theme::NOTE),
            area.cut_top(LINE_HEIGHT),
        );
        let note = ui.excerpt(note, theme::NOTE, area.size());
        ui.paragraph(&note, &mut area);
    }

    fn draw_picture(&self, area: Rect, ui: &mut Ui) {
        let Some(picture) = &self.clip.picture else {
            return;
        };
        let texture = self.texture.get_or_init(|| {
            let texture = ui.textures.create(picture.size);
            texture.paint(UVec2::ZERO, picture.clone());
            texture
        });
        let pixels = picture.size.as_vec2();
        let size = pixels * (area.size() / pixels).min_element();
        let sprite = texture.sprite(Rect::at(Vec2::ZERO, pixels));
        ui.list
            .sprite(sprite, Rect::around(area.centre(), size), Color::WHITE);
    }
}
