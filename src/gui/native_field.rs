//! Text fields for a platform that does the typing itself.
//!
//! A phone opens its keyboard only for a real input element. So a web page lays one over each of the
//! game's fields, and reports the whole text whenever that changes.

use crate::draw::Rect;

/// A text field that can be typed in just now. Its areas are in pixels.
#[cfg_attr(not(web), allow(dead_code))]
pub struct NativeField {
    /// The whole box, with its label.
    pub area: Rect,
    pub text_area: Rect,
    pub font_pixels: f32,
    pub label: String,
    pub placeholder: String,
    pub text: String,
    pub has_focus: bool,
    /// Whether typing is to replace all of the text.
    pub is_selected: bool,
}

/// The fields of one frame's top layer. A platform that does not type gets none.
#[derive(Default)]
pub struct NativeFields {
    pub are_wanted: bool,
    pub fields: Vec<NativeField>,
}
