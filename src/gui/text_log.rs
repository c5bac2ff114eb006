//! A scrolling column of wrapped texts, the newest at the bottom.

use super::scroll::{ARROW_SCROLL_POINTS, Scroll};
use super::theme::{self, GAP};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav};
use crate::text::Text;
use glam::vec2;
use std::rc::Rc;

/// A component that only shows. It stays at its newest line unless it has been scrolled back.
pub struct TextLog {
    lines: Rc<[Text]>,
    /// Whether it starts at its first line, and lines that do not fill it stand at its top.
    starts_at_top: bool,
}

/// How far a log is scrolled.
#[derive(Default)]
struct LogScroll {
    /// How far the bottom of what is shown is above the newest line. `None` until it is drawn.
    scrolled_back: Option<f32>,
    /// The most that it can be scrolled back, as it was last drawn.
    hidden_height: f32,
}

impl TextLog {
    pub fn new(lines: Rc<[Text]>) -> TextLog {
        TextLog {
            lines,
            starts_at_top: false,
        }
    }

    /// A text to be read from its first line on.
    pub fn from_top(lines: Rc<[Text]>) -> TextLog {
        TextLog {
            lines,
            starts_at_top: true,
        }
    }

    /// The height in which a log of this width shows all of `lines`.
    pub fn height_of<'a>(lines: impl Iterator<Item = &'a Text>, width: f32, ui: &mut Ui) -> f32 {
        let heights = line_heights(lines, width - 2.0 * theme::PAD, ui);
        if heights.is_empty() {
            return 0.0;
        }
        heights.iter().sum::<f32>() + 2.0 * GAP
    }
}

fn line_heights<'a>(lines: impl Iterator<Item = &'a Text>, width: f32, ui: &mut Ui) -> Vec<f32> {
    lines.map(|line| ui.measure(line, width).y).collect()
}

impl<M> Component<M> for TextLog {
    fn handle(
        &self,
        event: &InputEvent,
        _area: Rect,
        memory: &mut RowMemory,
        _ui: &mut Ui,
    ) -> Response<M> {
        let back = match *event {
            InputEvent::Nav(Nav::Up | Nav::PageBack) => ARROW_SCROLL_POINTS,
            InputEvent::Nav(Nav::Down | Nav::PageForward) => -ARROW_SCROLL_POINTS,
            InputEvent::Scroll(points, _) => -points,
            _ => return Response::Ignored,
        };
        let log: &mut LogScroll = memory.get();
        let before = log.scrolled_back;
        log.scrolled_back = before.map(|before| (before + back).clamp(0.0, log.hidden_height));

        // At either end an arrow is ignored, so that it moves the focus out of the log.
        if log.scrolled_back == before {
            Response::Ignored
        } else {
            Response::Used
        }
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        if self.lines.is_empty() {
            return;
        }
        ui.inset_background(area);
        let border = theme::ACCENT.faded(highlight.glow);
        ui.list.border(area, theme::CORNER_RADIUS, 2.0, border);

        let inside = area.inset_by(theme::PAD, GAP);
        let heights = line_heights(self.lines.iter(), inside.width(), ui);
        let content_height: f32 = heights.iter().sum();
        let hidden_height = (content_height - inside.height()).max(0.0);

        let log: &mut LogScroll = memory.get();
        let start = if self.starts_at_top {
            hidden_height
        } else {
            0.0
        };
        let scrolled_back = log.scrolled_back.unwrap_or(start).min(hidden_height);
        log.scrolled_back = Some(scrolled_back);
        log.hidden_height = hidden_height;
        Scroll::at(hidden_height - scrolled_back).update_and_draw(inside, content_height, ui);

        let mut top = inside.max.y - content_height + scrolled_back;
        if self.starts_at_top {
            top = top.min(inside.min.y);
        }
        ui.clipped(inside, |ui| {
            for (line, height) in self.lines.iter().zip(heights) {
                let row = Rect::at(vec2(inside.min.x, top), vec2(inside.width(), height));
                if row.overlaps(inside) {
                    ui.text(line, row);
                }
                top += height;
            }
        });
    }

    fn height(&self, _width: f32, _: &mut Ui) -> Height {
        Height::AtLeast(0.0)
    }

    fn can_focus(&self, memory: &mut RowMemory) -> bool {
        memory.get::<LogScroll>().hidden_height > 1.0
    }
}
