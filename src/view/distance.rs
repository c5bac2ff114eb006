//! The sizes of text for someone at a laptop, and for a room that looks at a TV.

use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::{Style, Text};

/// The sides of the smallest screen that has room for letters which are read from afar.
const MIN_FAR_LONG_SIDE_POINTS: f32 = 1200.0;
const MIN_FAR_SHORT_SIDE_POINTS: f32 = 680.0;

/// From how far away the screen is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ViewingDistance {
    #[default]
    Near,
    /// About four metres. No text is smaller than a thirtieth of the screen's height.
    Far,
}

impl ViewingDistance {
    /// That of a TV with this screen. One with few points is small, or has large points already.
    pub fn of_tv(screen: Rect) -> ViewingDistance {
        let size = screen.size();
        if size.max_element() >= MIN_FAR_LONG_SIDE_POINTS
            && size.min_element() >= MIN_FAR_SHORT_SIDE_POINTS
        {
            ViewingDistance::Far
        } else {
            ViewingDistance::Near
        }
    }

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

/// The first of `styles` in which `words` fit on a line of this width, or else the last.
pub(super) fn first_fitting<const N: usize>(
    words: &str,
    styles: [Style; N],
    width: f32,
    ui: &mut Ui,
) -> Style {
    let fits = |style: &Style| ui.width_of(&Text::new(words, *style)) <= width;
    styles.into_iter().find(fits).unwrap_or(styles[N - 1])
}

const fn sized(size: u16) -> Style {
    Style {
        size,
        ..theme::BODY
    }
}
