//! The sizes of text for someone at a laptop, and for a room that looks at a TV.

use crate::gui::theme;
use crate::text::Style;

/// From how far away the screen is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewingDistance {
    #[default]
    Near,
    /// About four metres. No text is smaller than a thirtieth of the screen's height.
    Far,
}

impl ViewingDistance {
    /// Names over snakes, messages and captions.
    pub const fn small(self) -> Style {
        match self {
            ViewingDistance::Near => theme::SMALL,
            ViewingDistance::Far => sized(24),
        }
    }

    pub const fn note(self) -> Style {
        self.small().colored(theme::MUTED)
    }

    /// The rows of a table.
    pub const fn body(self) -> Style {
        match self {
            ViewingDistance::Near => theme::BODY,
            ViewingDistance::Far => sized(26),
        }
    }

    pub const fn lead(self) -> Style {
        match self {
            ViewingDistance::Near => theme::LEAD,
            ViewingDistance::Far => theme::HEADING,
        }
    }

    pub const fn heading(self) -> Style {
        match self {
            ViewingDistance::Near => theme::HEADING,
            ViewingDistance::Far => sized(52).bold(),
        }
    }
}

/// The height of a line of text in this style, in points.
pub fn line_height(style: Style) -> f32 {
    (1.45 * f32::from(style.size)).ceil()
}

const fn sized(size: u16) -> Style {
    Style {
        size,
        ..theme::BODY
    }
}
