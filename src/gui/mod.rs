//! Components, layout and the focus stack. Knows nothing of snakes.

mod button;
mod chooser;
mod dialog;
mod easing;
mod editor;
mod form;
mod gauges;
mod grid;
mod kana;
mod keyboard;
mod slider;
mod stack;
mod table;
mod tabs;
#[cfg(test)]
mod tests;
mod text_field;
pub mod theme;
mod toasts;
mod toggle;
mod ui;

pub use button::Button;
pub use chooser::Chooser;
pub use dialog::Dialog;
pub use easing::Eased;
pub use form::{Component, Form, Height, Highlight, Response, Shared, share};
pub use gauges::{ProgressBar, plot};
pub use grid::{Tile, TileGrid};
pub use keyboard::{KeyboardLabels, OnScreenKeyboard};
pub use slider::Slider;
pub use stack::{Focus, FocusStack, Layer, LayerHost, Reply};
pub use table::{Cell, Column, Row, Table};
pub use tabs::Tabs;
pub use text_field::TextField;
pub use toasts::Toasts;
pub use toggle::Toggle;
pub use ui::Ui;
