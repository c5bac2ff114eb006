//! Short messages that show for a while and go by themselves.

use super::theme::{self, PAD};
use super::{Eased, Ui};
use crate::draw::Rect;
use crate::text::{Align, Text};
use glam::vec2;
use std::collections::VecDeque;

struct Toast {
    text: Text,
    seconds_left: f32,
    presence: Eased,
}

pub struct Toasts {
    shown: VecDeque<Toast>,
    most: usize,
}

impl Toasts {
    pub fn new(most: usize) -> Toasts {
        Toasts {
            shown: VecDeque::new(),
            most,
        }
    }

    pub fn push(&mut self, text: Text, seconds: f32) {
        self.shown.retain(|toast| toast.text != text);
        self.shown.truncate(self.most - 1);
        self.shown.push_front(Toast {
            text,
            seconds_left: seconds,
            presence: Eased(0.0),
        });
    }

    /// Lets time pass, whether or not they are drawn.
    pub fn age(&mut self, ui: &Ui) {
        self.shown.retain_mut(|toast| {
            toast.seconds_left -= ui.elapsed;
            toast.presence.toward((toast.seconds_left > 0.0).into(), ui) > 0.0
                || toast.seconds_left > 0.0
        });
    }

    /// The newest lies at the top of `area`, or at its bottom if they go `upward`.
    pub fn draw(&self, mut area: Rect, align: Align, upward: bool, ui: &mut Ui) {
        for Toast { text, presence, .. } in &self.shown {
            let room = area.width() - 2.0 * PAD;
            let size = ui.measure(text, room) + vec2(1.5 * PAD, theme::GAP);
            if size.y > area.height() {
                break;
            }
            let step = (size.y + 4.0) * presence.0;
            let top = if upward {
                area.cut_bottom(step).min.y
            } else {
                area.cut_top(step).max.y - size.y
            };
            let plate = Rect::at(
                vec2(area.min.x + (area.width() - size.x) * align.share(), top),
                size,
            );
            ui.faded(presence.0, vec2(0.0, 0.0), |ui| {
                ui.list
                    .rounded(plate, theme::CORNER, theme::NIGHT.faded(0.8));
                let left =
                    plate.min.x + 0.75 * PAD - (room + 1.5 * PAD - size.x) * text.align().share();
                ui.text(text, Rect::at(vec2(left, plate.min.y), vec2(room, size.y)));
            });
        }
    }
}
