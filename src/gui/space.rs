//! Room among a form's rows for something that the screen draws itself, such as a picture.

use super::{Component, Height, Highlight, RowMemory, Ui};
use crate::draw::Rect;

/// A component that is only an area. Its screen draws there with [`Form::draw_in`](super::Form::draw_in).
pub struct Space {
    height: Height,
}

impl Space {
    pub fn fixed(height: f32) -> Space {
        Space {
            height: Height::Fixed(height),
        }
    }

    /// A space that also takes what the other rows leave.
    pub fn at_least(height: f32) -> Space {
        Space {
            height: Height::AtLeast(height),
        }
    }
}

impl<M> Component<M> for Space {
    fn draw(&self, _: Rect, _: Highlight, _memory: &mut RowMemory, _: &mut Ui) {}

    fn height(&self, _width: f32, _: &mut Ui) -> Height {
        self.height
    }

    fn can_focus(&self, _memory: &mut RowMemory) -> bool {
        false
    }
}
