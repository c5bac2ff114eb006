//! Toasts: short messages that show for a while and then go by themselves.

use super::theme::{self, GAP, PAD};
use super::{Eased, Ui};
use crate::draw::Rect;
use crate::text::{Align, Text};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// The space to the left and to the right of a toast's text.
const SIDE_PADDING_POINTS: f32 = 0.75 * PAD;
/// The space between two toasts.
const SPACING_POINTS: f32 = 4.0;

/// One message.
struct Toast {
    text: Text,
    /// The time until it starts to fade out.
    seconds_left: f32,
    /// How far it has faded in. It takes this fraction of its height, so that the others slide.
    opacity: Eased,
}

impl Toast {
    fn update(&mut self, ui: &Ui) {
        self.seconds_left -= ui.elapsed_seconds;
        let is_current = self.seconds_left > 0.0;
        self.opacity.toward(f32::from(is_current), ui);
    }

    fn is_gone(&self) -> bool {
        self.seconds_left <= 0.0 && self.opacity.0 <= 0.0
    }

    /// Its size with its background, in a column of this width.
    fn size(&self, column_width: f32, ui: &mut Ui) -> Vec2 {
        ui.measure(&self.text, text_width_in(column_width)) + vec2(2.0 * SIDE_PADDING_POINTS, GAP)
    }

    /// The height that it takes from the column at present, if it is this high.
    fn height_taken(&self, height: f32) -> f32 {
        (height + SPACING_POINTS) * self.opacity.0
    }

    /// Draws the background, and on it the text as it was measured for `text_width`.
    fn draw(&self, corner: Vec2, size: Vec2, text_width: f32, look: ToastLook, ui: &mut Ui) {
        // The text's box is wider than the background, so it is moved to undo the text's alignment.
        let spare_width = text_width + 2.0 * SIDE_PADDING_POINTS - size.x;
        let text_left =
            corner.x + SIDE_PADDING_POINTS - spare_width * self.text.align().left_fraction();
        let text_area = Rect::at(vec2(text_left, corner.y), vec2(text_width, size.y));

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            look.draw(Rect::at(corner, size), ui);
            ui.text(&self.text, text_area);
        });
    }
}

fn text_width_in(column_width: f32) -> f32 {
    column_width - 2.0 * SIDE_PADDING_POINTS
}

/// What a toast's text lies on.
#[derive(Clone, Copy)]
enum ToastLook {
    /// A dark patch, through which the game shows.
    Quiet,
    /// A framed plate, which is not taken for something that a player has said.
    Framed,
}

impl ToastLook {
    fn draw(self, area: Rect, ui: &mut Ui) {
        let radius = theme::CORNER_RADIUS;
        match self {
            ToastLook::Quiet => ui.list.rounded(area, radius, theme::BACKGROUND.faded(0.8)),
            ToastLook::Framed => {
                ui.list.rounded(area, radius, theme::RAISED);
                ui.list.border(area, radius, 1.5, theme::ACCENT);
            }
        }
    }
}

/// Where in its area a column of toasts has the newest.
#[derive(Clone, Copy)]
pub enum Newest {
    AtTop,
    AtBottom,
}

/// A column of the latest few toasts.
pub struct Toasts {
    /// Newest first.
    toasts: VecDeque<Toast>,
    capacity: usize,
    look: ToastLook,
}

impl Toasts {
    /// An empty column that shows at most `capacity` toasts, which must be at least one.
    pub fn new(capacity: usize) -> Toasts {
        Toasts {
            toasts: VecDeque::new(),
            capacity,
            look: ToastLook::Quiet,
        }
    }

    /// Gives each toast a frame, so that it stands out.
    pub fn framed(self) -> Toasts {
        Toasts {
            look: ToastLook::Framed,
            ..self
        }
    }

    /// Shows `text` for this long. It replaces an equal toast, or the oldest if the column is full.
    pub fn push(&mut self, text: Text, seconds: f32) {
        self.toasts.retain(|toast| toast.text != text);
        self.toasts.truncate(self.capacity - 1);
        self.toasts.push_front(Toast {
            text,
            seconds_left: seconds,
            opacity: Eased(0.0),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.toasts.is_empty()
    }

    /// Lets one frame's time pass. Call it every frame, whether or not the toasts are drawn.
    pub fn update(&mut self, ui: &Ui) {
        for toast in &mut self.toasts {
            toast.update(ui);
        }
        self.toasts.retain(|toast| !toast.is_gone());
    }

    /// The height of the newest in a column of this width, once it has faded in.
    pub fn newest_height(&self, width: f32, ui: &mut Ui) -> f32 {
        let newest = self.toasts.front();
        newest.map_or(0.0, |toast| toast.size(width, ui).y + SPACING_POINTS)
    }

    /// How much of the height of a column of this size [`Toasts::draw`] takes at present.
    pub fn height_in(&self, column: Vec2, ui: &mut Ui) -> f32 {
        let mut height = 0.0;
        for toast in &self.toasts {
            let size = toast.size(column.x, ui);
            if size.y > column.y - height {
                break;
            }
            height += toast.height_taken(size.y);
        }
        height
    }

    /// Draws as many as fit in `area`, from the newest on.
    pub fn draw(&self, mut area: Rect, align: Align, newest: Newest, ui: &mut Ui) {
        let text_width = text_width_in(area.width());
        for toast in &self.toasts {
            let size = toast.size(area.width(), ui);
            if size.y > area.height() {
                break;
            }

            let height_taken = toast.height_taken(size.y);
            let top = match newest {
                Newest::AtTop => area.cut_top(height_taken).max.y - size.y,
                Newest::AtBottom => area.cut_bottom(height_taken).min.y,
            };
            let left = area.min.x + (area.width() - size.x) * align.left_fraction();
            toast.draw(vec2(left, top), size, text_width, self.look, ui);
        }
    }
}
