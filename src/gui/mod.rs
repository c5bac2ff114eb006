//! A small GUI toolkit that knows nothing of snakes. From the bottom up:
//!
//! - [`Ui`] is what everything draws with, and asks for sounds through: one viewport onto the
//!   window's [`Canvas`]. `theme` has the colours.
//! - A [`Component`] is one widget, such as a [`Button`], a [`Slider`] or a [`Table`].
//! - [`Rows`] are the components that a screen shows at present, each with a key.
//! - A [`Form`] lays rows out for the room that it has, draws them and gives them input.
//!   It keeps the focus, the scroll and the animation.
//! - A [`Layer`] is a screen, a menu or a dialog, usually around one form.
//! - The [`FocusStack`] holds the open layers, and gives input to the top one.
//!
//! A screen describes its rows from its state each time, so they are never out of date. A component
//! changes nothing. It answers with a message of its screen's own type:
//!
//! ```text
//! let mut rows = Rows::new();
//! rows.row("music", Toggle::new("Music".into(), settings.music, Choice::Music))
//!     .row("back", Button::new("Back", Choice::Back));
//!
//! match form.handle(&rows, &event, ui) {
//!     Some(Choice::Music(is_on)) => settings.music = is_on,
//!     Some(Choice::Back) => return Reply::Close,
//!     None => {}
//! }
//! ```

mod button;
mod canvas;
mod chooser;
mod component;
mod dialog;
mod dialog_panel;
mod easing;
mod editor;
mod excerpt;
mod form;
mod gauges;
mod grid;
mod guarded_dialog;
mod highlight;
mod kana;
mod keyboard;
mod labelled_row;
#[cfg(test)]
mod layout_faults;
mod list;
mod marking;
mod marks;
mod native_field;
mod note;
mod options;
mod rows;
mod scroll;
mod slider;
mod space;
mod stack;
mod stepper;
mod swatches;
mod table;
mod tabs;
#[cfg(test)]
mod tests;
mod text_field;
mod text_log;
pub mod theme;
mod toasts;
mod toggle;
mod typed_line;
mod ui;
mod value_row;
mod viewport;

pub use button::{Button, ButtonLook};
pub use canvas::Canvas;
pub use chooser::Chooser;
pub use component::{Component, Drag, Height, Response, RowMemory};
pub use dialog::Dialog;
pub use dialog_panel::DialogPanel;
pub use easing::Eased;
pub use form::Form;
pub use gauges::{ProgressBar, plot};
pub use grid::{GridShape, Tile, TileGrid};
pub use guarded_dialog::{AnswerHint, GuardLabels, GuardedDialog};
pub use highlight::Highlight;
pub use keyboard::{KeyboardLabels, OnScreenKeyboard};
#[cfg(test)]
pub use layout_faults::layout_faults;
pub use native_field::{NativeField, NativeFields};
pub use note::Note;
pub use rows::{RowKey, Rows};
pub use slider::Slider;
pub use space::Space;
pub use stack::{Focus, FocusStack, Layer, LayerEnvironment, Reply};
pub use stepper::{Stepper, StepperAnswer};
pub use swatches::Swatches;
pub use table::{Cell, Column, Table, TableRow};
pub use tabs::Tabs;
pub use text_field::{KeyboardRequest, TextField, TextFieldMessages};
pub use text_log::TextLog;
pub use toasts::{Newest, Toasts};
pub use toggle::Toggle;
pub use ui::Ui;
pub use value_row::ValueRow;
pub use viewport::{FULL_SIZE_POINTS, Viewport, WindowSize};
