//! How a [`Ui`] notes what it draws, if a test has asked for that.

use super::Ui;
use super::marks::{Label, Mark, MarkKind};
use crate::draw::Rect;
use std::fmt::Debug;

/// What is less opaque than this is on its way in or out, and no part of the layout.
const MIN_OPACITY: f32 = 0.5;

impl Ui<'_> {
    /// Notes that `area` can be pressed. A form does so for its components.
    pub fn mark_target(&mut self, name: impl Debug, area: Rect) {
        if self.keeps_labels {
            self.mark(MarkKind::Target, format!("{name:?}"), area);
        }
    }

    pub(super) fn mark(&mut self, kind: MarkKind, name: String, area: Rect) {
        if self.keeps_labels && self.list.opacity >= MIN_OPACITY {
            let clip = self.list.clip;
            self.marks.push(Mark {
                kind,
                name,
                area,
                clip,
            });
        }
    }

    pub(super) fn mark_text(&mut self, kind: MarkKind, text: String, area: Rect) {
        self.mark(kind, text.clone(), area);
        let area = self.within_clip(area);
        if area.size().min_element() > 0.0 {
            self.labels.push(Label { text, area });
        }
    }

    /// The area of the last label that was drawn with exactly this text.
    #[cfg(test)]
    pub fn find(&self, text: &str) -> Option<Rect> {
        let label = self.labels.iter().rfind(|label| label.text == text)?;
        Some(label.area)
    }
}
