//! The stage editor's screen: the field, and a panel of forms beside it or under it.
//!
//! What an edit does is in [`crate::editor`]. Here, the [`canvas`] turns presses and drags into
//! edits, the [`panel`] and the layers that it opens answer with an [`action::EditorAction`], and the
//! [`leaf`] carries those out.

mod action;
mod canvas;
mod draw_page;
mod labels;
mod layout;
mod leaf;
mod open;
mod pages;
mod panel;
mod saving;
mod status;
mod typing;

pub use leaf::{EditExit, EditLeaf};
pub use typing::name_question;
